/* The commands of anim-commands.h that add, delete, rename and move whole records. */

#include "model/anim-commands.h"

#include <glib/gi18n.h>
#include <string.h>

#include "document/anim-backing.h"
#include "document/anim-outline.h"
#include "document/anim-transfer.h"
#include "document/characters/anim-names.h"
#include "document/volume/anim-volume-edits.h"
#include "model/anim-commands-private.h"
#include "model/control/anim-follows.h"

static AnimDraft *
edit (AnimSession *session)
{
  return anim_project_edit (anim_session_get_project (session));
}

/* Takes @record, and adds it to @character under its name or one like it. */
static AnimId
add_record (AnimDraft *draft, AnimRecord *record, const AnimCharacter *character)
{
  g_autofree char *wanted = anim_character_qualify (character, record->name);
  g_autofree char *name = anim_draft_pick_name (draft, record->kind, wanted);

  anim_record_rename (record, name);
  return anim_draft_add (draft, record);
}

void
anim_commands_new_animation (AnimSession *session)
{
  const AnimSprite *sprite = anim_session_get_sprite (session);
  g_autoptr (AnimDraft) draft = edit (session);
  AnimAnimation *animation;
  AnimId id;

  if (sprite == NULL && anim_session_get_character (session) != NULL)
    sprite = anim_snapshot_next (anim_draft_peek (draft), &anim_sprite_kind, NULL);
  animation = anim_session_get_rules (session)->new_animation (sprite);
  if (animation == NULL)
    return;

  id = add_record (draft, &animation->record, anim_session_get_character (session));
  if (anim_session_commit (session, draft, _ ("New Animation")))
    anim_session_reveal (session, id, NULL);
}

void
anim_commands_new_character (AnimSession *session)
{
  g_autoptr (GArray) ids = anim_session_list_selected (session);
  g_autoptr (AnimDraft) draft = edit (session);
  AnimId id = add_record (draft, anim_record_new (&anim_character_kind, "character"), NULL);

  for (guint i = 0; ids->len > 1 && i < ids->len; i++)
    {
      const AnimRecord *record =
          anim_snapshot_get (anim_draft_peek (draft), NULL, g_array_index (ids, AnimId, i));

      if (record->character == 0)
        anim_arrange_join (draft, record->id, id);
    }
  if (anim_session_commit (session, draft, _ ("New Character")))
    anim_session_reveal (session, id, NULL);
}

static gboolean
mirrors (const AnimAnimation *mirror, const AnimAnimation *original)
{
  return mirror->mirror.id == original->record.id && mirror->flip + 1 == ANIM_FLIP_HORIZONTAL;
}

/* The animation that is @next the other way round, or else @next. */
static const AnimAnimation *
find_opposite (const AnimSnapshot *snapshot, const AnimAnimation *next)
{
  const AnimAnimation *other = NULL;

  while ((other = anim_snapshot_next (snapshot, &anim_animation_kind, other)) != NULL)
    if (mirrors (other, next) || mirrors (next, other))
      return other;
  return next;
}

/* @mirror follows itself where the original does. */
static void
mirror_follows (AnimRecord *mirror, const AnimAnimation *original, const AnimSnapshot *snapshot)
{
  const AnimCharacter *character = anim_record_get_character (&original->record, snapshot);
  g_autoptr (GArray) follows = anim_follows_list (original);
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < follows->len; i++)
    {
      AnimWeighted *follow = &g_array_index (follows, AnimWeighted, i);
      const AnimAnimation *next =
          anim_snapshot_get (snapshot, &anim_animation_kind, follow->animation.id);

      if (next == NULL)
        continue;

      follow->animation.name =
          next == original
              ? g_strdup (mirror->name + (character ? strlen (character->record.name) + 1 : 0))
              : anim_name_inside (character, snapshot, &find_opposite (snapshot, next)->record);
      g_ptr_array_add (names, follow->animation.name);
    }
  anim_follows_write (mirror, follows, NULL);
}

void
anim_commands_new_mirror (AnimSession *session)
{
  const AnimSnapshot *snapshot = anim_session_get_snapshot (session);
  const AnimAnimation *animation = anim_session_get_animation (session);
  const char *original = anim_record_get_short_name (&animation->record, snapshot);
  g_autoptr (AnimDraft) draft = edit (session);
  g_autofree char *wanted = g_strconcat (original, " mirror", NULL);
  AnimRecord *mirror = anim_record_new (&anim_animation_kind, wanted);
  AnimId id;

  anim_record_set_reference (mirror, ANIM_ANIMATION_FIELD (MIRROR), original);
  id = add_record (draft, mirror, anim_record_get_character (&animation->record, snapshot));
  mirror_follows (anim_draft_edit (draft, id), animation, snapshot);
  anim_session_commit (session, draft, _ ("Add Mirror"));
  anim_session_select (session, id);
}

