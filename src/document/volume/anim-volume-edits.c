#include "document/volume/anim-volume-edits.h"

#include <glib/gi18n.h>
#include <string.h>

AnimId
anim_volume_add_new (AnimDraft *draft)
{
  /* Translators: the name of a new volume of voxels. */
  g_autofree char *name = anim_draft_pick_name (draft, &anim_volume_kind, _ ("volume"));
  AnimVolume *volume = anim_record_new (&anim_volume_kind, name);

  anim_volume_set_box (volume, ANIM_VOLUME_BOX_BOUNDS, (AnimAabb){ { 0, 0, 0 }, { 15, 7, 15 } });
  anim_volume_set_seed (volume, 0, (AnimVisit){ { 7, 0, 7 } });
  return anim_draft_add (draft, volume);
}

AnimAabb
anim_volume_get_box (const AnimVolume *volume, int index)
{
  return index == ANIM_VOLUME_BOX_BOUNDS ? volume->bounds
                                         : g_array_index (volume->walls, AnimAabb, index);
}

static void
set_entry (AnimVolume *volume, const AnimField *field, guint index, gconstpointer entry, gsize size)
{
  GArray **list = anim_record_slot (&volume->record, field);

  if (*list == NULL)
    *list = g_array_new (FALSE, FALSE, size);
  g_array_set_size (*list, MAX ((*list)->len, index + 1));
  memcpy ((*list)->data + index * size, entry, size);
  anim_record_touch (&volume->record, field);
}

void
anim_volume_set_box (AnimVolume *volume, int index, AnimAabb box)
{
  if (index != ANIM_VOLUME_BOX_BOUNDS)
    {
      set_entry (volume, ANIM_VOLUME_FIELD (WALLS), index, &box, sizeof box);
      return;
    }
  volume->bounds = box;
  anim_record_touch (&volume->record, ANIM_VOLUME_FIELD (BOUNDS));
}

void
anim_volume_set_seed (AnimVolume *volume, guint index, AnimVisit seed)
{
  set_entry (volume, ANIM_VOLUME_FIELD (SEEDS), index, &seed, sizeof seed);
}

void
anim_volume_remove_wall (AnimVolume *volume, guint index)
{
  g_array_remove_index (volume->walls, index);
  anim_record_touch (&volume->record, ANIM_VOLUME_FIELD (WALLS));
}

void
anim_volume_remove_seed (AnimVolume *volume, guint index)
{
  g_array_remove_index (volume->seeds, index);
  anim_record_touch (&volume->record, ANIM_VOLUME_FIELD (SEEDS));
}

int
anim_volume_find_seed (const AnimVolume *volume, AnimVoxel cell)
{
  for (guint i = 0; i < anim_volume_get_n_seeds (volume); i++)
    if (anim_voxel_equal (g_array_index (volume->seeds, AnimVisit, i).cell, cell))
      return (int) i;
  return -1;
}

int
anim_volume_find_wall (const AnimVolume *volume, AnimVoxel cell)
{
  int index = (int) anim_volume_get_n_walls (volume) - 1;

  while (index >= 0 && !anim_span_contains (anim_volume_get_wall_span (volume, index), cell))
    index--;
  return index;
}

/* Inserts what is left of @wall round @cut, which lies within it: the layers below and above, then
 * the rows on either side, then the two ends of the cut's own rows. */
static void
insert_remains (AnimVolume *volume, guint index, AnimSpan wall, AnimSpan cut)
{
  const AnimSpan parts[] = {
    { wall.min, { wall.end.x, cut.min.y, wall.end.z } },
    { { wall.min.x, cut.end.y, wall.min.z }, wall.end },
    { { wall.min.x, cut.min.y, wall.min.z }, { wall.end.x, cut.end.y, cut.min.z } },
    { { wall.min.x, cut.min.y, cut.end.z }, { wall.end.x, cut.end.y, wall.end.z } },
    { { wall.min.x, cut.min.y, cut.min.z }, { cut.min.x, cut.end.y, cut.end.z } },
    { { cut.end.x, cut.min.y, cut.min.z }, { wall.end.x, cut.end.y, cut.end.z } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    if (anim_span_count (parts[i]) > 0)
      {
        AnimAabb box = anim_aabb_from_span (parts[i], volume->edges);

        g_array_insert_vals (volume->walls, index++, &box, 1);
      }
}

gboolean
anim_volume_erase (AnimVolume *volume, AnimSpan hole)
{
  gboolean changed = FALSE;

  for (guint i = anim_volume_get_n_seeds (volume); i-- > 0;)
    if (anim_span_contains (hole, g_array_index (volume->seeds, AnimVisit, i).cell))
      {
        g_array_remove_index (volume->seeds, i);
        changed = TRUE;
      }
  for (guint i = anim_volume_get_n_walls (volume); i-- > 0;)
    {
      AnimSpan wall = anim_volume_get_wall_span (volume, i), cut = anim_span_intersect (wall, hole);

      if (anim_span_count (cut) > 0)
        {
          g_array_remove_index (volume->walls, i);
          insert_remains (volume, i, wall, cut);
          changed = TRUE;
        }
    }

  anim_record_touch (&volume->record, ANIM_VOLUME_FIELD (SEEDS));
  anim_record_touch (&volume->record, ANIM_VOLUME_FIELD (WALLS));
  return changed;
}
