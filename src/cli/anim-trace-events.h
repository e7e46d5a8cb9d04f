/* The lines that `trace --events` adds. */

#pragma once

#include "document/anim-program.h"

/* Prints a line for each event of the showing: "# event", its time in ms, its name and its text,
 * between tabs. Tabs, line ends and backslashes in them are escaped as in C. */
void anim_trace_print_events (const AnimSample *sample, const char *time);
