/* Writes the seeds of the binary formats, as FOLDER/TARGET/NAME. Those of the text formats are in
 * the seeds folder. */

#include "formats/vox/anim-vox.h"
#include "support/ase-writer.h"
#include "support/flipbook-writers.h"
#include "support/still-writers.h"
#include "support/volumes.h"
#include "support/westwood-writers.h"

static const char *root;

/* Takes @file. */
static void
save (const char *target, const char *name, GByteArray *file)
{
  g_autofree char *folder = g_build_filename (root, target, NULL);
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autoptr (GError) error = NULL;

  g_mkdir_with_parents (folder, 0777);
  g_file_set_contents (path, (const char *) file->data, file->len, &error);
  g_assert_no_error (error);
  g_byte_array_unref (file);
}

static GByteArray *
make_layers (void)
{
  GByteArray *file = ase_new (4, 4, 32);

  file->data[ASE_FLAGS_AT] = 3;
  ase_frame (file, 100);
  ase_tileset (file, 0, 2, "../../rg/bh");
  ase_layer (file, "sky", (AseLayer){ ASE_VISIBLE | ASE_BACKGROUND });
  ase_layer (file, "group", (AseLayer){ ASE_VISIBLE, .type = 1, .fade = 9 });
  ase_layer (file, "hue", (AseLayer){ ASE_VISIBLE, .level = 1, .mode = 12 });
  ase_layer (file, "map", (AseLayer){ ASE_VISIBLE, .type = 2, .level = 1, .mode = 6 });
  ase_drawing (file, (AseCel){ 0, .raw = TRUE }, "rgbw/khhk");
  ase_drawing (file, (AseCel){ 2, -1, 1, 2, .raw = TRUE }, "hg/bh");
  ase_tilemap (file, (AseCel){ 3 }, 2, 1, (guint32[]){ 1, 1 | ASE_TRANSPOSE | ASE_FLIP_Y });
  ase_frame (file, 50);
  ase_link (file, (AseCel){ 3, 1 }, 0);
  ase_drawing (file, (AseCel){ 2 }, "w");
  return file;
}

static GByteArray *
make_timeline (void)
{
  GByteArray *file = ase_new (2, 2, 16);

  ase_frame (file, 100);
  ase_layer (file, "ink", (AseLayer){ ASE_VISIBLE });
  ase_tags (file, (AseTag[]){ { "all", 0, 4, ASE_PINGPONG, 4 },
                              { "in", 1, 3, ASE_PINGPONG_REVERSE, 3 },
                              { "in", 3, 4, ASE_FORWARD, 2 },
                              { NULL } });
  ase_chunk (file, 0x2022, "dddsdddddzdd", 1, 3, 0, "hit", 1, 0, 0, 2, 2, 16, 1, 1);
  ase_cel (file, (AseCel){ .raw = TRUE }, 2, 1, "abcd");
  ase_chunk (file, 0x2020, "ds", 1, "step");
  for (int i = 0; i < 4; i++)
    ase_frame (file, 83);
  ase_link (file, (AseCel){ 0 }, 0);
  return file;
}

static GByteArray *
make_indexed (void)
{
  GByteArray *file = ase_new (3, 1, 8);

  ase_frame (file, 100);
  ase_chunk (file, 0x2007, "wwz", 1, 0, 12);
  ase_chunk (file, 0x0011, "wbbbbb", 1, 1, 1, 0, 63, 0);
  ase_layer (file, "ink", (AseLayer){ ASE_VISIBLE });
  ase_cel (file, (AseCel){ 0 }, 3, 1, "\0\1\2");
  ase_frame (file, 0);
  ase_palette (file, 1, "rgh");
  ase_link (file, (AseCel){ 0 }, 0);
  return file;
}

static void
save_flipbooks (void)
{
  static const Page pages[] = {
    { "rgbw/khhk/..../rrrr", .delay = 10, .disposal = PAGE_RESTORE, .interlaced = TRUE },
    { "h./.g", 2, 2, .disposal = PAGE_CLEAR },
    { "b", .delay = 1, .replaces = TRUE, .denominator = 30 },
    { NULL },
  };

  save ("gif", "loop", gif_new (4, 4, 2, pages));
  save ("gif", "still", gif_new (0, 0, -1, pages + 2));
  save ("apng", "loop", apng_new (4, 4, 2, NULL, pages));
  save ("apng", "poster", apng_new (1, 1, 0, "w", pages + 2));
  save ("webp", "loop", webp_new (4, 4, 2, pages));
  save ("webp", "still", webp_new (1, 1, -1, pages + 2));
}

static void
save_stills (void)
{
  save ("still", "bmp", bmp_new (2, ".hwrgb", "2103"));
  save ("still", "packed-bmp", bmp_new_packed ());
  save ("still", "packed-tga", tga_new_packed ());
  save ("still", "tiff", tiff_new_drawn (3, 0));
  save ("still", "jpeg", jpeg_new (3));
}

static void
save_vox (const char *name, const char *keys)
{
  g_autoptr (AnimFill) fill = make_fill (keys);

  save ("vox", name, g_bytes_unref_to_array (anim_vox_encode (fill, (AnimWatcher){ 0 }, NULL)));
}

static GByteArray *
make_archive (MixKind kind)
{
  GByteArray *inner = mix_new (
      MIX_ENCIPHERED - kind, (MixMember[]){ { "fire.shp", shp_new_plain (2, "r./pb") }, { NULL } });

  return mix_new (
      kind, (MixMember[]){ { "conquer.mix", inner }, { "anim.pal", pal_new_jasc () }, { NULL } });
}

static void
save_game_art (void)
{
  static const ShpFrame frames[] = {
    { "" },   { "r..g/.bp." }, { "w./.k", 1, .raw = TRUE }, { "rgb/r...", 3, 1, .narrower = 1 },
    { NULL },
  };

  save ("shp", "varied", shp_new (4, 2, frames));
  save ("shp", "single", shp_new_plain (1, "r"));
  save ("old-shp", "varied", old_shp_new ());
  save ("pal", "binary", pal_new_flat (63, 1, 0));
  save ("pal", "jasc", pal_new_jasc ());
  save ("mix", "old", make_archive (MIX_OLD));
  save ("mix", "flagged", make_archive (MIX_FLAGGED));
  save ("mix", "enciphered", make_archive (MIX_ENCIPHERED));
}

int
main (int argc, char **argv)
{
  if (argc != 2)
    {
      g_printerr ("Usage: make-seeds FOLDER\n");
      return 2;
    }

  root = argv[1];
  save ("aseprite", "layers", make_layers ());
  save ("aseprite", "timeline", make_timeline ());
  save ("aseprite", "indexed", make_indexed ());
  save_flipbooks ();
  save_stills ();
  save_game_art ();
  save_vox ("cube", "Bounds=0,0,0,2,2,2 Seeds=0,0,0");
  save_vox ("two-models", "Bounds=-9,0,0,260,0,0 Seeds=0,0,0");
  return 0;
}
