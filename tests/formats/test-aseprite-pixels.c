/* Aseprite's colours, cels, layers and blend modes, and files that must be refused. */

#include <math.h>

#include "formats/export/anim-atlas.h"
#include "formats/aseprite/anim-ase-blend.h"
#include "support/exports.h"
#include "support/ase-writer.h"

static const AseLayer plain = { ASE_VISIBLE };

/* One frame, with so many plain layers. */
static GByteArray *
start_file (int width, int height, int depth, int n_layers)
{
  GByteArray *file = ase_new (width, height, depth);

  ase_frame (file, 100);
  for (int i = 0; i < n_layers; i++)
    ase_layer (file, "layer", plain);
  return file;
}

static void
assert_shows (GByteArray *file, const char *drawings, const char *notes)
{
  g_autoptr (AnimImport) import = imported (file);

  g_assert_cmpstr (import->format->id, ==, "aseprite");
  assert_frames (import, drawings);
  assert_notes (import, notes);
}

static void
test_cels (void)
{
  GByteArray *file = start_file (3, 2, 32, 2);

  ase_drawing (file, (AseCel){ 0, -1, -1 }, "www/wrg");
  ase_drawing (file, (AseCel){ 1, 1, 0, .raw = TRUE }, ".bw/k.w/www");
  ase_frame (file, 100);
  ase_frame (file, 100);
  ase_drawing (file, (AseCel){ 0, 3, 0 }, "w");
  ase_drawing (file, (AseCel){ 1, 2, 1 }, "h");
  assert_shows (file, "rgb/.k. .../... .../..h", "");
}

static void
test_links (void)
{
  GByteArray *file = start_file (2, 1, 32, 1);
  g_autoptr (AnimImport) import = NULL;
  g_autoptr (AnimSnapshot) empty = anim_snapshot_new ();
  g_autoptr (AnimSnapshot) snapshot = NULL;
  g_autoptr (AnimExport) export = NULL;
  g_autoptr (AnimDraft) draft = anim_draft_new (empty);
  const AnimAtlasFrame *places;

  ase_drawing (file, (AseCel){ 0 }, "r");
  ase_frame (file, 30);
  ase_drawing (file, (AseCel){ 0 }, "g");
  ase_frame (file, 250);
  ase_link (file, (AseCel){ 0 }, 0);
  ase_frame (file, 40);
  ase_link (file, (AseCel){ 0, 1, .fade = 127 }, 2);
  import = imported (file);

  assert_frames (import, "r. g. r. .h");
  g_assert_true (anim_art_get_frame (import->art, 2)->image ==
                 anim_art_get_frame (import->art, 0)->image);
  assert_field (import, 0, "Durations", "100ms;30ms;250ms;40ms;");

  anim_import_apply (import, draft, NULL);
  snapshot = anim_draft_finish (draft);
  export = export_with_defaults (anim_format_find ("json"), snapshot, "/art/a", 0, NULL, NULL);
  places = (const AnimAtlasFrame *) ((AnimAtlas *) export->atlases->pdata[0])->frames->data;
  g_assert_cmpmem (&places[2].area, sizeof (AnimRect), &places[0].area, sizeof (AnimRect));
  g_assert_true (places[1].area.x != places[0].area.x || places[1].area.y != places[0].area.y);
}

static void
test_transparent_index (void)
{
  for (int background = 0; background < 2; background++)
    {
      GByteArray *file = start_file (3, 1, 8, 0);

      file->data[ASE_TRANSPARENT_INDEX_AT] = 3;
      ase_palette (file, 0, "rghb");
      ase_layer (file, "layer", (AseLayer){ ASE_VISIBLE | (background ? ASE_BACKGROUND : 0) });
      ase_cel (file, (AseCel){ 0 }, 3, 1, "\0\3\1");
      assert_shows (file, background ? "rbg" : "r.g", "");
    }
}

