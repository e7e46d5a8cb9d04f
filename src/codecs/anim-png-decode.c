#include "codecs/anim-png.h"

#include <glib/gi18n.h>
#include <png.h>

#include "codecs/anim-input.h"
#include "core/anim-error.h"

typedef struct
{
  AnimInput input;
  AnimImage *image;
  GError **error;
} Decoder;

static void
ignore_warning (png_structp png, png_const_charp message)
{
}

static void
fail_to_decode (png_structp png, png_const_charp message)
{
  anim_fail (png_get_error_ptr (png), ANIM_ERROR_INVALID, _ ("The PNG is damaged: %s"), message);
  png_longjmp (png, 1);
}

static void
take_bytes (png_structp png, png_bytep out, size_t size)
{
  Decoder *decoder = png_get_io_ptr (png);
  const guint8 *bytes = anim_input_take (&decoder->input, size);

  if (bytes == NULL)
    {
      anim_fail (decoder->error, ANIM_ERROR_INVALID, _ ("The PNG is truncated"));
      png_longjmp (png, 1);
    }
  memcpy (out, bytes, size);
}

/* libpng leaves this function by a jump when it fails, so nothing here may need freeing. */
static gboolean
read_image (png_structp png, png_infop info, Decoder *decoder)
{
  int passes;

  if (setjmp (png_jmpbuf (png)))
    return FALSE;

  png_set_read_fn (png, decoder, take_bytes);
  png_set_user_limits (png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
  png_set_keep_unknown_chunks (png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);

  /* The chunks' own checksums cover the same bytes as the compressed stream's does. */
  png_set_option (png, PNG_IGNORE_ADLER32, PNG_OPTION_ON);
  png_read_info (png, info);

  decoder->image = anim_image_new (png_get_image_width (png, info),
                                   png_get_image_height (png, info), decoder->error);
  if (decoder->image == NULL)
    return FALSE;

  png_set_expand (png);
  png_set_scale_16 (png);
  png_set_gray_to_rgb (png);
  png_set_add_alpha (png, 0xff, PNG_FILLER_AFTER);
  passes = png_set_interlace_handling (png);
  png_read_update_info (png, info);

  while (passes-- > 0)
    for (int y = 0; y < decoder->image->height; y++)
      png_read_row (png, anim_image_pixel (decoder->image, 0, y), NULL);
  png_read_end (png, NULL);
  return TRUE;
}

AnimImage *
anim_png_decode (const guint8 *data, gsize size, GError **error)
{
  png_structp png =
      png_create_read_struct (PNG_LIBPNG_VER_STRING, error, fail_to_decode, ignore_warning);
  png_infop info = png_create_info_struct (png);
  Decoder decoder = { { data, size }, .error = error };

  if (info == NULL)
    g_error ("libpng could not start");
  if (!read_image (png, info, &decoder))
    g_clear_pointer (&decoder.image, anim_image_unref);
  png_destroy_read_struct (&png, &info, NULL);
  return decoder.image;
}

gboolean
anim_png_peek_size (const guint8 *data, gsize size, guint32 *width, guint32 *height)
{
  static const char start[] = ANIM_PNG_SIGNATURE "\0\0\0\rIHDR";
  AnimInput input = { data, size };
  const guint8 *found = anim_input_take (&input, sizeof start - 1);

  *width = anim_input_big (&input, 4);
  *height = anim_input_big (&input, 4);
  return found != NULL && !input.overrun && memcmp (found, start, sizeof start - 1) == 0;
}
