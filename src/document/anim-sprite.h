/* A sprite: an art file, how it is cut into frames, and the frames themselves. */

#pragma once

#include "core/slicing/anim-sheet-grid.h"
#include "document/anim-art.h"
#include "document/anim-snapshot.h"

typedef struct
{
  AnimRecord record;
  char *file;
  AnimSize grid; /* of no size for the whole image */
  int margin, spacing;
  gboolean islands; /* its frames are the sheet's separate drawings, whatever the grid */
  int island_gap, island_size;
  guint32 key_color; /* 0xRRGGBBff, or 0 for none */
  GArray *recolor;   /* of AnimColorSwap, or NULL */
  char *pictures;    /* which files of a folder are its frames */
  char *layers;
  char *palette;        /* of an SHP */
  gboolean whole_pivot; /* a preset pivot is rounded down to a pixel's corner */
  gboolean automatic;   /* see anim_sprite_is_found() */
  GArray *tag_links;    /* of AnimTagLink, or NULL */
  char *hashes;         /* as of the last open or save */

  /* Not saved. */
  AnimArt *source;    /* as decoded; NULL when the file could not be read */
  GError *read_error; /* why not */
  AnimArt *art;       /* the source after slicing; NULL when there is none, or slicing failed */
  AnimArt *plain;     /* that before Recolour, by which drawings are known; NULL without one */
  GError *slice_error;
  AnimArt *sheet;          /* a sheet as one frame, with its key colour cleared; otherwise NULL */
  guint32 sheet_key;       /* that colour */
  char *sliced_as;         /* the slicing that made the art */
  char *found_as;          /* the state of the files when the rules' search read them */
  int uncovered;           /* the pixels of art that are in no cell of the grid */
  AnimGridGuess guess;     /* of the last time that the grid was guessed */
  GStrv source_files;      /* every path that was read for it */
  gboolean from_version_1; /* it was read from a project file of that version */
} AnimSprite;

typedef enum
{
  ANIM_SPRITE_FILE,
  ANIM_SPRITE_GRID,
  ANIM_SPRITE_MARGIN,
  ANIM_SPRITE_SPACING,
  ANIM_SPRITE_ISLANDS,
  ANIM_SPRITE_ISLAND_GAP,
  ANIM_SPRITE_ISLAND_SIZE,
  ANIM_SPRITE_KEY_COLOR,
  ANIM_SPRITE_RECOLOR,
  ANIM_SPRITE_PICTURES,
  ANIM_SPRITE_LAYERS,
  ANIM_SPRITE_PALETTE,
  ANIM_SPRITE_WHOLE_PIVOT,
  ANIM_SPRITE_AUTOMATIC,
  ANIM_SPRITE_TAGS,
  ANIM_SPRITE_HASHES,
  ANIM_SPRITE_N_FIELDS,
} AnimSpriteField;

extern const AnimKind anim_sprite_kind;
extern const AnimField anim_sprite_fields[ANIM_SPRITE_N_FIELDS];

/* The row of the table for a field, such as ANIM_SPRITE_FIELD (GRID). */
#define ANIM_SPRITE_FIELD(name) (&anim_sprite_fields[ANIM_SPRITE_##name])

/* Gives the sprite its decoded file, or the reason that there is none. It takes neither. */
void anim_sprite_set_source (AnimSprite *sprite, AnimArt *source, const GError *read_error);

/* Without the art, this is the count at the last save, or 0 if that is unknown. */
int anim_sprite_get_n_frames (const AnimSprite *sprite);

/* Whether its file is one image, which a grid can cut. */
gboolean anim_sprite_is_sheet (const AnimSprite *sprite);

/* Whether it was found by the animations' keys, and will be looked for again. Under
 * the standard rules such a sprite is like any other. */
gboolean anim_sprite_is_found (const AnimSprite *sprite, const AnimSnapshot *snapshot);

/* The project with the damage that headers don't show found too: such a sprite has a read_error in
 * the place of its art. It reads files, and returns @snapshot itself if all is well. */
AnimSnapshot *anim_snapshot_verify_art (const AnimSnapshot *snapshot);
