/* Whatever the format of an atlas, each opaque pixel of each of its rectangles arrives. */

#include <stdlib.h>
#include <string.h>

#include "document/marks/anim-marks-read.h"
#include "support/described.h"

#define N_ATLASES 60
#define N_ANIMATIONS 3
#define N_CELS 4
#define N_FRAMES (N_ANIMATIONS * N_CELS)
#define LARGEST 5
#define SLOT (LARGEST + 4)

typedef struct
{
  char *name;
  AnimImage *drawing;
  int x, y, width, height; /* where the drawing is on its canvas, and the size of that */
  int turns, padding;
  AnimRect on_page;
} Packed;

typedef struct
{
  const char *name, *path;
  void (*write) (GString *text, const Packed *frame, int index);
  const char *head, *tail;
  const char *turns; /* the clockwise quarter turns that it can hold */
  gboolean pads, clips;
} Dialect;

static void
write_json (GString *text, const Packed *frame, int index)
{
  g_string_append_printf (
      text,
      "%s'%s': {'frame': {'x': %d, 'y': %d, 'w': %d, 'h': %d}, 'rotated': %s, %s"
      "'spriteSourceSize': {'x': %d, 'y': %d, 'w': %d, 'h': %d}, 'sourceSize': {'w': %d, 'h': %d}}",
      index > 0 ? "," : "", frame->name, frame->on_page.x - frame->padding,
      frame->on_page.y - frame->padding, frame->drawing->width + 2 * frame->padding,
      frame->drawing->height + 2 * frame->padding, frame->turns ? "true" : "false",
      frame->padding > 0 ? "'duration': 100, " : "", frame->x, frame->y, frame->drawing->width,
      frame->drawing->height, frame->width, frame->height);
}

static void
write_sparrow (GString *text, const Packed *frame, int index)
{
  g_string_append_printf (text,
                          "<SubTexture name='%s' x='%d' y='%d' width='%d' height='%d' rotated='%s' "
                          "frameX='%d' frameY='%d' frameWidth='%d' frameHeight='%d'/>",
                          frame->name, frame->on_page.x, frame->on_page.y, frame->on_page.width,
                          frame->on_page.height, frame->turns ? "true" : "false", -frame->x,
                          -frame->y, frame->width, frame->height);
}

static int
measure_from_bottom (const Packed *frame)
{
  return frame->height - frame->y - frame->drawing->height;
}

static void
write_old_libgdx (GString *text, const Packed *frame, int index)
{
  g_string_append_printf (
      text, "%s\n  rotate: %s\n  xy: %d, %d\n  size: %d, %d\n  orig: %d, %d\n  offset: %d, %d\n",
      frame->name, frame->turns ? "true" : "false", frame->on_page.x, frame->on_page.y,
      frame->drawing->width, frame->drawing->height, frame->width, frame->height, frame->x,
      measure_from_bottom (frame));
}

static void
write_new_libgdx (GString *text, const Packed *frame, int index)
{
  g_string_append_printf (text, "%s\nbounds:%d,%d,%d,%d\noffsets:%d,%d,%d,%d\nrotate:%d\n",
                          frame->name, frame->on_page.x, frame->on_page.y, frame->drawing->width,
                          frame->drawing->height, frame->x, measure_from_bottom (frame),
                          frame->width, frame->height, (360 - 90 * frame->turns) % 360);
}

/* Takes turns with the keys of format 0, which has no rotation, and those of formats 2 and 3. */
static void
write_plist (GString *text, const Packed *frame, int index)
{
  static const char *const keys[][4] = {
    { "frame", "offset", "sourceSize", "rotated" },
    { "textureRect", "spriteOffset", "spriteSourceSize", "textureRotated" },
  };
  const char *const *key = keys[index % 2];
  double x = frame->x + frame->drawing->width / 2.0 - frame->width / 2.0;
  double y = measure_from_bottom (frame) + frame->drawing->height / 2.0 - frame->height / 2.0;

  g_string_append_printf (text, "<key>%s</key><dict>", frame->name);
  if (index % 3 == 0 && frame->turns == 0)
    g_string_append_printf (
        text,
        "<key>x</key><real>%d</real><key>y</key><real>%d</real><key>width</key><real>%d</real>"
        "<key>height</key><real>%d</real><key>offsetX</key><real>%g</real><key>offsetY</key><real>"
        "%g</real><key>originalWidth</key><real>%d</real><key>originalHeight</key><real>%d</real>",
        frame->on_page.x, frame->on_page.y, frame->drawing->width, frame->drawing->height, x, y,
        frame->width, frame->height);
  else
    g_string_append_printf (text,
                            "<key>%s</key><string>{{%d,%d},{%d,%d}}</string>"
                            "<key>%s</key><string>{%g,%g}</string>"
                            "<key>%s</key><string>{%d, %d}</string><key>%s</key><%s/>",
                            key[0], frame->on_page.x, frame->on_page.y, frame->drawing->width,
                            frame->drawing->height, key[1], x, y, key[2], frame->width,
                            frame->height, key[3], frame->turns ? "true" : "false");
  g_string_append (text, "</dict>");
}

