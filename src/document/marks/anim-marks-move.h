/* Keeping marks where they are on the drawings, when the drawings move on their canvases. */

#pragma once

#include "document/anim-animation.h"

/* The drawing of one frame is flipped within its old canvas, and then moved by x and y. */
typedef struct
{
  AnimSize before, after; /* of the canvas */
  AnimFlip flip;
  int x, y;
} AnimFrameMove;

/* @moves has an AnimFrameMove for each frame of the sprite. A pivot that is a preset, or the
 * default, gets coordinates if it would otherwise shift. */
void anim_marks_move_with_frames (AnimAnimation *animation, const GArray *moves);
