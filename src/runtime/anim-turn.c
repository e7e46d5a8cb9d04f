/* Which animation is on screen, and in which facing: Next, random choices, holds and requests. */

#include "runtime/anim-player-private.h"

#include <math.h>

/* Facings whose dot products with a vector differ by no more than this are as near to it. */
#define FACING_TIE 1e-6

/* A player's random choices repeat after this many, which keeps a long seek short. */
#define PICK_SIDE 16
#define PICK_PERIOD (PICK_SIDE * PICK_SIDE)

/* The square of a number below this prime is exact in a double, so every port can hash with it. */
#define HASH_PRIME INT64_C (67108859)

/* A turn that is being watched for, to see whether the turns have begun to repeat. */
typedef struct
{
  int animation, picks, waiting;
  bool owed;
  double degrees;
  AnimTime start;
  unsigned steps;
} Watch;

static bool
is_nearer (const AnimPlayer *player, const AnimHeading *one, const AnimHeading *other)
{
  double x = one->x - other->x, y = one->y - other->y;
  double lead = x * player->face_x + y * player->face_y;

  if (fabs (lead) <= FACING_TIE)
    lead = x * player->facing.x + y * player->facing.y;
  return fabs (lead) > FACING_TIE ? lead > 0 : one->degrees < other->degrees;
}

void
anim_player_choose_facing (AnimPlayer *player)
{
  const AnimInfo *info = anim_player_get_info (player);

  player->shown = info;
  for (int i = 0; (player->face_x != 0 || player->face_y != 0) && i < info->n_facings; i++)
    if (is_nearer (player, &info->facings[i].facing, &player->shown->facing))
      player->shown = &info->facings[i];
  if (player->shown->facing.name)
    player->facing = player->shown->facing;
}

void
anim_player_face (AnimPlayer *player, double x, double y)
{
  const AnimInfo *shown = player->shown;
  double longest = fmax (fabs (x), fabs (y)), length;

  if (longest == 0 || !isfinite (x) || !isfinite (y))
    return;

  x /= longest;
  y /= longest;
  length = sqrt (x * x + y * y);
  player->face_x = x / length;
  player->face_y = y / length;
  anim_player_choose_facing (player);
  if (player->shown != shown)
    anim_player_move_to (player, player->now);
}

void
anim_player_begin_turn (AnimPlayer *player, int animation, AnimTime start)
{
  AnimTurn *turn = &player->turn;

  turn->animation = animation;
  turn->clip = anim_clip_compile (&anim_player_get_info (player)->definition);
  turn->start = turn->checked = start;
  turn->released = false;
  turn->owed = turn->owed && animation != turn->held;
  if (turn->waits_until < start)
    turn->waiting = -1;
  anim_player_choose_facing (player);
}

static void
start_requested (AnimPlayer *player, int animation, AnimTime start)
{
  player->turn.waiting = -1;
  player->turn.owed = player->turn.held >= 0;
  anim_player_begin_turn (player, animation, start);
}

static void
start_held (AnimPlayer *player, int animation, AnimTime start)
{
  player->turn.waiting = -1;
  anim_player_begin_turn (player, animation, start);
}

static int64_t
hash (int64_t a, int64_t b)
{
  int64_t x = (a + b * 40503 + 12345678) % HASH_PRIME;

  for (int i = 0; i < 3; i++)
    x = (x * x + b + 1) % HASH_PRIME;
  return x;
}

/* A number from 0 to under 1. The seed shuffles equal slices of that range, and each pick of a
 * period has its own, so that a period matches the weights closely. */
static double
draw (uint32_t seed, int pick)
{
  int64_t key = hash (seed % HASH_PRIME, seed / HASH_PRIME);
  int64_t high = pick / PICK_SIDE, low = pick % PICK_SIDE;

  for (int64_t step = 0; step < 4; step++)
    {
      int64_t mixed = (high + hash (key, step * PICK_SIDE + low)) % PICK_SIDE;

      high = low;
      low = mixed;
    }
  return ((double) (high * PICK_SIDE + low) +
          (double) hash (key, PICK_PERIOD + pick) / (double) HASH_PRIME) /
         PICK_PERIOD;
}

