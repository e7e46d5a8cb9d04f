/* A character: a name that animations and skins belong to, and the defaults of those animations.
 * A record belongs to the character C when its own name starts with "C/". */

#pragma once

#include "document/anim-snapshot.h"
#include "document/characters/anim-bearing.h"
#include "document/marks/anim-track.h"

typedef struct
{
  AnimRecord record;
  AnimBearing facing;
  gboolean mirrored;
  AnimTrack *pivot;
  GPtrArray *boxes; /* of AnimMember, whose values are AnimTrack */
  GPtrArray *keys;  /* of AnimMember, named after animations, with values of anim_key_type */
} AnimCharacter;

typedef enum
{
  ANIM_CHARACTER_FACING,
  ANIM_CHARACTER_MIRRORED,
  ANIM_CHARACTER_PIVOT,
  ANIM_CHARACTER_BOX,
  ANIM_CHARACTER_KEY,
  ANIM_CHARACTER_N_FIELDS,
} AnimCharacterField;

extern const AnimKind anim_character_kind;
extern const AnimField anim_character_fields[ANIM_CHARACTER_N_FIELDS];

#define ANIM_CHARACTER_FIELD(name) (&anim_character_fields[ANIM_CHARACTER_##name])

/* NULL if it belongs to none. */
const AnimCharacter *anim_record_get_character (const AnimRecord *record,
                                                const AnimSnapshot *snapshot);

/* @name without the name of @character, which may be NULL, if it starts with that. */
const char *anim_character_shorten (const AnimCharacter *character, const char *name);

/* The full name of a member of @character, which may be NULL. */
char *anim_character_qualify (const AnimCharacter *character, const char *name);

/* The record's name within its character. */
const char *anim_record_get_short_name (const AnimRecord *record, const AnimSnapshot *snapshot);

/* The record of @kind that @name means inside @character, which may be NULL. It looks through every
 * record. */
gconstpointer anim_character_look_up (const AnimCharacter *character,
                                      const AnimSnapshot *snapshot,
                                      const AnimKind *kind,
                                      const char *name);

/* Readies the members of the character @id for its new @name. Fails if one of the names is taken.
 */
gboolean
anim_character_rename_members (AnimDraft *draft, AnimId id, const char *name, GError **error);
