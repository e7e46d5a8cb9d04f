/* The pane that edits the selected record: its name, then the sections for its kind. */

#pragma once

#include "ui/widgets/anim-panel.h"

#define ANIM_TYPE_INSPECTOR (anim_inspector_get_type ())
G_DECLARE_FINAL_TYPE (AnimInspector, anim_inspector, ANIM, INSPECTOR, AnimPanel)

/* Adds a tab, which holds a panel of @type, to those for @kind. Revealing one of its fields, from
 * @first on, turns to it. A kind with one tab shows no tabs. The panel is made when first shown. */
void anim_inspector_add_tab (AnimInspector *self, const AnimKind *kind, const char *title, GType type, const AnimField *first);
