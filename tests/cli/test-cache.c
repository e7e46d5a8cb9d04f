/* Whatever the cache holds, saves and exports must be those of a run that has none. */

#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/stat.h>

#include "core/anim-error.h"
#include "formats/anim-cache.h"
#include "formats/anim-open.h"
#include "formats/anim-save.h"
#include "formats/export/anim-export-write.h"
#include "model/anim-files.h"
#include "model/art/anim-art-jobs.h"
#include "model/export/anim-exports.h"
#include "support/art-story.h"
#include "support/lettered.h"
#include "support/run-cli.h"
#include "support/sessions.h"

#define PROJECT "p.animproj"

/* A sheet, an atlas with tags, and a folder. The target's keys are added at the end. */
#define START                                                                \
  "[Project]\nVersion=2\n"                                                   \
  "[Sprite sheet]\nFile=sheet.tga\nGrid=8x8\n"                               \
  "[Sprite atlas]\nFile=hero.json\n"                                         \
  "[Sprite folder]\nFile=folder\n"                                           \
  "[Animation a]\nSprite=sheet\nFrames=0;1;2;\nBox hit=1:1,1,2x2;\nNext=b\n" \
  "[Animation b]\nMirror=a\n"                                                \
  "[Animation c]\nSprite=atlas\nFrames=0;1;\nShadow=true\n"                  \
  "[Animation d]\nSprite=folder\n"                                           \
  "[Target t]\nOutput=out\nOnSave=true\nFormat=json\n"

typedef enum
{
  OPENED_ANEW, /* as the command line does, but in this process, which is far quicker */
  COMMAND_LINE,
  WINDOW,
} Way;

static const char *const formats[] = {
  "json", "godot4", "css", "pixi", "c", "aseprite-json", "love"
};
static Scratch *cache;

static void
use_cache (gboolean used)
{
  if (used)
    g_unsetenv ("ANIMEDITOR_NO_CACHE");
  else
    g_setenv ("ANIMEDITOR_NO_CACHE", "1", TRUE);
}

static GStrv
list_entries (void)
{
  return g_strsplit (scratch_list (cache, "animeditor"), " ", -1);
}

/* A TGA's size doesn't depend on its pixels, and it is always given the same times. */
static void
write_tga (Scratch *scratch, const char *letters, guint8 hidden_red)
{
  g_autoptr (AnimImage) image = lettered_sheet_new (letters);
  g_autoptr (GByteArray) file = g_byte_array_new ();
  const guint8 header[18] = { [2] = 2, [12] = image->width, [14] = image->height, [16] = 32, 0x28 };

  g_byte_array_append (file, header, sizeof header);
  for (int i = 0; i < image->width * image->height; i++)
    {
      const guint8 *pixel = image->pixels + (gsize) i * 4;

      g_byte_array_append (
          file, (guint8[]){ pixel[2], pixel[1], pixel[3] ? pixel[0] : hidden_red, pixel[3] }, 4);
    }
  g_assert_no_errno (utimensat (AT_FDCWD,
                                scratch_write (scratch, "sheet.tga", file->data, file->len),
                                (struct timespec[]){ { 1000 }, { 1000 } }, 0));
}

static void
write_letter (Scratch *scratch, const char *name, const char *letter)
{
  g_autoptr (AnimImage) image = lettered_sheet_new (letter);

  scratch_write_png (scratch, name, image);
}

static Scratch *
start (void)
{
  Scratch *scratch = scratch_new ();

  anim_cache_trim (0);
  use_cache (TRUE);
  write_tga (scratch, "abcdef", 0);
  art_story_write_atlas (scratch, "ghij", "idle:0-1 run:2-3");
  write_letter (scratch, "folder/walk_0.png", "k");
  write_letter (scratch, "folder/walk_1.png", "a");
  scratch_write (scratch, PROJECT, START, -1);
  return scratch;
}

static AnimOpened *
open_project (Scratch *scratch, AnimPixels pixels)
{
  AnimOpened *opened =
      anim_open_lazily (scratch_path (scratch, PROJECT), NULL, NULL, pixels, NULL, NULL, NULL);

  g_assert_nonnull (opened);
  return opened;
}

static AnimExport *
export_target (Scratch *scratch, const AnimOpened *opened)
{
  return anim_export_new (anim_snapshot_next (opened->snapshot, &anim_target_kind, NULL),
                          opened->snapshot, scratch_path (scratch, PROJECT), NULL, NULL);
}

