#include "ui/window/anim-guard.h"

#include <glib/gi18n.h>

#include "document/anim-backing.h"
#include "formats/anim-open.h"
#include "io/anim-disk.h"
#include "io/anim-path.h"
#include "model/anim-files.h"
#include "model/export/anim-exports.h"
#include "model/files/anim-disk-watcher.h"
#include "ui/dialogs/anim-chooser.h"
#include "ui/dialogs/anim-questions.h"

struct _AnimGuard
{
  GObject parent_instance;

  AnimWindow *window;
  GtkApplication *application;
  AnimSession *session;
  AnimProject *project;
  AnimAutosave *autosave;
  AnimDiskWatcher *watcher;

  gboolean inhibiting;
  guint inhibit_cookie;
  guint close_source;
  gboolean close_when_idle;
  gboolean discarding;

  GtkWindow *unsaved_question, *conflict_question; /* weak */
  GPtrArray *theirs;                               /* these three are the conflict's */
  char *conflict_path;
  GClosure *conflict_then;
};

G_DEFINE_FINAL_TYPE (AnimGuard, anim_guard, G_TYPE_OBJECT)

AnimAutosave *
anim_guard_get_autosave (AnimGuard *self)
{
  return self->autosave;
}

static gboolean
is_busy (AnimGuard *self)
{
  return anim_jobs_get_label (anim_session_get_jobs (self->session)) != NULL;
}

static void
close_if_idle (gpointer data)
{
  AnimGuard *self = data;

  self->close_source = 0;
  if (self->discarding)
    anim_window_close_unasked (self->window);
  else if (self->close_when_idle && !is_busy (self))
    {
      self->close_when_idle = FALSE;
      gtk_window_close (GTK_WINDOW (self->window));
    }
}

/* Being idle, the closing comes after the job's result has been applied. */
static void
jobs_changed (AnimGuard *self)
{
  if (self->close_when_idle && self->close_source == 0)
    self->close_source = g_idle_add_once (close_if_idle, self);
}

/* A save may be followed by exports, which should finish too. */
static void
close_when_idle (AnimGuard *self)
{
  self->close_when_idle = TRUE;
  jobs_changed (self);
}

static void
stay_open (AnimGuard *self)
{
  self->close_when_idle = FALSE;
}

/* Such as an export on save that failed. */
static void
stay_for_message (AnimGuard *self, const char *text, const char *button)
{
  if (button != NULL)
    stay_open (self);
}

static void
save_to (AnimGuard *self, const char *path, gboolean then_close)
{
  anim_window_finish_typing (self->window);
  anim_files_save (self->session, path,
                   then_close
                       ? g_cclosure_new_object_swap (G_CALLBACK (close_when_idle), G_OBJECT (self))
                       : NULL);
}

static gboolean
is_ini (AnimGuard *self)
{
  return anim_snapshot_get_backing (anim_session_get_snapshot (self->session)) != NULL;
}

/* The chooser asked before replacing the name as typed, so the suffix is added only where that
 * replaces nothing. */
static void
save_as_chosen (AnimGuard *self, const char *path, gboolean then_close)
{
  g_autofree char *suffixed = g_strconcat (path, ANIM_PROJECT_SUFFIX, NULL);
  g_autofree char *lower = g_ascii_strdown (path, -1);
  gboolean complete = g_str_has_suffix (path, ANIM_PROJECT_SUFFIX) ||
                      (is_ini (self) && g_str_has_suffix (lower, ".ini"));

  save_to (self, complete || anim_disk_exists (suffixed) ? path : suffixed, then_close);
}

static void
save_chosen (gpointer window, const char *const *paths)
{
  if (anim_window_get_guard (window) != NULL)
    save_as_chosen (anim_window_get_guard (window), paths[0], FALSE);
}

static void
save_and_close_chosen (gpointer window, const char *const *paths)
{
  if (anim_window_get_guard (window) != NULL)
    save_as_chosen (anim_window_get_guard (window), paths[0], TRUE);
}

