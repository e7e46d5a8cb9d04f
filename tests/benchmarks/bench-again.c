/* A project of 300 sprites, through the command line: `set`, and exporting again after it, each
 * beside a run that has no cache and so decodes all the art. Then CSS for a growing cycle of Next.
 */

#include <sys/resource.h>
#include <sys/wait.h>

#include "formats/anim-export.h"
#include "formats/anim-open.h"
#include "support/bench.h"
#include "support/creatures.h"
#include "support/scratch.h"

#define N_SPRITES 300
#define CELL 128
#define COLUMNS 7
#define ROWS 6
#define N_CREATURES 50
#define ROUNDS 3

typedef struct
{
  const char *arguments;
  gboolean cached;
  double peak_mb;
} Job;

static Scratch *scratch;

static void
use_cache (gboolean cached)
{
  if (cached)
    g_unsetenv ("ANIMEDITOR_NO_CACHE");
  else
    g_setenv ("ANIMEDITOR_NO_CACHE", "1", TRUE);
}

/* The arguments' # stands for a number that no run has had. */
static void
run (gpointer data)
{
  static int count;
  Job *job = data;
  g_autofree char *program =
      g_build_filename (g_getenv ("G_TEST_BUILDDIR"), "../src/cli/animeditor-cli", NULL);
  g_autofree char *number = g_strdup_printf ("%d", ++count);
  g_autoptr (GString) line = g_string_new (job->arguments);
  g_auto (GStrv) argv = NULL;
  struct rusage usage;
  int status;
  GPid child;

  g_string_replace (line, "#", number, 0);
  argv = g_strsplit (g_string_prepend (line, "|")->str, "|", -1);
  g_free (argv[0]);
  argv[0] = g_steal_pointer (&program);
  use_cache (job->cached);
  g_assert_true (g_spawn_async (scratch->folder, argv, NULL,
                                G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDERR_TO_DEV_NULL, NULL, NULL,
                                &child, NULL));
  g_assert_cmpint (wait4 (child, &status, 0, &usage), ==, child);
  g_assert_cmpint (status, ==, 0);
  job->peak_mb = (double) usage.ru_maxrss * 1024 / 1e6;
}

/* No two frames are alike, so none is merged. */
static void
write_sheet (const char *name, int number, AnimImage **creatures, GRand *random)
{
  g_autoptr (AnimImage) sheet = anim_image_new (COLUMNS * CELL, ROWS * CELL, NULL);

  for (int cell = 0; cell < COLUMNS * ROWS; cell++)
    {
      const AnimImage *creature = creatures[g_rand_int_range (random, 0, N_CREATURES)];
      int x = cell % COLUMNS * CELL + (CELL - creature->width) / 2;
      int y = (cell / COLUMNS + 1) * CELL - creature->height;

      anim_image_copy (sheet, x, y, creature,
                       (AnimRect){ 0, 0, creature->width, creature->height });
      memcpy (anim_image_pixel (sheet, x, y), (guint8[]){ number >> 8, number, cell, 255 }, 4);
    }
  scratch_write_png (scratch, name, sheet);
}

/* Each row of a sheet is an animation with a box. */
static void
write_project (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (GString) text = g_string_new ("[Project]\nVersion=2\n");
  AnimImage *creatures[N_CREATURES];

  for (int i = 0; i < N_CREATURES; i++)
    creatures[i] = creature_new (random, CREATURE_PIXEL_ART, g_rand_int_range (random, 48, 96),
                                 g_rand_int_range (random, 64, 112));
  for (int i = 0; i < N_SPRITES; i++)
    {
      g_autofree char *name = g_strdup_printf ("art/%d.png", i);

      write_sheet (name, i, creatures, random);
      g_string_append_printf (text, "[Sprite s%d]\nFile=%s\nGrid=%dx%d\n", i, name, CELL, CELL);
      for (int row = 0; row < ROWS; row++)
        {
          g_string_append_printf (
              text, "[Animation s%d-%d]\nSprite=s%d\nBox hurt=0:40,40,48x88;\nFrames=", i, row, i);
          for (int column = 0; column < COLUMNS; column++)
            g_string_append_printf (text, "%d;", row * COLUMNS + column);
          g_string_append_c (text, '\n');
        }
    }
  scratch_write (scratch, "p.animproj", text->str, -1);
  for (int i = 0; i < N_CREATURES; i++)
    anim_image_unref (creatures[i]);
}

