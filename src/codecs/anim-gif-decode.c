/* A GIF, whose blocks giflib reads. It is gone through twice: first without decoding, so that a
 * file that is cut short or too large is refused before any frame is made. */

#include <gif_lib.h>
#include <glib/gi18n.h>
#include <string.h>

#include "core/anim-error.h"
#include "codecs/anim-input.h"
#include "codecs/anim-compositor.h"
#include "codecs/anim-lzw.h"

typedef struct
{
  AnimDecoding *decoding;
  AnimInput input;
  GifFileType *gif;
  GraphicsControlBlock control; /* for the next image */
  int image;                    /* how many have been passed */

  /* What the first pass finds. */
  int n_images, n_delays;
  gboolean ends_with_delay;
  int right, bottom; /* of all the images together */
  int repeats;       /* after the first play; 0 for no end, and -1 if the file doesn't say */

  AnimCompositor canvas;
  GByteArray *codes; /* of the image being read */
} Reader;

typedef gboolean (*ImageFunc) (Reader *reader, GError **error);

static const GraphicsControlBlock no_control = { .TransparentColor = NO_TRANSPARENT_COLOR };

static int
take_bytes (GifFileType *gif, GifByteType *out, int size)
{
  const guint8 *bytes = anim_input_take (&((Reader *) gif->UserData)->input, size);

  if (bytes == NULL)
    return 0;
  memcpy (out, bytes, size);
  return size;
}

static gboolean
fail (const Reader *reader, int code, GError **error)
{
  const char *cause = GifErrorString (code);

  if (reader->input.overrun)
    return anim_fail (error, ANIM_ERROR_INVALID, _ ("The GIF is cut short at image %d"),
                      reader->image);
  return anim_fail (error, ANIM_ERROR_INVALID, _ ("The GIF is damaged at image %d: %s"),
                    reader->image, cause != NULL ? cause : "");
}

static gboolean
check (const Reader *reader, int status, GError **error)
{
  return status != GIF_ERROR || fail (reader, reader->gif->Error, error);
}

/* A block's first byte is its length. */
static gboolean
names_loop_extension (const GifByteType *block)
{
  return block[0] == 11 &&
         (memcmp (block + 1, "NETSCAPE2.0", 11) == 0 || memcmp (block + 1, "ANIMEXTS1.0", 11) == 0);
}

static gboolean
read_extension (Reader *reader, GError **error)
{
  GifByteType *block = NULL;
  gboolean loop;
  int code;

  if (!check (reader, DGifGetExtension (reader->gif, &code, &block), error))
    return FALSE;

  loop = code == APPLICATION_EXT_FUNC_CODE && block != NULL && names_loop_extension (block);
  if (code == GRAPHICS_EXT_FUNC_CODE && block != NULL && block[0] >= 4)
    DGifExtensionToGCB (4, block + 1, &reader->control);
  if (code == PLAINTEXT_EXT_FUNC_CODE)
    {
      reader->decoding->flags |= ANIM_DECODED_WITHOUT_TEXT;
      reader->control = no_control;
    }

  while (block != NULL)
    {
      if (!check (reader, DGifGetExtensionNext (reader->gif, &block), error))
        return FALSE;
      if (loop && block != NULL && block[0] >= 3 && block[1] == 1)
        reader->repeats = block[2] | block[3] << 8;
    }
  return TRUE;
}

static gboolean
read_records (Reader *reader, ImageFunc on_image, GError **error)
{
  GifRecordType type;

  while (check (reader, DGifGetRecordType (reader->gif, &type), error))
    {
      if (type == TERMINATE_RECORD_TYPE)
        return TRUE;
      if (type == EXTENSION_RECORD_TYPE && !read_extension (reader, error))
        return FALSE;
      if (type != IMAGE_DESC_RECORD_TYPE)
        continue;

      if (!check (reader, DGifGetImageHeader (reader->gif), error) || !on_image (reader, error))
        return FALSE;
      reader->control = no_control;
      reader->image++;

      /* Some encoders leave out the byte that ends the file. */
      if (reader->input.size == 0)
        {
          reader->decoding->flags |= ANIM_DECODED_WITHOUT_END;
          return TRUE;
        }
    }
  return FALSE;
}

