#include "formats/westwood/art/anim-span.h"

#include <sys/stat.h>

#include "formats/anim-disk.h"

static AnimSpan *
span_new (const char *path, guint64 size)
{
  AnimSpan *span = g_atomic_rc_box_new0 (AnimSpan);

  span->path = g_strdup (path);
  span->file = g_strdup (path);
  span->size = size;
  return span;
}

AnimSpan *
anim_span_new_for_bytes (const char *path, GBytes *bytes)
{
  AnimSpan *span = span_new (path, g_bytes_get_size (bytes));

  span->content = g_bytes_ref (bytes);
  return span;
}

AnimSpan *
anim_span_open (const AnimFileSource *files, const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = NULL;
  struct stat status;

  if (stat (path, &status) == 0 && S_ISREG (status.st_mode))
    {
      AnimSpan *span = span_new (path, status.st_size);

      span->modified =
          status.st_ctim.tv_sec * G_GINT64_CONSTANT (1000000000) + status.st_ctim.tv_nsec;
      return span;
    }

  bytes = files->read (files, path, error);
  return bytes != NULL ? anim_span_new_for_bytes (path, bytes) : NULL;
}

AnimSpan *
anim_span_new_member (const AnimSpan *archive, const char *name, guint64 offset, guint64 size)
{
  AnimSpan *span = g_atomic_rc_box_new0 (AnimSpan);

  offset = MIN (offset, archive->size);
  span->path = g_strconcat (archive->path, "/", name, NULL);
  span->file = g_strdup (archive->file);
  span->offset = archive->offset + offset;
  span->size = MIN (size, archive->size - offset);
  span->cut_short = span->size < size;
  span->modified = archive->modified;
  span->content = archive->content != NULL ? g_bytes_ref (archive->content) : NULL;
  return span;
}

AnimSpan *
anim_span_ref (AnimSpan *span)
{
  return g_atomic_rc_box_acquire (span);
}

static void
clear_span (gpointer data)
{
  AnimSpan *span = data;

  g_free (span->path);
  g_free (span->file);
  g_clear_pointer (&span->content, g_bytes_unref);
}

void
anim_span_unref (AnimSpan *span)
{
  g_atomic_rc_box_release_full (span, clear_span);
}

GBytes *
anim_span_read (const AnimSpan *span, guint64 offset, guint64 size, GError **error)
{
  offset = MIN (offset, span->size);
  size = MIN (size, span->size - offset);
  if (span->content != NULL)
    return g_bytes_new_from_bytes (span->content, span->offset + offset, size);
  return anim_disk_read_part (span->file, span->offset + offset, size, error);
}