#define SET "set|p.animproj|s7-2|Box hurt=0:#,40,48x88;"

static void
measure_set (void)
{
  Job first = { SET, TRUE }, lazy = { SET, TRUE }, eager = { SET, FALSE };

  run (&first);
  bench_expect_at_least ("The speed of set, over decoding all the art",
                         bench_compare ((BenchJob){ "with no cache", run, &eager },
                                        (BenchJob){ "with the cache", run, &lazy }, ROUNDS),
                         10);
  g_print ("  With no cache it takes %.0f MB\n", eager.peak_mb);
  bench_expect_at_most ("Its peak memory in MB", lazy.peak_mb, 100);
  bench_expect_at_most ("The same the first time, with an empty cache", first.peak_mb, 100);
}

/* Two versions of the project, which differ in a box. */
static const char *versions[2];

static void
edit_and_run (gpointer job)
{
  static int turn;

  scratch_write (scratch, "p.animproj", versions[turn++ % 2], -1);
  run (job);
}

static void
measure_export (const char *format)
{
  g_autofree char *anew = g_strdup_printf ("export|p.animproj|-f|%s|-o|full-#", format);
  g_autofree char *again = g_strdup_printf ("export|p.animproj|-f|%s|-o|%s", format, format);
  g_autofree char *label =
      g_strdup_printf ("The speed of %s after a box edit, over in full", format);
  Job full = { anew, FALSE }, edited = { again, TRUE };

  edit_and_run (&edited);
  bench_expect_at_least (label,
                         bench_compare ((BenchJob){ "in full", run, &full },
                                        (BenchJob){ "again", edit_and_run, &edited }, ROUNDS),
                         10);
  g_print ("  They take %.0f MB and %.0f MB\n", full.peak_mb, edited.peak_mb);
}

typedef struct
{
  const AnimSnapshot *snapshot;
  gboolean cached;
} OpenJob;

static void
export_open_project (gpointer data)
{
  const OpenJob *job = data;
  g_autoptr (AnimTarget) target = anim_target_new ("json");

  use_cache (job->cached);
  anim_export_free (anim_export_new (target, job->snapshot, "p.animproj", NULL, NULL));
}

/* The window has decoded the art already. */
static void
measure_window (void)
{
  g_autoptr (AnimOpened) opened =
      anim_open (scratch_path (scratch, "p.animproj"), NULL, NULL, NULL, NULL);
  OpenJob full = { opened->snapshot, FALSE }, again = { opened->snapshot, TRUE };

  export_open_project (&again);
  bench_expect_at_least ("The same for json from a project that is open",
                         bench_compare ((BenchJob){ "in full", export_open_project, &full },
                                        (BenchJob){ "again", export_open_project, &again }, ROUNDS),
                         10);
}

static void
write_cycle (const char *name, int count)
{
  g_autoptr (GString) text =
      g_string_new ("[Project]\nVersion=2\n[Sprite s]\nFile=s.png\nGrid=8x8\n");

  for (int i = 0; i < count; i++)
    g_string_append_printf (text, "[Animation a%d]\nSprite=s\nMode=oneshot\nNext=a%d\n", i,
                            (i + 1) % count);
  scratch_write (scratch, name, text->str, -1);
}

static void
measure_css (void)
{
  Job small = { "export|small.animproj|-f|css|-o|css-#" };
  Job large = { "export|large.animproj|-f|css|-o|css-#" };

  scratch_write_sheet (scratch, "s.png", 4);
  write_cycle ("small.animproj", 2000);
  write_cycle ("large.animproj", 20000);
  bench_expect_at_most ("The time of CSS for a cycle of 20,000, over 2,000",
                        bench_compare ((BenchJob){ "20,000 animations", run, &large },
                                       (BenchJob){ "2,000 animations", run, &small }, ROUNDS),
                        15);
  bench_expect_at_most ("The peak memory for 2,000, in MB", small.peak_mb, 100);
}

int
main (void)
{
  g_autoptr (Scratch) folder = scratch = scratch_new ();

  g_setenv ("XDG_CACHE_HOME", scratch_path (folder, "cache"), TRUE);
  measure_css ();
  write_project ();
  measure_set ();
  for (int i = 0; i < 2; i++)
    {
      run (&(Job){ SET, TRUE });
      versions[i] = scratch_read (folder, "p.animproj");
    }
  measure_export ("json");
  measure_export ("godot4");
  measure_window ();
  return bench_finish ();
}
