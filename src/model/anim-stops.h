/* The times at which a playhead stops in a playthrough. An @extent above 0 says that other things
 * play beside the animation and take that long: all stops then lie within it, a tick apart. */

#pragma once

#include "document/compile/anim-playthrough.h"

/* When there is nothing new to see: at the end, or a second into a later animation that loops
 * with nothing after it. ANIM_FOREVER for a cycle, and for a loop that waits for a release. */
AnimTime
anim_stops_find_horizon (const AnimPlaythrough *playthrough, AnimTime extent, gboolean replay);

/* Moves @time to the start of the next or the previous cel. Returns FALSE if there is no next. */
gboolean anim_stops_step (const AnimPlaythrough *playthrough,
                          AnimTime extent,
                          double parameter,
                          int direction,
                          AnimTime *time);

/* The start of the first animation's last cel, or if that never ends, of its first pass's. */
AnimTime anim_stops_find_last (const AnimPlaythrough *playthrough, AnimTime extent);

/* When @clip first shows @cel, or ANIM_FOREVER. */
AnimTime anim_stops_find_cel (const AnimClip *clip, int cel);
