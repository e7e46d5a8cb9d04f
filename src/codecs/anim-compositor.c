#include "codecs/anim-compositor.h"

#include <string.h>

#include "core/anim-error.h"
#include "io/anim-process.h"

#define STRIP_BYTES (32 << 20)

static gboolean
is_whole (const AnimCompositor *canvas, AnimRect area)
{
  return area.width == canvas->width && area.height == canvas->height;
}

static void
dispose (AnimCompositor *canvas)
{
  AnimRect area = canvas->area;

  if (canvas->disposal == ANIM_DISPOSAL_RESTORE)
    anim_image_copy (&canvas->image, area.x, area.y, canvas->saved,
                     (AnimRect){ 0, 0, area.width, area.height });
  else if (canvas->disposal == ANIM_DISPOSAL_CLEAR)
    for (int y = area.y; y < area.y + area.height; y++)
      memset (anim_image_pixel (&canvas->image, area.x, y), 0, (gsize) area.width * 4);
}

/* Frames share large images so that the system can use huge pages. With small ones, faulting the
 * memory in takes longer than decoding does. */
static AnimImage *
new_strip (const AnimCompositor *canvas, GError **error)
{
  gsize frame_bytes = (gsize) canvas->width * canvas->height * 4;
  int fit = MIN (ANIM_MAX_IMAGE_SIDE / canvas->height, (int) (STRIP_BYTES / frame_bytes));
  int count = MAX (MIN (fit, canvas->n_frames - canvas->n_finished), 1);
  AnimImage *strip = anim_image_new (canvas->width, (gint64) canvas->height * count, error);

  if (strip != NULL)
    anim_prefer_huge_pages (strip->pixels, frame_bytes * count);
  return strip;
}

/* Leaves the image as the previous disposal does, unless none of that is @needed. */
static gboolean
prepare_image (AnimCompositor *canvas, gboolean needed, GError **error)
{
  g_autoptr (AnimImage) full_strip = NULL;
  AnimImage before = canvas->image;

  if (canvas->strip != NULL && !canvas->finished)
    {
      dispose (canvas);
      return TRUE;
    }

  canvas->top += canvas->height;
  if (canvas->strip == NULL || canvas->top == canvas->strip->height)
    {
      full_strip = canvas->strip;
      canvas->top = 0;
      if ((canvas->strip = new_strip (canvas, error)) == NULL)
        return FALSE;
    }
  canvas->finished = FALSE;
  canvas->image = (AnimImage){ canvas->width, canvas->height,
                               anim_image_pixel (canvas->strip, 0, canvas->top) };

  if (before.pixels != NULL && needed &&
      !(canvas->disposal == ANIM_DISPOSAL_CLEAR && is_whole (canvas, canvas->area)))
    {
      memcpy (canvas->image.pixels, before.pixels, (gsize) before.width * before.height * 4);
      dispose (canvas);
    }
  return TRUE;
}

gboolean
anim_compositor_begin_image (
    AnimCompositor *canvas, AnimRect area, AnimDisposal disposal, gboolean replaces, GError **error)
{
  gboolean hidden = replaces && is_whole (canvas, area) && disposal != ANIM_DISPOSAL_RESTORE;

  if (!prepare_image (canvas, !hidden, error))
    return FALSE;

  g_clear_pointer (&canvas->saved, anim_image_unref);
  canvas->area = area;
  canvas->disposal = area.width > 0 && area.height > 0 ? disposal : ANIM_DISPOSAL_KEEP;
  if (canvas->disposal == ANIM_DISPOSAL_RESTORE)
    {
      canvas->saved = anim_image_new (area.width, area.height, error);
      if (canvas->saved == NULL)
        return FALSE;
      anim_image_copy (canvas->saved, 0, 0, &canvas->image, area);
    }
  return TRUE;
}

void
anim_compositor_finish_frame (AnimCompositor *canvas, AnimDecoding *decoding, double milliseconds)
{
  decoding->add_frame (decoding, canvas->strip,
                       (AnimRect){ 0, canvas->top, canvas->width, canvas->height }, milliseconds);
  canvas->n_finished++;
  canvas->finished = TRUE;
}

void
anim_compositor_clear (AnimCompositor *canvas)
{
  g_clear_pointer (&canvas->strip, anim_image_unref);
  g_clear_pointer (&canvas->saved, anim_image_unref);
}
