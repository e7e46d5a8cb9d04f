/* The traces of holds, requests, random choices, attachments and rollback. */

#pragma once

#include <glib.h>

/* Appends the naive tick stepper's projects as one, its calls, and what it says that they give. */
void control_trace_stepper (GString *project, GString *calls, GString *expected);

/* Appends random calls for a random project that has control. */
void control_trace_random (GRand *rand, GString *calls);

/* The same, with reloads of the exports called "set4" and "changed". */
void control_trace_reloads (GRand *rand, GString *calls);
