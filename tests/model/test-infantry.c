/* Editing the lines of a sequence that two units share. */

#include "document/characters/anim-facing.h"
#include "document/characters/anim-frame-uses.h"
#include "document/westwood/anim-westwood.h"
#include "io/anim-writer.h"
#include "model/anim-commands.h"
#include "model/anim-files.h"
#include "model/files/anim-merging.h"
#include "support/ini-mods.h"
#include "support/mods.h"
#include "support/sessions.h"

#define UNITS "[DOG]\r\nSequence=Seq\r\n[WOLF]\r\nSequence=Seq\r\n"
#define WALK "Walk = 08, 2,\t2 ; trot\r\n"
#define IDLE "Idle1=24,3,0, S\r\n"
#define ART UNITS "[Seq]\r\n" WALK IDLE
#define ONE "[A]\nSequence=S\n[S]\nUp=1,2,3\n"
#define HEIRS "[A]\nSequence=S\n[B]:[A]\n[T]\nUp=1,2,3\n[S]:[T]\n"

static void
assert_text (const AnimSnapshot *snapshot, const char *expected)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *saved = ini_mod_format (snapshot, &error);
  g_autoptr (AnimSnapshot) read = ini_mod_open (expected);

  g_assert_no_error (error);
  g_assert_cmpstr (saved, ==, expected);
  g_assert_cmpuint (anim_snapshot_count (snapshot, &anim_animation_kind), ==,
                    anim_snapshot_count (read, &anim_animation_kind));
  for (const AnimAnimation *a = NULL;
       (a = anim_snapshot_next (read, &anim_animation_kind, a)) != NULL;)
    {
      const AnimAnimation *b = anim_snapshot_find (snapshot, &anim_animation_kind, a->record.name);

      g_assert_nonnull (b);
      g_assert_cmpstr (anim_westwood_get_image (a), ==, anim_westwood_get_image (b));
      g_assert_cmpint (a->start, ==, b->start);
      g_assert_cmpint (a->westwood.count, ==, b->westwood.count);
      g_assert_cmpint (a->westwood.stride, ==, b->westwood.stride);
      g_assert_cmpint (a->westwood.faces, ==, b->westwood.faces);
    }
}

