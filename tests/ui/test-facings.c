#include "model/marks/anim-mark-editor.h"
#include "render/anim-paint-compass.h"
#include "support/scratch.h"
#include "support/sessions.h"
#include "ui/characters/anim-facing-row.h"
#include "ui/inspector/anim-cel-summary.h"
#include "ui/support/editor.h"
#include "ui/widgets/anim-canvas.h"

typedef struct
{
  Scratch *scratch;
  Editor *editor;
  AnimCanvas *stage;
} Fixture;

/* Frames are 8×8, and the pivot makes the stage's world the same as the canvas. */
static void
set_up (Fixture *f, gconstpointer lines)
{
  g_autofree char *text =
      g_strconcat ("[Project]\nVersion=2\n[Sprite s]\nFile=s.png\nGrid=8x8\n"
                   "[Character hero]\nFacing=S\nMirrored=true\nPivot=0,0\n"
                   "[Animation hero/walk]\nSprite=s\nFps=1\nFrames=0;1;\n"
                   "[Facing E hero/walk]\nFrames=2;3;\n[Facing N hero/walk]\nFrames=4;5;\n"
                   "[Animation rock]\nSprite=s\nFrames=0;\n"
                   "[Skin hero/orc]\nSprite s=s\n[Skin hero/hat]\nLayer=1\nSprite s=s\n",
                   lines, NULL);

  f->scratch = scratch_new ();
  scratch_write_sheet (f->scratch, "s.png", 6);
  f->editor = editor_new (scratch_write (f->scratch, "p.animproj", text, -1));
  f->stage = editor_find (f->editor, ANIM_TYPE_CANVAS, NULL);
}

static void
tear_down (Fixture *f, gconstpointer lines)
{
  editor_free (f->editor);
  scratch_free (f->scratch);
}

static void
click (Fixture *f, GType type, const char *name)
{
  editor_click_middle (f->editor, editor_find (f->editor, type, name));
}

static void
choose (Fixture *f, const char *name)
{
  anim_session_select (f->editor->session, sessions_find (f->editor->session, name));
  editor_settle (f->editor);
}

static gboolean
is_worn (Fixture *f, const char *name)
{
  return anim_playback_is_worn (f->editor->playback, sessions_find (f->editor->session, name));
}

static void
assert_shown (Fixture *f, int degrees, int frame)
{
  g_assert_cmpfloat (anim_playback_get_playthrough (f->editor->playback)->first->bearing.degrees,
                     ==, degrees);
  g_assert_cmpint (anim_playback_get_sample (f->editor->playback).frame, ==, frame);
}

static void
assert_key (gconstpointer record, const char *key, const char *expected)
{
  g_autofree char *text = anim_record_get (record, key);

  g_assert_cmpstr (text, ==, expected);
}

static const AnimFacing *
get_facing (Fixture *f, int degrees)
{
  return anim_animation_get_facing (anim_session_get_animation (f->editor->session),
                                    anim_bearing_from_degrees (degrees));
}

static void
draw (Fixture *f, double x, double y, double to_x, double to_y)
{
  AnimCamera camera = anim_canvas_get_camera (f->stage);

  editor_drag (f->editor, f->stage, camera.origin_x + x * camera.zoom,
               camera.origin_y + y * camera.zoom, camera.origin_x + to_x * camera.zoom,
               camera.origin_y + to_y * camera.zoom);
}

static void
test_compass (Fixture *f, gconstpointer lines)
{
  GtkWidget *compass = editor_find (f->editor, ANIM_TYPE_DRAWING, "Compass");

  editor_press (f->editor, "Right");
  editor_click (f->editor, compass, ANIM_COMPASS_SIZE - 10, ANIM_COMPASS_SIZE / 2.0);
  assert_shown (f, 90, 3);
  editor_press (f->editor, "d d");
  assert_shown (f, 270, 3);
  editor_press (f->editor, "shift+d Left");
  assert_shown (f, 180, 0);

  gtk_widget_grab_focus (compass);
  editor_press (f->editor, "Up");
  assert_shown (f, 0, 4);
  choose (f, "rock");
  g_assert_false (gtk_widget_get_mapped (compass));
  editor_press (f->editor, "d");
  choose (f, "hero/walk");
  assert_shown (f, 0, 4);
}

