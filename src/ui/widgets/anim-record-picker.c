#include "ui/widgets/anim-record-picker.h"

#include <glib/gi18n.h>

#include "ui/widgets/anim-keys.h"
#include "ui/widgets/anim-popup.h"
#include "ui/widgets/anim-style.h"

/* Past this many, searching is quicker than scrolling. */
#define MAX_ROWS 100

struct _AnimRecordPicker
{
  AdwBin parent_instance;

  const AnimKind *kind;
  AnimSnapshot *snapshot;

  GtkWidget *button;
  GtkLabel *label;
  GtkPopover *popover;
  GtkEditable *search;
  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE (AnimRecordPicker, anim_record_picker, ADW_TYPE_BIN)

static guint picked_signal;

GtkWidget *
anim_record_picker_new (const AnimKind *kind, const char *name)
{
  AnimRecordPicker *self = g_object_new (ANIM_TYPE_RECORD_PICKER, NULL);

  self->kind = kind;
  anim_style_name_quietly (self->button, name);
  return GTK_WIDGET (self);
}

void
anim_record_picker_show (AnimRecordPicker *self, const AnimSnapshot *snapshot, const char *chosen)
{
  g_autoptr (AnimSnapshot) before = self->snapshot;

  self->snapshot = anim_snapshot_ref (snapshot);
  gtk_label_set_text (self->label, chosen != NULL ? chosen : _ ("None"));
}

static void
add_row (AnimRecordPicker *self, const char *label, const char *name)
{
  GtkWidget *row = gtk_list_box_row_new ();

  gtk_list_box_row_set_child (GTK_LIST_BOX_ROW (row),
                              g_object_new (GTK_TYPE_LABEL, "label", label, "xalign", 0.0,
                                            "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 20,
                                            NULL));
  anim_style_name_quietly (row, label);
  g_object_set_data_full (G_OBJECT (row), "name", g_strdup (name), g_free);
  gtk_list_box_append (self->list, row);
}

static void
fill (AnimRecordPicker *self)
{
  const char *query = gtk_editable_get_text (self->search);
  const AnimRecord *record = NULL;
  GtkListBoxRow *row;
  int count = 0;

  while ((row = gtk_list_box_get_row_at_index (self->list, 0)) != NULL)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));

  if (*query == '\0')
    add_row (self, _ ("None"), "");
  while (count < MAX_ROWS && (record = anim_snapshot_next (self->snapshot, self->kind, record)))
    if (g_str_match_string (query, record->name, TRUE))
      {
        add_row (self, record->name, record->name);
        count++;
      }
}

static void
empty (AnimRecordPicker *self)
{
  gtk_editable_set_text (self->search, "");
}

static void
close_popover (AnimRecordPicker *self)
{
  gtk_popover_popdown (self->popover);
}

static void
row_activated (AnimRecordPicker *self, GObject *row)
{
  g_autofree char *name = g_strdup (g_object_get_data (row, "name"));

  close_popover (self);
  g_signal_emit (self, picked_signal, 0, name);
}

/* A name typed in full wins over longer ones that merely contain it. */
static void
pick_first (AnimRecordPicker *self)
{
  g_autofree char *query = g_strdup (gtk_editable_get_text (self->search));
  GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->list, 0);

  if (*query == '\0' || anim_snapshot_find (self->snapshot, self->kind, query) != NULL)
    {
      close_popover (self);
      if (*query != '\0')
        g_signal_emit (self, picked_signal, 0, query);
    }
  else if (row != NULL)
    row_activated (self, G_OBJECT (row));
}

static void
focus_list (AnimRecordPicker *self)
{
  GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->list, 0);

  if (row != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (row));
}

const AnimShortcut anim_record_picker_keys[] = {
  { "Down", .run = G_CALLBACK (focus_list) },
  { 0 },
};

/* Going up from the first row. */
static gboolean
list_left (AnimRecordPicker *self, GtkDirectionType direction)
{
  if (direction == GTK_DIR_UP)
    gtk_widget_grab_focus (GTK_WIDGET (self->search));
  return TRUE;
}

static gboolean
anim_record_picker_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (ANIM_RECORD_PICKER (widget)->button);
}

static void
anim_record_picker_finalize (GObject *object)
{
  g_clear_pointer (&ANIM_RECORD_PICKER (object)->snapshot, anim_snapshot_unref);

  G_OBJECT_CLASS (anim_record_picker_parent_class)->finalize (object);
}

static void
anim_record_picker_class_init (AnimRecordPickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = anim_record_picker_finalize;
  widget_class->grab_focus = anim_record_picker_grab_focus;

  gtk_widget_class_set_template_from_resource (
      widget_class, "/com/example/AnimEditor/widgets/anim-record-picker.ui");
  gtk_widget_class_bind_template_child (widget_class, AnimRecordPicker, button);
  gtk_widget_class_bind_template_child (widget_class, AnimRecordPicker, label);
  gtk_widget_class_bind_template_child (widget_class, AnimRecordPicker, popover);
  gtk_widget_class_bind_template_child (widget_class, AnimRecordPicker, search);
  gtk_widget_class_bind_template_child (widget_class, AnimRecordPicker, list);
  gtk_widget_class_bind_template_callback (widget_class, fill);
  gtk_widget_class_bind_template_callback (widget_class, empty);
  gtk_widget_class_bind_template_callback (widget_class, close_popover);
  gtk_widget_class_bind_template_callback (widget_class, pick_first);
  gtk_widget_class_bind_template_callback (widget_class, list_left);
  gtk_widget_class_bind_template_callback (widget_class, row_activated);

  picked_signal = g_signal_new ("picked", ANIM_TYPE_RECORD_PICKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
anim_record_picker_init (AnimRecordPicker *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  anim_keys_add (self->search, anim_record_picker_keys, self, NULL);
  anim_popup_fill_with (self, G_CALLBACK (fill));
  g_object_set (gtk_widget_get_parent (GTK_WIDGET (self->list)), "scroll-to-focus", TRUE, NULL);
}
