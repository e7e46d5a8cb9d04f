#include "support/documents.h"

#include <errno.h>
#include <glib/gstdio.h>

#include "model/anim-files.h"
#include "support/sessions.h"

const DocumentKind document_project = {
  "p.animproj",
  "[Project]\nVersion=1\n\n[Sprite s]\nFile=s.png\nGrid=8x8\n\n"
  "[Animation a]\nSprite=s\nLoopCount=2\n\n[Animation b]\nSprite=s\nLoopCount=3\n",
};
const DocumentKind document_ini = {
  "art.ini",
  "; A mod\r\n[a]\r\nLoopEnd=4\r\nLoopCount=2\r\n\r\n[b]\r\nLoopEnd=4\r\nLoopCount=3\r\n",
};

static Scratch *home;

/* G_TEST_OPTION_ISOLATE_DIRS leaks in GLib 2.74. */
Scratch *
document_init (int *argc, char ***argv)
{
  home = scratch_new ();
  g_setenv ("XDG_DATA_HOME", home->folder, TRUE);
  g_setenv ("XDG_STATE_HOME", home->folder, TRUE);
  g_test_init (argc, argv, NULL);
  return home;
}

static void
note_failure (Document *self, const char *heading, const char *cause)
{
  g_string_printf (self->failure, "%s: %s", heading, cause);
}

static void
note_message (Document *self, const char *text, const char *button, GClosure *action)
{
  g_string_assign (self->message, text);
  g_clear_pointer (&self->button, g_closure_unref);
  self->button = action != NULL ? g_closure_ref (action) : NULL;
}

static void
note_conflict (Document *self, const AnimConflict *conflict)
{
  g_clear_pointer (&self->theirs, g_ptr_array_unref);
  self->theirs = g_ptr_array_ref (conflict->theirs);
  self->n_conflicts++;
}

static void
start_session (Document *self)
{
  self->session = anim_session_new ();
  self->project = anim_session_get_project (self->session);
  self->disk_state = anim_session_get_disk_state (self->session);
  self->watcher = anim_disk_watcher_new (self->session);
  self->autosave = anim_autosave_new (self->session);
  g_signal_connect_swapped (self->session, "failed", G_CALLBACK (note_failure), self);
  g_signal_connect_swapped (self->session, "message", G_CALLBACK (note_message), self);
  g_signal_connect_swapped (self->disk_state, "conflict", G_CALLBACK (note_conflict), self);
}

static void
end_session (Document *self)
{
  g_clear_object (&self->watcher);
  g_clear_object (&self->autosave);
  sessions_wait (self->session);
  g_assert_finalize_object (self->session);
}

void
document_restart (Document *self, gboolean crashed)
{
  if (crashed)
    anim_autosave_abandon (self->autosave);
  end_session (self);
  start_session (self);
}

static void
set_up (Document *self, gconstpointer kind)
{
  self->kind = kind;
  self->scratch = scratch_new ();
  self->path = scratch_write (self->scratch, self->kind->name, self->kind->text, -1);
  self->failure = g_string_new (NULL);
  self->message = g_string_new (NULL);
  scratch_write_sheet (self->scratch, "s.png", 4);

  start_session (self);
  anim_files_open (self->session, self->path, FALSE);
  sessions_wait (self->session);
  g_assert_cmpstr (self->failure->str, ==, "");
  g_string_truncate (self->message, 0);
}

static void
tear_down (Document *self, gconstpointer kind)
{
  g_autofree char *aside = g_uuid_string_random ();

  end_session (self);
  g_assert_true (g_rename (scratch_path (home, "animeditor"), scratch_path (home, aside)) == 0 ||
                 errno == ENOENT);
  g_assert_cmpstr (self->failure->str, ==, "");
  g_string_free (self->failure, TRUE);
  g_string_free (self->message, TRUE);
  g_clear_pointer (&self->button, g_closure_unref);
  g_clear_pointer (&self->theirs, g_ptr_array_unref);
  scratch_free (self->scratch);
}

void
document_add_test (const char *path, void (*test) (Document *, gconstpointer))
{
  g_autofree char *project = g_strconcat (path, "/project", NULL),
                  *ini = g_strconcat (path, "/ini", NULL);

  g_test_add (project, Document, &document_project, set_up, test, tear_down);
  g_test_add (ini, Document, &document_ini, set_up, test, tear_down);
}

const char *
document_change (Document *self, const char *before, const char *from, const char *to)
{
  g_autoptr (GString) text = g_string_new (self->kind->text);

  g_assert_cmpuint (g_string_replace (text, from, to, 1), ==, 1);
  g_unlink (self->path);
  scratch_write (self->scratch, self->kind->name, g_string_prepend (text, before)->str, -1);
  return scratch_read (self->scratch, self->kind->name);
}

const char *
document_read (Document *self)
{
  return scratch_read (self->scratch, self->kind->name);
}

void
document_check_disk (Document *self)
{
  anim_disk_watcher_check (self->watcher);
  sessions_wait (self->session);
}

void
document_save (Document *self)
{
  anim_files_save (self->session, anim_project_get_path (self->project), NULL);
  sessions_wait (self->session);
}

int
document_get_loop_count (Document *self, const char *animation)
{
  const AnimSnapshot *snapshot = anim_session_get_snapshot (self->session);

  return anim_record_resolve_int (anim_snapshot_find (snapshot, &anim_animation_kind, animation),
                                  ANIM_ANIMATION_FIELD (LOOP_COUNT), snapshot);
}
