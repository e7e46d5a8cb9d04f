/* Editing while a facing is on screen. Canvases are 16×16, so a flip takes x to 16 - x - width. */

#include "model/characters/anim-facing-commands.h"
#include "model/marks/anim-mark-commands.h"
#include "model/marks/anim-mark-drag.h"
#include "support/marked.h"
#include "support/sessions.h"

#define N 0
#define E 90
#define S 180
#define W 270

/* W is the mirror of E. */
#define HERO(character, walk)                                                              \
  "[Character hero]\nMirrored=true\nFacing=S\n" character "[hero/walk]\nFrames=0;1\n" walk \
  "[Facing E]\nFrames=2;3\n[Facing N]\nFrames=4;5\n[hero/idle]\nFrames=6"

#define BOX(x, y, width, height) ((AnimMark){ TRUE, x, y, width, height })
#define OFF ((AnimMark){ 0 })

static AnimSession *
open_paused (const char *lines)
{
  AnimSession *session = sessions_open (lines);

  anim_playback_set_playing (anim_session_get_playback (session), FALSE);
  return session;
}

static void
face (AnimSession *session, int degrees)
{
  anim_playback_face (anim_session_get_playback (session), anim_bearing_from_degrees (degrees));
}

static void
draw (AnimSession *session, double x, double y, double to_x, double to_y)
{
  AnimMarkDrag *drag =
      anim_mark_drag_begin (anim_session_get_mark_editor (session), (AnimVec2){ x, y }, 0.5, FALSE);

  anim_mark_drag_update (drag, (AnimVec2){ to_x + 1, to_y }, FALSE);
  anim_mark_drag_update (drag, (AnimVec2){ to_x, to_y }, FALSE);
  anim_mark_drag_end (drag, TRUE);
}

/* What a game's player gives on the first cel. With no @box, that is the pivot. */
static AnimMark
play (AnimSession *session, const char *animation, int degrees, const char *box)
{
  const AnimSnapshot *snapshot = anim_session_get_snapshot (session);
  g_autoptr (AnimPlaythrough) playthrough =
      anim_playthrough_new (snapshot, marked_find (snapshot, animation));
  AnimPlayer player = anim_playthrough_seek (playthrough, 0, 0);
  const AnimPlace *place;
  double x, y;

  anim_bearing_to_vector (anim_bearing_from_degrees (degrees), &x, &y);
  anim_player_face (&player, x, y);
  place = box != NULL ? anim_player_box (&player, box) : &player.pivot;
  return place != NULL ? BOX (place->x, place->y, place->width, place->height) : OFF;
}

#define assert_shows(animation, degrees, box, mark) \
  g_assert_true (anim_mark_equal (play (session, "hero/" animation, degrees, box), mark))

static void
test_a_box_in_each_facing (void)
{
  g_autoptr (AnimSession) session = open_paused (HERO ("", ""));
  AnimMarkEditor *editor = anim_session_get_mark_editor (session);

  g_object_set (editor, "tool", "box", NULL);
  draw (session, 1, 2, 4, 6);
  assert_shows ("walk", S, "box", BOX (1, 2, 3, 4));
  assert_shows ("walk", E, "box", OFF);

  face (session, W);
  draw (session, 0, 0, 5, 5);
  assert_shows ("walk", E, "box", BOX (11, 0, 5, 5));
  assert_shows ("walk", W, "box", BOX (0, 0, 5, 5));
  assert_shows ("walk", N, "box", OFF);

  g_assert_true (anim_mark_editor_rename (editor, "hit", NULL));
  assert_shows ("walk", S, "hit", BOX (1, 2, 3, 4));
  assert_shows ("walk", S, "box", OFF);

  anim_facings_add (session, anim_bearing_from_degrees (45));
  assert_shows ("walk", 45, "hit", OFF);

  face (session, E);
  anim_mark_editor_inherit (editor, ANIM_HOLDER_ANIMATION);
  assert_shows ("walk", E, "hit", BOX (1, 2, 3, 4));
  anim_mark_editor_share (editor, ANIM_HOLDER_ANIMATION);
  assert_shows ("walk", N, "hit", BOX (1, 2, 3, 4));

  anim_session_undo (session);
  anim_mark_editor_delete (editor);
  for (int degrees = 0; degrees < 360; degrees += 45)
    {
      face (session, degrees);
      g_assert_cmpint (anim_mark_editor_get_selected (editor, NULL), ==, -1);
    }
}

