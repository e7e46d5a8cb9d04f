#include "ui/export/anim-target-form.h"

#include <glib/gi18n.h>

#include "core/anim-text.h"
#include "model/export/anim-targets.h"
#include "ui/dialogs/anim-chooser.h"
#include "ui/widgets/anim-field-control.h"

struct _AnimTargetForm
{
  AnimPanel parent_instance;

  AnimTarget *shown; /* NULL until there is one */
  gboolean showing;
  GtkWidget *rows[ANIM_TARGET_N_FIELDS];
  AnimFieldControl *controls[ANIM_TARGET_N_FIELDS];

  GtkListBox *general, *options;
  GtkEditable *name, *folder, *palette;
  AdwComboRow *animation;
  GtkStringList *animations;
  GtkLabel *refusal;
  GtkWidget *unsaved;
};

G_DEFINE_FINAL_TYPE (AnimTargetForm, anim_target_form, ANIM_TYPE_PANEL)

static void
show_path (AnimTargetForm *self, GtkEditable *row, const char *path)
{
  g_autofree char *text =
      path != NULL ? anim_targets_show_path (anim_panel_get_session (self), path) : g_strdup ("");
  g_autofree char *whole = path != NULL ? g_filename_display_name (path) : NULL;

  gtk_widget_set_tooltip_text (GTK_WIDGET (row), whole);
  if (g_str_equal (text, gtk_editable_get_text (row)))
    return;

  /* Of a long path, the end says the most. */
  gtk_editable_set_text (row, text);
  gtk_editable_set_position (row, -1);
}

static void
show_animations (AnimTargetForm *self, const char *chosen)
{
  const AnimSnapshot *snapshot = anim_session_get_snapshot (anim_panel_get_session (self));
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  guint n_listed = g_list_model_get_n_items (G_LIST_MODEL (self->animations)), position = 0;
  const AnimRecord *record = NULL;
  gboolean same = TRUE;

  g_ptr_array_add (names, _ ("All"));
  while ((record = anim_snapshot_next (snapshot, &anim_animation_kind, record)) != NULL)
    {
      position = g_strcmp0 (record->name, chosen) == 0 ? names->len : position;
      g_ptr_array_add (names, record->name);
    }
  if (chosen != NULL && position == 0)
    {
      position = names->len;
      g_ptr_array_add (names, (gpointer) chosen);
    }

  for (guint i = 0; same && i < MAX (names->len, n_listed); i++)
    same = g_strcmp0 (names->pdata[i], gtk_string_list_get_string (self->animations, i)) == 0;
  if (!same)
    gtk_string_list_splice (self->animations, 0, n_listed, (const char *const *) names->pdata);
  adw_combo_row_set_selected (self->animation, position);
}

static void
show_rows (AnimTargetForm *self, const AnimTarget *target)
{
  AnimSession *session = anim_panel_get_session (self);
  const AnimFormat *format = anim_format_find (target->format);
  gboolean kept = anim_targets_get_store (session) == anim_session_get_project (session);

  for (int i = 0; i < ANIM_TARGET_N_FIELDS; i++)
    {
      if (self->controls[i] != NULL)
        anim_field_control_show (self->controls[i], anim_session_get_snapshot (session),
                                 &target->record);
      if (self->rows[i] != NULL)
        gtk_widget_set_visible (
            self->rows[i], format != NULL && anim_format_uses (format, &anim_target_fields[i]));
    }
  gtk_widget_set_visible (GTK_WIDGET (self->options), format != NULL && format->uses != 0);
  gtk_widget_set_visible (self->rows[ANIM_TARGET_ON_SAVE], kept);
  gtk_widget_set_visible (self->unsaved, !kept);
}

