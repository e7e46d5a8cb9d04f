#include <string.h>

#include "core/anim-easing-text.h"
#include "document/anim-diagnostic.h"
#include "document/tweens/anim-curve.h"
#include "document/compile/anim-playthrough.h"
#include "support/marked.h"

static AnimTweens *
parse (const char *text)
{
  g_autoptr (GError) error = NULL;
  AnimTweens *tweens = NULL;

  anim_tweens_type.parse (NULL, text, &tweens, &error);
  g_assert_no_error (error);
  return tweens;
}

static void
assert_text (const AnimTweens *tweens, const char *expected)
{
  g_autofree char *text = anim_tweens_to_string (tweens);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_text (void)
{
  static const char *const cases[][2] = {
    { "position 0,0 to 24,-8.5 over 30t outQuad yoyo delay 2t repeat 3" },
    { "sequence(delay 3t; parallel(opacity 1 to 0 over 1t; rotation 0 to 90 over 2t "
      "steps(4,jump-both)) delay 1t) repeat forever; parameter 0 to 1 over 9t curve(a%28b%3B é)" },
    { "sequence()" },
    { "Tint #F40 1 to 0 over 9t", "tint #ff4400 1 to 0 over 9t" },
    { " Scale 1 TO 2 , .5  Yoyo Cubic-Bezier (0, 0, 1, 2) Over 4T ;; X 0 to 1 over 1t linear;",
      "scale 1,1 to 2,0.5 over 4t cubic-bezier(0,0,1,2) yoyo; x 0 to 1 over 1t" },
    { "SEQUENCE ( y 0 to 1 over 2t curve( my hop ) ; ) repeat -1",
      "sequence(y 0 to 1 over 2t curve(my hop)) repeat forever" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (AnimTweens) tweens = parse (cases[i][0]);

      assert_text (tweens, cases[i][cases[i][1] != NULL]);
    }
}

static void
assert_refused (const char *text, const char *cause)
{
  g_autoptr (AnimRecord) record = anim_record_new (&anim_animation_kind, "a");
  g_autoptr (GError) error = NULL;

  g_assert_true (anim_record_set (record, "Tweens", "x 0 to 1 over 2t", NULL));
  g_assert_false (anim_record_set (record, "Tweens", text, &error));
  g_test_message ("%s", error->message);
  g_assert_nonnull (strstr (error->message, cause));
  assert_text (((AnimAnimation *) record)->tweens, "x 0 to 1 over 2t");
}

static void
test_refusals (void)
{
  g_autoptr (GString) deep = g_string_new (NULL);

  assert_refused ("wobble 0 to 1 over 2t", "“wobble” is not one of");
  assert_refused ("(", "“(” is not one of");
  assert_refused ("x 0 1 over 2t", "lacks “to”");
  assert_refused ("tint 1 to 0 over 2t", "lacks its colour");
  assert_refused ("tint #12345 1 to 0 over 2t", "not a colour");
  assert_refused ("x #123456 1 to 0 over 2t", "#123456");
  assert_refused ("x 0 to 1", "lacks “over”");
  assert_refused ("x 0 to 1 2t", "lacks “over”");
  assert_refused ("x 0 to 1 over 0t", "“0t” is not a whole number of ticks");
  assert_refused ("x 0 to 1 over 100ms", "“100ms”");
  assert_refused ("x 0 to 1,5 over 2t", "not 1 number");
  assert_refused ("x 0 to 1e99 over 2t", "not between");
  assert_refused ("position 0 to 1 over 2t", "not 2 numbers");
  assert_refused ("x 0 to 1 over 2t curve(a) outQuad", "more than one tween takes");
  assert_refused ("x 0 to 1 over 2t over 3t", "more than one tween takes");
  assert_refused ("x 0 to 1 over 2t steps(0)", "at least 1 step");
  assert_refused ("x 0 to 1 over 2t outQud", "not an easing");
  assert_refused ("x 0 to 1 over 2t curve()", "needs the name");
  assert_refused ("x 0 to 1 over 2t repeat often", "“often”");
  assert_refused ("sequence(delay 1t) yoyo", "does not apply");
  assert_refused ("sequence delay 1t", "between “(” and “)”");
  assert_refused ("sequence(x 0 to 1 over 1t curve(a)", "lacks its “)”");
  assert_refused ("delay 1t)", "no group to close");
  for (int i = 0; i < 10000; i++)
    g_string_append (deep, "parallel(");
  assert_refused (deep->str, "64 deep");
}

static void
test_edits (void)
{
  static const char *const places[] = {
    "delay 9t; sequence(delay 1t; parallel()); delay 2t",
    "sequence(delay 9t; delay 1t; parallel()); delay 2t",
    "sequence(delay 1t; delay 9t; parallel()); delay 2t",
    "sequence(delay 1t; parallel(delay 9t)); delay 2t",
    "sequence(delay 1t; parallel(); delay 9t); delay 2t",
    "sequence(delay 1t; parallel()); delay 9t; delay 2t",
    "sequence(delay 1t; parallel()); delay 2t; delay 9t",
  };
  g_autoptr (AnimTweens) tweens = parse (places[0]);
  int index = 1;

  for (int i = 1; i <= 7; i++)
    {
      index = anim_tweens_move (tweens, index, 1);
      assert_text (tweens, places[MIN (i, 6)]);
    }
  for (int i = 5; i >= -1; i--)
    {
      index = anim_tweens_move (tweens, index, -1);
      assert_text (tweens, places[MAX (i, 0)]);
    }

  g_assert_cmpint (anim_tweens_add (tweens, 4, &(AnimTween){ .ticks = 20 }), ==, 5);
  anim_tweens_set_easing (tweens, 5, NULL, "hop");
  g_assert_cmpint (anim_tweens_move (tweens, 2, -1), ==, 1);
  assert_text (tweens,
               "sequence(delay 1t; parallel(x 0 to 0 over 20t curve(hop))); delay 9t; delay 2t");
  g_assert_cmpfloat (tweens->tree->length, ==, 21);
  anim_tweens_remove (tweens, 3);
  assert_text (tweens, "sequence(delay 1t); delay 9t; delay 2t");
  g_assert_cmpfloat (tweens->tree->length, ==, 9);
}

static void
finish (AnimSnapshot **snapshot, AnimDraft *draft)
{
  anim_snapshot_unref (*snapshot);
  *snapshot = anim_draft_finish (draft);
  anim_draft_free (draft);
}

static double
x_halfway (const AnimSnapshot *snapshot)
{
  g_autoptr (AnimPlaythrough) playthrough =
      anim_playthrough_new (snapshot, marked_find (snapshot, "a"));

  return marked_get_pose (playthrough, ANIM_SECOND / 2, 0).x;
}

static void
test_named_curves (void)
{
  g_autoptr (AnimSnapshot) snapshot =
      marked_snapshot_new ("[a]\nTweens=x 0 to 8 over 60t curve(hop); y 0 to 1 over 1t curve(hop)");
  AnimRecord *curve = anim_record_new (&anim_curve_kind, "hop");
  AnimDraft *draft = anim_draft_new (snapshot);
  AnimId id = anim_draft_add (draft, curve);

  g_assert_cmpfloat (x_halfway (snapshot), ==, 4);
  g_assert_true (anim_record_set (curve, "Easing", "inQuad", NULL));
  g_assert_false (anim_record_set (curve, "Easing", "spring(0,1,1)", NULL));
  finish (&snapshot, draft);
  g_assert_cmpfloat (x_halfway (snapshot), ==, 2);

  draft = anim_draft_new (snapshot);
  anim_draft_rename (draft, id, "big (hop)", NULL);
  anim_record_set (anim_draft_edit (draft, id), "Easing", "inCubic", NULL);
  finish (&snapshot, draft);
  g_assert_cmpfloat (x_halfway (snapshot), ==, 1);
  marked_assert_key (
      marked_find (snapshot, "a"), "Tweens",
      "x 0 to 8 over 60t curve(big %28hop%29); y 0 to 1 over 1t curve(big %28hop%29)");

  draft = anim_draft_new (snapshot);
  anim_curve_remove (draft, id);
  finish (&snapshot, draft);
  marked_assert_key (marked_find (snapshot, "a"), "Tweens",
                     "x 0 to 8 over 60t inCubic; y 0 to 1 over 1t inCubic");
}

static void
assert_problem (const char *lines, const char *code)
{
  g_autoptr (AnimSnapshot) snapshot = marked_snapshot_new (lines);
  g_autoptr (GPtrArray) problems = anim_diagnostics_new ();

  anim_check_record (snapshot, &marked_find (snapshot, "a")->record, 0, problems);
  g_assert_cmpuint (problems->len, ==, code != NULL);
  if (code != NULL)
    g_assert_cmpstr (((AnimDiagnostic *) problems->pdata[0])->code, ==, code);
}

static void
test_problems (void)
{
  assert_problem ("[a]\nTweens=x 0 to 1 over 1t curve(gone)", "curve-unknown");
  assert_problem ("[a]\nTweens=parameter 0 to 1 over 1t", "tween-parameter-unused");
  assert_problem ("[a]\nTweens=sequence(x 0 to 1 over 1t repeat forever; delay 1t)",
                  "tween-unreached");
  assert_problem ("[a]\nMode=oneshot\nTweens=x 0 to 1 over 41t", "tweens-cut-short");
  assert_problem ("[a]\nMode=oneshot\nTweens=x 0 to 1 over 40t", NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tweens/text", test_text);
  g_test_add_func ("/tweens/refusals", test_refusals);
  g_test_add_func ("/tweens/edits", test_edits);
  g_test_add_func ("/tweens/named-curves", test_named_curves);
  g_test_add_func ("/tweens/problems", test_problems);
  return g_test_run ();
}
