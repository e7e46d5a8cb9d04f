#include "ui/characters/anim-facing-row.h"

#include <glib/gi18n.h>

#include "document/characters/anim-facing-check.h"
#include "model/characters/anim-facing-commands.h"
#include "ui/inspector/anim-cel-summary.h"
#include "ui/widgets/anim-field-control.h"
#include "ui/widgets/anim-note.h"
#include "ui/widgets/anim-style.h"

#define LONGEST_SUMMARY 20

struct _AnimFacingRow
{
  AdwExpanderRow parent_instance;

  AnimSession *session; /* which the section keeps */
  AnimBearing bearing;
  AnimFieldControl *controls[ANIM_FACING_N_FIELDS]; /* NULL for a field with no line */
  GtkWidget *lines[ANIM_FACING_N_FIELDS], *remove, *note_line;
  GtkWidget *thumbnails;
  GtkImage *severity;
  AnimNote *note;
};

G_DEFINE_FINAL_TYPE (AnimFacingRow, anim_facing_row, ADW_TYPE_EXPANDER_ROW)

static void
edited (AnimFacingRow *self, const char *text, AnimFieldControl *control)
{
  const AnimAnimation *animation;
  g_autoptr (GError) error = NULL;

  for (int i = 0; i < ANIM_FACING_N_FIELDS; i++)
    if (self->controls[i] == control)
      anim_facings_set_field (self->session, self->bearing, &anim_facing_fields[i], text, &error);

  animation = anim_session_get_selected (self->session, &anim_animation_kind);
  if (animation != NULL && anim_animation_get_facing (animation, self->bearing) != NULL)
    anim_facing_row_show (self, anim_animation_get_facing (animation, self->bearing));
  if (error != NULL)
    {
      anim_note_show_error (self->note, error);
      gtk_widget_set_visible (self->note_line, TRUE);
    }
}

static void
remove_clicked (AnimFacingRow *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.leave-field", NULL);
  anim_facings_remove (self->session, self->bearing);
}

static void
expanded (AnimFacingRow *self)
{
  if (adw_expander_row_get_expanded (ADW_EXPANDER_ROW (self)))
    anim_playback_face (anim_session_get_playback (self->session), self->bearing);
}

static GtkWidget *
add_line (AnimFacingRow *self, GtkWidget *child)
{
  GtkWidget *line = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", child, "activatable", FALSE,
                                  "focusable", FALSE, NULL);

  gtk_widget_add_css_class (line, "field");
  adw_expander_row_add_row (ADW_EXPANDER_ROW (self), line);
  return line;
}

/* A control with a @picture goes across the row, under its label. */
static void
add_field (AnimFacingRow *self, AnimFacingField index, GtkWidget *picture)
{
  GtkBox *lines = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2,
                                "valign", GTK_ALIGN_CENTER, NULL);
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));

  self->controls[index] = anim_field_control_new (&anim_facing_fields[index]);
  gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "label", _ (anim_facing_fields[index].label),
                                     "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                                     PANGO_ELLIPSIZE_END, NULL));
  gtk_box_append (lines, GTK_WIDGET (box));
  if (picture != NULL)
    gtk_box_append (box, anim_field_control_set_picture (self->controls[index], picture));
  gtk_box_append (picture != NULL ? lines : box, GTK_WIDGET (self->controls[index]));
  g_signal_connect_swapped (self->controls[index], "edited", G_CALLBACK (edited), self);
  self->lines[index] = add_line (self, GTK_WIDGET (lines));
}

static char *
describe (const AnimFacing *facing)
{
  g_autofree char *source = facing->mirror.known ? anim_bearing_describe (facing->mirror) : NULL;
  char *frames;

  if (source != NULL)
    /* Translators: such as “Mirror of West”. */
    return g_strdup_printf (_ ("Mirror of %s"), source);

  frames = anim_record_format (&facing->record, ANIM_FACING_FIELD (FRAMES), NULL);
  if (strlen (frames) > LONGEST_SUMMARY + strlen ("…"))
    g_strlcpy (frames + LONGEST_SUMMARY, "…", sizeof "…");
  return frames;
}

