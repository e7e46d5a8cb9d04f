#include "ui/widgets/anim-field-control.h"

#include <glib/gi18n.h>

#include "core/anim-text.h"
#include "document/anim-describe.h"
#include "document/anim-target.h"
#include "document/characters/anim-bearing.h"
#include "model/anim-undo-run.h"
#include "ui/widgets/anim-panel.h"
#include "ui/widgets/anim-record-picker.h"
#include "ui/widgets/anim-style.h"
#include "ui/widgets/anim-keys.h"

struct _AnimFieldControl
{
  AdwBin parent_instance;

  const AnimField *field;
  GtkWidget *control;
  GtkWidget *picture; /* NULL for most, as is its button */
  GtkToggleButton *typing;
  AnimId shown_id;
  char *shown_text;
  gboolean showing, at_default;
  gboolean typed;    /* the spin button's next value comes from its text */
  gboolean stepping; /* the last edit was one of the spin button's steps */
  guint select_source;
};

G_DEFINE_FINAL_TYPE (AnimFieldControl, anim_field_control, ADW_TYPE_BIN)

static guint edited_signal;

/* Only a spin button's steps in a row are one step to undo. */
static void
report (AnimFieldControl *self, const char *text)
{
  GtkWidget *panel = gtk_widget_get_ancestor (GTK_WIDGET (self), ANIM_TYPE_PANEL);
  gboolean step = GTK_IS_SPIN_BUTTON (self->control) && !self->typed;
  g_autofree char *copy = g_strdup (text);

  if (self->showing || g_strcmp0 (text, self->shown_text) == 0)
    return;

  /* Whatever comes of it, the next value must be shown, even if it is the old one again. */
  g_clear_pointer (&self->shown_text, g_free);
  if (panel != NULL && !(step && self->stepping))
    anim_project_end_run (anim_session_get_project (anim_panel_get_session (panel)));
  self->stepping = step;
  g_signal_emit (self, edited_signal, 0, copy);
}

static void
spin_changed (AnimFieldControl *self, GtkSpinButton *spin)
{
  g_autofree char *text = g_strdup_printf ("%d", gtk_spin_button_get_value_as_int (spin));

  report (self, text);
  self->typed = FALSE;
}

/* Left to itself, a spin button reads text that is no number as its lowest value. */
static int
spin_read (AnimFieldControl *self, double *value, GtkSpinButton *spin)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (spin));
  int number = 0;

  if (!anim_parse_int (text, G_MININT, G_MAXINT, &number, NULL))
    {
      report (self, text);
      number = gtk_spin_button_get_value_as_int (spin);
    }
  self->typed = number != gtk_spin_button_get_value_as_int (spin);
  *value = number;
  return TRUE;
}

static void
switch_changed (AnimFieldControl *self)
{
  report (self, gtk_switch_get_active (GTK_SWITCH (self->control)) ? "true" : "false");
}

static void
keyword_changed (AnimFieldControl *self)
{
  report (self, self->field->keywords[gtk_drop_down_get_selected (GTK_DROP_DOWN (self->control))]);
}

static void
record_picked (AnimFieldControl *self, const char *name)
{
  g_autoptr (GString) text = g_string_new (NULL);

  anim_append_escaped (text, name, "");
  report (self, text->str);
}

static void
entry_finished (AnimFieldControl *self)
{
  if (gtk_widget_get_mapped (self->control))
    report (self, gtk_editable_get_text (GTK_EDITABLE (self->control)));
}

static void
select_all (gpointer data)
{
  AnimFieldControl *self = data;

  self->select_source = 0;
  gtk_editable_select_region (GTK_EDITABLE (self->control), 0, -1);
}

/* Typing replaces a default. The click that brings the focus places the cursor, so wait for it. */
static void
focus_entered (AnimFieldControl *self)
{
  self->stepping = FALSE;
  if (self->at_default && self->select_source == 0 && GTK_IS_EDITABLE (self->control))
    self->select_source = g_timeout_add_once (0, select_all, self);
}

/* A spin button takes the wheel, so scrolling the inspector would edit whatever passed under it. */
static void
ignore_wheel (GtkWidget *spin)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (spin);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_EVENT_CONTROLLER_SCROLL (controller))
        gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_NONE);
    }
}

static GtkWidget *
make_spin (AnimFieldControl *self)
{
  const AnimField *field = self->field;
  gboolean any = field->min == field->max;
  GtkWidget *spin =
      gtk_spin_button_new_with_range (any ? G_MININT : field->min, any ? G_MAXINT : field->max, 1);

  g_object_set (spin, "width-chars", 3, "max-width-chars", 3, "numeric", FALSE, NULL);
  g_signal_connect_swapped (spin, "input", G_CALLBACK (spin_read), self);
  g_signal_connect_swapped (spin, "value-changed", G_CALLBACK (spin_changed), self);
  ignore_wheel (spin);
  return spin;
}

