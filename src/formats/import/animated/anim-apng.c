#include "formats/import/animated/anim-apng.h"

#include <glib/gi18n.h>
#include <string.h>
#include <zlib.h>

#include "core/anim-error.h"
#include "formats/anim-png.h"
#include "formats/anim-png-chunk.h"

#define HEADER_SIZE 13
#define SEQUENCE_SIZE 4

typedef struct
{
  AnimInput whole; /* with its length, type and checksum */
  const guint8 *type;
  AnimInput body;
  guint32 checksum;
} Chunk;

typedef struct
{
  AnimApng *apng;
  guint32 n_frames; /* as the file declares */
  guint32 sequence; /* the number that the next chunk of the animation must have */
  gboolean past_default_image;
} Parser;

static gboolean
next_chunk (AnimInput *input, Chunk *chunk)
{
  const guint8 *start = input->data;
  guint32 size = anim_input_big (input, 4);

  chunk->type = anim_input_take (input, 4);
  chunk->body = anim_input_split (input, size);
  chunk->checksum = anim_input_big (input, 4);
  chunk->whole = (AnimInput){ start, input->data - start };
  return !input->overrun && chunk->type != NULL;
}

static gboolean
is (const Chunk *chunk, const char *type)
{
  return memcmp (chunk->type, type, 4) == 0;
}

gboolean
anim_apng_sniff (const guint8 *data, gsize size)
{
  AnimInput input = { data, size };
  const guint8 *signature = anim_input_take (&input, ANIM_PNG_SIGNATURE_SIZE);
  Chunk chunk;

  if (signature == NULL || memcmp (signature, ANIM_PNG_SIGNATURE, ANIM_PNG_SIGNATURE_SIZE) != 0)
    return FALSE;
  while (next_chunk (&input, &chunk) && !is (&chunk, "IDAT"))
    if (is (&chunk, "acTL"))
      return TRUE;
  return FALSE;
}

static gboolean
fail (GError **error, const char *cause)
{
  return anim_fail (error, ANIM_ERROR_INVALID, "%s", cause);
}

static AnimApngFrame *
get_last_frame (const AnimApng *apng)
{
  return apng->frames->len > 0 ? &g_array_index (apng->frames, AnimApngFrame, apng->frames->len - 1)
                               : NULL;
}

static gboolean
read_header (AnimApng *apng, Chunk *chunk, GError **error)
{
  guint32 width, height;

  if (!is (chunk, "IHDR") || chunk->body.size != HEADER_SIZE)
    return fail (error, _ ("the header is missing"));

  apng->header = chunk->body.data;
  width = anim_input_big (&chunk->body, 4);
  height = anim_input_big (&chunk->body, 4);
  apng->width = (int) width;
  apng->height = (int) height;
  return anim_image_check_size (width, height, 1, error);
}

static gboolean
read_sequence (Parser *parser, AnimInput *body, GError **error)
{
  if (anim_input_big (body, SEQUENCE_SIZE) != parser->sequence++ || body->overrun)
    return fail (error, _ ("a chunk is missing or out of order"));
  return TRUE;
}

static gboolean
read_frame_control (Parser *parser, AnimInput *body, GError **error)
{
  AnimApng *apng = parser->apng;
  gint64 width = anim_input_big (body, 4);
  gint64 height = anim_input_big (body, 4);
  gint64 x = anim_input_big (body, 4);
  gint64 y = anim_input_big (body, 4);
  guint32 numerator = anim_input_big (body, 2);
  guint32 denominator = anim_input_big (body, 2);
  guint32 disposal = anim_input_big (body, 1);
  guint32 blend = anim_input_big (body, 1);
  AnimApngFrame frame = {
    .area = { (int) x, (int) y, (int) width, (int) height },
    .milliseconds = numerator * 1000.0 / (denominator > 0 ? denominator : 100),
    .disposal = disposal,
    .blends = blend == 1,
  };

  if (body->overrun || disposal > ANIM_DISPOSAL_RESTORE || blend > 1)
    return fail (error, _ ("a frame’s control chunk is malformed"));
  if (width == 0 || height == 0 || x + width > apng->width || y + height > apng->height)
    return fail (error, _ ("a frame is empty or outside the canvas"));

  g_array_append_val (apng->frames, frame);
  return anim_image_check_size (apng->width, apng->height, apng->frames->len, error);
}

static gboolean
read_pixels (Parser *parser, const Chunk *chunk, GError **error)
{
  AnimApngFrame *frame = get_last_frame (parser->apng);

  if (is (chunk, "IDAT") ? parser->apng->frames->len > 1 : !parser->past_default_image || !frame)
    return fail (error, _ ("a chunk is missing or out of order"));

  parser->past_default_image = TRUE;
  if (frame == NULL)
    parser->apng->has_poster = TRUE;
  else
    {
      if (frame->chunks.data == NULL)
        frame->chunks.data = chunk->whole.data;
      frame->chunks.size = chunk->whole.data + chunk->whole.size - frame->chunks.data;
    }
  return TRUE;
}