static int
pick_next (AnimPlayer *player)
{
  const AnimInfo *info = anim_player_get_info (player);
  double rest = 0;
  int choice = 0;

  if (info->n_choices == 0)
    return info->next;

  for (int i = 0; i < info->n_choices; i++)
    rest += info->choices[i].weight;
  rest *= draw (player->seed, player->turn.picks);
  player->turn.picks = (player->turn.picks + 1) % PICK_PERIOD;
  while (choice < info->n_choices - 1 && rest >= info->choices[choice].weight)
    rest -= info->choices[choice++].weight;
  return info->choices[choice].animation;
}

/* What a window on @cel starts for @wanted, or -1. */
static int
find_window (const AnimPlayer *player, int wanted, int cel)
{
  const AnimInfo *info = anim_player_get_info (player);

  for (int i = 0; i < info->n_cancels; i++)
    if (info->cancels[i].wanted == wanted && info->cancels[i].first <= cel &&
        cel <= info->cancels[i].last)
      return info->cancels[i].starts;
  return -1;
}

static int
get_waiting (const AnimTurn *turn, AnimTime time)
{
  return time <= turn->waits_until ? turn->waiting : -1;
}

static int
get_owed (const AnimTurn *turn)
{
  return turn->owed ? turn->held : -1;
}

bool
anim_player_may_cancel (const AnimPlayer *player)
{
  const AnimTurn *turn = &player->turn;

  return anim_player_get_info (player)->n_cancels > 0 &&
         (turn->owed || get_waiting (turn, turn->checked) >= 0);
}

static bool
can_cancel (const AnimPlayer *player, int cel, AnimTime time)
{
  return find_window (player, get_waiting (&player->turn, time), cel) >= 0 ||
         find_window (player, get_owed (&player->turn), cel) >= 0;
}

static void
cancel (AnimPlayer *player, int cel, AnimTime time)
{
  int requested = find_window (player, get_waiting (&player->turn, time), cel);

  if (requested >= 0)
    start_requested (player, requested, time);
  else
    start_held (player, find_window (player, player->turn.held, cel), time);
}

bool
anim_player_try_cancel (AnimPlayer *player)
{
  if (player->finished || !can_cancel (player, player->cel, player->now))
    return false;

  cancel (player, player->cel, player->now);
  return true;
}

/* The start of the first unchecked cel that is cancelled, if that is by @limit, or ANIM_FOREVER. */
static AnimTime
find_cancelled_cel (const AnimPlayer *player, AnimTime limit, int *cel)
{
  const AnimTurn *turn = &player->turn;
  const AnimClip *clip = &turn->clip;
  AnimSample sample;
  int64_t enough;

  if (!anim_player_may_cancel (player))
    return ANIM_FOREVER;

  sample = anim_clip_seek (clip, turn->checked - turn->start, 0);
  enough = (sample.pass > 2 ? sample.pass : 2) + 2;
  for (;;)
    {
      AnimTime into = anim_time_add (sample.start, sample.duration);

      /* The middle passes are alike, so after one whole one only the last can be different. */
      if (sample.pass >= enough && sample.pass < clip->passes)
        into = clip->passes < ANIM_FOREVER ? clip->runs[clip->n_runs - 1].start : ANIM_FOREVER;
      if (into >= clip->duration || turn->start + into > limit)
        return ANIM_FOREVER;

      sample = anim_clip_seek (clip, into, 0);
      *cel = sample.cel;
      if (can_cancel (player, sample.cel, turn->start + into))
        return turn->start + into;
    }
}

AnimTime
anim_player_find_turn_end (const AnimPlayer *player)
{
  int cel;
  AnimTime cancelled = find_cancelled_cel (player, ANIM_FOREVER - 1, &cel);

  return cancelled < ANIM_FOREVER ? cancelled
                                  : anim_time_add (player->turn.start, player->turn.clip.duration);
}

/* Starts what follows the turn's end. Returns false if nothing does. */
static bool
end_turn (AnimPlayer *player)
{
  const AnimTurn *turn = &player->turn;
  AnimTime end = turn->start + turn->clip.duration;
  int next = pick_next (player), waiting = get_waiting (turn, end);
  bool yields = next < 0 || player->data->animations[next].priority == 0;

  if (yields && waiting >= 0)
    start_requested (player, waiting, end);
  else if ((yields && turn->owed) || (next < 0 && turn->held >= 0 && turn->held != turn->animation))
    start_held (player, turn->held, end);
  else if (next >= 0)
    anim_player_begin_turn (player, next, end);
  else
    return false;
  return true;
}

