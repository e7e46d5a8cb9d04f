#include "document/characters/anim-facing.h"
#include "model/anim-files.h"
#include "support/ase-writer.h"
#include "support/lettered.h"
#include "support/marked.h"
#include "support/mods.h"
#include "support/scratch.h"
#include "ui/sheet/anim-cell-counts.h"
#include "ui/sheet/anim-sheet-canvas.h"
#include "ui/sheet/anim-sheet-view.h"
#include "ui/sheet/anim-sprite-panel.h"
#include "ui/support/editor.h"

#define SPRITE_ID 2

typedef struct
{
  Scratch *scratch;
  Editor *editor;
  AnimCanvas *canvas;
} Fixture;

static const char *
write_sheet (Fixture *fixture, const char *name, const char *letters)
{
  g_autoptr (AnimImage) sheet = lettered_sheet_new (letters);

  return scratch_write_png (fixture->scratch, name, sheet);
}

static void
show_sheet (Fixture *fixture)
{
  anim_session_select (fixture->editor->session, SPRITE_ID);
  fixture->canvas =
      anim_sheet_canvas_get_canvas (editor_find (fixture->editor, ANIM_TYPE_SHEET_CANVAS, NULL));
  editor_settle (fixture->editor);
}

static void
set_up (Fixture *fixture, gconstpointer data)
{
  fixture->scratch = scratch_new ();
  fixture->editor = editor_new (write_sheet (fixture, "hero.png", "abcd/efgh/ij.."));
  show_sheet (fixture);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  editor_free (fixture->editor);
  scratch_free (fixture->scratch);
}

static const AnimSprite *
get_sprite (Fixture *fixture)
{
  return anim_session_get_sprite (fixture->editor->session);
}

static void
assert_frames_of (Fixture *fixture, const char *name, const char *frames)
{
  marked_assert_key (marked_find (anim_session_get_snapshot (fixture->editor->session), name),
                     "Frames", frames);
}

/* Between two places on the art, leaving the button down. */
static void
begin_drag (Fixture *fixture, double x, double y, double to_x, double to_y)
{
  AnimCamera camera = anim_canvas_get_camera (fixture->canvas);

  editor_begin_drag (fixture->editor, fixture->canvas, camera.origin_x + x * camera.zoom,
                     camera.origin_y + y * camera.zoom, camera.origin_x + to_x * camera.zoom,
                     camera.origin_y + to_y * camera.zoom);
}

static void
click_button (Fixture *fixture, const char *name)
{
  editor_click_middle (fixture->editor, editor_find (fixture->editor, GTK_TYPE_BUTTON, name));
}

static void
test_drag_and_name (Fixture *fixture, gconstpointer data)
{
  g_assert_cmpstr (get_sprite (fixture)->sliced_as, ==, "grid 8 8 0 0");

  begin_drag (fixture, 28, 4, 20, 12);
  editor_end_drag (fixture->editor);
  editor_find (fixture->editor, GTK_TYPE_LABEL, "2 rows of 2");
  editor_type (fixture->editor, "roll");
  editor_press (fixture->editor, "Return");
  assert_frames_of (fixture, "roll", "2;3;6;7;");
  g_assert_cmpstr (anim_session_get_view (fixture->editor->session), ==, "sheet");

  click_button (fixture, "By Columns");
  begin_drag (fixture, 12, 20, 12, 4);
  editor_end_drag (fixture->editor);
  editor_press (fixture->editor, "Insert");
  assert_frames_of (fixture, "roll", "2;3;6;7;9;5;1;");

  /* What is typed after a Shift+click is a name too, and not shortcuts. */
  click_button (fixture, "By Columns");
  begin_drag (fixture, 28, 4, 28, 4);
  editor_end_drag (fixture->editor);
  editor_hold (fixture->editor, "shift", TRUE);
  begin_drag (fixture, 12, 12, 12, 12);
  editor_end_drag (fixture->editor);
  editor_hold (fixture->editor, "shift", FALSE);
  editor_type (fixture->editor, "run");
  editor_press (fixture->editor, "Return");
  assert_frames_of (fixture, "run", "3;4;5;");
}

