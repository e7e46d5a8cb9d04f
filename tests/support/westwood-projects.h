/* Projects under a game's rules, from a line of text. */

#pragma once

#include "document/westwood/anim-westwood.h"

#define GAME_TICK (ANIM_SECOND / 15)

/* @sections is such as "A N=8 End=4 Next=B; B Rate=300". N gives the animation an image of that
 * many frames of 1×1, each with its number as its red. The name "Project" takes settings. */
AnimSnapshot *westwood_project_new (const char *rules, const char *sections);

const AnimAnimation *westwood_project_find (const AnimSnapshot *snapshot, const char *name);

/* Up to three sections, "A" to "C", with keys of every kind that bears on what plays. */
AnimSnapshot *westwood_project_new_random (GRand *rand);
