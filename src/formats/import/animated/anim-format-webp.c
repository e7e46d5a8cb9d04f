/* A WebP, animated or still. libwebp does the disposal and the blending. */

#include <glib/gi18n.h>
#include <string.h>
#include <webp/demux.h>

#include "core/anim-error.h"
#include "formats/export/pictures/anim-pictures.h"
#include "formats/anim-input.h"
#include "formats/import/animated/anim-flipbook.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WebPDemuxer, WebPDemuxDelete)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WebPAnimDecoder, WebPAnimDecoderDelete)

static gboolean
fail_to_open (const AnimImport *import, GError **error)
{
  AnimInput input = { import->data + 4, import->size - 4 };
  guint32 size = anim_input_little (&input, 4);

  return anim_fail (error, ANIM_ERROR_INVALID, "%s",
                    size > input.size ? _ ("The WebP is cut short")
                                      : _ ("The WebP’s chunks are damaged"));
}

static gboolean
read_frames (AnimImport *import, const WebPData *data, GArray *delays, GError **error)
{
  g_autoptr (WebPAnimDecoder) decoder = WebPAnimDecoderNew (data, NULL);
  WebPAnimInfo info;
  guint32 elapsed = 0;

  if (decoder == NULL || !WebPAnimDecoderGetInfo (decoder, &info))
    return fail_to_open (import, error);

  for (guint i = 0; i < info.frame_count; i++)
    {
      g_autoptr (AnimImage) image = NULL;
      guint8 *pixels;
      int end;
      double delay;

      if (!anim_import_step (import, i, info.frame_count, error))
        return FALSE;
      if (!WebPAnimDecoderGetNext (decoder, &pixels, &end))
        return anim_fail (error, ANIM_ERROR_INVALID, _ ("Frame %u of the WebP is damaged"), i);
      if ((image = anim_image_new (info.canvas_width, info.canvas_height, error)) == NULL)
        return FALSE;

      memcpy (image->pixels, pixels, (gsize) image->width * image->height * 4);
      anim_art_add_image (import->art, image);
      delay = (guint32) end - elapsed;
      g_array_append_val (delays, delay);
      elapsed = end;
    }
  return TRUE;
}

static gboolean
read_webp (AnimImport *import, GError **error)
{
  WebPData data = { import->data, import->size };
  g_autoptr (WebPDemuxer) chunks = WebPDemux (&data);
  g_autoptr (GArray) delays = g_array_new (FALSE, FALSE, sizeof (double));
  guint32 flags;

  if (chunks == NULL)
    return fail_to_open (import, error);
  if (!anim_import_check_size (import, WebPDemuxGetI (chunks, WEBP_FF_CANVAS_WIDTH),
                               WebPDemuxGetI (chunks, WEBP_FF_CANVAS_HEIGHT),
                               WebPDemuxGetI (chunks, WEBP_FF_FRAME_COUNT), error) ||
      !read_frames (import, &data, delays, error))
    return FALSE;

  flags = WebPDemuxGetI (chunks, WEBP_FF_FORMAT_FLAGS);
  if (flags & ICCP_FLAG)
    anim_import_note (import, ANIM_SEVERITY_NOTE, "colour-profile",
                      _ ("The colour profile is not applied"));
  if ((flags & ANIMATION_FLAG) && delays->len > 0)
    anim_flipbook_add_animation (import, delays, WebPDemuxGetI (chunks, WEBP_FF_LOOP_COUNT));
  return TRUE;
}

static AnimMatch
recognize (AnimImport *import)
{
  if (anim_import_has_prefix (import, "RIFF", 4) && import->size >= 12 &&
      memcmp (import->data + 8, "WEBP", 4) == 0)
    return ANIM_MATCH_SIGNATURE;
  return ANIM_MATCH_NONE;
}

const AnimFormat anim_format_webp = {
  .id = "webp",
  .label = N_ ("WebP image"),
  .patterns = "*.webp",
  .picture = TRUE,
  .recognize = recognize,
  .read = read_webp,
  .write = anim_webp_write,
  .title = N_ ("WebP"),
  .description = N_ ("A small picture for the web, with every colour and soft edges"),
  .category = ANIM_CATEGORY_PICTURE,
  .uses = ANIM_USES_SCALE,
  .holds = ANIM_PICTURES_HOLD,
};
