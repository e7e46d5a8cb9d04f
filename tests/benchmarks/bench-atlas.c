/* A folder of 2,000 PNGs to an atlas through the command line, beside free-tex-packer-core doing
 * the same, and beside ten times as many. It is run on pixel art and on painted sprites.
 *
 * npm installs the peer in the build folder, from the package.json beside this file. */

#include <gio/gio.h>
#include <png.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include "support/bench.h"
#include "support/creatures.h"
#include "support/scratch.h"

#define N_SPRITES 2000
#define MAX_SIZE "2048" /* the peer's default */
#define ROUNDS 3

typedef struct
{
  const char *input, *output;
  gint64 area; /* of the sprites, once trimmed */
  long peak_kilobytes;
} Job;

typedef struct
{
  gint64 bytes, area;
} Pages;

static char *cli, *peer_folder;
static Scratch *scratch;

/* Returns the process's peak memory in kilobytes, or -1 if it failed. */
static long
run (const char *folder, const char *const *arguments)
{
  struct rusage usage;
  int status;
  GPid child;

  if (!g_spawn_async (folder, (char **) arguments, NULL,
                      G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDOUT_TO_DEV_NULL,
                      NULL, NULL, &child, NULL))
    return -1;
  g_assert_cmpint (wait4 (child, &status, 0, &usage), ==, child);
  return status == 0 ? usage.ru_maxrss : -1;
}

static gboolean
install_peer (void)
{
  static const char *const names[] = { "package.json", "free-tex-packer.js" };

  g_assert_no_errno (g_mkdir_with_parents (peer_folder, 0755));
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (GFile) from =
          g_file_new_build_filename (g_getenv ("G_TEST_SRCDIR"), "benchmarks", names[i], NULL);
      g_autoptr (GFile) to = g_file_new_build_filename (peer_folder, names[i], NULL);

      g_assert_true (g_file_copy (from, to, G_FILE_COPY_OVERWRITE, NULL, NULL, NULL, NULL));
    }
  return run (peer_folder, (const char *[]){ "npm", "install", "--no-audit", "--no-fund",
                                             "--ignore-scripts", NULL }) >= 0;
}

/* Each run has a new folder, so that it has to write everything. */
static void
renew_output (Job *job)
{
  static int count;
  g_autofree char *name = g_strdup_printf ("out-%d", count++);

  job->output = scratch_path (scratch, name);
}

static void
pack_ours (gpointer data)
{
  Job *job = data;

  renew_output (job);
  job->peak_kilobytes =
      run (NULL, (const char *[]){ cli, "export", job->input, "--format", "json", "--output",
                                   job->output, "--padding", "0", "--max-size", MAX_SIZE, NULL });
  g_assert_cmpint (job->peak_kilobytes, >, 0);
}

static void
pack_theirs (gpointer data)
{
  Job *job = data;

  renew_output (job);
  job->peak_kilobytes =
      run (peer_folder, (const char *[]){ "node", "free-tex-packer.js", job->input, job->output,
                                          MAX_SIZE, NULL });
  g_assert_cmpint (job->peak_kilobytes, >, 0);
}

/* By libpng with its defaults, as drawing programs save. */
static void
save (const char *path, const AnimImage *image)
{
  png_image png = { .version = PNG_IMAGE_VERSION,
                    .width = image->width,
                    .height = image->height,
                    .format = PNG_FORMAT_RGBA };

  g_assert_true (png_image_write_to_file (&png, path, FALSE, image->pixels, 0, NULL));
}

