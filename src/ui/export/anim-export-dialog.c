#include "ui/export/anim-export-dialog.h"

#include <glib/gi18n.h>

#include "document/volume/anim-volume.h"
#include "model/export/anim-exports.h"
#include "model/export/anim-targets.h"
#include "ui/export/anim-export-question.h"
#include "ui/export/anim-export-report.h"
#include "ui/export/anim-export-view.h"
#include "ui/export/anim-format-list.h"
#include "ui/export/anim-target-form.h"
#include "ui/export/anim-target-list.h"
#include "ui/help/anim-help-window.h"
#include "ui/widgets/anim-keys.h"
#include "ui/widgets/anim-toasts.h"
#include "ui/widgets/anim-job-bar.h"

struct _AnimExportDialog
{
  AdwWindow parent_instance;

  AnimSession *session; /* NULL once it is closed */
  AnimProject *store;
  AnimExportPreview *preview;
  AnimTargetForm *form;
  GCancellable *running;
  AnimId asked_for; /* the target of the last export, or 0 for all */
  char *failure;
  AnimToasts *shown_toasts;
  AdwToast *removal; /* weak */
  gboolean adding, showing;

  AdwWindowTitle *heading;
  AdwToastOverlay *toasts;
  GtkStack *pages;
  GtkScrolledWindow *formats, *options;
  GtkListBox *targets;
  AdwBin *view;
  AnimExportReport *report;
  GtkProgressBar *progress;
  GtkWidget *target_page, *back, *help, *export, *export_all, *working, *cancel;
};

G_DEFINE_FINAL_TYPE (AnimExportDialog, anim_export_dialog, ADW_TYPE_WINDOW)

static void
enable (AnimExportDialog *self, const char *action, gboolean enabled)
{
  gtk_widget_action_set_enabled (GTK_WIDGET (self), action, enabled && self->running == NULL);
}

static void
show_state (AnimExportDialog *self)
{
  const AnimTarget *target = anim_targets_get_current (self->session);
  const AnimFormat *format = target != NULL ? anim_format_find (target->format) : NULL;
  const AnimOutlook *outlook = anim_export_preview_get_outlook (self->preview);
  gboolean choosing = self->adding || target == NULL;
  gboolean fails =
      outlook != NULL && outlook->export == NULL && !anim_export_preview_is_busy (self->preview);
  /* Translators: the export dialog’s title, such as “Export: Godot 4”. */
  g_autofree char *title = format != NULL
                               ? g_strdup_printf (_ ("Export: %s"), anim_format_get_title (format))
                               : g_strdup (_ ("Export"));
  const char *about = format != NULL && format->description != NULL ? _ (format->description) : "";

  adw_window_title_set_title (self->heading, choosing ? _ ("Export") : title);
  adw_window_title_set_subtitle (self->heading, choosing ? _ ("What are the files for?") : about);
  gtk_stack_set_visible_child (self->pages,
                               choosing ? GTK_WIDGET (self->formats) : self->target_page);
  gtk_widget_set_visible (self->back, choosing && target != NULL);
  gtk_widget_set_visible (self->export, !choosing);
  gtk_widget_set_visible (self->help, !choosing);
  gtk_widget_set_visible (self->export_all,
                          !choosing && gtk_list_box_get_row_at_index (self->targets, 1) != NULL);
  gtk_widget_set_visible (self->working, self->running != NULL);
  gtk_widget_set_sensitive (GTK_WIDGET (self->pages), self->running == NULL);

  enable (self, "export.run", !choosing && !fails);
  enable (self, "export.run-all", !choosing);
  enable (self, "export.remove", !choosing);
  enable (self, "export.choose", !choosing);
  enable (self, "export.undo", anim_project_get_undo_label (self->store) != NULL);
  enable (self, "export.redo", anim_project_get_redo_label (self->store) != NULL);
}

static void
outlook_changed (AnimExportDialog *self)
{
  anim_export_report_show (self->report, anim_export_preview_get_outlook (self->preview),
                           self->failure);
  show_state (self);
}

