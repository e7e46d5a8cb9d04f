/* The local disk, but for writing the user's files. Links are followed. An error names only the
 * cause, and is ANIM_ERROR_NOT_FOUND when there is no such file, or no such folder. */

#pragma once

#include <gio/gio.h>

/* It refuses what is not an ordinary file, such as a pipe, and what is past the limits. */
GBytes *anim_disk_read (const char *path, GError **error);

/* Up to @size bytes from @offset on: fewer where the file ends. */
GBytes *anim_disk_read_part (const char *path, guint64 offset, gsize size, GError **error);

/* The names of the things of @type in @folder, in any order. */
GStrv anim_disk_list (const char *folder, GFileType type, GError **error);

gboolean anim_disk_exists (const char *path);
gboolean anim_disk_is_file (const char *path);
gboolean anim_disk_is_folder (const char *path);
gboolean anim_disk_is_link (const char *path);

/* Grows whenever this thread asks anything of the disk here. */
guint anim_disk_count_looks (void);

/* For a file that may be lost or left half written: it is not flushed, and no failure is told. */
void anim_disk_write_dispensable (const char *path, const char *data, gsize size);

/* Makes it count as changed now. */
void anim_disk_touch (const char *path);

/* Makes it, and those above it, for the user alone. If that fails, errno says why. */
gboolean anim_disk_make_private_folder (const char *path);

/* A link is removed itself. The error is GIO's. */
gboolean anim_disk_remove (const char *path, GError **error);

/* Its times and permissions, as far as that can be done. */
void anim_disk_copy_attributes (const char *from, const char *to);

/* What tells one state of a file from another. It is all zeros for a file that is not there. */
typedef struct
{
  gint64 inode, size, changed_ns;
} AnimStamp;

AnimStamp anim_disk_read_stamp (const char *path);

/* If it is not, errno says why. */
gboolean anim_disk_is_writable (const char *path);

/* Fails, naming the limit, if a text file of @size bytes is too large. */
gboolean anim_check_text_size (guint64 size, GError **error);
