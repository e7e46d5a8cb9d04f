#include "ui/export/anim-target-form.h"

#include <glib/gi18n.h>

#include "core/anim-text.h"
#include "document/characters/anim-views.h"
#include "model/export/anim-targets.h"
#include "ui/dialogs/anim-chooser.h"
#include "ui/export/anim-target-entry.h"
#include "ui/export/anim-target-names.h"
#include "ui/widgets/anim-field-control.h"
#include "ui/widgets/anim-note.h"

#define N_ENTRIES 4

struct _AnimTargetForm
{
  AnimPanel parent_instance;

  AnimId shown; /* 0 while there is none */
  gboolean showing, committing;
  AnimTargetEntry entries[N_ENTRIES];
  GtkWidget *rows[ANIM_TARGET_N_FIELDS];
  AnimFieldControl *controls[ANIM_TARGET_N_FIELDS];

  AdwPreferencesGroup *general, *options;
  GtkEditable *label, *folder, *file_name, *palette;
  AdwComboRow *animation;
  GtkStringList *animations;
  AnimNote *folder_refusal, *refusal;
  GtkWidget *unsaved;
};

G_DEFINE_FINAL_TYPE (AnimTargetForm, anim_target_form, ANIM_TYPE_PANEL)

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

/* Returns whether the project gives the field's row anything to offer. */
static gboolean
show_choices (AnimTargetForm *self, AnimTargetField index, const AnimTarget *target)
{
  const AnimSnapshot *snapshot = anim_session_get_snapshot (anim_panel_get_session (self));
  const AnimAnimation *animation = NULL;

  if (ANIM_IS_TARGET_NAMES (self->rows[index]))
    return anim_target_names_show (ANIM_TARGET_NAMES (self->rows[index]), snapshot, target);
  if (index != ANIM_TARGET_FACING || target->facing.known)
    return TRUE;

  while ((animation = anim_snapshot_next (snapshot, &anim_animation_kind, animation)) != NULL)
    if (anim_animation_get_bearing (animation, snapshot).known)
      return TRUE;
  return FALSE;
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
        gtk_widget_set_visible (self->rows[i],
                                show_choices (self, i, target) && format != NULL &&
                                    anim_format_uses (format, &anim_target_fields[i]));
    }
  gtk_widget_set_visible (GTK_WIDGET (self->options),
                          format != NULL && (format->uses & ~ANIM_USES_FILE_NAME) != 0);
  gtk_widget_set_visible (self->rows[ANIM_TARGET_ON_SAVE], kept);
  gtk_widget_set_visible (self->unsaved, !kept);
}

static void
show_refusal (AnimTargetForm *self, const AnimField *field, const GError *refusal)
{
  gboolean on_folder = field == ANIM_TARGET_FIELD (OUTPUT);

  anim_note_show_error (on_folder ? self->folder_refusal : self->refusal, refusal);
}

void
anim_target_form_update (AnimTargetForm *self)
{
  AnimSession *session = anim_panel_get_session (self);
  const AnimTarget *target = anim_targets_get_current (session);

  self->shown = target != NULL ? target->record.id : 0;
  if (target == NULL)
    return;

  self->showing = TRUE;
  for (int i = 0; i < N_ENTRIES; i++)
    anim_target_entry_show (&self->entries[i], session, target);
  show_animations (self, target->animation.name);
  show_rows (self, target);
  show_refusal (self, NULL, NULL);
  if (!gtk_widget_has_css_class (GTK_WIDGET (self->folder), "error"))
    show_refusal (self, ANIM_TARGET_FIELD (OUTPUT), NULL);
  self->showing = FALSE;
}

/* FALSE while values are being shown, and once the target is gone. */
static gboolean
can_edit (AnimTargetForm *self)
{
  const AnimTarget *target = anim_targets_get_current (anim_panel_get_session (self));

  return !self->showing && gtk_widget_get_mapped (GTK_WIDGET (self)) && target != NULL &&
         target->record.id == self->shown;
}

