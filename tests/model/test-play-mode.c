#include <string.h>

#include "document/anim-settings.h"
#include "model/play/anim-play-mode.h"
#include "support/project-text.h"
#include "support/run-cli.h"
#include "support/sessions.h"

#define TICK (ANIM_SECOND / 60)
#define LOOP "\nSprite=s\nFps=12\nFrames=0;1;\n"
#define FOUR "\nSprite=s\nFps=12\nFrames=0;1;2;3;\nMode=oneshot\nNext=idle\n"

/* Cels are 5 ticks long. The charge has an intro cel, a loop of two and an outro cel. */
static const char fighter[] =
    "[Character hero]\n[hero/idle]" LOOP "Box hurt=0:4,4,8x12;\n[hero/run]" LOOP "[hero/jab]" FOUR
    "Cancel jab=2-3:cross\nCancel run=3\nBox hit=1:12,6,4x4;2:off;\n[hero/cross]" FOUR
    "[hero/charge]\nSprite=s\nFps=12\nFrames=0;1;2;3;\nLoopStart=1\nLoopEnd=3\nPriority=1\n"
    "[hero/hurt]" FOUR "Priority=2\n[rock]" LOOP;

static AnimSession *
start (const char *lines)
{
  g_autofree char *trimmed = g_strchomp (g_strdup (lines));
  AnimSession *session = sessions_open (trimmed);

  g_object_set (anim_session_get_play_mode (session), "active", TRUE, NULL);
  anim_playback_seek_take (anim_session_get_playback (session), 0);
  return session;
}

static const AnimTake *
get_take (AnimSession *session)
{
  return anim_play_mode_get_take (anim_session_get_play_mode (session));
}

/* @keys is such as "0 +j, 2 -j, 6 j": at that tick a key goes down, comes up, or does both. */
static void
play (AnimSession *session, const char *keys)
{
  AnimPlayMode *mode = anim_session_get_play_mode (session);
  g_auto (GStrv) steps = g_strsplit (keys, ", ", -1);

  for (char **step = steps; *step != NULL; step++)
    {
      const char *signed_key = strchr (*step, ' ') + 1,
                 *key = signed_key + strspn (signed_key, "+-");

      anim_playback_seek_take (anim_session_get_playback (session),
                               g_ascii_strtoll (*step, NULL, 10) * TICK - TICK / 3);
      if (*signed_key != '-')
        g_assert_true (anim_play_mode_press (mode, g_str_hash (key), key));
      if (*signed_key != '+')
        anim_play_mode_let_go (mode, g_str_hash (key));
    }
}

/* What was on screen from each tick, and then what came of each key and when. */
static char *
describe (const AnimTake *take)
{
  GString *text = g_string_new (NULL);

  for (AnimTime time = 0; time < take->end;
       time = anim_playthrough_find_turn_end (take->playthrough, time))
    {
      AnimPlayer player = anim_playthrough_seek (take->playthrough, time, 0);

      if (player.finished)
        break;
      g_string_append_printf (text, "%g %s, ", (double) time / TICK,
                              strrchr (player.shown->name, '/') + 1);
    }
  for (guint i = 0; i < take->presses->len; i++)
    {
      const AnimPress *press = &g_array_index (take->presses, AnimPress, i);
      g_autofree char *outcome = anim_take_describe (take, press);

      if (outcome != NULL)
        g_string_append_printf (text, "[%g %s]", (double) press->settled / TICK, outcome);
    }
  return g_string_free (text, FALSE);
}

static void
assert_take (AnimSession *session, const char *expected)
{
  g_autofree char *text = describe (get_take (session));

  g_assert_cmpstr (text, ==, expected);
}

