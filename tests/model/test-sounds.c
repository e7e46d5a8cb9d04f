/* Sounds in a project, and the events that playback fires for them. */

#include <glib/gstdio.h>

#include "document/marks/anim-sound.h"
#include "formats/anim-save.h"
#include "model/anim-files.h"
#include "model/library/anim-clipboard.h"
#include "model/marks/anim-event-commands.h"
#include "model/sounds/anim-sound-commands.h"
#include "model/sounds/anim-sound-watcher.h"
#include "support/documents.h"
#include "support/project-text.h"
#include "support/run-cli.h"
#include "support/sessions.h"

#define SPRITE PROJECT_TEXT_START "[Sprite s]\nFile=s.png\nGrid=8x8\n"
#define PROJECT                                                                          \
  SPRITE "[Animation walk]\nSprite=s\nFrames=0;1;2\nFps=10\nEvents=0:step;2:clink;2:b\n" \
         "[Animation jab]\nSprite=s\nFrames=0;1\nFps=10\nMode=oneshot\nEvents=0:a;1:b\n" \
         "[Sound step]\nFile=step.wav\n[Sound unused]\nFile=step.wav\n"

/* The starts of such files, from the formats' specifications. */
static const char wav[64] = "RIFF\0\0\0\0WAVEJUNK\1\0\0\0..fmt \20\0\0\0\1";
static const char adpcm[64] = "RIFF\0\0\0\0WAVEfmt \20\0\0\0\2";
static const char vorbis[64] = "OggS\0\2"
                               "12345678"
                               "1234"
                               "\0\0\0\0"
                               "1234"
                               "\1\36"
                               "\1vorbis";
static const char opus[64] = "OggS\0\2"
                             "12345678"
                             "1234"
                             "\0\0\0\0"
                             "1234"
                             "\1\23"
                             "OpusHead";

typedef struct
{
  Scratch *scratch;
  AnimSession *session;
  AnimPlayback *playback;
  GString *fired;
} Fixture;

static AnimSession *
open_text (Scratch *scratch, const char *name, const char *text)
{
  AnimSession *session = anim_session_new ();

  anim_files_open (session, scratch_write (scratch, name, text, -1), FALSE);
  sessions_wait (session);
  return session;
}

static void
note_event (GString *fired, const char *name)
{
  g_string_append_printf (fired, "%s;", name);
}

static void
set_up (Fixture *f, gconstpointer data)
{
  f->scratch = scratch_new ();
  scratch_write_sheet (f->scratch, "a/s.png", 3);
  scratch_write (f->scratch, "a/step.wav", wav, sizeof wav);
  f->session = open_text (f->scratch, "a/p.animproj", PROJECT);
  f->playback = anim_session_get_playback (f->session);
  f->fired = g_string_new (NULL);
  g_signal_connect_swapped (f->playback, "fired", G_CALLBACK (note_event), f->fired);
  anim_playback_set_playing (f->playback, TRUE);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  g_object_unref (f->session);
  g_string_free (f->fired, TRUE);
  scratch_free (f->scratch);
}

static const char *
play (Fixture *f, int ms, int step)
{
  g_string_truncate (f->fired, 0);
  for (; ms > 0; ms -= step)
    anim_playback_advance (f->playback, MIN (step, ms) * ANIM_MILLISECOND);
  return f->fired->str;
}

static void
test_any_step (Fixture *f, gconstpointer data)
{
  static const int steps[] = { 1, 7, 100, 250, 650 };

  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      anim_playback_rewind (f->playback);
      g_assert_cmpstr (play (f, 650, steps[i]), ==, "step;clink;b;step;clink;b;step;");
    }
}

static void
test_seeks_and_edits (Fixture *f, gconstpointer data)
{
  anim_playback_seek (f->playback, 250 * ANIM_MILLISECOND);
  g_assert_cmpstr (f->fired->str, ==, "");
  g_assert_cmpstr (play (f, 49, 10), ==, "");
  g_assert_cmpstr (play (f, 1, 1), ==, "step;");

  /* Neither a pause nor an edit at the very start of a cel repeats it. */
  anim_playback_set_playing (f->playback, FALSE);
  anim_playback_set_playing (f->playback, TRUE);
  sessions_set (f->session, "walk", "Events", "0:step;2:clink");
  g_assert_cmpstr (play (f, 150, 10), ==, "");

  /* At 450 ms, this puts the middle of the last cel under the playhead. */
  sessions_set (f->session, "walk", "Fps", "5");
  g_assert_cmpstr (play (f, 100, 10), ==, "");
  g_assert_cmpstr (play (f, 50, 10), ==, "step;");

  anim_playback_seek (f->playback, 400 * ANIM_MILLISECOND);
  g_assert_cmpstr (play (f, 10, 5), ==, "clink;");
}

static void
test_replay (Fixture *f, gconstpointer data)
{
  anim_session_select (f->session, sessions_find (f->session, "jab"));
  anim_playback_set_playing (f->playback, TRUE);
  g_assert_cmpstr (play (f, 690, 10), ==, "a;b;");
  g_assert_cmpstr (play (f, 200, 10), ==, "a;b;");
}

static const AnimSound *
find (AnimSession *session, const char *name)
{
  return anim_sound_find (anim_session_get_snapshot (session), name);
}

static void
assert_events (Fixture *f, const char *expected)
{
  g_autofree char *events =
      anim_record_get (&anim_session_get_original (f->session)->record, "Events");

  g_assert_cmpstr (events, ==, expected);
}

static void
add (Fixture *f, int cel, const char *first, const char *second)
{
  anim_session_add_sounds (f->session, cel, (const char *[]){ first, second, NULL });
  sessions_wait (f->session);
}

