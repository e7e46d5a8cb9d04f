/* The pictures in a folder and in its sub-folders. */

#pragma once

#include "io/anim-job.h"

typedef struct
{
  GPtrArray *pictures; /* relative paths in natural order, a folder's own before its sub-folders' */
  GPtrArray *folders;  /* the absolute path of each folder that was looked in */
  int n_others;        /* files that were left out */
  gboolean by_patterns; /* only its own files that match a pattern were taken */
} AnimFolder;

/* Fails if @path is no folder. @pictures is NULL, or a list as in a sprite's field of that name.
 * With patterns, such as "*.png;*.gif", only the folder's own files with such names are taken, and
 * a file that is named after a "!" is not. Hidden files and folders that were exported to are
 * passed over. */
gboolean
anim_folder_read (AnimFolder *folder, const char *path, const char *pictures, const AnimJob *job);
void anim_folder_clear (AnimFolder *folder);

/* Adds to such a list that the file @name is not taken. */
void anim_pictures_leave_out (GString *pictures, const char *name);

/* Removes from @names those that the list says so of. */
void anim_pictures_filter (const char *pictures, GPtrArray *names);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (AnimFolder, anim_folder_clear)
