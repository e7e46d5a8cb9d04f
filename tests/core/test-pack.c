#include "core/anim-pack.h"

static gboolean
are_apart (const AnimPackItem *a, const AnimPackItem *b, int gap)
{
  return a->page != b->page || a->x + a->width + gap <= b->x || b->x + b->width + gap <= a->x ||
         a->y + a->height + gap <= b->y || b->y + b->height + gap <= a->y;
}

static void
assert_valid (const AnimPackItem *items, int count, const GArray *pages, int padding)
{
  for (int i = 0; i < count; i++)
    {
      AnimPackPage page;

      g_assert_cmpuint (items[i].page, <, pages->len);
      page = g_array_index (pages, AnimPackPage, items[i].page);
      g_assert_cmpint (MIN (items[i].x, items[i].y), >=, padding);
      g_assert_cmpint (items[i].x + items[i].width + padding, <=, page.width);
      g_assert_cmpint (items[i].y + items[i].height + padding, <=, page.height);
      for (int j = 0; j < i; j++)
        g_assert_true (are_apart (&items[i], &items[j], padding));
    }
}

static AnimPackItem *
make_items (GRand *random, int count, int largest)
{
  AnimPackItem *items = g_new0 (AnimPackItem, count);

  for (int i = 0; i < count; i++)
    items[i] = (AnimPackItem){ g_rand_int_range (random, 1, largest + 1),
                               g_rand_int_range (random, 1, largest + 1) };
  return items;
}

static void
test_random (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int round = 0; round < 300; round++)
    {
      AnimPackOptions options = { g_rand_int_range (random, 40, 200), round % 3 };
      int count = g_rand_int_range (random, 0, 120);
      g_autofree AnimPackItem *items = make_items (random, count, 1 + round % 36);
      g_autoptr (GArray) pages = anim_pack (items, count, options);

      assert_valid (items, count, pages, options.padding);
      g_assert_cmpint (pages->len, <=, count);
      for (guint i = 0; i < pages->len; i++)
        {
          AnimPackPage page = g_array_index (pages, AnimPackPage, i);

          g_assert_cmpint (MAX (page.width, page.height), <=, options.max_side);
        }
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
}

static void
test_oversized (void)
{
  AnimPackItem items[] = { { 3, 3 }, { 100, 2 } };
  g_autoptr (GArray) pages = anim_pack (items, 2, (AnimPackOptions){ 16, 1 });

  assert_valid (items, 2, pages, 1);
  g_assert_cmpint (g_array_index (pages, AnimPackPage, items[1].page).width, ==, 102);
}

static void
test_density (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  g_autofree AnimPackItem *items = make_items (random, 1000, 64);
  g_autoptr (GArray) pages = anim_pack (items, 1000, (AnimPackOptions){ 4096, 0 });
  AnimPackPage page = g_array_index (pages, AnimPackPage, 0);
  double area = 0;

  assert_valid (items, 1000, pages, 0);
  for (int i = 0; i < 1000; i++)
    area += items[i].width * items[i].height;
  g_assert_cmpint (pages->len, ==, 1);
  g_assert_cmpfloat (area / page.width / page.height, >, 0.9);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/pack/random", test_random);
  g_test_add_func ("/pack/equal-squares", test_equal_squares);
  g_test_add_func ("/pack/oversized", test_oversized);
  g_test_add_func ("/pack/density", test_density);
  return g_test_run ();
}
