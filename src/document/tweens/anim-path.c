#include "document/tweens/anim-path.h"

#include <math.h>

#include "core/anim-scalar.h"

/* A sum is rounded to this, so that 0.1 and 0.2 make 0.3 in the file. */
#define GRAIN 1e6

static AnimPathEnd
find_end (const AnimCompiled *compiled, int index, gboolean last)
{
  const AnimTween *tree = compiled->info.tweens;
  const AnimTween *tween = &tree[index];
  double tick = tween->start + (last ? tween->ticks : 0), values[ANIM_N_CHANNELS] = { 0 };

  anim_tween_sample (tree, tick, values);
  for (int i = 0; i <= tween->vector; i++)
    values[tween->channel + i] = last ? tween->to[i] : tween->from[i];
  return (AnimPathEnd){
    index, last, tick, { values[ANIM_CHANNEL_X], values[ANIM_CHANNEL_Y] }, compiled->flip
  };
}

static int
compare_ticks (gconstpointer a, gconstpointer b)
{
  const AnimPathEnd *first = a, *second = b;

  return (first->tick > second->tick) - (first->tick < second->tick);
}

GArray *
anim_path_list_ends (const AnimCompiled *compiled)
{
  const AnimTween *tree = compiled->info.tweens;
  GArray *ends = g_array_new (FALSE, FALSE, sizeof (AnimPathEnd));

  for (int i = 1; tree != NULL && i <= tree->n_inside; i++)
    if (anim_tween_is_move (&tree[i]) && isfinite (tree[i].start))
      g_array_append_vals (
          ends, (AnimPathEnd[]){ find_end (compiled, i, FALSE), find_end (compiled, i, TRUE) }, 2);
  g_array_sort (ends, compare_ticks);
  return ends;
}

gboolean
anim_path_ends_meet (const AnimPathEnd *a, const AnimPathEnd *b)
{
  return a->tick == b->tick &&
         anim_vec2_length (anim_vec2_subtract (a->place, b->place)) < 1 / GRAIN;
}

static void
move_end (AnimTween *tween, gboolean last, AnimVec2 by, AnimFlip flip)
{
  double *value = last ? tween->to : tween->from;

  for (int i = 0; i <= tween->vector; i++)
    {
      AnimChannel channel = tween->channel + i;
      double step = (channel == ANIM_CHANNEL_X ? by.x : by.y) * anim_flip_sign (flip, channel);

      if (step != 0)
        value[i] = anim_clamp (round ((value[i] + step) * GRAIN) / GRAIN, -ANIM_MAX_TWEEN_VALUE,
                               ANIM_MAX_TWEEN_VALUE);
    }
}

AnimTweens *
anim_path_move (const AnimTweens *tweens, const GArray *ends, const AnimPathEnd *end, AnimVec2 by)
{
  AnimTweens *moved = anim_tweens_copy (tweens);

  for (guint i = 0; i < ends->len; i++)
    {
      const AnimPathEnd *other = &g_array_index (ends, AnimPathEnd, i);

      if (anim_path_ends_meet (end, other))
        move_end (&moved->tree[other->index], other->last, by, other->flip);
    }
  return moved;
}
