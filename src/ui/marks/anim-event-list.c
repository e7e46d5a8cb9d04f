#include "ui/marks/anim-event-list.h"

#include <glib/gi18n.h>

#include "core/anim-text.h"
#include "model/marks/anim-event-commands.h"
#include "ui/marks/anim-mark-entry.h"
#include "ui/widgets/anim-style.h"

/* A longer list shows only the part round the cel. */
#define MOST_ROWS 24

/* A row's controls, in order. */
typedef enum
{
  COLUMN_CEL,
  COLUMN_NAME,
  COLUMN_TEXT,
  COLUMN_DELETE,
} Column;

struct _AnimEventList
{
  AnimMarkSection parent_instance;

  int first; /* the index of the event in the top row */

  GtkListBox *list;
  GtkWidget *add;
  GtkLabel *note;
};

G_DEFINE_FINAL_TYPE (AnimEventList, anim_event_list, ANIM_TYPE_MARK_SECTION)

static gpointer
get_control (AnimEventList *self, int index, Column column)
{
  GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->list, index - self->first);
  GtkWidget *control =
      row != NULL ? gtk_widget_get_first_child (gtk_list_box_row_get_child (row)) : NULL;

  for (; control != NULL && column > 0; column--)
    control = gtk_widget_get_next_sibling (control);
  return control;
}

static int
get_index (AnimEventList *self, gpointer control)
{
  return self->first + gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (
                           gtk_widget_get_ancestor (control, GTK_TYPE_LIST_BOX_ROW)));
}

static void
focus (AnimEventList *self, int index, Column column)
{
  GtkWidget *control = get_control (self, index, column);

  gtk_widget_grab_focus (control != NULL ? control : self->add);
}

static void
show_note (AnimEventList *self, const char *text, const char *style)
{
  gtk_widget_set_visible (GTK_WIDGET (self->note), text != NULL);
  gtk_widget_set_css_classes (GTK_WIDGET (self->note), (const char *[]){ "caption", style, NULL });
  gtk_label_set_label (self->note, text != NULL ? text : "");
}

static void
cel_edited (AnimEventList *self, AnimMarkEntry *entry)
{
  AnimSession *session = anim_panel_get_session (self);
  const AnimCompiled *compiled =
      anim_mark_editor_get_compiled (anim_mark_section_get_editor (self));
  gboolean has_focus = gtk_widget_get_focus_child (GTK_WIDGET (entry)) != NULL;
  int base = anim_session_get_first_number (session), cel, index;
  g_autoptr (GError) error = NULL;

  if (!anim_mark_section_is_listening (self))
    return;
  if (!anim_parse_int (anim_mark_entry_get_text (entry), base,
                       base + MAX (compiled->info.definition.n_cels - 1, 0), &cel, &error))
    {
      show_note (self, error->message, "error");
      return;
    }

  index = anim_session_move_events (session, get_index (self, entry), 1, cel - base);
  if (has_focus && index != get_index (self, entry))
    focus (self, index, COLUMN_CEL);
}

static void
words_edited (AnimEventList *self, AnimMarkEntry *entry)
{
  int index = get_index (self, entry);
  g_autoptr (GError) error = NULL;

  if (anim_mark_section_is_listening (self) &&
      !anim_session_change_event (anim_panel_get_session (self), index,
                                  anim_mark_entry_get_text (get_control (self, index, COLUMN_NAME)),
                                  anim_mark_entry_get_text (get_control (self, index, COLUMN_TEXT)),
                                  &error))
    show_note (self, error->message, "error");
}

static void
delete_clicked (AnimEventList *self, GtkWidget *button)
{
  int index = get_index (self, button);

  gtk_widget_grab_focus (self->add);
  anim_session_delete_events (anim_panel_get_session (self), index, 1);
}

static void
add_clicked (AnimEventList *self)
{
  int cel = anim_mark_editor_get_cel (anim_mark_section_get_editor (self));

  focus (self, anim_session_add_event (anim_panel_get_session (self), cel), COLUMN_NAME);
}

static GtkWidget *
add_entry (AnimEventList *self, GtkWidget *line, const char *name, GCallback edited)
{
  GtkWidget *entry = g_object_new (ANIM_TYPE_MARK_ENTRY, "max-width-chars", 3, NULL);

  anim_style_name_quietly (entry, name);
  g_signal_connect_swapped (entry, "edited", edited, self);
  gtk_box_append (GTK_BOX (line), entry);
  return entry;
}

