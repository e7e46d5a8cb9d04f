/* An animation's tracks, and its marks and events as a cel shows them: with presets worked out
 * and a mirror's flip applied. Cels are counted in playing order. */

#pragma once

#include "document/anim-program.h"

/* One track of an animation, from which it borrows. */
typedef struct
{
  AnimMarkKind kind;
  const char *name;
  const AnimTrack *track; /* NULL for a pivot that was never set */
} AnimTrackInfo;

const AnimField *anim_marks_get_field (AnimMarkKind kind);

/* Goes through the boxes, then the points, then the pivot, which is always there.
 * Returns FALSE past the end. For a part, pass its original. */
gboolean anim_marks_get_nth (const AnimAnimation *animation, int index, AnimTrackInfo *info);

/* NULL if there is none. The pivot needs no @name. */
const AnimTrack *
anim_marks_find (const AnimAnimation *animation, AnimMarkKind kind, const char *name);

/* The size of the cel's untrimmed frame, which is what a mirror flips within. */
AnimSize anim_part_get_canvas (const AnimPart *part, int cel);

/* Flips a mark as @part flips the cel. Doing so twice gives it back. */
AnimMark anim_part_flip_mark (const AnimPart *part, int cel, AnimMark mark);

/* The cel's box or point on one of the original's tracks. */
AnimMark anim_part_get_mark (const AnimPart *part, const AnimTrack *track, int cel);

/* The cel's pivot in x and y. It is always on: by default, the middle of the canvas's bottom. */
AnimMark anim_part_get_pivot (const AnimPart *part, int cel);

/* Whichever of those two suits the track. */
AnimMark anim_part_show_track (const AnimPart *part, const AnimTrackInfo *info, int cel);

/* The box round the cel's pixels that aren't clear; off if it has none. */
AnimMark anim_part_fit_box (const AnimPart *part, int cel);

const AnimEvent *anim_part_get_events (const AnimPart *part, int cel, int *count);

/* Whether a key starts on @cel. In the reverse directions that is the far end of its entries. */
gboolean anim_track_has_key (const AnimTrack *track, const AnimDefinition *definition, int cel);
