/* A file that is read a part at a time: one on the disk, or a member of an archive. It keeps no
 * file open and never changes, so any thread may read it for as long as it lives. */

#pragma once

#include "formats/anim-job.h"
#include "formats/import/anim-input.h"

typedef struct
{
  char *path; /* a member's is its archive's, then "/" and its name */
  char *file; /* the real file that holds it */
  guint64 offset, size;
  gboolean cut_short; /* its archive ends before it should */
  gint64 modified;    /* when the real file last changed, in nanoseconds */
  GBytes *content;    /* the real file's, when that is in memory; otherwise NULL */
} AnimSpan;

/* Reads nothing of a file that is on the disk. Any other comes whole from @files. */
AnimSpan *anim_span_open (const AnimFileSource *files, const char *path, GError **error);

AnimSpan *anim_span_new_for_bytes (const char *path, GBytes *bytes);

/* As much of that part of @archive as there is. */
AnimSpan *
anim_span_new_member (const AnimSpan *archive, const char *name, guint64 offset, guint64 size);

AnimSpan *anim_span_ref (AnimSpan *span);
void anim_span_unref (AnimSpan *span);

/* Up to @size bytes: fewer where the span ends. */
GBytes *anim_span_read (const AnimSpan *span, guint64 offset, guint64 size, GError **error);

/* An input of what was read. */
static inline AnimInput
anim_span_input (GBytes *bytes)
{
  return (AnimInput){ g_bytes_get_size (bytes) > 0 ? g_bytes_get_data (bytes, NULL) : "",
                      g_bytes_get_size (bytes) };
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AnimSpan, anim_span_unref)
