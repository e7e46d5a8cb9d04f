/* The keys that only the Westwood rules have, as part of an animation. */

#pragma once

#include "document/anim-field.h"

typedef struct
{
  int first, second;
} AnimIntPair;

/* What a section of art.ini describes. */
typedef enum
{
  ANIM_ROLE_ANIMATION,
  ANIM_ROLE_BUILDING, /* a building's animation, which has the unit palette */
  ANIM_ROLE_PROJECTILE,
  ANIM_ROLE_OTHER,    /* such as a unit; it is not checked, and is listed only on request */
  ANIM_ROLE_INFANTRY, /* not a section, but one key of a unit's sequence: see anim-infantry.h */
} AnimRole;

typedef struct
{
  AnimRole role;
  char *image;
  int rate;
  AnimIntPair random_rate;
  gboolean normalized, reverse, pingpong;
  AnimIntPair random_loop_delay;
  int anim_low, anim_high, anim_rate;
  int count, stride;
  int faces; /* 0, or 1 for north and so on clockwise */
  int y_draw_offset;
  gboolean translucent;
  int translucency;
  gboolean flat, tiled, alt_palette, anim_palette, demand_load, theater, new_theater;
  AnimReference trailer, expire;
  int trailer_separation;
  gboolean bouncer, meteor;
  GPtrArray *slots; /* of AnimMember, whose values are AnimSlot */
} AnimWestwoodKeys;

static inline gboolean
anim_westwood_is_thrown (const AnimWestwoodKeys *keys)
{
  return keys->bouncer || keys->meteor;
}

extern const AnimFieldType anim_int_pair_type;   /* AnimIntPair, as "220,600" */
extern const AnimFieldType anim_slot_field_type; /* AnimSlot *, as "Anim:FAN;X:12;" */