/* Returns a field's entry if it is being typed in and its text is refused, or else NULL. */
static GtkEditable *
commit_option (AnimTargetForm *self, AnimTargetField index)
{
  GtkWidget *entry = adw_bin_get_child (ADW_BIN (self->controls[index]));
  g_autoptr (GError) error = NULL;

  if (!(gtk_widget_get_state_flags (entry) & GTK_STATE_FLAG_FOCUS_WITHIN) ||
      anim_targets_set_field (anim_panel_get_session (self), self->shown,
                              &anim_target_fields[index],
                              gtk_editable_get_text (GTK_EDITABLE (entry)), &error))
    return NULL;

  show_refusal (self, &anim_target_fields[index], error);
  return GTK_EDITABLE (entry);
}

/* Returns the first row whose text is refused, or NULL. */
static GtkEditable *
commit_typing (AnimTargetForm *self)
{
  GtkEditable *refused = NULL;

  if (self->committing || !can_edit (self))
    return NULL;

  self->committing = TRUE;
  for (int i = 0; i < ANIM_TARGET_N_FIELDS; i++)
    if (self->controls[i] != NULL && anim_target_fields[i].type == &anim_int_type &&
        (gtk_widget_get_state_flags (self->rows[i]) & GTK_STATE_FLAG_FOCUS_WITHIN))
      gtk_spin_button_update (GTK_SPIN_BUTTON (adw_bin_get_child (ADW_BIN (self->controls[i]))));

  for (AnimTargetEntry *entry = self->entries + N_ENTRIES; entry-- > self->entries;)
    {
      g_autoptr (GError) error = NULL;

      if (!anim_target_entry_commit (entry, anim_panel_get_session (self), &error))
        refused = entry->row;
      if (error != NULL || entry->row == self->folder || entry->row == self->label)
        show_refusal (self, entry->field, error);
    }
  self->committing = FALSE;
  return refused;
}

gboolean
anim_target_form_commit (AnimTargetForm *self)
{
  GtkEditable *refused = commit_typing (self);

  for (AnimTargetField index = ANIM_TARGET_INPUT; index <= ANIM_TARGET_LENGTH; index++)
    if (refused == NULL && can_edit (self))
      refused = commit_option (self, index);
  if (refused != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (refused));
  return refused == NULL;
}

/* A click on a switch leaves the keyboard where it is, and so ends no typing by itself. */
static void
edit (AnimTargetForm *self, const AnimField *field, const char *text)
{
  g_autoptr (GError) error = NULL;

  if (!can_edit (self))
    return;

  if (field->type != &anim_int_type)
    commit_typing (self);
  anim_targets_set_field (anim_panel_get_session (self), self->shown, field, text, &error);
  anim_target_form_update (self);
  if (error != NULL)
    show_refusal (self, field, error);
}

static void
control_edited (AnimTargetForm *self, const char *text, gpointer control)
{
  for (int i = 0; i < ANIM_TARGET_N_FIELDS; i++)
    if (self->controls[i] == control || self->rows[i] == control)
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
folder_chosen (gpointer self, const char *const *paths)
{
  AnimTargetForm *form = self;

  /* It takes the place of whatever was typed. */
  gtk_editable_set_text (form->folder, form->entries[0].shown);
  edit (form, ANIM_TARGET_FIELD (OUTPUT), paths[0]);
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
  anim_chooser_run (
      &(AnimChooser){ _ ("Choose a Palette"), GTK_FILE_CHOOSER_ACTION_OPEN, .patterns = "*.pal",
                      .beside = anim_targets_get_current (anim_panel_get_session (self))->palette },
      self, palette_chosen);
}

static void
add_row (AnimTargetForm *self, AdwPreferencesGroup *group, AnimTargetField index)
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
  adw_preferences_group_add (group, GTK_WIDGET (row));
}

