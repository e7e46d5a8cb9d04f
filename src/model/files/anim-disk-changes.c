#include "model/files/anim-disk-changes.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"
#include "io/anim-disk.h"

GBytes *
anim_disk_lookup (const GPtrArray *files, const char *path)
{
  for (guint i = 0; i < files->len; i++)
    if (g_str_equal (((const AnimBlob *) files->pdata[i])->name, path))
      return ((const AnimBlob *) files->pdata[i])->bytes;
  return NULL;
}

gboolean
anim_disk_same (const GPtrArray *a, const GPtrArray *b)
{
  for (guint i = 0; i < a->len; i++)
    {
      const AnimBlob *file = a->pdata[i];
      GBytes *other = anim_disk_lookup (b, file->name);

      if (other == NULL || !g_bytes_equal (other, file->bytes))
        return FALSE;
    }
  return a->len == b->len;
}

GPtrArray *
anim_disk_update (const GPtrArray *files, const GPtrArray *newer)
{
  GPtrArray *updated = anim_blobs_new ();

  for (guint i = 0; i < files->len; i++)
    {
      const AnimBlob *file = files->pdata[i];
      GBytes *bytes = anim_disk_lookup (newer, file->name);

      anim_blobs_add (updated, g_strdup (file->name), g_bytes_ref (bytes ? bytes : file->bytes));
    }
  return updated;
}

GPtrArray *
anim_disk_read_changes (const GPtrArray *files, const char **missing, GError **error)
{
  g_autoptr (GPtrArray) changes = anim_blobs_new ();

  if (missing != NULL)
    *missing = NULL;
  for (guint i = 0; i < files->len; i++)
    {
      const AnimBlob *file = files->pdata[i];
      g_autoptr (GError) failure = NULL;
      g_autoptr (GBytes) bytes = anim_disk_read (file->name, &failure);

      if (bytes != NULL)
        {
          if (!g_bytes_equal (bytes, file->bytes))
            anim_blobs_add (changes, g_strdup (file->name), g_steal_pointer (&bytes));
        }
      else if (!g_error_matches (failure, ANIM_ERROR, ANIM_ERROR_NOT_FOUND))
        {
          g_propagate_error (error, g_steal_pointer (&failure));
          anim_blame_file (error, file->name);
          return NULL;
        }
      else if (missing != NULL && *missing == NULL)
        *missing = file->name;
    }
  return g_steal_pointer (&changes);
}

/* The line, from 1, on which a conflict begins that also ends; or 0. */
static guint
find_conflict (GBytes *bytes)
{
  gsize size, marker = strlen ("<<<<<<< ");
  const char *text = g_bytes_get_data (bytes, &size);
  guint line = 1, start = 0;

  for (gsize at = 0; at + marker <= size; line++)
    {
      const char *end = memchr (text + at, '\n', size - at);

      if (start == 0 && memcmp (text + at, "<<<<<<< ", marker) == 0)
        start = line;
      else if (start != 0 && memcmp (text + at, ">>>>>>> ", marker) == 0)
        return start;
      at = end != NULL ? (gsize) (end - text) + 1 : size;
    }
  return 0;
}

gboolean
anim_disk_check_merged (const GPtrArray *files, GError **error)
{
  for (guint i = 0; i < files->len; i++)
    {
      const AnimBlob *file = files->pdata[i];
      guint line = find_conflict (file->bytes);

      if (line != 0)
        return anim_fail (error, ANIM_ERROR_INVALID, "%s:%u: %s", file->name, line,
                          _ ("A merge conflict begins here"));
    }
  return TRUE;
}

static GBytes *
read_overlaid (const AnimFileSource *source, const char *path, GError **error)
{
  GBytes *bytes = anim_disk_lookup (((const AnimOverlay *) source)->files, path);

  return bytes != NULL ? g_bytes_ref (bytes) : anim_disk_read (path, error);
}

/* An include is looked for in any letter case, so it must be listed even if the disk has lost it.
 */
static GStrv
list_overlaid (const AnimFileSource *source, const char *folder, GError **error)
{
  const GPtrArray *files = ((const AnimOverlay *) source)->files;
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) names = anim_disk_list (folder, G_FILE_TYPE_REGULAR, error);

  if (names == NULL)
    return NULL;

  g_strv_builder_addv (builder, (const char **) names);
  for (guint i = 0; i < files->len; i++)
    {
      const char *path = ((const AnimBlob *) files->pdata[i])->name;
      g_autofree char *parent = g_path_get_dirname (path), *name = g_path_get_basename (path);

      if (g_str_equal (parent, folder) && !g_strv_contains ((const char *const *) names, name))
        g_strv_builder_add (builder, name);
    }
  return g_strv_builder_end (builder);
}

AnimOverlay
anim_overlay_make (const GPtrArray *files)
{
  return (AnimOverlay){ { read_overlaid, list_overlaid }, files };
}
