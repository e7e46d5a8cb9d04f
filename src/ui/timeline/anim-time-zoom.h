/* How much of the timeline's axis is in view. The adjustment's bounds are the axis, its value is
 * the place at the left and its page the length in view, so a scroll bar can show it. */

#pragma once

#include <gtk/gtk.h>

/* Gives the axis a new length. A view of all of it stays one. */
void anim_time_zoom_set_length (GtkAdjustment *view, double length);

/* Magnifies by @factor, about the point that is @fraction of the way across. */
void anim_time_zoom_by (GtkAdjustment *view, double factor, double fraction);

/* Moves by @fraction of the view. */
void anim_time_zoom_pan (GtkAdjustment *view, double fraction);

/* Turns the page if @place is out of view. */
void anim_time_zoom_follow (GtkAdjustment *view, double place);
