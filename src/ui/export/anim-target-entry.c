#include "ui/export/anim-target-entry.h"

#include "model/export/anim-targets.h"

static char *
format_value (const AnimTargetEntry *entry, AnimSession *session, const AnimTarget *target)
{
  const char *value = entry->field != NULL
                          ? *(char **) anim_record_slot (&target->record, entry->field)
                          : target->record.name;

  if (value == NULL)
    return entry->field == ANIM_TARGET_FIELD (FILE_NAME) ? anim_targets_dup_stem (session)
                                                         : g_strdup ("");
  if (entry->field != NULL && (entry->field->flags & ANIM_FIELD_PATH))
    return anim_targets_show_path (session, value);
  return g_strdup (value);
}

void
anim_target_entry_show (AnimTargetEntry *entry, AnimSession *session, const AnimTarget *target)
{
  g_autofree char *text = format_value (entry, session, target);

  if (entry->id == target->record.id && g_strcmp0 (text, entry->shown) == 0)
    return;

  /* Of a long path, the end says the most. */
  gtk_editable_set_text (entry->row, text);
  gtk_editable_set_position (entry->row, -1);
  gtk_widget_remove_css_class (GTK_WIDGET (entry->row), "error");
  entry->id = target->record.id;
  g_free (entry->shown);
  entry->shown = g_steal_pointer (&text);
}

gboolean
anim_target_entry_commit (AnimTargetEntry *entry, AnimSession *session, GError **error)
{
  g_autofree char *text = g_strdup (gtk_editable_get_text (entry->row));
  AnimProject *store = anim_targets_get_store (session);

  /* Merely passing through the row must not count as choosing its folder. */
  gtk_widget_remove_css_class (GTK_WIDGET (entry->row), "error");
  if (g_strcmp0 (text, entry->shown) == 0)
    return TRUE;

  if (entry->field != NULL ? !anim_targets_set_field (session, entry->id, entry->field, text, error)
                           : !anim_project_rename (store, entry->id, text, error))
    {
      gtk_widget_add_css_class (GTK_WIDGET (entry->row), "error");
      return FALSE;
    }

  g_clear_pointer (&entry->shown, g_free);
  anim_target_entry_show (
      entry, session,
      anim_snapshot_get (anim_project_get_snapshot (store), &anim_target_kind, entry->id));
  return TRUE;
}
