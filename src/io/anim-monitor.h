/* Reports changes to files and folders, which need not exist. It follows each path by name, so it
 * sees a file that is replaced, the target of a link, and a link or folder on the way that changes.
 *
 * Signal "changed" (const char *path, const char *child): one of the followed paths has changed.
 * @child is NULL, unless @path is a folder and the change is known to be in the file of that name.
 * A file that is being written is reported again and again. A handler must not call the monitor. */

#pragma once

#include <gio/gio.h>

#define ANIM_TYPE_MONITOR (anim_monitor_get_type ())
G_DECLARE_FINAL_TYPE (AnimMonitor, anim_monitor, ANIM, MONITOR, GObject)

AnimMonitor *anim_monitor_new (void);

/* Follows the absolute @paths, and no others. */
void anim_monitor_follow (AnimMonitor *self, const GPtrArray *paths);
