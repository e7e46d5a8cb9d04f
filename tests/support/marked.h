/* Small projects for the tests of marks. Their sprite, "s", has eight 16×16 frames, all trimmed:
 * frame n is a 4×4 block at (2 + n, 9), except the last, which is empty. */

#pragma once

#include "document/compile/anim-playthrough.h"

/* @lines is animations as a project file has them: "[name]" and then "Key=value" lines. There
 * may also be "[Character name]", "[Skin name]", and "[Facing N]" for the animation before. */
AnimSnapshot *marked_snapshot_new (const char *lines);

/* The playthrough of the first of them. */
AnimPlaythrough *marked_playthrough_new (const char *lines);

const AnimAnimation *marked_find (const AnimSnapshot *snapshot, const char *name);

/* Asserts the text of a key, such as "Box hit". */
void marked_assert_key (const AnimAnimation *animation, const char *key, const char *expected);

/* The pose that the stage draws at @time. */
AnimPlayerPose
marked_get_pose (const AnimPlaythrough *playthrough, AnimTime time, double parameter);
