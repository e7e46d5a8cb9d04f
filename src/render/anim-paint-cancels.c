#include "render/anim-paint-cancels.h"

#include <math.h>

#define MARGIN 2
#define PADDING 6

void
anim_paint_cancel_block (
    cairo_t *cr, const AnimTheme *theme, double left, double right, const char *label, gboolean own)
{
  double x = round (left), width = MAX (round (right) - x - 1, 2);
  double start = MAX (x, 0) + PADDING, room = x + width - start - PADDING / 2.0;

  anim_paint_rounded (cr, x + 0.5, MARGIN + 0.5, width - 1,
                      ANIM_CANCEL_LANE_HEIGHT - 2 * MARGIN - 1, 4);
  anim_paint_set_color (cr, theme->accent, own ? 0.25 : 0.1);
  cairo_fill_preserve (cr);
  anim_paint_stroke (cr, theme->accent, own || theme->high_contrast ? 1 : 0.5, 1);

  anim_paint_set_color (cr, theme->foreground, own ? 1 : 0.7);
  if (room > 2 * PADDING)
    anim_paint_text (cr, theme, label, start, ANIM_CANCEL_LANE_HEIGHT / 2.0, room, ANIM_TEXT_START);
}
