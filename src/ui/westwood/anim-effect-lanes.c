/* A row on the timeline for each animation that plays beside the current section. */

#include "ui/westwood/anim-effect-layer.h"

#include "model/westwood/anim-effect-view.h"
#include "render/anim-paint-cancels.h"
#include "render/westwood/anim-paint-effect.h"

static const AnimEffect *
get_effect (AnimSession *session)
{
  return anim_effect_view_get_effect (anim_effect_view_of (session));
}

/* The section itself has the row of frames, and an animation's building has none. */
static guint
find_first_part (const AnimEffect *effect)
{
  return 1 + (effect->parts->len > 1 &&
              ((AnimEffectPart *) effect->parts->pdata[1])->kind == ANIM_EFFECT_BUILDING);
}

static int
count_rows (AnimSession *session)
{
  const AnimEffect *effect = get_effect (session);

  return effect != NULL ? (int) (effect->parts->len - find_first_part (effect)) : 0;
}

static const AnimEffectPart *
get_part (AnimSession *session, int row)
{
  return get_effect (session)->parts->pdata[find_first_part (get_effect (session)) + row];
}

static const char *
get_label (AnimSession *session, int row)
{
  return get_part (session, row)->playthrough->first->animation->record.name;
}

static void
paint (AnimSession *session, int row, cairo_t *cr, const AnimTimeView *view)
{
  const AnimEffectPart *part = get_part (session, row);

  anim_paint_effect_lane (cr, view, get_effect (session), part,
                          !anim_effect_part_is_hidden (
                              part, anim_effect_view_get_hidden (anim_effect_view_of (session))));
}

static AnimTime
get_extent (AnimSession *session)
{
  return get_effect (session) != NULL ? get_effect (session)->length : 0;
}

const AnimLanes anim_effect_lanes = {
  ANIM_CANCEL_LANE_HEIGHT, count_rows, get_label, paint, .get_extent = get_extent,
};
