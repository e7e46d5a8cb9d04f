#include <unistd.h>

#include "model/anim-files.h"
#include "model/export/anim-export-preview.h"
#include "model/export/anim-exports.h"
#include "model/export/anim-targets.h"
#include "support/project-text.h"
#include "support/scratch.h"
#include "support/sessions.h"

#define START PROJECT_TEXT_START "[Sprite s]\nFile=s.png\nGrid=8x8\n[Animation a]\nSprite=s\n"
#define ON_SAVE(folder) "[Target game]\nFormat=json\nOnSave=true\nOutput=" folder "\n"

typedef struct
{
  Scratch *scratch;
  AnimSession *session;
  GString *said;
} Fixture;

static void
note (GString *said, const char *text)
{
  g_string_append_printf (said, "%s\n", text);
}

static void
open_again (Fixture *self)
{
  g_clear_object (&self->session);
  self->session = anim_session_new ();
  anim_files_open (self->session, scratch_path (self->scratch, "art/p.animproj"), FALSE);
  sessions_wait (self->session);
  g_signal_connect_swapped (self->session, "message", G_CALLBACK (note), self->said);
  g_signal_connect_swapped (self->session, "failed", G_CALLBACK (note), self->said);
}

static Fixture *
fixture_new (const char *text)
{
  Fixture *self = g_new0 (Fixture, 1);

  self->scratch = scratch_new ();
  self->said = g_string_new (NULL);
  scratch_write_sheet (self->scratch, "art/s.png", 4);
  scratch_write (self->scratch, "art/p.animproj", text, -1);
  open_again (self);
  return self;
}

static void
fixture_free (Fixture *self)
{
  sessions_wait (self->session);
  g_object_unref (self->session);
  g_string_free (self->said, TRUE);
  scratch_free (self->scratch);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Fixture, fixture_free)

static void
assert_says (Fixture *self, const char *expected)
{
  sessions_wait (self->session);
  g_assert_cmpstr (self->said->str, ==, expected);
  g_string_truncate (self->said, 0);
}

static void
edit_and_save (Fixture *self, const char *fps, const char *expected)
{
  sessions_set (self->session, "a", "Fps", fps);
  anim_files_save (self->session, scratch_path (self->scratch, "art/p.animproj"), NULL);
  assert_says (self, expected);
  g_assert_false (anim_project_is_dirty (anim_session_get_project (self->session)));
}

static void
set_option (Fixture *self, const AnimField *field, const char *text)
{
  g_assert_true (anim_targets_set_field (
      self->session, anim_targets_get_current (self->session)->record.id, field, text, NULL));
}

static void
test_edits (void)
{
  g_autoptr (Fixture) self = fixture_new (START);
  AnimId id;

  anim_targets_add (self->session, anim_format_find ("gif"));
  anim_targets_add (self->session, anim_format_find ("gif"));
  id = anim_targets_get_current (self->session)->record.id;
  g_assert_cmpstr (anim_targets_get_current (self->session)->output, ==,
                   scratch_path (self->scratch, "art/export/gif-2"));

  set_option (self, ANIM_TARGET_FIELD (OUTPUT), "../game");
  for (const char *const *bad = (const char *[]){ " ", "res://hero", "s.png", "s.png/in", NULL };
       *bad != NULL; bad++)
    g_assert_false (
        anim_targets_set_field (self->session, id, ANIM_TARGET_FIELD (OUTPUT), *bad, NULL));
  anim_targets_remove (self->session, id);
  g_assert_cmpstr (anim_targets_get_current (self->session)->record.name, ==, "gif");

  anim_session_undo (self->session);
  anim_targets_set_current (self->session, id);
  g_assert_cmpstr (anim_targets_get_current (self->session)->output, ==,
                   scratch_path (self->scratch, "game"));
  for (int i = 0; i < 3; i++)
    anim_session_undo (self->session);
  g_assert_null (anim_targets_get_current (self->session));
  g_assert_false (anim_project_is_dirty (anim_session_get_project (self->session)));
}

static void
test_neighbour (void)
{
  g_autoptr (Fixture) self = fixture_new (START);
  AnimId ids[5];

  for (gsize i = 0; i < G_N_ELEMENTS (ids); i++)
    {
      anim_targets_add (self->session, anim_format_find ("gif"));
      ids[i] = anim_targets_get_current (self->session)->record.id;
    }
  anim_targets_remove (self->session, ids[4]);
  g_assert_cmpint (anim_targets_get_current (self->session)->record.id, ==, ids[3]);
  anim_targets_set_current (self->session, ids[1]);
  anim_targets_remove (self->session, ids[1]);
  g_assert_cmpint (anim_targets_get_current (self->session)->record.id, ==, ids[2]);
}

