#include "render/sheet/anim-paint-cells.h"

#include <math.h>

#define GAP 4

void
anim_paint_first_cells (
    cairo_t *cr, const AnimTheme *theme, const AnimArt *sheet, AnimSheetGrid grid, AnimSize size)
{
  AnimImage *image = anim_art_get_frame (sheet, 0)->image;
  double scale, width, height, top, x = 0;
  int columns, count;

  if (grid.width == 0)
    grid = (AnimSheetGrid){ image->width, image->height };
  columns = anim_sheet_grid_count (grid, grid.width, image->width);
  count = columns * anim_sheet_grid_count (grid, grid.height, image->height);
  scale = MIN ((double) size.width / grid.width, (double) size.height / grid.height);
  scale = scale >= 1 ? floor (scale) : scale;
  width = ceil (grid.width * scale);
  height = ceil (grid.height * scale);
  top = floor ((size.height - height) / 2);

  for (int i = 0; i < count && (x == 0 || x + width <= size.width); i++)
    {
      AnimRect cell = anim_sheet_grid_get_cell (grid, i % columns, i / columns);

      if (anim_frame_find_content (&(AnimFrame){ image, cell, 0, 0, cell.width, cell.height })
              .width == 0)
        continue;

      cairo_save (cr);
      cairo_translate (cr, x, top);
      cairo_rectangle (cr, 0, 0, width, height);
      cairo_clip (cr);
      anim_paint_checker (cr, theme);
      cairo_scale (cr, scale, scale);
      cairo_translate (cr, -cell.x, -cell.y);
      anim_paint_frame (cr, sheet, 0, ANIM_FLIP_NONE, 1);
      cairo_restore (cr);
      cairo_rectangle (cr, x + 0.5, top + 0.5, width - 1, height - 1);
      anim_paint_stroke (cr, theme->foreground, 0.4, 1);
      x += width + GAP;
    }
}
