/* What exports do, over time, to a folder that holds other files too. */

#include <gio/gio.h>
#include <glib/gstdio.h>
#include <unistd.h>
#include <utime.h>

#include "formats/export/anim-export-record.h"
#include "support/project-text.h"
#include "support/run-cli.h"

#define SPRITE(name) "[Sprite " name "]\nFile=" name ".png\nGrid=8x8\n"
#define START PROJECT_TEXT_START SPRITE ("s") "[Animation a]\nSprite=s\nFrames=0\n"
#define JSON "export art/p.animproj -f json -o game "
#define FRAMES "export art/p.animproj -f frames -o game "
#define ONE_A_PAGE "--no-trim --no-merge --max-size 16 "
#define KEPT(path, name)                                                                       \
  path ": warning: This file was not exported from this project, or has changed since. It is " \
       "kept as “" name "”\n"
#define STRAY                                                                              \
  ": warning: The numbered files end before this one. It stays, since it may not be this " \
  "project’s\n"

static Scratch *
make_project (const char *text)
{
  Scratch *scratch = scratch_new ();

  scratch_write_sheet (scratch, "art/s.png", 4);
  scratch_write (scratch, "art/p.animproj", text, -1);
  return scratch;
}

/* The notes of what a format can't hold are left out. */
static const char *
run_for_warnings (Scratch *scratch, const char *arguments)
{
  g_autoptr (GRegex) notes = g_regex_new (".*: note: .*\n", 0, 0, NULL);
  char *rest =
      g_regex_replace_literal (notes, run_cli (scratch, 0, arguments).err, -1, 0, "", 0, NULL);

  g_ptr_array_add (scratch->strings, rest);
  return rest;
}

static void
run_quietly (Scratch *scratch, const char *arguments)
{
  g_assert_cmpstr (run_for_warnings (scratch, arguments), ==, "");
}

static void
assert_refused (Scratch *scratch, const char *arguments, const char *cause)
{
  const char *errors = run_cli (scratch, 1, arguments).err;

  if (strstr (errors, cause) == NULL)
    g_error ("“%s” is not in:\n%s", cause, errors);
}

static void
move (Scratch *scratch, const char *from, const char *to)
{
  g_assert_no_errno (g_rename (scratch_path (scratch, from), scratch_path (scratch, to)));
}

static void
remove_file (Scratch *scratch, const char *name)
{
  g_assert_no_errno (g_remove (scratch_path (scratch, name)));
}

static void
make_link (Scratch *scratch, const char *name, const char *target)
{
  g_assert_no_errno (symlink (target, scratch_path (scratch, name)));
}

static void
write_record (Scratch *scratch, char *text)
{
  scratch_write (scratch, "game/" RECORD, text, -1);
  g_free (text);
}

static const char *
hash (Scratch *scratch, const char *name)
{
  g_autoptr (GMappedFile) file = g_mapped_file_new (scratch_path (scratch, name), FALSE, NULL);
  g_autoptr (GBytes) bytes = g_mapped_file_get_bytes (file);
  char *sum = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes);

  g_ptr_array_add (scratch->strings, sum);
  return sum;
}

static void
test_foreign (void)
{
  g_autoptr (Scratch) scratch = make_project (START);
  GStatBuf status;

  g_chmod (scratch_write (scratch, "game/p.json", "the game’s", -1), 0600);
  run_cli (scratch, 1, JSON "--check");
  g_assert_cmpstr (scratch_list (scratch, "game"), ==, "p.json");

  g_assert_cmpstr (run_for_warnings (scratch, JSON), ==, KEPT ("game/p.json", "p.json.kept"));
  run_quietly (scratch, JSON "--check");
  run_quietly (scratch, JSON "--padding 3");

  scratch_write (scratch, "game/p.json", "edited", -1);
  g_assert_cmpstr (run_for_warnings (scratch, JSON), ==, KEPT ("game/p.json", "p.json.kept-2"));
  scratch_write (scratch, "game/p.json", "the game’s", -1);
  g_assert_cmpstr (run_for_warnings (scratch, JSON), ==, KEPT ("game/p.json", "p.json.kept"));

  g_assert_cmpstr (scratch_list (scratch, "game"), ==,
                   RECORD " p-atlas.png p.json p.json.kept p.json.kept-2");
  g_assert_cmpstr (scratch_read (scratch, "game/p.json.kept"), ==, "the game’s");
  g_assert_cmpstr (scratch_read (scratch, "game/p.json.kept-2"), ==, "edited");
  g_assert_no_errno (g_stat (scratch_path (scratch, "game/p.json.kept"), &status));
  g_assert_cmpint (status.st_mode & 0777, ==, 0600);
}

