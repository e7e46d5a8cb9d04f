#include "runtime/anim-player.h"

#include <float.h>
#include <math.h>
#include <string.h>

/* Facings whose dot products with a vector differ by no more than this are as near to it. */
#define ANIM_FACING_TIE 1e-6

static const AnimInfo *
get_info (const AnimPlayer *player)
{
  return &player->data->animations[player->turn.animation];
}

static double
to_flicks (double seconds)
{
  double flicks = seconds > 0 ? fmin (seconds * (double) ANIM_SECOND, (double) ANIM_FOREVER) : 0;
  double meant = 100 * round (flicks / 100);

  /* A float such as 1.0f / 50 misses its flick, always on the same side, and so would drift. A step
   * at any common rate is a multiple of 100 flicks. */
  if (seconds > 0 && seconds < 0.25 && (double) (float) seconds == seconds &&
      fabs (flicks - meant) <= flicks * (double) FLT_EPSILON)
    return meant;
  return flicks;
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
  if (may_tween_parameter (get_info (player)))
    anim_tween_sample (get_info (player)->tweens, tick, values);
  return values[ANIM_CHANNEL_PARAMETER];
}

static bool
is_nearer (const AnimPlayer *player, const AnimHeading *one, const AnimHeading *other)
{
  double x = one->x - other->x, y = one->y - other->y;
  double lead = x * player->face_x + y * player->face_y;

  if (fabs (lead) <= ANIM_FACING_TIE)
    lead = x * player->facing.x + y * player->facing.y;
  return fabs (lead) > ANIM_FACING_TIE ? lead > 0 : one->degrees < other->degrees;
}

static void
choose_facing (AnimPlayer *player)
{
  const AnimInfo *info = get_info (player);

  player->shown = info;
  for (int i = 0; (player->face_x != 0 || player->face_y != 0) && i < info->n_facings; i++)
    if (is_nearer (player, &info->facings[i].facing, &player->shown->facing))
      player->shown = &info->facings[i];
  if (player->shown->facing.name)
    player->facing = player->shown->facing;
}

/* What @skin draws for @frame of the sprite on screen, or NULL. */
static const AnimSwap *
find_swap (const AnimPlayer *player, int skin, int frame)
{
  const AnimSkinInfo *info = &player->data->skins[skin];

  for (int i = 0; i < info->n_swaps; i++)
    if (info->swaps[i].sprite == player->shown->sprite && frame < info->swaps[i].n_frames)
      return &info->swaps[i];
  return NULL;
}

static AnimPart
make_part (const AnimPlayer *player, const AnimSwap *swap, int frame, bool shadow)
{
  const AnimRegion *regions = swap ? swap->regions : player->shown->regions;
  AnimPart part = {
    regions ? &regions[frame] : NULL, shadow, player->flip_x, player->flip_y, frame, swap
  };

  return part;
}

/* The place in the worn skins of the first whose layer is @layer or higher. */
static int
find_layer (const AnimPlayer *player, int layer)
{
  int place = 0;

  while (place < player->n_worn && player->data->skins[player->worn[place]].layer < layer)
    place++;
  return place;
}

static bool
has_layer_at (const AnimPlayer *player, int place, int layer)
{
  return place < player->n_worn && player->data->skins[player->worn[place]].layer == layer;
}

static AnimPart
make_body (const AnimPlayer *player, int frame, bool shadow)
{
  int place = find_layer (player, 0);

  return make_part (player,
                    has_layer_at (player, place, 0) ? find_swap (player, player->worn[place], frame)
                                                    : NULL,
                    frame, shadow);
}

static void
begin_turn (AnimPlayer *player, int animation, AnimTime start)
{
  player->turn.animation = animation;
  player->turn.clip = anim_clip_compile (&get_info (player)->definition);
  player->turn.start = start;
  choose_facing (player);
}

/* Follows Next to the turn that is under way. To skip whole rounds of a cycle, it watches for an
 * animation to come again in the same facing, and picks a later one to watch for each time its walk
 * has doubled. */
static void
follow_next (AnimPlayer *player)
{
  AnimTime watched_start = 0;
  double watched_degrees = 0;
  int watched = -1;

  for (unsigned steps = 1; get_info (player)->next >= 0 &&
                           player->now - player->turn.start >= player->turn.clip.duration;
       steps++)
    {
      AnimTurn *turn = &player->turn;

      begin_turn (player, get_info (player)->next, turn->start + turn->clip.duration);
      if (turn->animation == watched && player->facing.degrees == watched_degrees)
        turn->start = player->now - (player->now - turn->start) % (turn->start - watched_start);
      if ((steps & (steps - 1)) == 0)
        {
          watched = turn->animation;
          watched_degrees = player->facing.degrees;
          watched_start = turn->start;
        }
    }
}

void
anim_player_move_to (AnimPlayer *player, AnimTime now)
{
  const AnimSample *sample = &player->sample;
  const AnimInfo *info;
  double parameter;

  player->now = now > -ANIM_FOREVER ? earlier (now, ANIM_FOREVER - 1) : -ANIM_FOREVER;
  follow_next (player);
  info = player->shown;
  player->turn.clip.definition = &info->definition;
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
  if (info->regions)
    {
      player->region = make_body (player, sample->frame, false).region;
      player->shadow_region =
          sample->shadow_frame >= 0 ? make_body (player, sample->shadow_frame, true).region : NULL;
    }
}

