#include "ui/widgets/anim-field-row.h"

#include <glib/gi18n.h>

#include "model/anim-commands.h"
#include "model/anim-undo-run.h"
#include "model/library/anim-many.h"
#include "ui/widgets/anim-field-control.h"
#include "ui/widgets/anim-note.h"
#include "ui/widgets/anim-style.h"

struct _AnimFieldRow
{
  AdwPreferencesRow parent_instance;

  AnimSession *session;
  const AnimKind *kind;
  const AnimField *field;
  AnimFieldControl *control;
  AnimItem *item; /* NULL while no record of the kind is selected */
  GSignalGroup *item_signals;

  GtkBox *line;
  GtkLabel *title, *detail;
  AnimNote *problem;
  GtkWidget *reset, *inherited, *mixed;
  GtkButton *fix, *other_fix;
  gboolean required;
};

G_DEFINE_FINAL_TYPE (AnimFieldRow, anim_field_row, ADW_TYPE_PREFERENCES_ROW)

static const AnimRecord *
get_record (AnimFieldRow *self)
{
  return self->item != NULL && anim_item_is_live (self->item) ? anim_item_get_record (self->item)
                                                              : NULL;
}

static const AnimDiagnostic *
get_problem (AnimFieldRow *self)
{
  return anim_problems_get_worst (anim_session_get_problems (self->session), get_record (self)->id,
                                  self->field);
}

static const char *
get_title (AnimFieldRow *self, const AnimRecord *record)
{
  guint64 keys = anim_session_get_rules (self->session)->keys;

  return record->literal && anim_animation_field_is_in (self->field, keys) ? self->field->key
                                                                           : _ (self->field->label);
}

static void
show_value (AnimFieldRow *self)
{
  if (get_record (self) != NULL)
    anim_field_control_show (self->control, anim_session_get_snapshot (self->session),
                             get_record (self));
}

static void
show_fix (GtkButton *button, const char *label)
{
  if (label != NULL)
    gtk_button_set_label (button, label);
  gtk_widget_set_visible (GTK_WIDGET (button), label != NULL);
}

static void
problems_changed (AnimFieldRow *self)
{
  const AnimDiagnostic *problem = get_record (self) != NULL ? get_problem (self) : NULL;

  if (get_record (self) == NULL)
    return;

  anim_note_show_problem (self->problem, problem);
  show_fix (self->fix, problem != NULL ? problem->fix.label : NULL);
  show_fix (self->other_fix, problem != NULL ? problem->other_fix.label : NULL);
}

/* Whether the value is typed, inherited or the default can change while the value does not. */
static void
record_changed (AnimFieldRow *self)
{
  const AnimRecord *record = anim_item_get_record (self->item);
  gboolean set = anim_record_is_set (record, self->field);
  gboolean inherited = set && record->literal && !anim_record_is_own (record, self->field);

  if (!g_str_equal (gtk_label_get_text (self->title), get_title (self, record)))
    gtk_label_set_text (self->title, get_title (self, record));
  gtk_widget_set_visible (self->inherited, inherited);
  gtk_widget_set_visible (self->reset, set && !inherited && !self->required);
  (set ? gtk_widget_remove_css_class : gtk_widget_add_css_class) (GTK_WIDGET (self), "unset");
  anim_field_control_set_at_default (self->control, !set);
  problems_changed (self);
}

static void
show_all (AnimFieldRow *self)
{
  if (get_record (self) == NULL)
    return;

  show_value (self);
  record_changed (self);
}

static void
choose_item (AnimFieldRow *self)
{
  g_autoptr (AnimItem) before = g_steal_pointer (&self->item);

  if (self->control == NULL)
    return;

  if (self->kind == &anim_settings_kind)
    self->item = anim_project_dup_item (anim_session_get_project (self->session), ANIM_SETTINGS_ID);
  else if (anim_session_get_selected (self->session, self->kind) != NULL)
    g_object_get (self->session, "selected-item", &self->item, NULL);
  g_signal_group_set_target (self->item_signals, self->item);
  show_all (self);
}

