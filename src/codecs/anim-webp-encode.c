/* Each frame is the part of the picture that changes, which libwebp encodes without loss. The
 * chunks round them are written here, since libwebp's muxer drops the time and count of a single
 * frame. */

#include <glib/gi18n.h>
#include <string.h>
#include <webp/encode.h>
#include <webp/mux_types.h>

#include "core/anim-error.h"
#include "codecs/anim-encoding.h"
#include "codecs/anim-output.h"

G_STATIC_ASSERT (ANIM_WEBP_MAX_SIDE == WEBP_MAX_DIMENSION);

#define EFFORT 4 /* of 9 */
#define RIFF_HEADER_SIZE 12
#define FRAME_HEADER_SIZE 16
#define NO_BLENDING 2

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WebPPicture, WebPPictureFree)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WebPMemoryWriter, WebPMemoryWriterClear)

static void
begin_chunk (GByteArray *out, const char *type, guint32 size)
{
  anim_put_text (out, type);
  anim_put_little (out, size, 4);
}

static void
put_header (GByteArray *out, const AnimEncoding *encoding)
{
  begin_chunk (out, "RIFF", 0);
  anim_put_text (out, "WEBP");

  begin_chunk (out, "VP8X", 10);
  anim_put_little (out, ANIMATION_FLAG | ALPHA_FLAG, 4);
  anim_put_little (out, encoding->width - 1, 3);
  anim_put_little (out, encoding->height - 1, 3);

  begin_chunk (out, "ANIM", 6);
  anim_put_little (out, 0, 4); /* a clear background */
  anim_put_little (out, encoding->plays, 2);
}

/* Makes a still WebP, which is a RIFF header and one chunk. */
static gboolean
encode_area (const AnimImage *image, AnimRect area, WebPMemoryWriter *still)
{
  g_auto (WebPPicture) picture = { 0 };
  WebPConfig config;

  if (!WebPConfigInit (&config) || !WebPConfigLosslessPreset (&config, EFFORT) ||
      !WebPPictureInit (&picture))
    return FALSE;

  config.exact = TRUE;
  picture.use_argb = TRUE;
  picture.width = area.width;
  picture.height = area.height;
  picture.writer = WebPMemoryWrite;
  picture.custom_ptr = still;
  return WebPPictureImportRGBA (&picture, anim_image_pixel (image, area.x, area.y),
                                image->width * 4) &&
         WebPEncode (&config, &picture);
}

static gboolean
put_frame (AnimEncoding *encoding, guint index, GError **error)
{
  g_auto (WebPMemoryWriter) still = { 0 };
  AnimRect area = anim_encoding_find_patch (encoding, index);

  /* A frame starts on an even row and column. */
  area = (AnimRect){ area.x & ~1, area.y & ~1, area.width + area.x % 2, area.height + area.y % 2 };
  WebPMemoryWriterInit (&still);
  if (!encode_area (encoding->now, area, &still))
    return anim_fail (error, ANIM_ERROR_LIMIT, _ ("There is not enough memory for a %d×%d image"),
                      area.width, area.height);

  begin_chunk (encoding->out, "ANMF", FRAME_HEADER_SIZE + still.size - RIFF_HEADER_SIZE);
  anim_put_little (encoding->out, area.x / 2, 3);
  anim_put_little (encoding->out, area.y / 2, 3);
  anim_put_little (encoding->out, area.width - 1, 3);
  anim_put_little (encoding->out, area.height - 1, 3);
  anim_put_little (encoding->out, encoding->delays[index], 3);
  anim_put_little (encoding->out, NO_BLENDING, 1);
  g_byte_array_append (encoding->out, still.mem + RIFF_HEADER_SIZE, still.size - RIFF_HEADER_SIZE);
  return TRUE;
}

gboolean
anim_webp_encode (AnimEncoding *encoding, GError **error)
{
  guint32 size;

  put_header (encoding->out, encoding);
  for (guint i = 0; i < encoding->n_frames; i++)
    if (!anim_encoding_draw (encoding, i, error) || !put_frame (encoding, i, error))
      return FALSE;

  size = GUINT32_TO_LE (encoding->out->len - 8);
  memcpy (encoding->out->data + 4, &size, 4);
  return TRUE;
}
