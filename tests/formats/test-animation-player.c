/* Godot scenes whose AnimationPlayer keys a sprite. The frames of the continuous and ping-pong
 * tracks are those that Godot 4.6 shows. */

#include "formats/anim-open.h"
#include "support/described.h"

#define SCENE "[gd_scene format=3]\n[ext_resource path='res://a.png' id='a']\n"
#define OLD_SCENE "[gd_scene format=2]\n[ext_resource path='res://a.png' id=1]\n"
#define ANIMATION(id, keys) "[sub_resource type='Animation' id='" id "']\n" keys "\n"
#define TRACK(n, type, path, update, times, values)                                            \
  "tracks/" #n "/type = '" type "'\ntracks/" #n "/path = NodePath('" path "')\ntracks/" #n     \
  "/keys = {'times': PackedFloat32Array(" times "), 'update': " #update ", 'values': [" values \
  "]}\n"
#define KEYS(n, path, times, values) TRACK (n, "value", path, 1, times, values)
#define LIBRARY "[sub_resource type='AnimationLibrary' id='l']\n_data = {&'a': SubResource('a')}\n"
#define ROOT "[node name='Hero' type='Node2D']\nposition = Vector2(50, 50)\n"
#define SPRITE "[node name='S' type='Sprite2D' parent='.']\ntexture = ExtResource('a')\n"
#define PLAYER "[node name='P' type='AnimationPlayer' parent='.']\n"
#define PLAYS PLAYER "libraries = {'': SubResource('l')}\n"
#define STRIP(animation)           \
  SCENE ANIMATION ("a", animation) \
  LIBRARY ROOT SPRITE "hframes = 4\n" PLAYS

static MemoryFiles *
make_project (void)
{
  MemoryFiles *files = memory_files_new ();

  described_add_text (files, "/game/project.godot", "config_version=5\n");
  described_add_picture (files, "/game/a.png", "rgbw/kkh.");
  described_add_picture (files, "/game/b.png", "wb");
  return files;
}

static AnimImport *
import_scene (const char *text)
{
  g_autoptr (MemoryFiles) files = make_project ();

  return described_import (files, "/game/hero.tscn", text);
}

static void
assert_cels (const char *scene, const char *frames, const char *durations)
{
  g_autoptr (AnimImport) import = import_scene (scene);

  assert_field (import, 0, "Frames", frames);
  assert_field (import, 0, "Durations", durations);
}

static void
test_frames (void)
{
  g_autoptr (AnimImport) import = import_scene (STRIP ("length = 0.125\nloop_mode = 1\n" KEYS (
      0, "S:frame", "0, 0.0416667, 0.083333, 0.3", "2, 2, 0, 1")));

  assert_frames (import, "r/k g/k b/h w/.");
  assert_plays (import, 0, "2 2 0 2 2 0");
  assert_field (import, 0, "Fps", "24");
  assert_field (import, 0, "Pivot", "0.5,1");
  assert_notes (import, "");
}

static void
test_timing (void)
{
  assert_cels (STRIP ("length = 0.5\nloop_mode = 1\n" KEYS (0, "S:frame", "0.1, 0.3", "1, 2")),
               "2;1;2;", "100ms;200ms;200ms;");
  assert_cels (
      STRIP ("length = 0.3\nloop_mode = 2\n" KEYS (0, "S:frame", "0, 0.1, 0.2", "0, 1, 2")),
      "0;1;2;2;1;", "100ms;100ms;200ms;100ms;100ms;");
  assert_cels (STRIP ("length = 0.4\n" TRACK (0, "value", "S:frame", 0, "0, 0.2", "0, 2")),
               "0;1;2;", "50ms;100ms;250ms;");
  assert_cels (STRIP ("length = 0.2\n" KEYS (0, "S:frame", "0, 0.2", "0, 3")), "0;3;",
               "199ms;1ms;");
  assert_cels (STRIP ("length = 0.3\n" KEYS (0, "S:frame", "0, 0.1", "0, 9")) "speed_scale = 2.0",
               "0;3;", "50ms;100ms;");
}

