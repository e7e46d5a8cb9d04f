/* A window and other programs that change one document at the same time. */

#include "model/anim-files.h"
#include "model/art/anim-art-jobs.h"
#include "support/art-story.h"
#include "support/documents.h"
#include "support/run-cli.h"
#include "support/sessions.h"

#define N_WRITERS 20

static void
set_on_disk (Document *self, const char *arguments)
{
  g_autofree char *command = g_strdup_printf ("set %s %s", self->kind->name, arguments);

  run_cli (self->scratch, 0, command);
}

static void
assert_counts (Document *self, int a, int b)
{
  g_assert_cmpint (document_get_loop_count (self, "a"), ==, a);
  g_assert_cmpint (document_get_loop_count (self, "b"), ==, b);
}

static void
answer (Document *self, const char *save_path, AnimMergeSide winner)
{
  anim_disk_watcher_resolve (self->watcher, &(AnimConflict){ self->theirs, save_path }, winner);
  sessions_wait (self->session);
}

static void
test_merges_as_one_step (Document *self, gconstpointer kind)
{
  sessions_set (self->session, "a", "LoopCount", "5");
  set_on_disk (self, "b LoopCount=9");
  document_wait (document_get_loop_count (self, "b") == 9);
  assert_counts (self, 5, 9);
  g_assert_true (anim_project_is_dirty (self->project));

  set_on_disk (self, "b LoopCount=8");
  document_check_disk (self);
  assert_counts (self, 5, 8);

  anim_session_undo (self->session);
  assert_counts (self, 5, 9);
  anim_session_undo (self->session);
  assert_counts (self, 5, 3);
  anim_session_undo (self->session);
  assert_counts (self, 2, 3);
  for (int i = 0; i < 3; i++)
    anim_session_redo (self->session);

  document_save (self);
  assert_said (document_read (self), "LoopCount=5");
  assert_said (document_read (self), "LoopCount=8");
  g_assert_false (anim_project_is_dirty (self->project));
  g_assert_cmpint (self->n_conflicts, ==, 0);
}

/* The save starts before the window has heard of the change, as it does in a network folder. */
static void
test_save_merges (Document *self, gconstpointer kind)
{
  sessions_set (self->session, "a", "LoopCount", "5");
  set_on_disk (self, "a LoopStart=1");
  for (int i = 0; i < 3; i++)
    anim_files_save (self->session, self->path, NULL);
  document_wait (!anim_project_is_dirty (self->project));
  assert_said (document_read (self), "LoopCount=5");
  assert_said (document_read (self), "LoopStart=1");
  g_assert_cmpint (self->n_conflicts, ==, 0);
}

static void
test_undone_merge_asks (Document *self, gconstpointer kind)
{
  sessions_set (self->session, "a", "LoopCount", "5");
  set_on_disk (self, "b LoopCount=9");
  document_check_disk (self);
  anim_session_undo (self->session);
  document_save (self);
  g_assert_cmpint (self->n_conflicts, ==, 1);
  assert_said (document_read (self), "LoopCount=9");

  anim_disk_state_overrule (self->disk_state, self->theirs);
  document_save (self);
  assert_said (document_read (self), "LoopCount=3");
}

static void
test_same_edit (Document *self, gconstpointer kind)
{
  sessions_set (self->session, "a", "LoopCount", "5");
  set_on_disk (self, "a LoopCount=5");
  document_check_disk (self);
  g_assert_false (anim_project_is_dirty (self->project));
  g_assert_cmpint (self->n_conflicts, ==, 0);
}

static void
test_rename_meets_edit (Document *self, gconstpointer kind)
{
  g_assert_true (
      anim_project_rename (self->project, sessions_find (self->session, "a"), "c", NULL));
  set_on_disk (self, "a LoopCount=7");
  document_check_disk (self);
  g_assert_cmpint (document_get_loop_count (self, "c"), ==, 7);
  g_assert_cmpint (self->n_conflicts, ==, 0);
}

static void
test_conflict_asks_once (Document *self, gconstpointer kind)
{
  sessions_set (self->session, "a", "LoopCount", "5");
  sessions_set (self->session, "b", "LoopCount", "6");
  set_on_disk (self, "b LoopCount=9");
  document_wait (self->n_conflicts > 0);
  document_check_disk (self);
  g_assert_cmpint (self->n_conflicts, ==, 1);
  assert_counts (self, 5, 6);

  answer (self, NULL, ANIM_MERGE_THEIRS);
  assert_counts (self, 5, 9);
  anim_session_undo (self->session);
  assert_counts (self, 5, 6);
}

