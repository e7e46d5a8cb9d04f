#include "formats/anim-png.h"

#include <glib/gi18n.h>
#include <png.h>

#include "core/anim-error.h"
#include "formats/anim-png-plain.h"

typedef struct
{
  const guint8 *data;
  gsize left;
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

  if (size > decoder->left)
    {
      anim_fail (decoder->error, ANIM_ERROR_INVALID, _ ("The PNG is truncated"));
      png_longjmp (png, 1);
    }
  memcpy (out, decoder->data, size);
  decoder->data += size;
  decoder->left -= size;
}

/* Holds nothing that needs freeing, since libpng leaves it by a jump. */
static gboolean
read_image (png_structp png, png_infop info, Decoder *decoder)
{
  int passes;

  if (setjmp (png_jmpbuf (png)))
    return FALSE;

  png_set_read_fn (png, decoder, take_bytes);
  png_set_user_limits (png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
  png_set_keep_unknown_chunks (png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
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

static AnimImage *
decode_any (const guint8 *data, gsize size, GError **error)
{
  png_structp png =
      png_create_read_struct (PNG_LIBPNG_VER_STRING, error, fail_to_decode, ignore_warning);
  png_infop info = png_create_info_struct (png);
  Decoder decoder = { .data = data, .left = size, .error = error };

  if (info == NULL)
    g_error ("libpng could not start");
  if (!read_image (png, info, &decoder))
    g_clear_pointer (&decoder.image, anim_image_unref);
  png_destroy_read_struct (&png, &info, NULL);
  return decoder.image;
}

AnimImage *
anim_png_decode (const guint8 *data, gsize size, GError **error)
{
  AnimImage *image = anim_png_decode_plain (data, size);

  return image != NULL ? image : decode_any (data, size, error);
}