/* 70% have sides of 8 to 32 pixels, 25% of 33 to 64, and 5% of 65 to 128. */
static Job
make_sprites (CreatureStyle style, int count)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autofree char *folder = g_strdup_printf ("sprites-%d", count);
  Job job = { scratch_path (scratch, folder) };

  g_assert_no_errno (g_mkdir_with_parents (job.input, 0755));
  for (int i = 0; i < count; i++)
    {
      int share = g_rand_int_range (random, 0, 100);
      int largest = share < 70 ? 32 : share < 95 ? 64 : 128;
      int smallest = share < 70 ? 8 : largest / 2 + 1;
      int width = g_rand_int_range (random, smallest, largest + 1);
      int height = g_rand_int_range (random, smallest, largest + 1);
      g_autoptr (AnimImage) image = creature_new (random, style, width, height);
      g_autofree char *path = g_strdup_printf ("%s/sprite_%d.png", job.input, i);
      AnimRect content = anim_image_find_content (image, (AnimRect){ 0, 0, width, height });

      save (path, image);
      job.area += (gint64) content.width * content.height;
    }
  return job;
}

static Pages
measure_pages (const Job *job)
{
  g_autoptr (GDir) listing = g_dir_open (job->output, 0, NULL);
  Pages pages = { 0 };
  const char *name;

  while ((name = g_dir_read_name (listing)) != NULL)
    if (g_str_has_suffix (name, ".png"))
      {
        g_autofree char *path = g_build_filename (job->output, name, NULL);
        g_autofree guint8 *png = NULL;
        gsize size;

        g_assert_true (g_file_get_contents (path, (char **) &png, &size, NULL));
        pages.bytes += (gint64) size;
        pages.area += (gint64) png_get_uint_32 (png + 16) * png_get_uint_32 (png + 20);
      }
  return pages;
}

static double
get_percent_full (const Job *job)
{
  return 100.0 * (double) job->area / (double) measure_pages (job).area;
}

static Pages
describe (const char *label, const Job *job)
{
  Pages pages = measure_pages (job);

  g_print ("  %s: %" G_GINT64_FORMAT " bytes of PNG, %.1f%% full, %ld kB of memory\n", label,
           pages.bytes, get_percent_full (job), job->peak_kilobytes);
  return pages;
}

static void
measure (const char *name, CreatureStyle style)
{
  Job ours = make_sprites (style, N_SPRITES), theirs = ours;
  Job tenfold = make_sprites (style, 10 * N_SPRITES);
  BenchJob packing = { "packing 2,000 PNGs", pack_ours, &ours };
  BenchJob peer = { "free-tex-packer-core, by BottomLeftRule", pack_theirs, &theirs };
  Pages our_pages, their_pages;

  g_print ("\n%s\n", name);
  bench_expect_at_least ("speed, against the peer's", 1 / bench_compare (packing, peer, ROUNDS),
                         style == CREATURE_PIXEL_ART ? 8 : 6);
  our_pages = describe ("ours", &ours);
  their_pages = describe ("the peer's", &theirs);
  bench_expect_at_most ("size of the PNG, against the peer's",
                        (double) our_pages.bytes / (double) their_pages.bytes, 1);
  bench_expect_at_least ("percent full", get_percent_full (&ours), 97);
  bench_expect_at_most ("peak memory, against the peer's",
                        (double) ours.peak_kilobytes / (double) theirs.peak_kilobytes, 0.5);
  bench_expect_at_most (
      "time for ten times the sprites",
      bench_compare ((BenchJob){ "packing 20,000 PNGs", pack_ours, &tenfold }, packing, ROUNDS),
      15);
  describe ("20,000", &tenfold);
}

int
main (void)
{
  static const char *const names[] = {
    [CREATURE_PIXEL_ART] = "Pixel art", [CREATURE_PAINTED] = "Painted sprites"
  };

  cli = g_build_filename (g_getenv ("G_TEST_BUILDDIR"), "..", "src", "cli", "animeditor-cli", NULL);
  peer_folder = g_build_filename (g_getenv ("G_TEST_BUILDDIR"), "free-tex-packer", NULL);
  if (!install_peer ())
    {
      g_print ("Skipped: npm could not install free-tex-packer-core\n");
      return 77;
    }

  for (int style = 0; style < (int) G_N_ELEMENTS (names); style++)
    {
      scratch = scratch_new ();
      measure (names[style], style);
      scratch_free (scratch);
    }
  return bench_finish ();
}
