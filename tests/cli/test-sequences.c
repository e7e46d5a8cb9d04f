#include <string.h>

#include "formats/import/anim-names.h"
#include "support/described.h"
#include "support/run-cli.h"

static void
write_picture (Scratch *scratch, const char *name, const char *drawing)
{
  g_autoptr (AnimImage) image = drawing_to_image (drawing);

  scratch_write_png (scratch, name, image);
}

static void
assert_picture (Scratch *scratch, const char *name, const char *drawing)
{
  g_autoptr (AnimImage) image = scratch_read_png (scratch, name);
  g_autoptr (AnimImage) expected = drawing_to_image (drawing);

  g_assert_cmpint (image->width, ==, expected->width);
  g_assert_cmpmem (image->pixels, image->width * image->height * 4, expected->pixels,
                   expected->width * expected->height * 4);
}

static void
test_natural_order (void)
{
  static const char *const names[] = { "",
                                       "0",
                                       "00",
                                       "1",
                                       "a",
                                       "a01",
                                       "a1",
                                       "A2",
                                       "a2b",
                                       "a10",
                                       "a99999999999999999999",
                                       "a100000000000000000000",
                                       "b" };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    for (gsize j = 0; j < G_N_ELEMENTS (names); j++)
      {
        int order = anim_names_compare (names[i], names[j]);

        g_assert_cmpint ((order > 0) - (order < 0), ==, (i > j) - (i < j));
      }
}

static void
test_numbered_files (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  write_picture (scratch, "run_10.png", "b");
  write_picture (scratch, "run_1.png", "r");
  write_picture (scratch, "run_2.png", "g");
  write_picture (scratch, "running_3.png", "k");
  run_cli (scratch, 0, "import run_10.png run_1.png run_2.png --output p.animproj");
  g_assert_nonnull (
      strstr (scratch_read (scratch, "p.animproj"), "[Sprite run]\nFile=run_#.png\n"));
  g_assert_nonnull (strstr (scratch_read (scratch, "p.animproj"), "[Animation run]\n"));

  run_cli (scratch, 0, "export p.animproj --format frames --output out");
  g_assert_cmpstr (scratch_list (scratch, "out/run"), ==, "0000.png 0001.png 0002.png");
  assert_picture (scratch, "out/run/0000.png", "r");
  assert_picture (scratch, "out/run/0001.png", "g");
  assert_picture (scratch, "out/run/0002.png", "b");
}

static void
test_folder (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  write_picture (scratch, "走る é/10.png", "b/b");
  write_picture (scratch, "走る é/9.PNG", "rg");
  scratch_write (scratch, "走る é/._9.PNG", "a Mac’s leavings", -1);
  scratch_write (scratch, "走る é/notes.txt", "notes", -1);
  g_assert_nonnull (strstr (run_cli (scratch, 0, "import '走る é/' --output p.animproj").err,
                            "1 file in the folder is not a picture"));
  run_cli (scratch, 0, "set p.animproj '走る é' Fps=8");
  run_cli (scratch, 0, "export p.animproj --format frames --output out");
  assert_picture (scratch, "out/走る é/0000.png", "rg");
  assert_picture (scratch, "out/走る é/0001.png", "b/b");

  scratch_write (scratch, "走る é/11.png", "\x89PNG\r\n\x1a\n", -1);
  g_assert_nonnull (strstr (run_cli (scratch, 1, "info '走る é'").err, "11.png"));
  scratch_write (scratch, "words/notes.txt", "notes", -1);
  g_assert_nonnull (strstr (run_cli (scratch, 1, "info words").err, "no pictures"));
}

static void
test_grouping (void)
{
  static const char *const cases[][2] = {
    { "a1.png b1.png a2.png b2.png c1.png", "a#.png b#.png c1.png" },
    { "v1/a.png v2/a.png v1/1.png v2/2.png", "v1/a.png v2/a.png v1/1.png v2/2.png" },
    { "1-icon.png 2-icon.png walk1.gif walk2.gif", "#-icon.png walk1.gif walk2.gif" },
    { "p0.png p1.png p0.json p1.json", "p0.json p1.json" },
    { "p0.png p1.png p0.xml p1.xml", "p0.xml p1.xml" },
    { "lava.png lava.png.mcmeta lava2.png", "lava.png.mcmeta lava2.png" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (GStrv) paths = g_strsplit (cases[i][0], " ", -1);
      g_autoptr (GPtrArray) notes = anim_diagnostics_new ();
      g_autoptr (GPtrArray) groups =
          anim_import_group_paths ((const char *const *) paths, NULL, notes, NULL);
      g_autoptr (GString) text = g_string_new (NULL);

      for (guint j = 0; j < groups->len; j++)
        g_string_append_printf (text, " %s", ((AnimImportGroup *) groups->pdata[j])->path);
      g_assert_cmpstr (text->str + 1, ==, cases[i][1]);
    }
}

static void
test_atlas_with_its_pictures (void)
{
  static const char *const pictures[] = {
    "p1.png", "p2.png", "one.png", "two.png", "c.png", "x.png"
  };
  g_autoptr (Scratch) scratch = scratch_new ();
  const char *project;

  for (gsize i = 0; i < G_N_ELEMENTS (pictures); i++)
    write_picture (scratch, pictures[i], "r");
  scratch_write (scratch, "g.atlas", "p1.png\nf\nbounds:0,0,1,1\n\np2.png\ng\nbounds:0,0,1,1\n",
                 -1);
  scratch_write (scratch, "a.json",
                 "{\"frames\": {}, \"meta\": {\"image\": \"one.png\", \"related_multi_packs\": "
                 "[\"b.json\"]}}",
                 -1);
  scratch_write (scratch, "b.json",
                 "{\"frames\": [{\"frame\": {\"x\": 0, \"y\": 0, \"w\": 1, \"h\": 1}}], \"meta\": "
                 "{\"image\": \"two.png\", \"related_multi_packs\": [\"a.json\"]}}",
                 -1);
  scratch_write (scratch, "c.plist",
                 "<plist><dict><key>frames</key><dict><key>f</key><dict><key>frame</key>"
                 "<string>{{0,0},{1,1}}</string></dict></dict></dict></plist>",
                 -1);

  run_cli (scratch, 0,
           "import p1.png g.atlas p2.png one.png two.png a.json b.json c.png c.plist x.png "
           "--output p.animproj");
  project = scratch_read (scratch, "p.animproj");
  for (const char *const *file =
           (const char *const[]){ "g.atlas", "a.json", "c.plist", "x.png", NULL };
       *file != NULL; file++)
    {
      project = strstr (project, "File=") + strlen ("File=");
      g_assert_true (g_str_has_prefix (project, *file));
    }
  g_assert_null (strstr (project, "File="));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sequences/natural-order", test_natural_order);
  g_test_add_func ("/sequences/numbered-files", test_numbered_files);
  g_test_add_func ("/sequences/folder", test_folder);
  g_test_add_func ("/sequences/grouping", test_grouping);
  g_test_add_func ("/sequences/atlas-with-its-pictures", test_atlas_with_its_pictures);
  return g_test_run ();
}