static void
update (AnimExportDialog *self)
{
  const AnimTarget *current = anim_targets_get_current (self->session);

  /* The offer to undo is good only until the next edit. */
  if (self->removal != NULL)
    anim_toast_withdraw (self->removal);
  g_clear_weak_pointer (&self->removal);
  g_clear_pointer (&self->failure, g_free);

  self->showing = TRUE;
  anim_target_list_select (self->targets, current != NULL ? current->record.id : 0);
  self->showing = FALSE;
  anim_target_form_update (self->form);
  anim_export_preview_update (self->preview, FALSE);
  show_state (self);
}

/* This also applies what is half typed in a field. */
static void
focus_page (AnimExportDialog *self)
{
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  if (!gtk_widget_get_visible (self->export))
    gtk_widget_child_focus (
        gtk_viewport_get_child (GTK_VIEWPORT (gtk_scrolled_window_get_child (self->formats))),
        GTK_DIR_TAB_FORWARD);
  else if (!gtk_widget_grab_focus (self->export))
    gtk_widget_grab_focus (GTK_WIDGET (gtk_list_box_get_selected_row (self->targets)));
}

static void
target_selected (AnimExportDialog *self, GtkListBoxRow *row)
{
  if (self->showing || row == NULL || self->session == NULL)
    return;

  /* What was being typed belongs to the target that is being left. */

  gtk_widget_grab_focus (GTK_WIDGET (row));
  anim_targets_set_current (self->session, anim_target_list_get_id (row));
  update (self);
}

static void
choose_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  AnimExportDialog *self = ANIM_EXPORT_DIALOG (widget);

  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  self->adding = g_str_equal (action, "export.choose");
  show_state (self);
  focus_page (self);
}

static void
add_activated (GtkWidget *widget, const char *action, GVariant *id)
{
  AnimExportDialog *self = ANIM_EXPORT_DIALOG (widget);

  self->adding = FALSE;
  anim_targets_add (self->session, anim_format_find (g_variant_get_string (id, NULL)));
  focus_page (self);
}

static void
remove_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  AnimExportDialog *self = ANIM_EXPORT_DIALOG (widget);
  const AnimTarget *target = anim_targets_get_current (self->session);
  g_autofree char *markup =
      g_markup_printf_escaped (_ ("Removed “%s”. Its files stay."), anim_target_get_title (target));
  AdwToast *toast = adw_toast_new (markup);

  anim_targets_remove (self->session, target->record.id);
  adw_toast_set_button_label (toast, _ ("_Undo"));
  adw_toast_set_action_name (toast, "export.undo");
  g_set_weak_pointer (&self->removal, toast);
  anim_toasts_show (self->shown_toasts, toast);
  focus_page (self);
}

static void
undo_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  AnimExportDialog *self = ANIM_EXPORT_DIALOG (widget);
  AnimId id =
      (g_str_equal (action, "export.undo") ? anim_project_undo : anim_project_redo) (self->store);

  if (anim_snapshot_get (anim_project_get_snapshot (self->store), &anim_target_kind, id) != NULL)
    anim_targets_set_current (self->session, id);
  update (self);
  if (gtk_window_get_focus (GTK_WINDOW (self)) == NULL ||
      !gtk_widget_get_mapped (gtk_window_get_focus (GTK_WINDOW (self))))
    focus_page (self);
}

static gboolean exported (gpointer owner, const AnimExported *result);

static void
run (AnimExportDialog *self, gboolean keep_foreign)
{
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  self->running = g_cancellable_new ();
  anim_exports_run (self->session, self->asked_for,
                    &(AnimExportCall){ keep_foreign, self->running, exported, self });
  show_state (self);
  gtk_widget_grab_focus (self->cancel);
}

static void
run_anyway (AnimExportDialog *self)
{
  run (self, TRUE);
}

static gboolean
exported (gpointer owner, const AnimExported *result)
{
  AnimExportDialog *self = owner;

  g_clear_object (&self->running);
  if (self->session == NULL)
    return FALSE;
  if (result->failed == NULL)
    {
      gtk_window_close (GTK_WINDOW (self));
      return TRUE;
    }

  anim_targets_set_current (self->session, result->failed->record.id);
  update (self);
  self->failure = g_strdup (result->cause);
  anim_export_preview_update (self->preview, TRUE);
  focus_page (self);
  if (result->foreign->len > 0)
    anim_export_question_ask (
        GTK_WINDOW (self), self->session, result->foreign,
        g_cclosure_new_object_swap (G_CALLBACK (run_anyway), G_OBJECT (self)));
  return TRUE;
}

