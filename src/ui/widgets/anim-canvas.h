/* Pixel art that zooms and pans: Ctrl and the wheel, a middle drag or one with Space held, the keys
 * 1 to 6, + and -, Ctrl+0 to fit, and Alt with the arrows. A pixel of art always covers whole
 * pixels of the display. The zoom keys work without the focus, while the canvas is in view. */

#pragma once

#include "ui/widgets/anim-drawing.h"

#define ANIM_TYPE_CANVAS (anim_canvas_get_type ())
G_DECLARE_FINAL_TYPE (AnimCanvas, anim_canvas, ANIM, CANVAS, AdwBin)

/* Art at (x, y) is drawn in the widget at (origin_x + x × zoom, origin_y + y × zoom). */
typedef struct
{
  double origin_x, origin_y, zoom;
} AnimCamera;

/* @funcs get what the canvas leaves, in the widget's coordinates. */
AnimCanvas *anim_canvas_new (const char *name, const AnimDrawingFuncs *funcs, gpointer owner);

AnimCamera anim_canvas_get_camera (AnimCanvas *self);

/* What to fit. The canvas keeps it fitted until the user zooms or pans. */
void anim_canvas_set_bounds (AnimCanvas *self, AnimRect bounds);
void anim_canvas_fit (AnimCanvas *self);

/* The same, but what is too tall to be made out as a whole is fitted by its width, from the top. */
void anim_canvas_fit_legibly (AnimCanvas *self);

/* The row of art that such a fit starts from, in place of the top. */
void anim_canvas_set_first_row (AnimCanvas *self, int y);

/* Pans as little as will bring @area into view. */
void anim_canvas_reveal (AnimCanvas *self, AnimRect area);

void anim_canvas_redraw (AnimCanvas *self);

/* For the window, which sees Space first. Returns whether a pan began since the last call. */
gboolean anim_canvas_hold_space (AnimCanvas *self, gboolean held);

/* A menu button that shows and sets the zoom, for the bar under the canvas. */
GtkWidget *anim_canvas_new_zoom_button (AnimCanvas *self);
