/* An export before it is written: its atlas pages or pictures, and the list of its files. */

#pragma once

#include <adwaita.h>

#include "model/export/anim-export-preview.h"

#define ANIM_TYPE_EXPORT_VIEW (anim_export_view_get_type ())
G_DECLARE_FINAL_TYPE (AnimExportView, anim_export_view, ANIM, EXPORT_VIEW, AdwBin)

/* Among pictures, it starts on that of the animation called @animation, which may be NULL. */
GtkWidget *anim_export_view_new (AnimExportPreview *preview, const char *animation);
