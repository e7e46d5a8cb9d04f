/* The games' frame logic followed step by step, as an oracle for the compiled runs. */

#pragma once

#include "core/anim-game-rules.h"

typedef struct
{
  const AnimGameType *types; /* each one's Next is in next, as an index or -1 */
  const int *next;

  int type, position, direction, left, jumps;
  int wait, hidden; /* ticks */
  gboolean gone;
} GameStepper;

/* Creates the first of @types. */
GameStepper game_stepper_new (const AnimGameType *types, const int *next);

int game_stepper_get_frame (const GameStepper *stepper);
void game_stepper_tick (GameStepper *stepper);
