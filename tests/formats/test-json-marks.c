#include "formats/json/anim-json-definitions.h"
#include "support/marked.h"

static void
test_reversed_mirror (void)
{
  g_autoptr (AnimPlaythrough) playthrough = marked_playthrough_new (
      "[left]\nMirror=a\n[a]\nFrames=0;1\nMode=oneshot\nDirection=reverse\nPivot=1:3.5,15\n"
      "Box hit=#102030;2,9,4x4;1:off\nPoint a%22b=#abc;1:1,2\nEvents=0:end=x%0Ay%5C;1:go");
  g_autoptr (JsonBuilder) builder = json_builder_new ();
  g_autoptr (JsonNode) found = NULL;
  g_autofree char *text = NULL;
  g_autoptr (JsonNode) expected = json_from_string (
      "{ \"pivots\": [{ \"x\": 12.5, \"y\": 15 }, { \"x\": 8, \"y\": 16 }],"
      "  \"boxes\": [{ \"name\": \"hit\", \"color\": \"#102030\","
      "    \"cels\": [null, { \"x\": 10, \"y\": 9, \"width\": 4, \"height\": 4 }],"
      "    \"frameData\": { \"startup\": 5, \"active\": 5, \"gaps\": 0, \"recovery\": 0,"
      "      \"total\": 10, \"onePass\": false, \"reach\": 6 } }],"
      "  \"points\": [{ \"name\": \"a\\\"b\", \"color\": \"#aabbcc\","
      "    \"cels\": [{ \"x\": 15, \"y\": 2 }, null] }],"
      "  \"events\": [{ \"cel\": 0, \"name\": \"go\", \"text\": \"\" },"
      "    { \"cel\": 1, \"name\": \"end\", \"text\": \"x\\ny\\\\\" }] }",
      NULL);
  g_autofree char *expected_text = json_to_string (expected, FALSE);

  json_builder_begin_object (builder);
  anim_json_add_marks (builder, playthrough->first, playthrough->snapshot);
  found = json_builder_get_root (json_builder_end_object (builder));
  text = json_to_string (found, FALSE);
  g_assert_cmpstr (text, ==, expected_text);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/json-marks/reversed-mirror", test_reversed_mirror);
  return g_test_run ();
}
