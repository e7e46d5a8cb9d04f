/* GIF, APNG and WebP. */

#include <gif_lib.h>
#include <string.h>

#include "support/flipbook-writers.h"

#define PAGES(...) ((const Page[]){ __VA_ARGS__, { NULL } })

static const Page two_pages[] = { { "r", .delay = 10 }, { "g", .delay = 10 }, { NULL } };

/* Each image's own mode differs from that of the one before, so using the wrong one shows. */
static const Page disposals[] = {
  { "rrrr", .delay = 10, .disposal = PAGE_KEEP },
  { "g", .x = 0, .delay = 10, .disposal = PAGE_CLEAR },
  { "b", .x = 1, .delay = 10, .disposal = PAGE_RESTORE },
  { "w", .x = 2, .delay = 10, .disposal = PAGE_KEEP },
  { ".k", .x = 2, .delay = 10, .disposal = PAGE_CLEAR },
  { "g", .x = 0, .delay = 10 },
  { NULL },
};
#define DISPOSED "rrrr grrr .brr .rwr .rwk gr.."

static void
test_gif_disposal (void)
{
  g_autoptr (AnimImport) import = imported (gif_new (4, 1, 0, disposals));
  g_autoptr (AnimImport) first = imported (gif_new (
      2, 1, 0, PAGES ({ "rr", .delay = 1, .disposal = PAGE_RESTORE }, { "g", .delay = 1 })));

  g_assert_cmpstr (import->format->id, ==, "gif");
  assert_frames (import, DISPOSED);
  assert_notes (import, "");
  assert_frames (first, "rr g.");
  assert_notes (first, "short-delay");
}

static void
test_gif_no_delay (void)
{
  g_autoptr (AnimImport) some = imported (
      gif_new (4, 1, 0,
               PAGES ({ "r" }, { "g", .x = 1, .delay = 5 }, { "w", .x = 3, .disposal = PAGE_CLEAR },
                      { "b", .x = 2, .delay = 7 }, { "k" })));
  g_autoptr (AnimImport) none = imported (gif_new (2, 1, 0, PAGES ({ "r" }, { "g", .x = 1 })));

  assert_frames (some, "rg.. rgb. kgb.");
  assert_field (some, 0, "Durations", "50ms;70ms;100ms;");
  assert_notes (some, "merged-images no-delay");

  assert_frames (none, "r. rg");
  assert_field (none, 0, "Fps", "10");
  assert_notes (none, "no-delay");
}

static void
test_gif_shapes (void)
{
  const char *tall = "r/g/b/w/k/r/r/g/g/b/b";
  g_autoptr (AnimImport) interlaced =
      imported (gif_new (1, 11, -1, PAGES ({ tall, .interlaced = TRUE })));
  g_autoptr (AnimImport) outside =
      imported (gif_new (2, 2, -1, PAGES ({ "rg/bw", 1, 1, 5 }, { "k", 7, 0, 5 })));
  g_autoptr (AnimImport) no_screen = imported (gif_new (0, 0, -1, PAGES ({ "rg", .x = 1 })));

  assert_frames (interlaced, tall);
  assert_frames (outside, "../.r ../.r");
  assert_notes (outside, "clipped-image");
  assert_frames (no_screen, ".rg");
}

static int
append_bytes (GifFileType *gif, const GifByteType *bytes, int size)
{
  g_byte_array_append (gif->UserData, bytes, size);
  return size;
}

/* Index i is the colour i,0,0. */
static GByteArray *
encode_with_giflib (guint8 *indices, int side, int bits)
{
  GByteArray *file = g_byte_array_new ();
  GifFileType *gif = EGifOpen (file, append_bytes, NULL);
  ColorMapObject *map = GifMakeMapObject (1 << bits, NULL);

  for (int i = 0; i < map->ColorCount; i++)
    map->Colors[i] = (GifColorType){ i, 0, 0 };
  g_assert_true (EGifPutScreenDesc (gif, side, side, bits, 0, NULL));
  g_assert_true (EGifPutImageDesc (gif, 0, 0, side, side, false, map));
  g_assert_true (EGifPutLine (gif, indices, side * side));
  g_assert_true (EGifCloseFile (gif, NULL));
  GifFreeMapObject (map);
  return file;
}

