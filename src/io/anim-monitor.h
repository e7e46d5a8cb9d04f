/* Reports changes to files and folders, which need not exist. It follows each path by name, so it
 * sees a file that is replaced, the target of a link, and a link or folder on the way that changes.
 *
 * Signal "changed" (const char *path, const char *child): one of the followed paths has changed.
 * @child is NULL, or if @path is a folder, the name of a file in it that has changed. A folder
 * itself changes when it gains or loses a file.
 * A file that is being written is reported again and again. A handler must not call the monitor. */

#pragma once

#include <gio/gio.h>

#define ANIM_TYPE_MONITOR (anim_monitor_get_type ())
G_DECLARE_FINAL_TYPE (AnimMonitor, anim_monitor, ANIM, MONITOR, GObject)

AnimMonitor *anim_monitor_new (void);

/* Follows the absolute @paths, and no others. One that is new to the list is reported at once if it
 * changed after @since_us, a time from g_get_real_time() or ANIM_MONITOR_FROM_NOW. */
#define ANIM_MONITOR_FROM_NOW G_MAXINT64
void anim_monitor_follow (AnimMonitor *self, const GPtrArray *paths, gint64 since_us);

/* Looks at every path now. Network folders report no changes of their own accord. */
void anim_monitor_check (AnimMonitor *self);