static void
test_files_keep_their_name (void)
{
  g_autoptr (Fixture) self = fixture_new (START);

  anim_targets_add (self->session, anim_format_find ("json"));
  set_option (self, ANIM_TARGET_FIELD (ON_SAVE), "true");
  anim_files_save (self->session, scratch_path (self->scratch, "art/My Hero.animproj"), NULL);
  assert_says (self, "Exported 2 files to “export/json”\n");
  g_assert_cmpstr (scratch_list (self->scratch, "art/export/json"), ==,
                   RECORD " p-atlas.png p.json");
}

static void
keep_action (GPtrArray *actions, const char *text, const char *button, GClosure *action)
{
  g_ptr_array_add (actions, g_closure_ref (action));
}

/* A toast goes when its action does. */
static void
test_one_message (void)
{
  g_autoptr (GPtrArray) actions = g_ptr_array_new_with_free_func ((GDestroyNotify) g_closure_unref);
  g_autoptr (Fixture) self = fixture_new (START ON_SAVE ("out"));

  g_signal_connect_swapped (self->session, "message", G_CALLBACK (keep_action), actions);
  edit_and_save (self, "10", "Exported 2 files to “out”\n");
  g_assert_false (((GClosure *) actions->pdata[0])->is_invalid);
  anim_exports_run (self->session, 0, NULL);
  assert_says (self, "The exported files are up to date\n");
  g_assert_true (((GClosure *) actions->pdata[0])->is_invalid);
  sessions_set (self->session, "a", "Fps", "5");
  g_assert_true (((GClosure *) actions->pdata[1])->is_invalid);
}

static void
test_on_save (void)
{
  g_autoptr (Fixture) self =
      fixture_new (START ON_SAVE ("out") "[Target b]\nFormat=gif\nOutput=gifs\n");

  edit_and_save (self, "10", "Exported 2 files to “out”\n");
  edit_and_save (self, "20", "Exported 1 file to “out”\n");
  edit_and_save (self, "20", "");
  g_assert_cmpstr (scratch_list (self->scratch, "art"), ==, "out p.animproj s.png");

  anim_exports_run (self->session, 0, NULL);
  assert_says (self, "Exported 1 file\n");
  g_assert_cmpstr (scratch_list (self->scratch, "art/gifs"), ==, RECORD " a.gif");
}

static void
test_failure_keeps_save (void)
{
  g_autoptr (Fixture) self = fixture_new (START ON_SAVE ("s.png"));

  edit_and_save (self, "10", "Saved, but “game” could not be exported\n");
  g_assert_nonnull (strstr (scratch_read (self->scratch, "art/p.animproj"), "Fps=10"));
  anim_exports_run (self->session, 0, NULL);
  assert_says (self, "Could Not Export\n");
}

static void
test_foreign_on_save (void)
{
  g_autoptr (Fixture) self = fixture_new (START ON_SAVE ("out"));
  int reviews = 0;

  sessions_count (self->session, "reveal", &reviews);
  scratch_write (self->scratch, "art/out/p.json", "the game’s", -1);
  edit_and_save (self, "10", "Saved. Other files are in the way of exporting “game”\n");
  edit_and_save (self, "20", "Saved. Other files are in the way of exporting “game”\n");
  g_assert_cmpint (reviews, ==, 0);
  g_assert_cmpstr (scratch_list (self->scratch, "art/out"), ==, "p.json");

  anim_exports_run (self->session, 0, &(AnimExportCall){ .keep_foreign = TRUE });
  assert_says (self, "Exported, and kept a copy of 1 file\n");
  edit_and_save (self, "30", "Exported 1 file to “out”\n");

  /* Agreeing once says nothing about the next edit by hand. */
  scratch_write (self->scratch, "art/out/p.json", "edited", -1);
  edit_and_save (self, "40", "Saved. Other files are in the way of exporting “game”\n");
  g_assert_cmpstr (scratch_read (self->scratch, "art/out/p.json"), ==, "edited");
  g_assert_cmpstr (scratch_read (self->scratch, "art/out/p.json.kept"), ==, "the game’s");
}

