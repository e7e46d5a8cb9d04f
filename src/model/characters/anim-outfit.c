#include "model/characters/anim-outfit.h"

struct AnimOutfit
{
  AnimSnapshot *snapshot;
  GArray *ids; /* in the order that they were put on; the snapshot may lack some */
};

AnimOutfit *
anim_outfit_new (void)
{
  AnimOutfit *self = g_new0 (AnimOutfit, 1);

  self->ids = g_array_new (FALSE, FALSE, sizeof (AnimId));
  return self;
}

void
anim_outfit_free (AnimOutfit *self)
{
  g_clear_pointer (&self->snapshot, anim_snapshot_unref);
  g_array_unref (self->ids);
  g_free (self);
}

static const AnimSkin *
get_skin (const AnimOutfit *self, const AnimSnapshot *snapshot, guint index)
{
  return anim_snapshot_get (snapshot, &anim_skin_kind, g_array_index (self->ids, AnimId, index));
}

gboolean
anim_outfit_follow (AnimOutfit *self, const AnimSnapshot *snapshot)
{
  g_autoptr (AnimSnapshot) before = self->snapshot;
  gboolean changed = FALSE;

  self->snapshot = anim_snapshot_ref (snapshot);
  for (guint i = 0; i < self->ids->len; i++)
    {
      const AnimSkin *skin = get_skin (self, before, i);

      if (!anim_snapshot_shares_ids (before, snapshot))
        {
          const AnimRecord *namesake =
              skin ? anim_snapshot_find (snapshot, &anim_skin_kind, skin->record.name) : NULL;

          g_array_index (self->ids, AnimId, i) = namesake != NULL ? namesake->id : 0;
        }
      changed |= skin != get_skin (self, snapshot, i);
    }
  return changed;
}

gboolean
anim_outfit_set_worn (AnimOutfit *self, AnimId id, gboolean worn)
{
  const AnimSkin *skin = anim_snapshot_get (self->snapshot, &anim_skin_kind, id);

  if (skin == NULL || worn == anim_outfit_is_worn (self, id))
    return FALSE;

  for (guint i = self->ids->len; i-- > 0;)
    {
      const AnimSkin *other = get_skin (self, self->snapshot, i);

      if (other == NULL ||
          (other->layer == skin->layer && other->record.character == skin->record.character))
        g_array_remove_index (self->ids, i);
    }
  if (worn)
    g_array_append_val (self->ids, id);
  return TRUE;
}

gboolean
anim_outfit_is_worn (const AnimOutfit *self, AnimId id)
{
  for (guint i = 0; i < self->ids->len; i++)
    if (g_array_index (self->ids, AnimId, i) == id)
      return get_skin (self, self->snapshot, i) != NULL;
  return FALSE;
}

GStrv
anim_outfit_list_names (const AnimOutfit *self)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (guint i = 0; i < self->ids->len; i++)
    if (get_skin (self, self->snapshot, i) != NULL)
      g_strv_builder_add (names, get_skin (self, self->snapshot, i)->record.name);
  return g_strv_builder_end (names);
}

void
anim_outfit_put_on (const AnimOutfit *self, AnimPlaythrough *playthrough)
{
  for (guint i = 0; i < self->ids->len; i++)
    {
      const AnimSkin *skin = get_skin (self, playthrough->snapshot, i);

      if (skin != NULL &&
          anim_skin_fits (skin, playthrough->first->animation, playthrough->snapshot))
        anim_playthrough_wear (playthrough, 0, skin);
    }
}
