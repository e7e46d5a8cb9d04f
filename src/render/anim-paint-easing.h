/* Easings as pictures: a thumbnail, and the large graph with the sprite moving by it. */

#pragma once

#include "core/space/anim-vector.h"
#include "render/anim-paint.h"
#include "runtime/anim-easing.h"

typedef struct
{
  double low, high;
} AnimRange;

typedef struct
{
  int width, height;
  AnimRange range;                  /* of the values in view */
  const AnimEasing *easing, *other; /* the one to compare may be NULL */
  const char *name, *other_name;
  AnimTween tween; /* that the sprite plays; its easing is not read */
  double progress; /* where the playhead is, from 0 to 1 */
  gboolean velocity;
  int handle;               /* the Bézier handle that the keyboard moves: 0 or 1 */
  const AnimPlayer *player; /* what to show as the sprite, or NULL */
} AnimEasingGraph;

/* The values that an easing takes, which include 0 and 1. */
AnimRange anim_easing_find_range (const AnimEasing *easing);

void anim_paint_easing_thumbnail (cairo_t *cr,
                                  const AnimTheme *theme,
                                  const AnimEasing *easing,
                                  const char *label,
                                  gboolean chosen,
                                  AnimSize size);

/* A range with room for both curves and the handles. */
AnimRange anim_easing_graph_fit (const AnimEasingGraph *graph);

/* Between a progress and a value, and the widget's coordinates. */
AnimVec2 anim_easing_graph_place (const AnimEasingGraph *graph, AnimVec2 point);
AnimVec2 anim_easing_graph_read (const AnimEasingGraph *graph, AnimVec2 at);

/* A Bézier's handle, as a progress and a value. */
AnimVec2 anim_easing_get_handle (const AnimEasing *easing, int handle);

void anim_paint_easing_graph (cairo_t *cr, const AnimTheme *theme, const AnimEasingGraph *graph);
