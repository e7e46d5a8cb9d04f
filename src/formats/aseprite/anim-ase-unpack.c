#include "formats/aseprite/anim-ase-unpack.h"

#include <glib/gi18n.h>
#include <string.h>
#include <zlib.h>

#include "core/anim-error.h"
#include "codecs/anim-input.h"

/* Deflate can't do better, so a block that claims more is refused before it is given memory. */
#define BEST_COMPRESSION 1032

#define MAX_KEPT_BYTES (256 << 20)

/* A layer's latest cel, kept for those that are linked to it. */
typedef struct
{
  const AnimAseCel *cel;
  const AnimAsePalette *palette;
  AnimImage *image;
} Kept;

struct AnimAseUnpacker
{
  const AnimAseFile *file;
  Kept *kept; /* by layer */
  gsize kept_bytes;
  GHashTable *tiles; /* from an AnimAseTileset to its pixels, as the file stores them */
  guint64 tile_bytes;
};

/* How the file's pixels become RGBA, on one layer of one frame. */
typedef struct
{
  AnimAseColors colors;
  const AnimAsePalette *palette;
  int clear_index; /* -1 for none */
} Colors;

AnimAseUnpacker *
anim_ase_unpacker_new (const AnimAseFile *file)
{
  AnimAseUnpacker *unpacker = g_new0 (AnimAseUnpacker, 1);

  unpacker->file = file;
  unpacker->kept = g_new0 (Kept, file->layers->len);
  unpacker->tiles = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  return unpacker;
}

void
anim_ase_unpacker_free (AnimAseUnpacker *unpacker)
{
  for (guint i = 0; i < unpacker->file->layers->len; i++)
    g_clear_pointer (&unpacker->kept[i].image, anim_image_unref);
  g_free (unpacker->kept);
  g_hash_table_unref (unpacker->tiles);
  g_free (unpacker);
}

static const AnimAseTileset *
find_tileset (const AnimAseFile *file, const AnimAseCel *cel)
{
  const AnimAseLayer *layer = anim_ase_file_get_layer (file, cel->layer);

  if (!layer->is_tilemap)
    return NULL;
  return g_hash_table_lookup (file->tilesets, GUINT_TO_POINTER (layer->tileset_id));
}

AnimRect
anim_ase_cel_get_area (const AnimAseFile *file, const AnimAseCel *cel)
{
  const AnimAseTileset *tileset = cel->tiles.bytes > 0 ? find_tileset (file, cel) : NULL;
  gint64 width = (gint64) cel->block.width * (tileset != NULL ? tileset->block.width : 1);
  gint64 height = (gint64) cel->block.height * (tileset != NULL ? tileset->tile_height : 1);
  int left = MAX (cel->x, 0), right = (int) MIN (cel->x + width, file->width);
  int top = MAX (cel->y, 0), bottom = (int) MIN (cel->y + height, file->height);

  if (left >= right || top >= bottom)
    return (AnimRect){ 0 };
  return (AnimRect){ left, top, right - left, bottom - top };
}

/* Bytes to spare are harmless, and some writers leave them. */
static gboolean
inflate_block (const AnimAseBlock *block, guint8 *out, gsize size)
{
  uLongf written = size;
  int status = uncompress (out, &written, block->data, block->size);

  return written == size && (status == Z_OK || status == Z_BUF_ERROR);
}

static guint8 *
unpack_block (const AnimAseBlock *block, int item_size, GError **error)
{
  guint64 size = (guint64) block->width * block->height * item_size;
  g_autofree guint8 *out = NULL;

  if (size > (guint64) block->size * (block->compressed ? BEST_COMPRESSION : 1))
    anim_fail (error, ANIM_ERROR_INVALID, _ ("There is too little data for %d×%d pixels"),
               block->width, block->height);
  else if ((out = g_try_malloc (size)) == NULL)
    anim_fail (error, ANIM_ERROR_LIMIT, _ ("There is not enough memory for a %d×%d image"),
               block->width, block->height);
  else if (!block->compressed)
    return memcpy (g_steal_pointer (&out), block->data, size);
  else if (inflate_block (block, out, size))
    return g_steal_pointer (&out);
  else
    anim_fail (error, ANIM_ERROR_INVALID, _ ("The compressed pixels are damaged"));
  return NULL;
}

static void
convert_pixels (guint8 *out, const guint8 *in, gsize count, const Colors *colors)
{
  if (colors->colors == ANIM_ASE_RGBA)
    memcpy (out, in, count * 4);
  else if (colors->colors == ANIM_ASE_GRAYSCALE)
    for (gsize i = 0; i < count; i++)
      {
        memset (out + i * 4, in[i * 2], 3);
        out[i * 4 + 3] = in[i * 2 + 1];
      }
  else
    for (gsize i = 0; i < count; i++)
      if (in[i] != colors->clear_index)
        memcpy (out + i * 4, colors->palette->colors[in[i]], 4);
}

/* The image's corner is at @left, @top in the cel, here and for tiles. */
static gboolean
draw_pixels (const AnimAseCel *cel,
             const Colors *colors,
             AnimImage *image,
             int left,
             int top,
             GError **error)
{
  g_autofree guint8 *pixels = unpack_block (&cel->block, colors->colors, error);

  for (int y = 0; pixels != NULL && y < image->height; y++)
    convert_pixels (anim_image_pixel (image, 0, y),
                    pixels + ((gsize) (top + y) * cel->block.width + left) * colors->colors,
                    image->width, colors);
  return pixels != NULL;
}

