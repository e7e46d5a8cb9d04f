/* The base of the sections on the inspector's page for marks: a panel that follows the editor, and
 * costs nothing while its page is out of sight. */

#pragma once

#include "model/marks/anim-mark-editor.h"
#include "ui/widgets/anim-panel.h"

#define ANIM_TYPE_MARK_SECTION (anim_mark_section_get_type ())
G_DECLARE_DERIVABLE_TYPE (AnimMarkSection, anim_mark_section, ANIM, MARK_SECTION, AnimPanel)

struct _AnimMarkSectionClass
{
  AnimPanelClass parent_class;

  /* Shows the editor's state. There is always an animation. */
  void (*show) (AnimMarkSection *self, AnimMarkEditor *editor, const AnimCompiled *compiled);
};

AnimMarkEditor *anim_mark_section_get_editor (gpointer section);

/* Whether a control's signal comes from the user, rather than from show() setting its value. */
gboolean anim_mark_section_is_listening (gpointer section);

/* Calls show(), if the page is in sight. */
void anim_mark_section_refresh (gpointer section);

/* A column of sections of the @types, which end with 0. They catch up when it comes into sight. */
GtkWidget *anim_mark_sections_new (AnimSession *session, const GType *types);
