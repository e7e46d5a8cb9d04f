/* The shaded 3D view of the selected volume. Dragging, or Shift with the arrows, orbits it. */

#pragma once

#include "ui/volume/anim-volume-pane.h"
#include "ui/widgets/anim-panel.h"

#define ANIM_TYPE_ORBIT_VIEW (anim_orbit_view_get_type ())
G_DECLARE_FINAL_TYPE (AnimOrbitView, anim_orbit_view, ANIM, ORBIT_VIEW, AnimPanel)

AnimVolumePane *anim_orbit_view_get_pane (AnimOrbitView *self);