static void
test_the_characters_box (void)
{
  g_autoptr (AnimSession) session = open_paused (HERO ("", ""));
  AnimMarkEditor *editor = anim_session_get_mark_editor (session);
  const AnimAnimation *walk;

  anim_session_select (session, sessions_find (session, "hero"));
  anim_playback_show_cel (anim_session_get_playback (session), 1);
  face (session, W);
  g_object_set (editor, "tool", "box", NULL);
  draw (session, 10, 2, 14, 8);
  g_assert_true (anim_mark_editor_rename (editor, "hurt", NULL));
  assert_shows ("idle", S, "hurt", BOX (2, 2, 4, 6));
  assert_shows ("walk", W, "hurt", BOX (10, 2, 4, 6));

  /* An override in the animation's own facing leaves the others following the character. */
  anim_session_select (session, sessions_find (session, "hero/walk"));
  anim_playback_rewind (anim_session_get_playback (session));
  face (session, S);
  anim_mark_editor_nudge (editor, 1, 0, FALSE);
  anim_session_select (session, sessions_find (session, "hero"));
  face (session, N);
  anim_mark_editor_nudge (editor, 0, 1, FALSE);
  assert_shows ("walk", S, "hurt", BOX (3, 2, 4, 6));
  assert_shows ("walk", E, "hurt", BOX (2, 3, 4, 6));
  assert_shows ("idle", S, "hurt", BOX (2, 3, 4, 6));

  anim_session_select (session, sessions_find (session, "hero/idle"));
  g_assert_true (anim_mark_editor_rename (editor, "body", NULL));
  assert_shows ("walk", S, "body", BOX (3, 2, 4, 6));
  anim_mark_editor_delete (editor);
  assert_shows ("idle", S, "body", OFF);
  assert_shows ("walk", N, "body", BOX (2, 3, 4, 6));

  anim_session_select (session, sessions_find (session, "hero/walk"));
  face (session, S);
  anim_mark_editor_inherit (editor, ANIM_HOLDER_CHARACTER);
  walk = anim_session_get_animation (session);
  g_assert_false (anim_record_is_set (&walk->record, ANIM_ANIMATION_FIELD (BOX)));
  g_assert_false (anim_record_is_set (&anim_record_get_facing (&walk->record, 0)->record,
                                      ANIM_FACING_FIELD (BOX)));
}

static void
test_giving_to_the_character (void)
{
  g_autoptr (AnimSession) session = open_paused (HERO ("Box wall=0,0,1x1\n", ""));
  AnimMarkEditor *editor = anim_session_get_mark_editor (session);

  face (session, E);
  anim_mark_editor_add (editor, ANIM_MARK_BOX, "hurt", BOX (1, 1, 2, 2));
  g_assert_false (anim_mark_editor_rename (editor, "wall", NULL));
  anim_mark_editor_share (editor, ANIM_HOLDER_CHARACTER);
  assert_shows ("walk", S, "hurt", BOX (1, 1, 2, 2));
  assert_shows ("idle", S, "hurt", BOX (1, 1, 2, 2));

  anim_mark_editor_select (editor, ANIM_MARK_PIVOT, NULL);
  face (session, S);
  anim_mark_editor_set_mark (editor, BOX (3, 4, 0, 0), "Move", FALSE);
  assert_shows ("walk", N, NULL, BOX (8, 16, 0, 0));
  anim_mark_editor_share (editor, ANIM_HOLDER_CHARACTER);
  assert_shows ("walk", N, NULL, BOX (3, 4, 0, 0));
  assert_shows ("idle", S, NULL, BOX (3, 4, 0, 0));
}

