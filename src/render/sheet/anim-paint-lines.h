/* A preview of the animation that lines of a sheet would make, with its facings side by side. */

#pragma once

#include "document/characters/anim-lines.h"
#include "render/anim-paint.h"

typedef struct
{
  const AnimArt *art;
  const GPtrArray *lines;
  const AnimFacingOrder *order; /* or NULL, for one line with no facing */
  AnimRect crop;                /* the part of each frame's canvas to show */
  guint cel;                    /* counted through every pass */
} AnimLinesScene;

/* The part of the canvas that @frames, which are int, use. */
AnimRect anim_frames_find_crop (const AnimArt *art, const GArray *frames);

void
anim_paint_lines (cairo_t *cr, const AnimTheme *theme, const AnimLinesScene *scene, AnimSize size);