static GtkWidget *
make_drop_down (AnimFieldControl *self)
{
  const AnimField *field = self->field;
  GtkStringList *labels = gtk_string_list_new (NULL);
  GtkWidget *drop_down;

  for (int i = 0; field->keywords[i] != NULL; i++)
    gtk_string_list_append (labels, field->choices ? _ (field->choices[i]) : field->keywords[i]);
  drop_down = gtk_drop_down_new (G_LIST_MODEL (labels), NULL);
  g_signal_connect_swapped (drop_down, "notify::selected", G_CALLBACK (keyword_changed), self);
  return drop_down;
}

/* The list has None, the points of the compass, and then any other bearing that is shown. */
#define N_BEARINGS (1 + 360 / ANIM_COMPASS_POINT)

static void
bearing_changed (AnimFieldControl *self)
{
  guint row = gtk_drop_down_get_selected (GTK_DROP_DOWN (self->control));
  g_autofree char *text = anim_bearing_format (
      row > 0 ? anim_bearing_from_degrees ((row - 1) * ANIM_COMPASS_POINT) : (AnimBearing){ 0 });

  if (row < N_BEARINGS)
    report (self, text);
}

static GtkWidget *
make_bearings (AnimFieldControl *self)
{
  const char *unset = self->field == ANIM_TARGET_FIELD (FACING) ? _ ("All") : _ ("None");
  GtkStringList *labels = gtk_string_list_new ((const char *[]){ unset, NULL });
  GtkWidget *drop_down;

  for (int degrees = 0; degrees < 360; degrees += ANIM_COMPASS_POINT)
    gtk_string_list_take (labels, anim_bearing_describe (anim_bearing_from_degrees (degrees)));
  drop_down = gtk_drop_down_new (G_LIST_MODEL (labels), NULL);
  g_signal_connect_swapped (drop_down, "notify::selected", G_CALLBACK (bearing_changed), self);
  return drop_down;
}

static void
show_bearing (AnimFieldControl *self, const char *text)
{
  GListModel *labels = gtk_drop_down_get_model (GTK_DROP_DOWN (self->control));
  AnimBearing bearing = { 0 };
  guint row = anim_bearing_parse (text, &bearing, NULL)
                  ? 1 + (guint) bearing.degrees / ANIM_COMPASS_POINT
                  : 0;

  if (g_list_model_get_n_items (labels) > N_BEARINGS)
    gtk_string_list_remove (GTK_STRING_LIST (labels), N_BEARINGS);
  if (row > 0 && bearing.degrees != (row - 1) * ANIM_COMPASS_POINT)
    {
      gtk_string_list_take (GTK_STRING_LIST (labels), anim_bearing_describe (bearing));
      row = N_BEARINGS;
    }
  gtk_drop_down_set_selected (GTK_DROP_DOWN (self->control), row);
}

static GtkWidget *
make_entry (AnimFieldControl *self)
{
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "width-chars", 8, "max-width-chars", 11, NULL);
  GtkEventController *focus = gtk_event_controller_focus_new ();

  g_signal_connect_swapped (entry, "activate", G_CALLBACK (entry_finished), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (entry_finished), self);
  gtk_widget_add_controller (entry, focus);
  return entry;
}

static GtkWidget *
make_control (AnimFieldControl *self)
{
  const AnimFieldType *type = self->field->type;
  GtkWidget *control;

  if (type == &anim_int_type)
    return make_spin (self);
  if (type == &anim_keyword_type)
    return make_drop_down (self);
  if (type == &anim_bearing_type)
    return make_bearings (self);

  if (type == &anim_boolean_type)
    {
      control = gtk_switch_new ();
      g_signal_connect_swapped (control, "notify::active", G_CALLBACK (switch_changed), self);
    }
  else if (type == &anim_reference_type)
    {
      control = anim_record_picker_new (self->field->target, _ (self->field->label));
      g_signal_connect_swapped (control, "picked", G_CALLBACK (record_picked), self);
    }
  else
    control = make_entry (self);
  return control;
}

AnimFieldControl *
anim_field_control_new (const AnimField *field)
{
  AnimFieldControl *self = g_object_new (ANIM_TYPE_FIELD_CONTROL, "valign", GTK_ALIGN_CENTER, NULL);

  self->field = field;
  self->control = make_control (self);
  anim_style_name_quietly (self->control, _ (field->label));
  adw_bin_set_child (ADW_BIN (self), self->control);
  return self;
}

void
anim_field_control_set_name (AnimFieldControl *self, const char *name)
{
  anim_style_name_quietly (self->control, name);
  if (ANIM_IS_RECORD_PICKER (self->control))
    anim_style_name_quietly (adw_bin_get_child (ADW_BIN (self->control)), name);
}

