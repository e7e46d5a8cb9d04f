/* What an empty window shows: ways to begin, and the recent projects. */

#pragma once

#include <adwaita.h>

void anim_welcome_add (GtkStack *stack, const char *name);
