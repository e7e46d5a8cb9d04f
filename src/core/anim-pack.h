/* Packs rectangles, unrotated, onto as few and as small pages as it can. The same input gives the
 * same result. */

#pragma once

#include <glib.h>

typedef struct
{
  int width, height; /* given, and positive */
  int page, x, y;    /* found */
} AnimPackItem;

typedef struct
{
  int max_side;          /* of a page; an item that needs more gets a page to itself */
  int padding;           /* clear pixels between any two items, and at every edge */
  gboolean power_of_two; /* both sides of every page are one */
} AnimPackOptions;

typedef struct
{
  int width, height;
} AnimPackPage;

/* Places every item, and returns a GArray of AnimPackPage. */
GArray *anim_pack (AnimPackItem *items, int count, AnimPackOptions options);
