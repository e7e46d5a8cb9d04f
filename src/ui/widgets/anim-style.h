/* Between the toolkit's look and the painters'. */

#pragma once

#include <adwaita.h>

#include "document/anim-diagnostic.h"
#include "render/anim-paint.h"

/* The theme for painting in @widget now. A change of style redraws every widget. */
AnimTheme anim_style_get_theme (GtkWidget *widget);

/* A chooser's colour, as 0xRRGGBB. */
guint32 anim_style_get_rgb (GtkColorChooser *chooser);
void anim_style_set_rgb (GtkColorChooser *chooser, guint32 rgb);

/* Gives a control that shows only an icon its accessible name and its tooltip. */
void anim_style_name (gpointer widget, const char *name);

/* Gives a control its accessible name alone. */
void anim_style_name_quietly (gpointer widget, const char *name);

void anim_style_show_severity (GtkImage *icon, AnimSeverity severity);
const char *anim_style_get_severity_icon (AnimSeverity severity);
const char *anim_style_get_severity_class (AnimSeverity severity);

/* Loads the style sheet, for the default display, and starts naming the toolkit's parts. */
void anim_style_init (void);
