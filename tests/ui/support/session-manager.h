/* Plays the desktop's session manager on the private bus. Older GTK speaks to GNOME's directly, and
 * newer GTK only through the portal. */

#pragma once

#include <glib.h>

/* Call before starting the program under test, and keep the main loop running. */
void session_manager_start (void);

gboolean session_manager_inhibits_logout (void);

/* Tells the program that the user wants to log out. */
void session_manager_query_end (void);
