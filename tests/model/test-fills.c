#include "document/anim-sprite.h"
#include "formats/vox/anim-vox.h"
#include "model/volume/anim-volume-grip.h"
#include "model/volume/anim-volume-tasks.h"
#include "support/scratch.h"
#include "support/volumes.h"

static void
settle (AnimSession *session)
{
  while (!anim_jobs_is_idle (anim_session_get_jobs (session)))
    g_main_context_iteration (NULL, TRUE);
}

static AnimSession *
open_volume (const char *keys)
{
  g_autoptr (AnimSnapshot) snapshot = make_volume_project (keys);
  AnimSession *session = anim_session_new ();

  anim_session_get_volumes (session);
  anim_project_reset (anim_session_get_project (session), snapshot, NULL);
  settle (session);
  return session;
}

static const AnimVolume *
selected (AnimSession *session)
{
  return anim_session_get_selected (session, &anim_volume_kind);
}

static void
set_field (AnimSession *session, const AnimField *field, const char *text)
{
  g_assert_true (anim_project_set_field (anim_session_get_project (session),
                                         selected (session)->record.id, field, NULL, text, NULL));
}

static void
assert_field (AnimSession *session, const AnimField *field, const char *expected)
{
  g_autofree char *text = anim_record_format (&selected (session)->record, field, NULL);

  g_assert_cmpstr (text, ==, expected);
}

static void
assert_summary (AnimSession *session, AnimId id, const char *expected)
{
  g_autofree char *text = anim_fills_describe (anim_session_get_fills (session), id);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_follows_edits (void)
{
  g_autoptr (AnimSession) session = open_volume ("Bounds=0,0,0,3,3,3 Seeds=0,0,0");
  AnimFills *fills = anim_session_get_fills (session);
  AnimId id = selected (session)->record.id;

  assert_summary (session, id, "64 cells · depth 9");

  set_field (session, ANIM_VOLUME_FIELD (BOUNDS), "0,0,0,199,199,199");
  set_field (session, ANIM_VOLUME_FIELD (MAX_COUNT), "4");
  g_assert_false (anim_fills_is_current (fills));
  g_assert_cmpint (anim_fills_get_scene (fills)->fill->count, ==, 64);
  set_field (session, ANIM_VOLUME_FIELD (BOUNDS), "0,0,0,9,9,9");
  settle (session);
  assert_summary (session, id, "4 cells · depth 1 · truncated");

  anim_project_rename (anim_session_get_project (session), id, "other", NULL);
  g_assert_true (anim_fills_is_current (fills));

  set_field (session, ANIM_VOLUME_FIELD (BOUNDS), "0,0,0,999,999,999");
  g_assert_nonnull (anim_fills_get_error (fills));
  g_assert_null (anim_fills_get_scene (fills));
  g_assert_true (anim_jobs_is_idle (anim_session_get_jobs (session)));
}

static void
test_unselected (void)
{
  g_autoptr (AnimSession) session = open_volume ("Bounds=0,0,0,3,3,3 Seeds=0,0,0");
  g_autoptr (AnimDraft) draft = anim_project_edit (anim_session_get_project (session));
  AnimId small = anim_draft_add (draft, make_volume ("Bounds=0,0,0,4,0,0 Seeds=0,0,0"));
  AnimId large = anim_draft_add (draft, make_volume ("Bounds=0,0,0,299,299,299 Seeds=0,0,0"));

  anim_project_commit (anim_session_get_project (session), draft, "Add", NULL);
  assert_summary (session, large, "300×300×300");
  assert_summary (session, small, "5×1×1");
  settle (session);
  assert_summary (session, large, "300×300×300");
  assert_summary (session, small, "5 cells · depth 4");
  g_assert_cmpint (anim_fills_get_scene (anim_session_get_fills (session))->fill->count, ==, 64);
}

static void
test_cancel (void)
{
  g_autoptr (AnimSession) session = open_volume ("Bounds=0,0,0,3,3,3 Seeds=0,0,0");
  AnimJobs *jobs = anim_session_get_jobs (session);
  AnimFills *fills = anim_session_get_fills (session);

  set_field (session, ANIM_VOLUME_FIELD (BOUNDS), "0,0,0,319,319,319");
  g_assert_cmpstr (anim_jobs_get_label (jobs), ==, "Filling…");
  anim_jobs_cancel (jobs);
  settle (session);
  g_assert_error (anim_fills_get_error (fills), G_IO_ERROR, G_IO_ERROR_CANCELLED);

  anim_fills_retry (fills);
  g_assert_false (anim_jobs_is_idle (jobs));
  anim_session_undo (session);
  settle (session);
  g_assert_cmpint (anim_fills_get_scene (fills)->fill->count, ==, 64);
}

static void
test_playing (void)
{
  g_autoptr (AnimSession) session = open_volume ("Bounds=0,0,0,9,0,0 Seeds=0,0,0");
  AnimVolumeSession *volumes = anim_session_get_volumes (session);
  const struct
  {
    double seconds;
    int depth;
  } steps[] = { { 0.05, 0 }, { 0.05, 1 }, { 0.26, 4 }, { 0.5, 9 }, { 0.5, 9 }, { 0.5, 0 } };

  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      anim_volume_session_advance (volumes, steps[i].seconds);
      g_assert_cmpint (anim_volume_session_get_state (volumes).depth, ==, steps[i].depth);
    }

  anim_volume_session_seek (volumes, 99);
  set_field (session, ANIM_VOLUME_FIELD (BOUNDS), "0,0,0,19,0,0");
  settle (session);
  g_assert_cmpint (anim_volume_session_get_state (volumes).depth, ==, 19);
}

