#include "document/marks/anim-mark-geometry.h"

/* A cell is covered if the box has a point in it. Only an inclusive box has its far edge. */
static void
test_cells (void)
{
  for (int size = 1; size <= 49; size += 6)
    for (int x = -50; x <= 50; x += 7)
      for (int width = 1; width <= 50; width++)
        for (int half_open = 0; half_open < 2; half_open++)
          {
            AnimSpan span =
                anim_mark_get_cells ((AnimMark){ TRUE, x, x, width, width }, size, half_open);
            int last_point = x + width - half_open;

            for (int cell = -60; cell <= 110; cell++)
              g_assert_cmpint (anim_span_contains (span, (AnimVoxel){ cell, cell, 0 }), ==,
                               x < (cell + 1) * size && last_point >= cell * size);
          }
}

static void
test_overlap (void)
{
  AnimMark a = { TRUE, 0, 0, 8, 8 }, touching = { TRUE, 8, 2, 4, 9 }, shared;

  g_assert_true (
      anim_mark_overlap (a, (AnimMark){ TRUE, 6, -1, 9, 4 }, ANIM_EDGES_HALF_OPEN, &shared));
  g_assert_true (anim_mark_equal (shared, (AnimMark){ TRUE, 6, 0, 2, 3 }));
  g_assert_true (anim_mark_overlap (a, touching, ANIM_EDGES_INCLUSIVE, &shared));
  g_assert_true (anim_mark_equal (shared, (AnimMark){ TRUE, 8, 2, 0, 6 }));
  g_assert_false (anim_mark_overlap (a, touching, ANIM_EDGES_HALF_OPEN, &shared));
  g_assert_false (anim_mark_overlap (a, (AnimMark){ 0 }, ANIM_EDGES_INCLUSIVE, &shared));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mark-geometry/cells", test_cells);
  g_test_add_func ("/mark-geometry/overlap", test_overlap);
  return g_test_run ();
}
