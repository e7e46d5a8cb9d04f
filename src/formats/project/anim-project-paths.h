/* Paths as the project file spells them: relative, with "/" or, when typed, with "\".
 *
 * The rare path that a plain value can't hold, such as one with a real backslash or a line break,
 * is written as "file:" and a percent-escaped path. */

#pragma once

#include <glib.h>

/* The folder that the paths of the project at @path start from: that of the real file. */
char *anim_project_get_folder (const char *path);

/* The absolute path that @value spells. */
char *anim_project_parse_path (const char *value, const char *folder);

void anim_project_append_path (GString *out, const char *path, const char *folder);
