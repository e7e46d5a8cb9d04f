/* Mods that live in memory, written as one text: the main file, then for each other file a line
 * "@name" and its content. They are in /mod. */

#pragma once

#include "formats/anim-open.h"

#define INI_MOD_PATH "/mod/artmd.ini"

AnimOpened *ini_mod_try (const char *text, GError **error);
AnimSnapshot *ini_mod_open (const char *text);

/* What saving gives, in the same form; NULL if it is refused. */
char *ini_mod_format (const AnimSnapshot *snapshot, GError **error);

/* Makes one edit for each step between bars: "NAME KEY=VALUE", "add NAME", "delete NAME",
 * "rename OLD NEW" or "copy OLD NEW". A step is skipped if its names don't allow it. */
AnimSnapshot *ini_mod_edit (const AnimSnapshot *snapshot, const char *steps);

/* Every animation with the game's keys that it has, as "A Start=1 Rate=5|B". */
char *ini_mod_describe (const AnimSnapshot *snapshot);

/* The problems, as "LINE:code" or "FILE:LINE:code" with spaces between, but none about art. */
char *ini_mod_list_problems (const AnimSnapshot *snapshot);

/* Applies the fix of the first problem that has @code. */
AnimSnapshot *ini_mod_fix (const AnimSnapshot *snapshot, const char *code);
