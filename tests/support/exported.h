/* Whole exports of a project that is in memory, and their files. */

#pragma once

#include "support/pictured.h"

/* A project whose sprite "s" has @art, which this takes, and whose animations are @lines. */
AnimSnapshot *exported_project_new (AnimArt *art, const char *lines);

/* @options are a target's, as in "Padding=0 Trim=false". */
AnimExport *exported_try (const AnimSnapshot *snapshot,
                          const char *format,
                          const char *options,
                          GError **error);

/* The same from the parts of a project. It must succeed. */
AnimExport *
exported_new (const char *format, const char *options, const char *drawings, const char *lines);

/* The names of its files, and the codes of its losses, with spaces between. */
void exported_assert_files (const AnimExport *export, const char *names);
void exported_assert_losses (const AnimExport *export, const char *codes);

GBytes *exported_get_bytes (const AnimExport *export, const char *name);
char *exported_get_text (const AnimExport *export, const char *name);
AnimImage *exported_get_image (const AnimExport *export, const char *name);
void exported_assert_image (const AnimExport *export, const char *name, const char *drawing);

/* The project that importing one of its files makes. */
AnimSnapshot *exported_reopen (const AnimExport *export, const char *name);

/* What an animation shows, as "DRAWING:MS" for each of its first cels, and then "end" if it ends.
 * With @marks, each cel's boxes, points, pivot and events follow it. */
char *
exported_trace (const AnimSnapshot *snapshot, const char *animation, int limit, gboolean marks);

/* Asserts what a JSONPath finds in a file, as a compact array with single quotes. */
void exported_assert_json (const AnimExport *export,
                           const char *name,
                           const char *path,
                           const char *found);

/* Exporting @lines in a German locale must give the same bytes as in the C locale. */
void exported_assert_same_in_german (const char *format, const char *drawings, const char *lines);
