/* The report of what a format can't hold, against formats that hold just what each case says. */

#include "formats/anim-open.h"
#include "formats/export/anim-losses.h"
#include "support/exports.h"
#include "support/project-text.h"
#include "support/scratch.h"

#define SPRITE PROJECT_TEXT_START "[Sprite s]\nFile=s.png\nGrid=8x8\n"
#define A "[Animation a]\nSprite=s\n"
#define B "[Animation b]\nSprite=s\n"

static gboolean
write_nothing (AnimExport *export, GError **error)
{
  return TRUE;
}

static gboolean
write_own_notes (AnimExport *export, GError **error)
{
  anim_export_note (export, NULL, "rounded-times", "Times are rounded");
  for (guint i = 2 * export->animations->len; i-- > 0;)
    anim_export_note (export, export->animations->pdata[i % export->animations->len], "lost-intro",
                      "It plays %s", "each time");

  return TRUE;
}

static AnimExport *
export_lines (const AnimFormat *format, const char *lines, const char *only)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autofree char *text = g_strconcat (SPRITE, lines, NULL);
  const char *path = scratch_write (scratch, "p.animproj", text, -1);
  g_autoptr (AnimOpened) opened = NULL;
  g_autoptr (GError) error = NULL;
  const AnimRecord *record;

  scratch_write_sheet (scratch, "s.png", 4);
  opened = anim_open (path, NULL, NULL, NULL, &error);
  g_assert_no_error (error);
  record = anim_snapshot_find (opened->snapshot, &anim_animation_kind, only);
  return export_with_defaults (format, opened->snapshot, path, record != NULL ? record->id : 0,
                               NULL, NULL);
}

static void
assert_losses (AnimHolds holds, const char *lines, const char *only, const char *expected)
{
  const AnimFormat format = { .id = "test", .write = write_nothing, .holds = holds };
  g_autoptr (AnimExport) export = export_lines (&format, lines, only);
  g_autoptr (GString) found = g_string_new (NULL);

  for (guint i = 0; i < export->losses->len; i++)
    {
      const AnimLoss *loss = export->losses->pdata[i];
      g_autofree char *names = anim_loss_list_names (loss, 2);

      g_string_append_printf (found, "%s %s;", loss->code + strlen ("lost-"), names);
    }
  g_assert_cmpstr (found->str, ==, expected);
}

static void
test_only_what_is_used (void)
{
  static const char *const cases[][2] = {
    { A, "" },
    { A "Direction=pingpong\n", "" },
    { A "Durations=5t;5t;5t;;\n", "" },
    { A "Durations=6t;;;;\n", "cel-times “a”;" },
    { A "Durations=6t;;;;\nStart=1\n", "" },
    { A "Mode=oneshot\n", "ending “a”;" },
    { A "Mode=oneshot\nFrames=2\n", "" },
    { A "LoopCount=1\n", "ending “a”;" },
    { A "LoopCount=3\n", "ending “a”;repeats “a”;" },
    { A "LoopStart=1\n", "intro “a”;" },
    { A "Mode=oneshot\nLoopStart=1\nLoopCount=3\n", "ending “a”;" },
    { A "LoopEnd=3\n", "release “a”;" },
    { A "Next=b\n" B, "release “a”;" },
    { A "Mode=oneshot\nNext=b\n" B, "ending “a”;next “a”;" },
    { A "Mode=parameterized\nDurations=6t;;;;\n", "parameter “a”;" },
    { A "Shadow=true\n", "shadow “a”;" },
    { A "Tweens=x 0 to 1 over 2t\n", "tweens “a”;" },
    { A "Events=1:step\n[Animation m]\nMirror=a\n", "mirrors “m”;events “a”, “m”;" },
    { A "Box hit=0:1,1,2x2\n" B "Point p=0:1,1\nPivot=1,1\n", "boxes “a”;points “b”;pivot “b”;" },
    { A "[Volume v]\nBounds=0,0,0,1,1,1\n", "volumes “v”;" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_test_message ("%s", cases[i][0]);
      assert_losses (ANIM_HOLDS_ANIMATIONS, cases[i][0], "", cases[i][1]);
      assert_losses (ANIM_HOLDS_PLAYBACK | ANIM_HOLDS_VOLUMES, cases[i][0], "", "");
    }
}

static void
test_sounds (void)
{
  const char *lines = A "Events=1:step\n" B "[Sound step]\nFile=a.wav\n[Sound idle]\nFile=b.wav\n";

  assert_losses (ANIM_HOLDS_PLAYBACK, lines, "", "sounds “step”;");
  assert_losses (ANIM_HOLDS_PLAYBACK, lines, "b", "");
  assert_losses (ANIM_HOLDS_PLAYBACK | ANIM_HOLDS_SOUNDS, lines, "", "sound-file “step”;");
}

static void
test_stays_short (void)
{
  const char *lines = A "Mode=oneshot\nNext=b\n" B "Events=0:e\n"
                        "[Animation c]\nSprite=s\nEvents=0:e\n[Animation d]\nSprite=s\nEvents=0:e\n"
                        "[Volume v]\nBounds=0,0,0,1,1,1\n";

  assert_losses (ANIM_HOLDS_VOLUMES, lines, "", "animations “a”, “b” and 2 more;");
  assert_losses (ANIM_HOLDS_ANIMATIONS | ANIM_HOLDS_NEXT, lines, "a", "events “b”;");
}

static void
test_own_notes (void)
{
  const AnimFormat format = { .id = "test",
                              .write = write_own_notes,
                              .holds = ANIM_HOLDS_ANIMATIONS };
  g_autoptr (AnimExport) export = export_lines (&format, A "LoopStart=1\n" B, "");

  g_assert_cmpint (export->notes->len, ==, 2);
  g_assert_cmpstr (((AnimDiagnostic *) export->notes->pdata[0])->message, ==,
                   "It plays each time: “a”, “b”");
  g_assert_cmpstr (((AnimDiagnostic *) export->notes->pdata[1])->message, ==, "Times are rounded");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/losses/only-what-is-used", test_only_what_is_used);
  g_test_add_func ("/losses/stays-short", test_stays_short);
  g_test_add_func ("/losses/own-notes", test_own_notes);
  g_test_add_func ("/losses/sounds", test_sounds);
  return g_test_run ();
}
