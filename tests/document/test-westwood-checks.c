#include "document/anim-diagnostic.h"
#include "document/compile/anim-playthrough.h"
#include "document/anim-edit-check.h"
#include "support/westwood-projects.h"

typedef struct
{
  const char *sections;
  const char *problems; /* the severity's initial, the section, the key and the code of each */
  const char *says;     /* in the first one's message */
  const char *fix;      /* the first one's, which must leave nothing to warn of */
} Case;

static const Case cases[] = {
  { "A N=8 LoopStart=2 LoopEnd=6 LoopCount=-1 Rate=220", "" },
  { "A Start=10 LoopStart=10 LoopEnd=20 LoopCount=-1", "" },
  { "A N=40 Start=10 LoopStart=10 LoopEnd=20 Shadow=yes", "" },
  { "A N=4 Start=9 Rate=2000 Role=other", "" },
  { "A N=9 Next=B; B N=20 Start=4 End=9", "W B Start start-doubled", "frame 8, not 4",
    "Halve Start" },
  { "A N=9 Next=B; B N=20 Start=5 End=9", "W B Start start-doubled", "can’t be reached" },
  { "A N=40 Start=11 End=5 Next=B; B N=40 Image=A Start=8 End=1", "N B Start start-doubled",
    "intended" },
  { "A N=8 Start=3", "W A Start frame-outside-image", "up to 10", "Set End=5" },
  { "A N=8 Count=3", "W A Count key-not-in-rules", "Role", "Remove Count" },
  { "A/Walk N=8 Role=infantry Count=3 Rate=5", "W A/Walk Rate key-not-in-rules", "Role",
    "Remove Rate" },
  { "A N=8 End=9", "W A End frame-outside-image", "frame 8", "Set End=8" },
  { "A N=8 LoopEnd=9 LoopCount=-1", "W A LoopEnd frame-outside-image", "frame 8", "Set LoopEnd=8" },
  { "A N=8 Reverse=yes LoopCount=2", "W A LoopEnd frame-outside-image", "frame 8",
    "Set LoopEnd=7" },
  { "A N=8 PingPong=yes", "W A End frame-outside-image", "frame 8", "Set End=7" },
  { "A N=8 AnimHigh=8", "W A AnimHigh frame-outside-image", "frame 8", "Set AnimHigh=7" },
  { "A Start=3 End=900", "" },
  { "A LoopStart=9 LoopEnd=3 LoopCount=-1", "N A LoopStart loop-start-past-loop-end", "frame 9" },
  { "A Rate=1000", "W A Rate rate-frozen", "freezes", "Set Rate=900" },
  { "A Rate=0", "N A Rate rate-frozen", "freezes" },
  { "A LoopCount=300", "W A LoopCount loop-count-wraps", "44 times", "Set LoopCount=-1" },
  { "A LoopCount=256", "W A LoopCount loop-count-wraps", "1 time;", "Set LoopCount=-1" },
  { "A Next=NOPE", "W A Next next-missing", "NOPE", "Remove Next" },
  { "A LoopCount=-1 Next=B; B", "W A Next next-unreachable", "without end", "Remove Next" },
  { "A End=3 PingPong=yes Next=B; B", "W A Next next-unreachable", "PingPong", "Remove Next" },
  { "A N=20 Shadow=yes LoopEnd=6 LoopCount=3", "W A LoopEnd shadow-cuts-outro", "frame 6" },
  { "A Shadow=yes End=9 LoopEnd=6", "W A LoopEnd shadow-cuts-outro", "frame 6", "Set LoopEnd=9" },
  { "A N=4 Reverse=yes Next=B; B N=4", "W A Next reverse-runs-off", "“B”", "Remove Next" },
  { "A Start=10 LoopEnd=20 LoopCount=-1 PingPong=yes", "W A PingPong pingpong-runs-off", "below",
    "Remove PingPong" },
  { "A TrailerAnim=B; B", "E A TrailerAnim crash-trailer", "crashes", "Set TrailerSeperation=1" },
  { "Project GameFolder=/game; A End=-1", "E A End crash-end-without-image", "crashes",
    "Remove End" },
  { "A End=-1", "W A End crash-end-without-image", "unless", "Remove End" },
  { "A N=3 End=-1", "" },
  { "A Translucency=40", "W A Translucency translucency-ignored", "solid", "Set Translucency=50" },
  { "A Fps=30", "W A Fps key-not-in-rules", "Fps", "Remove Fps" },
};

