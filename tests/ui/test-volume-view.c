
#include "support/scratch.h"
#include "ui/support/editor.h"
#include "ui/volume/anim-bake-dialog.h"
#include "ui/volume/anim-orbit-view.h"
#include "ui/volume/anim-slice-view.h"
#include "ui/volume/anim-volume-row.h"

typedef struct
{
  Scratch *scratch;
  Editor *editor;
  AnimVolumeSession *volumes;
  AnimVolumePane *slice;
} Fixture;

static void
set_up (Fixture *fixture, gconstpointer data)
{
  fixture->scratch = scratch_new ();
  fixture->editor = editor_new (scratch_write (
      fixture->scratch, "room.animproj",
      "[Project]\nVersion=1\n[Volume room]\nBounds=0,0,0,7,1,7\nSeeds=0,0,0;\n", -1));
  fixture->volumes = anim_session_get_volumes (fixture->editor->session);
  fixture->slice =
      anim_slice_view_get_pane (editor_find (fixture->editor, ANIM_TYPE_SLICE_VIEW, NULL));
  anim_volume_session_seek (fixture->volumes, 0);
  editor_settle (fixture->editor);
  editor_wait (fixture->slice->camera.scale > 0);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  editor_free (fixture->editor);
  scratch_free (fixture->scratch);
}

static AnimVec2
locate (Fixture *fixture, int x, int z)
{
  return anim_viewpoint_project (&fixture->slice->camera, (AnimVec3){ x + 0.5, 0, z + 0.5 });
}

static void
click_cell (Fixture *fixture, int x, int z)
{
  editor_click (fixture->editor, fixture->slice->drawing, locate (fixture, x, z).x,
                locate (fixture, x, z).y);
}

static void
begin_drag (Fixture *fixture, int x, int z, int to_x, int to_z)
{
  AnimVec2 from = locate (fixture, x, z), to = locate (fixture, to_x, to_z);

  editor_begin_drag (fixture->editor, fixture->slice->drawing, from.x, from.y, to.x, to.y);
}

static void
choose_tool (Fixture *fixture, AnimVolumeTool tool)
{
  GtkWidget *button =
      editor_find_in (gtk_widget_get_ancestor (fixture->slice->drawing, GTK_TYPE_STACK),
                      GTK_TYPE_TOGGLE_BUTTON, NULL);

  for (AnimVolumeTool i = 0; i < tool; i++)
    button = gtk_widget_get_next_sibling (button);
  editor_click_middle (fixture->editor, button);
}

static void
assert_field (Fixture *fixture, const AnimField *field, const char *expected)
{
  g_autofree char *text =
      anim_record_format (&anim_volume_session_get_volume (fixture->volumes)->record, field, NULL);

  g_assert_cmpstr (text, ==, expected);
}

static int
get_depth (Fixture *fixture)
{
  return anim_volume_session_get_state (fixture->volumes).depth;
}

static void
test_place_seed (Fixture *fixture, gconstpointer data)
{
  click_cell (fixture, 5, 6);
  assert_field (fixture, ANIM_VOLUME_FIELD (SEEDS), "0,0,0;5,0,6;");
  editor_find (fixture->editor, GTK_TYPE_LABEL, "5,0,6 · depth 0");

  editor_press (fixture->editor, "Page_Up");
  click_cell (fixture, 2, 3);
  assert_field (fixture, ANIM_VOLUME_FIELD (SEEDS), "0,0,0;5,0,6;2,1,3;");

  editor_press (fixture->editor, "ctrl+z ctrl+z");
  assert_field (fixture, ANIM_VOLUME_FIELD (SEEDS), "0,0,0;");
  editor_find (fixture->editor, GTK_TYPE_LABEL, "128 cells · depth 15");
}

static void
test_walls (Fixture *fixture, gconstpointer data)
{
  choose_tool (fixture, ANIM_VOLUME_TOOL_WALL);
  begin_drag (fixture, 3, 5, 4, 1);
  editor_end_drag (fixture->editor);
  assert_field (fixture, ANIM_VOLUME_FIELD (WALLS), "3,0,1,4,0,5;");
  g_assert_cmpint (anim_volume_session_get_scene (fixture->volumes)->fill->count, ==, 128 - 10);

  choose_tool (fixture, ANIM_VOLUME_TOOL_SELECT);
  begin_drag (fixture, 3, 3, 5, 3);
  assert_field (fixture, ANIM_VOLUME_FIELD (WALLS), "5,0,1,6,0,5;");
  editor_press (fixture->editor, "Escape");
  editor_end_drag (fixture->editor);
  assert_field (fixture, ANIM_VOLUME_FIELD (WALLS), "3,0,1,4,0,5;");

  choose_tool (fixture, ANIM_VOLUME_TOOL_ERASE);
  begin_drag (fixture, 2, 3, 5, 3);
  editor_end_drag (fixture->editor);
  assert_field (fixture, ANIM_VOLUME_FIELD (WALLS), "3,0,1,4,0,2;3,0,4,4,0,5;");
}

