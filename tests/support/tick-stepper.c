#include "support/tick-stepper.h"

#define N_ANIMATIONS 5
#define MAX_CELS 5
#define PRIME 67108859

typedef struct
{
  int n_cels, ticks[MAX_CELS];
  int loop_first, loop_last, passes; /* 1 for once, and -1 for ever */
  int priority, buffer, next;
  int weights[N_ANIMATIONS];
  int windows[N_ANIMATIONS][MAX_CELS]; /* what starts for each wanted animation, plus 1 */
} Rules;

typedef struct
{
  Ticked *out;
  Rules rules[N_ANIMATIONS];
  TickedState state;
  int tick, ticks_left, pass, picks;
  gboolean last_pass, released, owed;
  int held, waiting, waits_until;
  int fired_tick, fired_animation, fired_cel;
} Player;

static int
pick (GRand *rand, int min, int max)
{
  return g_rand_int_range (rand, min, max + 1);
}

static void
pick_cels (GRand *rand, Rules *rules, GString *text)
{
  rules->n_cels = pick (rand, 1, MAX_CELS);
  rules->loop_first = pick (rand, 0, rules->n_cels - 1);
  rules->loop_last = pick (rand, rules->loop_first, rules->n_cels - 1);
  rules->passes = (int[]){ 1, 1, 1, -1, -1, 2, 9 }[pick (rand, 0, 6)];

  g_string_append (text, "\nFrames=");
  for (int cel = 0; cel < rules->n_cels; cel++)
    g_string_append_printf (text, "%d;", cel);
  g_string_append (text, "\nEvents=");
  for (int cel = 0; cel < rules->n_cels; cel++)
    g_string_append_printf (text, "%d:cel;", cel);
  g_string_append (text, "\nDurations=");
  for (int cel = 0; cel < rules->n_cels; cel++)
    g_string_append_printf (text, "%dt;", rules->ticks[cel] = pick (rand, 1, 4));

  if (rules->passes == 1)
    g_string_append (text, "\nMode=oneshot");
  else
    g_string_append_printf (text, "\nLoopStart=%d\nLoopEnd=%d\nLoopCount=%d", rules->loop_first,
                            rules->loop_last + 1, rules->passes);
}

static void
pick_control (GRand *rand, Rules *rules, GString *text)
{
  int follows = pick (rand, 0, 3);

  rules->priority = rules->passes == 1;
  rules->buffer = 6;
  rules->next = -1;
  if (pick (rand, 0, 2) == 0)
    g_string_append_printf (text, "\nPriority=%d", rules->priority = pick (rand, 0, 3));
  if (pick (rand, 0, 1) == 0)
    g_string_append_printf (text, "\nBuffer=%dt",
                            rules->buffer = (int[]){ 0, 1, 12, 150 }[pick (rand, 0, 3)]);
  if (follows >= 2)
    g_string_append_printf (text, "\nNext=%d", rules->next = pick (rand, 0, N_ANIMATIONS - 1));
  if (follows == 1)
    g_string_append (text, "\nNextOneOf=");
  for (int i = 0; follows == 1 && i < N_ANIMATIONS; i++)
    g_string_append_printf (text, "%d:%d;", rules->weights[i] = pick (rand, 0, 2), i);

  for (int wanted = 0; wanted < N_ANIMATIONS; wanted++)
    if (pick (rand, 0, 3) == 0)
      {
        int first = pick (rand, 0, rules->n_cels - 1), last = pick (rand, first, rules->n_cels - 1);
        int starts = pick (rand, 0, 1) ? wanted : pick (rand, 0, N_ANIMATIONS - 1);

        g_string_append_printf (text, "\nCancel %d=%d-%d", wanted, first, last);
        if (starts != wanted)
          g_string_append_printf (text, ":%d", starts);
        for (int cel = first; cel <= last; cel++)
          rules->windows[wanted][cel] = starts + 1;
      }
}

static const Rules *
get_rules (const Player *player)
{
  return &player->rules[player->state.animation];
}

static void
show_cel (Player *player, int cel)
{
  int animation = player->state.animation;

  player->state.cel = cel;
  player->ticks_left = get_rules (player)->ticks[cel];

  /* An animation that starts over at the instant that it started fires nothing again. */
  if (player->fired_tick != player->tick || player->fired_animation != animation ||
      player->fired_cel != cel)
    g_string_append_printf (player->out->events, "%d:%d/%d ", player->tick, animation, cel);
  player->fired_tick = player->tick;
  player->fired_animation = animation;
  player->fired_cel = cel;
}

static void
start (Player *player, int animation)
{
  player->state = (TickedState){ animation };
  player->pass = 1;
  player->last_pass = get_rules (player)->passes == 1;
  player->released = FALSE;
  player->owed &= animation != player->held;
  show_cel (player, 0);
}

static void
start_by (Player *player, TickedCallKind kind, int animation)
{
  player->waiting = -1;
  player->owed |= kind == TICKED_REQUEST && player->held >= 0;
  start (player, animation);
}

static int
find_window (const Player *player, int wanted, int cel)
{
  return wanted >= 0 && !player->state.finished ? get_rules (player)->windows[wanted][cel] - 1 : -1;
}

static double
hash (double a, double b)
{
  gint64 x = (gint64) (a + b * 40503 + 12345678) % PRIME;

  for (int i = 0; i < 3; i++)
    x = (gint64) ((double) x * (double) x + b + 1) % PRIME;
  return (double) x;
}

