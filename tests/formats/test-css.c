/* The text of the style sheet. tests/engines/css plays it in a browser. */

#include <locale.h>

#include "formats/css/anim-css-text.h"
#include "support/pictured.h"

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
  g_test_add_func ("/css/trimmed-mirror", test_trimmed_mirror);
  g_test_add_func ("/css/names", test_names);
  g_test_add_func ("/css/locale", test_locale);
  return g_test_run ();
}
