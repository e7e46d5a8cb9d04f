/* Lays out how animations lead to each other, as trees in which no arrows cross. An animation has
 * one node. That is at the end of an arrow if only one other leads to it and there is room, and
 * every other arrow ends at a mention of its name. */

#pragma once

#include "model/anim-session.h"
#include "render/anim-paint-flow.h"

/* A GArray of AnimFlowItem in reading order, for the session's animation and those that the library
 * lists with it. It is empty if there is no animation. */
GArray *anim_flow_lay_out (AnimSession *session, int width);

/* With the margins. */
int anim_flow_get_height (const GArray *items);

/* The place of the item at a point, or -1. */
int anim_flow_find (const GArray *items, double x, double y);

/* The place of the nearest item above (@step -1) or below (1) the one at @from, or else @from. */
int anim_flow_find_beyond (const GArray *items, int from, int step);
