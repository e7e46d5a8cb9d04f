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

/* The first seed is out of bounds. The second is 1 cell from the West and 3 from the North. */
static void
test_bake (void)
{
  const char *const misuses[] = { "--view under", "--scale 0", "--fade -1",
                                  "--colors red", "--colors=", "--colors=#fff,,#000" };
  const char *project = PROJECT
      "[Volume v]\nBounds=0,0,0,4,0,4\nSeeds=99,0,0;1,0,1\n[Volume none]\nBounds=0,0,0,1,1,1\n";
  g_autoptr (Scratch) scratch = scratch_new ();

  scratch_write (scratch, "a.animproj", project, -1);
  for (gsize i = 0; i < G_N_ELEMENTS (misuses); i++)
    {
      g_autofree char *command = g_strconcat ("bake a.animproj v ", misuses[i], NULL);

      run_cli (scratch, 2, command);
    }
  run_cli (scratch, 1, "bake a.animproj none");
  g_assert_cmpstr (scratch_read (scratch, "a.animproj"), ==, project);

  g_assert_cmpstr (run_cli (scratch, 0, "bake a.animproj v --colors=#fff,#f80 --fade 3").out, ==,
                   "v\n");
  g_assert_nonnull (strstr (scratch_read (scratch, "a.animproj"), "Pivot=6,14\n"));
  g_assert_cmpstr (run_cli (scratch, 0, "bake a.animproj v --view east --scale 3").out, ==,
                   "v 2\n");
  g_assert_nonnull (strstr (scratch_read (scratch, "a.animproj"), "Pivot=4,1\n"));
  run_cli (scratch, 0, "export a.animproj --format json --output out");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/fill-command/fill", test_fill);
  g_test_add_func ("/fill-command/refusals", test_refusals);
  g_test_add_func ("/fill-command/export", test_export);
  g_test_add_func ("/fill-command/bake", test_bake);
  return g_test_run ();
}
