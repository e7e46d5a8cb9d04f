#include "document/tweens/anim-tweens.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "core/anim-error.h"
#include "core/anim-text.h"
#include "document/tweens/anim-curve.h"

#define LONGEST_SPAN 1200

const AnimTweenProperty anim_tween_properties[ANIM_N_TWEEN_PROPERTIES] = {
  { "position", N_ ("Position"), ANIM_CHANNEL_X, true, 0 },
  { "x", N_ ("Position X"), ANIM_CHANNEL_X, false, 0 },
  { "y", N_ ("Position Y"), ANIM_CHANNEL_Y, false, 0 },
  { "scale", N_ ("Scale"), ANIM_CHANNEL_SCALE_X, true, 1 },
  { "scale-x", N_ ("Scale X"), ANIM_CHANNEL_SCALE_X, false, 1 },
  { "scale-y", N_ ("Scale Y"), ANIM_CHANNEL_SCALE_Y, false, 1 },
  { "rotation", N_ ("Rotation"), ANIM_CHANNEL_ROTATION, false, 0 },
  { "opacity", N_ ("Opacity"), ANIM_CHANNEL_OPACITY, false, 1 },
  { "tint", N_ ("Tint"), ANIM_CHANNEL_TINT, false, 0 },
  { "parameter", N_ ("Parameter"), ANIM_CHANNEL_PARAMETER, false, 0 },
};

const AnimTweenProperty *
anim_tween_get_property (const AnimTween *tween)
{
  for (int i = 0; i < ANIM_N_TWEEN_PROPERTIES; i++)
    if (anim_tween_properties[i].channel == tween->channel &&
        anim_tween_properties[i].vector == tween->vector)
      return &anim_tween_properties[i];
  g_assert_not_reached ();
}

gboolean
anim_tween_parse_value (const AnimTween *tween, const char *text, double value[2], GError **error)
{
  gboolean uniform = tween->vector && tween->channel == ANIM_CHANNEL_SCALE_X && !strchr (text, ',');
  double n[2] = { 0 };

  if (!anim_parse_doubles (text, tween->vector && !uniform ? 2 : 1, n, error))
    return FALSE;
  if (fabs (n[0]) > ANIM_MAX_TWEEN_VALUE || fabs (n[1]) > ANIM_MAX_TWEEN_VALUE)
    return anim_fail (error, ANIM_ERROR_LIMIT, _ ("“%s” is not between %d and %d"), text,
                      -ANIM_MAX_TWEEN_VALUE, ANIM_MAX_TWEEN_VALUE);

  value[0] = n[0];
  value[1] = uniform ? n[0] : n[1];
  return TRUE;
}

AnimTweens *
anim_tweens_copy (const AnimTweens *tweens)
{
  static const AnimTween empty = { ANIM_TWEEN_PARALLEL };
  AnimTweens *copy = g_new (AnimTweens, 1);
  int count = MAX (anim_tweens_count (tweens), 1);

  copy->tree = g_memdup2 (tweens != NULL ? tweens->tree : &empty, count * sizeof (AnimTween));
  copy->curves = g_new0 (AnimReference, count);
  for (int i = 0; tweens != NULL && i < count; i++)
    copy->curves[i] = (AnimReference){ tweens->curves[i].id, g_strdup (tweens->curves[i].name) };
  return copy;
}

void
anim_tweens_free (AnimTweens *tweens)
{
  for (int i = 0; i < anim_tweens_count (tweens); i++)
    g_free (tweens->curves[i].name);
  g_free (tweens->curves);
  g_free (tweens->tree);
  g_free (tweens);
}

/* The place after a tween and all that is inside it. */
static int
end_of (const AnimTweens *tweens, int index)
{
  return index + 1 + tweens->tree[index].n_inside;
}

int
anim_tweens_get_parent (const AnimTweens *tweens, int index)
{
  int parent = index - 1;

  while (parent >= 0 && end_of (tweens, parent) <= index)
    parent--;
  return parent;
}

double
anim_tweens_get_span (const AnimTweens *tweens)
{
  double span = 0;

  if (tweens != NULL && tweens->tree->length <= LONGEST_SPAN)
    return tweens->tree->length;

  for (int i = 1; i < anim_tweens_count (tweens); i++)
    if (!anim_tween_is_group (&tweens->tree[i]) && isfinite (tweens->tree[i].start))
      span = fmax (span, tweens->tree[i].start + tweens->tree[i].period);
  return span;
}

/* The tick, in the first play of the tween and of every group round it, that @ticks repeats. */
static double
fold (const AnimTweens *tweens, int index, double ticks)
{
  const AnimTween *tween = &tweens->tree[index];
  double into;

  if (index > 0)
    ticks = fold (tweens, anim_tweens_get_parent (tweens, index), ticks);
  into = ticks - tween->start;
  if (into < tween->period)
    return ticks;
  return tween->start +
         (into < tween->length - tween->delay ? fmod (into, tween->period) : tween->period);
}