static void
test_grips (void)
{
  g_autoptr (AnimSession) session =
      open_volume ("Bounds=0,0,0,9,3,9 Walls=4,0,2,6,3,5 Seeds=1,0,1,7");
  AnimVolumeSession *volumes = anim_session_get_volumes (session);
  AnimVolumeState state = anim_volume_session_get_state (volumes);
  const AnimVoxel offset = { 1, 0, 2 };

  anim_volume_grip_move (volumes, anim_volume_grip_find (volumes, (AnimVec3){ 1.5, 0, 1.5 }, 0.2),
                         offset);
  assert_field (session, ANIM_VOLUME_FIELD (SEEDS), "2,0,3,7;");
  anim_volume_grip_move (volumes, anim_volume_grip_find (volumes, (AnimVec3){ 6.1, 0, 3.5 }, 0.2),
                         offset);
  assert_field (session, ANIM_VOLUME_FIELD (WALLS), "5,0,4,7,3,7;");

  state.box = 0;
  anim_volume_session_set_state (volumes, state);
  anim_volume_grip_move (volumes, anim_volume_grip_find (volumes, (AnimVec3){ 7.1, 0, 3.9 }, 0.2),
                         offset);
  assert_field (session, ANIM_VOLUME_FIELD (WALLS), "5,0,6,8,3,7;");
  anim_volume_grip_move (volumes, anim_volume_grip_find (volumes, (AnimVec3){ -0.1, 0, 8 }, 0.2),
                         offset);
  assert_field (session, ANIM_VOLUME_FIELD (BOUNDS), "1,0,0,9,3,9");
  settle (session);
}

static void
test_model_and_bake (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (AnimSession) session = open_volume ("Bounds=0,0,0,1,1,1 Seeds=3,0,0");
  g_autoptr (AnimFill) slab = make_fill ("Bounds=2,0,0,5,0,2 Seeds=2,0,0 MaxDepth=1");
  g_autoptr (GBytes) bytes = anim_vox_encode (slab, (AnimWatcher){ 0 }, NULL);
  const char *path = scratch_write (scratch, "slab.vox", g_bytes_get_data (bytes, NULL),
                                    (gssize) g_bytes_get_size (bytes));
  AnimId id = selected (session)->record.id;

  anim_volume_load_model (session, id, scratch_write (scratch, "bad.vox", "VOX ", -1));
  settle (session);
  g_assert_false (anim_project_is_dirty (anim_session_get_project (session)));

  anim_volume_load_model (session, id, path);
  settle (session);
  assert_field (session, ANIM_VOLUME_FIELD (BOUNDS), "2,0,0,5,0,2");
  assert_summary (session, id, "10 cells · depth 4");

  anim_volume_bake (session, &(AnimBakeOptions){ .scale = 2 }, scratch->folder);
  settle (session);
  g_assert_cmpstr (scratch_list (scratch, "."), ==, "bad.vox blast-baked.png slab.vox");
  g_assert_cmpuint (anim_session_get_animation (session)->frames->len, ==, 5);
  anim_session_undo (session);
  g_assert_cmpuint (anim_snapshot_count (anim_session_get_snapshot (session), &anim_sprite_kind),
                    ==, 0);

  anim_volume_load_model (session, 0, path);
  settle (session);
  g_assert_cmpstr (selected (session)->record.name, ==, "slab");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/fills/follows-edits", test_follows_edits);
  g_test_add_func ("/fills/unselected", test_unselected);
  g_test_add_func ("/fills/cancel", test_cancel);
  g_test_add_func ("/fills/playing", test_playing);
  g_test_add_func ("/fills/grips", test_grips);
  g_test_add_func ("/fills/model-and-bake", test_model_and_bake);
  return g_test_run ();
}
