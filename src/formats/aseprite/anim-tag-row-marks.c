#include "formats/aseprite/anim-tag-row-marks.h"

#include <glib/gi18n.h>
#include <math.h>

#include "document/marks/anim-marks-read.h"
#include "formats/export/anim-json-geometry.h"
#include "formats/aseprite/anim-slices.h"

typedef struct
{
  const char *name;
  AnimRgb color;
  GArray *keys; /* of AnimSliceKey; the last hides it, after the last frame that has it so far */
} Slice;

/* NULL outside all tags. */
static const AnimTimedCel *
get_cel (const AnimTagRow *row, guint slot)
{
  const AnimStep *step = g_array_index (row->slots, AnimSlot, slot).step;

  return step != NULL ? step->timed : NULL;
}

/* Adds each frame's event number @layer. Returns whether any has another. */
static gboolean
add_cels (JsonBuilder *builder, const AnimTagRow *row, int layer, AnimExport *export)
{
  gboolean more = FALSE;

  for (guint slot = 0; slot < row->slots->len; slot++)
    {
      const AnimTimedCel *timed = get_cel (row, slot);
      int count = 0;
      const AnimEvent *events =
          timed != NULL ? anim_compiled_get_events (timed->compiled, timed->cel, &count) : NULL;

      if (events == NULL || layer >= count)
        continue;
      json_builder_begin_object (builder);
      anim_json_put_int (builder, "frame", slot);
      anim_json_put_string (builder, "data", events[layer].name);
      json_builder_end_object (builder);

      more |= layer + 1 < count;
      if (*events[layer].text != '\0')
        anim_export_note (export, timed->compiled->animation, "lost-event-texts",
                          _ ("Events keep their names, but not their texts"));
    }
  return more;
}

void
anim_tag_row_add_layers (JsonBuilder *builder, const AnimTagRow *row, AnimExport *export)
{
  gboolean more = TRUE;

  anim_json_put_array (builder, "layers");
  for (int layer = 0; more; layer++)
    {
      g_autofree char *name = g_strdup_printf ("Layer %d", layer + 1);

      json_builder_begin_object (builder);
      anim_json_put_string (builder, "name", name);
      anim_json_put_int (builder, "opacity", 255);
      anim_json_put_string (builder, "blendMode", "normal");
      anim_json_put_array (builder, "cels");
      more = add_cels (builder, row, layer, export);
      json_builder_end_array (builder);
      json_builder_end_object (builder);
    }
  json_builder_end_array (builder);
}

static void
free_slice (gpointer data)
{
  g_array_unref (((Slice *) data)->keys);
  g_free (data);
}

static AnimSliceKey
make_key (const AnimTimedCel *timed, AnimMarkKind kind, AnimMark mark)
{
  AnimSize canvas = anim_compiled_get_canvas (timed->compiled, timed->cel);
  int x = (int) floor (mark.x), y = (int) floor (mark.y);

  if (kind == ANIM_MARK_BOX)
    return (AnimSliceKey){ .bounds = { x, y, (int) mark.width, (int) mark.height } };
  if (kind == ANIM_MARK_POINT)
    return (AnimSliceKey){ .bounds = { x, y, 1, 1 }, .has_pivot = TRUE };
  return (AnimSliceKey){ 0, { 0, 0, canvas.width, canvas.height }, TRUE, x, y };
}

static gboolean
look_alike (const AnimSliceKey *a, const AnimSliceKey *b)
{
  return memcmp (&a->bounds, &b->bounds, sizeof a->bounds) == 0 && a->pivot_x == b->pivot_x &&
         a->pivot_y == b->pivot_y;
}

/* Shows the slice on the key's frame alone, which is later than all before. */
static void
show (Slice *slice, AnimSliceKey key)
{
  GArray *keys = slice->keys;
  AnimSliceKey hidden = { key.frame + 1 };

  if (keys->len > 0 && g_array_index (keys, AnimSliceKey, keys->len - 1).frame == key.frame)
    g_array_set_size (keys, keys->len - 1);
  if (keys->len == 0 || !look_alike (&g_array_index (keys, AnimSliceKey, keys->len - 1), &key))
    g_array_append_val (keys, key);
  g_array_append_val (keys, hidden);
}

