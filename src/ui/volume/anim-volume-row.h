/* A row in which a box, a corner or a seed is typed.
 *
 * Signal "edited" (const char *text): the user has typed another value; it is empty to remove it.
 * Signal "entered": the keyboard has come into the row. */

#pragma once

#include "ui/widgets/anim-style.h"

#define ANIM_TYPE_VOLUME_ROW (anim_volume_row_get_type ())
G_DECLARE_FINAL_TYPE (AnimVolumeRow, anim_volume_row, ANIM, VOLUME_ROW, GtkListBoxRow)

AnimVolumeRow *anim_volume_row_new (gboolean removable);

void anim_volume_row_set_title (AnimVolumeRow *self, const char *title);

/* Never emits "edited". It leaves what is being typed alone unless @text changed. */
void anim_volume_row_show (
    AnimVolumeRow *self, const char *name, const char *text, const char *detail, gboolean selected);

/* NULL for none. */
void anim_volume_row_set_problem (AnimVolumeRow *self, const char *message);