static void
test_palettes (void)
{
  GByteArray *old = start_file (3, 1, 8, 1), *oldest = start_file (1, 1, 8, 1);
  GByteArray *both = start_file (3, 1, 8, 1);

  /* Two packets: one colour at 1, then one at 3. Index 9 has none. */
  ase_chunk (old, 0x0004, "wbbbbbbbbbb", 2, 1, 1, 255, 0, 0, 1, 1, 0, 0, 255);
  ase_cel (old, (AseCel){ 0 }, 3, 1, "\1\3\11");
  assert_shows (old, "rb.", "");

  ase_chunk (oldest, 0x0011, "wbbbbb", 1, 1, 1, 0, 63, 0);
  ase_cel (oldest, (AseCel){ 0 }, 1, 1, "\1");
  assert_shows (oldest, "g", "");

  /* The new palette wins, and a later frame may change part of it. */
  ase_palette (both, 0, "krhg");
  ase_chunk (both, 0x0004, "wbbbbb", 1, 1, 1, 9, 9, 9);
  ase_cel (both, (AseCel){ 0 }, 3, 1, "\1\2\3");
  ase_frame (both, 100);
  ase_link (both, (AseCel){ 0 }, 0);
  ase_palette (both, 3, "w");
  assert_shows (both, "rhg rhw", "");
}

static void
test_grayscale (void)
{
  GByteArray *file = start_file (2, 1, 16, 1);
  g_autoptr (AnimImport) import = NULL;

  /* Grayscale has no hue to blend, and Aseprite draws such a layer as a normal one. */
  ase_layer (file, "hue", (AseLayer){ ASE_VISIBLE, .mode = ANIM_BLEND_HUE });
  ase_cel (file, (AseCel){ 0 }, 2, 1, "\x40\x80\x10\xFF");
  ase_cel (file, (AseCel){ 1, 1 }, 1, 1, "\x77\xFF");
  import = imported (file);
  assert_pixel (import, 0, 0, 0, 0x40404080);
  assert_pixel (import, 0, 1, 0, 0x777777FF);
}

static void
test_tilemaps (void)
{
  GByteArray *file = start_file (6, 4, 32, 0), *shifted = start_file (2, 1, 32, 0);
  const guint32 tiles[] = {
    1, 1 | ASE_FLIP_X, 1 | ASE_FLIP_Y, 1 | ASE_TRANSPOSE, 1 | ASE_TRANSPOSE | ASE_FLIP_X, 77,
  };

  ase_tileset (file, 5, 2, "../../rg/bw");
  ase_layer (file, "map", (AseLayer){ ASE_VISIBLE, .type = 2, .tileset = 5 });
  ase_tilemap (file, (AseCel){ 0 }, 3, 2, tiles);
  assert_shows (file, "rggrbw/bwwbrg/rbbr../gwwg..", "");

  ase_tileset (shifted, 0, 2, "../../rg/bw");
  ase_layer (shifted, "map", (AseLayer){ ASE_VISIBLE, .type = 2 });
  ase_tilemap (shifted, (AseCel){ 0, -1, -1 }, 2, 1, (guint32[]){ 1, 1 });
  assert_shows (shifted, "wb", "");
}

static void
test_z_index (void)
{
  static const struct
  {
    int z[3];
    const char *top;
  } cases[] = {
    { { 0, 0, 0 }, "b" }, { { 1, 0, 0 }, "b" },  { { 2, 0, 0 }, "r" },
    { { 0, 1, 0 }, "g" }, { { 0, 0, -1 }, "g" }, { { 0, -5, -5 }, "r" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      GByteArray *file = start_file (1, 1, 32, 3);

      for (int layer = 0; layer < 3; layer++)
        ase_drawing (file, (AseCel){ layer, .z = cases[i].z[layer] }, (char[]){ "rgb"[layer], 0 });
      assert_shows (file, cases[i].top, "");
    }
}

/* Blue is moved down by one: under the group if groups blend, and else only past its top layer. */
static void
test_z_index_in_groups (void)
{
  for (int flags = 1; flags <= 3; flags += 2)
    {
      GByteArray *file = start_file (1, 1, 32, 0);

      file->data[ASE_FLAGS_AT] = flags;
      ase_layer (file, "group", (AseLayer){ ASE_VISIBLE, .type = 1 });
      ase_layer (file, "red", (AseLayer){ ASE_VISIBLE, .level = 1 });
      ase_layer (file, "empty", (AseLayer){ ASE_VISIBLE, .level = 1 });
      ase_layer (file, "blue", plain);
      ase_drawing (file, (AseCel){ 1 }, "r");
      ase_drawing (file, (AseCel){ 3, .z = -1 }, "b");
      assert_shows (file, flags == 3 ? "r" : "b", "");
    }
}

/* Each layer with pixels has a column of its own. */
static GByteArray *
new_layered (void)
{
  GByteArray *file = start_file (6, 1, 32, 0);
  const int columns[] = { 0, 2, 3, 5, 6, 7 };

  ase_layer (file, "body", plain);
  ase_layer (file, "arms", (AseLayer){ ASE_VISIBLE, .type = 1, .fade = 255 });
  ase_layer (file, "left", (AseLayer){ ASE_VISIBLE, .level = 1 });
  ase_layer (file, "a;b", (AseLayer){ 0, .level = 1 });
  ase_layer (file, "drafts", (AseLayer){ 0, .type = 1 });
  ase_layer (file, "left", (AseLayer){ ASE_VISIBLE, .level = 1 });
  ase_layer (file, "body", plain);
  ase_layer (file, "photo", (AseLayer){ ASE_VISIBLE | ASE_REFERENCE });
  for (int x = 0; x < 6; x++)
    ase_drawing (file, (AseCel){ columns[x], x }, "r");
  return file;
}

static void
test_layer_choice (void)
{
  static const char *const cases[][3] = {
    { "", "rr..r.", "reference-layer" },
    { "arms", ".r....", "reference-layer" },
    { "drafts;body;", "r..r..", "reference-layer" },
    { "body#2;arms/a%3Bb;", "..r.r.", "reference-layer" },
    { "left;photo", ".r.r..", "reference-layer" },
    { "arms/left;legs;", ".r....", "reference-layer missing-layer" },
    { "legs", "rr..r.", "reference-layer missing-layer" },
  };
  g_autoptr (MemoryFiles) files = memory_files_new ();
  g_autoptr (GByteArray) file = new_layered ();

  memory_files_add (files, "/hero.ase", file->data, file->len);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (AnimImport) import = anim_import_new ("/hero.ase", NULL);

      g_assert_true (anim_record_set (&import->sprite->record, "Layers", cases[i][0], NULL));
      g_assert_true (anim_import_read (import, &files->job, NULL));
      assert_frames (import, cases[i][1]);
      assert_notes (import, cases[i][2]);
    }
}

