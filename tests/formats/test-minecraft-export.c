#include "formats/anim-open.h"
#include "support/exported.h"

#define A "[Animation a]\nSprite=s\nFps=10\n"
#define FLIPBOOKS "flipbook_textures.json"

static void
assert_survives (const AnimExport *export, const char *name)
{
  g_autofree char *file = g_strconcat (name, ".png.mcmeta", NULL);
  g_autoptr (AnimSnapshot) reopened = exported_reopen (export, file);
  g_autofree char *before = exported_trace (export->snapshot, name, 70, FALSE);
  g_autofree char *after = exported_trace (reopened, name, 70, FALSE);

  g_assert_cmpstr (after, ==, before);
}

static void
test_java (void)
{
  g_autoptr (AnimExport) export =
      exported_new ("mcmeta", "", "r. g. b. w.", A "Frames=3;0;3;1;\nDurations=;;150ms;;\n");

  exported_assert_files (export, "a.png a.png.mcmeta");
  exported_assert_losses (export, "");
  exported_assert_image (export, "a.png", "r./g./w.");
  exported_assert_json (export, "a.png.mcmeta", "$.animation",
                        "[{'frametime':2,'interpolate':false,'width':2,'height':1,"
                        "'frames':[2,0,{'index':2,'time':3},1]}]");
  assert_survives (export, "a");
}

static void
test_bedrock (void)
{
  g_autoptr (AnimExport) export =
      exported_new ("bedrock", "", "rg bw", A "Frames=1;0;\nDurations=200ms;300ms;\n");

  exported_assert_files (export, "blocks/a.png " FLIPBOOKS);
  exported_assert_losses (export, "squared");
  exported_assert_image (export, "blocks/a.png", "../rg/../bw");
  exported_assert_json (export, FLIPBOOKS, "$[*]",
                        "[{'flipbook_texture':'textures/blocks/a','atlas_tile':'a',"
                        "'ticks_per_frame':2,'blend_frames':false,'frames':[1,1,0,0,0]}]");
}

static void
test_orders (void)
{
  static const char *const cases[][3] = {
    { A "Direction=pingpong\n", "[0,1,2,3,2,1]", "" },
    { A "Frames=2;\nDirection=pingpong\n", "[0]", "" },
    { A "End=3\nLoopStart=1\nLoopCount=3\n", "[0,1,2,1,2,1,2]", "lost-ending" },
    { A "LoopStart=2\n", "[0,1]", "lost-intro" },
    { A "Mode=parameterized\n", "[0,1,2,3]", "lost-parameter" },
    /* Changes at 33, 67, 100 and 133 ms are nearest to 50, 50, 100 and 150. */
    { "[Animation a]\nSprite=s\nFps=30\n", "[0,1,2]", "dropped-cels rounded-times" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (AnimExport) java = exported_new ("mcmeta", "", "r g b w", cases[i][0]);
      g_autoptr (AnimExport) bedrock = exported_new ("bedrock", "", "r g b w", cases[i][0]);

      exported_assert_json (java, "a.png.mcmeta", "$.animation.frames[*]", cases[i][1]);
      exported_assert_json (bedrock, FLIPBOOKS, "$[0].frames[*]", cases[i][1]);
      exported_assert_losses (java, cases[i][2]);
      exported_assert_losses (bedrock, cases[i][2]);
    }
}

static void
test_mirror (void)
{
  static const char lines[] = A "[Animation b]\nMirror=a\n";
  g_autoptr (AnimExport) java = exported_new ("mcmeta", "", "rg./.../... .../.../b..", lines);
  g_autoptr (AnimExport) bedrock = exported_new ("bedrock", "", "rg./.../... .../.../b..", lines);

  exported_assert_image (bedrock, "blocks/b.png", ".gr/.../.../.../.../..b");
  assert_survives (java, "b");
}

static void
test_names (void)
{
  static const char lines[] =
      "[Animation Été %0A\"\\]\nSprite=s\nFps=20\n"
      "[Animation 走る]\nSprite=s\nFps=20\n[Animation 歩く]\nSprite=s\nFps=20\n";
  g_autoptr (AnimExport) export = exported_new ("bedrock", "", "r", lines);

  exported_assert_files (export, "blocks/ete____.png blocks/__.png blocks/__-2.png " FLIPBOOKS);
  exported_assert_json (export, FLIPBOOKS, "$[*].atlas_tile", "['ete____','__','__-2']");
  exported_assert_losses (export, "renamed");
}

/* Java's frames may lie in several columns, and Bedrock's may not. */
static void
test_long_strip (void)
{
  AnimArt *art = anim_art_new ();
  g_autoptr (AnimSnapshot) snapshot = NULL;
  g_autoptr (AnimExport) export = NULL;
  g_autoptr (GError) error = NULL;

  for (int i = 0; i < 17; i++)
    {
      g_autoptr (AnimImage) image = anim_image_new (1, 1000, NULL);

      memcpy (anim_image_pixel (image, 0, i), drawing_get_color ('r'), 4);
      anim_art_add_image (art, image);
    }
  snapshot = exported_project_new (art, A);
  export = exported_try (snapshot, "mcmeta", "", NULL);
  assert_survives (export, "a");

  g_assert_null (exported_try (snapshot, "bedrock", "", &error));
  g_assert_error (error, ANIM_ERROR, ANIM_ERROR_LIMIT);
  g_assert_nonnull (strstr (error->message, "“a”"));
}

static void
test_long_cel (void)
{
  g_autoptr (AnimSnapshot) snapshot =
      exported_project_new (pictured_art_new ("r g"), A "Durations=50ms;6000000ms;\n");
  g_autoptr (GError) error = NULL;

  g_assert_null (exported_try (snapshot, "bedrock", "", &error));
  g_assert_error (error, ANIM_ERROR, ANIM_ERROR_LIMIT);
}

static void
test_corpus (void)
{
  static const char *const names[] = { "blaze_still", "soul_still", "blazewood" };
  const char *corpus = g_getenv ("ANIMEDITOR_CORPUS");

  if (corpus == NULL)
    g_test_skip ("ANIMEDITOR_CORPUS is not set");
  for (gsize i = 0; corpus != NULL && i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *path = g_strdup_printf ("%s/minecraft/%s.png.mcmeta", corpus, names[i]);
      g_autoptr (AnimOpened) opened = anim_open (path, NULL, NULL, NULL, NULL);
      g_autoptr (AnimExport) export = exported_try (opened->snapshot, "mcmeta", "", NULL);

      exported_assert_losses (export, "");
      assert_survives (export, names[i]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/minecraft/java", test_java);
  g_test_add_func ("/minecraft/bedrock", test_bedrock);
  g_test_add_func ("/minecraft/orders", test_orders);
  g_test_add_func ("/minecraft/mirror", test_mirror);
  g_test_add_func ("/minecraft/names", test_names);
  g_test_add_func ("/minecraft/long-strip", test_long_strip);
  g_test_add_func ("/minecraft/long-cel", test_long_cel);
  g_test_add_func ("/minecraft/corpus", test_corpus);
  return g_test_run ();
}
