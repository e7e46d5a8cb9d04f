/* All that the games draw together with one section: its building or its building's animations,
 * and the trailers and ExpireAnim of each. docs/buildings-and-effects.md gives the rules.
 *
 * Whatever is spawned stays on the spot, so two of one animation that are spawned at one tick look
 * like one, and are one here. That keeps chains and cycles of trailers small. */

#pragma once

#include "document/compile/anim-playthrough.h"
#include "document/westwood/anim-slot.h"

/* Nothing is spawned from this tick on. */
#define ANIM_EFFECT_TICKS 900
#define ANIM_EFFECT_MAX_PARTS 48

/* Of all that is spawned, only this many of the newest are shown at once. */
#define ANIM_EFFECT_MAX_SPAWNED 128

typedef enum
{
  ANIM_EFFECT_ANIMATION,
  ANIM_EFFECT_BUILDING,
  ANIM_EFFECT_TRAILER,
  ANIM_EFFECT_EXPIRE,
} AnimEffectKind;

/* One animation in one place, with every tick at which it is created. */
typedef struct
{
  AnimEffectKind kind;
  AnimPlaythrough *playthrough;
  const AnimSlotType *slot; /* the one that it is in, or was spawned from; or NULL */
  int x, y;                 /* from the building's place */
  gint64 depth;             /* the higher is in front */

  /* In ticks from its creation: when it appears, when its playthrough starts, and when it goes. */
  gint64 wait, lag, life;
  gboolean lands;   /* which is what ends it */
  gboolean goes_on; /* it would be spawned past the last tick too */
  guint8 created[ANIM_EFFECT_TICKS];
  GArray *spawns;
} AnimEffectPart;

typedef struct
{
  GPtrArray *parts; /* the section itself is the first */
  AnimTime tick;
  gint64 flight;

  /* How long it takes to see all of it, or 0 if the section's own playthrough says. */
  AnimTime length;
} AnimEffect;

typedef struct
{
  AnimSlotUse use; /* where the section is shown, if it is an animation; or all zeros */
  gboolean damaged;
  int flight; /* the ticks until whatever is thrown lands; at least 1 */
} AnimEffectOptions;

AnimEffect *anim_effect_new (const AnimSnapshot *snapshot,
                             const AnimAnimation *section,
                             AnimEntrance entrance,
                             AnimEffectOptions options);
void anim_effect_free (AnimEffect *self);

static inline gboolean
anim_effect_part_is_spawned (const AnimEffectPart *part)
{
  return part->kind >= ANIM_EFFECT_TRAILER;
}

/* @hidden has a bit for each slot that is left out. */
static inline gboolean
anim_effect_part_is_hidden (const AnimEffectPart *part, guint32 hidden)
{
  return part->slot != NULL && (hidden >> (part->slot - anim_slot_types) & 1);
}

typedef struct
{
  const AnimEffectPart *part;
  AnimTime time; /* in its playthrough */
} AnimEffectSprite;

/* What exists at @time, as a GArray of AnimEffectSprite from back to front. */
GArray *anim_effect_list (const AnimEffect *self, AnimTime time);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AnimEffect, anim_effect_free)
