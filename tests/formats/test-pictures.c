/* What GIF, APNG and WebP exports have in common, as our own readers see it. */

#include "support/pictured.h"
#include "support/project-text.h"
#include "support/run-cli.h"

typedef struct
{
  const char *lines;
  const char *frames; /* that the file has */
  const char *plays;  /* its first few, or NULL */
  const char *delays; /* or NULL */
  const char *note;   /* or NULL */
} Case;

static void
check_cases (const char *format, const char *drawings, int scale, const Case *cases, gsize count)
{
  g_autoptr (AnimArt) art = pictured_art_new (drawings);

  for (const Case *own = cases; own < cases + count; own++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (AnimExport) export = pictured_export (format, art, own->lines, scale, &error);
      g_autoptr (AnimImport) import = NULL;

      g_assert_no_error (error);
      import = pictured_read (export);
      assert_frames (import, own->frames);
      if (own->plays != NULL)
        assert_plays (import, 0, own->plays);
      if (own->delays != NULL)
        pictured_assert_delays (import, own->delays);
      g_assert_true (own->note == NULL || pictured_has_note (export, own->note));
    }
}

static void
test_order (gconstpointer format)
{
  static const Case cases[] = {
    { "[a]\nDirection=pingpong", "r g b w b g", "0 1 2 3 4 5 0 1 2 3 4 5 0" },
    { "[a]\nFrames=2\nDirection=pingpong\nFps=4", "b", "0 0 0", "250" },
    { "[a]\nEnd=3\nLoopStart=1\nLoopCount=3", "r g b g b g b", "0 1 2 3 4 5 6 end" },
    { "[a]\nEnd=2\nMode=oneshot", "r g", "0 1 end" },
    { "[a]\nEnd=2\nLoopCount=2", "r g", "0 1 0 1 end" },
    { "[a]\nEnd=2\nLoopCount=3", "r g", "0 1 0 1 0 1 end" },
    { "[a]\nLoopStart=1\nLoopEnd=3\nLoopCount=2", "r g b g b w", "0 1 2 3 4 5 end" },
    { "[a]\nLoopStart=1\nLoopEnd=3", "r g b", "0 1 2 0 1 2 0", NULL, "lost-intro" },
    { "[a]\nFrames=3\nMode=oneshot\nFps=5\nNext=b\n[b]\nEnd=2\nLoopCount=2\nFps=10\nNext=a",
      "w r g r g", "0 1 2 3 4 0 1", "200 100 100 100 100" },
    { "[a]\nStart=1\nMode=parameterized", "g b w", "0 1 2 0", NULL, "lost-parameter" },
    { "[a]\nFrames=0;0;1\nDurations=30ms;70ms;3t", "r r g", NULL, "30 70 50" },
  };

  check_cases (format, "r g b w", 1, cases, G_N_ELEMENTS (cases));
}

#define HOST "[s]\nFrames=1;2\nFps=10\nPivot=0,0\n[a]\nFrames=0\nFps=10\nPivot=0,0\n"

static void
test_attachments (gconstpointer format)
{
  static const Case cases[] = {
    /* It starts with its point, keeps its own time, and widens the picture. */
    { HOST "Frames=0;0\nDurations=40ms;260ms\nMode=oneshot\nPoint p=1:2,0\nAttach p=s",
      "rr.. rrgw rrbw rrgw", "0 1 2 3 end", "40 100 100 60" },
    { HOST "Point p=0:1,0\nAttach p=s", "rgw rbw", "0 1 0 1", "100 100" },
    { HOST "Point p=0:1,0\nAttach p=s;behind", "rrw rrw" },
    { HOST "Point p=0:3,0@90\nAttach p=s", "rrg/..w rrb/..w" },
    { HOST
      "Mode=parameterized\nFrames=0;1\nPoint p=0:2,0;1:off\nAttach p=t\n[t]\nFrames=2\nPivot=0,0",
      "rrbw gw.." },
    { "[s]\nFrames=1\nPivot=0,0\n[b]\nFrames=0\nPoint p=0:2,0\nAttach p=s\n[a]\nMirror=b", "wgrr" },
    { "[s]\nFrames=1\nPivot=0,0\nFacing=S\n[Facing N]\nFrames=2\n[a]\nFrames=0\nFacing=N\nPoint "
      "p=0:2,0\nAttach p=s",
      "rrbw" },
    { "[a]\nFrames=0\nMode=oneshot\nNextOneOf=1:a;3:b\n[b]\nFrames=1\nLoopCount=1\nNextOneOf=2:a;2:"
      "b",
      "rr gw", "0 1 0 1", NULL, "lost-choices" },
  };

  check_cases (format, "rr gw bw", 1, cases, G_N_ELEMENTS (cases));
}

