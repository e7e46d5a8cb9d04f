#include "ui/dialogs/anim-alerts.h"

#include <glib/gi18n.h>

#include "formats/anim-format.h"

#define DEFAULT_FORMAT "json"

static AdwMessageDialog *
new_dialog (GtkWindow *parent, const char *heading, const char *body)
{
  return ADW_MESSAGE_DIALOG (adw_message_dialog_new (parent, heading, body));
}

void
anim_alert_failure (GtkWindow *parent, const char *heading, const char *cause)
{
  g_autofree char *valid = g_utf8_make_valid (cause, -1);
  AdwMessageDialog *dialog = new_dialog (parent, heading, valid);

  adw_message_dialog_add_response (dialog, "close", _ ("_Close"));
  adw_message_dialog_set_default_response (dialog, "close");
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
unsaved_answered (GActionGroup *parent, const char *response)
{
  if (!g_str_equal (response, "close"))
    g_action_group_activate_action (parent, response, NULL);
}

void
anim_alert_unsaved (GtkWindow *parent, const char *title)
{
  g_autofree char *body =
      g_strdup_printf (_ ("“%s” has changes that will be lost unless they are saved."), title);
  AdwMessageDialog *dialog = new_dialog (parent, _ ("Save Changes?"), body);

  adw_message_dialog_add_responses (dialog, "close", _ ("_Cancel"), "discard", _ ("_Discard"),
                                    "save-and-close", _ ("_Save"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_response_appearance (dialog, "save-and-close", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "save-and-close");
  g_signal_connect_object (dialog, "response", G_CALLBACK (unsaved_answered), parent,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
export_answered (GActionGroup *parent, const char *response, AdwMessageDialog *dialog)
{
  GtkWidget *choice = gtk_widget_get_first_child (adw_message_dialog_get_extra_child (dialog));

  while (!gtk_check_button_get_active (GTK_CHECK_BUTTON (choice)))
    choice = gtk_widget_get_next_sibling (choice);
  g_action_group_activate_action (parent, "export-as",
                                  g_variant_new_string (gtk_widget_get_name (choice)));
}

void
anim_alert_export (GtkWindow *parent, const char *chosen)
{
  AdwMessageDialog *dialog = new_dialog (parent, _ ("Export"), NULL);
  GtkWidget *choices = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);

  for (const AnimFormat *const *format = anim_formats; *format != NULL; format++)
    if ((*format)->write != NULL)
      (g_str_equal ((*format)->id, DEFAULT_FORMAT) ? gtk_box_prepend : gtk_box_append) (
          GTK_BOX (choices),
          g_object_new (GTK_TYPE_CHECK_BUTTON, "label", _ ((*format)->label), "name", (*format)->id,
                        "group", gtk_widget_get_first_child (choices), "active",
                        g_str_equal ((*format)->id, chosen != NULL ? chosen : DEFAULT_FORMAT),
                        NULL));

  adw_message_dialog_set_extra_child (dialog, choices);
  adw_message_dialog_add_responses (dialog, "close", _ ("_Cancel"), "export", _ ("Choose _Folder…"),
                                    NULL);
  adw_message_dialog_set_response_appearance (dialog, "export", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "export");
  g_signal_connect_object (dialog, "response::export", G_CALLBACK (export_answered), parent,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));

  /* A radio button would keep Enter for itself. */
  gtk_widget_grab_focus (gtk_window_get_default_widget (GTK_WINDOW (dialog)));
}
