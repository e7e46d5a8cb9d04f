/* TIFF, from libtiff itself, since gdk-pixbuf darkens the pixels that are partly clear. */

#include <glib/gi18n.h>
#include <stdio.h>
#include <tiffio.h>

#include "codecs/anim-decoding.h"
#include "codecs/anim-pixels.h"
#include "core/anim-error.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TIFF, TIFFClose)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (TIFFOpenOptions, TIFFOpenOptionsFree)

typedef struct
{
  const AnimDecoding *decoding;
  toff_t at;
  gboolean truncated;
  char cause[256]; /* of the last error */
} Source;

static tmsize_t
read_bytes (thandle_t handle, void *out, tmsize_t wanted)
{
  Source *source = handle;
  gsize start = MIN (source->at, source->decoding->size);
  gsize size = MIN ((gsize) wanted, source->decoding->size - start);

  memcpy (out, source->decoding->data + start, size);
  source->at += size;
  source->truncated |= size < (gsize) wanted;
  return (tmsize_t) size;
}

static toff_t
get_size (thandle_t handle)
{
  return ((Source *) handle)->decoding->size;
}

static toff_t
seek (thandle_t handle, toff_t offset, int from)
{
  Source *source = handle;

  source->at = offset + (from == SEEK_SET ? 0 : from == SEEK_CUR ? source->at : get_size (handle));
  return source->at;
}

static int
close_source (thandle_t handle)
{
  return 0;
}

/* Keeps the text of libtiff's errors. For its warnings @data is NULL, which silences them. */
G_GNUC_PRINTF (4, 0)
static int
keep_cause (TIFF *tiff, void *data, const char *module, const char *format, va_list arguments)
{
  Source *source = data;

  if (source != NULL)
    g_vsnprintf (source->cause, sizeof source->cause, format, arguments);
  return TRUE;
}

static gboolean
fail (const Source *source, GError **error)
{
  g_autofree char *cause = g_utf8_make_valid (source->cause, -1);

  if (source->truncated)
    return anim_fail (error, ANIM_ERROR_INVALID, _ ("The %s is truncated"), "TIFF");
  return anim_fail (error, ANIM_ERROR_INVALID, _ ("The %s can’t be read: %s"), "TIFF", cause);
}

/* libtiff multiplies the colours by the alpha unless the file says that they have been, so it is
 * told that they have. Returns whether that is true. */
static gboolean
keep_colors (TIFF *tiff)
{
  g_autofree guint16 *claimed = NULL;
  guint16 count, *kinds;
  gboolean multiplied;

  if (!TIFFGetField (tiff, TIFFTAG_EXTRASAMPLES, &count, &kinds) || count == 0)
    return FALSE;

  multiplied = kinds[0] == EXTRASAMPLE_ASSOCALPHA;
  claimed = g_memdup2 (kinds, count * sizeof *kinds);
  if (kinds[0] == EXTRASAMPLE_UNASSALPHA)
    claimed[0] = EXTRASAMPLE_ASSOCALPHA;
  TIFFSetField (tiff, TIFFTAG_EXTRASAMPLES, count, claimed);
  return multiplied;
}

static gboolean
read_pixels (TIFF *tiff, AnimImage *image)
{
  guint32 *pixels = anim_pixels_row (image, 0);
  gboolean multiplied = keep_colors (tiff);

  if (!TIFFReadRGBAImageOriented (tiff, image->width, image->height, pixels, ORIENTATION_TOPLEFT,
                                  TRUE))
    return FALSE;

  for (gsize i = 0; i < (gsize) image->width * image->height; i++)
    pixels[i] = GUINT32_TO_LE (pixels[i]);
  if (multiplied)
    anim_pixels_divide_by_alpha (image);
  return TRUE;
}

gboolean
anim_tiff_decode (AnimDecoding *decoding, GError **error)
{
  g_autoptr (TIFFOpenOptions) options = TIFFOpenOptionsAlloc ();
  Source source = { decoding };
  g_autoptr (TIFF) tiff = NULL;
  g_autoptr (AnimImage) image = NULL;
  guint32 width = 0, height = 0, profile_size;
  guint16 orientation;
  void *profile;

  TIFFOpenOptionsSetErrorHandlerExtR (options, keep_cause, &source);
  TIFFOpenOptionsSetWarningHandlerExtR (options, keep_cause, NULL);
  TIFFOpenOptionsSetMaxSingleMemAlloc (options, ANIM_MAX_PIXEL_BYTES);
  tiff = TIFFClientOpenExt ("TIFF", "r", &source, read_bytes, read_bytes, seek, close_source,
                            get_size, NULL, NULL, options);
  if (tiff == NULL || source.truncated)
    return fail (&source, error);

  TIFFGetField (tiff, TIFFTAG_IMAGEWIDTH, &width);
  TIFFGetField (tiff, TIFFTAG_IMAGELENGTH, &height);
  if (!anim_image_check_size (width, height, 1, error) ||
      !decoding->check_size (decoding, (int) width, (int) height, 1, error) ||
      (image = anim_image_new (width, height, error)) == NULL)
    return FALSE;
  if (!read_pixels (tiff, image))
    return fail (&source, error);

  /* libtiff mirrors a picture as it asks, but never swaps its rows and columns. */
  if (TIFFGetField (tiff, TIFFTAG_ORIENTATION, &orientation) && orientation >= ORIENTATION_LEFTTOP)
    decoding->flags |= ANIM_DECODED_WITHOUT_TURN;
  if (TIFFGetField (tiff, TIFFTAG_ICCPROFILE, &profile_size, &profile))
    decoding->flags |= ANIM_DECODED_WITHOUT_PROFILE;
  if (!TIFFLastDirectory (tiff))
    decoding->flags |= ANIM_DECODED_WITHOUT_PAGES;
  decoding->add_frame (decoding, image, (AnimRect){ 0, 0, image->width, image->height }, 0);
  return TRUE;
}
