/* An animation's tracks, and its marks and events as a cel shows them: with presets worked out
 * and a mirror's flip applied. Cels are counted in playing order. */

#pragma once

#include "document/compile/anim-playthrough.h"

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
AnimSize anim_compiled_get_canvas (const AnimCompiled *compiled, int cel);

/* Flips a mark as @compiled flips the cel. Doing so twice gives it back. */
AnimMark anim_compiled_flip_mark (const AnimCompiled *compiled, int cel, AnimMark mark);

/* The cel's box or point on one of the original's tracks. */
AnimMark anim_compiled_get_mark (const AnimCompiled *compiled, const AnimTrack *track, int cel);

/* Where a pivot, which may be off or a preset, is on @canvas. */
AnimMark anim_pivot_resolve (AnimMark pivot, AnimSize canvas);

/* The cel's pivot in x and y. It is always on: by default, the middle of the canvas's bottom. */
AnimMark anim_compiled_get_pivot (const AnimCompiled *compiled, int cel);

/* Whichever of those two suits the track. */
AnimMark
anim_compiled_show_track (const AnimCompiled *compiled, const AnimTrackInfo *info, int cel);

/* The box round the cel's pixels that aren't clear; off if it has none. */
AnimMark anim_compiled_fit_box (const AnimCompiled *compiled, int cel);

const AnimEvent *anim_compiled_get_events (const AnimCompiled *compiled, int cel, int *count);

/* Whether a key starts on @cel. In the reverse directions that is the far end of its entries. */
gboolean anim_track_has_key (const AnimTrack *track, const AnimDefinition *definition, int cel);