static void
edit (AnimFieldRow *self, const char *text)
{
  const AnimRecord *record = get_record (self);
  g_autoptr (GError) error = NULL;

  if (record == NULL)
    return;

  anim_project_set_field (anim_session_get_project (self->session), record->id, self->field, NULL,
                          text, &error);
  show_all (self);
  if (error != NULL)
    anim_note_show_error (self->problem, error);
}

static void
edit_as_own_step (AnimFieldRow *self, const char *text)
{
  anim_project_end_run (anim_session_get_project (self->session));
  edit (self, text);
  anim_project_end_run (anim_session_get_project (self->session));
}

void
anim_field_row_focus (GtkWidget *row)
{
  gtk_widget_grab_focus (GTK_WIDGET (ANIM_FIELD_ROW (row)->control));
}

static void
reset_clicked (AnimFieldRow *self)
{
  /* The button is about to go, and would take the keyboard's place with it. */
  if (gtk_widget_has_focus (self->reset))
    anim_field_row_focus (GTK_WIDGET (self));
  edit_as_own_step (self, NULL);
}

static void
show_mixed (AnimFieldRow *self)
{
  gboolean mixed;

  if (self->control == NULL || self->kind != &anim_animation_kind)
    return;

  mixed = anim_many_is_mixed (self->session, self->field);
  gtk_widget_set_visible (self->mixed, mixed);
  gtk_widget_set_visible (GTK_WIDGET (self->detail), !mixed);
}

static void
mixed_clicked (AnimFieldRow *self)
{
  const AnimRecord *record = get_record (self);
  g_autofree char *text = record != NULL && anim_record_is_set (record, self->field)
                              ? anim_record_format (record, self->field, NULL)
                              : NULL;

  if (gtk_widget_has_focus (self->mixed))
    anim_field_row_focus (GTK_WIDGET (self));
  edit_as_own_step (self, text);
}

static void
fix_clicked (AnimFieldRow *self, GtkButton *button)
{
  const AnimDiagnostic *problem = get_problem (self);

  if (gtk_widget_has_focus (GTK_WIDGET (button)))
    anim_field_row_focus (GTK_WIDGET (self));
  anim_commands_fix (self->session, problem,
                     button == self->fix ? &problem->fix : &problem->other_fix);
}

static void
reveal (AnimFieldRow *self, const AnimField *field)
{
  if (field == self->field && self->control != NULL)
    anim_field_row_focus (GTK_WIDGET (self));
}

