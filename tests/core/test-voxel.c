#include <stdlib.h>

#include "core/space/anim-voxel.h"
#include "support/vectors.h"

static void
test_offsets (void)
{
  g_autoptr (GPtrArray) rows = read_vectors ("offsets.tsv");
  const struct
  {
    const char *name;
    AnimOffsets offsets;
  } sets[] = {
    { "facing", anim_offsets_faces () },
    { "horizontal", anim_offsets_horizontal () },
    { "vertical", anim_offsets_vertical () },
    { "surrounding", anim_offsets_surrounding (1, FALSE) },
    { "surrounding_origin", anim_offsets_surrounding (1, TRUE) },
    { "surrounding_size2", anim_offsets_surrounding (2, FALSE) },
    { "surrounding_size3_origin", anim_offsets_surrounding (3, TRUE) },
    { "face_down", anim_offsets_towards (ANIM_VOXEL_FACING_DOWN) },
    { "face_east", anim_offsets_towards (ANIM_VOXEL_FACING_EAST) },
    { "face_north", anim_offsets_towards (ANIM_VOXEL_FACING_NORTH) },
    { "face_south", anim_offsets_towards (ANIM_VOXEL_FACING_SOUTH) },
    { "face_up", anim_offsets_towards (ANIM_VOXEL_FACING_UP) },
    { "face_west", anim_offsets_towards (ANIM_VOXEL_FACING_WEST) },
  };
  guint next = 0;

  for (gsize s = 0; s < G_N_ELEMENTS (sets); s++)
    for (int i = 0; i < sets[s].offsets.count; i++)
      {
        char **row = rows->pdata[next++];
        g_autofree char *expected = g_strjoinv (",", row + 2);
        g_autofree char *key = anim_voxel_to_key (sets[s].offsets.items[i]);

        g_assert_cmpstr (row[0], ==, sets[s].name);
        g_assert_cmpstr (key, ==, expected);
      }
  g_assert_cmpuint (next, ==, rows->len);
}

static void
test_keys (void)
{
  const char *const bad[] = { "", "1,2", "1,2,3,4", "1.5,2,3", "a,b,c", "1,2,999999999" };
  AnimVoxel cell;

  g_assert_true (anim_voxel_parse_key ("-4, 0,17", &cell, NULL));
  for (gsize i = 0; i < G_N_ELEMENTS (bad); i++)
    g_assert_false (anim_voxel_parse_key (bad[i], &cell, NULL));
  g_assert_true (anim_voxel_equal (cell, (AnimVoxel){ -4, 0, 17 }));
}

static void
test_spans (void)
{
  AnimSpan a = { { 0, 0, 0 }, { 4, 3, 2 } }, apart = { { 9, 9, 9 }, { 10, 10, 10 } };
  AnimSpan none = anim_span_intersect (a, apart);

  g_assert_cmpint (anim_span_count (none), ==, 0);
  g_assert_cmpint (
      anim_span_count (anim_span_intersect (a, (AnimSpan){ { 2, 1, -5 }, { 9, 9, 9 } })), ==, 8);
  g_assert_cmpint (anim_span_count (anim_span_include (none, (AnimVoxel){ -3, 0, 0 })), ==, 1);
  g_assert_cmpint (anim_span_count (anim_span_include (a, (AnimVoxel){ -1, 3, 0 })), ==, 40);
  g_assert_true (anim_span_contains (a, (AnimVoxel){ 3, 2, 1 }));
  g_assert_false (anim_span_contains (a, (AnimVoxel){ 3, 2, 2 }));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/voxel/offsets", test_offsets);
  g_test_add_func ("/voxel/keys", test_keys);
  g_test_add_func ("/voxel/spans", test_spans);
  return g_test_run ();
}
