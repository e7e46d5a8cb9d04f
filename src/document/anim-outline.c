#include "document/anim-outline.h"

#include "document/anim-rules.h"
#include "document/characters/anim-character.h"
#include "document/characters/anim-skin.h"
#include "document/volume/anim-volume.h"

AnimId
anim_outline_get_parent (const AnimSnapshot *snapshot, const AnimRecord *record)
{
  const AnimSprite *sprite = NULL;

  if (record->character != 0)
    return record->character;
  if (record->kind == &anim_animation_kind && !anim_snapshot_get_rules (snapshot)->finds_art)
    sprite = anim_animation_get_sprite ((gconstpointer) record, snapshot);
  return sprite != NULL ? sprite->record.id : 0;
}

/* From a parent's id, or 0, to a GArray of AnimId. */
static GHashTable *
group_by_parent (const AnimSnapshot *snapshot)
{
  const AnimKind *const kinds[] = { &anim_character_kind, &anim_sprite_kind, &anim_animation_kind,
                                    &anim_skin_kind, &anim_volume_kind };
  GHashTable *groups = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref);
  gboolean finds_art = anim_snapshot_get_rules (snapshot)->finds_art;
  const AnimRecord *record = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    while (!(finds_art && kinds[i] == &anim_sprite_kind) &&
           (record = anim_snapshot_next (snapshot, kinds[i], record)) != NULL)
      {
        gpointer parent = GUINT_TO_POINTER (anim_outline_get_parent (snapshot, record));

        if (!g_hash_table_contains (groups, parent))
          g_hash_table_insert (groups, parent, g_array_new (FALSE, FALSE, sizeof (AnimId)));
        g_array_append_val (g_hash_table_lookup (groups, parent), record->id);
      }
  return groups;
}

GArray *
anim_outline_list (const AnimSnapshot *snapshot)
{
  g_autoptr (GHashTable) groups = group_by_parent (snapshot);
  const GArray *top = g_hash_table_lookup (groups, NULL);
  GArray *ids = g_array_new (FALSE, FALSE, sizeof (AnimId));

  for (guint i = 0; top != NULL && i < top->len; i++)
    {
      AnimId id = g_array_index (top, AnimId, i);
      const GArray *members = g_hash_table_lookup (groups, GUINT_TO_POINTER (id));

      g_array_append_val (ids, id);
      if (members != NULL)
        g_array_append_vals (ids, members->data, members->len);
    }
  return ids;
}

GHashTable *
anim_ids_to_set (const GArray *ids)
{
  GHashTable *set = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < ids->len; i++)
    g_hash_table_add (set, GUINT_TO_POINTER (g_array_index (ids, AnimId, i)));
  return set;
}

GArray *
anim_outline_with_children (const AnimSnapshot *snapshot, const GArray *ids)
{
  g_autoptr (GHashTable) given = anim_ids_to_set (ids);
  GArray *all = g_array_copy ((GArray *) ids);
  const AnimRecord *record = NULL;

  while ((record = anim_snapshot_next (snapshot, NULL, record)) != NULL)
    if (!g_hash_table_contains (given, GUINT_TO_POINTER (record->id)) &&
        g_hash_table_contains (given,
                               GUINT_TO_POINTER (anim_outline_get_parent (snapshot, record))))
      g_array_append_val (all, record->id);
  return all;
}

gboolean
anim_outline_differs (const AnimSnapshot *before, const AnimSnapshot *after)
{
  for (AnimChange change = { 0 }; anim_snapshot_next_change (before, after, &change);)
    {
      const AnimAnimation *old = (gconstpointer) change.before, *new = (gconstpointer) change.after;

      if (old == NULL || new == NULL || change.before->kind != change.after->kind ||
          change.before->character != change.after->character ||
          (change.after->kind == &anim_animation_kind &&
           (old->sprite.id != new->sprite.id || old->mirror.id != new->mirror.id ||
            g_strcmp0 (old->mirror.name, new->mirror.name) != 0)))
        return TRUE;
    }
  return anim_snapshot_get_rules (before) != anim_snapshot_get_rules (after) ||
         anim_snapshot_is_reordered (before, after);
}
