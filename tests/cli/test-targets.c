#include <gio/gio.h>
#include <glib/gstdio.h>
#include <signal.h>

#include "support/project-text.h"
#include "support/run-cli.h"

#define START PROJECT_TEXT_START "\n[Sprite s]\nFile=s.png\nGrid=8x8\n\n[Animation a]\nSprite=s\n"
#define GAME "\n[Target game]\nFormat=json\nOutput=../game\n"
#define SHARE "\n[Target share]\nFormat=gif\nOutput=gifs\nScale=3\n"
#define EXPORT "export art/p.animproj "

static Scratch *
make_project (const char *text)
{
  Scratch *scratch = scratch_new ();

  scratch_write_sheet (scratch, "art/s.png", 4);
  scratch_write (scratch, "art/p.animproj", text, -1);
  return scratch;
}

static void
assert_has (const char *text, const char *part)
{
  if (strstr (text, part) == NULL)
    g_error ("“%s” is not in:\n%s", part, text);
}

static void
test_usage (void)
{
  static const char *const wrong[] = {
    EXPORT "--padding -1",
    EXPORT "--scale 1.5",
    EXPORT "--max-size 99999",
    EXPORT "--check --watch",
    EXPORT "--on-save",
    EXPORT "--save-target x",
    EXPORT "-f json -o out --save-target ''",
    EXPORT "-f json -o out --save-target x --check",
    EXPORT "-f json -o out --target game",
  };
  g_autoptr (Scratch) scratch = make_project (START GAME);

  for (gsize i = 0; i < G_N_ELEMENTS (wrong); i++)
    run_cli (scratch, 2, wrong[i]);
  assert_has (run_cli (scratch, 1, EXPORT "-t game -t gaem").err, "There is no [Target gaem]");
  run_cli (scratch, 1, "export nothing.animproj --watch");
  g_assert_cmpstr (scratch_list (scratch, "."), ==, "art");
}

static void
test_run (void)
{
  g_autoptr (Scratch) scratch = make_project (START "Fps=10\nEvents=0:step\n" GAME SHARE);
  CliOutput output = run_cli (scratch, 0, EXPORT "--target share");
  const char *gif = scratch_read (scratch, "art/gifs/a.gif");

  g_assert_cmpstr (output.out, ==, "share: wrote 1 file to art/gifs\n");
  g_assert_cmpstr (output.err, ==, "art/p.animproj:17: note: share: Events are left out: “a”\n");
  g_assert_cmpmem (gif, 10, "GIF89a\x18\0\x18\0", 10);
  g_assert_cmpstr (scratch_list (scratch, "."), ==, "art");

  g_assert_cmpstr (run_cli (scratch, 0, EXPORT).out, ==,
                   "game: wrote 2 files to game\nshare: art/gifs is up to date\n");
  g_assert_cmpstr (scratch_list (scratch, "game"), ==, RECORD " p-atlas.png p.json");
}

static void
test_one_fails (void)
{
  g_autoptr (Scratch) scratch =
      make_project (START "[Target later]\nFormat=hologram\nOutput=h\n"
                          "[Target gone]\nFormat=gif\nOutput=g\nAnimation=b\n" GAME);
  const char *errors = run_cli (scratch, 1, EXPORT).err;

  assert_has (errors,
              "art/p.animproj:10: error: “later” can’t be exported: “hologram” is not a format");
  assert_has (
      errors,
      "art/p.animproj:13: error: “gone” can’t be exported: There is no animation called “b”");
  g_assert_cmpstr (scratch_list (scratch, "game"), ==, RECORD " p-atlas.png p.json");
}

/* Four untrimmed frames of 8×8 take 10×10 each when extruded, so a page of 16 holds one. */
static void
test_options (void)
{
  g_autoptr (Scratch) scratch = make_project (START);
  CliOutput output = run_cli (scratch, 0,
                              EXPORT "-f json -o out --no-trim --no-merge --padding 0 --extrude 1 "
                                     "--max-size 16 --power-of-two --scale 2");
  g_autoptr (AnimImage) page = scratch_read_png (scratch, "out/p-atlas-4.png");

  g_assert_cmpint (page->width, ==, 16);
  g_assert_cmpint (page->height, ==, 16);
  g_assert_cmpstr (output.out, ==, "");
  g_assert_cmpstr (output.err, ==, "art/p.animproj: warning: --scale does nothing for “json”\n");
}

static void
test_file_name (void)
{
  g_autoptr (Scratch) scratch = make_project (START);
  const char *notes =
      run_cli (scratch, 0, EXPORT "-f json -o out --file-name ../hero --no-trim --max-size 4").err;

  g_assert_true (
      g_str_has_suffix (scratch_list (scratch, "out"), " _._hero-atlas.png _._hero.json"));
  g_assert_true (g_pattern_match_simple ("*(and 3 more like it)\n", notes));
  g_assert_true (strchr (notes, '\n') == strrchr (notes, '\n'));
}

