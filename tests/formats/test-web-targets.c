/* The phaser and pixi targets' own files. tests/engines plays them in the engines. */

#include <json-glib/json-glib.h>
#include <locale.h>
#include <string.h>

#include "core/anim-error.h"
#include "formats/anim-export.h"
#include "formats/anim-open.h"
#include "support/exports.h"
#include "support/exported.h"
#include "support/project-text.h"
#include "support/scratch.h"

/* Four frames of 4×4: a 2×2 block, nothing, the same block elsewhere, and a translucent corner. */
#define SHEET "........rr..h.../.rr.....rr....../.rr............./...............g"
#define FRAMES "..../.rr./.rr./.... ..../..../..../.... rr../rr../..../.... h.../..../..../...g"
#define START PROJECT_TEXT_START "[Sprite s]\nFile=a.png\nGrid=4x4\n"
#define ANIMATION START "[Animation a]\nSprite=s\nFps=10\n"

/* @options are a target's, each followed by its value. */
static AnimExport *
export_text (const char *id, const char *name, const char *text, const char *const *options)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (AnimImage) sheet = drawing_to_image (SHEET);
  g_autoptr (AnimOpened) opened = NULL;
  g_autoptr (GError) error = NULL;
  const char *path = scratch_write (scratch, name, text, -1);
  AnimTarget *target = anim_target_new (id);
  AnimExport *export;

  scratch_write_png (scratch, "a.png", sheet);
  opened = anim_open (path, NULL, NULL, NULL, &error);
  g_assert_no_error (error);
  for (; options != NULL && *options != NULL; options += 2)
    g_assert_true (anim_record_set (&target->record, options[0], options[1], NULL));

  export = anim_export_new (target, opened->snapshot, path, NULL, &error);
  g_assert_no_error (error);
  anim_record_unref (&target->record);
  return export;
}

/* @expected is the JSON list of all that the JSONPath @query matches, with no spaces. */
static void
assert_query (const AnimExport *export, const char *name, const char *query, const char *expected)
{
  GBytes *bytes = exported_get_bytes (export, name);
  g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  g_autoptr (JsonNode) root = json_from_string (text, NULL);
  g_autoptr (JsonNode) matches = json_path_query (query, root, NULL);
  g_autofree char *found = json_to_string (matches, FALSE);

  g_assert_cmpstr (found, ==, expected);
}

static AnimImport *
read_back (const AnimExport *export, const char *name)
{
  g_autoptr (MemoryFiles) files = memory_files_new ();
  g_autofree char *atlas = g_strconcat ("/out/", name, NULL);
  g_autoptr (GError) error = NULL;
  AnimImport *import;

  for (guint i = 0; i < export->files->len; i++)
    {
      const AnimBlob *file = export->files->pdata[i];
      g_autofree char *path = g_strconcat ("/out/", file->name, NULL);

      memory_files_add (files, path, g_bytes_get_data (file->bytes, NULL),
                        (gssize) g_bytes_get_size (file->bytes));
    }
  import = memory_files_import (files, atlas, &error);
  g_assert_no_error (error);
  return import;
}

static void
test_round_trip (gconstpointer id)
{
  static const char *const options[][5] = {
    { NULL },
    { "Trim", "false", "Merge", "false" },
    { "Extrude", "1", "PowerOfTwo", "true" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (options); i++)
    {
      g_autoptr (AnimExport) export =
          export_text (id, "p.animproj", ANIMATION "Pivot=1,3\n", options[i]);
      g_autoptr (AnimImport) import = read_back (export, "p-atlas.json");

      assert_frames (import, FRAMES);
      assert_plays (import, 0, "0 1 2 3 0 1");
      assert_field (import, 0, "Pivot", "1,3");
      assert_notes (import, "");
    }
}

static void
test_pages (gconstpointer id)
{
  static const char *const options[] = { "MaxSize", "16", "Padding", "5", NULL };
  g_autoptr (AnimExport) export = export_text (id, "p.animproj", ANIMATION, options);
  g_autoptr (AnimImport) import = read_back (export, "p-atlas.json");

  g_assert_nonnull (exported_get_bytes (export, "p-atlas-2.png"));
  g_assert_cmpint (anim_art_get_n_frames (import->art), ==, 4);
  assert_notes (import, "");
}

/* The frames that are the same block share it, and what is extruded is outside the rectangle. */
static void
test_rectangles (void)
{
  static const char *const options[] = { "Extrude", "1", NULL };
  g_autoptr (AnimExport) export =
      export_text ("phaser", "p.animproj", ANIMATION "Frames=0;2;\nDurations=;250ms;\n", options);

  assert_query (export, "p-atlas.json", "$.textures[0].frames[*].frame.w", "[2,1,2,4]");
  assert_query (export, "p-atlas.json", "$.textures[0].frames[0,2].spriteSourceSize.x", "[1,0]");
  assert_query (export, "p-anims.json", "$.anims[0].frames[*].duration", "[100.0,250.0]");
}

static void
test_lists (void)
{
  static const struct
  {
    const char *keys, *phaser, *repeats, *pixi, *loop;
  } cases[] = {
    { "Direction=pingpong", "012321", "[-1]", "012321", "[true]" },
    { "Frames=3;\nDirection=pingpong", "3", "[-1]", "3", "[true]" },
    { "End=3\nLoopStart=1\nLoopCount=3", "0121212", "[0]", "0121212", "[false]" },
    { "End=2\nLoopCount=3", "01", "[2]", "010101", "[false]" },
    { "LoopStart=1\nLoopEnd=3", "012", "[0,-1]", "12", "[true]" },
  };

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (cases); i++)
    {
      gboolean phaser = i % 2 == 0;
      g_autofree char *text = g_strconcat (ANIMATION, cases[i / 2].keys, NULL);
      g_autoptr (AnimExport) export =
          export_text (phaser ? "phaser" : "pixi", "p.animproj", text, NULL);
      g_autoptr (GString) names = g_string_new ("[");
      const char *file = phaser ? "p-anims.json" : "p-atlas.json";

      for (const char *c = phaser ? cases[i / 2].phaser : cases[i / 2].pixi; *c != '\0'; c++)
        g_string_append_printf (names, "\"p/s/%c\"%c", *c, c[1] != '\0' ? ',' : ']');
      assert_query (export, file, phaser ? "$.anims[*].frames[*].frame" : "$.animations.a[*]",
                    names->str);
      assert_query (export, file, phaser ? "$.anims[*].repeat" : "$.timings.a.loop",
                    phaser ? cases[i / 2].repeats : cases[i / 2].loop);
    }
}