static int
choose (Player *player, int total)
{
  guint32 upper = player->out->seed / PRIME;
  double key = hash (player->out->seed % PRIME, upper), rest;
  int number = player->picks++ % 256, slice = number, choice = 0;

  for (int step = 0; step < 4; step++)
    slice = slice % 16 * 16 + (slice / 16 + (int) hash (key, step * 16 + slice % 16)) % 16;
  rest = (slice + hash (key, 256 + number) / PRIME) / 256 * total;
  while ((rest -= get_rules (player)->weights[choice]) >= 0)
    choice++;
  return choice;
}

static void
end (Player *player)
{
  int next = get_rules (player)->next, total = 0;

  for (int i = 0; i < N_ANIMATIONS; i++)
    total += get_rules (player)->weights[i];
  next = total > 0 ? choose (player, total) : next;

  if (next >= 0 && (player->rules[next].priority > 0 || (player->waiting < 0 && !player->owed)))
    start (player, next);
  else if (player->waiting >= 0)
    start_by (player, TICKED_REQUEST, player->waiting);
  else if (player->owed || (player->held >= 0 && player->held != player->state.animation))
    start_by (player, TICKED_HOLD, player->held);
  else
    player->state.finished = TRUE;
}

static void
step (Player *player)
{
  const Rules *rules = get_rules (player);
  int cel = player->state.cel + 1;

  if (++player->tick > player->waits_until)
    player->waiting = -1;
  if (player->state.finished || --player->ticks_left > 0)
    return;

  if (!player->last_pass && cel > rules->loop_last)
    {
      cel = rules->loop_first;
      player->last_pass = ++player->pass == rules->passes;
    }

  if (cel == rules->n_cels)
    end (player);
  else if (find_window (player, player->waiting, cel) >= 0)
    start_by (player, TICKED_REQUEST, find_window (player, player->waiting, cel));
  else if (player->owed && find_window (player, player->held, cel) >= 0)
    start_by (player, TICKED_HOLD, find_window (player, player->held, cel));
  else
    show_cel (player, cel);
}

static void
release (Player *player)
{
  player->released |= !player->last_pass;
  player->last_pass = TRUE;
}

static void
make_call (Player *player, TickedCall call)
{
  const Rules *rules = get_rules (player), *wanted = &player->rules[call.animation];
  gboolean is_free = player->state.finished || rules->priority == 0;
  int window = find_window (player, call.animation, player->state.cel);

  if (call.kind == TICKED_RELEASE)
    release (player);
  else if (call.kind == TICKED_PLAY)
    {
      player->held = player->waiting = -1;
      player->owed = FALSE;
      player->fired_tick = -1;
      start (player, call.animation);
    }
  else if (call.kind == TICKED_REQUEST)
    {
      player->waiting = call.animation;
      player->waits_until = player->tick + wanted->buffer;
      if (window >= 0 || is_free || wanted->priority > rules->priority)
        start_by (player, call.kind, window >= 0 ? window : call.animation);
    }
  else if (call.animation != player->held)
    {
      player->held = call.animation;
      player->owed = call.animation != player->state.animation || player->released;
      if (player->owed && is_free && !player->state.finished && rules->passes < 0 &&
          rules->loop_last < rules->n_cels - 1)
        release (player);
      else if (player->owed && (window >= 0 || is_free))
        start_by (player, call.kind, window >= 0 ? window : call.animation);
    }
}

Ticked *
ticked_new (guint32 seed)
{
  static const TickedCallKind kinds[] = { TICKED_HOLD,    TICKED_HOLD,    TICKED_HOLD,
                                          TICKED_REQUEST, TICKED_REQUEST, TICKED_REQUEST,
                                          TICKED_REQUEST, TICKED_RELEASE, TICKED_PLAY };
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  Player player = { g_new0 (Ticked, 1), .held = -1, .waiting = -1, .fired_tick = -1 };
  int rarity = (int[]){ 4, 10, 30, 150 }[seed % 4];
  GString *text = g_string_new (NULL);
  Ticked *out = player.out;

  for (int i = 0; i < N_ANIMATIONS; i++)
    {
      g_string_append_printf (text, "%s[%d]", i > 0 ? "\n" : "", i);
      pick_cels (rand, &player.rules[i], text);
      pick_control (rand, &player.rules[i], text);
    }
  *out = (Ticked){ g_string_free (text, FALSE), g_rand_int (rand),
                   g_array_new (FALSE, FALSE, sizeof (TickedCall)), .events = g_string_new (NULL) };

  start (&player, 0);
  for (int tick = 0; tick < TICKED_TICKS; tick++)
    {
      if (tick > 0)
        step (&player);
      while (pick (rand, 1, rarity) == 1)
        {
          TickedCall call = { tick, kinds[pick (rand, 0, G_N_ELEMENTS (kinds) - 1)] };

          call.animation = pick (rand, 0, N_ANIMATIONS - 1);
          g_array_append_val (out->calls, call);
          make_call (&player, call);
        }
      out->states[tick] = player.state;
    }
  return out;
}

void
ticked_free (Ticked *ticked)
{
  g_free (ticked->text);
  g_array_unref (ticked->calls);
  g_string_free (ticked->events, TRUE);
  g_free (ticked);
}
