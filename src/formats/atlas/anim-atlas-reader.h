/* What all atlases share: named frames packed on pages, which become a sprite and its animations.
 */

#pragma once

#include "document/marks/anim-track.h"
#include "formats/anim-import.h"

typedef struct
{
  const char *name;
  AnimRect packed;  /* on the page, with the width and height that it has when upright */
  gboolean rotated; /* it lies a quarter turn clockwise */
  int x, y;         /* where it lies on its canvas */
  int width, height;
  double milliseconds; /* 0 if the atlas doesn't say */
  AnimMark pivot;
} AnimPackedFrame;

typedef struct
{
  AnimImport *import;
  GArray *frames; /* of AnimPackedFrame, one for each frame of the import's art */

  /* Private. */
  AnimImage *page;
  GStringChunk *names;
  gint64 n_pixels;
} AnimAtlasReader;

AnimAtlasReader anim_atlas_reader_init (AnimImport *import);
void anim_atlas_reader_clear (AnimAtlasReader *atlas);

/* Reads the picture that the next frames are on. The file @description says that it is @name,
 * which may be NULL, or wrong. Then a picture beside the description is taken, with a note: with
 * @only_page the PNG of the same stem, and otherwise that of the same name. */
gboolean anim_atlas_reader_open_page (AnimAtlasReader *atlas,
                                      const char *description,
                                      const char *name,
                                      gboolean only_page,
                                      GError **error);

gboolean
anim_atlas_reader_add_frame (AnimAtlasReader *atlas, const AnimPackedFrame *frame, GError **error);

/* @frames is an array of int, and is not empty. */
void
anim_atlas_reader_add_animation (AnimAtlasReader *atlas, const char *name, const GArray *frames);

/* Whether the frames' names differ only in their numbers. */
gboolean anim_atlas_reader_is_one_group (const AnimAtlasReader *atlas);

/* Adds an animation for each set of names that differ only in their numbers. */
void anim_atlas_reader_group_by_name (AnimAtlasReader *atlas);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (AnimAtlasReader, anim_atlas_reader_clear)