double
anim_tweens_get_progress (const AnimTweens *tweens, int index, double ticks)
{
  const AnimTween *tween = &tweens->tree[index];
  double part = fmax (fold (tweens, index, ticks) - tween->start, 0) / tween->period;

  return tween->yoyo ? 2 * fmin (part, 1 - part) : part;
}

const AnimEasing *
anim_tweens_get_easing (const AnimTweens *tweens, int index, const AnimSnapshot *snapshot)
{
  AnimId id = tweens->curves[index].id;
  const AnimCurve *curve = id != 0 ? anim_snapshot_get (snapshot, &anim_curve_kind, id) : NULL;

  return curve != NULL ? &curve->easing : &tweens->tree[index].easing;
}

void
anim_tweens_set_easing (AnimTweens *tweens, int index, const AnimEasing *easing, const char *curve)
{
  char *name = g_strdup (curve);

  tweens->tree[index].easing = curve == NULL ? *easing : (AnimEasing){ ANIM_EASING_LINEAR };
  g_free (tweens->curves[index].name);
  tweens->curves[index] = (AnimReference){ 0, name };
}

/* Counts @change more tweens inside @group and every group round it. */
static void
resize_groups (AnimTweens *tweens, int group, int change)
{
  while (group >= 0)
    {
      int parent = anim_tweens_get_parent (tweens, group);

      tweens->tree[group].n_inside += change;
      group = parent;
    }
}

/* Puts @count tweens, which are one with all that is inside it, at @place in @group. */
static void
put_in (AnimTweens *tweens, int group, int place, const AnimTweens *branch, int count)
{
  int total = anim_tweens_count (tweens);

  tweens->tree = g_renew (AnimTween, tweens->tree, total + count);
  tweens->curves = g_renew (AnimReference, tweens->curves, total + count);
  resize_groups (tweens, group, count);
  memmove (tweens->tree + place + count, tweens->tree + place,
           (total - place) * sizeof (AnimTween));
  memmove (tweens->curves + place + count, tweens->curves + place,
           (total - place) * sizeof (AnimReference));
  for (int i = 0; i < count; i++)
    {
      tweens->tree[place + i] = branch->tree[i];
      tweens->curves[place + i] =
          (AnimReference){ branch->curves[i].id, g_strdup (branch->curves[i].name) };
    }
  anim_tween_measure (tweens->tree);
}

int
anim_tweens_add (AnimTweens *tweens, int group, const AnimTween *tween)
{
  AnimTween added = *tween;
  int place = end_of (tweens, group);

  put_in (tweens, group, place, &(AnimTweens){ &added, &(AnimReference){ 0 } }, 1);
  return place;
}

void
anim_tweens_remove (AnimTweens *tweens, int index)
{
  int end = end_of (tweens, index), after = anim_tweens_count (tweens) - end;

  g_assert (index > 0);

  for (int i = index; i < end; i++)
    g_free (tweens->curves[i].name);
  resize_groups (tweens, anim_tweens_get_parent (tweens, index), index - end);
  memmove (tweens->tree + index, tweens->tree + end, after * sizeof (AnimTween));
  memmove (tweens->curves + index, tweens->curves + end, after * sizeof (AnimReference));
  anim_tween_measure (tweens->tree);
}

/* Moves the gap at *place in *group one row up. */
static void
step_up (const AnimTweens *tweens, int *group, int *place)
{
  int before = *group + 1;

  if (*place == before)
    {
      *place = MAX (*group, 1);
      *group = MAX (anim_tweens_get_parent (tweens, *group), 0);
      return;
    }

  while (end_of (tweens, before) < *place)
    before = end_of (tweens, before);
  if (anim_tween_is_group (&tweens->tree[before]))
    *group = before;
  else
    *place = before;
}

static void
step_down (const AnimTweens *tweens, int *group, int *place)
{
  if (*place == end_of (tweens, *group))
    *group = MAX (anim_tweens_get_parent (tweens, *group), 0);
  else if (anim_tween_is_group (&tweens->tree[*place]))
    *group = (*place)++;
  else
    ++*place;
}

int
anim_tweens_move (AnimTweens *tweens, int index, int step)
{
  g_autoptr (AnimTweens) branch =
      anim_tweens_copy (&(AnimTweens){ tweens->tree + index, tweens->curves + index });
  int group = anim_tweens_get_parent (tweens, index);

  anim_tweens_remove (tweens, index);
  if (step < 0)
    step_up (tweens, &group, &index);
  else
    step_down (tweens, &group, &index);
  put_in (tweens, group, index, branch, anim_tweens_count (branch));
  return index;
}
