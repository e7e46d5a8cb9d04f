#include "codecs/anim-pixels.h"

#include <string.h>

/* Grows @area to hold the pixels from @first to @last in row @y. */
static void
include_span (AnimRect *area, int first, int last, int y)
{
  AnimRect old = area->width > 0 ? *area : (AnimRect){ first, y, 1, 1 };

  area->x = MIN (old.x, first);
  area->y = MIN (old.y, y);
  area->width = MAX (old.x + old.width, last + 1) - area->x;
  area->height = MAX (old.y + old.height, y + 1) - area->y;
}

AnimRect
anim_pixels_find_changes (const AnimImage *before, const AnimImage *after)
{
  AnimRect area = { 0 };

  for (int y = 0; y < after->height; y++)
    {
      const guint32 *old = anim_pixels_row (before, y), *new = anim_pixels_row (after, y);
      int first = 0, last = after->width - 1;

      if (memcmp (old, new, (gsize) after->width * 4) == 0)
        continue;
      while (old[first] == new[first])
        first++;
      while (old[last] == new[last])
        last--;
      include_span (&area, first, last, y);
    }
  return area;
}

gboolean
anim_pixels_include_vanishing (AnimRect *area, const AnimImage *before, const AnimImage *after)
{
  gboolean found = FALSE;

  for (int y = 0; y < after->height; y++)
    {
      const guint32 *old = anim_pixels_row (before, y), *new = anim_pixels_row (after, y);
      int first = 0, last = after->width - 1;

      if (memcmp (old, new, (gsize) after->width * 4) == 0)
        continue;
      while (first <= last && (new[first] != 0 || old[first] == 0))
        first++;
      if (first > last)
        continue;
      while (new[last] != 0 || old[last] == 0)
        last--;
      include_span (area, first, last, y);
      found = TRUE;
    }
  return found;
}