/* With no cache, and nothing from any earlier run. NULL if it fails. */
static AnimExport *
export_in_full (Scratch *scratch)
{
  g_autoptr (AnimOpened) opened = NULL;
  AnimExport *export;

  use_cache (FALSE);
  opened = open_project (scratch, ANIM_PIXELS_NOW);
  export = export_target (scratch, opened);
  use_cache (TRUE);
  return export;
}

static void
assert_written (Scratch *scratch, const AnimExport *expected)
{
  for (guint i = 0; i < expected->files->len; i++)
    {
      const AnimBlob *file = expected->files->pdata[i];
      g_autofree char *path = g_build_filename (scratch->folder, "out", file->name, NULL);
      g_autofree char *found = NULL;
      gsize size;

      g_assert_true (g_file_get_contents (path, &found, &size, NULL));
      g_assert_cmpmem (found, size, g_bytes_get_data (file->bytes, NULL),
                       g_bytes_get_size (file->bytes));
    }
}

static void
write_target (Scratch *scratch, const AnimOpened *opened)
{
  g_autoptr (AnimExport) export = export_target (scratch, opened);
  g_autoptr (AnimExportPlan) plan = NULL;

  g_assert_true (
      anim_export_write (export, scratch_path (scratch, "out"), TRUE, &plan, NULL, NULL));
}

/* Sets a key in the project's text, as by hand. */
static void
type_key (Scratch *scratch, const char *group, const char *key, const char *value)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autofree char *text = NULL;

  g_assert_true (g_key_file_load_from_file (file, scratch_path (scratch, PROJECT), 0, NULL));
  g_key_file_set_value (file, group, key, value);
  text = g_key_file_to_data (file, NULL, NULL);
  scratch_write (scratch, PROJECT, text, -1);
}

#define PICK(random, ...)                             \
  ((const char *[]){ __VA_ARGS__ }[g_rand_int_range ( \
      random, 0, G_N_ELEMENTS (((const char *[]){ __VA_ARGS__ })))])

static void
change_art (Scratch *scratch, GRand *random)
{
  switch (g_rand_int_range (random, 0, 6))
    {
    case 0:
    case 1:
      write_tga (scratch, PICK (random, "abcdef", "fedcba", "Xabcde", "abcdeY", "ab.dcf"),
                 g_rand_boolean (random));
      break;
    case 2:
      art_story_write_atlas (scratch, PICK (random, "ghij", "gHij", "jihg", "ghaij"),
                             PICK (random, "idle:0-1 run:2-3", "idle:0-2 jump:3-3"));
      break;
    case 3:
      write_letter (scratch,
                    PICK (random, "folder/walk_0.png", "folder/walk_2.png", "folder/up/0.png"),
                    PICK (random, "k", "l", "b"));
      break;
    case 4:
      g_remove (scratch_path (scratch, PICK (random, "folder/walk_2.png", "folder/up/0.png")));
      break;
    default:
      g_rmdir (scratch_path (scratch, "folder/up"));
      art_story_write_sheet (scratch, PICK (random, "mhija", "ghija"));
    }
}

static void
change_setting (Scratch *scratch, GRand *random)
{
  g_auto (GStrv) parts = g_strsplit (
      PICK (random, "Sprite sheet|Grid|8x8", "Sprite sheet|Grid|4x8", "Sprite sheet|Islands|true",
            "Sprite sheet|Islands|false", "Sprite sheet|KeyColor|#000000",
            "Sprite folder|Pictures|!walk_1.png;", "Sprite folder|Pictures|!x;",
            "Sprite atlas|Recolour|#000000:#ffffff;", "Target t|Trim|false", "Target t|Trim|true",
            "Target t|Merge|false", "Target t|Merge|true", "Target t|UsedOnly|true",
            "Target t|UsedOnly|false", "Target t|Padding|0", "Target t|Padding|2",
            "Target t|Extrude|1", "Target t|Extrude|0", "Target t|MaxSize|24",
            "Target t|MaxSize|64", "Target t|PowerOfTwo|true", "Target t|PowerOfTwo|false",
            "Animation b|Flip|vertical", "Animation b|Flip|horizontal"),
      "|", -1);

  type_key (scratch, parts[0], parts[1], parts[2]);
  if (g_rand_boolean (random))
    type_key (scratch, "Target t", "Format",
              formats[g_rand_int_range (random, 0, G_N_ELEMENTS (formats))]);
}

