/* An AnimationPlayer's animation as cels, with a new one wherever something happens. */

#pragma once

#include "formats/godot/anim-godot-pose.h"

/* A collision shape that becomes a box. */
typedef struct
{
  JsonObject *node;
  const char *name;
  AnimGodotFit fit;
} AnimGodotShape;

/* Adds the animation of the pose's clip to the import, or returns NULL after a fault. @shapes are
 * of AnimGodotShape. Each time that is looked at is taken from @budget. */
AnimAnimation *
anim_godot_add_cels (AnimGodotPose *pose, double speed, GArray *shapes, guint *budget);
