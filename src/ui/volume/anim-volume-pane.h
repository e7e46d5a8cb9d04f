/* What the 3D view and the slice have in common: a camera that fits, zooms and pans, and a picture
 * of the cells that is drawn again only when they change. Plain state, held by each view. */

#pragma once

#include "model/volume/anim-volume-session.h"
#include "render/volume/anim-volume-guides.h"
#include "ui/widgets/anim-drawing.h"

typedef struct
{
  AnimVolumeSession *volumes; /* borrowed */
  GtkWidget *drawing;         /* borrowed */
  AnimViewpoint camera;
  double margin; /* the pixels to leave round the bounds when fitting */
  AnimVec2 last_pointer;

  /* Private. */
  AnimSpan fitted_span;
  AnimId fitted_volume;
  gboolean moved; /* the user has zoomed or panned since the last fit */
  cairo_surface_t *picture;
  AnimVoxelScene *pictured_scene;
  AnimVoxelLook pictured_look;
  AnimViewpoint pictured_camera;
} AnimVolumePane;

void anim_volume_pane_clear (AnimVolumePane *pane);

/* For when the volume session has changed. */
void anim_volume_pane_update (AnimVolumePane *pane);

/* Fits the bounds at the next paint, and keeps them fitted until the user zooms or pans. */
void anim_volume_pane_fit (AnimVolumePane *pane);

/* Begins a paint: sizes the camera, and fills in @guides. Returns FALSE if there is no volume. */
gboolean anim_volume_pane_prepare (AnimVolumePane *pane,
                                   const AnimTheme *theme,
                                   gboolean dragging,
                                   AnimGuides *guides);

void anim_volume_pane_paint_cells (AnimVolumePane *pane, cairo_t *cr, const AnimVoxelLook *look);

/* Moves the picture with the pointer, which was last at last_pointer. */
void anim_volume_pane_pan (AnimVolumePane *pane, const AnimPointer *pointer);

/* Zooms about the pointer by wheel steps. */
void anim_volume_pane_scroll (AnimVolumePane *pane, const AnimPointer *pointer, double steps);

/* Moves the slice by @count layers. */
void anim_volume_pane_step_layer (AnimVolumePane *pane, int count);