/* Whatever is done in one facing, the others look as they did, and undo turns to where it was. */
static void
test_other_facings_stay (void)
{
  static const int facings[] = { N, E, S };
  g_autoptr (AnimSession) session = open_paused (HERO ("Box b=1,1,2x2\n", "Pivot=1,1\n"));
  AnimMarkEditor *editor = anim_session_get_mark_editor (session);
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);

  for (int step = 0; step < 300; step++)
    {
      int here = g_rand_int_range (dice, 0, 3), action = g_rand_int_range (dice, 0, 5);
      const char *name = (const char *[]){ "b", NULL }[g_rand_boolean (dice)];
      AnimMark mark = BOX (g_rand_int_range (dice, 1, 3), 1, name ? 2 : 0, name ? 2 : 0), before[3];

      for (int i = 0; i < 3; i++)
        before[i] = play (session, "hero/walk", facings[i], name);
      face (session, facings[here]);
      anim_mark_editor_select (editor, name != NULL ? ANIM_MARK_BOX : ANIM_MARK_PIVOT, name);
      if (action < 2)
        anim_mark_editor_inherit (editor,
                                  action == 0 ? ANIM_HOLDER_ANIMATION : ANIM_HOLDER_CHARACTER);
      else if (action == 2)
        anim_mark_editor_switch (editor, FALSE, ANIM_CELS_ALL);
      else
        anim_mark_editor_set_mark (editor, mark, "Move", FALSE);

      for (int i = 0; i < 3; i++)
        if (i != here || action > 2)
          g_assert_true (anim_mark_equal (play (session, "hero/walk", facings[i], name),
                                          i == here ? mark : before[i]));

      if (action > 2 && !anim_mark_equal (mark, before[here]))
        {
          face (session, facings[(here + 1) % 3]);
          anim_session_undo (session);
          g_assert_true (anim_mark_equal (anim_mark_editor_get_mark (editor), before[here]));
          g_assert_cmpfloat (anim_mark_editor_get_compiled (editor)->bearing.degrees, ==,
                             facings[here]);
          anim_session_redo (session);
        }
    }
}

static void
assert_frames (AnimSession *session, int degrees, const char *expected)
{
  const AnimFacing *facing = anim_animation_get_facing (anim_session_get_animation (session),
                                                        anim_bearing_from_degrees (degrees));
  g_autofree char *frames = anim_record_get (&facing->record, "Frames");

  g_assert_cmpstr (frames, ==, expected);
}

static void
test_inserting_frames (void)
{
  g_autoptr (AnimSession) session = open_paused (HERO ("", ""));

  face (session, W);
  anim_facings_insert_cels (session, 1, (int[]){ 4, 0 }, 2);
  assert_frames (session, E, "2;4;0;3;");
  assert_frames (session, N, "4;6;4;5;");
  marked_assert_key (anim_session_get_animation (session), "Frames", "0;2;0;1;");
  anim_session_undo (session);
  assert_frames (session, E, "2;3;");
}

static void
test_turning (void)
{
  g_autoptr (AnimSession) session = open_paused (HERO ("", ""));
  AnimPlayback *playback = anim_session_get_playback (session);

  for (int turn = 0; turn < 5; turn++)
    {
      anim_facings_turn (session, 1);
      g_assert_cmpint (anim_playback_get_sample (playback).frame, ==, "24202"[turn] - '0');
    }
  anim_facings_remove (session, anim_bearing_from_degrees (E));
  anim_facings_turn (session, -1);
  g_assert_cmpint (anim_playback_get_sample (playback).frame, ==, 4);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/facings/a-box-in-each-facing", test_a_box_in_each_facing);
  g_test_add_func ("/facings/the-characters-box", test_the_characters_box);
  g_test_add_func ("/facings/giving-to-the-character", test_giving_to_the_character);
  g_test_add_func ("/facings/other-facings-stay", test_other_facings_stay);
  g_test_add_func ("/facings/inserting-frames", test_inserting_frames);
  g_test_add_func ("/facings/turning", test_turning);
  return g_test_run ();
}
