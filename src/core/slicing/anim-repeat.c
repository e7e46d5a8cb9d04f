#include "core/slicing/anim-repeat.h"

#include <math.h>

/* Out of 2, the likeness and the cleanness of seams that a wrong cut can have by luck. */
#define CHANCE 0.7

#define SQUARE_BONUS 0.5
#define LEAST_RATING 0.5

/* A guess is sure if it has this rating, and no other comes within this part of it. */
#define SURE_RATING 2
#define SURE_LEAD 0.8

typedef struct
{
  AnimSheetGrid grid;
  double rating;
} Rated;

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

/* The part of the cells that have ink, up to the last that has; 0 if it is only one. */
static double
measure_use (const AnimProfile *profile, int cell)
{
  int used = 0, reach = 1;

  for (int i = 0; i < profile->length / cell; i++)
    if (anim_profile_ink (profile, i * cell, (i + 1) * cell) > 0)
      {
        used++;
        reach = i + 1;
      }
  return used > 1 ? (double) used / reach : 0;
}

/* Above 0 if the axis seems to have cells of that size. Every second seam looks as good as all of
 * them do, so more seams count for more. */
static double
rate_cell (const AnimProfile *profile, int cell)
{
  int count = profile->length / cell;
  double likeness, use = measure_use (profile, cell);

  if (count == 1)
    return 0;

  /* Lines are like their near neighbours in any large drawing. Only a peak is a repeat. */
  likeness = correlate (profile, cell);
  if (use == 0 || likeness <= correlate (profile, cell * 3 / 4))
    return -INFINITY;
  return (likeness + 1 - measure_severed (profile, cell) - CHANCE) * sqrt (count - 1) * use;
}

static int
compare_ratings (gconstpointer a, gconstpointer b)
{
  const Rated *first = a, *second = b;

  return (first->rating < second->rating) - (first->rating > second->rating);
}

AnimGridGuess
anim_repeat_guess (const AnimProfile *x, const AnimProfile *y)
{
  g_autoptr (GArray) all = g_array_new (FALSE, FALSE, sizeof (Rated));
  AnimGridGuess guess = { 0 };
  const Rated *best;

  for (int width = ANIM_SMALLEST_CELL; width <= x->length; width++)
    for (int height = ANIM_SMALLEST_CELL; x->length % width == 0 && height <= y->length; height++)
      if (y->length % height == 0 && (width < x->length || height < y->length))
        {
          Rated rated = { { width, height },
                          rate_cell (x, width) + rate_cell (y, height) +
                              (width == height ? SQUARE_BONUS : 0) };

          if (rated.rating > LEAST_RATING)
            g_array_append_val (all, rated);
        }

  g_array_sort (all, compare_ratings);
  best = (const Rated *) all->data;
  for (guint i = 0; i < all->len; i++)
    anim_grid_guess_add (&guess, best[i].grid);
  guess.sure = all->len > 0 && best[0].rating >= SURE_RATING &&
               (all->len == 1 || best[1].rating < SURE_LEAD * best[0].rating);
  return guess;
}
