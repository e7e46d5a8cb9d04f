/* A WebP, animated or still. libwebp does the disposal and the blending. */

#include <glib/gi18n.h>
#include <string.h>
#include <webp/demux.h>

#include "core/anim-error.h"
#include "codecs/anim-input.h"
#include "codecs/anim-decoding.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WebPDemuxer, WebPDemuxDelete)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WebPAnimDecoder, WebPAnimDecoderDelete)

static gboolean
fail_to_open (const AnimDecoding *decoding, GError **error)
{
  AnimInput input = { decoding->data + 4, decoding->size - 4 };
  guint32 size = anim_input_little (&input, 4);

  return anim_fail (error, ANIM_ERROR_INVALID, "%s",
                    size > input.size ? _ ("The WebP is cut short")
                                      : _ ("The WebP’s chunks are damaged"));
}

static gboolean
read_frames (AnimDecoding *decoding, const WebPData *data, GError **error)
{
  g_autoptr (WebPAnimDecoder) decoder = WebPAnimDecoderNew (data, NULL);
  WebPAnimInfo info;
  guint32 elapsed = 0;

  if (decoder == NULL || !WebPAnimDecoderGetInfo (decoder, &info))
    return fail_to_open (decoding, error);

  for (guint i = 0; i < info.frame_count; i++)
    {
      g_autoptr (AnimImage) image = NULL;
      guint8 *pixels;
      int end;

      if (!anim_job_step (decoding->job, (int) i, (int) info.frame_count, error))
        return FALSE;
      if (!WebPAnimDecoderGetNext (decoder, &pixels, &end))
        return anim_fail (error, ANIM_ERROR_INVALID, _ ("Frame %u of the WebP is damaged"), i);
      if ((image = anim_image_new (info.canvas_width, info.canvas_height, error)) == NULL)
        return FALSE;

      memcpy (image->pixels, pixels, (gsize) image->width * image->height * 4);
      decoding->add_frame (decoding, image, (AnimRect){ 0, 0, image->width, image->height },
                           (guint32) end - elapsed);
      elapsed = end;
    }
  return TRUE;
}

gboolean
anim_webp_decode (AnimDecoding *decoding, GError **error)
{
  WebPData data = { decoding->data, decoding->size };
  g_autoptr (WebPDemuxer) chunks = WebPDemux (&data);
  guint32 flags;

  if (chunks == NULL)
    return fail_to_open (decoding, error);
  if (!decoding->check_size (decoding, (int) WebPDemuxGetI (chunks, WEBP_FF_CANVAS_WIDTH),
                             (int) WebPDemuxGetI (chunks, WEBP_FF_CANVAS_HEIGHT),
                             (int) WebPDemuxGetI (chunks, WEBP_FF_FRAME_COUNT), error) ||
      !read_frames (decoding, &data, error))
    return FALSE;

  flags = WebPDemuxGetI (chunks, WEBP_FF_FORMAT_FLAGS);
  if (flags & ICCP_FLAG)
    decoding->flags |= ANIM_DECODED_WITHOUT_PROFILE;
  decoding->animated = (flags & ANIMATION_FLAG) != 0;
  decoding->plays = WebPDemuxGetI (chunks, WEBP_FF_LOOP_COUNT);
  return TRUE;
}
