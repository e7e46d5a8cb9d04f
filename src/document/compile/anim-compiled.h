/* One animation in one facing, compiled to the data that the player reads. Mirrors, defaults,
 * durations, marks, named curves and the rule set are resolved here, and the stage and the exports
 * use the result.
 *
 * It is immutable and reference counted, and any thread may use it. */

#pragma once

#include "document/anim-rules.h"
#include "document/characters/anim-views.h"
#include "runtime/anim-player.h"

struct AnimCompiled
{
  /* It has no regions, no next and no other facings, which depend on the atlas and the list that it
   * goes into. Its other links are records' ids: see anim-compiled-links.h. */
  AnimInfo info;

  const AnimRuleSet *rules;
  const AnimAnimation *animation;

  /* Whose cels, marks and tweens it plays, with its facing's and its character's filled in. That
   * may be a copy, so know it by its id. */
  const AnimAnimation *original;
  const AnimFacing *facing; /* the original's group that it shows, or NULL */
  AnimBearing bearing;
  AnimFlip flip;
  int offset_y;                /* how much lower it is drawn than its shadow and its pivot */
  AnimEntrance entrance, exit; /* how it is entered, and then how its Next is */
  const AnimSprite *sprite;    /* or NULL */
  const AnimArt *art;          /* or NULL */
};

/* A result that is still in use is returned again, if none of the records that it was made from
 * has changed. @entrance counts only under rules that have entrances. @view is one of those of
 * anim_animation_list_views(), or NULL for the first. */
AnimCompiled *anim_compile_view (const AnimSnapshot *snapshot,
                                 const AnimAnimation *animation,
                                 const AnimView *view,
                                 AnimEntrance entrance);
void anim_compiled_unref (AnimCompiled *compiled);

static inline AnimCompiled *
anim_compile (const AnimSnapshot *snapshot, const AnimAnimation *animation)
{
  return anim_compile_view (snapshot, animation, NULL, ANIM_ENTRANCE_CREATED);
}

/* A playthrough plays copies of the definitions, so compare these and not their addresses. */
static inline const AnimCompiled *
anim_compiled_of (const AnimDefinition *definition)
{
  return definition->owner;
}

/* The sprite that @part is a frame of, or NULL. */
static inline const AnimSprite *
anim_part_get_sprite (const AnimPart *part)
{
  return part->swap != NULL ? part->swap->owner
                            : anim_compiled_of (&part->info->definition)->sprite;
}

/* Whether a schedule has strayed from its image's frames, and so draws nothing. */
static inline gboolean
anim_sample_is_outside (const AnimSample *sample)
{
  int n_frames = sample->definition->n_frames;

  return sample->frame < 0 || (n_frames > 0 && sample->frame >= n_frames);
}

/* When a schedule's run first shows @frame, or ANIM_FOREVER if it never does. */
AnimTime anim_run_find_frame (const AnimRun *run, int frame);

/* What a mirror multiplies a channel by: 1 or -1. */
int anim_flip_sign (AnimFlip flip, AnimChannel channel);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AnimCompiled, anim_compiled_unref)
