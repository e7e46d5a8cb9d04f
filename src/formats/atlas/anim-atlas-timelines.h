/* Aseprite's tags count the frames of their source file. The sheet may lack some of those, and may
 * hold several files, or each layer or tag apart. A *timeline* is one layer of one file, as far as
 * the frames' names let it be put together again. */

#pragma once

#include "formats/atlas/anim-atlas-reader.h"

typedef struct
{
  char *title, *layer; /* the layer is NULL if the names give none */
  GHashTable *frames;  /* from a number in Aseprite to the atlas's frame, plus 1 */
  int first, last;     /* of those numbers */
  GArray *tags;        /* of int: the indices of those that play on it */
  int file;            /* counted from 0, in the order of the sheet */
} AnimTimeline;

/* The AnimTimeline that the frames make, or NULL if @tags, an array of AnimTag, simply count the
 * atlas's frames. @app and @version are what the atlas says of its maker, or NULL. */
GPtrArray *anim_atlas_find_timelines (const AnimAtlasReader *atlas,
                                      const GArray *tags,
                                      const char *app,
                                      const char *version);

/* The atlas's frame for Aseprite's frame @number, or -1. */
int anim_timeline_get_frame (const AnimTimeline *timeline, int number);
