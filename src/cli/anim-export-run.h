/* One run of `export` over some targets. It prints what happens, and a target that fails doesn't
 * stop the others. */

#pragma once

#include "cli/anim-command.h"
#include "document/anim-target.h"

/* Exports the @unsaved target, or if that is NULL, the saved ones in @names (NULL for all) with the
 * options that were given. With no @job it writes nothing, and names each file that is stale,
 * missing or left over. Returns whether every target's files are now current. */
gboolean anim_export_run (const AnimOpened *opened,
                          const char *path,
                          const AnimTarget *unsaved,
                          char **names,
                          const AnimJob *job);
