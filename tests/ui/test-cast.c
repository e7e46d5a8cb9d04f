/* From a sheet to a character in four facings with its skins, with the real pointer and real keys.
 * Each click, drag, drop and key is an action, and so is a typed name. */

#include <string.h>

#include "document/characters/anim-skin.h"
#include "render/anim-paint-cels.h"
#include "support/scratch.h"
#include "ui/library/anim-library.h"
#include "ui/marks/anim-mark-details.h"
#include "ui/sheet/anim-sheet-canvas.h"
#include "ui/skins/anim-skin-panel.h"
#include "ui/support/editor.h"

#define MOST_ACTIONS 60
#define SIDE 16
#define COLUMNS 13
#define ROWS 21

#define BODY ((AnimRect){ 4, 2, 8, 12 })
#define SKIN_COLOR 0xf0c090

static const struct
{
  const char *name;
  int row, rows, length;
} moves[] = {
  { "cast", 0, 4, 7 },   { "thrust", 4, 4, 8 },  { "walk", 8, 4, 9 },
  { "slash", 12, 4, 6 }, { "shoot", 16, 4, 13 }, { "fall", 20, 1, 6 },
};

typedef struct
{
  Scratch *scratch;
  Editor *editor;
  int actions;
} Fixture;

/* Each frame is a block of @color at @figure, whose first pixel tells it from the others. */
static const char *
write_sheet (Fixture *f, const char *name, AnimRect figure, guint32 color)
{
  g_autoptr (AnimImage) sheet =
      anim_image_new ((gint64) COLUMNS * SIDE, (gint64) ROWS * SIDE, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++)
    for (int y = moves[i].row * SIDE; y < (moves[i].row + moves[i].rows) * SIDE; y++)
      for (int x = 0; x < moves[i].length * SIDE; x++)
        {
          int across = x % SIDE - figure.x, down = y % SIDE - figure.y;
          guint32 own = across + down > 0 ? color : (guint32) (x << 12 | y);

          if (across >= 0 && down >= 0 && across < figure.width && down < figure.height)
            memcpy (anim_image_pixel (sheet, x, y),
                    (guint8[]){ (guint8) (own >> 16), (guint8) (own >> 8), (guint8) own, 255 }, 4);
        }
  return scratch_write_png (f->scratch, name, sheet);
}

static void
set_up (Fixture *f, gconstpointer data)
{
  f->scratch = scratch_new ();
  f->editor = editor_new (NULL);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  editor_free (f->editor);
  scratch_free (f->scratch);
}

static void
press (Fixture *f, const char *key)
{
  g_assert_null (strchr (key, ' '));
  editor_press (f->editor, key);
  f->actions++;
}

/* The name is one action, and Enter another. */
static void
enter (Fixture *f, const char *name)
{
  editor_type (f->editor, name);
  f->actions++;
  press (f, "Return");
}

static void
click (Fixture *f, GType type, const char *name)
{
  editor_click_middle (f->editor, editor_find (f->editor, type, name));
  f->actions++;
}

static GtkWidget *
find_row (Fixture *f, const char *name)
{
  return editor_find_in (editor_find (f->editor, ANIM_TYPE_LIBRARY, NULL), GTK_TYPE_LABEL, name);
}

static void
click_row (Fixture *f, const char *name)
{
  editor_click_middle (f->editor, find_row (f, name));
  f->actions++;
}

static void
click_cel (Fixture *f, int cel)
{
  AnimPlayback *playback = anim_session_get_playback (f->editor->session);

  anim_playback_set_playing (playback, TRUE);
  editor_click (f->editor, editor_find (f->editor, ANIM_TYPE_DRAWING, "Cel Strip"),
                (cel + 0.5) * ANIM_STRIP_PITCH, ANIM_STRIP_HEIGHT - 30);
  f->actions++;
  g_assert_false (anim_playback_get_playing (playback));
  g_assert_cmpint (anim_playback_get_sample (playback).cel, ==, cel);
}

