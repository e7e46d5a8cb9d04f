#include "document/westwood/anim-westwood-schedule.h"

#include <string.h>

/* A Rate counts frames a minute, at the nominal 15 ticks a second. */
#define TICKS_A_MINUTE 900

/* An endless loop repeats its random delays after this many passes. */
#define ENDLESS_DRAWS 16

/* Keys are held to this, and a position that runs off stops at twice it. No image comes near
 * either, and it takes a game more than ANIM_FOREVER to count that far. */
#define FARTHEST (1 << 28)

/* What the game keeps of a playing animation, at the start of a run. */
typedef struct
{
  int position, direction;
  int hidden; /* ticks, if a loop jump has just been made */
  int draw;   /* the index of the next random delay */
  guint run;
  gint64 pass;
} Place;

typedef struct
{
  AnimWestwoodType type;
  AnimTime tick;
  int left; /* passes, this one included */
  Place place;
  GArray *visited; /* the places since `left` last changed */
  GArray *runs;
  AnimSchedule schedule;
} Compiler;

int
anim_westwood_rate_to_delay (int rate)
{
  if (rate == -1)
    return 1;
  return rate > 0 ? TICKS_A_MINUTE / rate : 0;
}

AnimIntPair
anim_westwood_random_rate_to_delays (AnimIntPair rates)
{
  int shortest = rates.first > 0 ? TICKS_A_MINUTE / rates.first : 0;
  int longest = rates.second > 0 ? TICKS_A_MINUTE / rates.second : 0;

  return (AnimIntPair){ MIN (shortest, longest), longest };
}

int
anim_westwood_normalize_delay (int delay, int speed)
{
  static const guint8 short_delays[][ANIM_WESTWOOD_MAX_SPEED + 1] = {
    { 0, 0, 0, 0, 0, 0, 0 }, { 2, 2, 1, 1, 1, 1, 1 }, { 3, 3, 3, 2, 2, 2, 1 },
    { 5, 4, 4, 3, 3, 2, 2 }, { 7, 6, 5, 4, 4, 4, 3 },
  };

  return delay < (int) G_N_ELEMENTS (short_delays) ? short_delays[delay][speed]
                                                   : delay * 8 / (speed + 1);
}

/* A hash and not a generator, so that one draw can be made without those before it. */
int
anim_westwood_draw (guint32 seed, guint32 index, AnimIntPair range)
{
  gint64 low = MIN (range.first, range.second), high = MAX (range.first, range.second);
  guint64 bits = (guint64) seed << 32 | index;

  for (int round = 0; round < 3; round++)
    bits = (bits ^ bits >> 31) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15) + 1;
  return (int) (low + (gint64) ((bits >> 32) % (guint64) (high - low + 1)));
}

static AnimTime
multiply (AnimTime length, gint64 count)
{
  return length > ANIM_FOREVER / count ? ANIM_FOREVER : length * count;
}

static AnimRun *
get_last_run (const Compiler *compiler)
{
  return &g_array_index (compiler->runs, AnimRun, compiler->runs->len - 1);
}

/* Passes that are one run each, and alike, become repeats. An endless loop needs no such care. */
static gboolean
repeats_last_run (const Compiler *compiler, const AnimRun *run)
{
  const AnimRun *last = compiler->runs->len > 0 ? get_last_run (compiler) : NULL;

  return last != NULL && !compiler->type.pingpong && compiler->left != ANIM_WESTWOOD_ENDLESS &&
         last->first == run->first && last->last == run->last && last->each == run->each &&
         last->hidden == run->hidden && last->pass + last->repeats == run->pass;
}

/* Shows the positions from @first to @last for @ticks each, or for ever if that is 0. */
static void
add_run (Compiler *compiler, int first, int last, int ticks, gboolean hidden)
{
  AnimRun run = { .start = compiler->schedule.end,
                  .pass = compiler->place.pass,
                  .repeats = 1,
                  .first = compiler->type.start + first,
                  .last = compiler->type.start + last,
                  .each = ticks > 0 ? multiply (compiler->tick, ticks) : ANIM_FOREVER,
                  .hidden = hidden };

  if (run.start >= ANIM_FOREVER)
    return;

  run.period = multiply (run.each, ABS (last - first) + 1);
  compiler->schedule.end = anim_time_add (run.start, run.period);
  if (repeats_last_run (compiler, &run))
    get_last_run (compiler)->repeats++;
  else
    g_array_append_val (compiler->runs, run);
}

/* Shows the positions from the present one up to @stop, which is left out. */
static void
play_until (Compiler *compiler, int stop)
{
  const Place *place = &compiler->place;
  int first = place->position, delay = compiler->type.delay;

  if (place->hidden > 0)
    {
      add_run (compiler, first, first, place->hidden, TRUE);
      add_run (compiler, first, first, MAX (delay - place->hidden, 1), FALSE);
      first += place->direction;
    }
  if (first != stop)
    add_run (compiler, first, stop - place->direction, delay, FALSE);
}

static int
get_limit (const Compiler *compiler)
{
  return compiler->left > 1 ? compiler->type.loop_end - compiler->type.start : compiler->type.end;
}

/* Where ping-pong turns on its way down. */
static int
get_bottom (const Compiler *compiler)
{
  return compiler->left > 1 ? compiler->type.start : 0;
}

static gboolean
turns_at (const Compiler *compiler, int position)
{
  return compiler->type.pingpong &&
         (position >= get_limit (compiler) || position == get_bottom (compiler));
}

