/* An inspector row for one field of the selected record, with the control that suits its type.
 *
 * It shows whether the field is at its default and offers to reset it, shows the field's problem
 * or why a value was refused, and takes the focus when the session reveals the field. Showing a
 * value never edits it. A field of the project's settings needs no selection. */

#pragma once

#include <adwaita.h>

#include "model/anim-session.h"

#define ANIM_TYPE_FIELD_ROW (anim_field_row_get_type ())
G_DECLARE_FINAL_TYPE (AnimFieldRow, anim_field_row, ANIM, FIELD_ROW, GtkListBoxRow)

/* For a GtkListBox with the style class "boxed-list", or an AdwPreferencesGroup. */
GtkWidget *anim_field_row_new (AnimSession *session, const AnimKind *kind, const AnimField *field);

/* The line under the label, in place of the field's help. */
void anim_field_row_set_detail (AnimFieldRow *self, const char *detail);

/* The same, and dims the row unless the field is @used. */
void anim_field_row_explain (AnimFieldRow *self, gboolean used, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* Appends a row for an animation's @field to @list, and keeps it in @rows, by the field's number.
 * @swatch is the style class of its colour, such as "loop", or NULL. */
void anim_field_rows_add (GtkWidget **rows,
                          AnimSession *session,
                          GtkListBox *list,
                          AnimAnimationField field,
                          const char *swatch);
