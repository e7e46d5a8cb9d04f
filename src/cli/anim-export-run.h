/* One run of `export` over some targets. It prints what happens, and a target that fails doesn't
 * stop the others. */

#pragma once

#include "cli/anim-command.h"
#include "document/anim-target.h"

typedef struct AnimExportRun AnimExportRun;

/* Borrows both. */
AnimExportRun *anim_export_run_new (const AnimOpened *opened, const char *path);
void anim_export_run_free (AnimExportRun *run);

/* A target that is not @chosen is only kept from being written over. */
void anim_export_run_add (AnimExportRun *run, const AnimTarget *target, gboolean chosen);

/* Returns whether every target was written. With @tell, it prints a line for each. */
gboolean anim_export_run_write (AnimExportRun *run, const AnimJob *job, gboolean tell);

/* Names each file that is stale, missing or left over, and returns whether there is none. */
gboolean anim_export_run_check (AnimExportRun *run);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AnimExportRun, anim_export_run_free)