/* Neither a link to the file itself nor one to nowhere is a copy. */
static void
test_kept_name_is_link (void)
{
  g_autoptr (Scratch) scratch = make_project (START);

  scratch_write (scratch, "game/p.json", "the game’s", -1);
  make_link (scratch, "game/p.json.kept", "p.json");
  make_link (scratch, "game/p.json.kept-2", "../nowhere");
  run_cli (scratch, 0, JSON);
  g_assert_cmpstr (scratch_read (scratch, "game/p.json.kept-3"), ==, "the game’s");
  g_assert_cmpstr (scratch_list (scratch, "."), ==, "art game");
}

static void
test_no_record (void)
{
  g_autoptr (Scratch) scratch = make_project (START);
  const char *earlier;

  run_quietly (scratch, JSON);
  remove_file (scratch, "game/" RECORD);
  run_quietly (scratch, JSON "--check");
  g_assert_cmpstr (scratch_list (scratch, "game"), ==, "p-atlas.png p.json");

  run_quietly (scratch, JSON);
  run_cli (scratch, 0, "set art/p.animproj a Fps=5");
  run_quietly (scratch, JSON);

  earlier = scratch_read (scratch, "game/p.json");
  remove_file (scratch, "game/" RECORD);
  run_cli (scratch, 0, "set art/p.animproj a Fps=6");
  g_assert_cmpstr (run_for_warnings (scratch, JSON), ==, KEPT ("game/p.json", "p.json.kept"));
  g_assert_cmpstr (scratch_read (scratch, "game/p.json.kept"), ==, earlier);
}

/* It depends on what is there now, and not on how it came to be so. */
static void
test_record_text (void)
{
  g_autoptr (Scratch) scratch = make_project (START);
  g_autofree char *lines = NULL;

  run_quietly (scratch, JSON ONE_A_PAGE);
  run_quietly (scratch, JSON);
  lines =
      g_strdup_printf ("\n\np-atlas.png\t%s\t../art/p.animproj\n\np.json\t%s\t../art/p.animproj\n",
                       hash (scratch, "game/p-atlas.png"), hash (scratch, "game/p.json"));
  g_assert_cmpstr (strstr (scratch_read (scratch, "game/" RECORD), "\n\n"), ==, lines);
}

/* The folder, which is never made, has nothing but the root in common with the project's. */
static void
test_record_of_far_project (void)
{
  g_autoptr (AnimSnapshot) snapshot = anim_snapshot_new ();
  g_autoptr (AnimSources) sources = anim_sources_new (snapshot);
  g_autoptr (GBytes) empty = g_bytes_new ("", 0);
  AnimExportRecord *record =
      anim_export_record_read ("/no-such/game", "/no-home/ann/p.animproj", sources);
  g_autoptr (GBytes) text = NULL;

  anim_export_record_add (record, "a\tb", empty, FALSE);
  text = anim_export_record_format (record);
  g_assert_true (g_str_has_suffix (
      g_bytes_get_data (text, NULL),
      "\na%09b\te3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855\t.../"
      "p.animproj\n"));
  anim_export_record_free (record);
}

static void
test_conflicted_record (void)
{
  g_autoptr (Scratch) scratch = make_project (START);
  const char *ours, *theirs, *clean;

  run_quietly (scratch, JSON);
  clean = scratch_read (scratch, "game/" RECORD);
  run_quietly (scratch, JSON "--padding 2");
  theirs = scratch_read (scratch, "game/" RECORD);
  run_quietly (scratch, JSON "--padding 3");
  ours = scratch_read (scratch, "game/" RECORD);

  write_record (scratch, g_strdup_printf ("<<<<<<< HEAD\n%s=======\n%s>>>>>>> b\n", ours, theirs));
  run_quietly (scratch, JSON);
  g_assert_cmpstr (scratch_read (scratch, "game/" RECORD), ==, clean);

  write_record (scratch, g_strdup_printf ("p.json\t%s\t../art/p.animproj\r\n",
                                          hash (scratch, "game/p.json")));
  run_cli (scratch, 0, "set art/p.animproj a Fps=5");
  run_quietly (scratch, JSON);
}

