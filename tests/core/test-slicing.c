#include <string.h>

#include "core/anim-error.h"
#include "core/slicing/anim-color-key.h"
#include "core/slicing/anim-islands.h"
#include "core/slicing/anim-sheet-grid.h"
#include "support/drawings.h"

#define ROUNDS 200

/* Gives the colour at @x, @y of a cell, from a seed that is the cell's own. */
typedef guint32 (*CellFunc) (AnimSheetGrid grid, guint32 seed, int x, int y);

static void
put (AnimImage *image, int x, int y, guint32 color)
{
  color = GUINT32_TO_BE (color);
  memcpy (anim_image_pixel (image, x, y), &color, 4);
}

/* An ellipse that fills most of its cell, with a size and a place of its own. */
static guint32
draw_figure (AnimSheetGrid grid, guint32 seed, int x, int y)
{
  double across = (x + 0.5) / grid.width - 0.45 - (seed & 7) / 70.0;
  double down = (y + 0.5) / grid.height - 0.45 - (seed >> 3 & 7) / 70.0;
  double radius = 0.3 + (seed >> 6 & 7) / 70.0;

  return across * across + down * down < radius * radius ? seed | 0xff : 0;
}

/* A colour with a fine grain. */
static guint32
draw_tile (AnimSheetGrid grid, guint32 seed, int x, int y)
{
  return (seed ^ ((guint32) (x * 7919 + y * 104729 + x * y) * 2654435761U >> 4 & 0x07070700)) |
         0xff;
}

/* With @extruded, the gutters repeat the nearest cell's edge; otherwise they are @background. */
static AnimImage *
make_sheet (GRand *rand,
            AnimSheetGrid grid,
            int columns,
            int rows,
            CellFunc draw,
            guint32 background,
            gboolean extruded)
{
  int step_x = grid.width + grid.spacing, step_y = grid.height + grid.spacing;
  AnimImage *sheet = anim_image_new (2 * grid.margin + columns * step_x - grid.spacing,
                                     2 * grid.margin + rows * step_y - grid.spacing, NULL);
  int reach = extruded ? grid.margin : 0;

  for (int i = 0; i < sheet->width * sheet->height; i++)
    put (sheet, i % sheet->width, i / sheet->width, background);
  for (int cell = 0; cell < columns * rows; cell++)
    {
      /* Neighbours differ in red, as two tiles of one colour have no seam to find. */
      guint32 seed = g_rand_int (rand) >> 2 | (guint32) (cell % columns + cell / columns) << 31;

      for (int y = -reach; y < grid.height + reach; y++)
        for (int x = -reach; x < grid.width + reach; x++)
          {
            guint32 color =
                draw (grid, seed, CLAMP (x, 0, grid.width - 1), CLAMP (y, 0, grid.height - 1));

            put (sheet, grid.margin + cell % columns * step_x + x,
                 grid.margin + cell / columns * step_y + y, color != 0 ? color : background);
          }
    }
  return sheet;
}

/* Takes the sheet. */
static void
assert_guess (AnimImage *sheet, AnimSheetGrid expected)
{
  AnimGridGuess guess = anim_sheet_grid_guess (sheet);
  AnimSheetGrid grid = guess.grids[0];
  g_autofree char *got =
      g_strdup_printf ("%dx%d %d %d", grid.width, grid.height, grid.margin, grid.spacing);
  g_autofree char *wanted = g_strdup_printf ("%dx%d %d %d", expected.width, expected.height,
                                             expected.margin, expected.spacing);

  g_assert_cmpstr (got, ==, wanted);
  g_assert_cmpint (guess.count > 0, ==, expected.width > 0);
  anim_image_unref (sheet);
}

static void
check_random_sheets (CellFunc draw, guint32 background, int widest_gutter, gboolean extruded)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);

  for (int round = 0; round < ROUNDS; round++)
    {
      AnimSheetGrid grid = { g_rand_int_range (rand, 12, 40), g_rand_int_range (rand, 12, 40) };
      int columns = g_rand_int_range (rand, 3, 8), rows = g_rand_int_range (rand, 1, 5);

      if (widest_gutter > 0)
        {
          grid.margin = g_rand_int_range (rand, 0, widest_gutter + 1);
          grid.spacing = extruded ? 2 * grid.margin : g_rand_int_range (rand, 1, widest_gutter + 1);
        }
      g_test_message ("round %d: %d by %d", round, columns, rows);
      assert_guess (make_sheet (rand, grid, columns, rows, draw, background, extruded), grid);
    }
}

static void
test_figures (void)
{
  check_random_sheets (draw_figure, 0, 0, FALSE);
  check_random_sheets (draw_figure, 0xff00ffff, 0, FALSE);
}

static void
test_tiles_with_gutters (void)
{
  check_random_sheets (draw_tile, 0, 9, FALSE);
  check_random_sheets (draw_tile, 0x000000ff, 3, FALSE);
}

static void
test_tiles_that_touch (void)
{
  check_random_sheets (draw_tile, 0, 5, TRUE);
}

static void
test_figures_with_gutters (void)
{
  static const AnimSheetGrid grids[] = {
    { 16, 16, 0, 1 }, { 32, 32, 2, 1 }, { 24, 32, 2, 2 }, { 16, 24, 1, 1 }
  };
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (gsize i = 0; i < G_N_ELEMENTS (grids); i++)
    assert_guess (make_sheet (rand, grids[i], 5, 3, draw_figure, 0, FALSE), grids[i]);
}

