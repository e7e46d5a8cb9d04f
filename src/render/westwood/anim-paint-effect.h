/* An effect on the stage and on the timeline. The world's origin is the building's place. */

#pragma once

#include "document/westwood/anim-effect.h"
#include "render/anim-time-view.h"
#include "render/shot/anim-shot.h"

/* The part of the world that @part covers as it plays. One with no art gets a small square. */
AnimRect anim_effect_part_find_box (const AnimEffectPart *part);

/* Moves @scene to the first part's place, and hides that part once it has landed. */
void anim_effect_adjust_scene (const AnimEffect *effect, AnimScene *scene);

/* Gives @effect to a @shot that has no company yet. @hidden is as below. */
void anim_shot_add_effect (AnimShot *shot, AnimEffect *effect, guint32 hidden);

/* Paints all that is behind the effect's first part, or with @over all that is in front. That part
 * itself is the stage's to paint, and @scene has its place for the origin. @hidden has a bit for
 * each slot to leave out. */
void anim_paint_effect (
    cairo_t *cr, const AnimScene *scene, const AnimEffect *effect, guint32 hidden, gboolean over);

/* One row of the timeline: a block for as long as any of @part is there, with a notch wherever one
 * is spawned. */
void anim_paint_effect_lane (cairo_t *cr,
                             const AnimTimeView *view,
                             const AnimEffect *effect,
                             const AnimEffectPart *part,
                             gboolean shown);
