/* SHP images, their palettes and MIX archives, each by itself. */

#include "formats/westwood/art/anim-mix.h"
#include "formats/westwood/art/anim-shp.h"
#include "support/vectors.h"
#include "support/westwood-writers.h"

static void
add (MemoryFiles *files, const char *path, GByteArray *content)
{
  memory_files_add (files, path, content->data, content->len);
  g_byte_array_unref (content);
}

static AnimImport *
import (MemoryFiles *files, const char *path)
{
  g_autoptr (GError) error = NULL;
  AnimImport *result = memory_files_import (files, path, &error);

  g_assert_no_error (error);
  return result;
}

static void
assert_fails (MemoryFiles *files, const char *path, AnimError code, const char *words)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (memory_files_import (files, path, &error));
  g_assert_error (error, ANIM_ERROR, (int) code);
  g_assert_cmpstr (strstr (error->message, words) != NULL ? words : error->message, ==, words);
}

static GByteArray *
make_varied (void)
{
  return shp_new (4, 2,
                  (ShpFrame[]){ { "" },
                                { "r..g/.bb." },
                                { "w./.k", 1, 0, .raw = TRUE },
                                { "rgb/r...", 0, 0, .narrower = 1 },
                                { "rrr/ggg", 2, 1 },
                                { "rr", 9, 0 },
                                { "b", 3, 1 },
                                { NULL } });
}

static void
test_frames (void)
{
  g_autoptr (MemoryFiles) files = memory_files_new ();
  g_autoptr (AnimImport) read = NULL;

  add (files, "/mod/fire.bin", make_varied ());
  add (files, "/mod/only.pal", pal_new_jasc ());
  read = import (files, "/mod/fire.bin");
  assert_frames (read, "..../.... r..g/.bb. .w../..k. rg../r... ..../..rr ..../.... ..../...b");
  assert_notes (read, "palette-guessed");
}

static gpointer
decode_all (gpointer art)
{
  GPtrArray *images = g_ptr_array_new ();

  for (int i = 0; i < anim_art_get_n_frames (art); i++)
    g_ptr_array_add (images, anim_art_get_frame (art, i)->image);
  return images;
}

static void
test_threads (void)
{
  g_autoptr (AnimImport) read = imported (shp_new_plain (2000, "rg/.b"));
  GThread *thread = g_thread_new (NULL, decode_all, read->art);
  g_autoptr (GPtrArray) own = decode_all (read->art);
  g_autoptr (GPtrArray) other = g_thread_join (thread);

  g_assert_cmpmem (own->pdata, own->len * sizeof (gpointer), other->pdata,
                   other->len * sizeof (gpointer));
  assert_pixel (read, 1999, 1, 1, 0x030303ff);
}

static void
test_damage (void)
{
  g_autoptr (MemoryFiles) files = memory_files_new ();
  g_autoptr (GByteArray) whole = make_varied ();

  for (guint size = 1; size < whole->len; size++)
    {
      memory_files_add (files, "/a.shp", whole->data, size);
      assert_fails (files, "/a.shp", ANIM_ERROR_INVALID, "SHP");
    }

  for (int length = 0; length < 256; length += length == 1 ? 254 : 1)
    {
      whole->data[8 + 24 * 7] = length;
      memory_files_add (files, "/a.shp", whole->data, whole->len);
      assert_fails (files, "/a.shp", ANIM_ERROR_INVALID, "Frame 1 of the SHP is damaged");
    }

  add (files, "/a.shp", shp_new (16385, 1, (ShpFrame[]){ { "r" }, { NULL } }));
  assert_fails (files, "/a.shp", ANIM_ERROR_LIMIT, "limit");
}

static void
assert_color (MemoryFiles *files, guint32 rgba, const char *notes)
{
  g_autoptr (AnimImport) read = import (files, "/mod/fire.shp");

  assert_pixel (read, 0, 0, 0, rgba);
  assert_notes (read, notes);
}

static void
test_palette_beside (void)
{
  g_autoptr (MemoryFiles) files = memory_files_new ();

  add (files, "/mod/fire.shp", shp_new_plain (1, "b"));
  assert_color (files, 0x030303ff, "palette-missing");
  memory_files_add (files, "/mod/z.pal", "junk", -1);
  assert_color (files, 0x030303ff, "palette-unreadable palette-missing");
  add (files, "/mod/b.pal", pal_new_flat (1, 2, 63));
  assert_color (files, 0x0408fcff, "palette-guessed");
  add (files, "/mod/unittem.pal", pal_new_flat (2, 0, 0));
  assert_color (files, 0x080000ff, "palette-guessed");
  add (files, "/mod/ANIM.PAL", pal_new_flat (3, 0, 0));
  assert_color (files, 0x0c0000ff, "palette-guessed");
  add (files, "/mod/Fire.pal", pal_new_flat (200, 1, 0));
  assert_color (files, 0xc80100ff, "palette-guessed");
}

