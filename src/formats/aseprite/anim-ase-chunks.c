#include "formats/aseprite/anim-ase-chunks.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/anim-error.h"

enum
{
  CHUNK_OLD_PALETTE = 0x0004,
  CHUNK_OLD_PALETTE_6_BITS = 0x0011,
  CHUNK_LAYER = 0x2004,
  CHUNK_CEL = 0x2005,
  CHUNK_CEL_EXTRA = 0x2006,
  CHUNK_COLOR_PROFILE = 0x2007,
  CHUNK_EXTERNAL_FILES = 0x2008,
  CHUNK_MASK = 0x2016,
  CHUNK_PATH = 0x2017,
  CHUNK_TAGS = 0x2018,
  CHUNK_PALETTE = 0x2019,
  CHUNK_USER_DATA = 0x2020,
  CHUNK_SLICE = 0x2022,
  CHUNK_TILESET = 0x2023,
};

enum
{
  LAYER_IMAGE,
  LAYER_GROUP,
  LAYER_TILEMAP,
};

#define LAYER_IS_VISIBLE 1
#define LAYER_IS_BACKGROUND 8
#define LAYER_IS_REFERENCE 64
#define PROFILE_ICC 2
#define PROFILE_HAS_GAMMA 1
#define USER_DATA_HAS_TEXT 1
#define USER_DATA_HAS_PROPERTIES 4
#define SLICE_IS_NINE_PATCH 1
#define SLICE_HAS_PIVOT 2

static char *
read_string (AnimAseFile *file, AnimInput *chunk)
{
  AnimInput bytes = anim_input_split (chunk, WORD (chunk));
  g_autofree char *text =
      g_utf8_make_valid (bytes.size > 0 ? (const char *) bytes.data : "", (gssize) bytes.size);

  return g_string_chunk_insert (file->strings, text);
}

/* The nearest group before the next layer that is shallower than @depth. */
static int
find_parent (const AnimAseFile *file, int depth)
{
  int index = (int) file->layers->len - 1;

  while (index >= 0 && (anim_ase_file_get_layer (file, index)->depth >= depth ||
                        !anim_ase_file_get_layer (file, index)->is_group))
    index = anim_ase_file_get_layer (file, index)->parent;
  return index;
}

/* One more than that of the last layer so far in @group. */
static int
find_place (const AnimAseFile *file, int group)
{
  int index = (int) file->layers->len - 1;

  while (index != group && anim_ase_file_get_layer (file, index)->parent != group)
    index = anim_ase_file_get_layer (file, index)->parent;
  return index != group ? anim_ase_file_get_layer (file, index)->place + 1 : 0;
}

static gboolean
read_layer (AnimAseReader *reader, AnimInput *chunk, GError **error)
{
  AnimAseFile *file = reader->file;
  int flags = WORD (chunk);
  int type = WORD (chunk);
  AnimAseLayer layer = {
    .parent = find_parent (file, WORD (chunk)),
    .visible = (flags & LAYER_IS_VISIBLE) != 0,
    .background = (flags & LAYER_IS_BACKGROUND) != 0,
    .is_group = type == LAYER_GROUP,
    .is_tilemap = type == LAYER_TILEMAP,
    .is_art = (type == LAYER_IMAGE || type == LAYER_TILEMAP) && !(flags & LAYER_IS_REFERENCE),
  };
  int mode;

  anim_input_take (chunk, 4);
  mode = WORD (chunk);
  layer.opacity = BYTE (chunk);
  anim_input_take (chunk, 3);
  layer.name = read_string (file, chunk);
  layer.tileset_id = layer.is_tilemap ? DWORD (chunk) : 0;

  layer.place = find_place (file, layer.parent);
  layer.depth = layer.parent >= 0 ? anim_ase_file_get_layer (file, layer.parent)->depth + 1 : 0;
  if (layer.depth >= ANIM_MAX_NESTING)
    return anim_fail (error, ANIM_ERROR_LIMIT, _ ("Groups are nested past the limit of %d deep"),
                      ANIM_MAX_NESTING);

  /* A layer's path repeats the names of all its groups. */
  reader->path_bytes += strlen (layer.name) + 64;
  for (int group = layer.parent; group >= 0; group = anim_ase_file_get_layer (file, group)->parent)
    reader->path_bytes += strlen (anim_ase_file_get_layer (file, group)->name) + 1;
  if (reader->path_bytes > ANIM_MAX_TEXT_BYTES)
    return anim_fail (error, ANIM_ERROR_LIMIT,
                      _ ("The list of layers is past the limit of 64 MiB of text"));

  layer.mode = mode < ANIM_N_BLEND_MODES && !layer.background ? mode : ANIM_BLEND_NORMAL;
  if (file->colors == ANIM_ASE_GRAYSCALE)
    layer.mode = anim_blend_mode_for_grayscale (layer.mode);
  if (!reader->layers_have_opacity || layer.background)
    layer.opacity = 255;

  file->losses[ANIM_ASE_LOSS_BLEND_MODE] |= mode >= ANIM_N_BLEND_MODES;
  file->losses[ANIM_ASE_LOSS_REFERENCE_LAYER] |= layer.visible && (flags & LAYER_IS_REFERENCE);
  file->losses[ANIM_ASE_LOSS_UNKNOWN] |= type > LAYER_TILEMAP;
  g_array_append_val (file->layers, layer);
  return TRUE;
}

