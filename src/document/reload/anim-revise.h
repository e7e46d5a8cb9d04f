/* Opening a project of Version 1 whose art is now read in another way than it was then. The art has
 * not changed, so no animation may: each keeps its frames and its timing, and its marks stay where
 * they are on the drawings. */

#pragma once

#include "document/anim-sprite.h"

/* One way of reading a file. */
typedef struct
{
  AnimArt *art;
  const GPtrArray *tags; /* of AnimAnimation */
} AnimReading;

/* Whether the sprite's animations were made for its art as Version 1 read it. */
gboolean anim_sprite_is_of_version_1 (const AnimSprite *sprite);

/* As anim_reload_sprite(), for art that is read as @now and would have been read as @then. The
 * frames of @then have the same numbers in @now. @moves has an AnimFrameMove for each of them. */
gboolean anim_revise_sprite (AnimDraft *draft,
                             AnimId id,
                             AnimReading then,
                             AnimReading now,
                             const GArray *moves,
                             GPtrArray *notes);
