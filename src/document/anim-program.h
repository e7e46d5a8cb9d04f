/* An animation compiled for playing, with all that follow it and any releases along the way.
 * The stage, the timeline, `trace` and the exports all ask this what is on screen. */

#pragma once

#include "document/anim-animation.h"
#include "runtime/anim-chain.h"

/* One animation of a program. Every definition that a program hands out is the start of one. */
typedef struct
{
  AnimDefinition definition;
  const AnimAnimation *animation;
  const AnimAnimation *original; /* whose cels, marks and tweens it plays */
  AnimFlip flip;
  AnimEntrance entrance;
  const AnimSprite *sprite; /* or NULL */
  const AnimArt *art;       /* or NULL */
} AnimPart;

typedef struct AnimProgram AnimProgram;

static inline const AnimPart *
anim_part_of (const AnimDefinition *definition)
{
  return (const AnimPart *) definition;
}

/* Whether a game's animation has strayed from its image's frames, and so draws nothing. */
static inline gboolean
anim_sample_is_outside (const AnimSample *sample)
{
  int n_frames = sample->definition->n_frames;

  return sample->frame < 0 || (n_frames > 0 && sample->frame >= n_frames);
}

/* The program keeps @snapshot alive. */
AnimProgram *anim_program_new (const AnimSnapshot *snapshot, const AnimAnimation *first);

/* The same, with a game's animation entered as @entrance says, and not created. */
AnimProgram *anim_program_new_entered (const AnimSnapshot *snapshot,
                                       const AnimAnimation *first,
                                       AnimEntrance entrance);

/* The same for @animation alone, as if it had no Next, at a cost that no chain adds to. */
AnimProgram *anim_program_new_single (const AnimSnapshot *snapshot, const AnimAnimation *animation);

void anim_program_free (AnimProgram *program);

const AnimSnapshot *anim_program_get_snapshot (const AnimProgram *program);
const AnimPart *anim_program_get_first (const AnimProgram *program);

/* Releases whatever is on screen at @time, which is no earlier than any release before.
 * Returns whether that changes what plays. */
gboolean anim_program_release (AnimProgram *program, AnimTime time);

/* The chain in force at @time: the first, or that of the latest release whose turn has begun. */
const AnimChain *anim_program_get_chain (const AnimProgram *program, AnimTime time);

/* When the last cel's time is up; ANIM_FOREVER for a cycle or an endless loop. */
AnimTime anim_program_get_end (const AnimProgram *program);

/* The sample after this one is at its start plus its duration, unless that is the end. */
AnimSample anim_program_seek (const AnimProgram *program, AnimTime time, double parameter);
AnimTurn anim_program_find_turn (const AnimProgram *program, AnimTime time);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AnimProgram, anim_program_free)
