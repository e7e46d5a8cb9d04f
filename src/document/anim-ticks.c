#include "document/anim-ticks.h"

#include <math.h>

#include "document/anim-animation.h"
#include "document/anim-settings.h"

#define EPSILON 1e-6

/* With shorter ticks, most whole numbers of milliseconds are near one by chance. */
#define SHORTEST_TICK_MS 4

static double
get_tick_ms (const AnimSnapshot *snapshot)
{
  AnimRate rate = anim_snapshot_get_tick_rate (snapshot);

  return 1000 * rate.denominator / rate.numerator;
}

/* The ticks that a tool would have rounded to @duration, up or down; 0 if there are none. */
static int
find_ticks (AnimDuration duration, double tick_ms)
{
  double ms = duration.amount, ticks = round (ms / tick_ms);

  if (duration.unit != ANIM_UNIT_MILLISECONDS || tick_ms < SHORTEST_TICK_MS || ticks < 1 ||
      ms > G_MAXINT || fabs (ms - round (ms)) > EPSILON ||
      fabs (ticks * tick_ms - ms) > 1 - EPSILON)
    return 0;
  return (int) ticks;
}

static gboolean
offer_animation (const AnimAnimation *animation,
                 AnimId sprite,
                 double tick_ms,
                 AnimTickOffer *offer)
{
  if (sprite != 0 && animation->sprite.id != sprite)
    return FALSE;

  for (guint i = 0; animation->durations != NULL && i < animation->durations->len; i++)
    {
      AnimDuration duration = anim_animation_get_duration (animation, (int) i);

      *offer = (AnimTickOffer){ .ticks = find_ticks (duration, tick_ms) };
      if (offer->ticks > 0 && fabs (offer->ticks * tick_ms - duration.amount) >= EPSILON)
        {
          offer->ms = (int) round (duration.amount);
          return TRUE;
        }
    }
  return FALSE;
}

gboolean
anim_ticks_offer (const AnimSnapshot *snapshot, AnimId sprite, AnimTickOffer *offer)
{
  double tick_ms = get_tick_ms (snapshot);
  const AnimAnimation *animation = NULL;

  while ((animation = anim_snapshot_next (snapshot, &anim_animation_kind, animation)) != NULL)
    if (offer_animation (animation, sprite, tick_ms, offer))
      return TRUE;
  return FALSE;
}

static void
convert (AnimAnimation *animation, double tick_ms)
{
  for (guint i = 0; i < animation->durations->len; i++)
    {
      AnimDuration *duration = &g_array_index (animation->durations, AnimDuration, i);
      int ticks = find_ticks (*duration, tick_ms);

      if (ticks > 0)
        *duration = (AnimDuration){ ticks, ANIM_UNIT_TICKS };
    }
}

void
anim_ticks_apply (AnimDraft *draft, AnimId sprite)
{
  const AnimSnapshot *snapshot = anim_draft_peek (draft);
  double tick_ms = get_tick_ms (snapshot);
  const AnimAnimation *animation = NULL;
  AnimTickOffer offer;

  while ((animation = anim_snapshot_next (snapshot, &anim_animation_kind, animation)) != NULL)
    if (offer_animation (animation, sprite, tick_ms, &offer))
      convert (anim_draft_edit (draft, animation->record.id), tick_ms);
}
