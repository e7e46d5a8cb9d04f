/* What all atlases share: named frames packed on pages, which become a sprite and its animations.
 *
 * A format opens each page and adds its frames, then adds the animations, and then finishes. Until
 * then, animations count frames in the order that they were added. */

#pragma once

#include "document/marks/anim-track.h"
#include "formats/anim-import.h"

typedef struct
{
  const char *name;
  gboolean keyed;   /* the name is a key, which no other frame of the page should have */
  gboolean indexed; /* the name is its animation's, and the index is its place in that */
  int index;

  AnimRect packed; /* on the page, with the width and height that it has when upright */
  int turns;       /* how many quarter turns clockwise it lies there, from 0 to 3 */
  int padding;     /* the pixels on each side of that which are no part of it */
  int x, y;        /* where it lies on its canvas */
  int width, height;
  AnimFlip flip;       /* of the whole canvas */
  double milliseconds; /* 0 if the atlas doesn't say */
  AnimMark pivot;
  gboolean polygon; /* only a part of its rectangle is its own */

  /* The reader fills these in. */
  AnimFrame view; /* which may overhang its canvas; it has no image if the entry was left out */
  int rank;       /* by which the art's frames are ordered */
} AnimPackedFrame;

typedef struct
{
  const char *name; /* of its picture, which may be NULL, or wrong */
  AnimSize size;    /* as declared; of no size if it is not */
  double scale;     /* 0 if it is not declared */
  AnimSize extent;  /* that its frames need, if the format has looked ahead for that */
  gboolean premultiplied;
  gboolean only; /* the description has no other page */
} AnimDescribedPage;

typedef struct
{
  AnimImport *import;
  GArray *frames;       /* of AnimPackedFrame */
  gboolean pivots_hold; /* a frame that has no pivot takes its animation's */

  /* Private. */
  AnimImage *page;
  GHashTable *keys; /* from a key of the page to the index of its latest frame */
  GStringChunk *names;
  gint64 n_pixels;
  GError *first_flaw;
  guint n_flawed, n_repeated, n_padded, n_polygons;
} AnimAtlasReader;

#define ANIM_ATLAS_FRAME(atlas, index) (&g_array_index ((atlas)->frames, AnimPackedFrame, index))

/* The frame's rectangle as it lies on the page. */
AnimRect anim_packed_frame_get_area (const AnimPackedFrame *frame);

AnimAtlasReader anim_atlas_reader_init (AnimImport *import);
void anim_atlas_reader_clear (AnimAtlasReader *atlas);

/* Reads the picture that the next frames are on, which the file @description tells of. If that is
 * missing or has another size, one beside the description is taken, with a note: for an only page
 * that of the same stem, and otherwise that of the same name. */
gboolean anim_atlas_reader_open_page (AnimAtlasReader *atlas,
                                      const char *description,
                                      const AnimDescribedPage *page,
                                      GError **error);

/* @flaw says why the entry could not be read, or is NULL. A flawed entry is left out with a note,
 * which starts with @place if that is not NULL. This fails only past the limits. */
gboolean anim_atlas_reader_add_frame (AnimAtlasReader *atlas,
                                      const AnimPackedFrame *frame,
                                      const char *place,
                                      const GError *flaw,
                                      GError **error);

/* Adds an empty frame with the canvas of the frame at @like, and returns its index. It comes after
 * all others in the art. */
int anim_atlas_reader_add_blank (AnimAtlasReader *atlas, int like);

/* @frames is an array of int. Those that were left out are passed over. */
void
anim_atlas_reader_add_animation (AnimAtlasReader *atlas, const char *name, const GArray *frames);

/* Whether the frames' names differ only in their numbers. */
gboolean anim_atlas_reader_is_one_group (const AnimAtlasReader *atlas);

/* Adds an animation for each set of names that differ only in their numbers. */
void anim_atlas_reader_group_by_name (AnimAtlasReader *atlas);

/* Makes the import's art. Fails if most entries are flawed, as when the picture is another's. */
gboolean anim_atlas_reader_finish (AnimAtlasReader *atlas, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (AnimAtlasReader, anim_atlas_reader_clear)
