/* The part of a session that is about tweens: which one is selected, the easing in hand, and the
 * undoable edits to both.
 *
 * The easing in hand is the selected tween's. When no tween of a value is selected it is a sketch,
 * which belongs to the session and is not saved.
 *
 * Signal "changed": the session, the selected tween or the sketch did. */

#pragma once

#include "document/tweens/anim-curve.h"
#include "model/anim-list.h"
#include "model/anim-session.h"

#define ANIM_TYPE_TWEENING (anim_tweening_get_type ())
G_DECLARE_FINAL_TYPE (AnimTweening, anim_tweening, ANIM, TWEENING, GObject)

/* For the session, which has one: see anim_session_get_tweening(). */
AnimTweening *anim_tweening_new (AnimSession *session);

/* Those of the session's animation, or NULL. */
const AnimTweens *anim_tweening_get_tweens (AnimTweening *self);

/* A new list of them as AnimTweenItem, without the root: "title", "summary" and "depth". */
AnimList *anim_tweening_list_tweens (AnimTweening *self);

/* A place in the tree, or 0 for none. A newly selected animation starts on its first value. */
int anim_tweening_get_selected (AnimTweening *self);
void anim_tweening_select (AnimTweening *self, int index);

/* The selected tween, or NULL. */
const AnimTween *anim_tweening_get_tween (AnimTweening *self);

/* Each needs an animation, and all but the first a selected tween. A new tween goes at the end of
 * the selected group, or of the group that the selected tween is in. Outside any group, on an
 * endless loop, it repeats forever. */
void anim_tweening_add (AnimTweening *self, AnimTweenKind kind, const AnimTweenProperty *property);
void anim_tweening_remove (AnimTweening *self);
void anim_tweening_move (AnimTweening *self, int step);

/* Replaces the selected tween's values and timing. Edits in a row about one @aspect merge. */
void anim_tweening_change (AnimTweening *self, const AnimTween *tween, const char *aspect);

/* Replaces them all by a changed copy, in which the selected one has the same place. */
void anim_tweening_replace (AnimTweening *self, const AnimTweens *tweens, const char *aspect);

/* The tween that has the easing in hand. The sketch's moves the property that it is tried on. */
AnimTween anim_tweening_get_subject (AnimTweening *self);
gboolean anim_tweening_is_sketching (AnimTweening *self);
void anim_tweening_try_on (AnimTweening *self, const AnimTweenProperty *property);

/* Adds the sketch's tween to the animation, as anim_tweening_add() would. */
void anim_tweening_keep_sketch (AnimTweening *self);

AnimEasing anim_tweening_get_easing (AnimTweening *self);

/* The named curve that the easing in hand follows, or NULL. */
const AnimCurve *anim_tweening_get_curve (AnimTweening *self);

/* As it is written, such as "outQuad" or "curve(hop)". */
char *anim_tweening_dup_easing_text (AnimTweening *self);

/* Takes another easing or curve in hand. Text that anim_curve_resolve() refuses does nothing. */
void anim_tweening_use_easing (AnimTweening *self, const char *text);

/* Changes the easing in hand itself, so a named curve changes for all that follow it. */
void anim_tweening_shape_easing (AnimTweening *self, const AnimEasing *easing);

/* Saves the easing in hand as a new curve, which it then follows. */
gboolean anim_tweening_save_curve (AnimTweening *self, const char *name, GError **error);

/* Deletes the curve that it follows. All that used it keep its easing. */
void anim_tweening_delete_curve (AnimTweening *self);

/* Where the playhead is, from 0 to 1, in the ticks that the easing in hand takes: its tween's, or
 * for a sketch, those of the animation's first pass. */
double anim_tweening_get_progress (AnimTweening *self);
void anim_tweening_seek (AnimTweening *self, double progress);
