/* The traces of holds, requests, random choices, attachments and rollback. */

#pragma once

#include <glib.h>

/* Appends the naive tick stepper's projects as one, its calls, and what it says that they give. */
void control_trace_stepper (GString *project, GString *calls, GString *expected);

/* Appends to those the handlers that never stop requesting, and one that reloads "set3". */
void control_trace_handlers (GString *project, GString *calls, GString *expected);

/* Appends random calls for a random project that has control. */
void control_trace_random (GRand *rand, GString *calls);

/* A project's text or a call, with the names that "set5" has for two animations and a skin. */
char *control_trace_rename (const char *text);

/* Appends random calls that start on "set5", and reload it and "set4". */
void control_trace_reloads (GRand *rand, GString *calls);
