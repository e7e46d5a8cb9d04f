/* Files of other programs, and Git LFS pointers, are refused with what they are. */

#include "formats/anim-open.h"
#include "formats/volume/anim-volume-jobs.h"
#include "support/bytes.h"
#include "support/described.h"
#include "support/westwood-writers.h"

#define POINTER "version https://git-lfs.github.com/spec/v1\noid sha256:4d7a\nsize 12345\n"
#define ADVICE "This is a Git LFS pointer, and not the file itself. Run “git lfs pull”"

static void
test_other_programs (void)
{
  static const char *const cases[][3] = {
    { "/a.png", "8BPS", "Photoshop" },
    { "/a.xcf", "gimp xcf v011", "GIMP" },
    { "/a.KRA", "PK", "Krita" },
    { "/a.pxo", "GCPF", "Pixelorama" },
    { "/a.json", "{'modelVersion':2,'piskel':{'name':'a','layers':[]}}", "Piskel" },
    { "/a.xml", "<?xml version='1.0'?>\n<!-- a -->\n<svg width='8'/>", "SVG" },
    { "/a", "<svg></svg>", "SVG" },
  };
  g_autoptr (MemoryFiles) files = memory_files_new ();
  GByteArray *zip = g_byte_array_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    described_assert_refused (files, cases[i][0], cases[i][1], cases[i][2]);

  bytes_pack (zip, "czcc", "PK\3\4", 26, "mimetype", "application/x-krita");
  assert_refused (zip, ANIM_ERROR_UNSUPPORTED, "Krita");

  described_add_picture (files, "/misnamed.svg", "r");
  anim_import_free (memory_files_import (files, "/misnamed.svg", NULL));
}

static void
test_pointer_under_any_name (void)
{
  static const char *const paths[] = { "/a.png", "/a.svg", "/a.tga",      "/a.shp",
                                       "/a.mix", "/a",     "/a.animproj", "/art.ini" };
  g_autoptr (MemoryFiles) files = memory_files_new ();
  g_autoptr (GError) error = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (paths); i++)
    {
      described_add_text (files, paths[i], POINTER);
      g_assert_null (anim_open (paths[i], NULL, NULL, &files->job, &error));
      g_assert_true (g_str_has_prefix (error->message, paths[i]));
      g_assert_nonnull (strstr (error->message, ADVICE));
      g_clear_error (&error);
    }
  g_assert_null (anim_read_model ("/a", &files->job, &error));
  g_assert_nonnull (strstr (error->message, ADVICE));
}

static void
assert_sprite_says (MemoryFiles *files, const char *path, const char *text)
{
  g_autoptr (AnimOpened) opened = NULL;
  const AnimSprite *sprite;

  described_add_text (files, path, text);
  opened = anim_open (path, NULL, NULL, &files->job, NULL);
  sprite = anim_snapshot_next (opened->snapshot, &anim_sprite_kind, NULL);
  g_assert_nonnull (strstr (sprite->read_error->message, ADVICE));
}

static void
test_pointer_that_is_referred_to (void)
{
  static const char *const paths[] = { "/art/a.png", "/art/b.tres", "/art/c.pal", "/art/fire.shp" };
  g_autoptr (MemoryFiles) files = memory_files_new ();
  g_autoptr (GByteArray) shp = shp_new_plain (1, "r");

  for (gsize i = 0; i < G_N_ELEMENTS (paths); i++)
    described_add_text (files, paths[i], POINTER);
  memory_files_add (files, "/art/d.shp", shp->data, shp->len);

  described_assert_refused (
      files, "/art/a.xml",
      "<TextureAtlas imagePath='a.png'>"
      "<SubTexture name='a' x='0' y='0' width='1' height='1'/></TextureAtlas>",
      "a.png: " ADVICE);
  described_assert_refused (files, "/art/a.tscn",
                            "[gd_scene]\n[ext_resource path='b.tres' id=1]\n"
                            "[node type='AnimatedSprite']\nframes = ExtResource(1)",
                            "b.tres: " ADVICE);
  assert_sprite_says (files, "/art/a.animproj", "[Project]\nVersion=2\n[Sprite a]\nFile=a.png\n");
  assert_sprite_says (files, "/art/a.animproj",
                      "[Project]\nVersion=2\n[Sprite a]\nFile=d.shp\nPalette=c.pal\n");
  assert_sprite_says (files, "/art/art.ini", "[FIRE]\nLoopCount=2\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/foreign/other-programs", test_other_programs);
  g_test_add_func ("/foreign/pointer-under-any-name", test_pointer_under_any_name);
  g_test_add_func ("/foreign/pointer-that-is-referred-to", test_pointer_that_is_referred_to);
  return g_test_run ();
}
