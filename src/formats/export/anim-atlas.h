/* The frames of an export, laid out on pages that become PNG files. Frames are never rotated, their
 * pixels are exact, and the same frames always give the same bytes. */

#pragma once

#include "formats/anim-export.h"

typedef struct
{
  /* The user's choices. A format changes those that it can't honour. */
  gboolean trim;  /* clear borders are left out */
  gboolean merge; /* frames with the same pixels share a rectangle */
  int padding;    /* clear pixels between any two frames, and at every edge */
  int extrude;    /* how often a frame's outermost pixels are repeated around its rectangle */
  int max_size;   /* of a page's sides; a frame that is larger gets its own page, and a note */
  gboolean power_of_two;

  /* The format's needs. */
  gboolean one_page;   /* it grows past max_size if it must, with a note */
  gboolean keep_clear; /* a frame that trims to nothing keeps one clear pixel, and so has a page */
  gboolean skip_sprites; /* only the format's own frames are packed */
  const char *stem;      /* of the pages' files; NULL for the export's name */
} AnimAtlasOptions;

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

/* What the export's target asks for. */
AnimAtlasOptions anim_export_get_atlas_options (const AnimExport *export);

/* Packs every frame of the export's sprites, and of @own if that is not NULL: frames that the
 * format made, such as mirrored copies. @options may be NULL for the target's. The pages join the
 * export's files, and the atlas its atlases; the export owns it. */
const AnimAtlas *anim_export_add_atlas (AnimExport *export,
                                        const AnimAtlasOptions *options,
                                        const AnimArt *own,
                                        GError **error);

/* Where @frame of @sprite is among the atlas's frames. A NULL @sprite means the format's own. */
int anim_atlas_get_index (const AnimAtlas *atlas, const AnimSprite *sprite, int frame);
const AnimAtlasFrame *
anim_atlas_get_frame (const AnimAtlas *atlas, const AnimSprite *sprite, int frame);
const AnimAtlasPage *anim_atlas_get_page (const AnimAtlas *atlas, int page);