/* From noise, which fills the code table again and again, to runs thousands long. */
static void
test_gif_compression (void)
{
  enum
  {
    SIDE = 200
  };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autofree guint8 *indices = g_malloc ((gsize) SIDE * SIDE);

  for (int bits = 1; bits <= 8; bits++)
    for (int run = 1; run <= 10000; run *= 10)
      {
        g_autoptr (AnimImport) import = NULL;
        g_autoptr (AnimImage) image = NULL;

        for (int i = 0; i < SIDE * SIDE; i++)
          indices[i] = i > 0 && g_rand_int_range (random, 0, run) > 0
                           ? indices[i - 1]
                           : g_rand_int_range (random, 0, 1 << bits);
        import = imported (encode_with_giflib (indices, SIDE, bits));
        image = anim_frame_flatten (anim_art_get_frame (import->art, 0), NULL);
        for (int i = 0; i < SIDE * SIDE; i++)
          g_assert_cmpint (image->pixels[(gsize) i * 4], ==, indices[i]);
      }
}

/* Only two frames this tall fit in one image, so each third starts from another image's pixels. */
static void
test_many_strips (void)
{
  g_autoptr (AnimImport) import = imported (gif_new (4, 8000, 0, disposals));

  assert_pixel (import, 2, 2, 0, 0xFF0000FF);
  assert_pixel (import, 4, 2, 0, 0xFFFFFFFF);
  assert_pixel (import, 5, 1, 0, 0xFF0000FF);
  assert_pixel (import, 5, 2, 0, 0);
  g_assert_cmpuint (anim_art_get_bytes (import->art), ==, 6 * 4 * 8000 * 4);
}

/* A GIF counts the plays after the first, and the others count them all. */
static void
test_loop_counts (void)
{
  const struct
  {
    GByteArray *file;
    const char *plays;
  } cases[] = {
    { gif_new (1, 1, -1, two_pages), "0 1 end" },
    { gif_new (1, 1, 0, two_pages), "0 1 0 1 0 1 0 1" },
    { gif_new (1, 1, 2, two_pages), "0 1 0 1 0 1 end" },
    { apng_new (1, 1, 0, NULL, two_pages), "0 1 0 1 0 1 0 1" },
    { apng_new (1, 1, 1, NULL, two_pages), "0 1 end" },
    { apng_new (1, 1, 2, NULL, two_pages), "0 1 0 1 end" },
    { webp_new (1, 1, 0, two_pages), "0 1 0 1 0 1 0 1" },
    { webp_new (1, 1, 1, two_pages), "0 1 end" },
    { webp_new (1, 1, 2, two_pages), "0 1 0 1 end" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (AnimImport) import = imported (cases[i].file);

      g_assert_cmpuint (import->animations->len, ==, 1);
      g_assert_cmpstr (((AnimRecord *) import->animations->pdata[0])->name, ==, "hero");
      assert_plays (import, 0, cases[i].plays);
    }
}

static void
test_stills (void)
{
  GByteArray *files[] = { gif_new (2, 1, -1, PAGES ({ "gg", .delay = 10 })),
                          webp_new (2, 1, -1, PAGES ({ "gg" })) };

  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autoptr (AnimImport) import = imported (files[i]);

      assert_frames (import, "gg");
      assert_field (import, 0, "Mode", "");
      assert_field (import, 0, "Fps", "");
      assert_notes (import, "");
    }
}