/* On the canvas that is in view, in its pixels of art. */
static void
drag (Fixture *f, double x, double y, double to_x, double to_y)
{
  AnimCanvas *canvas = editor_find (f->editor, ANIM_TYPE_CANVAS, NULL);
  AnimCamera camera = anim_canvas_get_camera (canvas);

  editor_drag (f->editor, canvas, camera.origin_x + x * camera.zoom,
               camera.origin_y + y * camera.zoom, camera.origin_x + to_x * camera.zoom,
               camera.origin_y + to_y * camera.zoom);
  f->actions++;
}

/* The stage's origin is the pivot, which is the middle of the canvas's lower edge. */
static void
draw_box (Fixture *f, AnimRect box)
{
  drag (f, box.x - SIDE / 2.0, box.y - SIDE, box.x + box.width - SIDE / 2.0,
        box.y + box.height - SIDE);
}

static void
name_box (Fixture *f, const char *name)
{
  editor_click_middle (
      f->editor,
      editor_find_in (editor_find (f->editor, ANIM_TYPE_MARK_DETAILS, NULL), GTK_TYPE_TEXT, NULL));
  f->actions++;
  press (f, "ctrl+a");
  enter (f, name);
}

static void
drop (Fixture *f, gpointer widget, const char *path)
{
  editor_drop (f->editor, widget, (const char *[]){ path, NULL });
  f->actions++;
}

/* Each rectangle is the sheet's whole width, whatever the move's length. */
static void
make_moves (Fixture *f, gsize count)
{
  drop (f, f->editor->window, write_sheet (f, "hero.png", BODY, SKIN_COLOR));
  for (gsize i = 0; i < count; i++)
    {
      drag (f, SIDE / 2.0, (moves[i].row + 0.5) * SIDE, (COLUMNS - 0.5) * SIDE,
            (moves[i].row + moves[i].rows - 0.5) * SIDE);
      enter (f, moves[i].name);
    }
}

static void
add_footsteps (Fixture *f)
{
  press (f, "space");
  click_row (f, "walk");
  click (f, GTK_TYPE_BUTTON, "Events");
  for (int cel = 2; cel <= 6; cel += 4)
    {
      click_cel (f, cel);
      click (f, GTK_TYPE_BUTTON, "Add an Event on This Cel");
      editor_wait (GTK_IS_EDITABLE (gtk_window_get_focus (GTK_WINDOW (f->editor->window))));
      enter (f, "step");
    }
}

/* The compass turns clockwise, from south. */
static void
add_boxes (Fixture *f)
{
  click_row (f, "hero");
  press (f, "b");
  draw_box (f, BODY);
  name_box (f, "hurt");

  click_row (f, "slash");
  click_cel (f, 3);
  draw_box (f, (AnimRect){ 3, 13, 10, 3 });
  press (f, "d");
  draw_box (f, (AnimRect){ 0, 4, 3, 8 });
  press (f, "d");
  draw_box (f, (AnimRect){ 3, 0, 10, 3 });
  press (f, "d");
  draw_box (f, (AnimRect){ 13, 4, 3, 8 });
  name_box (f, "hit");
}

static void
save_and_export (Fixture *f)
{
  GtkWindow *dialog;

  /* The file chooser is passed over. It takes Ctrl+S, a name and Enter. */
  editor_activate (f->editor, "save-to",
                   g_variant_new_string (scratch_path (f->scratch, "hero.animproj")));
  f->actions += 3;

  press (f, "ctrl+e");
  editor_wait ((dialog = editor_find_active_window ()) != NULL &&
               editor_find_in (dialog, GTK_TYPE_BUTTON, "Godot 4") != NULL);
  editor_click_middle (f->editor, editor_find_in (dialog, GTK_TYPE_BUTTON, "Godot 4"));
  f->actions++;
  editor_wait (editor_find_in (dialog, GTK_TYPE_LABEL, "Export on Save") != NULL);
  press (f, "ctrl+Return");
  editor_wait (gtk_window_is_active (GTK_WINDOW (f->editor->window)));
  editor_settle (f->editor);
}

