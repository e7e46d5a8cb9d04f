/* Which key plays which animation of a character: what the project says, and guesses for the rest.
 * The animations that belong to no character count as one more, whose keys are in the settings. */

#pragma once

#include "document/anim-animation.h"
#include "document/control/anim-key.h"

/* What one key plays: an animation, or several whose names differ only in a direction. */
typedef struct
{
  char *name;
  GPtrArray *animations; /* of AnimAnimation */
  char *key;             /* as anim_key_type has it */
} AnimMove;

/* Everything in it is read-only. */
typedef struct
{
  AnimSnapshot *snapshot;
  AnimId character;      /* or 0 */
  GPtrArray *moves;      /* of AnimMove, in the project's order */
  GHashTable *followers; /* the ids of animations that others lead to or carry */
} AnimKeymap;

AnimKeymap *anim_keymap_new (const AnimSnapshot *snapshot, AnimId character);
void anim_keymap_free (AnimKeymap *self);

/* NULL if there is none. */
const AnimMove *anim_keymap_find_key (const AnimKeymap *self, const char *key);
const AnimMove *anim_keymap_find_animation (const AnimKeymap *self, AnimId id);

/* The move whose key is the idle, or else the first. There must be one. */
const AnimMove *anim_keymap_get_idle (const AnimKeymap *self);

/* Gives @move the @key, and its old one to the move that had that. The guesses are saved as well,
 * so that no other key changes. */
void anim_keymap_assign (const AnimKeymap *self,
                         AnimDraft *draft,
                         const AnimMove *move,
                         const char *key);

/* The animation whose name suits the vector best. */
const AnimAnimation *anim_move_pick (const AnimMove *move, double x, double y);

/* Whether it plays for as long as its key is held. */
gboolean anim_move_charges (const AnimMove *move, const AnimSnapshot *snapshot);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AnimKeymap, anim_keymap_free)
