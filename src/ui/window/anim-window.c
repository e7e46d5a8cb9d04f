#include "ui/window/anim-window.h"

#include <glib/gi18n.h>

#include "model/anim-commands.h"
#include "model/art/anim-art-watcher.h"
#include "ui/window/anim-edit-actions.h"
#include "ui/window/anim-file-actions.h"
#include "ui/window/anim-keys.h"
#include "ui/window/anim-messages.h"
#include "ui/window/anim-problems-button.h"
#include "ui/window/anim-welcome.h"
#include "ui/window/anim-workspace.h"

#define LOADING_GRACE_MS 250

struct _AnimWindow
{
  AdwApplicationWindow parent_instance;

  AnimSession *session;
  AnimArtWatcher *watcher;
  AnimWorkspace *workspace;
  GtkStack *pages;
  guint present_source;
  gboolean shows_project;

  GtkBox *column;
  AdwHeaderBar *header;
  GtkLabel *project_title;
  GtkWidget *undo, *redo, *views, *outputs;
};

G_DEFINE_FINAL_TYPE (AnimWindow, anim_window, ADW_TYPE_APPLICATION_WINDOW)

static AnimProject *
get_project (AnimWindow *self)
{
  return anim_session_get_project (self->session);
}

AnimWindow *
anim_window_new (GtkApplication *application)
{
  return g_object_new (ANIM_TYPE_WINDOW, "application", application, NULL);
}

AnimSession *
anim_window_get_session (AnimWindow *self)
{
  return self->session;
}

static void
present (gpointer data)
{
  ANIM_WINDOW (data)->present_source = 0;
  gtk_window_present (data);
}

/* Being idle, this comes after the job's result has been applied. */
static void
jobs_changed (AnimWindow *self)
{
  if (self->present_source != 0 &&
      anim_jobs_get_label (anim_session_get_jobs (self->session)) == NULL)
    {
      g_source_remove (self->present_source);
      self->present_source = g_idle_add_once (present, self);
    }
}

void
anim_window_present_when_ready (AnimWindow *self)
{
  if (self->present_source == 0 && !gtk_widget_get_visible (GTK_WIDGET (self)))
    self->present_source = g_timeout_add_once (LOADING_GRACE_MS, present, self);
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
  gboolean empty = g_list_model_get_n_items (G_LIST_MODEL (project)) == 0;
  gboolean blank =
      empty && anim_project_get_path (project) == NULL && !anim_project_is_dirty (project);
  g_autofree char *name = anim_project_dup_title (project);
  g_autofree char *title = g_strconcat (anim_project_is_dirty (project) ? "• " : "", name, NULL);
  /* Translators: a tooltip, such as “Undo Change Loop Count”. */
  g_autofree char *undo_tip = undo != NULL ? g_strdup_printf (_ ("Undo %s"), undo) : NULL;
  g_autofree char *redo_tip = redo != NULL ? g_strdup_printf (_ ("Redo %s"), redo) : NULL;

  gtk_label_set_text (self->project_title, blank ? "" : title);
  gtk_window_set_title (GTK_WINDOW (self), blank ? _ ("AnimEditor") : title);
  gtk_widget_set_tooltip_text (self->undo, undo_tip);
  gtk_widget_set_tooltip_text (self->redo, redo_tip);
  gtk_widget_set_visible (self->views, !empty);
  gtk_widget_set_visible (self->outputs, !blank);

  if (!gtk_widget_get_realized (GTK_WIDGET (self)))
    return;
  if (empty && gtk_stack_get_child_by_name (self->pages, "welcome") == NULL)
    gtk_stack_add_named (self->pages, g_object_new (ANIM_TYPE_WELCOME, NULL), "welcome");
  gtk_stack_set_visible_child_name (self->pages, empty ? "welcome" : "workspace");
  if (!empty && !self->shows_project)
    anim_workspace_focus_view (self->workspace);
  self->shows_project = !empty;
}

static void
path_changed (AnimWindow *self)
{
  if (anim_project_get_path (get_project (self)) != NULL)
    anim_welcome_remember (anim_project_get_path (get_project (self)));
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
anim_window_dispose (GObject *object)
{
  AnimWindow *self = ANIM_WINDOW (object);

  g_clear_handle_id (&self->present_source, g_source_remove);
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
  g_object_unref (ANIM_WINDOW (object)->session);

  G_OBJECT_CLASS (anim_window_parent_class)->finalize (object);
}

static void
anim_window_class_init (AnimWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = anim_window_dispose;
  G_OBJECT_CLASS (klass)->finalize = anim_window_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/com/example/AnimEditor/window/anim-window.ui");
  gtk_widget_class_bind_template_child (widget_class, AnimWindow, column);
  gtk_widget_class_bind_template_child (widget_class, AnimWindow, header);
  gtk_widget_class_bind_template_child (widget_class, AnimWindow, project_title);
  gtk_widget_class_bind_template_child (widget_class, AnimWindow, undo);
  gtk_widget_class_bind_template_child (widget_class, AnimWindow, redo);
  gtk_widget_class_bind_template_child (widget_class, AnimWindow, views);
  gtk_widget_class_bind_template_child (widget_class, AnimWindow, outputs);
}

static void
anim_window_init (AnimWindow *self)
{
  static const GActionEntry view_action = { "view", view_activated, "s", "'sprite'" };

  gtk_widget_init_template (GTK_WIDGET (self));
  self->session = anim_session_new ();
  self->watcher = anim_art_watcher_new (self->session);
  self->workspace = g_object_new (ANIM_TYPE_WORKSPACE, "session", self->session, NULL);
  self->pages = g_object_new (GTK_TYPE_STACK, "hhomogeneous", FALSE, "vhomogeneous", FALSE, NULL);

  gtk_stack_add_named (self->pages, GTK_WIDGET (self->workspace), "workspace");
  gtk_box_append (self->column, anim_messages_new (self->session, GTK_WIDGET (self->pages)));
  adw_header_bar_pack_end (
      self->header, g_object_new (ANIM_TYPE_PROBLEMS_BUTTON, "session", self->session, NULL));

  g_action_map_add_action_entries (G_ACTION_MAP (self), &view_action, 1, self);
  anim_file_actions_install (self);
  anim_edit_actions_install (G_ACTION_MAP (self), self->session);
  anim_workspace_install_actions (self->workspace, G_ACTION_MAP (self));
  anim_keys_install (self);

  /* The project announces its title after every change of any kind. */
  g_signal_connect_swapped (get_project (self), "notify::title", G_CALLBACK (show_state), self);
  g_signal_connect_swapped (get_project (self), "notify::path", G_CALLBACK (path_changed), self);
  g_signal_connect_swapped (self->session, "notify::view", G_CALLBACK (view_changed), self);
  g_signal_connect_object (anim_session_get_jobs (self->session), "notify::label",
                           G_CALLBACK (jobs_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_after (self, "realize", G_CALLBACK (show_state), NULL);
}
