/* The sheets that Aseprite's options make, whose tags count other frames than the sheet's. */

#include "support/described.h"

#define ASEPRITE "'app': 'https://www.aseprite.org/', 'version': '1.3.7'"

/* @names has bars between, and @tags is such as "idle,0,1|run,2,4". Frame N lasts N + 1 tenths of a
 * second. */
static AnimImport *
import_sheet (const char *names, const char *tags, const char *meta)
{
  g_autoptr (MemoryFiles) files = described_files_new ("r");
  g_autoptr (GString) text = g_string_new ("{'frames': [");
  g_auto (GStrv) name_list = g_strsplit (names, "|", -1);
  g_auto (GStrv) tag_list = g_strsplit (tags, "|", -1);

  for (int i = 0; name_list[i] != NULL; i++)
    g_string_append_printf (
        text, "%s{'filename': '%s', 'frame': {'x': 0, 'y': 0, 'w': 1, 'h': 1}, 'duration': %d00}",
        i > 0 ? "," : "", name_list[i], i + 1);
  g_string_append_printf (text, "], 'meta': {'image': 'a.png', %s, 'frameTags': [", meta);
  for (int i = 0; tag_list[i] != NULL; i++)
    {
      g_auto (GStrv) parts = g_strsplit (tag_list[i], ",", -1);

      g_string_append_printf (text, "%s{'name': '%s', 'from': %s, 'to': %s}", i > 0 ? "," : "",
                              parts[0], parts[1], parts[2]);
    }
  g_string_append (text, "]}}");
  return described_import (files, "/art/hero_fall.json", text->str);
}

/* The names, the tags, and the animations. A frame after the sheet's last is the blank. */
static const char *const cases[][3] = {
  /* Split by tag, with a frame that has no tag, a tag inside another, and two tags of one name. */
  { "h #idle 0.ase|h #idle 1.ase|h #hit 2.ase|h #run 0.ase|h #run 1.ase",
    "idle,0,1|hit 2,3,3|run,4,5", "idle:0;1; hit 2:2; run:3;4;" },
  { "h #all 0.ase|h #all 1.ase|h #all 2.ase|h #end 0.ase|h #end 1.ase", "all,0,2|end,1,2",
    "all:0;1;2; end:3;4;" },
  { "h #go 0.ase|h #go 1.ase|h #go 0.ase|h #go 1.ase", "go,1,2|go,4,5", "go:0;1; go 2:2;3;" },
  { "h #run 0.ase|h #run 2.ase", "idle,0,1|run,2,4", "run:0;2;1;" },

  /* One tag alone, with its name, with the name of the file as a hint, and inside another. */
  { "h #jump 0.ase|h #jump 1.ase", "idle,0,1|jump,2,3", "jump:0;1;" },
  { "h 0.ase|h 1.ase", "idle,0,3|jump,4,5", "jump:0;1;" },
  { "h 0.ase|h 1.ase", "idle,0,1|fall,2,3|jump,4,5", "fall:0;1;" },
  { "h #jump 0.ase|h #jump 1.ase", "all,0,3|jump,2,3", "jump:0;1;" },

  /* Split by layer, with empty cels ignored, and by tag as well. */
  { "h (body) 0.ase|h (body) 1.ase|h (hat) 0.ase|h (hat) 1.ase", "a,0,0|b,1,1",
    "a (body):0; b (body):1; a (hat):2; b (hat):3;" },
  { "h (body) 0.ase|h (body) 1.ase|h (body) 2.ase|h (fx) 2.ase", "a,0,0|b,1,2",
    "a:0; b (body):1;2; b (fx):4;3;" },
  { "h (x) #a.ase|h (y) #a.ase|h (x) #b 0.ase|h (x) #b 1.ase|h (y) #b 0.ase|h (y) #b 1.ase",
    "a,0,0|b,1,2", "a (x):0; b (x):2;3; a (y):1; b (y):4;5;" },
  { "body_0|body_1|hat_0|hat_1", "walk,0,1", "walk (body):0;1; walk (hat):2;3;" },

  /* Several files, told apart by the tags' order, their lengths or their names. */
  { "c 0.ase|c 1.ase|c 2.ase|b 0.ase|b 1.ase", "sit,0,0|run,1,2|fly,0,1",
    "sit:0; run:1;2; fly:3;4;" },
  { "c 0.ase|c 1.ase|c 2.ase|b 0.ase|b 1.ase", "all,0,2|start,0,1|end,2,2|fly,0,1",
    "all:0;1;2; start:0;1; end:2; fly:3;4;" },
  { "key.ase|b 0.ase|b 1.ase", "fly,0,1", "key:0; fly:1;2;" },
  { "c 0.ase|c 1.ase|b 0.ase|b 1.ase", "b_fly,0,1", "c:0;1; b_fly:2;3;" },
  { "run 0.ase|run 1.ase|idle 0.ase|idle 1.ase", "run,0,1|idle,0,1", "run:0;1; idle:2;3;" },
  { "c #go 0.ase|c #go 1.ase|b #go.ase", "go,1,2|go,0,0", "go:0;1; go 2:2;" },

  /* Empty frames ignored at the start and at the end, and under other formats of name. */
  { "h 1.ase|h 2.ase", "in,0,2", "in:2;0;1;" },
  { "h 0.ase|h 1.ase", "out,0,2", "out:0;1;2;" },
  { "a:0|a:2|b:3", "a,0,2|b,3,3", "a:0;3;1; b:2;" },
  { "h_a_0|h_a_2|h_b_0", "a,0,2|b,3,3", "a:0;3;1; b:2;" },
  { "a_1|a_2|b_1|b_2", "a,0,1|b,5,6", "a:0;1; b:2;3;" },
};

