/* Holds, requests, cancel windows, random choices and attachments. */

#include <math.h>
#include <string.h>

#include "document/anim-cels.h"
#include "support/marked.h"
#include "support/tick-stepper.h"

#define TICK (ANIM_SECOND / 60)
#define TWO "\nFrames=0;1\nMode=oneshot"
#define FOUR "\nFrames=0;1;2;3\nMode=oneshot\nNext=idle"

static const char fighter[] = "[idle]\n[run]\n[nap]\nFrames=0;1;2;3\nLoopStart=1\nLoopEnd=3\n"
                              "[jab]" FOUR "\nCancel jab=2-3:cross\nCancel run=3\n[cross]" FOUR
                              "\n[hurt]" TWO "\nPriority=2\n[die]" TWO "\nPriority=3";

static const char *
get_name (const AnimPlayer *player)
{
  return player->data->animations[player->animation].name;
}

static void
make_call (AnimPlaythrough *playthrough, int tick, TickedCallKind kind, const char *name)
{
  const AnimAnimation *animation = marked_find (playthrough->snapshot, name);

  if (kind == TICKED_RELEASE)
    anim_playthrough_release (playthrough, tick * TICK);
  else if (kind == TICKED_PLAY)
    anim_playthrough_play (playthrough, tick * TICK, animation);
  else
    (kind == TICKED_HOLD ? anim_playthrough_hold
                         : anim_playthrough_request) (playthrough, tick * TICK, animation);
}

