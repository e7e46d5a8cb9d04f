/* Fills one page from the top down: over and over, the gap that is nearest the top takes the
 * rectangle that suits it best. */

#pragma once

#include "core/anim-pack.h"

/* Which rectangles are placed sooner. Neither is the better for all sets. */
typedef enum
{
  ANIM_SKYLINE_TALL_FIRST,
  ANIM_SKYLINE_LARGE_FIRST,
  ANIM_SKYLINE_N_ORDERS,
} AnimSkylineOrder;

/* The order that anim_skyline_fill() needs, for g_ptr_array_sort(). */
int anim_skyline_compare (gconstpointer a, gconstpointer b);

/* Places those of @items, which are AnimPackItem, that fit on a page of at most @limit. They get
 * the page 0, and the rest -1. Returns the size that was used. */
AnimPackPage
anim_skyline_fill (const GPtrArray *items, AnimPackPage limit, int padding, AnimSkylineOrder order);
