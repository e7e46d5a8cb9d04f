/* Small sums on numbers, sorting, and random choices. Bounds may come in either order. */

#pragma once

#include <glib.h>

/* A source of random numbers from 0 up to, but not including, 1. */
typedef struct
{
  double (*next) (gpointer data);
  gpointer data;
} AnimRandom;

double anim_clamp (double value, double a, double b);

/* These three carry on past their ends. A range of no width puts every value at its start. */
double anim_lerp (double from, double to, double t);
double anim_inverse_lerp (double from, double to, double value);
double anim_remap (double value, double from, double to, double new_from, double new_to);

/* The nearest multiple of @step, halves away from 0. A step such as 0.01 gives the decimal that
 * people would write. With a step that is not positive, it is @value. */
double anim_quantize (double value, double step);

/* These two are for arrays of int, and of structs whose first member is the int to sort by. The
 * second counts the sorted @items, each of @size bytes, that are less than @value. */
int anim_compare_ints (gconstpointer a, gconstpointer b);
int anim_count_below (gconstpointer items, int count, gsize size, gint64 value);

double anim_random_float (AnimRandom random, double a, double b);

/* The index of one of @weights, or -1 when none is both positive and finite. */
int anim_choose_weighted (AnimRandom random, const double *weights, int count);
