/* Placing a building's animations and watching a trailer, with the real pointer and real keys. */

#include "model/anim-commands.h"
#include "model/westwood/anim-effect-view.h"
#include "render/anim-paint-cels.h"
#include "support/mods.h"
#include "ui/support/editor.h"
#include "ui/timeline/anim-cel-strip.h"
#include "ui/westwood/anim-westwood-tabs.h"
#include "ui/widgets/anim-canvas.h"
#include "ui/widgets/anim-field-row.h"
#include "ui/widgets/anim-record-picker.h"
#include "ui/window/anim-problems-button.h"

#define TICK (ANIM_SECOND / 15)

static const char art_ini[] =
    "[HUT]\r\nFoundation=1x1\r\nActiveAnim=FAN\r\nActiveAnimDamaged=FAN_D\r\n"
    "ActiveAnimY=0 ; on the roof\r\n\r\n"
    "[SHED]\r\nImage=HUT\r\nSpecialAnim=FAN\r\nSpecialAnimX=5\r\n\r\n"
    "[FAN]\r\nLoopCount=-1\r\n\r\n[FAN_D]\r\nImage=FAN\r\nLoopCount=-1\r\n\r\n"
    "[ROCK]\r\nImage=FAN\r\nLoopCount=-1\r\nBouncer=yes\r\nExpireAnim=PUFF\r\n"
    "TrailerAnim=PUFF\r\nTrailerSeperation=4\r\n\r\n[PUFF]\r\nImage=FAN\r\n";

static void
select_section (Editor *editor, const char *name)
{
  const AnimRecord *record =
      anim_snapshot_find (anim_session_get_snapshot (editor->session), &anim_animation_kind, name);

  anim_session_select (editor->session, record->id);
  anim_playback_set_playing (editor->playback, FALSE);
  editor_settle (editor);
}

static Editor *
open_mod (Scratch *scratch, const char *section)
{
  Editor *editor;

  mod_write (scratch, "hut.shp", shp_new_plain (6, "rr/rr"));
  mod_write (scratch, "fan.shp", shp_new_plain (4, "gg/gg"));
  mod_write (scratch, "unittem.pal", pal_new_jasc ());
  editor = editor_new (scratch_write (scratch, "art.ini", art_ini, -1));
  select_section (editor, section);
  return editor;
}

static const AnimEffectPart *
get_part (Editor *editor, int index)
{
  return anim_effect_view_get_effect (anim_effect_view_of (editor->session))->parts->pdata[index];
}

static const char *
get_name (Editor *editor, int part)
{
  return get_part (editor, part)->playthrough->first->animation->record.name;
}

static void
test_placing (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (Editor) editor = open_mod (scratch, "HUT");
  GtkWidget *stage = editor_find (editor, ANIM_TYPE_DRAWING, "Stage");
  AnimCamera camera;

  gtk_widget_grab_focus (stage);
  editor_press (editor, "4");
  camera = anim_canvas_get_camera (ANIM_CANVAS (gtk_widget_get_ancestor (stage, ANIM_TYPE_CANVAS)));
  editor_begin_drag (editor, stage, camera.origin_x, camera.origin_y, camera.origin_x + 50,
                     camera.origin_y);
  editor_press (editor, "Escape");
  editor_end_drag (editor);
  g_assert_cmpuint (anim_project_count_steps (editor->project), ==, 0);

  editor_drag (editor, stage, camera.origin_x, camera.origin_y, camera.origin_x + 3 * camera.zoom,
               camera.origin_y - 2 * camera.zoom);
  g_assert_cmpuint (anim_project_count_steps (editor->project), ==, 1);
  editor_assert_saves (editor, art_ini, "Y=0 ; on the roof\r\n",
                       "Y=-2 ; on the roof\r\nActiveAnimX=3\r\n");

  editor_press (editor, "Escape Page_Down Down ctrl+Down");
  g_assert_cmpint (get_part (editor, 1)->y, ==, 7);
  editor_press (editor, "ctrl+z ctrl+z");
  editor_assert_saves (editor, art_ini, "[HUT]", "[HUT]");
}

static void
test_links (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (Editor) editor = open_mod (scratch, "HUT");
  AnimEffectView *view = anim_effect_view_of (editor->session);

  editor_click_middle (editor, editor_find (editor, GTK_TYPE_TOGGLE_BUTTON, "Damaged"));
  g_assert_cmpint (anim_playback_get_sample (editor->playback).frame, ==, 1);
  editor_click_middle (editor, editor_find (editor, GTK_TYPE_BUTTON, "Go to This Section"));
  g_assert_cmpstr (get_name (editor, 0), ==, "FAN_D");
  g_assert_cmpstr (get_name (editor, 1), ==, "HUT");

  select_section (editor, "FAN");
  g_assert_cmpint (anim_playthrough_seek (get_part (editor, 1)->playthrough, 0, 0).frame, ==, 0);
  g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (anim_effect_view_get_uses (view))), ==,
                    2);
  gtk_widget_grab_focus (editor_find (editor, ANIM_TYPE_DRAWING, "Stage"));
  editor_press (editor, "Page_Down Page_Down Left");
  editor_assert_saves (editor, art_ini, "SpecialAnimX=5", "SpecialAnimX=4");
  editor_click_middle (editor, editor_find (editor, GTK_TYPE_BUTTON, "Go to the Building"));
  g_assert_cmpstr (get_name (editor, 0), ==, "SHED");
}

