#include "core/anim-pack.h"

static gboolean
are_apart (const AnimPackItem *a, const AnimPackItem *b, int gap)
{
  return a->page != b->page || a->x + a->width + gap <= b->x || b->x + b->width + gap <= a->x ||
         a->y + a->height + gap <= b->y || b->y + b->height + gap <= a->y;
}

static gboolean
is_power_of_two (int number)
{
  while (number % 2 == 0)
    number /= 2;
  return number == 1;
}

/* A page is no larger than its items need, and is past the maximum only for one that must be. */
static void
assert_page (
    const AnimPackItem *items, int count, int number, AnimPackPage page, AnimPackOptions options)
{
  int right = 0, bottom = 0, n_items = 0;

  for (int i = 0; i < count; i++)
    if (items[i].page == number)
      {
        right = MAX (right, items[i].x + items[i].width + options.padding);
        bottom = MAX (bottom, items[i].y + items[i].height + options.padding);
        n_items++;
      }

  g_assert_cmpint (n_items, >, 0);
  g_assert_true (MAX (page.width, page.height) <= options.max_side || n_items == 1);
  if (options.power_of_two)
    {
      g_assert_true (is_power_of_two (page.width) && is_power_of_two (page.height));
      g_assert_true (right <= page.width && right > page.width / 2);
      g_assert_true (bottom <= page.height && bottom > page.height / 2);
    }
  else
    g_assert_true (right == page.width && bottom == page.height);
}

static void
assert_valid (const AnimPackItem *items, int count, const GArray *pages, AnimPackOptions options)
{
  for (int i = 0; i < count; i++)
    {
      g_assert_cmpuint (items[i].page, <, pages->len);
      g_assert_cmpint (MIN (items[i].x, items[i].y), >=, options.padding);
      for (int j = 0; j < i; j++)
        g_assert_true (are_apart (&items[i], &items[j], options.padding));
    }
  for (guint i = 0; i < pages->len; i++)
    assert_page (items, count, (int) i, g_array_index (pages, AnimPackPage, i), options);
}

static AnimPackItem *
make_items (GRand *random, int count, int widest, int tallest)
{
  AnimPackItem *items = g_new0 (AnimPackItem, count);

  for (int i = 0; i < count; i++)
    items[i] = (AnimPackItem){ g_rand_int_range (random, 1, widest + 1),
                               g_rand_int_range (random, 1, tallest + 1) };
  return items;
}

static void
test_random (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int round = 0; round < 400; round++)
    {
      AnimPackOptions options = { g_rand_int_range (random, 1, 200), round % 3, round % 4 == 0 };
      int count = g_rand_int_range (random, 0, 120);
      g_autofree AnimPackItem *items = make_items (random, count, 1 + round % 37, 1 + round % 59);
      g_autofree AnimPackItem *again = g_memdup2 (items, count * sizeof *items);
      g_autoptr (GArray) pages = anim_pack (items, count, options);

      assert_valid (items, count, pages, options);
      g_array_unref (anim_pack (again, count, options));
      g_assert_cmpmem (again, count * sizeof *items, items, count * sizeof *items);
    }
}

static void
test_equal_squares (void)
{
  AnimPackItem items[17];
  g_autoptr (GArray) pages = NULL;

  for (int i = 0; i < 17; i++)
    items[i] = (AnimPackItem){ 7, 7 };
  pages = anim_pack (items, 17, (AnimPackOptions){ 4 * 8 + 1, 1 });
  g_assert_cmpmem (pages->data, pages->len * sizeof (AnimPackPage),
                   ((AnimPackPage[]){ { 33, 33 }, { 9, 9 } }), 2 * sizeof (AnimPackPage));

  /* They read like a sheet. */
  for (int i = 0; i < 16; i++)
    g_assert_true (items[i].x == 1 + i % 4 * 8 && items[i].y == 1 + i / 4 * 8);
}

static void
test_power_of_two (void)
{
  AnimPackItem items[8];
  g_autoptr (GArray) pages = NULL;
  AnimPackPage page;

  for (int i = 0; i < 8; i++)
    items[i] = (AnimPackItem){ 15, 16 };
  pages = anim_pack (items, 8, (AnimPackOptions){ 100, 0, TRUE });
  page = g_array_index (pages, AnimPackPage, 0);
  g_assert_cmpint (pages->len, ==, 1);
  g_assert_cmpint (page.width * page.height, ==, 8 * 16 * 16);
}

static void
test_oversized (void)
{
  AnimPackItem items[] = { { 3, 3 }, { 100, 2 }, { 3, 3 } };
  AnimPackOptions options = { 16, 1 };
  g_autoptr (GArray) pages = anim_pack (items, 3, options);

  assert_valid (items, 3, pages, options);
  g_assert_cmpint (pages->len, ==, 2);
  g_assert_cmpint (g_array_index (pages, AnimPackPage, items[1].page).width, ==, 102);
}

static void
test_density (void)
{
  for (int max_side = 512; max_side <= 4096; max_side *= 8)
    {
      g_autoptr (GRand) random = g_rand_new_with_seed (2);
      g_autofree AnimPackItem *items = make_items (random, 1000, 64, 64);
      AnimPackOptions options = { max_side };
      g_autoptr (GArray) pages = anim_pack (items, 1000, options);
      double used = 0, area = 0;

      assert_valid (items, 1000, pages, options);
      for (int i = 0; i < 1000; i++)
        used += items[i].width * items[i].height;
      for (guint i = 0; i < pages->len; i++)
        area += g_array_index (pages, AnimPackPage, i).width *
                g_array_index (pages, AnimPackPage, i).height;
      g_assert_cmpint (pages->len, <=, used / max_side / max_side * 1.03 + 1);
      g_assert_cmpfloat (used / area, >, 0.97);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/pack/random", test_random);
  g_test_add_func ("/pack/equal-squares", test_equal_squares);
  g_test_add_func ("/pack/power-of-two", test_power_of_two);
  g_test_add_func ("/pack/oversized", test_oversized);
  g_test_add_func ("/pack/density", test_density);
  return g_test_run ();
}