static void
save_as (AnimGuard *self, gboolean then_close)
{
  const char *path = anim_project_get_path (self->project);
  g_autofree char *stem =
      path != NULL ? anim_path_get_stem (path) : anim_project_dup_title (self->project);
  g_autofree char *name = g_strconcat (g_strdelimit (stem, "/", '-'), ANIM_PROJECT_SUFFIX, NULL);

  anim_chooser_run (
      &(AnimChooser){ is_ini (self) ? _ ("Save as a Project or an INI") : _ ("Save the Project"),
                      GTK_FILE_CHOOSER_ACTION_SAVE,
                      ANIM_CHOOSE_PROJECTS | (is_ini (self) ? ANIM_CHOOSE_INIS : 0),
                      .beside = anim_window_get_landmark (self->window), .name = name },
      self->window, then_close ? save_and_close_chosen : save_chosen);
}

static void
save (AnimGuard *self, gboolean then_close)
{
  if (anim_project_get_path (self->project) != NULL)
    save_to (self, anim_project_get_path (self->project), then_close);
  else
    save_as (self, then_close);
}

static void
save_activated (AnimGuard *self, GVariant *path, GAction *action)
{
  if (path != NULL)
    save_to (self, g_variant_get_string (path, NULL), FALSE);
  else if (g_str_equal (g_action_get_name (action), "save-as"))
    save_as (self, FALSE);
  else
    save (self, FALSE);
}

/* The dialog must not outlive its parent, so the window closes only after it has. */
static void
unsaved_answered (AnimGuard *self, const char *response)
{
  g_clear_weak_pointer (&self->unsaved_question);
  if (g_str_equal (response, "save"))
    save (self, TRUE);
  else if (g_str_equal (response, "discard"))
    {
      self->discarding = TRUE;
      close_when_idle (self);
    }
}

/* Returns whether there is unsaved work to ask about. */
static gboolean
ask_about_unsaved (AnimGuard *self)
{
  g_autofree char *title = anim_project_dup_title (self->project);

  if (anim_project_is_dirty (self->project) && self->unsaved_question == NULL)
    {
      g_set_weak_pointer (&self->unsaved_question,
                          anim_question_unsaved (GTK_WINDOW (self->window), title));
      g_signal_connect_object (self->unsaved_question, "response", G_CALLBACK (unsaved_answered),
                               self, G_CONNECT_SWAPPED);
    }
  return anim_project_is_dirty (self->project);
}

static gboolean
close_requested (AnimGuard *self)
{
  anim_window_finish_typing (self->window);
  if (anim_files_is_saving (self->session) || anim_exports_are_running (self->session))
    close_when_idle (self);
  else if (!ask_about_unsaved (self))
    anim_window_close_unasked (self->window);
  return TRUE;
}

void
anim_guard_query_end (AnimGuard *self)
{
  anim_window_finish_typing (self->window);
  anim_autosave_flush (self->autosave);
  ask_about_unsaved (self);
}

static void
withdraw_conflict (AnimGuard *self)
{
  GtkWindow *question = self->conflict_question;

  g_clear_weak_pointer (&self->conflict_question);
  if (question != NULL)
    gtk_window_destroy (question);
  g_clear_pointer (&self->theirs, g_ptr_array_unref);
  g_clear_pointer (&self->conflict_path, g_free);
  g_clear_pointer (&self->conflict_then, g_closure_unref);
}

/* Only the version that the question was about is overruled. */
static void
conflict_answered (AnimGuard *self, const char *response)
{
  g_autoptr (GPtrArray) theirs = g_steal_pointer (&self->theirs);
  g_autofree char *path = g_steal_pointer (&self->conflict_path);
  g_autoptr (GClosure) then = g_steal_pointer (&self->conflict_then);

  g_clear_weak_pointer (&self->conflict_question);
  if (theirs == NULL)
    return;

  if (g_str_equal (response, "mine") || g_str_equal (response, "theirs"))
    anim_disk_watcher_resolve (self->watcher, &(AnimConflict){ theirs, path, then },
                               g_str_equal (response, "mine") ? ANIM_MERGE_MINE
                                                              : ANIM_MERGE_THEIRS);
  else if (g_str_equal (response, "save-as"))
    save_as (self, then != NULL);
  else if (g_str_equal (response, "overwrite"))
    {
      anim_disk_state_overrule (anim_session_get_disk_state (self->session), theirs);
      anim_files_save (self->session, path, then);
    }
}

