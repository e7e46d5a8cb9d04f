/* The editor's main job from start to finish, with the real pointer and real keys. */

#include <json-glib/json-glib.h>

#include "render/anim-paint-cels.h"
#include "support/scratch.h"
#include "ui/sheet/anim-sheet-canvas.h"
#include "ui/support/editor.h"
#include "ui/widgets/anim-field-row.h"

#define CELL_WIDTH 97
#define CELL_HEIGHT 71
#define COLUMNS 6
#define ROWS 7

/* Where the strip's first cel starts. */
#define STRIP_PADDING 6

static const char *
write_sheet (Scratch *scratch)
{
  g_autoptr (AnimImage) sheet =
      anim_image_new ((gint64) COLUMNS * CELL_WIDTH, (gint64) ROWS * CELL_HEIGHT, NULL);

  for (int frame = 0; frame < COLUMNS * ROWS; frame++)
    for (int y = 20; y < 60; y++)
      for (int x = 30; x < 40 + frame; x++)
        {
          guint8 *pixel = anim_image_pixel (sheet, frame % COLUMNS * CELL_WIDTH + x,
                                            frame / COLUMNS * CELL_HEIGHT + y);

          pixel[0] = (guint8) (frame * 6);
          pixel[3] = 255;
        }
  return scratch_write_png (scratch, "caveman.png", sheet);
}

static void
type_in_row (Editor *editor, const char *label, const char *text)
{
  editor_click_middle (editor, editor_find_in (editor_find (editor, ANIM_TYPE_FIELD_ROW, label),
                                               GTK_TYPE_TEXT, NULL));
  editor_press (editor, "ctrl+a");
  editor_type (editor, text);
  editor_press (editor, "Return Escape");
}

static void
make_animation (Editor *editor, int first, int last, const char *name)
{
  AnimCanvas *canvas;
  AnimCamera camera;
  double x[2], y[2];

  canvas = anim_sheet_canvas_get_canvas (editor_find (editor, ANIM_TYPE_SHEET_CANVAS, NULL));
  camera = anim_canvas_get_camera (canvas);
  for (int i = 0; i < 2; i++)
    {
      int column = (i == 0 ? first : last) % COLUMNS, row = (i == 0 ? first : last) / COLUMNS;

      x[i] = camera.origin_x + (column + 0.5) * CELL_WIDTH * camera.zoom;
      y[i] = camera.origin_y + (row + 0.5) * CELL_HEIGHT * camera.zoom;
    }

  editor_click (editor, canvas, x[0], y[0]);
  editor_hold (editor, "shift", TRUE);
  editor_click (editor, canvas, x[1], y[1]);
  editor_hold (editor, "shift", FALSE);
  editor_press (editor, "Return");
  editor_type (editor, name);
  editor_press (editor, "Return");
}

static void
drag_loop_handle (Editor *editor, int from_gap, int to_gap, double inset)
{
  const double y = 1.5 * ANIM_STRIP_HANDLE_HEIGHT + 2;

  editor_drag (editor, editor_find (editor, ANIM_TYPE_DRAWING, "Cel Strip"),
               STRIP_PADDING + from_gap * ANIM_STRIP_PITCH + inset, y,
               STRIP_PADDING + to_gap * ANIM_STRIP_PITCH, y);
}

static void
choose_next (Editor *editor, const char *name)
{
  editor_click_middle (editor, editor_find_in (editor_find (editor, ANIM_TYPE_FIELD_ROW, "Next"),
                                               GTK_TYPE_MENU_BUTTON, NULL));
  editor_find (editor, GTK_TYPE_POPOVER, NULL);
  editor_type (editor, name);
  editor_press (editor, "Return");
}

/* Steps to the end of the animation, and returns the frames on the way. */
static char *
step_through (Editor *editor)
{
  const AnimDefinition *definition = anim_playback_get_sample (editor->playback).definition;
  GString *frames = g_string_new (NULL);

  while (anim_playback_get_sample (editor->playback).definition == definition)
    {
      g_string_append_printf (frames, "%d ", anim_playback_get_sample (editor->playback).frame);
      g_assert_cmpuint (frames->len, <, 60);
      editor_press (editor, "period");
    }
  return g_string_free (frames, FALSE);
}

