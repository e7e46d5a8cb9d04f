#include "formats/export/anim-drawings.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"

#define HASH_FACTOR G_GUINT64_CONSTANT (0x9e3779b97f4a7c15)

struct AnimDrawings
{
  GPtrArray *list;
  GHashTable *numbers; /* by drawing; NULL when they aren't merged */
  guint64 bytes;       /* of all their pixels */
};

static const guint8 *
get_row (const AnimPixelBlock *drawing, int y)
{
  return anim_image_pixel (drawing->image, drawing->area.x, drawing->area.y + y);
}

static guint
hash_drawing (gconstpointer data)
{
  const AnimPixelBlock *drawing = data;
  gsize size = (gsize) drawing->area.width * 4;
  guint64 hash = size;

  for (int y = 0; y < drawing->area.height; y++)
    {
      const guint8 *row = get_row (drawing, y);
      guint64 pixels = 0;

      /* An odd pixel first, and the rest in pairs. */
      memcpy (&pixels, row, 4);
      hash = (hash + pixels) * HASH_FACTOR;
      for (gsize at = size % sizeof pixels; at < size; at += sizeof pixels)
        {
          memcpy (&pixels, row + at, sizeof pixels);
          hash = (hash + pixels + (pixels >> 32)) * HASH_FACTOR;
        }
    }
  return hash >> 32;
}

static gboolean
equal_drawings (gconstpointer a, gconstpointer b)
{
  const AnimPixelBlock *first = a, *second = b;

  if (first->area.width != second->area.width || first->area.height != second->area.height)
    return FALSE;
  for (int y = 0; y < first->area.height; y++)
    if (memcmp (get_row (first, y), get_row (second, y), (gsize) first->area.width * 4) != 0)
      return FALSE;
  return TRUE;
}

static void
free_drawing (gpointer data)
{
  anim_image_unref (((AnimPixelBlock *) data)->image);
  g_free (data);
}

AnimDrawings *
anim_drawings_new (gboolean merge)
{
  AnimDrawings *drawings = g_new0 (AnimDrawings, 1);

  drawings->list = g_ptr_array_new_with_free_func (free_drawing);
  drawings->numbers = merge ? g_hash_table_new (hash_drawing, equal_drawings) : NULL;
  return drawings;
}

void
anim_drawings_free (AnimDrawings *drawings)
{
  g_clear_pointer (&drawings->numbers, g_hash_table_unref);
  g_ptr_array_unref (drawings->list);
  g_free (drawings);
}

/* A view of the frame's own image where that holds all of @part, and otherwise a copy. */
static gboolean
cut (const AnimFrame *frame, AnimRect part, AnimPixelBlock *drawing, GError **error)
{
  int x = part.x - frame->x, y = part.y - frame->y;

  if (x >= 0 && y >= 0 && x + part.width <= frame->area.width &&
      y + part.height <= frame->area.height)
    {
      drawing->image = anim_image_ref (frame->image);
      drawing->area = (AnimRect){ frame->area.x + x, frame->area.y + y, part.width, part.height };
      return TRUE;
    }

  drawing->image = anim_image_new (part.width, part.height, error);
  drawing->area = (AnimRect){ 0, 0, part.width, part.height };
  if (drawing->image != NULL)
    anim_image_copy (drawing->image, -x, -y, frame->image, frame->area);
  return drawing->image != NULL;
}

gboolean
anim_drawings_add (
    AnimDrawings *drawings, const AnimFrame *frame, AnimRect part, int *number, GError **error)
{
  AnimPixelBlock drawing, *kept;
  gpointer known;

  if (!cut (frame, part, &drawing, error))
    return FALSE;
  if (drawings->numbers != NULL &&
      g_hash_table_lookup_extended (drawings->numbers, &drawing, NULL, &known))
    {
      anim_image_unref (drawing.image);
      *number = GPOINTER_TO_INT (known);
      return TRUE;
    }

  *number = (int) drawings->list->len;
  kept = g_memdup2 (&drawing, sizeof drawing);
  g_ptr_array_add (drawings->list, kept);
  if (drawings->numbers != NULL)
    g_hash_table_insert (drawings->numbers, kept, GINT_TO_POINTER (*number));

  drawings->bytes += (guint64) part.width * part.height * 4;
  return anim_drawings_check_bytes (drawings->bytes, error);
}

int
anim_drawings_get_count (const AnimDrawings *drawings)
{
  return (int) drawings->list->len;
}

const AnimPixelBlock *
anim_drawings_get (const AnimDrawings *drawings, int number)
{
  return drawings->list->pdata[number];
}

gboolean
anim_drawings_check_bytes (guint64 bytes, GError **error)
{
  return bytes <= ANIM_MAX_PIXEL_BYTES ||
         anim_fail (error, ANIM_ERROR_LIMIT,
                    _ ("The frames to export are past the limit of 2 GiB of pixels"));
}

void
anim_image_extrude (AnimImage *image, AnimRect area, int times)
{
  int right = area.x + area.width - 1, bottom = area.y + area.height - 1;
  int left = area.x - times, width = area.width + 2 * times;

  for (int i = 1; i <= times; i++)
    {
      anim_image_copy (image, area.x - i, area.y, image,
                       (AnimRect){ area.x, area.y, 1, area.height });
      anim_image_copy (image, right + i, area.y, image,
                       (AnimRect){ right, area.y, 1, area.height });
    }
  for (int i = 1; i <= times; i++)
    {
      anim_image_copy (image, left, area.y - i, image, (AnimRect){ left, area.y, width, 1 });
      anim_image_copy (image, left, bottom + i, image, (AnimRect){ left, bottom, width, 1 });
    }
}
