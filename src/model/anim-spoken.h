/* What a screen reader says of the things that the window only draws. Each returns plain text,
 * which holds still while playback runs. The session must have an animation. */

#pragma once

#include "model/anim-session.h"

/* Where the playhead is: "cel 2", "cel 0 of “idle”" in an animation that follows, or "playing". */
char *anim_spoken_place (AnimSession *session);

/* The frame, duration and part of the animation's @cel, or with -1 of the cel on screen. */
char *anim_spoken_cel (AnimSession *session, int cel);

/* What one of the animation's tracks has on the cel, by its index for anim_marks_get_nth(). */
char *anim_spoken_mark (AnimSession *session, int index);
