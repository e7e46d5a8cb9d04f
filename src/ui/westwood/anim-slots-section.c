#include "ui/westwood/anim-westwood-tabs.h"

#include <glib/gi18n.h>

#include "model/westwood/anim-effect-view.h"
#include "ui/widgets/anim-field-control.h"
#include "ui/widgets/anim-list-card.h"
#include "ui/widgets/anim-note.h"
#include "ui/widgets/anim-record-picker.h"
#include "ui/widgets/anim-style.h"

typedef struct
{
  AnimSlotsSection *section;
  const AnimField *field;
  GtkWidget *row;
  GtkLabel *title;
  AnimFieldControl *control;
} Key;

struct _AnimSlotsSection
{
  AnimPanel parent_instance;

  AnimEffectView *view;
  GtkSingleSelection *selection;
  Key keys[ANIM_SLOT_N_FIELDS];
  GtkWidget *key_group, *empty_group;
  GtkDropDown *empty;
  AnimNote *refusal;
  gboolean showing;
};

G_DEFINE_FINAL_TYPE (AnimSlotsSection, anim_slots_section, ANIM_TYPE_PANEL)

/* Returns whether there are any. The choice among them stays for as long as they do. */
static gboolean
show_empty (AnimSlotsSection *self)
{
  g_auto (GStrv) keys = anim_effect_view_list_empty (self->view);
  GtkStringList *list = GTK_STRING_LIST (gtk_drop_down_get_model (self->empty));
  guint count = g_list_model_get_n_items (G_LIST_MODEL (list));
  gboolean same = count == g_strv_length (keys);

  for (guint i = 0; same && i < count; i++)
    same = g_str_equal (keys[i], gtk_string_list_get_string (list, i));
  if (!same)
    gtk_string_list_splice (list, 0, count, (const char *const *) keys);
  gtk_widget_set_visible (self->empty_group, keys[0] != NULL);
  return keys[0] != NULL;
}

static void
show (AnimSlotsSection *self)
{
  AnimSession *session = anim_panel_get_session (self);
  AnimSlotUse use;
  int position = anim_effect_view_get_current (self->view, &use);
  const AnimRecord *slot;
  gboolean is_building;

  gtk_widget_set_visible (GTK_WIDGET (self), show_empty (self) || position >= 0);
  gtk_widget_set_visible (self->key_group, position >= 0);
  anim_note_show_error (self->refusal, NULL);
  if (position < 0)
    return;

  self->showing = TRUE;
  gtk_single_selection_set_selected (self->selection, position);
  self->showing = FALSE;

  is_building =
      anim_playback_get_playthrough (anim_session_get_playback (session))->first->animation ==
      use.building;
  slot = &anim_slot_get (use.building, use.type)->record;
  for (Key *key = self->keys; key < self->keys + G_N_ELEMENTS (self->keys); key++)
    {
      /* An animation would lose its building by naming another. */
      gtk_widget_set_visible (key->row, key->field >= ANIM_SLOT_FIELD (X) || is_building);
      gtk_label_set_text (key->title, anim_slot_get_key (use.type, key->field));
      anim_field_control_set_name (key->control, anim_slot_get_key (use.type, key->field));
      anim_field_control_show (key->control, anim_session_get_snapshot (session), slot);
      (anim_record_is_set (slot, key->field) ? gtk_widget_remove_css_class
                                             : gtk_widget_add_css_class) (key->row, "unset");
    }
}

static void
edited (Key *key, const char *text)
{
  g_autoptr (GError) error = NULL;

  anim_effect_view_set_field (key->section->view, key->field, text, &error);
  show (key->section);
  anim_note_show_error (key->section->refusal, error);
}

static void
animation_picked (AnimSlotsSection *self, const char *animation)
{
  anim_effect_view_fill (
      self->view, gtk_string_object_get_string (gtk_drop_down_get_selected_item (self->empty)),
      animation);
}

