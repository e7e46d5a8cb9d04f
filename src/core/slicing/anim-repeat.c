#include "core/slicing/anim-repeat.h"

#include <math.h>

/* Out of 2, the likeness and the cleanness of seams that a wrong cut can have by luck. */
#define CHANCE 0.7

#define SQUARE_BONUS 0.5
#define LEAST_RATING 0.5

/* From -1 to 1: how well the ink of each line matches that of the line @cell further on. */
static double
correlate (const AnimProfile *profile, int cell)
{
  double mean = (double) profile->ink[profile->length] / profile->length;
  double product = 0, squares = 0;

  for (int line = 0; line + cell < profile->length; line++)
    {
      double here = (double) anim_profile_ink (profile, line, line + 1) - mean;
      double there = (double) anim_profile_ink (profile, line + cell, line + cell + 1) - mean;

      product += here * there;
      squares += (here * here + there * there) / 2;
    }
  return squares > 0 ? product / squares : 0;
}

/* The ink that the seams sever, as a part of what as many lines at random would. */
static double
measure_severed (const AnimProfile *profile, int cell)
{
  int n_seams = profile->length / cell - 1;
  double seams = 0, all = 0;

  for (int line = 1; line < profile->length; line++)
    {
      all += profile->bridge[line];
      seams += line % cell == 0 ? profile->bridge[line] : 0;
    }
  return all > 0 ? seams * (profile->length - 1) / (all * n_seams) : 1;
}

/* Above 0 if the axis seems to have cells of that size. Every second seam looks as good as all of
 * them do, so more seams count for more. */
static double
rate_cell (const AnimProfile *profile, int cell)
{
  int count = profile->length / cell;

  if (count == 1)
    return 0;
  return (correlate (profile, cell) + 1 - measure_severed (profile, cell) - CHANCE) *
         sqrt (count - 1);
}

gboolean
anim_repeat_guess (const AnimProfile *x, const AnimProfile *y, AnimSheetGrid *grid)
{
  double best = LEAST_RATING;

  for (int width = ANIM_SMALLEST_CELL; width <= x->length; width++)
    for (int height = ANIM_SMALLEST_CELL; x->length % width == 0 && height <= y->length; height++)
      if (y->length % height == 0 && (width < x->length || height < y->length))
        {
          double rating =
              rate_cell (x, width) + rate_cell (y, height) + (width == height ? SQUARE_BONUS : 0);

          if (rating > best)
            {
              *grid = (AnimSheetGrid){ width, height };
              best = rating;
            }
        }
  return best > LEAST_RATING;
}
