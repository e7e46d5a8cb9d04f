/* --grid auto from what a sheet says of itself, from its siblings and from its pixels. */

#include <string.h>

#include "codecs/anim-png-chunk.h"
#include "codecs/anim-png.h"
#include "support/drawings.h"
#include "support/lettered.h"
#include "support/run-cli.h"
#include "support/vectors.h"

#define FEWEST_RIGHT 92

/* One colour all over, so that the pixels say nothing. */
static AnimImage *
make_plain (int width, int height)
{
  AnimImage *image = anim_image_new (width, height, NULL);

  memset (image->pixels, 0xff, (gsize) width * height * 4);
  return image;
}

/* Returns what was said of the guess. */
static const char *
assert_cut (Scratch *scratch, const char *name, const char *frames)
{
  g_autofree char *command = g_strdup_printf ("info '%s' --grid auto", name);
  CliOutput output = run_cli (scratch, 0, command);
  g_auto (GStrv) words = g_strsplit_set (output.out, "\t\n", -1);

  g_assert_cmpstr (words[2], ==, frames);
  return output.err;
}

/* Four black squares on white, with a rim of the grey @rim. Returns what the import said. */
static const char *
import_squares (Scratch *scratch, int rim)
{
  g_autoptr (AnimImage) sheet = anim_image_new (64, 16, NULL);

  memset (sheet->pixels, 255, 64 * 16 * 4);
  for (int y = 3; y < 13; y++)
    for (int x = 0; x < 64; x++)
      if (x % 16 >= 3 && x % 16 < 13)
        memset (anim_image_pixel (sheet, x, y), x % 16 == 3 || x % 16 == 12 ? rim : 0, 3);
  scratch_write_png (scratch, "a.png", sheet);
  return run_cli (scratch, 0, "import a.png --grid auto --output p.animproj").err;
}

static void
test_noisy_background (void)
{
  g_autoptr (Scratch) clean = scratch_new (), noisy = scratch_new ();

  g_assert_nonnull (strstr (import_squares (clean, 128), "made #ffffff clear"));
  g_assert_nonnull (strstr (import_squares (noisy, 251), "and kept the background"));
  g_assert_null (strstr (scratch_read (noisy, "p.animproj"), "KeyColor"));
}

static void
test_names (void)
{
  static const char *const cases[][2] = {
    { "spr_run_strip8.png", "8 frames of 12x48" }, { "Run_Strip3_32x32.png", "3 frames of 32x48" },
    { "hero (32x48).png", "3 frames of 32x48" },   { "24×24 hero.png", "8 frames of 24x24" },
    { "smoke_4x2.png", "8 frames of 24x24" },      { "hero_96x48.png", "1 frame of 96x48" },
    { "hero_1920x1080.png", "1 frame of 96x48" },  { "hero_strip7.png", "1 frame of 96x48" },
    { "hero_0x0.png", "1 frame of 96x48" },        { "airstrip2.png", "1 frame of 96x48" },
    { "AIRSTRIP2.png", "1 frame of 96x48" },       { "runStrip4.png", "4 frames of 24x48" },
  };
  g_autoptr (AnimImage) sheet = make_plain (96, 48);
  g_autoptr (AnimImage) drawn = lettered_sheet_new ("abcd/efgh/ijkl");
  g_autoptr (Scratch) other = scratch_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Scratch) scratch = scratch_new ();

      scratch_write_png (scratch, cases[i][0], sheet);
      g_assert_null (strstr (assert_cut (scratch, cases[i][0], cases[i][1]), "unsure"));
    }

  scratch_write_png (other, "a_16x8.png", drawn);
  g_assert_nonnull (strstr (assert_cut (other, "a_16x8.png", "6 frames of 16x8"),
                            "unsure. If it is wrong, try --grid with 8x8"));
  g_assert_nonnull (strstr (assert_cut (other, "a_16x8.png", "6 frames of 16x8"), ", islands"));
}

static void
test_text_chunks (void)
{
  static const char *const cases[][3] = {
    { "FrameSize", "32, 24", "6 frames of 32x24" },
    { "FrameAmount", "4", "4 frames of 24x48" },
    { "FrameSize", "0,24", "2 frames of 48x48" },
    { "FrameSizes", "32,24", "2 frames of 48x48" },
  };
  const gsize header = ANIM_PNG_SIGNATURE_SIZE + 25;
  g_autoptr (AnimImage) sheet = make_plain (96, 48);
  g_autoptr (GBytes) png = anim_png_encode (sheet, NULL);
  const guint8 *data = g_bytes_get_data (png, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Scratch) scratch = scratch_new ();
      g_autoptr (GByteArray) file = g_byte_array_append (g_byte_array_new (), data, header);
      guint start = anim_png_begin_chunk (file, "tEXt");

      g_byte_array_append (file, (const guint8 *) cases[i][0], strlen (cases[i][0]) + 1);
      g_byte_array_append (file, (const guint8 *) cases[i][1], strlen (cases[i][1]));
      anim_png_end_chunk (file, start);
      g_byte_array_append (file, data + header, g_bytes_get_size (png) - header);
      scratch_write (scratch, "a_strip2.png", file->data, file->len);
      assert_cut (scratch, "a_strip2.png", cases[i][2]);
    }
}

