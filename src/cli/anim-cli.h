/* What the commands share besides anim-command.h: the options for reading art, and output. */

#pragma once

#include <json-glib/json-glib.h>

#include "cli/anim-command.h"

#define ANIM_CLI_NAME "animeditor-cli"

extern const GOptionEntry anim_cli_art_options[];

/* When the running command needs the pixels of the projects that it opens. */
extern AnimPixels anim_cli_pixels;

/* Fails if one of those options has a value that it can't take. */
gboolean anim_cli_check_art_options (GError **error);

/* What --palette gave, or NULL. */
const char *anim_cli_get_palette (void);

/* Like anim_cli_open(), but prints nothing. */
AnimOpened *anim_cli_open_quietly (const char *path, GPtrArray *notes, GError **error);

/* Opens a document that is to be saved again, and so leaves the options for reading art out of a
 * project. An INI keeps none of them anyway. */
AnimOpened *anim_cli_open_project (const char *path);

/* Adds the art at @paths to the project, read as the options say. It prints the notes, and on
 * failure why. With @as_characters each file is a character, and its facings are joined. */
gboolean anim_cli_import (AnimOpened *project, char **paths, gboolean as_characters);

const char *anim_cli_name_severity (AnimSeverity severity);

/* What to call the file that @place is in, for a document that was opened as @path. */
char *anim_cli_name_file (const char *path, const AnimSnapshot *snapshot, AnimLocation place);

/* Prints "@path:@line: severity: @text", without the line if that is 0. */
void anim_cli_print_message (const char *path, int line, AnimSeverity severity, const char *text);

/* Prints an error about @path, and returns ANIM_EXIT_FAILED. */
AnimExit anim_cli_refuse (const char *path, const char *text);

/* Prints each as "file:line: severity: text", and returns whether none is an error. @snapshot is
 * NULL when the file did not open. */
gboolean
anim_cli_report (const char *path, const AnimSnapshot *snapshot, const GPtrArray *diagnostics);

/* Adds what @error says to @notes as an error, unless they explain the failure already. */
void anim_cli_note_failure (GPtrArray *notes, const char *path, const GError *error);

/* Prints a tab, then @text with its tabs, line ends and backslashes escaped as in C. */
void anim_cli_print_column (const char *text);

void anim_cli_print_json (JsonBuilder *builder);

/* A job for writing files. From now on an interrupt cancels it rather than ending the program, so
 * that no temporary file is left behind. */
const AnimJob *anim_cli_start_writing (void);
