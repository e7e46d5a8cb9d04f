/* The formats that can be written, as cards under their categories. A card activates the action
 * "export.add" with its format's id. */

#pragma once

#include <gtk/gtk.h>

#include "formats/anim-format.h"

/* The manual's page about @format, which may be NULL. */
char *anim_format_find_page (const AnimFormat *format);

/* Without @has_volumes, formats that hold nothing else are left out. */
GtkWidget *anim_format_list_new (gboolean has_volumes);