static void
test_apng_disposal (void)
{
  g_autoptr (AnimImport) import = imported (apng_new (4, 1, 0, NULL, disposals));
  g_autoptr (AnimImport) whole = imported (
      apng_new (2, 1, 0, NULL,
                PAGES ({ "rr", .disposal = PAGE_RESTORE }, { "g." },
                       { ".b", .disposal = PAGE_RESTORE, .replaces = TRUE }, { "w", .x = 1 })));

  g_assert_cmpstr (import->format->id, ==, "apng");
  assert_frames (import, DISPOSED);
  assert_frames (whole, "rr g. .b gw");
}

static void
test_apng_blending (void)
{
  g_autoptr (AnimImport) import =
      imported (apng_new (3, 1, 0, NULL, PAGES ({ "b.h" }, { "hhh" }, { "h.", .replaces = TRUE })));

  assert_pixel (import, 1, 0, 0, 0x80007FFF);
  assert_pixel (import, 1, 1, 0, 0xFF000080);
  assert_pixel (import, 1, 2, 0, 0xFF0000C0);
  assert_pixel (import, 2, 0, 0, 0xFF000080);
  assert_pixel (import, 2, 1, 0, 0);
}

static void
test_apng_timing (void)
{
  g_autoptr (AnimImport) mixed = imported (apng_new (
      1, 1, 0, "w", PAGES ({ "r", .delay = 1, .denominator = 8 }, { "g", .delay = 3 }, { "b" })));
  g_autoptr (AnimImport) steady = imported (apng_new (
      1, 1, 0, NULL,
      PAGES ({ "r", .delay = 1, .denominator = 30 }, { "g", .delay = 2, .denominator = 60 })));

  assert_frames (mixed, "r g b");
  assert_field (mixed, 0, "Durations", "125ms;30ms;100ms;");
  assert_notes (mixed, "default-image no-delay");
  assert_field (steady, 0, "Fps", "30");
}

static void
test_webp_frames (void)
{
  g_autoptr (AnimImport) import = imported (webp_new (
      6, 1, 0,
      PAGES ({ "rrrrrr", .delay = 40 }, { "gg", .delay = 83, .disposal = PAGE_CLEAR },
             { "..", .x = 2, .delay = 40 }, { "hh", .x = 4, .delay = 70000, .replaces = TRUE })));

  g_assert_cmpstr (import->format->id, ==, "webp");
  assert_frames (import, "rrrrrr ggrrrr ..rrrr ..rrhh");
  assert_field (import, 0, "Durations", "40ms;83ms;40ms;70000ms;");
}

static void
test_cut_short (void)
{
  /* Until its acTL chunk is whole, an APNG is a PNG. */
  assert_refused_when_cut (apng_new (4, 1, 0, NULL, disposals), 53, "cut short");
  assert_refused_when_cut (webp_new (1, 1, 0, two_pages), 12, "cut short");
}

/* It opens only when it is cut just after an image, and then says that it has no end. */
static void
test_gif_cut_short (void)
{
  g_autoptr (GByteArray) file = gif_new (4, 1, 0, disposals);
  g_autoptr (AnimImport) whole = imported (g_byte_array_ref (file));
  g_autoptr (MemoryFiles) files = memory_files_new ();
  int n_opened = 0;

  for (guint size = 6; size < file->len; size++)
    {
      g_autoptr (AnimImport) import = NULL;
      g_autoptr (GError) error = NULL;

      memory_files_add (files, "/a.gif", file->data, size);
      import = memory_files_import (files, "/a.gif", &error);
      if (import == NULL)
        g_assert_nonnull (strstr (error->message, "cut short"));
      else
        {
          g_assert_cmpint (anim_art_get_n_frames (import->art), ==, ++n_opened);
          assert_notes (import, "gif-no-end");
        }
    }
  g_assert_cmpint (n_opened, ==, anim_art_get_n_frames (whole->art));
}

/* Sets the byte that comes @offset after the last @marker. */
static GByteArray *
change (GByteArray *file, const char *marker, int offset, guint8 value)
{
  guint at = file->len - strlen (marker);

  while (memcmp (file->data + at, marker, strlen (marker)) != 0)
    at--;
  file->data[at + offset] = value;
  return file;
}

