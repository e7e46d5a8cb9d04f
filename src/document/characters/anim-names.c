#include "document/characters/anim-names.h"

#include "document/characters/anim-facing.h"

char *
anim_name_inside (const AnimCharacter *character,
                  const AnimSnapshot *snapshot,
                  const AnimRecord *record)
{
  const char *name = anim_character_shorten (character, record->name);

  if (character == NULL ||
      anim_character_look_up (character, snapshot, record->kind, name) == record)
    return g_strdup (name);
  return g_strconcat (ANIM_OUTSIDE, record->name, NULL);
}

char *
anim_name_for_message (const AnimRecord *record)
{
  return record->kind == &anim_facing_kind
             ? g_strdup_printf ("[%s %s]", record->kind->group, record->name)
             : g_strdup (record->name);
}
