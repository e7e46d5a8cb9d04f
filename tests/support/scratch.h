/* A temporary folder that is removed with all that is in it. Names are relative to it. */

#pragma once

#include "core/anim-image.h"

typedef struct
{
  char *folder;
  GPtrArray *strings;
} Scratch;

Scratch *scratch_new (void);
void scratch_free (Scratch *scratch);

/* The strings that these return last as long as the scratch. */
const char *scratch_path (Scratch *scratch, const char *name);

/* Makes the folders on the way. A @size of -1 is text. Returns the path. */
const char *scratch_write (Scratch *scratch, const char *name, gconstpointer data, gssize size);
const char *scratch_write_png (Scratch *scratch, const char *name, const AnimImage *image);

/* A row of @count frames of 8×8, each with a block of its own place and colour. */
const char *scratch_write_sheet (Scratch *scratch, const char *name, int count);

const char *scratch_read (Scratch *scratch, const char *name);
AnimImage *scratch_read_png (Scratch *scratch, const char *name);

/* All that is in a folder, hidden files too, sorted, with spaces between. */
const char *scratch_list (Scratch *scratch, const char *name);

/* How the list of a folder that was exported to starts. */
#define RECORD ".animeditor-exports"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Scratch, scratch_free)
