#include "support/scratch.h"

#include <glib/gstdio.h>

#include "codecs/anim-png.h"
#include "io/anim-path.h"

Scratch *
scratch_new (void)
{
  g_autofree char *folder = g_dir_make_tmp ("animeditor-XXXXXX", NULL);
  Scratch *scratch = g_new (Scratch, 1);

  g_assert_nonnull (folder);
  *scratch = (Scratch){ anim_path_resolve (folder), g_ptr_array_new_with_free_func (g_free) };
  return scratch;
}

static void
remove_tree (const char *path)
{
  if (!g_file_test (path, G_FILE_TEST_IS_SYMLINK) && g_file_test (path, G_FILE_TEST_IS_DIR))
    {
      g_autoptr (GDir) folder = NULL;
      const char *name;

      g_chmod (path, 0700);
      folder = g_dir_open (path, 0, NULL);
      while ((name = g_dir_read_name (folder)) != NULL)
        {
          g_autofree char *child = g_build_filename (path, name, NULL);

          remove_tree (child);
        }
    }
  g_assert_no_errno (g_remove (path));
}

void
scratch_free (Scratch *scratch)
{
  remove_tree (scratch->folder);
  g_free (scratch->folder);
  g_ptr_array_unref (scratch->strings);
  g_free (scratch);
}

static const char *
keep (Scratch *scratch, char *text)
{
  g_ptr_array_add (scratch->strings, text);
  return text;
}

const char *
scratch_path (Scratch *scratch, const char *name)
{
  return keep (scratch, g_build_filename (scratch->folder, name, NULL));
}

const char *
scratch_write (Scratch *scratch, const char *name, gconstpointer data, gssize size)
{
  const char *path = scratch_path (scratch, name);
  g_autofree char *parent = g_path_get_dirname (path);

  g_assert_no_errno (g_mkdir_with_parents (parent, 0777));
  g_assert_true (
      g_file_set_contents_full (path, data, size, G_FILE_SET_CONTENTS_CONSISTENT, 0666, NULL));
  return path;
}

const char *
scratch_write_png (Scratch *scratch, const char *name, const AnimImage *image)
{
  g_autoptr (GBytes) png = anim_png_encode (image, NULL);

  return scratch_write (scratch, name, g_bytes_get_data (png, NULL), g_bytes_get_size (png));
}

const char *
scratch_write_sheet (Scratch *scratch, const char *name, int count)
{
  g_autoptr (AnimImage) sheet = anim_image_new (count * 8, 8, NULL);

  for (int frame = 0; frame < count; frame++)
    for (int i = 0; i < 4 * 4; i++)
      memcpy (anim_image_pixel (sheet, frame * 8 + 1 + frame % 3 + i % 4, 1 + frame % 2 + i / 4),
              (guint8[]){ frame, 200, i * 16, 255 }, 4);
  return scratch_write_png (scratch, name, sheet);
}

const char *
scratch_read (Scratch *scratch, const char *name)
{
  g_autoptr (GError) error = NULL;
  char *text = NULL;

  g_file_get_contents (scratch_path (scratch, name), &text, NULL, &error);
  g_assert_no_error (error);
  return keep (scratch, text);
}

AnimImage *
scratch_read_png (Scratch *scratch, const char *name)
{
  g_autofree char *data = NULL;
  AnimImage *image;
  gsize size;

  g_assert_true (g_file_get_contents (scratch_path (scratch, name), &data, &size, NULL));
  image = anim_png_decode ((const guint8 *) data, size, NULL);
  g_assert_nonnull (image);
  return image;
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

const char *
scratch_list (Scratch *scratch, const char *name)
{
  g_autoptr (GDir) folder = g_dir_open (scratch_path (scratch, name), 0, NULL);
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  const char *child;

  g_assert_nonnull (folder);
  while ((child = g_dir_read_name (folder)) != NULL)
    g_ptr_array_add (names, g_strdup (child));
  g_ptr_array_sort (names, compare_names);
  return keep (scratch, g_strjoinv (" ", (char **) names->pdata));
}
