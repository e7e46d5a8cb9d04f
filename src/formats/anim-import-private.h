/* What reading an import and applying it share. */

#pragma once

#include "formats/anim-import.h"

/* Fails unless a project that holds @held bytes of pixels has room for @bytes more. */
gboolean anim_import_check_bytes (guint64 held, guint64 bytes, GError **error);

/* @wanted, or "@wanted 2" and so on, whichever is first not in @names; it is then added. The table
 * owns its keys, and a name that is put in by other means has the value 1. */
char *anim_import_pick_name (GHashTable *names, const char *wanted);
