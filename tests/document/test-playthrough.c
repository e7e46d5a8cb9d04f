#include "support/marked.h"
#include "support/stepper.h"

static void
assert_showing (const AnimPlaythrough *playthrough, AnimTime time, const Showing *showing)
{
  AnimSample sample = anim_playthrough_seek (playthrough, time, STEPPER_PARAMETER).sample;

  g_assert_cmpint (anim_compiled_of (sample.definition)->animation->record.name[0] - '0', ==,
                   showing->animation);
  g_assert_cmpint (sample.frame, ==, showing->frame);
  g_assert_cmpint (sample.start, ==, showing->start);
  g_assert_cmpint (sample.duration, ==, showing->duration);
  g_assert_cmpint (sample.pass, ==, showing->pass);
  g_assert_false (sample.held);
}

static void
test_against_stepper (void)
{
  for (guint32 seed = 0; seed < 2000; seed++)
    {
      g_autoptr (Stepped) stepped = stepped_new (seed);
      const Showing *showing = NULL;

      if (g_test_verbose ())
        g_test_message ("seed %u\n%s", seed, stepped->text);
      for (guint i = 0; i < stepped->showings->len; i++)
        {
          showing = &g_array_index (stepped->showings, Showing, i);
          assert_showing (stepped->playthrough, showing->start, showing);
          assert_showing (stepped->playthrough,
                          anim_time_add (showing->start, showing->duration) - 1, showing);
        }

      g_assert_nonnull (showing);
      if (stepped->ends)
        {
          AnimTime end = showing->start + showing->duration;

          g_assert_cmpint (stepped->playthrough->end, ==, end);
          g_assert_true (
              anim_playthrough_seek (stepped->playthrough, end, STEPPER_PARAMETER).sample.held);
        }
      else
        g_assert_cmpint (stepped->playthrough->end, >=,
                         anim_time_add (showing->start, showing->duration));
    }
}

static void
test_mirrors (void)
{
  g_autoptr (AnimPlaythrough) playthrough =
      marked_playthrough_new ("[both]\nMirror=left\nFlip=vertical\n[left]\nMirror=right\n[right]"
                              "\nFrames=3;4\nLoopCount=1\nNext=left");
  const AnimCompiled *compiled = playthrough->first;

  g_assert_cmpstr (compiled->original->record.name, ==, "right");
  g_assert_cmpint (compiled->flip, ==, ANIM_FLIP_HORIZONTAL | ANIM_FLIP_VERTICAL);
  g_assert_cmpint (playthrough->end, ==, 2 * ANIM_SECOND / 12);
}

static void
test_single (void)
{
  g_autoptr (AnimSnapshot) snapshot = marked_snapshot_new ("[a]\nLoopCount=3\nNext=a");
  g_autoptr (AnimPlaythrough) playthrough =
      anim_playthrough_new_single (snapshot, marked_find (snapshot, "a"));

  g_assert_cmpint (playthrough->end, ==, 2 * ANIM_SECOND);
}

static void
test_shadow (void)
{
  g_autoptr (AnimPlaythrough) playthrough =
      marked_playthrough_new ("[a]\nShadow=true\nFps=1\nLoopCount=1");

  g_assert_cmpint (playthrough->end, ==, 4 * ANIM_SECOND);
  g_assert_cmpint (anim_playthrough_seek (playthrough, ANIM_SECOND, 0).sample.shadow_frame, ==, 5);
}

static void
test_frozen_cel (void)
{
  g_autoptr (AnimPlaythrough) playthrough =
      marked_playthrough_new ("[a]\nFrames=0;1;2\nDurations=1000ms;1e30ms;1t\nNext=a");
  AnimSample sample = anim_playthrough_seek (playthrough, ANIM_FOREVER - 1, 0).sample;

  g_assert_cmpint (sample.frame, ==, 1);
  g_assert_cmpint (sample.start, ==, ANIM_SECOND);
  g_assert_cmpint (sample.duration, ==, ANIM_FOREVER);
  g_assert_cmpint (playthrough->end, ==, ANIM_FOREVER);
}

static void
test_release_says_what_changed (void)
{
  g_autoptr (AnimPlaythrough) playthrough = marked_playthrough_new ("[a]\nFrames=0;1\nFps=1");

  g_assert_true (anim_playthrough_release (playthrough, 2 * ANIM_SECOND));
  g_assert_false (anim_playthrough_release (playthrough, 3 * ANIM_SECOND));
  g_assert_false (anim_playthrough_release (playthrough, 9 * ANIM_SECOND));
  g_assert_cmpint (playthrough->end, ==, 4 * ANIM_SECOND);
}

static AnimSnapshot *
set_fps (const AnimSnapshot *snapshot, const char *name, int fps)
{
  g_autoptr (AnimDraft) draft = anim_draft_new (snapshot);
  AnimAnimation *animation = anim_draft_edit (draft, marked_find (snapshot, name)->record.id);

  animation->fps = (AnimRate){ fps, 1 };
  return anim_draft_finish (draft);
}

static void
test_compiles_only_what_changed (void)
{
  g_autoptr (AnimSnapshot) first =
      marked_snapshot_new ("[left]\nMirror=a\n[a]\nFrames=0;1\nFps=1\n[other]\nFps=2");
  g_autoptr (AnimSnapshot) second = set_fps (first, "other", 5);
  g_autoptr (AnimSnapshot) third = set_fps (second, "a", 4);
  g_autoptr (AnimCompiled) before = anim_compile (first, marked_find (first, "left"));
  g_autoptr (AnimCompiled) same = anim_compile (second, marked_find (second, "left"));
  g_autoptr (AnimCompiled) after = anim_compile (third, marked_find (third, "left"));

  g_assert_true (same == before);
  g_assert_cmpint (before->info.definition.cel_duration, ==, ANIM_SECOND);
  g_assert_cmpint (after->info.definition.cel_duration, ==, ANIM_SECOND / 4);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/playthrough/against-stepper", test_against_stepper);
  g_test_add_func ("/playthrough/mirrors", test_mirrors);
  g_test_add_func ("/playthrough/single", test_single);
  g_test_add_func ("/playthrough/shadow", test_shadow);
  g_test_add_func ("/playthrough/frozen-cel", test_frozen_cel);
  g_test_add_func ("/playthrough/release-says-what-changed", test_release_says_what_changed);
  g_test_add_func ("/playthrough/compiles-only-what-changed", test_compiles_only_what_changed);
  return g_test_run ();
}
