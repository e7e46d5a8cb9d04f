/* Offers back the work that an earlier run left unsaved, one question at a time. */

#pragma once

#include "ui/window/anim-window.h"

/* For the window, which has one: see anim_window_get_offers(). */
AnimOffers *anim_offers_new (AnimWindow *window);
void anim_offers_free (AnimOffers *offers);

/* Looks for the recoveries of the document at @path, or with NULL for all, and asks over @window
 * once that is on screen and has finished opening its files. */
void anim_offers_start (AnimWindow *window, const char *path);
