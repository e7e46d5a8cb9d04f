#include "render/anim-paint-mark-lanes.h"
#include "support/marked.h"

#define ZOOM 10
#define SIDE 300

typedef struct
{
  AnimPlaythrough *playthrough;
  AnimTheme theme;
  AnimScene scene;
  cairo_surface_t *surface;
  cairo_t *cr;
} Fixture;

/* The canvas is at the origin. */
static void
begin (Fixture *f, const char *lines, AnimTime time)
{
  f->playthrough = marked_playthrough_new (lines);
  f->theme = anim_theme_make (pango_font_map_create_context (pango_cairo_font_map_get_default ()),
                              TRUE, FALSE);
  f->scene =
      (AnimScene){ &f->theme, SIDE, SIDE, ZOOM, .playthrough = f->playthrough, .time = time };
  f->scene.sample = anim_playthrough_seek (f->playthrough, time, 0).sample;
  f->scene.compiled = anim_compiled_of (f->scene.sample.definition);
  cairo_matrix_init_scale (&f->scene.canvas, ZOOM, ZOOM);
  f->surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, SIDE, SIDE);
  f->cr = cairo_create (f->surface);
}

static void
clear_fixture (Fixture *f)
{
  g_assert_cmpint (cairo_status (f->cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (f->cr);
  cairo_surface_destroy (f->surface);
  g_object_unref (f->theme.text);
  anim_playthrough_free (f->playthrough);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Fixture, clear_fixture)

static guint32
get_pixel (const Fixture *f, int x, int y)
{
  cairo_surface_flush (f->surface);
  return ((const guint32 *) cairo_image_surface_get_data (f->surface))[y * SIDE + x];
}

static void
test_mirrored_box_is_sharp (void)
{
  g_auto (Fixture) f = { 0 };

  begin (&f, "[left]\nMirror=a\n[a]\nBox b=#ff0000;2,9,4x4", 0);
  anim_paint_marks (f.cr, &f.scene, &(AnimMarkView){ TRUE }, -1);
  g_assert_cmphex (get_pixel (&f, 99, 110), ==, 0xFFFF0000);
  g_assert_cmphex (get_pixel (&f, 140, 110), ==, 0xFFFF0000);
  g_assert_cmphex (get_pixel (&f, 20, 110), ==, 0);
}

static void
test_edges (void)
{
  for (int half_open = 0; half_open < 2; half_open++)
    {
      g_auto (Fixture) f = { 0 };
      AnimMarkView view = { TRUE, TRUE, TRUE, 4, half_open };

      begin (&f, "[a]\nBox a=#ff0000;4,4,4x4\nBox b=#ff0000;8,0,1x6", 0);
      anim_paint_marks (f.cr, &f.scene, &view, 0);
      g_assert_cmpint (get_pixel (&f, 110, 110) != 0, ==, !half_open);
      g_assert_cmpint (get_pixel (&f, 83, 48) == 0xFFFFFFFF, ==, !half_open);
    }
}

static void
test_huge_box (void)
{
  g_auto (Fixture) f = { 0 };

  begin (&f, "[a]\nBox a=-500000,-500000,1000000x1000000\nBox b=-9,-9,999999x999999", 0);
  anim_paint_marks (f.cr, &f.scene, &(AnimMarkView){ TRUE, TRUE, TRUE, 1 }, 0);
  g_assert_cmphex (get_pixel (&f, 255, 255), !=, 0);
}

static int
count_flashes (int ms, int memory_ms)
{
  g_auto (Fixture) f = { 0 };
  int count = 0;

  begin (&f, "[a]\nFps=10\nMode=oneshot\nEvents=1:a;1:b;3:c", ms * ANIM_MILLISECOND);
  anim_paint_event_flashes (f.cr, &f.scene, memory_ms * ANIM_MILLISECOND);
  for (int y = 1; y < SIDE; y++)
    count += get_pixel (&f, 18, y) != 0 && get_pixel (&f, 18, y - 1) == 0;
  return count;
}

static void
test_flashes (void)
{
  g_assert_cmpint (count_flashes (99, 500), ==, 0);
  g_assert_cmpint (count_flashes (100, 500), ==, 2);
  g_assert_cmpint (count_flashes (450, 500), ==, 3);
  g_assert_cmpint (count_flashes (650, 500), ==, 1);
  g_assert_cmpint (count_flashes (2000, 500), ==, 0);
  g_assert_cmpint (count_flashes (350, 0), ==, 1);
}

static void
test_lane_follows_the_passes (void)
{
  g_auto (Fixture) f = { 0 };
  g_autoptr (AnimAxis) axis = NULL;
  AnimTrackInfo info;

  begin (&f, "[a]\nFrames=0;1;2\nFps=1\nLoopCount=2\nBox b=#00ff00;1:0,0,1x1;2:off", 0);
  axis = anim_axis_new (f.playthrough, 0);
  anim_marks_get_nth (f.scene.compiled->original, 0, &info);
  anim_paint_track_lane (
      f.cr, &(AnimTimeView){ f.playthrough, axis, &f.theme, 0, 40.0 / ANIM_SECOND, SIDE }, &info,
      FALSE);
  for (int showing = 0; showing < 6; showing++)
    g_assert_cmpint (get_pixel (&f, showing * 40 + 20, ANIM_MARK_LANE_HEIGHT / 2) != 0, ==,
                     showing % 3 == 1);
}

/* 3,000 cels of a second, each with a key, at 0.08 pixels a second. The middle third is off. */
static void
test_crowded_lane (void)
{
  g_auto (Fixture) f = { 0 };
  g_autoptr (GString) text = g_string_new ("[a]\nFps=1\nMode=oneshot\nFrames=");
  g_autoptr (AnimAxis) axis = NULL;
  AnimTrackInfo info;
  int diamonds = 0;

  for (int cel = 0; cel < 3000; cel++)
    g_string_append (text, "0;");
  g_string_append (text, "\nBox b=1000:off;");
  for (int cel = 0; cel < 3000; cel++)
    if (cel / 1000 != 1)
      g_string_append_printf (text, "%d:%d,0,1x1;", cel, cel % 2);
  begin (&f, text->str, 0);
  axis = anim_axis_new (f.playthrough, 0);
  anim_marks_get_nth (f.scene.compiled->original, 0, &info);
  anim_paint_track_lane (
      f.cr, &(AnimTimeView){ f.playthrough, axis, &f.theme, 0, 0.08 / ANIM_SECOND, SIDE }, &info,
      FALSE);

  for (int x = 0; x < 240; x++)
    if (ABS (x - 80) > 8 && ABS (x - 160) > 8)
      g_assert_cmpint (get_pixel (&f, x, ANIM_MARK_LANE_HEIGHT / 2) != 0, ==, x / 80 != 1);

  /* Only the tip of a diamond reaches below the bar. */
  for (int x = 1; x < 80; x++)
    diamonds += get_pixel (&f, x, ANIM_MARK_LANE_HEIGHT / 2 + 5) != 0 &&
                get_pixel (&f, x - 1, ANIM_MARK_LANE_HEIGHT / 2 + 5) == 0;
  g_assert_cmpint (diamonds, >=, 4);
  g_assert_cmpint (diamonds, <=, 80 / 10);
}

static void
test_label_at_the_edge (void)
{
  g_auto (Fixture) f = { 0 };
  g_autoptr (AnimAxis) axis = NULL;
  int inked = 0;

  begin (&f, "[a]\nFrames=0;1\nFps=1\nMode=oneshot\nEvents=1:attack_finished;", 0);
  axis = anim_axis_new (f.playthrough, 0);
  anim_paint_event_lane (
      f.cr, &(AnimTimeView){ f.playthrough, axis, &f.theme, 0, (SIDE - 20.0) / ANIM_SECOND, SIDE },
      0, 1);
  for (int x = 0; x < SIDE - 30; x++)
    inked += get_pixel (&f, x, ANIM_MARK_LANE_HEIGHT / 2) != 0;
  g_assert_cmpint (inked, >, 15);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/paint-marks/mirrored-box-is-sharp", test_mirrored_box_is_sharp);
  g_test_add_func ("/paint-marks/edges", test_edges);
  g_test_add_func ("/paint-marks/huge-box", test_huge_box);
  g_test_add_func ("/paint-marks/flashes", test_flashes);
  g_test_add_func ("/paint-marks/lane-follows-the-passes", test_lane_follows_the_passes);
  g_test_add_func ("/paint-marks/crowded-lane", test_crowded_lane);
  g_test_add_func ("/paint-marks/label-at-the-edge", test_label_at_the_edge);
  return g_test_run ();
}
