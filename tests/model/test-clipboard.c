/* Copying between two projects, and importing one into the other. */

#include "document/characters/anim-facing.h"
#include "document/tweens/anim-curve.h"
#include "model/anim-files.h"
#include "model/anim-tweening.h"
#include "model/library/anim-clipboard.h"
#include "support/marked.h"
#include "support/project-text.h"
#include "support/run-cli.h"
#include "support/sessions.h"

#define FIRST                                                                          \
  PROJECT_TEXT_START                                                                   \
  "[Sprite s]\nFile=s.png\nGrid=8x8\n[Curve hop]\nEasing=outQuad\n"                    \
  "[Character hero]\nFacing=S\nBox hurt=0:0,0,8x8\n"                                   \
  "[Animation hero/walk]\nSprite=s\nFrames=0;1;2\nDurations=1t;2t;3t\nEvents=1:step\n" \
  "Box hit=1:1,1,2x2;2:off\nTweens=delay 2t; x 0 to 4 over 5t curve(hop)\n"            \
  "[Facing N hero/walk]\nFrames=6;5;4\nPoint hand=1:3,3\n"                             \
  "[Animation hero/jab]\nSprite=s\nFrames=3\nNext=walk\n[Facing N hero/jab]\nFrames=7\n"
#define SECOND                                                                        \
  PROJECT_TEXT_START "[Sprite s]\nFile=t.png\nGrid=8x8\n[Curve hop]\nEasing=linear\n" \
                     "[Character hero]\n[Animation hero/walk]\nSprite=s\n"

typedef struct
{
  Scratch *scratch;
  AnimSession *first, *second;
} Fixture;

static AnimSession *
open_text (Scratch *scratch, const char *name, const char *text)
{
  AnimSession *session = anim_session_new ();

  anim_files_open (session, scratch_write (scratch, name, text, -1), FALSE);
  sessions_wait (session);
  anim_playback_set_playing (anim_session_get_playback (session), FALSE);
  return session;
}

static void
set_up (Fixture *f, gconstpointer data)
{
  f->scratch = scratch_new ();
  scratch_write_sheet (f->scratch, "a/s.png", 8);
  scratch_write_sheet (f->scratch, "b/t.png", 3);
  f->first = open_text (f->scratch, "a/p.animproj", FIRST);
  f->second = open_text (f->scratch, "b/p.animproj", SECOND);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  g_object_unref (f->first);
  g_object_unref (f->second);
  scratch_free (f->scratch);
}

static void
copy_to (Fixture *f, AnimCopied what, AnimSession *session)
{
  g_autofree char *text = anim_clipboard_copy (f->first, what, FALSE);

  anim_clipboard_paste (session, text);
  sessions_wait (session);
}

static void
assert_key (AnimSession *session, const char *name, const char *key, const char *expected)
{
  marked_assert_key (marked_find (anim_session_get_snapshot (session), name), key, expected);
}

static guint
count (AnimSession *session, const AnimKind *kind)
{
  return anim_snapshot_count (anim_session_get_snapshot (session), kind);
}

static void
test_character (Fixture *f, gconstpointer data)
{
  const AnimSnapshot *snapshot;

  anim_session_select (f->first, anim_session_get_character (f->first)->record.id);
  copy_to (f, ANIM_COPY_RECORDS, f->second);
  copy_to (f, ANIM_COPY_RECORDS, f->second);
  snapshot = anim_session_get_snapshot (f->second);

  g_assert_cmpstr (anim_session_get_character (f->second)->record.name, ==, "hero 3");
  g_assert_cmpuint (count (f->second, &anim_sprite_kind), ==, 2);
  g_assert_cmpuint (count (f->second, &anim_curve_kind), ==, 2);
  assert_key (f->second, "hero 3/walk", "Tweens", "delay 2t; x 0 to 4 over 5t curve(hop 2)");
  g_assert_cmpuint (marked_find (snapshot, "hero 3/jab")->next.id, ==,
                    sessions_find (f->second, "hero 3/walk"));
  g_assert_cmpint (
      anim_art_get_n_frames (
          anim_animation_get_sprite (marked_find (snapshot, "hero 2/jab"), snapshot)->art),
      ==, 8);
  g_assert_cmpuint (anim_project_count_steps (anim_session_get_project (f->second)), ==, 2);
}

