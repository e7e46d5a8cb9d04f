#include "codecs/anim-pixels.h"

#include <string.h>

void
anim_pixels_divide_by_alpha (AnimImage *image)
{
  for (guint8 *pixel = image->pixels; pixel < anim_image_pixel (image, 0, image->height);
       pixel += 4)
    for (int i = 0; pixel[3] > 0 && i < 3; i++)
      pixel[i] = MIN ((pixel[i] * 255 + pixel[3] / 2) / pixel[3], 255);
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
      area = anim_rect_unite (area, (AnimRect){ first, y, last + 1 - first, 1 });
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
      *area = anim_rect_unite (*area, (AnimRect){ first, y, last + 1 - first, 1 });
      found = TRUE;
    }
  return found;
}