static void
selected (AnimSlotsSection *self)
{
  if (!self->showing)
    anim_effect_view_choose (self->view, (int) gtk_single_selection_get_selected (self->selection),
                             TRUE);
}

/* Goes to the picker of the key that @problem is about, if that is a slot's. */
static void
problem_chosen (AnimSlotsSection *self, const AnimDiagnostic *problem)
{
  AnimSession *session = anim_panel_get_session (self);
  const AnimAnimation *building = anim_session_get_selected (session, &anim_animation_kind);
  const AnimField *field = NULL;
  const AnimSlotType *type =
      problem->fix.argument != NULL ? anim_slot_find_key (problem->fix.argument, &field) : NULL;
  g_autoptr (GArray) uses = NULL;

  if (type == NULL || building == NULL)
    return;

  uses = anim_slot_list_uses (anim_session_get_snapshot (session), building);
  anim_session_reveal (session, building->record.id, ANIM_ANIMATION_FIELD (SLOT));
  for (guint i = 0; i < uses->len; i++)
    if (g_array_index (uses, AnimSlotUse, i).type == type)
      {
        anim_effect_view_choose (self->view, (int) i, FALSE);
        gtk_widget_grab_focus (GTK_WIDGET (self->keys[field - anim_slot_fields].control));
      }
}

static void
shown_toggled (AnimEffectView *view, GtkCheckButton *check)
{
  anim_effect_view_set_shown (view, anim_list_row_get_position (check),
                              gtk_check_button_get_active (check));
}

static void
link_clicked (AnimEffectView *view, GtkWidget *button)
{
  anim_effect_view_follow (view, anim_list_row_get_position (button));
}

static GtkWidget *
add_labels (gpointer box, GtkLabel **title, const char *detail)
{
  GtkBox *lines = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand",
                                TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *below = g_object_new (GTK_TYPE_LABEL, "label", detail, "xalign", 0.0, "ellipsize",
                                   PANGO_ELLIPSIZE_END, "css-classes",
                                   (const char *[]){ "caption", "dim-label", NULL }, NULL);

  *title = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, NULL);
  gtk_box_append (lines, GTK_WIDGET (*title));
  gtk_box_append (lines, below);
  gtk_box_append (box, GTK_WIDGET (lines));
  return below;
}

static GtkWidget *
create_row (gpointer item, gpointer view)
{
  AnimListRow *row = anim_list_row_new (item, 6);
  GtkWidget *check =
      anim_list_row_add (row, GTK_TYPE_CHECK_BUTTON, "valign", GTK_ALIGN_CENTER, NULL);
  GtkLabel *name;
  GtkWidget *key = add_labels (row, &name, NULL);
  GtkWidget *link = anim_list_row_add (row, GTK_TYPE_BUTTON, "icon-name", "go-next-symbolic",
                                       "has-frame", FALSE, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (row), "field");
  anim_style_name (check, _ ("Show on the Stage"));
  anim_style_name (link, _ ("Go to This Section"));
  anim_list_row_bind (row, "can-hide", check, "visible");
  anim_list_row_bind (row, "shown", check, "active");
  anim_list_row_bind (row, "name", name, "label");
  anim_list_row_bind (row, "key", key, "label");
  anim_list_row_bind (row, "exists", link, "sensitive");
  anim_list_row_name_after (row, name, key);
  g_signal_connect_object (check, "toggled", G_CALLBACK (shown_toggled), view, G_CONNECT_SWAPPED);
  g_signal_connect_object (link, "clicked", G_CALLBACK (link_clicked), view, G_CONNECT_SWAPPED);
  return GTK_WIDGET (row);
}

