#include "document/characters/anim-character.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/anim-error.h"
#include "document/characters/anim-facing-check.h"
#include "document/characters/anim-names.h"
#include "document/control/anim-key.h"

/* clang-format off */
const AnimField anim_character_fields[ANIM_CHARACTER_N_FIELDS] = {
  [ANIM_CHARACTER_FACING] = {
    "Facing", &anim_bearing_type, offsetof (AnimCharacter, facing),
    N_("Facing"), N_("The way that its animations’ own frames face") },
  [ANIM_CHARACTER_MIRRORED] = {
    "Mirrored", &anim_boolean_type, offsetof (AnimCharacter, mirrored),
    N_("Mirrored"), N_("Flips a facing to make the other side"), .fallback = "false" },
  [ANIM_CHARACTER_PIVOT] = {
    "Pivot", &anim_pivot_type, offsetof (AnimCharacter, pivot),
    N_("Pivot"), N_("The point that the game places the sprite by") },
  [ANIM_CHARACTER_BOX] = {
    "Box", &anim_box_type, offsetof (AnimCharacter, boxes),
    N_("Box"), N_("A named rectangle on the cels"), .flags = ANIM_FIELD_FAMILY },
  [ANIM_CHARACTER_KEY] = {
    "Key", &anim_key_type, offsetof (AnimCharacter, keys),
    N_("Key"), N_("What plays an animation in Play mode"),
    .flags = ANIM_FIELD_FAMILY, .member_target = &anim_animation_kind },
};
/* clang-format on */

const AnimKind anim_character_kind = {
  .group = "Character",
  .size = sizeof (AnimCharacter),
  .fields = anim_character_fields,
  .n_fields = ANIM_CHARACTER_N_FIELDS,
  .check = anim_character_check,
};

const AnimCharacter *
anim_record_get_character (const AnimRecord *record, const AnimSnapshot *snapshot)
{
  return anim_snapshot_get (snapshot, &anim_character_kind, record->character);
}

const char *
anim_character_shorten (const AnimCharacter *character, const char *name)
{
  gsize length = character != NULL ? strlen (character->record.name) : 0;

  return character != NULL && strncmp (name, character->record.name, length) == 0 &&
                 name[length] == '/' && name[length + 1] != '\0'
             ? name + length + 1
             : name;
}

char *
anim_character_qualify (const AnimCharacter *character, const char *name)
{
  return character != NULL ? g_strconcat (character->record.name, "/", name, NULL)
                           : g_strdup (name);
}

const char *
anim_record_get_short_name (const AnimRecord *record, const AnimSnapshot *snapshot)
{
  return anim_character_shorten (anim_record_get_character (record, snapshot), record->name);
}

gconstpointer
anim_character_look_up (const AnimCharacter *character,
                        const AnimSnapshot *snapshot,
                        const AnimKind *kind,
                        const char *name)
{
  g_autofree char *full = anim_character_qualify (character, name);
  gconstpointer found = anim_snapshot_find (snapshot, kind, full);

  if (g_str_has_prefix (name, ANIM_OUTSIDE) && (character != NULL || found == NULL))
    return anim_snapshot_find (snapshot, kind, name + 1);
  return found != NULL ? found : anim_snapshot_find (snapshot, kind, name);
}

gboolean
anim_character_rename_members (AnimDraft *draft, AnimId id, const char *name, GError **error)
{
  const AnimSnapshot *snapshot = anim_draft_peek (draft);
  const AnimCharacter *character = anim_snapshot_get (snapshot, &anim_character_kind, id);
  const AnimRecord *record = NULL;

  while ((record = anim_snapshot_next (snapshot, NULL, record)) != NULL)
    if (record->character == id)
      {
        g_autofree char *full =
            g_strconcat (name, "/", anim_character_shorten (character, record->name), NULL);
        AnimId member = record->id;

        if (!anim_draft_rename (draft, member, full, error))
          return FALSE;
        record = anim_snapshot_get (snapshot, NULL, member);
      }
  return TRUE;
}
