/* An export's files as a list, with what writing would do to each. */

#pragma once

#include <gtk/gtk.h>

#include "model/export/anim-export-preview.h"

/* Has @list show the files of whichever outlook @preview has. */
void anim_export_files_bind (GtkListView *list, AnimExportPreview *preview);

/* Such as “3 files · 12 kB · 1 to write”. */
char *anim_export_files_describe (const AnimOutlook *outlook);
