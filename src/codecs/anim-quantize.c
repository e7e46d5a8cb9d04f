/* Colours are counted in bins, which are exact until there are too many and then grow coarser. The
 * cluster of bins with the largest error is halved until there are enough, and k-means refines
 * them. */

#include "codecs/anim-quantize.h"

#include <string.h>

#include "codecs/anim-color-table.h"
#include "codecs/anim-pixels.h"
#include "core/anim-scalar.h"

#define N_COLORS 255
#define MAX_BINS 32768 /* all that five bits a channel can tell apart */
#define SLOT_BITS 17
#define REFINEMENTS 3

typedef struct
{
  guint64 weight, sums[3];
} Mass;

typedef struct
{
  int color[3];
  int bin, cluster;
} Point;

typedef struct
{
  int first, count; /* among the points */
  double error;     /* squared */
  int axis;         /* along which it is widest */
  double middle;    /* on that axis */
} Cluster;

struct AnimQuantizer
{
  guint32 mask; /* the bits of a pixel that pick its bin */
  int n_bins;
  guint16 slots[1 << SLOT_BITS]; /* a bin's number plus 1, by the hash of its key */
  guint32 keys[MAX_BINS], chosen[MAX_BINS];
  Mass masses[MAX_BINS];
};

AnimQuantizer *
anim_quantizer_new (void)
{
  AnimQuantizer *quantizer = g_new0 (AnimQuantizer, 1);

  quantizer->mask = G_MAXUINT32;
  return quantizer;
}

void
anim_quantizer_free (AnimQuantizer *quantizer)
{
  g_free (quantizer);
}

/* The slot that has the pixel's bin, or the empty one where it belongs. */
static inline guint
find_slot (const AnimQuantizer *quantizer, guint32 pixel)
{
  guint32 key = pixel & quantizer->mask;
  guint slot = anim_color_hash (key, SLOT_BITS);

  while (quantizer->slots[slot] != 0 && quantizer->keys[quantizer->slots[slot] - 1] != key)
    slot = (slot + 1) % G_N_ELEMENTS (quantizer->slots);
  return slot;
}

static inline void
add_mass (Mass *total, const Mass *mass)
{
  total->weight += mass->weight;
  for (int i = 0; i < 3; i++)
    total->sums[i] += mass->sums[i];
}

/* Fails if it needs a new bin and there is no room. */
static inline gboolean
add_to_bin (AnimQuantizer *quantizer, guint32 pixel, Mass mass)
{
  guint16 *slot = &quantizer->slots[find_slot (quantizer, pixel)];

  if (*slot != 0)
    add_mass (&quantizer->masses[*slot - 1], &mass);
  else if (quantizer->n_bins == MAX_BINS)
    return FALSE;
  else
    {
      quantizer->keys[quantizer->n_bins] = pixel & quantizer->mask;
      quantizer->masses[quantizer->n_bins] = mass;
      *slot = ++quantizer->n_bins;
    }
  return TRUE;
}

static void
coarsen (AnimQuantizer *quantizer)
{
  int count = quantizer->n_bins;

  quantizer->mask = (quantizer->mask << 1) & 0xFEFEFEFE;
  quantizer->n_bins = 0;
  memset (quantizer->slots, 0, sizeof quantizer->slots);
  for (int i = 0; i < count; i++)
    add_to_bin (quantizer, quantizer->keys[i], quantizer->masses[i]);
}

void
anim_quantizer_count (AnimQuantizer *quantizer, const AnimImage *picture)
{
  const guint32 *end = anim_pixels_row (picture, picture->height);

  for (const guint32 *pixel = anim_pixels_row (picture, 0), *next; pixel < end; pixel = next)
    {
      const guint8 *color = (const guint8 *) pixel;
      guint64 run;

      for (next = pixel + 1; next < end && *next == *pixel;)
        next++;
      run = next - pixel;
      while (*pixel != 0 &&
             !add_to_bin (quantizer, *pixel,
                          (Mass){ run, { run * color[0], run * color[1], run * color[2] } }))
        coarsen (quantizer);
    }
}

static void
find_mean (const Mass *mass, int color[3])
{
  for (int i = 0; i < 3 && mass->weight > 0; i++)
    color[i] = (int) ((mass->sums[i] + mass->weight / 2) / mass->weight);
}

static Cluster
measure_cluster (const AnimQuantizer *quantizer, const Point *points, int first, int count)
{
  Cluster cluster = { first, count };
  double widest = 0;

  for (int axis = 0; axis < 3; axis++)
    {
      double weight = 0, sum = 0, squares = 0, error;

      for (const Point *point = points + first; point < points + first + count; point++)
        {
          /* Measuring from one of them makes the error of equal values exactly 0. */
          double value = point->color[axis] - points[first].color[axis];
          double own = (double) quantizer->masses[point->bin].weight;

          weight += own;
          sum += own * value;
          squares += own * value * value;
        }

      error = squares > 0 ? squares - sum * sum / weight : 0;
      cluster.error += error;
      if (error > widest)
        {
          widest = error;
          cluster.axis = axis;
          cluster.middle = points[first].color[axis] + sum / weight;
        }
    }
  return cluster;
}

