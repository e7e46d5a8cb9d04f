#include "core/slicing/anim-islands.h"

#include <glib/gi18n.h>
#include <stdlib.h>

#include "core/anim-error.h"

#define WIDEST_GUESSED_GAP 6

/* A stray bit has under this share of a typical drawing's area. */
#define STRAY_SHARE 0.1

/* Merges boxes that arrive from the top down. Only those still within reach are compared. */
typedef struct
{
  GArray *open, *closed;
  int gap;
} Sweep;

#define RECT(array, i) (g_array_index (array, AnimRect, i))

static gboolean
are_near (AnimRect a, AnimRect b, int gap)
{
  return a.x <= b.x + b.width + gap && b.x <= a.x + a.width + gap && a.y <= b.y + b.height + gap &&
         b.y <= a.y + a.height + gap;
}

static void
sweep_add (Sweep *sweep, AnimRect box)
{
  int top = box.y;

  for (guint i = sweep->open->len; i-- > 0;)
    {
      AnimRect other = RECT (sweep->open, i);

      if (are_near (box, other, sweep->gap))
        box = anim_rect_unite (box, other);
      else if (other.y + other.height + sweep->gap < top)
        g_array_append_val (sweep->closed, other);
      else
        continue;
      g_array_remove_index_fast (sweep->open, i);
    }
  g_array_append_val (sweep->open, box);
}

static Sweep
sweep_begin (int gap)
{
  return (Sweep){ g_array_new (FALSE, FALSE, sizeof (AnimRect)),
                  g_array_new (FALSE, FALSE, sizeof (AnimRect)), gap };
}

static GArray *
sweep_end (Sweep *sweep)
{
  g_array_append_vals (sweep->closed, sweep->open->data, sweep->open->len);
  g_array_unref (sweep->open);
  return sweep->closed;
}

static int
compare_tops (gconstpointer a, gconstpointer b)
{
  return ((const AnimRect *) a)->y - ((const AnimRect *) b)->y;
}

static int
compare_lefts (gconstpointer a, gconstpointer b)
{
  const AnimRect *first = a, *second = b;

  return first->x != second->x ? first->x - second->x : first->y - second->y;
}

/* A box that grows can reach one that was passed, so this sweeps until nothing joins. It takes
 * @boxes, and returns them sorted by their tops. */
static GArray *
join_boxes (GArray *boxes, int gap)
{
  for (;;)
    {
      Sweep sweep = sweep_begin (gap);
      GArray *joined;

      g_array_sort (boxes, compare_tops);
      for (guint i = 0; i < boxes->len; i++)
        sweep_add (&sweep, RECT (boxes, i));
      joined = sweep_end (&sweep);
      if (joined->len == boxes->len)
        {
          g_array_unref (joined);
          return boxes;
        }
      g_array_unref (boxes);
      boxes = joined;
    }
}

static GArray *
find_boxes (const AnimImage *image, int gap, GError **error)
{
  Sweep sweep = sweep_begin (gap);

  for (int y = 0; y < image->height; y++)
    {
      for (int x = 0; x < image->width; x++)
        {
          int start = x;

          while (x < image->width && anim_image_pixel (image, x, y)[3] != 0)
            x++;
          if (x > start)
            sweep_add (&sweep, (AnimRect){ start, y, x - start, 1 });
        }
      if (sweep.open->len + sweep.closed->len > ANIM_MAX_FRAMES)
        {
          g_array_unref (sweep_end (&sweep));
          anim_fail (error, ANIM_ERROR_LIMIT,
                     _ ("There are more islands than the limit of %d frames in a sprite"),
                     ANIM_MAX_FRAMES);
          return NULL;
        }
    }
  return join_boxes (sweep_end (&sweep), gap);
}

/* A row goes on for as long as its boxes all share a line of pixels. */
static void
sort_into_rows (GArray *boxes)
{
  for (guint first = 0, end = 0; first < boxes->len; first = end)
    {
      for (int bottom = G_MAXINT; end < boxes->len && RECT (boxes, end).y < bottom; end++)
        bottom = MIN (bottom, RECT (boxes, end).y + RECT (boxes, end).height);
      qsort (&RECT (boxes, first), end - first, sizeof (AnimRect), compare_lefts);
    }
}

GArray *
anim_islands_find (const AnimImage *image, int gap, int smallest, GError **error)
{
  GArray *boxes = find_boxes (image, gap, error);
  guint kept = 0;

  if (boxes == NULL)
    return NULL;

  for (guint i = 0; i < boxes->len; i++)
    if (MAX (RECT (boxes, i).width, RECT (boxes, i).height) >= smallest)
      RECT (boxes, kept++) = RECT (boxes, i);
  g_array_set_size (boxes, kept);
  sort_into_rows (boxes);
  return boxes;
}

static double
get_area (AnimRect box)
{
  return (double) box.width * box.height;
}

static guint
count_larger (const GArray *boxes, double area)
{
  guint count = 0;

  for (guint i = 0; i < boxes->len; i++)
    count += get_area (RECT (boxes, i)) >= area;
  return count;
}

int
anim_islands_guess_gap (const AnimImage *image)
{
  g_autoptr (GArray) boxes = find_boxes (image, 0, NULL);
  double total = 0, squares = 0, stray;
  guint drawings;
  int best = 0;

  if (boxes == NULL || boxes->len == 0)
    return 0;

  /* Weighting by area keeps a cloud of specks from passing for what is typical. */
  for (guint i = 0; i < boxes->len; i++)
    {
      total += get_area (RECT (boxes, i));
      squares += get_area (RECT (boxes, i)) * get_area (RECT (boxes, i));
    }
  stray = STRAY_SHARE * squares / total;
  drawings = count_larger (boxes, stray);

  for (int gap = 1; gap <= WIDEST_GUESSED_GAP; gap++)
    {
      guint before = boxes->len;

      boxes = join_boxes (boxes, gap);
      if (count_larger (boxes, stray) < drawings)
        break;
      if (boxes->len < before)
        best = gap;
    }
  return best;
}
