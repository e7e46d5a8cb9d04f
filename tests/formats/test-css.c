/* The text of the style sheet. tests/engines/css plays it in a browser. */

#include <locale.h>
#include <math.h>

#include "formats/css/anim-css-text.h"
#include "support/exported.h"
#include "support/marked.h"

#define LONG_CHAIN 500

static char *
export_sheet (const char *lines, int scale)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (AnimExport) export = pictured_export ("css", NULL, lines, scale, &error);
  const AnimBlob *file;

  g_assert_no_error (error);
  file = export->files->pdata[export->files->len - 1];
  g_assert_cmpstr (file->name, ==, "p.css");
  return g_strndup (g_bytes_get_data (file->bytes, NULL), g_bytes_get_size (file->bytes));
}

/* Each keyframe is given as its percentage and the frame, which is 2 less than its left edge. */
static void
assert_plays_as (const char *lines, const char *animation, const char *keyframes)
{
  g_autofree char *sheet = export_sheet (lines, 1);
  g_autofree char *declaration = g_strdup_printf ("  animation: %s;\n", animation);
  g_autoptr (GRegex) regex =
      g_regex_new ("\n  ([0-9.]+)%(?:, 100%)? { left: ([0-9]+)px", 0, 0, NULL);
  g_autoptr (GString) found = g_string_new (NULL);
  g_autoptr (GMatchInfo) match = NULL;
  char *other = strstr (sheet, ".p-b {");

  if (other != NULL)
    *other = '\0';
  for (g_regex_match (regex, sheet, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_auto (GStrv) parts = g_match_info_fetch_all (match);

      g_string_append_printf (found, "%s:%d ", parts[1],
                              (int) g_ascii_strtoll (parts[2], NULL, 10) - 2);
    }
  g_assert_cmpstr (g_strchomp (found->str), ==, keyframes);
  g_assert_nonnull (strstr (sheet, declaration));
}

static void
test_timing (void)
{
  assert_plays_as ("[a]\nEnd=4\nDirection=pingpong", "p-a-main 500ms step-end 0ms infinite",
                   "0:0 16.666667:1 33.333333:2 50:3 66.666667:2 83.333333:1");
  assert_plays_as ("[a]\nFrames=3\nDirection=pingpong",
                   "p-a-main 83.333333ms step-end 0ms infinite", "0:3");
  assert_plays_as ("[a]\nEnd=3\nFps=10\nLoopStart=1\nLoopCount=3",
                   "p-a-intro 100ms step-end forwards, p-a-main 200ms step-end 100ms 3 forwards",
                   "0:0 0:1 50:2");
  assert_plays_as (
      "[a]\nFrames=0;1\nDurations=30ms;90ms\nMode=oneshot\nNext=b\n[b]\nFrames=5\nFps=8",
      "p-a-intro 120ms step-end forwards, p-a-main 125ms step-end 120ms infinite", "0:0 25:1 0:5");
}

static GStrv
match (const char *text, const char *format, const char *name)
{
  g_autoptr (GString) pattern = g_string_new (format);
  g_autoptr (GRegex) regex = NULL;
  g_autoptr (GMatchInfo) found = NULL;

  g_string_replace (pattern, "NAME", name, 0);
  regex = g_regex_new (pattern->str, 0, 0, NULL);
  g_assert_true (g_regex_match (regex, text, 0, &found));
  return g_match_info_fetch_all (found);
}

/* The `left` that an item of `animation` gives at @ms, or NAN, by the rules of CSS Animations. */
static double
evaluate (const char *sheet, const char *item, double ms)
{
  g_auto (GStrv) parts = match (
      item, "(\\S+) ([0-9.]+)ms step-end((?: \\S+ms)?)((?: [0-9]+| infinite)?)( \\w+|)$", "");
  g_auto (GStrv) keyframes = match (sheet, "(?s)@keyframes NAME {\n(.*?)\n}", parts[1]);
  g_auto (GStrv) lines = g_strsplit (keyframes[1], "\n", -1);
  double passes = (ms - g_ascii_strtod (parts[3], NULL)) / g_ascii_strtod (parts[2], NULL);
  double count = *parts[4] != '\0' ? g_ascii_strtod (parts[4], NULL) : 1, left = NAN;
  gboolean both = strstr (item, " both") != NULL;
  double percent = passes < 0 ? 0 : passes >= count ? 100 : fmod (passes, 1) * 100;

  if ((passes < 0 && !both && strstr (item, " backwards") == NULL) ||
      (passes >= count && !both && strstr (item, " forwards") == NULL))
    return NAN;
  for (char **line = lines; *line != NULL && g_ascii_strtod (*line, NULL) <= percent; line++)
    left = g_ascii_strtod (strstr (*line, "left: ") + strlen ("left: "), NULL);
  return left;
}

/* How far right of the pivot the class draws its block at @ms. The last item that applies wins. */
static double
find_block (const char *sheet, const char *name, double ms)
{
  g_auto (GStrv) class = match (sheet,
                                "(?s)\\.p-NAME {.*?--pivot-x: (\\S+)px.*?pixelated;\n(?:  margin: "
                                "\\S+ 0 0 (\\S+)px)?.*?animation: (.*?);",
                                name);
  g_auto (GStrv) items = g_strsplit (class[3], ", ", -1);
  double left = NAN;

  for (guint i = g_strv_length (items); isnan (left) && i-- > 0;)
    left = evaluate (sheet, items[i], ms);
  return left + g_ascii_strtod (class[2], NULL) - g_ascii_strtod (class[1], NULL);
}

static char *
export_all (const AnimSnapshot *snapshot)
{
  g_autoptr (AnimDraft) draft = anim_draft_new (snapshot);
  const AnimRecord *sprite = anim_snapshot_next (snapshot, &anim_sprite_kind, NULL);
  g_autoptr (AnimSnapshot) filed = NULL;
  g_autoptr (AnimExport) export = NULL;

  anim_record_set (anim_draft_edit (draft, sprite->id), "File", "/game/s.png", NULL);
  filed = anim_draft_finish (draft);
  export = exported_try (filed, "css", "FileName=p", NULL);
  return exported_get_text (export, "p.css");
}

/* A cycle, or a comb: a chain with one more animation that leads to each of its links. */
static void
add_long_chain (GString *lines, gboolean comb)
{
  for (int i = 0; i < LONG_CHAIN; i++)
    g_string_append_printf (lines, "[z%d]\nFrames=0;1\nMode=oneshot\nNext=z%d\n", i,
                            comb ? MIN (i / 2 * 2 + 3, LONG_CHAIN - 1) : (i + 1) % LONG_CHAIN);
}

/* Chains, trees and cycles, against the player. A long chain beside them has them share keyframes.
 * Every cel lasts a multiple of 10 ms. */
static void
test_random_next (void)
{
  static const char *const shapes[] = {
    "Mode=oneshot",
    "Mode=oneshot",
    "Mode=oneshot\nDirection=reverse",
    "LoopCount=2",
    "LoopStart=1\nLoopCount=3",
    "LoopStart=1\nLoopEnd=2\nLoopCount=2",
    "LoopStart=1",
  };

  for (int round = 0; round < 12; round++)
    {
      int count = g_test_rand_int_range (1, 12);
      g_autoptr (GString) lines = g_string_new (NULL);
      g_autoptr (AnimSnapshot) snapshot = NULL;
      g_autofree char *sheet = NULL;
      const AnimAnimation *animation = NULL;

      for (int i = 0; i < count; i++)
        {
          g_string_append_printf (lines, "[a%d]\nFrames=%d;%d;%d\nFps=%d\nPivot=%d,0\n%s\n", i,
                                  i % 7, (i + 2) % 7, (i + 5) % 7, g_test_rand_bit () ? 20 : 50,
                                  i * 3 % 8,
                                  shapes[g_test_rand_int_range (0, G_N_ELEMENTS (shapes))]);
          if (g_test_rand_int_range (0, 8) > 0)
            g_string_append_printf (lines, "Next=a%d\n", g_test_rand_int_range (0, count));
        }
      if (round % 4 > 0)
        add_long_chain (lines, FALSE);
      snapshot = marked_snapshot_new (g_strchomp (lines->str));
      sheet = export_all (snapshot);

      while ((animation = anim_snapshot_next (snapshot, &anim_animation_kind, animation)) != NULL &&
             *animation->record.name == 'a')
        {
          g_autoptr (AnimPlaythrough) playthrough = anim_playthrough_new (snapshot, animation);

          for (int ms = 0; ms < 3000; ms = ms / 10 * 10 + g_test_rand_int_range (1, 20) * 10 + 5)
            {
              AnimPlayer player = anim_playthrough_seek (playthrough, ms * ANIM_MILLISECOND, NAN);

              g_assert_cmpfloat (find_block (sheet, animation->record.name, ms), ==,
                                 2 + player.frame - player.pivot.x);
            }
        }
    }
}

static void
test_linear (void)
{
  for (int comb = FALSE; comb <= TRUE; comb++)
    {
      g_autoptr (GString) lines = g_string_new (NULL);
      g_autoptr (AnimSnapshot) snapshot = NULL;
      g_autofree char *sheet = NULL;

      add_long_chain (lines, comb);
      snapshot = marked_snapshot_new (g_strchomp (lines->str));
      sheet = export_all (snapshot);
      g_assert_cmpuint (strlen (sheet), <, (gsize) LONG_CHAIN * 1000);
    }
}

static void
test_trimmed_mirror (void)
{
  g_autofree char *sheet = export_sheet ("[b]\nFrames=0\nPivot=3,12\n[a]\nMirror=b", 2);
  const char *own = strstr (sheet, ".p-a {");

  g_assert_nonnull (strstr (own, "--pivot-x: 26px;\n  --pivot-y: 24px;"));
  g_assert_nonnull (strstr (own, "width: 32px;\n  height: 32px;"));
  g_assert_nonnull (strstr (own, "left: 20px; top: 18px; width: 8px; height: 8px;"));
}

static void
test_names (void)
{
  static const char *const cases[][3] = {
    { "hero", "slash left", "hero-slash-left" },
    { "hero", "Slash.Left", "hero-Slash-Left-2" },
    { "2d", "走る é", "_2d-走る-é" },
    { "-", "a\n\"}\\", "_--a----" },
  };
  g_autoptr (GHashTable) taken =
      g_hash_table_new_full (anim_hash_any_case, anim_equal_any_case, g_free, NULL);
  g_autoptr (GString) text = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *name = anim_css_pick_name (taken, cases[i][0], cases[i][1]);

      g_assert_cmpstr (name, ==, cases[i][2]);
    }
  anim_css_append_string (text, "a\n\"\\</style>é");
  g_assert_cmpstr (text->str, ==, "\"a\\a \\22 \\5c \\3c /style>é\"");
}

static void
test_locale (void)
{
  g_autofree char *plain = export_sheet ("[a]\nEnd=7", 1);
  g_autofree char *german = NULL;

  if (setlocale (LC_NUMERIC, "de_DE.UTF-8") == NULL)
    {
      g_test_skip ("There is no German locale");
      return;
    }
  german = export_sheet ("[a]\nEnd=7", 1);
  setlocale (LC_NUMERIC, "C");
  g_assert_cmpstr (german, ==, plain);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/css/timing", test_timing);
  g_test_add_func ("/css/random-next", test_random_next);
  g_test_add_func ("/css/linear", test_linear);
  g_test_add_func ("/css/trimmed-mirror", test_trimmed_mirror);
  g_test_add_func ("/css/names", test_names);
  g_test_add_func ("/css/locale", test_locale);
  return g_test_run ();
}
