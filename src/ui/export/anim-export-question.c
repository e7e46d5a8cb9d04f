#include "ui/export/anim-export-question.h"

#include <glib/gi18n.h>

#include "model/export/anim-targets.h"

#define NAMES_SHOWN 5

char *
anim_export_list_names (const GPtrArray *names, const char *separator)
{
  guint more = names->len - MIN (names->len, NAMES_SHOWN);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < names->len - more; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? separator : "", (const char *) names->pdata[i]);
  if (more > 0)
    {
      g_string_append (text, separator);
      g_string_append_printf (text, ngettext ("And %u more", "And %u more", more), more);
    }
  return g_string_free (text, FALSE);
}

static GtkWidget *
new_list (AnimSession *session, const GPtrArray *paths)
{
  g_autoptr (GPtrArray) shown = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *text = NULL;

  for (guint i = 0; i < paths->len; i++)
    g_ptr_array_add (shown, anim_targets_show_path (session, paths->pdata[i]));
  text = anim_export_list_names (shown, "\n");
  return g_object_new (GTK_TYPE_LABEL, "label", text, "justify", GTK_JUSTIFY_CENTER, "ellipsize",
                       PANGO_ELLIPSIZE_START, "max-width-chars", 44, "css-classes",
                       (const char *[]){ "heading", NULL }, NULL);
}

/* Enter cancels: even with a copy kept, a game breaks when its own file is replaced. */
void
anim_export_question_ask (GtkWindow *parent,
                          AnimSession *session,
                          const GPtrArray *paths,
                          GClosure *go_on)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (
      parent, ngettext ("Replace File?", "Replace Files?", paths->len),
      ngettext ("This file was not exported from this project, or has changed since. If you "
                "replace it, a copy stays beside it, with “.kept” after its name.",
                "These files were not exported from this project, or have changed since. If you "
                "replace them, copies stay beside them, with “.kept” after their names.",
                paths->len)));

  adw_message_dialog_set_extra_child (dialog, new_list (session, paths));
  adw_message_dialog_add_responses (dialog, "close", _ ("_Cancel"), "replace", _ ("_Replace"),
                                    NULL);
  adw_message_dialog_set_response_appearance (dialog, "replace", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_default_response (dialog, "close");
  g_signal_connect_closure (dialog, "response::replace", go_on, FALSE);
  gtk_window_present (GTK_WINDOW (dialog));
}