static void
test_layer_list (void)
{
  g_autoptr (AnimImport) import = imported (new_layered ());
  g_autoptr (GString) seen = g_string_new (NULL);

  for (int i = 0; i < anim_art_get_n_layers (import->art); i++)
    {
      const AnimLayer *layer = anim_art_get_layer (import->art, i);

      g_string_append_printf (seen, "%c%s ", layer->drawn ? '+' : '-', layer->key);
    }
  g_assert_cmpstr (seen->str, ==, "+body +arms/left -arms/a%3Bb -drafts/left +body#2 ");
  g_assert_cmpstr (anim_art_get_layer (import->art, 2)->label, ==, "arms/a;b");
}

static void
test_opacity (void)
{
  for (int flags = 0; flags < 4; flags++)
    {
      GByteArray *file = start_file (2, 1, 32, 0);
      g_autoptr (AnimImport) import = NULL;

      file->data[ASE_FLAGS_AT] = flags;
      ase_layer (file, "faint", (AseLayer){ ASE_VISIBLE, .fade = 127 });
      ase_layer (file, "group", (AseLayer){ ASE_VISIBLE, .type = 1, .fade = 127 });
      ase_layer (file, "under", (AseLayer){ ASE_VISIBLE, .level = 1 });
      ase_layer (file, "over", (AseLayer){ ASE_VISIBLE, .level = 1 });
      ase_drawing (file, (AseCel){ 0, .fade = 127 }, "r");
      ase_drawing (file, (AseCel){ 2, 1 }, "g");
      ase_drawing (file, (AseCel){ 3, 1 }, "b");
      import = imported (file);

      /* Flag 1 says that layers' opacity counts, and 2 that groups' does: as a whole, so no green
       * shows through. */
      assert_pixel (import, 0, 0, 0, flags & 1 ? 0xFF000040 : 0xFF000080);
      assert_pixel (import, 0, 1, 0, flags == 3 ? 0x0000FF80 : 0x0000FFFF);
    }
}

