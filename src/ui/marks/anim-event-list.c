#include "ui/marks/anim-event-list.h"

#include <glib/gi18n.h>

#include "core/anim-text.h"
#include "model/marks/anim-event-commands.h"
#include "model/marks/anim-mark-lists.h"
#include "ui/marks/anim-event-names.h"
#include "ui/marks/anim-mark-entry.h"
#include "ui/sounds/anim-sound-menu.h"
#include "ui/widgets/anim-list-card.h"
#include "ui/widgets/anim-note.h"
#include "ui/widgets/anim-style.h"

/* A row's controls, in order. */
typedef enum
{
  COLUMN_CEL,
  COLUMN_NAME,
  COLUMN_TEXT,
  COLUMN_SOUND,
  COLUMN_DELETE,
} Column;

struct _AnimEventList
{
  AnimMarkSection parent_instance;

  GtkListView *list;

  AdwBin *slot;
  GtkWidget *add;
  AnimNote *note;
};

G_DEFINE_FINAL_TYPE (AnimEventList, anim_event_list, ANIM_TYPE_MARK_SECTION)

static gpointer
get_control (GtkWidget *row, Column column)
{
  GtkWidget *control = row != NULL ? gtk_widget_get_first_child (row) : NULL;

  for (; control != NULL && column > 0; column--)
    control = gtk_widget_get_next_sibling (control);
  return control;
}

static void
focus (AnimEventList *self, int index, Column column)
{
  GtkWidget *control = get_control (anim_list_view_show_row (self->list, index), column);

  gtk_widget_grab_focus (control != NULL ? control : self->add);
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

  if (!anim_mark_section_is_listening (self) || anim_list_row_get_position (entry) < 0)
    return;
  if (!anim_parse_int (anim_mark_entry_get_text (entry), base,
                       base + MAX (compiled->info.definition.n_cels - 1, 0), &cel, &error))
    {
      anim_note_show_error (self->note, error);
      return;
    }

  index = anim_session_move_events (session, anim_list_row_get_position (entry), 1, cel - base);
  if (has_focus && index != anim_list_row_get_position (entry))
    focus (self, index, COLUMN_CEL);
}

static void
words_edited (AnimEventList *self, AnimMarkEntry *entry)
{
  int index = anim_list_row_get_position (entry);
  GtkWidget *row = gtk_widget_get_parent (GTK_WIDGET (entry));
  g_autoptr (GError) error = NULL;

  if (anim_mark_section_is_listening (self) && index >= 0 &&
      !anim_session_change_event (anim_panel_get_session (self), index,
                                  anim_mark_entry_get_text (get_control (row, COLUMN_NAME)),
                                  anim_mark_entry_get_text (get_control (row, COLUMN_TEXT)),
                                  &error))
    anim_note_show_error (self->note, error);
}

static void
delete_clicked (AnimEventList *self, GtkWidget *button)
{
  int index = anim_list_row_get_position (button);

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
add_entry (
    AnimEventList *self, AnimListRow *row, const char *property, const char *name, GCallback edited)
{
  GtkWidget *entry = anim_list_row_add (row, ANIM_TYPE_MARK_ENTRY, "max-width-chars", 3, NULL);

  anim_style_name_quietly (entry, name);
  anim_list_row_bind (row, property, entry, "value");
  g_signal_connect_swapped (entry, "edited", edited, self);
  return entry;
}

static GtkWidget *
create_row (gpointer item, gpointer self)
{
  AnimListRow *row = anim_list_row_new (item, 4);
  GtkWidget *name;
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", "user-trash-symbolic",
                                    "has-frame", FALSE, "valign", GTK_ALIGN_CENTER, NULL);

  g_object_set (add_entry (self, row, "cel", _ ("Event’s Cel"), G_CALLBACK (cel_edited)),
                "input-purpose", GTK_INPUT_PURPOSE_NUMBER, "xalign", 0.5, "width-chars", 2,
                "max-width-chars", 2, NULL);
  name = add_entry (self, row, "name", _ ("Event’s Name"), G_CALLBACK (words_edited));
  g_object_set (name, "hexpand", TRUE, "max-width-chars", 7, NULL);
  anim_event_names_offer (GTK_ENTRY (name));
  anim_list_row_bind (row, "name", name, "tooltip-text");
  g_object_set (add_entry (self, row, "text", _ ("Event’s Text"), G_CALLBACK (words_edited)),
                "hexpand", TRUE, "placeholder-text", _ ("Text"), NULL);
  anim_sound_menu_add (row);

  anim_style_name (button, _ ("Delete Event"));
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (delete_clicked), self);
  gtk_box_append (GTK_BOX (row), button);
  gtk_widget_set_css_classes (GTK_WIDGET (row), (const char *[]){ "field", "event", NULL });
  return GTK_WIDGET (row);
}

static void
show (AnimMarkSection *section, AnimMarkEditor *editor, const AnimCompiled *compiled)
{
  anim_note_show (
      ANIM_EVENT_LIST (section)->note,
      compiled->original->events != NULL && compiled->original->events->len > 0
          ? _ ("Each is a cel, a name, text and a sound.")
          : _ ("An event tells the game that a cel has appeared, for a footstep or a shot."),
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
  AnimEventList *self = ANIM_EVENT_LIST (panel);

  self->list = anim_list_card_new (
      self->slot, _ ("Events"),
      anim_mark_editor_list_events (anim_session_get_mark_editor (session)), create_row, self);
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
  gtk_widget_class_bind_template_child (widget_class, AnimEventList, slot);
  gtk_widget_class_bind_template_child (widget_class, AnimEventList, add);
  gtk_widget_class_bind_template_child (widget_class, AnimEventList, note);
  gtk_widget_class_bind_template_callback (widget_class, add_clicked);
}

static void
anim_event_list_init (AnimEventList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
