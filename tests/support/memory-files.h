/* A file source that lives in memory, for reading formats without a disk. */

#pragma once

#include "formats/anim-import.h"

typedef struct
{
  AnimFileSource source;
  GHashTable *files;
  AnimJob job; /* one that reads these files */
} MemoryFiles;

MemoryFiles *memory_files_new (void);
void memory_files_free (MemoryFiles *files);

/* Adds or replaces the file at the absolute @path, with a copy of @data. A @size of -1 is text. */
void memory_files_add (MemoryFiles *files, const char *path, gconstpointer data, gssize size);
void memory_files_add_png (MemoryFiles *files, const char *path, const AnimImage *image);

/* Makes an import and reads it. NULL on failure. */
AnimImport *memory_files_import (MemoryFiles *files, const char *path, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MemoryFiles, memory_files_free)
