/* Keeping a frame that a file describes within its own canvas. */

#pragma once

#include "document/anim-art.h"

/* Shrinks the frame's area to the part that lies on its canvas. */
void anim_frame_clip_to_canvas (AnimFrame *frame);
