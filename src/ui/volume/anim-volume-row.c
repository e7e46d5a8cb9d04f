#include "ui/volume/anim-volume-row.h"

#include <glib/gi18n.h>

struct _AnimVolumeRow
{
  GtkListBoxRow parent_instance;

  char *shown_text;

  GtkEditable *entry;
  GtkLabel *title, *detail, *problem;
  GtkWidget *remove;
};

G_DEFINE_FINAL_TYPE (AnimVolumeRow, anim_volume_row, GTK_TYPE_LIST_BOX_ROW)

static guint edited_signal, entered_signal;

AnimVolumeRow *
anim_volume_row_new (gboolean removable)
{
  AnimVolumeRow *self = g_object_new (ANIM_TYPE_VOLUME_ROW, NULL);

  gtk_widget_set_visible (self->remove, removable);
  return self;
}

void
anim_volume_row_set_title (AnimVolumeRow *self, const char *title)
{
  gtk_label_set_text (self->title, title);
  gtk_widget_set_visible (GTK_WIDGET (self->title), TRUE);
}

void
anim_volume_row_show (
    AnimVolumeRow *self, const char *name, const char *text, const char *detail, gboolean selected)
{
  /* Translators: a button’s name, such as “Remove Wall 2”. */
  g_autofree char *remove_name = g_strdup_printf (_ ("Remove %s"), name);

  anim_style_name_quietly (self->entry, name);
  anim_style_name (self->remove, remove_name);
  gtk_label_set_text (self->detail, detail);
  gtk_widget_set_css_classes (GTK_WIDGET (self->detail),
                              selected ? (const char *[]){ "caption-heading", "accent", NULL }
                                       : (const char *[]){ "caption", "dim-label", NULL });
  if (g_strcmp0 (text, self->shown_text) == 0)
    return;

  g_free (self->shown_text);
  self->shown_text = g_strdup (text);
  gtk_editable_set_text (self->entry, text);
  anim_volume_row_set_problem (self, NULL);
}

void
anim_volume_row_set_problem (AnimVolumeRow *self, const char *message)
{
  gtk_label_set_text (self->problem, message != NULL ? message : "");
  gtk_widget_set_visible (GTK_WIDGET (self->problem), message != NULL);
}

static void
typing_finished (AnimVolumeRow *self)
{
  g_autofree char *text = NULL;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  text = g_strstrip (g_strdup (gtk_editable_get_text (self->entry)));
  anim_volume_row_set_problem (self, NULL);
  if (g_strcmp0 (text, self->shown_text) == 0)
    return;

  /* Whatever comes of it, the next value must be shown, even if it is the old one again. */
  g_clear_pointer (&self->shown_text, g_free);
  g_signal_emit (self, edited_signal, 0, text);
}

static void
focus_entered (AnimVolumeRow *self)
{
  g_signal_emit (self, entered_signal, 0);
}

static void
remove_clicked (AnimVolumeRow *self)
{
  g_signal_emit (self, edited_signal, 0, "");
}

static gboolean
anim_volume_row_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (ANIM_VOLUME_ROW (widget)->entry));
}

static void
anim_volume_row_finalize (GObject *object)
{
  g_free (ANIM_VOLUME_ROW (object)->shown_text);

  G_OBJECT_CLASS (anim_volume_row_parent_class)->finalize (object);
}

static void
anim_volume_row_class_init (AnimVolumeRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = anim_volume_row_finalize;
  widget_class->grab_focus = anim_volume_row_grab_focus;

  edited_signal = g_signal_new ("edited", ANIM_TYPE_VOLUME_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  entered_signal = g_signal_new ("entered", ANIM_TYPE_VOLUME_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/com/example/AnimEditor/volume/anim-volume-row.ui");
  gtk_widget_class_bind_template_child (widget_class, AnimVolumeRow, title);
  gtk_widget_class_bind_template_child (widget_class, AnimVolumeRow, entry);
  gtk_widget_class_bind_template_child (widget_class, AnimVolumeRow, detail);
  gtk_widget_class_bind_template_child (widget_class, AnimVolumeRow, problem);
  gtk_widget_class_bind_template_child (widget_class, AnimVolumeRow, remove);
  gtk_widget_class_bind_template_callback (widget_class, typing_finished);
  gtk_widget_class_bind_template_callback (widget_class, focus_entered);
  gtk_widget_class_bind_template_callback (widget_class, remove_clicked);
}

static void
anim_volume_row_init (AnimVolumeRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
