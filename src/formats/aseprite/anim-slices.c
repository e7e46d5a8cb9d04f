#include "formats/aseprite/anim-slices.h"

#include "core/anim-scalar.h"
#include "document/marks/anim-marks-edit.h"
#include "formats/anim-import-private.h"

void
anim_slices_prepare (GArray *slices, GStringChunk *strings)
{
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < slices->len; i++)
    {
      AnimSlice *slice = &g_array_index (slices, AnimSlice, i);
      g_autofree char *name =
          anim_import_pick_name (taken, *slice->name != '\0' ? slice->name : "slice");

      slice->name = g_string_chunk_insert (strings, name);
      g_array_sort (slice->keys, anim_compare_ints);
    }
}

/* NULL before the first key, and while the slice is hidden. */
static const AnimSliceKey *
find_key (const AnimSlice *slice, int frame)
{
  const AnimSliceKey *keys = (const AnimSliceKey *) slice->keys->data;
  int key = anim_count_below (keys, (int) slice->keys->len, sizeof *keys, frame + 1) - 1;

  return key >= 0 && keys[key].bounds.width > 0 && keys[key].bounds.height > 0 ? &keys[key] : NULL;
}

static gboolean
is_box (const AnimSlice *slice, const AnimSliceKey *key)
{
  return !key->has_pivot || !(g_str_equal (slice->name, ANIM_PIVOT_SLICE) ||
                              (key->bounds.width == 1 && key->bounds.height == 1));
}

static AnimMark
get_mark (const AnimSlice *slice, int frame, AnimMarkKind kind)
{
  const AnimSliceKey *key = find_key (slice, frame);
  AnimMark mark = { 0 };

  if (key != NULL && kind == ANIM_MARK_BOX && is_box (slice, key))
    mark = (AnimMark){ TRUE, key->bounds.x, key->bounds.y, key->bounds.width, key->bounds.height };
  else if (key != NULL && kind != ANIM_MARK_BOX && key->has_pivot)
    mark = (AnimMark){ TRUE, (double) key->bounds.x + key->pivot_x,
                       (double) key->bounds.y + key->pivot_y };
  return anim_mark_constrain (mark, kind);
}

/* Returns whether any cel has the mark; otherwise it adds no track. */
static gboolean
add_track (const AnimSlice *slice,
           AnimMarkKind kind,
           const GArray *frames,
           AnimAnimation *animation)
{
  g_autofree AnimMark *marks = g_new (AnimMark, frames->len);
  gboolean any = FALSE;

  for (guint entry = 0; entry < frames->len; entry++)
    {
      marks[entry] = get_mark (slice, g_array_index (frames, int, entry), kind);
      any |= marks[entry].on;
    }
  if (any)
    anim_marks_set_track (animation, kind, slice->name,
                          anim_track_new_from_marks (0, marks, (int) frames->len));
  return any;
}

void
anim_slices_apply (const GArray *slices, const GArray *frames, AnimAnimation *animation)
{
  AnimMarkKind pivot_kind = ANIM_MARK_PIVOT;

  for (guint i = 0; i < slices->len; i++)
    {
      const AnimSlice *slice = &g_array_index (slices, AnimSlice, i);

      add_track (slice, ANIM_MARK_BOX, frames, animation);
      if (add_track (slice, pivot_kind, frames, animation))
        pivot_kind = ANIM_MARK_POINT;
    }
}