static gboolean
read_chunk (Parser *parser, Chunk *chunk, GError **error)
{
  static const char known[][4] = { "IHDR", "PLTE", "tRNS", "IDAT", "acTL", "fcTL", "fdAT" };
  AnimApng *apng = parser->apng;

  /* Like libpng, it minds only the checksums of the chunks that it uses. */
  for (gsize i = 0; i < G_N_ELEMENTS (known); i++)
    if (is (chunk, known[i]) && crc32_z (0, chunk->type, 4 + chunk->body.size) != chunk->checksum)
      return fail (error, _ ("a checksum is wrong"));

  if (apng->header == NULL)
    return read_header (apng, chunk, error);
  if (is (chunk, "fcTL"))
    return read_sequence (parser, &chunk->body, error) &&
           read_frame_control (parser, &chunk->body, error);
  if (is (chunk, "fdAT"))
    return read_sequence (parser, &chunk->body, error) && read_pixels (parser, chunk, error);
  if (is (chunk, "IDAT"))
    return read_pixels (parser, chunk, error);

  if (is (chunk, "PLTE"))
    apng->palette = chunk->whole;
  else if (is (chunk, "tRNS"))
    apng->transparency = chunk->whole;
  else if (is (chunk, "acTL"))
    {
      parser->n_frames = anim_input_big (&chunk->body, 4);
      apng->plays = anim_input_big (&chunk->body, 4);
    }
  return TRUE;
}

static gboolean
check_frames (const Parser *parser, GError **error)
{
  const GArray *frames = parser->apng->frames;

  if (frames->len == 0)
    return fail (error, _ ("The file has no frames"));
  if (frames->len != parser->n_frames)
    return anim_fail (error, ANIM_ERROR_INVALID,
                      _ ("The APNG gives its number of frames as %u, but has %u"), parser->n_frames,
                      frames->len);
  for (guint i = 0; i < frames->len; i++)
    if (g_array_index (frames, AnimApngFrame, i).chunks.size == 0)
      return anim_fail (error, ANIM_ERROR_INVALID, _ ("Frame %u of the APNG has no pixels"), i);
  return TRUE;
}

gboolean
anim_apng_parse (AnimApng *apng, const guint8 *data, gsize size, GError **error)
{
  AnimInput input = { data, size };
  Parser parser = { apng };
  Chunk chunk;

  apng->frames = g_array_new (FALSE, FALSE, sizeof (AnimApngFrame));
  anim_input_take (&input, ANIM_PNG_SIGNATURE_SIZE);
  while (next_chunk (&input, &chunk))
    {
      g_autoptr (GError) cause = NULL;

      if (is (&chunk, "IEND"))
        return check_frames (&parser, error);
      if (read_chunk (&parser, &chunk, &cause))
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

void
anim_apng_clear (AnimApng *apng)
{
  g_clear_pointer (&apng->frames, g_array_unref);
}

static void
append_chunk (GByteArray *png, const char *type, const guint8 *body, gsize size)
{
  guint start = anim_png_begin_chunk (png, type);

  g_byte_array_append (png, body, size);
  anim_png_end_chunk (png, start);
}

AnimImage *
anim_apng_decode_frame (const AnimApng *apng, const AnimApngFrame *frame, GError **error)
{
  g_autoptr (GByteArray) png = g_byte_array_sized_new (frame->chunks.size + 64);
  guint32 sides[] = { GUINT32_TO_BE (frame->area.width), GUINT32_TO_BE (frame->area.height) };
  guint8 header[HEADER_SIZE];
  AnimInput input = frame->chunks;
  Chunk chunk;

  memcpy (header, apng->header, HEADER_SIZE);
  memcpy (header, sides, sizeof sides);

  anim_put_text (png, ANIM_PNG_SIGNATURE);
  append_chunk (png, "IHDR", header, HEADER_SIZE);
  g_byte_array_append (png, apng->palette.data, apng->palette.size);
  g_byte_array_append (png, apng->transparency.data, apng->transparency.size);
  while (next_chunk (&input, &chunk))
    if (is (&chunk, "IDAT"))
      g_byte_array_append (png, chunk.whole.data, chunk.whole.size);
    else if (is (&chunk, "fdAT"))
      append_chunk (png, "IDAT", chunk.body.data + SEQUENCE_SIZE, chunk.body.size - SEQUENCE_SIZE);
  append_chunk (png, "IEND", NULL, 0);

  return anim_png_decode (png->data, png->len, error);
}
