#include "control-traces.h"

#include <string.h>

#include "random-project.h"
#include "support/tick-stepper.h"

#define STEPPER_SEEDS 60
#define RANDOM_CALLS 8000
#define RELOAD_CALLS 8000

/* Each game saves its player at the first of these ticks, and at the second goes back to replay. */
#define SAVE_TICK 100
#define RESTORE_TICK 200

typedef struct
{
  const Ticked *ticked;
  guint number;
  GString *calls, *expected;
} Game;

/* Where a game has got to. */
typedef struct
{
  int tick, played_at;
  guint call;
  const char *events;
} Place;

static void
put_project (GString *project, const Ticked *ticked, guint number)
{
  g_auto (GStrv) lines = g_strsplit (ticked->text, "\n", -1);

  g_string_append_printf (project, "[Character t%u]\n", number);
  for (char **line = lines; *line != NULL; line++)
    if (**line == '[')
      g_string_append_printf (project, "[Animation t%u/%s\nSprite=s\n", number, *line + 1);
    else
      g_string_append_printf (project, "%s\n", *line);
}

static void
put_state (const Game *game, const Place *place)
{
  TickedState state = game->ticked->states[place->tick];

  g_string_append_c (game->calls, '\n');
  g_string_append_printf (game->expected, "state %.17g t%u/%d %d %d %d ...\n",
                          (place->tick - place->played_at) / 60.0, game->number, state.animation,
                          state.cel, state.cel, state.finished);
}

static const TickedCall *
get_call (const Game *game, const Place *place)
{
  const GArray *calls = game->ticked->calls;

  return place->call < calls->len ? &g_array_index (calls, TickedCall, place->call) : NULL;
}

/* The stepper doesn't say whether an event came before or after a play in the same tick. */
static void
put_events (const Game *game, Place *place, gboolean has_played)
{
  char *end;
  int tick;

  while (*place->events != '\0' &&
         (tick = (int) g_ascii_strtoll (place->events, &end, 10)) <= place->tick)
    {
      if (has_played && tick == place->tick)
        g_string_append (game->expected, "event *");
      else
        g_string_append_printf (game->expected, "event %.17g", (tick - place->played_at) / 60.0);
      g_string_append_printf (game->expected, " t%u/%c %c cel -\n", game->number, end[1], end[3]);
      place->events = strchr (end, ' ') + 1;
    }
}

/* One line of calls, which goes on to @tick in two uneven steps and makes that tick's calls. */
static void
step_to (const Game *game, Place *place, int tick)
{
  static const char *const verbs[] = { "hold", "request", "release", "play" };
  gboolean has_played = FALSE;
  const TickedCall *call;

  g_string_append_printf (game->calls, "advance %d 180;advance %d 90", tick - place->tick,
                          tick - place->tick);
  for (; (call = get_call (game, place)) != NULL && call->tick == tick; place->call++)
    {
      g_string_append_printf (game->calls, ";%s", verbs[call->kind]);
      if (call->kind != TICKED_RELEASE)
        g_string_append_printf (game->calls, " %d", call->animation);
      g_string_append (game->calls, ";advance 0 1");
      has_played |= call->kind == TICKED_PLAY;
    }

  place->tick = tick;
  put_events (game, place, has_played);
  place->played_at = has_played ? tick : place->played_at;
  put_state (game, place);
}

static void
play_until (const Game *game, Place *place, int end, int stride)
{
  while (place->tick < end)
    {
      const TickedCall *call = get_call (game, place);

      step_to (game, place, MIN (MIN (place->tick + stride, end), call ? call->tick : end));
    }
}

static void
play_game (const Game *game, int stride)
{
  Place place = { .events = game->ticked->events->str }, saved;

  g_string_append_printf (game->calls, "new t%u/0;seed %u 1;", game->number, game->ticked->seed);
  step_to (game, &place, 0);
  play_until (game, &place, SAVE_TICK, stride);
  g_string_append (game->calls, "save;");
  saved = place;
  play_until (game, &place, RESTORE_TICK, stride);
  g_string_append (game->calls, "restore;");
  play_until (game, &saved, TICKED_TICKS - 1, stride);
}

void
control_trace_stepper (GString *project, GString *calls, GString *expected)
{
  g_string_append (project, "[Project]\nVersion=2\n[Sprite s]\nFile=" RANDOM_SHEET "\nGrid=8x16\n");
  for (guint seed = 0; seed < STEPPER_SEEDS; seed++)
    {
      g_autoptr (Ticked) ticked = ticked_new (seed);
      Game game = { ticked, seed, calls, expected };

      put_project (project, ticked, seed);
      if (seed % 3 == 0)
        play_game (&game, 1);
      play_game (&game, 7);
      play_game (&game, TICKED_TICKS);
    }
}

