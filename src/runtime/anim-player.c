#include "runtime/anim-player-private.h"

#include <float.h>
#include <math.h>
#include <string.h>

/* Handlers that keep starting each other's animations get this many cels' events at one instant. */
#define MOST_CELS_AT_ONCE 16

static double
to_flicks (double seconds)
{
  double flicks = seconds > 0 ? seconds * (double) ANIM_SECOND : 0;

  /* A float such as 1.0f / 50 misses its flick, always on the same side, and so would drift. A step
   * at any common rate is a multiple of 100 flicks. */
  if (seconds > 0 && seconds < 0.25 && (double) (float) seconds == seconds)
    {
      double meant = 100 * (double) (AnimTime) (flicks / 100 + 0.5);

      return fabs (flicks - meant) <= flicks * (double) FLT_EPSILON ? meant : flicks;
    }
  return flicks < (double) ANIM_FOREVER ? flicks : (double) ANIM_FOREVER;
}

static AnimTime
earlier (AnimTime a, AnimTime b)
{
  return a < b ? a : b;
}

/* The ticks in @time, with the fraction. */
static double
count_ticks (const AnimPlayer *player, AnimTime time)
{
  return (double) time * player->data->tick_numerator /
         ((double) ANIM_SECOND * player->data->tick_denominator);
}

/* The tick under way at @time. A tick's start is rounded down to a flick. */
static double
find_tick (const AnimPlayer *player, AnimTime time)
{
  return ceil (count_ticks (player, time + 1)) - 1;
}

/* The time since the turn began. It stops at the turn's end, and so do the tweens. */
static AnimTime
get_turn_time (const AnimPlayer *player)
{
  return earlier (player->now - player->turn.start, player->turn.clip.duration);
}

static bool
may_tween_parameter (const AnimInfo *info)
{
  return info->tweens && info->definition.mode == ANIM_MODE_PARAMETERIZED;
}

double
anim_player_parameter_at (const AnimPlayer *player, double tick)
{
  double values[ANIM_N_CHANNELS];

  values[ANIM_CHANNEL_PARAMETER] = player->parameter;
  if (may_tween_parameter (anim_player_get_info (player)))
    anim_tween_sample (anim_player_get_info (player)->tweens, tick, values);
  return values[ANIM_CHANNEL_PARAMETER];
}

void
anim_player_move_to (AnimPlayer *player, AnimTime now)
{
  const AnimSample *sample = &player->sample;
  const AnimInfo *info;
  double parameter = player->parameter;

  player->now = now > -ANIM_FOREVER ? earlier (now, ANIM_FOREVER - 1) : -ANIM_FOREVER;
  player->quiet_until = -ANIM_FOREVER;
  anim_player_follow_turns (player);
  info = player->shown;
  player->turn.clip.definition = &info->definition;
  if (may_tween_parameter (info))
    parameter = anim_player_parameter_at (player, find_tick (player, get_turn_time (player)));
  player->sample = anim_clip_seek (&player->turn.clip, player->now - player->turn.start, parameter);
  player->sample.start += player->turn.start;

  player->animation = player->turn.animation;
  player->time = (double) player->now / (double) ANIM_SECOND;
  player->cel = sample->cel;
  player->frame = sample->frame;
  player->finished = sample->held;
  player->flip_x = info->flip_x;
  player->flip_y = info->flip_y;
  player->pivot = info->pivots[sample->cel];
  player->pivot.width = player->pivot.height = 0;
  if (info->regions)
    {
      player->region = anim_player_find_region (player, sample->frame);
      player->shadow_region =
          sample->shadow_frame >= 0 ? anim_player_find_region (player, sample->shadow_frame) : NULL;
    }
}

/* The first time at which another cel could be up. */
static AnimTime
find_cel_end (const AnimPlayer *player)
{
  const AnimInfo *info = anim_player_get_info (player);
  const AnimData *data = player->data;
  AnimTime cel_end = player->sample.start + player->sample.duration, change;
  double tick, tick_end;

  if (player->finished)
    return ANIM_FOREVER;
  if (!may_tween_parameter (info))
    return cel_end;

  tick = find_tick (player, get_turn_time (player));
  if (tick >= info->tweens->length)
    return cel_end;

  tick_end = (double) ANIM_SECOND * (tick + 1) * data->tick_denominator / data->tick_numerator;
  change = player->turn.start + (AnimTime) fmin (tick_end, (double) ANIM_FOREVER);
  return earlier (change > player->now ? change : player->now + 1, cel_end);
}

/* The first time at which another event could fire. */
static AnimTime
find_next_change (const AnimPlayer *player)
{
  if (!player->finished && anim_player_get_info (player)->n_events == 0 &&
      !anim_player_may_cancel (player))
    return player->turn.start + player->turn.clip.duration;
  return find_cel_end (player);
}

static void
mark_fired (AnimPlayer *player)
{
  player->fired.animation = player->animation;
  player->fired.cel = player->cel;
  player->fired.start = player->sample.start;
}