gboolean
anim_facing_row_show (AnimFacingRow *self, const AnimFacing *facing)
{
  const AnimSnapshot *snapshot = anim_session_get_snapshot (self->session);
  const AnimAnimation *animation = anim_session_get_animation (self->session);
  g_autoptr (GPtrArray) problems = anim_diagnostics_new ();
  AnimCheck check = { snapshot, &animation->record, anim_session_get_first_number (self->session),
                      problems };
  g_autofree char *name = anim_bearing_describe (facing->bearing), *summary = describe (facing);
  g_autofree char *remove_name = g_strdup_printf (_ ("Remove the Facing “%s”"), name);
  const AnimDiagnostic *problem;

  if (!anim_bearing_equal (self->bearing, facing->bearing))
    adw_expander_row_set_expanded (ADW_EXPANDER_ROW (self), FALSE);
  self->bearing = facing->bearing;
  anim_cel_summary_set_bearing (ANIM_CEL_SUMMARY (self->thumbnails), facing->bearing);
  g_object_set (self, "title", name, "subtitle", summary, NULL);
  anim_style_name (self->remove, remove_name);
  for (int i = 0; i < ANIM_FACING_N_FIELDS; i++)
    if (self->controls[i] != NULL)
      {
        anim_field_control_show (self->controls[i], snapshot, &facing->record);
        (i != ANIM_FACING_MIRROR && facing->mirror.known
             ? gtk_widget_add_css_class
             : gtk_widget_remove_css_class) (self->lines[i], "ignored");
      }

  anim_facing_check (&check, animation, facing);
  problem = problems->len > 0 ? problems->pdata[0] : NULL;
  anim_note_show_problem (self->note, problem);
  gtk_widget_set_visible (self->note_line, problem != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->severity), problem != NULL);
  if (problem != NULL)
    anim_style_show_severity (self->severity, problem->severity);
  return problem != NULL;
}

void
anim_facing_row_open (AnimFacingRow *self)
{
  adw_expander_row_set_expanded (ADW_EXPANDER_ROW (self), TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self->controls[ANIM_FACING_FRAMES]));
}

GtkWidget *
anim_facing_row_new (AnimSession *session)
{
  AnimFacingRow *self = g_object_new (ANIM_TYPE_FACING_ROW, NULL);

  self->session = session;
  self->thumbnails = anim_cel_summary_new (session, ANIM_ANIMATION_FIELD (FRAMES));
  self->note_line = add_line (self, GTK_WIDGET (self->note));
  add_field (self, ANIM_FACING_FRAMES, self->thumbnails);
  add_field (self, ANIM_FACING_SPRITE, NULL);
  add_field (self, ANIM_FACING_MIRROR, NULL);
  return GTK_WIDGET (self);
}

static void
anim_facing_row_class_init (AnimFacingRowClass *klass)
{
}

static void
anim_facing_row_init (AnimFacingRow *self)
{
  self->severity = GTK_IMAGE (gtk_image_new ());
  self->note = g_object_new (ANIM_TYPE_NOTE, NULL);
  self->remove = g_object_new (GTK_TYPE_BUTTON, "icon-name", "user-trash-symbolic", "has-frame",
                               FALSE, "valign", GTK_ALIGN_CENTER, NULL);
  g_signal_connect_swapped (self->remove, "clicked", G_CALLBACK (remove_clicked), self);
  g_signal_connect (self, "notify::expanded", G_CALLBACK (expanded), NULL);

  adw_expander_row_add_action (ADW_EXPANDER_ROW (self), self->remove);
  adw_expander_row_add_action (ADW_EXPANDER_ROW (self), GTK_WIDGET (self->severity));
  gtk_widget_add_css_class (GTK_WIDGET (self), "facing");
}
