#include "formats/westwood/art/anim-old-shp.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"

#define HEADER_SIZE 14
#define ENTRY_SIZE 8

enum
{
  KIND_CHANGES_PREVIOUS = 0x20,
  KIND_CHANGES_KEY = 0x40,
  KIND_KEY = 0x80,
};

typedef struct
{
  guint32 offset, kind;
  guint32 key; /* the offset of the frame that it changes */
} Entry;

typedef struct
{
  guint8 *data;
  gsize size;
} Indices;

static AnimInput
skip (AnimInput input, gsize offset)
{
  anim_input_take (&input, offset);
  return input;
}

static Entry
get_entry (AnimInput file, guint index)
{
  AnimInput input = skip (file, HEADER_SIZE + (gsize) index * ENTRY_SIZE);
  Entry entry;

  entry.offset = anim_input_little (&input, 3);
  entry.kind = anim_input_little (&input, 1);
  entry.key = anim_input_little (&input, 3);
  return entry;
}

/* The first code of each kind. A literal of no bytes is the end. */
enum
{
  LCW_LITERAL = 0x80,
  LCW_COPY = 0xc0,
  LCW_FILL = 0xfe,
  LCW_LONG_COPY = 0xff,
};

/* A skip of no bytes is followed by a word, which is a longer code of any kind, or 0 at the end. */
enum
{
  XOR_FILL = 0,
  XOR_SKIP = 0x80,
  XOR_LONG_LITERAL = 0x8000,
  XOR_LONG_FILL = 0xc000,
};

/* LCW, or "format 80": new bytes, runs, and copies of earlier output. */
static gboolean
decompress (AnimInput input, Indices out)
{
  gsize at = 0;

  memset (out.data, 0, out.size);
  for (guint32 code; at < out.size && (code = anim_input_little (&input, 1)) != LCW_LITERAL;)
    {
      const guint8 *source = out.data;
      gsize count, from = 0;

      if (code == LCW_FILL)
        {
          count = anim_input_little (&input, 2);
          source = anim_input_take (&input, 1);
        }
      else if (code >= LCW_COPY)
        {
          count = code == LCW_LONG_COPY ? anim_input_little (&input, 2) : code - LCW_COPY + 3;
          from = anim_input_little (&input, 2);
        }
      else if (code > LCW_LITERAL)
        {
          count = code - LCW_LITERAL;
          source = anim_input_take (&input, count);
        }
      else /* a short copy from a little way back */
        {
          count = (code >> 4) + 3;
          from = at - ((code & 0xf) << 8 | anim_input_little (&input, 1));
        }
      if (input.overrun || (source == out.data && from > at))
        return FALSE;

      for (; count > 0 && at < out.size; count--, from += code != LCW_FILL)
        out.data[at++] = source[from];
    }
  return TRUE;
}

/* "Format 40": stretches that are skipped, or flipped by one byte or by as many as they have. */
static gboolean
apply_changes (AnimInput input, Indices out)
{
  for (gsize at = 0;;)
    {
      guint32 code = anim_input_little (&input, 1);
      guint32 word = code == XOR_SKIP ? anim_input_little (&input, 2) : 0;
      gboolean skips = code >= XOR_SKIP && word < XOR_LONG_LITERAL;
      gboolean repeats = code == XOR_FILL || word >= XOR_LONG_FILL;
      gsize count = code & ~XOR_SKIP;
      const guint8 *bits = NULL;

      if (code == XOR_FILL)
        count = anim_input_little (&input, 1);
      else if (code == XOR_SKIP)
        count = skips ? word : word & ~XOR_LONG_FILL;
      if (!skips)
        bits = anim_input_take (&input, repeats ? 1 : count);
      if (input.overrun || (code == XOR_SKIP && word == 0))
        return !input.overrun;
      for (gsize i = 0; !skips && i < count && at + i < out.size; i++)
        out.data[at + i] ^= bits[repeats ? 0 : i];
      at += count;
    }
}

/* @indices hold the frame before. */
static gboolean
decode_frame (AnimInput file, guint index, Indices indices)
{
  Entry entry = get_entry (file, index);

  if (entry.kind == KIND_KEY)
    return decompress (skip (file, entry.offset), indices);
  return (entry.kind == KIND_CHANGES_KEY ? decompress (skip (file, entry.key), indices)
                                         : entry.kind == KIND_CHANGES_PREVIOUS && index > 0) &&
         apply_changes (skip (file, entry.offset), indices);
}

/* The entry after the last frame's has the size of the file. */
gboolean
anim_old_shp_recognize (const guint8 *data, gsize size)
{
  AnimInput file = { data, size }, header = file;
  guint n_frames = anim_input_little (&header, 2);

  return n_frames > 0 && get_entry (file, 0).kind == KIND_KEY &&
         get_entry (file, n_frames).offset == size;
}

gboolean
anim_old_shp_read (AnimImport *import, GBytes *bytes, const AnimPalette *palette, GError **error)
{
  AnimInput file = anim_extent_input (bytes), header = file;
  guint n_frames = anim_input_little (&header, 2), width, height;
  g_autofree guint8 *indices = NULL;

  anim_input_take (&header, 4);
  width = anim_input_little (&header, 2);
  height = anim_input_little (&header, 2);
  if (get_entry (file, 0).kind != KIND_KEY || get_entry (file, n_frames).offset > file.size ||
      skip (file, HEADER_SIZE + (gsize) (n_frames + 1) * ENTRY_SIZE).overrun)
    return anim_fail (error, ANIM_ERROR_INVALID,
                      _ ("The SHP is damaged, cut short, or not from a Command & Conquer game"));

  /* Placeholders have a canvas of no size. */
  width = MAX (width, 1);
  height = MAX (height, 1);
  if (!anim_import_check_size (import, width, height, n_frames, error))
    return FALSE;

  indices = g_malloc ((gsize) width * height);
  for (guint i = 0; i < n_frames; i++)
    {
      g_autoptr (AnimImage) image = anim_image_new (width, height, error);

      if (image == NULL || !anim_import_step (import, i, n_frames, error))
        return FALSE;
      if (!decode_frame (file, i, (Indices){ indices, (gsize) width * height }))
        return anim_fail (error, ANIM_ERROR_INVALID,
                          _ ("Frame %d of the SHP is damaged, or the file is cut short"), (int) i);
      for (gsize n = 0; n < (gsize) width * height; n++)
        memcpy (image->pixels + 4 * n, palette->colors[indices[n]], 4);
      anim_art_add_image (import->art, image);
    }
  return TRUE;
}
