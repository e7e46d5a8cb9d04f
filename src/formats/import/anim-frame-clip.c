#include "formats/import/anim-frame-clip.h"

void
anim_frame_clip_to_canvas (AnimFrame *frame)
{
  int left = MAX (frame->x, 0), right = MIN (frame->x + frame->area.width, frame->width);
  int top = MAX (frame->y, 0), bottom = MIN (frame->y + frame->area.height, frame->height);

  if (left >= right || top >= bottom)
    {
      frame->area = (AnimRect){ 0 };
      frame->x = frame->y = 0;
      return;
    }

  frame->area = (AnimRect){ frame->area.x + left - frame->x, frame->area.y + top - frame->y,
                            right - left, bottom - top };
  frame->x = left;
  frame->y = top;
}