static void
write_godot (GString *text, const Packed *frame, int index)
{
  g_string_append_printf (text,
                          "[sub_resource type='AtlasTexture' id='%d']\natlas = ExtResource('1')\n"
                          "region = Rect2(%d, %d, %d, %d)\nmargin = Rect2(%d, %d, %d, %d)\n",
                          index, frame->on_page.x, frame->on_page.y, frame->drawing->width,
                          frame->drawing->height, frame->x, frame->y,
                          frame->width - frame->drawing->width,
                          frame->height - frame->drawing->height);
  if (index < N_FRAMES - 1)
    return;

  g_string_append (text, "[resource]\nanimations = [");
  for (int i = 0; i < N_FRAMES; i++)
    {
      if (i % N_CELS == 0)
        g_string_append_printf (text, "%s{'name': &'a%d', 'frames': [", i > 0 ? "]}, " : "", i);
      g_string_append_printf (text, "%s{'texture': SubResource('%d')}", i % N_CELS ? ", " : "", i);
    }
}

/* Godot itself draws nothing of an AtlasTexture outside its size, so there nothing overhangs. */
static const Dialect dialects[] = {
  { "texturepacker", "/art/a.json", write_json, "{'frames': {", "}}", "01" },
  { "aseprite", "/art/a.json", write_json, "{'frames': {",
    "}, 'meta': {'frameTags': [{'name': 'a', 'from': 0, 'to': 3}, {'name': 'b', 'from': 4, 'to': "
    "7}, {'name': 'c', 'from': 8, 'to': 11}]}}",
    "0", .pads = TRUE },
  { "sparrow", "/art/a.xml", write_sparrow, "<TextureAtlas>", "</TextureAtlas>", "01" },
  { "old-libgdx", "/art/a.atlas", write_old_libgdx, "\na.png\nformat: RGBA8888\n", "", "03" },
  { "new-libgdx", "/art/a.atlas", write_new_libgdx, "a.png\n", "", "0123" },
  { "cocos", "/art/a.plist", write_plist, "<plist><dict><key>frames</key><dict>",
    "</dict></dict></plist>", "01" },
  { "godot", "/art/a.tres", write_godot,
    "[gd_resource type='SpriteFrames' format=3]\n[ext_resource type='Texture2D' path='a.png' "
    "id='1']\n",
    "]}]", "0", .clips = TRUE },
};

/* No two opaque pixels of an atlas have the same colour. */
static AnimImage *
draw (GRand *random, int index)
{
  AnimImage *image = anim_image_new (g_rand_int_range (random, 1, LARGEST + 1),
                                     g_rand_int_range (random, 1, LARGEST + 1), NULL);

  for (int y = 0; y < image->height; y++)
    for (int x = 0; x < image->width; x++)
      if (g_rand_int_range (random, 0, 4) > 0)
        memcpy (anim_image_pixel (image, x, y), (guint8[]){ index, x, y, 255 }, 4);
  return image;
}

/* Takes @image. Its top row becomes the right column. */
static AnimImage *
turn_clockwise (AnimImage *image)
{
  AnimImage *turned = anim_image_new (image->height, image->width, NULL);

  for (int y = 0; y < image->height; y++)
    for (int x = 0; x < image->width; x++)
      memcpy (anim_image_pixel (turned, turned->width - 1 - y, x), anim_image_pixel (image, x, y),
              4);
  anim_image_unref (image);
  return turned;
}

static Packed
pack (GRand *random, const Dialect *dialect, AnimImage *page, int index)
{
  Packed frame = { g_strdup_printf ("%c_%d", 'a' + index / N_CELS, index), draw (random, index) };
  g_autoptr (AnimImage) turned = anim_image_ref (frame.drawing);
  int reach = dialect->clips || g_rand_int_range (random, 0, 4) > 0 ? 0 : 3;

  frame.width = LARGEST + index / N_CELS - reach;
  frame.height = LARGEST + 1;
  frame.x = g_rand_int_range (random, -reach, frame.width - frame.drawing->width + reach + 1);
  frame.y = g_rand_int_range (random, -reach, frame.height - frame.drawing->height + reach + 1);
  frame.turns = dialect->turns[g_rand_int_range (random, 0, (int) strlen (dialect->turns))] - '0';
  frame.padding = dialect->pads ? g_rand_int_range (random, 0, 3) : 0;

  for (int i = 0; i < frame.turns; i++)
    turned = turn_clockwise (turned);
  frame.on_page = (AnimRect){ index * SLOT + 2, 2, turned->width, turned->height };
  anim_image_copy (page, frame.on_page.x, frame.on_page.y, turned,
                   (AnimRect){ 0, 0, turned->width, turned->height });
  return frame;
}