static void
test_tints (gconstpointer format)
{
  static const Case cases[] = {
    { "[a]\nFrames=0\nDurations=12t\nMode=oneshot\nTweens=tint #f00 1 to 0 over 6t step-end",
      "rk wg", "0 1 end", "100 100" },
    { "[s]\nFrames=0\nPivot=0,0\nTweens=tint #ff0 1 to 1 over 1t\n[a]\nFrames=0\nPoint p=0:2,0\n"
      "Attach p=s\nTweens=tint #00f 1 to 1 over 1t",
      "bkkk" },
  };

  check_cases (format, "wg", 1, cases, G_N_ELEMENTS (cases));
}

static void
test_placing (gconstpointer format)
{
  static const Case plain[] = {
    { "[a]", "r./gb ../.. .w/g. kk/kk" },
    { "[b]\nFrames=0;2\n[a]\nMirror=b\nFlip=both", "bg/.r .g/w." },
    { "[a]\nFrames=0;0\nPivot=0:0,0;1:1,0;", ".r./.gb r../gb." },
  };
  static const Case tripled[] = {
    { "[a]\nFrames=0", "rrr.../rrr.../rrr.../gggbbb/gggbbb/gggbbb" },
  };

  check_cases (format, "r./gb ../.. .w/g. kk/kk", 1, plain, G_N_ELEMENTS (plain));
  check_cases (format, "r./gb", 3, tripled, G_N_ELEMENTS (tripled));
}

static void
test_trimmed_mirror (gconstpointer format)
{
  g_autoptr (AnimExport) export = pictured_export (format, NULL, "[b]\n[a]\nMirror=b", 1, NULL);
  g_autoptr (AnimImport) import = pictured_read (export);
  AnimRect block = anim_frame_find_content (anim_art_get_frame (import->art, 0));

  g_assert_cmpmem (&block, sizeof block, (&(AnimRect){ 10, 9, 4, 4 }), sizeof block);
  g_assert_cmpint (anim_art_get_width (import->art), ==, 16);
}

#define ONCE "[a]\nFrames=0\nDurations=300ms\nMode=oneshot\nTweens="
#define ENDLESS "[a]\nDurations=100ms;100ms\nTweens="

static void
test_tweens (gconstpointer format)
{
  static const Case cases[] = {
    { ONCE "x 0 to 2 over 12t steps(2)", "rg.. .rg. ..rg", "0 1 2 end", "100 100 100" },
    { ONCE "y 0 to -1 over 6t steps(1)", "../rg rg/..", NULL, "100 200" },
    { ONCE "scale 1 to 2 over 6t steps(1)", "..../.rg. rrgg/rrgg" },
    { ONCE "scale 1 to 0 over 6t steps(1)", "rg .." },
    { ONCE "opacity 1 to 0 over 6t steps(1)", "rg .." },
    { ONCE "rotation 0 to 90 over 6t steps(1)", "rg/.. .r/.g" },

    /* The pose that is held is the one at the very end. */
    { ONCE "x 0 to 1 over 18t steps(1)", "rg. .rg" },
    { "[b]\nFrames=0\nFps=5\nMode=oneshot\nTweens=x 0 to 1 over 6t steps(1)\n[a]\nMirror=b",
      ".gr gr." },

    /* They run on through passes. */
    { "[a]\nFrames=0\nFps=10\nLoopCount=3\nTweens=x 0 to 2 over 12t steps(2)", "rg.. .rg. ..rg",
      "0 1 2 end" },
    { ENDLESS "x 0 to 3 over 18t steps(3) repeat forever", "rg.. .bw. ..rg bw.. .rg. ..bw",
      "0 1 2 3 4 5 0" },
    { ENDLESS "x 0 to 1 over 18t steps(1)", "rg. bw. rg. .bw", NULL, NULL, "tweens-restart" },
    { "[a]\nMode=parameterized\nFps=10\nTweens=parameter 1 to 0 over 12t steps(1)", "bw rg", NULL,
      "200 100" },
  };

  check_cases (format, "rg bw", 1, cases, G_N_ELEMENTS (cases));
}

