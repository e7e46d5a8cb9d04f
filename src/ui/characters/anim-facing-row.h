/* One of an animation's facings in the inspector, which opens to show its fields. */

#pragma once

#include "ui/widgets/anim-panel.h"

#define ANIM_TYPE_FACING_ROW (anim_facing_row_get_type ())
G_DECLARE_FINAL_TYPE (AnimFacingRow, anim_facing_row, ANIM, FACING_ROW, AdwExpanderRow)

GtkWidget *anim_facing_row_new (AnimSession *session);

/* Shows @facing of the selected animation. Returns whether it has a problem. */
gboolean anim_facing_row_show (AnimFacingRow *self, const AnimFacing *facing);

/* Opens it, and gives its frames the keyboard. */
void anim_facing_row_open (AnimFacingRow *self);