static void
test_keys (Fixture *fixture, gconstpointer data)
{
  gtk_widget_grab_focus (editor_find (fixture->editor, ANIM_TYPE_DRAWING, "Sheet"));
  editor_press (fixture->editor, "ctrl+a");
  editor_find (fixture->editor, GTK_TYPE_LABEL, "3 rows of 4");
  editor_press (fixture->editor, "Escape");
  editor_find (fixture->editor, GTK_TYPE_LABEL, "Shift+click picks every frame up to there");

  editor_press (
      fixture->editor,
      "Home Down shift+Right shift+Right ctrl+Up ctrl+space ctrl+Left ctrl+Down ctrl+space");
  editor_find (fixture->editor, GTK_TYPE_LABEL, "3 frames: 4, 6, 2");
  editor_press (fixture->editor, "Return Return a Return");
  assert_frames_of (fixture, "a", "4;6;2;");

  editor_press (fixture->editor, "shift+Right shift+Right shift+Right Return a Return");
  editor_find (fixture->editor, GTK_TYPE_LABEL, "The name “a” is already in use");
  editor_press (fixture->editor, "b Return");
  assert_frames_of (fixture, "b", "5;6;7;8;");
}

static void
assert_facing (Fixture *fixture, const char *name, double degrees, const char *frames)
{
  const AnimFacing *facing = anim_animation_get_facing (
      marked_find (anim_session_get_snapshot (fixture->editor->session), name),
      anim_bearing_from_degrees (degrees));
  g_autofree char *text = anim_record_get (&facing->record, "Frames");

  g_assert_cmpstr (text, ==, frames);
}

static void
test_facings (Fixture *fixture, gconstpointer data)
{
  Editor *editor = fixture->editor;
  guint steps = anim_project_count_steps (editor->project);

  click_button (fixture, "By Columns");
  gtk_widget_grab_focus (editor_find (editor, ANIM_TYPE_DRAWING, "Sheet"));
  editor_press (editor, "shift+Down shift+Right shift+Right shift+Right");
  editor_find (editor, GTK_TYPE_LABEL, "S N W E");
  editor_press (editor, "Return a shift+Tab space");
  editor_find (editor, GTK_TYPE_LABEL, "S W E N (RPG Maker)");
  editor_press (editor, "Down Down Return Return");
  assert_frames_of (fixture, "hero/a", "0;4;");
  assert_facing (fixture, "hero/a", 0, "3;7;");
  g_assert_cmpuint (anim_project_count_steps (editor->project), ==, steps + 1);

  begin_drag (fixture, 4, 12, 28, 20);
  editor_end_drag (editor);
  editor_press (editor, "b");
  click_button (fixture, "New Animation");
  assert_facing (fixture, "hero/b", 270, "5;9;");
  assert_facing (fixture, "hero/b", 90, "6;6;");

  editor_press (editor, "ctrl+z");
  g_assert_cmpstr (anim_session_get_view (editor->session), ==, "sheet");
  editor_press (editor, "ctrl+z");
  g_assert_cmpuint (
      anim_snapshot_count (anim_session_get_snapshot (editor->session), &anim_character_kind), ==,
      0);
  assert_frames_of (fixture, "hero", "0;1;2;3;4;5;6;7;8;9;");
}

static void
test_split (Fixture *fixture, gconstpointer data)
{
  GtkWidget *view = editor_find (fixture->editor, ANIM_TYPE_SHEET_VIEW, NULL);

  gtk_widget_activate_action (view, "sheet.rows", NULL);
  gtk_widget_activate_action (view, "sheet.columns", NULL);
  assert_frames_of (fixture, "hero row 1", "4;5;6;7;");
  assert_frames_of (fixture, "hero row 2", "8;9;");
  assert_frames_of (fixture, "hero column 3", "3;7;");
}

