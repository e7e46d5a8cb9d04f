/* Files that can't be read, but are known for what they are. */

#pragma once

#include <glib.h>

/* No more of a file than this is looked at. */
#define ANIM_FOREIGN_PEEK_BYTES 2048

/* If @bytes, which may be NULL or only the start of the file at @path, are of a known kind,
 * replaces any @error with what the file is and what to do about it, and returns TRUE. */
gboolean anim_explain_foreign_file (const char *path, GBytes *bytes, GError **error);
