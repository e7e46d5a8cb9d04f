/* The inspector's rows for cancel windows, which read as "jab starts cross on cels 2 to 3". */

#include "ui/control/anim-control-list.h"

#include <glib/gi18n.h>

#include "core/anim-text.h"
#include "model/control/anim-cancels.h"
#include "ui/marks/anim-mark-entry.h"
#include "ui/widgets/anim-record-picker.h"
#include "ui/widgets/anim-style.h"

static gboolean
get_span (AnimControlList *self, gpointer control, AnimCancelSpan *span)
{
  AnimSession *session = anim_panel_get_session (self);
  g_autoptr (GArray) spans =
      anim_cancels_list (anim_session_get_snapshot (session), anim_session_get_animation (session));
  guint index = anim_list_row_get_position (control);

  if (index < spans->len)
    *span = g_array_index (spans, AnimCancelSpan, index);
  return index < spans->len;
}

/* The keyboard follows a window that changes its place in the list. */
static void
set_span (AnimControlList *self, gpointer control, AnimCancelSpan span)
{
  AnimSession *session = anim_panel_get_session (self);
  gboolean has_focus = gtk_widget_get_focus_child (control) != NULL;
  int before = anim_list_row_get_position (control);
  int after =
      anim_cancels_change (session, anim_session_get_animation (session)->record.id, before, span);

  if (has_focus && after != before)
    anim_control_list_focus (self, after);
}

static void
wanted_picked (AnimControlList *self, const char *name, GtkWidget *picker)
{
  AnimCancelSpan span;

  if (!get_span (self, picker, &span))
    return;

  span.wanted = name;
  set_span (self, picker, span);
}

static void
instead_picked (AnimControlList *self, const char *name, GtkWidget *picker)
{
  AnimCancelSpan span;

  if (!get_span (self, picker, &span))
    return;

  span.instead = *name != '\0' && !g_str_equal (name, span.wanted) ? name : NULL;
  set_span (self, picker, span);
}

/* An end that passes the other takes it along. */
static void
edit_end (AnimControlList *self, AnimMarkEntry *entry, AnimCancelEnds end)
{
  AnimSession *session = anim_panel_get_session (self);
  int base = anim_session_get_first_number (session), n_cels, cel;
  g_autoptr (GError) error = NULL;
  AnimCancelSpan span;

  anim_session_get_cels (session, &n_cels);
  if (!get_span (self, entry, &span))
    return;
  if (!anim_parse_int (anim_mark_entry_get_text (entry), base, base + MAX (n_cels - 1, 0), &cel,
                       &error))
    {
      anim_control_list_refuse (self, error);
      return;
    }

  cel -= base;
  span.first = end == ANIM_CANCEL_FIRST ? cel : MIN (span.first, cel);
  span.last = end == ANIM_CANCEL_LAST ? cel : MAX (span.last, cel);
  set_span (self, entry, span);
}

static void
first_edited (AnimControlList *self, AnimMarkEntry *entry)
{
  edit_end (self, entry, ANIM_CANCEL_FIRST);
}

static void
last_edited (AnimControlList *self, AnimMarkEntry *entry)
{
  edit_end (self, entry, ANIM_CANCEL_LAST);
}

static void
add_word (GtkBox *line, const char *word)
{
  gtk_box_append (line,
                  g_object_new (GTK_TYPE_LABEL, "label", word, "ellipsize", PANGO_ELLIPSIZE_END,
                                "css-classes", (const char *[]){ "dim-label", NULL }, NULL));
}

static GtkWidget *
new_picker (AnimListRow *row, const char *property, const char *name, const char *none)
{
  GtkWidget *picker = anim_record_picker_new (&anim_animation_kind, name);

  anim_record_picker_set_none (ANIM_RECORD_PICKER (picker), none);
  gtk_widget_set_tooltip_text (picker, name);
  gtk_widget_set_hexpand (picker, TRUE);
  anim_list_row_bind (row, property, picker, "chosen");
  return picker;
}

static GtkWidget *
new_entry (AnimListRow *row, const char *property, const char *name)
{
  GtkWidget *entry = g_object_new (ANIM_TYPE_MARK_ENTRY, "input-purpose", GTK_INPUT_PURPOSE_NUMBER,
                                   "xalign", 0.5, "max-width-chars", 3, NULL);

  anim_style_name_quietly (entry, name);
  anim_list_row_bind (row, property, entry, "value");
  return entry;
}

static void
add_control (AnimControlList *self, GtkBox *line, GtkWidget *control, GCallback changed)
{
  gtk_box_append (line, control);
  g_signal_connect_swapped (control, ANIM_IS_MARK_ENTRY (control) ? "edited" : "picked", changed,
                            self);
}

static void
fill_row (AnimControlList *self, AnimListRow *row, GtkWidget *delete_button)
{
  GtkBox *names = anim_list_row_add (row, GTK_TYPE_BOX, "spacing", 6, NULL);
  GtkBox *cels = anim_list_row_add (row, GTK_TYPE_BOX, "spacing", 6, NULL);

  gtk_orientable_set_orientation (GTK_ORIENTABLE (row), GTK_ORIENTATION_VERTICAL);
  add_control (self, names, new_picker (row, "wanted", _ ("What May Cut In"), NULL),
               G_CALLBACK (wanted_picked));
  /* Translators: these words are part of “jab starts cross on cels 2 to 3”. */
  add_word (names, C_ ("cancel window", "starts"));
  add_control (self, names,
               new_picker (row, "instead", _ ("What Starts"), C_ ("cancel window", "itself")),
               G_CALLBACK (instead_picked));

  add_word (cels, C_ ("cancel window", "on cels"));
  add_control (self, cels, new_entry (row, "first", _ ("Window’s First Cel")),
               G_CALLBACK (first_edited));
  add_word (cels, C_ ("cancel window", "to"));
  add_control (self, cels, new_entry (row, "last", _ ("Window’s Last Cel")),
               G_CALLBACK (last_edited));
  g_object_set (delete_button, "hexpand", TRUE, "halign", GTK_ALIGN_END, NULL);
  gtk_box_append (cels, delete_button);
}

static GtkWidget *
make_adder (AnimControlList *self)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", "list-add-symbolic", "has-frame",
                                    FALSE, "action-name", "win.add-cancel", NULL);

  anim_style_name (button, _ ("Add a Cancel Window"));
  return button;
}

static void
delete_item (AnimSession *session, int index)
{
  anim_cancels_delete (session, anim_session_get_animation (session)->record.id, index);
}

const AnimControlListFuncs anim_cancel_list = {
  N_ ("Cancel Windows"),
  N_ ("On a window’s cels, an animation may cut in. Starting another in its place makes a combo."),
  N_ ("Delete Cancel Window"),
  ANIM_ANIMATION_CANCEL,
  anim_cancels_follow,
  make_adder,
  fill_row,
  delete_item,
};
