#include <stdlib.h>

#include "core/anim-error.h"
#include "core/space/anim-aabb.h"
#include "support/vectors.h"

static AnimAabb
box_of (const char *text)
{
  g_autofree char *numbers = g_strdelimit (g_strdup (text), ";", ',');
  AnimAabb box;

  g_assert_true (anim_aabb_parse (numbers, &box, NULL));
  return box;
}

static void
assert_box (AnimAabb box, const char *text)
{
  g_assert_true (anim_vec3_equal (box.min, box_of (text).min));
  g_assert_true (anim_vec3_equal (box.max, box_of (text).max));
}

static AnimEdges
edges_of (char **row)
{
  return g_str_equal (row[6], "inclusive") ? ANIM_EDGES_INCLUSIVE : ANIM_EDGES_HALF_OPEN;
}

static AnimSpan
span_of (char **row)
{
  g_autofree char *text = g_strjoin (",", row[0], row[1], row[2], row[3], row[4], row[5], NULL);

  return anim_aabb_get_span (box_of (text), edges_of (row));
}

static void
test_spans (void)
{
  g_autoptr (GPtrArray) rows = read_vectors ("aabb-spans.tsv");

  for (guint i = 0; i < rows->len; i++)
    {
      char **row = rows->pdata[i];
      AnimSpan span = span_of (row);
      AnimAabb whole = anim_aabb_from_span (span, edges_of (row));
      g_autofree char *expected =
          g_strjoin (",", row[7], row[8], row[9], row[10], row[11], row[12], NULL);

      assert_box (whole, expected);
      g_assert_cmpint (anim_span_count (span), ==, strtol (row[13], NULL, 10));
    }
}

static void
test_block_order (void)
{
  g_autoptr (GPtrArray) rows = read_vectors ("aabb-block-order.tsv");

  for (guint i = 0; i < rows->len; i++)
    {
      char **row = rows->pdata[i];
      AnimSpan span = span_of (row);
      g_autoptr (GString) cells = g_string_new (anim_span_count (span) == 0 ? "-" : "");

      for (gint64 n = 0; n < anim_span_count (span); n++)
        {
          g_autofree char *key = anim_voxel_to_key (anim_span_get_cell (span, n));

          g_string_append_printf (cells, "%s%s", n > 0 ? " " : "", key);
        }
      g_assert_cmpstr (cells->str, ==, row[7]);
    }
}

static void
test_operations (void)
{
  g_autoptr (GPtrArray) rows = read_vectors ("aabb-operations.tsv");

  for (guint i = 0; i < rows->len; i++)
    {
      char **row = rows->pdata[i];
      AnimAabb a = box_of (row[0]), b = box_of (row[1]), shared;
      AnimVec3 extent = anim_aabb_get_extent (a);

      g_assert_cmpint (anim_aabb_intersects (a, b, FALSE), ==, *row[2] == '1');
      g_assert_cmpint (anim_aabb_intersects (a, b, TRUE), ==, *row[3] == '1');
      g_assert_cmpint (anim_aabb_contains (a, b, FALSE), ==, *row[4] == '1');
      g_assert_cmpint (anim_aabb_contains (a, b, TRUE), ==, *row[5] == '1');
      if (anim_aabb_intersection (a, b, &shared))
        assert_box (shared, row[6]);
      else
        g_assert_cmpstr (row[6], ==, "none");
      assert_box (anim_aabb_union (a, b), row[7]);
      g_assert_cmpfloat (8 * extent.x * extent.y * extent.z, ==, g_ascii_strtod (row[8], NULL));
    }
}

static void
test_moving (void)
{
  AnimAabb box = anim_aabb_from_center ((AnimVec3){ 1, 2, 3 }, (AnimVec3){ -1, 2, 0.5 });

  assert_box (box, "0,0,2.5,2,4,3.5");
  g_assert_true (anim_vec3_equal (anim_aabb_get_center (box), (AnimVec3){ 1, 2, 3 }));
  assert_box (anim_aabb_translate (box, (AnimVec3){ 1, -1, 0 }), "1,-1,2.5,3,3,3.5");
  assert_box (anim_aabb_expand (box, (AnimVec3){ 1, -1, -9 }), "-1,1,3,3,3,3");
  g_assert_true (anim_vec3_equal (anim_aabb_nearest_point (box, (AnimVec3){ -5, 1, 9 }),
                                  (AnimVec3){ 0, 1, 3.5 }));
  g_assert_true (anim_aabb_contains_point (box, (AnimVec3){ 0, 1, 3 }, FALSE));
  g_assert_false (anim_aabb_contains_point (box, (AnimVec3){ 0, 1, 3 }, TRUE));
}

static void
test_extremes (void)
{
  g_autoptr (GError) error = NULL;
  AnimAabb box = box_of ("-1e8,-1e8,-1e8,1e8,1e8,1e8");

  g_assert_cmpint (anim_span_count (anim_aabb_get_span (box, ANIM_EDGES_INCLUSIVE)), ==,
                   G_MAXINT64);
  g_assert_cmpint (anim_aabb_get_span (box_of ("1,1,1,1.3,1.3,1.3"), ANIM_EDGES_INCLUSIVE).min.x,
                   ==, 1);
  g_assert_false (anim_aabb_parse ("0,0,0,1e9,1,1", &box, &error));
  g_assert_error (error, ANIM_ERROR, ANIM_ERROR_LIMIT);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/aabb/spans", test_spans);
  g_test_add_func ("/aabb/block-order", test_block_order);
  g_test_add_func ("/aabb/operations", test_operations);
  g_test_add_func ("/aabb/moving", test_moving);
  g_test_add_func ("/aabb/extremes", test_extremes);
  return g_test_run ();
}
