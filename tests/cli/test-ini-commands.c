#include "formats/anim-open.h"
#include "formats/anim-save.h"
#include "support/run-cli.h"

#define ART                                \
  "; art\r\n[A]\r\nEnd=2\r\nRate = 450 ; " \
  "slow\r\nNext=b\r\n\r\n[TANK]\r\nVoxel=yes\r\n\r\n[#include]\r\n1=more\\b.ini\r\n"
#define MORE "[B]:[A]\nStart=1\nEnd=3\nNext=none\nshadow=yes\n"
#define TRACE "trace mod A"

static Scratch *
make_mod (void)
{
  Scratch *scratch = scratch_new ();

  scratch_write (scratch, "mod/ArtMD.ini", ART, -1);
  scratch_write (scratch, "mod/More/B.ini", MORE, -1);
  return scratch;
}

static void
assert_has (const char *text, const char *part)
{
  if (strstr (text, part) == NULL)
    g_error ("There is no “%s” in:\n%s", part, text);
}

static void
test_reading (void)
{
  g_autoptr (Scratch) scratch = make_mod ();

  assert_has (run_cli (scratch, 0, "check mod").err,
              "mod/More/B.ini:5: warning: B: The game ignores “shadow”");
  assert_has (run_cli (scratch, 0, "check mod/ArtMD.ini --json").out, "\"mod/More/B.ini\"");
  assert_has (run_cli (scratch, 0, TRACE).out, "266.667\t133.333\tB\t2");
  assert_has (run_cli (scratch, 1, "trace mod a").err, "there is [A]");
  assert_has (run_cli (scratch, 1, "info mod --rules standard").err, "never “standard”");
  assert_has (run_cli (scratch, 0, "info mod --json --rules tiberian-sun").out, "tiberian-sun");
  assert_has (run_cli (scratch, 0, "info mod --all").out, "TANK");
  g_assert_null (strstr (run_cli (scratch, 0, "info mod").out, "TANK"));
  run_cli (scratch, 2, "info mod --game-speed 7");
  assert_has (run_cli (scratch, 1, "check mod --game-folder nowhere").err,
              "nowhere: There is no such folder");
}

static void
test_set (void)
{
  g_autoptr (Scratch) scratch = make_mod ();

  assert_has (run_cli (scratch, 1, "set mod B Rate=").err, "inherited");
  assert_has (run_cli (scratch, 1, "set mod B Fps=5").err, "no effect");
  assert_has (run_cli (scratch, 1, "set mod B Shadow=yes --rules tiberian-sun").err, "no effect");
  assert_has (run_cli (scratch, 1, "set mod B Role=other").err, "can’t hold");
  assert_has (run_cli (scratch, 1, "set mod B 'Image=a;b'").err, "“;”");
  g_assert_cmpstr (scratch_read (scratch, "mod/More/B.ini"), ==, MORE);

  assert_has (run_cli (scratch, 0, "set mod B rate=901").err,
              "mod/More/B.ini:6: warning: B: Rate=901");
  g_assert_cmpstr (scratch_read (scratch, "mod/More/B.ini"), ==, MORE "Rate=901\n");
  run_cli (scratch, 0, "set mod/ArtMD.ini B Rate=");
  g_assert_cmpstr (scratch_read (scratch, "mod/More/B.ini"), ==, MORE);
  g_assert_cmpstr (scratch_read (scratch, "mod/ArtMD.ini"), ==, ART);
}

static void
test_as_project (void)
{
  g_autoptr (Scratch) scratch = make_mod ();

  run_cli (scratch, 0, "import mod --output mod.animproj");
  g_assert_cmpstr (run_cli (scratch, 0, "trace mod.animproj A").out, ==,
                   run_cli (scratch, 0, TRACE).out);
  run_cli (scratch, 1, "import mod --output mod.animproj");

  scratch_write_sheet (scratch, "a.png", 2);
  assert_has (run_cli (scratch, 1, "import a.png --output mod/ArtMD.ini").err, "art-ini");
  g_assert_cmpstr (scratch_read (scratch, "mod/ArtMD.ini"), ==, ART);
}

static int
count_changed_lines (const char *before, const char *after)
{
  g_auto (GStrv) old = g_strsplit (before, "\n", -1);
  g_auto (GStrv) new = g_strsplit (after, "\n", -1);
  int count = 0;

  g_assert_cmpint (g_strv_length (old), ==, g_strv_length (new));
  for (int i = 0; old[i] != NULL; i++)
    count += !g_str_equal (old[i], new[i]);
  return count;
}

/* @data is a real mod's INI, then one of its animations that has art. */
static void
test_corpus (gconstpointer data)
{
  const char *const *mod = data;
  const char *corpus = g_getenv ("ANIMEDITOR_CORPUS");
  g_autofree char *path = g_build_filename (corpus ? corpus : "", "westwood", mod[0], NULL);
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (AnimOpened) opened = NULL;
  g_autofree char *original = NULL;
  g_autofree char *set = g_strdup_printf ("set copy.ini %s Rate=123", mod[1]);
  g_autofree char *trace = g_strdup_printf ("trace '%s' %s", path, mod[1]);
  g_autofree char *trace_project = g_strdup_printf ("trace p.animproj %s", mod[1]);
  const AnimAnimation *animation;

  if (corpus == NULL)
    {
      g_test_skip ("ANIMEDITOR_CORPUS is not set");
      return;
    }

  opened = anim_open (path, NULL, NULL, NULL, NULL);
  animation = anim_snapshot_find (opened->snapshot, &anim_animation_kind, mod[1]);
  g_assert_nonnull (anim_animation_get_sprite (animation, opened->snapshot)->art);

  g_assert_true (g_file_get_contents (path, &original, NULL, NULL));
  g_assert_true (anim_save (opened->snapshot, scratch_path (scratch, "copy.ini"), NULL, NULL));
  g_assert_true (g_str_equal (scratch_read (scratch, "copy.ini"), original));
  run_cli (scratch, 0, set);
  g_assert_cmpint (count_changed_lines (original, scratch_read (scratch, "copy.ini")), ==, 1);

  run_cli (scratch, 0, "set copy.ini GAHPAD ActiveAnimY=-13");
  run_cli (scratch, 0, "set copy.ini DBRIS1LG ExpireAnim=TWLT070 TrailerSeperation=3");
  g_assert_cmpint (count_changed_lines (original, scratch_read (scratch, "copy.ini")), ==, 4);

  g_assert_true (anim_save (opened->snapshot, scratch_path (scratch, "p.animproj"), NULL, NULL));
  g_assert_cmpstr (run_cli (scratch, 0, trace_project).out, ==, run_cli (scratch, 0, trace).out);
}

int
main (int argc, char **argv)
{
  static const char *const tiberian_sun[] = { "ts-client/Art.ini", "BIGBLUE3" };
  static const char *const yuris_revenge[] = { "yr-redux/artmd.ini", "NACNST_A" };

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cli/ini/reading", test_reading);
  g_test_add_func ("/cli/ini/set", test_set);
  g_test_add_func ("/cli/ini/as-project", test_as_project);
  g_test_add_data_func ("/cli/ini/corpus/tiberian-sun", tiberian_sun, test_corpus);
  g_test_add_data_func ("/cli/ini/corpus/yuris-revenge", yuris_revenge, test_corpus);
  return g_test_run ();
}
