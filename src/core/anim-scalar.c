#include "core/anim-scalar.h"

#include <math.h>

double
anim_clamp (double value, double a, double b)
{
  return fmin (fmax (value, fmin (a, b)), fmax (a, b));
}

double
anim_lerp (double from, double to, double t)
{
  return t == 1 ? to : from + (to - from) * t;
}

double
anim_inverse_lerp (double from, double to, double value)
{
  return from == to ? 0 : (value - from) / (to - from);
}

double
anim_remap (double value, double from, double to, double new_from, double new_to)
{
  return anim_lerp (new_from, new_to, anim_inverse_lerp (from, to, value));
}

double
anim_quantize (double value, double step)
{
  double per_unit = round (1 / step);

  if (!(step > 0))
    return value;

  /* 3 × 0.1 is not the double nearest to 0.3, but 3 ÷ 10 is. */
  if (per_unit > 0 && 1 / per_unit == step)
    return round (value * per_unit) / per_unit;
  return round (value / step) * step;
}

int
anim_compare_ints (gconstpointer a, gconstpointer b)
{
  return (*(const int *) a > *(const int *) b) - (*(const int *) a < *(const int *) b);
}

int
anim_count_below (gconstpointer items, int count, gsize size, gint64 value)
{
  int low = 0, high = count;

  while (low < high)
    {
      int middle = low + (high - low) / 2;

      if (*(const int *) ((const char *) items + middle * size) < value)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

double
anim_random_float (AnimRandom random, double a, double b)
{
  return anim_lerp (fmin (a, b), fmax (a, b), random.next (random.data));
}

static gboolean
counts (double weight)
{
  return weight > 0 && isfinite (weight);
}

int
anim_choose_weighted (AnimRandom random, const double *weights, int count)
{
  double largest = 0, total = 0, left;
  int chosen = -1;

  /* As shares of the largest, the weights add up without overflow. */
  for (int i = 0; i < count; i++)
    if (counts (weights[i]))
      largest = fmax (largest, weights[i]);
  for (int i = 0; i < count; i++)
    if (counts (weights[i]))
      total += weights[i] / largest;

  left = random.next (random.data) * total;
  for (int i = 0; i < count && left >= 0; i++)
    if (counts (weights[i]))
      {
        chosen = i;
        left -= weights[i] / largest;
      }
  return chosen;
}
