#include <math.h>

#include "render/anim-crowd.h"
#include "support/marked.h"

static const AnimCrowdView field = { 400, 300, 1 };

/* Of the animations "a" and, if there is one, "b". */
static AnimCrowd *
gather (const char *lines, double a_weight, double b_weight, int count, guint32 seed)
{
  g_autoptr (AnimSnapshot) snapshot = marked_snapshot_new (lines);
  const AnimRecord *b = anim_snapshot_find (snapshot, &anim_animation_kind, "b");
  AnimCrowdMember members[] = { { marked_find (snapshot, "a")->record.id, a_weight },
                                { b != NULL ? b->id : 0, b_weight } };

  return anim_crowd_new (snapshot, members, 2, count, seed);
}

static void
test_weights_places_and_ages (void)
{
  const char *lines = "[a]\nFrames=0;1;2\nMode=oneshot\nNext=b\n[b]\nFrames=5";
  g_autoptr (AnimCrowd) crowd = gather (lines, 3, 1, 8000, 7);
  g_autoptr (AnimCrowd) same = gather (lines, 3, 1, 8000, 7);
  g_autoptr (AnimCrowd) other = gather (lines, 3, 1, 8000, 8);
  g_autoptr (AnimCrowd) weightless = gather (lines, 0, 0, 10, 7);
  AnimCrowdView later = { 400, 300, 1, 1000 * ANIM_SECOND };
  int frames[8] = { 0 }, on_left = 0, differing = 0;

  for (int i = 0; i < 8000; i++)
    {
      AnimInstance instance = anim_crowd_resolve (crowd, &later, i);

      frames[instance.frame]++;
      on_left += instance.matrix.x0 + 8 < 200;
      differing += instance.matrix.x0 != anim_crowd_resolve (other, &later, i).matrix.x0;
      g_assert_cmpfloat (instance.matrix.x0, ==, anim_crowd_resolve (same, &later, i).matrix.x0);
    }
  g_assert_cmpint (frames[0] + frames[1] + frames[2] + frames[5], ==, 8000);
  for (int i = 0; i < 8; i++)
    g_assert_true (frames[i] == 0 || ABS (frames[i] - 2000) < 200);
  g_assert_cmpint (ABS (on_left - 4000), <, 200);
  g_assert_cmpint (differing, >, 7000);
  g_assert_cmpint (anim_crowd_get_count (weightless), ==, 0);
  g_assert_cmpuint (anim_crowd_get_texture_bytes (crowd), ==, 64);
}

/* The box round what one instance paints, from where an untweened canvas would start. */
static void
assert_paints (const char *lines, int draws, AnimRect expected, guint alpha)
{
  g_autoptr (AnimCrowd) plain = gather ("[a]\nFrames=0", 1, 0, 1, 3);
  g_autoptr (AnimCrowd) crowd = gather (lines, 1, 0, 1, 3);
  cairo_matrix_t home = anim_crowd_resolve (plain, &field, 0).matrix;
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 400, 300);
  const guint32 *pixels = (guint32 *) cairo_image_surface_get_data (surface);
  cairo_t *cr = cairo_create (surface);

  g_assert_cmpint (anim_crowd_paint (crowd, cr, &field), ==, draws);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_flush (surface);
  for (int i = 0; i < 400 * 300; i++)
    {
      int row = i / 400;
      double x = i % 400 - home.x0 - expected.x, y = row - home.y0 - expected.y;
      gboolean inside = x >= 0 && x < expected.width && y >= 0 && y < expected.height;

      g_assert_cmpuint (pixels[i] >> 24, ==, inside ? alpha : 0);
    }
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

/* Frame 0 is a 4×4 block at (2, 9) of 16×16, whose pivot is at (8, 16). */
static void
test_painting (void)
{
  assert_paints ("[a]\nFrames=0", 1, (AnimRect){ 2, 9, 4, 4 }, 255);
  assert_paints ("[a]\nFrames=7", 0, (AnimRect){ 0 }, 0);
  assert_paints ("[a]\nFrames=0\nTweens=scale 0 to 0 over 1t", 0, (AnimRect){ 0 }, 0);
  assert_paints ("[a]\nFrames=0\nTweens=scale 2 to 2 over 1t; opacity 0.2 to 0.2 over 1t", 1,
                 (AnimRect){ -4, 2, 8, 8 }, 51);
  assert_paints ("[a]\nFrames=0\nTweens=rotation 90 to 90 over 1t", 1, (AnimRect){ 11, 10, 4, 4 },
                 255);
  assert_paints ("[a]\nMirror=c\n[c]\nFrames=0\nTweens=x 5 to 5 over 1t", 1,
                 (AnimRect){ 5, 9, 4, 4 }, 255);
}

static void
test_tint (void)
{
  g_autoptr (AnimCrowd) crowd =
      gather ("[a]\nFrames=0\nTweens=tint #000 1 to 1 over 1t", 1, 0, 1, 3);
  cairo_matrix_t home = anim_crowd_resolve (crowd, &field, 0).matrix;
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 400, 300);
  const guint32 *pixels = (guint32 *) cairo_image_surface_get_data (surface);
  cairo_t *cr = cairo_create (surface);

  anim_crowd_paint (crowd, cr, &field);
  cairo_surface_flush (surface);
  g_assert_cmphex (pixels[((int) home.y0 + 9) * 400 + (int) home.x0 + 2], ==, 0xff000000);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

static void
test_zoom (void)
{
  g_autoptr (AnimCrowd) few = gather ("[a]\nFrames=0", 1, 0, 5, 1);
  g_autoptr (AnimCrowd) many = gather ("[a]\nFrames=0", 1, 0, ANIM_MAX_CROWD, 1);
  AnimCrowdView close = { 400, 300, 6 };

  g_assert_cmpfloat (anim_crowd_fit_zoom (few, &close), ==, 6);
  g_assert_cmpfloat (anim_crowd_fit_zoom (many, &close), ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/crowd/weights-places-and-ages", test_weights_places_and_ages);
  g_test_add_func ("/crowd/painting", test_painting);
  g_test_add_func ("/crowd/tint", test_tint);
  g_test_add_func ("/crowd/zoom", test_zoom);
  return g_test_run ();
}
