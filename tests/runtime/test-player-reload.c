#include <glib.h>

#include "runtime/anim-player.h"

static const AnimPlace pivots[4];
static const AnimCue cues[] = { { 0, "0", "" }, { 1, "1", "" }, { 2, "2", "" }, { 3, "3", "" } };

/* Four cels with an event each. Unless it plays once, the first two loop until released. */
static AnimInfo
make (const char *name, int seconds_a_cel, gboolean once)
{
  return (AnimInfo){ .name = name,
                     .character = g_str_has_prefix (name, "hero/") ? "hero" : NULL,
                     .definition = { .n_cels = 4,
                                     .cel_duration = seconds_a_cel * ANIM_SECOND,
                                     .mode = once ? ANIM_MODE_ONESHOT : ANIM_MODE_LOOP,
                                     .end = 4,
                                     .loop_end = 2,
                                     .loop_count = -1 },
                     .next = -1,
                     .pivots = pivots,
                     .events = cues,
                     .n_events = G_N_ELEMENTS (cues),
                     .priority = once,
                     .buffer = 100 * ANIM_SECOND };
}

#define DATA(infos)                                                    \
  {                                                                    \
    60, 1, .animations = (infos), .n_animations = G_N_ELEMENTS (infos) \
  }

static void
note_event (AnimPlayer *player, const char *name, const char *text)
{
  g_string_append (player->user_data, name);
}

static void
assert_shows (const AnimPlayer *player, const char *name, int cel)
{
  g_assert_cmpstr (player->data->animations[player->animation].name, ==, name);
  g_assert_cmpint (player->cel, ==, cel);
}

static void
test_time_and_events (void)
{
  const AnimInfo before[] = { make ("hit", 4, TRUE) };
  const AnimInfo after[] = { make ("idle", 1, FALSE), make ("hit", 2, TRUE) };
  const AnimData old = DATA (before), new = DATA (after), empty = { 60, 1 };
  g_autoptr (GString) fired = g_string_new (NULL);
  AnimPlayer player;

  anim_player_init (&player, &new, 1);
  player.on_event = note_event;
  player.user_data = fired;
  g_assert_true (anim_player_reload (&player, &old));
  g_assert_cmpstr (fired->str, ==, "");
  anim_player_advance (&player, 5);
  g_assert_cmpstr (fired->str, ==, "01");

  g_assert_false (anim_player_reload (&player, &empty));
  assert_shows (&player, "hit", 1);
  anim_player_reload (&player, &new);
  assert_shows (&player, "hit", 2);
  g_assert_cmpfloat (player.time, ==, 5);
  anim_player_advance (&player, 1);
  g_assert_cmpstr (fired->str, ==, "013");
  anim_player_seek (&player, 2);
  assert_shows (&player, "hit", 1);
}

static void
test_wishes (void)
{
  const AnimInfo before[] = { make ("run", 1, FALSE), make ("a", 1, TRUE), make ("b", 1, TRUE) };
  const AnimInfo after[] = { make ("b", 1, TRUE), make ("run", 1, FALSE), make ("a", 2, TRUE) };
  const AnimData old = DATA (before), new = DATA (after);
  AnimPlayer player;

  anim_player_init (&player, &old, 1);
  anim_player_hold (&player, 0);
  anim_player_request (&player, 2);
  anim_player_reload (&player, &new);
  anim_player_advance (&player, 9);
  assert_shows (&player, "b", 1);
  anim_player_advance (&player, 5);
  assert_shows (&player, "run", 0);

  anim_player_release (&player);
  anim_player_advance (&player, 2);
  anim_player_reload (&player, &old);
  assert_shows (&player, "run", 2);
}

static void
test_gone (void)
{
  const AnimInfo before[] = { make ("hero/hit", 1, TRUE), make ("hero/run", 1, FALSE) };
  const AnimInfo after[] = { make ("door", 1, FALSE), make ("hero/idle", 1, TRUE),
                             make ("hero/run", 1, FALSE) };
  const AnimData old = DATA (before), new = DATA (after);
  const AnimData door = { 60, 1, .animations = after, .n_animations = 1 };
  AnimPlayer player;

  anim_player_init (&player, &old, 0);
  anim_player_hold (&player, 1);
  anim_player_advance (&player, 3);
  anim_player_reload (&player, &new);
  assert_shows (&player, "hero/idle", 0);
  anim_player_advance (&player, 5);
  assert_shows (&player, "hero/run", 1);
  anim_player_reload (&player, &door);
  assert_shows (&player, "door", 0);
}

static void
test_looks (void)
{
  const AnimSkinInfo old_skins[] = { { "hat", 1 }, { "cape", 2 }, { "boots", 3 } };
  const AnimSkinInfo new_skins[] = { { "hat", 5 }, { "wig", 1 }, { "boots", -1 } };
  AnimInfo before[] = { make ("run", 1, FALSE) }, after[] = { before[0] }, west = before[0];
  AnimData old = DATA (before), new = DATA (after);
  AnimPlayer player;

  after[0].facing = (AnimHeading){ "E", 90, 1, 0 };
  west.facing = (AnimHeading){ "W", 270, -1, 0 };
  after[0].facings = &west;
  after[0].n_facings = 1;
  old.skins = old_skins;
  new.skins = new_skins;
  old.n_skins = new.n_skins = 3;

  anim_player_init (&player, &old, 0);
  anim_player_face (&player, -1, 0);
  for (int skin = 0; skin < 3; skin++)
    anim_player_wear (&player, skin);
  anim_player_reload (&player, &new);
  g_assert_cmpstr (player.facing.name, ==, "W");
  g_assert_cmpint (player.n_worn, ==, 2);
  g_assert_cmpstr (new_skins[player.worn[0]].name, ==, "boots");
  g_assert_cmpstr (new_skins[player.worn[1]].name, ==, "hat");

  /* Nothing may point into the data that was replaced. */
  anim_player_reload (&player, &old);
  g_assert_null (player.facing.name);
}

static void
request_other (AnimPlayer *player, const char *name, const char *text)
{
  note_event (player, name, text);
  if (player->cel == 0)
    anim_player_request (player, 1 - player->animation);
}

static void
test_endless_handlers (void)
{
  const AnimInfo infos[] = { make ("a", 1, FALSE), make ("b", 1, FALSE) };
  const AnimData data = DATA (infos);
  g_autoptr (GString) fired = g_string_new (NULL);
  AnimPlayer player;

  anim_player_init (&player, &data, 0);
  player.on_event = request_other;
  player.user_data = fired;
  anim_player_advance (&player, 1);
  g_assert_cmpstr (fired->str, ==, "00000000000000001");
  assert_shows (&player, "a", 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/reload/time-and-events", test_time_and_events);
  g_test_add_func ("/reload/wishes", test_wishes);
  g_test_add_func ("/reload/gone", test_gone);
  g_test_add_func ("/reload/looks", test_looks);
  g_test_add_func ("/advance/endless-handlers", test_endless_handlers);
  return g_test_run ();
}
