#include "formats/westwood/export/anim-section-image.h"

#include <glib/gi18n.h>
#include <math.h>

#include "codecs/anim-output.h"
#include "core/anim-error.h"
#include "document/marks/anim-marks-read.h"
#include "formats/westwood/art/anim-shp.h"

#define SHADOW_INDEX 1
#define ALIGNMENT 8
#define LONGEST_GAP 255

/* Map editors reject a radar colour of zero. */
#define DARKEST_RADAR 0x010101

typedef struct
{
  int x, y;
} Point;

typedef struct
{
  AnimExport *export;
  const AnimSectionPlan *plan;
  AnimIndexer *indexer;
  GByteArray *table, *data; /* the file up to the frames' pixels, and the rest */
  guint data_start;
  guint64 pixel_bytes;
  AnimSize canvas;
  Point anchor; /* where on it every cel has its pivot */
  AnimIndexed changes;
} Drawing;

/* Past these bounds the canvas is too large anyway. */
static Point
get_pivot (const AnimTimedCel *timed)
{
  AnimMark pivot = anim_compiled_get_pivot (timed->compiled, timed->cel);

  return (Point){ (int) floor (CLAMP (pivot.x, -ANIM_MAX_IMAGE_SIDE, 2 * ANIM_MAX_IMAGE_SIDE)),
                  (int) floor (CLAMP (pivot.y, -ANIM_MAX_IMAGE_SIDE, 2 * ANIM_MAX_IMAGE_SIDE)) };
}

/* The games place a canvas by its centre, so it grows to put a chosen pivot there. */
static void
lay_out (Drawing *drawing)
{
  int left = 0, top = 0, right = 0, bottom = 0;

  for (guint i = 0; i < drawing->plan->cels->len; i++)
    {
      const AnimTimedCel *timed = anim_section_plan_get (drawing->plan, i);
      AnimSize size = anim_compiled_get_canvas (timed->compiled, timed->cel);
      Point pivot = get_pivot (timed);

      left = MAX (left, pivot.x);
      top = MAX (top, pivot.y);
      right = MAX (right, size.width - pivot.x);
      bottom = MAX (bottom, size.height - pivot.y);
    }

  /* The centre of an odd size is rounded down. */
  if (drawing->plan->compiled->original->pivot != NULL)
    {
      left = MAX (left, right - 1);
      top = MAX (top, bottom - 1);
      right = MAX (right, left);
      bottom = MAX (bottom, top);
    }
  drawing->anchor = (Point){ left, top };
  drawing->canvas = (AnimSize){ left + right, top + bottom };
}

static AnimImage *
render (const AnimTimedCel *timed, int frame, GError **error)
{
  return anim_timed_cel_render (
      &(AnimTimedCel){ timed->compiled, .frame = frame, .shadow_frame = -1 }, error);
}

gboolean
anim_section_image_study (AnimExport *export,
                          const AnimSectionPlan *plan,
                          AnimIndexer *indexer,
                          GError **error)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (anim_timed_cel_hash, anim_timed_cel_equal);

  for (guint i = 0; i < plan->cels->len; i++)
    if (g_hash_table_add (seen, (gpointer) anim_section_plan_get (plan, i)))
      {
        g_autoptr (AnimImage) picture =
            render (anim_section_plan_get (plan, i), anim_section_plan_get (plan, i)->frame, error);

        if (picture == NULL || !anim_export_step (export, 0, 0, error))
          return FALSE;
        anim_indexer_study (indexer, picture);
      }
  return TRUE;
}

static guint8 *
index_shadow (const AnimImage *picture)
{
  gsize count = (gsize) picture->width * picture->height;
  guint8 *indices = g_malloc (count);

  for (gsize i = 0; i < count; i++)
    indices[i] = picture->pixels[i * 4 + 3] != 0 ? SHADOW_INDEX : 0;
  return indices;
}

static guint32
find_mean_color (const AnimImage *picture)
{
  guint64 sums[3] = { 0 }, count = 0;
  guint32 color = 0;

  for (gsize i = 0; i < (gsize) picture->width * picture->height; i++)
    if (picture->pixels[i * 4 + 3] != 0)
      {
        count++;
        for (int channel = 0; channel < 3; channel++)
          sums[channel] += picture->pixels[i * 4 + channel];
      }
  for (int channel = 0; channel < 3 && count > 0; channel++)
    color = color << 8 | (guint32) (sums[channel] / count);
  return color != 0 ? color : DARKEST_RADAR;
}

