#include "ui/window/anim-messages.h"

#include <glib/gi18n.h>

#include "model/anim-action.h"
#include "ui/widgets/anim-job-bar.h"
#include "ui/widgets/anim-toasts.h"

#define PATIENCE_MS 500
#define TOAST_SECONDS 3
#define TOAST_WITH_BUTTON_SECONDS 8

struct _AnimMessages
{
  AnimPanel parent_instance;

  guint patience_source;
  AnimToasts *shown_toasts;

  AdwToastOverlay *toasts;
  GtkOverlay *overlay;
  GtkWidget *progress;
  GtkLabel *progress_label;
  GtkProgressBar *progress_bar;
};

G_DEFINE_FINAL_TYPE (AnimMessages, anim_messages, ANIM_TYPE_PANEL)

static AnimJobs *
get_jobs (AnimMessages *self)
{
  return anim_session_get_jobs (anim_panel_get_session (self));
}

GtkWidget *
anim_messages_new (AnimSession *session, GtkWidget *content)
{
  AnimMessages *self = g_object_new (ANIM_TYPE_MESSAGES, "session", session, "vexpand", TRUE, NULL);

  gtk_overlay_set_child (self->overlay, content);
  return GTK_WIDGET (self);
}

static void
run_toast_action (AdwToast *toast, GClosure *action)
{
  g_autoptr (GClosure) kept = g_closure_ref (action);

  anim_action_run (kept, toast);
}

/* A button that would do nothing goes, and its toast with it. */
static void
action_invalidated (gpointer toast, GClosure *action)
{
  anim_toast_withdraw (toast);
}

static void
forget_action (gpointer action, GObject *toast)
{
  if (!((GClosure *) action)->is_invalid)
    g_closure_remove_invalidate_notifier (action, toast, action_invalidated);
  g_closure_unref (action);
}

static void
show_message (AnimMessages *self, const char *text, const char *button, GClosure *action)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);
  AdwToast *toast = adw_toast_new (markup);

  adw_toast_set_timeout (toast, button != NULL ? TOAST_WITH_BUTTON_SECONDS : TOAST_SECONDS);
  if (action != NULL)
    {
      adw_toast_set_button_label (toast, button);
      g_signal_connect (toast, "button-clicked", G_CALLBACK (run_toast_action), action);
      g_closure_add_invalidate_notifier (action, toast, action_invalidated);
      g_object_weak_ref (G_OBJECT (toast), forget_action, g_closure_ref (action));
    }
  anim_toasts_show (self->shown_toasts, toast);
}

/* @window if it is on screen, and otherwise the last one used that is; or NULL. */
static GtkWindow *
find_shown_window (GtkWindow *window)
{
  if (gtk_widget_get_visible (GTK_WIDGET (window)))
    return window;

  for (GList *other = gtk_application_get_windows (gtk_window_get_application (window));
       other != NULL; other = other->next)
    if (gtk_widget_get_visible (other->data))
      return other->data;
  return NULL;
}

static void
alert (GtkWindow *parent, const char *heading, const char *cause)
{
  g_autofree char *valid = g_utf8_make_valid (cause, -1);
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (parent, heading, valid));

  adw_message_dialog_add_response (dialog, "close", _ ("_Close"));
  adw_message_dialog_set_default_response (dialog, "close");
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
show_failure (AnimMessages *self, const char *heading, const char *cause)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
  GtkWindow *other;

  /* A job can outlast the window, which must stay closed. */
  if (window == NULL || gtk_window_get_application (window) == NULL)
    return;

  other = find_shown_window (window);
  if (other == NULL || other == window)
    {
      gtk_widget_set_visible (GTK_WIDGET (window), TRUE);
      alert (window, heading, cause);
      return;
    }

  /* This window was made only for a file that would not open. */
  alert (other, heading, cause);
  gtk_window_destroy (window);
}

static void
lose_patience (gpointer data)
{
  AnimMessages *self = data;

  self->patience_source = 0;
  gtk_widget_set_visible (self->progress, TRUE);
}

static void
jobs_changed (AnimMessages *self)
{
  const char *label = anim_jobs_get_label (get_jobs (self));

  if (label == NULL)
    {
      g_clear_handle_id (&self->patience_source, g_source_remove);
      gtk_widget_set_visible (self->progress, FALSE);
      return;
    }

  gtk_label_set_text (self->progress_label, label);
  if (self->patience_source == 0)
    self->patience_source = g_timeout_add_once (PATIENCE_MS, lose_patience, self);
}

static void
cancel_clicked (AnimMessages *self)
{
  anim_jobs_cancel (get_jobs (self));
}

static void
anim_messages_setup (AnimPanel *panel, AnimSession *session)
{
  anim_job_bar_follow (ANIM_MESSAGES (panel)->progress_bar, anim_session_get_jobs (session));
  anim_panel_connect (panel, session, "message", G_CALLBACK (show_message));
  anim_panel_connect (panel, session, "failed", G_CALLBACK (show_failure));
  anim_panel_connect (panel, anim_session_get_jobs (session), "notify::label",
                      G_CALLBACK (jobs_changed));
}

static void
anim_messages_dispose (GObject *object)
{
  g_clear_handle_id (&ANIM_MESSAGES (object)->patience_source, g_source_remove);
  g_clear_pointer (&ANIM_MESSAGES (object)->shown_toasts, anim_toasts_free);

  G_OBJECT_CLASS (anim_messages_parent_class)->dispose (object);
}

static void
anim_messages_class_init (AnimMessagesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = anim_messages_dispose;
  ANIM_PANEL_CLASS (klass)->setup = anim_messages_setup;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/com/example/AnimEditor/window/anim-messages.ui");
  gtk_widget_class_bind_template_child (widget_class, AnimMessages, toasts);
  gtk_widget_class_bind_template_child (widget_class, AnimMessages, overlay);
  gtk_widget_class_bind_template_child (widget_class, AnimMessages, progress);
  gtk_widget_class_bind_template_child (widget_class, AnimMessages, progress_label);
  gtk_widget_class_bind_template_child (widget_class, AnimMessages, progress_bar);
  gtk_widget_class_bind_template_callback (widget_class, cancel_clicked);
}

static void
anim_messages_init (AnimMessages *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->shown_toasts = anim_toasts_new (self->toasts);
}