static void
test_left_to_the_sprite (void)
{
  g_autoptr (AnimExport) export =
      export_text ("phaser", "p.animproj",
                   ANIMATION "[Animation mirror]\nMirror=a\n"
                             "[Animation long]\nSprite=s\nLoopEnd=2\nLoopCount=1000000\n",
                   NULL);

  assert_query (export, "p-anims.json", "$.anims[*].key", "[\"p/a\"]");
  g_assert_cmpint (export->losses->len, ==, 1);
  g_assert_cmpstr (((AnimLoss *) export->losses->pdata[0])->code, ==, "native-too-long");
}

static void
test_names (void)
{
  g_autoptr (AnimExport) export =
      export_text ("pixi", "走る é#%@2x.animproj", START "[Animation a%0A\"%5C]\nSprite=s\n", NULL);
  g_autoptr (AnimImport) import = read_back (export, "走る é___2x-atlas.json");

  g_assert_cmpstr (((AnimRecord *) import->animations->pdata[0])->name, ==, "a\n\"\\");
  g_assert_nonnull (exported_get_bytes (export, "走る é___2x.anim.js"));
}

static void
test_locale (gconstpointer id)
{
  const char *text = ANIMATION "Pivot=0.5,0.5\nDurations=5t;;;;\n";
  g_autoptr (AnimExport) plain = export_text (id, "p.animproj", text, NULL);
  g_autoptr (AnimExport) german = NULL;

  if (setlocale (LC_NUMERIC, "de_DE.UTF-8") == NULL)
    {
      g_test_skip ("The de_DE.UTF-8 locale is not installed");
      return;
    }
  german = export_text (id, "p.animproj", text, NULL);
  setlocale (LC_NUMERIC, "C");

  for (guint i = 0; i < plain->files->len; i++)
    {
      const AnimBlob *file = plain->files->pdata[i];

      g_assert_true (g_bytes_equal (file->bytes, exported_get_bytes (german, file->name)));
    }
}

static void
test_no_sprites (void)
{
  g_autoptr (AnimSnapshot) snapshot = project_text_parse (PROJECT_TEXT_START);
  g_autoptr (GError) error = NULL;

  g_assert_null (export_with_defaults (anim_format_find ("pixi"), snapshot, PROJECT_TEXT_PATH, 0,
                                       NULL, &error));
  g_assert_error (error, ANIM_ERROR, ANIM_ERROR_INVALID);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/web/phaser/round-trip", "phaser", test_round_trip);
  g_test_add_data_func ("/web/phaser/pages", "phaser", test_pages);
  g_test_add_data_func ("/web/phaser/locale", "phaser", test_locale);
  g_test_add_data_func ("/web/pixi/round-trip", "pixi", test_round_trip);
  g_test_add_data_func ("/web/pixi/pages", "pixi", test_pages);
  g_test_add_data_func ("/web/pixi/locale", "pixi", test_locale);
  g_test_add_func ("/web/rectangles", test_rectangles);
  g_test_add_func ("/web/lists", test_lists);
  g_test_add_func ("/web/left-to-the-sprite", test_left_to_the_sprite);
  g_test_add_func ("/web/names", test_names);
  g_test_add_func ("/web/no-sprites", test_no_sprites);
  return g_test_run ();
}
