/* A window: one session, its header, and either the welcome page or the workspace. */

#pragma once

#include <adwaita.h>

#include "model/anim-session.h"

#define ANIM_TYPE_WINDOW (anim_window_get_type ())
G_DECLARE_FINAL_TYPE (AnimWindow, anim_window, ANIM, WINDOW, AdwApplicationWindow)

AnimWindow *anim_window_new (GtkApplication *application);
AnimSession *anim_window_get_session (AnimWindow *self);

/* Presents a new window once its files have loaded, or very soon if they haven't, so that the
 * welcome page does not flash by. */
void anim_window_present_when_ready (AnimWindow *self);

/* Applies whatever is half typed in a field, as leaving the field would. */
void anim_window_finish_typing (AnimWindow *self);