/* Walks a click along the stage's middle, a little above it, where there are always tiles. */
static void
click_across (Fixture *f, int step)
{
  GtkWidget *stage = GTK_WIDGET (f->stage);

  editor_click (f->editor, stage, gtk_widget_get_width (stage) * step / 8.0,
                gtk_widget_get_height (stage) * 0.4);
}

static void
test_side_by_side (Fixture *f, gconstpointer lines)
{
  g_autoptr (AnimSnapshot) before =
      anim_snapshot_ref (anim_session_get_snapshot (f->editor->session));
  GtkWidget *wardrobe;

  click (f, GTK_TYPE_BUTTON, "Box Tool (B)");
  click (f, GTK_TYPE_BUTTON, "Show All Facings");
  click_across (f, 3);
  g_assert_cmpfloat (anim_playback_get_playthrough (f->editor->playback)->first->bearing.degrees, <,
                     180);
  g_assert_true (anim_session_get_snapshot (f->editor->session) == before);

  click (f, GTK_TYPE_MENU_BUTTON, "Wear Skins");
  wardrobe = editor_find (f->editor, GTK_TYPE_POPOVER, NULL);
  editor_click_middle (f->editor, editor_find_in (wardrobe, GTK_TYPE_LABEL, "orc"));
  editor_click_middle (f->editor, editor_find_in (wardrobe, GTK_TYPE_LABEL, "hat"));
  g_assert_true (is_worn (f, "hero/orc") && is_worn (f, "hero/hat"));
  editor_press (f->editor, "Escape");

  click (f, GTK_TYPE_BUTTON, "Show All Skins");
  click_across (f, 2);
  g_assert_true (!is_worn (f, "hero/orc") && is_worn (f, "hero/hat"));
}

static void
test_boxes (Fixture *f, gconstpointer lines)
{
  choose (f, "hero");
  click (f, GTK_TYPE_BUTTON, "Box Tool (B)");
  draw (f, 1, 1, 3, 4);
  assert_key (anim_session_get_selected (f->editor->session, &anim_character_kind), "Box box",
              "0:1,1,2x3;");

  choose (f, "hero/walk");
  draw (f, 5, 5, 7, 7);
  editor_press (f->editor, "shift+d");
  draw (f, 4, 1, 7, 3);
  assert_key (anim_session_get_animation (f->editor->session), "Box box 2", "0:5,5,2x2;");
  assert_key (get_facing (f, 90), "Box box 2", "0:4,1,3x2;");
  g_assert_false (
      anim_track_get (((AnimMember *) get_facing (f, 0)->boxes->pdata[0])->value, 0).on);

  click (f, GTK_TYPE_MENU_BUTTON, "Share or Inherit");
  click (f, GTK_TYPE_LABEL, "Use in Every Facing");
  assert_key (anim_session_get_animation (f->editor->session), "Box box 2", "0:4,1,3x2;");
  g_assert_false (anim_record_is_set (&get_facing (f, 0)->record, ANIM_FACING_FIELD (BOX)));
}

/* Fixing the second of three goes on to the third, and fixing the last goes back. */
static void
test_fix_in_turn (Fixture *f, gconstpointer lines)
{
  const char *const keys[] = { "Down Tab space", "Tab space", "ctrl+z",   "ctrl+shift+z",
                               "ctrl+z",         "Tab space", "Tab space" };
  const char *const left[] = { "ac", "a", "ac", "a", "ac", "c", "" };
  GtkWidget *popover;

  click (f, GTK_TYPE_MENU_BUTTON, "Problems");
  popover = editor_find (f->editor, GTK_TYPE_POPOVER, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      g_autoptr (GString) names = g_string_new (NULL);
      const AnimRecord *facing = NULL;
      guint steps = anim_project_count_steps (f->editor->project);

      editor_press (f->editor, keys[i]);
      editor_wait (anim_project_count_steps (f->editor->project) != steps);
      while ((facing = anim_snapshot_next (anim_session_get_snapshot (f->editor->session),
                                           &anim_facing_kind, facing)) != NULL)
        g_string_append_c (names, facing->name[strlen (facing->name) - 1]);
      g_assert_cmpstr (names->str, ==, left[i]);
      g_assert_cmpint (gtk_widget_get_mapped (popover), ==, names->len > 0);
    }
}

