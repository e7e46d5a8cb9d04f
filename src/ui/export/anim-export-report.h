/* What stops an export, and what its files won't hold, as a list. */

#pragma once

#include <gtk/gtk.h>

#include "model/export/anim-export-preview.h"

/* Replaces what is in @box. @failure is why the last attempt failed, or NULL. */
void anim_export_report_fill (GtkBox *box, const AnimOutlook *outlook, const char *failure);
