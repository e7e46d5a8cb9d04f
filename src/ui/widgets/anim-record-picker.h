/* A button that opens a searchable list of the records of one kind. It must be in an AnimPanel.
 *
 * Signal "picked" (const char *name): the name is empty for None. */

#pragma once

#include <adwaita.h>

#include "document/anim-snapshot.h"

#define ANIM_TYPE_RECORD_PICKER (anim_record_picker_get_type ())
G_DECLARE_FINAL_TYPE (AnimRecordPicker, anim_record_picker, ANIM, RECORD_PICKER, AdwBin)

/* @name is its accessible name. */
GtkWidget *anim_record_picker_new (const AnimKind *kind, const char *name);

/* Shows @chosen, which may be NULL. */
void anim_record_picker_show (AnimRecordPicker *self, const char *chosen);
