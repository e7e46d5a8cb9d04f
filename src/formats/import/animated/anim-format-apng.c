#include <glib/gi18n.h>
#include <string.h>

#include "formats/export/pictures/anim-pictures.h"
#include "formats/import/animated/anim-apng.h"
#include "formats/import/animated/anim-flipbook.h"

/* The PNG specification's "over", on straight alpha, rounded to the nearest. */
static inline void
blend_pixel (guint8 *under, const guint8 *over)
{
  int weight = over[3] * 255, rest = under[3] * (255 - over[3]), total = weight + rest;

  if (over[3] == 0)
    return;
  if (rest == 0)
    {
      memcpy (under, over, 4);
      return;
    }
  for (int i = 0; i < 3; i++)
    under[i] = (over[i] * weight + under[i] * rest + total / 2) / total;
  under[3] = (total + 127) / 255;
}

static gboolean
draw_frame (AnimCompositor *canvas,
            const AnimApng *apng,
            const AnimApngFrame *frame,
            GError **error)
{
  g_autoptr (AnimImage) image = anim_apng_decode_frame (apng, frame, error);
  AnimRect area = frame->area;

  if (image == NULL ||
      !anim_compositor_begin_image (canvas, area, frame->disposal, !frame->blends, error))
    return FALSE;

  if (!frame->blends)
    anim_image_copy (&canvas->image, area.x, area.y, image,
                     (AnimRect){ 0, 0, area.width, area.height });
  else
    for (int y = 0; y < area.height; y++)
      {
        guint8 *under = anim_image_pixel (&canvas->image, area.x, area.y + y);
        const guint8 *over = anim_image_pixel (image, 0, y);

        for (int x = 0; x < area.width * 4; x += 4)
          blend_pixel (under + x, over + x);
      }
  return TRUE;
}

static gboolean
read_apng (AnimImport *import, GError **error)
{
  g_autoptr (GArray) delays = g_array_new (FALSE, FALSE, sizeof (double));
  g_auto (AnimApng) apng = { 0 };
  g_auto (AnimCompositor) canvas = { 0 };

  if (!anim_apng_parse (&apng, import->data, import->size, error) ||
      !anim_import_check_size (import, apng.width, apng.height, apng.frames->len, error))
    return FALSE;

  canvas.width = apng.width;
  canvas.height = apng.height;
  canvas.n_frames = (int) apng.frames->len;
  for (guint i = 0; i < apng.frames->len; i++)
    {
      const AnimApngFrame *frame = &g_array_index (apng.frames, AnimApngFrame, i);

      if (!anim_import_step (import, i, apng.frames->len, error))
        return FALSE;
      if (!draw_frame (&canvas, &apng, frame, error))
        {
          g_prefix_error (error, _ ("Frame %d: "), (int) i);
          return FALSE;
        }
      anim_compositor_finish_frame (&canvas, import->art);
      g_array_append_val (delays, frame->milliseconds);
    }

  if (apng.has_poster)
    anim_import_note (import, ANIM_SEVERITY_NOTE, "default-image",
                      _ ("The still image that is not part of the animation is left out"));
  anim_flipbook_add_animation (import, delays, apng.plays);
  return TRUE;
}

static AnimMatch
recognize (AnimImport *import)
{
  return anim_apng_sniff (import->data, import->size) ? ANIM_MATCH_SPECIFIC : ANIM_MATCH_NONE;
}

const AnimFormat anim_format_apng = {
  .id = "apng",
  .label = N_ ("Animated PNG"),
  .patterns = "*.apng;*.png",
  .picture = TRUE,
  .recognize = recognize,
  .read = read_apng,
  .write = anim_apng_write,
  .title = N_ ("APNG"),
  .description = N_ ("An animated PNG, with every colour and soft edges"),
  .category = ANIM_CATEGORY_PICTURE,
  .uses = ANIM_USES_SCALE,
  .holds = ANIM_PICTURES_HOLD,
};