static bool
has_fired (const AnimPlayer *player)
{
  return player->fired.animation == player->animation && player->fired.cel == player->cel &&
         player->fired.start == player->sample.start;
}

void
anim_player_fire (AnimPlayer *player)
{
  const AnimInfo *info = anim_player_get_info (player);
  int cel = player->cel, count = player->finished || player->sample.hidden ? 0 : info->n_events;
  unsigned jumps = player->jumps;

  if (has_fired (player))
    return;

  mark_fired (player);
  for (int i = 0; i < count && player->on_event && player->jumps == jumps; i++)
    if (info->events[i].cel == cel)
      player->on_event (player, info->events[i].name, info->events[i].text);
}

static const AnimPlace *
find_place (const AnimPlayer *player, const AnimPlaces *tracks, int count, const char *name)
{
  for (int i = 0; i < count; i++)
    if (tracks[i].cels[player->cel].on && strcmp (tracks[i].name, name) == 0)
      return &tracks[i].cels[player->cel];
  return NULL;
}

int
anim_player_find (const AnimData *data, const char *name)
{
  for (int i = 0; i < data->n_animations; i++)
    if (strcmp (data->animations[i].name, name) == 0)
      return i;
  return -1;
}

/* How well @full, the name of an animation or a skin, answers to @name: 2 within the player's
 * character, 1 as it stands, or 0. */
static int
match_name (const AnimPlayer *player, const char *full, const char *name)
{
  const char *character = player->shown ? player->data->animations[player->first].character : NULL;
  size_t length = character ? strlen (character) : 0;

  if (character && strncmp (full, character, length) == 0 && full[length] == '/' &&
      strcmp (full + length + 1, name) == 0)
    return 2;
  return strcmp (full, name) == 0;
}

int
anim_player_find_animation (const AnimPlayer *player, const char *name)
{
  int found = -1;

  for (int i = 0; i < player->data->n_animations; i++)
    if (match_name (player, player->data->animations[i].name, name) > (found >= 0))
      found = i;
  return found;
}

int
anim_player_find_skin (const AnimPlayer *player, const char *name)
{
  int found = -1;

  for (int i = 0; i < player->data->n_skins; i++)
    if (match_name (player, player->data->skins[i].name, name) > (found >= 0))
      found = i;
  return found;
}

bool
anim_player_init (AnimPlayer *player, const AnimData *data, int animation)
{
  AnimPlayer blank = ANIM_ZERO;

  *player = blank;
  player->data = data;
  return anim_player_play (player, animation);
}

bool
anim_player_play (AnimPlayer *player, int animation)
{
  if (animation < 0 || animation >= player->data->n_animations)
    return false;

  player->first = animation;
  player->first_picks = player->turn.picks;
  player->called_at = ANIM_FOREVER;
  anim_player_seek (player, 0);
  player->fired.animation = -1;
  return true;
}

/* Goes to a time at which the same cel is up. */
static void
stay_on_cel (AnimPlayer *player, AnimTime now)
{
  player->now = player->turn.checked = now;
  player->time = (double) now / (double) ANIM_SECOND;
}

/* Goes to @target by way of each time at which an event could fire. */
static void
walk_to (AnimPlayer *player, AnimTime target)
{
  unsigned jumps = ++player->jumps;
  int at_once = 0;

  while (player->on_event && player->jumps == jumps)
    if (!has_fired (player) && at_once++ < MOST_CELS_AT_ONCE)
      anim_player_fire (player);
    else if (find_next_change (player) <= target)
      {
        mark_fired (player);
        anim_player_move_to (player, find_next_change (player));
        at_once = 0;
      }
    else
      break;

  if (player->jumps != jumps)
    return;

  if (target < find_cel_end (player))
    stay_on_cel (player, target);
  else
    anim_player_move_to (player, target);
  mark_fired (player);
  player->quiet_until = find_cel_end (player);
}

void
anim_player_advance (AnimPlayer *player, double seconds)
{
  double exact = to_flicks (seconds) + player->carry;
  AnimTime step = (AnimTime) (exact + 0.5);
  AnimTime target = earlier (player->now + step, ANIM_FOREVER - 1);

  player->carry = exact - (double) step;
  if (target < player->quiet_until)
    stay_on_cel (player, target);
  else
    walk_to (player, target);
}

void
anim_player_seek (AnimPlayer *player, double seconds)
{
  AnimTime now = earlier ((AnimTime) round (to_flicks (seconds)), ANIM_FOREVER - 1);

  if (now < player->called_at)
    {
      player->now = 0;
      player->turn.picks = player->first_picks;
      anim_player_restart (player, player->first);
    }
  player->turn = player->origin;
  anim_player_choose_facing (player);
  player->carry = 0;
  player->jumps++;
  anim_player_move_to (player, now);
  mark_fired (player);
}