static void
test_edits (Fixture *f, gconstpointer data)
{
  const char *ogg = scratch_write (f->scratch, "other/step.ogg", vorbis, sizeof vorbis);
  int n_failures = 0;

  sessions_count (f->session, "failed", &n_failures);
  add (f, 1, ogg, scratch_write (f->scratch, "opus.ogg", opus, sizeof opus));
  add (f, 1, scratch_write (f->scratch, "adpcm.wav", adpcm, sizeof adpcm), NULL);
  g_assert_cmpint (n_failures, ==, 2);
  g_assert_null (find (f->session, "step 2"));

  add (f, 1, ogg, scratch_path (f->scratch, "a/step.wav"));
  add (f, 1, ogg, NULL);
  assert_events (f, "0:step;1:step 2;1:step;2:clink;2:b;");
  g_assert_cmpuint (anim_project_count_steps (anim_session_get_project (f->session)), ==, 1);

  /* A sound follows the only event of its name, and otherwise stays with the others. */
  g_assert_true (anim_session_change_event (f->session, 1, "thud", "", NULL));
  g_assert_cmpstr (find (f->session, "thud")->file, ==, ogg);
  g_assert_true (anim_session_change_event (f->session, 2, "quiet", "", NULL));
  g_assert_null (find (f->session, "quiet"));

  anim_session_remove_sound (f->session, "step");
  g_assert_null (find (f->session, "step"));
  for (int i = 0; i < 4; i++)
    anim_session_undo (f->session);
  assert_events (f, "0:step;2:clink;2:b;");
  g_assert_nonnull (find (f->session, "step"));
  g_assert_cmpuint (anim_snapshot_count (anim_session_get_snapshot (f->session), &anim_sound_kind),
                    ==, 2);
}

static void
test_file_comes_and_goes (Fixture *f, gconstpointer data)
{
  g_autoptr (AnimSoundWatcher) watcher = anim_sound_watcher_new (f->session);
  AnimProblems *problems = anim_session_get_problems (f->session);

  g_assert_no_errno (g_remove (scratch_path (f->scratch, "a/step.wav")));
  document_wait (anim_problems_count (problems, ANIM_SEVERITY_WARNING) == 2);
  g_assert_nonnull (strstr (anim_problems_get_nth (problems, 0)->message, "a/step.wav: "));
  scratch_write (f->scratch, "a/step.wav", wav, sizeof wav);
  document_wait (anim_problems_count (problems, ANIM_SEVERITY_WARNING) == 0);
  g_assert_false (anim_project_is_dirty (anim_session_get_project (f->session)));
  sessions_wait (f->session);
}

static void
test_copy (Fixture *f, gconstpointer data)
{
  g_autofree char *text = anim_clipboard_copy (f->session, ANIM_COPY_RECORDS, FALSE);
  g_autoptr (AnimSession) bare = open_text (f->scratch, "b/p.animproj", PROJECT_TEXT_START);
  g_autoptr (AnimSession) own =
      open_text (f->scratch, "c/p.animproj", PROJECT_TEXT_START "[Sound step]\nFile=own.wav\n");

  anim_clipboard_paste (bare, text);
  anim_clipboard_paste (own, text);
  sessions_wait (bare);
  sessions_wait (own);
  g_assert_cmpstr (find (bare, "step")->file, ==, scratch_path (f->scratch, "a/step.wav"));
  g_assert_null (find (bare, "unused"));
  g_assert_cmpstr (find (own, "step")->file, ==, scratch_path (f->scratch, "c/own.wav"));
  g_assert_null (find (own, "step 2"));
  g_assert_true (anim_problems_has_notes (anim_session_get_problems (own)));
}

static void
test_command_line (Fixture *f, gconstpointer data)
{
  CliOutput output = run_cli (f->scratch, 0, "set a/p.animproj '[Sound clink]' File=s.png");

  g_assert_nonnull (strstr (output.err, "a/s.png: It is neither Ogg Vorbis nor"));
  run_cli (f->scratch, 0, "set a/p.animproj '[Sound unused]' File=");
  g_assert_true (g_str_has_suffix (scratch_read (f->scratch, "a/p.animproj"),
                                   "[Sound step]\nFile=step.wav\n\n[Sound clink]\nFile=s.png\n"));
  g_assert_nonnull (strstr (run_cli (f->scratch, 0, "info a/p.animproj").out, "Sound\tclink\t/"));

  scratch_write (f->scratch, "b/p.animproj", "", -1);
  g_assert_true (anim_save (anim_session_get_snapshot (f->session),
                            scratch_path (f->scratch, "b/p.animproj"), NULL, NULL));
  g_assert_nonnull (
      strstr (scratch_read (f->scratch, "b/p.animproj"), "[Sound step]\nFile=../a/step.wav\n"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/sounds/any-step", Fixture, NULL, set_up, test_any_step, tear_down);
  g_test_add ("/sounds/seeks-and-edits", Fixture, NULL, set_up, test_seeks_and_edits, tear_down);
  g_test_add ("/sounds/replay", Fixture, NULL, set_up, test_replay, tear_down);
  g_test_add ("/sounds/edits", Fixture, NULL, set_up, test_edits, tear_down);
  g_test_add ("/sounds/file-comes-and-goes", Fixture, NULL, set_up, test_file_comes_and_goes,
              tear_down);
  g_test_add ("/sounds/copy", Fixture, NULL, set_up, test_copy, tear_down);
  g_test_add ("/sounds/command-line", Fixture, NULL, set_up, test_command_line, tear_down);
  return g_test_run ();
}