static void
run_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  AnimExportDialog *self = ANIM_EXPORT_DIALOG (widget);

  if (!anim_target_form_commit (self->form))
    return;

  self->asked_for = g_str_equal (action, "export.run-all")
                        ? 0
                        : anim_targets_get_current (self->session)->record.id;
  run (self, FALSE);
}

static void
save_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  if (anim_target_form_commit (ANIM_EXPORT_DIALOG (widget)->form))
    g_action_group_activate_action (
        G_ACTION_GROUP (gtk_window_get_transient_for (GTK_WINDOW (widget))), "save", NULL);
}

static void
help_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  AnimExportDialog *self = ANIM_EXPORT_DIALOG (widget);
  const AnimTarget *target =
      gtk_widget_get_visible (self->export) ? anim_targets_get_current (self->session) : NULL;
  g_autofree char *page =
      anim_format_find_page (target != NULL ? anim_format_find (target->format) : NULL);

  anim_help_window_show_page (
      gtk_window_get_application (gtk_window_get_transient_for (GTK_WINDOW (self))), page);
}

static void
leave_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  AnimExportDialog *self = ANIM_EXPORT_DIALOG (widget);

  if (self->running != NULL)
    g_cancellable_cancel (self->running);
  else if (gtk_widget_get_visible (self->back))
    choose_activated (widget, action, NULL);
  else
    gtk_window_close (GTK_WINDOW (self));
}

static AnimExportDialog *
new_dialog (GtkWindow *parent, AnimSession *session)
{
  AnimExportDialog *self = g_object_new (ANIM_TYPE_EXPORT_DIALOG, "transient-for", parent, NULL);
  const AnimAnimation *selected = anim_session_get_animation (session);

  anim_targets_follow_selection (session);
  self->session = g_object_ref (session);
  self->store = anim_targets_get_store (session);
  self->preview = anim_export_preview_new (session);
  self->form = g_object_new (ANIM_TYPE_TARGET_FORM, "session", session, NULL);

  gtk_scrolled_window_set_child (
      self->formats, anim_format_list_new (anim_snapshot_count (anim_session_get_snapshot (session),
                                                                &anim_volume_kind) > 0));
  gtk_scrolled_window_set_child (self->options, GTK_WIDGET (self->form));
  gtk_viewport_set_scroll_to_focus (GTK_VIEWPORT (gtk_scrolled_window_get_child (self->formats)),
                                    TRUE);
  gtk_viewport_set_scroll_to_focus (GTK_VIEWPORT (gtk_scrolled_window_get_child (self->options)),
                                    TRUE);
  adw_bin_set_child (
      self->view,
      anim_export_view_new (self->preview, selected != NULL ? selected->record.name : NULL));
  anim_target_list_bind (self->targets, session);
  anim_job_bar_follow (self->progress, anim_session_get_jobs (session));

  g_signal_connect_swapped (self->preview, "changed", G_CALLBACK (outlook_changed), self);
  g_signal_connect_swapped (session, "changed", G_CALLBACK (update), self);
  if (self->store != anim_session_get_project (session))
    g_signal_connect_swapped (self->store, "changed", G_CALLBACK (update), self);
  return self;
}

static AnimExportDialog *
find_dialog (AnimSession *session)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *window = windows; window != NULL; window = window->next)
    if (ANIM_IS_EXPORT_DIALOG (window->data) &&
        ANIM_EXPORT_DIALOG (window->data)->session == session)
      return window->data;
  return NULL;
}

void
anim_export_dialog_present (GtkWindow *parent, AnimSession *session)
{
  AnimExportDialog *self = find_dialog (session);

  if (self == NULL)
    self = new_dialog (parent, session);
  update (self);
  gtk_window_present (GTK_WINDOW (self));
  focus_page (self);
}

static gboolean
anim_export_dialog_close_request (GtkWindow *window)
{
  gtk_window_set_focus (window, NULL);
  return GTK_WINDOW_CLASS (anim_export_dialog_parent_class)->close_request (window);
}