/* The first time at which another event could fire. */
static AnimTime
find_next_change (const AnimPlayer *player)
{
  const AnimInfo *info = get_info (player);
  const AnimData *data = player->data;
  double tick = find_tick (player, get_turn_time (player)), tick_end;
  AnimTime cel_end = player->sample.start + player->sample.duration, change;

  if (player->finished)
    return ANIM_FOREVER;
  if (info->n_events == 0)
    return player->turn.start + player->turn.clip.duration;
  if (!may_tween_parameter (info) || tick >= info->tweens->length)
    return cel_end;

  tick_end = (double) ANIM_SECOND * (tick + 1) * data->tick_denominator / data->tick_numerator;
  change = player->turn.start + (AnimTime) fmin (tick_end, (double) ANIM_FOREVER);
  return earlier (change > player->now ? change : player->now + 1, cel_end);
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
  const AnimInfo *info = get_info (player);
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
  player->released_at = ANIM_FOREVER;
  anim_player_seek (player, 0);
  player->fired.animation = -1;
  return true;
}

void
anim_player_advance (AnimPlayer *player, double seconds)
{
  double exact = to_flicks (seconds) + player->carry;
  double step = floor (exact + 0.5);
  AnimTime target = earlier (player->now + (AnimTime) step, ANIM_FOREVER - 1);
  unsigned jumps = ++player->jumps;

  player->carry = exact - step;
  while (player->on_event && player->jumps == jumps)
    if (!has_fired (player))
      anim_player_fire (player);
    else if (find_next_change (player) <= target)
      anim_player_move_to (player, find_next_change (player));
    else
      break;

  if (player->jumps == jumps)
    {
      anim_player_move_to (player, target);
      mark_fired (player);
    }
}

void
anim_player_seek (AnimPlayer *player, double seconds)
{
  AnimTime now = earlier ((AnimTime) round (to_flicks (seconds)), ANIM_FOREVER - 1);

  if (now < player->released_at)
    {
      begin_turn (player, player->first, 0);
      player->origin = player->turn;
      player->released_at = 0;
    }
  player->turn = player->origin;
  choose_facing (player);
  player->carry = 0;
  player->jumps++;
  anim_player_move_to (player, now);
  mark_fired (player);
}

void
anim_player_release (AnimPlayer *player)
{
  player->turn.clip = anim_clip_release (&player->turn.clip, player->now - player->turn.start);
  player->origin = player->turn;
  player->released_at = player->now;
  anim_player_move_to (player, player->now);
}

void
anim_player_set_parameter (AnimPlayer *player, double parameter)
{
  player->parameter = parameter;
  anim_player_move_to (player, player->now);
}

void
anim_player_face (AnimPlayer *player, double x, double y)
{
  double longest = fmax (fabs (x), fabs (y)), length;

  if (longest == 0 || !isfinite (x) || !isfinite (y))
    return;

  x /= longest;
  y /= longest;
  length = sqrt (x * x + y * y);
  player->face_x = x / length;
  player->face_y = y / length;
  choose_facing (player);
  anim_player_move_to (player, player->now);
}

bool
anim_player_wear (AnimPlayer *player, int skin)
{
  int place;

  if (skin < 0 || skin >= player->data->n_skins)
    return false;

  place = find_layer (player, player->data->skins[skin].layer);
  if (!has_layer_at (player, place, player->data->skins[skin].layer))
    {
      if (player->n_worn == ANIM_MAX_WORN)
        return false;
      for (int i = player->n_worn++; i > place; i--)
        player->worn[i] = player->worn[i - 1];
    }
  player->worn[place] = skin;
  anim_player_move_to (player, player->now);
  return true;
}

void
anim_player_take_off (AnimPlayer *player, int skin)
{
  int count = 0;

  for (int i = 0; i < player->n_worn; i++)
    if (player->worn[i] != skin)
      player->worn[count++] = player->worn[i];
  player->n_worn = count;
  anim_player_move_to (player, player->now);
}

static int
add_layers (const AnimPlayer *player, int from, int to, AnimPart *parts, int count)
{
  for (int i = from; i < to; i++)
    {
      const AnimSwap *swap = find_swap (player, player->worn[i], player->frame);

      if (swap)
        parts[count++] = make_part (player, swap, player->frame, false);
    }
  return count;
}

int
anim_player_parts (const AnimPlayer *player, AnimPart parts[ANIM_MAX_PARTS])
{
  int count = 0;

  if (player->sample.shadow_frame >= 0)
    parts[count++] = make_body (player, player->sample.shadow_frame, true);
  count = add_layers (player, 0, find_layer (player, 0), parts, count);
  parts[count++] = make_body (player, player->frame, false);
  return add_layers (player, find_layer (player, 1), player->n_worn, parts, count);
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
  double values[ANIM_N_CHANNELS] = { 0, 0, 1, 1, 0, 1, 0 };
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
  return pose;
}

AnimPlayerPose
anim_player_pose (const AnimPlayer *player)
{
  return anim_player_pose_at (player, get_turn_time (player));
}
