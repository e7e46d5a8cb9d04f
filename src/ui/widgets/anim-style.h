/* Between the toolkit's look and the painters'. */

#pragma once

#include <adwaita.h>

#include "render/anim-paint.h"

/* The theme for painting in @widget now. A change of style redraws every widget. */
AnimTheme anim_style_get_theme (GtkWidget *widget);

/* Gives a control that shows only an icon its accessible name and its tooltip. */
void anim_style_name (gpointer widget, const char *name);

/* Gives a control its accessible name alone. */
void anim_style_name_quietly (gpointer widget, const char *name);

/* Loads the style sheet and the icons, for the default display. */
void anim_style_init (void);
