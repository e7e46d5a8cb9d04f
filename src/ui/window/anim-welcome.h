/* What an empty window shows: ways to begin, and the recent projects. */

#pragma once

#include <adwaita.h>

#define ANIM_TYPE_WELCOME (anim_welcome_get_type ())
G_DECLARE_FINAL_TYPE (AnimWelcome, anim_welcome, ANIM, WELCOME, AdwBin)
