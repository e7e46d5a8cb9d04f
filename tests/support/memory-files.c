#include "support/memory-files.h"

#include "core/anim-error.h"
#include "codecs/anim-png.h"

static GBytes *
read_file (const AnimFileSource *source, const char *path, GError **error)
{
  GBytes *bytes = g_hash_table_lookup (((const MemoryFiles *) source)->files, path);

  if (bytes == NULL)
    anim_fail (error, ANIM_ERROR_NOT_FOUND, "There is no such file or folder");
  return bytes != NULL ? g_bytes_ref (bytes) : NULL;
}

static GStrv
list_folder (const AnimFileSource *source, const char *folder, GError **error)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();
  gboolean found = FALSE;
  GHashTableIter iter;
  gpointer path;

  g_hash_table_iter_init (&iter, ((const MemoryFiles *) source)->files);
  while (g_hash_table_iter_next (&iter, &path, NULL))
    {
      g_autofree char *parent = g_path_get_dirname (path);

      if (g_str_equal (parent, folder))
        {
          g_strv_builder_add (names, strrchr (path, '/') + 1);
          found = TRUE;
        }
    }

  if (!found)
    anim_fail (error, ANIM_ERROR_NOT_FOUND, "There is no such file or folder");
  return found ? g_strv_builder_end (names) : NULL;
}

MemoryFiles *
memory_files_new (void)
{
  MemoryFiles *files = g_new0 (MemoryFiles, 1);

  files->source = (AnimFileSource){ read_file, list_folder };
  files->files =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_bytes_unref);
  files->job.files = &files->source;
  return files;
}

void
memory_files_free (MemoryFiles *files)
{
  g_hash_table_unref (files->files);
  g_free (files);
}

void
memory_files_add (MemoryFiles *files, const char *path, gconstpointer data, gssize size)
{
  g_hash_table_insert (files->files, g_strdup (path),
                       g_bytes_new (data, size < 0 ? strlen (data) : (gsize) size));
}

void
memory_files_add_png (MemoryFiles *files, const char *path, const AnimImage *image)
{
  g_hash_table_insert (files->files, g_strdup (path), anim_png_encode (image, NULL));
}

AnimImport *
memory_files_import (MemoryFiles *files, const char *path, GError **error)
{
  g_autoptr (AnimImport) import = anim_import_new (path, NULL);

  return anim_import_read (import, &files->job, error) ? g_steal_pointer (&import) : NULL;
}
