/* Splits an animated PNG into frames, each of which libpng can read as a PNG of its own. */

#include <glib/gi18n.h>
#include <libdeflate.h>

#include "codecs/anim-compositor.h"
#include "codecs/anim-input.h"
#include "codecs/anim-pixels.h"
#include "codecs/anim-png-chunk.h"
#include "codecs/anim-png.h"
#include "core/anim-error.h"

#define HEADER_SIZE 13
#define SEQUENCE_SIZE 4

typedef struct
{
  AnimRect area;
  double milliseconds;
  AnimDisposal disposal;
  gboolean blends;  /* it is laid over the canvas, and doesn't replace it */
  AnimInput chunks; /* from its first chunk of pixels to its last */
} Frame;

typedef struct
{
  AnimDecoding *decoding;
  GArray *frames;
  int width, height;
  const guint8 *header;
  AnimInput palette, transparency; /* whole chunks, or of no size */
  guint32 n_frames;                /* as the file declares */
  guint32 sequence;                /* the number that the next chunk of the animation must have */
  gboolean past_default_image;
} Reader;

gboolean
anim_png_is_animated (const guint8 *data, gsize size)
{
  AnimInput input = anim_png_open_chunks (data, size);
  AnimPngChunk chunk;

  while (anim_png_next_chunk (&input, &chunk) && !anim_png_chunk_is (&chunk, "IDAT"))
    if (anim_png_chunk_is (&chunk, "acTL"))
      return TRUE;
  return FALSE;
}

static gboolean
fail (GError **error, const char *cause)
{
  return anim_fail (error, ANIM_ERROR_INVALID, "%s", cause);
}

static Frame *
get_last_frame (const Reader *reader)
{
  return reader->frames->len > 0 ? &g_array_index (reader->frames, Frame, reader->frames->len - 1)
                                 : NULL;
}

static gboolean
read_header (Reader *reader, AnimPngChunk *chunk, GError **error)
{
  guint32 width, height;

  if (!anim_png_chunk_is (chunk, "IHDR") || chunk->body.size != HEADER_SIZE)
    return fail (error, _ ("the header is missing"));

  reader->header = chunk->body.data;
  width = anim_input_big (&chunk->body, 4);
  height = anim_input_big (&chunk->body, 4);
  reader->width = (int) width;
  reader->height = (int) height;
  return anim_image_check_size (width, height, 1, error);
}

static gboolean
read_sequence (Reader *reader, AnimInput *body, GError **error)
{
  if (anim_input_big (body, SEQUENCE_SIZE) != reader->sequence++ || body->overrun)
    return fail (error, _ ("a chunk is missing or out of order"));
  return TRUE;
}

static gboolean
read_frame_control (Reader *reader, AnimInput *body, GError **error)
{
  gint64 width = anim_input_big (body, 4);
  gint64 height = anim_input_big (body, 4);
  gint64 x = anim_input_big (body, 4);
  gint64 y = anim_input_big (body, 4);
  guint32 numerator = anim_input_big (body, 2);
  guint32 denominator = anim_input_big (body, 2);
  guint32 disposal = anim_input_big (body, 1);
  guint32 blend = anim_input_big (body, 1);
  Frame frame = {
    .area = { (int) x, (int) y, (int) width, (int) height },
    .milliseconds = numerator * 1000.0 / (denominator > 0 ? denominator : 100),
    .disposal = disposal,
    .blends = blend == 1,
  };

  if (body->overrun || disposal > ANIM_DISPOSAL_RESTORE || blend > 1)
    return fail (error, _ ("a frame’s control chunk is malformed"));
  if (width == 0 || height == 0 || x + width > reader->width || y + height > reader->height)
    return fail (error, _ ("a frame is empty or outside the canvas"));

  g_array_append_val (reader->frames, frame);
  return anim_image_check_size (reader->width, reader->height, reader->frames->len, error);
}

static gboolean
read_pixels (Reader *reader, const AnimPngChunk *chunk, GError **error)
{
  Frame *frame = get_last_frame (reader);

  if (anim_png_chunk_is (chunk, "IDAT") ? reader->frames->len > 1
                                        : !reader->past_default_image || !frame)
    return fail (error, _ ("a chunk is missing or out of order"));

  reader->past_default_image = TRUE;
  if (frame == NULL)
    reader->decoding->flags |= ANIM_DECODED_WITHOUT_STILL;
  else
    {
      if (frame->chunks.data == NULL)
        frame->chunks.data = chunk->whole.data;
      frame->chunks.size = chunk->whole.data + chunk->whole.size - frame->chunks.data;
    }
  return TRUE;
}

static gboolean
read_chunk (Reader *reader, AnimPngChunk *chunk, GError **error)
{
  static const char known[][4] = { "IHDR", "PLTE", "tRNS", "IDAT", "acTL", "fcTL", "fdAT" };

  /* As in libpng, a wrong checksum matters only in a chunk that is used. */
  for (gsize i = 0; i < G_N_ELEMENTS (known); i++)
    if (anim_png_chunk_is (chunk, known[i]) &&
        libdeflate_crc32 (0, chunk->type, 4 + chunk->body.size) != chunk->checksum)
      return fail (error, _ ("a checksum is wrong"));

  if (reader->header == NULL)
    return read_header (reader, chunk, error);
  if (anim_png_chunk_is (chunk, "fcTL"))
    return read_sequence (reader, &chunk->body, error) &&
           read_frame_control (reader, &chunk->body, error);
  if (anim_png_chunk_is (chunk, "fdAT"))
    return read_sequence (reader, &chunk->body, error) && read_pixels (reader, chunk, error);
  if (anim_png_chunk_is (chunk, "IDAT"))
    return read_pixels (reader, chunk, error);

  if (anim_png_chunk_is (chunk, "PLTE"))
    reader->palette = chunk->whole;
  else if (anim_png_chunk_is (chunk, "tRNS"))
    reader->transparency = chunk->whole;
  else if (anim_png_chunk_is (chunk, "acTL"))
    {
      reader->n_frames = anim_input_big (&chunk->body, 4);
      reader->decoding->plays = anim_input_big (&chunk->body, 4);
    }
  return TRUE;
}

