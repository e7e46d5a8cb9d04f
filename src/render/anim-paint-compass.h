/* The compass: an arrow for each way that an animation can face. */

#pragma once

#include "render/anim-paint.h"

#define ANIM_COMPASS_SIZE 76

/* @views are AnimView. A mirrored one is hollow. @hovered may be unknown. */
void anim_paint_compass (cairo_t *cr,
                         const AnimTheme *theme,
                         const GArray *views,
                         AnimBearing shown,
                         AnimBearing hovered);
