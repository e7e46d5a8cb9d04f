/* Where one player's hit boxes meet another's hurt boxes. Places are in the first player's world:
 * from its pivot, before its tweens. */

#pragma once

#include "document/compile/anim-playthrough.h"
#include "document/marks/anim-mark-geometry.h"

/* Somebody to hit. */
typedef struct
{
  const AnimPlaythrough *playthrough; /* NULL for nobody */
  double x, y;
  AnimEdges edges;
} AnimOpponent;

/* The playthrough of one that stands at @x, @y and faces the player. */
AnimPlaythrough *anim_opponent_stand (const AnimSnapshot *snapshot,
                                      const AnimAnimation *animation,
                                      double x,
                                      double y);

/* Whoever stands lower on the screen is in front. */
static inline gboolean
anim_opponent_is_in_front (const AnimOpponent *opponent)
{
  return opponent->y > 0;
}

/* Whether @player hits @opponent, as that is at the same time. @shared, which may be NULL, is a
 * GArray of AnimMark that gets the overlaps. */
gboolean
anim_opponent_is_hit (const AnimOpponent *opponent, const AnimPlayer *player, GArray *shared);

/* Whether the cel on screen has a hit box, and whether any cel of the animation has a hurt box. */
gboolean anim_player_is_hitting (const AnimPlayer *player);
gboolean anim_player_can_be_hurt (const AnimPlayer *player);