static void
test_smooth_motion (gconstpointer format)
{
  g_autoptr (AnimExport) export = pictured_export (
      format, NULL, "[a]\nFrames=0\nFps=1\nTweens=x 0 to 300 over 60t repeat forever", 1, NULL);
  g_autoptr (AnimImport) import = pictured_read (export);
  int count = anim_art_get_n_frames (import->art);
  double time = 0;

  g_assert_cmpint (count, ==, g_str_equal (format, "gif") ? 50 : 60);
  for (int i = 0; i < count; i++)
    {
      AnimRect block = anim_frame_find_content (anim_art_get_frame (import->art, i));

      g_assert_cmpfloat_with_epsilon (block.x, 2 + 0.3 * time, 0.5);
      g_assert_cmpint (block.width, ==, 4);
      time += pictured_get_delay (import, i);
    }
  g_assert_cmpfloat (time, ==, 1000);
}

/* Returns how many frames the file has. */
static int
check_total (const char *format, const char *lines, double total, const char *note)
{
  g_autoptr (AnimExport) export = pictured_export (format, NULL, lines, 1, NULL);
  g_autoptr (AnimImport) import = pictured_read (export);
  int count = anim_art_get_n_frames (import->art);

  for (int i = 0; i < count; i++)
    {
      g_assert_cmpfloat (pictured_get_delay (import, i), >, 10);
      total -= pictured_get_delay (import, i);
    }
  g_assert_cmpfloat (total, ==, 0);
  g_assert_cmpint (pictured_has_note (export, "short-cels"), ==, !g_strcmp0 (note, "short-cels"));
  g_assert_true (note == NULL || pictured_has_note (export, note));
  return count;
}

static void
test_times (gconstpointer format)
{
  g_assert_cmpint (check_total (format, "[a]\nEnd=6", 500, "rounded-times"), ==, 6);
  g_assert_cmpint (check_total (format, "[a]\nFps=200", 40, "short-cels"), <, 8);
  g_assert_cmpint (check_total (format, "[a]\nFrames=0\nDurations=20000000ms", 2e7, NULL), >, 1);
}

static void
test_counts (gconstpointer format)
{
  g_autoptr (AnimExport) most = pictured_export (format, NULL, "[a]\nLoopCount=65535", 1, NULL);
  g_autoptr (AnimImport) import = pictured_read (most);
  g_autoptr (GError) error = NULL;

  assert_field (import, 0, "LoopCount", "65535");
  g_assert_null (pictured_export (format, NULL, "[a]\nLoopStart=1\nLoopCount=65535", 1, &error));
  g_assert_error (error, ANIM_ERROR, ANIM_ERROR_LIMIT);
}

static void
test_too_large (gconstpointer format)
{
  static const char *const tweens[] = { ONCE "x 0 to 20000 over 6t", ONCE "scale 1 to 1e6 over 6t",
                                        ENDLESS "x 0 to 9 over 1000000t" };

  for (gsize i = 0; i < G_N_ELEMENTS (tweens); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (pictured_export (format, NULL, tweens[i], 1, &error));
      g_assert_error (error, ANIM_ERROR, ANIM_ERROR_LIMIT);
      g_assert_nonnull (strstr (error->message, "“a”"));
    }
}

/* Blocks of noise come and go, on frames whose sides are odd. */
static AnimArt *
make_noise (GRand *rand, int n_colors, gboolean soft)
{
  g_autofree guint32 *colors = g_new0 (guint32, n_colors);
  AnimArt *art = anim_art_new ();
  AnimImage *last = NULL;

  for (int i = 1; i < n_colors; i++)
    colors[i] = g_rand_int (rand) | GUINT32_TO_BE (soft ? 1 : 0xFF);
  for (int n = 0; n < 8; n++)
    {
      g_autoptr (AnimImage) image = anim_image_new (101, 77, NULL);
      int left = g_rand_int_range (rand, 0, 101) * (n % 4 > 0), top = left / 2;
      int first = g_rand_boolean (rand);

      if (last != NULL)
        anim_image_copy (image, 0, 0, last, (AnimRect){ 0, 0, 101, 77 });
      for (int y = top; y < 77 - n; y++)
        for (int x = left; x < 101 - n; x++)
          memcpy (anim_image_pixel (image, x, y), &colors[g_rand_int_range (rand, first, n_colors)],
                  4);
      anim_art_add_image (art, image);
      last = image;
    }
  return art;
}

