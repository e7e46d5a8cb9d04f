/* Asks for the duration of the selected cels, and sets it. */

#pragma once

#include <gtk/gtk.h>

#include "model/anim-session.h"

#define ANIM_TYPE_DURATION_POPOVER (anim_duration_popover_get_type ())
G_DECLARE_FINAL_TYPE (
    AnimDurationPopover, anim_duration_popover, ANIM, DURATION_POPOVER, GtkPopover)

/* Some cel must be selected. @drawing is an AnimDrawing, and @area the part of it to point at. */
void
anim_duration_popover_show (AnimSession *session, GtkWidget *drawing, const GdkRectangle *area);
