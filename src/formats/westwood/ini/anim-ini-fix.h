/* Fixes that change an INI's text, where no field could. */

#pragma once

#include "formats/westwood/ini/anim-ini.h"

/* Offers to replace @span, of the file that @line is in, with the ASCII @bytes. */
void anim_ini_offer_fix (AnimDiagnostic *diagnostic,
                         const char *label,
                         const AnimIniLine *line,
                         AnimIniSpan span,
                         const char *bytes);