static void
test_keyboard (Fixture *fixture, gconstpointer data)
{
  gtk_widget_grab_focus (fixture->slice->drawing);
  editor_press (fixture->editor, "Right Up Up Return");
  assert_field (fixture, ANIM_VOLUME_FIELD (SEEDS), "0,0,0;1,0,2;");

  choose_tool (fixture, ANIM_VOLUME_TOOL_WALL);
  gtk_widget_grab_focus (fixture->slice->drawing);
  editor_press (fixture->editor, "Right shift+Up ctrl+Return ctrl+Right ctrl+shift+Up");
  assert_field (fixture, ANIM_VOLUME_FIELD (WALLS), "3,0,2,3,1,4;");
  editor_press (fixture->editor, "Delete");
  assert_field (fixture, ANIM_VOLUME_FIELD (WALLS), "");
}

static void
test_scrub_and_orbit (Fixture *fixture, gconstpointer data)
{
  GtkWidget *chart = editor_find (fixture->editor, ANIM_TYPE_DRAWING, "Depth Timeline");
  AnimVolumePane *orbit =
      anim_orbit_view_get_pane (editor_find (fixture->editor, ANIM_TYPE_ORBIT_VIEW, NULL));
  AnimViewpoint before = orbit->camera;

  editor_drag (fixture->editor, chart, 110, 40, gtk_widget_get_width (chart) - 4, 40);
  g_assert_cmpint (get_depth (fixture), ==, 15);
  editor_press (fixture->editor, "Home Right Right Left");
  editor_find (fixture->editor, GTK_TYPE_LABEL, "4 of 128 cells · 3 new");
  editor_press (fixture->editor, "space");
  editor_wait (get_depth (fixture) != 1);
  editor_press (fixture->editor, "End");
  g_assert_cmpint (get_depth (fixture), ==, 15);

  editor_drag (fixture->editor, orbit->drawing, 60, 100, 100, 120);
  g_assert_cmpfloat (orbit->camera.yaw, >, before.yaw);
  g_assert_cmpfloat (orbit->camera.pitch, >, before.pitch);
  editor_press (fixture->editor, "plus");
  g_assert_cmpfloat (orbit->camera.scale, >, before.scale);
  g_assert_false (anim_project_is_dirty (fixture->editor->project));
}

static void
type_bounds (Fixture *fixture, const char *text)
{
  gtk_widget_grab_focus (editor_find (fixture->editor, ANIM_TYPE_VOLUME_ROW, NULL));
  editor_press (fixture->editor, "ctrl+a");
  editor_type (fixture->editor, text);
  editor_press (fixture->editor, "Return");
}

static void
test_inspector (Fixture *fixture, gconstpointer data)
{
  type_bounds (fixture, "0,0,0,900,900,900");
  editor_find (fixture->editor, GTK_TYPE_LABEL,
               "901×901×901 cells is past the limit of 512³ cells");
  type_bounds (fixture, "0,0,x,4,4,4");
  editor_find (fixture->editor, GTK_TYPE_LABEL, "“x” is not a number");
  g_assert_false (anim_project_is_dirty (fixture->editor->project));

  type_bounds (fixture, "-2,0,1");
  assert_field (fixture, ANIM_VOLUME_FIELD (BOUNDS), "-2,0,1,7,1,7");
  editor_type (fixture->editor, "\t9,2,3\t");
  assert_field (fixture, ANIM_VOLUME_FIELD (BOUNDS), "-2,0,1,9,2,3");

  type_bounds (fixture, "4,4,4,0,0,0");
  assert_field (fixture, ANIM_VOLUME_FIELD (BOUNDS), "0,0,0,4,4,4");
  editor_find (fixture->editor, GTK_TYPE_LABEL, "Cells: 125, or 64 if half-open");

  anim_project_set_field (fixture->editor->project,
                          anim_volume_session_get_volume (fixture->volumes)->record.id,
                          ANIM_VOLUME_FIELD (MAX_COUNT), NULL, "9", NULL);
  editor_find (fixture->editor, GTK_TYPE_LABEL, "Truncated");
}

static void
test_bake (Fixture *fixture, gconstpointer data)
{
  GListModel *windows = gtk_window_get_toplevels ();

  g_assert_true (gtk_widget_activate_action (
      editor_find (fixture->editor, ANIM_TYPE_DRAWING, "Depth Timeline"), "fill.bake", NULL));
  for (guint i = 0; i < g_list_model_get_n_items (windows); i++)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i);

      if (ANIM_IS_BAKE_DIALOG (window))
        {
          adw_message_dialog_response (ADW_MESSAGE_DIALOG (window), "bake");
          gtk_window_destroy (window);
        }
    }

  editor_wait (anim_session_get_animation (fixture->editor->session) != NULL);
  g_assert_cmpuint (anim_session_get_animation (fixture->editor->session)->frames->len, ==, 16);
  g_assert_cmpstr (scratch_list (fixture->scratch, "."), ==, "room-baked.png room.animproj");
}

int
main (int argc, char **argv)
{
  editor_init (&argc, &argv);
  g_test_add ("/volume-view/place-seed", Fixture, NULL, set_up, test_place_seed, tear_down);
  g_test_add ("/volume-view/walls", Fixture, NULL, set_up, test_walls, tear_down);
  g_test_add ("/volume-view/keyboard", Fixture, NULL, set_up, test_keyboard, tear_down);
  g_test_add ("/volume-view/scrub-and-orbit", Fixture, NULL, set_up, test_scrub_and_orbit,
              tear_down);
  g_test_add ("/volume-view/inspector", Fixture, NULL, set_up, test_inspector, tear_down);
  g_test_add ("/volume-view/bake", Fixture, NULL, set_up, test_bake, tear_down);
  return g_test_run ();
}