static void
test_garbled_record (void)
{
  static const char *const records[] = { "", "\xff\xfe\t\t\n\t", "p.json\t\t*\n", "p.json" };

  for (gsize i = 0; i < G_N_ELEMENTS (records); i++)
    {
      g_autoptr (Scratch) scratch = make_project (START);

      scratch_write (scratch, "game/p.json", "the game’s", -1);
      write_record (scratch, g_strdup (records[i]));
      run_cli (scratch, 0, JSON);
      g_assert_cmpstr (scratch_read (scratch, "game/p.json.kept"), ==, "the game’s");
      run_quietly (scratch, JSON "--padding 3");
    }
}

static void
test_record_names_other_files (void)
{
  g_autoptr (Scratch) scratch = make_project (START);
  const char *outside = scratch_write (scratch, "0004.png", "mine", -1);
  const char *sum = hash (scratch, "0004.png");

  scratch_write (scratch, "game/main.gd", "mine", -1);
  write_record (scratch, g_strdup_printf ("s/../../0004.png\t%s\t*\n%s\t%s\t*\nmain.gd\t%s\t*\n",
                                          sum, outside, sum, sum));
  run_quietly (scratch, FRAMES);
  g_assert_cmpstr (scratch_read (scratch, "0004.png"), ==, "mine");
  g_assert_cmpstr (scratch_read (scratch, "game/main.gd"), ==, "mine");

  remove_file (scratch, "game/" RECORD);
  make_link (scratch, "game/" RECORD, "main.gd");
  assert_refused (scratch, FRAMES, "This is not an ordinary file");
  g_assert_cmpstr (scratch_read (scratch, "game/main.gd"), ==, "mine");
}

static void
test_two_projects (void)
{
  g_autoptr (Scratch) scratch = make_project (START);
  const char *first;

  scratch_write_sheet (scratch, "foe/s.png", 2);
  scratch_write (scratch, "foe/p.animproj", START "Fps=5\n", -1);
  run_quietly (scratch, JSON);
  first = scratch_read (scratch, "game/p.json");
  g_assert_cmpstr (run_for_warnings (scratch, "export foe/p.animproj -f json -o game"), ==,
                   KEPT ("game/p-atlas.png", "p-atlas.png.kept")
                       KEPT ("game/p.json", "p.json.kept"));
  g_assert_cmpstr (scratch_read (scratch, "game/p.json.kept"), ==, first);
}

/* The folder's player is from another release, and another project put it there. */
static void
test_shared_player (void)
{
  g_autoptr (Scratch) scratch = make_project (START);
  const char *player;
  g_autoptr (GString) record = NULL;

  scratch_write (scratch, "art/q.animproj", START, -1);
  run_quietly (scratch, "export art/q.animproj -f c -o game");
  record = g_string_new (scratch_read (scratch, "game/" RECORD));
  player = hash (scratch, "game/anim-player.h");
  scratch_write (scratch, "game/anim-player.h", "an older player", -1);
  g_assert_cmpint (g_string_replace (record, player, hash (scratch, "game/anim-player.h"), 0), ==,
                   1);
  write_record (scratch, g_strdup (record->str));

  run_quietly (scratch, "export art/p.animproj -f c -o game");
  run_quietly (scratch, "export art/q.animproj -f c -o game --check");
  run_quietly (scratch, "export art/q.animproj -f c -o game --padding 3");
}

static void
test_parallel (void)
{
  g_autoptr (Scratch) scratch = make_project (START);
  g_autofree char *program =
      g_test_build_filename (G_TEST_BUILT, "../src/cli/animeditor-cli", NULL);
  g_autoptr (GPtrArray) processes = g_ptr_array_new_with_free_func (g_object_unref);

  for (int padding = 1; padding <= 3; padding++)
    {
      for (int i = 0; i < 12; i++)
        {
          g_autofree char *name = g_strdup_printf ("art/p%d.animproj", i);
          g_autofree char *option = g_strdup_printf ("--padding=%d", padding);

          g_ptr_array_add (processes,
                           g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, NULL, program, "export",
                                             scratch_write (scratch, name, START, -1), "-f", "love",
                                             "-o", scratch_path (scratch, "game"), option, NULL));
        }
      for (guint i = 0; i < processes->len; i++)
        g_assert_true (g_subprocess_wait_check (processes->pdata[i], NULL, NULL));
    }
  g_assert_null (strstr (scratch_list (scratch, "game"), ".kept"));
}

