#include "formats/westwood/art/anim-extent.h"

#include "formats/import/anim-foreign.h"
#include "io/anim-disk.h"

static AnimExtent *
extent_new (const char *path, guint64 size)
{
  AnimExtent *extent = g_atomic_rc_box_new0 (AnimExtent);

  extent->path = g_strdup (path);
  extent->file = g_strdup (path);
  extent->size = size;
  return extent;
}

AnimExtent *
anim_extent_new_for_bytes (const char *path, GBytes *bytes)
{
  AnimExtent *extent = extent_new (path, g_bytes_get_size (bytes));

  extent->content = g_bytes_ref (bytes);
  return extent;
}

AnimExtent *
anim_extent_open (const AnimJob *job, const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = NULL;

  if (anim_disk_is_file (path))
    {
      AnimStamp stamp = anim_disk_read_stamp (path);
      AnimExtent *extent = extent_new (path, stamp.size);

      extent->modified = stamp.changed_ns;
      return extent;
    }

  bytes = anim_job_read (job, path, error);
  return bytes != NULL ? anim_extent_new_for_bytes (path, bytes) : NULL;
}

AnimExtent *
anim_extent_new_member (const AnimExtent *archive, const char *name, guint64 offset, guint64 size)
{
  AnimExtent *extent = g_atomic_rc_box_new0 (AnimExtent);

  offset = MIN (offset, archive->size);
  extent->path = g_strconcat (archive->path, "/", name, NULL);
  extent->file = g_strdup (archive->file);
  extent->offset = archive->offset + offset;
  extent->size = MIN (size, archive->size - offset);
  extent->cut_short = extent->size < size;
  extent->modified = archive->modified;
  extent->content = archive->content != NULL ? g_bytes_ref (archive->content) : NULL;
  return extent;
}

AnimExtent *
anim_extent_ref (AnimExtent *extent)
{
  return g_atomic_rc_box_acquire (extent);
}

static void
clear_extent (gpointer data)
{
  AnimExtent *extent = data;

  g_free (extent->path);
  g_free (extent->file);
  g_clear_pointer (&extent->content, g_bytes_unref);
}

void
anim_extent_unref (AnimExtent *extent)
{
  g_atomic_rc_box_release_full (extent, clear_extent);
}

GBytes *
anim_extent_read (const AnimExtent *extent, guint64 offset, guint64 size, GError **error)
{
  offset = MIN (offset, extent->size);
  size = MIN (size, extent->size - offset);
  if (extent->content != NULL)
    return g_bytes_new_from_bytes (extent->content, extent->offset + offset, size);
  return anim_disk_read_part (extent->file, extent->offset + offset, size, error);
}

void
anim_extent_explain (const AnimExtent *extent, GError **error)
{
  g_autoptr (GBytes) start = anim_extent_read (extent, 0, ANIM_FOREIGN_PEEK_BYTES, NULL);

  anim_explain_foreign_file (extent->path, start, error);
}