static void
test_palette_named (void)
{
  g_autoptr (MemoryFiles) files = memory_files_new ();
  g_autoptr (AnimRecord) options = anim_record_new (&anim_sprite_kind, "");
  g_autoptr (AnimImport) missing = NULL;
  g_autoptr (AnimImport) read = NULL;
  g_autoptr (GError) error = NULL;

  add (files, "/mod/fire.shp", shp_new_plain (1, "b"));
  add (files, "/mod/anim.pal", pal_new_flat (3, 0, 0));
  anim_record_set (options, "Palette", "/game/cache.mix/iso.pal", NULL);
  missing = anim_import_new ("/mod/fire.shp", (AnimSprite *) options);
  g_assert_false (anim_import_read (missing, &files->job, &error));
  g_assert_nonnull (strstr (error->message, "iso.pal"));

  add (files, "/game/cache.mix",
       mix_new (MIX_OLD, (MixMember[]){ { "iso.pal", pal_new_flat (0, 4, 0) }, { NULL } }));
  read = anim_import_new ("/mod/fire.shp", (AnimSprite *) options);
  g_assert_true (anim_import_read (read, &files->job, NULL));
  assert_pixel (read, 0, 0, 0, 0x001000ff);
  assert_notes (read, "");
  g_assert_true (g_strv_contains ((const char *const *) read->files->pdata, "/game/cache.mix"));
}

static void
test_palette_text (void)
{
  static const char *const cases[][2] = {
    { "JASC-PAL\n0100\n2\n0 0 0\n1 2 3", NULL },
    { "\xef\xbb\xbfJASC-PAL\r\n0100\r\n2\r\n9 9 9\r\n\r\n 1\t2  3 \r\nmore\r\n", NULL },
    { "JASC-PAL\r0100\r2\r0 0 0\r1 2 3 255\r", NULL },
    { "JASC-PAL\n0100\n3\n0 0 0\n1 2 3\n", "ends before" },
    { "JASC-PAL\n0100\n", "ends before" },
    { "JASC-PAL\n0100\n257\n", "Line 3" },
    { "JASC-PAL\n0100\n2\n0 0 0\n1 2 256\n", "Line 5" },
    { "JASC-PAL\n0100\n2\n0 0\n1 2 3\n", "Line 4" },
    { "", "not a palette" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GBytes) bytes = g_bytes_new_static (cases[i][0], strlen (cases[i][0]));
      g_autoptr (AnimExtent) extent = anim_extent_new_for_bytes ("/a.pal", bytes);
      g_autoptr (GError) error = NULL;
      AnimPalette palette;

      g_assert_cmpint (anim_palette_read (&palette, extent, &error), ==, cases[i][1] == NULL);
      if (cases[i][1] != NULL)
        g_assert_nonnull (strstr (error->message, cases[i][1]));
      else
        g_assert_cmpmem (palette.colors, 8, "\0\0\0\0\1\2\3\xff", 8);
    }
}

static void
test_archives (void)
{
  g_assert_cmphex (anim_mix_hash ("anim.pal"), ==, 0xA64C5120);

  for (MixKind kind = MIX_OLD; kind <= MIX_ENCIPHERED; kind++)
    {
      g_autoptr (MemoryFiles) files = memory_files_new ();
      GByteArray *inner =
          mix_new (MIX_ENCIPHERED - kind, (MixMember[]){ { "a.shp", shp_new_plain (1, "r") },
                                                         { "ab.shp", shp_new_plain (2, "r") },
                                                         { "abc.shp", shp_new_plain (3, "r") },
                                                         { "abcd.shp", shp_new_plain (4, "r") },
                                                         { NULL } });
      g_autoptr (GByteArray) outer = mix_new (
          kind, (MixMember[]){ { "x.pal", pal_new_jasc () }, { "in.mix", inner }, { NULL } });

      /* Cutting the end off costs only the last member. */
      memory_files_add (files, "/g/Out.MIX", outer->data, outer->len - 1);
      for (int count = 1; count <= 3; count++)
        {
          g_autofree char *path = g_strdup_printf ("/g/Out.MIX/in.mix/%.*s.shp", count, "aBc");
          g_autoptr (AnimImport) read = import (files, path);

          g_assert_cmpint (anim_art_get_n_frames (read->art), ==, count);
        }
      assert_fails (files, "/g/Out.MIX/in.mix/abcd.shp", ANIM_ERROR_INVALID, "cut short");
      assert_fails (files, "/g/Out.MIX/a.shp", ANIM_ERROR_NOT_FOUND, "has no “a.shp”");
      assert_fails (files, "/g/Out.MIX", ANIM_ERROR_UNSUPPORTED, "MIX archive");

      for (guint size = 0; size < (kind == MIX_ENCIPHERED ? 116 : 30); size++)
        {
          memory_files_add (files, "/g/Out.MIX", outer->data, size);
          assert_fails (files, "/g/Out.MIX/a.shp", ANIM_ERROR_INVALID, "index");
        }
    }
}

