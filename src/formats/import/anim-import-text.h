/* Reads art files that are text. They are UTF-8, unless a byte order mark says otherwise. */

#pragma once

#include "formats/anim-import.h"

/* The first few thousand characters of the import's file, after any spaces, for recognising it.
 * Empty when there is no file. */
char *anim_import_peek_text (const AnimImport *import);

/* All of @bytes as valid UTF-8. Fails past the limit, or naming the line that isn't text. */
char *anim_decode_text (GBytes *bytes, GError **error);

/* Fails with "line N: @cause", for the line of @text that @place points into. */
gboolean anim_fail_at (GError **error, const char *text, const char *place, const char *cause);
