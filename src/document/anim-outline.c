#include "document/anim-outline.h"

#include "document/anim-rules.h"
#include "document/volume/anim-volume.h"

typedef struct
{
  AnimId group, id;
  gboolean heads_group;
} Place;

static int
compare_places (gconstpointer a, gconstpointer b)
{
  const Place *first = a, *second = b;

  if (first->group != second->group)
    return first->group < second->group ? -1 : 1;
  return second->heads_group - first->heads_group;
}

GArray *
anim_outline_list (const AnimSnapshot *snapshot)
{
  g_autoptr (GArray) places = g_array_new (FALSE, FALSE, sizeof (Place));
  GArray *ids = g_array_new (FALSE, FALSE, sizeof (AnimId));
  const AnimRecord *record = NULL;
  gboolean flat = anim_snapshot_get_rules (snapshot)->finds_art;

  while ((record = anim_snapshot_next (snapshot, NULL, record)) != NULL)
    {
      Place place = { G_MAXUINT32, record->id, record->kind == &anim_sprite_kind };

      if (record->kind == &anim_animation_kind)
        {
          const AnimSprite *sprite = anim_animation_get_sprite ((gconstpointer) record, snapshot);

          place.group = sprite != NULL && !flat ? sprite->record.id : G_MAXUINT32 - 1;
        }
      else if (place.heads_group && !flat)
        place.group = record->id;
      else if (record->kind != &anim_volume_kind)
        continue;
      g_array_append_val (places, place);
    }

  g_array_sort (places, compare_places);
  for (guint i = 0; i < places->len; i++)
    g_array_append_val (ids, g_array_index (places, Place, i).id);
  return ids;
}

gboolean
anim_outline_differs (const AnimSnapshot *before, const AnimSnapshot *after)
{
  for (AnimChange change = { 0 }; anim_snapshot_next_change (before, after, &change);)
    {
      const AnimAnimation *old = (gconstpointer) change.before, *new = (gconstpointer) change.after;

      if (old == NULL || new == NULL || change.before->kind != change.after->kind ||
          (change.after->kind == &anim_animation_kind &&
           (old->sprite.id != new->sprite.id || old->mirror.id != new->mirror.id ||
            g_strcmp0 (old->mirror.name, new->mirror.name) != 0)))
        return TRUE;
    }
  return anim_snapshot_get_rules (before) != anim_snapshot_get_rules (after);
}
