/* The frames of an export, laid out on pages that become PNG files. Frames are never rotated, their
 * pixels are exact, and the same frames always give the same bytes. */

#pragma once

#include "formats/anim-export.h"

/* What a format needs of its atlas. The target gives the user's options. */
typedef struct
{
  gboolean one_page;   /* it grows past the target's MaxSize if it must, with a note */
  gboolean keep_clear; /* a frame that trims to nothing keeps one clear pixel, and so has a page */
  gboolean skip_sprites; /* only the format's own frames are packed */
  const char *stem;      /* of the pages' files; NULL for the export's name */
  const AnimArt *own;    /* frames that the format made, such as mirrored copies; or NULL */
} AnimAtlasNeeds;

typedef struct
{
  int page;          /* -1 for a frame that trims to nothing */
  AnimRect area;     /* on the page, without what is extruded */
  int x, y;          /* where that lies on the frame's canvas */
  int width, height; /* of the canvas */
} AnimAtlasFrame;

typedef struct
{
  char *name; /* of its file: STEM-atlas.png, STEM-atlas-2.png… */
  int width, height;
  gint64 used; /* how many of its pixels lie in frames' rectangles */
  GBytes *png;
} AnimAtlasPage;

typedef struct
{
  GArray *pages;  /* of AnimAtlasPage; there are none if no frame has a page */
  GArray *frames; /* of AnimAtlasFrame: each sprite's in turn, then the format's own */

  /* Private. */
  GHashTable *firsts;
  int first_own;
} AnimAtlas;

/* Packs the frames of the export's sprites, and the format's own. One that UsedOnly leaves out is
 * like one that trims to nothing. The pages join the export's files, and the atlas its atlases; the
 * export owns it. */
const AnimAtlas *anim_export_add_atlas (AnimExport *export, AnimAtlasNeeds needs, GError **error);

/* Where @frame of @sprite is among the atlas's frames. A NULL @sprite means the format's own. */
int anim_atlas_get_index (const AnimAtlas *atlas, const AnimSprite *sprite, int frame);
const AnimAtlasFrame *
anim_atlas_get_frame (const AnimAtlas *atlas, const AnimSprite *sprite, int frame);
const AnimAtlasPage *anim_atlas_get_page (const AnimAtlas *atlas, int page);
