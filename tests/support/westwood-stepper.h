/* The games' frame logic followed step by step, as an oracle for the compiled runs. */

#pragma once

#include "document/westwood/anim-westwood-schedule.h"

typedef struct
{
  const AnimWestwoodType *types; /* each one's Next is in next, as an index or -1 */
  const int *next;

  int type, position, direction, left, jumps;
  int wait, hidden; /* ticks */
  gboolean gone;
} WestwoodStepper;

/* Creates the first of @types. */
WestwoodStepper westwood_stepper_new (const AnimWestwoodType *types, const int *next);

int westwood_stepper_get_frame (const WestwoodStepper *stepper);
void westwood_stepper_tick (WestwoodStepper *stepper);
