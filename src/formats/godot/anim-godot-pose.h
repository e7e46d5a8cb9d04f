/* What a scene shows at one time of an animation: a sprite's frame, and shapes in its pixels. */

#pragma once

#include "formats/godot/anim-godot-textures.h"
#include "formats/godot/anim-godot-tracks.h"

typedef struct
{
  AnimGodotNodes *nodes;
  AnimGodotTextures *textures;
  const AnimGodotAnimation *clip;
  JsonObject *sprite;
  double time;
  gboolean *clamped; /* is set when a frame is asked for that the sprite lacks; may be NULL */
} AnimGodotPose;

/* How well a box stands for a collision shape. */
typedef enum
{
  ANIM_GODOT_FIT_EXACT,
  ANIM_GODOT_FIT_AROUND,
  ANIM_GODOT_FIT_NONE,
} AnimGodotFit;

/* Whether the track picks the frames of a sprite that has something to show. */
gboolean anim_godot_track_picks_frames (const AnimGodotTrack *track,
                                        const AnimGodotAnimation *clip);

gboolean anim_godot_pose_is_visible (const AnimGodotPose *pose);

/* Whether the sprite is neither turned, stretched nor tinted, so that it looks like its frames. */
gboolean anim_godot_pose_is_plain (const AnimGodotPose *pose);

/* The frame's number in the art. @pivot is where the scene's origin lies on its canvas. */
int anim_godot_pose_get_frame (const AnimGodotPose *pose, AnimMark *pivot);

/* The bounds of a collision shape, or off. It sets @fit unless that is exact. */
AnimMark anim_godot_pose_get_box (const AnimGodotPose *pose,
                                  JsonObject *node,
                                  AnimMark pivot,
                                  AnimGodotFit *fit);
