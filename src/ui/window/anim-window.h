/* A window: one session, its header, and either the welcome page or the workspace. */

#pragma once

#include <adwaita.h>

#include "model/anim-session.h"

#define ANIM_TYPE_WINDOW (anim_window_get_type ())
G_DECLARE_FINAL_TYPE (AnimWindow, anim_window, ANIM, WINDOW, AdwApplicationWindow)

typedef struct AnimOffers AnimOffers;

AnimWindow *anim_window_new (GtkApplication *application);
AnimSession *anim_window_get_session (AnimWindow *self);
AnimOffers *anim_window_get_offers (AnimWindow *self);

/* Notes whether Space is down, and returns whether that is news. */
gboolean anim_window_set_space_held (AnimWindow *self, gboolean held);

/* Presents a new window once its files have loaded, or very soon if they haven't, so that the
 * welcome page does not flash by. If it ends up with nothing to show or say, and is not the only
 * window, it closes. */
void anim_window_present_when_ready (AnimWindow *self);

/* Applies whatever is half typed in a field, as leaving the field would. */
void anim_window_finish_typing (AnimWindow *self);

/* The project's file, or else its first art, or NULL: choosers start beside it. */
const char *anim_window_get_landmark (AnimWindow *self);

/* Whether it has nothing in it, and nothing on its way. */
gboolean anim_window_is_blank (AnimWindow *self);

/* @self if it is blank, and otherwise a new window that is presented when it is ready. */
AnimWindow *anim_window_get_blank (AnimWindow *self);

/* The window, of all the application's, that has the document at @real_path; or NULL. */
AnimWindow *anim_window_find_document (AnimWindow *self, const char *real_path);

/* Closes it, and discards whatever is unsaved. */
void anim_window_close_unasked (AnimWindow *self);

/* The program is ending with the window open. Its unsaved work is left to be recovered. */
void anim_window_abandon (AnimWindow *self);
