#include "ui/window/anim-window.h"

#include <glib/gi18n.h>

#include "document/anim-settings.h"
#include "model/anim-commands.h"
#include "model/art/anim-art-watcher.h"
#include "ui/export/anim-export-actions.h"
#include "ui/play/anim-play-keys.h"
#include "ui/widgets/anim-popup.h"
#include "ui/window/anim-clipboard-actions.h"
#include "ui/window/anim-edit-actions.h"
#include "ui/window/anim-file-actions.h"
#include "model/files/anim-disk-state.h"
#include "ui/window/anim-guard.h"
#include "ui/window/anim-offers.h"
#include "ui/window/anim-recent.h"
#include "ui/window/anim-window-state.h"
#include "ui/window/anim-window-keys.h"
#include "ui/window/anim-messages.h"
#include "ui/window/anim-problems-button.h"
#include "ui/window/anim-project-button.h"
#include "ui/window/anim-theme-choice.h"
#include "ui/window/anim-welcome.h"
#include "ui/window/anim-workspace.h"

#define LOADING_GRACE_MS 250

struct _AnimWindow
{
  AdwApplicationWindow parent_instance;

  AnimSession *session;
  AnimArtWatcher *watcher;
  AnimGuard *guard;
  AnimOffers *offers;
  AnimWorkspace *workspace;
  GtkStack *pages;
  gboolean provisional; /* it was made for files that are still being read */
  guint grace_source, ready_source;
  gboolean shows_project, space_held;

  GMenu *open_menu;
  GMenuModel *main_menu;
  GtkMenuButton *menu_button;
  GtkBox *column;
  AdwHeaderBar *header;
  AnimProjectButton *project_button;
  GtkWidget *undo, *redo, *views, *easing_view, *outputs;
};

G_DEFINE_FINAL_TYPE (AnimWindow, anim_window, ADW_TYPE_APPLICATION_WINDOW)

static AnimProject *
get_project (AnimWindow *self)
{
  return anim_session_get_project (self->session);
}

/* Other references may keep a closed window alive until the program has ended. */
static void
window_removed (AnimWindow *self, GtkWindow *window)
{
  if (window == GTK_WINDOW (self))
    g_clear_object (&self->guard);
}

AnimWindow *
anim_window_new (GtkApplication *application)
{
  AnimWindow *self = g_object_new (ANIM_TYPE_WINDOW, "application", application, NULL);

  self->guard = anim_guard_new (self);
  anim_window_state_restore (GTK_WINDOW (self), self->workspace);
  g_signal_connect_object (application, "window-removed", G_CALLBACK (window_removed), self,
                           G_CONNECT_SWAPPED);
  return self;
}

AnimGuard *
anim_window_get_guard (AnimWindow *window)
{
  return window->guard;
}

gboolean
anim_window_set_space_held (AnimWindow *self, gboolean held)
{
  gboolean differs = held != self->space_held;

  self->space_held = held;
  return differs;
}

AnimOffers *
anim_window_get_offers (AnimWindow *self)
{
  return self->offers;
}

AnimSession *
anim_window_get_session (AnimWindow *self)
{
  return self->session;
}

const char *
anim_window_get_landmark (AnimWindow *self)
{
  const AnimSprite *sprite =
      anim_snapshot_next (anim_session_get_snapshot (self->session), &anim_sprite_kind, NULL);
  const char *path = anim_project_get_path (get_project (self));

  return path != NULL || sprite == NULL ? path : sprite->file;
}

static gboolean
is_busy (AnimWindow *self)
{
  return anim_jobs_get_label (anim_session_get_jobs (self->session)) != NULL;
}

gboolean
anim_window_is_blank (AnimWindow *self)
{
  return anim_window_get_landmark (self) == NULL && !anim_project_is_dirty (get_project (self)) &&
         !is_busy (self);
}

AnimWindow *
anim_window_get_blank (AnimWindow *self)
{
  if (anim_window_is_blank (self))
    return self;

  self = anim_window_new (gtk_window_get_application (GTK_WINDOW (self)));
  anim_window_present_when_ready (self);
  return self;
}

static GList *
list_windows (AnimWindow *self)
{
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (self));

  return application != NULL ? gtk_application_get_windows (application) : NULL;
}

AnimWindow *
anim_window_find_document (AnimWindow *self, const char *real_path)
{
  for (GList *other = list_windows (self); other != NULL; other = other->next)
    if (ANIM_IS_WINDOW (other->data) &&
        anim_disk_state_is_at (anim_session_get_disk_state (ANIM_WINDOW (other->data)->session),
                               real_path))
      return other->data;
  return NULL;
}

static void
present_once (AnimWindow *self)
{
  g_clear_handle_id (&self->grace_source, g_source_remove);
  if (self->guard != NULL && !gtk_widget_get_visible (GTK_WIDGET (self)))
    gtk_window_present (GTK_WINDOW (self));
}

static void
grace_over (gpointer data)
{
  ANIM_WINDOW (data)->grace_source = 0;
  present_once (data);
}

