#include "ui/dialogs/anim-alerts.h"

#include <glib/gi18n.h>

void
anim_alert_failure (GtkWindow *parent, const char *heading, const char *cause)
{
  g_autofree char *valid = g_utf8_make_valid (cause, -1);
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (parent, heading, valid));

  adw_message_dialog_add_response (dialog, "close", _ ("_Close"));
  adw_message_dialog_set_default_response (dialog, "close");
  gtk_window_present (GTK_WINDOW (dialog));
}
