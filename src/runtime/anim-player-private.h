/* What the player's three source files share. */

#pragma once

#include "runtime/anim-player.h"

/* The animation on screen, in its own facing. */
static inline const AnimInfo *
anim_player_get_info (const AnimPlayer *player)
{
  return &player->data->animations[player->turn.animation];
}

void anim_player_begin_turn (AnimPlayer *player, int animation, AnimTime start);
void anim_player_release_turn (AnimPlayer *player, AnimTime into);
void anim_player_choose_facing (AnimPlayer *player);

/* Goes on to the turn that is under way at the player's time. */
void anim_player_follow_turns (AnimPlayer *player);

/* Whether the start of a cel could let another animation in. */
bool anim_player_may_cancel (const AnimPlayer *player);

/* Lets in what a window on the cel on screen allows. Returns whether anything started. */
bool anim_player_try_cancel (AnimPlayer *player);

/* Makes the state after a call the one that seeking starts from, and shows it. */
void anim_player_end_call (AnimPlayer *player);

/* The region for a frame of the animation on screen, in the skin that replaces its art. */
const AnimRegion *anim_player_find_region (const AnimPlayer *player, int frame);