/* The modes in real numbers, as the W3C and image editors define them. */
static double
mix_exactly (AnimBlendMode mode, double b, double s)
{
  const double results[ANIM_N_BLEND_MODES] = {
    [ANIM_BLEND_NORMAL] = s,
    [ANIM_BLEND_MULTIPLY] = b * s,
    [ANIM_BLEND_SCREEN] = 1 - (1 - b) * (1 - s),
    [ANIM_BLEND_OVERLAY] = b <= 0.5 ? 2 * b * s : 1 - 2 * (1 - b) * (1 - s),
    [ANIM_BLEND_DARKEN] = fmin (b, s),
    [ANIM_BLEND_LIGHTEN] = fmax (b, s),
    [ANIM_BLEND_COLOR_DODGE] = b == 0 ? 0 : b / fmax (1 - s, 1e-9),
    [ANIM_BLEND_COLOR_BURN] = b == 1 ? 1 : 1 - (1 - b) / fmax (s, 1e-9),
    [ANIM_BLEND_HARD_LIGHT] = s <= 0.5 ? 2 * b * s : 1 - 2 * (1 - b) * (1 - s),
    [ANIM_BLEND_SOFT_LIGHT] = b + (2 * s - 1) * (s <= 0.5    ? b - b * b
                                                 : b <= 0.25 ? 16 * b * b * b - 12 * b * b + 3 * b
                                                             : sqrt (b) - b),
    [ANIM_BLEND_DIFFERENCE] = fabs (b - s),
    [ANIM_BLEND_EXCLUSION] = b + s - 2 * b * s,
    [ANIM_BLEND_ADDITION] = b + s,
    [ANIM_BLEND_SUBTRACT] = b - s,
    [ANIM_BLEND_DIVIDE] = b / fmax (s, 1e-9),
  };

  return CLAMP (results[mode], 0, 1);
}

static void
test_channel_modes (void)
{
  for (int mode = 0; mode < ANIM_N_BLEND_MODES; mode++)
    for (int b = 0; b < 256 && (mode < ANIM_BLEND_HUE || mode > ANIM_BLEND_LUMINOSITY); b += 5)
      for (int s = 0; s < 256; s += 3)
        {
          guint8 pixel[] = { b, b, b, 255 };

          anim_blend_row (pixel, (guint8[]){ s, s, s, 255 }, 1, mode, 255);
          g_assert_cmpfloat_with_epsilon (pixel[1], 255 * mix_exactly (mode, b / 255.0, s / 255.0),
                                          mode == ANIM_BLEND_EXCLUSION ? 1 : 0.501);
        }
}

static void
test_whole_color_modes (void)
{
  /* From the W3C's formulas, rounded down. The backdrop has a luminosity of 124.5 and a saturation
   * of 150, and the source 97.2 and 80. */
  static const guint32 expected[] = { 0x299ABFFF, 0xA46F54FF, 0x508CA0FF, 0xAC4816FF };

  for (int mode = ANIM_BLEND_HUE; mode <= ANIM_BLEND_LUMINOSITY; mode++)
    {
      GByteArray *file = start_file (2, 1, 32, 1);
      g_autoptr (AnimImport) import = NULL;

      ase_layer (file, "top", (AseLayer){ ASE_VISIBLE, .mode = mode });
      ase_cel (file, (AseCel){ 0 }, 1, 1, (guint8[]){ 200, 100, 50, 255 });
      ase_cel (file, (AseCel){ 1 }, 2, 1, (guint8[]){ 53, 113, 133, 255, 1, 2, 3, 4 });
      import = imported (file);

      assert_pixel (import, 0, 0, 0, expected[mode - ANIM_BLEND_HUE]);
      assert_pixel (import, 0, 1, 0, 0x01020304);
    }
}

/* A colour with no saturation comes out as the grey of the backdrop's luminosity. */
static void
test_equal_channels (void)
{
  static const struct
  {
    int mode;
    guint8 under[4], over[4];
    guint32 expected;
  } cases[] = {
    { ANIM_BLEND_SATURATION, { 128, 128, 128, 255 }, { 255, 0, 0, 255 }, 0x808080ff },
    { ANIM_BLEND_SATURATION, { 200, 50, 50, 255 }, { 90, 90, 90, 255 }, 0x5e5e5eff },
    { ANIM_BLEND_HUE, { 200, 100, 50, 255 }, { 128, 128, 128, 255 }, 0x7c7c7cff },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      GByteArray *file = start_file (1, 1, 32, 1);
      g_autoptr (AnimImport) import = NULL;

      ase_layer (file, "top", (AseLayer){ ASE_VISIBLE, .mode = cases[i].mode });
      ase_cel (file, (AseCel){ 0 }, 1, 1, cases[i].under);
      ase_cel (file, (AseCel){ 1 }, 1, 1, cases[i].over);
      import = imported (file);
      assert_pixel (import, 0, 0, 0, cases[i].expected);
    }
}

