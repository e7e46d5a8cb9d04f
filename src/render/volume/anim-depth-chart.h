/* The timeline of a fill: a ruler of depths, how many cells each adds, and their colours. */

#pragma once

#include "render/anim-paint.h"
#include "render/volume/anim-voxel-scene.h"

void anim_paint_depth_chart (cairo_t *cr,
                             const AnimTheme *theme,
                             const AnimVoxelScene *scene,
                             int depth,
                             int width,
                             int height);

/* The depth at, or nearest to, @x in a chart of that width. */
int anim_depth_chart_find (const AnimFill *fill, int width, double x);