/* Each pixel must be where the atlas puts it, as seen from the middle of the canvas's bottom.
 * Returns whether any lies outside the declared canvas. */
static gboolean
assert_arrived (const Packed *packed, const AnimFrame *frame, AnimMark pivot)
{
  g_autoptr (AnimImage) seen = anim_frame_flatten (frame, NULL);
  g_autoptr (AnimImage) expected = anim_image_new (frame->width, frame->height, NULL);
  double left = pivot.x - packed->width / 2.0, top = pivot.y - packed->height;
  gboolean overhangs = FALSE;

  g_assert_cmpfloat (left, ==, (int) left);
  for (int y = packed->y; y < packed->y + packed->drawing->height; y++)
    for (int x = packed->x; x < packed->x + packed->drawing->width; x++)
      {
        const guint8 *pixel = anim_image_pixel (packed->drawing, x - packed->x, y - packed->y);

        if (pixel[3] == 0)
          continue;
        g_assert_true (left + x >= 0 && left + x < frame->width);
        g_assert_true (top + y >= 0 && top + y < frame->height);
        memcpy (anim_image_pixel (expected, (int) left + x, (int) top + y), pixel, 4);
        overhangs |= x < 0 || y < 0 || x >= packed->width || y >= packed->height;
      }
  g_assert_cmpmem (seen->pixels, seen->width * seen->height * 4, expected->pixels,
                   seen->width * seen->height * 4);
  return overhangs;
}

static gboolean
has_note (const AnimImport *import, const char *code)
{
  for (guint i = 0; i < import->notes->len; i++)
    if (g_str_equal (((AnimDiagnostic *) import->notes->pdata[i])->code, code))
      return TRUE;
  return FALSE;
}

static void
assert_all_arrived (const AnimImport *import, const Packed *packed)
{
  gboolean any_overhangs = FALSE;

  g_assert_cmpuint (import->animations->len, ==, N_ANIMATIONS);
  for (int i = 0; i < N_ANIMATIONS; i++)
    {
      const AnimAnimation *animation = import->animations->pdata[i];
      const int *frames = (const int *) animation->frames->data;
      const AnimFrame *first = anim_art_get_frame (import->art, frames[0]);
      gboolean overhangs = FALSE, alike = TRUE, as_declared = TRUE;

      g_assert_cmpuint (animation->frames->len, ==, N_CELS);
      for (int cel = 0; cel < N_CELS; cel++)
        {
          const AnimFrame *frame = anim_art_get_frame (import->art, frames[cel]);
          const Packed *own = &packed[i * N_CELS + cel];

          overhangs |=
              assert_arrived (own, frame,
                              anim_pivot_resolve (anim_track_get (animation->pivot, cel),
                                                  (AnimSize){ frame->width, frame->height }));
          alike &= frame->width == first->width && frame->height == first->height;
          as_declared &= frame->width == own->width && frame->height == own->height;
        }
      g_assert_true (overhangs ? alike : as_declared);
      any_overhangs |= overhangs;
    }
  g_assert_cmpint (has_note (import, "canvas-grown"), ==, any_overhangs);
}

static void
test_generated (gconstpointer data)
{
  const Dialect *dialect = data;

  for (guint32 seed = 0; seed < N_ATLASES; seed++)
    {
      g_autoptr (GRand) random = g_rand_new_with_seed (seed);
      g_autoptr (MemoryFiles) files = memory_files_new ();
      g_autoptr (AnimImage) page = anim_image_new (N_FRAMES * SLOT, SLOT, NULL);
      g_autoptr (GString) text = g_string_new (dialect->head);
      g_autoptr (AnimImport) import = NULL;
      Packed packed[N_FRAMES];

      for (int i = 0; i < N_FRAMES; i++)
        {
          packed[i] = pack (random, dialect, page, i);
          dialect->write (text, &packed[i], i);
        }
      g_string_append (text, dialect->tail);
      memory_files_add_png (files, "/art/a.png", page);
      import = described_import (files, dialect->path, text->str);
      assert_all_arrived (import, packed);

      for (int i = 0; i < N_FRAMES; i++)
        {
          g_free (packed[i].name);
          anim_image_unref (packed[i].drawing);
        }
    }
}

