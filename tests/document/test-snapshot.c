#include "document/anim-outline.h"
#include "support/marked.h"
#include "support/project-text.h"

static AnimId
id_of (const AnimSnapshot *snapshot, const char *name)
{
  return marked_find (snapshot, name)->record.id;
}

/* With no @name, the record is removed. */
static AnimSnapshot *
rename_or_remove (const AnimSnapshot *snapshot, AnimId id, const char *name)
{
  g_autoptr (AnimDraft) draft = anim_draft_new (snapshot);

  if (name == NULL)
    anim_draft_remove (draft, id);
  else
    g_assert_true (anim_draft_rename (draft, id, name, NULL));
  return anim_draft_finish (draft);
}

static void
assert_diff (const AnimSnapshot *before, const AnimSnapshot *after, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (AnimChange change = { 0 }; anim_snapshot_next_change (before, after, &change);)
    g_string_append_printf (text, "%s>%s;", change.before ? change.before->name : "",
                            change.after ? change.after->name : "");
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_sharing (void)
{
  g_autoptr (GString) lines = g_string_new ("[0]");
  g_autoptr (AnimSnapshot) before = NULL, after = NULL;
  g_autoptr (AnimDraft) draft = NULL;

  for (int i = 1; i < 600; i++)
    g_string_append_printf (lines, "\n[%d]", i);
  before = marked_snapshot_new (lines->str);
  draft = anim_draft_new (before);
  g_assert_true (
      anim_record_set (anim_draft_edit (draft, id_of (before, "400")), "Fps", "30", NULL));
  anim_draft_remove (draft, id_of (before, "7"));
  anim_draft_add (draft, anim_record_new (&anim_animation_kind, "new"));
  after = anim_draft_finish (draft);

  marked_assert_key (marked_find (before, "400"), "Fps", "12");
  marked_assert_key (marked_find (after, "400"), "Fps", "30");
  g_assert_true (marked_find (before, "401") == marked_find (after, "401"));
  g_assert_cmpuint (anim_snapshot_count (after, &anim_animation_kind), ==, 600);
  g_assert_null (anim_snapshot_get (after, &anim_sprite_kind, id_of (after, "0")));
  assert_diff (before, after, "7>;400>400;>new;");
  assert_diff (after, before, ">7;400>400;new>;");
  g_assert_false (anim_outline_differs (before, before));
}

static void
test_references_follow (void)
{
  g_autoptr (AnimSnapshot) first =
      marked_snapshot_new ("[a]\nNext=b\n[b]\nNext=b\n[c]\nMirror=b\n[d]");
  AnimId b = id_of (first, "b"), d = id_of (first, "d");
  g_autoptr (AnimSnapshot) renamed = rename_or_remove (first, b, "z");
  g_autoptr (AnimSnapshot) back = rename_or_remove (renamed, b, "b");
  g_autoptr (AnimSnapshot) removed = rename_or_remove (renamed, b, NULL);
  g_autoptr (AnimSnapshot) replaced = rename_or_remove (removed, d, "z");

  assert_diff (first, renamed, "a>a;b>z;c>c;");
  marked_assert_key (marked_find (renamed, "a"), "Next", "z");
  marked_assert_key (marked_find (renamed, "z"), "Next", "z");
  marked_assert_key (marked_find (renamed, "c"), "Mirror", "z");
  g_assert_false (anim_snapshot_equal (first, renamed));
  g_assert_true (anim_snapshot_equal (first, back));

  marked_assert_key (marked_find (removed, "a"), "Next", "z");
  g_assert_cmpuint (marked_find (removed, "a")->next.id, ==, 0);
  g_assert_cmpuint (marked_find (replaced, "a")->next.id, ==, d);
}

static void
test_names (void)
{
  g_autoptr (AnimSnapshot) snapshot = marked_snapshot_new ("[run]\n[run 2]\n[run 4]");
  g_autoptr (AnimDraft) draft = anim_draft_new (snapshot);
  g_autofree char *taken = anim_draft_pick_name (draft, &anim_animation_kind, "run");
  g_autofree char *other_kind = anim_draft_pick_name (draft, &anim_sprite_kind, "run");
  AnimId id = id_of (snapshot, "run");

  g_assert_cmpstr (taken, ==, "run 3");
  g_assert_cmpstr (other_kind, ==, "run");
  g_assert_false (anim_draft_rename (draft, id, "", NULL));
  g_assert_false (anim_draft_rename (draft, id, "run 2", NULL));
  g_assert_true (anim_draft_rename (draft, id, "run", NULL));
  g_assert_true (anim_draft_rename (draft, id, "s", NULL));
}

static void
assert_outline (const AnimSnapshot *snapshot, const char *expected)
{
  g_autoptr (GArray) ids = anim_outline_list (snapshot);
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < ids->len; i++)
    g_string_append (names, ((const AnimRecord *) anim_snapshot_get (
                                 snapshot, NULL, g_array_index (ids, AnimId, i)))
                                ->name);
  g_assert_cmpstr (names->str, ==, expected);
}

static void
test_outline (void)
{
  g_autoptr (AnimSnapshot) before = project_text_parse (
      PROJECT_TEXT_START
      "[Volume v]\nBounds=0,0,0,1,1,1\n[Animation m]\nMirror=x\n[Animation a]\nSprite=T\n"
      "[Sprite S]\nFile=s.png\n[Sprite T]\nFile=t.png\n[Animation b]\nSprite=S\n");
  g_autoptr (AnimSnapshot) renamed = rename_or_remove (before, id_of (before, "a"), "z");
  g_autoptr (AnimSnapshot) mirrored = rename_or_remove (before, id_of (before, "b"), "x");

  assert_outline (before, "SbTamv");
  g_assert_false (anim_outline_differs (before, renamed));

  /* The mirror finds its original, and so its sprite, by nothing but a rename. */
  assert_outline (mirrored, "SmxTav");
  g_assert_true (anim_outline_differs (before, mirrored));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/snapshot/sharing", test_sharing);
  g_test_add_func ("/snapshot/references-follow", test_references_follow);
  g_test_add_func ("/snapshot/names", test_names);
  g_test_add_func ("/snapshot/outline", test_outline);
  return g_test_run ();
}
