/* Offers back the work that an earlier run left unsaved, one question at a time. */

#pragma once

#include "ui/window/anim-window.h"

/* Looks for the recoveries of the document at @path, or with NULL for all, and asks over @window
 * once that is on screen and has finished opening its files. */
void anim_offers_start (AnimWindow *window, const char *path);