void
anim_target_form_update (AnimTargetForm *self)
{
  const AnimTarget *target = anim_targets_get_current (anim_panel_get_session (self));

  g_clear_pointer (&self->shown, anim_target_unref);
  if (target == NULL)
    return;

  self->shown = (AnimTarget *) anim_record_ref (&target->record);
  self->showing = TRUE;
  if (!g_str_equal (gtk_editable_get_text (self->name), target->record.name))
    gtk_editable_set_text (self->name, target->record.name);
  show_path (self, self->folder, target->output);
  show_path (self, self->palette, target->palette);
  show_animations (self, target->animation.name);
  show_rows (self, target);
  gtk_widget_set_visible (GTK_WIDGET (self->refusal), FALSE);
  self->showing = FALSE;
}

/* FALSE while values are being shown, and once the target is gone. */
static gboolean
can_edit (AnimTargetForm *self)
{
  return !self->showing && self->shown != NULL && gtk_widget_get_mapped (GTK_WIDGET (self)) &&
         anim_snapshot_get (
             anim_project_get_snapshot (anim_targets_get_store (anim_panel_get_session (self))),
             &anim_target_kind, self->shown->record.id) != NULL;
}

static void
finish_edit (AnimTargetForm *self, const GError *refusal)
{
  anim_target_form_update (self);
  gtk_label_set_text (self->refusal, refusal != NULL ? refusal->message : "");
  gtk_widget_set_visible (GTK_WIDGET (self->refusal), refusal != NULL);
}

static void
edit (AnimTargetForm *self, const AnimField *field, const char *text)
{
  g_autoptr (GError) error = NULL;

  if (!can_edit (self))
    return;

  anim_targets_set_field (anim_panel_get_session (self), self->shown->record.id, field, text,
                          &error);
  finish_edit (self, error);
}

static void
control_edited (AnimTargetForm *self, const char *text, AnimFieldControl *control)
{
  for (int i = 0; i < ANIM_TARGET_N_FIELDS; i++)
    if (self->controls[i] == control)
      edit (self, &anim_target_fields[i], text);
}

static void
animation_picked (AnimTargetForm *self)
{
  guint position = adw_combo_row_get_selected (self->animation);
  const char *name = position > 0 ? gtk_string_list_get_string (self->animations, position) : NULL;
  g_autoptr (GString) text = g_string_new (NULL);

  anim_append_escaped (text, name != NULL ? name : "", "");
  edit (self, ANIM_TARGET_FIELD (ANIMATION), text->str);
}

static void
name_typed (AnimTargetForm *self)
{
  g_autofree char *name = g_strdup (gtk_editable_get_text (self->name));
  g_autoptr (GError) error = NULL;

  if (!can_edit (self) || g_str_equal (name, self->shown->record.name))
    return;

  anim_project_rename (anim_targets_get_store (anim_panel_get_session (self)),
                       self->shown->record.id, name, &error);
  finish_edit (self, error);
}

/* Merely passing through the field must not count as choosing its folder. */
static void
path_typed (AnimTargetForm *self, GtkEditable *row, const AnimField *field)
{
  g_autofree char *text = g_strdup (gtk_editable_get_text (row));
  const char *path =
      can_edit (self) ? *(char **) anim_record_slot (&self->shown->record, field) : NULL;
  g_autofree char *before =
      path != NULL ? anim_targets_show_path (anim_panel_get_session (self), path) : g_strdup ("");

  if (!g_str_equal (text, before))
    edit (self, field, text);
}

static void
folder_typed (AnimTargetForm *self)
{
  path_typed (self, self->folder, ANIM_TARGET_FIELD (OUTPUT));
}

static void
palette_typed (AnimTargetForm *self)
{
  path_typed (self, self->palette, ANIM_TARGET_FIELD (PALETTE));
}

static void
folder_chosen (gpointer self, const char *const *paths)
{
  edit (self, ANIM_TARGET_FIELD (OUTPUT), paths[0]);
}

static void
palette_chosen (gpointer self, const char *const *paths)
{
  edit (self, ANIM_TARGET_FIELD (PALETTE), paths[0]);
}

