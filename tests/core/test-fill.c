#include <stdlib.h>

#include "core/anim-error.h"
#include "core/anim-text.h"
#include "core/space/anim-aabb.h"
#include "support/naive-fill.h"
#include "support/vectors.h"

static const AnimWatcher unwatched;

static AnimOffsets
neighbours_of (const char *name)
{
  if (g_str_equal (name, "face6"))
    return anim_offsets_faces ();
  if (g_str_equal (name, "horizontal4"))
    return anim_offsets_horizontal ();
  if (g_str_equal (name, "face_up9"))
    return anim_offsets_towards (ANIM_VOXEL_FACING_UP);
  return anim_offsets_surrounding (g_str_equal (name, "size2") ? 2 : 1, FALSE);
}

static int
limit_of (const char *text)
{
  return *text == '-' ? ANIM_FILL_UNLIMITED : (int) strtol (text, NULL, 10);
}

static GStrv
list_of (const char *text)
{
  return g_strsplit (g_str_equal (text, "-") ? "" : text, " ", -1);
}

static AnimFill *
fill_case (char **row)
{
  g_auto (GStrv) seed_texts = list_of (row[3]);
  g_auto (GStrv) wall_texts = list_of (row[6]);
  g_autoptr (AnimGrid) walls = NULL;
  AnimVisit seeds[8];
  AnimAabb box;

  g_assert_true (anim_aabb_parse (row[1], &box, NULL));
  walls = anim_grid_new (anim_aabb_get_span (box, ANIM_EDGES_INCLUSIVE), NULL);
  for (int i = 0; wall_texts[i] != NULL; i++)
    {
      AnimVoxel cell;

      g_assert_true (anim_voxel_parse_key (wall_texts[i], &cell, NULL));
      anim_grid_add (walls, cell);
    }
  for (int i = 0; seed_texts[i] != NULL; i++)
    {
      double n[4];

      g_assert_true (anim_parse_doubles (seed_texts[i], 4, n, NULL));
      seeds[i] = (AnimVisit){ { (int) n[0], (int) n[1], (int) n[2] }, (int) n[3] };
    }
  return anim_fill_new (&(AnimFillRules){ walls, seeds, g_strv_length (seed_texts),
                                          neighbours_of (row[2]), limit_of (row[4]),
                                          limit_of (row[5]) },
                        unwatched, NULL);
}

static void
test_vectors (void)
{
  g_autoptr (GPtrArray) cases = read_vectors ("flood-cases.tsv");
  g_autoptr (GPtrArray) visits = read_vectors ("flood-visits.tsv");
  guint next = 0;

  for (guint c = 0; c < cases->len; c++)
    {
      char **row = cases->pdata[c];
      g_autoptr (AnimFill) fill = fill_case (row);

      g_assert_cmpint (fill->count, ==, limit_of (row[7]));
      g_assert_cmpint (fill->truncated, ==, limit_of (row[8]));
      g_assert_cmpint (fill->held_back, ==, g_str_equal (row[0], "max_depth2"));
      for (int i = 0; i < fill->count; i++)
        {
          AnimVisit visit = anim_fill_get_visit (fill, i);
          g_autofree char *expected = g_strjoinv (" ", visits->pdata[next++]);
          g_autofree char *got = g_strdup_printf ("%s %d %d %d %d %d", row[0], i, visit.cell.x,
                                                  visit.cell.y, visit.cell.z, visit.depth);

          g_assert_cmpstr (got, ==, expected);
        }
    }
  g_assert_cmpuint (next, ==, visits->len);
}

static AnimVoxel
random_cell (GRand *random, int min, int end)
{
  AnimVoxel cell;

  cell.x = g_rand_int_range (random, min, end);
  cell.y = g_rand_int_range (random, min, end);
  cell.z = g_rand_int_range (random, min, end);
  return cell;
}

static AnimSpan
random_span (GRand *random, int most)
{
  AnimVoxel min = random_cell (random, -6, 2);

  return (AnimSpan){ min, anim_voxel_add (min, random_cell (random, 0, most)) };
}

static void
assert_like_naive (const AnimFillRules *rules)
{
  gboolean truncated;
  g_autoptr (GArray) expected = naive_fill (rules, &truncated);
  g_autoptr (AnimFill) fill = anim_fill_new (rules, unwatched, NULL);
  int first = G_MAXINT, last = G_MININT;

  g_assert_cmpint (fill->count, ==, expected->len);
  g_assert_cmpint (fill->truncated, ==, truncated);
  for (int i = 0; i < fill->count; i++)
    {
      AnimVisit visit = anim_fill_get_visit (fill, i);

      g_assert_cmpmem (&visit, sizeof visit, &g_array_index (expected, AnimVisit, i), sizeof visit);
      g_assert_cmpint (anim_fill_get_depth (fill, visit.cell), ==, visit.depth);
      first = MIN (first, visit.depth);
      last = MAX (last, visit.depth);
    }
  g_assert_cmpint (fill->first_depth, ==, first);
  g_assert_cmpint (fill->last_depth, ==, last);
}

