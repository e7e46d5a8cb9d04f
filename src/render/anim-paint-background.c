#include "render/anim-paint-background.h"

void
anim_paint_background (cairo_t *cr,
                       const AnimTheme *theme,
                       const AnimBackground *background,
                       const cairo_matrix_t *world)
{
  cairo_save (cr);
  if (background->plain)
    {
      anim_paint_set_color (cr, background->color, 1);
      cairo_paint (cr);
    }
  else
    anim_paint_checker (cr, theme);

  if (background->backdrop != NULL)
    {
      const AnimFrame *frame = anim_art_get_frame (background->backdrop, 0);
      int left = background->x - frame->width / 2, top = background->y - frame->height / 2;

      cairo_transform (cr, world);
      cairo_translate (cr, left, top);
      anim_paint_frame (cr, background->backdrop, 0, ANIM_FLIP_NONE, 1);
    }
  cairo_restore (cr);
}