static void
test_naming (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (Editor) editor = open_mod (scratch, "SHED");
  GtkWidget *slots = editor_find (editor, ANIM_TYPE_SLOTS_SECTION, NULL);

  gtk_widget_grab_focus (editor_find_in (
      editor_find_in (slots, GTK_TYPE_LIST_BOX_ROW, "SpecialAnim"), ANIM_TYPE_RECORD_PICKER, NULL));
  editor_press (editor, "space");
  editor_find (editor, GTK_TYPE_POPOVER, NULL);
  editor_type (editor, "PUFF");
  editor_press (editor, "Return");
  editor_wait (g_str_equal (get_name (editor, 1), "PUFF"));
  editor_assert_saves (editor, art_ini, "SpecialAnim=FAN", "SpecialAnim=PUFF");

  select_section (editor, "PUFF");
  g_assert_cmpstr (get_name (editor, 1), ==, "SHED");
  g_assert_null (editor_find_in (slots, ANIM_TYPE_RECORD_PICKER, NULL));
  editor_press (editor, "ctrl+z");
  editor_assert_saves (editor, art_ini, "[HUT]", "[HUT]");
}

static void
fill_slot (Editor *editor, const char *animation)
{
  editor_click_middle (editor, editor_find (editor, GTK_TYPE_MENU_BUTTON, "Fill the Slot"));
  editor_find (editor, GTK_TYPE_POPOVER, NULL);
  editor_type (editor, animation);
  editor_press (editor, "Return");
}

static void
test_filling (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (Editor) editor = open_mod (scratch, "HUT");
  AnimEffectView *view = anim_effect_view_of (editor->session);
  GtkWidget *slots = editor_find (editor, ANIM_TYPE_SLOTS_SECTION, NULL);
  AnimSlotUse use;

  /* ActiveAnim is taken, so the second that is offered is ActiveAnimThree. */
  gtk_drop_down_set_selected (editor_find_in (slots, GTK_TYPE_DROP_DOWN, NULL), 1);
  fill_slot (editor, "PUFF");
  anim_effect_view_get_current (view, &use);
  g_assert_cmpstr (use.type->name, ==, "ActiveAnimThree");
  editor_assert_saves (editor, art_ini, "roof\r\n", "roof\r\nActiveAnimThree=PUFF\r\n");
  editor_press (editor, "ctrl+z");
  editor_assert_saves (editor, art_ini, "[HUT]", "[HUT]");

  /* A building whose last slot was emptied can be given one again. */
  select_section (editor, "SHED");
  anim_effect_view_set_field (view, ANIM_SLOT_FIELD (HEALTHY), "", NULL);
  editor_settle (editor);
  fill_slot (editor, "PUFF");
  g_assert_cmpstr (get_name (editor, 1), ==, "PUFF");

  select_section (editor, "PUFF");
  g_assert_null (editor_find_in (slots, GTK_TYPE_DROP_DOWN, NULL));
}

static void
test_undo_steps (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (Editor) editor = open_mod (scratch, "PUFF");
  GtkWidget *row = editor_find (editor, ANIM_TYPE_FIELD_ROW, "Start");
  const AnimId id = anim_session_get_animation (editor->session)->record.id;

  anim_session_reveal (editor->session, id, ANIM_ANIMATION_FIELD (START));
  editor_press (editor, "ctrl+a 2 Return");
  anim_session_reveal (editor->session, id, ANIM_ANIMATION_FIELD (START));
  editor_press (editor, "ctrl+a 1 Return");
  g_assert_cmpuint (anim_project_count_steps (editor->project), ==, 2);

  anim_session_reveal (editor->session, id, ANIM_ANIMATION_FIELD (START));
  editor_press (editor, "Up Up");
  g_assert_cmpint (anim_session_get_animation (editor->session)->start, ==, 3);
  g_assert_cmpuint (anim_project_count_steps (editor->project), ==, 3);

  editor_click_middle (editor, editor_find_in (row, GTK_TYPE_BUTTON, "Reset Start"));
  g_assert_cmpuint (anim_project_count_steps (editor->project), ==, 4);
}

static void
test_far_cels (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (Editor) editor = NULL;
  GtkWidget *strip;

  mod_write (scratch, "fan.shp", shp_new_plain (90, "gg/gg"));
  editor = editor_new (scratch_write (
      scratch, "art.ini", "[HUT]\nFoundation=1x1\nActiveAnim=FAN\n[FAN]\nStart=50\nEnd=30\n", -1));
  select_section (editor, "HUT");
  strip = editor_find (editor, ANIM_TYPE_CEL_STRIP, NULL);
  g_assert_cmpint (
      anim_strip_find_handle (
          &(AnimStrip){ .playthrough = anim_playback_get_playthrough (editor->playback) }, 4, 4),
      ==, ANIM_HANDLE_NONE);

  anim_playback_set_playing (editor->playback, TRUE);
  anim_session_select (editor->session,
                       get_part (editor, 1)->playthrough->first->animation->record.id);
  g_assert_cmpint (
      anim_cel_strip_find_cel (ANIM_CEL_STRIP (strip), gtk_widget_get_width (strip) / 2.0), >=, 50);
}