static void
test_against_naive (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (4);

  for (int round = 0; round < 1500; round++)
    {
      const AnimOffsets choices[] = {
        anim_offsets_faces (),
        anim_offsets_horizontal (),
        anim_offsets_vertical (),
        anim_offsets_surrounding (1 + round % 3, FALSE),
        anim_offsets_towards (round % 6),
      };
      g_autoptr (AnimGrid) walls = anim_grid_new (random_span (random, 14), NULL);
      AnimVisit seeds[4];
      AnimFillRules rules = {
        walls, seeds, 1 + round % 4, choices[round % 5], ANIM_FILL_UNLIMITED, ANIM_FILL_UNLIMITED
      };

      for (int i = g_rand_int_range (random, 0, 12); i > 0; i--)
        anim_grid_add_span (walls, random_span (random, 5));
      for (int i = 0; i < 4; i++)
        {
          seeds[i].cell = random_cell (random, -2, 3);
          seeds[i].depth = g_rand_int_range (random, -3, 6);
        }
      if (g_rand_int_range (random, 0, 3) == 0)
        rules.max_count = g_rand_int_range (random, 0, 300);
      if (g_rand_int_range (random, 0, 3) == 0)
        rules.max_depth = g_rand_int_range (random, 0, 9);
      assert_like_naive (&rules);
    }
}

/* Long enough to span batches, and to need most of the bits of a packed cell on one axis. */
static void
test_long_and_thin (void)
{
  g_autoptr (AnimGrid) walls = anim_grid_new ((AnimSpan){ { 0, 0, -5 }, { 3, 3, 9000 } }, NULL);
  const AnimVisit seed = { { 1, 1, 77 } };

  assert_like_naive (&(AnimFillRules){ walls, &seed, 1, anim_offsets_faces (), ANIM_FILL_UNLIMITED,
                                       ANIM_FILL_UNLIMITED });
}

static void
test_grid (void)
{
  const AnimSpan span = { { -70, 0, 0 }, { 70, 3, 3 } }, block = { { -67, 1, -9 }, { 66, 2, 2 } };
  g_autoptr (AnimGrid) grid = anim_grid_new (span, NULL);
  g_autoptr (AnimGrid) moved = anim_grid_new (span, NULL);
  g_autoptr (GError) error = NULL;

  anim_grid_add_span (grid, block);
  anim_grid_add_grid (moved, grid, (AnimVoxel){ 10, 1, 0 });
  for (gint64 i = 0; i < anim_span_count (span); i++)
    {
      AnimVoxel cell = anim_span_get_cell (span, i);

      g_assert_cmpint (anim_grid_contains (grid, cell), ==, anim_span_contains (block, cell));
      g_assert_cmpint (anim_grid_contains (moved, cell), ==,
                       cell.x >= -57 && cell.y == 2 && cell.z < 2);
    }

  g_assert_true (anim_grid_check_size ((AnimSpan){ { 0 }, { 512, 512, 512 } }, NULL));
  g_assert_null (anim_grid_new ((AnimSpan){ { 0 }, { 512, 513, 512 } }, &error));
  g_assert_error (error, ANIM_ERROR, ANIM_ERROR_LIMIT);
}

static gboolean
stop_part_way (gconstpointer data, gint64 done, gint64 total, GError **error)
{
  return done == 0 || anim_fail (error, ANIM_ERROR_INVALID, "Stopped");
}

static void
test_cancel (void)
{
  g_autoptr (AnimGrid) walls = anim_grid_new ((AnimSpan){ { 0 }, { 50, 50, 50 } }, NULL);
  const AnimVisit seed = { 0 };
  const AnimFillRules rules = {
    walls, &seed, 1, anim_offsets_faces (), ANIM_FILL_UNLIMITED, ANIM_FILL_UNLIMITED
  };
  g_autoptr (GError) error = NULL;

  g_assert_null (anim_fill_new (&rules, (AnimWatcher){ stop_part_way }, &error));
  g_assert_cmpstr (error->message, ==, "Stopped");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/fill/vectors", test_vectors);
  g_test_add_func ("/fill/against-naive", test_against_naive);
  g_test_add_func ("/fill/long-and-thin", test_long_and_thin);
  g_test_add_func ("/fill/grid", test_grid);
  g_test_add_func ("/fill/cancel", test_cancel);
  return g_test_run ();
}
