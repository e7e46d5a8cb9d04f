/* The choice between the system's style, light and dark. */

#pragma once

#include <adwaita.h>

/* Makes the program follow the preference, and gives @application the action that changes it. */
void anim_theme_choice_install (GtkApplication *application);

/* The three round buttons at the top of the main menu. */
GtkWidget *anim_theme_choice_new (void);
