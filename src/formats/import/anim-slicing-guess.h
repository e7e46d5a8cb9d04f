/* Proposing how a sheet is cut: from what its file says, from the sheets beside it, and from its
 * pixels. These functions block. */

#pragma once

#include "document/anim-sprite.h"
#include "io/anim-job.h"

typedef enum
{
  ANIM_GUESS_GRID = 1 << 0,
  ANIM_GUESS_ISLANDS = 1 << 1,
  ANIM_GUESS_ANY = ANIM_GUESS_GRID | ANIM_GUESS_ISLANDS, /* a grid if there is one */
} AnimGuess;

/* Sets the slicing fields and `guess`, and the key colour if the sheet needs one and has none. The
 * sheets of @project, which may be NULL, lend their grids. Returns a sentence on what was done, or
 * NULL if no frames were found, in which case nothing has changed. */
char *anim_sprite_guess_slicing (AnimSprite *sprite,
                                 AnimGuess what,
                                 const AnimSnapshot *project,
                                 const AnimJob *job);

/* Whether the sprite's one picture surely holds several frames. Where only the pixels say so, they
 * must show @fewest or more. */
gboolean anim_sprite_has_cells (const AnimSprite *sprite, int fewest, const AnimJob *job);