static void
test_art_becomes_project (void)
{
  g_autoptr (Fixture) self = fixture_new (START);

  anim_files_open (self->session, scratch_path (self->scratch, "art/s.png"), FALSE);
  sessions_wait (self->session);
  anim_targets_add (self->session, anim_format_find ("json"));
  anim_exports_run (self->session, 0, NULL);
  sessions_wait (self->session);
  g_string_truncate (self->said, 0);

  set_option (self, ANIM_TARGET_FIELD (PADDING), "4");
  set_option (self, ANIM_TARGET_FIELD (ON_SAVE), "true");
  anim_files_save (self->session, scratch_path (self->scratch, "art/hero.animproj"), NULL);
  assert_says (self, "Exported 2 files to “export/json”\n");
}

static void
test_tail (void)
{
  g_autoptr (Fixture) self = fixture_new (START "[Target t]\nFormat=frames\nOutput=out\n");

  anim_exports_run (self->session, 0, NULL);
  assert_says (self, "Exported 4 files to “out”\n");
  scratch_write_sheet (self->scratch, "art/s.png", 2);
  open_again (self);
  anim_exports_run (self->session, 0, NULL);
  assert_says (self, "Removed 2 files that were left over\n");
  g_assert_cmpstr (scratch_list (self->scratch, "art/out/s"), ==, "0000.png 0001.png");
}

static void
test_preview_among_frames (void)
{
  g_autoptr (Fixture) self =
      fixture_new (START "[Sprite run]\nFile=run\n[Target t]\nFormat=json\nOutput=run\n");
  g_autoptr (AnimExportPreview) preview = NULL;

  scratch_write_sheet (self->scratch, "art/run/1.png", 1);
  open_again (self);
  preview = anim_export_preview_new (self->session);
  anim_export_preview_update (preview, FALSE);
  sessions_wait (self->session);
  g_assert_nonnull (strstr (anim_export_preview_get_outlook (preview)->failure,
                            "The sprite “run” reads its frames from here"));
}

static void
test_far_folders (void)
{
  static const char *const projects[] = { START ON_SAVE ("../game"), START ON_SAVE ("link/in"),
                                          START ON_SAVE (".git/hooks") };

  for (gsize i = 0; i < G_N_ELEMENTS (projects); i++)
    {
      g_autoptr (Fixture) self = fixture_new (projects[i]);
      int reviews = 0;

      g_assert_cmpint (symlink ("..", scratch_path (self->scratch, "art/link")), ==, 0);
      sessions_count (self->session, "reveal", &reviews);
      edit_and_save (self, "10", "Saved. Confirm the folder of “game” to export it\n");
      anim_exports_run (self->session, 0, NULL);
      assert_says (self, "");
      g_assert_cmpint (reviews, ==, 1);
      g_assert_cmpstr (scratch_list (self->scratch, "."), ==, "art");
      g_assert_cmpstr (scratch_list (self->scratch, "art"), ==, "link p.animproj s.png");
    }
}

/* It holds for that folder of that project, and no other. */
static void
test_acceptance_lasts (void)
{
  g_autoptr (Fixture) self = fixture_new (START ON_SAVE ("../game"));

  anim_exports_run (self->session, anim_targets_get_current (self->session)->record.id, NULL);
  assert_says (self, "Exported 2 files to “../game”\n");
  open_again (self);
  edit_and_save (self, "10", "Exported 1 file to “../game”\n");

  scratch_write (self->scratch, "art/p.animproj", START ON_SAVE ("../other"), -1);
  open_again (self);
  edit_and_save (self, "10", "Saved. Confirm the folder of “game” to export it\n");
  set_option (self, ANIM_TARGET_FIELD (OUTPUT), "../mine");
  edit_and_save (self, "10", "Exported 2 files to “../mine”\n");
}

static void
test_latest_wins (void)
{
  g_autoptr (Fixture) self = fixture_new (START ON_SAVE ("out"));
  const char *const rates[] = { "1", "2", "3", "4", "5", "10" };

  for (gsize i = 0; i < G_N_ELEMENTS (rates); i++)
    {
      sessions_set (self->session, "a", "Fps", rates[i]);
      anim_exports_run (self->session, 0, NULL);
    }
  sessions_wait (self->session);
  g_assert_nonnull (strstr (scratch_read (self->scratch, "art/out/p.json"), " 70560000\n"));
}

static void
test_cancel (void)
{
  g_autoptr (Fixture) self = fixture_new (START ON_SAVE ("out"));
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  g_cancellable_cancel (cancellable);
  anim_exports_run (self->session, 0, &(AnimExportCall){ .cancellable = cancellable });
  g_assert_true (anim_exports_are_running (self->session));
  assert_says (self, "");
  g_assert_false (anim_exports_are_running (self->session));
  g_assert_cmpstr (scratch_list (self->scratch, "art"), ==, "p.animproj s.png");
}

