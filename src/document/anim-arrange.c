#include "document/anim-arrange.h"

#include "document/anim-outline.h"

/* Gives @record the defaults of @character that it lacks, or takes away those that it repeats. */
static void
trade_defaults (AnimRecord *record, const AnimRecord *character, gboolean give)
{
  g_autoptr (GPtrArray) keys = anim_record_list_keys (character, "");

  for (guint i = 0; i < keys->len; i++)
    {
      g_autofree char *own = anim_record_get (record, keys->pdata[i]);
      g_autofree char *usual = anim_record_get (character, keys->pdata[i]);

      if (g_str_equal (own, give ? "" : usual))
        anim_record_set (record, keys->pdata[i], give ? usual : NULL, NULL);
    }
}

void
anim_arrange_keep_defaults (AnimRecord *record, const AnimCharacter *from, const AnimCharacter *to)
{
  if (record->kind != &anim_animation_kind || ((AnimAnimation *) record)->mirror.name != NULL ||
      from == to)
    return;

  if (from != NULL)
    trade_defaults (record, &from->record, TRUE);
  if (to != NULL)
    trade_defaults (record, &to->record, FALSE);
}

void
anim_arrange_join (AnimDraft *draft, AnimId id, AnimId character)
{
  const AnimSnapshot *snapshot = anim_draft_peek (draft);
  const AnimCharacter *to = anim_snapshot_get (snapshot, &anim_character_kind, character);
  const AnimRecord *old = anim_snapshot_get (snapshot, NULL, id);
  g_autofree char *wanted = NULL, *name = NULL;
  AnimRecord *record;

  if (!old->kind->joins_character || old->character == character)
    return;

  wanted = anim_character_qualify (to, anim_record_get_short_name (old, snapshot));
  name = anim_draft_pick_name (draft, old->kind, wanted);
  record = anim_draft_edit (draft, id);
  anim_arrange_keep_defaults (record, anim_record_get_character (record, snapshot), to);
  anim_record_rename (record, name);
  record->character = character;
}

static AnimId
get_character (const AnimRecord *record)
{
  return record->kind == &anim_character_kind ? record->id : record->character;
}

gboolean
anim_arrange_can_move (const AnimSnapshot *snapshot, const AnimRecord *record, AnimSpot place)
{
  const AnimRecord *other = anim_snapshot_get (snapshot, NULL, place.beside);

  if (other == NULL || other == record)
    return FALSE;
  if (record->kind->joins_character && get_character (other) != record->character)
    return TRUE;
  return other->kind == record->kind &&
         anim_outline_get_parent (snapshot, other) == anim_outline_get_parent (snapshot, record);
}

AnimSpot
anim_arrange_find_step (const AnimSnapshot *snapshot, const GArray *ids, int step)
{
  g_autoptr (GArray) outline = anim_outline_list (snapshot);
  g_autoptr (GHashTable) chosen = anim_ids_to_set (ids);
  const AnimRecord *edge = NULL;

  for (guint i = 0; i < outline->len; i++)
    {
      AnimId id = g_array_index (outline, AnimId, step > 0 ? i : outline->len - 1 - i);
      const AnimRecord *record = anim_snapshot_get (snapshot, NULL, id);
      AnimSpot place = { id, step > 0 };

      if (g_hash_table_remove (chosen, GUINT_TO_POINTER (id)))
        edge = record;
      if (edge == NULL || g_hash_table_size (chosen) > 0 ||
          !anim_arrange_can_move (snapshot, edge, place))
        continue;

      /* From outside, it stops at the near end of a character. */
      if (edge->kind->joins_character && get_character (record) != edge->character)
        {
          AnimId first =
              step > 0 && i + 1 < outline->len ? g_array_index (outline, AnimId, i + 1) : 0;
          const AnimRecord *member = anim_snapshot_get (snapshot, edge->kind, first);

          place = (AnimSpot){ member != NULL && member->character == id ? first : id, step < 0 };
        }
      return place;
    }
  return (AnimSpot){ 0 };
}

void
anim_arrange_move (AnimDraft *draft, const GArray *ids, AnimSpot place)
{
  const AnimSnapshot *snapshot = anim_draft_peek (draft);
  g_autoptr (GArray) before = anim_outline_list (snapshot), after = NULL;
  g_autoptr (GArray) moved = g_array_new (FALSE, FALSE, sizeof (AnimId));
  g_autoptr (GHashTable) chosen = anim_ids_to_set (ids);
  const AnimRecord *other = anim_snapshot_get (snapshot, NULL, place.beside);
  AnimId character = get_character (other), next = place.beside;

  for (guint i = 0; i < before->len; i++)
    {
      const AnimRecord *record =
          anim_snapshot_get (snapshot, NULL, g_array_index (before, AnimId, i));

      if (!g_hash_table_contains (chosen, GUINT_TO_POINTER (record->id)) ||
          !anim_arrange_can_move (snapshot, record, place))
        continue;

      if (record->kind != other->kind)
        next = 0;
      g_array_append_val (moved, record->id);
      anim_arrange_join (draft, record->id, character);
    }
  if (moved->len == 0)
    return;

  if (next != 0 && place.behind)
    {
      other = anim_snapshot_next (snapshot, NULL, other);
      next = other != NULL ? other->id : 0;
    }
  anim_draft_move (draft, moved, next);
  anim_draft_link (draft);
  after = anim_outline_list (snapshot);
  anim_draft_move (draft, after, 0);
}
