#include "document/anim-describe.h"
#include "support/marked.h"

#define ROLL "Frames=1;2;3;4;5;6;7\nLoopStart=2\nLoopEnd=5\n"

static void
assert_described (const char *keys, const char *sequence, const char *summary)
{
  g_autofree char *lines = g_strconcat ("[a]\n", keys, NULL);
  g_autoptr (AnimPlaythrough) playthrough = marked_playthrough_new (lines);
  const AnimClip *clip = anim_playthrough_get_clip (playthrough);
  g_autoptr (GArray) phrases = anim_describe_sequence (clip, 0);
  g_autofree char *described = anim_describe_clip (clip);
  g_autoptr (GString) joined = g_string_new (NULL);

  for (guint i = 0; i < phrases->len; i++)
    g_string_append_printf (joined, i > 0 ? "|%s" : "%s",
                            g_array_index (phrases, AnimPhrase, i).text);
  g_string_replace (joined, "\u00a0", " ", 0);
  g_assert_cmpstr (joined->str, ==, sequence);
  g_assert_cmpstr (described, ==, summary);
}

static void
test_clips (void)
{
  assert_described (ROLL "LoopCount=6\nNext=idle", "1 2|(3 4 5) ×6|6 7", "Loop ×6 → idle · 1.83 s");
  assert_described (ROLL "LoopCount=-1", "1 2|(3 4 5) ∞|6 7", "Loop ∞ · 0.25 s");
  assert_described (ROLL "Mode=oneshot", "1 2 3 4 5 6 7", "Once · 0.58 s");
  assert_described (ROLL "Mode=parameterized", "1 2 3 4 5 6 7", "Parameter");
  assert_described (ROLL "LoopCount=2\nDirection=reverse", "7 6|(5 4 3) ×2|2 1",
                    "Loop ×2 · 0.83 s");
  assert_described ("Frames=0;1;2;3\nDirection=pingpong", "(0 1 2 3)|(2 1 0 1 2 3) ∞",
                    "Loop ∞ · 0.50 s");
  assert_described ("Mirror=b\n[b]\nFrames=4;5;6\nLoopCount=1", "4 5 6", "Mirror of b · 0.25 s");
}

static void
test_long_list (void)
{
  g_autoptr (GString) lines = g_string_new ("[a]\nMode=oneshot\nFrames=0;");
  g_autoptr (AnimPlaythrough) playthrough = NULL;
  g_autoptr (GArray) phrases = NULL;

  for (int i = 0; i < 500; i++)
    g_string_append (lines, "1;");
  playthrough = marked_playthrough_new (g_string_append (lines, "7")->str);
  phrases = anim_describe_sequence (anim_playthrough_get_clip (playthrough), 1);
  g_assert_true (g_regex_match_simple ("^1( 2){1,20} …( 2){1,20} 8$",
                                       g_array_index (phrases, AnimPhrase, 0).text, 0, 0));
}

static void
test_durations (void)
{
  g_autofree char *ticks = anim_describe_duration (ANIM_SECOND / 12, (AnimRate){ 60, 1 });
  g_autofree char *uneven = anim_describe_duration (ANIM_SECOND / 12, (AnimRate){ 50, 1 });
  g_autofree char *brief = anim_describe_duration (ANIM_MILLISECOND, (AnimRate){ 60, 1 });

  g_assert_cmpstr (ticks, ==, "5t");
  g_assert_cmpstr (uneven, ==, "83.3ms");
  g_assert_cmpstr (brief, ==, "1ms");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/describe/clips", test_clips);
  g_test_add_func ("/describe/long-list", test_long_list);
  g_test_add_func ("/describe/durations", test_durations);
  return g_test_run ();
}
