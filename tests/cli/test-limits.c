/* Each stated limit is refused by name, by a program that has too little memory to try first. */

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/flipbook-writers.h"
#include "support/project-text.h"
#include "support/scratch.h"

#define MEMORY_MIB 256
#define CPU_SECONDS 30
#define SPRITE PROJECT_TEXT_START "[Sprite s]\nFile=s.png\nGrid=8x8\n"

#ifdef __has_feature
#if __has_feature(address_sanitizer)
#define __SANITIZE_ADDRESS__ 1 /* NOLINT: GCC’s name for it */
#endif
#endif

/* AddressSanitizer maps terabytes for itself, so it has to do the capping too. */
static void
set_caps (gpointer data)
{
  setrlimit (RLIMIT_CPU, &(struct rlimit){ CPU_SECONDS, CPU_SECONDS });
#ifndef __SANITIZE_ADDRESS__
  setrlimit (RLIMIT_DATA, &(struct rlimit){ MEMORY_MIB << 20, MEMORY_MIB << 20 });
#endif
}

static void
assert_past_limit (Scratch *scratch, const char *arguments, const char *limit)
{
  g_autofree char *built = g_test_build_filename (G_TEST_BUILT, "../src/cli/animeditor-cli", NULL);
  g_autofree char *line = g_strconcat ("animeditor-cli ", arguments, NULL);
  g_autofree char *options =
      g_strdup_printf ("max_allocation_size_mb=%d:hard_rss_limit_mb=%d:quarantine_size_mb=8",
                       MEMORY_MIB, 2 * MEMORY_MIB);
  g_auto (GStrv) argv = g_strsplit (line, " ", -1);
  g_auto (GStrv) environment = g_environ_setenv (g_get_environ (), "ASAN_OPTIONS", options, TRUE);
  g_autofree char *out = NULL, *err = NULL;
  int status = 0;

  g_free (argv[0]);
  argv[0] = g_canonicalize_filename (built, NULL);
  g_assert_true (g_spawn_sync (scratch->folder, argv, environment, G_SPAWN_DEFAULT, set_caps, NULL,
                               &out, &err, &status, NULL));
  if (!WIFEXITED (status) || WEXITSTATUS (status) != 1 || strstr (err, limit) == NULL ||
      strstr (err, "Sanitizer") != NULL)
    g_test_fail_printf ("“%s” should name “%s”, but ended with %#x: %.500s", arguments, limit,
                        status, err);
}

/* Its header claims a size that its few bytes of pixels don't have. */
static void
write_png_claiming (Scratch *scratch, const char *name, guint32 width, guint32 height, int n_frames)
{
  g_autofree Page *pages = g_new0 (Page, n_frames + 1);
  g_autoptr (GByteArray) file = NULL;
  const guint32 size[] = { GUINT32_TO_BE (width), GUINT32_TO_BE (height) };

  for (int i = 0; i < n_frames; i++)
    pages[i] = (Page){ "r", .delay = 1 };
  file = apng_new (1, 1, 0, "r", pages);
  memcpy (file->data + 16, size, sizeof size);
  apng_mend_checksums (file->data, file->len);
  scratch_write (scratch, name, file->data, file->len);
}

static void
write_gif (Scratch *scratch, const char *name, int side, int n_frames)
{
  g_autofree Page *pages = g_new0 (Page, n_frames + 1);
  g_autoptr (GByteArray) file = NULL;

  for (int i = 0; i < n_frames; i++)
    pages[i] = (Page){ "r", .delay = 1 };
  file = gif_new (side, side, 0, pages);
  scratch_write (scratch, name, file->data, file->len);
}

static void
test_image_side (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  write_png_claiming (scratch, "a.png", 16385, 16384, 1);
  assert_past_limit (scratch, "info a.png", "limit of 16384 pixels a side");
  write_gif (scratch, "a.gif", 16385, 1);
  assert_past_limit (scratch, "info a.gif", "limit of 16384 pixels a side");
}

/* A frame of 16,384² is 1 GiB. */
static void
test_decoded_pixels (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  write_png_claiming (scratch, "a.png", 16384, 16384, 3);
  assert_past_limit (scratch, "info a.png", "limit of 2 GiB");
  write_gif (scratch, "a.gif", 16384, 3);
  assert_past_limit (scratch, "info a.gif", "limit of 2 GiB");
}