static void
test_losses (void)
{
  GByteArray *file = start_file (1, 1, 32, 0);

  file->data[ASE_PIXEL_WIDTH_AT] = 2;
  ase_chunk (file, 0x2007, "wwzd", 2, 0, 12, 0);
  ase_chunk (file, 0x7777, "d", 0);
  ase_chunk (file, 0x2023, "dddwwzsdd", 0, 1, 3, 8, 8, 16, "elsewhere", 0, 0);
  ase_layer (file, "new", (AseLayer){ ASE_VISIBLE, .mode = 99 });
  ase_layer (file, "map", (AseLayer){ ASE_VISIBLE, .type = 2 });
  ase_drawing (file, (AseCel){ 0 }, "g");
  ase_tilemap (file, (AseCel){ 1 }, 1, 1, (guint32[]){ 1 });
  assert_shows (file, "g",
                "pixel-ratio colour-profile blend-mode external-tileset unknown-content");
}

static void
test_damaged (void)
{
  GByteArray *files[8];

  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    files[i] = start_file (1, 1, 32, 1);

  ase_drawing (files[0], (AseCel){ 1 }, "r");
  assert_refused (files[0], ANIM_ERROR_INVALID, "Frame 0: byte 173: A cel is on layer 1");
  ase_link (files[1], (AseCel){ 0 }, 0);
  assert_refused (files[1], ANIM_ERROR_INVALID, "no earlier cel");
  ase_drawing (files[2], (AseCel){ 0 }, "r");
  files[2]->data[files[2]->len - 1] ^= 1;
  assert_refused (files[2], ANIM_ERROR_INVALID, "Frame 0: layer “layer”: The compressed pixels");
  ase_chunk (files[3], 0x2005, "zwzwwd", 7, 2, 7, 16000, 16000, 0);
  assert_refused (files[3], ANIM_ERROR_INVALID, "too little data for 16000×16000");
  ase_chunk (files[4], 0x2022, "ddds", 4000000000, 0, 0, "endless");
  assert_refused (files[4], ANIM_ERROR_INVALID, "too short");
  ase_tilemap (files[5], (AseCel){ 0 }, 1, 1, (guint32[]){ 1 });
  assert_refused (files[5], ANIM_ERROR_INVALID, "no tileset");
  files[6]->data[132] = 0;
  assert_refused (files[6], ANIM_ERROR_INVALID, "header is damaged");
  ase_drawing (files[7], (AseCel){ 0 }, "r");
  ase_drawing (files[7], (AseCel){ 0 }, "g");
  assert_refused (files[7], ANIM_ERROR_INVALID, "two cels");

  assert_refused (start_file (1, 1, 24, 1), ANIM_ERROR_INVALID, "24 bits");
  assert_refused (ase_new (1, 1, 32), ANIM_ERROR_INVALID, "no frames");
  assert_refused_when_cut (new_layered (), 6, "cut short");
}

static void
test_oversized (void)
{
  GByteArray *heavy = start_file (16384, 16384, 32, 1), *deep = start_file (1, 1, 32, 0);

  assert_refused (start_file (16385, 1, 32, 1), ANIM_ERROR_LIMIT, "16384 pixels a side");
  ase_frame (heavy, 100);
  ase_frame (heavy, 100);
  assert_refused (heavy, ANIM_ERROR_LIMIT, "2 GiB");
  for (int level = 0; level <= ANIM_MAX_NESTING; level++)
    ase_layer (deep, "group", (AseLayer){ ASE_VISIBLE, .type = 1, .level = level });
  assert_refused (deep, ANIM_ERROR_LIMIT, "64 deep");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/aseprite/cels", test_cels);
  g_test_add_func ("/aseprite/links", test_links);
  g_test_add_func ("/aseprite/transparent-index", test_transparent_index);
  g_test_add_func ("/aseprite/palettes", test_palettes);
  g_test_add_func ("/aseprite/grayscale", test_grayscale);
  g_test_add_func ("/aseprite/tilemaps", test_tilemaps);
  g_test_add_func ("/aseprite/z-index", test_z_index);
  g_test_add_func ("/aseprite/z-index-in-groups", test_z_index_in_groups);
  g_test_add_func ("/aseprite/equal-channels", test_equal_channels);
  g_test_add_func ("/aseprite/layer-choice", test_layer_choice);
  g_test_add_func ("/aseprite/layer-list", test_layer_list);
  g_test_add_func ("/aseprite/opacity", test_opacity);
  g_test_add_func ("/aseprite/blend/channels", test_channel_modes);
  g_test_add_func ("/aseprite/blend/whole-colors", test_whole_color_modes);
  g_test_add_func ("/aseprite/losses", test_losses);
  g_test_add_func ("/aseprite/damaged", test_damaged);
  g_test_add_func ("/aseprite/oversized", test_oversized);
  return g_test_run ();
}
