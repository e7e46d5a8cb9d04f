/* Projects of Version 1, on atlases that are now read in another way. */

#include "support/art-story.h"
#include "support/run-cli.h"

static void
copy_folder (Scratch *scratch, const char *folder, const char *name)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *entry;

  while (dir != NULL && (entry = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *path = g_build_filename (folder, entry, NULL);
      g_autofree char *copy = g_build_filename (name, entry, NULL);
      g_autofree char *data = NULL;
      gsize size;

      if (g_file_get_contents (path, &data, &size, NULL))
        scratch_write (scratch, copy, data, (gssize) size);
      copy_folder (scratch, path, copy);
    }
}

static Scratch *
start (void)
{
  Scratch *scratch = scratch_new ();

  copy_folder (scratch, g_test_get_filename (G_TEST_DIST, "fixtures", "atlases", NULL), ".");
  scratch_write (scratch, "p.animproj", scratch_read (scratch, "version-1.animproj"), -1);
  return scratch;
}

static void
edit_file (Scratch *scratch, const char *name, const char *from, const char *to)
{
  g_autoptr (GString) text = g_string_new (scratch_read (scratch, name));

  g_assert_cmpuint (g_string_replace (text, from, to, 0), >, 0);
  scratch_write (scratch, name, text->str, -1);
}

static const char *
resave (Scratch *scratch)
{
  return run_cli (scratch, 0, "set p.animproj a Fps=7").err;
}

/* The padding of 1 is gone from the left and top of "a 2", and the 2×1 frame of "b" is flipped. */
static void
assert_kept (Scratch *scratch)
{
  static const char *const kept[][2] = {
    { "a", "Frames=0; Fps=7 Pivot=2,4 Box hit=0:2,1,2x2; Point hand=0:3,3;" },
    { "hit", "Frames=0;1;2;3; Durations=50ms;;;2t; Point tip=2:1,2; Review=tag-gone;" },
    { "hit 2", "Frames=2;3;" },
    { "cat_run", "Frames=0;1; Fps=10" },
    { "bat_fly", "Frames=0;1; Fps=10 Review=tag-changed;" },
    { "blink", "Frames=0;1;2; Fps=10 Review=tag-changed;" },
    { "run", "Frames=3; Fps=10 Events=0:step; Review=tag-changed;" },
    { "idle", "Frames=0;1; Fps=10 Review=tag-gone;" },
    { "jump", "Frames=1; Fps=10 Review=tag-changed;" },
    { "a 2", "Fps=10 Pivot=0:0,0;1:1,1; Box hit=0:0,0,1x1;1:1,1,1x1; Review=tag-changed;" },
    { "a 3", "Frames=0;" },
    { "b", "Frames=1; Box red=0:1,0,1x1;" },
    { "a 4", "Frames=0;1; Pivot=0:1,0.5;1:off; Review=tag-changed;" },
    { "a 5", "Frames=0;1;" },
    { "x", "Frames=0; Fps=10 Review=tag-changed;" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (kept); i++)
    assert_animation (scratch, kept[i][0], kept[i][1]);
}

static void
test_animations_are_kept (void)
{
  g_autoptr (Scratch) scratch = start ();

  assert_said (resave (scratch), "The art of “a 3” is read more exactly");
  assert_kept (scratch);

  g_assert_null (strstr (resave (scratch), "read more exactly"));
  assert_kept (scratch);

  run_cli (scratch, 0, "set p.animproj bat_fly Review=");
  resave (scratch);
  assert_animation (scratch, "bat_fly", "Frames=0;1; Fps=10");
}

static void
test_saved_without_the_art (void)
{
  g_autoptr (Scratch) scratch = start ();

  edit_file (scratch, "p.animproj", "File=", "File=away/");
  resave (scratch);
  assert_said (scratch_read (scratch, "p.animproj"), "Version=2");
  edit_file (scratch, "p.animproj", "File=away/", "File=");
  resave (scratch);
  assert_kept (scratch);
}

/* What the artist changes is followed, both before the project is first opened and after. */
static void
test_tags_are_still_followed (void)
{
  g_autoptr (Scratch) scratch = start ();

  edit_file (scratch, "two-files/a.json", "100", "50");
  resave (scratch);
  assert_animation (scratch, "cat_run", "Frames=0;1; Fps=20");
  edit_file (scratch, "two-files/a.json", "50", "200");
  resave (scratch);
  assert_animation (scratch, "cat_run", "Frames=0;1; Fps=5");
}

/* The drawing overhangs by 2 to the left and 1 to the top, and the project has no fingerprints. */
static void
test_typed_project (void)
{
  g_autoptr (Scratch) scratch = start ();

  edit_file (scratch, "overhang/a.xml", "\"-", "\"");
  scratch_write (scratch, "p.animproj",
                 "[Project]\nVersion=1\n[Sprite s]\nFile=overhang/a.xml\n[Sprite t]\n"
                 "File=ignore-empty/a.json\n[Animation a]\nSprite=s\nPivot=top-left\n"
                 "Box hit=0:0,0,1x1;\nPoint hand=0:1,2;\n[Animation all]\nSprite=t\n",
                 -1);
  resave (scratch);
  assert_animation (scratch, "a", "Fps=7 Pivot=2,1 Box hit=0:2,1,1x1; Point hand=0:3,3;");
  assert_animation (scratch, "all", "Frames=0;1;2;3;");
  assert_animation (scratch, "blink", NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/revised-art/animations-are-kept", test_animations_are_kept);
  g_test_add_func ("/revised-art/saved-without-the-art", test_saved_without_the_art);
  g_test_add_func ("/revised-art/tags-are-still-followed", test_tags_are_still_followed);
  g_test_add_func ("/revised-art/typed-project", test_typed_project);
  return g_test_run ();
}