/* The position at which a pass is over on the way up, and on the way down. */
static AnimIntPair
get_pass_ends (const Compiler *compiler)
{
  const AnimWestwoodType *type = &compiler->type;
  AnimIntPair ends = { get_limit (compiler), -3 * FARTHEST };

  if (type->reverse)
    ends.second = type->tiberian_sun ? type->start : 0;
  else if (type->shadow && !type->tiberian_sun)
    ends.first = MIN (ends.first, type->loop_end - type->start);
  return ends;
}

/* The first position ahead at which the animation turns, or its pass is over. */
static int
find_stop (const Compiler *compiler)
{
  AnimIntPair ends = get_pass_ends (compiler);
  int direction = compiler->place.direction, ahead = compiler->place.position + direction;
  int stop = direction > 0 ? ends.first : ends.second, bottom = get_bottom (compiler);

  if (ahead >= ends.first || ahead <= ends.second)
    return ahead;
  if (compiler->type.pingpong && bottom >= MIN (ahead, stop) && bottom <= MAX (ahead, stop))
    return bottom;
  return stop;
}

/* If the animation is in a state that it was in before, the runs since then repeat for ever. */
static gboolean
close_cycle (Compiler *compiler)
{
  Place *place = &compiler->place;

  place->run = compiler->runs->len;
  for (guint i = 0; i < compiler->visited->len; i++)
    {
      const Place *old = &g_array_index (compiler->visited, Place, i);

      if (old->position == place->position && old->direction == place->direction &&
          old->hidden == place->hidden && old->draw == place->draw)
        {
          compiler->schedule.cycle = (int) old->run;
          compiler->schedule.cycle_passes = place->pass - old->pass;
          return TRUE;
        }
    }
  g_array_append_val (compiler->visited, *place);
  return FALSE;
}

static void
jump_back (Compiler *compiler)
{
  const AnimWestwoodType *type = &compiler->type;
  Place *place = &compiler->place;

  place->pass++;
  place->position = type->reverse ? type->loop_end : type->loop_start - type->start;
  place->hidden = anim_westwood_draw (type->seed, place->draw, type->loop_delay);
  if (type->loop_delay.first != type->loop_delay.second)
    place->draw++;

  if (compiler->left == ANIM_WESTWOOD_ENDLESS)
    place->draw %= ENDLESS_DRAWS;
  else
    {
      compiler->left--;
      g_array_set_size (compiler->visited, 0);
    }
}

static void
play (Compiler *compiler)
{
  Place *place = &compiler->place;

  while (compiler->schedule.end < ANIM_FOREVER && !close_cycle (compiler))
    {
      int stop = find_stop (compiler);

      play_until (compiler, stop);
      place->hidden = 0;
      if (stop == -3 * FARTHEST)
        add_run (compiler, stop, stop, 0, FALSE);
      else if (turns_at (compiler, stop))
        {
          place->position = stop;
          place->direction = -place->direction;
        }
      else if (compiler->left > 1)
        jump_back (compiler);
      else
        break;
    }
}

static void
fly (Compiler *compiler)
{
  const AnimWestwoodType *type = &compiler->type;

  add_run (compiler, 0, type->high, type->delay, FALSE);
  if (compiler->schedule.end >= ANIM_FOREVER)
    return;

  compiler->place.pass++;
  add_run (compiler, type->low, MAX (type->low, type->high), type->delay, FALSE);
  compiler->schedule.cycle = 1;
  compiler->schedule.cycle_passes = 1;
}

static Place
enter (const AnimWestwoodType *type, AnimEntrance entrance)
{
  Place place = { .direction = entrance == ANIM_ENTRANCE_NEXT_BACKWARD ? -1 : 1, .pass = 1 };

  if (entrance != ANIM_ENTRANCE_CREATED)
    place.position = type->start;
  else if (type->reverse)
    {
      place.position = type->tiberian_sun ? type->loop_end : type->loop_end - 1;
      place.direction = -1;
    }
  return place;
}

static AnimSchedule *
finish (const Compiler *compiler)
{
  gsize size = compiler->runs->len * sizeof (AnimRun);
  AnimSchedule *schedule = g_malloc (sizeof (AnimSchedule) + size);

  *schedule = compiler->schedule;
  schedule->runs = memcpy (schedule + 1, compiler->runs->data, size);
  schedule->n_runs = (int) compiler->runs->len;
  if (schedule->end >= ANIM_FOREVER)
    schedule->cycle = -1;
  schedule->passes = schedule->cycle >= 0 ? ANIM_FOREVER : compiler->place.pass;
  return schedule;
}

AnimSchedule *
anim_westwood_compile (const AnimWestwoodType *type,
                       AnimEntrance entrance,
                       AnimTime tick,
                       AnimEntrance *exit)
{
  g_autoptr (GArray) visited = g_array_new (FALSE, FALSE, sizeof (Place));
  g_autoptr (GArray) runs = g_array_new (FALSE, FALSE, sizeof (AnimRun));
  Compiler compiler = {
    *type, tick, MAX (type->loop_count, 1), .visited = visited, .runs = runs, .schedule.cycle = -1
  };

  compiler.type.start = CLAMP (type->start, -FARTHEST, FARTHEST);
  compiler.type.end = CLAMP (type->end, -FARTHEST, FARTHEST);
  compiler.type.loop_start = CLAMP (type->loop_start, -FARTHEST, FARTHEST);
  compiler.type.loop_end = CLAMP (type->loop_end, -FARTHEST, FARTHEST);
  compiler.place = enter (&compiler.type, entrance);

  if (type->absent)
    add_run (&compiler, 0, 0, 1, TRUE);
  else if (type->projectile)
    fly (&compiler);
  else
    play (&compiler);

  *exit = compiler.place.direction > 0 ? ANIM_ENTRANCE_NEXT : ANIM_ENTRANCE_NEXT_BACKWARD;
  return finish (&compiler);
}
