/* Exports with a format's default options. */

#pragma once

#include "formats/anim-export.h"

/* Of the whole project, or of the animation @only if that is not 0. */
AnimExport *export_with_defaults (const AnimFormat *format,
                                  const AnimSnapshot *snapshot,
                                  const char *path,
                                  AnimId only,
                                  const AnimJob *job,
                                  GError **error);

/* Writes it as the command line does. */
gboolean
export_write (const AnimExport *export, const char *folder, const AnimJob *job, GError **error);
