/* What is drawn under and over a volume's cells: grids, outlines, seeds, axes and numbers.
 *
 * Outlines are at a box's own coordinates, so they show how the edge convention turns it into
 * cells. */

#pragma once

#include "document/volume/anim-volume.h"
#include "render/anim-paint.h"
#include "render/volume/anim-voxel-painter.h"

typedef struct
{
  const AnimTheme *theme;
  const AnimViewpoint *camera;
  const AnimVolume *volume;
  const AnimVoxelScene *scene; /* or NULL */
  int shallowest, depth;       /* the depths that are showing */
  int box;          /* the selected one, as for anim_volume_get_box(); any other number for none */
  int axis;         /* the one that the slice cuts across */
  AnimSpan layer;   /* the slice's cells */
  AnimSpan pointed; /* may be empty */
} AnimGuides;

void anim_paint_orbit_under (cairo_t *cr, const AnimGuides *guides);
void anim_paint_orbit_over (cairo_t *cr, const AnimGuides *guides);

void anim_paint_slice_under (cairo_t *cr, const AnimGuides *guides);
void anim_paint_slice_over (cairo_t *cr, const AnimGuides *guides);

/* The axes that run to the right and upwards in a slice across @axis. */
static inline int
anim_slice_get_across (int axis)
{
  return axis == 0 ? 2 : 0;
}

static inline int
anim_slice_get_upward (int axis)
{
  return axis == 1 ? 2 : 1;
}

/* Turns @camera to face a slice across @axis. */
void anim_slice_aim (AnimViewpoint *camera, int axis);

/* For the two painters. */

/* Adds the edges of @box to the path. */
void anim_guides_trace (cairo_t *cr, const AnimGuides *guides, AnimAabb box);

/* Draws the outlines, the seeds and the pointed cells, as far as they concern @cells. */
void anim_guides_paint_marks (cairo_t *cr, const AnimGuides *guides, AnimSpan cells);

/* Such as “East +x”. */
char *anim_axis_dup_label (int axis);

/* The least of 1, 2, 5, 10, 20… that is at least @least. */
int anim_round_step (double least);
