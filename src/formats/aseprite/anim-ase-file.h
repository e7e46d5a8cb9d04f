/* An Aseprite file, parsed. Pixels stay packed in the file's bytes, which it borrows. */

#pragma once

#include "formats/aseprite/anim-ase-blend.h"
#include "formats/aseprite/anim-tags.h"

/* The number is how many bytes a pixel takes. */
typedef enum
{
  ANIM_ASE_INDEXED = 1,
  ANIM_ASE_GRAYSCALE = 2,
  ANIM_ASE_RGBA = 4,
} AnimAseColors;

/* What a file can hold and a project cannot. */
typedef enum
{
  ANIM_ASE_LOSS_PIXEL_RATIO,
  ANIM_ASE_LOSS_COLOR_PROFILE,
  ANIM_ASE_LOSS_REFERENCE_LAYER,
  ANIM_ASE_LOSS_BLEND_MODE,
  ANIM_ASE_LOSS_EXTERNAL_TILESET,
  ANIM_ASE_LOSS_NINE_PATCH,
  ANIM_ASE_LOSS_USER_DATA,
  ANIM_ASE_LOSS_UNKNOWN,
  ANIM_ASE_N_LOSSES,
} AnimAseLoss;

typedef struct
{
  guint8 colors[256][4];
} AnimAsePalette;

/* Rows of pixels or of tiles. */
typedef struct
{
  const guint8 *data;
  gsize size;
  gboolean compressed;
  int width, height;
} AnimAseBlock;

typedef struct
{
  AnimAseBlock block; /* one tile wide, with the tiles from top to bottom; no data if external */
  int tile_height;
  guint32 n_tiles;
} AnimAseTileset;

typedef struct
{
  char *name;
  int parent; /* the index of its group, or -1 */
  int depth;
  int place; /* among the members of its group, from the bottom */
  gboolean visible, background;
  gboolean is_group;
  gboolean is_art; /* not a group, a reference layer, or of an unknown type */
  gboolean is_tilemap;
  guint32 tileset_id;
  AnimBlendMode mode;
  int opacity;
} AnimAseLayer;

typedef struct
{
  int bytes; /* of one tile; 0 in a cel of pixels */
  guint32 index_mask, flip_x_mask, flip_y_mask, transpose_mask;
} AnimAseTileFormat;

typedef struct
{
  int layer; /* first, for anim_compare_ints() */
  int x, y, z, opacity;
  AnimAseBlock block; /* linked cels have the same data */
  AnimAseTileFormat tiles;
  const char *text; /* its user data, or NULL */
} AnimAseCel;

typedef struct
{
  guint first_cel, n_cels; /* in the file's list, by rising layer */
  const AnimAsePalette *palette;
} AnimAseFrame;

typedef struct
{
  int width, height;
  AnimAseColors colors;
  int transparent_index;
  gboolean groups_blend; /* each group is flattened alone, then blended like a layer */
  GArray *layers;        /* of AnimAseLayer, from the bottom up, each group before its members */
  GArray *frames;        /* of AnimAseFrame */
  GArray *cels;          /* of AnimAseCel */
  GHashTable *tilesets;  /* from id to AnimAseTileset */
  GPtrArray *palettes;
  GStringChunk *strings;
  AnimTags *tags;
  gboolean losses[ANIM_ASE_N_LOSSES];
} AnimAseFile;

gboolean anim_ase_file_sniff (const guint8 *data, gsize size);
AnimAseFile *anim_ase_file_parse (const guint8 *data, gsize size, GError **error);
void anim_ase_file_free (AnimAseFile *file);

static inline const AnimAseLayer *
anim_ase_file_get_layer (const AnimAseFile *file, int index)
{
  return &g_array_index (file->layers, AnimAseLayer, index);
}

static inline AnimAseCel *
anim_ase_file_get_cel (const AnimAseFile *file, const AnimAseFrame *frame, guint index)
{
  return &g_array_index (file->cels, AnimAseCel, frame->first_cel + index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AnimAseFile, anim_ase_file_free)