static void
anim_export_dialog_dispose (GObject *object)
{
  AnimExportDialog *self = ANIM_EXPORT_DIALOG (object);

  if (self->session != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->session, self);
      g_signal_handlers_disconnect_by_data (self->store, self);
      g_signal_handlers_disconnect_by_data (self->preview, self);
    }
  g_clear_weak_pointer (&self->removal);
  g_clear_pointer (&self->shown_toasts, anim_toasts_free);
  g_clear_pointer (&self->failure, g_free);
  g_clear_object (&self->running);
  g_clear_object (&self->preview);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (anim_export_dialog_parent_class)->dispose (object);
}

const AnimShortcut anim_export_dialog_keys[] = {
  { "<Control>z", .action = "export.undo" },
  { "<Control><Shift>z <Control>y", .action = "export.redo" },
  { "<Control>s", .action = "export.save" },
  { "F1", .action = "export.help" },
  { "Escape", .action = "export.leave" },
  { .group = N_ ("Export Dialog") },
  { "<Control>e <Control>Return", N_ ("Export This Target"), .action = "export.run" },
  { "<Control><Shift>x", N_ ("Export All"), .action = "export.run-all" },
  { "<Control>n", N_ ("Add Target"), .action = "export.choose" },
  { 0 },
};

const AnimShortcut anim_target_list_keys[] = {
  { .group = N_ ("Export Dialog") },
  { "Delete", N_ ("Remove Target"), .action = "export.remove" },
  { 0 },
};

static void
anim_export_dialog_class_init (AnimExportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = anim_export_dialog_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = anim_export_dialog_close_request;
  g_type_ensure (ANIM_TYPE_EXPORT_REPORT);

  gtk_widget_class_install_action (widget_class, "export.choose", NULL, choose_activated);
  gtk_widget_class_install_action (widget_class, "export.add", "s", add_activated);
  gtk_widget_class_install_action (widget_class, "export.remove", NULL, remove_activated);
  gtk_widget_class_install_action (widget_class, "export.undo", NULL, undo_activated);
  gtk_widget_class_install_action (widget_class, "export.redo", NULL, undo_activated);
  gtk_widget_class_install_action (widget_class, "export.run", NULL, run_activated);
  gtk_widget_class_install_action (widget_class, "export.run-all", NULL, run_activated);
  gtk_widget_class_install_action (widget_class, "export.save", NULL, save_activated);
  gtk_widget_class_install_action (widget_class, "export.help", NULL, help_activated);
  gtk_widget_class_install_action (widget_class, "export.leave", NULL, leave_activated);

  gtk_widget_class_set_template_from_resource (
      widget_class, "/com/example/AnimEditor/export/anim-export-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, AnimExportDialog, heading);
  gtk_widget_class_bind_template_child (widget_class, AnimExportDialog, back);
  gtk_widget_class_bind_template_child (widget_class, AnimExportDialog, help);
  gtk_widget_class_bind_template_child (widget_class, AnimExportDialog, export);
  gtk_widget_class_bind_template_child (widget_class, AnimExportDialog, export_all);
  gtk_widget_class_bind_template_child (widget_class, AnimExportDialog, toasts);
  gtk_widget_class_bind_template_child (widget_class, AnimExportDialog, pages);
  gtk_widget_class_bind_template_child (widget_class, AnimExportDialog, formats);
  gtk_widget_class_bind_template_child (widget_class, AnimExportDialog, target_page);
  gtk_widget_class_bind_template_child (widget_class, AnimExportDialog, targets);
  gtk_widget_class_bind_template_child (widget_class, AnimExportDialog, options);
  gtk_widget_class_bind_template_child (widget_class, AnimExportDialog, view);
  gtk_widget_class_bind_template_child (widget_class, AnimExportDialog, report);
  gtk_widget_class_bind_template_child (widget_class, AnimExportDialog, working);
  gtk_widget_class_bind_template_child (widget_class, AnimExportDialog, progress);
  gtk_widget_class_bind_template_child (widget_class, AnimExportDialog, cancel);
  gtk_widget_class_bind_template_callback (widget_class, target_selected);
}

static void
anim_export_dialog_init (AnimExportDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->shown_toasts = anim_toasts_new (self->toasts);
  anim_keys_add (self, anim_export_dialog_keys, self, NULL);
  anim_keys_add (self->targets, anim_target_list_keys, self, NULL);
}
