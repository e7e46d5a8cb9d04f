#include "ui/dialogs/anim-questions.h"

#include <glib/gi18n.h>

#include "formats/anim-writer.h"

/* Enter gives the @safe answer. */
static GtkWindow *
ask (AdwMessageDialog *dialog, const char *safe, const char *destructive)
{
  adw_message_dialog_set_response_appearance (dialog, destructive, ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_response_appearance (dialog, safe, ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, safe);
  gtk_window_present (GTK_WINDOW (dialog));
  return GTK_WINDOW (dialog);
}

GtkWindow *
anim_question_unsaved (GtkWindow *parent, const char *title)
{
  AdwMessageDialog *dialog =
      ADW_MESSAGE_DIALOG (adw_message_dialog_new (parent, _ ("Save Changes?"), NULL));

  adw_message_dialog_format_body (
      dialog, _ ("“%s” has changes that will be lost unless they are saved."), title);
  adw_message_dialog_add_responses (dialog, "close", _ ("_Cancel"), "discard", _ ("_Discard"),
                                    "save", _ ("_Save"), NULL);
  return ask (dialog, "save", "discard");
}

static char *
list_names (const GPtrArray *files)
{
  GString *names = g_string_new (NULL);

  for (guint i = 0; i < files->len; i++)
    {
      g_autofree char *name = g_filename_display_basename (((AnimBlob *) files->pdata[i])->name);

      g_string_append_printf (names, "%s%s", i > 0 ? ", " : "", name);
    }
  return g_string_free (names, FALSE);
}

GtkWindow *
anim_question_conflict (GtkWindow *parent, const AnimConflict *conflict)
{
  AdwMessageDialog *dialog =
      ADW_MESSAGE_DIALOG (adw_message_dialog_new (parent, _ ("Changed on Disk"), NULL));
  g_autofree char *names = list_names (conflict->theirs);
  gboolean saving = conflict->path != NULL;

  if (saving)
    adw_message_dialog_format_body (
        dialog,
        _ ("Nothing was saved, because another program has changed “%s”. Reload discards your "
           "changes. Overwrite discards the ones on disk."),
        names);
  else
    adw_message_dialog_format_body (
        dialog,
        _ ("Another program has changed “%s”. Reload discards your unsaved changes. If you keep "
           "yours, saving will overwrite the ones on disk."),
        names);

  adw_message_dialog_add_responses (dialog, "close", _ ("_Cancel"), "reload", _ ("_Reload"), "keep",
                                    saving ? _ ("_Overwrite") : _ ("_Keep Mine"), "save-as",
                                    _ ("Save _As…"), NULL);
  if (saving)
    adw_message_dialog_set_response_appearance (dialog, "keep", ADW_RESPONSE_DESTRUCTIVE);
  return ask (dialog, "save-as", "reload");
}

GtkWindow *
anim_question_recovery (GtkWindow *parent, const AnimRecovery *recovery)
{
  AdwMessageDialog *dialog =
      ADW_MESSAGE_DIALOG (adw_message_dialog_new (parent, _ ("Restore Unsaved Work?"), NULL));
  const char *path = anim_recovery_get_path (recovery);
  g_autofree char *place = path != NULL ? g_filename_display_name (path) : NULL;
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (recovery->time);
  /* Translators: a date and a time, as g_date_time_format() takes them.
   * xgettext:no-c-format */
  g_autofree char *when = time != NULL ? g_date_time_format (time, _ ("%-e %B, %H:%M")) : NULL;

  /* Translators: a project’s name, a date and time, and then its path or the next message. */
  adw_message_dialog_format_body (
      dialog,
      _ ("AnimEditor ended before the changes to “%s” were saved. The last was made on %s.\n\n%s"),
      recovery->title, when != NULL ? when : "?",
      place != NULL ? place : _ ("It has never been saved."));
  adw_message_dialog_add_responses (dialog, "close", _ ("_Not Now"), "discard", _ ("_Discard"),
                                    "restore", _ ("_Restore"), NULL);
  return ask (dialog, "restore", "discard");
}
