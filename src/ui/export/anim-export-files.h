/* An export's files as a list, with what writing would do to each. */

#pragma once

#include <gtk/gtk.h>

#include "model/export/anim-export-preview.h"

/* Replaces the rows of @list. @outlook may be NULL. */
void anim_export_files_fill (GtkListBox *list, const AnimOutlook *outlook);

/* Such as “3 files · 12 kB · 1 to write”. */
char *anim_export_files_describe (const AnimOutlook *outlook);
