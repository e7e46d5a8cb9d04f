/* Asks how to bake the selected volume's fill. Its responses are "bake" and "cancel". */

#pragma once

#include <adwaita.h>

#include "model/volume/anim-volume-tasks.h"

#define ANIM_TYPE_BAKE_DIALOG (anim_bake_dialog_get_type ())
G_DECLARE_FINAL_TYPE (AnimBakeDialog, anim_bake_dialog, ANIM, BAKE_DIALOG, AdwMessageDialog)

/* It starts from @options, which are the defaults or those of an earlier dialog. */
AnimBakeDialog *
anim_bake_dialog_new (GtkWindow *parent, AnimSession *session, const AnimBakeOptions *options);

AnimBakeOptions anim_bake_dialog_get_options (AnimBakeDialog *self);
