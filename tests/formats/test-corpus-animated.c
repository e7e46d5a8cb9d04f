/* Aseprite files, GIFs, APNGs and WebPs that other people made, against the pictures that came
 * with them. */

#include <string.h>

#include "codecs/anim-png.h"
#include "support/drawings.h"

static const char *corpus;

static AnimImport *
open_path (const char *path)
{
  g_autoptr (GError) error = NULL;
  AnimImport *import = anim_import_new (path, NULL);

  g_test_message ("%s", path);
  anim_import_read (import, NULL, &error);
  g_assert_no_error (error);
  return import;
}

static AnimImport *
open_name (const char *name)
{
  g_autofree char *path = g_build_filename (corpus, name, NULL);

  return open_path (path);
}

static GBytes *
load (const char *path)
{
  char *data = NULL;
  gsize size = 0;

  return g_file_get_contents (path, &data, &size, NULL) ? g_bytes_new_take (data, size) : NULL;
}

/* Clear pixels are equal whatever colour they hide. */
static void
assert_frame_is (const AnimImport *import, int frame, const guint8 *pixels, gsize size)
{
  g_autoptr (AnimImage) image = anim_frame_flatten (anim_art_get_frame (import->art, frame), NULL);

  g_assert_cmpuint ((gsize) image->width * image->height * 4, ==, size);
  for (gsize i = 0; i < size; i += 4)
    if ((image->pixels[i + 3] > 0 || pixels[i + 3] > 0) &&
        memcmp (image->pixels + i, pixels + i, 4) != 0)
      g_error ("%s: frame %d differs at pixel %zu", import->path, frame, i / 4);
}

static void
assert_frame_matches (const AnimImport *import, int frame, const AnimImage *image)
{
  g_assert_cmpint (anim_art_get_frame (import->art, frame)->width, ==, image->width);
  assert_frame_is (import, frame, image->pixels, (gsize) image->width * image->height * 4);
}

/* The pictures of this file's later frames are wrong: every colour is 1 less than the lossless,
 * opaque frame stores, which is what blending by × 255 × ⌊2^24 / 255⌋ / 2^24 comes to. */
static void
assert_frame_matches_darkened (const AnimImport *import, int frame, const AnimImage *darkened)
{
  g_autoptr (AnimImage) image = anim_frame_flatten (anim_art_get_frame (import->art, frame), NULL);
  int size = image->width * image->height * 4;

  for (int i = 0; i < size; i++)
    if (i % 4 != 3 && image->pixels[i] > 0)
      image->pixels[i]--;
  g_assert_cmpmem (image->pixels, size, darkened->pixels, darkened->width * darkened->height * 4);
}

/* Returns whether there is such a picture. */
static gboolean
compare_with_png (const AnimImport *import, int frame, const char *stem, const char *ending)
{
  g_autofree char *path = g_strconcat (stem, ending, ".png", NULL);
  g_autoptr (GBytes) bytes = load (path);
  g_autoptr (AnimImage) image = NULL;

  if (bytes == NULL)
    return FALSE;
  image = anim_png_decode (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), NULL);
  if (frame > 0 && g_str_has_suffix (stem, "/random_lossless"))
    assert_frame_matches_darkened (import, frame, image);
  else
    assert_frame_matches (import, frame, image);
  return TRUE;
}

/* A .conf file lists each frame's pixels and delay, and the loop count. */
static int
compare_with_conf (const AnimImport *import, const char *stem)
{
  g_autofree char *path = g_strconcat (stem, ".conf", NULL);
  g_autofree char *folder = g_path_get_dirname (stem);
  g_autoptr (GKeyFile) conf = g_key_file_new ();
  const AnimAnimation *animation = import->animations->pdata[0];
  g_auto (GStrv) frames = NULL;
  g_autofree char *loops = NULL;
  int count;

  g_key_file_set_list_separator (conf, ',');
  if (!g_key_file_load_from_file (conf, path, G_KEY_FILE_NONE, NULL))
    return 0;

  frames = g_key_file_get_string_list (conf, "config", "frames", NULL, NULL);
  loops = g_key_file_get_string (conf, "config", "loop-count", NULL);
  count = (int) g_strv_length (frames);
  g_assert_cmpint (anim_art_get_n_frames (import->art), ==, count);
  if (g_str_equal (loops, "infinite"))
    g_assert_true (animation->mode == ANIM_MODE_LOOP && animation->loop_count == -1);

  for (int i = 0; i < count; i++)
    {
      g_autofree char *name = g_key_file_get_string (conf, frames[i], "pixels", NULL);
      g_autofree char *pixels_path = g_build_filename (folder, name, NULL);
      g_autoptr (GBytes) pixels = load (pixels_path);
      int delay = g_key_file_get_integer (conf, frames[i], "delay", NULL);

      assert_frame_is (import, i, g_bytes_get_data (pixels, NULL), g_bytes_get_size (pixels));
      if (delay > 0)
        g_assert_cmpint (anim_duration_to_time (anim_animation_get_duration (animation, i),
                                                animation->fps,
                                                anim_rate_to_time (animation->fps, 1)),
                         ==, ANIM_MILLISECOND * 10 * delay);
    }
  return count;
}

