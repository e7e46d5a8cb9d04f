#include "support/marked.h"
#include "support/stepper.h"

static void
assert_showing (const AnimProgram *program, AnimTime time, const Showing *showing)
{
  AnimSample sample = anim_program_seek (program, time, STEPPER_PARAMETER);

  g_assert_cmpint (anim_part_of (sample.definition)->animation->record.name[0] - '0', ==,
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
          assert_showing (stepped->program, showing->start, showing);
          assert_showing (stepped->program, anim_time_add (showing->start, showing->duration) - 1,
                          showing);
        }

      g_assert_nonnull (showing);
      if (stepped->ends)
        {
          AnimTime end = showing->start + showing->duration;

          g_assert_cmpint (anim_program_get_end (stepped->program), ==, end);
          g_assert_true (anim_program_seek (stepped->program, end, STEPPER_PARAMETER).held);
        }
      else
        g_assert_cmpint (anim_program_get_end (stepped->program), >=,
                         anim_time_add (showing->start, showing->duration));
    }
}

static void
test_mirrors (void)
{
  g_autoptr (AnimProgram) program =
      marked_program_new ("[both]\nMirror=left\nFlip=vertical\n[left]\nMirror=right\n[right]"
                          "\nFrames=3;4\nLoopCount=1\nNext=left");
  const AnimPart *part = anim_program_get_first (program);

  g_assert_cmpstr (part->original->record.name, ==, "right");
  g_assert_cmpint (part->flip, ==, ANIM_FLIP_HORIZONTAL | ANIM_FLIP_VERTICAL);
  g_assert_cmpint (anim_program_get_end (program), ==, 2 * ANIM_SECOND / 12);
}

static void
test_single (void)
{
  g_autoptr (AnimSnapshot) snapshot = marked_snapshot_new ("[a]\nLoopCount=3\nNext=a");
  g_autoptr (AnimProgram) program = anim_program_new_single (snapshot, marked_find (snapshot, "a"));

  g_assert_cmpint (anim_program_get_end (program), ==, 2 * ANIM_SECOND);
}

static void
test_shadow (void)
{
  g_autoptr (AnimProgram) program = marked_program_new ("[a]\nShadow=true\nFps=1\nLoopCount=1");

  g_assert_cmpint (anim_program_get_end (program), ==, 4 * ANIM_SECOND);
  g_assert_cmpint (anim_program_seek (program, ANIM_SECOND, 0).shadow_frame, ==, 5);
}

static void
test_frozen_cel (void)
{
  g_autoptr (AnimProgram) program =
      marked_program_new ("[a]\nFrames=0;1;2\nDurations=1000ms;1e30ms;1t\nNext=a");
  AnimSample sample = anim_program_seek (program, ANIM_FOREVER - 1, 0);

  g_assert_cmpint (sample.frame, ==, 1);
  g_assert_cmpint (sample.start, ==, ANIM_SECOND);
  g_assert_cmpint (sample.duration, ==, ANIM_FOREVER);
  g_assert_cmpint (anim_program_get_end (program), ==, ANIM_FOREVER);
}

static void
test_release_says_what_changed (void)
{
  g_autoptr (AnimProgram) program = marked_program_new ("[a]\nFrames=0;1\nFps=1");

  g_assert_true (anim_program_release (program, 2 * ANIM_SECOND));
  g_assert_false (anim_program_release (program, 3 * ANIM_SECOND));
  g_assert_false (anim_program_release (program, 9 * ANIM_SECOND));
  g_assert_cmpint (anim_program_get_end (program), ==, 4 * ANIM_SECOND);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/program/against-stepper", test_against_stepper);
  g_test_add_func ("/program/mirrors", test_mirrors);
  g_test_add_func ("/program/single", test_single);
  g_test_add_func ("/program/shadow", test_shadow);
  g_test_add_func ("/program/frozen-cel", test_frozen_cel);
  g_test_add_func ("/program/release-says-what-changed", test_release_says_what_changed);
  return g_test_run ();
}
