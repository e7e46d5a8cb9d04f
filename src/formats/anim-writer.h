/* The one place that writes files.
 *
 * A file is replaced whole or not at all, keeps its permissions, and is left alone if it has the
 * right content already. A symbolic link stays one, and what it points to is replaced. */

#pragma once

#include "formats/anim-job.h"

typedef struct
{
  char *name;
  GBytes *bytes;
} AnimBlob;

/* An empty array that owns the AnimBlob put in it. */
GPtrArray *anim_blobs_new (void);

/* Takes @name and @bytes. */
void anim_blobs_add (GPtrArray *blobs, char *name, GBytes *bytes);

/* @keep lists the paths that must not be written over, then NULL; or is NULL. */
gboolean anim_write_file (
    const char *path, GBytes *bytes, const char *const *keep, const AnimJob *job, GError **error);

/* The same for several AnimBlob, each named by its path, such as the files of one document. None
 * is replaced until all are on the disk. */
gboolean anim_write_together (const GPtrArray *files,
                              const char *const *keep,
                              const AnimJob *job,
                              GError **error);

/* Writes @blobs below @folder, making folders as needed, and refuses names that lead out of it.
 * No file is replaced until all are on the disk, so a failure leaves the earlier ones as a set. */
gboolean anim_write_files (const char *folder,
                           const GPtrArray *blobs,
                           const char *const *keep,
                           const AnimJob *job,
                           GError **error);
