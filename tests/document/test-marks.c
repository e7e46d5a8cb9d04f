#include "document/anim-cels.h"
#include "document/marks/anim-marks-edit.h"
#include "support/marked.h"

#define MOST_CELS 64
#define BOX(x, y, width, height) ((AnimMark){ TRUE, x, y, width, height })
#define assert_mark(mark, ...) g_assert_true (anim_mark_equal (mark, (AnimMark){ __VA_ARGS__ }))

static const char *const directions[] = { "forward", "reverse", "pingpong-reverse" };

/* Everything that a cel shows, as text. */
static char *
describe_cel (const AnimCompiled *compiled, int cel)
{
  GString *text = g_string_new (NULL);
  AnimTrackInfo info;
  int count;
  const AnimEvent *events = anim_compiled_get_events (compiled, cel, &count);

  for (int i = 0; anim_marks_get_nth (compiled->original, i, &info); i++)
    {
      AnimMark mark = anim_compiled_get_mark (compiled, info.track, cel);

      g_string_append_printf (text, "%d,%g,%g ", mark.on, mark.x, mark.width);
    }
  for (int i = 0; i < count; i++)
    g_string_append_printf (text, "%s=%s ", events[i].name, events[i].text);
  return g_string_free (text, FALSE);
}

static AnimPlaythrough *
make_random (GRand *rand, int n_cels)
{
  static const char *const keys[] = { "Box a", "Box b", "Point p", "Pivot" };
  g_autoptr (GString) lines = g_string_new ("[a]\nFrames=");

  for (int i = 0; i < n_cels; i++)
    g_string_append_printf (lines, "%d;", i % 8);
  g_string_append_printf (lines, "\nDirection=%s", directions[g_rand_int_range (rand, 0, 3)]);
  for (int key = 0; key < 4; key++)
    {
      g_string_append_printf (lines, "\n%s=;", keys[key]);
      for (int i = 0; i < n_cels; i++)
        if (g_rand_int_range (rand, 0, 5) == 0)
          g_string_append_printf (lines, "%d:off;", i);
        else if (g_rand_boolean (rand))
          g_string_append_printf (lines, "%d:%d,0%s;", i, g_rand_int_range (rand, 0, 4),
                                  key < 2 ? ",2x2" : "");
    }
  g_string_append (lines, "\nEvents=;");
  for (int i = 0; i < n_cels; i++)
    g_string_append_printf (lines, "%d:e%d=t;", g_rand_int_range (rand, 0, n_cels), i);
  return marked_playthrough_new (lines->str);
}

static void
test_cels_keep_their_marks (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);

  for (int round = 0; round < 500; round++)
    {
      int n_before = g_rand_int_range (rand, 1, 10), n_after = g_rand_int_range (rand, 1, 14);
      g_autoptr (AnimPlaythrough) before = make_random (rand, n_before);
      const AnimCompiled *compiled = before->first;
      g_autoptr (AnimDraft) draft = anim_draft_new (before->snapshot);
      g_autoptr (AnimSnapshot) snapshot = NULL;
      g_autoptr (AnimPlaythrough) after = NULL;
      g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (AnimCelSource));
      AnimDefinition longer = { .n_cels = n_after,
                                .direction = compiled->info.definition.direction };
      AnimCelSource cels[MOST_CELS];

      for (int i = 0; i < n_after; i++)
        cels[i] = (AnimCelSource){ g_rand_int_range (rand, -1, n_before), 0 };
      for (int entry = 0; entry < n_after; entry++)
        {
          int cel = cels[anim_definition_entry (&longer, entry)].old_index;
          int old_index = cel >= 0 ? anim_definition_entry (&compiled->info.definition, cel) : -1;

          g_array_append_vals (entries, &(AnimCelSource){ old_index, 0 }, 1);
        }
      anim_cels_rearrange_entries (anim_draft_edit (draft, compiled->animation->record.id),
                                   &compiled->info.definition, entries);
      snapshot = anim_draft_finish (draft);
      after = anim_playthrough_new (snapshot, marked_find (snapshot, "a"));

      for (int i = 0; i < n_after; i++)
        if (cels[i].old_index >= 0)
          {
            g_autofree char *expected = describe_cel (compiled, cels[i].old_index);
            g_autofree char *found = describe_cel (after->first, i);

            g_assert_cmpstr (found, ==, expected);
          }
    }
}

