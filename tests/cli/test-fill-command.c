#include <json-glib/json-glib.h>
#include <string.h>

#include "support/run-cli.h"

#define PROJECT "[Project]\nVersion=1\n\n"

static void
test_fill (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  scratch_write (scratch, "a.animproj",
                 PROJECT "[Volume line]\nBounds=3,0,0,-1,0,0\nWalls=3,0,0,3,0,0;\nSeeds=0,0,0,5;\n"
                         "[Volume cut]\nBounds=0,0,0,9,9,9\nSeeds=0,0,0\nMaxCount=7\n",
                 -1);
  g_assert_cmpstr (run_cli (scratch, 0, "fill a.animproj line").out, ==,
                   "0\t0\t0\t5\n1\t0\t0\t6\n-1\t0\t0\t6\n2\t0\t0\t7\n");
  g_assert_cmpstr (run_cli (scratch, 0, "fill a.animproj line --summary").out, ==, "4\n");
  g_assert_cmpstr (run_cli (scratch, 0, "fill a.animproj cut --summary").out, ==, "7\ntruncated\n");
  g_assert_nonnull (strstr (run_cli (scratch, 1, "fill a.animproj other").err, "other"));
  run_cli (scratch, 2, "fill a.animproj");
}

static void
test_refusals (void)
{
  const char *const cases[][2] = {
    { "Bounds=0,0,0,1,1", "a.animproj:5: error" },
    { "Bounds=0,0,0,9999,9999,9999", "512" },
    { "Bounds=0,0,0,1,1,1\nWallFile=gone.vox", "gone.vox" },
    { "Bounds=0,0,0,1,1,1\nWallFile=short.vox", "cut short" },
  };
  g_autoptr (Scratch) scratch = scratch_new ();

  scratch_write (scratch, "short.vox", "VOX 1234MAIN", -1);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strconcat (PROJECT "[Volume v]\n", cases[i][0], "\n", NULL);
      CliOutput output;

      scratch_write (scratch, "a.animproj", text, -1);
      output = run_cli (scratch, 1, "fill a.animproj v");
      g_assert_cmpstr (output.out, ==, "");
      g_assert_nonnull (strstr (output.err, cases[i][1]));
    }
}

static void
assert_json (JsonNode *root, const char *path, const char *expected)
{
  g_autoptr (JsonNode) found = json_path_query (path, root, NULL);
  g_autofree char *text = json_to_string (found, FALSE);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_export (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (JsonNode) root = NULL;
  g_autoptr (JsonNode) cells = NULL;

  scratch_write (
      scratch, "a.animproj",
      PROJECT "[Volume v]\nBounds=0,0,0,2.5,0,0\nSeeds=1,0,0\nMaxDepth=4\nNeighbours=horizontal\n",
      -1);
  run_cli (scratch, 0, "export a.animproj --format json --output out");
  root = json_from_string (scratch_read (scratch, "out/a.json"), NULL);
  assert_json (root, "$.volumes[0].bounds.max[0]", "[2.5]");
  assert_json (root, "$.volumes[0].offsets", "[[[1,0,0],[0,0,1],[0,0,-1],[-1,0,0]]]");
  assert_json (root, "$.volumes[0].maxDepth", "[4]");
  assert_json (root, "$.volumes[0].count", "[3]");
  assert_json (root, "$.volumes[0].file", "[\"v.fill.json\"]");
  cells = json_from_string (scratch_read (scratch, "out/v.fill.json"), NULL);
  assert_json (cells, "$.cells", "[[[1,0,0,0],[2,0,0,1],[0,0,0,1]]]");

  /* As walls, the three cells leave two of a row of five. */
  run_cli (scratch, 0, "export a.animproj --format vox --output out");
  scratch_write (scratch, "b.animproj",
                 PROJECT "[Volume v]\nBounds=0,0,0,4,0,0\nSeeds=4,0,0\nWallFile=out/v.vox\n", -1);
  g_assert_cmpstr (run_cli (scratch, 0, "fill b.animproj v").out, ==, "4\t0\t0\t0\n3\t0\t0\t1\n");
  run_cli (scratch, 1, "export b.animproj --format vox --output out");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/fill-command/fill", test_fill);
  g_test_add_func ("/fill-command/refusals", test_refusals);
  g_test_add_func ("/fill-command/export", test_export);
  return g_test_run ();
}
