#include "ui/control/anim-control-panel.h"

#include <glib/gi18n.h>

#include "document/control/anim-control.h"
#include "ui/control/anim-control-list.h"
#include "ui/widgets/anim-field-row.h"
#include "ui/widgets/anim-note.h"

struct _AnimControlPanel
{
  AnimPanel parent_instance;

  GtkWidget *rows[ANIM_ANIMATION_N_FIELDS];
  AnimNote *shared;
};

G_DEFINE_FINAL_TYPE (AnimControlPanel, anim_control_panel, ANIM_TYPE_PANEL)

static void
setup (AnimPanel *panel, AnimSession *session)
{
  AnimControlPanel *self = ANIM_CONTROL_PANEL (panel);
  GtkBox *column = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 10));
  GtkWidget *group = adw_preferences_group_new ();

  self->shared = g_object_new (ANIM_TYPE_NOTE, NULL);
  anim_field_rows_add (self->rows, ADW_PREFERENCES_GROUP (group), session, &anim_animation_kind,
                       ANIM_ANIMATION_PRIORITY, ANIM_ANIMATION_BUFFER, -1);
  gtk_box_append (column, group);
  gtk_box_append (column, anim_control_list_new (session, &anim_cancel_list));
  gtk_box_append (column, GTK_WIDGET (self->shared));
  gtk_box_append (column, anim_control_list_new (session, &anim_follow_list));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (column));
}

static const char *
explain_priority (const AnimAnimation *animation, const AnimSnapshot *snapshot)
{
  const AnimField *field = ANIM_ANIMATION_FIELD (PRIORITY);
  gboolean busy = anim_animation_get_priority (animation, snapshot) > 0;

  if (anim_record_is_set (&anim_animation_find_owner (animation, field, snapshot)->record, field))
    return busy ? _ ("Only a higher one cuts in") : _ ("Gives way to all");
  return busy ? _ ("Default: only a higher one cuts in") : _ ("Default: gives way to all");
}

static void
update (AnimPanel *panel, AnimSession *session)
{
  AnimControlPanel *self = ANIM_CONTROL_PANEL (panel);
  const AnimSnapshot *snapshot = anim_session_get_snapshot (session);
  const AnimAnimation *animation = anim_session_get_animation (session), *owner;
  const AnimField *buffer = ANIM_ANIMATION_FIELD (BUFFER);
  g_autofree char *wait = NULL, *note = NULL;

  if (animation == NULL)
    return;

  anim_field_row_explain (self->rows[ANIM_ANIMATION_PRIORITY], TRUE, "%s",
                          explain_priority (animation, snapshot));

  owner = anim_animation_find_owner (animation, buffer, snapshot);
  wait = anim_record_format (&owner->record, buffer, NULL);
  if (owner != animation && anim_record_is_set (&owner->record, buffer))
    anim_field_row_explain (self->rows[ANIM_ANIMATION_BUFFER], TRUE, _ ("Waits %s, as “%s” does"),
                            wait, animation->mirror.name);
  else
    anim_field_row_explain (self->rows[ANIM_ANIMATION_BUFFER], TRUE, "%s", _ (buffer->help));

  if (anim_animation_find_owner (animation, ANIM_ANIMATION_FIELD (CANCEL), snapshot) != animation)
    note = g_strdup_printf (_ ("The windows belong to “%s”. A change here changes both."),
                            animation->mirror.name);
  anim_note_show (self->shared, note, "accent");
}

static void
anim_control_panel_class_init (AnimControlPanelClass *klass)
{
  ANIM_PANEL_CLASS (klass)->setup = setup;
  ANIM_PANEL_CLASS (klass)->update = update;
}

static void
anim_control_panel_init (AnimControlPanel *self)
{
}
