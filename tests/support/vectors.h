/* Reads the tables of expected values in tests/vectors. */

#pragma once

#include <glib.h>

/* The rows of a tab-separated file, each a GStrv, without its comment lines. */
GPtrArray *read_vectors (const char *name);