static GByteArray *
change_apng (const char *marker, int offset, guint8 value)
{
  GByteArray *file = change (apng_new (1, 1, 0, NULL, two_pages), marker, offset, value);

  apng_mend_checksums (file->data, file->len);
  return file;
}

static void
test_damaged (void)
{
  const AnimError invalid = ANIM_ERROR_INVALID;

  assert_refused (change (gif_new (1, 1, 0, two_pages), ",", 13, 200), invalid,
                  "damaged at image 1");
  assert_refused (gif_new (1, 1, 0, &(Page){ NULL }), invalid, "no frames");
  assert_refused (change (apng_new (1, 1, 0, NULL, two_pages), "fdAT", 9, 77), invalid, "checksum");
  assert_refused (change_apng ("fcTL", 7, 9), invalid, "out of order");
  assert_refused (change_apng ("fcTL", 19, 1), invalid, "outside the canvas");
  assert_refused (change_apng ("fcTL", 28, 3), invalid, "malformed");
  assert_refused (change_apng ("acTL", 7, 3), invalid, "as 3, but has 2");
  assert_refused (change_apng ("fdAT", 9, 77), invalid, "Frame 1: ");
  assert_refused (change (webp_new (1, 1, 0, two_pages), "VP8L", 13, 0xFF), invalid, "Frame 1");
}

static void
test_oversized (void)
{
  const Page *three = PAGES ({ "r", .delay = 1 }, { "g", .delay = 1 }, { "b", .delay = 1 });
  g_autofree Page *many = g_new0 (Page, ANIM_MAX_FRAMES + 2);

  assert_refused (gif_new (16385, 1, 0, three), ANIM_ERROR_LIMIT, "16384 pixels a side");
  assert_refused (apng_new (1, 16385, 0, NULL, three), ANIM_ERROR_LIMIT, "16384 pixels a side");
  assert_refused (webp_new (16385, 1, 0, three), ANIM_ERROR_LIMIT, "16384 pixels a side");
  assert_refused (gif_new (16384, 16384, 0, three), ANIM_ERROR_LIMIT, "2 GiB");
  assert_refused (apng_new (16384, 16384, 0, NULL, three), ANIM_ERROR_LIMIT, "2 GiB");
  assert_refused (webp_new (16384, 16384, 0, three), ANIM_ERROR_LIMIT, "2 GiB");

  for (int i = 0; i <= ANIM_MAX_FRAMES; i++)
    many[i] = three[0];
  assert_refused (gif_new (1, 1, 0, many), ANIM_ERROR_LIMIT, "limit of 65535");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/flipbooks/gif/disposal", test_gif_disposal);
  g_test_add_func ("/flipbooks/gif/no-delay", test_gif_no_delay);
  g_test_add_func ("/flipbooks/gif/shapes", test_gif_shapes);
  g_test_add_func ("/flipbooks/gif/compression", test_gif_compression);
  g_test_add_func ("/flipbooks/many-strips", test_many_strips);
  g_test_add_func ("/flipbooks/apng/disposal", test_apng_disposal);
  g_test_add_func ("/flipbooks/apng/blending", test_apng_blending);
  g_test_add_func ("/flipbooks/apng/timing", test_apng_timing);
  g_test_add_func ("/flipbooks/webp/frames", test_webp_frames);
  g_test_add_func ("/flipbooks/loop-counts", test_loop_counts);
  g_test_add_func ("/flipbooks/stills", test_stills);
  g_test_add_func ("/flipbooks/cut-short", test_cut_short);
  g_test_add_func ("/flipbooks/gif-cut-short", test_gif_cut_short);
  g_test_add_func ("/flipbooks/damaged", test_damaged);
  g_test_add_func ("/flipbooks/oversized", test_oversized);
  return g_test_run ();
}