static void
test_godot_3 (void)
{
  g_autoptr (AnimImport) import = import_scene (
      OLD_SCENE "[sub_resource type='RectangleShape2D' id=2]\nextents = Vector2( 2, 1 )\n"
                "[sub_resource type='Animation' id=3]\nlength = 0.3\n"                    //
      TRACK (0, "value", "S:frame", 0, "0, 0.2", "1, 3")                                  //
      KEYS (1, "Hit:shape:extents", "0.2", "Vector2( 3, 3 )")                             //
      "[sub_resource type='Animation' id=4]\nloop = true\n" KEYS (0, "S:frame", "0", "0") //
      ROOT "[node name='S' type='Sprite' parent='.']\ntexture = ExtResource( 1 )\nhframes = 4\n"
           "centered = false\n"
           "[node name='Hit' type='CollisionShape2D' parent='.']\nshape = SubResource( 2 )\n" //
      PLAYER "anims/RESET = SubResource( 4 )\n'anims/get up' = SubResource( 3 )\n"
           "anims/idle = SubResource( 4 )\n'next/get up' = 'idle'\n");

  assert_animation_names (import, "get up;idle;");
  assert_field (import, 0, "Frames", "1;2;3;");
  assert_field (import, 0, "Fps", "10");
  assert_field (import, 0, "Next", "idle");
  assert_field (import, 0, "Box Hit", "0:-2,-1,4x2;2:-3,-3,6x6;");
  assert_field (import, 1, "Box Hit", "0:-2,-1,4x2;");
  assert_plays (import, 1, "0 0 0");
}

static void
test_other_properties (void)
{
  g_autoptr (AnimImport) regions = import_scene (
      SCENE ANIMATION ("a",
                       KEYS (0, "S:region_rect", "0, 0.5", "Rect2(1, 0, 2, 1), Rect2(0, 1, 3, 1)")
                           KEYS (1, "S:flip_h", "0.5", "true")) //
      LIBRARY ROOT SPRITE "region_enabled = true\n" PLAYS);
  g_autoptr (AnimImport) sheets = import_scene (
      SCENE "[ext_resource path='b.png' id='b']\n" //
      ANIMATION ("a", KEYS (0, "%S:frame_coords", "0, 0.5", "Vector2i(1, 1), Vector2i(1, 0)")
                          TRACK (1, "value", "%S:texture", 0, "0, 0.5",
                                 "ExtResource('a'), ExtResource('b')")
                              KEYS (2, "%S:vframes", "0.5", "1")) //
      LIBRARY ROOT SPRITE "unique_name_in_owner = true\nhframes = 2\nvframes = 2\n" PLAYS);

  assert_frames (regions, "gb kkh hkk");
  assert_plays (regions, 0, "0 2 end");
  assert_frames (sheets, "rg bw kk h. w b");
  assert_plays (sheets, 0, "3 5 end");
}

static void
test_marks (void)
{
  g_autoptr (AnimImport) import = import_scene (
      SCENE "[sub_resource type='RectangleShape2D' id='r']\nsize = Vector2(6, 2)\n" //
      ANIMATION ("a", "length = 0.4\n" KEYS (0, "S:frame", "0, 0.2", "0, 1")        //
                 KEYS (1, "Arm/hit/CollisionShape2D:disabled", "0.1, 0.3", "false, true")
                     KEYS (2, "Arm:rotation", "0.2", "1.5707964")
                         TRACK (3, "method", ".", 1, "0.1, 0.4",
                                "{'args': [2, Vector2(0, 1)], 'method': &'swing'}, "
                                "{'args': [], 'method': &'done'}")) //
      LIBRARY ROOT SPRITE
      "hframes = 2\nposition = Vector2(0, -8)\noffset = Vector2(3, 0)\n"
      "scale = Vector2(2, 2)\n"
      "[node name='Arm' type='Node2D' parent='.']\n"
      "[node name='hit' type='Area2D' parent='Arm']\ntype = 3\n"
      "position = Vector2(5, 1)\n"
      "[node name='CollisionShape2D' type='CollisionShape2D' parent='Arm/hit']\n"
      "shape = SubResource('r')\ndisabled = true\n" PLAYS);

  assert_field (import, 0, "Frames", "0;0;1;1;1;");
  assert_field (import, 0, "Durations", "100ms;100ms;100ms;99ms;1ms;");
  assert_field (import, 0, "Pivot", "-2,5");
  assert_field (import, 0, "Box hit", "1:-1,5,3x1;2:-3,6,1x3;3:off;");
  assert_field (import, 0, "Events", "1:swing=2, Vector2(0, 1);4:done;");
  assert_notes (import, "godot-looks");
}

#define WITH_SPRITE(frame, more)                                             \
  SCENE ANIMATION ("a", KEYS (0, "S:frame", "0", frame)) LIBRARY ROOT SPRITE \
      "hframes = 2\n" more PLAYS

