/* Putting an export on the disk. It blocks, and may be done on any thread. */

#pragma once

#include "formats/export/anim-export-plan.h"

/* Writes the files below @folder, and removes the tail. With @keep_foreign, a foreign file is first
 * kept under another name; without it, nothing is written and the error is G_IO_ERROR_EXISTS.
 * @plan, which starts as NULL, may get what was found in the folder even on failure. */
gboolean anim_export_write (const AnimExport *export,
                            const char *folder,
                            gboolean keep_foreign,
                            AnimExportPlan **plan,
                            const AnimJob *job,
                            GError **error);
