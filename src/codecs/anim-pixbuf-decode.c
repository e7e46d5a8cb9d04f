/* JPEG, BMP and TGA, which gdk-pixbuf decodes. Their headers are read here first, because it takes
 * a truncated file for a whole one, and can't be stopped from allocating where it uses glycin. */

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n.h>

#include "codecs/anim-decoding.h"
#include "codecs/anim-input.h"
#include "core/anim-error.h"

#define JPEG_END 0xd9
#define BMP_OLDEST_HEADER_SIZE 12
#define BMP_PLAIN 0
#define BMP_MASKED 3

static gboolean
fail_as_truncated (const char *name, GError **error)
{
  return anim_fail (error, ANIM_ERROR_INVALID, _ ("The %s is truncated"), name);
}

static GdkPixbuf *
load (AnimDecoding *decoding, const char *name, GError **error)
{
  g_autofree char *type = g_ascii_strdown (name, -1);
  g_autoptr (GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_type (type, error);
  const char *orientation;

  /* A loader that fails closes itself. */
  if (loader == NULL || !gdk_pixbuf_loader_write (loader, decoding->data, decoding->size, error) ||
      !gdk_pixbuf_loader_close (loader, error) || gdk_pixbuf_loader_get_pixbuf (loader) == NULL)
    return NULL;

  orientation = gdk_pixbuf_get_option (gdk_pixbuf_loader_get_pixbuf (loader), "orientation");
  if (orientation != NULL && *orientation > '1')
    decoding->flags |= ANIM_DECODED_WITHOUT_TURN;
  if (gdk_pixbuf_get_option (gdk_pixbuf_loader_get_pixbuf (loader), "icc-profile") != NULL)
    decoding->flags |= ANIM_DECODED_WITHOUT_PROFILE;
  return gdk_pixbuf_add_alpha (gdk_pixbuf_loader_get_pixbuf (loader), FALSE, 0, 0, 0);
}

static AnimImage *
decode (AnimDecoding *decoding, const char *name, gint64 width, gint64 height, GError **error)
{
  g_autoptr (GdkPixbuf) pixbuf = NULL;
  g_autoptr (GError) cause = NULL;
  AnimImage *image;

  if (!anim_image_check_size (width, height, 1, error) ||
      !decoding->check_size (decoding, (int) width, (int) height, 1, error))
    return NULL;

  pixbuf = load (decoding, name, &cause);
  if (pixbuf == NULL || gdk_pixbuf_get_width (pixbuf) != width ||
      gdk_pixbuf_get_height (pixbuf) != height)
    {
      anim_fail (error, ANIM_ERROR_INVALID, _ ("The %s can’t be read: %s"), name,
                 cause != NULL ? cause->message : _ ("Its header is damaged"));
      return NULL;
    }

  image = anim_image_new (width, height, error);
  for (int y = 0; image != NULL && y < height; y++)
    memcpy (anim_image_pixel (image, 0, y),
            gdk_pixbuf_read_pixels (pixbuf) + (gsize) y * gdk_pixbuf_get_rowstride (pixbuf),
            (gsize) width * 4);
  return image;
}

/* Takes @image, which is NULL after a failure. */
static gboolean
add_frame (AnimDecoding *decoding, AnimImage *image)
{
  if (image == NULL)
    return FALSE;
  decoding->add_frame (decoding, image, (AnimRect){ 0, 0, image->width, image->height }, 0);
  anim_image_unref (image);
  return TRUE;
}

/* The code of the next marker that ends the picture or starts a segment, or 0 if there is none. */
static guint32
find_jpeg_marker (AnimInput *input)
{
  for (guint32 last = 0, code; input->size > 0; last = code)
    {
      code = anim_input_big (input, 1);
      if (last == 0xff && code >= 0xc0 && code != 0xff && (code < 0xd0 || code >= JPEG_END))
        return code;
    }
  return 0;
}

gboolean
anim_jpeg_decode (AnimDecoding *decoding, GError **error)
{
  AnimInput input = { decoding->data, decoding->size };
  guint32 code, width = 0, height = 0;

  while ((code = find_jpeg_marker (&input)) != JPEG_END)
    {
      AnimInput segment = anim_input_split (&input, (guint64) anim_input_big (&input, 2) - 2);

      if (input.overrun)
        return fail_as_truncated ("JPEG", error);

      /* The codes from C0 to CF start a frame, but for C4, C8 and CC. */
      if (width == 0 && code <= 0xcf && (code == 0xc0 || code % 4 != 0))
        {
          anim_input_take (&segment, 1);
          height = anim_input_big (&segment, 2);
          width = anim_input_big (&segment, 2);
        }
    }
  return add_frame (decoding, decode (decoding, "JPEG", width, height, error));
}

/* The fourth byte of a plain BMP's pixels is unused by the letter of the format, but art tools and
 * games keep the alpha there. They take it for that unless it is 0 throughout. */
static void
restore_alpha (AnimImage *image, const guint8 *stored, gboolean top_first)
{
  gsize row = (gsize) image->width * 4;
  gboolean used = FALSE;

  for (gsize i = 3; i < row * image->height; i += 4)
    used |= stored[i] != 0;
  for (int y = 0; used && y < image->height; y++, stored += row)
    for (int x = 0; x < image->width; x++)
      anim_image_pixel (image, x, top_first ? y : image->height - 1 - y)[3] = stored[x * 4 + 3];
}

gboolean
anim_bmp_decode (AnimDecoding *decoding, GError **error)
{
  AnimInput input = { decoding->data, decoding->size }, pixels = input;
  guint32 depth, packing = BMP_PLAIN, width;
  guint64 header_size, size = 0, n_colors = 0;
  gint64 height;
  gboolean oldest;
  AnimImage *image;

  anim_input_take (&input, 10);
  anim_input_take (&pixels, anim_input_little (&input, 4));
  header_size = anim_input_little (&input, 4);
  oldest = header_size == BMP_OLDEST_HEADER_SIZE;
  width = anim_input_little (&input, oldest ? 2 : 4);
  height = (gint32) anim_input_little (&input, oldest ? 2 : 4);
  anim_input_take (&input, 2);
  depth = anim_input_little (&input, 2);
  if (!oldest)
    {
      packing = anim_input_little (&input, 4);
      size = anim_input_little (&input, 4);
      anim_input_take (&input, 8);
      n_colors = anim_input_little (&input, 4);
    }
  if (!input.overrun && !anim_image_check_size (width, ABS (height), 1, error))
    return FALSE;

  if (packing == BMP_PLAIN || packing == BMP_MASKED)
    size = ((guint64) width * depth + 31) / 32 * 4 * ABS (height);
  if (input.overrun || pixels.overrun || size > pixels.size ||
      header_size + (depth <= 8 ? n_colors * 4 : 0) > decoding->size)
    return fail_as_truncated ("BMP", error);

  image = decode (decoding, "BMP", width, ABS (height), error);
  if (image != NULL && depth == 32 && packing == BMP_PLAIN)
    restore_alpha (image, pixels.data, height < 0);
  return add_frame (decoding, image);
}

gboolean
anim_tga_decode (AnimDecoding *decoding, GError **error)
{
  AnimInput input = { decoding->data, decoding->size };
  guint32 width, height;

  anim_input_take (&input, 12);
  width = anim_input_little (&input, 2);
  height = anim_input_little (&input, 2);
  return input.overrun ? fail_as_truncated ("TGA", error)
                       : add_frame (decoding, decode (decoding, "TGA", width, height, error));
}
