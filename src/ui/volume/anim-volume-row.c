#include "ui/volume/anim-volume-row.h"

#include <glib/gi18n.h>

#include "ui/widgets/anim-note.h"
#include "ui/widgets/anim-style.h"
#include "ui/widgets/anim-keys.h"

struct _AnimVolumeRow
{
  GtkBox parent_instance;

  GtkEditable *entry;
  GtkLabel *title, *detail;
  AnimNote *problem;
  GtkWidget *remove;
};

G_DEFINE_FINAL_TYPE (AnimVolumeRow, anim_volume_row, GTK_TYPE_BOX)

static guint edited_signal, entered_signal;

static void
item_changed (AnimVolumeRow *self, GObject *item)
{
  g_autofree char *name = NULL, *remove_name = NULL;
  gboolean selected;

  g_object_get (item, "name", &name, "selected", &selected, NULL);
  /* Translators: a button’s name, such as “Remove Wall 2”. */
  remove_name = g_strdup_printf (_ ("Remove %s"), name);
  anim_style_name_quietly (self->entry, name);
  anim_style_name (self->remove, remove_name);
  gtk_widget_set_css_classes (GTK_WIDGET (self->detail),
                              selected ? (const char *[]){ "caption-heading", "accent", NULL }
                                       : (const char *[]){ "caption", "dim-label", NULL });
}

static void
text_changed (AnimVolumeRow *self)
{
  anim_note_show_error (self->problem, NULL);
}

AnimVolumeRow *
anim_volume_row_new (AnimListRow *row, gboolean is_corner)
{
  AnimVolumeRow *self = anim_list_row_add (row, ANIM_TYPE_VOLUME_ROW, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (row), "field");
  gtk_widget_set_visible (GTK_WIDGET (self->title), is_corner);
  gtk_widget_set_visible (self->remove, !is_corner);
  anim_list_row_bind (row, "title", self->title, "label");
  anim_list_row_bind (row, "text", self->entry, "text");
  anim_list_row_bind (row, "detail", self->detail, "label");
  anim_list_row_watch (row, G_CALLBACK (item_changed), self);
  g_signal_connect_swapped (self->entry, "changed", G_CALLBACK (text_changed), self);
  return self;
}

void
anim_volume_row_show_error (AnimVolumeRow *self, const GError *error)
{
  anim_note_show_error (self->problem, error);
}

static void
typing_finished (AnimVolumeRow *self)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (self->entry)));
  g_autofree char *before = NULL, *after = NULL;
  g_autoptr (AnimVolumeRow) kept = NULL;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)) || anim_list_row_get_position (self) < 0)
    return;

  g_object_get (anim_list_row_get_item (self), "text", &before, NULL);
  if (g_str_equal (text, before))
    return;

  /* Other text for the same value notifies nobody, and must still give way to the usual text. */
  kept = g_object_ref (self);
  anim_note_show_error (self->problem, NULL);
  g_signal_emit (self, edited_signal, 0, text);
  if (anim_list_row_get_position (self) < 0 || gtk_widget_get_visible (GTK_WIDGET (self->problem)))
    return;

  g_object_get (anim_list_row_get_item (self), "text", &after, NULL);
  gtk_editable_set_text (self->entry, after);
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
anim_volume_row_class_init (AnimVolumeRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = anim_volume_row_grab_focus;
  widget_class->focus = anim_keys_focus_children;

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