static char *
list_problems (const AnimSnapshot *snapshot, const GPtrArray *problems, AnimSeverity least)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < problems->len; i++)
    {
      const AnimDiagnostic *problem = problems->pdata[i];
      const AnimRecord *record = anim_snapshot_get (snapshot, NULL, problem->record);

      if (problem->severity >= least)
        g_string_append_printf (text, "%s%c %s %s %s", text->len > 0 ? ", " : "",
                                "NWE"[problem->severity], record -> name, problem -> field -> key,
                                problem -> code);
    }
  return g_string_free (text, FALSE);
}

static AnimSnapshot *
apply_fix (const AnimSnapshot *snapshot, const AnimDiagnostic *problem)
{
  g_autoptr (AnimDraft) draft = anim_draft_new (snapshot);

  problem->fix.apply (draft, problem->record, problem->fix.argument);
  return anim_draft_finish (draft);
}

static void
test_case (gconstpointer data)
{
  const Case *test = data;
  g_autoptr (AnimSnapshot) snapshot = westwood_project_new ("yuris-revenge", test->sections);
  g_autoptr (GPtrArray) problems = anim_check_snapshot (snapshot);
  g_autofree char *found = list_problems (snapshot, problems, ANIM_SEVERITY_NOTE);
  const AnimDiagnostic *first = problems->len > 0 ? problems->pdata[0] : NULL;

  g_assert_cmpstr (found, ==, test->problems);
  if (first != NULL)
    g_assert_nonnull (strstr (first->message, test->says));

  if (first != NULL && test->fix != NULL)
    {
      g_autoptr (AnimSnapshot) fixed = apply_fix (snapshot, first);
      g_autoptr (GPtrArray) rest = anim_check_snapshot (fixed);
      g_autofree char *left = list_problems (fixed, rest, ANIM_SEVERITY_WARNING);

      g_assert_cmpstr (first->fix.label, ==, test->fix);
      g_assert_cmpstr (left, ==, "");
    }
}

static void
test_halving_keeps_the_frames (void)
{
  g_autoptr (AnimSnapshot) snapshot =
      westwood_project_new ("tiberian-sun", "A N=1 Next=B; B N=20 Start=6 End=3");
  g_autoptr (GPtrArray) problems = anim_check_snapshot (snapshot);
  g_autoptr (AnimSnapshot) fixed = apply_fix (snapshot, problems->pdata[0]);
  g_autoptr (AnimPlaythrough) playthrough =
      anim_playthrough_new (fixed, westwood_project_find (fixed, "A"));

  for (int tick = 1; tick <= 3; tick++)
    g_assert_cmpint (anim_playthrough_seek (playthrough, tick * GAME_TICK, 0).sample.frame, ==,
                     5 + tick);
  g_assert_cmpint (playthrough->end, ==, 4 * GAME_TICK);
}

static void
test_foreign_edits (void)
{
  static const char *const edits[][2] = { { "Rate", "300" },
                                          { "Frames", "1;2" },
                                          { "Pivot", "top" } };
  g_autoptr (AnimSnapshot) snapshot = westwood_project_new ("yuris-revenge", "A N=4");

  for (gsize i = 0; i < G_N_ELEMENTS (edits); i++)
    {
      g_autoptr (AnimDraft) draft = anim_draft_new (snapshot);
      g_autoptr (AnimSnapshot) after = NULL;

      g_assert_true (anim_record_set (
          anim_draft_edit (draft, westwood_project_find (snapshot, "A")->record.id), edits[i][0],
          edits[i][1], NULL));
      after = anim_draft_finish (draft);
      g_assert_cmpint (anim_check_edit (snapshot, after, NULL), ==, i == 0);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strdup_printf ("/westwood-checks/case-%d", (int) i);

      g_test_add_data_func (path, &cases[i], test_case);
    }
  g_test_add_func ("/westwood-checks/halving-keeps-the-frames", test_halving_keeps_the_frames);
  g_test_add_func ("/westwood-checks/foreign-edits", test_foreign_edits);
  return g_test_run ();
}