static void
test_looks (void)
{
  static const char *const cases[][2] = {
    { WITH_SPRITE ("2", ""), "godot-frames" },
    { WITH_SPRITE ("-1", ""), "godot-frames" },
    { WITH_SPRITE ("0", "rotation = 1.57\n"), "godot-looks" },
    { WITH_SPRITE ("0", "scale = Vector2(2, 2)\n"), "godot-looks" },
    { WITH_SPRITE ("0", "modulate = Color(1, 0, 0, 1)\n"), "godot-looks" },
    { WITH_SPRITE ("0",
                   "[node name='Hat' type='Sprite2D' parent='.']\ntexture = ExtResource('a')\n"),
      "godot-sprites" },
  };

  /* The frame reaches from 10 back to 8, so the origin is 8 to the left of it. */
  g_autoptr (AnimImport) mirrored = import_scene (
      SCENE "[sub_resource type='RectangleShape2D' id='r']\nsize = Vector2(1, 2)\n"           //
      ANIMATION ("a", KEYS (0, "S:frame", "0", "0") KEYS (1, "S/hit:disabled", "0", "false")) //
      LIBRARY ROOT SPRITE
      "hframes = 2\ncentered = false\nposition = Vector2(10, 0)\nscale = Vector2(-1, 1)\n"
      "[node name='hit' parent='S']\nshape = SubResource('r')\nposition = Vector2(0.5, 1)\n" PLAYS);

  assert_frames (mirrored, "rg/kk bw/h. gr/kk");
  assert_field (mirrored, 0, "Frames", "2;");
  assert_field (mirrored, 0, "Pivot", "-8,0");
  assert_field (mirrored, 0, "Box hit", "0:1,0,1x2;");
  assert_notes (mirrored, "");
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (AnimImport) import = import_scene (cases[i][0]);

      assert_notes (import, cases[i][1]);
    }
}

static void
test_losses (void)
{
  g_autoptr (AnimImport) import = import_scene (
      SCENE "[ext_resource path='res://gone.tscn' id='g']\n"
            "[sub_resource type='CircleShape2D' id='c']\nradius = 2.0\n"
            "[sub_resource type='SegmentShape2D' id='s']\n" //
      ANIMATION ("fade", KEYS (0, "S:modulate", "0", "Color(1, 1, 1, 0)"))
          ANIMATION ("a", KEYS (0, "Hidden:frame", "0", "1") KEYS (1, "S:frame", "0", "3")
                              TRACK (2, "value", "Area:position", 0, "0, 2, 0.5",
                                     "Vector2(0, 0), Vector2(0, 0), Vector2(4, 0)")) //
      "[sub_resource type='AnimationLibrary' id='l']\n"
      "_data = {'a': SubResource('a'), 'fade': SubResource('fade')}\n" //
      ROOT SPRITE "hframes = 4\n"
      "[node name='Hidden' type='Sprite2D' parent='.']\nvisible = false\n"
      "texture = ExtResource('a')\nhframes = 2\n"
      "[node name='Area' parent='.' instance=ExtResource('g')]\n"
      "[node name='ball' parent='Area']\nshape = SubResource('c')\n"
      "[node name='line' parent='Area']\nshape = SubResource('s')\n" PLAYS);

  assert_animation_names (import, "a;");
  assert_field (import, 0, "Frames", "3;3;");
  assert_field (import, 0, "Box ball", "0:-1,-1,4x4;1:3,-1,4x4;");
  assert_notes (
      import,
      "godot-animations godot-tracks godot-motion godot-shapes godot-outlines godot-scenes");
}

static void
test_other_files (void)
{
  g_autoptr (MemoryFiles) files = make_project ();
  g_autoptr (AnimImport) import = NULL;

  described_add_text (files, "/game/run.tres",
                      "[gd_resource type='Animation' format=3]\n[resource]\n" //
                      KEYS (0, "S:frame", "0, 0.5", "1, 0"));
  described_add_text (files, "/game/moves.tres",
                      "[gd_resource type='AnimationLibrary' format=3]\n"
                      "[ext_resource path='res://run.tres' id='a']\n"
                      "[resource]\n_data = {'run': ExtResource('a')}\n");
  described_add_text (files, "/game/base.tscn",
                      SCENE "[ext_resource path='res://moves.tres' id='m']\n" ROOT SPRITE
                            "hframes = 2\n" PLAYER "libraries/moves = ExtResource('m')\n");
  import = described_import (files, "/game/hero.tscn",
                             "[gd_scene format=3]\n[ext_resource path='res://base.tscn' id='a']\n"
                             "[ext_resource path='res://b.png' id='b']\n"
                             "[node name='Hero' instance=ExtResource('a')]\n"
                             "[node name='S' parent='.' index='0']\ntexture = ExtResource('b')\n");
  assert_animation_names (import, "moves/run;");
  assert_frames (import, "w b");
  assert_plays (import, 0, "1 0 end");
}

