/* The slow steps of making an atlas: finding what frames hold, packing, and compressing pages. Each
 * is skipped if the cache has its result, and then loads no pixels. */

#pragma once

#include "core/anim-pack.h"
#include "document/anim-art.h"
#include "formats/anim-digest.h"

/* The part of a frame's canvas that goes on a page. Two of one size and digest are alike. */
typedef struct
{
  AnimRect part; /* of no size if there is none */
  AnimDigest digest;
} AnimBlock;

typedef enum
{
  ANIM_TRIM_NOTHING,
  ANIM_TRIM_TO_PIXEL, /* a clear frame keeps one */
  ANIM_TRIM_ALL,
} AnimTrim;

/* Each is given a frame's number and its block. */
typedef gboolean (*AnimBlockFunc) (gpointer data,
                                   int frame,
                                   const AnimBlock *block,
                                   GError **error);

/* Calls @func for each frame in turn, until it fails. */
gboolean anim_art_foreach_block (
    const AnimArt *art, AnimTrim trim, AnimBlockFunc func, gpointer data, GError **error);

/* The same as anim_pack(). */
GArray *anim_pages_pack (AnimPackItem *items, int count, AnimPackOptions options);

/* A block with its place. */
typedef struct
{
  const AnimArt *art; /* NULL for a clear pixel */
  int frame;
  AnimBlock block;
  int page;
  AnimRect area; /* on the page, without what is extruded */
} AnimDrawing;

/* The PNG of those of the AnimDrawing that are on @page. */
GBytes *anim_pages_encode (
    const GArray *drawings, int page, AnimPackPage size, int extrude, GError **error);