static void
test_lines (void)
{
  static const char *const cases[][3] = {
    { ART, "", ART },
    { ART, "DOG/Walk Count=12", UNITS "[Seq]\r\nWalk = 08, 12,\t2 ; trot\r\n" IDLE },
    { ART, "DOG/Walk Start=9|WOLF/Walk Stride=0|DOG/Walk Faces=NW",
      UNITS "[Seq]\r\nWalk = 9, 2,\t0,NW ; trot\r\n" IDLE },
    { ART, "DOG/Walk Start=9|WOLF/Walk Start=8", ART },
    { ART, "WOLF/Idle1 Faces=E", UNITS "[Seq]\r\n" WALK "Idle1=24,3,0, E\r\n" },
    { ART, "WOLF/Idle1 Faces=|DOG/Idle1 Start=", UNITS "[Seq]\r\n" WALK "Idle1=0,3,0\r\n" },
    { ART, "rename DOG CAT|rename Seq S|CAT/Idle1 Count=1|delete WOLF",
      "[CAT]\r\nSequence=S\r\n[S]\r\n" WALK "Idle1=24,1,0, S\r\n" },
    { ART, "DOG/Walk Count=3|delete Seq", UNITS },
    { "[A]\nSequence=S\n[S]\nUp=1,2,3,\nDown=5 ,6\n", "A/Up Start=4|A/Down Count=2",
      "[A]\nSequence=S\n[S]\nUp=4,2,3,\nDown=5,2,0\n" },
    { HEIRS, "B/Up Stride=4", "[A]\nSequence=S\n[B]:[A]\n[T]\nUp=1,2,4\n[S]:[T]\n" },

    /* Sections that come and go. */
    { ONE, "A/Up Count=9|delete A", "[S]\nUp=1,9,3\n" },
    { ONE, "A/Up Count=9|copy A B|rename B C|C/Up Start=5",
      "[A]\nSequence=S\n[S]\nUp=5,9,3\n\n[C]\nSequence=S\n" },
    { ONE, "A/Up Count=9|copy S T|A/Up Start=5",
      "[A]\nSequence=S\n[S]\nUp=5,9,3\n\n[T]\nUp=1,9,3\n" },
    { ONE, "copy S T|delete S|rename T S|A/Up Start=5", "[A]\nSequence=S\n[S]\nUp=5,2,3\n" },
    { "[A]\nSequence=Q\n[S]\nUp=1,2,3\n", "rename S Q|A/Up Start=5",
      "[A]\nSequence=Q\n[Q]\nUp=5,2,3\n" },
    { HEIRS, "B/Up Count=9|delete S", "[A]\nSequence=S\n[B]:[A]\n[T]\nUp=1,9,3\n" },
    { HEIRS, "B/Up Count=9|delete T", "[A]\nSequence=S\n[B]:[A]\n[S]:[T]\n" },
    { HEIRS, "B/Up Count=9|delete A", "[B]:[A]\n[T]\nUp=1,9,3\n[S]:[T]\n" },
    { HEIRS, "B/Up Count=9|copy S U",
      "[A]\nSequence=S\n[B]:[A]\n[T]\nUp=1,9,3\n[S]:[T]\n\n[U]\nUp=1,9,3\n" },
    { "[#include]\n1=s.ini\n[A]\nSequence=S\n@s.ini\n[S]\nUp=1,2,3\n", "copy A B|B/Up Count=9",
      "[#include]\n1=s.ini\n[A]\nSequence=S\n\n[B]\nSequence=S\n@s.ini\n[S]\nUp=1,9,3\n" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (AnimSnapshot) opened = ini_mod_open (cases[i][0]);
      g_autoptr (AnimSnapshot) edited = ini_mod_edit (opened, cases[i][1]);

      assert_text (edited, cases[i][2]);
    }
}

static void
test_fix_among_edits (void)
{
  g_autoptr (AnimSnapshot) opened = ini_mod_open (ART "up=1,2,0\r\nDown=1,2\r\n");
  g_autoptr (AnimSnapshot) edited = ini_mod_edit (opened, "WOLF/Walk Count=3|rename DOG CAT");
  g_autoptr (AnimSnapshot) fixed = ini_mod_fix (edited, "key-wrong-case");
  g_autofree char *problems = ini_mod_list_problems (opened);

  g_assert_cmpstr (problems, ==, "8:key-wrong-case 9:value-misread");
  assert_text (fixed, "[CAT]\r\nSequence=Seq\r\n[WOLF]\r\nSequence=Seq\r\n[Seq]\r\n"
                      "Walk = 08, 3,\t2 ; trot\r\n" IDLE "Up=1,2,0\r\nDown=1,2\r\n");
}

static AnimSession *
open_mod (Scratch *scratch, const char *text)
{
  AnimSession *session = anim_session_new ();

  mod_write (scratch, "dog.shp", shp_new_plain (56, "gg/gg"));
  anim_files_open (session, scratch_write (scratch, "artmd.ini", text, -1), FALSE);
  sessions_wait (session);
  return session;
}

static const AnimAnimation *
get (AnimSession *session, const char *name)
{
  return anim_snapshot_find (anim_session_get_snapshot (session), &anim_animation_kind, name);
}

static void
test_history (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (AnimSession) session = open_mod (scratch, ART);
  AnimProject *project = anim_session_get_project (session);
  AnimId walk = get (session, "DOG/Walk")->record.id;

  g_assert_true (anim_session_get_animation (session)->record.id == walk);
  g_assert_false (
      anim_project_set_field (project, walk, ANIM_ANIMATION_FIELD (RATE), NULL, "5", NULL));
  g_assert_false (
      anim_project_set_field (project, walk, ANIM_ANIMATION_FIELD (IMAGE), NULL, "X", NULL));
  anim_commands_rename (session, walk, "DOG/Run", NULL);
  anim_commands_duplicate_record (session);
  anim_commands_delete_record (session);
  g_assert_cmpuint (anim_project_count_steps (project), ==, 0);

  /* Facing west, it shows frames 12 and 13. */
  anim_playback_face (anim_session_get_playback (session), anim_bearing_from_degrees (270));
  anim_session_select_cels (session, 13, 3);
  anim_commands_loop_cels (session);
  g_assert_true (anim_project_is_dirty (project));
  g_assert_cmpint (get (session, "WOLF/Walk")->start, ==, 9);
  g_assert_cmpint (get (session, "WOLF/Walk")->westwood.count, ==, 3);

  anim_project_undo (project);
  g_assert_false (anim_project_is_dirty (project));
  g_assert_cmpint (get (session, "WOLF/Walk")->start, ==, 8);
}

static void
save (AnimSession *session)
{
  anim_files_save (session, anim_project_get_path (anim_session_get_project (session)), NULL);
  sessions_wait (session);
  g_assert_false (anim_project_is_dirty (anim_session_get_project (session)));
}

static void
test_units_come_and_go (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (AnimSession) session = open_mod (scratch, ONE);
  AnimProject *project = anim_session_get_project (session);

  sessions_set (session, "A/Up", "Count", "9");
  save (session);
  anim_session_select (session, get (session, "A")->record.id);
  anim_commands_delete_record (session);
  save (session);
  g_assert_cmpstr (scratch_read (scratch, "artmd.ini"), ==, "[S]\nUp=1,9,3\n");

  anim_project_undo (project);
  anim_session_select (session, get (session, "A")->record.id);
  anim_commands_duplicate_record (session);
  anim_commands_rename (session, anim_session_get_animation (session)->record.id, "DOG", NULL);
  g_assert_nonnull (get (session, "DOG/Up"));
  save (session);
  assert_text (anim_session_get_snapshot (session),
               "[A]\nSequence=S\n[S]\nUp=1,9,3\n\n[DOG]\nSequence=S\n");

  /* While the text can't be written, nothing can tell what would become of the actions. */
  anim_commands_rename (session, get (session, "A")->record.id, "A]", NULL);
  anim_commands_delete_record (session);
  g_assert_nonnull (get (session, "DOG"));

  while (anim_project_count_steps (project) > 0)
    anim_project_undo (project);
  save (session);
  g_assert_cmpstr (scratch_read (scratch, "artmd.ini"), ==, ONE);
}

static void
test_merge (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (AnimSession) session = open_mod (scratch, ART);
  const char *theirs = UNITS "[Seq]\r\n" WALK "Idle1=25,2,0\r\n";
  g_autoptr (GPtrArray) known = anim_blobs_new ();
  g_autoptr (GPtrArray) disk = anim_blobs_new ();
  AnimMerging merging = { 0 };
  const AnimSnapshot *merged;

  sessions_set (session, "DOG/Walk", "Count", "1");
  anim_blobs_add (known, g_strdup (scratch_path (scratch, "artmd.ini")),
                  g_bytes_new_static (ART, strlen (ART)));
  anim_blobs_add (disk, g_strdup (scratch_path (scratch, "artmd.ini")),
                  g_bytes_new_static (theirs, strlen (theirs)));
  merging.known = g_ptr_array_ref (known);
  merging.theirs = g_ptr_array_ref (disk);
  merging.mine = anim_snapshot_ref (anim_session_get_snapshot (session));

  g_assert_true (anim_merging_run (&merging, NULL, NULL));
  g_assert_cmpuint (merging.conflicts->len, ==, 0);
  merged = merging.merged->opened->snapshot;
  assert_text (merged, UNITS "[Seq]\r\nWalk = 08, 1,\t2 ; trot\r\nIdle1=25,2,0\r\n");
  anim_merging_clear (&merging);
}

static void
test_sheet (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (AnimSession) session = open_mod (scratch, ART);
  g_autofree AnimFrameUse *uses =
      anim_sprite_list_frame_uses (anim_session_get_sprite (session),
                                   anim_session_get_snapshot (session), get (session, "DOG/Walk"));

  for (int frame = 0; frame < 56; frame++)
    g_assert_cmpint (uses[frame], ==,
                     frame % 28 < 8 || frame % 28 == 27 ? ANIM_FRAME_UNUSED
                     : frame % 28 < 24                  ? ANIM_FRAME_CURRENT
                                                        : ANIM_FRAME_USED);

  anim_commands_show_view (session, "sheet");
  anim_session_select (session, get (session, "DOG/Idle1")->record.id);
  sessions_set (session, "DOG/Idle1", "Count", "2");
  g_assert_cmpstr (anim_session_get_view (session), ==, "sheet");
}

static void
test_lowering (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (AnimSession) session = open_mod (scratch, UNITS "[Seq]\nWalk=8,3,8\n" IDLE);
  g_autoptr (GPtrArray) notes = anim_diagnostics_new ();
  g_autoptr (AnimSnapshot) lowered =
      anim_westwood_lower (anim_session_get_snapshot (session), 0, notes, NULL);
  g_autofree char *facings =
      anim_record_format (anim_snapshot_find (lowered, &anim_animation_kind, "DOG/Walk"),
                          ANIM_ANIMATION_FIELD (FACINGS), NULL);

  /* Frame 56 is the blank. */
  g_assert_cmpstr (
      facings, ==,
      "[NE]Frames=56;56;56;|[E]Frames=56;56;56;|[SE]Frames=48;49;50;|[S]Frames=40;41;42;|"
      "[SW]Frames=32;33;34;|[W]Frames=24;25;26;|[NW]Frames=16;17;18;|");
  g_assert_cmpuint (anim_snapshot_count (lowered, &anim_sprite_kind), ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/infantry/lines", test_lines);
  g_test_add_func ("/infantry/fix-among-edits", test_fix_among_edits);
  g_test_add_func ("/infantry/history", test_history);
  g_test_add_func ("/infantry/units-come-and-go", test_units_come_and_go);
  g_test_add_func ("/infantry/merge", test_merge);
  g_test_add_func ("/infantry/sheet", test_sheet);
  g_test_add_func ("/infantry/lowering", test_lowering);
  return g_test_run ();
}