static void
test_inserted_cels (void)
{
  g_autoptr (AnimSnapshot) before = marked_snapshot_new (
      "[a]\nBox hit=5:1,1,2x2;6:off\nBox hurt=0,0,9x9\nPivot=3,4\nPoint p=20:1,1\n"
      "Events=5:slash;30:late");
  g_autoptr (AnimDraft) draft = anim_draft_new (before);
  g_autoptr (AnimSnapshot) after = NULL;
  AnimId id = marked_find (before, "a")->record.id;

  anim_cels_insert (draft, id, 1, (int[]){ 0, 0 }, 2);
  marked_assert_key (anim_draft_edit (draft, id), "Box hit", "7:1,1,2x2;8:off;");
  anim_cels_insert (draft, id, 0, (int[]){ 0 }, 1);
  after = anim_draft_finish (draft);

  marked_assert_key (marked_find (after, "a"), "Box hurt", "0:0,0,9x9;");
  marked_assert_key (marked_find (after, "a"), "Pivot", "3,4");
  marked_assert_key (marked_find (after, "a"), "Point p", "23:1,1;");
  marked_assert_key (marked_find (after, "a"), "Events", "8:slash;33:late;");
  marked_assert_key (marked_find (before, "a"), "Events", "5:slash;30:late;");
}

/* The oracle is a list of cels in playing order, each with a key or none. */
typedef struct
{
  gboolean keyed;
  AnimMark mark;
} NaiveKey;

static void
assert_holds (const AnimTrack *track, const AnimDefinition *definition, NaiveKey *keys)
{
  AnimMark holding = { 0 };

  for (int cel = 0; cel < definition->n_cels; cel++)
    {
      /* Switching off what is off already is no key. */
      keys[cel].keyed &= keys[cel].mark.on || holding.on;
      holding = keys[cel].keyed ? keys[cel].mark : holding;
      g_assert_true (anim_mark_equal (
          anim_track_get (track, anim_definition_entry (definition, cel)), holding));
      g_assert_cmpint (anim_track_has_key (track, definition, cel), ==, keys[cel].keyed);
    }
}

static void
test_keys_hold_in_playing_order (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);

  for (int round = 0; round < 200; round++)
    {
      AnimDefinition definition = { .n_cels = g_rand_int_range (rand, 1, 9),
                                    .direction = round % 4 };
      g_autoptr (AnimTrack) track = NULL;
      NaiveKey keys[MOST_CELS] = { 0 };

      for (int edit = 0; edit < 30; edit++)
        {
          g_autoptr (AnimTrack) before = track;
          int cel = g_rand_int_range (rand, 0, definition.n_cels);
          int choice = g_rand_int_range (rand, 0, 4);

          keys[cel] =
              (NaiveKey){ choice > 0, choice > 1 ? BOX (choice, 0, 1, 1) : (AnimMark){ 0 } };
          track = choice > 0 ? anim_track_with_key (before, &definition, cel, keys[cel].mark)
                             : anim_track_without_key (before, &definition, cel);
          assert_holds (track, &definition, keys);
        }
    }
}

static void
test_copy_touches_only_the_selection (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);

  for (int round = 0; round < 200; round++)
    {
      g_autoptr (AnimPlaythrough) playthrough = make_random (rand, 9);
      const AnimCompiled *compiled = playthrough->first;
      const AnimTrack *before = anim_marks_find (compiled->original, ANIM_MARK_BOX, "a");
      g_autoptr (AnimTrack) after = NULL;
      gboolean selected[9];
      AnimMark marks[9];

      for (int cel = 0; cel < 9; cel++)
        {
          selected[cel] = g_rand_boolean (rand);
          marks[cel] = g_rand_boolean (rand) ? BOX (1, 0, 2, 2) : (AnimMark){ 0 };
        }
      after = anim_track_with_marks (before, &compiled->info.definition, selected, marks);
      for (int cel = 0; cel < 9; cel++)
        g_assert_true (anim_mark_equal (
            anim_compiled_get_mark (compiled, after, cel),
            selected[cel] ? marks[cel] : anim_compiled_get_mark (compiled, before, cel)));
    }
}