static void
check_ready (gpointer data)
{
  AnimWindow *self = data;

  self->ready_source = 0;
  if (!self->provisional || is_busy (self))
    return;

  self->provisional = FALSE;
  if (anim_window_is_blank (self) && g_list_length (list_windows (self)) > 1)
    gtk_window_destroy (GTK_WINDOW (self));
  else
    present_once (self);
}

/* Being idle, the check comes after the job's result has been applied. */
static void
jobs_changed (AnimWindow *self)
{
  if (self->provisional && self->ready_source == 0)
    self->ready_source = g_idle_add_once (check_ready, self);
}

/* A hidden window that fails is closed, which must not take its other files with it. */
static void
job_failed (AnimWindow *self)
{
  self->provisional = FALSE;
  if (!anim_window_is_blank (self))
    present_once (self);
}

void
anim_window_present_when_ready (AnimWindow *self)
{
  self->provisional = TRUE;
  self->grace_source = g_timeout_add_once (LOADING_GRACE_MS, grace_over, self);
  jobs_changed (self);
}

void
anim_window_close_unasked (AnimWindow *self)
{
  anim_window_state_save (GTK_WINDOW (self), self->workspace);
  gtk_window_destroy (GTK_WINDOW (self));
}

void
anim_window_abandon (AnimWindow *self)
{
  anim_window_finish_typing (self);
  anim_autosave_abandon (anim_guard_get_autosave (self->guard));
  anim_window_state_save (GTK_WINDOW (self), self->workspace);
}

void
anim_window_finish_typing (AnimWindow *self)
{
  if (GTK_IS_EDITABLE (gtk_window_get_focus (GTK_WINDOW (self))))
    anim_workspace_focus_view (self->workspace);
}

static void
show_state (AnimWindow *self)
{
  AnimProject *project = get_project (self);
  const char *undo = anim_project_get_undo_label (project),
             *redo = anim_project_get_redo_label (project);
  gboolean finds_art = anim_snapshot_get_rules (anim_project_get_snapshot (project))->finds_art;
  gboolean empty = g_list_model_get_n_items (G_LIST_MODEL (project)) == 0 && !finds_art;
  gboolean blank =
      empty && anim_project_get_path (project) == NULL && !anim_project_is_dirty (project);
  g_autofree char *name = anim_project_dup_title (project);
  g_autofree char *title = g_strconcat (anim_project_is_dirty (project) ? "• " : "", name, NULL);
  /* Translators: a tooltip, such as “Undo Change Loop Count”. */
  g_autofree char *undo_tip = undo != NULL ? g_strdup_printf (_ ("Undo %s"), undo) : NULL;
  g_autofree char *redo_tip = redo != NULL ? g_strdup_printf (_ ("Redo %s"), redo) : NULL;

  anim_project_button_set_title (self->project_button, blank ? NULL : title);
  gtk_window_set_title (GTK_WINDOW (self), blank ? _ ("AnimEditor") : title);
  gtk_widget_set_tooltip_text (self->undo, undo_tip);
  gtk_widget_set_tooltip_text (self->redo, redo_tip);
  gtk_widget_set_visible (self->views, !empty);
  for (GtkWidget *view = self->easing_view; view != NULL; view = gtk_widget_get_next_sibling (view))
    gtk_widget_set_visible (view, !finds_art);
  gtk_widget_set_visible (self->outputs, !blank);

  if (!gtk_widget_get_realized (GTK_WIDGET (self)))
    return;
  if (empty && gtk_stack_get_child_by_name (self->pages, "welcome") == NULL)
    anim_welcome_add (self->pages, "welcome");
  gtk_stack_set_visible_child_name (self->pages, empty ? "welcome" : "workspace");
  if (!empty && !self->shows_project)
    anim_workspace_focus_view (self->workspace);
  self->shows_project = !empty;
}

static void
path_changed (AnimWindow *self)
{
  const char *path = anim_project_get_path (get_project (self));

  if (path == NULL)
    return;

  anim_recent_add (path);
  anim_offers_start (self, path);
}

static void
view_changed (AnimWindow *self)
{
  g_simple_action_set_state (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), "view")),
      g_variant_new_string (anim_session_get_view (self->session)));
}

static void
view_activated (GSimpleAction *action, GVariant *view, gpointer data)
{
  anim_commands_show_view (ANIM_WINDOW (data)->session, g_variant_get_string (view, NULL));
}

static void
fullscreen_requested (GSimpleAction *action, GVariant *wanted, gpointer window)
{
  (g_variant_get_boolean (wanted) ? gtk_window_fullscreen : gtk_window_unfullscreen) (window);
}

static void
fullscreen_changed (GtkWindow *window)
{
  g_simple_action_set_state (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (window), "fullscreen")),
      g_variant_new_boolean (gtk_window_is_fullscreen (window)));
}

static void
make_main_menu (GtkMenuButton *button, gpointer window)
{
  if (gtk_menu_button_get_popover (button) != NULL)
    return;

  gtk_menu_button_set_menu_model (button, ANIM_WINDOW (window)->main_menu);
  gtk_popover_menu_add_child (GTK_POPOVER_MENU (gtk_menu_button_get_popover (button)),
                              anim_theme_choice_new (), "theme");
}

