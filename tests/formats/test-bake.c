#include <glib/gstdio.h>

#include "core/anim-error.h"
#include "formats/volume/anim-bake.h"
#include "support/scratch.h"
#include "support/volumes.h"

#define ROOM "Bounds=0,0,0,4,0,2 Walls=2,0,0,2,0,1 Seeds=0,0,0"

static void
assert_frames (const AnimArt *art, const AnimFill *fill, const AnimBakeOptions *options)
{
  for (int depth = 0; depth <= fill->last_depth; depth++)
    {
      g_autoptr (AnimImage) image = anim_frame_flatten (anim_art_get_frame (art, depth), NULL);

      g_assert_cmpint (image->width, ==, 15);
      g_assert_cmpint (image->height, ==, 9);
      for (int i = 0; i < 15 * 9; i++)
        {
          /* From above, North is at the top. */
          int reached = anim_fill_get_depth (fill, (AnimVoxel){ i % 15 / 3, 0, 2 - i / 15 / 3 });

          g_assert_cmpint (image->pixels[i * 4 + 3], ==,
                           (options->fade == 1 ? reached == depth : reached <= depth) ? 255 : 0);
        }
    }
}

static void
test_bake (gconstpointer newest_only)
{
  const AnimBakeOptions options = { .scale = 3, .fade = GPOINTER_TO_INT (newest_only) };
  g_autoptr (AnimSnapshot) before = make_volume_project (ROOM);
  g_autoptr (AnimVoxelScene) scene =
      anim_voxel_scene_new (make_fill (ROOM), (AnimWatcher){ 0 }, NULL);
  g_autoptr (AnimBake) bake = anim_bake_new (scene, &options, before, NULL, NULL);
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  g_autofree char *precious = g_build_filename (folder, "a-b-baked.png", NULL);
  g_autofree char *kept = NULL;
  g_autoptr (AnimDraft) draft = anim_draft_new (before);
  g_autoptr (AnimSnapshot) after = NULL;
  g_autoptr (AnimImport) import = NULL;
  const AnimAnimation *animation;
  const AnimSprite *sprite;
  AnimId id;

  g_assert_true (g_file_set_contents (precious, "art", -1, NULL));
  g_assert_true (anim_bake_write (bake, folder, "a/b", before, NULL, NULL));
  g_assert_true (g_str_has_suffix (bake->path, "/a-b-2-baked.png"));
  g_assert_true (g_file_get_contents (precious, &kept, NULL, NULL));
  g_assert_cmpstr (kept, ==, "art");

  id = anim_bake_apply (bake, draft, "a/b");
  after = anim_draft_finish (draft);
  animation = anim_snapshot_get (after, &anim_animation_kind, id);
  sprite = anim_animation_get_sprite (animation, after);
  g_assert_cmpuint (animation->frames->len, ==, 9);
  assert_frames (sprite->art, scene->fill, &options);

  import = anim_import_new (sprite->file, sprite);
  g_assert_true (anim_import_read (import, NULL, NULL));
  g_assert_cmpmem (anim_art_get_frame (import->art, 0)->image->pixels, 64, bake->sheet->pixels, 64);

  g_remove (precious);
  g_remove (bake->path);
  g_assert_cmpint (g_rmdir (folder), ==, 0);
}

/* From the South, a row of three cells, with a wall behind the last. */
static void
test_fade_and_colors (void)
{
  const char *lines = "Bounds=0,0,0,2,0,1 Walls=2,0,1,2,0,1 Seeds=0,0,0 Neighbours=east MaxDepth=2";
  const AnimBakeOptions options = { ANIM_BAKE_SOUTH, 1, 3, TRUE, { 2, { 0x000000, 0xfe0000 } } };
  static const guint8 alphas[5][2] = { { 255, 0 }, { 170, 255 }, { 85, 170 }, { 0, 85 }, { 0, 0 } };
  g_autoptr (AnimSnapshot) project = make_volume_project (lines);
  g_autoptr (AnimVoxelScene) scene =
      anim_voxel_scene_new (make_fill (lines), (AnimWatcher){ 0 }, NULL);
  g_autoptr (AnimBake) bake = anim_bake_new (scene, &options, project, NULL, NULL);

  g_assert_cmpint (bake->layout.n_frames, ==, 5);
  for (int i = 0; i < 5; i++)
    {
      const guint8 *row =
          anim_image_pixel (bake->sheet, i % bake->layout.columns * 3, i / bake->layout.columns);

      g_assert_cmpint (row[3], ==, alphas[i][0]);
      g_assert_cmpint (row[7], ==, alphas[i][1]);
      g_assert_cmpint (ABS (row[4] - (alphas[i][1] > 0 ? 127 : 0)), <=, 1);

      /* The wall is a grey of 0x9aa0a8, and shows more as the last cell fades. */
      g_assert_cmpint (ABS (row[9] - (i < 2 ? 0xa0 : 0xa0 * (i - 2) / 3)), <=, 1);
      g_assert_cmpint (row[11], ==, 255);
    }
}

static void
test_among_frames (void)
{
  const AnimBakeOptions options = { .scale = 1 };
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (AnimSnapshot) room = make_volume_project (ROOM);
  g_autoptr (AnimVoxelScene) scene =
      anim_voxel_scene_new (make_fill (ROOM), (AnimWatcher){ 0 }, NULL);
  g_autoptr (AnimBake) bake = anim_bake_new (scene, &options, room, NULL, NULL);
  g_autoptr (AnimDraft) draft = anim_draft_new (room);
  AnimRecord *sprite = anim_record_new (&anim_sprite_kind, "run");
  g_autoptr (AnimSnapshot) project = NULL;
  g_autoptr (GError) error = NULL;

  scratch_write_sheet (scratch, "1.png", 1);
  anim_record_set (sprite, "File", scratch->folder, NULL);
  anim_draft_add (draft, sprite);
  project = anim_draft_finish (draft);

  g_assert_false (anim_bake_write (bake, scratch->folder, "room", project, NULL, &error));
  g_assert_nonnull (strstr (error->message, "The sprite “run” reads its frames from here"));
  g_assert_cmpstr (scratch_list (scratch, "."), ==, "1.png");
}

static void
test_refusals (void)
{
  const AnimBakeOptions options = { .scale = 32 };
  g_autoptr (AnimFill) seedless = make_fill ("Bounds=0,0,0,3,3,3");
  g_autoptr (AnimFill) wide = make_fill ("Bounds=0,0,0,600,0,0 Seeds=0,0,0");
  g_autoptr (GError) error = NULL;
  AnimBakeLayout layout;

  g_assert_false (anim_bake_lay_out (seedless, &options, &layout, NULL));
  g_assert_false (anim_bake_lay_out (wide, &options, &layout, &error));
  g_assert_error (error, ANIM_ERROR, ANIM_ERROR_LIMIT);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/bake/spreading", GINT_TO_POINTER (FALSE), test_bake);
  g_test_add_data_func ("/bake/newest-only", GINT_TO_POINTER (TRUE), test_bake);
  g_test_add_func ("/bake/fade-and-colors", test_fade_and_colors);
  g_test_add_func ("/bake/refusals", test_refusals);
  g_test_add_func ("/bake/among-frames", test_among_frames);
  return g_test_run ();
}
