#include "render/anim-time-view.h"

#define CROWD_WIDTH 3

double
anim_time_view_get_x (const AnimTimeView *view, AnimTime time)
{
  return view->origin + (double) anim_axis_get_place (view->axis, time) * view->scale;
}

static AnimTime
get_place (const AnimTimeView *view, double x)
{
  double place = (x - view->origin) / view->scale;

  return (AnimTime) CLAMP (place, 0, (double) view->axis->length);
}

AnimTime
anim_time_view_get_time (const AnimTimeView *view, double x)
{
  return anim_axis_get_time (view->axis, get_place (view, x));
}

void
anim_time_view_foreach_cel (const AnimTimeView *view, AnimCelFunc func, gpointer data)
{
  AnimTime first = get_place (view, 0), last = get_place (view, view->width);
  AnimTime pixel = MAX ((AnimTime) (1 / view->scale), 1);

  for (guint i = 0; i < view->axis->stretches->len; i++)
    {
      const AnimStretch *stretch = &g_array_index (view->axis->stretches, AnimStretch, i);
      AnimTime shift = stretch->time - stretch->place, end = stretch->place + stretch->length;
      AnimTime place = MAX (first, stretch->place);

      while (stretch->kind != ANIM_STRETCH_FOLDED && place < MIN (end, last))
        {
          AnimSample sample =
              anim_playthrough_find_cel (view->playthrough, place + shift, view->parameter);
          AnimTime left = MAX (sample.start - shift, stretch->place);
          AnimTime right = sample.held ? end : MIN (sample.start + sample.duration - shift, end);

          if (right - left < pixel)
            right = MIN (place + CROWD_WIDTH * pixel, end);
          func (stretch, &sample, view->origin + (double) left * view->scale,
                view->origin + (double) right * view->scale, data);
          place = MAX (right, place + 1);
        }
    }
}
