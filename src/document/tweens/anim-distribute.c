#include "document/tweens/anim-distribute.h"

#include <math.h>

#include "document/anim-animation.h"
#include "document/anim-settings.h"

#define SCAN_STEPS 1024

/* The first t, from @after on, at which the easing is at least @level. */
static double
find_crossing (const AnimEasing *easing, double level, double after)
{
  double low = after, high = after;

  while (high < 1 && anim_easing_at (easing, high) < level)
    {
      low = high;
      high = fmin (high + 1.0 / SCAN_STEPS, 1);
    }
  for (int i = 0; i < 40; i++)
    {
      double middle = (low + high) / 2;

      if (anim_easing_at (easing, middle) < level)
        low = middle;
      else
        high = middle;
    }
  return high;
}

/* Whole ticks, unless the cels were in milliseconds, or ticks can't keep the total or are too
 * coarse to show a curve; then whole milliseconds, or for the very briefest cels, flicks. */
static AnimTime
choose_grain (AnimTime total, int count, AnimRate tick_rate, gboolean in_ms, AnimUnit *unit)
{
  AnimTime tick = anim_rate_to_time (tick_rate, 1);
  AnimTime ticks = total / tick;
  gboolean exact = total % tick == 0 && anim_rate_to_time (tick_rate, (double) ticks) == total;

  *unit = !in_ms && exact && ticks >= 2L * count ? ANIM_UNIT_TICKS : ANIM_UNIT_MILLISECONDS;
  if (*unit == ANIM_UNIT_TICKS)
    return tick;
  return total / ANIM_MILLISECOND >= count ? ANIM_MILLISECOND : 1;
}

void
anim_cels_distribute (AnimDraft *draft,
                      AnimId id,
                      const gboolean *selected,
                      const AnimEasing *easing)
{
  AnimAnimation *animation = anim_draft_edit (draft, id);
  AnimDefinition definition = anim_animation_define (animation, anim_draft_peek (draft));
  AnimRate tick_rate = anim_snapshot_get_tick_rate (anim_draft_peek (draft));
  g_autofree AnimDuration *durations = g_new (AnimDuration, definition.n_cels);
  g_autofree int *entries = g_new (int, definition.n_cels);
  AnimTime total = 0, start = 0, grain;
  gboolean in_ms = FALSE;
  double crossing = 0;
  AnimUnit unit;
  int count = 0;

  for (int cel = 0; cel < definition.n_cels; cel++)
    {
      int entry = anim_definition_entry (&definition, cel);

      durations[entry] = anim_animation_get_duration (animation, entry);
      if (!selected[cel])
        continue;
      entries[count++] = entry;
      in_ms |= durations[entry].unit == ANIM_UNIT_MILLISECONDS;
      total = anim_time_add (
          total, anim_duration_to_time (durations[entry], tick_rate, definition.cel_duration));
    }
  if (count < 2)
    return;

  grain = choose_grain (total, count, tick_rate, in_ms, &unit);
  for (int i = 0; i < count; i++)
    {
      AnimTime end = total;

      if (i + 1 < count)
        {
          crossing = find_crossing (easing, (i + 1.0) / count, crossing);
          end = grain * llround (crossing * (double) total / (double) grain);
          end = CLAMP (end, start + grain, (total / grain - (count - i - 1)) * grain);
        }
      durations[entries[i]] = (AnimDuration){
        (double) (end - start) / (double) (unit == ANIM_UNIT_TICKS ? grain : ANIM_MILLISECOND), unit
      };
      start = end;
    }
  anim_animation_set_durations (animation, durations, definition.n_cels);
}