static void
test_table (void)
{
  static const char *const rows[][2] = {
    { "0 hold run, 7 hold run, 10 request cross", "0 run, 10 cross, 30 run" },
    { "0 request jab, 6 request jab", "0 jab, 10 cross, 30 idle" },
    { "0 request jab, 3 request jab", "0 jab, 20 idle" },
    { "0 request jab, 2 hold run", "0 jab, 15 run" },
    { "0 request cross, 16 request jab", "0 cross, 20 jab, 40 idle" },
    { "0 hold run, 0 request cross, 8 request hurt", "0 cross, 8 hurt, 18 run" },
    { "0 hold nap, 17 hold run", "0 nap, 30 run" },
    { "0 hold run, 4 request die, 4 hold die", "0 run, 4 die" },
    { "0 request jab, 4 request jab", "0 jab, 10 cross, 30 idle" },
    { "0 hold nap, 17 hold run, 26 hold nap", "0 nap, 30 nap" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (AnimPlaythrough) playthrough = marked_playthrough_new (fighter);
      g_auto (GStrv) calls = g_strsplit (rows[i][0], ", ", -1);
      g_autoptr (GString) seen = g_string_new (NULL);

      for (char **call = calls; *call != NULL; call++)
        make_call (playthrough, (int) g_ascii_strtoll (*call, NULL, 10),
                   strstr (*call, "hold") ? TICKED_HOLD : TICKED_REQUEST, strrchr (*call, ' ') + 1);
      for (AnimTime time = 0; time < ANIM_FOREVER;
           time = anim_playthrough_find_turn_end (playthrough, time))
        {
          AnimPlayer player = anim_playthrough_seek (playthrough, time, 0);

          if (player.finished)
            break;
          g_string_append_printf (seen, "%s%d %s", time > 0 ? ", " : "", (int) (time / TICK),
                                  get_name (&player));
        }
      g_assert_cmpstr (seen->str, ==, rows[i][1]);
    }
}

static void
assert_state (const AnimPlayer *player, const Ticked *ticked, int tick)
{
  TickedState state = ticked->states[tick];

  if (*get_name (player) - '0' != state.animation || player->cel != state.cel ||
      player->finished != state.finished)
    g_error ("Tick %d shows %s/%d, not %d/%d, of\n%s", tick, get_name (player), player->cel,
             state.animation, state.cel, ticked->text);
}

typedef struct
{
  GString *events;
  int played_at;
} Game;

static void
note_event (AnimPlayer *player, const char *name, const char *text)
{
  Game *game = player->user_data;

  g_string_append_printf (game->events, "%d:%s/%d ",
                          game->played_at + (int) lround (player->time * 60), get_name (player),
                          player->cel);
}

static void
call_player (AnimPlayer *player, const TickedCall *call)
{
  int animation = anim_player_find (player->data, (char[]){ (char) ('0' + call->animation), 0 });

  if (call->kind == TICKED_RELEASE)
    anim_player_release (player);
  else if (call->kind == TICKED_HOLD)
    anim_player_hold (player, animation);
  else if (call->kind == TICKED_REQUEST)
    anim_player_request (player, animation);
  else
    {
      anim_player_play (player, animation);
      ((Game *) player->user_data)->played_at = call->tick;
    }
  anim_player_advance (player, 0);
}

/* A game that steps by up to @stride ticks, and with or without listening to events. */
static void
play_game (const AnimData *data, const Ticked *ticked, int stride, gboolean listens)
{
  g_autoptr (GString) events = g_string_new (NULL);
  const TickedCall *call = (TickedCall *) ticked->calls->data, *stop = call + ticked->calls->len;
  Game game = { events };
  AnimPlayer player;

  anim_player_init (&player, data, 0);
  player.seed = ticked->seed;
  player.user_data = &game;
  player.on_event = listens ? note_event : NULL;
  anim_player_advance (&player, 0);
  for (int tick = 0, next;; tick = next)
    {
      for (; call < stop && call->tick == tick; call++)
        call_player (&player, call);
      assert_state (&player, ticked, tick);
      if (tick == TICKED_TICKS - 1)
        break;

      next = MIN (tick + stride, call < stop ? call->tick : TICKED_TICKS - 1);
      anim_player_advance (&player, (next - tick) / 180.0);
      anim_player_advance (&player, (next - tick) / 90.0);
    }
  g_assert_cmpstr (events->str, ==, listens ? ticked->events->str : "");
}

static void
test_against_stepper (void)
{
  for (guint32 seed = 0; seed < 1000; seed++)
    {
      g_autoptr (Ticked) ticked = ticked_new (seed);
      g_autoptr (AnimPlaythrough) playthrough = marked_playthrough_new (ticked->text);

      anim_playthrough_set_seed (playthrough, 0, ticked->seed);
      for (guint i = 0; i < ticked->calls->len; i++)
        {
          TickedCall call = g_array_index (ticked->calls, TickedCall, i);

          make_call (playthrough, call.tick, call.kind,
                     (char[]){ (char) ('0' + call.animation), 0 });
        }
      for (int tick = 0; tick < TICKED_TICKS; tick++)
        {
          AnimPlayer player = anim_playthrough_seek (playthrough, tick * TICK, 0);

          assert_state (&player, ticked, tick);
        }

      play_game (&playthrough->data, ticked, 1, TRUE);
      play_game (&playthrough->data, ticked, 7, seed % 2 == 0);
      play_game (&playthrough->data, ticked, TICKED_TICKS, seed % 3 == 0);
    }
}

/* One seek skips rounds of a cycle, and must land where small steps do. */
static void
test_long_seeks (void)
{
  for (guint32 seed = 0; seed < 100; seed++)
    {
      g_autoptr (Ticked) ticked = ticked_new (seed);
      g_autoptr (AnimPlaythrough) playthrough = marked_playthrough_new (ticked->text);
      AnimPlayer stepped, sought, logged;

      make_call (playthrough, 0, TICKED_REQUEST, "1");
      make_call (playthrough, 0, TICKED_HOLD, "2");
      make_call (playthrough, 0, TICKED_REQUEST, "3");
      stepped = sought = anim_playthrough_seek (playthrough, 0, 0);
      for (int i = 0; i < 20 * 600; i++)
        anim_player_advance (&stepped, 1 / 20.0);
      anim_player_seek (&sought, 1e7);
      anim_player_seek (&sought, 600);
      logged = anim_playthrough_seek (playthrough, 600 * ANIM_SECOND, 0);

      for (int i = 0; i < 2; i++)
        {
          const AnimPlayer *player = i == 0 ? &sought : &logged;

          g_assert_cmpint (player->animation, ==, stepped.animation);
          g_assert_cmpint (player->turn.picks, ==, stepped.turn.picks);
          g_assert_cmpint (player->sample.start, ==, stepped.sample.start);
        }
    }
}

static void
test_long_wait (void)
{
  g_autoptr (AnimPlaythrough) playthrough =
      marked_playthrough_new ("[a]" TWO "\nNext=a\n[b]" TWO "\nBuffer=100000000t");

  make_call (playthrough, 1, TICKED_REQUEST, "b");
  g_assert_cmpuint (playthrough->log->len, <, 10);
  g_assert_cmpint (anim_playthrough_seek (playthrough, 1000005 * TICK, 0).cel, ==, 1);
  g_assert_cmpint (anim_playthrough_seek (playthrough, 100000011 * TICK, 0).turn.waiting, ==, -1);
}

static gboolean
yawns (AnimPlayer player, guint32 seed, int turn)
{
  player.seed = seed;
  anim_player_seek (&player, (turn + 1.5) / 12);
  return *get_name (&player) == 'y';
}

/* The bounds are four standard deviations. */
static void
test_weights (void)
{
  g_autoptr (AnimPlaythrough) playthrough =
      marked_playthrough_new ("[idle]\nFrames=0\nLoopCount=1\nNextOneOf=3:idle;1:yawn;0:never\n"
                              "[yawn]\nFrames=0\nLoopCount=1\nNextOneOf=3:idle;1:yawn\n[never]");
  AnimPlayer player = anim_playthrough_seek (playthrough, 0, 0);

  for (int turn = 0; turn < 4; turn++)
    {
      int count = 0, after_seed = 0, after_turn = 0;

      for (guint32 seed = 1; seed <= 4000; seed++)
        if (yawns (player, seed, turn))
          {
            count++;
            after_seed += yawns (player, seed + 1, turn);
            after_turn += yawns (player, seed, turn + 1);
          }
      g_assert_cmpfloat_with_epsilon (count, 1000, 110);
      g_assert_cmpfloat_with_epsilon (after_seed, 250, 75);
      g_assert_cmpfloat_with_epsilon (after_turn, 250, 62);
    }

  for (guint32 seed = 0; seed < 4; seed++)
    {
      int count = 0;

      for (int turn = 0; turn < 256; turn++)
        count += yawns (player, seed, turn);
      g_assert_cmpint (count, ==, 64);
    }
}

static void
test_windows_follow_cels (void)
{
  g_autoptr (AnimSnapshot) snapshot = marked_snapshot_new (fighter);
  g_autoptr (AnimDraft) draft = anim_draft_new (snapshot);
  g_autoptr (AnimSnapshot) result = NULL;
  AnimId id = marked_find (snapshot, "jab")->record.id;
  const AnimAnimation *jab = anim_draft_edit (draft, id);

  anim_cels_insert (draft, id, 3, (int[]){ 7 }, 1);
  marked_assert_key (jab, "Cancel jab", "2-4:cross");
  anim_cels_move (draft, id, (gboolean[]){ FALSE, FALSE, FALSE, FALSE, TRUE }, 0);
  marked_assert_key (jab, "Cancel jab", "0:cross;3-4:cross");
  anim_cels_delete (draft, id, (gboolean[]){ TRUE, FALSE, FALSE, FALSE, FALSE });
  marked_assert_key (jab, "Cancel run", "off");

  anim_draft_rename (draft, id, "poke", NULL);
  anim_draft_rename (draft, marked_find (snapshot, "cross")->record.id, "a;b", NULL);
  result = anim_draft_finish (draft);
  marked_assert_key (jab, "Cancel poke", "2-3:a%3Bb");
}

/* Windows count entries, as marks do, so a reversed animation has this one on its first cel. */
static void
test_reversed_window (void)
{
  g_autoptr (AnimPlaythrough) playthrough =
      marked_playthrough_new ("[jab]" FOUR "\nDirection=reverse\nCancel idle=3\n[idle]");

  make_call (playthrough, 4, TICKED_HOLD, "idle");
  g_assert_cmpint (anim_playthrough_find_turn_end (playthrough, 0), ==, 4 * TICK);
  g_assert_cmpint (anim_playthrough_find_cel (playthrough, 0, 0).duration, ==, 4 * TICK);
}

static void
test_parameter_opens_window (void)
{
  g_autoptr (AnimPlaythrough) playthrough =
      marked_playthrough_new ("[draw]\nMode=parameterized\nPriority=1\nCancel shoot=7\n[shoot]");

  make_call (playthrough, 0, TICKED_REQUEST, "shoot");
  anim_playthrough_set_parameter (playthrough, TICK, 0.5);
  anim_playthrough_set_parameter (playthrough, 2 * TICK, 1);
  g_assert_cmpint (anim_playthrough_seek (playthrough, TICK, NAN).cel, ==, 4);
  g_assert_cmpint (anim_playthrough_find_turn_end (playthrough, 0), ==, 2 * TICK);
}

static char *
describe_parts (const AnimPlaythrough *playthrough, gint64 cels)
{
  AnimPlayer player = anim_playthrough_seek (playthrough, cels * 5 * TICK, 0);
  GString *text = g_string_new (NULL);
  AnimPart parts[ANIM_MAX_PARTS];

  for (int i = 0; i < anim_player_parts (&player, parts); i++)
    if (parts[i].info == player.shown)
      g_string_append (text, "host;");
    else
      g_string_append_printf (text, "%s %d%s %g,%g>%g,%g@%g;", parts[i].info->name, parts[i].frame,
                              parts[i].flip_x ? " flipped" : "", parts[i].pivot_x, parts[i].pivot_y,
                              parts[i].x, parts[i].y, parts[i].angle);
  return g_string_free (text, FALSE);
}

static void
assert_parts (const AnimPlaythrough *playthrough, gint64 cels, const char *expected)
{
  g_autofree char *text = describe_parts (playthrough, cels);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_attachments (void)
{
  g_autoptr (AnimPlaythrough) playthrough = marked_playthrough_new (
      "[cast]\nFrames=0;1;2;3\nLoopStart=1\nFacing=E\nMirrored=true\n"
      "Point hand=2:12,5@30\nPoint back=1:3,4\nAttach hand=spark\nAttach back=cape;behind\n"
      "[spark]\nFrames=4;5\nPivot=2,3\nPoint a=1,1\nAttach a=cape\n"
      "[cape]\nFrames=0;1;2;3;4\nPivot=1,1");

  assert_parts (playthrough, 0, "host;");
  assert_parts (playthrough, 1, "cape 0 1,1>3,4@0;host;");
  assert_parts (playthrough, 3, "cape 2 1,1>3,4@0;host;spark 5 2,3>12,5@30;");
  assert_parts (playthrough, 5, "cape 4 1,1>3,4@0;host;spark 4 2,3>12,5@30;");

  anim_playthrough_face (playthrough, 30 * TICK, -1, 0);
  assert_parts (playthrough, 3000002,
                "cape 1 flipped 15,1>13,4@0;host;spark 4 flipped 14,3>4,5@-30;");
}

static void
test_attachment_with_facings (void)
{
  g_autoptr (AnimSnapshot) snapshot =
      marked_snapshot_new ("[cast]\nPoint hand=12,5\nAttach hand=spark\n[left]\nMirror=cast\n"
                           "[up]\nFacing=N\nPoint hand=12,5\nAttach hand=spark\n"
                           "[spark]\nFrames=4\nPivot=2,3\nFacing=E\n[Facing N]\nFrames=6");
  g_autoptr (AnimPlaythrough) left =
      anim_playthrough_new (snapshot, marked_find (snapshot, "left"));
  g_autoptr (AnimPlaythrough) up = anim_playthrough_new (snapshot, marked_find (snapshot, "up"));

  assert_parts (left, 0, "host;spark 4 flipped 14,3>4,5@0;");
  assert_parts (up, 0, "host;spark 6 2,3>12,5@0;");
}

static void
test_problems (void)
{
  static const char *const cases[][2] = {
    { "Priority=1", "busy-forever" },
    { "Priority=1\nLoopStart=1\nCancel b=0", "busy-forever" },
    { "Priority=1\nCancel b=0", NULL },
    { "Priority=1\nLoopEnd=4", NULL },
    { "Priority=1\nNext=b", NULL },
    { "Priority=1\nLoopCount=1\nNext=a", "busy-forever" },
    { "Cancel c=1", "cancel-unknown" },
    { "Cancel b=1:c", "cancel-unknown" },
    { "Cancel b=8", "cancel-out-of-range" },
    { "NextOneOf=0:a;0:b", "weights-zero" },
    { "NextOneOf=1:a;1:c", "next-missing" },
    { "NextOneOf=1:a\nNext=b", "next-ignored" },
    { "Attach hand=b", "attach-unknown" },
    { "Point hand=1,1\nAttach hand=c", "attach-unknown" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strconcat ("[a]\n", cases[i][0], "\n[b]", NULL);
      g_autoptr (AnimSnapshot) snapshot = marked_snapshot_new (text);
      g_autoptr (GPtrArray) problems = anim_check_snapshot (snapshot);

      g_assert_cmpuint (problems->len, ==, cases[i][1] != NULL);
      if (cases[i][1] != NULL)
        g_assert_cmpstr (((AnimDiagnostic *) problems->pdata[0])->code, ==, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/control/table", test_table);
  g_test_add_func ("/control/against-stepper", test_against_stepper);
  g_test_add_func ("/control/long-seeks", test_long_seeks);
  g_test_add_func ("/control/long-wait", test_long_wait);
  g_test_add_func ("/control/weights", test_weights);
  g_test_add_func ("/control/windows-follow-cels", test_windows_follow_cels);
  g_test_add_func ("/control/reversed-window", test_reversed_window);
  g_test_add_func ("/control/parameter-opens-window", test_parameter_opens_window);
  g_test_add_func ("/control/attachments", test_attachments);
  g_test_add_func ("/control/attachment-with-facings", test_attachment_with_facings);
  g_test_add_func ("/control/problems", test_problems);
  return g_test_run ();
}
