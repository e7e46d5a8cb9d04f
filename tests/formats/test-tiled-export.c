/* The tileset as an XML parser reads it. tests/engines/tiled plays it in Tiled. */

#include "support/exported.h"

#define A "[Animation a]\nSprite=s\nFps=10\n"

typedef struct
{
  const char *element;
  GString *found;
} Search;

static void
start_element (GMarkupParseContext *context,
               const char *element,
               const char **names,
               const char **values,
               gpointer data,
               GError **error)
{
  Search *search = data;
  g_autofree char *joined = g_strjoinv (",", (char **) values);

  if (g_str_equal (element, search->element))
    g_string_append_printf (search->found, "%s%s", search->found->len > 0 ? " " : "", joined);
}

/* The attributes' values of each such element, with commas between. */
static void
assert_elements (const AnimExport *export, const char *element, const char *values)
{
  static const GMarkupParser parser = { start_element };
  g_autofree char *xml = exported_get_text (export, "s.tsx");
  g_autoptr (GString) found = g_string_new (NULL);
  Search search = { element, found };
  g_autoptr (GMarkupParseContext) context = g_markup_parse_context_new (&parser, 0, &search, NULL);

  g_assert_true (g_markup_parse_context_parse (context, xml, -1, NULL));
  g_assert_true (g_markup_parse_context_end_parse (context, NULL));
  g_assert_cmpstr (found->str, ==, values);
}

static void
test_layout (void)
{
  g_autoptr (AnimExport) export = exported_new (
      "tiled", "Padding=0", "r g b",
      A "Frames=2;0;2;\nDurations=;250ms;;\n[Animation b]\nSprite=s\nFps=10\nFrames=0;\n");

  exported_assert_files (export, "s-tiles.png s.tsx");
  exported_assert_losses (export, "");
  exported_assert_image (export, "s-tiles.png", "br/br");
  assert_elements (export, "tileset", "1.8,s,1,1,0,0,4,2");
  assert_elements (export, "image", "s-tiles.png,2,2");
  assert_elements (export, "tile", "0,a 1,b");
  assert_elements (export, "frame", "2,100 3,250 2,100 3,100");
}

static void
test_spacing (void)
{
  g_autoptr (AnimExport) export = exported_new ("tiled", "Padding=1 Extrude=1", "r", A);

  exported_assert_image (export, "s-tiles.png",
                         "........./.rrr.rrr./.rrr.rrr./.rrr.rrr./.........");
  assert_elements (export, "tileset", "1.8,s,1,1,3,2,2,2");
}

static void
test_orders (void)
{
  static const char *const cases[][3] = {
    { A "Direction=pingpong\n", "1,100 2,100 3,100 4,100 3,100 2,100", "" },
    { A "Frames=2;\nDirection=pingpong\n", "1,100", "" },
    { A "End=3\nLoopStart=1\nLoopCount=3\n", "1,100 2,100 3,100 2,100 3,100 2,100 3,100",
      "lost-ending" },
    { A "LoopStart=2\n", "1,100 2,100", "lost-intro" },
    { "[Animation a]\nSprite=s\nFps=30\nEnd=3\n", "1,33 2,34 3,33", "rounded-times" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (AnimExport) export = exported_new ("tiled", "", "r g b w", cases[i][0]);

      assert_elements (export, "frame", cases[i][1]);
      exported_assert_losses (export, cases[i][2]);
    }
}

/* One frame with two sets of shapes is two tiles. */
static void
test_shapes (void)
{
  g_autoptr (AnimExport) export = exported_new (
      "tiled", "", "r.../....",
      A "Frames=0;0;0;\nBox hit=1:0,0,1x2;\nPoint tip=1:0.5,1;\n[Animation b]\nMirror=a\n");

  assert_elements (export, "frame", "2,100 3,100 3,100 4,100 5,100 5,100");
  assert_elements (export, "tile", "0,a 1,b 3 5");
  assert_elements (export, "object", "1,hit,0,0,1,2 2,tip,0.5,1 1,hit,3,0,1,2 2,tip,3.5,1");
}

static void
test_mixed_sizes (void)
{
  g_autoptr (AnimExport) export =
      exported_new ("tiled", "Padding=0", "r ggg/ggg", A "Frames=0;\nBox hit=0:0,0,1x1;\n");

  exported_assert_image (export, "s-tiles.png", "....../.r..r.");
  assert_elements (export, "object", "1,hit,1,1,1,1 1,hit,1,1,1,1");
}

static void
test_awkward_text (void)
{
  g_autoptr (AnimExport) export =
      exported_new ("tiled", "", "r", "[Animation <a%0A\"\\&'走る%01]\nSprite=s\n");

  assert_elements (export, "tile", "0,<a\n\"\\&'走る\uFFFD");
}

static void
test_locale (void)
{
  exported_assert_same_in_german ("tiled", "r g", A "Point tip=0:0.5,0.5;\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tiled/layout", test_layout);
  g_test_add_func ("/tiled/spacing", test_spacing);
  g_test_add_func ("/tiled/orders", test_orders);
  g_test_add_func ("/tiled/shapes", test_shapes);
  g_test_add_func ("/tiled/mixed-sizes", test_mixed_sizes);
  g_test_add_func ("/tiled/awkward-text", test_awkward_text);
  g_test_add_func ("/tiled/locale", test_locale);
  return g_test_run ();
}
