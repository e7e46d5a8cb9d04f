#include "document/tweens/anim-curve.h"
#include "formats/json/anim-json-definitions.h"
#include "support/marked.h"

static void
test_mirror_with_curve (void)
{
  g_autoptr (AnimSnapshot) base = marked_snapshot_new (
      "[left]\nMirror=a\n[a]\nSnap=true\nTweens=sequence(delay 2t; position 0,1 to 8,-4.5 over 9t "
      "curve(a\"b) yoyo) repeat forever; rotation 10 to 20 over 3t delay 1t repeat 2");
  g_autoptr (AnimDraft) draft = anim_draft_new (base);
  g_autoptr (AnimSnapshot) snapshot = NULL;
  g_autoptr (AnimPlaythrough) playthrough = NULL;
  g_autoptr (JsonBuilder) builder = json_builder_begin_object (json_builder_new ());
  g_autoptr (JsonNode) found = NULL;
  g_autoptr (JsonNode) expected = json_from_string (
      "{ \"snap\": true, \"tweens\": ["
      "  { \"type\": \"sequence\", \"delay\": 0, \"repeat\": -1, \"tweens\": ["
      "    { \"type\": \"delay\", \"ticks\": 2 },"
      "    { \"type\": \"tween\", \"property\": \"position\", \"from\": [0, 1], \"to\": [-8, "
      "-4.5], \"ticks\": 9,"
      "      \"easing\": \"outBack\", \"shape\": { \"kind\": \"back\", \"way\": \"out\" }, "
      "\"curve\": \"a\\\"b\", \"yoyo\": true, \"delay\": 0, "
      "\"repeat\": 0 } ] },"
      "  { \"type\": \"tween\", \"property\": \"rotation\", \"from\": -10, \"to\": -20, \"ticks\": "
      "3,"
      "    \"easing\": \"linear\", \"shape\": { \"kind\": \"linear\" }, \"yoyo\": false, "
      "\"delay\": 1, \"repeat\": 2 } ],"
      "  \"curves\": [ { \"name\": \"a\\\"b\", \"easing\": \"outBack\", \"shape\": { \"kind\": "
      "\"back\", \"way\": \"out\" } } ] }",
      NULL);
  AnimRecord *curve = anim_record_new (&anim_curve_kind, "a\"b");

  anim_record_set (curve, "Easing", "outBack", NULL);
  anim_draft_add (draft, curve);
  snapshot = anim_draft_finish (draft);
  playthrough = anim_playthrough_new (snapshot, marked_find (snapshot, "left"));

  anim_json_add_tweens (builder, playthrough->first);
  anim_json_add_curves (builder, snapshot);
  found = json_builder_get_root (json_builder_end_object (builder));
  g_assert_true (json_node_equal (found, expected));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/json-tweens/mirror-with-curve", test_mirror_with_curve);
  return g_test_run ();
}
