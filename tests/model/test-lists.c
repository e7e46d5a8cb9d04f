#include "model/marks/anim-event-commands.h"
#include "model/marks/anim-mark-lists.h"
#include "support/sessions.h"

static void
assert_text (GObject *item, const char *property, const char *expected)
{
  g_autofree char *text = NULL;

  g_object_get (item, property, &text, NULL);
  g_assert_cmpstr (text, ==, expected);
}

static void
test_events (void)
{
  g_autoptr (AnimSession) session = sessions_open ("[a]\nEvents=1:step;4:land=dust;");
  g_autoptr (AnimList) events =
      anim_mark_editor_list_events (anim_session_get_mark_editor (session));
  g_autoptr (GObject) first = g_list_model_get_item (G_LIST_MODEL (events), 0);
  g_autoptr (GObject) second = g_list_model_get_item (G_LIST_MODEL (events), 1);
  int firsts = 0, seconds = 0, lengths = 0;

  sessions_count (first, "notify", &firsts);
  sessions_count (second, "notify", &seconds);
  sessions_count (events, "items-changed", &lengths);
  sessions_set (session, "a", "Fps", "30");
  sessions_set (session, "a", "Events", "1:step;4:land=mud;");
  assert_text (second, "text", "mud");
  g_assert_cmpint (firsts, ==, 0);
  g_assert_cmpint (seconds, ==, 1);
  g_assert_cmpint (lengths, ==, 0);

  anim_session_delete_events (session, 0, 1);
  assert_text (first, "name", "land");
  g_assert_cmpint (firsts, ==, 3);
  g_assert_cmpint (anim_list_item_get_position (second), ==, -1);

  anim_session_undo (session);
  assert_text (first, "name", "step");
  g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (events)), ==, 2);
  g_assert_cmpint (lengths, ==, 2);
}

static void
test_tracks_follow_the_cel (void)
{
  AnimSession *session = sessions_open ("[a]\nBox hit=0:1,1,2x3;2:off;");
  g_autoptr (AnimList) tracks =
      anim_mark_editor_list_tracks (anim_session_get_mark_editor (session));
  g_autoptr (GObject) box = g_list_model_get_item (G_LIST_MODEL (tracks), 0);
  int changes = 0;

  sessions_count (box, "notify", &changes);
  assert_text (box, "summary", "2 × 3");
  for (int cel = 1; cel <= 3; cel++)
    anim_playback_show_cel (anim_session_get_playback (session), cel);
  assert_text (box, "summary", "Off");
  g_assert_cmpint (changes, ==, 1);

  /* The list keeps neither its owner nor an item that nobody holds. */
  g_assert_finalize_object (g_list_model_get_item (G_LIST_MODEL (tracks), 1));
  g_assert_finalize_object (session);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/lists/events", test_events);
  g_test_add_func ("/lists/tracks-follow-the-cel", test_tracks_follow_the_cel);
  return g_test_run ();
}
