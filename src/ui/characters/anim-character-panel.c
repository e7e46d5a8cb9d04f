#include "ui/characters/anim-character-panel.h"

#include <glib/gi18n.h>

#include "ui/marks/anim-mark-details.h"
#include "ui/marks/anim-mark-list.h"
#include "ui/widgets/anim-field-row.h"
#include "ui/widgets/anim-note.h"

struct _AnimCharacterPanel
{
  AnimPanel parent_instance;

  GtkWidget *sections;
  AnimNote *note;
};

G_DEFINE_FINAL_TYPE (AnimCharacterPanel, anim_character_panel, ANIM_TYPE_PANEL)

static void
setup (AnimPanel *panel, AnimSession *session)
{
  AnimCharacterPanel *self = ANIM_CHARACTER_PANEL (panel);
  GtkBox *column = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 10));
  GtkWidget *group = adw_preferences_group_new ();

  anim_field_rows_add (NULL, ADW_PREFERENCES_GROUP (group), session, &anim_character_kind,
                       ANIM_CHARACTER_FACING, ANIM_CHARACTER_MIRRORED, -1);
  self->note = g_object_new (ANIM_TYPE_NOTE, NULL);
  self->sections =
      anim_mark_sections_new (session, (GType[]){ ANIM_TYPE_MARK_LIST, ANIM_TYPE_MARK_DETAILS, 0 });

  gtk_widget_add_css_class (GTK_WIDGET (column), "marks");
  gtk_box_append (column, group);
  gtk_box_append (column, self->sections);
  gtk_box_append (column, GTK_WIDGET (self->note));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (column));
}

static void
update (AnimPanel *panel, AnimSession *session)
{
  AnimCharacterPanel *self = ANIM_CHARACTER_PANEL (panel);
  gboolean staged = anim_mark_editor_get_character (anim_session_get_mark_editor (session)) != NULL;

  gtk_widget_set_visible (self->sections, staged);
  anim_note_show (
      self->note,
      staged ? _ ("A box or pivot that you draw now is for all of its animations, on every cel.")
             : _ ("Once it has an animation, you can draw its boxes and pivot here."),
      "dim-label");
}

static void
anim_character_panel_class_init (AnimCharacterPanelClass *klass)
{
  ANIM_PANEL_CLASS (klass)->setup = setup;
  ANIM_PANEL_CLASS (klass)->update = update;
}

static void
anim_character_panel_init (AnimCharacterPanel *self)
{
}
