/* A game's art.ini as a document: opened, saved back with only the edits changed, and asked where
 * its problems are. */

#pragma once

#include "document/anim-diagnostic.h"
#include "io/anim-job.h"

/* The absolute path of the INI that @path is, by its name, or that the folder @path has; or NULL.
 */
char *anim_ini_file_find (const char *path, const AnimJob *job);

/* The sections of the INI at the absolute @path as animations, without their art, under the rules
 * that its name suggests. @files gets an AnimBlob for it, and for each file that it includes. */
AnimSnapshot *
anim_ini_file_read (const char *path, GPtrArray *files, const AnimJob *job, GError **error);

/* The AnimBlob of a snapshot that has a backing, with its main file at @path. Fails rather than
 * give what the game would not read as the snapshot has it. */
GPtrArray *anim_ini_file_format (const AnimSnapshot *snapshot, const char *path, GError **error);
