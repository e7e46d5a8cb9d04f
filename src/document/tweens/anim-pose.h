/* Where an animation's tweens have put it, at any time of a program.
 *
 * Tweens start, from rest, when their animation does, and run on through its passes and any
 * release. Its end cancels them: Next starts from rest, and a held cel keeps its pose. */

#pragma once

#include "document/anim-program.h"

/* To draw: flip the frame if it is a mirror's, scale and then rotate it about its pivot, and move
 * it. A mirror's pose is already mirrored, and a snapping animation's already rounded. */
typedef struct
{
  double x, y; /* in the sprite's pixels, with y down */
  double scale_x, scale_y;
  double rotation;  /* in degrees, clockwise */
  double opacity;   /* from 0 to 1 */
  double parameter; /* to seek with */
} AnimPose;

/* What a mirror multiplies a channel by: 1 or -1. */
int anim_flip_sign (AnimFlip flip, AnimChannel channel);

/* @parameter is the game's, and stands until a tween moves it. A tweened parameter changes only
 * on whole ticks. This allocates nothing. */
AnimPose anim_program_get_pose (const AnimProgram *program, AnimTime time, double parameter);

/* The same for one animation, @time after it starts, as if it never ended. */
AnimPose anim_part_get_pose (const AnimPart *part,
                             const AnimSnapshot *snapshot,
                             AnimTime time,
                             double parameter);

/* As anim_program_seek(), but where a tween moves the parameter, the cel is the one that it picks,
 * and the start and the duration are those of that showing. Finding them walks the ticks, so this
 * is for listing what plays; to draw, seek with the pose's parameter. */
AnimSample anim_program_find_showing (const AnimProgram *program, AnimTime time, double parameter);
