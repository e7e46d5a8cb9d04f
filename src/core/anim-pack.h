/* Packs rectangles onto as few and as small pages as it can. The same input gives the same result.
 */

#pragma once

#include <glib.h>

typedef struct
{
  int width, height; /* given, and positive */
  int page, x, y;    /* found */
} AnimPackItem;

typedef struct
{
  int max_side; /* of a page; it gives way to an item that would not fit otherwise */
  int padding;  /* clear pixels between any two items, and at every edge */
} AnimPackOptions;

typedef struct
{
  int width, height;
} AnimPackPage;

/* Places every item, and returns a GArray of AnimPackPage. */
GArray *anim_pack (AnimPackItem *items, int count, AnimPackOptions options);
