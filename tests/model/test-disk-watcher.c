#include <glib/gstdio.h>
#include <unistd.h>

#include "document/anim-backing.h"
#include "document/anim-settings.h"
#include "document/anim-target.h"
#include "model/anim-action.h"
#include "model/anim-files.h"
#include "model/art/anim-art-watcher.h"
#include "support/documents.h"
#include "support/lettered.h"
#include "support/sessions.h"

#define CONFLICT "<<<<<<< HEAD\nLoopCount=7\n=======\nLoopCount=8\n>>>>>>> theirs\n#"

/* The new animation comes first, so the others' ids change. */
static void
test_clean_reloads (Document *self, gconstpointer kind)
{
  gboolean ini = kind == &document_ini;
  AnimPlayback *playback = anim_session_get_playback (self->session);
  int first, last;

  anim_session_select (self->session, sessions_find (self->session, "b"));
  anim_session_set_view (self->session, "easing");
  anim_session_select_cels (self->session, 0, 2);
  anim_playback_set_playing (playback, FALSE);
  anim_playback_seek (playback, 1000);

  document_change (self, "", ini ? "[a]" : "[Animation a]",
                   ini ? "[new]\r\nLoopEnd=4\r\n[a]" : "[Animation new]\nSprite=s\n[Animation a]");
  document_wait (
      anim_snapshot_find (anim_session_get_snapshot (self->session), &anim_animation_kind, "new"));
  g_assert_cmpstr (anim_session_get_animation (self->session)->record.name, ==, "b");
  g_assert_cmpstr (anim_session_get_view (self->session), ==, ini ? "sprite" : "easing");
  g_assert_cmpint (anim_playback_get_time (playback), ==, 1000);
  g_assert_false (anim_playback_get_playing (playback));
  g_assert_true (ini || (anim_session_get_cel_range (self->session, &first, &last) && first == 0 &&
                         last == 1));
  g_assert_false (anim_project_is_dirty (self->project));

  document_change (self, "", "LoopCount=3", "LoopCount=9");
  document_wait (document_get_loop_count (self, "b") == 9);
  g_assert_cmpint (self->n_conflicts, ==, 0);

  anim_action_run (self->button, self->session);
  g_assert_cmpint (document_get_loop_count (self, "b"), ==, 3);
  g_assert_cmpstr (anim_session_get_animation (self->session)->record.name, ==, "b");
  g_assert_true (anim_project_is_dirty (self->project));
  anim_session_redo (self->session);
  g_assert_false (anim_project_is_dirty (self->project));
}

static void
test_own_saves_are_no_news (Document *self, gconstpointer kind)
{
  sessions_set (self->session, "a", "LoopCount", "5");
  anim_files_save (self->session, self->path, NULL);
  sessions_set (self->session, "a", "LoopCount", "6");
  document_save (self);
  document_check_disk (self);

  g_assert_nonnull (strstr (document_read (self), "LoopCount=6"));
  g_assert_false (anim_project_is_dirty (self->project));
  g_assert_nonnull (anim_project_get_undo_label (self->project));
  g_assert_cmpint (self->n_conflicts, ==, 0);
  g_assert_cmpstr (self->message->str, ==, "");
}

static void
test_deleted (Document *self, gconstpointer kind)
{
  g_unlink (self->path);
  document_wait (anim_project_is_dirty (self->project));
  g_assert_nonnull (strstr (self->message->str, "deleted"));

  document_change (self, "", "LoopCount=3", "LoopCount=3");
  document_wait (!anim_project_is_dirty (self->project));

  g_unlink (self->path);
  document_save (self);
  g_assert_nonnull (strstr (document_read (self), "LoopCount=3"));
  g_assert_cmpint (self->n_conflicts, ==, 0);
}

static void
test_conflict_markers (Document *self, gconstpointer kind)
{
  const char *theirs = document_change (self, "", "LoopCount=3", CONFLICT);

  document_wait (self->button != NULL);
  anim_action_run (self->button, self->session);
  g_assert_nonnull (
      strstr (self->failure->str, kind == &document_ini ? "art.ini:8: " : "p.animproj:14: "));
  g_string_truncate (self->failure, 0);
  g_assert_cmpint (document_get_loop_count (self, "b"), ==, 3);
  g_assert_true (anim_project_is_dirty (self->project));

  document_save (self);
  g_assert_cmpstr (document_read (self), ==, theirs);

  document_change (self, "", "LoopCount=3", "LoopCount=8");
  document_wait (document_get_loop_count (self, "b") == 8);
  g_assert_false (anim_project_is_dirty (self->project));
}

static void
test_link_and_mode (Document *self, gconstpointer kind)
{
  const char *link =
      scratch_path (self->scratch, kind == &document_ini ? "artmd.ini" : "link.animproj");
  GStatBuf status;

  g_assert_cmpint (symlink (self->kind->name, link), ==, 0);
  anim_files_open (self->session, link, FALSE);
  sessions_wait (self->session);
  document_check_disk (self);
  document_change (self, "", "LoopCount=3", "LoopCount=9");
  document_wait (document_get_loop_count (self, "b") == 9);

  g_chmod (self->path, 0640);
  sessions_set (self->session, "a", "LoopCount", "5");
  document_save (self);
  g_assert_true (g_file_test (link, G_FILE_TEST_IS_SYMLINK));
  g_assert_nonnull (strstr (document_read (self), "LoopCount=5"));
  g_assert_cmpint (g_stat (self->path, &status), ==, 0);
  g_assert_cmpint (status.st_mode & 0777, ==, 0640);
}