/* Removes it, cuts it short, changes a byte, or puts @other's content in it. */
static void
damage (const char *path, const char *other, GRand *random)
{
  int way = g_rand_int_range (random, 0, 4);
  g_autofree char *data = NULL;
  gsize size;

  if (way == 0 || !g_file_get_contents (way == 1 ? other : path, &data, &size, NULL) || size == 0)
    {
      g_remove (path);
      return;
    }
  if (way == 2)
    data[g_rand_int_range (random, 0, (int) size)] ^= 1;
  g_assert_true (g_file_set_contents_full (
      path, data, way == 3 ? g_rand_int_range (random, 0, (int) size) : (gssize) size, 0, 0600,
      NULL));
}

static void
damage_cache (GRand *random)
{
  g_auto (GStrv) names = list_entries ();
  g_autofree char *folder = g_build_filename (cache->folder, "animeditor", NULL);

  for (guint i = 1; i < g_strv_length (names); i++)
    {
      g_autofree char *path = g_build_filename (folder, names[i], NULL);
      g_autofree char *other = g_build_filename (folder, names[i - 1], NULL);

      if (g_rand_int_range (random, 0, 3) == 0)
        damage (path, other, random);
    }
}

static void
save_box (Scratch *scratch, AnimPixels pixels, const char *box)
{
  g_autoptr (AnimOpened) opened = open_project (scratch, pixels);
  g_autoptr (AnimDraft) draft = anim_draft_new (opened->snapshot);
  const AnimRecord *animation = anim_snapshot_find (opened->snapshot, &anim_animation_kind, "d");
  g_autoptr (AnimSnapshot) edited = NULL;

  g_assert_true (anim_record_set (anim_draft_edit (draft, animation->id), "Box hit", box, NULL));
  edited = anim_draft_finish (draft);
  g_assert_true (anim_save (edited, scratch_path (scratch, PROJECT), NULL, NULL));
}

/* The edit is made twice on the same text: first with no cache. */
static void
set_box (Scratch *scratch, Way way, const char *box)
{
  const char *before = scratch_read (scratch, PROJECT), *saved[2], *said[2] = { "", "" };
  g_autofree char *arguments = g_strdup_printf ("set " PROJECT " d 'Box hit=%s'", box);

  for (int cached = FALSE; cached <= TRUE; cached++)
    {
      scratch_write (scratch, PROJECT, before, -1);
      use_cache (cached);
      if (way == COMMAND_LINE)
        said[cached] = run_cli (scratch, 0, arguments).err;
      else
        save_box (scratch, ANIM_PIXELS_NEVER, box);
      saved[cached] = scratch_read (scratch, PROJECT);
    }
  g_assert_cmpstr (saved[TRUE], ==, saved[FALSE]);
  g_assert_cmpstr (said[TRUE], ==, said[FALSE]);
}

static void
ignore_reload (gpointer owner, AnimId sprite, GPtrArray *files, const GError *error)
{
}

static gboolean
ignore_export (gpointer owner, const AnimExported *result)
{
  return TRUE;
}

/* A page that was tampered with holds a save's export back, until the user says to replace it. */
static void
save_in_window (Scratch *scratch, AnimSession *session, const char *box, gboolean replace)
{
  g_autoptr (AnimSnapshot) snapshot = anim_snapshot_ref (anim_session_get_snapshot (session));
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  const AnimRecord *sprite = NULL;

  while (replace && (sprite = anim_snapshot_next (snapshot, &anim_sprite_kind, sprite)) != NULL)
    {
      anim_art_reload (session, sprite->id, cancellable, ignore_reload, session);
      sessions_wait (session);
    }
  sessions_set (session, "d", "Box hit", box);
  anim_files_save (session, scratch_path (scratch, PROJECT), NULL);
  sessions_wait (session);
  if (replace)
    anim_exports_run (
        session, 0,
        &(AnimExportCall){ .keep_foreign = TRUE, .func = ignore_export, .owner = session });
  sessions_wait (session);
}

