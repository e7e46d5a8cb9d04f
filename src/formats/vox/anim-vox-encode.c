#include "codecs/anim-output.h"
#include "formats/vox/anim-vox.h"

#include <string.h>

#include "render/volume/anim-voxel-scene.h"

#define MODEL_SIDE 256
#define N_COLORS 255

static void
patch_int (GByteArray *out, gsize at, gsize value)
{
  guint32 stored = GUINT32_TO_LE ((guint32) value);

  memcpy (out->data + at, &stored, sizeof stored);
}

static void
put_string (GByteArray *out, const char *text)
{
  anim_put_little (out, strlen (text), 4);
  anim_put_text (out, text);
}

/* Starts a chunk with @count numbers, and returns where its content begins. */
static gsize
begin_chunk (GByteArray *out, const char *tag, int count, const int *numbers)
{
  gsize start;

  anim_put_text (out, tag);
  anim_put_little (out, 0, 4);
  anim_put_little (out, 0, 4);
  start = out->len;
  for (int i = 0; i < count; i++)
    anim_put_little (out, numbers[i], 4);
  return start;
}

static void
end_chunk (GByteArray *out, gsize start)
{
  patch_int (out, start - 8, out->len - start);
}

/* Each depth has a colour of its own while there are enough; after that, neighbours share. */
static int
count_colors (const AnimFill *fill)
{
  return MIN (fill->last_depth - fill->first_depth + 1, N_COLORS);
}

static void
put_voxel (GByteArray *out, const AnimFill *fill, AnimVoxel local, int depth)
{
  gint64 n_depths = (gint64) fill->last_depth - fill->first_depth + 1;
  gint64 color = 1 + (gint64) (depth - fill->first_depth) * count_colors (fill) / n_depths;
  const guint8 bytes[] = { local.x, local.z, local.y, color };

  g_byte_array_append (out, bytes, sizeof bytes);
}

/* Writes the cells of @span as a model, and adds it to @spans; or does neither if there are none,
 * unless the file would have no model without it. */
static void
put_model (GByteArray *out, const AnimFill *fill, AnimSpan span, GArray *spans)
{
  AnimVoxel size = anim_span_get_size (span), at;
  gsize before = out->len, start;

  end_chunk (out, begin_chunk (out, "SIZE", 3, (int[]){ size.x, size.z, size.y }));
  start = begin_chunk (out, "XYZI", 1, (int[]){ 0 });
  for (at.y = 0; at.y < size.y; at.y++)
    for (at.z = 0; at.z < size.z; at.z++)
      for (at.x = 0; at.x < size.x; at.x++)
        {
          int depth = anim_fill_get_depth (fill, anim_voxel_add (span.min, at));

          if (depth != ANIM_FILL_UNREACHED)
            put_voxel (out, fill, at, depth);
        }
  patch_int (out, start, (out->len - start) / 4 - 1);
  end_chunk (out, start);

  if (out->len > start + 4 || fill->count == 0)
    g_array_append_val (spans, span);
  else
    g_byte_array_set_size (out, before);
}

static gboolean
put_models (
    GByteArray *out, const AnimFill *fill, GArray *spans, AnimWatcher watcher, GError **error)
{
  const AnimVoxel side = { MODEL_SIDE, MODEL_SIDE, MODEL_SIDE };
  AnimSpan bounds = fill->walls->span;
  AnimVoxel at;

  if (fill->count == 0)
    {
      put_model (out, fill, anim_span_of_cell (bounds.min), spans);
      return TRUE;
    }

  for (at.y = bounds.min.y; at.y < bounds.end.y; at.y += MODEL_SIDE)
    for (at.z = bounds.min.z; at.z < bounds.end.z; at.z += MODEL_SIDE)
      for (at.x = bounds.min.x; at.x < bounds.end.x; at.x += MODEL_SIDE)
        {
          if (!anim_watcher_step (watcher, (gint64) out->len / 4, fill->count, error))
            return FALSE;
          put_model (out, fill,
                     anim_span_intersect (bounds, (AnimSpan){ at, anim_voxel_add (at, side) }),
                     spans);
        }
  for (int i = 0; i < fill->n_seeds; i++)
    if (!anim_span_contains (bounds, anim_fill_get_visit (fill, i).cell))
      put_model (out, fill, anim_span_of_cell (anim_fill_get_visit (fill, i).cell), spans);
  return TRUE;
}

/* A root transform, a group, and then a transform and a shape for each model. */
static void
put_scene (GByteArray *out, const GArray *spans)
{
  int count = (int) spans->len;
  gsize start;

  end_chunk (out, begin_chunk (out, "nTRN", 7, (int[]){ 0, 0, 1, -1, -1, 1, 0 }));
  start = begin_chunk (out, "nGRP", 3, (int[]){ 1, 0, count });
  for (int i = 0; i < count; i++)
    anim_put_little (out, 2 + 2 * i, 4);
  end_chunk (out, start);

  for (int i = 0; i < count; i++)
    {
      AnimSpan span = g_array_index (spans, AnimSpan, i);
      AnimVoxel size = anim_span_get_size (span);
      g_autofree char *middle = g_strdup_printf ("%d %d %d", span.min.x + size.x / 2,
                                                 span.min.z + size.z / 2, span.min.y + size.y / 2);

      start = begin_chunk (out, "nTRN", 7, (int[]){ 2 + 2 * i, 0, 3 + 2 * i, -1, 0, 1, 1 });
      put_string (out, "_t");
      put_string (out, middle);
      end_chunk (out, start);
      end_chunk (out, begin_chunk (out, "nSHP", 5, (int[]){ 3 + 2 * i, 0, 1, i, 0 }));
    }
  end_chunk (out, begin_chunk (out, "LAYR", 3, (int[]){ 0, 0, -1 }));
}

static void
put_palette (GByteArray *out, const AnimFill *fill)
{
  gsize start = begin_chunk (out, "RGBA", 0, NULL);

  for (int i = 0; i <= N_COLORS; i++)
    anim_put_big (out, anim_depth_color ((double) i / MAX (count_colors (fill) - 1, 1)) << 8 | 0xff,
                  4);
  end_chunk (out, start);
}

GBytes *
anim_vox_encode (const AnimFill *fill, AnimWatcher watcher, GError **error)
{
  g_autoptr (GByteArray) out = g_byte_array_new ();
  g_autoptr (GArray) spans = g_array_new (FALSE, FALSE, sizeof (AnimSpan));
  gsize start;

  anim_put_text (out, "VOX ");
  anim_put_little (out, 150, 4);
  start = begin_chunk (out, "MAIN", 0, NULL);
  if (!put_models (out, fill, spans, watcher, error))
    return NULL;

  put_scene (out, spans);
  put_palette (out, fill);
  patch_int (out, start - 4, out->len - start);
  return g_byte_array_free_to_bytes (g_steal_pointer (&out));
}