static void
test_frames (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (AnimImage) sheet = anim_image_new (256, 256, NULL);

  write_gif (scratch, "a.gif", 1, 65536);
  assert_past_limit (scratch, "info a.gif", "limit of 65535");
  scratch_write_png (scratch, "a.png", sheet);
  assert_past_limit (scratch, "info a.png --grid 1x1", "limit of 65535");
}

static void
test_animations (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (GString) project = g_string_new (SPRITE), ini = g_string_new (NULL);

  for (int i = 0; i <= 100000; i++)
    {
      g_string_append_printf (project, "[Animation a%d]\nSprite=s\n", i);
      g_string_append_printf (ini, "[A%d]\nLoopEnd=4\n", i);
    }
  scratch_write (scratch, "p.animproj", project->str, -1);
  assert_past_limit (scratch, "info p.animproj", "limit of 100000");
  scratch_write (scratch, "art.ini", ini->str, -1);
  assert_past_limit (scratch, "info art.ini", "limit of 100000");
}

/* The files are sparse, and larger than the memory that there is. */
static void
test_text_size (void)
{
  static const char *const names[] = { "p.animproj", "art.ini", "atlas.json" };
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autofree char *start = g_strnfill (4096, '\n');

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *arguments = g_strconcat ("info ", names[i], NULL);
      const char *path = scratch_write (scratch, names[i], start, -1);

      g_assert_cmpint (truncate (path, (64 << 20) + 1), ==, 0);
      assert_past_limit (scratch, arguments, "limit of 64 MiB");
      g_assert_cmpint (truncate (path, 1 << 30), ==, 0);
      assert_past_limit (scratch, arguments, "limit of 64 MiB");
    }
}

static void
write_nested (Scratch *scratch, const char *name, const char *start, const char *opener)
{
  g_autoptr (GString) text = g_string_new (start);

  for (int i = 0; i < 100000; i++)
    g_string_append (text, opener);
  scratch_write (scratch, name, g_string_append_c (text, '\n')->str, -1);
}

static void
test_nesting (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  scratch_write_sheet (scratch, "s.png", 1);
  write_nested (scratch, "a.json", "{\"frames\":", "[");
  assert_past_limit (scratch, "info a.json", "64 deep");
  write_nested (scratch, "a.xml",
                "<TextureAtlas imagePath=\"s.png\"><SubTexture name=\"a\" x=\"0\" y=\"0\" "
                "width=\"8\" height=\"8\">",
                "<a>");
  assert_past_limit (scratch, "info a.xml", "64 deep");
  write_nested (scratch, "p.animproj", SPRITE "[Animation a]\nSprite=s\nTweens=", "sequence(");
  assert_past_limit (scratch, "info p.animproj", "64 deep");
}

static void
test_volume (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  scratch_write (scratch, "p.animproj",
                 PROJECT_TEXT_START "[Volume v]\nBounds=0,0,0,511,511,512\nSeeds=0,0,0;\n", -1);
  assert_past_limit (scratch, "fill p.animproj v", "limit of 512³");
}

static void
test_unrolled_cels (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  scratch_write_sheet (scratch, "s.png", 4);
  scratch_write (scratch, "p.animproj",
                 SPRITE "[Animation a]\nSprite=s\nLoopStart=1\nLoopEnd=3\nLoopCount=10000000\n",
                 -1);
  assert_past_limit (scratch, "export p.animproj --format gif --output out",
                     "limit of 100000 cels");
  g_assert_cmpstr (scratch_list (scratch, "."), ==, "p.animproj s.png");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();
  g_test_add_func ("/limits/image-side", test_image_side);
  g_test_add_func ("/limits/decoded-pixels", test_decoded_pixels);
  g_test_add_func ("/limits/frames", test_frames);
  g_test_add_func ("/limits/animations", test_animations);
  g_test_add_func ("/limits/text-size", test_text_size);
  g_test_add_func ("/limits/nesting", test_nesting);
  g_test_add_func ("/limits/volume", test_volume);
  g_test_add_func ("/limits/unrolled-cels", test_unrolled_cels);
  return g_test_run ();
}
