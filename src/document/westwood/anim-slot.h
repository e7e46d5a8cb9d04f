/* The slots in which a building keeps its animations. In art.ini each is a few keys that share its
 * name, such as ActiveAnim, ActiveAnimDamaged and ActiveAnimX. */

#pragma once

#include "document/anim-animation.h"

/* A literal record, which a building holds in its family of slots. */
typedef struct
{
  AnimRecord record;
  AnimReference healthy, damaged, garrisoned;
  int x, y, z_adjust, y_sort;
} AnimSlot;

typedef enum
{
  ANIM_SLOT_HEALTHY,
  ANIM_SLOT_DAMAGED,
  ANIM_SLOT_GARRISONED,
  ANIM_SLOT_X,
  ANIM_SLOT_Y,
  ANIM_SLOT_Z_ADJUST,
  ANIM_SLOT_Y_SORT,
  ANIM_SLOT_N_FIELDS,
} AnimSlotField;

extern const AnimField anim_slot_fields[ANIM_SLOT_N_FIELDS];

#define ANIM_SLOT_FIELD(name) (&anim_slot_fields[ANIM_SLOT_##name])

/* One of the slots that the games have. */
typedef struct
{
  const char *name;
  gboolean in_tiberian_sun;
  const char *keys[ANIM_SLOT_N_FIELDS]; /* what art.ini calls each field */
} AnimSlotType;

#define ANIM_N_SLOT_TYPES 20

/* In the games' own order. */
extern const AnimSlotType anim_slot_types[ANIM_N_SLOT_TYPES];

static inline const char *
anim_slot_get_key (const AnimSlotType *type, const AnimField *field)
{
  return type->keys[field - anim_slot_fields];
}

/* The slot that has @key, in any letter case, and its @field; or NULL. */
const AnimSlotType *anim_slot_find_key (const char *key, const AnimField **field);

/* One with nothing set, if the building lacks it. */
const AnimSlot *anim_slot_get (const AnimAnimation *building, const AnimSlotType *type);

/* The same to change, in a draft's own copy of the building. */
AnimSlot *anim_slot_edit (AnimAnimation *building, const AnimSlotType *type);

static inline gboolean
anim_slot_is_filled (const AnimSlot *slot)
{
  return slot->healthy.name != NULL || slot->damaged.name != NULL || slot->garrisoned.name != NULL;
}

/* Whether it is no animation itself, and any of its slots names one. */
gboolean anim_westwood_is_building (const AnimAnimation *section);

/* The animation that a healthy or a damaged building has in @slot. */
static inline const AnimReference *
anim_slot_choose (const AnimSlot *slot, gboolean damaged)
{
  return damaged && slot->damaged.name != NULL ? &slot->damaged : &slot->healthy;
}

/* One slot of one building. It borrows from the snapshot. */
typedef struct
{
  const AnimAnimation *building;
  const AnimSlotType *type;
} AnimSlotUse;

/* The filled slots of @section if it is a building, or else those that name it, as a GArray of
 * AnimSlotUse. Slots that the game lacks are left out. */
GArray *anim_slot_list_uses (const AnimSnapshot *snapshot, const AnimAnimation *section);