static gboolean
run_pass (Reader *reader, ImageFunc on_image, GError **error)
{
  gboolean done;
  int code = 0;

  reader->input = (AnimInput){ reader->decoding->data, reader->decoding->size };
  reader->control = no_control;
  reader->image = 0;
  reader->gif = DGifOpen (reader, take_bytes, &code);
  if (reader->gif == NULL)
    return fail (reader, code, error);

  reader->canvas.width = MAX (reader->canvas.width, reader->gif->SWidth);
  reader->canvas.height = MAX (reader->canvas.height, reader->gif->SHeight);
  done = read_records (reader, on_image, error);
  DGifCloseFile (g_steal_pointer (&reader->gif), &code);
  return done;
}

static gboolean
read_codes (Reader *reader, int *bits, GError **error)
{
  GifByteType *block = NULL;
  int status = DGifGetCode (reader->gif, bits, &block);

  g_byte_array_set_size (reader->codes, 0);
  for (; status != GIF_ERROR && block != NULL; status = DGifGetCodeNext (reader->gif, &block))
    g_byte_array_append (reader->codes, block + 1, block[0]);
  return check (reader, status, error);
}

static gboolean
survey_image (Reader *reader, GError **error)
{
  const GifImageDesc *image = &reader->gif->Image;
  int bits;

  reader->n_images++;
  reader->ends_with_delay = reader->control.DelayTime > 0;
  reader->n_delays += reader->ends_with_delay;
  reader->right = MAX (reader->right, image->Left + image->Width);
  reader->bottom = MAX (reader->bottom, image->Top + image->Height);
  return read_codes (reader, &bits, error);
}

/* Finds the pixel for each index. A clear index, or one past the table, keeps its 0. */
static gboolean
make_colors (const Reader *reader, guint32 colors[256], GError **error)
{
  const GifFileType *gif = reader->gif;
  const ColorMapObject *map = gif->Image.ColorMap != NULL ? gif->Image.ColorMap : gif->SColorMap;

  if (map == NULL)
    return anim_fail (error, ANIM_ERROR_INVALID, _ ("Image %d of the GIF has no colour table"),
                      reader->image);

  for (int i = 0; i < MIN (map->ColorCount, 256); i++)
    if (i != reader->control.TransparentColor)
      memcpy (&colors[i],
              (guint8[]){ map->Colors[i].Red, map->Colors[i].Green, map->Colors[i].Blue, 255 }, 4);
  return TRUE;
}

/* The row that an interlaced image stores in place @n: every 8th, then those between, and so on. */
static int
deinterlace (int n, int height)
{
  static const int firsts[] = { 0, 4, 2 }, steps[] = { 8, 8, 4 };

  for (int pass = 0; pass < 3; pass++)
    {
      int count = (height - firsts[pass] + steps[pass] - 1) / steps[pass];

      if (n < count)
        return firsts[pass] + n * steps[pass];
      n -= count;
    }
  return 1 + n * 2;
}

/* The loop has no branch, since clear pixels come and go at random in an optimised file. */
static void
paint_row (guint8 *out, const guint8 *indices, int count, const guint32 colors[256])
{
  for (int x = 0; x < count; x++, out += 4)
    {
      guint32 color = colors[indices[x]], under;

      memcpy (&under, out, 4);
      color |= under & -(guint32) (color == 0);
      memcpy (out, &color, 4);
    }
}