/* @known finds a slice by its kind and name. The pivot's comes first. */
static Slice *
find_slice (GPtrArray *slices, GHashTable *known, const AnimTrackInfo *track)
{
  gboolean is_pivot = track->kind == ANIM_MARK_PIVOT;
  const char *name = is_pivot ? ANIM_PIVOT_SLICE : track->name;
  g_autofree char *key = g_strdup_printf ("%d%s", track->kind, name);
  Slice *slice = g_hash_table_lookup (known, key);

  if (slice == NULL)
    {
      slice = g_new (Slice, 1);
      *slice = (Slice){ name, anim_track_get_color (track->track, name),
                        g_array_new (FALSE, FALSE, sizeof (AnimSliceKey)) };
      g_ptr_array_insert (slices, is_pivot ? 0 : -1, slice);
      g_hash_table_insert (known, g_steal_pointer (&key), slice);
    }
  return slice;
}

static void
gather_marks (
    GPtrArray *slices, GHashTable *known, const AnimTimedCel *timed, int frame, AnimExport *export)
{
  const AnimAnimation *original = timed->compiled->original;
  gboolean has_points = original->points != NULL && original->points->len > 0;
  AnimTrackInfo track;

  for (int i = 0; anim_marks_get_nth (original, i, &track); i++)
    {
      AnimMark mark = anim_compiled_show_track (timed->compiled, &track, timed->cel);
      AnimSliceKey key = make_key (timed, track.kind, mark);

      /* Readers take the first pivot that they find, which must not be a point's. */
      if (!mark.on || (track.kind == ANIM_MARK_PIVOT && track.track == NULL && !has_points))
        continue;
      key.frame = frame;
      show (find_slice (slices, known, &track), key);
      if (mark.x != floor (mark.x) || mark.y != floor (mark.y))
        anim_export_note (export, timed->compiled->animation, "rounded-marks",
                          _ ("Pivots and points are rounded down to whole pixels"));
    }
}

static void
add_key (JsonBuilder *builder, const AnimSliceKey *key)
{
  json_builder_begin_object (builder);
  anim_json_put_int (builder, "frame", key->frame);
  anim_json_put_area (builder, "bounds", key->bounds);
  if (key->has_pivot)
    {
      anim_json_put_object (builder, "pivot");
      anim_json_put_int (builder, "x", key->pivot_x);
      anim_json_put_int (builder, "y", key->pivot_y);
      json_builder_end_object (builder);
    }
  json_builder_end_object (builder);
}

static void
add_slice (JsonBuilder *builder, const Slice *slice, int n_frames)
{
  g_autofree char *color = g_strdup_printf ("#%06xff", slice->color & 0xffffff);

  json_builder_begin_object (builder);
  anim_json_put_string (builder, "name", slice->name);
  anim_json_put_string (builder, "color", color);
  anim_json_put_array (builder, "keys");
  for (guint i = 0; i < slice->keys->len; i++)
    if (g_array_index (slice->keys, AnimSliceKey, i).frame < n_frames)
      add_key (builder, &g_array_index (slice->keys, AnimSliceKey, i));
  json_builder_end_array (builder);
  json_builder_end_object (builder);
}

void
anim_tag_row_add_slices (JsonBuilder *builder, const AnimTagRow *row, AnimExport *export)
{
  g_autoptr (GPtrArray) slices = g_ptr_array_new_with_free_func (free_slice);
  g_autoptr (GHashTable) known = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint slot = 0; slot < row->slots->len; slot++)
    if (get_cel (row, slot) != NULL)
      gather_marks (slices, known, get_cel (row, slot), (int) slot, export);

  anim_json_put_array (builder, "slices");
  for (guint i = 0; i < slices->len; i++)
    add_slice (builder, slices->pdata[i], (int) row->slots->len);
  json_builder_end_array (builder);
}
