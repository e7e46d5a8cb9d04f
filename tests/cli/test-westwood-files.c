/* Small mods on which the games take another file or value than the text suggests. */

#include <glib/gstdio.h>

#include "support/run-cli.h"

typedef struct
{
  const char *name, *mod, *command;
  int status;
  const char *printed; /* parts of the output, with bars between; after “!”, one that it lacks */
} Case;

/* clang-format off */
static const Case cases[] = {
  { "references", "references", "check", 0,
    ":3: warning: MYBLD: Its ActiveAnim names [TYPO_A]|"
    ":6: warning: MYINF: Its Sequence names [TypoSequence]|"
    ":10: warning: BOOM: Its ExpireAnim names [TYPO_B]|"
    ":11: warning: BOOM: Its TrailerAnim names [TYPO_C]" },
  { "theater-shp", "theater-shp", "info --json", 0, "fire.shp" },
  { "theater-image", "theater-image", "info --json", 0, "fire.tem|!other.tem" },
  { "ts-newtheater", "ts-newtheater", "info --json", 0, "myfire.shp" },
  { "mix-yr", "mix-yr", "info", 0, "fire\t7 frames|does not read “expand01.mix”" },
  { "mix-ra2", "mix-ra2", "info --rules red-alert-2", 0, "fire\t3 frames|!does not read" },
  { "mix-ra2-as-first-released", "mix-ra2", "info --rules yuris-revenge", 0, "fire\t3 frames" },
  { "ts-loose", "ts-loose", "info", 0,
    "fire\t7 frames|smoke\t4 frames|note: Plain Tiberian Sun won’t find 2 images, such as “smoke" },
  { "ts-loose-vinifera", "ts-loose", "info --rules vinifera", 0, "fire\t3 frames|!won’t find" },
  { "phobos-space", "phobos-space", "trace CHILD", 0,
    "\n0\t66.667\tCHILD\t0|:8: warning: [CHILD] inherits nothing from [B]" },
  { "phobos-missing", "phobos-missing", "check", 1, ":2: error: “gone.ini” was not found" },
  { "phobos-word", "phobos-word", "trace A", 0,
    "\n0\t66.667\tA\t0|\tA\t15\t|:4: warning: A: The game can’t read Rate=fast" },
  { "phobos-word-inherited", "phobos-word", "trace B", 0, "\n0\t66.667\tB\t0" },
  { "vinifera", "vinifera", "set A Shadow=no --rules vinifera", 0, "!Shadow" },
  { "vinifera-unsaid", "vinifera", "set A Shadow=no", 1, "Shadow has no effect" },
  { "ares-reopen", "ares-reopen", "trace CHILD", 0, "\n400\t200\tCHILD\t2|!no keys" },
};
/* clang-format on */

static void
copy_mod (Scratch *scratch, const char *name)
{
  const char *folder = g_test_get_filename (G_TEST_DIST, "fixtures", "westwood", name, NULL);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);

  for (const char *file; (file = g_dir_read_name (dir)) != NULL;)
    {
      g_autofree char *from = g_build_filename (folder, file, NULL);
      g_autofree char *to = g_build_filename ("mod", file, NULL);
      g_autofree char *bytes = NULL;
      gsize size;

      g_assert_true (g_file_get_contents (from, &bytes, &size, NULL));
      scratch_write (scratch, to, bytes, (gssize) size);
    }
}

static void
assert_prints (Scratch *scratch, const char *command, int status, const char *printed)
{
  g_auto (GStrv) words = g_strsplit (command, " ", 2);
  g_autofree char *arguments = g_strconcat (words[0], " mod ", words[1], NULL);
  CliOutput output = run_cli (scratch, status, arguments);
  g_autofree char *all = g_strconcat (output.out, output.err, NULL);
  g_auto (GStrv) parts = g_strsplit (printed, "|", -1);

  for (char **part = parts; *part != NULL; part++)
    if ((strstr (all, *part + (**part == '!')) == NULL) != (**part == '!'))
      g_error ("“%s” does not hold for:\n%s", *part, all);
}