static void
scrub_and_release (Editor *editor)
{
  GtkWidget *ruler = editor_find (editor, ANIM_TYPE_DRAWING, "Ruler");
  g_autofree char *frames = NULL;
  AnimTime early;

  editor_begin_drag (editor, ruler, 110, 10, 150, 10);
  early = anim_playback_get_time (editor->playback);
  editor_end_drag (editor);
  g_assert_false (anim_playback_get_playing (editor->playback));
  g_assert_cmpint (anim_playback_get_sample (editor->playback).frame, ==, 19);

  /* The axis is the two cels of the intro, then the loop's three twice, then room for the
   * outro's two and three more. This is the sixth. */
  editor_drag (editor, ruler, 150, 10, 98 + (gtk_widget_get_width (ruler) - 118) * 5.5 / 13, 10);
  g_assert_cmpint (anim_playback_get_time (editor->playback), >, early);
  g_assert_cmpint (anim_playback_get_sample (editor->playback).pass, ==, 2);

  editor_click_middle (editor, editor_find (editor, GTK_TYPE_BUTTON, "Release"));
  frames = step_through (editor);
  g_assert_cmpstr (frames, ==, "21 22 23 24 25 ");
  g_assert_cmpstr (anim_compiled_of (anim_playback_get_sample (editor->playback).definition)
                       ->animation->record.name,
                   ==, "idle");
}

static void
assert_exported (Scratch *scratch)
{
  g_autoptr (JsonNode) root = json_from_string (scratch_read (scratch, "out/story.json"), NULL);
  g_autoptr (JsonNode) names = json_path_query ("$.animations[*].name", root, NULL);
  g_autofree char *text = json_to_string (names, FALSE);
  g_autoptr (AnimImage) atlas = scratch_read_png (scratch, "out/story-atlas.png");

  g_assert_cmpstr (text, ==, "[\"idle\",\"roll\"]");
  g_assert_cmpint (
      anim_image_find_content (atlas, (AnimRect){ 0, 0, atlas->width, atlas->height }).width, >, 0);
}

static void
test_story (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  const char *project = scratch_path (scratch, "story.animproj");
  g_autoptr (Editor) editor = editor_new (NULL);

  editor_find (editor, GTK_TYPE_LABEL, "Bring Some Art");
  editor_drop (editor, editor->window, (const char *[]){ write_sheet (scratch), NULL });
  type_in_row (editor, "Grid", "50x50");
  g_assert_cmpint (anim_sprite_get_n_frames (anim_session_get_sprite (editor->session)), !=,
                   (gint64) COLUMNS * ROWS);
  type_in_row (editor, "Grid", "97x71");
  g_assert_cmpint (anim_sprite_get_n_frames (anim_session_get_sprite (editor->session)), ==,
                   (gint64) COLUMNS * ROWS);

  make_animation (editor, 0, 3, "idle");
  make_animation (editor, 19, 25, "roll");
  drag_loop_handle (editor, 0, 2, 4);
  drag_loop_handle (editor, 7, 5, -8);
  choose_next (editor, "idle");
  editor_find (editor, GTK_TYPE_LABEL, "19 20 (21 22 23)\u00a0∞ 24 25 →\u00a0idle");
  editor_press (editor, "alt+1");
  scrub_and_release (editor);

  editor_activate (editor, "save-to", g_variant_new_string (project));
  g_assert_false (anim_project_is_dirty (editor->project));
  g_assert_true (g_str_has_suffix (
      scratch_read (scratch, "story.animproj"),
      "\nSprite=caveman\nFrames=19;20;21;22;23;24;25;\nLoopStart=2\nLoopEnd=5\nNext=idle\n"));

  editor_free (editor);
  editor = editor_new (project);
  editor_click_middle (editor, editor_find (editor, GTK_TYPE_LABEL, "roll"));
  editor_find (editor, GTK_TYPE_LABEL, "19 20 (21 22 23)\u00a0∞ 24 25 →\u00a0idle");
  editor_activate (editor, "export-to",
                   g_variant_new ("(ss)", "json", scratch_path (scratch, "out")));
  assert_exported (scratch);
}

int
main (int argc, char **argv)
{
  editor_init (&argc, &argv);
  g_test_add_func ("/story/sheet-to-export", test_story);
  return g_test_run ();
}