static const guint8 *
get_tile_pixels (AnimAseUnpacker *unpacker, const AnimAseTileset *tileset, GError **error)
{
  guint8 *pixels = g_hash_table_lookup (unpacker->tiles, tileset);

  if (pixels != NULL)
    return pixels;

  unpacker->tile_bytes += (guint64) tileset->block.width * tileset->block.height * 4;
  if (unpacker->tile_bytes > ANIM_MAX_PIXEL_BYTES)
    {
      anim_fail (error, ANIM_ERROR_LIMIT,
                 _ ("The tilesets are past the limit of 2 GiB of decoded pixels"));
      return NULL;
    }
  pixels = unpack_block (&tileset->block, unpacker->file->colors, error);
  g_hash_table_insert (unpacker->tiles, (gpointer) tileset, pixels);
  return pixels;
}

/* The number, in the tileset, of the pixel at @x, @y of the tilemap; or -1 if it is clear. */
static gint64
find_tile_pixel (
    const AnimAseCel *cel, const AnimAseTileset *tileset, const guint8 *map, int x, int y)
{
  const AnimAseTileFormat *format = &cel->tiles;
  int width = tileset->block.width, height = tileset->tile_height;
  gsize place = (gsize) (y / height) * cel->block.width + x / width;
  guint32 tile =
      anim_input_little (&(AnimInput){ map + place * format->bytes, format->bytes }, format->bytes);
  guint32 index = tile & format->index_mask;
  int across = tile & format->flip_x_mask ? width - 1 - x % width : x % width;
  int down = tile & format->flip_y_mask ? height - 1 - y % height : y % height;
  int column = tile & format->transpose_mask ? down : across;
  int row = tile & format->transpose_mask ? across : down;

  if (index >= tileset->n_tiles || column >= width || row >= height)
    return -1;
  return ((gint64) index * height + row) * width + column;
}

static gboolean
draw_tiles (AnimAseUnpacker *unpacker,
            const AnimAseCel *cel,
            const Colors *colors,
            AnimImage *image,
            int left,
            int top,
            GError **error)
{
  const AnimAseTileset *tileset = find_tileset (unpacker->file, cel);
  g_autofree guint8 *map = NULL;
  const guint8 *pixels;

  if (tileset == NULL)
    return anim_fail (error, ANIM_ERROR_INVALID, _ ("The tilemap has no tileset"));
  if (tileset->n_tiles == 0)
    return TRUE;
  if ((pixels = get_tile_pixels (unpacker, tileset, error)) == NULL ||
      (map = unpack_block (&cel->block, cel->tiles.bytes, error)) == NULL)
    return FALSE;

  for (int y = 0; y < image->height; y++)
    for (int x = 0; x < image->width; x++)
      {
        gint64 pixel = find_tile_pixel (cel, tileset, map, left + x, top + y);

        if (pixel >= 0)
          convert_pixels (anim_image_pixel (image, x, y), pixels + pixel * colors->colors, 1,
                          colors);
      }
  return TRUE;
}

static gsize
count_bytes (const AnimImage *image)
{
  return image != NULL ? (gsize) image->width * image->height * 4 : 0;
}

static void
keep (AnimAseUnpacker *unpacker, Kept latest)
{
  Kept *kept = &unpacker->kept[latest.cel->layer];

  unpacker->kept_bytes -= count_bytes (kept->image);
  g_clear_pointer (&kept->image, anim_image_unref);
  if (unpacker->kept_bytes + count_bytes (latest.image) > MAX_KEPT_BYTES)
    return;

  *kept = latest;
  unpacker->kept_bytes += count_bytes (anim_image_ref (latest.image));
}

AnimImage *
anim_ase_unpack_cel (AnimAseUnpacker *unpacker,
                     const AnimAseCel *cel,
                     const AnimAsePalette *palette,
                     GError **error)
{
  const AnimAseFile *file = unpacker->file;
  const Kept *kept = &unpacker->kept[cel->layer];
  gboolean background = anim_ase_file_get_layer (file, cel->layer)->background;
  Colors colors = { file->colors, palette, background ? -1 : file->transparent_index };
  AnimRect area = anim_ase_cel_get_area (file, cel);
  int left = area.x - cel->x, top = area.y - cel->y;
  g_autoptr (AnimImage) image = NULL;

  if (kept->image != NULL && kept->cel->block.data == cel->block.data && kept->cel->x == cel->x &&
      kept->cel->y == cel->y && kept->palette == palette)
    return anim_image_ref (kept->image);

  if (!anim_image_check_size (cel->block.width, cel->block.height, 1, error) ||
      (image = anim_image_new (area.width, area.height, error)) == NULL)
    return NULL;
  if (cel->tiles.bytes > 0 ? !draw_tiles (unpacker, cel, &colors, image, left, top, error)
                           : !draw_pixels (cel, &colors, image, left, top, error))
    return NULL;

  keep (unpacker, (Kept){ cel, palette, image });
  return g_steal_pointer (&image);
}