static void
test_found_by_name (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (AnimImport) import = import_sheet (cases[i][0], cases[i][1], ASEPRITE);

      assert_animations (import, cases[i][2]);
      g_assert_cmpstr (((AnimDiagnostic *) import->notes->pdata[0])->code, ==, "tags-by-name");
    }
}

/* In each of these the tags do count the sheet's frames, whatever the names suggest. */
static void
test_counted_in_order (void)
{
  static const char *const sheets[][2] = {
    { "h 0.ase|h 1.ase|h 2.ase|h 3.ase", ASEPRITE },
    { "b 0.ase|b 1.ase|b 2.ase|b 3.ase|b 4.ase", ASEPRITE },
    { "h 1.ase|h 2.ase|h 3.ase|h 4.ase", ASEPRITE },
    { "h_001|h_002|h_003|h_004|h_005", ASEPRITE },
    { "h #a 0.ase|h #a 1.ase|h #b 0.ase|h #b 1.ase", ASEPRITE },
    { "a_0|a_1|b_0|b_1|_4", ASEPRITE },
    { "one_0|one_1|two_0|two_1|three_0", ASEPRITE },
    { "h.ase|h.ase|h.ase|h.ase", ASEPRITE },
    { "h 0.ase|h 2.ase|h 3.ase|h 5.ase", "'version': '1.2.16'" },
    { "h_10|h_20|h_30|h_40|h_50", "'app': 'another tool'" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (sheets); i++)
    {
      g_autoptr (AnimImport) import = import_sheet (sheets[i][0], "a,0,1|b,2,3", sheets[i][1]);

      assert_animations (import, "a:0;1; b:2;3;");
      assert_notes (import, "");
    }
}

static void
test_marks_and_times (void)
{
  const char *meta = ASEPRITE ", 'layers': [{'cels': [{'frame': 6, 'data': 'step'}]}], 'slices': "
                              "[{'name': 'hit', 'keys': [{'frame': 5, 'bounds': {'x': 0, 'y': 0, "
                              "'w': 1, 'h': 1}}]}]";
  g_autoptr (AnimImport) one = import_sheet ("h 4.ase|h 6.ase", "run,4,6", meta);
  g_autoptr (AnimImport) two = import_sheet ("c 6.ase|b 6.ase", "x,6,6|y,6,6", meta);

  assert_field (one, 0, "Durations", "100ms;100ms;200ms;");
  assert_field (one, 0, "Events", "2:step;");
  assert_field (one, 0, "Box hit", "1:0,0,1x1;");
  assert_field (two, 0, "Events", "");
  assert_notes (two, "tags-by-name slices-dropped");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/atlas-timelines/found-by-name", test_found_by_name);
  g_test_add_func ("/atlas-timelines/counted-in-order", test_counted_in_order);
  g_test_add_func ("/atlas-timelines/marks-and-times", test_marks_and_times);
  return g_test_run ();
}