/* The JSON that Aseprite exported from the same file. */
static void
compare_with_twin (const AnimImport *import, const char *path)
{
  g_autoptr (AnimImport) twin = open_path (path);

  g_assert_cmpint (anim_art_get_n_frames (twin->art), ==, anim_art_get_n_frames (import->art));
  for (int i = 0; i < anim_art_get_n_frames (twin->art); i++)
    {
      g_autoptr (AnimImage) image = anim_frame_flatten (anim_art_get_frame (twin->art, i), NULL);

      assert_frame_matches (import, i, image);
    }

  g_assert_cmpuint (twin->animations->len, ==, import->animations->len);
  for (guint i = 0; i < twin->animations->len; i++)
    {
      const AnimRecord *ours = import->animations->pdata[i], *theirs = twin->animations->pdata[i];

      g_assert_cmpstr (ours->name, ==, theirs->name);
      for (int field = 0; field < ANIM_ANIMATION_N_FIELDS; field++)
        if (!anim_record_field_equal (ours, theirs, &anim_animation_fields[field]))
          g_error ("%s: field %d of “%s” differs", path, field, ours->name);
    }
}

typedef struct
{
  int files, pictures, twins;
} Counts;

static void
check_file (const char *path, Counts *counts)
{
  g_autoptr (AnimImport) import = open_path (path);
  g_autofree char *stem = g_strndup (path, strrchr (path, '.') - path);
  g_autofree char *twin = g_strconcat (stem, ".json", NULL);

  counts->files++;
  if (g_file_test (twin, G_FILE_TEST_EXISTS))
    {
      compare_with_twin (import, twin);
      counts->twins++;
      return;
    }

  /* These pictures are from before Aseprite mended those modes for colours with equal channels. */
  if (g_str_has_suffix (stem, "/blend_hue") || g_str_has_suffix (stem, "/blend_saturation_bug"))
    return;

  /* Of an APNG, the picture with the same stem is the file itself. */
  if (!g_str_has_suffix (path, ".png"))
    counts->pictures += compare_with_png (import, 0, stem, "");
  counts->pictures += compare_with_png (import, 1, stem, "_seeked");
  counts->pictures += compare_with_conf (import, stem);
  for (int i = 0; i < anim_art_get_n_frames (import->art); i++)
    {
      g_autofree char *padded = g_strdup_printf ("_%02d", i + 1);
      g_autofree char *dashed = g_strdup_printf ("-%d", i + 1);

      counts->pictures += compare_with_png (import, i, stem, padded);
      counts->pictures += compare_with_png (import, i, stem, dashed);
    }
}

static void
check_folder (const char *folder, Counts *counts)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name;

  while ((name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      if (g_file_test (path, G_FILE_TEST_IS_DIR))
        check_folder (path, counts);
      else if (g_regex_match_simple ("\\.(ase|aseprite|gif|webp)$|/apng/[^/]*\\.png$", path, 0, 0))
        check_file (path, counts);
    }
}

static gboolean
skip_without_corpus (void)
{
  if (corpus == NULL)
    g_test_skip ("ANIMEDITOR_CORPUS is not set");
  return corpus == NULL;
}

static void
test_every_file (void)
{
  Counts counts = { 0 };

  if (skip_without_corpus ())
    return;
  check_folder (corpus, &counts);
  g_assert_cmpint (counts.files, >=, 61);
  g_assert_cmpint (counts.pictures, >=, 49);
  g_assert_cmpint (counts.twins, >=, 5);
}

/* Its tags are all on the same frames, and their names say what they play. */
static void
test_named_tags (void)
{
  static const char *const plays[] = {
    "0 1 2 3 4 0 1",
    "4 3 2 1 0 4 3",
    "0 1 2 3 4 3 2 1 0 1",
    "4 3 2 1 0 1 2 3 4 3",
    "0 1 2 3 4 end",
    "0 1 2 3 4 0 1 2 3 4 end",
    "4 3 2 1 0 4 3 2 1 0 4 3 2 1 0 end",
    "0 1 2 3 4 end",
    "0 1 2 3 4 3 2 1 0 1 2 3 4 end",
    "0 1 2 3 4 0 1",
    "4 3 2 1 0 1 2 3 4 end",
    "5 6 7 5",
  };
  g_autoptr (AnimImport) import = NULL;

  if (skip_without_corpus ())
    return;
  import = open_name ("aseprite/wizard/sample_test_file.aseprite");
  for (guint i = 0; i < G_N_ELEMENTS (plays); i++)
    assert_plays (import, i, plays[i]);
}

/* These come from a test suite whose animations end in solid green when they are drawn rightly. */
static void
test_apng_suite (void)
{
  static const char *const names[] = { "apng/blend_op_over.png",
                                       "apng/dispose_op_previous_region.png" };

  for (gsize i = 0; i < G_N_ELEMENTS (names) && !skip_without_corpus (); i++)
    {
      g_autoptr (AnimImport) import = open_name (names[i]);
      int last = anim_art_get_n_frames (import->art) - 1;

      assert_pixel (import, last, 0, 0, 0x00FF00FF);
      assert_pixel (import, last, 64, 32, 0x00FF00FF);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  corpus = g_getenv ("ANIMEDITOR_CORPUS");
  g_test_add_func ("/corpus/animated/named-tags", test_named_tags);
  g_test_add_func ("/corpus/animated/apng-suite", test_apng_suite);
  g_test_add_func ("/corpus/animated/every-file", test_every_file);
  return g_test_run ();
}
