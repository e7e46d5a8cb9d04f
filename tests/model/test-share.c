/* Pictures of the stage, decoded again and held to the playback rules. */

#include <string.h>

#include "io/anim-disk.h"
#include "model/play/anim-play-mode.h"
#include "model/share/anim-share.h"
#include "model/share/anim-sharing.h"
#include "render/shot/anim-shot-company.h"
#include "support/pictured.h"
#include "support/scratch.h"
#include "support/sessions.h"

#define BASE "\nSprite=s\nFps=10\nPivot=0,0\n"
#define A "[a]" BASE
#define TENTH (ANIM_SECOND / 10)

static const AnimShareOptions plain = { anim_share_formats, 1 };

static AnimShot *
shoot (AnimSession *session)
{
  g_autoptr (GObject) text =
      (GObject *) pango_font_map_create_context (pango_cairo_font_map_get_default ());
  AnimTheme theme = anim_theme_make (PANGO_CONTEXT (text), TRUE, FALSE);

  return anim_sharing_shoot (session, &(AnimBackground){ TRUE, { 0, 0, 1 } }, &theme);
}

static AnimShare *
share (const AnimShot *shot, AnimShareOptions options)
{
  g_autoptr (GError) error = NULL;
  AnimShare *made = anim_share_new (shot, &options, NULL, &error);

  g_assert_no_error (error);
  return made;
}

static AnimShare *
share_lines (const char *lines, AnimShareOptions options)
{
  g_autoptr (AnimSession) session = sessions_open (lines);
  g_autoptr (AnimShot) shot = shoot (session);

  return share (shot, options);
}

static AnimImport *
decode (const AnimShare *made)
{
  return imported (g_bytes_unref_to_array (g_bytes_ref (made->file)));
}

/* The colour at a pixel of the picture that is counted from the world's origin, as 0xRRGGBBAA. */
static guint32
get_color (const AnimShare *made, const AnimImport *read, int index, int x, int y)
{
  const AnimFrame *frame = anim_art_get_frame (read->art, index);
  AnimRect area = made->area.view.area;
  guint32 color;

  g_assert_cmpint (frame->area.width, ==, area.width);
  g_assert_cmpint (frame->area.height, ==, area.height);
  memcpy (&color,
          anim_image_pixel (frame->image, frame->area.x + x - area.x, frame->area.y + y - area.y),
          4);
  return GUINT32_FROM_BE (color);
}

/* Each of the file's frames as the sprite's frame, told by where its block is, and its delay. */
static void
assert_shows (const AnimShare *made, const char *expected)
{
  g_autoptr (AnimImport) read = decode (made);
  g_autoptr (GString) text = g_string_new (NULL);
  AnimRect area = made->area.view.area;

  for (int i = 0; i < anim_art_get_n_frames (read->art); i++)
    {
      int x = area.x;

      while (x < area.x + area.width && get_color (made, read, i, x, 9) != 0xFFFFFFFF)
        x++;
      if (x < area.x + area.width)
        g_string_append_printf (text, " %d:%.0f", x - 2, pictured_get_delay (read, i));
      else
        g_string_append_printf (text, " blank:%.0f", pictured_get_delay (read, i));
    }
  g_assert_cmpstr (text->str + 1, ==, expected);
}

