/* Completing an event's name. The project's events and sounds that match are listed under the entry
 * as the user types, and one counts only if it is chosen, with Up and Down or a click. */

#pragma once

#include <gtk/gtk.h>

/* @entry is in a panel, in the row of an AnimEventItem. */
void anim_event_names_offer (GtkEntry *entry);
