/* The pane that edits the selected record: its name, then the sections for its kind. */

#pragma once

#include "ui/widgets/anim-panel.h"

#define ANIM_TYPE_INSPECTOR (anim_inspector_get_type ())
G_DECLARE_FINAL_TYPE (AnimInspector, anim_inspector, ANIM, INSPECTOR, AnimPanel)

/* Adds a tab for @kind, holding a panel of @type that is made when first shown. @fields has a bit
 * for each field whose revealing turns to it; the kind's first tab has all the rest. */
void anim_inspector_add_tab (
    AnimInspector *self, const AnimKind *kind, const char *title, GType type, guint64 fields);

/* These take the place of the others under @rules. The last has the project's settings. */
void anim_inspector_add_rules_tab (
    AnimInspector *self, const AnimRuleSet *rules, const char *title, GType type, guint64 fields);

/* A place under the pages, which is hidden at first. Showing it shows the inspector too. */
AdwBin *anim_inspector_get_dock (AnimInspector *self);
