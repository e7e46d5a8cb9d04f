/* Makes a picture of the stage, shows it moving, and copies or saves it.
 *
 * Actions "share.copy", "share.save", and "share.save-to" (s), which takes a path. One that comes
 * before the picture is ready waits for it, unless a choice changes meanwhile. */

#pragma once

#include <adwaita.h>

#include "model/anim-session.h"
#include "render/shot/anim-shot.h"

#define ANIM_TYPE_SHARE_DIALOG (anim_share_dialog_get_type ())
G_DECLARE_FINAL_TYPE (AnimShareDialog, anim_share_dialog, ANIM, SHARE_DIALOG, AdwWindow)

/* Takes @shot. */
void anim_share_dialog_present (GtkWindow *parent, AnimSession *session, AnimShot *shot);
