/* Pages are filled one by one at the largest size, until what is left fits on one. Then several
 * widths are tried for that last page, and the smallest result is kept. */

#include "core/anim-pack.h"

#include <math.h>

#include "core/anim-skyline.h"

/* The widths that are tried, as multiples of the side of a square of the items' area. */
#define NARROWEST 0.9
#define WIDEST 1.5

/* With few items luck matters and a try is cheap; with many it is the other way round. */
#define MAX_TRIES 48
#define MIN_TRIES 3
#define ITEMS_TRIED 8000

typedef struct
{
  GPtrArray *waiting; /* the items that have no page yet, in the skyline's order */
  AnimPackOptions options;
  GArray *pages;
} Packer;

/* One way to fill a page. */
typedef struct
{
  int width;
  AnimSkylineOrder order;
} Layout;

static int
round_up (const Packer *packer, int side)
{
  return packer->options.power_of_two && side > 1 ? 1 << g_bit_storage (side - 1) : side;
}

static AnimPackPage
fill_page (const Packer *packer, Layout layout)
{
  AnimPackPage used =
      anim_skyline_fill (packer->waiting, (AnimPackPage){ layout.width, packer->options.max_side },
                         packer->options.padding, layout.order);

  return (AnimPackPage){ round_up (packer, used.width), round_up (packer, used.height) };
}

static gboolean
are_all_placed (const GPtrArray *items)
{
  for (guint i = 0; i < items->len; i++)
    if (((const AnimPackItem *) items->pdata[i])->page < 0)
      return FALSE;
  return TRUE;
}

/* The smaller of two pages, or the squarer. */
static gboolean
is_better (AnimPackPage page, AnimPackPage other)
{
  gint64 area = (gint64) page.width * page.height, other_area = (gint64) other.width * other.height;

  return area != other_area ? area < other_area
                            : MAX (page.width, page.height) < MAX (other.width, other.height);
}

static double
get_area (const Packer *packer)
{
  int padding = packer->options.padding;
  double area = 0;

  for (guint i = 0; i < packer->waiting->len; i++)
    {
      const AnimPackItem *item = packer->waiting->pdata[i];

      area += (double) (item->width + padding) * (item->height + padding);
    }
  return area;
}

/* That in which all that waits makes the smallest page; a full page if it doesn't fit. */
static Layout
choose_layout (const Packer *packer)
{
  const GPtrArray *waiting = packer->waiting;
  const AnimPackItem *widest = waiting->pdata[waiting->len - 1];
  int padding = packer->options.padding, max_side = packer->options.max_side;
  int tries = CLAMP (ITEMS_TRIED / (int) waiting->len, MIN_TRIES, MAX_TRIES);
  int last = 0;
  Layout chosen = { max_side, ANIM_SKYLINE_LARGE_FIRST };
  AnimPackPage best = { G_MAXINT, G_MAXINT };
  double side = sqrt (get_area (packer));

  for (int i = 0; i < tries && side <= max_side; i++)
    {
      int wanted = (int) ceil (side * (NARROWEST + (WIDEST - NARROWEST) * i / (tries - 1)));
      int width =
          round_up (packer, CLAMP (wanted + padding, widest->width + 2 * padding, max_side));

      for (int order = 0; order < ANIM_SKYLINE_N_ORDERS && width != last; order++)
        {
          Layout layout = { width, order };
          AnimPackPage page = fill_page (packer, layout);

          if (are_all_placed (waiting) && is_better (page, best))
            {
              best = page;
              chosen = layout;
            }
        }
      last = width;
    }
  return chosen;
}

static void
add_shared_page (Packer *packer)
{
  AnimPackPage page = fill_page (packer, choose_layout (packer));
  GPtrArray *waiting = packer->waiting;
  int left = 0;

  for (guint i = 0; i < waiting->len; i++)
    {
      AnimPackItem *item = waiting->pdata[i];

      if (item->page < 0)
        waiting->pdata[left++] = item;
      else
        item->page = (int) packer->pages->len;
    }
  g_ptr_array_set_size (waiting, left);
  g_array_append_val (packer->pages, page);
}

static void
add_own_page (Packer *packer, AnimPackItem *item)
{
  int padding = packer->options.padding;
  AnimPackPage page = { round_up (packer, item->width + 2 * padding),
                        round_up (packer, item->height + 2 * padding) };

  item->page = (int) packer->pages->len;
  item->x = item->y = padding;
  g_array_append_val (packer->pages, page);
}

GArray *
anim_pack (AnimPackItem *items, int count, AnimPackOptions options)
{
  g_autoptr (GPtrArray) waiting = g_ptr_array_sized_new (count);
  Packer packer = { waiting, options, g_array_new (FALSE, FALSE, sizeof (AnimPackPage)) };

  if (options.power_of_two)
    packer.options.max_side = 1 << (g_bit_storage (options.max_side) - 1);

  for (int i = 0; i < count; i++)
    if (MAX (items[i].width, items[i].height) + 2 * options.padding > packer.options.max_side)
      add_own_page (&packer, &items[i]);
    else
      g_ptr_array_add (waiting, &items[i]);

  g_ptr_array_sort (waiting, anim_skyline_compare);
  while (waiting->len > 0)
    add_shared_page (&packer);
  return packer.pages;
}