void
anim_commands_new_volume (AnimSession *session)
{
  g_autoptr (AnimDraft) draft = edit (session);
  AnimId id = anim_volume_add_new (draft);

  anim_session_commit (session, draft, _ ("New Volume"));
  anim_session_reveal (session, id, NULL);
}

/* The copies go behind the last of the originals, but an INI's sections keep their order. */
static void
place_copies (AnimDraft *draft, const GArray *ids, const GArray *copies)
{
  const AnimSnapshot *snapshot = anim_draft_peek (draft);
  g_autoptr (GHashTable) originals = anim_ids_to_set (ids);
  const AnimRecord *record = NULL;

  if (anim_snapshot_get_backing (snapshot) != NULL)
    return;

  while (g_hash_table_size (originals) > 0 &&
         (record = anim_snapshot_next (snapshot, NULL, record)))
    g_hash_table_remove (originals, GUINT_TO_POINTER (record->id));
  record = anim_snapshot_next (snapshot, NULL, record);
  anim_draft_move (draft, copies, record != NULL ? record->id : 0);
}

void
anim_commands_duplicate_record (AnimSession *session)
{
  g_autoptr (GArray) ids = anim_session_list_selected (session);
  g_autoptr (AnimDraft) draft = edit (session);
  g_autoptr (GArray) copies =
      anim_transfer_duplicate (draft, anim_session_get_snapshot (session), ids);

  if (copies->len == 0)
    return;

  place_copies (draft, ids, copies);
  if (!anim_session_commit (session, draft, _ ("Duplicate")))
    return;

  if (copies->len == 1)
    anim_session_reveal (session, g_array_index (copies, AnimId, 0), NULL);
  else
    anim_session_select_many (session, (const AnimId *) copies->data, copies->len);
}

/* What to select once @record has gone from @before: the next that is left of those listed with it,
 * or else the one before, or else what they were listed under. */
static AnimId
find_neighbour (const AnimSnapshot *before, const AnimSnapshot *after, const AnimRecord *record)
{
  AnimId parent = anim_outline_get_parent (before, record), found = record->character;
  const AnimRecord *other = NULL;
  gboolean passed = FALSE;

  while ((other = anim_snapshot_next (before, record->kind, other)) != NULL)
    {
      passed |= other == record;
      if (anim_snapshot_get (after, NULL, other->id) == NULL ||
          anim_outline_get_parent (before, other) != parent)
        continue;

      found = other->id;
      if (passed)
        break;
    }
  return found;
}

void
anim_commands_delete_record (AnimSession *session)
{
  const AnimSnapshot *snapshot = anim_session_get_snapshot (session);
  const AnimRecord *first = anim_session_get_selected (session, NULL);
  g_autoptr (GArray) selected = anim_session_list_selected (session);
  g_autoptr (GArray) all = anim_outline_with_children (snapshot, selected);
  g_autoptr (AnimDraft) draft = edit (session);
  guint count = selected->len;
  g_autofree char *text = NULL;
  AnimId neighbour;

  if (first == NULL)
    return;

  for (guint i = 0; i < all->len; i++)
    anim_draft_remove (draft, g_array_index (all, AnimId, i));

  text = count > 1
             ? g_strdup_printf (ngettext ("Deleted %u item", "Deleted %u items", count), count)
             : g_strdup_printf (_ ("Deleted “%s”"), first->name);
  neighbour = find_neighbour (snapshot, anim_draft_peek (draft), first);
  if (anim_session_commit (session, draft, _ ("Delete")) && neighbour != 0)
    anim_session_select (session, neighbour);
  anim_session_tell_undoable (session, text);
}

gboolean
anim_commands_rename (AnimSession *session, AnimId id, const char *name, GError **error)
{
  const AnimSnapshot *snapshot = anim_session_get_snapshot (session);
  const AnimRecord *record = anim_snapshot_get (snapshot, NULL, id);
  g_autofree char *full = anim_character_qualify (
      *name != '\0' ? anim_record_get_character (record, snapshot) : NULL, name);

  return g_str_equal (full, record->name) ||
         anim_project_rename (anim_session_get_project (session), id, full, error);
}

void
anim_commands_move_records (AnimSession *session, AnimSpot place)
{
  g_autoptr (GArray) ids = anim_session_list_selected (session);
  g_autoptr (AnimDraft) draft = edit (session);

  if (place.beside == 0)
    return;

  anim_arrange_move (draft, ids, place);
  anim_session_commit (session, draft, _ ("Move"));
}

void
anim_commands_nudge_records (AnimSession *session, int step)
{
  g_autoptr (GArray) ids = anim_session_list_selected (session);

  anim_commands_move_records (
      session, anim_arrange_find_step (anim_session_get_snapshot (session), ids, step));
}