/* The name and the pixels disagree, so both grids are offered. */
static void
test_offers (Fixture *fixture, gconstpointer data)
{
  Editor *editor = fixture->editor;
  GtkWidget *offers = editor_find (editor, ANIM_TYPE_SPRITE_PANEL, NULL);

  assert_frames_of (fixture, "hero", "0;1;2;3;4;5;6;7;8;9;");
  anim_files_import (
      editor->session,
      (const char *const[]){ write_sheet (fixture, "orc_16x8.png", "abcdef/ghi..."), NULL });
  editor_settle (editor);
  assert_frames_of (fixture, "orc_16x8", "0;1;2;3;4;");

  editor_click_middle (editor, editor_find_in (offers, GTK_TYPE_CHECK_BUTTON, "8×8"));
  g_assert_cmpstr (get_sprite (fixture)->sliced_as, ==, "grid 8 8 0 0");
  assert_frames_of (fixture, "orc_16x8", "0;1;2;3;4;5;6;7;8;");

  editor_click_middle (editor, editor_find_in (offers, GTK_TYPE_CHECK_BUTTON, "Whole"));
  g_assert_cmpint (anim_sprite_get_n_frames (get_sprite (fixture)), ==, 1);
  assert_frames_of (fixture, "orc_16x8", "");

  anim_session_undo (editor->session);
  anim_session_undo (editor->session);
  g_assert_true (
      gtk_check_button_get_active (editor_find_in (offers, GTK_TYPE_CHECK_BUTTON, "16×8")));
  assert_frames_of (fixture, "orc_16x8", "0;1;2;3;4;");

  editor_click_middle (editor, editor_find_in (offers, GTK_TYPE_CHECK_BUTTON, "Islands"));
  g_assert_true (get_sprite (fixture)->islands);
  g_assert_cmpint (anim_sprite_get_n_frames (get_sprite (fixture)), ==, 9);
}

static gboolean
keeps_stand_in (Fixture *fixture)
{
  gboolean kept;

  show_sheet (fixture);
  gtk_widget_activate_action (editor_find (fixture->editor, ANIM_TYPE_SHEET_VIEW, NULL),
                              "sheet.rows", NULL);
  kept = anim_snapshot_find (anim_session_get_snapshot (fixture->editor->session),
                             &anim_animation_kind, "hero") != NULL;
  editor_activate (fixture->editor, "undo", NULL);
  return kept;
}

static void
test_stand_in (Fixture *fixture, gconstpointer data)
{
  Editor *editor = fixture->editor;
  const char *project = scratch_path (fixture->scratch, "p.animproj");

  g_assert_false (keeps_stand_in (fixture));

  anim_project_set_field (editor->project, SPRITE_ID + 1, ANIM_ANIMATION_FIELD (FPS), NULL, "5",
                          NULL);
  g_assert_true (keeps_stand_in (fixture));
  editor_activate (editor, "undo", NULL);

  anim_session_select (editor->session, SPRITE_ID + 1);
  editor_activate (editor, "new-mirror", NULL);
  g_assert_true (keeps_stand_in (fixture));
  editor_activate (editor, "undo", NULL);
  g_assert_false (keeps_stand_in (fixture));

  editor_activate (editor, "save-to", g_variant_new_string (project));
  editor_free (editor);
  fixture->editor = editor_new (project);
  g_assert_true (keeps_stand_in (fixture));
}