static void
test_history (gconstpointer data)
{
  Way way = GPOINTER_TO_INT (data);
  g_autoptr (Scratch) scratch = start ();
  g_autoptr (GRand) random = g_rand_new_with_seed (g_test_rand_int ());
  g_autoptr (AnimSession) session = NULL;

  for (int step = 0; step < (way == COMMAND_LINE ? 8 : 60); step++)
    {
      g_autofree char *box = g_strdup_printf ("0:%d,1,2x2;", step);
      g_autoptr (AnimExport) expected = NULL;
      int change = g_rand_int_range (random, 0, 7);

      /* Some cels lose their drawings for good, and then nothing can be exported. */
      if (step % 12 == 11)
        scratch_write (scratch, PROJECT, START, -1);
      if (change <= 1)
        change_art (scratch, random);
      else if (change <= 3)
        change_setting (scratch, random);
      else if (change == 4)
        damage (scratch_path (scratch, "out/p-atlas.png"), scratch_path (scratch, "hero.png"),
                random);
      else if (change == 5 && step > 0)
        damage_cache (random);

      if (way == WINDOW && (session == NULL || change == 2 || change == 3 || step % 12 == 11))
        {
          g_clear_object (&session);
          session = anim_session_new ();
          anim_files_open (session, scratch_path (scratch, PROJECT), FALSE);
          sessions_wait (session);
          change = 4;
        }
      if (way == WINDOW)
        save_in_window (scratch, session, box, change <= 4);
      else if (g_rand_boolean (random))
        set_box (scratch, way, box);

      expected = export_in_full (scratch);
      if (way == COMMAND_LINE)
        run_cli (scratch, expected != NULL ? 0 : 1, "export " PROJECT);
      else if (way == OPENED_ANEW && expected != NULL)
        {
          g_autoptr (AnimOpened) opened = open_project (scratch, ANIM_PIXELS_LATER);

          write_target (scratch, opened);
        }
      if (expected != NULL)
        assert_written (scratch, expected);
      else
        step += MAX (10 - step % 12, 0);
    }
}

static void
test_color_under_clear_pixels (void)
{
  g_autoptr (Scratch) scratch = start ();
  g_autoptr (AnimSession) session = anim_session_new ();

  type_key (scratch, "Target t", "Trim", "false");
  anim_files_open (session, scratch_path (scratch, PROJECT), FALSE);
  sessions_wait (session);
  for (guint8 red = 0; red < 3; red++)
    {
      g_autoptr (AnimExport) expected = NULL;

      write_tga (scratch, "abcdef", red);
      save_in_window (scratch, session, red == 1 ? "0:1,1,2x2;" : "0:2,2,3x3;", TRUE);
      expected = export_in_full (scratch);
      assert_written (scratch, expected);
    }
}

static guint64
count_pixels (const AnimOpened *opened)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  const AnimSprite *sprite = NULL;
  guint64 bytes = 0;

  while ((sprite = anim_snapshot_next (opened->snapshot, &anim_sprite_kind, sprite)) != NULL)
    bytes +=
        anim_art_count_memory (sprite->source, seen) + anim_art_count_memory (sprite->art, seen);
  return bytes;
}

static void
test_no_pixels_after_box_edit (void)
{
  g_autoptr (Scratch) scratch = start ();

  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    for (int again = FALSE; again <= TRUE; again++)
      {
        g_autoptr (AnimOpened) opened = NULL;

        type_key (scratch, "Target t", "Format", formats[i]);
        save_box (scratch, ANIM_PIXELS_NEVER, again ? "0:1,1,2x2;" : "0:2,2,3x3;");
        opened = open_project (scratch, ANIM_PIXELS_LATER);
        write_target (scratch, opened);
        if (again || i == 0)
          g_assert_cmpint (count_pixels (opened) == 0, ==, again);
      }
}

/* The move is pending, and the second time the new art is known only from the cache. */
static void
test_pending_move (void)
{
  g_autoptr (Scratch) scratch = start ();

  run_cli (scratch, 0, "set " PROJECT " d Fps=5");
  write_tga (scratch, "Xabcde", 0);
  run_cli (scratch, 0, "info " PROJECT);
  assert_said (run_cli (scratch, 0, "set " PROJECT " d Fps=6").err, "“sheet” changed");
  assert_animation (scratch, "a", "Frames=1;2;3; Next=b Box hit=1:1,1,2x2;");

  g_remove (scratch_path (scratch, "sheet.tga"));
  set_box (scratch, COMMAND_LINE, "0:1,1,2x2;");
  assert_said (run_cli (scratch, 1, "export " PROJECT).err, "There is no such file");
}

