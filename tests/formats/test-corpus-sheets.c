/* Sheets, atlases and folders that other people made. */

#include <stdlib.h>
#include <string.h>

#include "document/anim-slicing.h"
#include "formats/import/anim-slicing-guess.h"
#include "support/drawings.h"

static const char *corpus;

static AnimImport *
open_art (const char *name)
{
  g_autofree char *path = g_build_filename (corpus, name, NULL);
  g_autoptr (GError) error = NULL;
  AnimImport *import = anim_import_new (path, NULL);

  anim_import_read (import, NULL, &error);
  g_assert_no_error (error);
  return import;
}

static AnimImport *
open_and_guess (const char *name)
{
  AnimImport *import = open_art (name);
  g_autofree char *done = anim_sprite_guess_slicing (import->sprite, ANIM_GUESS_ANY, NULL, NULL);

  g_assert_nonnull (done);
  anim_sprite_slice (import->sprite);
  return import;
}

static AnimImage *
flatten (const AnimArt *art, int frame)
{
  return anim_frame_flatten (anim_art_get_frame (art, frame), NULL);
}

static void
assert_same_frame (const AnimArt *art, int frame, const AnimArt *other, int other_frame)
{
  g_autoptr (AnimImage) a = flatten (art, frame);
  g_autoptr (AnimImage) b = flatten (other, other_frame);

  g_assert_cmpint (a->width, ==, b->width);
  g_assert_cmpmem (a->pixels, a->width * a->height * 4, b->pixels, b->width * b->height * 4);
}

/* Opens each art file, and each folder of nothing but PNGs. Returns how many files there were. */
static int
open_all (const char *folder)
{
  g_autofree char *path = g_build_filename (corpus, folder, NULL);
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);
  const char *entry;
  int count = 0, pictures = 0;

  while (dir != NULL && (entry = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *name = g_build_filename (folder, entry, NULL);

      if (g_regex_match_simple ("\\.(png|gif|webp|ase|aseprite|json|xml|atlas|tres|mcmeta)$", entry,
                                0, 0))
        {
          anim_import_free (open_art (name));
          pictures += g_str_has_suffix (entry, ".png");
          count++;
        }
      else if (!g_str_equal (entry, "westwood") && !g_str_equal (entry, "vox"))
        count += open_all (name);
    }

  if (pictures > 0 && strstr (folder, "pack/") != NULL)
    {
      g_autoptr (AnimImport) import = open_art (folder);

      g_assert_cmpint (anim_art_get_n_frames (import->art), ==, count);
    }
  return count;
}

static void
test_everything_opens (void)
{
  g_assert_cmpint (open_all ("."), >=, 360);
}

