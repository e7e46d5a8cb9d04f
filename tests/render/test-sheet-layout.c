#include "document/anim-slicing.h"
#include "render/sheet/anim-sheet-layout.h"
#include "support/lettered.h"

/* With no @key, the sprite is @copies frames of the whole picture. */
static AnimSheetLayout *
make_layout (const char *letters, const char *key, const char *value, int copies)
{
  g_autoptr (AnimImage) image = lettered_sheet_new (letters);
  g_autoptr (AnimArt) art = anim_art_new ();
  g_autoptr (AnimRecord) sprite = anim_record_new (&anim_sprite_kind, "s");

  for (int i = 0; i < copies; i++)
    anim_art_add_image (art, image);
  anim_sprite_set_source ((AnimSprite *) sprite, art, NULL);
  if (key != NULL)
    g_assert_true (anim_record_set (sprite, key, value, NULL));
  anim_sprite_slice ((AnimSprite *) sprite);
  return anim_sheet_layout_new ((AnimSprite *) sprite);
}

static void
append_frames (GString *text, const GArray *frames)
{
  for (guint i = 0; i < frames->len; i++)
    g_string_append_printf (text, "%d", g_array_index (frames, int, i));
}

static void
assert_run (
    const AnimSheetLayout *layout, int from, int to, gboolean by_columns, const char *expected)
{
  g_autoptr (GArray) run = anim_sheet_layout_get_run (layout, from, to, by_columns);
  g_autoptr (GString) text = g_string_new (NULL);

  append_frames (text, run);
  g_assert_cmpstr (text->str, ==, expected);
}

static void
assert_lines (GPtrArray *taken, const char *expected)
{
  g_autoptr (GPtrArray) lines = taken;
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < lines->len; i++)
    {
      append_frames (text, lines->pdata[i]);
      g_string_append_c (text, ';');
    }
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_grid (void)
{
  g_autoptr (AnimSheetLayout) layout = make_layout ("a.c/d../...", "Grid", "8x8", 1);
  gboolean inside;

  g_assert_cmpint (anim_sheet_layout_find (layout, 9, 9, &inside), ==, 4);
  g_assert_true (inside);
  g_assert_cmpint (anim_sheet_layout_find (layout, 99, 9, &inside), ==, 5);
  g_assert_false (inside);

  assert_run (layout, 1, 4, FALSE, "1234");
  assert_run (layout, 4, 1, FALSE, "4321");
  assert_run (layout, 3, 4, TRUE, "3614");
  assert_lines (anim_sheet_layout_get_lines (layout, FALSE), "012;3;;");
  assert_lines (anim_sheet_layout_get_lines (layout, TRUE), "03;;2;");
  assert_lines (anim_sheet_layout_get_block (layout, 5, 0, FALSE), "012;3;");
  assert_lines (anim_sheet_layout_get_block (layout, 1, 3, TRUE), "03;;");
  assert_lines (anim_sheet_layout_get_block (layout, 2, 0, FALSE), "210;");
  assert_lines (anim_sheet_layout_get_block (layout, 4, 8, FALSE), "45;78;");
}

static void
test_islands (void)
{
  g_autoptr (AnimSheetLayout) layout = make_layout ("a..bc/..d..", "Islands", "true", 1);

  assert_lines (anim_sheet_layout_get_lines (layout, FALSE), "012;3;");
  assert_lines (anim_sheet_layout_get_block (layout, 3, 2, TRUE), "12;3;");
  g_assert_cmpint (anim_sheet_layout_step_row (layout, 3, -1), ==, 1);
  g_assert_cmpint (anim_sheet_layout_step_row (layout, 3, 1), ==, 3);
}

static void
test_frames_in_rows (void)
{
  g_autoptr (AnimSheetLayout) layout = make_layout ("a", NULL, NULL, 7);

  g_assert_null (layout->sheet);
  assert_lines (anim_sheet_layout_get_lines (layout, FALSE), "0123;456;");
  assert_run (layout, 2, 3, TRUE, "263");
}

static void
test_grid_that_does_not_fit (void)
{
  g_autoptr (AnimSheetLayout) layout = make_layout ("ab", "Grid", "99x99", 1);

  g_assert_cmpint (layout->n_cells, ==, 0);
  g_assert_cmpint (layout->bounds.width, ==, 2 * LETTERED_SIDE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sheet-layout/grid", test_grid);
  g_test_add_func ("/sheet-layout/islands", test_islands);
  g_test_add_func ("/sheet-layout/frames-in-rows", test_frames_in_rows);
  g_test_add_func ("/sheet-layout/grid-that-does-not-fit", test_grid_that_does_not_fit);
  return g_test_run ();
}