/* Skips whole rounds once the watched turn comes again. A later one is watched each time that the
 * walk has doubled, since the first turns may be no part of the cycle. */
static void
skip_rounds (AnimPlayer *player, Watch *watch)
{
  AnimTurn *turn = &player->turn;
  AnimTime limit =
      turn->waiting >= 0 && turn->waits_until < player->now ? turn->waits_until : player->now;
  Watch seen = { turn->animation,        turn->picks, turn->waiting, turn->owed,
                 player->facing.degrees, turn->start, ++watch->steps };

  if (seen.steps > 1 && seen.animation == watch->animation && seen.picks == watch->picks &&
      seen.waiting == watch->waiting && seen.owed == watch->owed && seen.degrees == watch->degrees)
    seen.start = turn->start = turn->checked =
        limit - (limit - turn->start) % (turn->start - watch->start);
  if ((seen.steps & (seen.steps - 1)) == 0)
    *watch = seen;
}

void
anim_player_follow_turns (AnimPlayer *player)
{
  AnimTurn *turn = &player->turn;
  Watch every_turn = ANIM_ZERO, every_period = ANIM_ZERO;
  int first_pick = (turn->picks + 1) % PICK_PERIOD;

  for (;;)
    {
      int cel = 0, picks = turn->picks;
      AnimTime cancelled = find_cancelled_cel (player, player->now, &cel);

      if (cancelled < ANIM_FOREVER)
        cancel (player, cel, cancelled);
      else if (player->now - turn->start < turn->clip.duration || !end_turn (player))
        break;

      if (turn->picks == picks)
        skip_rounds (player, &every_turn);
      else if (turn->picks == first_pick)
        skip_rounds (player, &every_period);
    }
  if (player->now > turn->checked)
    turn->checked = player->now;
}

void
anim_player_restart (AnimPlayer *player, int animation)
{
  player->turn.held = player->turn.waiting = -1;
  player->turn.owed = false;
  anim_player_begin_turn (player, animation, player->now);
  anim_player_end_call (player);
}

void
anim_player_release_turn (AnimPlayer *player, AnimTime into)
{
  AnimTurn *turn = &player->turn;
  AnimClip clip = anim_clip_release (&turn->clip, into);

  if (clip.passes == turn->clip.passes && clip.duration == turn->clip.duration)
    return;

  turn->released = true;
  turn->released_at = into;
  turn->clip = clip;
}

void
anim_player_release (AnimPlayer *player)
{
  anim_player_release_turn (player, player->now - player->turn.start);
  anim_player_end_call (player);
}

static bool
is_free (const AnimPlayer *player)
{
  return player->finished || anim_player_get_info (player)->priority == 0;
}

static bool
has_outro_to_play (const AnimPlayer *player)
{
  const AnimDefinition *definition = player->turn.clip.definition;
  AnimBounds bounds = player->turn.clip.bounds;

  return !player->finished && definition->mode == ANIM_MODE_LOOP && definition->loop_count < 0 &&
         bounds.last > bounds.loop_last && bounds.last > bounds.loop_first;
}

bool
anim_player_hold (AnimPlayer *player, int animation)
{
  AnimTurn *turn = &player->turn;
  int starts;

  if (animation < 0 || animation >= player->data->n_animations)
    return false;
  if (animation == turn->held)
    return true;

  starts = player->finished ? -1 : find_window (player, animation, player->cel);
  turn->held = animation;
  turn->owed = animation != turn->animation || turn->released;
  if (turn->owed && is_free (player) && has_outro_to_play (player))
    anim_player_release_turn (player, player->now - turn->start);
  else if (turn->owed && (starts >= 0 || is_free (player)))
    start_held (player, starts >= 0 ? starts : animation, player->now);
  anim_player_end_call (player);
  return true;
}

bool
anim_player_request (AnimPlayer *player, int animation)
{
  const AnimInfo *info;
  int starts;

  if (animation < 0 || animation >= player->data->n_animations)
    return false;

  info = &player->data->animations[animation];
  starts = player->finished ? -1 : find_window (player, animation, player->cel);
  if (starts >= 0 || is_free (player) || info->priority > anim_player_get_info (player)->priority)
    start_requested (player, starts >= 0 ? starts : animation, player->now);
  else
    {
      player->turn.waiting = animation;
      player->turn.waits_until = anim_time_add (player->now, info->buffer);
    }
  anim_player_end_call (player);
  return true;
}
