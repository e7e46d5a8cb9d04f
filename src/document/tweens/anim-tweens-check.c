#include "document/tweens/anim-tweens.h"

#include <glib/gi18n.h>
#include <math.h>

#include "document/anim-diagnostic.h"
#include "document/compile/anim-playthrough.h"
#include "document/anim-settings.h"

#define REPORT(severity, code, ...)                                                        \
  anim_check_report (check, ANIM_SEVERITY_##severity, code, ANIM_ANIMATION_FIELD (TWEENS), \
                     __VA_ARGS__)

static void
check_length (AnimCheck *check, const AnimAnimation *animation)
{
  g_autoptr (AnimPlaythrough) playthrough =
      anim_playthrough_new_single (check->snapshot, animation);
  AnimTime end = playthrough->end;
  double ticks = (double) anim_rate_beat_at (anim_snapshot_get_tick_rate (check->snapshot), end);
  double length = animation->tweens->tree->length;

  if (end < ANIM_FOREVER && isfinite (length) && length > ticks)
    REPORT (NOTE, "tweens-cut-short",
            _ ("The tweens last until tick %.0f, but the animation ends them at tick %.0f"), length,
            ticks);
}

void
anim_tweens_check (AnimCheck *check, const AnimRecord *record)
{
  const AnimAnimation *animation = (const AnimAnimation *) record;
  const AnimTweens *tweens = animation->tweens;
  gboolean unreached = FALSE, has_parameter = FALSE;

  if (tweens == NULL)
    return;

  for (int i = 0; i < anim_tweens_count (tweens); i++)
    {
      unreached |= isinf (tweens->tree[i].start) != 0;
      has_parameter |= tweens->tree[i].channel == ANIM_CHANNEL_PARAMETER;
      if (tweens->curves[i].name != NULL && tweens->curves[i].id == 0)
        REPORT (ERROR, "curve-unknown", _ ("There is no curve called “%s”"),
                tweens->curves[i].name);
    }

  if (unreached)
    REPORT (WARNING, "tween-unreached",
            _ ("A step of a sequence repeats forever, so those after it never start"));
  if (has_parameter && animation->mode != ANIM_MODE_PARAMETERIZED)
    REPORT (WARNING, "tween-parameter-unused",
            _ ("A tween of the parameter does nothing unless the animation is parameterized"));
  check_length (check, animation);
}