GtkWidget *
anim_field_row_new (AnimSession *session, const AnimKind *kind, const AnimField *field)
{
  AnimFieldRow *self = g_object_new (ANIM_TYPE_FIELD_ROW, NULL);
  /* Translators: a button’s name, such as “Reset Loop End”. */
  g_autofree char *reset_name = g_strdup_printf (_ ("Reset %s"), _ (field->label));
  g_autofree char *notify = g_strconcat ("notify::", anim_item_get_property_name (field), NULL);

  self->session = g_object_ref (session);
  self->kind = kind;
  self->field = field;
  self->required = (field->flags & ANIM_FIELD_REQUIRED) != 0;
  self->control = anim_field_control_new (field);
  self->item_signals = g_signal_group_new (anim_item_get_kind_type (kind));

  gtk_box_append (self->line, GTK_WIDGET (self->control));
  gtk_label_set_text (self->title, _ (field->label));
  gtk_label_set_text (self->detail, _ (field->help));
  anim_style_name (self->reset, reset_name);

  g_signal_connect_swapped (self->control, "edited", G_CALLBACK (edit), self);
  g_signal_group_connect_swapped (self->item_signals, notify, G_CALLBACK (show_value), self);
  g_signal_group_connect_swapped (self->item_signals, "changed", G_CALLBACK (record_changed), self);
  g_signal_connect_object (anim_session_get_problems (session), "changed",
                           G_CALLBACK (problems_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notify::selected-item", G_CALLBACK (choose_item), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (anim_session_get_project (session), "reset", G_CALLBACK (choose_item),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "reveal", G_CALLBACK (reveal), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (session, "changed", G_CALLBACK (show_mixed), self, G_CONNECT_SWAPPED);
  choose_item (self);
  show_mixed (self);
  return GTK_WIDGET (self);
}

void
anim_field_rows_add (
    GtkWidget **rows, AdwPreferencesGroup *group, AnimSession *session, const AnimKind *kind, ...)
{
  /* These have the colour of their part of the timeline. */
  static const char *const swatches[ANIM_ANIMATION_N_FIELDS] = {
    [ANIM_ANIMATION_START] = "intro",   [ANIM_ANIMATION_LOOP_START] = "loop",
    [ANIM_ANIMATION_LOOP_END] = "loop", [ANIM_ANIMATION_END] = "outro",
    [ANIM_ANIMATION_NEXT] = "next",
  };
  va_list fields;

  va_start (fields, kind);
  for (int field; (field = va_arg (fields, int)) >= 0;)
    {
      GtkWidget *row = anim_field_row_new (session, kind, &kind->fields[field]);

      if (kind == &anim_animation_kind && swatches[field] != NULL)
        gtk_widget_add_css_class (row, swatches[field]);
      if (rows != NULL)
        rows[field] = row;
      adw_preferences_group_add (group, row);
    }
  va_end (fields);
}

void
anim_field_row_set_picture (GtkWidget *row, GtkWidget *picture)
{
  AnimFieldRow *self = ANIM_FIELD_ROW (row);
  g_autoptr (GtkWidget) control = g_object_ref (GTK_WIDGET (self->control));
  GtkWidget *line = GTK_WIDGET (self->line);

  gtk_box_remove (self->line, control);
  gtk_box_append (self->line, anim_field_control_set_picture (self->control, picture));
  gtk_box_insert_child_after (GTK_BOX (gtk_widget_get_parent (line)), control, line);
  gtk_widget_add_css_class (control, "across");
}

void
anim_field_row_require (GtkWidget *row)
{
  ANIM_FIELD_ROW (row)->required = TRUE;
  show_all (ANIM_FIELD_ROW (row));
}

void
anim_field_row_explain (GtkWidget *row, gboolean used, const char *format, ...)
{
  g_autofree char *detail = NULL;
  va_list arguments;

  va_start (arguments, format);
  detail = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  if (!g_str_equal (gtk_label_get_text (ANIM_FIELD_ROW (row)->detail), detail))
    gtk_label_set_text (ANIM_FIELD_ROW (row)->detail, detail);
  (used ? gtk_widget_remove_css_class : gtk_widget_add_css_class) (row, "ignored");
}

static void
anim_field_row_dispose (GObject *object)
{
  AnimFieldRow *self = ANIM_FIELD_ROW (object);

  self->control = NULL;
  g_clear_object (&self->item_signals);
  g_clear_object (&self->item);

  G_OBJECT_CLASS (anim_field_row_parent_class)->dispose (object);
}

static void
anim_field_row_finalize (GObject *object)
{
  g_object_unref (ANIM_FIELD_ROW (object)->session);

  G_OBJECT_CLASS (anim_field_row_parent_class)->finalize (object);
}

static void
anim_field_row_class_init (AnimFieldRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = anim_field_row_dispose;
  G_OBJECT_CLASS (klass)->finalize = anim_field_row_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/com/example/AnimEditor/widgets/anim-field-row.ui");
  gtk_widget_class_bind_template_child (widget_class, AnimFieldRow, line);
  gtk_widget_class_bind_template_child (widget_class, AnimFieldRow, title);
  gtk_widget_class_bind_template_child (widget_class, AnimFieldRow, detail);
  gtk_widget_class_bind_template_child (widget_class, AnimFieldRow, problem);
  gtk_widget_class_bind_template_child (widget_class, AnimFieldRow, reset);
  gtk_widget_class_bind_template_child (widget_class, AnimFieldRow, inherited);
  gtk_widget_class_bind_template_child (widget_class, AnimFieldRow, fix);
  gtk_widget_class_bind_template_child (widget_class, AnimFieldRow, other_fix);
  gtk_widget_class_bind_template_child (widget_class, AnimFieldRow, mixed);
  gtk_widget_class_bind_template_callback (widget_class, mixed_clicked);
  gtk_widget_class_bind_template_callback (widget_class, reset_clicked);
  gtk_widget_class_bind_template_callback (widget_class, fix_clicked);
}

static void
anim_field_row_init (AnimFieldRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
