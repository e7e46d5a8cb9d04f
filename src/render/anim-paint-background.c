#include "render/anim-paint-background.h"

AnimRect
anim_background_get_area (const AnimBackground *background)
{
  const AnimFrame *frame = anim_art_get_frame (background->backdrop, 0);

  return (AnimRect){ background->x - frame->width / 2, background->y - frame->height / 2,
                     frame->width, frame->height };
}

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
      AnimRect area = anim_background_get_area (background);

      cairo_transform (cr, world);
      cairo_translate (cr, area.x, area.y);
      anim_paint_frame (cr, background->backdrop, 0, ANIM_FLIP_NONE, 1);
    }
  cairo_restore (cr);
}
