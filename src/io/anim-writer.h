/* The one place that writes files.
 *
 * A file is replaced whole or not at all, keeps its permissions, and is left alone if it has the
 * right content already. A symbolic link stays one, and what it points to is replaced. */

#pragma once

#include "io/anim-job.h"

typedef struct
{
  char *name;
  GBytes *bytes;
} AnimBlob;

/* An empty array that owns the AnimBlob put in it. */
GPtrArray *anim_blobs_new (void);

/* Takes @name and @bytes. */
void anim_blobs_add (GPtrArray *blobs, char *name, GBytes *bytes);

gboolean anim_write_file (const char *path, GBytes *bytes, const AnimJob *job, GError **error);

/* The same for several AnimBlob, each named by its path, such as the files of one document. None
 * is replaced until all are on the disk. */
gboolean anim_write_together (const GPtrArray *files, const AnimJob *job, GError **error);

/* Makes @folder and those above it, and adds the paths of the new ones to @made. */
gboolean anim_make_folders (const char *folder, GPtrArray *made, GError **error);

/* Removes those of them that are empty. */
void anim_unmake_folders (const GPtrArray *made);

/* Writes @blobs below @folder, making folders as needed, and refuses names that lead out of it.
 * No file is replaced until all are on the disk, so a failure leaves the earlier ones as a set. */
gboolean
anim_write_files (const char *folder, const GPtrArray *blobs, const AnimJob *job, GError **error);
