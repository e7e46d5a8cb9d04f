/* The pictures in a folder and in its sub-folders. */

#pragma once

#include "io/anim-job.h"

typedef struct
{
  GPtrArray *pictures; /* relative paths in natural order, a folder's own before its sub-folders' */
  GPtrArray *folders;  /* the absolute path of each folder that was looked in */
  int n_others;        /* files that were left out */
} AnimFolder;

/* Fails if @path is no folder. With @patterns, such as "*.png;*.gif", only its own files with such
 * names are taken. Hidden files and folders that were exported to are passed over. */
gboolean
anim_folder_read (AnimFolder *folder, const char *path, const char *patterns, const AnimJob *job);
void anim_folder_clear (AnimFolder *folder);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (AnimFolder, anim_folder_clear)