static void
test_adjust_grid (Fixture *fixture, gconstpointer data)
{
  GtkWidget *columns = editor_find_in (editor_find (fixture->editor, ANIM_TYPE_CELL_COUNTS, NULL),
                                       GTK_TYPE_SPIN_BUTTON, NULL);

  begin_drag (fixture, 8, 8, 16, 12);
  g_assert_cmpint (anim_sprite_get_n_frames (get_sprite (fixture)), ==, 4);
  editor_press (fixture->editor, "Escape");
  editor_end_drag (fixture->editor);
  g_assert_cmpstr (get_sprite (fixture)->sliced_as, ==, "grid 8 8 0 0");

  begin_drag (fixture, 8, 8, 16, 12);
  editor_end_drag (fixture->editor);
  g_assert_cmpstr (get_sprite (fixture)->sliced_as, ==, "grid 16 12 0 0");

  gtk_widget_grab_focus (columns);
  editor_press (fixture->editor, "Up");
  g_assert_cmpstr (get_sprite (fixture)->sliced_as, ==, "grid 10 12 0 0");

  click_button (fixture, "Guess");
  g_assert_cmpstr (get_sprite (fixture)->sliced_as, ==, "grid 8 8 0 0");
}

static void
press_in_problems (Editor *editor, const char *button)
{
  editor_settle (editor);
  editor_click_middle (editor, editor_find (editor, GTK_TYPE_MENU_BUTTON, "Problems"));
  gtk_widget_activate (editor_find (editor, GTK_TYPE_BUTTON, button));
}

static void
test_review (Fixture *fixture, gconstpointer data)
{
  Editor *editor = fixture->editor;
  AnimProblems *problems = anim_session_get_problems (editor->session);

  anim_project_set_field (editor->project, SPRITE_ID + 1, ANIM_ANIMATION_FIELD (FRAMES), NULL,
                          "3;4;", NULL);
  write_sheet (fixture, "hero.png", "abcdX/efgh./ij...");
  editor_wait (anim_problems_count (problems, ANIM_SEVERITY_WARNING) == 1);

  press_in_problems (editor, "Add Frame");
  editor_wait (anim_problems_count (problems, ANIM_SEVERITY_WARNING) == 0);
  assert_frames_of (fixture, "hero", "3;4;5;");

  /* The list stays open for the notes that are left. */
  editor_find (editor, GTK_TYPE_BUTTON, "Dismiss Notes and Reviews");
  editor_press (editor, "Escape");
  anim_session_undo (editor->session);
  press_in_problems (editor, "Dismiss");
  editor_wait (anim_problems_count (problems, ANIM_SEVERITY_WARNING) == 0);
  assert_frames_of (fixture, "hero", "3;5;");
}

static void
test_reload (Fixture *fixture, gconstpointer data)
{
  Editor *editor = fixture->editor;

  anim_project_set_field (editor->project, SPRITE_ID + 1, ANIM_ANIMATION_FIELD (FRAMES), NULL,
                          "3;4;", NULL);
  anim_playback_seek (editor->playback, 100 * ANIM_MILLISECOND);
  write_sheet (fixture, "hero.png", "abcdX/efgh./ij...");
  editor_find (editor, GTK_TYPE_LABEL, "“hero” changed: 1 frame added. Review “hero”");
  assert_frames_of (fixture, "hero", "3;5;");
  g_assert_cmpint (anim_playback_get_time (editor->playback), ==, 100 * ANIM_MILLISECOND);

  editor_press (editor, "ctrl+z");
  assert_frames_of (fixture, "hero", "3;4;");
}

static void
test_locate (Fixture *fixture, gconstpointer data)
{
  const char *project =
      scratch_write (fixture->scratch, "p.animproj",
                     "[Project]\nVersion=1\n[Sprite run]\nFile=gone/run_#.png\n", -1);

  editor_free (fixture->editor);
  fixture->editor = editor_new (project);
  editor_find (fixture->editor, GTK_TYPE_BUTTON, "Locate…");

  write_sheet (fixture, "here/run_1.png", "a");
  gtk_widget_activate_action (editor_find (fixture->editor, ANIM_TYPE_SPRITE_PANEL, NULL),
                              "sprite.set-file", "s", write_sheet (fixture, "here/run_2.png", "b"));
  editor_find (fixture->editor, GTK_TYPE_LABEL, "2 frames of 8×8");
  g_assert_true (g_str_has_suffix (get_sprite (fixture)->file, "/here/run_#.png"));
}

