#include "document/anim-diagnostic.h"
#include "support/marked.h"

#define E ANIM_SEVERITY_ERROR
#define W ANIM_SEVERITY_WARNING
#define N ANIM_SEVERITY_NOTE

/* Each has one problem, on a sprite of eight frames. The words count from 0. */
/* clang-format off */
static const struct
{
  const char *keys;
  AnimSeverity severity;
  const char *code, *field, *words;
} cases[] = {
  { "Sprite=ghost", E, "sprite-unknown", "Sprite", "no sprite called “ghost”" },
  { "Sprite=", E, "sprite-unknown", "Sprite", "names no sprite" },
  { "Mirror=ghost", E, "mirror-unknown", "Mirror", "“ghost” to mirror" },
  { "Mirror=a", E, "mirror-unresolved", "Mirror", "“a” never leads" },
  { "Mirror=b\nFps=3\n[b]", N, "mirror-ignores-fields", "Mirror", "plays as “b” does" },
  { "Next=ghost", W, "next-missing", "Next", "“ghost” to follow" },
  { "Frames=;", W, "no-cels", "Frames", "frame 0 is shown" },
  { "Frames=0;8", W, "frame-out-of-range", "Frames", "no frame 8, so cel 1 shows frame 7" },
  { "Frames=0;-1\nDirection=reverse", W, "frame-out-of-range", "Frames", "cel 0 shows frame 0" },
  { "Frames=3;4\nShadow=true", W, "frame-is-shadow", "Shadow", "cel 1 has no shadow" },
  { "Fps=0", E, "fps-not-positive", "Fps", "more than 0" },
  { "Fps=-1/2", E, "fps-not-positive", "Fps", "more than 0" },
  { "LoopCount=-2", E, "loop-count-negative", "LoopCount", "is -2" },
  { "Frames=0;1\nDurations=1t;0ms", E, "duration-not-positive", "Durations", "cel 1 must" },
  { "Durations=1t;2t", W, "durations-length", "Durations", "2 of the 8 cels" },
  { "Frames=0\nDurations=1t;2t", W, "durations-length", "Durations", "(2) than there are cels (1)" },
  { "Start=8", W, "start-out-of-range", "Start", "starts on cel 7" },
  { "Start=-1", W, "start-out-of-range", "Start", "starts on cel 0" },
  { "Start=2\nEnd=0", W, "end-not-positive", "End", "ends on cel 2" },
  { "Start=2\nEnd=7", W, "end-out-of-range", "End", "ends on cel 7" },
  { "LoopStart=8", W, "loop-start-out-of-range", "LoopStart", "starts on cel 7" },
  { "LoopEnd=0", W, "loop-end-out-of-range", "LoopEnd", "ends on cel 0" },
  { "LoopEnd=9", W, "loop-end-out-of-range", "LoopEnd", "ends on cel 7" },
  { "LoopStart=4\nLoopEnd=4", W, "loop-start-past-loop-end", "LoopStart", "only cel 4" },
  { "Start=5\nLoopStart=1\nLoopEnd=3", W, "start-past-loop-end", "LoopEnd", "only cel 5" },
  { "Start=2\nLoopStart=1", N, "loop-start-before-start", "LoopStart", "cel 1 first shows" },
  { "End=3\nLoopEnd=6", N, "loop-end-past-end", "LoopEnd", "cut short at cel 2" },
  { "LoopStart=2\nLoopCount=0", N, "loop-unused", "LoopCount", "of 0 plays once" },
};
/* clang-format on */

static GPtrArray *
check (const char *keys, int first_number)
{
  g_autofree char *lines = g_strconcat ("[a]\n", keys, NULL);
  g_autoptr (AnimSnapshot) snapshot = marked_snapshot_new (lines);
  GPtrArray *diagnostics = anim_diagnostics_new ();

  anim_check_record (snapshot, &marked_find (snapshot, "a")->record, first_number, diagnostics);
  return diagnostics;
}

static void
test_each_problem (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GPtrArray) diagnostics = check (cases[i].keys, 0);
      const AnimDiagnostic *diagnostic;

      g_assert_cmpuint (diagnostics->len, ==, 1);
      diagnostic = diagnostics->pdata[0];
      g_assert_cmpstr (diagnostic->code, ==, cases[i].code);
      g_assert_cmpstr (diagnostic->field->key, ==, cases[i].field);
      g_assert_cmpint (diagnostic->severity, ==, cases[i].severity);
      if (strstr (diagnostic->message, cases[i].words) == NULL)
        g_test_fail_printf ("“%s” lacks “%s”", diagnostic->message, cases[i].words);
    }
}

static void
test_sound_animations (void)
{
  const char *const sound[] = { "Start=7\nEnd=1",
                                "LoopStart=7\nLoopEnd=8",
                                "LoopStart=0\nLoopEnd=1\nLoopCount=2",
                                "Next=a",
                                "Shadow=true",
                                "Mode=oneshot\nLoopStart=99",
                                "Frames=7;7\nDurations=;1t",
                                "Mirror=b\nFlip=both\nNext=b\n[b]" };

  for (gsize i = 0; i < G_N_ELEMENTS (sound); i++)
    {
      g_autoptr (GPtrArray) diagnostics = check (sound[i], 0);

      g_assert_cmpuint (diagnostics->len, ==, 0);
    }
}

static void
test_counting_from_one (void)
{
  g_autoptr (GPtrArray) diagnostics = check ("Frames=0;8", 1);

  g_assert_cmpstr (((AnimDiagnostic *) diagnostics->pdata[0])->message, ==,
                   "The sprite has no frame 9, so cel 2 shows frame 8");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/checks/each-problem", test_each_problem);
  g_test_add_func ("/checks/sound-animations", test_sound_animations);
  g_test_add_func ("/checks/counting-from-one", test_counting_from_one);
  return g_test_run ();
}
