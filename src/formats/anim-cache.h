/* Results that are slow to work out, kept in the user's cache folder from one run to the next.
 *
 * A key must hold all that its result depends on, but for the program and its libraries, which are
 * added to it here. So no entry is ever stale, and one that is damaged is not found. It blocks, and
 * may be used on any thread. */

#pragma once

#include <glib.h>

/* It is not when ANIMEDITOR_NO_CACHE is set. */
gboolean anim_cache_is_on (void);

/* A key starts with a word for its kind of result. */
GBytes *anim_cache_find (const GString *key);
void anim_cache_keep (const GString *key, gconstpointer data, gsize size);

/* Removes the entries that were used longest ago, until the rest take at most @bytes. Keeping does
 * this now and then. */
void anim_cache_trim (guint64 bytes);