static void
test_padded_sheet (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);
  g_autoptr (AnimImage) used =
      make_sheet (rand, (AnimSheetGrid){ 24, 24 }, 10, 10, draw_figure, 0, FALSE);
  AnimImage *sheet = anim_image_new (256, 256, NULL);

  anim_image_copy (sheet, 0, 0, used, (AnimRect){ 0, 0, used->width, used->height });
  assert_guess (sheet, (AnimSheetGrid){ 24, 24 });
}

/* An oval that fills its cell, so that it joins its neighbours on all four sides. */
static guint32
draw_wide_figure (AnimSheetGrid grid, guint32 seed, int x, int y)
{
  double across = (x + 0.5) / grid.width - 0.5, down = (y + 0.5) / grid.height - 0.5;

  return across * across + down * down < 0.3 + (seed & 3) / 100.0 ? 0xff4080c0 : 0;
}

static void
test_figures_that_touch (void)
{
  static const AnimSheetGrid grids[] = { { 16, 16 }, { 24, 32 }, { 19, 27 }, { 50, 20 } };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (gsize i = 0; i < G_N_ELEMENTS (grids); i++)
    for (int rows = 1; rows <= 4; rows++)
      assert_guess (make_sheet (rand, grids[i], 6, rows, draw_wide_figure, 0, FALSE), grids[i]);
}

static void
test_no_grid (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  assert_guess (make_sheet (rand, (AnimSheetGrid){ 64, 48 }, 1, 1, draw_figure, 0, FALSE),
                (AnimSheetGrid){ 0 });
  assert_guess (make_sheet (rand, (AnimSheetGrid){ 64, 48 }, 1, 1, draw_tile, 0, FALSE),
                (AnimSheetGrid){ 0 });
  assert_guess (anim_image_new (64, 64, NULL), (AnimSheetGrid){ 0 });
  assert_guess (drawing_to_image ("r"), (AnimSheetGrid){ 0 });
}

static void
assert_islands (const char *drawing, int gap, int smallest, const char *expected)
{
  g_autoptr (AnimImage) image = drawing_to_image (drawing);
  g_autoptr (GArray) islands = anim_islands_find (image, gap, smallest, NULL);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < islands->len; i++)
    {
      AnimRect box = g_array_index (islands, AnimRect, i);

      g_string_append_printf (text, "%d,%d,%dx%d;", box.x, box.y, box.width, box.height);
    }
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_islands (void)
{
  const char *sheet = "....g..r/"
                      "rr..g.../"
                      "rr..g.b./"
                      "......../"
                      ".k....../"
                      "k.......";

  assert_islands (sheet, 0, 1, "4,0,1x3;7,0,1x1;0,1,2x2;6,2,1x1;0,4,2x2;");
  assert_islands (sheet, 0, 2, "0,1,2x2;4,0,1x3;0,4,2x2;");
  assert_islands (sheet, 1, 1, "0,1,2x5;4,0,4x3;");
  assert_islands ("..", 0, 1, "");

  /* The dot is finished with before the hook round it is seen to be one shape. */
  assert_islands ("g...r/....r/....r/rrrrr", 0, 1, "0,0,5x4;");
}

static void
test_too_many_islands (void)
{
  g_autoptr (AnimImage) image = anim_image_new (128, 2200, NULL);
  g_autoptr (GError) error = NULL;

  for (int i = 0; i < 64 * 1100; i++)
    put (image, i % 64 * 2, i / 64 * 2, 0xffffffff);
  g_assert_null (anim_islands_find (image, 0, 1, &error));
  g_assert_error (error, ANIM_ERROR, ANIM_ERROR_LIMIT);
}

static void
test_gap_guess (void)
{
  g_autoptr (AnimImage) strays =
      drawing_to_image ("r......../........./........./"
                        "rrr...ggg/rrr...ggg/rrr...ggg/rrr...ggg/rrr...ggg");
  g_autoptr (AnimImage) tidy = drawing_to_image ("rr.gg/rr.gg");

  g_assert_cmpint (anim_islands_guess_gap (strays), ==, 2);
  g_assert_cmpint (anim_islands_guess_gap (tidy), ==, 0);
}

static void
test_color_key (void)
{
  g_autoptr (AnimImage) opaque = drawing_to_image ("rwww/wrrw/wwww");
  g_autoptr (AnimImage) cleared = drawing_to_image ("r.../.rr./....");
  g_autoptr (AnimImage) holed = drawing_to_image ("www/w.w/www");
  g_autoptr (AnimImage) motley = drawing_to_image ("rg/bw");
  guint32 key;

  g_assert_false (anim_color_key_guess (holed, &key));
  g_assert_false (anim_color_key_guess (motley, &key));
  g_assert_true (anim_color_key_guess (opaque, &key));
  g_assert_cmphex (key, ==, 0xffffffff);
  anim_color_key_apply (opaque, key);
  g_assert_cmpmem (opaque->pixels, 48, cleared->pixels, 48);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/slicing/grid/figures", test_figures);
  g_test_add_func ("/slicing/grid/figures-with-gutters", test_figures_with_gutters);
  g_test_add_func ("/slicing/grid/tiles-with-gutters", test_tiles_with_gutters);
  g_test_add_func ("/slicing/grid/tiles-that-touch", test_tiles_that_touch);
  g_test_add_func ("/slicing/grid/figures-that-touch", test_figures_that_touch);
  g_test_add_func ("/slicing/grid/padded", test_padded_sheet);
  g_test_add_func ("/slicing/grid/none", test_no_grid);
  g_test_add_func ("/slicing/islands/find", test_islands);
  g_test_add_func ("/slicing/islands/limit", test_too_many_islands);
  g_test_add_func ("/slicing/islands/gap", test_gap_guess);
  g_test_add_func ("/slicing/color-key", test_color_key);
  return g_test_run ();
}
