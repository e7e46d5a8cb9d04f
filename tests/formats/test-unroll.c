#include "core/anim-error.h"
#include "formats/export/anim-copies.h"
#include "support/marked.h"
#include "support/stepper.h"

#define CENTISECOND (10 * ANIM_MILLISECOND)

static AnimUnrolled *
unroll (const char *lines, AnimUnrollFlags flags, GError **error)
{
  g_autoptr (AnimSnapshot) snapshot = marked_snapshot_new (lines);

  return anim_unroll (snapshot, marked_find (snapshot, "a"), flags, error);
}

static void
assert_unrolls (const char *lines, AnimUnrollFlags flags, const char *expected)
{
  g_autoptr (AnimUnrolled) unrolled = unroll (lines, flags, NULL);
  g_autoptr (GString) text = g_string_new (NULL);

  for (int i = 0; i < unrolled->n_cels; i++)
    g_string_append_printf (text, "%s%d", i == unrolled->n_intro ? "(" : "",
                            unrolled->cels[i].frame);
  g_string_append_printf (text, ")%d", (int) unrolled->plays);
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_shapes (void)
{
  const char *counted = "[a]\nFrames=0;1;2\nLoopStart=1\nLoopCount=3";
  const char *chain = "[a]\nFrames=0\nMode=oneshot\nNext=b\n[b]\nFrames=1;2\nLoopCount=2\nNext=c\n"
                      "[c]\nFrames=3\nMode=oneshot\nNext=b";

  assert_unrolls ("[a]\nFrames=0;1;2;3\nDirection=pingpong", 0, "(012321)0");
  assert_unrolls ("[a]\nFrames=5\nDirection=pingpong", 0, "(5)0");
  assert_unrolls ("[a]\nFrames=0;1;2\nLoopStart=1", 0, "0(12)0");
  assert_unrolls ("[a]\nFrames=0;1\nLoopCount=1000000", 0, "(01)1000000");
  assert_unrolls ("[a]\nFrames=0;1\nLoopCount=2000000000", 0, "(01)0");
  assert_unrolls (counted, 0, "0(12)3");
  assert_unrolls (counted, ANIM_UNROLL_FLAT, "(0121212)1");
  assert_unrolls ("[a]\nFrames=0;1;2\nLoopEnd=2\nLoopCount=2", 0, "(01012)1");
  assert_unrolls (chain, ANIM_UNROLL_ALONE, "(0)1");
  assert_unrolls (chain, ANIM_UNROLL_NEXT, "0(12123)0");
  assert_unrolls ("[a]\nFrames=0;1;2;3\nStart=1\nMode=parameterized\nDirection=reverse", 0,
                  "(210)0");
  assert_unrolls ("[a]\nFrames=0;1;2\nDurations=;99999999999ms;", 0, "(01)1");
}

static void
test_limit (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (AnimUnrolled) most =
      unroll ("[a]\nFrames=0;1\nLoopCount=50000", ANIM_UNROLL_FLAT, NULL);

  g_assert_cmpint (most->n_cels, ==, 100000);
  g_assert_null (unroll ("[a]\nFrames=0\nLoopCount=100001", ANIM_UNROLL_FLAT, &error));
  g_assert_error (error, ANIM_ERROR, ANIM_ERROR_LIMIT);
  g_assert_null (unroll ("[a]\nFrames=0;1\nLoopEnd=1\nLoopCount=9000000", 0, NULL));
}

static void
compare_with_stepper (const Stepped *stepped, AnimUnrollFlags flags)
{
  const AnimSnapshot *snapshot = stepped->playthrough->snapshot;
  g_autoptr (AnimUnrolled) unrolled =
      anim_unroll (snapshot, marked_find (snapshot, "0"), flags, NULL);
  int n_intro = unrolled->n_intro, n_loop = unrolled->n_cels - n_intro;

  g_assert_cmpint (n_loop, >, 0);
  if (stepped->ends)
    g_assert_cmpint (n_intro + n_loop * unrolled->plays, ==, stepped->showings->len);

  for (int i = 0; i < (int) stepped->showings->len; i++)
    {
      const Showing *expected = &g_array_index (stepped->showings, Showing, i);
      int index = i < n_intro ? i : n_intro + (i - n_intro) % n_loop;
      const AnimTimedCel *timed = &unrolled->cels[index];

      g_assert_cmpint (timed->compiled->animation->record.name[0], ==, '0' + expected->animation);
      if (expected->duration == ANIM_FOREVER)
        {
          g_assert_true (unrolled->swept == timed->compiled && i == n_intro);
          return;
        }
      g_assert_true (unrolled->plays == ANIM_PLAYS_ENDLESS ||
                     i < n_intro + n_loop * unrolled->plays);
      g_assert_cmpint (timed->frame, ==, expected->frame);
      g_assert_cmpint (timed->duration, ==, expected->duration);
      if (i == index)
        g_assert_cmpint (timed->start, ==, expected->start);
    }
}

static void
test_against_stepper (void)
{
  for (guint32 seed = 0; seed < 3000; seed++)
    {
      g_autoptr (Stepped) stepped = stepped_new (seed);

      if (stepped->last_release > 0)
        continue;
      compare_with_stepper (stepped, ANIM_UNROLL_NEXT);
      compare_with_stepper (stepped, ANIM_UNROLL_NEXT | ANIM_UNROLL_FLAT);
    }
}

static void
assert_shares (const char *lines, AnimShared shared, const char *expected)
{
  g_autoptr (AnimUnrolled) unrolled = unroll (lines, 0, NULL);
  g_autoptr (GString) text = g_string_new (NULL);
  gint64 shares[8];

  g_assert_cmpint (anim_timed_cels_share (unrolled->cels, unrolled->n_cels, CENTISECOND, 2, shares),
                   ==, shared);
  for (int i = 0; i < unrolled->n_cels; i++)
    g_string_append_printf (text, "%d", (int) shares[i]);
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_shares (void)
{
  assert_shares ("[a]\nEnd=3\nFps=20", ANIM_SHARED_EXACTLY, "555");
  assert_shares ("[a]\nEnd=6\nFps=30", ANIM_SHARED_ROUNDED, "343343");
  assert_shares ("[a]\nEnd=6\nFps=60", ANIM_SHARED_DROPPED, "222202");
  assert_shares ("[a]\nFrames=0;1\nDurations=80ms;1ms", ANIM_SHARED_ROUNDED, "62");
  assert_shares ("[a]\nEnd=2\nFps=1000", ANIM_SHARED_DROPPED, "02");
}

static void
test_render (void)
{
  g_autoptr (AnimUnrolled) unrolled =
      unroll ("[b]\nFrames=0;1\nShadow=true\n[a]\nMirror=b", 0, NULL);
  g_autoptr (AnimImage) image = anim_timed_cel_render (unrolled->cels, NULL);

  /* The block at (2,9) sits at (10,9), and its shadow from (6,9) stays at (6,9). */
  for (int y = 0; y < 16; y++)
    for (int x = 0; x < 16; x++)
      {
        gboolean inside = y >= 9 && y < 13 && x >= 6 && x < 14;
        guint8 level = inside && x >= 10 ? 255 : 0;
        const guint8 expected[] = { level, level, level, inside && x < 10 ? 115 : level };

        g_assert_cmpmem (anim_image_pixel (image, x, y), 4, expected, 4);
      }
  g_assert_false (anim_timed_cel_equal (&unrolled->cels[0], &unrolled->cels[1]));
}

static void
test_copies (void)
{
  g_autoptr (AnimUnrolled) unrolled = unroll ("[b]\nFrames=0;7;0;1\n[a]\nMirror=b", 0, NULL);
  g_autoptr (AnimCopies) copies = anim_copies_new ();
  g_autoptr (GError) error = NULL;
  const AnimFrame *block;

  for (int i = 0; i < 3; i++)
    g_assert_cmpint (anim_copies_add (copies, &unrolled->cels[i]), ==, i % 2);

  /* Of a 16×16 canvas it keeps the 4×4 block, and of the empty frame nothing. */
  block = anim_art_get_frame (copies->art, 0);
  g_assert_true (block->x == 10 && block->y == 9 && block->width == 16 && block->height == 16);
  g_assert_true (block->image->width == 4 && block->image->height == 4);
  g_assert_cmpuint (copies->bytes, ==, 64);

  copies->bytes = ANIM_MAX_PIXEL_BYTES;
  g_assert_null (
      anim_art_load_frame (copies->art, anim_copies_add (copies, &unrolled->cels[3]), &error));
  g_assert_error (error, ANIM_ERROR, ANIM_ERROR_LIMIT);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/unroll/shapes", test_shapes);
  g_test_add_func ("/unroll/limit", test_limit);
  g_test_add_func ("/unroll/against-stepper", test_against_stepper);
  g_test_add_func ("/unroll/shares", test_shares);
  g_test_add_func ("/unroll/render", test_render);
  g_test_add_func ("/unroll/copies", test_copies);
  return g_test_run ();
}