static void
test_spans (void)
{
  static const struct
  {
    const char *lines, *expected;
    gboolean intro;
  } cases[] = {
    { A "Frames=0;1;2;", "0:100 1:100 2:100" },
    { A "Frames=0;1;2;\nDirection=pingpong", "0:100 1:100 2:100 1:100" },
    { A "Frames=0;1;2;\nMode=oneshot", "0:100 1:100 2:600" },
    { A "Frames=7;0;1;7;7;7;\nMode=oneshot", "0:100 1:100 blank:300" },
    { A "Frames=7;7;7;7;0;", "0:100 blank:400" },
    { A "Frames=0;1;\nLoopCount=2", "0:100 1:100 0:100 1:600" },
    { A "Frames=0;1;2;3;\nLoopStart=1\nLoopEnd=3", "1:100 2:100" },
    { A "Frames=0;1;2;3;\nLoopStart=1\nLoopEnd=3", "0:100 1:100 2:100", TRUE },
    { A "Frames=0;1;0;\nDurations=20000ms;20ms;20000ms;", "0:20000 1:20 0:20000" },
    { A "Frames=0;1;2;\nFps=15", "0:70 1:60 2:70" },
    { A "Frames=0;1;2;\nMode=parameterized", "0:100 1:100 2:100" },
    { A "Frames=0;\nMode=oneshot\nNext=b\n[b]" BASE "Frames=1;2;\nFps=2", "0:100 1:500 2:500" },
    { A "Frames=0;\nMode=oneshot\nNext=b\n[b]" BASE "Frames=1;2;\nMode=oneshot\nNext=a",
      "0:100 1:100 2:100" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    for (const AnimShareFormat *format = anim_share_formats; format->title != NULL; format++)
      {
        g_autoptr (AnimShare) made =
            share_lines (cases[i].lines, (AnimShareOptions){ format, 1, .intro = cases[i].intro });

        g_test_message ("%s in %s", cases[i].lines, format->title);
        assert_shows (made, cases[i].expected);
      }
}

static void
test_repeats (void)
{
  g_autoptr (AnimShare) made = share_lines (A "Frames=0;1;\nMode=oneshot", plain);
  g_autoptr (AnimImport) read = decode (made);

  assert_plays (read, 0, "0 1 0 1");
  g_assert_cmpint (anim_share_find_frame (made, 6 * TENTH + 1)->steps, ==, 60);
  g_assert_cmpint (anim_share_find_frame (made, 7 * TENTH)->steps, ==, 10);
}

/* A pass of 200 ms and a sway of 500 ms come round together after a second. */
static void
test_seam (void)
{
  g_autoptr (AnimShare) made =
      share_lines (A "Frames=0;1;\nTweens=x 0 to 30 over 15t yoyo repeat forever", plain);
  g_autoptr (AnimShare) odd = share_lines (
      A "Frames=0;1;\nFps=0.3\nTweens=x 0 to 300 over 127t yoyo repeat forever", plain);

  g_assert_cmpint (made->steps, ==, 100);
  g_assert_true (made->span.joins);
  g_assert_false (made->span.has_intro);
  g_assert_true (odd->span.jumps);
}

/* The picture holds what was on the stage when it was shot, whatever happens after. */
static void
test_release (void)
{
  g_autoptr (AnimSession) session = sessions_open (A "Frames=0;1;2;3;\nLoopStart=1\nLoopEnd=3");
  AnimPlayback *playback = anim_session_get_playback (session);
  g_autoptr (AnimShot) shot = NULL;
  g_autoptr (AnimShare) made = NULL;

  anim_playback_seek (playback, 3 * TENTH + TENTH / 2);
  anim_playback_release (playback);
  shot = shoot (session);
  sessions_set (session, "a", "Fps", "1");
  g_clear_object (&session);
  made = share (shot, plain);
  assert_shows (made, "0:100 1:100 2:100 1:100 2:100 3:600");
}

static void
test_pixels (void)
{
  g_autoptr (AnimShare) made =
      share_lines (A "Frames=0;\nMode=oneshot\nTweens=opacity 0.4 to 0.4 over 6t",
                   (AnimShareOptions){ plain.format });
  g_autoptr (AnimImport) read = decode (made);
  AnimRect area = made->area.view.area;
  int zoom = made->area.view.zoom;

  g_assert_cmpint (zoom, ==, ANIM_SHARE_MOST_ZOOM);
  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      g_assert_cmphex (get_color (made, read, 0, x, y), ==,
                       x >= 2 * zoom && x < 6 * zoom && y >= 9 * zoom && y < 13 * zoom
                           ? 0x6666FFFF
                           : 0x0000FFFF);
}

/* The backdrop covers 0,8 to 8,14, and the block 2,9 to 6,13. */
static void
test_backdrop (void)
{
  g_autoptr (AnimSession) session = sessions_open (A "Frames=0;");
  g_autoptr (AnimShot) shot = shoot (session);
  g_autoptr (AnimShare) made = NULL;
  g_autoptr (AnimImport) read = NULL;

  shot->background = (AnimBackground){
    .plain = TRUE,
    .x = 4,
    .y = 11,
    .backdrop = pictured_art_new ("rggggggg/gggggggg/gggggggg/gggggggg/gggggggg/gggggggk"),
  };
  made = share (shot, plain);
  read = decode (made);
  assert_frames (read, "rggggggg/ggwwwwgg/ggwwwwgg/ggwwwwgg/ggwwwwgg/gggggggk");
}

static void
test_marks (void)
{
  g_autoptr (AnimSession) session = sessions_open (A "Frames=0;\nBox hit=0:40,0,20x20;");
  g_autoptr (AnimShot) shot = shoot (session);
  g_autoptr (AnimShare) bare = share (shot, plain);
  g_autoptr (AnimShare) made = share (shot, (AnimShareOptions){ plain.format, 2, TRUE });
  g_autoptr (AnimImport) read = decode (made);

  g_assert_true (anim_shot_has_marks (shot));
  g_assert_cmpint (bare->area.view.area.width, <, 40);
  g_assert_cmphex (get_color (made, read, 0, 120, 20) >> 8, ==,
                   anim_track_find_usual_color ("hit") & 0xFFFFFF);
}

static void
test_take (void)
{
  g_autoptr (AnimSession) session =
      sessions_open ("[idle]" BASE "Frames=0;\nBox hurt=0:0,0,9x9;\n"
                     "[jab]" BASE "Frames=1;2;\nMode=oneshot\nNext=idle\nBox hit=1:20,0,9x9;");
  AnimPlayMode *mode = anim_session_get_play_mode (session);
  g_autoptr (AnimShot) shot = NULL;
  g_autoptr (AnimShare) made = NULL;
  g_autoptr (AnimImport) read = NULL;

  anim_play_mode_new_take (mode);
  anim_play_mode_set_opponent (mode, anim_session_get_animation (session));
  anim_play_mode_place_opponent (mode, 20, 0);
  anim_playback_seek_take (anim_session_get_playback (session), ANIM_SECOND - 1);
  anim_play_mode_press (mode, 1, "j");
  anim_play_mode_let_go (mode, 1);
  shot = shoot (session);
  anim_sharing_add_take (session, shot);
  anim_play_mode_new_take (mode);

  made = share (shot, plain);
  read = decode (made);
  assert_shows (made, "0:500 1:100 2:100 0:500");
  g_assert_cmphex (get_color (made, read, 1, 22, 9), ==, 0xFFFFFFFF);
  g_assert_cmphex (get_color (made, read, 2, 22, 9), !=, 0xFFFFFFFF);
}

static void
test_empty_take (void)
{
  g_autoptr (AnimSession) session =
      sessions_open ("[run]" BASE "Frames=0;1;\n[idle]" BASE "Frames=2;3;");
  g_autoptr (AnimShot) shot = shoot (session);
  g_autoptr (AnimShare) made = NULL;

  anim_play_mode_new_take (anim_session_get_play_mode (session));
  anim_sharing_add_take (session, shot);
  made = share (shot, plain);
  assert_shows (made, "2:100 3:100");
}

static void
test_crowd (void)
{
  g_autoptr (AnimSession) session = sessions_open (A "Frames=0;1;2;\n[b]" BASE "Frames=3;4;");
  const AnimCrowdMember members[] = { { sessions_find (session, "a"), 1 },
                                      { sessions_find (session, "b"), 1 } };
  g_autoptr (AnimShot) shot = shoot (session);
  g_autoptr (AnimShare) made = NULL;

  anim_shot_add_crowd (shot, anim_crowd_new (anim_session_get_snapshot (session), members, 2, 9, 1),
                       &(AnimCrowdView){ 200, 100, 2 });
  made = share (shot, plain);
  g_assert_cmpint (made->steps, ==, 60);
  g_assert_cmpint (made->area.view.area.width, ==, 100);
}

static void
cancel_halfway (double fraction, gpointer cancellable)
{
  if (fraction > 0.5)
    g_cancellable_cancel (cancellable);
}

static void
test_limits (void)
{
  g_autoptr (AnimShare) slow = share_lines (A "Frames=0;1;\nFps=0.025\nLoopCount=1000000", plain);
  g_autoptr (AnimShare) far =
      share_lines (A "Frames=0;\nMode=oneshot\nTweens=x 0 to 1e6 over 6t inExpo", plain);
  g_autoptr (AnimSession) empty = sessions_open (A "Frames=7;");
  g_autoptr (AnimSession) session = sessions_open (A "Frames=0;1;2;");
  g_autoptr (AnimShot) nothing = shoot (empty);
  g_autoptr (AnimShot) shot = shoot (session);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  assert_shows (slow, "0:40000 1:20000");
  g_assert_true (slow->span.cut);
  g_assert_cmpint (far->area.view.area.width, <=, ANIM_SHARE_MOST_SIDE);

  g_assert_null (anim_share_new (nothing, &plain, NULL, &error));
  g_assert_error (error, ANIM_ERROR, ANIM_ERROR_NOT_FOUND);
  g_clear_error (&error);
  g_assert_null (anim_share_new (shot, &plain,
                                 &(AnimJob){ cancellable, cancel_halfway, cancellable }, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_keeping (void)
{
  g_autoptr (AnimSession) session = sessions_open ("[../up]" BASE "Frames=0;");
  g_autoptr (AnimShot) shot = shoot (session);
  g_autofree char *name = anim_sharing_name (shot);
  g_autoptr (GBytes) one = g_bytes_new_static ("one", 3);
  g_autoptr (GBytes) two = g_bytes_new_static ("two", 3);
  g_autofree char *first = anim_sharing_keep (name, one, NULL);
  g_autofree char *second = anim_sharing_keep (name, two, NULL);
  g_autoptr (GBytes) kept = anim_disk_read (first, NULL);

  g_assert_true (g_str_has_suffix (second, "/---up"));
  g_assert_true (g_bytes_equal (kept, one));
}

int
main (int argc, char **argv)
{
  g_autoptr (Scratch) cache = scratch_new ();

  g_setenv ("XDG_CACHE_HOME", cache->folder, TRUE);
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/share/spans", test_spans);
  g_test_add_func ("/share/repeats", test_repeats);
  g_test_add_func ("/share/seam", test_seam);
  g_test_add_func ("/share/release", test_release);
  g_test_add_func ("/share/pixels", test_pixels);
  g_test_add_func ("/share/backdrop", test_backdrop);
  g_test_add_func ("/share/marks", test_marks);
  g_test_add_func ("/share/take", test_take);
  g_test_add_func ("/share/empty-take", test_empty_take);
  g_test_add_func ("/share/crowd", test_crowd);
  g_test_add_func ("/share/limits", test_limits);
  g_test_add_func ("/share/keeping", test_keeping);
  return g_test_run ();
}
