#include "formats/import/animated/anim-canvas.h"

#include <string.h>

static gboolean
is_whole (const AnimCanvas *canvas, AnimRect area)
{
  return area.width == canvas->width && area.height == canvas->height;
}

static void
dispose (AnimCanvas *canvas)
{
  AnimRect area = canvas->area;

  if (canvas->disposal == ANIM_DISPOSAL_RESTORE)
    anim_image_copy (canvas->image, area.x, area.y, canvas->saved,
                     (AnimRect){ 0, 0, area.width, area.height });
  else if (canvas->disposal == ANIM_DISPOSAL_CLEAR)
    for (int y = area.y; y < area.y + area.height; y++)
      memset (anim_image_pixel (canvas->image, area.x, y), 0, (gsize) area.width * 4);
}

/* Leaves the image as the previous disposal does, unless none of that is @needed. */
static gboolean
prepare_image (AnimCanvas *canvas, gboolean needed, GError **error)
{
  g_autoptr (AnimImage) before = NULL;

  if (canvas->image != NULL && !canvas->finished)
    {
      dispose (canvas);
      return TRUE;
    }

  before = canvas->image;
  canvas->finished = FALSE;
  canvas->image = anim_image_new (canvas->width, canvas->height, error);
  if (canvas->image == NULL)
    return FALSE;

  if (before != NULL && needed &&
      !(canvas->disposal == ANIM_DISPOSAL_CLEAR && is_whole (canvas, canvas->area)))
    {
      anim_image_copy (canvas->image, 0, 0, before,
                       (AnimRect){ 0, 0, canvas->width, canvas->height });
      dispose (canvas);
    }
  return TRUE;
}

gboolean
anim_canvas_begin_image (
    AnimCanvas *canvas, AnimRect area, AnimDisposal disposal, gboolean replaces, GError **error)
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
      anim_image_copy (canvas->saved, 0, 0, canvas->image, area);
    }
  return TRUE;
}

void
anim_canvas_finish_frame (AnimCanvas *canvas, AnimArt *art)
{
  anim_art_add_image (art, canvas->image);
  canvas->finished = TRUE;
}

void
anim_canvas_clear (AnimCanvas *canvas)
{
  g_clear_pointer (&canvas->image, anim_image_unref);
  g_clear_pointer (&canvas->saved, anim_image_unref);
}
