/* The project file: a GKeyFile with one group a record, and one key a field.
 *
 * It is written from the field tables, and read by a parser of our own, because GKeyFile's gives
 * no line numbers, refuses what Windows editors save, and merges duplicates in silence. */

#pragma once

#include "document/anim-diagnostic.h"

#define ANIM_PROJECT_VERSION 2

/* Whether the content starts like a project. */
gboolean anim_project_file_recognize (GBytes *bytes);

/* The records of the project at @path, without their art. On failure the error has the first
 * fault, as "PATH:LINE: cause", and @notes, which may be NULL, gets them all. On success it gets a
 * note of each thing that the migration from an older version renamed. */
AnimSnapshot *
anim_project_file_parse (GBytes *bytes, const char *path, GPtrArray *notes, GError **error);

/* The content for a project at @path. Fails rather than give what could not be read back. */
GBytes *anim_project_file_format (const AnimSnapshot *snapshot, const char *path, GError **error);

/* The line that a diagnostic is about, as the file was when it was read; or 0. */
int anim_project_file_find_line (const AnimSnapshot *snapshot, const AnimDiagnostic *diagnostic);

/* Adds a note for each key and group that is kept but means nothing here, in case it is a slip. */
void anim_project_file_note_unknown (const AnimSnapshot *snapshot, GPtrArray *notes);