static void
test_answer_is_for_one_version (Document *self, gconstpointer kind)
{
  const char *theirs;

  sessions_set (self->session, "b", "LoopCount", "6");
  set_on_disk (self, "b LoopCount=9");
  theirs = document_read (self);
  document_save (self);
  g_assert_cmpint (self->n_conflicts, ==, 1);
  g_assert_cmpstr (document_read (self), ==, theirs);

  set_on_disk (self, "b LoopCount=8");
  set_on_disk (self, "a LoopCount=7");
  theirs = document_read (self);
  answer (self, self->path, ANIM_MERGE_MINE);
  g_assert_cmpint (self->n_conflicts, ==, 2);
  g_assert_cmpstr (document_read (self), ==, theirs);

  answer (self, self->path, ANIM_MERGE_MINE);
  assert_counts (self, 7, 6);
  assert_said (document_read (self), "LoopCount=6");
  g_assert_false (anim_project_is_dirty (self->project));
}

static void
test_overwrite_what_is_broken (Document *self, gconstpointer kind)
{
  const char *theirs;

  sessions_set (self->session, "a", "LoopCount", "5");
  theirs = document_change (self, "", "LoopCount=3", "<<<<<<< HEAD\n=======\n>>>>>>> theirs");
  document_check_disk (self);
  g_assert_cmpint (self->n_conflicts, ==, 0);
  document_save (self);
  g_assert_cmpint (self->n_conflicts, ==, 1);
  g_assert_cmpstr (document_read (self), ==, theirs);

  anim_disk_state_overrule (self->disk_state, self->theirs);
  document_save (self);
  assert_said (document_read (self), "LoopCount=5");
}

static void
test_many_at_once (Document *self, gconstpointer kind)
{
  g_autoptr (GString) more = g_string_new ("LoopCount=3");
  GSubprocess *writers[N_WRITERS];

  for (int i = 0; i < N_WRITERS; i++)
    g_string_append_printf (
        more, kind == &document_ini ? "\r\n[w%d]\r\nLoopEnd=4" : "\n[Animation w%d]\nSprite=s", i);
  document_change (self, "", "LoopCount=3", more->str);
  document_check_disk (self);

  for (int i = 0; i < N_WRITERS; i++)
    {
      g_autofree char *name = g_strdup_printf ("w%d", i);
      g_autofree char *key = g_strdup_printf ("LoopCount=%d", 100 + i);

      writers[i] = g_subprocess_new (G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL, run_cli_get_path (),
                                     "set", self->path, name, key, NULL);
    }
  sessions_set (self->session, "a", "LoopCount", "5");
  anim_files_save (self->session, self->path, NULL);
  document_wait (!anim_project_is_dirty (self->project));

  for (int i = 0; i < N_WRITERS; i++)
    {
      g_assert_true (g_subprocess_wait_check (writers[i], NULL, NULL));
      g_object_unref (writers[i]);
    }
  assert_said (document_read (self), "LoopCount=5");
  for (int i = 0; i < N_WRITERS; i++)
    {
      g_autofree char *key = g_strdup_printf ("LoopCount=%d", 100 + i);

      assert_said (document_read (self), key);
    }
}

/* A pull brings new art, and a project that has followed it. The window has done neither. */
static void
test_pull_with_art (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (AnimDiskWatcher) watcher = NULL;
  ArtStory window = { scratch, TRUE }, other = { scratch, FALSE };

  art_story_start_sheet (&window, "abc", "[Animation run]\nFrames=0;1;2;\nEvents=1:step;\n");
  watcher = anim_disk_watcher_new (window.session);
  sessions_set (window.session, "run", "Box hit", "2:1,1,2x2");
  art_story_change_sheet (&other, "Xabc");
  art_story_set (&other, "run", "Events", "0:step");

  anim_files_save (window.session, scratch_path (scratch, "p.animproj"), NULL);
  document_wait (!anim_project_is_dirty (anim_session_get_project (window.session)));
  assert_animation (scratch, "run", "Frames=1;2;3; Box hit=2:1,1,2x2; Events=0:step;");
  sessions_wait (window.session);
  g_object_unref (window.session);
}

int
main (int argc, char **argv)
{
  g_autoptr (Scratch) home = document_init (&argc, &argv);

  document_add_test ("/two-writers/merges-as-one-step", test_merges_as_one_step);
  document_add_test ("/two-writers/save-merges", test_save_merges);
  document_add_test ("/two-writers/undone-merge-asks", test_undone_merge_asks);
  document_add_test ("/two-writers/same-edit", test_same_edit);
  document_add_test ("/two-writers/rename-meets-edit", test_rename_meets_edit);
  document_add_test ("/two-writers/conflict-asks-once", test_conflict_asks_once);
  document_add_test ("/two-writers/answer-is-for-one-version", test_answer_is_for_one_version);
  document_add_test ("/two-writers/overwrite-what-is-broken", test_overwrite_what_is_broken);
  document_add_test ("/two-writers/many-at-once", test_many_at_once);
  g_test_add_func ("/two-writers/pull-with-art", test_pull_with_art);
  return g_test_run ();
}
