/* A game animation's frames as the game draws them: over their shadows, and translucent. */

#pragma once

#include "document/anim-animation.h"

/* The animation must have art, and gets that back if there is nothing to draw in. With @blank,
 * an empty frame follows the last. @anchor_y gets the row of the canvas that the game places. */
AnimArt *anim_game_bake (const AnimAnimation *animation,
                         const AnimSnapshot *snapshot,
                         gboolean blank,
                         int *anchor_y,
                         GError **error);
