/* The cel strip: its geometry, which the pointer shares, and its painter. An x is in pixels from
 * the left of the strip. From the top come the Start and End handles, the loop's, and the cels. */

#pragma once

#include "render/anim-paint.h"

#define ANIM_STRIP_HANDLE_HEIGHT 16
#define ANIM_STRIP_CELS_TOP (2 * ANIM_STRIP_HANDLE_HEIGHT + 6)
#define ANIM_STRIP_HEIGHT (ANIM_STRIP_CELS_TOP + 62)
#define ANIM_STRIP_PITCH 68

typedef enum
{
  ANIM_HANDLE_NONE,
  ANIM_HANDLE_START,
  ANIM_HANDLE_END,
  ANIM_HANDLE_LOOP_START,
  ANIM_HANDLE_LOOP_END,
  ANIM_HANDLE_LOOP, /* the bar between the loop's two */
} AnimHandle;

typedef struct
{
  const AnimTheme *theme;
  const AnimPlaythrough *playthrough;
  double origin; /* the x of the first cel */
  double width;
  int first_number;
  const gboolean *selected;
  int on_screen; /* or -1 */
  int drop_gap;  /* where dragged cels would go, or -1 */
} AnimStrip;

/* The cel at @x, which is n_cels for the button that adds more, and may be outside both. */
int anim_strip_find_cel (const AnimStrip *strip, double x);

/* The nearest gap between cels: 0 is before the first, and n_cels after the last. */
int anim_strip_find_gap (const AnimStrip *strip, double x);

AnimHandle anim_strip_find_handle (const AnimStrip *strip, double x, double y);

void anim_paint_strip (cairo_t *cr, const AnimStrip *strip);
