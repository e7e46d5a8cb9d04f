#include "document/anim-cels.h"
#include "support/marked.h"

#define FIVE "Frames=0;1;2;3;4\n"
#define TIMED FIVE "Durations=1t;2t;3t;4t;5t\n"
#define LOOPED TIMED "LoopStart=1\nLoopEnd=3\n"
#define REVERSED "Direction=reverse\n"

typedef struct
{
  AnimDraft *draft;
  AnimId id;
} Edit;

static Edit
begin (const char *keys)
{
  g_autofree char *lines = g_strchomp (g_strconcat ("[a]\n", keys, NULL));
  g_autoptr (AnimSnapshot) snapshot = marked_snapshot_new (lines);

  return (Edit){ anim_draft_new (snapshot), marked_find (snapshot, "a")->record.id };
}

/* @expected is KEY=VALUE, with spaces between. No value means that the key is not written. */
static void
finish (Edit edit, const char *expected)
{
  g_autoptr (AnimSnapshot) snapshot = anim_draft_finish (edit.draft);
  const AnimAnimation *animation = marked_find (snapshot, "a");
  g_auto (GStrv) pairs = g_strsplit (expected, " ", -1);

  for (char **pair = pairs; *pair != NULL; pair++)
    {
      g_auto (GStrv) parts = g_strsplit (*pair, "=", 2);

      if (*parts[1] == '\0')
        g_assert_false (anim_record_is_set (
            &animation->record, anim_kind_find_field (&anim_animation_kind, parts[0], NULL)));
      else
        marked_assert_key (animation, parts[0], parts[1]);
    }
  anim_draft_free (edit.draft);
}

static void
assert_insert (const char *keys, int position, const char *expected)
{
  Edit edit = begin (keys);

  anim_cels_insert (edit.draft, edit.id, position, (int[]){ 6, 7 }, 2);
  finish (edit, expected);
}

static void
test_insert (void)
{
  assert_insert (
      LOOPED, 0,
      "Frames=6;7;0;1;2;3;4; Durations=;;1t;2t;3t;4t;5t; LoopStart=3 LoopEnd=5 Start= End=");
  assert_insert (LOOPED, 2, "Frames=0;1;6;7;2;3;4; LoopStart=1 LoopEnd=5");
  assert_insert (LOOPED, 5, "Frames=0;1;2;3;4;6;7; LoopStart=1 LoopEnd=3");
  assert_insert (FIVE "Start=1\nEnd=2", 0, "Start=3 End=2 Durations= LoopStart= LoopEnd=");
  assert_insert (LOOPED REVERSED, 1,
                 "Frames=0;1;2;3;7;6;4; Durations=1t;2t;3t;4t;;;5t; LoopStart=3 LoopEnd=5");
  assert_insert ("Shadow=true", 4, "Frames=0;1;2;3;6;7;");
  assert_insert ("Frames=;", 0, "Frames=6;7;");
}

static void
assert_delete (const char *keys, const gboolean *selected, const char *expected)
{
  Edit edit = begin (keys);

  anim_cels_delete (edit.draft, edit.id, selected);
  finish (edit, expected);
}

static void
test_delete (void)
{
  assert_delete (LOOPED, (gboolean[]){ 1, 0, 0, 1, 0 },
                 "Frames=1;2;4; Durations=2t;3t;5t; LoopStart=0 LoopEnd=2");
  assert_delete (LOOPED, (gboolean[]){ 0, 1, 0, 0, 0 }, "Frames=0;2;3;4; LoopStart=1 LoopEnd=2");
  assert_delete (LOOPED, (gboolean[]){ 0, 1, 1, 0, 0 }, "Frames=0;3;4; LoopStart=1 LoopEnd=2");
  assert_delete (LOOPED REVERSED, (gboolean[]){ 1, 0, 0, 0, 0 },
                 "Frames=0;1;2;3; Durations=1t;2t;3t;4t; LoopStart=0 LoopEnd=2");
  assert_delete (FIVE "Events=0:gone;3:kept", (gboolean[]){ 1, 0, 0, 0, 0 }, "Events=2:kept;");
  assert_delete (FIVE "Start=1\nEnd=3", (gboolean[]){ 1, 0, 1, 0, 0 }, "Start= End=2");
  assert_delete (TIMED, (gboolean[]){ 1, 1, 1, 1, 1 }, "Frames=; Durations=");
}

static void
test_duplicate (void)
{
  Edit edit = begin (TIMED "LoopStart=3\nEvents=2:step");

  g_assert_cmpint (anim_cels_duplicate (edit.draft, edit.id, (gboolean[]){ 1, 0, 1, 0, 0 }), ==, 3);
  finish (
      edit,
      "Frames=0;1;2;0;2;3;4; Durations=1t;2t;3t;1t;3t;4t;5t; LoopStart=5 Events=2:step;4:step;");

  edit = begin (LOOPED REVERSED);
  g_assert_cmpint (anim_cels_duplicate (edit.draft, edit.id, (gboolean[]){ 0, 1, 1, 0, 0 }), ==, 3);
  finish (edit, "Frames=0;1;2;3;2;3;4; LoopStart=1 LoopEnd=5");
}

static void
test_move (void)
{
  Edit edit = begin (LOOPED "Events=0:step");

  g_assert_cmpint (anim_cels_move (edit.draft, edit.id, (gboolean[]){ 1, 0, 0, 0, 1 }, 3), ==, 2);
  finish (edit, "Frames=1;2;0;4;3; Durations=2t;3t;1t;5t;4t; Events=2:step; LoopStart=1 LoopEnd=3");

  edit = begin (TIMED REVERSED);
  g_assert_cmpint (anim_cels_move (edit.draft, edit.id, (gboolean[]){ 1, 0, 0, 0, 0 }, 5), ==, 4);
  finish (edit, "Frames=4;0;1;2;3; Durations=5t;1t;2t;3t;4t;");
}

static void
test_set_duration (void)
{
  Edit edit = begin (FIVE REVERSED "Durations=1t");

  anim_cels_set_duration (edit.draft, edit.id, (gboolean[]){ 1, 1, 0, 0, 0 },
                          (AnimDuration){ 40, ANIM_UNIT_MILLISECONDS });
  finish (edit, "Durations=1t;;;40ms;40ms;");

  edit = begin (TIMED);
  anim_cels_set_duration (edit.draft, edit.id, (gboolean[]){ 1, 1, 1, 1, 1 }, (AnimDuration){ 0 });
  finish (edit, "Durations=");
}

static void
test_set_bounds (void)
{
  Edit edit = begin (FIVE);

  anim_cels_set_bounds (edit.draft, edit.id, (AnimBounds){ 1, 3, 2, 2 });
  finish (edit, "Start=1 End=3 LoopStart=2 LoopEnd=3");

  edit = begin (LOOPED "End=2");
  anim_cels_set_bounds (edit.draft, edit.id, (AnimBounds){ 2, 4, 2, 4 });
  finish (edit, "Start=2 End= LoopStart= LoopEnd=");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cels/insert", test_insert);
  g_test_add_func ("/cels/delete", test_delete);
  g_test_add_func ("/cels/duplicate", test_duplicate);
  g_test_add_func ("/cels/move", test_move);
  g_test_add_func ("/cels/set-duration", test_set_duration);
  g_test_add_func ("/cels/set-bounds", test_set_bounds);
  return g_test_run ();
}
