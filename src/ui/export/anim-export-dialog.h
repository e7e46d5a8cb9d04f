/* The export dialog: the targets, the current one's options, and what it would write and lose.
 * Its edits are the project's own, so closing it keeps them and Undo takes them back. */

#pragma once

#include <adwaita.h>

#include "model/anim-session.h"

#define ANIM_TYPE_EXPORT_DIALOG (anim_export_dialog_get_type ())
G_DECLARE_FINAL_TYPE (AnimExportDialog, anim_export_dialog, ANIM, EXPORT_DIALOG, AdwWindow)

/* Opens on the current target, or on the formats if there is none. A window has one at most. */
void anim_export_dialog_present (GtkWindow *parent, AnimSession *session);