static void
test_siblings (void)
{
  g_autoptr (AnimImage) body = lettered_sheet_new ("abcd/efgh/ijkl");
  g_autoptr (AnimImage) dagger = lettered_sheet_new ("..../..a./....");
  g_autoptr (AnimImage) picture = make_plain (body->width, body->height);
  g_autoptr (Scratch) scratch = scratch_new ();

  scratch_write_png (scratch, "alone/dagger.png", dagger);
  assert_cut (scratch, "alone/dagger.png", "1 frame of 32x24");

  scratch_write_png (scratch, "body.png", body);
  scratch_write_png (scratch, "dagger.png", dagger);
  memset (picture->pixels, 0, 4);
  scratch_write_png (scratch, "picture.png", picture);
  g_assert_nonnull (strstr (assert_cut (scratch, "dagger.png", "12 frames of 8x8"), "body.png"));
  assert_cut (scratch, "picture.png", "1 frame of 32x24");

  run_cli (scratch, 0, "import body.png --grid 16x8 --output p.animproj");
  run_cli (scratch, 0, "import alone/dagger.png --grid auto --output p.animproj");
  g_assert_nonnull (strstr (scratch_read (scratch, "p.animproj"), "dagger.png\nGrid=16x8\n"));
}

/* Discs of many sizes, of which the larger meet their neighbours. */
static void
test_touching (void)
{
  g_autoptr (AnimImage) sheet = anim_image_new (64, 48, NULL);
  g_autoptr (Scratch) scratch = scratch_new ();

  for (int y = 0; y < sheet->height; y++)
    for (int x = 0; x < sheet->width; x++)
      {
        int across = 2 * (x % 16) - 15, down = 2 * (y % 16) - 15,
            width = 15 + (x / 16 + y / 16) % 3;

        if (across * across + down * down <= width * width + 20)
          memcpy (anim_image_pixel (sheet, x, y), drawing_get_color ('r'), 4);
      }
  scratch_write_png (scratch, "a.png", sheet);
  assert_cut (scratch, "a.png", "12 frames of 16x16");
}

static void
test_uncovered (void)
{
  static const char *const cases[][3] = {
    { "rrggb/rrggb", "2x2", "2 pixels of the art" },
    { "rrgg/rrgg/..b.", "2x2", "1 pixel of the art" },
    { "rrgg./rrgg.", "2x2", NULL },
    { "wrwgw/wrwgw", "2x2", NULL },
    { "rrbgg/rr.gg", "2x2 --spacing 1", "1 pixel of the art" },
    { "rrkgg/rrkgg", "2x2 --spacing 1", NULL },
    { "rrrggg/rrrggg/bbbwww", "1x1 --margin 1 --spacing 2", "6 pixels of the art" },
    { "rrrggg/rrrggg/rrrggg", "1x1 --margin 1 --spacing 2", NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Scratch) scratch = scratch_new ();
      g_autoptr (AnimImage) sheet = drawing_to_image (cases[i][0]);
      g_autofree char *command = g_strconcat ("info a.png --grid ", cases[i][1], NULL);
      const char *said;

      scratch_write_png (scratch, "a.png", sheet);
      said = run_cli (scratch, 0, command).err;
      if (cases[i][2] != NULL)
        g_assert_nonnull (strstr (said, cases[i][2]));
      else
        g_assert_cmpstr (said, ==, "");
    }
}

/* Each is copied under a name that tells nothing. */
static void
test_corpus (void)
{
  const char *corpus = g_getenv ("ANIMEDITOR_CORPUS");
  g_autoptr (GPtrArray) rows = read_vectors ("sheet-grids.tsv");
  g_autoptr (Scratch) scratch = scratch_new ();
  int right = 0;

  if (corpus == NULL)
    {
      g_test_skip ("ANIMEDITOR_CORPUS is not set");
      return;
    }

  for (guint i = 0; i < rows->len; i++)
    {
      char **row = rows->pdata[i];
      g_autofree char *path = g_build_filename (corpus, row[0], NULL), *bytes = NULL;
      g_autofree char *expected = g_strdup_printf (" frames of %s\n", row[1]);
      gsize size;

      g_assert_true (g_file_get_contents (path, &bytes, &size, NULL));
      scratch_write (scratch, "sheet.png", bytes, (gssize) size);
      if (strstr (run_cli (scratch, 0, "info sheet.png --grid auto").out, expected) != NULL)
        right++;
      else
        g_test_message ("Wrong: %s", row[0]);
    }
  g_test_message ("%d of %u are right", right, rows->len);
  g_assert_cmpint (right, >=, FEWEST_RIGHT);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/grid-guesses/noisy-background", test_noisy_background);
  g_test_add_func ("/grid-guesses/names", test_names);
  g_test_add_func ("/grid-guesses/text-chunks", test_text_chunks);
  g_test_add_func ("/grid-guesses/siblings", test_siblings);
  g_test_add_func ("/grid-guesses/touching", test_touching);
  g_test_add_func ("/grid-guesses/uncovered", test_uncovered);
  g_test_add_func ("/grid-guesses/corpus", test_corpus);
  return g_test_run ();
}
