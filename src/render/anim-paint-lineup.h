/* Several playthroughs side by side, at one moment. */

#pragma once

#include "render/anim-paint-marks.h"

typedef struct
{
  AnimPlaythrough *playthrough;
  char *caption;
  gboolean chosen;
  char *short_caption; /* for when the tiles are too narrow for some caption, or NULL */
} AnimTile;

typedef struct
{
  const AnimTile *tiles;
  int count;
  AnimRect area;     /* of the widget */
  AnimRect bounds;   /* the part of the world that each tile shows */
  gboolean art_only; /* a tile with no art to show doesn't say why */
} AnimLineup;

/* An area in which @count tiles are shown at @zoom, in a few rows. */
AnimSize anim_lineup_measure (int count, AnimRect bounds, int zoom);

/* The tile at that place, or -1. */
int anim_lineup_find_tile (const AnimLineup *lineup, double x, double y);

/* @scene gives the theme and the moment. */
void anim_paint_lineup (cairo_t *cr,
                        const AnimLineup *lineup,
                        const AnimScene *scene,
                        const AnimMarkView *marks,
                        int first_number);