static void
read_user_data (AnimAseReader *reader, AnimInput *chunk, gboolean for_cel)
{
  AnimAseFile *file = reader->file;
  guint32 flags = DWORD (chunk);
  const char *text = flags & USER_DATA_HAS_TEXT ? read_string (file, chunk) : "";

  if (for_cel)
    g_array_index (file->cels, AnimAseCel, file->cels->len - 1).text = text;
  if ((!for_cel && *text != '\0') || (flags & USER_DATA_HAS_PROPERTIES))
    file->losses[ANIM_ASE_LOSS_USER_DATA] = TRUE;
}

static void
read_color_profile (AnimAseFile *file, AnimInput *chunk)
{
  int type = WORD (chunk);

  if (type == PROFILE_ICC || (WORD (chunk) & PROFILE_HAS_GAMMA))
    file->losses[ANIM_ASE_LOSS_COLOR_PROFILE] = TRUE;
}

static void
read_tags (AnimAseFile *file, AnimInput *chunk)
{
  static const AnimDirection directions[] = { ANIM_DIRECTION_FORWARD, ANIM_DIRECTION_REVERSE,
                                              ANIM_DIRECTION_PINGPONG,
                                              ANIM_DIRECTION_PINGPONG_REVERSE };
  int count = WORD (chunk);

  anim_input_take (chunk, 8);
  for (; count > 0 && !chunk->overrun; count--)
    {
      int from = WORD (chunk);
      int to = WORD (chunk);
      guint direction = BYTE (chunk);
      int repeat = WORD (chunk);
      gboolean known = direction < G_N_ELEMENTS (directions);

      anim_input_take (chunk, 10);
      anim_tags_add_tag (file->tags, read_string (file, chunk), from, to,
                         directions[known ? direction : 0], repeat);
      file->losses[ANIM_ASE_LOSS_UNKNOWN] |= !known;
    }
}

static void
read_slice (AnimAseFile *file, AnimInput *chunk)
{
  guint32 count = DWORD (chunk);
  guint32 flags = DWORD (chunk);

  anim_input_take (chunk, 4);
  anim_tags_add_slice (file->tags, read_string (file, chunk));
  file->losses[ANIM_ASE_LOSS_NINE_PATCH] |= (flags & SLICE_IS_NINE_PATCH) != 0;

  for (; count > 0 && !chunk->overrun; count--)
    {
      AnimSliceKey key = { .frame = LONG (chunk) };

      key.bounds.x = LONG (chunk);
      key.bounds.y = LONG (chunk);
      key.bounds.width = LONG (chunk);
      key.bounds.height = LONG (chunk);
      if (flags & SLICE_IS_NINE_PATCH)
        anim_input_take (chunk, 16);
      if (flags & SLICE_HAS_PIVOT)
        {
          key.pivot_x = LONG (chunk);
          key.pivot_y = LONG (chunk);
          key.has_pivot = TRUE;
        }
      anim_tags_add_slice_key (file->tags, &key);
    }
}

void
anim_ase_begin_frame (AnimAseReader *reader)
{
  if (reader->frame.palette == NULL)
    {
      reader->frame.palette = g_new0 (AnimAsePalette, 1);
      g_ptr_array_add (reader->file->palettes, (gpointer) reader->frame.palette);
    }
  reader->frame.first_cel = reader->file->cels->len;
  reader->frame.n_cels = 0;
  reader->after_cel = FALSE;
}

gboolean
anim_ase_read_chunk (AnimAseReader *reader, int type, AnimInput *chunk, GError **error)
{
  AnimAseFile *file = reader->file;
  gboolean after_cel = reader->after_cel, ok = TRUE;

  reader->after_cel = after_cel && type == CHUNK_CEL_EXTRA;
  switch (type)
    {
    case CHUNK_OLD_PALETTE:
    case CHUNK_OLD_PALETTE_6_BITS:
      if (!reader->has_new_palette)
        anim_ase_read_old_palette (reader, chunk, type == CHUNK_OLD_PALETTE_6_BITS);
      break;
    case CHUNK_PALETTE:
      anim_ase_read_palette (reader, chunk);
      break;
    case CHUNK_LAYER:
      ok = read_layer (reader, chunk, error);
      break;
    case CHUNK_CEL:
      ok = anim_ase_read_cel (reader, chunk, error);
      break;
    case CHUNK_USER_DATA:
      read_user_data (reader, chunk, after_cel);
      break;
    case CHUNK_COLOR_PROFILE:
      read_color_profile (file, chunk);
      break;
    case CHUNK_TAGS:
      read_tags (file, chunk);
      break;
    case CHUNK_SLICE:
      read_slice (file, chunk);
      break;
    case CHUNK_TILESET:
      ok = anim_ase_read_tileset (file, chunk, error);
      break;
    case CHUNK_CEL_EXTRA:
    case CHUNK_EXTERNAL_FILES:
    case CHUNK_MASK:
    case CHUNK_PATH:
      break;
    default:
      file->losses[ANIM_ASE_LOSS_UNKNOWN] = TRUE;
    }

  if (ok && chunk->overrun)
    return anim_fail (error, ANIM_ERROR_INVALID, _ ("The chunk is too short for what it holds"));
  return ok;
}
