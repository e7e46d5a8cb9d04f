/* The playhead over the current animation and its chain. It reads no clock: whoever has one calls
 * anim_playback_advance().
 *
 * Properties: "playing", which is read-only, "speed", "parameter", "replay" (start over once there
 * is nothing new to see) and "entered" (the animation plays as it does after Next, until another is
 * loaded). "damaged" shows buildings so. "facing" (degrees, or -1 for each animation's own) and
 * "worn" (the names of skins) are read-only, outlast a change of animation, and apply from time 0.
 * Signal "compiled": the playthrough is another, after an edit, a release, a turn, or a change of
 * skin or of animation. Signal "moved": the time or the parameter changed, or the playthrough did.
 */

#pragma once

#include <glib-object.h>

#include "document/compile/anim-playthrough.h"

#define ANIM_TYPE_PLAYBACK (anim_playback_get_type ())
G_DECLARE_FINAL_TYPE (AnimPlayback, anim_playback, ANIM, PLAYBACK, GObject)

AnimPlayback *anim_playback_new (void);

/* Plays @animation, which may be NULL. The playhead and the releases stay if @same says that it
 * is the animation from before, as edited. */
void anim_playback_load (AnimPlayback *self,
                         const AnimSnapshot *snapshot,
                         const AnimAnimation *animation,
                         gboolean same);

/* Makes the playthrough again, for whoever follows "compiled". */
void anim_playback_recompile (AnimPlayback *self);

/* Says that other things play beside the animation, and take @extent to see; 0 if none do. Playing
 * then ends there, and a step is a tick. */
void anim_playback_set_extent (AnimPlayback *self, AnimTime extent);

/* NULL when there is no animation. Valid until the next "compiled". */
const AnimPlaythrough *anim_playback_get_playthrough (AnimPlayback *self);

/* Puts the borrowed @take on the stage in the animation's place, or with NULL ends that. It has a
 * playhead of its own, which plays on past @end. The animation's playhead follows it whenever the
 * take shows that animation. A seek or anim_playback_show_cel() brings the animation itself back,
 * until playing goes on. */
void anim_playback_set_take (AnimPlayback *self, const AnimPlaythrough *take, AnimTime end);
AnimTime anim_playback_get_take_time (AnimPlayback *self);
void anim_playback_seek_take (AnimPlayback *self, AnimTime time);

/* The playthrough on the stage, which is the take or the animation's, and its @time. */
const AnimPlaythrough *anim_playback_get_staged (AnimPlayback *self, AnimTime *time);

/* What is on screen. There must be a playthrough. */
AnimSample anim_playback_get_sample (AnimPlayback *self);

AnimTime anim_playback_get_time (AnimPlayback *self);
double anim_playback_get_parameter (AnimPlayback *self);
gboolean anim_playback_get_playing (AnimPlayback *self);
void anim_playback_set_playing (AnimPlayback *self, gboolean playing);

/* Moves on by @elapsed real time, at the current speed, if it is playing. */
void anim_playback_advance (AnimPlayback *self, AnimTime elapsed);

void anim_playback_seek (AnimPlayback *self, AnimTime time);

/* Goes to the start, and forgets the releases. */
void anim_playback_rewind (AnimPlayback *self);

/* Each of these pauses. A step goes to the start of the next or the previous cel. */
void anim_playback_step (AnimPlayback *self, int direction);
void anim_playback_go_to_last (AnimPlayback *self);

/* Goes to where the animation first shows @cel, unless that is on screen or never plays. */
void anim_playback_show_cel (AnimPlayback *self, int cel);

/* Releases what is on screen, in place of any later release. */
void anim_playback_release (AnimPlayback *self);
gboolean anim_playback_can_release (AnimPlayback *self);

/* The times of the releases in force, as a GArray of AnimTime. */
const GArray *anim_playback_get_releases (AnimPlayback *self);

/* Each animation shows its facing nearest to @bearing, or with an unknown one its own. The one on
 * screen is the bearing of the playthrough's first. */
void anim_playback_face (AnimPlayback *self, AnimBearing bearing);

/* Puts on the skin @id, in the place of its character's on that layer. It shows on the animations
 * that it fits. */
void anim_playback_wear (AnimPlayback *self, AnimId id);
void anim_playback_take_off (AnimPlayback *self, AnimId id);
gboolean anim_playback_is_worn (AnimPlayback *self, AnimId id);

/* Another playthrough of the same, with the same releases, as it would be in @facing if that is
 * known, and with the skin @id put on or taken off unless that is 0. There must be an animation. */
AnimPlaythrough *
anim_playback_try (AnimPlayback *self, AnimBearing facing, AnimId id, gboolean worn);
