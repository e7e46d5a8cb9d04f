/* What stops an export, and what its files won't hold, as a list. */

#pragma once

#include <adwaita.h>

#include "model/export/anim-export-preview.h"

#define ANIM_TYPE_EXPORT_REPORT (anim_export_report_get_type ())
G_DECLARE_FINAL_TYPE (AnimExportReport, anim_export_report, ANIM, EXPORT_REPORT, AdwBin)

/* @failure is why the last attempt failed, or NULL. With nothing to say, the report hides. */
void
anim_export_report_show (AnimExportReport *self, const AnimOutlook *outlook, const char *failure);