static void
add_key (AnimSlotsSection *self, AdwPreferencesGroup *group, AnimSlotField index)
{
  Key *key = &self->keys[index];

  /* A building's animations differ only at the end of their names, so those need the whole row. */
  GtkBox *line = GTK_BOX (
      gtk_box_new (index < ANIM_SLOT_X ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL, 6));

  *key = (Key){ self, &anim_slot_fields[index] };
  key->row = g_object_new (ADW_TYPE_PREFERENCES_ROW, "child", line, "activatable", FALSE,
                           "focusable", FALSE, NULL);
  key->control = anim_field_control_new (key->field);
  add_labels (line, &key->title, _ (key->field->help));
  gtk_box_append (line, GTK_WIDGET (key->control));
  gtk_widget_add_css_class (key->row, "field");
  g_signal_connect_swapped (key->control, "edited", G_CALLBACK (edited), key);
  adw_preferences_group_add (group, key->row);
}

static GtkWidget *
make_empty_group (AnimSlotsSection *self)
{
  AdwPreferencesGroup *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, NULL);
  GtkBox *lines = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));
  GtkBox *line = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));
  GtkWidget *row = g_object_new (ADW_TYPE_PREFERENCES_ROW, "child", lines, "activatable", FALSE,
                                 "focusable", FALSE, NULL);
  GtkWidget *picker = anim_record_picker_new (&anim_animation_kind, _ ("Fill the Slot"));
  GtkLabel *title;

  self->empty = GTK_DROP_DOWN (gtk_drop_down_new (G_LIST_MODEL (gtk_string_list_new (NULL)), NULL));
  anim_style_name_quietly (self->empty, _ ("Empty Slot"));
  gtk_widget_set_hexpand (GTK_WIDGET (self->empty), TRUE);
  anim_record_picker_set_none (ANIM_RECORD_PICKER (picker), NULL);
  anim_record_picker_show_plus (ANIM_RECORD_PICKER (picker), _ ("Fill the Slot"));
  g_signal_connect_swapped (picker, "picked", G_CALLBACK (animation_picked), self);

  add_labels (lines, &title, _ ("Choose one, then its animation"));
  gtk_label_set_text (title, _ ("Empty Slot"));
  gtk_box_append (line, GTK_WIDGET (self->empty));
  gtk_box_append (line, picker);
  gtk_box_append (lines, GTK_WIDGET (line));
  gtk_widget_add_css_class (row, "field");
  adw_preferences_group_add (group, row);
  return GTK_WIDGET (group);
}

static void
anim_slots_section_setup (AnimPanel *panel, AnimSession *session)
{
  AnimSlotsSection *self = ANIM_SLOTS_SECTION (panel);
  GtkBox *box =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 10, NULL);
  AdwPreferencesGroup *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, NULL);
  AdwBin *card = g_object_new (ADW_TYPE_BIN, NULL);

  self->view = anim_effect_view_of (session);
  self->selection = g_object_new (GTK_TYPE_SINGLE_SELECTION, "autoselect", FALSE, "model",
                                  anim_effect_view_get_uses (self->view), NULL);
  self->refusal = g_object_new (ANIM_TYPE_NOTE, NULL);
  anim_list_card_new (card, _ ("Building Slots"), self->selection, create_row, self->view);
  for (int field = ANIM_SLOT_X; field < ANIM_SLOT_N_FIELDS; field++)
    add_key (self, group, field);
  for (int field = 0; field < ANIM_SLOT_X; field++)
    add_key (self, group, field);
  self->key_group = GTK_WIDGET (group);
  self->empty_group = make_empty_group (self);
  gtk_box_append (box, GTK_WIDGET (card));
  gtk_box_append (box, self->empty_group);
  gtk_box_append (box, self->key_group);
  gtk_box_append (box, GTK_WIDGET (self->refusal));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (box));

  anim_panel_connect (self, self->selection, "selection-changed", G_CALLBACK (selected));
  anim_panel_connect (self, anim_session_get_playback (session), "compiled", G_CALLBACK (show));
  anim_panel_connect (self, anim_session_get_problems (session), "chosen",
                      G_CALLBACK (problem_chosen));
  show (self);
}

static void
anim_slots_section_class_init (AnimSlotsSectionClass *klass)
{
  ANIM_PANEL_CLASS (klass)->setup = anim_slots_section_setup;
}

static void
anim_slots_section_init (AnimSlotsSection *self)
{
}