static void
test_project_moves (void)
{
  g_autoptr (Scratch) scratch = make_project (START);

  run_quietly (scratch, JSON);
  move (scratch, "art/p.animproj", "art/hero.animproj");
  run_quietly (scratch, "export art/hero.animproj -f json -o game --file-name p --padding 2");
  move (scratch, "art", "drawings");
  move (scratch, "game", "drawings/game");
  run_quietly (scratch, "export drawings/hero.animproj -f json -o drawings/game --file-name p");
  g_assert_cmpstr (scratch_list (scratch, "drawings/game"), ==, RECORD " p-atlas.png p.json");
}

static void
test_shorter_frames (void)
{
  g_autoptr (Scratch) scratch = make_project (START "[Target t]\nFormat=frames\nOutput=../game\n");

  scratch_write_sheet (scratch, "art/s.png", 5);
  run_quietly (scratch, FRAMES);
  remove_file (scratch, "game/s/0003.png");
  scratch_write_sheet (scratch, "art/s.png", 2);
  g_assert_cmpstr (run_cli (scratch, 1, "export art/p.animproj --check").err, ==,
                   "game/s/0002.png: error: The file is left over; export “t” again\n"
                   "game/s/0004.png: error: The file is left over; export “t” again\n");
  g_assert_cmpstr (scratch_list (scratch, "game/s"), ==, "0000.png 0001.png 0002.png 0004.png");

  g_assert_cmpstr (run_cli (scratch, 0, "export art/p.animproj").out, ==,
                   "t: removed 2 files from game\n");
  g_assert_cmpstr (scratch_list (scratch, "game/s"), ==, "0000.png 0001.png");
  run_quietly (scratch, FRAMES "--check");
}

static void
test_fewer_pages (void)
{
  static const char *const formats[] = { "json", "godot4", "phaser", "pixi", "love",
                                         "c",    "csharp", "unity",  "css" };

  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    {
      g_autoptr (Scratch) scratch = make_project (START "[Animation all]\nSprite=s\n");
      g_autofree char *one = g_strdup_printf ("export art/p.animproj -f %s -o game ", formats[i]);
      g_autofree char *many = g_strconcat (one, ONE_A_PAGE, NULL);
      g_autofree char *check = g_strconcat (one, "--check", NULL);
      const char *files;

      run_cli (scratch, 0, one);
      files = scratch_list (scratch, "game");
      run_cli (scratch, 0, many);
      assert_refused (scratch, check, "game/p-atlas-4.png: error: The file is left over");
      run_cli (scratch, 0, one);
      g_assert_cmpstr (scratch_list (scratch, "game"), ==, files);
    }
}

static void
test_foreign_tail (void)
{
  g_autoptr (Scratch) scratch = make_project (START);

  run_quietly (scratch, FRAMES);
  scratch_write (scratch, "game/s/0002.png", "retouched", -1);
  scratch_write (scratch, "game/s/0100.png", "the game’s", -1);
  scratch_write_sheet (scratch, "art/s.png", 2);
  g_assert_cmpstr (run_for_warnings (scratch, FRAMES), ==, "game/s/0002.png" STRAY);
  g_assert_cmpstr (scratch_list (scratch, "game/s"), ==, "0000.png 0001.png 0002.png 0100.png");

  remove_file (scratch, "game/" RECORD);
  g_assert_cmpstr (run_for_warnings (scratch, FRAMES "--check"), ==, "game/s/0002.png" STRAY);
  run_cli (scratch, 0, FRAMES);
  g_assert_cmpstr (scratch_read (scratch, "game/s/0002.png"), ==, "retouched");
}

static void
test_tail_of_two_projects (void)
{
  g_autoptr (Scratch) scratch = make_project (START);

  scratch_write_sheet (scratch, "foe/s.png", 4);
  scratch_write (scratch, "foe/p.animproj", START, -1);
  run_quietly (scratch, "export foe/p.animproj -f frames -o game");
  run_quietly (scratch, FRAMES);
  scratch_write_sheet (scratch, "art/s.png", 2);
  run_quietly (scratch, FRAMES);
  run_quietly (scratch, "export foe/p.animproj -f frames -o game --check");

  scratch_write_sheet (scratch, "foe/s.png", 2);
  run_quietly (scratch, "export foe/p.animproj -f frames -o game");
  g_assert_cmpstr (scratch_list (scratch, "game/s"), ==, "0000.png 0001.png");
}

#define SECOND SPRITE ("t") "[Animation b]\nSprite=t\n"
#define PAGED "Output=../game\nTrim=false\nMerge=false\nMaxSize=16\n"

