#include "render/anim-paint-tweens.h"

#include <math.h>
#include <string.h>

#include "core/anim-scalar.h"
#include "document/anim-settings.h"
#include "render/anim-paint-easing.h"

#define CURVE_STEP 2
#define LABEL_HEIGHT 14
#define MAX_PATH_POINTS 1200

static double
get_x (const AnimTimeView *view, double ticks)
{
  AnimRate rate = anim_snapshot_get_tick_rate (view->playthrough->snapshot);

  /* The axis is not folded where tweens first play, so places are times. */
  return view->origin + (double) anim_rate_to_time (rate, ticks) * view->scale;
}

void
anim_tween_get_block (const AnimTimeView *view, const AnimTween *tween, double *left, double *right)
{
  *left = round (get_x (view, tween->start));
  *right = fmax (round (get_x (view, tween->start + tween->period)), *left + 4);
}

gboolean
anim_tween_is_in_lane (const AnimTween *tween, const AnimTweenProperty *property)
{
  return tween->kind == ANIM_TWEEN_VALUE && isfinite (tween->start) &&
         anim_tween_get_property (tween) == property;
}

static char *
label_block (const AnimTweens *tweens, int index)
{
  const AnimTween *tween = &tweens->tree[index];
  g_autofree char *easing = anim_tweens_format_easing (tweens, index);
  GString *label = g_string_new (tweens->curves[index].name);

  if (label->len == 0)
    g_string_append_len (label, easing, (gssize) strcspn (easing, "("));
  if (tween->repeat > 0)
    g_string_append_printf (label, " ×%d", tween->repeat + 1);
  else if (tween->repeat < 0)
    g_string_append (label, " ∞");
  return g_string_free (label, FALSE);
}

static void
paint_block (cairo_t *cr, const AnimTimeView *view, int index, gboolean selected)
{
  const AnimTweens *tweens = view->playthrough->first->original->tweens;
  const AnimTheme *theme = view->theme;
  double left, right;

  anim_tween_get_block (view, &tweens->tree[index], &left, &right);
  left = fmax (left, -8);
  right = fmin (right, view->width + 8);
  if (right <= left)
    return;

  anim_paint_rounded (cr, left + 1, 2, right - left - 2, ANIM_TWEEN_LANE_HEIGHT - 4, 4);
  anim_paint_set_color (cr, selected ? theme->accent : theme->foreground, selected ? 0.2 : 0.1);
  cairo_fill_preserve (cr);
  anim_paint_stroke (cr, selected ? theme->accent : theme->foreground,
                     selected || theme->high_contrast, selected ? 2 : 1);

  if (anim_tween_is_tint (&tweens->tree[index]) && right - left > 8)
    {
      cairo_rectangle (cr, left + 4, ANIM_TWEEN_LANE_HEIGHT - 7, right - left - 8, 3);
      anim_paint_fill (cr, anim_color_from_rgb (tweens->tree[index].color), 1);
    }
}

/* Takes the label's room out of the clip, so that the curves pass behind it. */
static void
paint_label (cairo_t *cr, const AnimTimeView *view, int index)
{
  const AnimTweens *tweens = view->playthrough->first->original->tweens;
  g_autofree char *label = label_block (tweens, index);
  double left, right, width, middle = ANIM_TWEEN_LANE_HEIGHT / 2.0;

  anim_tween_get_block (view, &tweens->tree[index], &left, &right);
  left = fmax (left, 0) + 6;
  right = fmin (right, view->width) - 6;
  if (right <= left)
    return;

  anim_paint_set_dim (cr, view->theme);
  width = anim_paint_text (cr, view->theme, label, right, middle, right - left,
                           ANIM_TEXT_END | ANIM_TEXT_WHOLE);
  cairo_new_path (cr);
  if (width == 0)
    return;

  cairo_rectangle (cr, 0, 0, view->width, ANIM_TWEEN_LANE_HEIGHT);
  cairo_rectangle (cr, right - width - 2, middle - LABEL_HEIGHT / 2.0, width + 4, LABEL_HEIGHT);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_clip (cr);
}

/* A pose has what its tint comes to, and not the amount. */
static double
read_channel (const AnimPlayer *player, AnimRate rate, AnimTime time, AnimChannel channel)
{
  AnimPlayerPose pose = anim_player_pose_at (player, time);
  double values[ANIM_N_CHANNELS] = { pose.x,        pose.y,       pose.scale_x,  pose.scale_y,
                                     pose.rotation, pose.opacity, pose.parameter };

  if (channel == ANIM_CHANNEL_TINT && player->shown->tweens != NULL)
    anim_tween_sample (player->shown->tweens, anim_rate_count (rate, time), values);
  return values[channel];
}

static AnimRange
find_range (const AnimPlaythrough *playthrough, const AnimTweenProperty *property)
{
  const AnimTweens *tweens = playthrough->first->original->tweens;
  AnimRange range = { property->rest, property->rest };

  for (int i = 0; i < anim_tweens_count (tweens); i++)
    {
      const AnimTween *tween = &tweens->tree[i];
      AnimRange eased;

      if (!anim_tween_is_in_lane (tween, property))
        continue;

      eased = anim_easing_find_range (anim_tweens_get_easing (tweens, i, playthrough->snapshot));
      for (int side = 0; side <= tween->vector; side++)
        {
          double a = anim_lerp (tween->from[side], tween->to[side], eased.low);
          double b = anim_lerp (tween->from[side], tween->to[side], eased.high);

          range = (AnimRange){ fmin (range.low, fmin (a, b)), fmax (range.high, fmax (a, b)) };
        }
    }
  return range;
}

