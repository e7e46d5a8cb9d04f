/* The players' sources, which are compiled in so that exports can carry them. */

#pragma once

#include "formats/anim-export.h"

/* Adds a file that shipped.gresource.xml lists, such as "lua/anim_player.lua", to @export as
 * @name. Projects that export to one folder share it. */
void anim_shipped_add (AnimExport *export, const char *source, const char *name);

/* Adds every file of a folder such as "lua" to @export, with @prefix before its name. */
void anim_shipped_add_folder (AnimExport *export, const char *folder, const char *prefix);
