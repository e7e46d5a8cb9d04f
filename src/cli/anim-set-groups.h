/* Which groups of a project `set` is to edit. */

#pragma once

#include "cli/anim-command.h"
#include "document/characters/anim-bearing.h"

/* The draft's own copies of the records that @what means: an animation's name, a pattern, or a
 * header such as "[Skin hero/orc]", whose record is made if need be. For a facing's header they are
 * the animations, and @facing is set. On failure it prints why, and returns NULL. */
GPtrArray *anim_set_find_groups (const AnimOpened *project,
                                 const char *path,
                                 const char *what,
                                 AnimDraft *draft,
                                 AnimBearing *facing);