static void
test_art_changes_after_opening (void)
{
  g_autoptr (Scratch) scratch = start ();
  g_autoptr (AnimExport) expected = export_in_full (scratch);
  g_autoptr (AnimOpened) never = open_project (scratch, ANIM_PIXELS_NEVER);
  g_autoptr (AnimOpened) later = open_project (scratch, ANIM_PIXELS_LATER);
  const AnimSprite *sheet = anim_snapshot_next (never->snapshot, &anim_sprite_kind, NULL);
  const AnimSprite *atlas = anim_snapshot_next (never->snapshot, &anim_sprite_kind, sheet);
  g_autoptr (GError) error = NULL;

  write_tga (scratch, "fedcba", 0);
  write_letter (scratch, "folder/walk_2.png", "l");
  g_remove (scratch_path (scratch, "folder/walk_0.png"));
  write_target (scratch, later);
  assert_written (scratch, expected);

  g_assert_nonnull (anim_art_load_frame (atlas->art, 0, NULL));
  g_assert_null (anim_art_load_frame (sheet->art, 0, NULL));
  g_assert_null (anim_art_load_frame (sheet->art, 0, &error));
  g_assert_error (error, ANIM_ERROR, ANIM_ERROR_INVALID);
}

/* A file in the place of the program stands for another version, which must find nothing. */
static void
test_other_version (void)
{
  g_autoptr (Scratch) scratch = start ();
  g_autoptr (GFile) original = g_file_new_for_path (run_cli_get_path ());
  g_autoptr (GFile) copy = g_file_new_for_path (scratch_path (scratch, "cli"));
  const char *argv[] = { scratch_path (scratch, "cli"), "export", PROJECT, NULL };
  g_autoptr (AnimExport) expected = export_in_full (scratch);
  guint each = 0;

  for (guint version = 1; version <= 2; version++)
    {
      g_assert_true (g_file_copy (original, copy, G_FILE_COPY_OVERWRITE, NULL, NULL, NULL, NULL));
      for (int run = 0; run < 2; run++)
        {
          g_auto (GStrv) names = NULL;
          int status = -1;

          g_spawn_sync (scratch->folder, (char **) argv, NULL, G_SPAWN_STDOUT_TO_DEV_NULL, NULL,
                        NULL, NULL, NULL, &status, NULL);
          g_assert_cmpint (status, ==, 0);
          assert_written (scratch, expected);
          names = list_entries ();
          each = each > 0 ? each : g_strv_length (names);
          g_assert_cmpuint (g_strv_length (names), ==, each * version);
        }
    }
  g_assert_cmpuint (each, >, 0);
  g_assert_cmpstr (scratch_list (scratch, "."), ==,
                   "cli folder hero.json hero.png out " PROJECT " sheet.tga");
  g_assert_cmpstr (scratch_list (scratch, "out"), ==, RECORD " p-atlas.png p.json");
}

static void
test_trimming (void)
{
  g_autofree char *data = g_malloc0 (100000);
  g_auto (GStrv) names = NULL;

  use_cache (TRUE);
  anim_cache_trim (0);
  for (int i = 0; i < 5; i++)
    {
      g_autoptr (GString) key = g_string_new (formats[i]);

      anim_cache_keep (key, data, 100000);
    }
  anim_cache_trim (250000);
  names = list_entries ();
  g_assert_cmpuint (g_strv_length (names), ==, 2);
}

int
main (int argc, char **argv)
{
  g_autoptr (Scratch) folder = cache = scratch_new ();

  g_setenv ("XDG_CACHE_HOME", folder->folder, TRUE);
  g_setenv ("XDG_DATA_HOME", scratch_path (folder, "data"), TRUE);
  g_setenv ("XDG_STATE_HOME", scratch_path (folder, "state"), TRUE);
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/cache/history/opened-anew", GINT_TO_POINTER (OPENED_ANEW), test_history);
  g_test_add_data_func ("/cache/history/command-line", GINT_TO_POINTER (COMMAND_LINE),
                        test_history);
  g_test_add_data_func ("/cache/history/window", GINT_TO_POINTER (WINDOW), test_history);
  g_test_add_func ("/cache/color-under-clear-pixels", test_color_under_clear_pixels);
  g_test_add_func ("/cache/no-pixels-after-box-edit", test_no_pixels_after_box_edit);
  g_test_add_func ("/cache/pending-move", test_pending_move);
  g_test_add_func ("/cache/art-changes-after-opening", test_art_changes_after_opening);
  g_test_add_func ("/cache/other-version", test_other_version);
  g_test_add_func ("/cache/trimming", test_trimming);
  return g_test_run ();
}