/* The manual gives handlers 16 cels at one instant. */
static void
put_rally (GString *expected, int time)
{
  for (int i = 0; i < 16 / 2; i++)
    g_string_append_printf (
        expected, "event %d ping 0 request pong\nevent %d pong 0 request ping\n", time, time);
}

void
control_trace_handlers (GString *project, GString *calls, GString *expected)
{
  g_string_append (project,
                   "[Animation ping]\nSprite=s\nEnd=2\nFps=1\nEvents=0:request=pong;1:on;\n"
                   "[Animation pong]\nSprite=s\nEnd=2\nFps=1\nEvents=0:request=ping;\n"
                   "[Animation fresh]\nSprite=s\nFps=1\nEvents=1:reload=set3;2:on;\n");

  g_string_append (calls, "new ping;advance 0 1;advance 0 1\n");
  put_rally (expected, 0);
  g_string_append (expected, "state 0 ping 0 ...\n");

  g_string_append (calls, "new ping;advance 5 2\n");
  put_rally (expected, 0);
  g_string_append (expected, "event 1 ping 1 on -\n");
  put_rally (expected, 2);
  g_string_append (expected, "state 2.5 ping 0 ...\n");

  g_string_append (calls, "new fresh;advance 5 1\nadvance 1 1\n");
  g_string_append (expected, "event 1 fresh 1 reload set3\nstate 1 fresh 1 ...\n"
                             "event 2 fresh 2 on -\nstate 2 fresh 2 ...\n");
}

static void
put_random_call (GRand *rand, GString *calls)
{
  static const char *const owners[] = RANDOM_OWNERS;
  const char *owner = owners[g_rand_int_range (rand, 0, G_N_ELEMENTS (owners))];
  int kind = g_rand_int_range (rand, 0, 100), number = g_rand_int_range (rand, 0, RANDOM_TURNING);
  int amount = g_rand_int_range (rand, 0, 3000);

  if (kind < 3)
    g_string_append_printf (calls, "play %sc%d", owner, number);
  else if (kind < 25)
    g_string_append_printf (calls, "%s c%d", random_word (rand, "hold request"), number);
  else if (kind < 28)
    g_string_append (calls, "hold c1;advance 1 60;hold c1");
  else if (kind < 34)
    g_string_append_printf (calls, "face %d %d", amount % 3 - 1, number % 3 - 1);
  else if (kind < 38)
    g_string_append_printf (calls, "%s s%d", random_word (rand, "wear take_off"),
                            number % RANDOM_SKINS);
  else if (kind < 45)
    g_string_append (calls, random_word (rand, "release release save restore"));
  else if (kind < 50)
    g_string_append_printf (calls, "parameter %d %d", number, RANDOM_TURNING);
  else if (kind < 51)
    g_string_append_printf (calls, "seed %u 1;advance 0 1", g_rand_int (rand));
  else if (kind < 55)
    g_string_append_printf (calls, "seek %d %d", amount, kind < 54 ? 1000 : 1);
  else
    g_string_append_printf (calls, "advance %d %d", amount, kind < 95 ? 30000 : 1000);
}

void
control_trace_random (GRand *rand, GString *calls)
{
  g_string_append (calls, "new hero/c0;save\n");
  for (int i = 0; i < RANDOM_CALLS; i++)
    {
      put_random_call (rand, calls);
      g_string_append_c (calls, '\n');
    }
}

char *
control_trace_rename (const char *text)
{
  g_autoptr (GRegex) gone = g_regex_new ("\\b(c2|c5|s1)\\b", 0, 0, NULL);

  return g_regex_replace (gone, text, -1, 0, "new-\\1", 0, NULL);
}

void
control_trace_reloads (GRand *rand, GString *calls)
{
  int set = 5, saved = set;

  g_string_append (calls, "new hero/c0;save\n");
  for (int i = 0; i < RELOAD_CALLS; i++)
    {
      g_autoptr (GString) call = g_string_new (NULL);
      g_autofree char *renamed = NULL;

      if (random_chance (rand, 15))
        g_string_printf (call, "reload set%d", set = g_rand_int_range (rand, 4, 6));
      else
        put_random_call (rand, call);

      /* A copy has its data too. */
      if (g_str_equal (call->str, "save"))
        saved = set;
      else if (g_str_equal (call->str, "restore"))
        set = saved;
      renamed = control_trace_rename (call->str);
      g_string_append_printf (calls, "%s\n", set == 5 ? renamed : call->str);
    }
}