/* The job's result waits for the main loop, so its last fraction can be seen. */
static void
test_fraction (void)
{
  g_autoptr (Fixture) self = fixture_new (START ON_SAVE ("out"));
  AnimJobs *jobs = anim_session_get_jobs (self->session);
  double reached = -1;

  g_assert_cmpfloat (anim_jobs_get_fraction (jobs), <, 0);
  anim_exports_run (self->session, 0, NULL);
  while (reached < 0.999)
    {
      double fraction = anim_jobs_get_fraction (jobs);

      g_assert_cmpfloat (fraction, >=, reached);
      reached = fraction;
      g_thread_yield ();
    }
  g_assert_cmpfloat (reached, <=, 1);
}

static void
test_preview (void)
{
  g_autoptr (Fixture) self = fixture_new (START "[Target t]\nFormat=gif\nOutput=out\n");
  g_autoptr (AnimExportPreview) preview = anim_export_preview_new (self->session);
  const AnimOutlook *outlook;

  anim_export_preview_update (preview, FALSE);
  set_option (self, ANIM_TARGET_FIELD (SCALE), "3");
  anim_export_preview_update (preview, FALSE);
  g_assert_true (anim_export_preview_is_busy (preview));
  sessions_wait (self->session);
  outlook = anim_export_preview_get_outlook (preview);
  g_assert_cmpint (g_array_index (outlook->plan->states, AnimFileState, 0), ==, ANIM_FILE_MISSING);

  anim_export_preview_show_file (preview, outlook->export->files->pdata[0]);
  sessions_wait (self->session);
  g_assert_cmpint (anim_art_get_width (anim_export_preview_get_picture (preview)->first->art), ==,
                   24);

  set_option (self, ANIM_TARGET_FIELD (ANIMATION), "b");
  anim_export_preview_update (preview, FALSE);
  sessions_wait (self->session);
  g_assert_cmpstr (anim_export_preview_get_outlook (preview)->failure, ==,
                   "“t” can’t be exported: There is no animation called “b”");
  g_assert_cmpstr (scratch_list (self->scratch, "art"), ==, "p.animproj s.png");
}

static void
test_ini (void)
{
  g_autoptr (Fixture) self = fixture_new (START);
  const char *path = scratch_write (self->scratch, "mod/art.ini",
                                    "[BOOM]\nLoopCount=2\nLoopEnd=3\n[POP]\nRate=300\n", -1);

  anim_files_open (self->session, path, FALSE);
  sessions_wait (self->session);
  anim_targets_add (self->session, anim_format_find ("gif"));
  g_assert_cmpstr (anim_targets_get_current (self->session)->animation.name, ==, "BOOM");
  anim_session_select (self->session, sessions_find (self->session, "POP"));
  anim_targets_follow_selection (self->session);
  g_assert_cmpstr (anim_targets_get_current (self->session)->animation.name, ==, "POP");
  g_assert_false (anim_project_is_dirty (anim_session_get_project (self->session)));
}

int
main (int argc, char **argv)
{
  g_autoptr (Scratch) state = scratch_new ();

  g_setenv ("XDG_STATE_HOME", state->folder, TRUE);
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/exports/edits", test_edits);
  g_test_add_func ("/exports/neighbour", test_neighbour);
  g_test_add_func ("/exports/files-keep-their-name", test_files_keep_their_name);
  g_test_add_func ("/exports/one-message", test_one_message);
  g_test_add_func ("/exports/on-save", test_on_save);
  g_test_add_func ("/exports/failure-keeps-save", test_failure_keeps_save);
  g_test_add_func ("/exports/foreign-on-save", test_foreign_on_save);
  g_test_add_func ("/exports/art-becomes-project", test_art_becomes_project);
  g_test_add_func ("/exports/tail", test_tail);
  g_test_add_func ("/exports/preview-among-frames", test_preview_among_frames);
  g_test_add_func ("/exports/far-folders", test_far_folders);
  g_test_add_func ("/exports/acceptance-lasts", test_acceptance_lasts);
  g_test_add_func ("/exports/latest-wins", test_latest_wins);
  g_test_add_func ("/exports/cancel", test_cancel);
  g_test_add_func ("/exports/fraction", test_fraction);
  g_test_add_func ("/exports/preview", test_preview);
  g_test_add_func ("/exports/ini", test_ini);
  return g_test_run ();
}
