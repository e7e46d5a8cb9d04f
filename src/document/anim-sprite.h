/* A sprite: an art file, how it is cut into frames, and the frames themselves. */

#pragma once

#include "document/anim-art.h"
#include "document/anim-record.h"

typedef struct
{
  AnimRecord record;
  char *file;
  AnimSize grid; /* of no size for the whole image */
  int margin, spacing;
  char *layers;
  char *hashes;

  /* Not saved. */
  AnimArt *source;    /* as decoded; NULL when the file could not be read */
  GError *read_error; /* why not */
  AnimArt *art;       /* the source after slicing; NULL when there is none, or slicing failed */
  GError *slice_error;
} AnimSprite;

typedef enum
{
  ANIM_SPRITE_FILE,
  ANIM_SPRITE_GRID,
  ANIM_SPRITE_MARGIN,
  ANIM_SPRITE_SPACING,
  ANIM_SPRITE_LAYERS,
  ANIM_SPRITE_HASHES,
  ANIM_SPRITE_N_FIELDS,
} AnimSpriteField;

extern const AnimKind anim_sprite_kind;
extern const AnimField anim_sprite_fields[ANIM_SPRITE_N_FIELDS];

/* Gives the sprite its decoded file, or the reason that there is none. It takes neither. */
void anim_sprite_set_source (AnimSprite *sprite, AnimArt *source, const GError *read_error);

/* Without the art, this is the count at the last save, or 0 if that is unknown. */
int anim_sprite_get_n_frames (const AnimSprite *sprite);

/* Whether its file is one image, which a grid can cut. */
gboolean anim_sprite_is_sheet (const AnimSprite *sprite);