static void
assert_keys (AnimSession *session, const char *expected)
{
  const AnimKeymap *keymap = anim_play_mode_get_keymap (anim_session_get_play_mode (session));
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < keymap->moves->len; i++)
    g_string_append_printf (text, "%s%s=%s", i > 0 ? " " : "",
                            ((AnimMove *) keymap->moves->pdata[i])->name,
                            ((AnimMove *) keymap->moves->pdata[i])->key);
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_guesses (void)
{
  static const char *const rows[][2] = {
    { fighter, "idle=idle run=move jab=j cross=off charge=k hurt=h" },
    { "[HeroRun]" LOOP "[HeroWalk]" LOOP "[HeroIdleSword]" LOOP "[HeroIdle]" LOOP "[HeroJump]" LOOP,
      "HeroRun=j HeroWalk=move HeroIdleSword=k HeroIdle=idle HeroJump=space" },
    { "[drunk]" LOOP "[soldier]" LOOP "[white]" LOOP, "drunk=idle soldier=j white=k" },
    { "[walk_up]" LOOP "[walk_down]" LOOP "[stand]" LOOP, "walk=move stand=idle" },
    { "[idle]" LOOP "NextOneOf=8:idle;1:yawn;\nAttach hand=spark\n[yawn]" FOUR "[spark]" FOUR
      "[gauge]" LOOP "Mode=parameterized",
      "idle=idle yawn=off spark=off gauge=off" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (AnimSession) session = start (rows[i][0]);

      assert_keys (session, rows[i][1]);
    }
}

static void
test_outcomes (void)
{
  static const char *const rows[][2] = {
    { "0 j, 6 j", "0 jab, 10 cross, 30 idle, [0 jab][10 jab waited 4t]" },
    { "0 j, 4 j", "0 jab, 10 cross, 30 idle, [0 jab][10 jab waited 6t]" },
    { "0 j, 3 j", "0 jab, 20 idle, [0 jab][9 jab expired]" },
    { "0 j, 12 j", "0 jab, 12 cross, 32 idle, [0 jab][12 jab]" },
    { "0 j, 5 j, 7 h", "0 jab, 7 hurt, 27 idle, [0 jab][7 jab dropped][7 hurt]" },
    { "0 j, 2 +right", "0 jab, 15 run, [0 jab]" },
    { "0 j, 2 +d, 12 k", "0 jab, 15 run, [0 jab][15 charge dropped]" },
    { "0 h, 16 j", "0 hurt, 20 jab, 40 idle, [0 hurt][20 jab waited 4t]" },

    /* Key repeat, and two ways to say one direction. */
    { "0 +j, 6 +j, 12 +j, 13 -j", "0 jab, 20 idle, [0 jab]" },
    { "3 +right, 5 +d, 7 -right, 9 -d", "0 idle, 3 run, 9 idle, " },

    /* A charge ends with the pass in which its key comes up, even if that is before it starts. */
    { "0 +k, 100 -k", "0 charge, 110 idle, [0 charge][100 charge released]" },
    { "0 h, 16 k",
      "0 hurt, 20 charge, 40 idle, [0 hurt][20 charge waited 4t][20 charge released]" },
    { "0 h, 16 k, 18 j", "0 hurt, 20 jab, 40 idle, [0 hurt][18 charge dropped][20 jab waited 2t]" },
    { "0 +k, 3 j, 17 -k", "0 charge, 30 idle, [0 charge][9 jab expired][17 charge released]" },

    /* A long rest is left out, and a key inside the take records over the rest of it. */
    { "0 h, 6000 j", "0 hurt, 20 idle, 50 jab, 70 idle, [0 hurt][50 jab]" },
    { "0 +k, 100 -k, 120 h, 17 right", "0 charge, 30 idle, [0 charge][17 charge released]" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (AnimSession) session = start (fighter);

      play (session, rows[i][0]);
      assert_take (session, rows[i][1]);
    }
}

static void
test_edits (void)
{
  g_autoptr (AnimSession) session = start (fighter);
  AnimPlayback *playback = anim_session_get_playback (session);
  AnimId jab = sessions_find (session, "hero/jab");
  g_autoptr (AnimSnapshot) reloaded = NULL;
  g_autoptr (AnimDraft) draft = NULL;

  play (session, "0 j, 3 j");
  anim_session_select (session, jab);
  sessions_set (session, "hero/jab", "Cancel jab", "1-2:cross");
  assert_take (session, "0 jab, 5 cross, 25 idle, [0 jab][5 jab waited 2t]");
  g_assert_true (anim_project_rename (anim_session_get_project (session), jab, "hero/poke", NULL));
  assert_take (session, "0 poke, 5 cross, 25 idle, [0 poke][5 poke waited 2t]");

  /* The lanes stay on the selected animation, and their playhead follows it. */
  anim_playback_seek_take (playback, 4 * TICK);
  g_assert_cmpint (anim_playback_get_time (playback), ==, 4 * TICK);
  anim_playback_advance (playback, 2 * TICK);
  g_assert_cmpstr (anim_compiled_of (anim_playback_get_sample (playback).definition)->info.name, ==,
                   "hero/cross");
  g_assert_cmpuint (anim_playback_get_playthrough (playback)->first->animation->record.id, ==, jab);

  draft = anim_project_edit (anim_session_get_project (session));
  anim_draft_remove (draft, jab);
  anim_project_commit (anim_session_get_project (session), draft, "Delete", NULL);
  assert_take (session, "0 idle, ");
  anim_session_undo (session);
  anim_session_undo (session);
  anim_session_undo (session);
  assert_take (session, "0 jab, 20 idle, [0 jab][9 jab expired]");

  reloaded = project_text_parse (PROJECT_TEXT_START "[Sprite s]\nFile=s.png\n[Character hero]\n"
                                                    "[Animation hero/jab]" FOUR "Buffer=20t\n"
                                                    "[Animation hero/idle]" LOOP);
  anim_project_commit_version (anim_session_get_project (session), reloaded, "Reload");
  assert_take (session, "0 jab, 20 jab, 40 idle, [0 jab][20 jab waited 17t]");
}

static void
assert_saved (AnimSession *session, const char *lines)
{
  g_autofree char *text = project_text_format (anim_session_get_snapshot (session));

  g_assert_nonnull (strstr (text, lines));
}

static void
test_changing_keys (void)
{
  g_autoptr (AnimSession) session = start (fighter);
  AnimPlayMode *mode = anim_session_get_play_mode (session);
  AnimProject *project = anim_session_get_project (session);

  anim_play_mode_assign (mode, sessions_find (session, "hero/hurt"), "j");
  assert_keys (session, "idle=idle run=move jab=h cross=off charge=k hurt=j");
  g_assert_true (
      anim_project_rename (project, sessions_find (session, "hero/hurt"), "hero/ow", NULL));
  assert_saved (session, "Key ow=j\n");
  anim_play_mode_assign (mode, sessions_find (session, "hero/cross"), "d");
  play (session, "0 d");
  assert_take (session, "0 cross, 20 idle, [0 cross]");
  for (int i = 0; i < 3; i++)
    anim_session_undo (session);
  assert_keys (session, "idle=idle run=move jab=j cross=off charge=k hurt=h");

  anim_session_select (session, sessions_find (session, "rock"));
  assert_keys (session, "rock=idle");
  anim_play_mode_assign (mode, sessions_find (session, "rock"), "space");
  assert_saved (session, "Version=2\nKey rock=space\n");
}

static void
test_repeated_key (void)
{
  g_autoptr (AnimSession) session =
      start ("[Character c]\nKey cut=j\nKey roll=j\n[c/idle]" LOOP "[c/cut]" FOUR "[c/roll]" FOUR);

  assert_keys (session, "idle=idle cut=j roll=l");
}

static void
test_keeping_the_take (void)
{
  g_autoptr (AnimSession) session = start (fighter);
  AnimPlayMode *mode = anim_session_get_play_mode (session);
  AnimId rock = sessions_find (session, "rock");

  play (session, "0 j");
  anim_play_mode_set_opponent (mode,
                               anim_snapshot_get (anim_session_get_snapshot (session), NULL, rock));
  anim_session_select (session, rock);
  sessions_set (session, "rock", "Box hurt", "0,0,4x4");
  assert_take (session, "0 jab, 20 idle, [0 jab]");
  anim_play_mode_assign (mode, sessions_find (session, "hero/run"), "idle");
  assert_take (session, "0 jab, 15 run, [0 jab]");
}

/* Whichever idle is on screen at the press, the rest is left out. */
static void
test_random_rest (void)
{
  g_autofree char *lines = g_strconcat (fighter, "[hero/yawn]" FOUR "Priority=0", NULL);

  for (int tick = 6000; tick < 6100; tick += 10)
    {
      g_autoptr (AnimSession) session = start (lines);
      g_autofree char *keys = g_strdup_printf ("0 h, %d j", tick);

      sessions_set (session, "hero/idle", "LoopCount", "1");
      sessions_set (session, "hero/idle", "NextOneOf", "1:idle;1:yawn;");
      play (session, keys);
      g_assert_cmpint (anim_take_get_last_time (get_take (session)), ==, 50 * TICK);
    }
}

static void
test_events (void)
{
  g_autoptr (GString) heard = g_string_new (NULL);
  g_autoptr (AnimSession) session = start (fighter);
  AnimPlayback *playback = anim_session_get_playback (session);

  sessions_set (session, "hero/jab", "Events", "0:a;2:b;");
  g_signal_connect_swapped (playback, "fired", G_CALLBACK (g_string_append), heard);
  for (int tick = 0; tick < 100; tick++)
    {
      if (tick % 40 == 3)
        anim_play_mode_press (anim_session_get_play_mode (session), 1, "j");
      anim_play_mode_let_go (anim_session_get_play_mode (session), 1);
      anim_playback_advance (playback, TICK);
    }
  g_assert_cmpstr (heard->str, ==, "ababab");
}

static void
test_directions (void)
{
  g_autoptr (AnimSession) session =
      start ("[Character c]\n[c/idle]" LOOP "[c/walk_up]" LOOP "[c/walk_left]" LOOP
             "[c/walk_right]" LOOP "[c/slash]" FOUR "[c/slash left]" FOUR);

  play (session, "2 +up, 4 -up, 4 +right, 6 +left, 8 -left, 10 -right, 12 j, 40 left, 42 j");
  assert_take (session, "0 idle, 2 walk_up, 4 walk_right, 6 walk_left, 8 walk_right, 10 idle, "
                        "12 slash, 32 idle, 40 idle, 42 slash left, 62 idle, "
                        "[12 slash][42 slash left]");
}

/* The pivot is at 8,16, so the hit box reaches 8 pixels forward, and the hurt box 4 back. */
static void
test_opponent (void)
{
  g_autoptr (AnimSession) session = start (fighter);
  AnimPlayMode *mode = anim_session_get_play_mode (session);

  play (session, "0 j");
  anim_play_mode_set_opponent (mode, anim_session_get_animation (session));
  for (int x = 11; x <= 13; x += 2)
    for (int tick = 0; tick < 30; tick++)
      {
        AnimPlayer player = anim_playthrough_seek (get_take (session)->playthrough, tick * TICK, 0);
        AnimOpponent opponent;

        anim_play_mode_place_opponent (mode, x, 0);
        opponent = anim_play_mode_get_opponent (mode);
        g_assert_cmpint (anim_opponent_is_hit (&opponent, &player, NULL), ==,
                         x == 11 && tick >= 5 && tick < 10);
      }
}

/* Whatever is pressed, the take as recorded is the take as replayed, its calls alone play the same,
 * and no charge outlasts its key. */
static void
test_histories (void)
{
  static const char *const keys[] = { "j", "j", "k", "k", "h", "left", "right", "w" };
  g_autofree char *lines = g_strconcat (fighter, "[hero/yawn]" FOUR, NULL);

  for (guint32 seed = 0; seed < 40; seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (AnimSession) session = start (lines);
      g_autoptr (AnimPlaythrough) traced = NULL;
      g_autofree char *recorded = NULL;
      const AnimTake *take;

      sessions_set (session, "hero/idle", "LoopCount", "2");
      sessions_set (session, "hero/idle", "NextOneOf", "3:idle;1:yawn;");
      for (int i = 0; i < 40; i++)
        {
          int now =
              (int) (anim_playback_get_take_time (anim_session_get_playback (session)) / TICK);
          g_autofree char *step = g_strdup_printf (
              "%d %c%s", now + g_rand_int_range (rand, i % 13 == 12 ? -20 : 1, 12),
              "+-"[g_rand_boolean (rand)], keys[g_rand_int_range (rand, 0, G_N_ELEMENTS (keys))]);

          play (session, step);
        }
      anim_play_mode_let_go_of_all (anim_session_get_play_mode (session));
      recorded = describe (get_take (session));
      sessions_set (session, "rock", "Fps", "3");
      assert_take (session, recorded);

      take = get_take (session);
      traced =
          anim_playthrough_new (take->playthrough->snapshot, take->playthrough->first->animation);
      anim_playthrough_set_seed (traced, 0, take->seed);
      g_assert_true (anim_calls_apply (take->calls, traced, NULL));
      for (AnimTime time = 0; time < take->end; time += TICK)
        {
          AnimPlayer one = anim_playthrough_seek (take->playthrough, time, 0);
          AnimPlayer other = anim_playthrough_seek (traced, time, 0);

          g_assert_cmpstr (one.shown->name, ==, other.shown->name);
          g_assert_cmpint (one.cel, ==, other.cel);
        }
      g_assert_cmpstr (anim_playthrough_seek (traced, take->end + ANIM_SECOND, 0).shown->name, !=,
                       "hero/charge");
    }
}

static void
test_handing_on (void)
{
  static const char text[] = PROJECT_TEXT_START
      "[Sprite s]\nFile=s.png\nGrid=8x8\n[Animation -idle]" LOOP
      "[Animation it's a $jab; \"ok\"]\nSprite=s\nFps=12\nFrames=2;3;\nMode=oneshot\n"
      "[Target t]\nFormat=gif\nOutput=out\nAnimation=-idle\nInput=0:seed=1;0:hold=-idle;\n";
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (AnimSnapshot) snapshot = project_text_parse (text);
  g_autoptr (AnimSession) session = anim_session_new ();
  g_autofree char *command = NULL;
  const char *out;

  scratch_write_sheet (scratch, "s.png", 4);
  anim_project_reset (anim_session_get_project (session), snapshot, PROJECT_TEXT_PATH);
  anim_play_mode_new_take (anim_session_get_play_mode (session));
  play (session, "7 j");
  command = anim_take_format_command (
      get_take (session), scratch_write (scratch, "my game.animproj", text, -1), 17 * TICK);
  out = run_cli (scratch, 0, command + strlen ("animeditor-cli ")).out;
  g_assert_true (g_regex_match_simple ("\\A(#.*\n)?0\t.*-idle.*\n83.333\t.*-idle.*\n116.667\t.*it'"
                                       "s a \\$jab; \"ok\".*\n200\t.*\n# continues\n\\z",
                                       out, 0, 0));

  g_assert_true (anim_project_rename (anim_session_get_project (session),
                                      sessions_find (session, "-idle"), "rest", NULL));
  assert_saved (session, ";0:hold=rest;");
  scratch_write (scratch, "lost.animproj",
                 PROJECT_TEXT_START
                 "[Sprite s]\nFile=s.png\nGrid=8x8\n[Animation a]" LOOP
                 "[Target t]\nFormat=gif\nOutput=out\nAnimation=a\nInput=0:request=gone;\n",
                 -1);
  g_assert_nonnull (strstr (run_cli (scratch, 0, "check lost.animproj").err, "A call names"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/play-mode/guesses", test_guesses);
  g_test_add_func ("/play-mode/outcomes", test_outcomes);
  g_test_add_func ("/play-mode/edits", test_edits);
  g_test_add_func ("/play-mode/changing-keys", test_changing_keys);
  g_test_add_func ("/play-mode/repeated-key", test_repeated_key);
  g_test_add_func ("/play-mode/keeping-the-take", test_keeping_the_take);
  g_test_add_func ("/play-mode/random-rest", test_random_rest);
  g_test_add_func ("/play-mode/events", test_events);
  g_test_add_func ("/play-mode/directions", test_directions);
  g_test_add_func ("/play-mode/opponent", test_opponent);
  g_test_add_func ("/play-mode/histories", test_histories);
  g_test_add_func ("/play-mode/handing-on", test_handing_on);
  return g_test_run ();
}
