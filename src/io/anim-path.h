/* Where paths really lead, and how to get from one to another. */

#pragma once

#include <glib.h>

/* The absolute path with every symbolic link followed, whether or not the file exists yet. */
char *anim_path_resolve (const char *path);

/* The way from @folder to @path, with ".." where needed. Both are absolute and canonical. */
char *anim_path_make_relative (const char *path, const char *folder);

/* How many times a relative path starts by going up a folder. */
int anim_path_count_ups (const char *relative);

/* The file's name without its folder or extension, as UTF-8. */
char *anim_path_get_stem (const char *path);
