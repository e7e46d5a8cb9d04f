/* Comparing a document's files, as lists of AnimBlob by absolute path, with what is on the disk.
 * Content decides, never a time or an inode. Reading blocks, and may be done on any thread. */

#pragma once

#include "io/anim-writer.h"

/* The content that @files has for @path, or NULL. */
GBytes *anim_disk_lookup (const GPtrArray *files, const char *path);

/* Whether both list the same files with the same content. */
gboolean anim_disk_same (const GPtrArray *a, const GPtrArray *b);

/* A new list: @files, with the content that @newer has for any of them. */
GPtrArray *anim_disk_update (const GPtrArray *files, const GPtrArray *newer);

/* Those of @files that the disk has other content for, with that content. @missing, which may be
 * NULL, gets the path of one that is gone, borrowed from @files; or NULL. */
GPtrArray *anim_disk_read_changes (const GPtrArray *files, const char **missing, GError **error);

/* Fails, naming the line, if one of @files is in the middle of a merge. An INI would open as if it
 * were not. */
gboolean anim_disk_check_merged (const GPtrArray *files, GError **error);

/* A file source that has @files in place of the disk's. */
typedef struct
{
  AnimFileSource source;
  const GPtrArray *files;
} AnimOverlay;

AnimOverlay anim_overlay_make (const GPtrArray *files);
