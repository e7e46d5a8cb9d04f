/* What the program remembers between runs. The keys are in data/com.example.AnimEditor.gschema.xml.
 */

#pragma once

#include <gtk/gtk.h>

/* Borrowed. */
GSettings *anim_preferences_get (void);

/* Starts @property at the value of @key, and stores its changes there for the next window. Windows
 * that are open keep their own values. */
void anim_preferences_remember (const char *key, gpointer object, const char *property);