static gboolean
paint_image (Reader *reader, int bits, AnimRect area, GError **error)
{
  const GifImageDesc *image = &reader->gif->Image;
  gsize count = (gsize) image->Width * image->Height;
  g_autofree guint8 *indices = NULL;
  guint32 colors[256] = { 0 };

  if (!anim_image_check_size (image->Width, image->Height, 1, error) ||
      !make_colors (reader, colors, error))
    return FALSE;
  if ((indices = g_try_malloc (count + ANIM_LZW_SLACK)) == NULL)
    return fail (reader, D_GIF_ERR_NOT_ENOUGH_MEM, error);
  if (bits > 8 || !anim_lzw_decode (reader->codes->data, reader->codes->len, bits, indices, count))
    return fail (reader, D_GIF_ERR_IMAGE_DEFECT, error);

  for (int n = 0; n < image->Height; n++)
    {
      int y = image->Interlace ? deinterlace (n, image->Height) : n;

      if (y < area.height)
        paint_row (anim_image_pixel (&reader->canvas.image, area.x, area.y + y),
                   indices + (gsize) n * image->Width, area.width, colors);
    }
  return TRUE;
}

/* "Restore to background" clears, as it does in every browser. Some old encoders wrote 4 for 3. */
static AnimDisposal
get_disposal (int mode)
{
  if (mode == DISPOSE_BACKGROUND)
    return ANIM_DISPOSAL_CLEAR;
  return mode == DISPOSE_PREVIOUS || mode == 4 ? ANIM_DISPOSAL_RESTORE : ANIM_DISPOSAL_KEEP;
}

static gboolean
draw_image (Reader *reader, GError **error)
{
  const GifImageDesc *image = &reader->gif->Image;
  AnimRect area = { image->Left, image->Top, MIN (image->Width, reader->canvas.width - image->Left),
                    MIN (image->Height, reader->canvas.height - image->Top) };
  gboolean shows = area.width > 0 && area.height > 0;
  double delay = reader->control.DelayTime * 10.0;
  int bits;

  if (!anim_job_step (reader->decoding->job, reader->image, reader->n_images, error) ||
      !read_codes (reader, &bits, error) ||
      !anim_compositor_begin_image (&reader->canvas, area,
                                    get_disposal (reader->control.DisposalMode), FALSE, error) ||
      (shows && !paint_image (reader, bits, area, error)))
    return FALSE;

  /* An image with no delay is part of the next frame, unless no image has one. */
  if (delay > 0 || reader->n_delays == 0 || reader->image == reader->n_images - 1)
    anim_compositor_finish_frame (&reader->canvas, reader->decoding, delay);
  return TRUE;
}

static gboolean
read_frames (Reader *reader, GError **error)
{
  AnimCompositor *canvas = &reader->canvas;

  if (!run_pass (reader, survey_image, error))
    return FALSE;
  if (reader->n_images == 0)
    return anim_fail (error, ANIM_ERROR_INVALID, _ ("The file has no frames"));

  /* Some files give their canvas no size. */
  canvas->width = canvas->width > 0 ? canvas->width : reader->right;
  canvas->height = canvas->height > 0 ? canvas->height : reader->bottom;
  canvas->n_frames =
      reader->n_delays > 0 ? reader->n_delays + !reader->ends_with_delay : reader->n_images;
  return reader->decoding->check_size (reader->decoding, canvas->width, canvas->height,
                                       canvas->n_frames, error) &&
         run_pass (reader, draw_image, error);
}

gboolean
anim_gif_decode (AnimDecoding *decoding, GError **error)
{
  g_autoptr (GByteArray) codes = g_byte_array_sized_new (4096);
  Reader reader = { .decoding = decoding, .repeats = -1, .codes = codes };
  gboolean done = read_frames (&reader, error);

  if (reader.n_images > reader.canvas.n_frames)
    decoding->flags |= ANIM_DECODED_MERGED_IMAGES;
  if (reader.right > reader.canvas.width || reader.bottom > reader.canvas.height)
    decoding->flags |= ANIM_DECODED_CLIPPED_IMAGES;

  /* One frame that doesn't ask to loop is a still picture, such as a sheet. */
  decoding->animated = reader.canvas.n_frames > 1 || reader.repeats >= 0;
  decoding->plays = reader.repeats == 0 ? 0 : MAX (reader.repeats, 0) + 1;
  anim_compositor_clear (&reader.canvas);
  return done;
}
