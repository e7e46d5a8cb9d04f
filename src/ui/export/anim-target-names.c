#include "ui/export/anim-target-names.h"

#include <glib/gi18n.h>

struct _AnimTargetNames
{
  AdwExpanderRow parent_instance;

  const AnimField *field;
  const char *none;
  GPtrArray *rows; /* of AdwActionRow, each with a name for its title */
  gboolean showing;
};

G_DEFINE_FINAL_TYPE (AnimTargetNames, anim_target_names, ADW_TYPE_EXPANDER_ROW)

static guint edited_signal;

static GtkCheckButton *
get_check (AnimTargetNames *self, guint index)
{
  return GTK_CHECK_BUTTON (adw_action_row_get_activatable_widget (self->rows->pdata[index]));
}

static void
toggled (AnimTargetNames *self)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  g_autoptr (AnimTarget) target = anim_target_new ("");
  g_autofree char *text = NULL;

  if (self->showing)
    return;

  for (guint i = 0; i < self->rows->len; i++)
    if (gtk_check_button_get_active (get_check (self, i)))
      g_ptr_array_add (names, (gpointer) adw_preferences_row_get_title (self->rows->pdata[i]));
  anim_target_set_names (target, self->field, (const char *const *) names->pdata);
  text = anim_record_format (&target->record, self->field, NULL);
  g_signal_emit (self, edited_signal, 0, text);
}

/* Rows are used again, so that the keyboard stays where it is. */
static void
show_name (AnimTargetNames *self, guint index, const char *name, gboolean ticked)
{
  if (index == self->rows->len)
    {
      GtkWidget *check = g_object_new (GTK_TYPE_CHECK_BUTTON, "valign", GTK_ALIGN_CENTER, NULL);
      AdwActionRow *row =
          g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "focusable", FALSE, NULL);

      adw_action_row_add_prefix (row, check);
      adw_action_row_set_activatable_widget (row, check);
      g_signal_connect_swapped (check, "toggled", G_CALLBACK (toggled), self);
      adw_expander_row_add_row (ADW_EXPANDER_ROW (self), GTK_WIDGET (row));
      g_ptr_array_add (self->rows, row);
    }
  adw_preferences_row_set_title (self->rows->pdata[index], name);
  gtk_check_button_set_active (get_check (self, index), ticked);
}

gboolean
anim_target_names_show (AnimTargetNames *self,
                        const AnimSnapshot *snapshot,
                        const AnimTarget *target)
{
  const GArray *list = *(GArray **) anim_record_slot (&target->record, self->field);
  g_autoptr (GPtrArray) ticked = g_ptr_array_new ();
  g_autoptr (GString) summary = g_string_new (NULL);
  const AnimRecord *record = NULL;
  guint count = 0;

  self->showing = TRUE;
  for (guint i = 0; list != NULL && i < list->len; i++)
    {
      const char *name = g_array_index (list, AnimReference, i).name;

      g_ptr_array_add (ticked,
                       (gpointer) anim_target_look_up (target, snapshot, self->field, i, NULL));
      g_string_append_printf (summary, "%s%s", i > 0 ? ", " : "", name);
      if (ticked->pdata[i] == NULL)
        show_name (self, count++, name, TRUE);
    }
  while ((record = anim_snapshot_next (snapshot, self->field->target, record)) != NULL)
    show_name (self, count++, record->name, g_ptr_array_find (ticked, record, NULL));
  while (self->rows->len > count)
    adw_expander_row_remove (ADW_EXPANDER_ROW (self), g_ptr_array_steal_index (self->rows, count));
  adw_expander_row_set_subtitle (ADW_EXPANDER_ROW (self),
                                 summary->len > 0 ? summary->str : self->none);
  self->showing = FALSE;
  return count > 0;
}

AnimTargetNames *
anim_target_names_new (const AnimField *field, const char *none)
{
  AnimTargetNames *self =
      g_object_new (ANIM_TYPE_TARGET_NAMES, "use-markup", FALSE, "title", _ (field->label), NULL);

  self->field = field;
  self->none = none;
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (field->label), -1);
  return self;
}

static void
anim_target_names_finalize (GObject *object)
{
  g_ptr_array_unref (ANIM_TARGET_NAMES (object)->rows);

  G_OBJECT_CLASS (anim_target_names_parent_class)->finalize (object);
}

static void
anim_target_names_class_init (AnimTargetNamesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = anim_target_names_finalize;
  edited_signal = g_signal_new ("edited", ANIM_TYPE_TARGET_NAMES, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
anim_target_names_init (AnimTargetNames *self)
{
  self->rows = g_ptr_array_new ();
}
