#include "formats/import/anim-cel-times.h"

#include <math.h>

/* 0 unless the times are all one beat of a whole rate. */
static double
find_whole_rate (const double *milliseconds, int count)
{
  double rate = 1000 / milliseconds[0];

  for (int i = 1; i < count; i++)
    if (milliseconds[i] != milliseconds[0])
      return 0;
  return fabs (rate - round (rate)) < 1e-9 && rate < 1e6 ? round (rate) : 0;
}

void
anim_animation_set_times (AnimAnimation *animation, const double *milliseconds, int count)
{
  g_autofree AnimDuration *durations = NULL;
  double rate = find_whole_rate (milliseconds, count);

  if (rate > 0)
    {
      animation->fps = (AnimRate){ rate, 1 };
      anim_record_touch (&animation->record, ANIM_ANIMATION_FIELD (FPS));
      return;
    }

  durations = g_new (AnimDuration, count);
  for (int i = 0; i < count; i++)
    durations[i] = (AnimDuration){ milliseconds[i], ANIM_UNIT_MILLISECONDS };
  anim_animation_set_durations (animation, durations, count);
}
