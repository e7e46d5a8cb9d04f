/* What the keys of control name, as animations are renamed, copied and deleted. */

#include "document/anim-transfer.h"
#include "document/control/anim-calls.h"
#include "support/marked.h"
#include "support/project-text.h"

#define PROJECT                                                                    \
  PROJECT_TEXT_START                                                               \
  "[Animation spark]\n[Character h]\n[Animation h/cross]\n[Animation h/jab]\n"     \
  "Missing=1|5:9c1185a5b07e41d2|0|Cancel jab=0:cross;\nNextOneOf=2:jab;1:cross;\n" \
  "Cancel jab=1:cross\nAttach p=spark\n"

static void
test_rename_reaches_missing_cels (void)
{
  g_autoptr (AnimSnapshot) before = project_text_parse (PROJECT);
  g_autoptr (AnimDraft) draft = anim_draft_new (before);
  g_autoptr (AnimSnapshot) after = NULL;

  anim_record_rename (anim_draft_edit (draft, marked_find (before, "h/cross")->record.id),
                      "h/hook");
  after = anim_draft_finish (draft);
  marked_assert_key (marked_find (after, "h/jab"), "Missing",
                     "1|5:9c1185a5b07e41d2|0|Cancel jab=0:hook;");
  marked_assert_key (marked_find (before, "h/jab"), "Missing",
                     "1|5:9c1185a5b07e41d2|0|Cancel jab=0:cross;");
}

static AnimId
get_id (const AnimSnapshot *snapshot, const char *name)
{
  return marked_find (snapshot, name)->record.id;
}

static void
test_duplicate_and_delete (void)
{
  g_autoptr (AnimSnapshot) before = project_text_parse (PROJECT);
  g_autoptr (AnimDraft) copying = anim_draft_new (before), deleting = NULL;
  g_autoptr (GArray) ids = g_array_new (FALSE, FALSE, sizeof (AnimId));
  g_autoptr (AnimSnapshot) after = NULL, without = NULL;
  g_autoptr (AnimCompiled) copy = NULL, left = NULL;

  g_array_append_vals (ids, &marked_find (before, "h/jab")->record.character, 1);
  g_array_unref (anim_transfer_duplicate (copying, before, ids));
  after = anim_draft_finish (copying);
  copy = anim_compile (after, marked_find (after, "h 2/jab"));
  g_assert_cmpuint (copy->info.choices[0].animation, ==, get_id (after, "h 2/jab"));
  g_assert_cmpuint (copy->info.choices[1].animation, ==, get_id (after, "h 2/cross"));
  g_assert_cmpuint (copy->info.attachments[0].animation, ==, get_id (after, "spark"));
  marked_assert_key (copy->animation, "Cancel jab", "1:cross");

  /* The names stay, as Next's does, and work again once there is such an animation. */
  deleting = anim_draft_new (after);
  anim_draft_remove (deleting, get_id (after, "h/cross"));
  anim_draft_remove (deleting, get_id (after, "spark"));
  without = anim_draft_finish (deleting);
  left = anim_compile (without, marked_find (without, "h/jab"));
  g_assert_cmpint (left->info.n_choices, ==, 1);
  g_assert_cmpint (left->info.n_attachments, ==, 0);
  marked_assert_key (left->animation, "NextOneOf", "2:jab;1:cross;");
}

/* A take that is copied as text must make its calls at the very same instants. */
static void
test_calls_as_text (void)
{
  g_autoptr (GArray) calls = anim_calls_new ();
  g_autofree char *tenth =
      anim_call_format (&(AnimCall){ anim_time_from_ms (50.1), ANIM_CALL_RELEASE });

  g_assert_cmpstr (tenth, ==, "50.1:release");
  for (int tick = 0; tick < 600; tick++)
    {
      AnimCall call = { tick * (ANIM_SECOND / 60) + tick % 7,
                        ANIM_CALL_REQUEST,
                        { 0, (char *) "a=b:c" } };
      g_autofree char *text = anim_call_format (&call);

      g_assert_true (anim_calls_add_text (calls, text, NULL));
      g_assert_cmpint (g_array_index (calls, AnimCall, tick).time, ==, call.time);
      g_assert_cmpstr (g_array_index (calls, AnimCall, tick).named.name, ==, call.named.name);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/control-edits/rename-reaches-missing-cels", test_rename_reaches_missing_cels);
  g_test_add_func ("/control-edits/duplicate-and-delete", test_duplicate_and_delete);
  g_test_add_func ("/control-edits/calls-as-text", test_calls_as_text);
  return g_test_run ();
}
