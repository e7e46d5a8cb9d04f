/* A row in which a box, a corner or a seed is typed.
 *
 * Signal "edited" (const char *text): the user has typed another value; it is empty to remove it.
 * Signal "entered": the keyboard has come into the row. */

#pragma once

#include "ui/widgets/anim-list-row.h"

#define ANIM_TYPE_VOLUME_ROW (anim_volume_row_get_type ())
G_DECLARE_FINAL_TYPE (AnimVolumeRow, anim_volume_row, ANIM, VOLUME_ROW, GtkBox)

/* Fills @row, whose items have "name", "title", "text", "detail" and "selected". A corner has a
 * title and can't be removed. What is being typed stays unless "text" changes. */
AnimVolumeRow *anim_volume_row_new (AnimListRow *row, gboolean is_corner);

/* It goes when the text next changes. */
void anim_volume_row_show_error (AnimVolumeRow *self, const GError *error);