static void
test_save (void)
{
  g_autoptr (Scratch) scratch =
      make_project (START "\n# Ours.\n[Target game]\nFormat=gif\nOutput=x\nScale=2\n");

  run_cli (scratch, 0, EXPORT "-f json -o game --padding 2 --on-save --save-target game");
  run_cli (scratch, 0, EXPORT "-f gif -o art/gifs --animation a --save-target 'to [share]'");
  g_assert_true (g_str_has_suffix (
      scratch_read (scratch, "art/p.animproj"),
      "\n# Ours.\n[Target game]\nFormat=json\nOutput=../game\nFileName=p\nOnSave=true\nPadding=2\n"
      "\n[Target to %5Bshare%5D]\nFormat=gif\nOutput=gifs\nAnimation=a\n"));
  run_cli (scratch, 0, EXPORT "--check");

  run_cli (scratch, 1, EXPORT "-f gif -o out --animation b --save-target bad");
  g_assert_null (strstr (scratch_read (scratch, "art/p.animproj"), "bad"));
  run_cli (scratch, 1, "export art/s.png -f gif -o out --save-target art");
  g_assert_cmpstr (scratch_list (scratch, "."), ==, "art game");
}

static void
test_check (void)
{
  g_autoptr (Scratch) scratch = make_project (START GAME SHARE);
  const char *before;

  assert_has (run_cli (scratch, 1, EXPORT "--check").err,
              "game/p.json: error: The file is missing");
  g_assert_cmpstr (scratch_list (scratch, "."), ==, "art");

  run_cli (scratch, 0, EXPORT);
  g_assert_cmpstr (run_cli (scratch, 0, EXPORT "--check").err, ==, "");
  run_cli (scratch, 0, EXPORT "--check -f json -o game");

  before = scratch_read (scratch, "game/p.json");
  run_cli (scratch, 0, "set art/p.animproj a Fps=10");
  g_assert_cmpstr (run_cli (scratch, 1, EXPORT "--check").err, ==,
                   "game/p.json: error: The file is stale; export “game” again\n"
                   "art/gifs/a.gif: error: The file is stale; export “share” again\n");
  g_assert_cmpstr (scratch_read (scratch, "game/p.json"), ==, before);
}

static void
test_shared_folder (void)
{
  g_autoptr (Scratch) scratch =
      make_project (START GAME "[Target loose]\nFormat=json\nOutput=../GAME\nPadding=4\n"
                               "[Target share]\nFormat=gif\nOutput=../game\n");

  assert_has (run_cli (scratch, 1, EXPORT "-t loose").err,
              "The targets “loose” and “game” would both write “p-atlas.png”");
  run_cli (scratch, 1, EXPORT);
  g_assert_cmpstr (scratch_list (scratch, "."), ==, "art game");
  g_assert_cmpstr (scratch_list (scratch, "game"), ==, RECORD " a.gif");
}

/* Reads on until a line has @part, and then until the program waits again. */
static void
await (GDataInputStream *lines, const char *part)
{
  for (gboolean seen = FALSE, waiting = FALSE; !(seen && waiting);)
    {
      g_autofree char *line = g_data_input_stream_read_line (lines, NULL, NULL, NULL);

      g_assert_nonnull (line);
      g_test_message ("%s", line);
      seen |= strstr (line, part) != NULL;
      waiting = g_str_has_prefix (line, "Waiting");
    }
}

static void
test_watch (void)
{
  g_autoptr (Scratch) scratch = make_project (START GAME);
  g_autofree char *program =
      g_test_build_filename (G_TEST_BUILT, "../src/cli/animeditor-cli", NULL);
  g_autoptr (GSubprocess) process = g_subprocess_new (
      G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_MERGE, NULL, program, "export",
      scratch_path (scratch, "art/p.animproj"), "--watch", NULL);
  g_autoptr (GDataInputStream) lines =
      g_data_input_stream_new (g_subprocess_get_stdout_pipe (process));

  await (lines, "wrote 2 files");
  scratch_write_sheet (scratch, "art/s.png", 3);
  await (lines, "wrote 2 files");
  run_cli (scratch, 0, EXPORT "--check");

  scratch_write (scratch, "art/p.animproj", START "Fps=fast\n" GAME, -1);
  await (lines, "p.animproj:10: error:");
  scratch_write (scratch, "art/p.animproj", START GAME "[Sprite t]\nFile=new/t.png\n", -1);
  await (lines, "“t” can’t be exported");
  scratch_write_sheet (scratch, "art/new/t.png", 5);
  await (lines, "wrote 2 files");
  run_cli (scratch, 0, EXPORT "--check");

  scratch_write (scratch, "game/p.json", "edited", -1);
  scratch_write_sheet (scratch, "art/new/t.png", 2);
  await (lines, "It is kept as “p.json.kept”");
  g_assert_cmpstr (scratch_read (scratch, "game/p.json.kept"), ==, "edited");

  g_subprocess_send_signal (process, SIGINT);
  g_assert_true (g_subprocess_wait_check (process, NULL, NULL));
  g_assert_cmpstr (scratch_list (scratch, "game"), ==, RECORD " p-atlas.png p.json p.json.kept");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/targets/usage", test_usage);
  g_test_add_func ("/targets/run", test_run);
  g_test_add_func ("/targets/one-fails", test_one_fails);
  g_test_add_func ("/targets/options", test_options);
  g_test_add_func ("/targets/file-name", test_file_name);
  g_test_add_func ("/targets/save", test_save);
  g_test_add_func ("/targets/check", test_check);
  g_test_add_func ("/targets/shared-folder", test_shared_folder);
  g_test_add_func ("/targets/watch", test_watch);
  return g_test_run ();
}
