/* Lines that the game does not read as their author meant, and fixes that change the text. */

#pragma once

#include "formats/westwood/ini/anim-ini.h"

/* The record being checked is the section's own, or the settings if it has none. */
void anim_ini_check_section (AnimCheck *check, const AnimIni *ini, const AnimIniSection *section);

/* The lines above a file's first header. */
void anim_ini_check_top (AnimCheck *check, const AnimIniText *text);
