#include "support/stepper.h"

#include "support/marked.h"

#define N_ANIMATIONS 4
#define MAX_CELS 6
#define MAX_RELEASES 4
#define MAX_SHOWINGS 150

typedef struct
{
  int n_cels, frames[MAX_CELS]; /* in playing order */
  AnimTime durations[MAX_CELS];
  AnimMode mode;
  gboolean pingpong;
  int start, end, loop_start, loop_end, loop_count;
  int next; /* or -1 */
} Rules;

typedef struct
{
  Rules rules[N_ANIMATIONS];
  AnimTime time, releases[MAX_RELEASES + 1]; /* ends with ANIM_FOREVER */
  int n_released;
  GArray *showings;
} Player;

static int
pick_field (GRand *rand, GString *text, const char *key, int low, int high, int fallback)
{
  int value = g_rand_int_range (rand, low, high + 1);

  if (g_rand_boolean (rand))
    return fallback;
  g_string_append_printf (text, "\n%s=%d", key, value);
  return value;
}

static void
pick_cels (GRand *rand, GString *text, Rules *rules, gboolean reverse)
{
  g_autoptr (GString) durations = g_string_new (NULL);
  int fps = pick_field (rand, text, "Fps", 7, 30, 12);
  gboolean uneven = g_rand_boolean (rand);

  rules->n_cels = g_rand_int_range (rand, 1, MAX_CELS + 1);
  g_string_append (text, "\nFrames=");
  for (int entry = 0; entry < rules->n_cels; entry++)
    {
      int cel = reverse ? rules->n_cels - 1 - entry : entry;
      int unit = uneven ? g_rand_int_range (rand, 0, 3) : 0;
      int amount = g_rand_int_range (rand, 1, unit == 1 ? 200 : 12);
      const AnimTime times[] = { ANIM_SECOND / fps, amount * ANIM_MILLISECOND,
                                 amount * ANIM_SECOND / 60 };

      rules->frames[cel] = g_rand_int_range (rand, 0, 8);
      rules->durations[cel] = times[unit];
      g_string_append_printf (text, "%d;", rules->frames[cel]);
      if (unit > 0)
        g_string_append_printf (durations, "%d%s", amount, unit == 1 ? "ms" : "t");
      g_string_append_c (durations, ';');
    }
  if (uneven)
    g_string_append_printf (text, "\nDurations=%s", durations->str);
}

static Rules
pick_rules (GRand *rand, GString *text)
{
  static const char *const modes[] = { "oneshot", "loop", "parameterized" };
  static const char *const directions[] = { "forward", "reverse", "pingpong", "pingpong-reverse" };
  int direction = g_rand_int_range (rand, 0, 4), mode = g_rand_int_range (rand, 0, 8);
  Rules rules = { .mode = mode < 3 ? mode : ANIM_MODE_LOOP, .pingpong = direction >= 2 };

  g_string_append_printf (text, "\nMode=%s\nDirection=%s", modes[rules.mode],
                          directions[direction]);
  pick_cels (rand, text, &rules, direction % 2);
  rules.start = pick_field (rand, text, "Start", -1, rules.n_cels, 0);
  rules.end = pick_field (rand, text, "End", -1, rules.n_cels + 1, rules.n_cels - rules.start);
  rules.loop_start = pick_field (rand, text, "LoopStart", -1, rules.n_cels, rules.start);
  rules.loop_end = pick_field (rand, text, "LoopEnd", 0, rules.n_cels + 1, rules.start + rules.end);
  rules.loop_count = g_rand_int_range (rand, -1, g_rand_boolean (rand) ? 4 : 14);
  g_string_append_printf (text, "\nLoopCount=%d", rules.loop_count);
  return rules;
}

static char *
pick_project (GRand *rand, Rules *all)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < N_ANIMATIONS; i++)
    {
      g_string_append_printf (text, "%s[%d]", i > 0 ? "\n" : "", i);
      if (i > 0 && g_rand_int_range (rand, 0, 4) == 0)
        {
          int original = g_rand_int_range (rand, 0, i);

          all[i] = all[original];
          g_string_append_printf (text, "\nMirror=%d", original);
        }
      else
        all[i] = pick_rules (rand, text);

      all[i].next = g_rand_int_range (rand, -1, N_ANIMATIONS);
      if (all[i].next >= 0)
        g_string_append_printf (text, "\nNext=%d", all[i].next);
    }
  return g_string_free (text, FALSE);
}