#define FRAMES                                                                      \
  "[ext_resource path='b.png' id='b']\n[sub_resource type='SpriteFrames' id='f']\n" \
  "animations = [{'name': &'a', 'frames': [{'texture': ExtResource('b')}, "         \
  "{'texture': ExtResource('a')}]}]\n"

/* A saved project holds the numbers that the frames had before players were read. */
static void
test_with_sprite_frames (void)
{
  g_autoptr (AnimImport) both = import_scene (SCENE ANIMATION ("a", KEYS (0, "S:frame", "0", "1"))
                                                  LIBRARY FRAMES ROOT SPRITE "hframes = 2\n" PLAYS);
  g_autoptr (AnimImport) keyed = import_scene (
      SCENE ANIMATION ("a",
                       KEYS (0, "S:frame", "0, 0.5", "1, 0") KEYS (1, "S:animation", "0", "&'a'"))
          LIBRARY FRAMES ROOT "[node name='S' type='AnimatedSprite2D' parent='.']\nsprite_frames = "
                              "SubResource('f')\n" PLAYS);
  g_autoptr (AnimImport) broken = import_scene (SCENE FRAMES ROOT PLAYS);

  assert_frames (both, "wb rgbw/kkh. rg/kk bw/h.");
  assert_animation_names (both, "a;a 2;");
  assert_plays (both, 0, "0 1 0 1");
  assert_plays (keyed, 1, "1 0 end");
  assert_animation_names (broken, "a;");
  assert_notes (broken, "godot-partly-read");
}

/* An animation with no Frames plays all that the sprite had, and not the player's too. */
static void
test_project_of_version_1 (void)
{
  g_autoptr (MemoryFiles) files = make_project ();
  g_autoptr (AnimOpened) opened = NULL;
  g_autofree char *frames = NULL;

  described_add_text (files, "/game/hero.tscn",
                      SCENE ANIMATION ("a", KEYS (0, "S:frame", "0", "1"))
                          LIBRARY FRAMES ROOT SPRITE "hframes = 2\n" PLAYS);
  described_add_text (files, "/game/hero.animproj",
                      "[Project]\nVersion=1\n[Sprite hero]\nFile=hero.tscn\n"
                      "[Animation all]\nSprite=hero\n");
  opened = anim_open ("/game/hero.animproj", NULL, NULL, &files->job, NULL);
  frames = anim_record_format (anim_snapshot_next (opened->snapshot, &anim_animation_kind, NULL),
                               ANIM_ANIMATION_FIELD (FRAMES), NULL);
  g_assert_cmpstr (frames, ==, "0;1;");
  g_assert_cmpuint (anim_snapshot_count (opened->snapshot, &anim_animation_kind), ==, 1);
}

static void
test_refused (void)
{
  static const char *const cases[][2] = {
    { STRIP (KEYS (0, "S:position", "0", "Vector2(1, 1)")), "no AnimationPlayer that keys" },
    { STRIP (KEYS (0, "S:frame", "0", "0") KEYS (1, "S:hframes", "0", "0")),
      "Animation “a”: A picture of 4×2 can’t have 0 columns" },
    { STRIP (TRACK (0, "value", "S:frame", 0, "0, 1", "0, 999999")), "limit of 100000 keys" },
    { SCENE "[ext_resource path='moves.res' id='m']\n" ROOT PLAYER "libraries/ = ExtResource('m')",
      "“moves.res” is not a text resource" },
    { SCENE "[ext_resource path='hero.tscn' id='h']\n[node name='H' instance=ExtResource('h')]",
      "limit of 1000 instances" },
  };
  g_autoptr (MemoryFiles) files = make_project ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    described_assert_refused (files, "/game/hero.tscn", cases[i][0], cases[i][1]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/animation-player/frames", test_frames);
  g_test_add_func ("/animation-player/timing", test_timing);
  g_test_add_func ("/animation-player/godot-3", test_godot_3);
  g_test_add_func ("/animation-player/other-properties", test_other_properties);
  g_test_add_func ("/animation-player/marks", test_marks);
  g_test_add_func ("/animation-player/looks", test_looks);
  g_test_add_func ("/animation-player/losses", test_losses);
  g_test_add_func ("/animation-player/other-files", test_other_files);
  g_test_add_func ("/animation-player/with-sprite-frames", test_with_sprite_frames);
  g_test_add_func ("/animation-player/version-1", test_project_of_version_1);
  g_test_add_func ("/animation-player/refused", test_refused);
  return g_test_run ();
}