static AnimImport *
import_from_corpus (const char *name, const char *palette)
{
  g_autofree char *path = g_build_filename (g_getenv ("ANIMEDITOR_CORPUS"), name, NULL);
  g_autoptr (AnimRecord) options = anim_record_new (&anim_sprite_kind, "");
  g_autoptr (GError) error = NULL;
  AnimImport *read;

  anim_record_set (options, "Palette", palette, NULL);
  read = anim_import_new (path, (AnimSprite *) options);
  anim_import_read (read, NULL, &error);
  g_assert_no_error (error);
  return read;
}

/* In grey, each pixel's red is its index. */
static void
check_vector (char **row)
{
  g_autofree char *path = g_build_filename (g_getenv ("ANIMEDITOR_CORPUS"), row[0], NULL);
  g_autoptr (AnimExtent) extent = anim_extent_open (NULL, path, NULL);
  g_autoptr (GChecksum) sum = g_checksum_new (G_CHECKSUM_SHA256);
  g_autoptr (AnimArt) art = anim_art_new ();
  g_autofree char *expected = g_strjoinv (" ", row + 1);
  g_autofree char *found = NULL;
  AnimPalette grey;

  anim_palette_init_grey (&grey);
  g_assert_true (anim_shp_read (art, extent, &grey, NULL));
  g_assert_true (anim_art_verify (art, NULL));
  for (int i = 0; i < anim_art_get_n_frames (art); i++)
    {
      g_autoptr (AnimImage) image = anim_frame_flatten (anim_art_get_frame (art, i), NULL);
      gssize count = (gssize) image->width * image->height;

      for (gssize n = 0; n < count; n++)
        image->pixels[n] = image->pixels[n * 4];
      g_checksum_update (sum, image->pixels, count);
    }

  found = g_strdup_printf ("%d %d %d %s", anim_art_get_width (art), anim_art_get_height (art),
                           anim_art_get_n_frames (art), g_checksum_get_string (sum));
  g_assert_cmpstr (found, ==, expected);
}

static void
test_corpus (void)
{
  static const char *const palettes[] = {
    "mix/sidec02md.mix/radaryuri.pal",  "romanovs-vengeance/cyanjascpal.pal",
    "romanovs-vengeance/tsanim.pal",    "shattered-paradise/gensmkexploj.pal",
    "shattered-paradise/gradgreen.pal", "shattered-paradise/unittemremap.pal",
  };
  g_autoptr (GPtrArray) rows = read_vectors ("shp-frames.tsv");

  if (g_getenv ("ANIMEDITOR_CORPUS") == NULL)
    {
      g_test_skip ("ANIMEDITOR_CORPUS is not set");
      return;
    }

  g_assert_cmpint (rows->len, ==, 35);
  for (guint i = 0; i < rows->len; i++)
    check_vector (rows->pdata[i]);

  for (gsize i = 0; i < G_N_ELEMENTS (palettes); i++)
    {
      g_autofree char *palette =
          g_build_filename (g_getenv ("ANIMEDITOR_CORPUS"), "westwood", palettes[i], NULL);

      anim_import_free (import_from_corpus (i == 0 ? "westwood/mix/sidec02md.mix/radary.shp"
                                                   : "westwood/mix/expandspawn09.mix/crate.tem",
                                            palette));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/shp/frames", test_frames);
  g_test_add_func ("/shp/threads", test_threads);
  g_test_add_func ("/shp/damage", test_damage);
  g_test_add_func ("/shp/palette-beside", test_palette_beside);
  g_test_add_func ("/shp/palette-named", test_palette_named);
  g_test_add_func ("/shp/palette-text", test_palette_text);
  g_test_add_func ("/shp/archives", test_archives);
  g_test_add_func ("/shp/corpus", test_corpus);
  return g_test_run ();
}
