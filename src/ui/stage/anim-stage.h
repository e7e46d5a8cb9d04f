/* The Sprite view: the animation on a canvas, with the stage's layers, and the bar under it. */

#pragma once

#include "render/anim-paint-background.h"
#include "ui/stage/anim-stage-layer.h"

#define ANIM_TYPE_STAGE (anim_stage_get_type ())
G_DECLARE_FINAL_TYPE (AnimStage, anim_stage, ANIM, STAGE, AnimPanel)

typedef enum
{
  ANIM_STAGE_BAR_START,
  ANIM_STAGE_BAR_END,
  ANIM_STAGE_RAIL, /* beside the canvas */
  ANIM_STAGE_SIDE, /* which is there only in Play mode */
} AnimStagePlace;

/* Makes a layer of @type on top of the others, with its controls in @place. */
void anim_stage_add_layer (AnimStage *self, GType type, AnimStagePlace place);

void anim_stage_toggle_onion_skin (AnimStage *self);
const AnimBackground *anim_stage_get_background (AnimStage *self);

/* Opens the dialog that makes a picture of it. There must be an animation. */
void anim_stage_share (AnimStage *self);
