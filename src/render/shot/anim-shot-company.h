/* Gives a shot that has no company yet an opponent, a lineup or a crowd. Each takes its own. */

#pragma once

#include "document/control/anim-contact.h"
#include "render/anim-crowd.h"
#include "render/anim-paint-lineup.h"
#include "render/shot/anim-shot.h"

void anim_shot_add_opponent (AnimShot *self, AnimOpponent opponent);

/* @tiles is of AnimTile, and @bounds is as in AnimLineup. */
void anim_shot_add_lineup (AnimShot *self, GArray *tiles, AnimRect bounds);

/* @view is how the stage shows it. */
void anim_shot_add_crowd (AnimShot *self, AnimCrowd *crowd, const AnimCrowdView *view);