/* GTK 4.8 never lets go of a popover that is open when its window goes. */
static void
anim_window_unmap (GtkWidget *widget)
{
  anim_popup_close_all (widget);

  GTK_WIDGET_CLASS (anim_window_parent_class)->unmap (widget);
}

static void
anim_window_dispose (GObject *object)
{
  AnimWindow *self = ANIM_WINDOW (object);

  g_clear_handle_id (&self->grace_source, g_source_remove);
  g_clear_handle_id (&self->ready_source, g_source_remove);
  g_clear_object (&self->guard);
  g_clear_object (&self->watcher);
  g_signal_handlers_disconnect_by_data (get_project (self), self);
  g_signal_handlers_disconnect_by_data (self->session, self);

  /* These two hold on to their panes. */
  g_action_map_remove_action (G_ACTION_MAP (self), "show-library");
  g_action_map_remove_action (G_ACTION_MAP (self), "show-inspector");

  G_OBJECT_CLASS (anim_window_parent_class)->dispose (object);
}

static void
anim_window_finalize (GObject *object)
{
  anim_offers_free (ANIM_WINDOW (object)->offers);
  g_object_unref (ANIM_WINDOW (object)->session);

  G_OBJECT_CLASS (anim_window_parent_class)->finalize (object);
}

static void
anim_window_class_init (AnimWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = anim_window_dispose;
  G_OBJECT_CLASS (klass)->finalize = anim_window_finalize;
  widget_class->unmap = anim_window_unmap;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/com/example/AnimEditor/window/anim-window.ui");
  gtk_widget_class_bind_template_child (widget_class, AnimWindow, open_menu);
  gtk_widget_class_bind_template_child (widget_class, AnimWindow, column);
  gtk_widget_class_bind_template_child (widget_class, AnimWindow, header);
  gtk_widget_class_bind_template_child (widget_class, AnimWindow, main_menu);
  gtk_widget_class_bind_template_child (widget_class, AnimWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, AnimWindow, undo);
  gtk_widget_class_bind_template_child (widget_class, AnimWindow, redo);
  gtk_widget_class_bind_template_child (widget_class, AnimWindow, views);
  gtk_widget_class_bind_template_child (widget_class, AnimWindow, easing_view);
  gtk_widget_class_bind_template_child (widget_class, AnimWindow, outputs);
}

static void
anim_window_init (AnimWindow *self)
{
  static const GActionEntry actions[] = {
    { "view", view_activated, "s", "'sprite'" },
    { "fullscreen", .state = "false", .change_state = fullscreen_requested },
  };
  g_autoptr (GMenuModel) recent = anim_recent_new_menu ();

  gtk_widget_init_template (GTK_WIDGET (self));
  g_menu_append_section (self->open_menu, NULL, recent);
  self->session = anim_session_new ();
  g_signal_connect_swapped (self->session, "failed", G_CALLBACK (job_failed), self);
  self->watcher = anim_art_watcher_new (self->session);
  self->workspace = g_object_new (ANIM_TYPE_WORKSPACE, "session", self->session, NULL);
  self->pages = g_object_new (GTK_TYPE_STACK, "hhomogeneous", FALSE, "vhomogeneous", FALSE, NULL);

  gtk_stack_add_named (self->pages, GTK_WIDGET (self->workspace), "workspace");
  gtk_box_append (self->column, anim_messages_new (self->session, GTK_WIDGET (self->pages)));
  self->project_button = g_object_new (ANIM_TYPE_PROJECT_BUTTON, "session", self->session, NULL);
  adw_header_bar_pack_start (self->header, GTK_WIDGET (self->project_button));
  gtk_menu_button_set_create_popup_func (self->menu_button, make_main_menu, self, NULL);
  adw_header_bar_pack_end (
      self->header, g_object_new (ANIM_TYPE_PROBLEMS_BUTTON, "session", self->session, NULL));

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  anim_file_actions_install (self);
  anim_export_actions_install (self);
  anim_clipboard_actions_install (self);
  anim_edit_actions_install (G_ACTION_MAP (self), self->session);
  anim_workspace_install_actions (self->workspace, G_ACTION_MAP (self));
  anim_window_keys_install (self);
  anim_play_keys_install (GTK_APPLICATION_WINDOW (self),
                          anim_session_get_play_mode (self->session));

  g_signal_connect_swapped (get_project (self), "changed", G_CALLBACK (show_state), self);
  g_signal_connect_swapped (get_project (self), "notify", G_CALLBACK (show_state), self);
  g_signal_connect_swapped (get_project (self), "notify::path", G_CALLBACK (path_changed), self);
  g_signal_connect_swapped (self->session, "notify::view", G_CALLBACK (view_changed), self);
  g_signal_connect_object (anim_session_get_jobs (self->session), "notify::label",
                           G_CALLBACK (jobs_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect (self, "notify::fullscreened", G_CALLBACK (fullscreen_changed), NULL);
  g_signal_connect_after (self, "realize", G_CALLBACK (show_state), NULL);
  self->offers = anim_offers_new (self);
}
