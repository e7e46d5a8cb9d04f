/* The flood fill as the rules state it, over a hash table of "x,y,z" keys: the oracle for the real
 * fill's tests, and what its benchmark is measured against. */

#pragma once

#include "core/space/anim-fill.h"

/* The AnimVisit of each cell, in order. */
GArray *naive_fill (const AnimFillRules *rules, gboolean *truncated);
