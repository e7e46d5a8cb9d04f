/* Where the running program finds its own data. */

#pragma once

#include <glib.h>

/* Whether the program runs from its build folder, and so takes its data from there. */
gboolean anim_runs_uninstalled (void);

/* Makes gettext use the program's catalogues. */
void anim_bind_translations (void);