/* A move along y is drawn the way that it goes on screen. */
static void
stroke_channel (cairo_t *cr, const AnimTimeView *view, AnimChannel channel, AnimRange range)
{
  const AnimCompiled *compiled = view->playthrough->first;
  AnimRate rate = anim_snapshot_get_tick_rate (view->playthrough->snapshot);
  AnimPlayer player = anim_playthrough_seek (view->playthrough, 0, view->parameter);
  double right = fmin (view->width, view->origin + (double) view->axis->length * view->scale);

  for (int x = (int) fmax (view->origin, 0); x <= right; x += CURVE_STEP)
    {
      AnimTime time = anim_time_view_get_time (view, x);
      double value =
          read_channel (&player, rate, time, channel) * anim_flip_sign (compiled->flip, channel);
      double share = anim_clamp (anim_inverse_lerp (range.low, range.high, value), 0, 1);

      if (time > player.turn.clip.duration)
        break;
      cairo_line_to (
          cr, x,
          anim_lerp (ANIM_TWEEN_LANE_HEIGHT - 5, 5, channel == ANIM_CHANNEL_Y ? 1 - share : share));
    }
  cairo_stroke (cr);
}

void
anim_paint_tween_lane (cairo_t *cr,
                       const AnimTimeView *view,
                       const AnimTweenProperty *property,
                       int selected)
{
  const AnimTweens *tweens = view->playthrough->first->original->tweens;
  AnimRange range = find_range (view->playthrough, property);

  cairo_save (cr);
  for (int i = 0; i < anim_tweens_count (tweens); i++)
    if (anim_tween_is_in_lane (&tweens->tree[i], property))
      paint_block (cr, view, i, i == selected);
  for (int i = 0; i < anim_tweens_count (tweens); i++)
    if (anim_tween_is_in_lane (&tweens->tree[i], property))
      paint_label (cr, view, i);

  cairo_set_line_width (cr, 1.25);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_BEVEL);
  for (int side = 0; side <= property->vector; side++)
    {
      anim_paint_set_color (cr, side == 0 ? view->theme->foreground : view->theme->outro, 0.9);
      cairo_set_dash (cr, (double[]){ 4, 2 }, 2 * side, 0);
      stroke_channel (cr, view, property->channel + side, range);
    }
  cairo_restore (cr);
}

gboolean
anim_tweens_have_path (const AnimTweens *tweens)
{
  for (int i = 0; i < anim_tweens_count (tweens); i++)
    if (anim_tween_is_move (&tweens->tree[i]))
      return TRUE;
  return FALSE;
}

static AnimVec2
find_place (const AnimScene *scene, AnimPlayerPose pose)
{
  cairo_matrix_transform_point (&scene->world, &pose.x, &pose.y);
  return (AnimVec2){ pose.x, pose.y };
}

void
anim_paint_tween_path (cairo_t *cr, const AnimScene *scene)
{
  AnimRate rate = anim_snapshot_get_tick_rate (scene->playthrough->snapshot);
  AnimPlayer player = anim_playthrough_seek (scene->playthrough, scene->time, 0);
  double ticks = fmin (anim_tweens_get_span (scene->compiled->original->tweens),
                       floor (anim_rate_count (rate, player.turn.clip.duration)));
  int count = (int) fmin (ticks, MAX_PATH_POINTS);
  g_autofree AnimVec2 *points = g_new (AnimVec2, count + 1);
  AnimVec2 now = find_place (scene, anim_player_pose (&player));

  cairo_save (cr);
  for (int i = 0; i <= count; i++)
    {
      AnimTime time = i > 0 ? anim_rate_to_time (rate, ticks * i / count) : 0;

      points[i] = find_place (scene, anim_player_pose_at (&player, time));
      cairo_line_to (cr, points[i].x, points[i].y);
    }
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, 3);
  anim_paint_set_color (cr, scene->theme->background, 0.5);
  cairo_stroke_preserve (cr);
  anim_paint_stroke (cr, scene->theme->accent, 1, 1);

  for (int i = 0; i <= count; i++)
    if (i == 0 || points[i].x != points[i - 1].x || points[i].y != points[i - 1].y)
      {
        cairo_arc (cr, points[i].x, points[i].y, 2, 0, 2 * G_PI);
        cairo_fill (cr);
      }
  cairo_arc (cr, now.x, now.y, 5, 0, 2 * G_PI);
  cairo_set_line_width (cr, 2);
  cairo_stroke (cr);
  cairo_restore (cr);
}

void
anim_paint_path_end (cairo_t *cr, const AnimTheme *theme, AnimVec2 at, gboolean chosen)
{
  cairo_save (cr);
  cairo_move_to (cr, round (at.x) - ANIM_PATH_END_RADIUS, round (at.y));
  cairo_rel_line_to (cr, ANIM_PATH_END_RADIUS, -ANIM_PATH_END_RADIUS);
  cairo_rel_line_to (cr, ANIM_PATH_END_RADIUS, ANIM_PATH_END_RADIUS);
  cairo_rel_line_to (cr, -ANIM_PATH_END_RADIUS, ANIM_PATH_END_RADIUS);
  cairo_close_path (cr);
  anim_paint_set_color (cr, theme->accent, chosen);
  cairo_fill_preserve (cr);
  anim_paint_set_color (cr, theme->background, 0.8);
  cairo_set_line_width (cr, 4);
  cairo_stroke_preserve (cr);
  anim_paint_stroke (cr, theme->accent, 1, 2);
  cairo_restore (cr);
}