static void
assert_saved (GKeyFile *file, const char *group, const char *key, const char *expected)
{
  g_autofree char *value = g_key_file_get_value (file, group, key, NULL);

  g_assert_cmpstr (value, ==, expected);
}

static void
assert_moves (GKeyFile *file)
{
  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++)
    for (int row = 0; row < moves[i].rows; row++)
      {
        g_autoptr (GString) frames = g_string_new (NULL);
        g_autofree char *group =
            moves[i].rows == 1 || row == 2
                ? g_strdup_printf ("Animation hero/%s", moves[i].name)
                : g_strdup_printf ("Facing %c hero/%s", "NWSE"[row], moves[i].name);

        for (int cel = 0; cel < moves[i].length; cel++)
          g_string_append_printf (frames, "%d;", (moves[i].row + row) * COLUMNS + cel);
        assert_saved (file, group, "Frames", frames->str);
      }
}

static void
assert_exported (Fixture *f)
{
  const char *data = scratch_read (f->scratch, "export/godot4/hero-data.json");

  g_assert_nonnull (strstr (data, "\"hero/slash\""));
  g_assert_nonnull (strstr (data, "\"hero/dagger\""));
}

static void
test_story (Fixture *f, gconstpointer data)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();

  make_moves (f, G_N_ELEMENTS (moves));
  add_footsteps (f);
  add_boxes (f);
  drop (f, find_row (f, "hero"), write_sheet (f, "orc.png", (AnimRect){ 3, 3, 10, 11 }, 0x40a040));
  drop (f, find_row (f, "hero"), write_sheet (f, "skeleton.png", BODY, 0xe0e0e0));
  drop (f, find_row (f, "hero"), write_sheet (f, "mail.png", (AnimRect){ 4, 6, 8, 5 }, 0x808080));
  drop (f, find_row (f, "hero"),
        write_sheet (f, "dagger.png", (AnimRect){ 11, 8, 4, 1 }, 0xc0c0ff));
  save_and_export (f);

  g_test_message ("%d actions, and one for each of 4 skins", f->actions - 4);
  g_assert_cmpint (f->actions - 4, <=, MOST_ACTIONS);
  g_assert_true (
      g_key_file_load_from_data (file, scratch_read (f->scratch, "hero.animproj"), -1, 0, NULL));
  assert_moves (file);
  assert_saved (file, "Animation hero/walk", "Facing", "S");
  assert_saved (file, "Animation hero/walk", "Events", "2:step;6:step;");
  assert_saved (file, "Character hero", "Box hurt", "0:4,2,8x12;");
  assert_saved (file, "Animation hero/slash", "Box hit", "3:3,13,10x3;");
  assert_saved (file, "Facing W hero/slash", "Box hit", "3:0,4,3x8;");
  assert_saved (file, "Facing N hero/slash", "Box hit", "3:3,0,10x3;");
  assert_saved (file, "Facing E hero/slash", "Box hit", "3:13,4,3x8;");
  assert_saved (file, "Skin hero/orc", "Sprite hero", "orc");
  assert_saved (file, "Skin hero/orc", "Layer", NULL);
  assert_saved (file, "Skin hero/skeleton", "Layer", NULL);
  assert_saved (file, "Skin hero/mail", "Layer", "1");
  assert_saved (file, "Skin hero/dagger", "Layer", "2");
  assert_saved (file, "Sprite dagger", "Grid", "16x16");
  g_assert_cmpuint (
      anim_snapshot_count (anim_session_get_snapshot (f->editor->session), &anim_animation_kind),
      ==, G_N_ELEMENTS (moves));
  g_assert_cmpuint (
      anim_problems_count (anim_session_get_problems (f->editor->session), ANIM_SEVERITY_WARNING),
      ==, 0);
  assert_exported (f);
}

static const AnimSkin *
get_skin (Fixture *f, const char *name)
{
  return anim_snapshot_find (anim_session_get_snapshot (f->editor->session), &anim_skin_kind, name);
}

