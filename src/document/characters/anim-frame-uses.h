/* Which of a sprite's frames the animations show, in any of their facings. */

#pragma once

#include "document/anim-animation.h"

typedef enum
{
  ANIM_FRAME_UNUSED,
  ANIM_FRAME_USED,
  ANIM_FRAME_CURRENT, /* by the animation that was asked about */
} AnimFrameUse;

/* One for each frame, to be freed; or NULL if no animation shows any. @current may be NULL. */
AnimFrameUse *anim_sprite_list_frame_uses (const AnimSprite *sprite,
                                           const AnimSnapshot *snapshot,
                                           const AnimAnimation *current);
