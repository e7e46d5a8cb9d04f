/* Draws the cells of a fill as shaded cubes, for the 3D view, the slice and the bake.
 *
 * It walks the scene from front to back, and passes over each node that is empty, out of view or
 * hidden by what is drawn already, so its cost follows the visible faces. Faces go straight into
 * the pixels of a Cairo image surface: a path for each would take several microseconds. */

#pragma once

#include <cairo.h>

#include "render/volume/anim-viewpoint.h"
#include "render/volume/anim-voxel-scene.h"

typedef struct
{
  AnimSpan clip;        /* the cells to consider */
  int depth;            /* deeper cells are not there yet */
  gboolean newest_only; /* nor are shallower ones, any more */
  gboolean faint;       /* cells that are not there show faintly: for a slice */
  gboolean walls;
  double line_width; /* in pixels, of the darker border of each face; 0 for none */
  AnimRamp ramp;
} AnimVoxelLook;

/* A new ARGB32 surface of the camera's size, clear but for the cells. It has no antialiasing: for
 * that, draw it larger and scale it down. */
cairo_surface_t *anim_render_voxels (const AnimVoxelScene *scene,
                                     const AnimVoxelLook *look,
                                     const AnimViewpoint *camera);

/* The cell that is drawn at @place in the view, if there is one. */
gboolean anim_pick_voxel (const AnimVoxelScene *scene,
                          const AnimVoxelLook *look,
                          const AnimViewpoint *camera,
                          AnimVec2 place,
                          AnimVoxel *cell);
