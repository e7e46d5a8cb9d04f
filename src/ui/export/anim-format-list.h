/* The formats that can be written, as cards under their categories. A card activates the action
 * "export.add" with its format's id. */

#pragma once

#include <gtk/gtk.h>

#include "formats/anim-format.h"

GtkWidget *anim_format_list_new (void);

/* What the dialog calls it, translated. */
const char *anim_format_get_title (const AnimFormat *format);
