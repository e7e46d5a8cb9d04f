#include "core/anim-easing-text.h"
#include "document/tweens/anim-distribute.h"
#include "support/marked.h"

static AnimTime
measure (const AnimSnapshot *snapshot)
{
  g_autoptr (AnimPlaythrough) playthrough =
      anim_playthrough_new (snapshot, marked_find (snapshot, "a"));

  return playthrough->end;
}

/* Distributes the first four of five cels. @expected may be NULL. */
static void
assert_distributes (const char *keys, const char *name, const char *expected)
{
  g_autofree char *lines = g_strconcat ("[a]\nFrames=0;1;2;3;4\nMode=oneshot\n", keys, NULL);
  g_autoptr (AnimSnapshot) before = marked_snapshot_new (lines);
  g_autoptr (AnimDraft) draft = anim_draft_new (before);
  g_autoptr (AnimSnapshot) after = NULL;
  const AnimAnimation *animation = marked_find (before, "a");
  AnimEasing easing;

  g_assert_true (anim_easing_parse (name, &easing, NULL));
  anim_cels_distribute (draft, animation->record.id, (gboolean[]){ 1, 1, 1, 1, 0 }, &easing);
  after = anim_draft_finish (draft);
  animation = marked_find (after, "a");

  g_assert_cmpint (measure (after), ==, measure (before));
  for (int entry = 1; entry < 4; entry++)
    g_assert_cmpfloat (anim_animation_get_duration (animation, entry).amount, >, 0);
  if (expected != NULL)
    marked_assert_key (animation, "Durations", expected);
}

/* t² passes ¼, ½ and ¾ at 0.5, 0.707 and 0.866. */
static void
test_shapes (void)
{
  assert_distributes ("Fps=12", "inQuad", "10t;4t;3t;3t;;");
  assert_distributes ("Direction=reverse", "inQuad", ";3t;3t;4t;10t;");
  assert_distributes ("Durations=1t;2t;3t;14t;9ms", "linear", "5t;5t;5t;5t;9ms;");
  assert_distributes ("Durations=250ms;250ms;250ms;250ms", "inQuad", "500ms;207ms;159ms;134ms;;");
  assert_distributes ("Fps=12", "step-start", "1t;1t;1t;17t;;");
  assert_distributes ("Fps=12", "step-end", "17t;1t;1t;1t;;");
}

static void
test_totals (void)
{
  static const char *const timings[] = { "Fps=7", "Fps=30000/1001", "Fps=60", "Fps=11000",
                                         "Durations=0.1ms;2.5t;;33.3ms" };
  g_auto (GStrv) names = anim_easing_list_names ();

  for (gsize i = 0; i < G_N_ELEMENTS (timings); i++)
    for (char **name = names; *name != NULL; name++)
      assert_distributes (timings[i], *name, NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/distribute/shapes", test_shapes);
  g_test_add_func ("/distribute/totals", test_totals);
  return g_test_run ();
}
