/* Opening a GIF and an APNG of 1,000 frames of 256×256, beside ffmpeg decoding them, and beside
 * opening a tenth of them. ffmpeg makes the files: one of a test pattern that changes all over, and
 * one of the sample sprite at pixel-art scale on a clear background.
 *
 * Each opening is a process of its own, as ffmpeg's is, so that both pay for starting and for fresh
 * memory. */

#include <gio/gio.h>
#include <glib/gstdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "formats/anim-open.h"
#include "support/bench.h"

#define N_FRAMES 1000
#define ROUNDS 5

typedef struct
{
  char *path;
  long peak_kilobytes;
} Clip;

/* What the child process does. */
static int
open_file (const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (AnimOpened) opened = anim_open (path, NULL, NULL, NULL, &error);

  g_assert_no_error (error);
  return 0;
}

/* Returns the process's peak memory, in kilobytes. */
static long
run (const char *const *arguments)
{
  g_autoptr (GError) error = NULL;
  struct rusage usage;
  int status;
  GPid child;

  g_spawn_async (NULL, (char **) arguments, NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD,
                 NULL, NULL, &child, &error);
  g_assert_no_error (error);
  g_assert_cmpint (wait4 (child, &status, 0, &usage), ==, child);
  g_assert_cmpint (status, ==, 0);
  return usage.ru_maxrss;
}

static void
open_ours (gpointer data)
{
  Clip *clip = data;

  clip->peak_kilobytes = run ((const char *[]){ "/proc/self/exe", clip->path, NULL });
}

/* It converts no pixels and keeps no frames. */
static void
decode_with_ffmpeg (gpointer data)
{
  run ((const char *[]){ "ffmpeg", "-v", "error", "-nostdin", "-threads", "1", "-i",
                         ((Clip *) data)->path, "-f", "null", "-", NULL });
}

static Clip
make_clip (const char *folder, const char *format, const char *source, int n_frames)
{
  g_autofree char *filters = g_strdup_printf (
      "%s,trim=end_frame=%d%s", source, n_frames,
      g_str_equal (format, "gif") ? ",split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none"
                                  : ",format=rgba");
  Clip clip = { g_strdup_printf ("%s/%d.%s", folder, n_frames, format) };

  run ((const char *[]){ "ffmpeg", "-v", "error", "-nostdin", "-filter_complex", filters, "-f",
                         format, clip.path, NULL });
  return clip;
}

static void
measure (const char *folder, const char *format, const char *name, const char *source)
{
  Clip all = make_clip (folder, format, source, N_FRAMES);
  Clip tenth = make_clip (folder, format, source, N_FRAMES / 10);
  BenchJob ours = { "opening 1,000 frames", open_ours, &all };

  g_print ("\n%s of %s\n", format, name);
  bench_expect_at_most (
      "time, against ffmpeg's",
      bench_compare (ours, (BenchJob){ "ffmpeg decoding them", decode_with_ffmpeg, &all }, ROUNDS),
      1);
  bench_expect_at_most (
      "time for ten times the frames",
      bench_compare (ours, (BenchJob){ "opening 100 frames", open_ours, &tenth }, ROUNDS), 12);
  g_print ("  peak memory: %ld and %ld kB\n", all.peak_kilobytes, tenth.peak_kilobytes);
  bench_expect_at_most ("memory for ten times the frames",
                        (double) all.peak_kilobytes / (double) tenth.peak_kilobytes, 12);

  g_unlink (all.path);
  g_unlink (tenth.path);
  g_free (all.path);
  g_free (tenth.path);
}

int
main (int argc, char **argv)
{
  static const char *const formats[] = { "gif", "apng" };
  g_autofree char *ffmpeg = g_find_program_in_path ("ffmpeg");
  g_autofree char *samples = NULL;
  g_autofree char *folder = NULL;

  if (argc > 1)
    return open_file (argv[1]);
  if (ffmpeg == NULL)
    {
      g_print ("Skipped: ffmpeg is not installed\n");
      return 77;
    }

  samples = g_build_filename (g_getenv ("G_TEST_SRCDIR"), "..", "data", "sample", NULL);
  g_assert_no_errno (chdir (samples));
  folder = g_dir_make_tmp ("animeditor-bench-XXXXXX", NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    {
      measure (folder, formats[i], "a test pattern", "testsrc2=size=256x256:rate=25");
      measure (folder, formats[i], "a sprite",
               "movie=fox.png,format=rgba,untile=9x6,loop=-1:54,setpts=N/25/TB,"
               "scale=256:256:flags=neighbor,fps=25");
    }
  g_rmdir (folder);
  return bench_finish ();
}
