/* Art in which a letter stands for a whole drawing of 8×8, and a dot for an empty one. */

#pragma once

#include "core/anim-image.h"

#define LETTERED_SIDE 8

/* A sheet such as "abc/de.", in which a slash ends a row. */
AnimImage *lettered_sheet_new (const char *letters);