static void
test_save_as (Document *self, gconstpointer kind)
{
  g_autoptr (AnimDraft) draft = anim_project_edit (self->project);
  AnimRecord *target = anim_record_new (&anim_target_kind, "game");
  const char *saved;

  anim_record_set (target, "Format", "json", NULL);
  anim_record_set (target, "Output", scratch_path (self->scratch, "out"), NULL);
  anim_draft_add (draft, target);
  anim_project_commit (self->project, draft, "Add", NULL);
  anim_files_save (self->session, scratch_path (self->scratch, "deep/er/q.animproj"), NULL);
  sessions_wait (self->session);

  saved = scratch_read (self->scratch, "deep/er/q.animproj");
  g_assert_true (kind == &document_ini || strstr (saved, "\nOutput=../../out\n") != NULL);
  g_assert_true (kind == &document_ini || strstr (saved, "\nFile=../../s.png\n") != NULL);
  g_assert_null (anim_snapshot_get_backing (anim_session_get_snapshot (self->session)));
  g_assert_false (anim_project_is_dirty (self->project));
  g_assert_cmpstr (document_read (self), ==, self->kind->text);

  /* The old file is no longer this project's business. */
  document_change (self, "", "LoopCount=3", "LoopCount=9");
  document_check_disk (self);
  g_assert_cmpint (document_get_loop_count (self, "b"), ==, 3);
}

/* What belongs to the kind: a project's art that changes in the same pull, and an INI's include
 * and its preview's settings. */
static void
test_companions (Document *self, gconstpointer kind)
{
  g_autoptr (AnimArtWatcher) art = anim_art_watcher_new (self->session);
  g_autoptr (AnimImage) sheet = lettered_sheet_new ("abcdef");

  if (kind == &document_project)
    {
      scratch_write_png (self->scratch, "s.png", sheet);
      document_wait (anim_project_is_dirty (self->project));
      document_change (self, "", "LoopCount=3", "LoopCount=9");
      document_wait (document_get_loop_count (self, "b") == 9);
      return;
    }

  anim_project_set_field (self->project, ANIM_SETTINGS_ID, ANIM_SETTINGS_FIELD (SEED), NULL, "77",
                          NULL);
  scratch_write (self->scratch, "more.ini", "[c]\nLoopEnd=4\nLoopCount=4\n", -1);
  document_change (self, "[#include]\r\n1=more.ini\r\n", "LoopCount=3", "LoopCount=9");
  document_wait (document_get_loop_count (self, "b") == 9);
  scratch_write (self->scratch, "more.ini", "[c]\nLoopEnd=4\nLoopCount=6\n", -1);
  document_wait (document_get_loop_count (self, "c") == 6);
  g_assert_cmpint (anim_snapshot_get_settings (anim_session_get_snapshot (self->session))->seed, ==,
                   77);
}

/* A game's animation can't have a box, and an Undo button would then undo the edit before. */
static void
test_refused_edit (Document *self, gconstpointer kind)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (AnimDraft) draft = NULL;
  AnimId id = sessions_find (self->session, "a");
  gboolean allowed = kind != &document_ini;

  sessions_set (self->session, "a", "LoopCount", "5");
  g_assert_cmpint (anim_project_set_field (self->project, id, ANIM_ANIMATION_FIELD (BOX), "hit",
                                           "0:1,1,2x2", &error),
                   ==, allowed);
  g_assert_true (allowed == (error == NULL));

  draft = anim_project_edit (self->project);
  anim_record_set (anim_draft_edit (draft, id), "Box hurt", "0:1,1,2x2", NULL);
  g_assert_cmpint (anim_project_commit (self->project, draft, "Add", NULL), ==, allowed);
  anim_session_tell_undoable (self->session, "Added");
  g_assert_true (allowed == (self->button != NULL));
  g_assert_true (allowed == g_str_equal (self->message->str, "Added"));
}

static void
test_late_import (Document *self, gconstpointer kind)
{
  g_autoptr (AnimSnapshot) other = anim_snapshot_new ();

  anim_files_import (self->session,
                     (const char *[]){ scratch_path (self->scratch, "s.png"), NULL });
  anim_project_reset (self->project, other, NULL);
  sessions_wait (self->session);
  g_assert_true (anim_session_get_snapshot (self->session) == other);
  g_assert_nonnull (strstr (self->message->str, "not imported"));
}

int
main (int argc, char **argv)
{
  g_autoptr (Scratch) home = document_init (&argc, &argv);

  document_add_test ("/disk-watcher/clean-reloads", test_clean_reloads);
  document_add_test ("/disk-watcher/own-saves-are-no-news", test_own_saves_are_no_news);
  document_add_test ("/disk-watcher/deleted", test_deleted);
  document_add_test ("/disk-watcher/conflict-markers", test_conflict_markers);
  document_add_test ("/disk-watcher/link-and-mode", test_link_and_mode);
  document_add_test ("/disk-watcher/save-as", test_save_as);
  document_add_test ("/disk-watcher/companions", test_companions);
  document_add_test ("/disk-watcher/late-import", test_late_import);
  document_add_test ("/disk-watcher/refused-edit", test_refused_edit);
  return g_test_run ();
}
