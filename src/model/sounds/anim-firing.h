/* The events that a playhead passes as it plays, once each, as a game's player fires them. */

#pragma once

#include "document/compile/anim-playthrough.h"

/* All zeros is a playhead that has yet to play. */
typedef struct
{
  gboolean edited; /* for the caller to set: another cel may have come under the playhead */
  AnimTime time;   /* where the last call ended */

  /* The cel that was dealt with last. */
  AnimId animation;
  int cel;
  AnimTime start;
} AnimFiring;

typedef void (*AnimFiredFunc) (gpointer data, const char *name);

/* Calls @func for each event from @from to @to. A cel that a seek or an edit has put under the
 * playhead fires only if the playhead is at its very start. */
void anim_firing_advance (AnimFiring *self,
                          const AnimPlaythrough *playthrough,
                          double parameter,
                          AnimTime from,
                          AnimTime to,
                          AnimFiredFunc func,
                          gpointer data);