static int
hold (const Rules *rules, int cel)
{
  return CLAMP (cel, 0, rules->n_cels - 1);
}

/* Returns whether a release came while the cel was up. */
static gboolean
show (Player *player, int animation, int cel, gint64 pass)
{
  const Rules *rules = &player->rules[animation];
  Showing showing = { player->time, rules->durations[cel], animation, rules->frames[cel], pass };
  int before = player->n_released;

  g_array_append_val (player->showings, showing);
  player->time += showing.duration;
  while (player->releases[player->n_released] < player->time)
    player->n_released++;
  return player->n_released > before;
}

static gboolean
play_parameter (Player *player, int animation)
{
  const Rules *rules = &player->rules[animation];
  int cel =
      MIN (rules->start + (int) (STEPPER_PARAMETER * rules->end), rules->start + rules->end - 1);
  AnimTime release = player->releases[player->n_released];
  Showing showing = { player->time, release < ANIM_FOREVER ? release - player->time : ANIM_FOREVER,
                      animation, rules->frames[hold (rules, MAX (cel, rules->start))], 1 };

  if (showing.duration > 0)
    g_array_append_val (player->showings, showing);
  player->time = release;
  player->n_released++;
  return release < ANIM_FOREVER;
}

/* Returns whether the animation came to its end. */
static gboolean
play_passes (Player *player, int animation)
{
  const Rules *rules = &player->rules[animation];
  int first = hold (rules, rules->start), last = hold (rules, rules->start + rules->end - 1);
  int loop_first = hold (rules, rules->loop_start), loop_last = hold (rules, rules->loop_end - 1);
  gboolean final = FALSE;
  int cel = first;

  for (gint64 pass = 1; !final && player->showings->len < MAX_SHOWINGS; pass++)
    {
      final =
          rules->mode == ANIM_MODE_ONESHOT || (rules->loop_count >= 0 && pass >= rules->loop_count);
      if (pass > 1)
        {
          while (rules->pingpong && --cel > loop_first)
            final |= show (player, animation, cel, pass);
          cel = loop_first;
        }

      final |= show (player, animation, cel, pass);
      while (cel < (final ? last : loop_last))
        final |= show (player, animation, ++cel, pass);
    }

  while (rules->mode == ANIM_MODE_ONESHOT && rules->pingpong && final && cel > first)
    show (player, animation, --cel, 1);
  return final;
}

static void
play (Player *player, Stepped *stepped)
{
  for (int animation = 0; animation >= 0; animation = player->rules[animation].next)
    {
      gboolean timed = player->rules[animation].mode != ANIM_MODE_PARAMETERIZED;

      if (timed ? !play_passes (player, animation) : !play_parameter (player, animation))
        return;
    }
  stepped->ends = TRUE;
}

Stepped *
stepped_new (guint32 seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  Stepped *stepped = g_new0 (Stepped, 1);
  Player player = { .showings = g_array_new (FALSE, FALSE, sizeof (Showing)) };
  int n_releases = g_rand_int_range (rand, 0, MAX_RELEASES + 1);

  stepped->text = pick_project (rand, player.rules);
  stepped->playthrough = marked_playthrough_new (stepped->text);
  stepped->showings = player.showings;

  /* Whole ticks often fall on a boundary between cels. */
  for (int i = 0; i < n_releases; i++)
    {
      stepped->last_release += g_rand_int_range (rand, 1, 60) * ANIM_SECOND / 60;
      player.releases[i] = stepped->last_release;
      anim_playthrough_release (stepped->playthrough, stepped->last_release);
    }
  player.releases[n_releases] = ANIM_FOREVER;

  play (&player, stepped);
  return stepped;
}

void
stepped_free (Stepped *stepped)
{
  anim_playthrough_free (stepped->playthrough);
  g_array_unref (stepped->showings);
  g_free (stepped->text);
  g_free (stepped);
}