static gboolean
check_frames (const Reader *reader, GError **error)
{
  const GArray *frames = reader->frames;

  if (frames->len == 0)
    return fail (error, _ ("The file has no frames"));
  if (frames->len != reader->n_frames)
    return anim_fail (error, ANIM_ERROR_INVALID,
                      _ ("The APNG gives its number of frames as %u, but has %u"), reader->n_frames,
                      frames->len);
  for (guint i = 0; i < frames->len; i++)
    if (g_array_index (frames, Frame, i).chunks.size == 0)
      return anim_fail (error, ANIM_ERROR_INVALID, _ ("Frame %u of the APNG has no pixels"), i);
  return TRUE;
}

/* Finds the frames, and checks every chunk's order and checksum. */
static gboolean
read_chunks (Reader *reader, GError **error)
{
  const guint8 *data = reader->decoding->data;
  AnimInput input = { data, reader->decoding->size };
  AnimPngChunk chunk;

  anim_input_take (&input, ANIM_PNG_SIGNATURE_SIZE);
  while (anim_png_next_chunk (&input, &chunk))
    {
      g_autoptr (GError) cause = NULL;

      if (anim_png_chunk_is (&chunk, "IEND"))
        return check_frames (reader, error);
      if (read_chunk (reader, &chunk, &cause))
        continue;

      if (cause->code == ANIM_ERROR_LIMIT)
        g_propagate_error (error, g_steal_pointer (&cause));
      else
        anim_fail (error, ANIM_ERROR_INVALID, _ ("The APNG is damaged at byte %.0f: %s"),
                   (double) (chunk.whole.data - data), cause->message);
      return FALSE;
    }
  return fail (error, _ ("The APNG is cut short"));
}

static void
append_chunk (GByteArray *png, const char *type, const guint8 *body, gsize size)
{
  guint start = anim_png_begin_chunk (png, type);

  g_byte_array_append (png, body, size);
  anim_png_end_chunk (png, start);
}

static AnimImage *
decode_frame (const Reader *reader, const Frame *frame, GError **error)
{
  g_autoptr (GByteArray) png = g_byte_array_sized_new (frame->chunks.size + 64);
  guint32 sides[] = { GUINT32_TO_BE (frame->area.width), GUINT32_TO_BE (frame->area.height) };
  guint8 header[HEADER_SIZE];
  AnimInput input = frame->chunks;
  AnimPngChunk chunk;

  g_assert (reader->header != NULL);
  memcpy (header, reader->header, HEADER_SIZE);
  memcpy (header, sides, sizeof sides);

  anim_put_text (png, ANIM_PNG_SIGNATURE);
  append_chunk (png, "IHDR", header, HEADER_SIZE);
  g_byte_array_append (png, reader->palette.data, reader->palette.size);
  g_byte_array_append (png, reader->transparency.data, reader->transparency.size);
  while (anim_png_next_chunk (&input, &chunk))
    if (anim_png_chunk_is (&chunk, "IDAT"))
      g_byte_array_append (png, chunk.whole.data, chunk.whole.size);
    else if (anim_png_chunk_is (&chunk, "fdAT"))
      append_chunk (png, "IDAT", chunk.body.data + SEQUENCE_SIZE, chunk.body.size - SEQUENCE_SIZE);
  append_chunk (png, "IEND", NULL, 0);

  return anim_png_decode (png->data, png->len, error);
}

static gboolean
draw_frame (AnimCompositor *canvas, const Reader *reader, const Frame *frame, GError **error)
{
  g_autoptr (AnimImage) image = decode_frame (reader, frame, error);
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
          anim_pixel_blend (under + x, over + x);
      }
  return TRUE;
}

gboolean
anim_apng_decode (AnimDecoding *decoding, GError **error)
{
  g_autoptr (GArray) frames = g_array_new (FALSE, FALSE, sizeof (Frame));
  g_auto (AnimCompositor) canvas = { 0 };
  Reader reader = { decoding, frames };

  if (!read_chunks (&reader, error) ||
      !decoding->check_size (decoding, reader.width, reader.height, (int) frames->len, error))
    return FALSE;

  decoding->animated = TRUE;
  canvas = (AnimCompositor){ reader.width, reader.height, (int) frames->len };
  for (int i = 0; i < canvas.n_frames; i++)
    {
      const Frame *frame = &g_array_index (frames, Frame, i);

      if (!anim_job_step (decoding->job, i, canvas.n_frames, error))
        return FALSE;
      if (!draw_frame (&canvas, &reader, frame, error))
        {
          g_prefix_error (error, _ ("Frame %d: "), i);
          return FALSE;
        }
      anim_compositor_finish_frame (&canvas, decoding, frame->milliseconds);
    }
  return TRUE;
}
