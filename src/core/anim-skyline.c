/* An item carries its padding on the right and below, and the page adds it on the left and above.
 * Sizes in this file include that padding. */

#include "core/anim-skyline.h"

#include <string.h>

/* The items of one width that have no place yet, the tallest last. */
typedef struct
{
  int width, count;
  AnimPackItem **items;
} Stack;

/* A level stretch of the skyline. */
typedef struct
{
  int x, y, width;
} Ledge;

typedef struct
{
  GArray *stacks; /* narrowest first, and none is empty */
  GArray *ledges; /* from left to right, and no two neighbours are level */
  int padding;
  int floor; /* the y that no item may pass */
  AnimSkylineOrder order;
} Skyline;

/* One item of one stack. */
typedef struct
{
  int stack, index, height;
} Choice;

int
anim_skyline_compare (gconstpointer a, gconstpointer b)
{
  const AnimPackItem *first = *(AnimPackItem *const *) a, *second = *(AnimPackItem *const *) b;

  if (first->width != second->width)
    return first->width - second->width;
  if (first->height != second->height)
    return first->height - second->height;

  /* So that equal items are laid out in the order in which they were given. */
  return (first < second) - (first > second);
}

static GArray *
make_stacks (AnimPackItem **items, guint count, int padding)
{
  GArray *stacks = g_array_new (FALSE, FALSE, sizeof (Stack));

  for (guint i = 0; i < count; i++)
    {
      if (i == 0 || items[i]->width != items[i - 1]->width)
        g_array_append_vals (stacks, &(Stack){ items[i]->width + padding, 0, &items[i] }, 1);
      g_array_index (stacks, Stack, stacks->len - 1).count++;
      items[i]->page = -1;
    }
  return stacks;
}

/* The tallest item of a stack that is within @room. Its height is 0 if there is none. */
static Choice
find_tallest (const Skyline *skyline, int number, int room)
{
  const Stack *stack = &g_array_index (skyline->stacks, Stack, number);
  int limit = room - skyline->padding, low = 0, high = stack->count;

  if (stack->items[high - 1]->height <= limit)
    low = high;
  while (low < high)
    {
      int middle = (low + high) / 2;

      if (stack->items[middle]->height <= limit)
        low = middle + 1;
      else
        high = middle;
    }
  return (Choice){ number, low - 1,
                   low > 0 ? stack->items[low - 1]->height + skyline->padding : 0 };
}

/* Large items go first, so that the small ones are left to fill the cracks and level the end of the
 * page. One that fills the gap counts for more, and one that leaves a useless sliver for less. */
static int
rate (const Skyline *skyline, int width, int height, int gap_width)
{
  int size = 4 * (skyline->order == ANIM_SKYLINE_TALL_FIRST ? height : height + 2 * width);
  int left = gap_width - width;

  if (left == 0)
    return size + size / 4;
  if (left < g_array_index (skyline->stacks, Stack, 0).width)
    return (int) ((gint64) size * width / (width + 3 * left));
  return size;
}

static Choice
choose_item (const Skyline *skyline, Ledge gap)
{
  const Stack *stacks = (const Stack *) skyline->stacks->data;
  Choice best = { 0 };
  int best_rating = 0;

  for (int i = 0; i < (int) skyline->stacks->len && stacks[i].width <= gap.width; i++)
    {
      Choice choice = find_tallest (skyline, i, skyline->floor - gap.y);
      int rating = rate (skyline, stacks[i].width, choice.height, gap.width);

      if (choice.height > 0 && rating >= best_rating)
        {
          best = choice;
          best_rating = rating;
        }
    }
  return best;
}

static AnimPackItem *
take_item (Skyline *skyline, Choice choice)
{
  Stack *stack = &g_array_index (skyline->stacks, Stack, choice.stack);
  AnimPackItem *item = stack->items[choice.index];

  stack->count--;
  memmove (&stack->items[choice.index], &stack->items[choice.index + 1],
           (stack->count - choice.index) * sizeof (gpointer));
  if (stack->count == 0)
    g_array_remove_index (skyline->stacks, choice.stack);
  return item;
}

static int
find_gap (const GArray *ledges)
{
  const Ledge *ledge = (const Ledge *) ledges->data;
  int best = 0, y = ledge[0].y;

  for (int i = 1; i < (int) ledges->len; i++)
    if (ledge[i].y < y)
      {
        y = ledge[i].y;
        best = i;
      }
  return best;
}

/* Past either side of the page there is a wall. */
static int
get_level (const GArray *ledges, int index)
{
  return index >= 0 && index < (int) ledges->len ? g_array_index (ledges, Ledge, index).y
                                                 : G_MAXINT;
}

static void
set_level (GArray *ledges, int index, int y)
{
  g_array_index (ledges, Ledge, index).y = y;
  for (int i = index + 1; i >= index; i--)
    if (get_level (ledges, i) == y && get_level (ledges, i - 1) == y)
      {
        g_array_index (ledges, Ledge, i - 1).width += g_array_index (ledges, Ledge, i).width;
        g_array_remove_index (ledges, i);
      }
}

/* Covers one end of the gap @index, and returns the x. It is the end whose neighbour the item is
 * level with, or else that with the higher wall, so that what is left can join the lower one. */
static int
cover (GArray *ledges, int index, int width, int height)
{
  Ledge gap = g_array_index (ledges, Ledge, index);
  int before = get_level (ledges, index - 1), after = get_level (ledges, index + 1);
  int y = gap.y + height, rest = gap.width - width;
  gboolean at_right = before != y && after != G_MAXINT && (after == y || after > before);
  int first = at_right ? rest : width;

  if (rest > 0)
    {
      g_array_index (ledges, Ledge, index).width = first;
      g_array_insert_vals (ledges, index + 1, &(Ledge){ gap.x + first, gap.y, gap.width - first },
                           1);
    }
  set_level (ledges, at_right && rest > 0 ? index + 1 : index, y);
  return at_right ? gap.x + rest : gap.x;
}

AnimPackPage
anim_skyline_fill (const GPtrArray *items, AnimPackPage limit, int padding, AnimSkylineOrder order)
{
  g_autofree AnimPackItem **stacked = g_memdup2 (items->pdata, items->len * sizeof (gpointer));
  g_autoptr (GArray) stacks = make_stacks (stacked, items->len, padding);
  g_autoptr (GArray) ledges = g_array_new (FALSE, FALSE, sizeof (Ledge));
  Skyline skyline = { stacks, ledges, padding, limit.height, order };
  AnimPackPage used = { 0, 0 };

  g_array_append_vals (ledges, &(Ledge){ padding, padding, limit.width - padding }, 1);
  while (stacks->len > 0)
    {
      int index = find_gap (ledges);
      Ledge gap = g_array_index (ledges, Ledge, index);
      Choice choice = choose_item (&skyline, gap);
      AnimPackItem *item;

      if (choice.height == 0 && ledges->len == 1)
        break;
      if (choice.height == 0)
        {
          set_level (ledges, index,
                     MIN (get_level (ledges, index - 1), get_level (ledges, index + 1)));
          continue;
        }

      item = take_item (&skyline, choice);
      item->page = 0;
      item->x = cover (ledges, index, item->width + padding, choice.height);
      item->y = gap.y;
      used.width = MAX (used.width, item->x + item->width + padding);
      used.height = MAX (used.height, item->y + choice.height);
    }
  return used;
}