static void
conflict_reported (AnimGuard *self, const AnimConflict *conflict)
{
  withdraw_conflict (self);
  stay_open (self);
  self->theirs = g_ptr_array_ref (conflict->theirs);
  self->conflict_path = g_strdup (conflict->path);
  self->conflict_then = conflict->then != NULL ? g_closure_ref (conflict->then) : NULL;

  gtk_widget_set_visible (GTK_WIDGET (self->window), TRUE);
  g_set_weak_pointer (&self->conflict_question,
                      anim_question_conflict (GTK_WINDOW (self->window), conflict));
  g_signal_connect_object (self->conflict_question, "response", G_CALLBACK (conflict_answered),
                           self, G_CONNECT_SWAPPED);
}

static void
set_inhibiting (AnimGuard *self, gboolean inhibiting)
{
  if (inhibiting == self->inhibiting)
    return;

  self->inhibiting = inhibiting;
  if (self->inhibit_cookie != 0)
    gtk_application_uninhibit (self->application, self->inhibit_cookie);
  self->inhibit_cookie =
      inhibiting ? gtk_application_inhibit (self->application, NULL, GTK_APPLICATION_INHIBIT_LOGOUT,
                                            _ ("There are unsaved changes"))
                 : 0;
}

static void
dirty_changed (AnimGuard *self)
{
  set_inhibiting (self, anim_project_is_dirty (self->project));
}

static void
activity_changed (AnimGuard *self)
{
  if (gtk_window_is_active (GTK_WINDOW (self->window)))
    anim_disk_watcher_check (self->watcher);
}

static void
follow (AnimGuard *self, gpointer object, const char *signal, GCallback handler)
{
  g_signal_connect_object (object, signal, handler, self, G_CONNECT_SWAPPED);
}

static void
add_save_action (AnimGuard *self, const char *name, const GVariantType *parameter)
{
  g_autoptr (GSimpleAction) action = g_simple_action_new (name, parameter);

  follow (self, action, "activate", G_CALLBACK (save_activated));
  g_action_map_add_action (G_ACTION_MAP (self->window), G_ACTION (action));
}

AnimGuard *
anim_guard_new (AnimWindow *window)
{
  AnimGuard *self = g_object_new (ANIM_TYPE_GUARD, NULL);
  AnimSession *session = anim_window_get_session (window);

  self->window = window;
  self->application = gtk_window_get_application (GTK_WINDOW (window));
  self->session = session;
  self->project = anim_session_get_project (session);
  self->autosave = anim_autosave_new (session);
  self->watcher = anim_disk_watcher_new (session);

  add_save_action (self, "save", NULL);
  add_save_action (self, "save-as", NULL);
  add_save_action (self, "save-to", G_VARIANT_TYPE_STRING);
  follow (self, window, "close-request", G_CALLBACK (close_requested));
  follow (self, window, "notify::is-active", G_CALLBACK (activity_changed));
  follow (self, session, "failed", G_CALLBACK (stay_open));
  follow (self, session, "message", G_CALLBACK (stay_for_message));
  follow (self, self->project, "notify::dirty", G_CALLBACK (dirty_changed));
  follow (self, anim_session_get_jobs (session), "notify::label", G_CALLBACK (jobs_changed));
  follow (self, anim_session_get_disk_state (session), "conflict", G_CALLBACK (conflict_reported));
  follow (self, anim_session_get_disk_state (session), "settled", G_CALLBACK (withdraw_conflict));
  return self;
}

static void
anim_guard_finalize (GObject *object)
{
  AnimGuard *self = ANIM_GUARD (object);

  withdraw_conflict (self);
  set_inhibiting (self, FALSE);
  g_clear_weak_pointer (&self->unsaved_question);
  g_clear_handle_id (&self->close_source, g_source_remove);
  g_object_unref (self->watcher);
  g_object_unref (self->autosave);

  G_OBJECT_CLASS (anim_guard_parent_class)->finalize (object);
}

static void
anim_guard_class_init (AnimGuardClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = anim_guard_finalize;
}

static void
anim_guard_init (AnimGuard *self)
{
}