static void
test_tail_of_two_targets (void)
{
  g_autoptr (Scratch) scratch =
      make_project (START SECOND "[Target all]\nFormat=json\n" PAGED
                                 "[Target one]\nFormat=c\nAnimation=a\n" PAGED);

  scratch_write_sheet (scratch, "art/t.png", 2);
  run_quietly (scratch, "export art/p.animproj");
  g_assert_nonnull (strstr (scratch_list (scratch, "game"), "p-atlas-6.png"));
  run_quietly (scratch, "export art/p.animproj --check");
}

static void
test_subset (void)
{
  g_autoptr (Scratch) scratch = make_project (START SECOND);

  scratch_write_sheet (scratch, "art/t.png", 2);
  run_quietly (scratch, FRAMES);
  run_cli (scratch, 0, "export art/p.animproj -f gif -o game");
  run_quietly (scratch, FRAMES "--animation a");
  run_cli (scratch, 0, "export art/p.animproj -f gif -o game --animation a");
  g_assert_cmpstr (scratch_list (scratch, "game"), ==, RECORD " a.gif b.gif s t");

  /* They are still known as this project's. */
  scratch_write_sheet (scratch, "art/t.png", 1);
  run_quietly (scratch, FRAMES);
  g_assert_cmpstr (scratch_list (scratch, "game/t"), ==, "0000.png");
}

static void
test_tail_is_art (void)
{
  g_autoptr (Scratch) scratch = make_project (START);

  run_quietly (scratch, FRAMES);
  scratch_write (scratch, "art/p.animproj", START "[Sprite last]\nFile=../game/s/0003.png\n", -1);
  scratch_write_sheet (scratch, "art/s.png", 2);
  run_quietly (scratch, FRAMES);
  g_assert_cmpstr (scratch_list (scratch, "game/s"), ==, "0000.png 0001.png 0003.png");
}

static void
test_folder_of_frames (void)
{
  static const char *const exports[] = {
    "export art/p.animproj -f json -o art/run",
    "export art/p.animproj -f json -o art/run --check",
    "export art/p.animproj -f gif -o link --animation a",
    "export art/p.animproj -f frames -o art",
    "export art/run -f gif -o art/run",
  };
  g_autoptr (Scratch) scratch = make_project (START "[Sprite run]\nFile=run\n");

  scratch_write_sheet (scratch, "art/run/1.png", 1);
  make_link (scratch, "link", "art/run");
  for (gsize i = 0; i < G_N_ELEMENTS (exports); i++)
    assert_refused (scratch, exports[i], "The sprite “run” reads its frames from here");
  g_assert_cmpstr (scratch_list (scratch, "art/run"), ==, "1.png");
  g_assert_cmpstr (scratch_list (scratch, "art"), ==, "p.animproj run s.png");

  run_quietly (scratch, "export art/p.animproj -f json -o art/run/below");
}

static void
test_pattern_of_frames (void)
{
  g_autoptr (Scratch) scratch = make_project (START "[Sprite run]\nFile=run/#.png\n");

  scratch_write_sheet (scratch, "art/run/1.png", 1);
  assert_refused (scratch, "export art/p.animproj -f frames -o art",
                  "art/run/0000.png: The sprite “run” reads its frames from here");
  g_assert_cmpstr (scratch_list (scratch, "art/run"), ==, "1.png");
  run_quietly (scratch, "export art/p.animproj -f json -o art/run");
}

/* The sprite is not exported, and its art has yet to arrive. */
static void
test_missing_art (void)
{
  g_autoptr (Scratch) scratch = make_project (START "[Sprite later]\nFile=a.gif\n");

  assert_refused (scratch, "export art/p.animproj -f gif -o art --animation a",
                  "one of the project’s source files");
  g_assert_cmpstr (scratch_list (scratch, "art"), ==, "p.animproj s.png");
}

static void
test_exported_frames_as_art (void)
{
  g_autoptr (Scratch) scratch = make_project (START);
  g_autoptr (AnimImage) image = anim_image_new (8, 8, NULL);

  scratch_write_png (scratch, "game/a.png", image);
  scratch_write_png (scratch, "game/p-atlas.png", image);
  run_cli (scratch, 0, JSON);
  remove_file (scratch, "game/p.json");
  run_cli (scratch, 0, "export game -f frames -o again");
  g_assert_cmpstr (scratch_list (scratch, "again/game"), ==, "0000.png 0001.png");
}

