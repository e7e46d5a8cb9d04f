/* The file source that jobs use unless they are given another: the local disk. */

#pragma once

#include "formats/anim-job.h"

extern const AnimFileSource anim_disk;

/* Up to @size bytes from @offset on: fewer where the file ends. */
GBytes *anim_disk_read_part (const char *path, guint64 offset, gsize size, GError **error);

/* Fails, naming the limit, if a text file of @size bytes is too large. */
gboolean anim_check_text_size (guint64 size, GError **error);