void
anim_field_control_show (AnimFieldControl *self,
                         const AnimSnapshot *snapshot,
                         const AnimRecord *record)
{
  const AnimField *field = self->field;
  gconstpointer slot = anim_record_slot (record, field);
  int number =
      field->type == &anim_int_type ? anim_record_resolve_int (record, field, snapshot) : 0;
  g_autofree char *text = anim_describe_field (snapshot, record, field);

  self->at_default = !anim_record_is_set (record, field);
  if (self->shown_id == record->id && g_strcmp0 (self->shown_text, text) == 0)
    return;

  self->showing = TRUE;
  if (field->type == &anim_int_type)
    g_object_set (self->control, "value", (double) number, "width-chars",
                  MAX ((int) strlen (text), 3), NULL);
  else if (field->type == &anim_boolean_type)
    gtk_switch_set_active (GTK_SWITCH (self->control), g_str_equal (text, "true"));
  else if (field->type == &anim_bearing_type)
    show_bearing (self, text);
  else if (field->type == &anim_keyword_type)
    gtk_drop_down_set_selected (GTK_DROP_DOWN (self->control), *(const int *) slot);
  else if (field->type == &anim_reference_type)
    anim_record_picker_show (ANIM_RECORD_PICKER (self->control),
                             ((const AnimReference *) slot)->name);
  else
    gtk_editable_set_text (GTK_EDITABLE (self->control), text);
  self->showing = FALSE;

  self->shown_id = record->id;
  g_free (self->shown_text);
  self->shown_text = g_steal_pointer (&text);
}

void
anim_field_control_set_at_default (AnimFieldControl *self, gboolean at_default)
{
  self->at_default = at_default;
}

/* The entry goes last, since it applies what was typed only while it is in view. */
static void
typing_toggled (AnimFieldControl *self)
{
  gboolean typing = gtk_toggle_button_get_active (self->typing);

  if (gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->typing));
  gtk_widget_set_visible (self->picture, !typing);
  gtk_widget_set_visible (self->control, typing);
  if (typing)
    gtk_widget_grab_focus (self->control);
}

GtkWidget *
anim_field_control_set_picture (AnimFieldControl *self, GtkWidget *picture)
{
  g_autoptr (GtkWidget) entry = g_object_ref (self->control);
  GtkWidget *both = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkGesture *click = gtk_gesture_click_new ();
  /* Translators: a button’s name, such as “Edit Frames as Text”. */
  g_autofree char *name = g_strdup_printf (_ ("Edit %s as Text"), _ (self->field->label));

  self->picture = picture;
  self->typing =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "icon-name", "document-edit-symbolic", "has-frame",
                    FALSE, "valign", GTK_ALIGN_CENTER, "focus-on-click", FALSE, NULL);
  anim_style_name (self->typing, name);
  adw_bin_set_child (ADW_BIN (self), both);
  gtk_box_append (GTK_BOX (both), picture);
  gtk_box_append (GTK_BOX (both), entry);
  gtk_widget_set_visible (entry, FALSE);

  g_signal_connect_swapped (self->typing, "toggled", G_CALLBACK (typing_toggled), self);
  g_signal_connect_swapped (click, "released", G_CALLBACK (gtk_widget_grab_focus), self);
  gtk_widget_add_controller (picture, GTK_EVENT_CONTROLLER (click));
  return GTK_WIDGET (self->typing);
}

static gboolean
anim_field_control_grab_focus (GtkWidget *widget)
{
  AnimFieldControl *self = ANIM_FIELD_CONTROL (widget);

  if (self->picture != NULL)
    gtk_toggle_button_set_active (self->typing, TRUE);
  return gtk_widget_grab_focus (self->control);
}

static void
anim_field_control_dispose (GObject *object)
{
  g_clear_handle_id (&ANIM_FIELD_CONTROL (object)->select_source, g_source_remove);

  G_OBJECT_CLASS (anim_field_control_parent_class)->dispose (object);
}

static void
anim_field_control_finalize (GObject *object)
{
  g_free (ANIM_FIELD_CONTROL (object)->shown_text);

  G_OBJECT_CLASS (anim_field_control_parent_class)->finalize (object);
}

static void
anim_field_control_class_init (AnimFieldControlClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = anim_field_control_dispose;
  G_OBJECT_CLASS (klass)->finalize = anim_field_control_finalize;
  GTK_WIDGET_CLASS (klass)->grab_focus = anim_field_control_grab_focus;
  GTK_WIDGET_CLASS (klass)->focus = anim_keys_focus_children;

  edited_signal = g_signal_new ("edited", ANIM_TYPE_FIELD_CONTROL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
anim_field_control_init (AnimFieldControl *self)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();

  g_signal_connect_swapped (focus, "enter", G_CALLBACK (focus_entered), self);
  gtk_widget_add_controller (GTK_WIDGET (self), focus);
}
