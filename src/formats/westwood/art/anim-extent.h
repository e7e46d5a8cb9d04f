/* A file that is read a part at a time: one on the disk, or a member of an archive. It keeps no
 * file open and never changes, so any thread may read it for as long as it lives. */

#pragma once

#include "codecs/anim-input.h"
#include "io/anim-job.h"

typedef struct
{
  char *path; /* a member's is its archive's, then "/" and its name */
  char *file; /* the real file that holds it */
  guint64 offset, size;
  gboolean cut_short; /* its archive ends before it should */
  gint64 modified;    /* when the real file last changed, in nanoseconds */
  GBytes *content;    /* the real file's, when that is in memory; otherwise NULL */
} AnimExtent;

/* Reads nothing of a file that is on the disk. Any other comes whole from @job. */
AnimExtent *anim_extent_open (const AnimJob *job, const char *path, GError **error);

AnimExtent *anim_extent_new_for_bytes (const char *path, GBytes *bytes);

/* As much of that part of @archive as there is. */
AnimExtent *
anim_extent_new_member (const AnimExtent *archive, const char *name, guint64 offset, guint64 size);

AnimExtent *anim_extent_ref (AnimExtent *extent);
void anim_extent_unref (AnimExtent *extent);

/* Up to @size bytes: fewer where the extent ends. */
GBytes *anim_extent_read (const AnimExtent *extent, guint64 offset, guint64 size, GError **error);

/* An input of what was read. */
static inline AnimInput
anim_extent_input (GBytes *bytes)
{
  return (AnimInput){ g_bytes_get_size (bytes) > 0 ? g_bytes_get_data (bytes, NULL) : "",
                      g_bytes_get_size (bytes) };
}

/* After a failure to read it: see anim_explain_foreign_file(). */
void anim_extent_explain (const AnimExtent *extent, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AnimExtent, anim_extent_unref)
