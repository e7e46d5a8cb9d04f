#include "model/anim-commands.h"
#include "support/marked.h"
#include "support/sessions.h"

#define LINES "[a]\nNext=b\n[b]\nFrames=4;5;6\n[c]\nMirror=x\n[d]\nMirror=c"

static void
assert_selected (AnimSession *session, const char *name, const char *view)
{
  g_assert_cmpstr (((const AnimRecord *) anim_session_get_selected (session, NULL))->name, ==,
                   name);
  g_assert_cmpstr (anim_session_get_view (session), ==, view);
}

static void
test_selection (void)
{
  g_autoptr (AnimSession) session = sessions_open (LINES);

  assert_selected (session, "a", "sprite");
  anim_session_select (session, sessions_find (session, "b"));
  anim_commands_show_view (session, "sheet");
  assert_selected (session, "s", "sheet");
  g_assert_cmpstr (anim_session_get_animation (session)->record.name, ==, "b");

  anim_commands_show_view (session, "sprite");
  anim_commands_delete_record (session);
  assert_selected (session, "c", "sprite");
  anim_session_undo (session);
  assert_selected (session, "b", "sprite");
  anim_commands_duplicate_record (session);
  assert_selected (session, "b 2", "sprite");
}

static void
assert_selection (AnimSession *session, const char *expected)
{
  GListModel *selection = anim_session_get_selection (session);
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < g_list_model_get_n_items (selection); i++)
    {
      g_autoptr (AnimItem) item = g_list_model_get_item (selection, i);

      g_assert_true (anim_item_is_live (item));
      g_string_append (names, anim_item_get_record (item)->name);
    }
  g_assert_cmpstr (names->str, ==, expected);
}

static void
test_selecting_many (void)
{
  g_autoptr (AnimSession) session = sessions_open (LINES);
  g_autoptr (AnimSnapshot) version = marked_snapshot_new ("[d]\n[e]\n[a]");
  AnimProject *project = anim_session_get_project (session);
  const AnimId ids[] = { sessions_find (session, "b"), sessions_find (session, "d"),
                         sessions_find (session, "c"), sessions_find (session, "a") };
  g_autoptr (AnimDraft) draft = NULL;
  int firsts = 0, lists = 0;

  sessions_count (session, "notify::selected-item", &firsts);
  sessions_count (anim_session_get_selection (session), "items-changed", &lists);
  anim_session_select_many (session, ids, G_N_ELEMENTS (ids));
  sessions_set (session, "b", "Fps", "30");
  assert_selection (session, "bdca");
  assert_selected (session, "b", "sprite");
  g_assert_cmpint (firsts, ==, 1);
  g_assert_cmpint (lists, ==, 1);

  draft = anim_project_edit (project);
  anim_draft_remove (draft, ids[0]);
  anim_project_commit (project, draft, "Delete", NULL);
  assert_selection (session, "dca");
  g_assert_cmpstr (anim_session_get_animation (session)->record.name, ==, "d");

  anim_project_commit_version (project, version, "Reload");
  assert_selection (session, "da");
  anim_project_undo (project);
  assert_selection (session, "da");
  anim_session_select (session, sessions_find (session, "d"));
  assert_selection (session, "d");
  g_assert_cmpint (firsts, ==, 4);
}

static void
test_cel_selection (void)
{
  g_autoptr (AnimSession) session = sessions_open ("[m]\nMirror=a\n[a]\nFrames=4;5;6");
  int first, last;

  anim_session_select_cels (session, 0, 1);
  anim_session_toggle_cel (session, 1);
  anim_commands_nudge_cels (session, 1);
  marked_assert_key (anim_session_get_original (session), "Frames", "6;4;5;");
  g_assert_true (anim_session_get_cel_range (session, &first, &last));
  g_assert_cmpint (first, ==, 1);
  g_assert_cmpint (last, ==, 2);

  anim_session_select (session, sessions_find (session, "a"));
  g_assert_false (anim_session_get_cel_range (session, &first, &last));
  anim_commands_delete_cels (session);
  marked_assert_key (anim_session_get_original (session), "Frames", "4;5;");
}

typedef struct
{
  int done, freed;
  gboolean cancelled;
} Outcome;

static gboolean
succeed (gpointer data, GCancellable *cancellable, GError **error)
{
  return TRUE;
}

static gboolean
await_cancel (gpointer data, GCancellable *cancellable, GError **error)
{
  while (!g_cancellable_set_error_if_cancelled (cancellable, error))
    g_usleep (100);
  return FALSE;
}

static void
note_done (gpointer session, gpointer data, const GError *error)
{
  Outcome *outcome = data;

  outcome->done++;
  outcome->cancelled = g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  if (error != NULL)
    anim_session_fail (session, "Failed", error);
}

static void
note_freed (gpointer outcome)
{
  ((Outcome *) outcome)->freed++;
}

static const AnimJobFuncs quick_job = { succeed, note_done, note_freed };
static const AnimJobFuncs endless_job = { await_cancel, note_done, note_freed };

static void
test_jobs_wait_for_a_gesture (void)
{
  g_autoptr (AnimSession) session = sessions_open (LINES);
  AnimJobs *jobs = anim_session_get_jobs (session);
  Outcome outcome = { 0 };

  anim_project_begin_gesture (anim_session_get_project (session));
  anim_jobs_start (jobs, NULL, &quick_job, session, &outcome, NULL);

  /* The job's return is the only thing that this loop can dispatch. */
  while (!g_main_context_iteration (NULL, TRUE))
    continue;
  g_assert_cmpint (outcome.done, ==, 0);
  anim_project_end_gesture (anim_session_get_project (session), FALSE);
  g_assert_cmpint (outcome.done, ==, 1);
  g_assert_cmpint (outcome.freed, ==, 1);
}

static void
test_cancelled_job (void)
{
  g_autoptr (AnimSession) session = sessions_open (LINES);
  AnimJobs *jobs = anim_session_get_jobs (session);
  Outcome outcome = { 0 };
  int failures = 0;

  sessions_count (session, "failed", &failures);
  anim_jobs_start (jobs, "Waiting…", &endless_job, session, &outcome, NULL);
  g_assert_cmpstr (anim_jobs_get_label (jobs), ==, "Waiting…");
  anim_jobs_cancel (jobs);
  sessions_wait (session);
  g_assert_true (outcome.cancelled);
  g_assert_cmpint (failures, ==, 0);
  g_assert_null (anim_jobs_get_label (jobs));
}

static void
test_job_outlives_its_owner (void)
{
  AnimSession *session = sessions_open (LINES);
  Outcome outcome = { 0 };

  anim_jobs_start (anim_session_get_jobs (session), NULL, &quick_job, session, &outcome, NULL);
  g_assert_finalize_object (session);
  while (outcome.freed == 0)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpint (outcome.done, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/session/selection", test_selection);
  g_test_add_func ("/session/selecting-many", test_selecting_many);
  g_test_add_func ("/session/cel-selection", test_cel_selection);
  g_test_add_func ("/session/jobs-wait-for-a-gesture", test_jobs_wait_for_a_gesture);
  g_test_add_func ("/session/cancelled-job", test_cancelled_job);
  g_test_add_func ("/session/job-outlives-its-owner", test_job_outlives_its_owner);
  return g_test_run ();
}
