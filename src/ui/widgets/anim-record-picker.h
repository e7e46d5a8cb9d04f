/* A button that opens a searchable list of the records of one kind. It must be in an AnimPanel.
 *
 * Animations are named as the session's animation would refer to them: those of its character come
 * first, by their short names.
 *
 * Property "chosen", for bindings: setting it is anim_record_picker_show().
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

/* What the choice of no record is called, in place of None. With NULL there is no such choice. */
void anim_record_picker_set_none (AnimRecordPicker *self, const char *label);

/* Makes it a flat button with a plus. */
void anim_record_picker_show_plus (AnimRecordPicker *self, const char *tooltip);
