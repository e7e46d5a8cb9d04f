/* Tallest first, each item goes to the lowest place on a skyline. An item carries its padding on
 * the right and below, and the page adds it on the left and above. */

#include "core/anim-pack.h"

#include <math.h>

/* How many page widths are tried, from that of a square upwards, and how far apart they are. */
#define N_WIDTHS 8
#define WIDTH_STEP 0.06

/* A level stretch of the skyline, which runs on to the next one's x. */
typedef struct
{
  int x, y;
} Ledge;

typedef struct
{
  GPtrArray *waiting; /* the items that have no page yet, tallest first */
  int padding;
  int room; /* the largest side of a page, less its own padding */
} Packer;

static int
compare_items (gconstpointer a, gconstpointer b)
{
  const AnimPackItem *first = *(AnimPackItem *const *) a, *second = *(AnimPackItem *const *) b;

  if (first->height != second->height)
    return second->height - first->height;
  return second->width - first->width;
}

/* The ledge from which @width lies lowest, and in @y how low. The last ledge is the page's edge. */
static guint
find_ledge (const GArray *skyline, int width, int *y)
{
  const Ledge *ledges = (const Ledge *) skyline->data;
  guint best = 0;

  *y = G_MAXINT;
  for (guint i = 0; ledges[i].x + width <= ledges[skyline->len - 1].x; i++)
    {
      int top = ledges[i].y;

      for (guint j = i + 1; top < *y && ledges[j].x < ledges[i].x + width; j++)
        top = MAX (top, ledges[j].y);
      if (top < *y)
        {
          *y = top;
          best = i;
        }
    }
  return best;
}

static void
raise_skyline (GArray *skyline, guint first, int width, int y)
{
  const Ledge *ledges = (const Ledge *) skyline->data;
  Ledge raised = { ledges[first].x, y }, after = { raised.x + width, 0 };
  gboolean joins_previous = first > 0 && ledges[first - 1].y == y;
  guint end = first;

  while (end < skyline->len && ledges[end].x <= after.x)
    after.y = ledges[end++].y;

  g_array_remove_range (skyline, first, end - first);
  if (after.y != y)
    g_array_insert_val (skyline, first, after);
  if (!joins_previous)
    g_array_insert_val (skyline, first, raised);
}

/* Lays out what fits on one page of @width, giving it @page and the rest -1. Returns whether
 * everything did. */
static gboolean
fill_page (const Packer *packer, int width, int page, AnimPackPage *size)
{
  g_autoptr (GArray) skyline = g_array_new (FALSE, FALSE, sizeof (Ledge));
  gboolean all_fit = TRUE;

  g_array_append_vals (skyline, (Ledge[]){ { 0, 0 }, { width, G_MAXINT } }, 2);
  *size = (AnimPackPage){ 0, 0 };
  for (guint i = 0; i < packer->waiting->len; i++)
    {
      AnimPackItem *item = packer->waiting->pdata[i];
      int across = item->width + packer->padding, down = item->height + packer->padding, y;
      guint ledge = find_ledge (skyline, across, &y);

      item->page = y <= packer->room - down ? page : -1;
      if (item->page < 0)
        {
          all_fit = FALSE;
          continue;
        }

      item->x = g_array_index (skyline, Ledge, ledge).x + packer->padding;
      item->y = y + packer->padding;
      raise_skyline (skyline, ledge, across, y + down);
      size->width = MAX (size->width, item->x + across);
      size->height = MAX (size->height, item->y + down);
    }
  return all_fit;
}

/* The width at which all that waits makes the smallest page; the full one if it doesn't fit. */
static int
choose_width (const Packer *packer)
{
  gint64 area = 0, best_area = G_MAXINT64;
  int widest = 0, best = packer->room;

  for (guint i = 0; i < packer->waiting->len; i++)
    {
      const AnimPackItem *item = packer->waiting->pdata[i];

      area += (gint64) (item->width + packer->padding) * (item->height + packer->padding);
      widest = MAX (widest, item->width + packer->padding);
    }

  for (int i = 0; i < N_WIDTHS && area <= (gint64) packer->room * packer->room; i++)
    {
      int wanted = (int) ceil (sqrt ((double) area) * (1 + i * WIDTH_STEP));
      int width = CLAMP (wanted, widest, packer->room);
      AnimPackPage size;

      if (fill_page (packer, width, 0, &size) && (gint64) size.width * size.height < best_area)
        {
          best_area = (gint64) size.width * size.height;
          best = width;
        }
    }
  return best;
}

GArray *
anim_pack (AnimPackItem *items, int count, AnimPackOptions options)
{
  g_autoptr (GPtrArray) waiting = g_ptr_array_sized_new (count);
  Packer packer = { waiting, options.padding, options.max_side - options.padding };
  GArray *pages = g_array_new (FALSE, FALSE, sizeof (AnimPackPage));

  for (int i = 0; i < count; i++)
    {
      g_ptr_array_add (waiting, &items[i]);
      packer.room = MAX (packer.room, MAX (items[i].width, items[i].height) + options.padding);
    }
  g_ptr_array_sort (waiting, compare_items);

  while (waiting->len > 0)
    {
      AnimPackPage size;
      int left = 0;

      fill_page (&packer, choose_width (&packer), (int) pages->len, &size);
      g_array_append_val (pages, size);

      for (guint i = 0; i < waiting->len; i++)
        if (((AnimPackItem *) waiting->pdata[i])->page < 0)
          waiting->pdata[left++] = waiting->pdata[i];
      g_ptr_array_set_size (waiting, left);
    }
  return pages;
}