static void
test_animation (Fixture *f, gconstpointer data)
{
  g_autofree char *text = NULL;

  copy_to (f, ANIM_COPY_RECORDS, f->second);
  assert_key (f->second, "hero/walk 2", "Box hurt", "0:0,0,8x8;");
  assert_key (f->second, "hero/walk 2", "Sprite", "s 2");

  text = anim_clipboard_copy (f->first, ANIM_COPY_RECORDS, TRUE);
  g_assert_cmpuint (count (f->first, &anim_animation_kind), ==, 1);
  anim_clipboard_paste (f->first, text);
  assert_key (f->first, "hero/walk", "Box hurt", "");
  g_assert_cmpuint (marked_find (anim_session_get_snapshot (f->first), "hero/jab")->next.id, ==,
                    sessions_find (f->first, "hero/walk"));
}

static void
test_cels (Fixture *f, gconstpointer data)
{
  g_autofree char *text = NULL, *frames = NULL, *hand = NULL;
  const AnimRecord *north;

  anim_session_select_cels (f->first, 1, 2);
  text = anim_clipboard_copy (f->first, ANIM_COPY_CELS, FALSE);
  anim_session_select (f->first, sessions_find (f->first, "hero/jab"));
  anim_clipboard_paste (f->first, text);

  g_assert_cmpuint (count (f->first, &anim_animation_kind), ==, 2);
  assert_key (f->first, "hero/jab", "Frames", "3;1;2;");
  assert_key (f->first, "hero/jab", "Durations", ";2t;3t;");
  assert_key (f->first, "hero/jab", "Events", "1:step;");
  assert_key (f->first, "hero/jab", "Box hit", "1:1,1,2x2;2:off;");
  assert_key (f->first, "hero/jab", "Box hurt", "");
  north = &anim_record_get_facing (&anim_session_get_animation (f->first)->record, 0)->record;
  frames = anim_record_get (north, "Frames");
  hand = anim_record_get (north, "Point hand");
  g_assert_cmpstr (frames, ==, "7;5;4;");
  g_assert_cmpstr (hand, ==, "1:3,3;");

  anim_clipboard_paste (f->second, text);
  sessions_wait (f->second);
  assert_key (f->second, "hero/walk", "Frames", "");
  assert_key (f->second, "hero/walk 2", "Frames", "1;2;");
}

/* The cels land inside a window, and bring their own. */
static void
test_windows (Fixture *f, gconstpointer data)
{
  g_autoptr (AnimSession) session = open_text (
      f->scratch, "a/q.animproj",
      FIRST "[Animation hero/a]\nSprite=s\nFrames=0;1;2\nCancel a=1-2:jab\nCancel walk=2\n"
            "[Animation hero/b]\nSprite=s\nFrames=3;4\nCancel walk=0-1\n");
  g_autofree char *text = NULL;

  anim_session_select (session, sessions_find (session, "hero/a"));
  anim_session_select_cels (session, 1, 2);
  text = anim_clipboard_copy (session, ANIM_COPY_CELS, FALSE);
  anim_session_select (session, sessions_find (session, "hero/b"));
  anim_session_select_cels (session, 0, 1);
  anim_clipboard_paste (session, text);
  assert_key (session, "hero/b", "Frames", "3;1;2;4;");
  assert_key (session, "hero/b", "Cancel b", "1-2:jab");
  assert_key (session, "hero/b", "Cancel walk", "0;2-3");
}

static void
test_events_and_tweens (Fixture *f, gconstpointer data)
{
  anim_playback_show_cel (anim_session_get_playback (f->first), 1);
  copy_to (f, ANIM_COPY_EVENTS, f->second);
  assert_key (f->second, "hero/walk", "Events", "0:step;");

  anim_tweening_select (anim_session_get_tweening (f->first), 2);
  copy_to (f, ANIM_COPY_TWEEN, f->second);
  copy_to (f, ANIM_COPY_TWEEN, f->second);
  assert_key (f->second, "hero/walk", "Tweens",
              "x 0 to 4 over 5t curve(hop 2); x 0 to 4 over 5t curve(hop 2)");
  g_assert_cmpuint (count (f->second, NULL), ==, 6);
}