static void
test_broken_slots (void)
{
  static const char text[] =
      "[HUT]\nFoundation=1x1\nActiveAnim=BARE\nActiveAnimTwo=FAN\nIdleAnim=GONE\n"
      "[BARE]\nRate=300\n[FAN]\nRate=300\n";
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (Editor) editor = NULL;
  GtkWidget *popover;
  AnimSlotUse use;

  mod_write (scratch, "fan.shp", shp_new_plain (4, "gg/gg"));
  editor = editor_new (scratch_write (scratch, "artmd.ini", text, -1));
  select_section (editor, "HUT");
  editor_find (editor, GTK_TYPE_LABEL, "ActiveAnim · no art");
  editor_find (editor, GTK_TYPE_LABEL, "IdleAnim · no section");
  anim_effect_view_get_current (anim_effect_view_of (editor->session), &use);
  g_assert_cmpstr (use.type->name, ==, "ActiveAnimTwo");

  select_section (editor, "FAN");
  editor_click_middle (editor, editor_find (editor, GTK_TYPE_TOGGLE_BUTTON, "Drawing"));
  editor_click_middle (editor, editor_find (editor, ANIM_TYPE_PROBLEMS_BUTTON, NULL));
  editor_find (editor, GTK_TYPE_BUTTON, "Remove IdleAnim");
  editor_press (editor, "Return");
  editor_find (editor, ANIM_TYPE_SLOTS_SECTION, NULL);
  editor_press (editor, "space");
  popover = editor_find (editor, GTK_TYPE_POPOVER, NULL);
  editor_wait (editor_find_in (popover, GTK_TYPE_LABEL, "BARE") != NULL);
  g_assert_null (editor_find_in (popover, GTK_TYPE_LABEL, "HUT"));
  editor_press (editor, "Down Return");
  editor_assert_saves (editor, text, "IdleAnim=GONE\n", "");

  editor_activate (editor, "undo", NULL);
  {
    const AnimDiagnostic *problem =
        anim_problems_get_nth (anim_session_get_problems (editor->session), 0);

    anim_commands_fix (editor->session, problem, &problem->fix);
  }
  editor_find (editor, GTK_TYPE_LABEL, "HUT · Remove IdleAnim");
  editor_assert_saves (editor, text, "IdleAnim=GONE\n", "");
}

static void
test_change_on_disk (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (Editor) editor = open_mod (scratch, "SHED");
  g_autoptr (GString) text = g_string_new (art_ini);

  g_string_replace (text, "SpecialAnimX=5", "SpecialAnimX=-7", 1);
  scratch_write (scratch, "art.ini", text->str, -1);
  editor_wait (get_part (editor, 1)->x == -7);

  anim_effect_view_move (anim_effect_view_of (editor->session), 0, 2);
  g_string_replace (text, "SpecialAnim=FAN\r\n", "SpecialAnim=FAN_D\r\n", 1);
  scratch_write (scratch, "art.ini", text->str, -1);
  editor_wait (g_str_equal (get_name (editor, 1), "FAN_D"));
  g_assert_cmpint (get_part (editor, 1)->x, ==, -7);
  g_assert_cmpint (get_part (editor, 1)->y, ==, 2);
  g_assert_cmpstr (get_name (editor, 0), ==, "SHED");
}

static void
test_debris (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (Editor) editor = open_mod (scratch, "ROCK");

  gtk_spin_button_set_value (editor_find (editor, GTK_TYPE_SPIN_BUTTON, NULL), 9);
  g_assert_true (get_part (editor, 1)->created[8] && !get_part (editor, 1)->created[12]);
  g_assert_true (get_part (editor, 2)->created[9]);
  g_assert_false (anim_project_is_dirty (editor->project));

  anim_playback_seek (editor->playback, 9 * TICK);
  editor_press (editor, "period");
  g_assert_cmpint (anim_playback_get_time (editor->playback), ==, 10 * TICK);
}

int
main (int argc, char **argv)
{
  editor_init (&argc, &argv);
  g_test_add_func ("/buildings/placing", test_placing);
  g_test_add_func ("/buildings/links", test_links);
  g_test_add_func ("/buildings/naming", test_naming);
  g_test_add_func ("/buildings/filling", test_filling);
  g_test_add_func ("/buildings/undo-steps", test_undo_steps);
  g_test_add_func ("/buildings/far-cels", test_far_cels);
  g_test_add_func ("/buildings/broken-slots", test_broken_slots);
  g_test_add_func ("/buildings/change-on-disk", test_change_on_disk);
  g_test_add_func ("/buildings/debris", test_debris);
  return g_test_run ();
}