/* Otherwise --watch would never rest when the folder has a sprite's pattern in it too. */
static void
test_idle_export (void)
{
  g_autoptr (Scratch) scratch = make_project (START);
  GStatBuf status;

  run_quietly (scratch, JSON);
  g_assert_no_errno (g_utime (scratch_path (scratch, "game"), &(struct utimbuf){ 1, 1 }));
  run_quietly (scratch, JSON);
  g_assert_no_errno (g_stat (scratch_path (scratch, "game"), &status));
  g_assert_cmpint (status.st_mtime, ==, 1);
}

static void
test_output_is_file (void)
{
  g_autoptr (Scratch) scratch = make_project (START);
  const char *project = scratch_read (scratch, "art/p.animproj");

  scratch_write (scratch, "a.gif", "mine", -1);
  assert_refused (scratch, "export art/p.animproj -f gif -o a.gif",
                  "a.gif: This is a file, and an export needs a folder");
  assert_refused (scratch, "export art/p.animproj -f gif -o art/p.animproj", "needs a folder");
  g_assert_cmpstr (scratch_read (scratch, "a.gif"), ==, "mine");
  g_assert_cmpstr (scratch_read (scratch, "art/p.animproj"), ==, project);
  g_assert_cmpstr (scratch_list (scratch, "."), ==, "a.gif art");
}

static void
test_links (void)
{
  g_autoptr (Scratch) scratch = make_project (START);

  run_quietly (scratch, FRAMES);
  make_link (scratch, "link", "game");
  make_link (scratch, "alias", "art");
  scratch_write_sheet (scratch, "art/s.png", 3);
  run_quietly (scratch, "export alias/p.animproj -f frames -o link");
  g_assert_cmpstr (scratch_list (scratch, "game/s"), ==, "0000.png 0001.png 0002.png");

  move (scratch, "game/s", "outside");
  make_link (scratch, "game/s", "../outside");
  scratch_write (scratch, "outside/0000.png", "mine", -1);
  scratch_write_sheet (scratch, "art/s.png", 2);
  assert_refused (scratch, FRAMES, "This leads out of the output folder");
  g_assert_cmpstr (scratch_list (scratch, "outside"), ==, "0000.png 0001.png 0002.png");
  g_assert_cmpstr (scratch_read (scratch, "outside/0000.png"), ==, "mine");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/export-folders/foreign", test_foreign);
  g_test_add_func ("/export-folders/kept-name-is-link", test_kept_name_is_link);
  g_test_add_func ("/export-folders/no-record", test_no_record);
  g_test_add_func ("/export-folders/record-text", test_record_text);
  g_test_add_func ("/export-folders/record-of-far-project", test_record_of_far_project);
  g_test_add_func ("/export-folders/conflicted-record", test_conflicted_record);
  g_test_add_func ("/export-folders/garbled-record", test_garbled_record);
  g_test_add_func ("/export-folders/record-names-other-files", test_record_names_other_files);
  g_test_add_func ("/export-folders/two-projects", test_two_projects);
  g_test_add_func ("/export-folders/shared-player", test_shared_player);
  g_test_add_func ("/export-folders/parallel", test_parallel);
  g_test_add_func ("/export-folders/project-moves", test_project_moves);
  g_test_add_func ("/export-folders/shorter-frames", test_shorter_frames);
  g_test_add_func ("/export-folders/fewer-pages", test_fewer_pages);
  g_test_add_func ("/export-folders/foreign-tail", test_foreign_tail);
  g_test_add_func ("/export-folders/tail-of-two-projects", test_tail_of_two_projects);
  g_test_add_func ("/export-folders/tail-of-two-targets", test_tail_of_two_targets);
  g_test_add_func ("/export-folders/subset", test_subset);
  g_test_add_func ("/export-folders/tail-is-art", test_tail_is_art);
  g_test_add_func ("/export-folders/folder-of-frames", test_folder_of_frames);
  g_test_add_func ("/export-folders/pattern-of-frames", test_pattern_of_frames);
  g_test_add_func ("/export-folders/missing-art", test_missing_art);
  g_test_add_func ("/export-folders/exported-frames-as-art", test_exported_frames_as_art);
  g_test_add_func ("/export-folders/idle-export", test_idle_export);
  g_test_add_func ("/export-folders/output-is-file", test_output_is_file);
  g_test_add_func ("/export-folders/links", test_links);
  return g_test_run ();
}
