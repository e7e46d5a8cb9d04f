/* The steps of reading an INI, after its files are in. */

#pragma once

#include "formats/westwood/ini/anim-ini.h"

#define ANIM_INI_ARES_LIST "#include"
#define ANIM_INI_PHOBOS_LIST "$Include"

gboolean anim_ini_join_sections (AnimIni *ini, GError **error);
gboolean anim_ini_link_bases (AnimIni *ini, GError **error);
void anim_ini_section_free (AnimIniSection *section);

void anim_ini_note (AnimIni *ini,
                    const AnimIniLine *line,
                    AnimSeverity severity,
                    const char *code,
                    const char *format,
                    ...) G_GNUC_PRINTF (5, 6);

/* Puts the line's "PATH:LINE: " in front of the message, and returns FALSE. */
gboolean anim_ini_blame_line (GError **error, const AnimIniLine *line);
