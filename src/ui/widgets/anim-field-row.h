/* An inspector row for one field of the selected record, with the control that suits its type.
 *
 * It shows whether the field is at its default and offers to reset it, shows the field's problem
 * or why a value was refused, and takes the focus when the session reveals the field. Showing a
 * value never edits it. A field of the project's settings needs no selection. */

#pragma once

#include <adwaita.h>

#include "model/anim-session.h"

#define ANIM_TYPE_FIELD_ROW (anim_field_row_get_type ())
G_DECLARE_FINAL_TYPE (AnimFieldRow, anim_field_row, ANIM, FIELD_ROW, AdwPreferencesRow)

GtkWidget *anim_field_row_new (AnimSession *session, const AnimKind *kind, const AnimField *field);

/* Adds a row to @group for each of @kind's fields whose numbers follow, up to a -1. Each is kept in
 * @rows by that number, unless @rows is NULL. */
void anim_field_rows_add (
    GtkWidget **rows, AdwPreferencesGroup *group, AnimSession *session, const AnimKind *kind, ...);

/* For a field that is typed: shows @picture across the row, and the entry in its place only while
 * the user edits the text. */
void anim_field_row_set_picture (GtkWidget *row, GtkWidget *picture);

/* Gives the keyboard to its control, and not to the buttons that come before that. */
void anim_field_row_focus (GtkWidget *row);

/* Takes away the offer to reset it. */
void anim_field_row_require (GtkWidget *row);

/* Sets the line under the label, in place of the field's help, and dims the row unless the field is
 * @used. */
void anim_field_row_explain (GtkWidget *row, gboolean used, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