static void
pack_row (GByteArray *out, const guint8 *row, int width)
{
  guint start = out->len;

  anim_put_little (out, 0, 2);
  for (int x = 0; x < width;)
    {
      gboolean clear = row[x] == 0;
      int count = 1;

      while (x + count < width && count < LONGEST_GAP && (row[x + count] == 0) == clear)
        count++;
      if (clear)
        anim_put_little (out, (guint64) count << 8, 2);
      else
        g_byte_array_append (out, row + x, count);
      x += count;
    }
  out->data[start] = (out->len - start) & 0xff;
  out->data[start + 1] = (out->len - start) >> 8;
}

/* A repeat gets its own copy, since SHP editors take a frame to end where the next begins. */
static void
put_frame (Drawing *drawing, AnimRect area, guint32 radar, const GByteArray *packed)
{
  anim_put_little (drawing->table, area.x, 2);
  anim_put_little (drawing->table, area.y, 2);
  anim_put_little (drawing->table, area.width, 2);
  anim_put_little (drawing->table, area.height, 2);
  anim_put_little (drawing->table, ANIM_SHP_HAS_CLEAR | ANIM_SHP_PACKED, 4);
  anim_put_little (drawing->table, GUINT32_SWAP_LE_BE (radar) >> 8, 8);
  anim_put_little (drawing->table, area.width > 0 ? drawing->data_start + drawing->data->len : 0,
                   4);
  g_byte_array_append (drawing->data, packed->data, packed->len);
}

static gboolean
add_frame (Drawing *drawing, guint index, gboolean as_shadow, GError **error)
{
  const AnimTimedCel *timed = anim_section_plan_get (drawing->plan, index);
  int frame = as_shadow ? timed->shadow_frame : timed->frame;
  int times = (int) (timed->duration / drawing->plan->frame_time);
  AnimSize size = anim_compiled_get_canvas (timed->compiled, timed->cel);
  Point pivot = get_pivot (timed);
  g_autoptr (AnimImage) picture = NULL;
  g_autoptr (GByteArray) packed = g_byte_array_new ();
  g_autofree guint8 *indices = NULL;
  AnimRect area;
  guint32 radar;

  picture = frame >= 0 ? render (timed, frame, error) : anim_image_new (1, 1, error);
  if (picture == NULL)
    return FALSE;

  indices = as_shadow ? index_shadow (picture)
                      : anim_indexer_index (drawing->indexer, picture, &drawing->changes);
  area = anim_image_find_content (picture, (AnimRect){ 0, 0, MIN (size.width, picture->width),
                                                       MIN (size.height, picture->height) });
  drawing->pixel_bytes += (guint64) area.width * area.height * times * 4;
  if (drawing->pixel_bytes > ANIM_MAX_PIXEL_BYTES)
    return anim_fail (error, ANIM_ERROR_LIMIT, _ ("The file is past the limit of 2 GiB"));

  for (int y = area.y; y < area.y + area.height; y++)
    pack_row (packed, indices + (gsize) y * picture->width + area.x, area.width);
  anim_put_little (packed, 0, -packed->len % ALIGNMENT);

  area.x += drawing->anchor.x - pivot.x;
  area.y += drawing->anchor.y - pivot.y;
  radar = find_mean_color (picture);
  for (; times > 0; times--)
    put_frame (drawing, packed->len > 0 ? area : (AnimRect){ 0 }, radar, packed);
  return anim_export_step (drawing->export, 0, 0, error);
}

GBytes *
anim_section_image_encode (AnimExport *export,
                           const AnimSectionPlan *plan,
                           AnimIndexer *indexer,
                           GError **error)
{
  g_autoptr (GByteArray) table = g_byte_array_new (), data = g_byte_array_new ();
  int n_frames = plan->end * (plan->shadow ? 2 : 1);
  Drawing drawing = { export, plan, indexer,
                      table,  data, ANIM_SHP_HEADER_SIZE + n_frames * ANIM_SHP_ENTRY_SIZE };

  lay_out (&drawing);
  if (!anim_image_check_size (drawing.canvas.width, drawing.canvas.height, 1, error))
    return NULL;

  anim_put_little (table, 0, 2);
  anim_put_little (table, drawing.canvas.width, 2);
  anim_put_little (table, drawing.canvas.height, 2);
  anim_put_little (table, n_frames, 2);
  for (int as_shadow = FALSE; as_shadow <= plan->shadow; as_shadow++)
    for (guint i = 0; i < plan->cels->len; i++)
      if (!add_frame (&drawing, i, as_shadow, error))
        return NULL;

  if (drawing.changes & ANIM_INDEXED_RECOLORED)
    anim_export_note (export, plan->compiled->animation, "fewer-colors",
                      _ ("Colours that the palette lacks became the nearest that it has"));
  if (drawing.changes & ANIM_INDEXED_HARDENED)
    anim_export_note (export, plan->compiled->animation, "hard-alpha",
                      _ ("Partly clear pixels became solid or clear"));
  return g_byte_array_free_to_bytes (
      g_byte_array_append (g_steal_pointer (&table), data->data, data->len));
}