static void
test_bad_text (Fixture *f, gconstpointer data)
{
  int messages = 0, failures = 0;

  sessions_count (f->second, "message", &messages);
  sessions_count (f->second, "failed", &failures);
  anim_clipboard_paste (f->second, "hello");
  anim_clipboard_paste (f->second, PROJECT_TEXT_START "[Animation a]\nFps=fast\n");
  anim_clipboard_paste (f->second, PROJECT_TEXT_START "Rules=tiberian-sun\n[Animation a]\n");
  g_assert_cmpint (messages, ==, 1);
  g_assert_cmpint (failures, ==, 2);
  g_assert_false (anim_project_is_dirty (anim_session_get_project (f->second)));
}

static void
test_cels_of_other_sheet (Fixture *f, gconstpointer data)
{
  g_autoptr (AnimSession) session = open_text (
      f->scratch, "a/q.animproj",
      PROJECT_TEXT_START "[Sprite s]\nFile=s.png\nGrid=8x8\n[Sprite back]\nFile=s.png\nGrid=4x8\n"
                         "[Animation a]\nSprite=s\nFrames=1\n[Facing N a]\nSprite=back\nFrames=12\n"
                         "[Animation b]\nSprite=s\nFrames=0\n[Facing N b]\nFrames=4\n");
  g_autofree char *text = NULL, *frames = NULL;

  anim_session_select (session, sessions_find (session, "a"));
  text = anim_clipboard_copy (session, ANIM_COPY_CELS, FALSE);
  anim_session_select (session, sessions_find (session, "b"));
  anim_clipboard_paste (session, text);
  sessions_wait (session);
  frames = anim_record_get (
      &anim_record_get_facing (&anim_session_get_animation (session)->record, 0)->record, "Frames");
  g_assert_cmpstr (frames, ==, "4;5;");
}

static void
test_import (Fixture *f, gconstpointer data)
{
  g_autoptr (AnimSession) reopened = anim_session_new ();

  anim_clipboard_import (f->second, scratch_path (f->scratch, "a/p.animproj"));
  sessions_wait (f->second);
  run_cli (f->scratch, 0, "import a/p.animproj --output b/p.animproj");
  g_assert_nonnull (
      strstr (scratch_read (f->scratch, "b/p.animproj"), "[Sprite s 2]\nFile=../a/s.png\n"));
  anim_files_open (reopened, scratch_path (f->scratch, "b/p.animproj"), FALSE);
  sessions_wait (reopened);

  for (int i = 0; i < 2; i++)
    {
      AnimSession *session = i == 0 ? f->second : reopened;

      assert_key (session, "hero/walk", "Sprite", "s");
      assert_key (session, "hero 2/jab", "Sprite", "s 2");
      assert_key (session, "hero 2/jab", "Next", "walk");
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/clipboard/character", Fixture, NULL, set_up, test_character, tear_down);
  g_test_add ("/clipboard/animation", Fixture, NULL, set_up, test_animation, tear_down);
  g_test_add ("/clipboard/cels", Fixture, NULL, set_up, test_cels, tear_down);
  g_test_add ("/clipboard/windows", Fixture, NULL, set_up, test_windows, tear_down);
  g_test_add ("/clipboard/events-and-tweens", Fixture, NULL, set_up, test_events_and_tweens,
              tear_down);
  g_test_add ("/clipboard/cels-of-other-sheet", Fixture, NULL, set_up, test_cels_of_other_sheet,
              tear_down);
  g_test_add ("/clipboard/bad-text", Fixture, NULL, set_up, test_bad_text, tear_down);
  g_test_add ("/clipboard/import", Fixture, NULL, set_up, test_import, tear_down);
  return g_test_run ();
}
