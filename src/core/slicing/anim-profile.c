#include "core/slicing/anim-profile.h"

#include <stdlib.h>

#include "core/slicing/anim-color-key.h"

static void
allocate (AnimProfile *profile, int length)
{
  *profile = (AnimProfile){ length, g_new0 (gint64, length + 1), g_new0 (int, length),
                            g_new0 (int, length), g_new0 (int, length) };
}

void
anim_profile_clear (AnimProfile *profile)
{
  g_free (profile->ink);
  g_free (profile->bridge);
  g_free (profile->contrast);
  g_free (profile->variety);
}

static int
difference (guint32 a, guint32 b)
{
  int total = 0;

  for (int shift = 0; shift < 32 && a != b; shift += 8)
    total += abs ((int) (a >> shift & 0xff) - (int) (b >> shift & 0xff));
  return total;
}

/* Returns whether any pixel is clear. */
static gboolean
measure_color (AnimProfile *across, AnimProfile *down, const AnimImage *image)
{
  gboolean any_clear = FALSE;

  for (int y = 0; y < image->height; y++)
    for (int x = 0; x < image->width; x++)
      {
        guint32 here = anim_color_at (image, x, y);
        int left = difference (here, anim_color_at (image, MAX (x - 1, 0), y));
        int up = difference (here, anim_color_at (image, x, MAX (y - 1, 0)));

        across->contrast[x] += left;
        across->variety[x] += up != 0;
        down->contrast[y] += up;
        down->variety[y] += left != 0;
        any_clear |= here == 0;
      }
  return any_clear;
}

static guint32
find_line_color (const AnimProfile *across, const AnimProfile *down, const AnimImage *image)
{
  g_autoptr (GArray) colors = g_array_new (FALSE, FALSE, sizeof (guint32));
  guint32 color;

  for (int i = 0; i < image->width + image->height; i++)
    {
      int x = i < image->width ? i : 0, y = i < image->width ? 0 : i - image->width;

      color = anim_color_at (image, x, y);
      if ((i < image->width ? across->variety[x] : down->variety[y]) == 0)
        g_array_append_val (colors, color);
    }
  return anim_color_find_majority (colors, &color) ? color : 0;
}

static void
measure_ink (AnimProfile *across, AnimProfile *down, const AnimImage *image, guint32 background)
{
  for (int y = 0; y < image->height; y++)
    for (int x = 0; x < image->width; x++)
      if (anim_color_at (image, x, y) != background)
        {
          across->ink[x + 1]++;
          down->ink[y + 1]++;
          across->bridge[x] += x > 0 && anim_color_at (image, x - 1, y) != background;
          down->bridge[y] += y > 0 && anim_color_at (image, x, y - 1) != background;
        }
}

static void
total_ink (AnimProfile *profile)
{
  int inked = 0;

  for (int i = 1; i <= profile->length; i++)
    {
      inked += profile->ink[i] > 0;
      profile->ink[i] += profile->ink[i - 1];
    }
  profile->thickness = (double) profile->ink[profile->length] / MAX (inked, 1);
}

void
anim_profiles_init (AnimProfile *across, AnimProfile *down, const AnimImage *image)
{
  gboolean any_clear;

  allocate (across, image->width);
  allocate (down, image->height);
  any_clear = measure_color (across, down, image);
  measure_ink (across, down, image, any_clear ? 0 : find_line_color (across, down, image));
  total_ink (across);
  total_ink (down);
}
