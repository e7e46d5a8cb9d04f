/* One animation, compiled to the data that the player reads. Mirrors, defaults, durations, marks,
 * named curves and a game's rules are resolved here, and the stage and the exports use the result.
 *
 * It is immutable and reference counted, and any thread may use it. */

#pragma once

#include "document/anim-animation.h"
#include "runtime/anim-player.h"

typedef struct
{
  /* It has no regions and no next, which depend on the atlas and the list that it goes into. */
  AnimInfo info;

  const AnimAnimation *animation;
  const AnimAnimation *original; /* whose cels, marks and tweens it plays */
  AnimFlip flip;
  AnimEntrance entrance, exit; /* how a game enters it, and then enters its Next */
  const AnimSprite *sprite;    /* or NULL */
  const AnimArt *art;          /* or NULL */
} AnimCompiled;

/* A result that is still in use is returned again, if none of the records that it was made from
 * has changed. Only a game's rules read @entrance. */
AnimCompiled *anim_compile_entered (const AnimSnapshot *snapshot,
                                    const AnimAnimation *animation,
                                    AnimEntrance entrance);
void anim_compiled_unref (AnimCompiled *compiled);

static inline AnimCompiled *
anim_compile (const AnimSnapshot *snapshot, const AnimAnimation *animation)
{
  return anim_compile_entered (snapshot, animation, ANIM_ENTRANCE_CREATED);
}

/* A playthrough plays copies of the definitions, so compare these and not their addresses. */
static inline const AnimCompiled *
anim_compiled_of (const AnimDefinition *definition)
{
  return definition->owner;
}

/* Whether a game's animation has strayed from its image's frames, and so draws nothing. */
static inline gboolean
anim_sample_is_outside (const AnimSample *sample)
{
  int n_frames = sample->definition->n_frames;

  return sample->frame < 0 || (n_frames > 0 && sample->frame >= n_frames);
}

/* What a mirror multiplies a channel by: 1 or -1. */
int anim_flip_sign (AnimFlip flip, AnimChannel channel);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AnimCompiled, anim_compiled_unref)
