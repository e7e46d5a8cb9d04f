#include "document/marks/anim-marks-move.h"

#include "document/marks/anim-marks-edit.h"

static AnimMark
move_mark (AnimMark mark, const AnimFrameMove *move)
{
  if (!mark.on)
    return mark;

  if (move->flip & ANIM_FLIP_HORIZONTAL)
    mark.x = move->before.width - mark.x - mark.width;
  if (move->flip & ANIM_FLIP_VERTICAL)
    mark.y = move->before.height - mark.y - mark.height;
  if (move->flip == ANIM_FLIP_HORIZONTAL || move->flip == ANIM_FLIP_VERTICAL)
    mark.angle = 0.0 - mark.angle;
  mark.x += move->x;
  mark.y += move->y;
  return mark;
}

static AnimMark
move_pivot (AnimMark pivot, const AnimFrameMove *move)
{
  AnimMark moved = move_mark (anim_pivot_resolve (pivot, move->before), move);

  return anim_mark_equal (moved, anim_pivot_resolve (pivot, move->after)) ? pivot : moved;
}

void
anim_marks_move_with_frames (AnimAnimation *animation, const GArray *moves)
{
  g_autoptr (GArray) frames = anim_animation_list_frames (animation, (int) moves->len);
  g_autofree AnimMark *marks = g_new (AnimMark, frames->len);
  AnimTrackInfo info;

  for (int i = 0; anim_marks_get_nth (animation, i, &info); i++)
    {
      gboolean moved = FALSE;

      for (int entry = 0; entry < (int) frames->len; entry++)
        {
          guint frame = g_array_index (frames, int, entry);
          AnimMark mark = marks[entry] = anim_track_get (info.track, entry);

          if (frame < moves->len)
            marks[entry] = (info.kind == ANIM_MARK_PIVOT ? move_pivot : move_mark) (
                mark, &g_array_index (moves, AnimFrameMove, frame));
          moved |= !anim_mark_equal (mark, marks[entry]);
        }
      if (moved)
        anim_marks_set_track (animation, info.kind, info.name,
                              anim_track_new_from_marks (info.track != NULL ? info.track->color : 0,
                                                         marks, (int) frames->len));
    }
}
