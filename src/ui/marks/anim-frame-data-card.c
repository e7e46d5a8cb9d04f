#include "ui/marks/anim-frame-data-card.h"

#include <glib/gi18n.h>

#include "document/anim-settings.h"
#include "document/marks/anim-frame-data.h"
#include "ui/widgets/anim-note.h"

struct _AnimFrameDataCard
{
  AnimMarkSection parent_instance;

  /* What the figures are of, so that a change of cel measures nothing. */
  int shown;

  GtkBox *figures;
  GtkLabel *startup, *active, *recovery, *cancel, *reach;
  AnimNote *note;
};

G_DEFINE_FINAL_TYPE (AnimFrameDataCard, anim_frame_data_card, ANIM_TYPE_MARK_SECTION)

static void
show_figure (GtkLabel *label, gboolean known, double value)
{
  g_autofree char *text = g_strdup_printf ("%.10g", value);

  gtk_label_set_label (label, known ? text : "–");
}

static char *
explain (const AnimFrameData *data)
{
  GString *text = g_string_new (NULL);
  int total = (int) MIN (data->total, G_MAXINT), gaps = (int) MIN (data->gaps, G_MAXINT);

  if (data->measured == ANIM_MEASURED_UNTIMED)
    g_string_append (text, _ ("The animation has no length in ticks."));
  else if (data->n_runs == 0)
    g_string_append (text, _ ("The box is not on at any tick."));
  else if (data->measured == ANIM_MEASURED_ONE_PASS)
    g_string_printf (text,
                     ngettext ("%d tick with one pass of the loop.",
                               "%d ticks with one pass of the loop.", total),
                     total);
  else
    g_string_printf (text, ngettext ("%d tick in all.", "%d ticks in all.", total), total);

  if (data->n_runs > 1)
    g_string_append_printf (g_string_append_c (text, ' '),
                            ngettext ("On %d times, with %d tick between.",
                                      "On %d times, with %d ticks between.", gaps),
                            data->n_runs, gaps);
  if (data->shown)
    g_string_append_printf (g_string_append_c (text, ' '),
                            _ ("Pixels from the pivot: %g left, %g right, %g up, %g down."),
                            MAX (data->left, 0), MAX (data->right, 0), MAX (data->up, 0),
                            MAX (data->down, 0));
  return g_string_free (text, FALSE);
}

static void
show (AnimMarkSection *section, AnimMarkEditor *editor, const AnimCompiled *compiled)
{
  AnimFrameDataCard *self = ANIM_FRAME_DATA_CARD (section);
  const AnimSnapshot *snapshot = anim_session_get_snapshot (anim_panel_get_session (self));
  AnimTrackInfo info;
  int selected = anim_mark_editor_get_selected (editor, &info);
  gboolean is_box = selected >= 0 && info.kind == ANIM_MARK_BOX;
  g_autofree char *note = NULL;
  AnimFrameData data;

  gtk_widget_set_visible (GTK_WIDGET (self), is_box);
  if (!is_box || selected == self->shown)
    return;

  self->shown = selected;
  data = anim_frame_data_measure (compiled, &compiled->info.boxes[selected],
                                  anim_snapshot_get_tick_rate (snapshot));
  note = explain (&data);
  show_figure (self->startup, data.n_runs > 0, (double) data.startup);
  show_figure (self->active, data.n_runs > 0, (double) data.active);
  show_figure (self->recovery, data.n_runs > 0, (double) data.recovery);
  show_figure (self->cancel, data.cancel >= 0, (double) data.cancel);
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->cancel)), data.cancel >= 0);
  show_figure (self->reach, data.shown, data.reach);
  anim_note_show (self->note, note, "dim-label");
}

static void
update (AnimPanel *panel, AnimSession *session)
{
  ANIM_FRAME_DATA_CARD (panel)->shown = -1;
  anim_mark_section_refresh (panel);
}

static void
anim_frame_data_card_class_init (AnimFrameDataCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ANIM_PANEL_CLASS (klass)->update = update;
  ANIM_MARK_SECTION_CLASS (klass)->show = show;
  gtk_widget_class_set_template_from_resource (
      widget_class, "/com/example/AnimEditor/marks/anim-frame-data-card.ui");
  gtk_widget_class_bind_template_child (widget_class, AnimFrameDataCard, figures);
  gtk_widget_class_bind_template_child (widget_class, AnimFrameDataCard, note);
}

static GtkLabel *
add_figure (AnimFrameDataCard *self, const char *name)
{
  GtkBox *cell =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE, NULL);
  GtkWidget *figure = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  GtkWidget *caption =
      g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "label", name, NULL);

  gtk_widget_set_css_classes (figure, (const char *[]){ "title-3", "numeric", NULL });
  gtk_widget_set_css_classes (caption, (const char *[]){ "caption", "dim-label", NULL });
  gtk_box_append (cell, figure);
  gtk_box_append (cell, caption);
  gtk_box_append (self->figures, GTK_WIDGET (cell));
  return GTK_LABEL (figure);
}

static void
anim_frame_data_card_init (AnimFrameDataCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->startup = add_figure (self, _ ("Startup"));
  self->active = add_figure (self, _ ("Active"));
  self->recovery = add_figure (self, _ ("Recovery"));
  /* Translators: the first tick on which another move may cut in. */
  self->cancel = add_figure (self, C_ ("frame data", "Cancel"));
  self->reach = add_figure (self, _ ("Reach"));
}