static void
test_case (gconstpointer data)
{
  const Case *test = data;
  g_autoptr (Scratch) scratch = scratch_new ();

  copy_mod (scratch, test->mod);
  assert_prints (scratch, test->command, test->status, test->printed);
}

static void
test_files_beside (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  copy_mod (scratch, "ts-loose");
  scratch_write (scratch, "mod/art.ini", "[FIRE]\nRate=300\nDemandLoad=yes\n", -1);
  assert_prints (scratch, "info", 0, "fire\t3 frames|!won’t find");
  scratch_write (scratch, "mod/RA2.MIX", "", -1);
  assert_prints (scratch, "info --json", 0, "\"red-alert-2\"");
  scratch_write (scratch, "mod/Vinifera.dll", "", -1);
  assert_prints (scratch, "info --json", 0, "\"vinifera\"");

  run_cli (scratch, 0, "import mod --rules red-alert-2 --output p.animproj");
  g_assert_nonnull (strstr (scratch_read (scratch, "p.animproj"), "\nRules=red-alert-2\n"));
}

/* Version 1 had no rules of Red Alert 2's own, and its manual said to take Yuri's Revenge's. */
static void
test_project_of_red_alert_2 (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  copy_mod (scratch, "mix-ra2");
  scratch_write (scratch, "p.animproj",
                 "[Project]\nVersion=1\nRules=yuris-revenge\nModFolder=mod\n[Animation FIRE]\n",
                 -1);
  g_assert_nonnull (strstr (run_cli (scratch, 0, "info p.animproj").out, "fire\t3 frames"));
  scratch_write (scratch, "mod/artmd.ini", "", -1);
  g_assert_nonnull (strstr (run_cli (scratch, 0, "info p.animproj").out, "fire\t7 frames"));

  /* Without its INI, but with nothing of Yuri's Revenge's either. */
  copy_mod (scratch, "mix-yr");
  g_assert_cmpint (g_rename (scratch_path (scratch, "mod/conqmd.mix"),
                             scratch_path (scratch, "mod/conquer.mix")),
                   ==, 0);
  g_assert_cmpint (g_remove (scratch_path (scratch, "mod/art.ini")), ==, 0);
  g_assert_cmpint (g_remove (scratch_path (scratch, "mod/artmd.ini")), ==, 0);
  g_assert_cmpint (g_remove (scratch_path (scratch, "mod/expandmd01.mix")), ==, 0);
  g_assert_nonnull (strstr (run_cli (scratch, 0, "info p.animproj").out, "fire\t3 frames"));
}

static void
test_music_is_not_opened (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  copy_mod (scratch, "mix-yr");
  scratch_write (scratch, "mod/scores01.mix", "junk", -1);
  assert_prints (scratch, "check", 0, "!scores01");
}

static void
test_edits (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  copy_mod (scratch, "ares-reopen");
  assert_prints (scratch, "set CHILD End=1", 0, "");
  g_assert_cmpstr (scratch_read (scratch, "mod/more.ini"), ==, "[X]\nA=1\n[CHILD]:[BASE]\nEnd=1\n");

  copy_mod (scratch, "phobos-word");
  assert_prints (scratch, "set A Rate=300", 0, "!fast");
  g_assert_cmpstr (scratch_read (scratch, "mod/artmd.ini"), ==,
                   "[A]\nEnd=$10\nLoopEnd=2\nRate=300\n[B]\n$Inherits=A\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/westwood-files/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test_case);
    }
  g_test_add_func ("/westwood-files/files-beside", test_files_beside);
  g_test_add_func ("/westwood-files/project-of-red-alert-2", test_project_of_red_alert_2);
  g_test_add_func ("/westwood-files/music-is-not-opened", test_music_is_not_opened);
  g_test_add_func ("/westwood-files/edits", test_edits);
  return g_test_run ();
}