static void
test_mirrors (void)
{
  g_autoptr (AnimSnapshot) snapshot =
      marked_snapshot_new ("[a]\nBox b=2,9,4x4\nPoint p=3.5,1\nPivot=0:4,13;1:top-left\n"
                           "Events=0:step\n"
                           "[left]\nMirror=a\n[under]\nMirror=a\nFlip=vertical\n"
                           "[turned]\nMirror=left\nFlip=vertical\n[back]\nMirror=left");
  static const struct
  {
    const char *name;
    double box[2], point[2], pivot[2], preset[2];
  } cases[] = {
    { "a", { 2, 9 }, { 3.5, 1 }, { 4, 13 }, { 0, 0 } },
    { "left", { 10, 9 }, { 12.5, 1 }, { 12, 13 }, { 16, 0 } },
    { "under", { 2, 3 }, { 3.5, 15 }, { 4, 3 }, { 0, 16 } },
    { "turned", { 10, 3 }, { 12.5, 15 }, { 12, 3 }, { 16, 16 } },
    { "back", { 2, 9 }, { 3.5, 1 }, { 4, 13 }, { 0, 0 } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (AnimPlaythrough) playthrough =
          anim_playthrough_new (snapshot, marked_find (snapshot, cases[i].name));
      const AnimCompiled *compiled = playthrough->first;
      const AnimTrack *box = anim_marks_find (compiled->original, ANIM_MARK_BOX, "b");
      const AnimTrack *point = anim_marks_find (compiled->original, ANIM_MARK_POINT, "p");
      int count;

      assert_mark (anim_compiled_fit_box (compiled, 0), TRUE, cases[i].box[0], cases[i].box[1], 4,
                   4);
      assert_mark (anim_compiled_get_mark (compiled, box, 0), TRUE, cases[i].box[0],
                   cases[i].box[1], 4, 4);
      assert_mark (anim_compiled_get_mark (compiled, point, 0), TRUE, cases[i].point[0],
                   cases[i].point[1]);
      assert_mark (anim_compiled_get_pivot (compiled, 0), TRUE, cases[i].pivot[0],
                   cases[i].pivot[1]);
      assert_mark (anim_compiled_get_pivot (compiled, 1), TRUE, cases[i].preset[0],
                   cases[i].preset[1]);
      g_assert_cmpstr (anim_compiled_get_events (compiled, 0, &count)->name, ==, "step");
    }
}

static void
test_defaults (void)
{
  g_autoptr (AnimPlaythrough) playthrough = marked_playthrough_new ("[a]");

  assert_mark (anim_compiled_get_pivot (playthrough->first, 0), TRUE, 8, 16);
  g_assert_false (anim_compiled_fit_box (playthrough->first, 7).on);
}

static void
test_names (void)
{
  g_autoptr (AnimSnapshot) snapshot = marked_snapshot_new ("[a]\nBox x=1,1,1x1\nBox x 2=off");
  g_autoptr (AnimRecord) record = anim_record_copy (&marked_find (snapshot, "a")->record);
  AnimAnimation *animation = (AnimAnimation *) record;
  g_autofree char *box = anim_marks_pick_name (animation, ANIM_MARK_BOX, "x");
  g_autofree char *point = anim_marks_pick_name (animation, ANIM_MARK_POINT, "x");

  g_assert_cmpstr (box, ==, "x 3");
  g_assert_cmpstr (point, ==, "x");
  g_assert_false (anim_record_rename_track (&animation->record, ANIM_MARK_BOX, "x", "x 2", NULL));
  g_assert_false (anim_record_rename_track (&animation->record, ANIM_MARK_BOX, "x", "", NULL));
  g_assert_true (anim_record_rename_track (&animation->record, ANIM_MARK_BOX, "x", "y", NULL));
  marked_assert_key (animation, "Box y", "0:1,1,1x1;");
  marked_assert_key (marked_find (snapshot, "a"), "Box x", "0:1,1,1x1;");
}

static void
test_event_edits (void)
{
  g_autoptr (AnimSnapshot) snapshot = marked_snapshot_new ("[a]\nEvents=1:a;1:b;3:c");
  g_autoptr (AnimRecord) record = anim_record_copy (&marked_find (snapshot, "a")->record);
  AnimAnimation *animation = (AnimAnimation *) record;

  anim_marks_change_event (animation, 0, "z", "t");
  g_assert_cmpint (anim_marks_move_event (animation, 0, 1), ==, 0);
  g_assert_cmpint (anim_marks_move_event (animation, 1, 3), ==, 2);
  marked_assert_key (animation, "Events", "1:z=t;3:c;3:b;");
  for (int i = 0; i < 3; i++)
    anim_marks_remove_event (animation, 0);
  g_assert_false (anim_record_is_set (record, ANIM_ANIMATION_FIELD (EVENTS)));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/marks/cels-keep-their-marks", test_cels_keep_their_marks);
  g_test_add_func ("/marks/inserted-cels", test_inserted_cels);
  g_test_add_func ("/marks/keys-hold-in-playing-order", test_keys_hold_in_playing_order);
  g_test_add_func ("/marks/copy-touches-only-the-selection", test_copy_touches_only_the_selection);
  g_test_add_func ("/marks/mirrors", test_mirrors);
  g_test_add_func ("/marks/defaults", test_defaults);
  g_test_add_func ("/marks/names", test_names);
  g_test_add_func ("/marks/event-edits", test_event_edits);
  return g_test_run ();
}
