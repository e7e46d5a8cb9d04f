/* Showing toasts, and taking them back. libadwaita 1.2 crashes if a toast is dismissed while any is
 * still sliding in or out of the way, so every toast goes through here. */

#pragma once

#include <adwaita.h>

typedef struct AnimToasts AnimToasts;

/* Free it before @overlay goes. */
AnimToasts *anim_toasts_new (AdwToastOverlay *overlay);
void anim_toasts_free (AnimToasts *self);

/* Takes @toast, and shows it at once in place of any other. */
void anim_toasts_show (AnimToasts *self, AdwToast *toast);

/* Its button goes now, and the toast as soon as that is safe. It may have gone already. */
void anim_toast_withdraw (AdwToast *toast);
