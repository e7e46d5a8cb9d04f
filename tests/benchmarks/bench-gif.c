/* 120 numbered PNG files of 256×256 to a GIF through the command line, beside ffmpeg with
 * palettegen. Sizes are compared with ffmpeg's own dithering and without any, which is smaller. */

#include <math.h>

#include "formats/anim-open.h"
#include "support/bench.h"
#include "support/run-cli.h"

#define N_FRAMES 120
#define ROUNDS 5

static void
run_ffmpeg (const Scratch *scratch, const char *arguments)
{
  g_autofree char *command = g_strconcat ("ffmpeg -v error -nostdin -y ", arguments, NULL);
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) words = NULL;
  int status = -1;

  g_shell_parse_argv (command, NULL, &words, NULL);
  g_spawn_sync (scratch->folder, words, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, &status,
                &error);
  g_assert_no_error (error);
  g_assert_cmpint (status, ==, 0);
}

static void
export_ours (gpointer scratch)
{
  run_cli (scratch, 0, "export ours.animproj --format gif --output .");
}

static void
export_dithered (gpointer scratch)
{
  run_ffmpeg (scratch,
              "-framerate 25 -i clip/clip_%03d.png "
              "-filter_complex split[a][b];[a]palettegen[p];[b][p]paletteuse dithered.gif");
}

static void
export_undithered (gpointer scratch)
{
  run_ffmpeg (scratch, "-framerate 25 -i clip/clip_%03d.png -filter_complex "
                       "split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none undithered.gif");
}

static AnimArt *
read_art (Scratch *scratch, const char *name)
{
  g_autoptr (AnimOpened) opened = anim_open (scratch_path (scratch, name), NULL, NULL, NULL, NULL);
  const AnimSprite *sprite = anim_snapshot_next (opened->snapshot, &anim_sprite_kind, NULL);

  g_assert_cmpint (anim_art_get_n_frames (sprite->art), ==, N_FRAMES);
  return anim_art_ref (sprite->art);
}

/* The root of the mean squared error of a channel, where the original is not clear. */
static double
measure_error (const AnimArt *art, const AnimArt *original)
{
  double sum = 0, count = 0;

  for (int n = 0; n < N_FRAMES; n++)
    {
      g_autoptr (AnimImage) a = anim_frame_flatten (anim_art_get_frame (art, n), NULL);
      g_autoptr (AnimImage) b = anim_frame_flatten (anim_art_get_frame (original, n), NULL);

      for (int i = 0; i < b->width * b->height * 4; i++)
        if (i % 4 < 3 && b->pixels[i | 3] > 0)
          {
            sum += (a->pixels[i] - b->pixels[i]) * (a->pixels[i] - b->pixels[i]);
            count++;
          }
    }
  return sqrt (sum / count);
}

typedef struct
{
  double bytes, error;
} Result;

static Result
inspect (Scratch *scratch, const char *name, const AnimArt *original)
{
  g_autoptr (GMappedFile) file = g_mapped_file_new (scratch_path (scratch, name), FALSE, NULL);
  g_autoptr (AnimArt) art = read_art (scratch, name);
  Result result = { (double) g_mapped_file_get_length (file), measure_error (art, original) };

  g_print ("  %-20s %10.0f bytes, colour error %.2f\n", name, result.bytes, result.error);
  return result;
}

static void
measure (const char *name, const char *source)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autofree char *fox =
      g_build_filename (g_getenv ("G_TEST_SRCDIR"), "..", "data", "sample", "fox.png", NULL);
  g_autoptr (GMappedFile) sheet = g_mapped_file_new (fox, FALSE, NULL);
  g_autofree char *arguments =
      g_strdup_printf ("-filter_complex %s -frames:v %d clip/clip_%%03d.png", source, N_FRAMES);
  BenchJob ours = { "animeditor-cli export", export_ours, scratch };
  g_autoptr (AnimArt) original = NULL;
  Result own, dithered, undithered;

  scratch_write (scratch, "fox.png", g_mapped_file_get_contents (sheet),
                 (gssize) g_mapped_file_get_length (sheet));
  g_mkdir_with_parents (scratch_path (scratch, "clip"), 0700);
  run_ffmpeg (scratch, arguments);
  run_cli (scratch, 0, "import clip --output ours.animproj");
  run_cli (scratch, 0, "set ours.animproj clip Fps=25");

  g_print ("\n%s\n", name);
  bench_expect_at_least (
      "speed, against ffmpeg's",
      1 / bench_compare (ours, (BenchJob){ "ffmpeg", export_dithered, scratch }, ROUNDS), 2);
  g_print ("  speed, against ffmpeg's with no dithering: %.3f\n",
           1 / bench_compare (ours, (BenchJob){ "ffmpeg, undithered", export_undithered, scratch },
                              ROUNDS));

  original = read_art (scratch, "ours.animproj");
  own = inspect (scratch, "clip.gif", original);
  dithered = inspect (scratch, "dithered.gif", original);
  undithered = inspect (scratch, "undithered.gif", original);
  bench_expect_at_most ("size, against ffmpeg's", own.bytes / dithered.bytes, 1);
  g_print ("  size, against ffmpeg's with no dithering: %.3f\n", own.bytes / undithered.bytes);
  bench_expect_at_most ("colour error", own.error, MIN (dithered.error, undithered.error));
}

int
main (int argc, char **argv)
{
  g_autofree char *ffmpeg = g_find_program_in_path ("ffmpeg");

  g_test_init (&argc, &argv, NULL);
  if (ffmpeg == NULL)
    {
      g_print ("Skipped: ffmpeg is not installed\n");
      return 77;
    }

  measure ("A sprite of few colours, on a clear background",
           "movie=fox.png,format=rgba,untile=9x6,loop=-1:54,setpts=N/25/TB,"
           "scale=256:256:flags=neighbor,fps=25");
  measure ("A test pattern of many colours, in which some parts move",
           "testsrc2=size=256x256:rate=25");
  measure ("A fractal of many colours, in which every pixel moves",
           "mandelbrot=size=256x256:rate=25:maxiter=200");
  return bench_finish ();
}
