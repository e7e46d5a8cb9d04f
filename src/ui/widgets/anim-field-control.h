/* The control in a field row: a spin button, a switch, a drop-down or an entry, by the field's
 * type. It speaks the project file's text in both directions.
 *
 * Signal "edited" (const char *text): the user chose a value. */

#pragma once

#include <adwaita.h>

#include "document/anim-snapshot.h"

#define ANIM_TYPE_FIELD_CONTROL (anim_field_control_get_type ())
G_DECLARE_FINAL_TYPE (AnimFieldControl, anim_field_control, ANIM, FIELD_CONTROL, AdwBin)

AnimFieldControl *anim_field_control_new (const AnimField *field);

/* Its accessible name, which is at first the field's label. */
void anim_field_control_set_name (AnimFieldControl *self, const char *name);

/* For a field that is typed: shows @picture in place of the entry, until the user edits the text.
 * Returns the button that changes between the two, for the caller to place. */
GtkWidget *anim_field_control_set_picture (AnimFieldControl *self, GtkWidget *picture);

/* Never emits "edited". It leaves what is being typed alone unless the value changed. */
void anim_field_control_show (AnimFieldControl *self,
                              const AnimSnapshot *snapshot,
                              const AnimRecord *record);

/* Typing replaces a value that is only the default. Showing a value sets this too. */
void anim_field_control_set_at_default (AnimFieldControl *self, gboolean at_default);
