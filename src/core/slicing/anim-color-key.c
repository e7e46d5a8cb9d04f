#include "core/slicing/anim-color-key.h"

#include <string.h>

/* Colours that are this close in every channel look the same. */
#define NEAR 12

gboolean
anim_color_find_majority (const GArray *colors, guint32 *color)
{
  guint lead = 0, count = 0;

  /* Boyer and Moore's vote: only a majority can be sure of outlasting all the others. */
  for (guint i = 0; i < colors->len; i++)
    {
      if (lead == 0)
        *color = g_array_index (colors, guint32, i);
      lead = g_array_index (colors, guint32, i) == *color ? lead + 1 : lead - 1;
    }
  for (guint i = 0; i < colors->len; i++)
    count += g_array_index (colors, guint32, i) == *color;
  return count > colors->len / 2;
}

gboolean
anim_color_key_guess (const AnimImage *image, guint32 *key)
{
  g_autoptr (GArray) border = g_array_new (FALSE, FALSE, sizeof (guint32));

  for (int y = 0; y < image->height; y++)
    for (int x = 0; x < image->width; x++)
      {
        guint32 color = anim_color_at (image, x, y);

        if (color == 0)
          return FALSE;
        if (x == 0 || y == 0 || x == image->width - 1 || y == image->height - 1)
          g_array_append_val (border, color);
      }
  return anim_color_find_majority (border, key) && (*key & 0xff) == 0xff;
}

static gboolean
is_near (guint32 a, guint32 b)
{
  for (int shift = 8; shift < 32; shift += 8)
    if (ABS ((int) (a >> shift & 0xff) - (int) (b >> shift & 0xff)) > NEAR)
      return FALSE;
  return TRUE;
}

gboolean
anim_color_key_is_noisy (const AnimImage *image, guint32 key)
{
  gint64 lead = 0;

  for (int y = 0; y < image->height; y++)
    for (int x = 1; x < image->width; x++)
      {
        guint32 left = anim_color_at (image, x - 1, y), right = anim_color_at (image, x, y);

        if ((left == key) != (right == key))
          lead += is_near (left, right) ? 1 : -1;
      }
  return lead > 0;
}

void
anim_color_key_apply (AnimImage *image, guint32 key)
{
  for (int y = 0; y < image->height; y++)
    for (int x = 0; x < image->width; x++)
      if (anim_color_at (image, x, y) == key)
        memset (anim_image_pixel (image, x, y), 0, 4);
}
