#include "formats/aseprite/anim-ase-chunks.h"

#include <glib/gi18n.h>
#include <stdlib.h>

#include "core/anim-error.h"
#include "core/anim-scalar.h"

enum
{
  CEL_RAW,
  CEL_LINKED,
  CEL_COMPRESSED,
  CEL_TILEMAP,
};

#define TILESET_IS_LINKED 1
#define TILESET_HAS_TILES 2

/* A link shares the other cel's pixels and user data, and has its own place and opacity. */
static gboolean
follow_link (const AnimAseFile *file, guint number, AnimAseCel *cel, GError **error)
{
  const AnimAseFrame *frame =
      number < file->frames->len ? &g_array_index (file->frames, AnimAseFrame, number) : NULL;
  const AnimAseCel *other = NULL;

  if (frame != NULL && frame->n_cels > 0)
    other = bsearch (cel, anim_ase_file_get_cel (file, frame, 0), frame->n_cels, sizeof *cel,
                     anim_compare_ints);
  if (other == NULL)
    return anim_fail (error, ANIM_ERROR_INVALID,
                      _ ("A cel is linked to frame %u, where there is no earlier cel"), number);

  cel->block = other->block;
  cel->tiles = other->tiles;
  cel->text = other->text;
  return TRUE;
}

static gboolean
read_tile_format (AnimInput *chunk, AnimAseTileFormat *tiles, GError **error)
{
  int bits = WORD (chunk);

  tiles->bytes = bits / 8;
  tiles->index_mask = DWORD (chunk);
  tiles->flip_x_mask = DWORD (chunk);
  tiles->flip_y_mask = DWORD (chunk);
  tiles->transpose_mask = DWORD (chunk);
  anim_input_take (chunk, 10);
  if (bits != 8 && bits != 16 && bits != 32 && !chunk->overrun)
    return anim_fail (error, ANIM_ERROR_INVALID, _ ("A tilemap has %d bits a tile"), bits);
  return TRUE;
}

gboolean
anim_ase_read_cel (AnimAseReader *reader, AnimInput *chunk, GError **error)
{
  AnimAseFile *file = reader->file;
  AnimAseCel cel = { .layer = WORD (chunk) };
  int type;

  cel.x = SHORT (chunk);
  cel.y = SHORT (chunk);
  cel.opacity = BYTE (chunk);
  type = WORD (chunk);
  cel.z = SHORT (chunk);
  anim_input_take (chunk, 5);
  if (chunk->overrun)
    return TRUE;
  if (cel.layer >= (int) file->layers->len)
    return anim_fail (error, ANIM_ERROR_INVALID, _ ("A cel is on layer %d, which does not exist"),
                      cel.layer);
  if (type > CEL_TILEMAP)
    return anim_fail (error, ANIM_ERROR_UNSUPPORTED, _ ("A cel is of the unknown type %d"), type);

  if (type == CEL_LINKED)
    {
      if (!follow_link (file, WORD (chunk), &cel, error))
        return FALSE;
    }
  else
    {
      cel.block.width = WORD (chunk);
      cel.block.height = WORD (chunk);
      if (type == CEL_TILEMAP && !read_tile_format (chunk, &cel.tiles, error))
        return FALSE;
      cel.block.compressed = type != CEL_RAW;
      cel.block.data = chunk->data;
      cel.block.size = chunk->size;
    }

  g_array_append_val (file->cels, cel);
  reader->frame.n_cels++;
  reader->after_cel = TRUE;
  return TRUE;
}

gboolean
anim_ase_read_tileset (AnimAseFile *file, AnimInput *chunk, GError **error)
{
  guint32 id = DWORD (chunk);
  guint32 flags = DWORD (chunk);
  AnimAseTileset tileset = { .n_tiles = DWORD (chunk), .block.compressed = TRUE };

  tileset.block.width = WORD (chunk);
  tileset.tile_height = WORD (chunk);
  anim_input_take (chunk, 16);
  anim_input_take (chunk, WORD (chunk));
  if (flags & TILESET_IS_LINKED)
    anim_input_take (chunk, 8);
  if (flags & TILESET_HAS_TILES)
    {
      tileset.block.size = DWORD (chunk);
      tileset.block.data = anim_input_take (chunk, tileset.block.size);
    }
  else
    {
      file->losses[ANIM_ASE_LOSS_EXTERNAL_TILESET] |= tileset.n_tiles > 0;
      tileset.n_tiles = 0;
    }

  if (chunk->overrun)
    return TRUE;
  if (tileset.block.width == 0 || tileset.tile_height == 0)
    return anim_fail (error, ANIM_ERROR_INVALID, _ ("A tileset’s tiles have no size"));
  if (!anim_image_check_size (tileset.block.width, tileset.tile_height, 1, error))
    return FALSE;
  if ((guint64) tileset.block.width * tileset.tile_height * tileset.n_tiles * 4 >
      ANIM_MAX_PIXEL_BYTES)
    return anim_fail (error, ANIM_ERROR_LIMIT,
                      _ ("A tileset is past the limit of 2 GiB of decoded pixels"));

  tileset.block.height = (int) (tileset.tile_height * tileset.n_tiles);
  g_hash_table_insert (file->tilesets, GUINT_TO_POINTER (id), g_memdup2 (&tileset, sizeof tileset));
  return TRUE;
}

gboolean
anim_ase_end_frame (AnimAseReader *reader, GError **error)
{
  AnimAseFile *file = reader->file;
  const AnimAseFrame *frame = &reader->frame;

  if (frame->n_cels > 1)
    qsort (anim_ase_file_get_cel (file, frame, 0), frame->n_cels, sizeof (AnimAseCel),
           anim_compare_ints);

  for (guint i = 0; i < frame->n_cels; i++)
    {
      const AnimAseCel *cel = anim_ase_file_get_cel (file, frame, i);

      if (i > 0 && cel[-1].layer == cel->layer)
        return anim_fail (error, ANIM_ERROR_INVALID, _ ("Layer “%s” has two cels"),
                          anim_ase_file_get_layer (file, cel->layer)->name);
      anim_tags_add_event (file->tags, (int) file->frames->len, cel->text);
    }
  g_array_append_vals (file->frames, frame, 1);
  return TRUE;
}
