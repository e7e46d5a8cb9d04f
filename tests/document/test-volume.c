#include "core/anim-error.h"
#include "document/anim-diagnostic.h"
#include "document/anim-sprite.h"
#include "document/volume/anim-volume-edits.h"
#include "support/volumes.h"

static void
assert_field (const AnimVolume *volume, const AnimField *field, const char *expected)
{
  g_autofree char *text = anim_record_format (&volume->record, field, NULL);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_text (void)
{
  const char *const bad[][2] = {
    { "Bounds", "0,0,0,1,1" },
    { "Bounds", "0,0,0,1,1,nan" },
    { "Bounds", "0,0,0,1,1,1e30" },
    { "Walls", "0,0,0,1,1,1;2px,0,0,1,1,1" },
    { "Seeds", "1,2" },
    { "Seeds", "1.5,2,3" },
    { "Seeds", "1,2,3,4,5" },
    { "Seeds", "1,2,3,99999999" },
    { "Step", "0" },
    { "MaxCount", "-1" },
    { "Neighbours", "sideways" },
  };
  AnimVolume *volume =
      make_volume ("Bounds=4,0,2.5,0,7,-1 Walls=1,1,1,0,0,0 Seeds=1,2,3,0;-4,5,6,7");

  for (gsize i = 0; i < G_N_ELEMENTS (bad); i++)
    g_assert_false (anim_record_set (&volume->record, bad[i][0], bad[i][1], NULL));
  assert_field (volume, ANIM_VOLUME_FIELD (BOUNDS), "0,0,-1,4,7,2.5");
  assert_field (volume, ANIM_VOLUME_FIELD (WALLS), "0,0,0,1,1,1;");
  assert_field (volume, ANIM_VOLUME_FIELD (SEEDS), "1,2,3;-4,5,6,7;");
  anim_record_unref (&volume->record);
}

static void
test_counts (void)
{
  const struct
  {
    const char *keys;
    int count;
  } cases[] = {
    { "", 16 * 8 * 16 },
    { " Walls=8,0,0,8,7,11", 16 * 8 * 16 - 8 * 12 },
    { " Walls=8,0,0,8,7,15", 8 * 8 * 16 },
    { " Edges=half-open Walls=8,0,0,9,7,11", 15 * 7 * 15 - 7 * 11 },
    { " Neighbours=horizontal", 16 * 16 },
    { " Neighbours=vertical", 8 },
    { " Neighbours=surrounding Step=2", 8 * 4 * 8 },
    { " Neighbours=west", 1 + 2 * 3 + 3 * 5 },
    { " MaxDepth=0", 1 },
    { " MaxDepth=1", 6 },
    { " MaxCount=40", 40 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *keys = g_strconcat ("Bounds=0,0,0,15,7,15 Seeds=2,0,2", cases[i].keys, NULL);
      g_autoptr (AnimFill) fill = make_fill (keys);

      g_assert_cmpint (fill->count, ==, cases[i].count);
    }
}

static void
test_problems (void)
{
  const struct
  {
    const char *keys, *code;
    gboolean fills;
  } cases[] = {
    { "Bounds=0,0,0,512,511,511", "volume-too-large", FALSE },
    { "Bounds=0,0,0,1e8,1e8,0 Edges=half-open Seeds=0,0,0", "bounds-empty", TRUE },
    { "Bounds=0,0,0,4,4,4 Edges=half-open Walls=1,0,0,1,4,4", "wall-empty", TRUE },
    { "Bounds=0,0,0,4,4,4 WallSprite=nobody", "wall-sprite-unknown", FALSE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (AnimSnapshot) snapshot = make_volume_project (cases[i].keys);
      g_autoptr (GPtrArray) problems = anim_check_snapshot (snapshot);
      g_autoptr (AnimFill) fill =
          anim_volume_fill (first_volume (snapshot), snapshot, (AnimWatcher){ 0 }, NULL);

      g_assert_cmpuint (problems->len, ==, 1);
      g_assert_cmpstr (((AnimDiagnostic *) problems->pdata[0])->code, ==, cases[i].code);
      g_assert_cmpint (fill != NULL, ==, cases[i].fills);
    }
}

/* On a 4×3 canvas, the top row has an opaque pixel at x=1 and a faint one at x=2. */
static AnimFill *
fill_with_frame (const char *keys)
{
  g_autoptr (AnimSnapshot) base = make_volume_project (keys);
  g_autoptr (AnimDraft) draft = anim_draft_new (base);
  g_autoptr (AnimSnapshot) snapshot = NULL;
  g_autoptr (AnimImage) image = anim_image_new (2, 1, NULL);
  g_autoptr (AnimArt) art = anim_art_new ();
  AnimSprite *sprite = anim_record_new (&anim_sprite_kind, "map");

  image->pixels[3] = 255;
  image->pixels[7] = 40;
  anim_art_add_frame (art, &(AnimFrame){ image, { 0, 0, 2, 1 }, 1, 0, 4, 3 });
  anim_sprite_set_source (sprite, art, NULL);
  anim_draft_add (draft, sprite);
  snapshot = anim_draft_finish (draft);
  return anim_volume_fill (first_volume (snapshot), snapshot, (AnimWatcher){ 0 }, NULL);
}

static void
test_frame_walls (void)
{
  g_autoptr (AnimFill) upright = fill_with_frame ("Bounds=0,0,0,5,5,5 WallSprite=map");
  g_autoptr (AnimFill) plan =
      fill_with_frame ("Bounds=0,0,0,5,5,5 WallSprite=map WallPlane=floor WallOffset=2,9,1");

  for (int i = 0; i < 6 * 6 * 6; i++)
    {
      AnimVoxel cell = anim_span_get_cell (plan->walls->span, i);

      g_assert_cmpint (anim_grid_contains (upright->walls, cell), ==, cell.x == 1 && cell.y == 2);
      g_assert_cmpint (anim_grid_contains (plan->walls, cell), ==, cell.x == 3 && cell.z == 3);
    }
}

static void
test_erase (gconstpointer keys)
{
  AnimVolume *volume = make_volume (keys);
  const AnimSpan all = { { -1, -1, -1 }, { 7, 7, 7 } }, hole = { { 1, 2, 1 }, { 3, 3, 2 } };
  AnimSpan wall = anim_volume_get_wall_span (volume, 0);

  g_assert_true (anim_volume_erase (volume, hole));
  g_assert_false (anim_volume_erase (volume, hole));
  for (int i = 0; i < anim_span_count (all); i++)
    {
      AnimVoxel cell = anim_span_get_cell (all, i);

      g_assert_cmpint (anim_volume_find_wall (volume, cell) >= 0, ==,
                       anim_span_contains (wall, cell) && !anim_span_contains (hole, cell));
    }
  assert_field (volume, ANIM_VOLUME_FIELD (SEEDS), "0,0,0;");

  g_assert_true (anim_volume_erase (volume, all));
  g_assert_false (anim_record_is_set (&volume->record, ANIM_VOLUME_FIELD (WALLS)));
  anim_record_unref (&volume->record);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/volume/text", test_text);
  g_test_add_func ("/volume/counts", test_counts);
  g_test_add_func ("/volume/problems", test_problems);
  g_test_add_func ("/volume/frame-walls", test_frame_walls);
  g_test_add_data_func ("/volume/erase/inclusive", "Walls=0,0,0,4,4,4 Seeds=2,2,1;0,0,0",
                        test_erase);
  g_test_add_data_func ("/volume/erase/half-open",
                        "Walls=0,0,0,4,4,4 Seeds=2,2,1;0,0,0 Edges=half-open", test_erase);
  return g_test_run ();
}
