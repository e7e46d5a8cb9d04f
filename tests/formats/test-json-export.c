/* Reads the json export as a game would, going only by docs/json-format.md. */

#include <json-glib/json-glib.h>
#include <locale.h>

#include "document/compile/anim-playthrough.h"
#include "formats/anim-export.h"
#include "formats/anim-open.h"
#include "support/exports.h"
#include "support/project-text.h"
#include "support/scratch.h"

#define SHEET PROJECT_TEXT_START "[Sprite s]\nFile=s.png\nGrid=8x8\n"
#define N_FRAMES 8
#define N_SHOWN 40

#define INT(object, name) json_object_get_int_member (object, name)
#define ITEM(object, name, index) \
  json_array_get_object_element (json_object_get_array_member (object, name), index)
#define COUNT(object, name) \
  (int) json_array_get_length (json_object_get_array_member (object, name))

typedef struct
{
  Scratch *scratch;
  AnimOpened *opened;
  JsonObject *root;
} Fixture;

static void
set_up (Fixture *fixture, gconstpointer data)
{
  fixture->scratch = scratch_new ();
  scratch_write_sheet (fixture->scratch, "s.png", N_FRAMES);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  g_clear_pointer (&fixture->root, json_object_unref);
  g_clear_pointer (&fixture->opened, anim_opened_free);
  scratch_free (fixture->scratch);
}

static const char *
export_text (Fixture *fixture, const char *project)
{
  const char *path = scratch_write (fixture->scratch, "p.animproj", project, -1);
  g_autoptr (AnimExport) export = NULL;
  g_autoptr (JsonNode) root = NULL;
  g_autoptr (GError) error = NULL;
  const char *text;

  g_clear_pointer (&fixture->root, json_object_unref);
  g_clear_pointer (&fixture->opened, anim_opened_free);
  fixture->opened = anim_open (path, NULL, NULL, NULL, &error);
  g_assert_no_error (error);
  export = export_with_defaults (anim_format_find ("json"), fixture->opened->snapshot, path, 0,
                                 NULL, &error);
  g_assert_no_error (error);
  g_assert_true (export_write (export, fixture->scratch->folder, NULL, NULL));

  text = scratch_read (fixture->scratch, "p.json");
  root = json_from_string (text, &error);
  g_assert_no_error (error);
  fixture->root = json_node_dup_object (root);
  return text;
}

static JsonObject *
find_animation (JsonObject *root, const char *name)
{
  for (int i = 0; name != NULL && i < COUNT (root, "animations"); i++)
    if (g_str_equal (json_object_get_string_member (ITEM (root, "animations", i), "name"), name))
      return ITEM (root, "animations", i);
  return NULL;
}

static void
play_pass (GPtrArray *shown, JsonObject *animation, int *previous, int from, int to)
{
  if (json_object_get_boolean_member (animation, "pingpong"))
    for (int cel = *previous - 1; cel > from; cel--)
      g_ptr_array_add (shown, ITEM (animation, "cels", cel));

  *previous = MAX (from, to);
  for (int cel = from; cel <= *previous; cel++)
    g_ptr_array_add (shown, ITEM (animation, "cels", cel));
}

/* The first N_SHOWN cels, or fewer if the chain ends. */
static GPtrArray *
replay (JsonObject *root, const char *name)
{
  GPtrArray *shown = g_ptr_array_new ();

  for (JsonObject *animation = find_animation (root, name); animation && shown->len < N_SHOWN;
       animation = find_animation (root, json_object_get_string_member (animation, "next")))
    {
      gboolean loops = g_str_equal (json_object_get_string_member (animation, "mode"), "loop");
      int first = INT (animation, "first"), last = INT (animation, "last"), previous = 0;
      int passes = loops ? INT (animation, "loopCount") : 1;

      for (int pass = 1; (passes < 0 || pass <= passes) && shown->len < N_SHOWN; pass++)
        play_pass (shown, animation, &previous, pass == 1 ? first : INT (animation, "loopFirst"),
                   pass == passes ? last : INT (animation, "loopLast"));
      if (!loops && json_object_get_boolean_member (animation, "pingpong") && last > first)
        play_pass (shown, animation, &previous, first, first);
    }
  g_ptr_array_set_size (shown, MIN (shown->len, N_SHOWN));
  return shown;
}