static void
test_round_trip (gconstpointer format)
{
  static const int sizes[] = { 2, 3, 5, 17, 100, 256, 5000 };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  gboolean is_gif = g_str_equal (format, "gif");

  for (gsize i = 0; i < G_N_ELEMENTS (sizes) - is_gif; i++)
    {
      g_autoptr (AnimArt) art = make_noise (rand, sizes[i], !is_gif);
      g_autoptr (AnimExport) export = pictured_export (format, art, "[a]\nFps=25", 1, NULL);
      g_autoptr (AnimImport) import = pictured_read (export);

      g_assert_cmpuint (export->losses->len, ==, 0);
      assert_field (import, 0, "Fps", "25");
      pictured_assert_art (import, art);
    }
}

static void
test_soft_pixels (gconstpointer format)
{
  static const Case cases[] = {
    { "[a]\nFrames=0", "hr." },
    { ONCE "opacity 1 to 0.5 over 6t steps(1)\nFrames=1", "r.. h.." },
  };
  g_autoptr (AnimExport) export = pictured_export (format, NULL, "[a]\nShadow=true", 1, NULL);
  g_autoptr (AnimImport) import = pictured_read (export);

  check_cases (format, "hr. r..", 1, cases, G_N_ELEMENTS (cases));
  assert_pixel (import, 0, 5, 9, 0xFFFFFFFF);
  assert_pixel (import, 0, 6, 9, 115);
}

static void
test_command (gconstpointer data)
{
  const char *format = data;
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autofree char *all = g_strdup_printf ("export p.animproj --format %s --output all", format);
  g_autofree char *one =
      g_strdup_printf ("export p.animproj --format %s --output one --animation '走る é'", format);
  g_autofree char *info = g_strdup_printf ("info 'one/走る é.%s'", format);
  g_autofree char *names = g_strdup_printf ("a_b_c_.%s 走る é.%s", format, format);

  scratch_write_sheet (scratch, "s.png", 2);
  scratch_write (scratch, "p.animproj",
                 PROJECT_TEXT_START "[Sprite s]\nFile=s.png\nGrid=8x8\n"
                                    "[Animation 走る é]\nSprite=s\nMode=oneshot\nNext=a%0Ab\"c%5C\n"
                                    "[Animation a%0Ab\"c%5C]\nSprite=s\n",
                 -1);
  run_cli (scratch, 0, all);
  g_assert_cmpstr (scratch_list (scratch, "all") + strlen (RECORD " "), ==, names);
  g_assert_nonnull (strstr (run_cli (scratch, 0, one).err, "plays again each time round"));
  g_assert_cmpstr (scratch_list (scratch, "one") + strlen (RECORD " "), ==, strstr (names, "走"));
  g_assert_true (g_regex_match_simple ("\\b8.8\\b", run_cli (scratch, 0, info).out, 0, 0));
}

int
main (int argc, char **argv)
{
  static const char *const formats[] = { "gif", "apng", "webp" };
  static const struct
  {
    const char *name;
    GTestDataFunc func;
  } tests[] = {
    { "order", test_order },
    { "tints", test_tints },
    { "placing", test_placing },
    { "attachments", test_attachments },
    { "trimmed-mirror", test_trimmed_mirror },
    { "tweens", test_tweens },
    { "smooth-motion", test_smooth_motion },
    { "times", test_times },
    { "counts", test_counts },
    { "too-large", test_too_large },
    { "round-trip", test_round_trip },
    { "command", test_command },
  };

  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    for (gsize n = 0; n < G_N_ELEMENTS (tests); n++)
      {
        g_autofree char *path = g_strdup_printf ("/pictures/%s/%s", formats[i], tests[n].name);

        g_test_add_data_func (path, formats[i], tests[n].func);
      }
  g_test_add_data_func ("/pictures/apng/soft-pixels", "apng", test_soft_pixels);
  g_test_add_data_func ("/pictures/webp/soft-pixels", "webp", test_soft_pixels);
  return g_test_run ();
}
