/* The players' sources, which are compiled in so that exports can carry them. */

#pragma once

#include <glib.h>

/* A new reference to a file that src/runtime/meson.build lists, such as "lua/anim_player.lua".
 * Its data is followed by a zero byte. */
GBytes *anim_shipped_get (const char *name);