static void
test_guesses (void)
{
  static const struct
  {
    const char *name, *slicing;
    int n_frames;
  } sheets[] = {
    { "sheets/grid/boy-strip.png", "grid 44 64 0 0", 6 },
    { "sheets/grid/caverman.png", "grid 97 71 0 0", 42 },
    { "sheets/grid/mage-151x100.png", "grid 151 100 0 0", 20 },
    { "sheets/grid/ninja.png", "grid 16 16 0 0", 28 },
    { "sheets/margins/test-tileset.png", "grid 64 64 0 0", 9 },
    { "sheets/margins/test-tileset-w64h64.png", "grid 64 64 1 2", 9 },
    { "sheets/margins/test-tileset-w64h64e10.png", "grid 64 64 10 20", 9 },
    { "sheets/irregular/all-characters-white-bg.png", "islands 0 1 key ffffffff", 8 },
    { "godot/atlas/textures/small_8_direction_characters.png", "grid 16 24 0 0", 96 },
    { "atlas/aseprite-flixel/player.png", "grid 80 110 0 0", 25 },
    { "atlas/aseprite-goaseprite/16x16Deliveryman.png", "grid 16 16 0 0", 6 },
    { "atlas/aseprite-peachy/sound.png", "grid 48 48 0 0", 16 },
    { "minecraft/blazewood.png", "grid 16 16 0 0", 7 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (sheets); i++)
    {
      g_autoptr (AnimImport) import = open_and_guess (sheets[i].name);

      g_assert_cmpstr (import->sprite->sliced_as, ==, sheets[i].slicing);
      g_assert_cmpint (anim_sprite_get_n_frames (import->sprite), ==, sheets[i].n_frames);
    }
}

static void
test_same_art_packed_twice (void)
{
  g_autoptr (AnimImport) plain = open_and_guess ("sheets/margins/test-tileset.png");
  g_autoptr (AnimImport) extruded = open_and_guess ("sheets/margins/test-tileset-w64h64e10.png");
  g_autoptr (AnimImport) whole = open_art ("atlas/texturepacker-array/test-rotation.json");
  g_autoptr (AnimImport) trimmed = open_art ("atlas/texturepacker-array/test-trim-rotation.json");

  for (int i = 0; i < 9; i++)
    assert_same_frame (plain->sprite->art, i, extruded->sprite->art, i);

  /* Frame 0 has another canvas in each. */
  for (int i = 1; i < 4; i++)
    assert_same_frame (whole->art, i, trimmed->art, i);
}

/* One atlas has the stars trimmed, rotated and at half size; the other has them as drawn. */
static void
test_rotated_stars (void)
{
  g_autoptr (AnimImport) halved = open_art ("atlas/texturepacker-hash/building1.json");
  g_autoptr (AnimImport) drawn = open_art ("atlas/texturepacker-hash/multi-pack-0.json");

  for (int star = 0; star < 4; star++)
    {
      g_autoptr (AnimImage) small = flatten (halved->art, star + 1);
      g_autoptr (AnimImage) large = flatten (drawn->art, star);

      g_assert_cmpint (small->width * 2, ==, large->width);
      for (int i = 0; i < small->width * small->height; i++)
        {
          int x = i % small->width, y = i / small->width, alpha = 0;

          for (int part = 0; part < 4; part++)
            alpha += anim_image_pixel (large, 2 * x + part % 2, 2 * y + part / 2)[3];
          g_assert_cmpint (abs (alpha / 4 - anim_image_pixel (small, x, y)[3]), <, 64);
        }
    }
}

static void
test_described_sheets (void)
{
  g_autoptr (AnimImport) godot = open_art ("godot/atlas/player/player_frames.tres");
  g_autoptr (AnimImport) sheet =
      open_and_guess ("godot/atlas/textures/small_8_direction_characters.png");
  g_autoptr (AnimImport) loose = open_art ("godot/loose/grid_movement/pawns/anim_player.tres");
  g_autoptr (AnimImport) bump =
      open_art ("godot/loose/grid_movement/pawns/player_exploration_bump.png");
  g_autoptr (AnimImport) wood = open_art ("minecraft/blazewood.png.mcmeta");
  g_autoptr (AnimImport) stones = open_art ("sheets/irregular/spritesheet_stone.xml");
  AnimRect first = anim_art_get_frame (stones->art, 0)->area;

  /* Its first region is at 64, 48: column 4 of row 2. */
  assert_same_frame (godot->art, 0, sheet->sprite->art, 2 * 8 + 4);
  assert_same_frame (loose->art, 0, bump->art, 0);
  assert_field (loose, 0, "Mode", "oneshot");
  assert_field (wood, 0, "Frames", "6;6;5;4;3;2;1;0;1;2;3;4;5;6;5;4;5;6;5;");
  assert_field (wood, 0, "Fps", "5");
  g_assert_cmpmem (&first, sizeof first, (&(AnimRect){ 220, 720, 140, 70 }), sizeof first);
}

static void
run_with_corpus (gconstpointer test)
{
  if (corpus == NULL)
    g_test_skip ("ANIMEDITOR_CORPUS is not set");
  else
    ((GTestFunc) test) ();
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  corpus = g_getenv ("ANIMEDITOR_CORPUS");
  g_test_add_data_func ("/corpus/sheets/everything-opens", test_everything_opens, run_with_corpus);
  g_test_add_data_func ("/corpus/sheets/guesses", test_guesses, run_with_corpus);
  g_test_add_data_func ("/corpus/sheets/packed-twice", test_same_art_packed_twice, run_with_corpus);
  g_test_add_data_func ("/corpus/sheets/rotated-stars", test_rotated_stars, run_with_corpus);
  g_test_add_data_func ("/corpus/sheets/described", test_described_sheets, run_with_corpus);
  return g_test_run ();
}