static void
test_palette (Fixture *fixture, gconstpointer data)
{
  mod_write (fixture->scratch, "fire.shp", shp_new_plain (2, "r"));
  editor_free (fixture->editor);
  fixture->editor = editor_new (scratch_write (
      fixture->scratch, "p.animproj", "[Project]\nVersion=1\n[Sprite fire]\nFile=fire.shp\n", -1));
  editor_find (fixture->editor, GTK_TYPE_LABEL, "None, so the art is grey");

  gtk_widget_activate_action (editor_find (fixture->editor, ANIM_TYPE_SPRITE_PANEL, NULL),
                              "sprite.set-palette", "s",
                              mod_write (fixture->scratch, "far/<b>.pal", pal_new_jasc ()));
  editor_find (fixture->editor, GTK_TYPE_LABEL, "<b>.pal");
  g_assert_cmpmem (anim_art_get_frame (get_sprite (fixture)->art, 0)->image->pixels, 4,
                   drawing_get_color ('r'), 4);
}

static GtkCheckButton *
find_layer_check (Fixture *fixture, const char *name)
{
  GtkWidget *label = editor_find (fixture->editor, GTK_TYPE_LABEL, name);

  return GTK_CHECK_BUTTON (adw_action_row_get_activatable_widget (
      ADW_ACTION_ROW (gtk_widget_get_ancestor (label, ADW_TYPE_ACTION_ROW))));
}

/* The third toggle comes when the first has been read, and the second has not. */
static void
test_quick_toggles (Fixture *fixture, gconstpointer data)
{
  static const char *const names[] = { "body", "hat", "cape", "boots" };
  g_autoptr (GByteArray) file = ase_new (1, 1, 32);
  GtkCheckButton *checks[G_N_ELEMENTS (names)];

  ase_frame (file, 100);
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    ase_layer (file, names[i], (AseLayer){ ASE_VISIBLE });
  ase_drawing (file, (AseCel){ 0 }, "r");
  editor_free (fixture->editor);
  fixture->editor =
      editor_new (scratch_write (fixture->scratch, "knight.aseprite", file->data, file->len));
  show_sheet (fixture);
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    checks[i] = find_layer_check (fixture, names[i]);

  gtk_check_button_set_active (checks[1], FALSE);
  gtk_check_button_set_active (checks[2], FALSE);
  while (get_sprite (fixture)->layers == NULL)
    g_main_context_iteration (NULL, TRUE);
  gtk_check_button_set_active (checks[3], FALSE);
  editor_settle (fixture->editor);
  g_assert_cmpstr (get_sprite (fixture)->layers, ==, "body;");

  anim_session_undo (fixture->editor->session);
  g_assert_false (gtk_check_button_get_active (checks[2]));
  g_assert_true (gtk_check_button_get_active (checks[3]));
}

int
main (int argc, char **argv)
{
  editor_init (&argc, &argv);

#define ADD(name, test) g_test_add ("/sheet/" name, Fixture, NULL, set_up, test, tear_down)
  ADD ("drag-and-name", test_drag_and_name);
  ADD ("keys", test_keys);
  ADD ("facings", test_facings);
  ADD ("split", test_split);
  ADD ("offers", test_offers);
  ADD ("stand-in", test_stand_in);
  ADD ("adjust-grid", test_adjust_grid);
  ADD ("reload", test_reload);
  ADD ("review", test_review);
  ADD ("locate", test_locate);
  ADD ("palette", test_palette);
  ADD ("quick-toggles", test_quick_toggles);
  return g_test_run ();
}
