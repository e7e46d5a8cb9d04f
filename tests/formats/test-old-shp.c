/* The SHP images of Tiberian Dawn and Red Alert. */

#include <zlib.h>

#include "support/vectors.h"
#include "support/westwood-writers.h"

static AnimImport *
import_bytes (const guint8 *data, gsize size, GError **error)
{
  g_autoptr (MemoryFiles) files = memory_files_new ();

  memory_files_add (files, "/mod/tank.shp", data, (gssize) size);
  return memory_files_import (files, "/mod/tank.shp", error);
}

static void
test_frames (void)
{
  g_autoptr (MemoryFiles) files = memory_files_new ();
  g_autoptr (GByteArray) shp = old_shp_new (), right = pal_new_jasc ();
  g_autoptr (GByteArray) wrong = pal_new_flat (1, 2, 3);
  g_autoptr (AnimImport) import = NULL;

  memory_files_add (files, "/mod/tank.bin", shp->data, shp->len);
  memory_files_add (files, "/mod/desert.pal", wrong->data, wrong->len);
  memory_files_add (files, "/mod/temperat.pal", right->data, right->len);
  import = memory_files_import (files, "/mod/tank.bin", NULL);
  assert_frames (import, OLD_SHP_FRAMES);
  assert_notes (import, "palette-guessed");
}

static void
test_damage (void)
{
  g_autoptr (GByteArray) shp = old_shp_new ();
  g_autoptr (GError) error = NULL;

  for (guint size = 1; size < shp->len; size++)
    {
      g_assert_null (import_bytes (shp->data, size, &error));
      g_assert_error (error, ANIM_ERROR, ANIM_ERROR_INVALID);
      g_clear_error (&error);
    }

  /* The first frame now starts with a copy of what comes before it. */
  shp->data[shp->data[14]] = 0x00;
  g_assert_null (import_bytes (shp->data, shp->len, &error));
  g_assert_nonnull (strstr (error->message, "Frame 0 of the SHP is damaged"));

  shp->data[7] = 0xff;
  assert_refused (g_steal_pointer (&shp), ANIM_ERROR_LIMIT, "limit");
}

/* In grey, each pixel's red is its index. */
static void
check_vector (char **row)
{
  g_autofree char *path =
      g_build_filename (g_getenv ("ANIMEDITOR_CORPUS"), "westwood/tiberian-dawn", row[0], NULL);
  g_autofree char *expected = g_strjoinv (" ", row + 1), *found = NULL, *data = NULL;
  g_autoptr (AnimImport) import = NULL;
  gulong sum = 0;
  gsize size;

  g_assert_true (g_file_get_contents (path, &data, &size, NULL));
  import = import_bytes ((guint8 *) data, size, NULL);
  for (int i = 0; i < anim_art_get_n_frames (import->art); i++)
    {
      const AnimImage *image = anim_art_get_frame (import->art, i)->image;

      for (gsize n = 0; n < (gsize) image->width * image->height; n++)
        sum = crc32 (sum, image->pixels + 4 * n, 1);
    }

  found =
      g_strdup_printf ("%dx%d %d %08lx", anim_art_get_width (import->art),
                       anim_art_get_height (import->art), anim_art_get_n_frames (import->art), sum);
  g_assert_cmpstr (found, ==, expected);
}

static void
test_corpus (void)
{
  g_autoptr (GPtrArray) rows = read_vectors ("shp-old-frames.tsv");

  if (g_getenv ("ANIMEDITOR_CORPUS") == NULL)
    {
      g_test_skip ("ANIMEDITOR_CORPUS is not set");
      return;
    }

  g_assert_cmpint (rows->len, ==, 5);
  for (guint i = 0; i < rows->len; i++)
    check_vector (rows->pdata[i]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/old-shp/frames", test_frames);
  g_test_add_func ("/old-shp/damage", test_damage);
  g_test_add_func ("/old-shp/corpus", test_corpus);
  return g_test_run ();
}
