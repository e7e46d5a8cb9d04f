#include "support/described.h"

#define HEAD "[gd_resource type='SpriteFrames' load_steps=3 format=3 uid='uid://b']\n\n"
#define SHEET "[ext_resource type='Texture2D' path='res://art/sheet.png' id='1_a']\n"
#define SHOWING(texture) \
  "[resource]\nanimations = [{'name': &'a', 'frames': [{'texture': " texture "}]}]"

static const char resource[] =
    HEAD SHEET "; a comment\n"
               "[sub_resource type='AtlasTexture' id='one']\natlas = ExtResource('1_a')\nregion = "
               "Rect2(0, 0, 1, 1)\n"
               "[sub_resource type='AtlasTexture' id='same']\natlas = ExtResource('1_a')\nregion = "
               "Rect2(0, 0, 1, 1)\n"
               "[sub_resource type='AtlasTexture' id='two']\natlas = ExtResource('1_a')\nregion = "
               "Rect2(1, 0, 2, 1)\n"
               "margin = Rect2(1, 1, 2, 1)\n"
               "[resource]\nanimations = [{\n"
               "'frames': [{'duration': 1.0, 'texture': SubResource('one')}, {'duration': 2.5, "
               "'texture': SubResource('two')}],\n"
               "'loop': false,\n'name': &'a \\'b\\'\\n\\u00e9',\n'speed': 10.0\n}, {\n"
               "'frames': [{'texture': SubResource('same')}, {'texture': null}, {'texture': "
               "ExtResource('1_a')}],\n"
               "'loop': 2,\n'name': &'sway',\n'speed': 7.5\n}]";

static MemoryFiles *
make_project (void)
{
  MemoryFiles *files = memory_files_new ();

  described_add_text (files, "/game/project.godot", "config_version=5\n");
  described_add_picture (files, "/game/art/sheet.png", "rgb");

  /* Nearer, but not what res:// means. */
  described_add_picture (files, "/game/hero/art/sheet.png", "kkk");
  return files;
}

static void
test_resource (void)
{
  g_autoptr (MemoryFiles) files = make_project ();
  g_autoptr (AnimImport) import = described_import (files, "/game/hero/frames.tres", resource);

  assert_frames (import, "r ..../.gb. . rgb");
  assert_animation_names (import, "a \"b\"\né;sway;");
  assert_plays (import, 0, "0 1 end");
  assert_field (import, 0, "Fps", "10");
  assert_field (import, 0, "Durations", ";250ms;");
  assert_plays (import, 1, "0 2 3 2 0 2");
  assert_field (import, 1, "Fps", "7.5");
  assert_notes (import, "");
}

static void
test_outside_a_project (void)
{
  g_autoptr (MemoryFiles) files = memory_files_new ();
  g_autoptr (AnimImport) above = NULL;
  g_autoptr (AnimImport) beside = NULL;

  described_add_picture (files, "/copy/art/sheet.png", "r");
  described_add_picture (files, "/loose/sheet.png", "g");
  above = described_import (files, "/copy/hero/a.tres", HEAD SHEET SHOWING ("ExtResource('1_a')"));
  beside = described_import (files, "/loose/a.tres", HEAD SHEET SHOWING ("ExtResource('1_a')"));
  assert_frames (above, "r");
  assert_frames (beside, "g");
  assert_notes (beside, "image-guessed");
}

static void
test_scene_with_a_texture_file (void)
{
  g_autoptr (MemoryFiles) files = make_project ();
  g_autoptr (AnimImport) import = NULL;

  described_add_text (
      files, "/game/art/blue.tres",
      "[gd_resource type='AtlasTexture' format=3]\n[ext_resource path='sheet.png' id='1']\n"
      "[resource]\natlas = ExtResource('1')\nregion = Rect2(2, 0, 1, 1)\n");
  import = described_import (
      files, "/game/hero.tscn",
      "[gd_scene format=3]\n[ext_resource type='Texture2D' path='res://art/blue.tres' id='1']\n"
      "[sub_resource type='SpriteFrames' id='s']\n"
      "animations = [{'frames': [{'texture': ExtResource('1')}], 'loop': true, 'name': &'a', "
      "'speed': 0.0}]\n"
      "[node name='Hero' type='AnimatedSprite2D' groups=['a']]\nmetadata/list = Array[int]([1, "
      "-2e-05])\n"
      "tracks/0/path = NodePath('.:frame')\nkeys = {\n3: Vector2(inf, 0)\n}\n");
  assert_frames (import, "b");
  assert_notes (import, "speed-zero");
}

static void
test_canvas_texture_in_another_file (void)
{
  g_autoptr (MemoryFiles) files = make_project ();
  g_autoptr (AnimImport) import = NULL;

  described_add_text (files, "/game/frames.tres",
                      HEAD SHEET "[sub_resource type='CanvasTexture' id='c']\n"
                                 "diffuse_texture = ExtResource('1_a')\n"
                                 "[sub_resource type='AtlasTexture' id='t']\n"
                                 "atlas = SubResource('c')\nregion = Rect2(1, 0, 2, 1)\n" //
                      SHOWING ("SubResource('t')"));
  import = described_import (
      files, "/game/hero.tscn",
      "[gd_scene format=3]\n[ext_resource type='SpriteFrames' path='res://frames.tres' id='1_a']\n"
      "[node name='A' type='AnimatedSprite2D']\nsprite_frames = ExtResource('1_a')\n"
      "[node name='B' type='AnimatedSprite' parent='.']\nframes = ExtResource('1_a')\n");
  assert_frames (import, "gb");
  assert_animation_names (import, "a;");
}

static void
test_refused (void)
{
  static const char *const cases[][2] = {
    { "[gd_resource type='Theme' format=3]\n[resource]\n", "no SpriteFrames" },
    { HEAD SHOWING ("ExtResource('9')"), "Animation “a”: The file has no “ExtResource 9”" },
    { HEAD "[ext_resource path='res://gone.png' id='1']\n" SHOWING ("ExtResource('1')"),
      "gone.png" },
    { HEAD "[sub_resource type='NoiseTexture2D' id='n']\n" SHOWING ("SubResource('n')"),
      "neither a picture" },
    { HEAD "[sub_resource type='AtlasTexture' id='n']\natlas = SubResource('n')\n" SHOWING (
          "SubResource('n')"),
      "limit of 64" },
    { HEAD "[sub_resource type='AtlasTexture' id='n']\nregion = Rect2(0, 0, 99999, 1)\n" SHOWING (
          "SubResource('n')"),
      "limit of 16384" },
    { HEAD "[resource]\nanimations = [1 2]", "line 4: A comma" },
  };
  g_autoptr (MemoryFiles) files = make_project ();
  g_autofree char *brackets = g_strnfill (100000, '[');
  g_autofree char *deep = g_strconcat (HEAD "a = ", brackets, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    described_assert_refused (files, "/game/a.tres", cases[i][0], cases[i][1]);
  described_assert_refused (files, "/game/a.tres", deep, "limit of 64");
  described_assert_refused_when_cut (files, "/game/a.tres", resource);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sprite-frames/resource", test_resource);
  g_test_add_func ("/sprite-frames/outside-a-project", test_outside_a_project);
  g_test_add_func ("/sprite-frames/scene", test_scene_with_a_texture_file);
  g_test_add_func ("/sprite-frames/other-file", test_canvas_texture_in_another_file);
  g_test_add_func ("/sprite-frames/refused", test_refused);
  return g_test_run ();
}
