#include "ui/marks/anim-lane-grip.h"

#define REACH 6

static gboolean
find_cel (const AnimTimeView *view, double x, AnimSample *sample)
{
  *sample =
      anim_playthrough_seek (view->playthrough, anim_time_view_get_time (view, x), view->parameter)
          .sample;
  return anim_compiled_of (sample->definition) == view->playthrough->first;
}

gboolean
anim_lane_grip_find (const AnimTimeView *view, double x, AnimSample *sample)
{
  return find_cel (view, x + REACH, sample) && sample->duration < ANIM_FOREVER &&
         ABS (anim_time_view_get_x (view, sample->start) - x) <= REACH;
}

int
anim_lane_grip_move (const AnimDefinition *definition, int cel, double distance)
{
  double left = ABS (distance);
  int step = distance > 0 ? 1 : -1;

  for (; cel + step >= 0 && cel + step <= definition->n_cels; cel += step)
    {
      int crossed = MIN (cel, cel + step);
      double duration = (double) anim_definition_span (definition, crossed, crossed);

      if (left < duration / 2)
        break;
      left -= duration;
    }
  return cel;
}

int
anim_lane_grip_drag (const AnimTimeView *view, const AnimPointer *pointer, int cel)
{
  return anim_lane_grip_move (&view->playthrough->first->info.definition, cel,
                              (pointer->x - pointer->start_x) / view->scale);
}

int
anim_lane_grip_get_cel (const AnimTimeView *view, double x)
{
  AnimSample sample;

  return find_cel (view, x, &sample) ? sample.cel : -1;
}
