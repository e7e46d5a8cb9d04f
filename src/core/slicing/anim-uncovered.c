#include "core/slicing/anim-uncovered.h"

#include "core/slicing/anim-color-key.h"

/* For each line of an axis, the nearest line that is in a cell if it is that or in a gutter, and
 * otherwise -1. */
static int *
map_lines (AnimSheetGrid grid, int side, int length)
{
  int *nearest = g_new (int, length);
  int step = side + grid.spacing;
  int end = grid.margin + anim_sheet_grid_count (grid, side, length) * step - grid.spacing;

  for (int line = 0; line < length; line++)
    {
      int past = (line - grid.margin) % step - side + 1;

      if (line < grid.margin || line >= end)
        nearest[line] =
            line < end + MAX (grid.margin, grid.spacing) ? CLAMP (line, grid.margin, end - 1) : -1;
      else if (past > 0)
        nearest[line] = past * 2 <= grid.spacing + 1 ? line - past : line - past + grid.spacing + 1;
      else
        nearest[line] = line;
    }
  return nearest;
}

/* The colour of the column @x, or 0 if it has several. */
static guint32
find_column_color (const AnimImage *sheet, int x)
{
  for (int y = 1; y < sheet->height; y++)
    if (anim_color_at (sheet, x, y) != anim_color_at (sheet, x, 0))
      return 0;
  return anim_color_at (sheet, x, 0);
}

int
anim_count_uncovered (const AnimImage *sheet, AnimSheetGrid grid)
{
  g_autofree int *across = map_lines (grid, grid.width, sheet->width);
  g_autofree int *down = map_lines (grid, grid.height, sheet->height);
  g_autoptr (GArray) outside = g_array_new (FALSE, FALSE, sizeof (int));
  int gutter = grid.margin > 0 || grid.spacing == 0 ? 0 : MIN (grid.width, sheet->width - 1);
  guint32 ground = find_column_color (sheet, gutter);
  int count = 0;

  for (int x = 0; x < sheet->width; x++)
    if (across[x] != x)
      g_array_append_val (outside, x);

  for (int y = 0; y < sheet->height; y++)
    for (int i = 0; i < (down[y] == y ? (int) outside->len : sheet->width); i++)
      {
        int x = down[y] == y ? g_array_index (outside, int, i) : i;
        guint32 color = anim_color_at (sheet, x, y);

        count +=
            color != 0 && color != ground &&
            (across[x] < 0 || down[y] < 0 || color != anim_color_at (sheet, across[x], down[y]));
      }
  return count;
}