static void
test_rules (Fixture *fixture, gconstpointer data)
{
  static const char *const cases[][2] = {
    { "End=3\nLoopStart=1\nLoopCount=3", "0121212." },
    { "End=5\nLoopStart=1\nLoopEnd=3\nLoopCount=2", "0121234." },
    { "End=4\nDirection=pingpong", "0123210123210*" },
    { "End=4\nDirection=pingpong\nMode=oneshot", "0123210." },
    { "End=1\nDirection=pingpong\nMode=oneshot", "0." },
    { "Frames=4;5;6\nDirection=reverse\nStart=1\nLoopCount=0", "54." },
    { "End=4\nLoopStart=3\nLoopEnd=2\nLoopCount=3", "0133." },
    { "Frames=1;99\nMode=oneshot\nNext=a", "171717*" },
    { "Frames=;\nMode=oneshot", "0." },
    { "Shadow=true\nMode=oneshot", "0123." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *project = g_strconcat (SHEET "[Animation a]\nSprite=s\n", cases[i][0], NULL);
      g_autoptr (GString) frames = g_string_new (NULL);
      g_autoptr (GPtrArray) shown = NULL;

      export_text (fixture, project);
      shown = replay (fixture->root, "a");
      for (guint cel = 0; cel < shown->len; cel++)
        g_string_append_c (frames, '0' + INT (shown->pdata[cel], "frame"));
      if (!g_pattern_match_simple (cases[i][1], g_string_append_c (frames, '.')->str))
        g_error ("%s\nplays %s, not %s", cases[i][0], frames->str, cases[i][1]);
    }
}

static void
append_random_animation (GString *project, GRand *random, int number, int count)
{
  static const char *const keys[] = { "Start", "End", "LoopStart", "LoopEnd", "LoopCount" };
  static const char *const durations[] = { ";", "83ms;", "5t;", "0.25ms;" };
  int n_cels = g_rand_int_range (random, 1, 7);

  g_string_append_printf (project, "\n[Animation %d]\nNext=%d\n", number,
                          g_rand_int_range (random, 0, count + count / 4));
  if (number > 0 && g_rand_int_range (random, 0, 8) == 0)
    {
      g_string_append_printf (project, "Mirror=%d\n", g_rand_int_range (random, 0, number));
      return;
    }

  g_string_append_printf (
      project, "Sprite=s\nFps=%d/7\nShadow=%d\nMode=%s\nDirection=%s\n",
      g_rand_int_range (random, 1, 500), g_rand_boolean (random),
      g_rand_int_range (random, 0, 3) ? "loop" : "oneshot",
      ANIM_ANIMATION_FIELD (DIRECTION)->keywords[g_rand_int_range (random, 0, 4)]);
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    if (i == 4 || g_rand_boolean (random))
      g_string_append_printf (project, "%s=%d\n", keys[i], g_rand_int_range (random, -1, 7));

  g_string_append (project, "Frames=");
  for (int i = 0; i < n_cels; i++)
    g_string_append_printf (project, "%d;", g_rand_int_range (random, 0, N_FRAMES + 1));
  g_string_append (project, "\nDurations=");
  for (int i = 0; i < n_cels; i++)
    g_string_append (project, durations[g_rand_int_range (random, 0, 4)]);
}

static void
test_matches_preview (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  g_autoptr (GString) project = g_string_new (SHEET);
  const AnimAnimation *animation = NULL;
  const int count = 300;

  for (int i = 0; i < count; i++)
    append_random_animation (project, random, i, count);
  export_text (fixture, project->str);

  while (
      (animation = anim_snapshot_next (fixture->opened->snapshot, &anim_animation_kind, animation)))
    {
      g_autoptr (AnimPlaythrough) playthrough =
          anim_playthrough_new (fixture->opened->snapshot, animation);
      g_autoptr (GPtrArray) shown = replay (fixture->root, animation->record.name);
      AnimTime time = 0;

      for (guint i = 0; i < shown->len; i++)
        {
          AnimSample sample = anim_playthrough_seek (playthrough, time, 0).sample;

          g_assert_cmpint (sample.start, ==, time);
          g_assert_cmpint (sample.frame, ==, INT (shown->pdata[i], "frame"));
          g_assert_cmpint (sample.duration, ==, INT (shown->pdata[i], "duration"));
          g_assert_cmpint (
              sample.shadow_frame, ==,
              json_object_get_int_member_with_default (shown->pdata[i], "shadowFrame", -1));
          time += sample.duration;
        }
      if (shown->len < N_SHOWN)
        g_assert_cmpint (playthrough->end, ==, time);
    }
}

static void
test_members (Fixture *fixture, gconstpointer data)
{
  const char *text = export_text (
      fixture, SHEET "[Animation a%0A\"%5C%1F]\nSprite=s\nFrames=0;1;2\nDurations=100ms;5t;\n"
                     "[Animation left]\nMirror=a%0A\"%5C%1F\n"
                     "[Animation gauge]\nSprite=s\nMode=parameterized\nStart=2\nEnd=4\n");
  JsonObject *left = find_animation (fixture->root, "left");
  JsonObject *gauge = find_animation (fixture->root, "gauge");

  g_assert_nonnull (find_animation (fixture->root, "a\n\"\\\x1f"));
  g_assert_null (strchr (text, '\x1f'));
  g_assert_cmpint (INT (fixture->root, "version"), ==, 1);
  g_assert_cmpint (INT (fixture->root, "flicksPerTick"), ==, 705600000 / 60);
  g_assert_true (json_object_get_boolean_member (left, "flipX"));
  g_assert_false (json_object_get_boolean_member (left, "flipY"));
  g_assert_cmpint (INT (ITEM (left, "cels", 0), "duration"), ==, 705600000 / 10);
  g_assert_cmpint (INT (ITEM (left, "cels", 1), "duration"), ==, 705600000 / 12);
  g_assert_cmpint (INT (gauge, "parameterStart"), ==, 2);
  g_assert_cmpint (INT (gauge, "parameterCount"), ==, 4);
}

static void
assert_frame_drawn (Fixture *fixture, JsonObject *frame, const AnimImage *sheet, AnimRect cell)
{
  g_autoptr (AnimImage) drawn =
      anim_image_new (INT (frame, "canvasWidth"), INT (frame, "canvasHeight"), NULL);

  g_assert_cmpint (drawn->width, ==, cell.width);
  g_assert_cmpint (drawn->height, ==, cell.height);
  if (INT (frame, "page") >= 0)
    {
      JsonObject *page = ITEM (fixture->root, "pages", INT (frame, "page"));
      g_autoptr (AnimImage) atlas =
          scratch_read_png (fixture->scratch, json_object_get_string_member (page, "image"));

      g_assert_cmpint (atlas->width, ==, INT (page, "width"));
      anim_image_copy (drawn, INT (frame, "offsetX"), INT (frame, "offsetY"), atlas,
                       (AnimRect){ INT (frame, "x"), INT (frame, "y"), INT (frame, "width"),
                                   INT (frame, "height") });
    }
  for (int y = 0; y < cell.height; y++)
    g_assert_cmpmem (anim_image_pixel (drawn, 0, y), cell.width * 4,
                     anim_image_pixel (sheet, cell.x, y), cell.width * 4);
}

/* Frame 0 is clear, and 2 is frame 1's drawing in another place. */
static void
test_pixels (Fixture *fixture, gconstpointer data)
{
  g_autoptr (AnimImage) sheet = anim_image_new (8 * 30, 8, NULL);
  g_autoptr (GRand) random = g_rand_new_with_seed (3);
  JsonObject *sprite;

  memcpy (anim_image_pixel (sheet, 8 + 2, 3), (guint8[]){ 200, 100, 50, 10 }, 4);
  memcpy (anim_image_pixel (sheet, 16 + 7, 0), (guint8[]){ 200, 100, 50, 10 }, 4);
  for (int i = 0; i < 100; i++)
    memcpy (anim_image_pixel (sheet, g_rand_int_range (random, 24, sheet->width), i % 8),
            (guint8[]){ i, 2, 3, i + 1 }, 4);
  scratch_write_png (fixture->scratch, "s.png", sheet);

  export_text (fixture, SHEET "[Sprite whole]\nFile=s.png\n");
  sprite = ITEM (fixture->root, "sprites", 0);
  g_assert_cmpint (COUNT (sprite, "frames"), ==, 30);
  for (int i = 0; i < 30; i++)
    assert_frame_drawn (fixture, ITEM (sprite, "frames", i), sheet, (AnimRect){ i * 8, 0, 8, 8 });
  assert_frame_drawn (fixture, ITEM (ITEM (fixture->root, "sprites", 1), "frames", 0), sheet,
                      (AnimRect){ 0, 0, sheet->width, 8 });

  g_assert_cmpint (INT (ITEM (sprite, "frames", 0), "page"), ==, -1);
  g_assert_cmpint (INT (ITEM (sprite, "frames", 1), "width"), ==, 1);
  g_assert_cmpint (INT (ITEM (sprite, "frames", 1), "x"), ==,
                   INT (ITEM (sprite, "frames", 2), "x"));
  g_assert_cmpint (INT (ITEM (sprite, "frames", 1), "y"), ==,
                   INT (ITEM (sprite, "frames", 2), "y"));
}

/* Two frames that are each over half a page both ways can't share one. */
static void
test_pages (Fixture *fixture, gconstpointer data)
{
  const int side = 2048;
  g_autoptr (AnimImage) sheet = anim_image_new (side * 2, side, NULL);

  for (int i = 0; i < 2; i++)
    {
      anim_image_pixel (sheet, side * i, 0)[3] = 1 + i;
      anim_image_pixel (sheet, side * i + side - 1, side - 1)[3] = 255;
    }
  scratch_write_png (fixture->scratch, "s.png", sheet);

  export_text (fixture, PROJECT_TEXT_START "[Sprite s]\nFile=s.png\nGrid=2048x2048\n");
  g_assert_cmpstr (scratch_list (fixture->scratch, "."), ==,
                   RECORD " p-atlas-2.png p-atlas.png p.animproj p.json s.png");
  for (int i = 0; i < 2; i++)
    assert_frame_drawn (fixture, ITEM (ITEM (fixture->root, "sprites", 0), "frames", i), sheet,
                        (AnimRect){ side * i, 0, side, side });
}

static void
assert_found (const Fixture *fixture, const char *path, const char *expected)
{
  g_autoptr (JsonNode) root = json_node_init_object (json_node_alloc (), fixture->root);
  g_autoptr (JsonNode) found = json_path_query (path, root, NULL);
  g_autofree char *text = json_to_string (found, FALSE);

  g_assert_cmpstr (g_strdelimit (text, "\"", '\''), ==, expected);
}

static void
test_characters (Fixture *fixture, gconstpointer data)
{
  const char *plain = export_text (fixture, SHEET "[Animation a]\nSprite=s\n");
  g_autofree char *pages = json_to_string (json_object_get_member (fixture->root, "pages"), FALSE);
  g_autofree char *pages_after = NULL;

  g_assert_false (g_regex_match_simple ("character|facing|skins", plain, 0, 0));
  export_text (fixture, "[Project]\nVersion=2\n[Sprite s]\nFile=s.png\nGrid=8x8\n"
                        "[Character c]\nFacing=E\nMirrored=true\nBox hurt=1,1,2x2\n"
                        "[Animation c/a]\nSprite=s\nFrames=0;\nNext=a\nBox hit=5,0,2x2\n"
                        "[Facing NE c/a]\nFrames=3;\nBox hit=4,0,1x1\n"
                        "[Skin c/k]\nLayer=-1\nSprite s=s\n");
  assert_found (fixture, "$.animations[0].character", "['c']");
  assert_found (fixture, "$.animations[0].next", "['c/a']");
  assert_found (fixture, "$.animations[0].facings[*].facing.name", "['NE','W','NW']");
  assert_found (fixture, "$.animations[0].facings[*].frames", "[[3],[0],[3]]");
  assert_found (fixture, "$.animations[0].facings[*].flipX", "[false,true,true]");
  assert_found (fixture, "$.skins",
                "[[{'name':'c/k','layer':-1,'swaps':[{'sprite':'s','with':'s'}]}]]");

  /* The hurt box is written once for each side, and the mirrors add no pixels. */
  assert_found (fixture, "$.animations[0].facings[*].pivots", "[0,0,0]");
  assert_found (fixture, "$.animations[0].facings[0].boxes[1]", "[0]");
  assert_found (fixture, "$.animations[0].facings[1].boxes[1].cels[0].x", "[5]");
  assert_found (fixture, "$.animations[0].facings[2].boxes[1]", "[2]");
  pages_after = json_to_string (json_object_get_member (fixture->root, "pages"), FALSE);
  g_assert_cmpstr (pages_after, ==, pages);
}

static void
test_decimal_comma (Fixture *fixture, gconstpointer data)
{
  const char *project = SHEET "[Animation a]\nSprite=s\nFps=12.5\nPivot=0:0.5,0.5\n"
                              "Tweens=x 0.5 to 1.25 over 6t\n";
  const char *plain = export_text (fixture, project);

  g_assert_nonnull (strstr (plain, "0.5"));
  if (setlocale (LC_ALL, "de_DE.UTF-8") == NULL)
    {
      g_test_skip ("The de_DE.UTF-8 locale is not installed");
      return;
    }
  g_assert_cmpstr (export_text (fixture, project), ==, plain);
  setlocale (LC_ALL, "C");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/json/rules", Fixture, NULL, set_up, test_rules, tear_down);
  g_test_add ("/json/matches-preview", Fixture, NULL, set_up, test_matches_preview, tear_down);
  g_test_add ("/json/members", Fixture, NULL, set_up, test_members, tear_down);
  g_test_add ("/json/pixels", Fixture, NULL, set_up, test_pixels, tear_down);
  g_test_add ("/json/pages", Fixture, NULL, set_up, test_pages, tear_down);
  g_test_add ("/json/characters", Fixture, NULL, set_up, test_characters, tear_down);
  g_test_add ("/json/decimal-comma", Fixture, NULL, set_up, test_decimal_comma, tear_down);
  return g_test_run ();
}
