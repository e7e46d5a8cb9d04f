/* Finding a mod's text files as Windows would: in any letter case, and with either slash. */

#pragma once

#include "io/anim-job.h"

/* The one of @names, which may be NULL, that is @wanted in any case; or NULL. */
const char *anim_mod_pick_name (char **names, const char *wanted);

/* The path that @name spells from @folder, as far as there are files and folders to match. */
char *anim_mod_find_path (const char *folder, const char *name, const AnimJob *job);

/* The artmd.ini, art.ini or only art*.ini in @folder, or in its INI folder; or NULL. */
char *anim_mod_find_art_ini (const char *folder, const AnimJob *job);
