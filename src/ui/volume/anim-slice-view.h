/* One layer of the selected volume, where its seeds, walls and bounds are edited. */

#pragma once

#include "ui/volume/anim-volume-pane.h"
#include "ui/widgets/anim-panel.h"

#define ANIM_TYPE_SLICE_VIEW (anim_slice_view_get_type ())
G_DECLARE_FINAL_TYPE (AnimSliceView, anim_slice_view, ANIM, SLICE_VIEW, AnimPanel)

AnimVolumePane *anim_slice_view_get_pane (AnimSliceView *self);