static GtkWidget *
make_row (AnimEventList *self)
{
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", "user-trash-symbolic",
                                    "has-frame", FALSE, "valign", GTK_ALIGN_CENTER, NULL);

  g_object_set (add_entry (self, line, _ ("Event’s Cel"), G_CALLBACK (cel_edited)), "input-purpose",
                GTK_INPUT_PURPOSE_NUMBER, "xalign", 0.5, "width-chars", 2, "max-width-chars", 2,
                NULL);
  g_object_set (add_entry (self, line, _ ("Event’s Name"), G_CALLBACK (words_edited)), "hexpand",
                TRUE, NULL);
  g_object_set (add_entry (self, line, _ ("Event’s Text"), G_CALLBACK (words_edited)), "hexpand",
                TRUE, "placeholder-text", _ ("Text"), NULL);

  anim_style_name (button, _ ("Delete Event"));
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (delete_clicked), self);
  gtk_box_append (GTK_BOX (line), button);
  return g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", line, "activatable", FALSE, "focusable",
                       FALSE, "css-classes", (const char *[]){ "field", "event", NULL }, NULL);
}

/* The rows stay put while one of them is being edited. */
static void
choose_rows (AnimEventList *self, const AnimEvents *events, int entry, int total)
{
  int first = self->first;

  if (gtk_widget_get_focus_child (GTK_WIDGET (self->list)) == NULL)
    first = anim_events_count_before (events, entry + 1) - MOST_ROWS / 2;
  self->first = CLAMP (first, 0, MAX (total - MOST_ROWS, 0));
}

static void
show (AnimMarkSection *section, AnimMarkEditor *editor, const AnimCompiled *compiled)
{
  AnimEventList *self = ANIM_EVENT_LIST (section);
  const AnimDefinition *definition = &compiled->info.definition;
  const AnimEvents *events = compiled->original->events;
  int total = events != NULL ? (int) events->len : 0, count = MIN (total, MOST_ROWS);
  int base = anim_session_get_first_number (anim_panel_get_session (self));
  g_autofree char *partial =
      g_strdup_printf (_ ("The %d nearest to this cel, of %d."), count, total);
  GtkListBoxRow *row;

  choose_rows (self, events, anim_definition_entry (definition, anim_mark_editor_get_cel (editor)),
               total);
  for (int index = self->first; events != NULL && index < self->first + count; index++)
    {
      const AnimEvent *event = &g_array_index (events, AnimEvent, index);
      int cel = event->entry < definition->n_cels ? anim_definition_entry (definition, event->entry)
                                                  : event->entry;

      if (get_control (self, index, COLUMN_CEL) == NULL)
        gtk_list_box_append (self->list, make_row (self));
      anim_mark_entry_show_number (get_control (self, index, COLUMN_CEL), cel + base);
      anim_mark_entry_show (get_control (self, index, COLUMN_NAME), event->name);
      anim_mark_entry_show (get_control (self, index, COLUMN_TEXT), event->text);
    }
  while ((row = gtk_list_box_get_row_at_index (self->list, count)) != NULL)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));

  gtk_widget_set_visible (GTK_WIDGET (self->list), total > 0);
  if (total == 0)
    show_note (self,
               _ ("An event tells the game that a cel has appeared, for a footstep or a shot."),
               "dim-label");
  else
    show_note (self, total > count ? partial : _ ("Each is a cel, a name and any text."),
               "dim-label");
}

/* Takes the user to the last event on the cel, which is the one just added. */
static void
reveal (AnimEventList *self, const AnimField *field)
{
  AnimMarkEditor *editor = anim_mark_section_get_editor (self);
  const AnimCompiled *compiled = anim_mark_editor_get_compiled (editor);

  if (field == ANIM_ANIMATION_FIELD (EVENTS) && compiled != NULL)
    focus (self,
           anim_events_count_before (compiled->original->events,
                                     anim_definition_entry (&compiled->info.definition,
                                                            anim_mark_editor_get_cel (editor)) +
                                         1) -
               1,
           COLUMN_NAME);
}

static void
setup (AnimPanel *panel, AnimSession *session)
{
  g_signal_connect_object (session, "reveal", G_CALLBACK (reveal), panel,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void
anim_event_list_class_init (AnimEventListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ANIM_PANEL_CLASS (klass)->setup = setup;
  ANIM_MARK_SECTION_CLASS (klass)->show = show;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/com/example/AnimEditor/marks/anim-event-list.ui");
  gtk_widget_class_bind_template_child (widget_class, AnimEventList, list);
  gtk_widget_class_bind_template_child (widget_class, AnimEventList, add);
  gtk_widget_class_bind_template_child (widget_class, AnimEventList, note);
  gtk_widget_class_bind_template_callback (widget_class, add_clicked);
}

static void
anim_event_list_init (AnimEventList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