static void
test_skins (Fixture *f, gconstpointer data)
{
  Editor *editor = f->editor;
  g_autoptr (AnimImage) strip = anim_image_new (SIDE, SIDE, NULL);
  guint steps;

  make_moves (f, 1);
  steps = anim_project_count_steps (editor->project);
  editor_drop (editor, find_row (f, "hero"),
               (const char *[]){ write_sheet (f, "1.png", BODY, 0x40a040),
                                 write_sheet (f, "2.png", (AnimRect){ 4, 2, 8, 3 }, 0xff0000),
                                 NULL });
  g_assert_cmpuint (anim_project_count_steps (editor->project), ==, steps + 1);
  g_assert_true (anim_playback_is_worn (editor->playback, get_skin (f, "hero/1")->record.id));
  g_assert_true (anim_playback_is_worn (editor->playback, get_skin (f, "hero/2")->record.id));

  click (f, GTK_TYPE_BUTTON, "Replaces Art");
  g_assert_cmpint (get_skin (f, "hero/2")->layer, ==, 0);
  click (f, GTK_TYPE_BUTTON, "Adds a Layer");
  g_assert_cmpint (get_skin (f, "hero/2")->layer, ==, 1);

  drop (f, find_row (f, "hero"), scratch_write_png (f->scratch, "short.png", strip));
  g_assert_nonnull (
      editor_find_in (editor_find (editor, ANIM_TYPE_SKIN_PANEL, NULL), GTK_TYPE_LABEL,
                      "“short” has 1 frame and “hero” has 273, so they don’t line up"));
  editor_click_middle (editor, editor_find_in (editor_find (editor, ANIM_TYPE_SKIN_PANEL, NULL),
                                               GTK_TYPE_MENU_BUTTON, NULL));
  editor_find (editor, GTK_TYPE_POPOVER, NULL);
  enter (f, "2");
  g_assert_cmpuint (
      anim_problems_count (anim_session_get_problems (editor->session), ANIM_SEVERITY_WARNING), ==,
      0);
}

static void
assert_recolor (Fixture *f, const char *sprite, const char *expected)
{
  g_autofree char *text =
      anim_record_get (anim_snapshot_find (anim_session_get_snapshot (f->editor->session),
                                           &anim_sprite_kind, sprite),
                       "Recolour");

  g_assert_cmpstr (text, ==, expected);
}

static void
test_recolor (Fixture *f, gconstpointer data)
{
  Editor *editor = f->editor;
  GtkWidget *popover;

  make_moves (f, 1);
  editor_activate (editor, "add-recolored-skin", NULL);
  enter (f, "red");
  click (f, GTK_TYPE_DRAWING_AREA, "Click a Colour to Swap It");
  popover = editor_find (editor, GTK_TYPE_POPOVER, NULL);
  gtk_widget_grab_focus (editor_find_in (popover, GTK_TYPE_ENTRY, NULL));
  enter (f, "#c02020");
  assert_recolor (f, "hero recoloured", "#f0c090:#c02020;");
  assert_recolor (f, "hero", "");
  g_assert_true (anim_playback_is_worn (editor->playback, get_skin (f, "hero/red")->record.id));

  press (f, "Escape");
  gtk_widget_grab_focus (editor_find (editor, GTK_TYPE_FLOW_BOX_CHILD, "#f0c090 becomes #c02020"));
  press (f, "Return");
  click (f, GTK_TYPE_BUTTON, "Keep the Original");
  assert_recolor (f, "hero recoloured", "");
}

int
main (int argc, char **argv)
{
  editor_init (&argc, &argv);
  g_test_add ("/cast/story", Fixture, NULL, set_up, test_story, tear_down);
  g_test_add ("/cast/skins", Fixture, NULL, set_up, test_skins, tear_down);
  g_test_add ("/cast/recolor", Fixture, NULL, set_up, test_recolor, tear_down);
  return g_test_run ();
}
