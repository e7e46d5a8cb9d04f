#include "model/files/anim-merging.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"
#include "document/anim-backing.h"
#include "formats/anim-save.h"
#include "model/files/anim-disk-changes.h"

static const char *
get_path (const AnimMerging *merging)
{
  return ((const AnimBlob *) merging->known->pdata[0])->name;
}

static AnimLoaded *
load (const AnimMerging *merging, const GPtrArray *files, GCancellable *cancellable, GError **error)
{
  return anim_loaded_new (get_path (merging), files, (const char *const *) merging->previews,
                          cancellable, error);
}

/* A project is opened on today's art and written again, so that its versions differ only in what
 * people changed: not in their spelling, nor in how much of a change to the art they followed. */
static GPtrArray *
normalize (const AnimMerging *merging, GPtrArray *files, GCancellable *cancellable, GError **error)
{
  g_autoptr (AnimLoaded) loaded = NULL;

  if (anim_snapshot_get_backing (merging->mine) != NULL)
    return g_ptr_array_ref (files);

  loaded = load (merging, files, cancellable, error);
  return loaded ? anim_save_format (loaded->opened->snapshot, get_path (merging), error) : NULL;
}

/* Returns the files in which the result differs from the disk. */
static GPtrArray *
merge_files (
    AnimMerging *merging, GPtrArray *base, GPtrArray *mine, GPtrArray *theirs, GError **error)
{
  g_autoptr (GPtrArray) merged = anim_blobs_new ();

  for (guint i = 0; i < mine->len; i++)
    {
      const AnimBlob *file = mine->pdata[i];
      GBytes *before = anim_disk_lookup (base, file->name);
      GBytes *their_bytes = anim_disk_lookup (theirs, file->name);
      g_autoptr (GBytes) bytes = NULL;

      if (before != NULL && g_bytes_equal (before, file->bytes))
        continue;
      if (before != NULL && their_bytes != NULL)
        bytes = anim_merge (before, file->bytes, their_bytes, merging->winner, merging->conflicts);
      if (bytes == NULL)
        {
          anim_fail (error, ANIM_ERROR_INVALID,
                     their_bytes == NULL ? _ ("It has your changes, but is no longer included")
                                         : _ ("It has bytes that are not text"));
          anim_blame_file (error, file->name);
          return NULL;
        }
      if (!g_bytes_equal (bytes, their_bytes))
        anim_blobs_add (merged, g_strdup (file->name), g_steal_pointer (&bytes));
    }
  return g_steal_pointer (&merged);
}

static gboolean
merge (AnimMerging *merging, GCancellable *cancellable, GError **error)
{
  g_autoptr (GPtrArray) written = anim_save_format (merging->mine, get_path (merging), error);
  g_autoptr (GPtrArray) mine = written ? normalize (merging, written, cancellable, error) : NULL;
  g_autoptr (GPtrArray) base =
      mine ? normalize (merging, merging->known, cancellable, error) : NULL;
  g_autoptr (GPtrArray) theirs =
      base ? anim_save_format (merging->disk->opened->snapshot, get_path (merging), error) : NULL;
  g_autoptr (GPtrArray) merged = theirs ? merge_files (merging, base, mine, theirs, error) : NULL;
  g_autoptr (GPtrArray) all = NULL;

  if (merged == NULL || merged->len == 0)
    return merged != NULL;

  all = anim_disk_update (theirs, merged);
  merging->merged = load (merging, all, cancellable, error);
  return merging->merged != NULL;
}

gboolean
anim_merging_run (AnimMerging *merging, GCancellable *cancellable, GError **error)
{
  merging->conflicts = g_ptr_array_new_with_free_func (g_free);
  if (!anim_disk_check_merged (merging->theirs, error))
    return FALSE;

  merging->disk = load (merging, merging->theirs, cancellable, error);
  if (merging->disk == NULL)
    return FALSE;
  if (merging->disk->real_path == NULL)
    return anim_fail (error, ANIM_ERROR_INVALID, _ ("This is no longer a project")) ||
           anim_blame_file (error, get_path (merging));
  return merging->mine == NULL || merge (merging, cancellable, error);
}

void
anim_merging_clear (AnimMerging *merging)
{
  g_clear_pointer (&merging->known, g_ptr_array_unref);
  g_clear_pointer (&merging->theirs, g_ptr_array_unref);
  g_clear_pointer (&merging->mine, anim_snapshot_unref);
  g_clear_pointer (&merging->previews, g_strfreev);
  g_clear_pointer (&merging->disk, anim_loaded_free);
  g_clear_pointer (&merging->merged, anim_loaded_free);
  g_clear_pointer (&merging->conflicts, g_ptr_array_unref);
}
