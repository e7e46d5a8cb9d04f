#include "formats/westwood/export/anim-section-image.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/anim-error.h"
#include "document/marks/anim-marks-read.h"
#include "formats/westwood/export/anim-shp-write.h"

#define SHADOW_INDEX 1

typedef struct
{
  int x, y;
} Point;

typedef struct
{
  AnimExport *export;
  const AnimSectionPlan *plan;
  AnimIndexer *indexer;
  AnimShpWriter *writer;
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
  return color;
}

static gboolean
add_frame (Drawing *drawing, guint index, gboolean as_shadow, GError **error)
{
  const AnimTimedCel *timed = anim_section_plan_get (drawing->plan, index);
  int frame = as_shadow ? timed->shadow_frame : timed->frame;
  int times = g_array_index (drawing->plan->times, int, index);
  AnimSize size = anim_compiled_get_canvas (timed->compiled, timed->cel);
  Point pivot = get_pivot (timed);
  g_autoptr (AnimImage) picture = NULL;
  g_autoptr (GByteArray) trimmed = g_byte_array_new ();
  g_autofree guint8 *indices = NULL;
  AnimRect area;

  picture = frame >= 0 ? render (timed, frame, error) : anim_image_new (1, 1, error);
  if (picture == NULL)
    return FALSE;

  indices = as_shadow ? index_shadow (picture)
                      : anim_indexer_index (drawing->indexer, picture, &drawing->changes);
  area = anim_image_find_content (picture, (AnimRect){ 0, 0, MIN (size.width, picture->width),
                                                       MIN (size.height, picture->height) });
  for (int y = area.y; y < area.y + area.height; y++)
    g_byte_array_append (trimmed, indices + (gsize) y * picture->width + area.x, area.width);

  area.x += drawing->anchor.x - pivot.x;
  area.y += drawing->anchor.y - pivot.y;
  return anim_shp_writer_add (drawing->writer, area, trimmed->data, find_mean_color (picture),
                              times, error) &&
         anim_export_step (drawing->export, 0, 0, error);
}

GBytes *
anim_section_image_encode (AnimExport *export,
                           const AnimSectionPlan *plan,
                           AnimIndexer *indexer,
                           GError **error)
{
  g_autoptr (AnimShpWriter) writer = NULL;
  Drawing drawing = { export, plan, indexer };

  lay_out (&drawing);
  if (!anim_image_check_size (drawing.canvas.width, drawing.canvas.height, 1, error))
    return NULL;

  drawing.writer = writer = anim_shp_writer_new (drawing.canvas.width, drawing.canvas.height);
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
  return anim_shp_writer_finish (writer);
}
