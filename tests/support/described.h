/* Art that a text file describes, such as an atlas, in files that live in memory. In the text, a
 * single quote stands for a double one. */

#pragma once

#include "support/drawings.h"

void described_add_picture (MemoryFiles *files, const char *path, const char *drawing);
void described_add_text (MemoryFiles *files, const char *path, const char *text);

/* Adds the file, which must open. */
AnimImport *described_import (MemoryFiles *files, const char *path, const char *text);

/* Adds the file, which must be refused with an error that has @words in it. */
void described_assert_refused (MemoryFiles *files,
                               const char *path,
                               const char *text,
                               const char *words);

/* No start of @text may open, as it would when a file is read while it is being written. */
void described_assert_refused_when_cut (MemoryFiles *files, const char *path, const char *text);

/* The names of its animations, each followed by a semicolon. */
void assert_animation_names (const AnimImport *import, const char *names);

/* Each of its animations as "name:frames", such as "idle:0;1; run:2;". */
void assert_animations (const AnimImport *import, const char *expected);

/* Files that have /art/a.png. */
MemoryFiles *described_files_new (const char *drawing);
