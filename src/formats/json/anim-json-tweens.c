#include "formats/json/anim-json-definitions.h"

#include "core/anim-easing-text.h"
#include "document/tweens/anim-curve.h"

/* The easing in numbers, which spares a player parsing it and settling its spring. */
static void
add_shape (JsonBuilder *builder, const AnimEasing *easing)
{
  static const char *const kinds[] = { "linear",  "quad",   "cubic", "quart", "quint",
                                       "sine",    "expo",   "circ",  "back",  "bounce",
                                       "elastic", "bezier", "steps", "spring" };
  static const char *const ways[] = { "in", "out", "inOut" };
  static const char *const jumps[] = { "end", "start", "none", "both" };

  anim_json_put_object (builder, "shape");
  anim_json_put_string (builder, "kind", kinds[easing->kind]);
  if (easing->kind == ANIM_EASING_BEZIER)
    {
      anim_json_put_double (builder, "x1", easing->bezier.x1);
      anim_json_put_double (builder, "y1", easing->bezier.y1);
      anim_json_put_double (builder, "x2", easing->bezier.x2);
      anim_json_put_double (builder, "y2", easing->bezier.y2);
    }
  else if (easing->kind == ANIM_EASING_STEPS)
    {
      anim_json_put_int (builder, "count", easing->steps.count);
      anim_json_put_string (builder, "jump", jumps[easing->steps.jump]);
    }
  else if (easing->kind == ANIM_EASING_SPRING)
    {
      anim_json_put_double (builder, "ratio", easing->spring.ratio);
      anim_json_put_double (builder, "settle", easing->spring.settle);
    }
  else if (easing->kind != ANIM_EASING_LINEAR)
    anim_json_put_string (builder, "way", ways[easing->way]);
  json_builder_end_object (builder);
}

static void
add_easing (JsonBuilder *builder, const AnimEasing *easing)
{
  g_autofree char *text = anim_easing_to_string (easing);

  anim_json_put_string (builder, "easing", text);
  add_shape (builder, easing);
}

/* Adding zero turns -0 into 0. */
static void
add_value (JsonBuilder *builder, const AnimTween *tween, const double *value)
{
  if (tween->vector)
    json_builder_begin_array (builder);
  for (int i = 0; i <= tween->vector; i++)
    json_builder_add_double_value (builder, value[i] + 0.0);
  if (tween->vector)
    json_builder_end_array (builder);
}

static void
add_motion (JsonBuilder *builder, const AnimCompiled *compiled, int index)
{
  const AnimTween *tween = &compiled->info.tweens[index];
  const char *curve = compiled->original->tweens->curves[index].name;

  anim_json_put_string (builder, "property", anim_tween_get_property (tween)->name);
  if (anim_tween_is_tint (tween))
    {
      anim_json_put_array (builder, "color");
      for (int shift = 16; shift >= 0; shift -= 8)
        json_builder_add_int_value (builder, tween->color >> shift & 255);
      json_builder_end_array (builder);
    }
  add_value (json_builder_set_member_name (builder, "from"), tween, tween->from);
  add_value (json_builder_set_member_name (builder, "to"), tween, tween->to);
  add_easing (builder, &tween->easing);
  if (curve != NULL)
    anim_json_put_string (builder, "curve", curve);
  anim_json_put_boolean (builder, "yoyo", tween->yoyo);
}

static void
add_members (JsonBuilder *builder, const AnimCompiled *compiled, int group)
{
  static const char *const types[] = { "tween", "delay", "sequence", "parallel" };
  const AnimTween *tweens = compiled->info.tweens;
  int last = tweens != NULL ? group + tweens[group].n_inside : 0;

  anim_json_put_array (builder, "tweens");
  for (int i = group + 1; tweens != NULL && i <= last; i += 1 + tweens[i].n_inside)
    {
      const AnimTween *tween = &tweens[i];

      json_builder_begin_object (builder);
      anim_json_put_string (builder, "type", types[tween->kind]);
      if (tween->kind == ANIM_TWEEN_VALUE)
        add_motion (builder, compiled, i);
      if (anim_tween_is_group (tween))
        add_members (builder, compiled, i);
      else
        anim_json_put_int (builder, "ticks", tween->ticks);
      if (tween->kind != ANIM_TWEEN_DELAY)
        {
          anim_json_put_int (builder, "delay", tween->delay);
          anim_json_put_int (builder, "repeat", tween->repeat);
        }
      json_builder_end_object (builder);
    }
  json_builder_end_array (builder);
}

void
anim_json_add_tweens (JsonBuilder *builder, const AnimCompiled *compiled)
{
  anim_json_put_boolean (builder, "snap", compiled->info.snap);
  add_members (builder, compiled, 0);
}

void
anim_json_add_curves (JsonBuilder *builder, const AnimSnapshot *snapshot)
{
  const AnimCurve *curve = NULL;

  anim_json_put_array (builder, "curves");
  while ((curve = anim_snapshot_next (snapshot, &anim_curve_kind, curve)) != NULL)
    {
      json_builder_begin_object (builder);
      anim_json_put_string (builder, "name", curve->record.name);
      add_easing (builder, &curve->easing);
      json_builder_end_object (builder);
    }
  json_builder_end_array (builder);
}
