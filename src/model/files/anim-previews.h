/* An INI has no place for the settings that it is previewed with, such as the game's folder, so
 * they are kept beside it: as a list of "Key=value", the form that anim_open_with_settings() takes.
 *
 * A history of them is a GVariant of ANIM_PREVIEWS_TYPE: each INI's path and list, newest first. */

#pragma once

#include "document/anim-snapshot.h"

#define ANIM_PREVIEWS_TYPE "a(ayaay)"

/* Empty unless @snapshot is an INI's. */
GStrv anim_previews_list (const AnimSnapshot *snapshot);

/* A floating history that has @settings for the INI at @path. */
GVariant *anim_previews_add (GVariant *history, const char *path, const char *const *settings);

/* Those of the INI at @path, or in that folder. A new INI gets the game folder of the last one of
 * its name, which is for the same game. Otherwise NULL. */
GStrv anim_previews_find (GVariant *history, const char *path);
