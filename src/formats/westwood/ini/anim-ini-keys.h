/* What the keys of art.ini mean: the fields that they set, the sections that they name, and what
 * they tell of their own section. */

#pragma once

#include "document/westwood/anim-slot.h"
#include "formats/westwood/ini/anim-ini-text.h"

#define ANIM_INI_INHERITS "$Inherits"

typedef enum
{
  ANIM_INI_OF_LOOP = 1 << 0,      /* only an animation has it */
  ANIM_INI_OF_ANIMATION = 1 << 1, /* now and then a building has it too */
  ANIM_INI_OF_PROJECTILE = 1 << 2,
  ANIM_INI_OF_OTHER = 1 << 3,
  ANIM_INI_OF_BUILDING = 1 << 4,
  ANIM_INI_NAMES_SECTIONS = 1 << 5,
  ANIM_INI_NAMES_ANIMATIONS = 1 << 6,
  ANIM_INI_NAMES_PART = 1 << 7, /* a building's image, which may have a section too */
  ANIM_INI_NAMES_SEQUENCE = 1 << 8,
} AnimIniTraits;

struct AnimIniKey
{
  const AnimField *field;   /* or NULL */
  const AnimSlotType *slot; /* or NULL; a slot's key sets one of the slot's own fields */
  const AnimField *slot_field;
  AnimIniTraits traits;
  gboolean is_action; /* a sequence has it, such as Walk */
  const char *meant;  /* the key that the game would have read, if this is a slip; or NULL */

  /* For joining files: the entry that wins so far in the section at hand. */
  gconstpointer section;
  const AnimIniLine *entry;
};

AnimIniKey anim_ini_key_describe (const char *name);

/* Whether no field holds it, such as Report. */
static inline gboolean
anim_ini_key_is_foreign (const AnimIniKey *key)
{
  return key->field == NULL && key->slot == NULL;
}

/* Whether @key sets @field, of @slot or with NULL of its section. */
static inline gboolean
anim_ini_key_sets (const AnimIniKey *key, const AnimSlotType *slot, const AnimField *field)
{
  return slot != NULL ? key->slot == slot && key->slot_field == field : key->field == field;
}

/* The record that has the fields of @slot, which with NULL is @section itself. */
static inline const AnimRecord *
anim_ini_get_holder (const AnimRecord *section, const AnimSlotType *slot)
{
  return slot != NULL && section != NULL
             ? &anim_slot_get ((const AnimAnimation *) section, slot)->record
             : section;
}

/* Steps through the fields that either game reads from art.ini, from NULL to NULL. */
const AnimField *anim_ini_next_field (const AnimField *field);

static inline int
anim_ini_field_index (const AnimField *field)
{
  return (int) (field - anim_animation_fields);
}

static inline guint64
anim_ini_field_bit (const AnimField *field)
{
  return G_GUINT64_CONSTANT (1) << anim_ini_field_index (field);
}
