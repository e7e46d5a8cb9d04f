#include "ui/dialogs/anim-questions.h"

#include <glib/gi18n.h>

#include "io/anim-writer.h"

#define MAX_LISTED_KEYS 6

/* Enter gives the @safe answer. @destructive may be NULL. */
static GtkWindow *
ask (AdwMessageDialog *dialog, const char *safe, const char *destructive)
{
  if (destructive != NULL)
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

static char *
list_keys (const GPtrArray *keys)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < MIN (keys->len, MAX_LISTED_KEYS); i++)
    g_string_append_printf (text, "%s\n", (const char *) keys->pdata[i]);
  if (keys->len > MAX_LISTED_KEYS)
    g_string_append_printf (
        text, ngettext ("and %u more\n", "and %u more\n", keys->len - MAX_LISTED_KEYS),
        keys->len - MAX_LISTED_KEYS);
  return g_string_free (text, FALSE);
}

GtkWindow *
anim_question_conflict (GtkWindow *parent, const AnimConflict *conflict)
{
  AdwMessageDialog *dialog =
      ADW_MESSAGE_DIALOG (adw_message_dialog_new (parent, _ ("Changed on Disk"), NULL));
  g_autofree char *names = list_names (conflict->theirs);
  g_autofree char *keys = conflict->keys != NULL ? list_keys (conflict->keys) : NULL;

  if (keys == NULL)
    {
      adw_message_dialog_format_body (dialog,
                                      conflict->undone
                                          ? _ ("You have undone the changes that another program "
                                               "made to “%s”. Overwrite discards "
                                               "them. To keep them, cancel and redo.")
                                          : _ ("Nothing was saved, because another program has "
                                               "changed “%s” in a way that can’t be "
                                               "merged. Overwrite discards the changes on disk."),
                                      names);
      adw_message_dialog_add_responses (dialog, "close", _ ("_Cancel"), "overwrite",
                                        _ ("_Overwrite"), "save-as", _ ("Save _As…"), NULL);
      return ask (dialog, "save-as", "overwrite");
    }

  /* Translators: a file’s name, and then a list with one key on each line. */
  adw_message_dialog_format_body (
      dialog,
      _ ("Both you and another program have changed these in “%s”:\n\n%s\n"
         "All other changes are merged, and you can undo that."),
      names, keys);
  adw_message_dialog_add_responses (dialog, "close", _ ("_Cancel"), "theirs", _ ("Use _Theirs"),
                                    "mine", _ ("Keep _Mine"), NULL);
  return ask (dialog, "mine", NULL);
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