static void
test_double_click (Fixture *f, gconstpointer lines)
{
  g_object_set (gtk_settings_get_default (), "gtk-double-click-time", 600000, NULL);
  click (f, GTK_TYPE_MENU_BUTTON, "Problems");
  click (f, GTK_TYPE_BUTTON, "Delete Group");
  editor_wait (anim_project_count_steps (f->editor->project) == 1);
  editor_settle (f->editor);
  click (f, GTK_TYPE_BUTTON, "Delete Group");
  editor_settle (f->editor);
  g_assert_cmpuint (anim_project_count_steps (f->editor->project), ==, 1);

  editor_press (f->editor, "Tab space");
  editor_wait (anim_project_count_steps (f->editor->project) == 2);
  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-double-click-time");
}

static void
test_frames_row (Fixture *f, gconstpointer lines)
{
  GtkWidget *row = editor_find (f->editor, ANIM_TYPE_FACING_ROW, NULL), *typing;

  adw_expander_row_set_expanded (ADW_EXPANDER_ROW (row), TRUE);
  editor_wait ((typing = editor_find_in (row, GTK_TYPE_BUTTON, "Edit Frames as Text")) != NULL);
  g_assert_nonnull (editor_find_in (row, ANIM_TYPE_CEL_SUMMARY, NULL));
  g_assert_null (editor_find_in (row, GTK_TYPE_ENTRY, NULL));

  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (typing), TRUE);
  editor_type (f->editor, "1;0");
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (typing), FALSE);
  assert_key (get_facing (f, 90), "Frames", "1;0;");
  g_assert_nonnull (editor_find_in (row, ANIM_TYPE_CEL_SUMMARY, NULL));
}

static void
test_problems (Fixture *f, gconstpointer lines)
{
  AnimProblems *problems = anim_session_get_problems (f->editor->session);

  choose (f, "rock");
  click (f, GTK_TYPE_MENU_BUTTON, "Problems");
  click (f, GTK_TYPE_BUTTON, "Delete Group");
  g_assert_cmpuint (
      anim_snapshot_count (anim_session_get_snapshot (f->editor->session), &anim_facing_kind), ==,
      0);

  /* The list is still open, with the keyboard on the problem that is left. */
  editor_press (f->editor, "Return");
  editor_press (f->editor, "ctrl+a");
  editor_type (f->editor, "5;4");
  editor_press (f->editor, "Return");
  assert_shown (f, 45, 5);
  g_assert_cmpuint (anim_problems_count (problems, ANIM_SEVERITY_ERROR), ==, 0);

  gtk_widget_grab_focus (
      editor_find (f->editor, GTK_TYPE_BUTTON, "Remove the Facing “North-East”"));
  editor_press (f->editor, "Return");
  g_assert_null (get_facing (f, 45));

  gtk_widget_activate_action (editor_find (f->editor, ANIM_TYPE_FACING_ROW, NULL), "facings.add",
                              "i", 135);
  editor_settle (f->editor);
  editor_press (f->editor, "ctrl+a");
  editor_type (f->editor, "3;2");
  editor_press (f->editor, "Return");
  assert_shown (f, 135, 3);
}

int
main (int argc, char **argv)
{
  editor_init (&argc, &argv);
  g_test_add ("/facings/compass", Fixture, "", set_up, test_compass, tear_down);
  g_test_add ("/facings/side-by-side", Fixture, "", set_up, test_side_by_side, tear_down);
  g_test_add ("/facings/boxes", Fixture, "", set_up, test_boxes, tear_down);
  g_test_add ("/facings/problems", Fixture,
              "[Facing NE hero/walk]\nFrames=1;\n[Facing N gone]\nFrames=1;\n", set_up,
              test_problems, tear_down);
  g_test_add ("/facings/fix-in-turn", Fixture,
              "[Facing N a]\nFrames=1;\n[Facing N b]\nFrames=1;\n[Facing N c]\nFrames=1;\n", set_up,
              test_fix_in_turn, tear_down);
  g_test_add ("/facings/double-click", Fixture,
              "[Facing N a]\nFrames=1;\n[Facing N b]\nFrames=1;\n", set_up, test_double_click,
              tear_down);
  g_test_add ("/facings/frames-row", Fixture, "", set_up, test_frames_row, tear_down);
  return g_test_run ();
}
