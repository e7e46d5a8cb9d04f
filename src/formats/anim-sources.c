#include "formats/anim-sources.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"
#include "formats/anim-import.h"
#include "formats/anim-format.h"
#include "formats/import/anim-names.h"
#include "io/anim-disk.h"
#include "io/anim-path.h"

struct AnimSources
{
  GHashTable *sprites; /* by their resolved File, which may be a folder or a pattern */

  /* Resolving thousands of frames' paths is slow, and an export to a new folder needs none. */
  GPtrArray *unresolved;
  GHashTable *files;
};

static void
add_sprite (GHashTable *sprites, const AnimSprite *sprite)
{
  g_autofree char *inside = g_strconcat (sprite->file, "/", NULL);

  g_hash_table_insert (sprites, anim_path_resolve (sprite->file), (gpointer) sprite);

  /* An export to a sub-folder would hide its pictures from the sprite. */
  for (char **path = sprite->source_files; path != NULL && *path != NULL; path++)
    if (g_str_has_prefix (*path, inside) && strchr (*path + strlen (inside), '/') != NULL &&
        anim_formats_measure_suffix (*path, ANIM_TRAIT_PICTURE) > 0)
      for (char *part = strchr (*path + strlen (inside), '/'); part; part = strchr (part + 1, '/'))
        {
          g_autofree char *folder = g_strndup (*path, part - *path);

          g_hash_table_insert (sprites, anim_path_resolve (folder), (gpointer) sprite);
        }
}

AnimSources *
anim_sources_new (const AnimSnapshot *snapshot)
{
  AnimSources sources = { g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
                          anim_snapshot_list_art_files (snapshot),
                          g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL) };
  const AnimSprite *sprite = NULL;

  while ((sprite = anim_snapshot_next (snapshot, &anim_sprite_kind, sprite)) != NULL)
    if (sprite->file != NULL)
      add_sprite (sources.sprites, sprite);
  return g_memdup2 (&sources, sizeof sources);
}

void
anim_sources_free (AnimSources *sources)
{
  g_hash_table_unref (sources->files);
  g_hash_table_unref (sources->sprites);
  g_ptr_array_unref (sources->unresolved);
  g_free (sources);
}

void
anim_sources_add (AnimSources *sources, const char *path)
{
  g_ptr_array_add (sources->unresolved, g_strdup (path));
}

gboolean
anim_sources_contain (AnimSources *sources, const char *path)
{
  g_autofree char *real = anim_path_resolve (path);

  if (g_hash_table_contains (sources->sprites, real))
    return TRUE;
  if (!anim_disk_exists (real))
    return FALSE;

  for (guint i = 0; i < sources->unresolved->len; i++)
    g_hash_table_add (sources->files, anim_path_resolve (sources->unresolved->pdata[i]));
  g_ptr_array_set_size (sources->unresolved, 0);
  return g_hash_table_contains (sources->files, real);
}

gboolean
anim_sources_check_file (AnimSources *sources, const char *path, GError **error)
{
  return !anim_sources_contain (sources, path) ||
         anim_fail (error, ANIM_ERROR_INVALID,
                    _ ("This is one of the project’s source files, so it is never written over")) ||
         anim_blame_file (error, path);
}

gboolean
anim_sources_check (AnimSources *sources, const char *path, GError **error)
{
  g_autofree char *real = anim_path_resolve (path);
  g_autofree char *folder = g_path_get_dirname (real);
  g_autofree char *pattern = anim_names_get_pattern (real);
  const AnimRecord *reader = g_hash_table_lookup (sources->sprites, folder);

  if (reader == NULL && pattern != NULL)
    reader = g_hash_table_lookup (sources->sprites, pattern);

  return anim_sources_check_file (sources, path, error) &&
         (reader == NULL ||
          anim_fail (error, ANIM_ERROR_INVALID,
                     _ ("The sprite “%s” reads its frames from here, so nothing is written here"),
                     reader->name) ||
          anim_blame_file (error, path));
}