static void
add_names (AnimTargetForm *self,
           AdwPreferencesGroup *group,
           AnimTargetField index,
           const char *none)
{
  self->rows[index] = GTK_WIDGET (anim_target_names_new (&anim_target_fields[index], none));
  g_signal_connect_swapped (self->rows[index], "edited", G_CALLBACK (control_edited), self);
  adw_preferences_group_add (group, self->rows[index]);
}

static void
add_entry (AnimTargetForm *self, int index, GtkEditable *row, const AnimField *field)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();

  self->entries[index] = (AnimTargetEntry){ row, field };
  g_signal_connect_swapped (row, "entry-activated", G_CALLBACK (commit_typing), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (commit_typing), self);
  gtk_widget_add_controller (GTK_WIDGET (gtk_editable_get_delegate (row)), focus);
}

static void
anim_target_form_finalize (GObject *object)
{
  for (int i = 0; i < N_ENTRIES; i++)
    g_free (ANIM_TARGET_FORM (object)->entries[i].shown);

  G_OBJECT_CLASS (anim_target_form_parent_class)->finalize (object);
}

static void
anim_target_form_class_init (AnimTargetFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = anim_target_form_finalize;

  gtk_widget_class_set_template_from_resource (
      widget_class, "/com/example/AnimEditor/export/anim-target-form.ui");
  gtk_widget_class_bind_template_child (widget_class, AnimTargetForm, general);
  gtk_widget_class_bind_template_child (widget_class, AnimTargetForm, folder);
  gtk_widget_class_bind_template_child (widget_class, AnimTargetForm, folder_refusal);
  gtk_widget_class_bind_template_child (widget_class, AnimTargetForm, file_name);
  gtk_widget_class_bind_template_child (widget_class, AnimTargetForm, animation);
  gtk_widget_class_bind_template_child (widget_class, AnimTargetForm, animations);
  gtk_widget_class_bind_template_child (widget_class, AnimTargetForm, unsaved);
  gtk_widget_class_bind_template_child (widget_class, AnimTargetForm, options);
  gtk_widget_class_bind_template_child (widget_class, AnimTargetForm, palette);
  gtk_widget_class_bind_template_child (widget_class, AnimTargetForm, refusal);
  gtk_widget_class_bind_template_child (widget_class, AnimTargetForm, label);
  gtk_widget_class_bind_template_callback (widget_class, animation_picked);
  gtk_widget_class_bind_template_callback (widget_class, choose_folder);
  gtk_widget_class_bind_template_callback (widget_class, choose_palette);
}

static void
anim_target_form_init (AnimTargetForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->rows[ANIM_TARGET_FILE_NAME] = GTK_WIDGET (self->file_name);
  self->rows[ANIM_TARGET_ANIMATION] = GTK_WIDGET (self->animation);
  self->rows[ANIM_TARGET_PALETTE] = GTK_WIDGET (self->palette);
  add_names (self, self->general, ANIM_TARGET_CHARACTERS, _ ("All"));
  add_row (self, self->general, ANIM_TARGET_ON_SAVE);
  for (AnimTargetField index = ANIM_TARGET_TRIM; index <= ANIM_TARGET_FACING; index++)
    add_row (self, self->options, index);
  add_names (self, self->options, ANIM_TARGET_SKINS, _ ("None"));
  add_row (self, self->options, ANIM_TARGET_INPUT);
  add_row (self, self->options, ANIM_TARGET_LENGTH);
  add_row (self, self->options, ANIM_TARGET_SEPARATE_HURT_BOXES);

  add_entry (self, 0, self->folder, ANIM_TARGET_FIELD (OUTPUT));
  add_entry (self, 1, self->file_name, ANIM_TARGET_FIELD (FILE_NAME));
  add_entry (self, 2, self->palette, ANIM_TARGET_FIELD (PALETTE));
  add_entry (self, 3, self->label, NULL);
}