/* A sum of the pixels that aren't clear, whatever their order. */
static guint64
sum_pixels (const AnimImage *image, AnimRect area)
{
  guint64 sum = 0;

  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      {
        guint32 pixel;

        memcpy (&pixel, anim_image_pixel (image, x, y), sizeof pixel);
        sum += anim_image_pixel (image, x, y)[3] > 0 ? (guint64) pixel * pixel + 1 : 0;
      }
  return sum;
}

static AnimImport *
open_art (const char *path)
{
  g_autoptr (GError) error = NULL;
  AnimImport *import = anim_import_new (path, NULL);

  anim_import_read (import, NULL, &error);
  g_assert_no_error (error);
  return import;
}

static int
fetch_number (const GMatchInfo *match, const char *name)
{
  g_autofree char *text = g_match_info_fetch_named (match, name);

  return text != NULL ? (int) strtol (text, NULL, 10) : 0;
}

/* The rectangles are picked out of the text by @pattern, with no help from the readers. */
static void
assert_rectangles_arrive (const char *path, const char *picture, const char *pattern)
{
  g_autoptr (AnimImport) import = open_art (path);
  g_autoptr (AnimImport) page = open_art (picture);
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *text = NULL;
  int count = 0;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  for (g_regex_match (regex, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL), count++)
    {
      g_autofree char *whole = g_match_info_fetch (match, 0);
      gboolean rotated = strstr (whole, "true") != NULL, found = FALSE;
      guint64 sum = sum_pixels (anim_art_get_frame (page->art, 0)->image,
                                (AnimRect){ fetch_number (match, "x"), fetch_number (match, "y"),
                                            fetch_number (match, rotated ? "h" : "w"),
                                            fetch_number (match, rotated ? "w" : "h") });

      for (int i = 0; i < anim_art_get_n_frames (import->art) && !found; i++)
        {
          const AnimFrame *frame =
              anim_art_get_frame (import->art, (count + i) % anim_art_get_n_frames (import->art));

          found = sum_pixels (frame->image, frame->area) == sum;
        }
      g_assert_true (found);
    }
  g_assert_cmpint (count, >, 0);
}

/* Returns how many atlases there are below @folder. */
static int
check_folder (const char *folder)
{
  static const char *const patterns[][2] = {
    { ".json",
      "\"frame\":\\s*{\\s*\"x\":\\s*(?<x>\\d+),\\s*\"y\":\\s*(?<y>\\d+),\\s*\"w\":\\s*(?<w>"
      "\\d+),\\s*\"h\":\\s*(?<h>\\d+)\\s*},\\s*\"rotated\":\\s*\\w+" },
    { ".xml", " x=\"(?<x>\\d+)\" y=\"(?<y>\\d+)\" width=\"(?<w>\\d+)\" height=\"(?<h>\\d+)\"" },
    { ".atlas", "rotate: \\w+\\s+xy: (?<x>\\d+), (?<y>\\d+)\\s+size: (?<w>\\d+), (?<h>\\d+)" },
  };
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *entry;
  int count = 0;

  while (dir != NULL && (entry = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *path = g_build_filename (folder, entry, NULL);

      count += check_folder (path);
      for (gsize i = 0; i < G_N_ELEMENTS (patterns); i++)
        if (g_str_has_suffix (path, patterns[i][0]))
          {
            g_autofree char *picture =
                g_strdup_printf ("%.*s.png", (int) (strlen (path) - strlen (patterns[i][0])), path);

            assert_rectangles_arrive (path, picture, patterns[i][1]);
            count++;
          }
    }
  return count;
}

static void
test_corpus (void)
{
  const char *corpus = g_getenv ("ANIMEDITOR_CORPUS");
  g_autofree char *atlases = NULL, *sheets = NULL, *godot = NULL, *picture = NULL;

  if (corpus == NULL)
    {
      g_test_skip ("ANIMEDITOR_CORPUS is not set");
      return;
    }

  atlases = g_build_filename (corpus, "atlas", NULL);
  sheets = g_build_filename (corpus, "sheets", NULL);
  g_assert_cmpint (check_folder (atlases) + check_folder (sheets), >=, 12);

  godot = g_build_filename (corpus, "godot/atlas/player/player_frames.tres", NULL);
  picture =
      g_build_filename (corpus, "godot/atlas/textures/small_8_direction_characters.png", NULL);
  assert_rectangles_arrive (godot, picture,
                            "region = Rect2\\((?<x>\\d+), (?<y>\\d+), (?<w>\\d+), (?<h>\\d+)\\)");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (dialects); i++)
    {
      g_autofree char *path = g_strconcat ("/atlas-pixels/", dialects[i].name, NULL);

      g_test_add_data_func (path, &dialects[i], test_generated);
    }
  g_test_add_func ("/atlas-pixels/corpus", test_corpus);
  return g_test_run ();
}
