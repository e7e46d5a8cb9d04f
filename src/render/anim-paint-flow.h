/* The boxes and arrows of the flow view. */

#pragma once

#include "render/anim-paint.h"

typedef enum
{
  ANIM_FLOW_NODE,    /* an animation, from which its arrows lead */
  ANIM_FLOW_MENTION, /* the name of one whose node is elsewhere */
  ANIM_FLOW_ARROW,
} AnimFlowKind;

typedef struct
{
  AnimFlowKind kind;
  AnimRect area; /* an arrow's has its label and its last, level part */
  char *label;
  AnimId id; /* the animation, or that which an arrow leaves; 0 for a name that means none */

  /* For a node. */
  AnimCompiled *compiled;
  AnimRect crop;

  /* For an arrow: which of which field's values it is, the height that it starts at, and where it
   * leads. */
  const AnimField *field;
  int index, start_y;
  AnimId target;
} AnimFlowItem;

typedef struct
{
  AnimId selected, playing;
  int frame;            /* that the playing one shows */
  int focused, hovered; /* places among the items, or -1 */
} AnimFlowState;

/* @items is a GArray of AnimFlowItem, and @shown is the playing one in the facing that it has. */
void anim_paint_flow (cairo_t *cr,
                      const AnimTheme *theme,
                      const GArray *items,
                      AnimFlowState state,
                      const AnimCompiled *shown);
