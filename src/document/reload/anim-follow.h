/* Keeping one animation's cels on their drawings when its sprite's frames change. Nothing is
 * deleted: a cel whose drawing is gone is set aside.
 *
 * Each takes an animation that may be changed and is not a mirror. */

#pragma once

#include "document/reload/anim-cel-match.h"

/* @chosen says that the user, and not a tag, made the animation's list of frames. */
void anim_follow_frames (AnimAnimation *animation,
                         const AnimSnapshot *snapshot,
                         const AnimArtChange *change,
                         gboolean chosen);

/* For an animation whose frames are those of @tag. Each key but those in @edits, which is a set of
 * strings, becomes what the tag says. */
void anim_follow_tag (AnimAnimation *animation,
                      const AnimSnapshot *snapshot,
                      const AnimArtChange *change,
                      const AnimAnimation *tag,
                      GHashTable *edits);
