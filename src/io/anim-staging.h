/* The writer's temporary files: what they are called, and clearing away those that a killed
 * program left behind.
 *
 * A writer holds a shared lock on each folder that it has temporary files in. So whatever was in a
 * folder before a moment at which nobody held its lock is litter. */

#pragma once

#include <glib.h>

/* A table from the path of each folder to the descriptor that holds its lock. Free it once the
 * temporary files have been renamed or removed. */
typedef GHashTable AnimStaging;

AnimStaging *anim_staging_new (void);

/* A template for g_mkstemp(), in the folder of @target. */
char *anim_staging_make_template (AnimStaging *staging, const char *target);

/* Waits until the renames in those folders have reached the disk. */
void anim_staging_sync (AnimStaging *staging);