/* Puts the points below the cluster's middle first, and returns how many they are. */
static int
partition (Point *points, const Cluster *cluster)
{
  Point *own = points + cluster->first;
  int below = 0;

  for (int i = 0; i < cluster->count; i++)
    if (own[i].color[cluster->axis] < cluster->middle)
      {
        Point point = own[i];

        own[i] = own[below];
        own[below++] = point;
      }
  return below;
}

/* Gives each point its cluster, and returns how many clusters there are. */
static int
split_clusters (const AnimQuantizer *quantizer, Point *points)
{
  Cluster clusters[N_COLORS] = { measure_cluster (quantizer, points, 0, quantizer->n_bins) };
  int count = 1;

  for (; count < N_COLORS; count++)
    {
      Cluster *worst = clusters;
      int below;

      for (int i = 1; i < count; i++)
        if (clusters[i].error > worst->error)
          worst = &clusters[i];
      if (worst->error <= 0)
        break;

      below = partition (points, worst);
      clusters[count] =
          measure_cluster (quantizer, points, worst->first + below, worst->count - below);
      *worst = measure_cluster (quantizer, points, worst->first, below);
    }

  for (int i = 0; i < count; i++)
    for (int n = 0; n < clusters[i].count; n++)
      points[clusters[i].first + n].cluster = i;
  return count;
}

static void
find_centers (const AnimQuantizer *quantizer, const Point *points, int centers[N_COLORS][3])
{
  Mass masses[N_COLORS] = { { 0 } };

  for (int i = 0; i < quantizer->n_bins; i++)
    add_mass (&masses[points[i].cluster], &quantizer->masses[points[i].bin]);
  for (int i = 0; i < N_COLORS; i++)
    find_mean (&masses[i], centers[i]);
}

static inline int
distance (const int a[3], const int b[3])
{
  return (a[0] - b[0]) * (a[0] - b[0]) + (a[1] - b[1]) * (a[1] - b[1]) +
         (a[2] - b[2]) * (a[2] - b[2]);
}

/* A centre that is twice as far from a point's own as the point is can't be nearer to it, so each
 * has a list of the others, nearest first: a squared distance, above the number in the low byte. */
static void
join_nearest (Point *points, int n_points, int centers[N_COLORS][3], int count)
{
  g_autofree int *lists = g_new (int, (gsize) N_COLORS *N_COLORS);

  for (gsize i = 0; i < (gsize) count; i++)
    {
      for (int other = 0; other < count; other++)
        lists[i * N_COLORS + other] = distance (centers[i], centers[other]) << 8 | other;
      qsort (lists + i * N_COLORS, count, sizeof *lists, anim_compare_ints);
    }

  for (Point *point = points; point < points + n_points; point++)
    {
      const int *list = lists + (gsize) point->cluster * N_COLORS;
      int best = distance (point->color, centers[point->cluster]), reach = 4 * best;

      for (int i = 1; i < count && list[i] >> 8 < reach; i++)
        {
          int own = distance (point->color, centers[list[i] & 0xFF]);

          if (own < best)
            {
              best = own;
              point->cluster = list[i] & 0xFF;
            }
        }
    }
}

void
anim_quantizer_choose (AnimQuantizer *quantizer)
{
  g_autofree Point *points = g_new0 (Point, quantizer->n_bins + 1);
  int centers[N_COLORS][3] = { { 0 } }, count;

  for (int i = 0; i < quantizer->n_bins; i++)
    {
      points[i].bin = i;
      find_mean (&quantizer->masses[i], points[i].color);
    }

  count = split_clusters (quantizer, points);
  for (int i = 0; i < REFINEMENTS; i++)
    {
      find_centers (quantizer, points, centers);
      join_nearest (points, quantizer->n_bins, centers, count);
    }

  for (int i = 0; i < quantizer->n_bins; i++)
    {
      const int *center = centers[points[i].cluster];

      memcpy (&quantizer->chosen[points[i].bin], (guint8[]){ center[0], center[1], center[2], 255 },
              4);
    }
}

void
anim_quantizer_apply (const AnimQuantizer *quantizer, AnimImage *picture)
{
  guint32 *end = anim_pixels_row (picture, picture->height);

  for (guint32 *pixel = anim_pixels_row (picture, 0); pixel < end; pixel++)
    if (*pixel != 0)
      *pixel = quantizer->chosen[quantizer->slots[find_slot (quantizer, *pixel)] - 1];
}
