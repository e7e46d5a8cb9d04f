/* The file source that jobs use unless they are given another: the local disk. */

#pragma once

#include "formats/anim-job.h"

extern const AnimFileSource anim_disk;

/* Fails, naming the limit, if a text file of @size bytes is too large. */
gboolean anim_check_text_size (guint64 size, GError **error);