/* The number in @data of one of the player's animations, or -1. */
static int
find_again (const AnimPlayer *player, const AnimData *data, int animation)
{
  return animation >= 0 ? anim_player_find (data, player->data->animations[animation].name) : -1;
}

static int
find_first_of (const AnimData *data, const char *character)
{
  for (int i = 0; character && i < data->n_animations; i++)
    if (data->animations[i].character && strcmp (data->animations[i].character, character) == 0)
      return i;
  return 0;
}

/* The name that @data has for a direction, or NULL. */
static const char *
name_facing (const AnimData *data, double degrees)
{
  for (const AnimInfo *info = data->animations; info < data->animations + data->n_animations;
       info++)
    for (int i = -1; i < info->n_facings; i++)
      {
        const AnimHeading *facing = i < 0 ? &info->facing : &info->facings[i].facing;

        if (facing->name && facing->degrees == degrees)
          return facing->name;
      }
  return NULL;
}

bool
anim_player_reload (AnimPlayer *player, const AnimData *data)
{
  const AnimPlayer old = *player;
  AnimTurn *turn = &player->turn;
  int spare = find_first_of (data, old.data->animations[old.first].character);
  int animation = find_again (&old, data, old.turn.animation);
  int first = find_again (&old, data, old.first), held = find_again (&old, data, old.turn.held);

  if (data->n_animations == 0)
    return false;

  player->data = data;
  player->first = first >= 0 ? first : spare;
  player->facing.name = old.facing.name ? name_facing (data, old.facing.degrees) : NULL;
  player->n_worn = 0;
  player->jumps++;
  turn->waiting = find_again (&old, data, old.turn.waiting);
  turn->held = -1;
  turn->owed = false;
  if (animation >= 0)
    {
      anim_player_begin_turn (player, animation, old.turn.start);
      if (old.turn.released)
        anim_player_release_turn (player, old.turn.released_at);
      turn->checked = old.turn.checked;
      turn->held = held;
      turn->owed = old.turn.owed && held >= 0;
    }
  else
    anim_player_begin_turn (player, spare, old.now);
  anim_player_end_call (player);
  anim_player_hold (player, held);

  for (int i = 0; i < old.n_worn; i++)
    for (int skin = 0; skin < data->n_skins; skin++)
      if (strcmp (data->skins[skin].name, old.data->skins[old.worn[i]].name) == 0)
        anim_player_wear (player, skin);

  player->fired.animation = -1;
  if (has_fired (&old))
    mark_fired (player);
  return true;
}

void
anim_player_end_call (AnimPlayer *player)
{
  player->origin = player->turn;
  player->called_at = player->now;
  anim_player_move_to (player, player->now);
}

void
anim_player_set_parameter (AnimPlayer *player, double parameter)
{
  int cel = player->cel;

  player->parameter = parameter;
  anim_player_move_to (player, player->now);
  if (player->cel != cel && anim_player_try_cancel (player))
    anim_player_end_call (player);
}

const AnimPlace *
anim_player_box (const AnimPlayer *player, const char *name)
{
  return find_place (player, player->shown->boxes, player->shown->n_boxes, name);
}

const AnimPlace *
anim_player_point (const AnimPlayer *player, const char *name)
{
  return find_place (player, player->shown->points, player->shown->n_points, name);
}

AnimPlayerPose
anim_player_pose_at (const AnimPlayer *player, AnimTime into)
{
  const AnimInfo *info = player->shown;
  double tick = find_tick (player, into);
  double values[ANIM_N_CHANNELS] = { 0, 0, 1, 1, 0, 1, 0, 0, 0 };
  uint32_t color;
  AnimPlayerPose pose;

  if (info->tweens)
    anim_tween_sample (info->tweens, fmax (count_ticks (player, into), tick), values);

  pose.x = info->snap ? round (values[ANIM_CHANNEL_X]) : values[ANIM_CHANNEL_X];
  pose.y = info->snap ? round (values[ANIM_CHANNEL_Y]) : values[ANIM_CHANNEL_Y];
  pose.scale_x = values[ANIM_CHANNEL_SCALE_X];
  pose.scale_y = values[ANIM_CHANNEL_SCALE_Y];
  pose.rotation = values[ANIM_CHANNEL_ROTATION];
  pose.opacity = fmax (0, fmin (values[ANIM_CHANNEL_OPACITY], 1));
  pose.parameter = anim_player_parameter_at (player, tick);
  color = (uint32_t) values[ANIM_CHANNEL_TINT_COLOR];
  pose.red = anim_tint_factor (color >> 16, values[ANIM_CHANNEL_TINT]);
  pose.green = anim_tint_factor (color >> 8, values[ANIM_CHANNEL_TINT]);
  pose.blue = anim_tint_factor (color, values[ANIM_CHANNEL_TINT]);
  return pose;
}

AnimPlayerPose
anim_player_pose (const AnimPlayer *player)
{
  return anim_player_pose_at (player, get_turn_time (player));
}