static void
choose_folder (AnimTargetForm *self)
{
  const char *project =
      anim_project_get_path (anim_session_get_project (anim_panel_get_session (self)));

  anim_chooser_run (&(AnimChooser){ _ ("Export to a Folder"), GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
                                    .beside = project },
                    self, folder_chosen);
}

static void
choose_palette (AnimTargetForm *self)
{
  anim_chooser_run (&(AnimChooser){ _ ("Choose a Palette"), GTK_FILE_CHOOSER_ACTION_OPEN,
                                    .patterns = "*.pal", .beside = self->shown->palette },
                    self, palette_chosen);
}

static void
add_row (AnimTargetForm *self, GtkListBox *list, AnimTargetField index)
{
  const AnimField *field = &anim_target_fields[index];
  AdwActionRow *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", _ (field->label), "subtitle",
                    _ (field->help), "focusable", FALSE, NULL);

  self->rows[index] = GTK_WIDGET (row);
  self->controls[index] = anim_field_control_new (field);
  g_signal_connect_swapped (self->controls[index], "edited", G_CALLBACK (control_edited), self);
  adw_action_row_add_suffix (row, GTK_WIDGET (self->controls[index]));
  if (field->type == &anim_boolean_type)
    adw_action_row_set_activatable_widget (row,
                                           adw_bin_get_child (ADW_BIN (self->controls[index])));
  gtk_widget_add_css_class (GTK_WIDGET (row), "option");
  gtk_list_box_append (list, GTK_WIDGET (row));
}

static void
apply_on_leaving (AnimTargetForm *self, GtkEditable *row, GCallback typed)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();

  g_signal_connect_swapped (row, "entry-activated", typed, self);
  g_signal_connect_swapped (focus, "leave", typed, self);
  gtk_widget_add_controller (GTK_WIDGET (gtk_editable_get_delegate (row)), focus);
}

static void
anim_target_form_dispose (GObject *object)
{
  g_clear_pointer (&ANIM_TARGET_FORM (object)->shown, anim_target_unref);

  G_OBJECT_CLASS (anim_target_form_parent_class)->dispose (object);
}

static void
anim_target_form_class_init (AnimTargetFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = anim_target_form_dispose;

  gtk_widget_class_set_template_from_resource (
      widget_class, "/com/example/AnimEditor/export/anim-target-form.ui");
  gtk_widget_class_bind_template_child (widget_class, AnimTargetForm, general);
  gtk_widget_class_bind_template_child (widget_class, AnimTargetForm, folder);
  gtk_widget_class_bind_template_child (widget_class, AnimTargetForm, name);
  gtk_widget_class_bind_template_child (widget_class, AnimTargetForm, animation);
  gtk_widget_class_bind_template_child (widget_class, AnimTargetForm, animations);
  gtk_widget_class_bind_template_child (widget_class, AnimTargetForm, refusal);
  gtk_widget_class_bind_template_child (widget_class, AnimTargetForm, unsaved);
  gtk_widget_class_bind_template_child (widget_class, AnimTargetForm, options);
  gtk_widget_class_bind_template_child (widget_class, AnimTargetForm, palette);
  gtk_widget_class_bind_template_callback (widget_class, animation_picked);
  gtk_widget_class_bind_template_callback (widget_class, choose_folder);
  gtk_widget_class_bind_template_callback (widget_class, choose_palette);
}

static void
anim_target_form_init (AnimTargetForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->rows[ANIM_TARGET_PALETTE] = GTK_WIDGET (self->palette);
  add_row (self, self->general, ANIM_TARGET_ON_SAVE);
  for (AnimTargetField index = ANIM_TARGET_TRIM; index <= ANIM_TARGET_SCALE; index++)
    add_row (self, self->options, index);

  apply_on_leaving (self, self->name, G_CALLBACK (name_typed));
  apply_on_leaving (self, self->folder, G_CALLBACK (folder_typed));
  apply_on_leaving (self, self->palette, G_CALLBACK (palette_typed));
}
