#include "support/ini-mods.h"

#define BOM "\xef\xbb\xbf"

static void
assert_problems (const char *text, const char *steps, const char *expected)
{
  g_autoptr (AnimSnapshot) opened = ini_mod_open (text);
  g_autoptr (AnimSnapshot) edited = ini_mod_edit (opened, steps);
  g_autofree char *problems = ini_mod_list_problems (edited);

  g_assert_cmpstr (problems, ==, expected);
}

static void
test_fixes (void)
{
  static const char *const cases[][3] = {
    { "[A]\nRate=5\n shadow=yes ; x\n", "3:key-wrong-case", "[A]\nRate=5\n Shadow=yes ; x\n" },
    { "[A]\nRate=5\nRATE=6\n", "3:key-wrong-case", "[A]\nRate=5\n;RATE=6\n" },
    { "[A]\nRate=5\nreport=X\n", "3:key-wrong-case", "[A]\nRate=5\nReport=X\n" },
    { "[A]\nTrailerSeparation=2\n", "2:key-misspelled", "[A]\nTrailerSeperation=2\n" },
    { "[A]\nRate\xc2\xa0=2\n", "2:key-misspelled", "[A]\nRate=2\n" },
    { "[A]\nRate=5\nRate=6\n", "3:duplicate-key", "[A]\nRate=5\n;Rate=6\n" },
    { "[#include]\n[A]\nRate=5\nRate=6\n", "3:duplicate-key",
      "[#include]\n[A]\n;Rate=5\nRate=6\n" },
    { "[A]\r\nRate=5\r\nEnd=2", "3:last-line-lost", "[A]\r\nRate=5\r\nEnd=2\r\n" },
    { "[A]\nEnd=2", "2:last-line-lost", "[A]\nEnd=2\n" },
    { BOM "[A]\nRate=5\n", "1:header-after-bom", BOM "\n[A]\nRate=5\n" },
    { "[A]\nRate=12.5\n", "2:value-misread", "[A]\nRate=12\n" },
    { "[A]\nFlat=on\n", "2:value-misread", "[A]\nFlat=yes\n" },
    { "[#include]\n1=b.ini\n@b.ini\n\n[B]\nend=2\n", "b.ini:3:key-wrong-case",
      "[#include]\n1=b.ini\n@b.ini\n\n[B]\nEnd=2\n" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (AnimSnapshot) opened = ini_mod_open (cases[i][0]);
      g_autoptr (AnimSnapshot) fixed = ini_mod_fix (opened, strrchr (cases[i][1], ':') + 1);
      g_autoptr (AnimSnapshot) wanted = ini_mod_open (cases[i][2]);
      g_autofree char *saved = ini_mod_format (fixed, NULL);
      g_autofree char *left = ini_mod_list_problems (fixed);
      g_autofree char *shown = ini_mod_describe (fixed);
      g_autofree char *read = ini_mod_describe (wanted);

      assert_problems (cases[i][0], "", cases[i][1]);
      g_assert_cmpstr (saved, ==, cases[i][2]);
      g_assert_cmpstr (left, ==, "");
      g_assert_cmpstr (shown, ==, read);
      g_assert_false (anim_snapshot_equal (opened, fixed));
    }
}

static void
test_fix_among_edits (void)
{
  g_autoptr (AnimSnapshot) opened = ini_mod_open ("[A]\nImage=X\nrate=5\n[B]:[A]\n[C]\nx=1\n");
  g_autoptr (AnimSnapshot) edited =
      ini_mod_edit (opened, "A End=2|rename B Z|delete C|add N|N End=3");
  g_autoptr (AnimSnapshot) fixed = ini_mod_fix (edited, "key-wrong-case");
  g_autoptr (AnimSnapshot) later = ini_mod_edit (fixed, "N End=4|A End=");
  g_autofree char *shown = ini_mod_describe (later);
  g_autofree char *saved = ini_mod_format (later, NULL);

  g_assert_cmpstr (shown, ==, "A Image=X Rate=5|Z Image=X Rate=5|N End=4");
  g_assert_cmpstr (saved, ==, "[A]\nImage=X\nRate=5\n[Z]:[A]\n\n[N]\nEnd=4\n");
}

static void
test_without_fixes (void)
{
  g_autofree char *long_lines = g_strdup_printf ("[A]\nRate=5 ;%600s\nx=%600s\n", "z", "z");
  const char *const cases[][2] = {
    { "; fine\n*** Rate of fire ***\n[A]\nRate=$F\nFlat=Y\nRandomRate=5, 4\n[A]\n; end", "" },
    { "[A]\nx=1\n" BOM "[B]\nRate=5\n", "3:line-skipped" },
    { long_lines, "2:line-too-long 3:line-too-long" },
    { "[A]\nRate=5\n[A]\nRate=6\n", "3:duplicate-section" },
    { "Rate=5\n[A]\nx=1\nRate: 5\n[B\n", "1:line-skipped 4:line-skipped 5:line-skipped" },
    { "[#include]\n1=b.ini\n[A]\nRate=5\n@b.ini\n[A]\nRate=6\n", "" },
    { "[#include]\n1=b.ini\n2=c.ini\n@b.ini\n[#include]\n3=artmd.ini\n",
      "b.ini:2:include-cycle 3:include-missing" },
    { "[#Include]\n1=b.ini\n", "1:include-unread" },
    { "[A]:[X]\n[B]:[C]\n[C]\nx=1\n", "1:base-missing 2:base-missing" },
    { "[A]\n$Inherits=A\n[B]:[A]\n", "3:base-unread 2:base-cycle" },
    { "[#include]\n1=b.ini\n[B]\n$Inherits=A\n@b.ini\n[A]\nRate=901\n",
      "b.ini:2:rate-frozen b.ini:2:rate-frozen" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_problems (cases[i][0], "", cases[i][1]);
}

/* Lines are counted as the file is after a save. */
static void
test_after_edits (void)
{
  const char *text = "[A]\nRate=5\nEnd=2\n[B]\nflat=no\nRate=901\n";

  assert_problems (text, "", "5:key-wrong-case 6:rate-frozen");
  assert_problems (text, "A Start=1|A Next=X", "5:next-missing 7:key-wrong-case 8:rate-frozen");
  assert_problems (text, "A End=", "4:key-wrong-case 5:rate-frozen");
  assert_problems (text, "delete A|add N|N Rate=901",
                   "2:key-wrong-case 3:rate-frozen 6:rate-frozen");
  assert_problems ("[A]\nRate=5.5\nEnd=1\nEnd=2\n", "A Rate=6|A End=", "");
  assert_problems ("[A]\nRate=5\n", "A Rate=|rename A x;", "1:ini-cannot-hold");
  assert_problems ("[A]\nRate=5\n", "A Rate=", "1:section-empty");
  assert_problems ("[A]\nRate=5\n[B]:[A]\n", "delete A", "1:base-missing");
  assert_problems ("[A]\nImage=X\n@rulesmd.ini\n[Animations]\n1=A\n", "rename A B|copy B C",
                   "1:not-listed 4:not-listed");
  assert_problems ("[A]\nLoopEnd=2\n[B]\nRate=5\n@rulesmd.ini\n[Animations]\n1=B\n", "B Rate=6",
                   "1:not-listed");
  assert_problems ("[A]\nBounceAnim=B\n[B]\nRate=5\n", "delete B", "1:mention-deleted");
}

static void
test_mentions (void)
{
  const char *text = "[A]\nActiveAnim=b\nIdleAnim=none\nSpawns=B,C\n[B]\nRate=5\n";

  assert_problems (text, "", "4:mention-missing");
  assert_problems (text, "rename B Z|add c|c Rate=5", "");
  assert_problems ("[A]\nSequence=s\n[S]\nWalk=0,1,1\n", "", "2:mention-missing");
  assert_problems ("[A]\nActiveAnim=B\n@rulesmd.ini\n[Animations]\n1=B\n", "", "");
}

static void
test_either_duplicate (void)
{
  static const char *const cases[][2] = {
    { "[A]\nImage=X\nImage=Y\n", "[A]\n;Image=X\nImage=Y\n" },
    { "[#include]\n[A]\nImage=X\nImage=Y\n", "[#include]\n[A]\nImage=X\n;Image=Y\n" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (AnimSnapshot) opened = ini_mod_open (cases[i][0]);
      g_autoptr (GPtrArray) problems = anim_check_snapshot (opened);
      const AnimDiagnostic *problem = problems->pdata[problems->len - 1];
      g_autoptr (AnimDraft) draft = anim_draft_new (opened);
      g_autoptr (AnimSnapshot) fixed = NULL;
      g_autofree char *saved = NULL;

      g_assert_cmpstr (problem->other_fix.label, ==, i == 0 ? "Keep the Second" : "Keep the First");
      problem->other_fix.apply (draft, problem->record, problem->other_fix.argument);
      fixed = anim_draft_finish (draft);
      saved = ini_mod_format (fixed, NULL);
      g_assert_cmpstr (saved, ==, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/ini/check/fixes", test_fixes);
  g_test_add_func ("/ini/check/fix-among-edits", test_fix_among_edits);
  g_test_add_func ("/ini/check/without-fixes", test_without_fixes);
  g_test_add_func ("/ini/check/after-edits", test_after_edits);
  g_test_add_func ("/ini/check/mentions", test_mentions);
  g_test_add_func ("/ini/check/either-duplicate", test_either_duplicate);
  return g_test_run ();
}
