#include "render/sheet/anim-paint-cells.h"

#include <math.h>

#define GAP 4

/* Draws @cell at @x if it is the first or there is room, and moves @x on. */
static gboolean
paint_cell (cairo_t *cr,
            const AnimTheme *theme,
            const AnimArt *sheet,
            AnimRect cell,
            AnimSize size,
            double *x)
{
  double fit = MIN ((double) size.width / cell.width, (double) size.height / cell.height);
  double scale = fit >= 1 ? floor (fit) : fit;
  double width = ceil (cell.width * scale), height = ceil (cell.height * scale);
  double top = floor ((size.height - height) / 2);

  if (*x > 0 && *x + width > size.width)
    return FALSE;

  cairo_save (cr);
  cairo_translate (cr, *x, top);
  cairo_rectangle (cr, 0, 0, width, height);
  cairo_clip (cr);
  anim_paint_checker (cr, theme);
  cairo_scale (cr, scale, scale);
  cairo_translate (cr, -cell.x, -cell.y);
  anim_paint_frame (cr, sheet, 0, ANIM_FLIP_NONE, 1);
  cairo_restore (cr);
  cairo_rectangle (cr, *x + 0.5, top + 0.5, width - 1, height - 1);
  anim_paint_stroke (cr, theme->foreground, 0.4, 1);
  *x += width + GAP;
  return TRUE;
}

/* Empty cells between the drawings are shown, since they give away a grid that is too fine. */
void
anim_paint_first_cells (
    cairo_t *cr, const AnimTheme *theme, const AnimArt *sheet, AnimSheetGrid grid, AnimSize size)
{
  AnimImage *image = anim_art_get_frame (sheet, 0)->image;
  double x = 0;
  int columns, count;

  if (grid.width == 0)
    grid = (AnimSheetGrid){ image->width, image->height };
  columns = anim_sheet_grid_count (grid, grid.width, image->width);
  count = columns * anim_sheet_grid_count (grid, grid.height, image->height);

  for (int i = 0; i < count; i++)
    {
      AnimRect cell = anim_sheet_grid_get_cell (grid, i % columns, i / columns);
      const AnimFrame frame = { image, cell, 0, 0, cell.width, cell.height };

      if ((x > 0 || anim_frame_find_content (&frame).width > 0) &&
          !paint_cell (cr, theme, sheet, cell, size, &x))
        return;
    }
}

void
anim_paint_first_islands (
    cairo_t *cr, const AnimTheme *theme, const AnimArt *sheet, const GArray *islands, AnimSize size)
{
  double x = 0;

  for (guint i = 0; i < islands->len; i++)
    if (!paint_cell (cr, theme, sheet, g_array_index (islands, AnimRect, i), size, &x))
      return;
}
