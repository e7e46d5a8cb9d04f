#include <string.h>

#include "model/play/anim-play-mode.h"
#include "render/anim-paint-cancels.h"
#include "support/scratch.h"
#include "support/sessions.h"
#include "ui/support/editor.h"
#include "ui/timeline/anim-timeline.h"
#include "ui/widgets/anim-canvas.h"

#define LOOP "\nSprite=s\nFps=1\nFrames=0;1;\n"
#define FIVE "\nSprite=s\nFps=1\nFrames=0;1;2;3;4;\nMode=oneshot\nBuffer=1t\n"
#define FRAME_LANE_HEIGHT 56

typedef struct
{
  Scratch *scratch;
  Editor *editor;
  AnimPlayMode *mode;
} Fixture;

/* A tick is a second and a cel, and at the lowest speed it outlasts the test. */
static void
set_up (Fixture *f, gconstpointer data)
{
  f->scratch = scratch_new ();
  scratch_write_sheet (f->scratch, "s.png", 6);
  f->editor = editor_new (scratch_write (
      f->scratch, "p.animproj",
      "[Project]\nVersion=2\nTickRate=1\n[Sprite s]\nFile=s.png\nGrid=8x8\n"
      "[Character hero]\nFacing=E\nMirrored=true\n"
      "[Animation hero/jab]" FIVE "Cancel jab=4:cross\n[Animation hero/cross]" FIVE
      "[Animation hero/idle]" LOOP "[Animation hero/run]" LOOP "[Animation hero/charge]" LOOP,
      -1));
  f->mode = anim_session_get_play_mode (f->editor->session);
  g_object_set (f->editor->playback, "speed", 0.01, NULL);
  editor_press (f->editor, "shift+F5");
  g_assert_true (anim_play_mode_get_active (f->mode));
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  editor_free (f->editor);
  scratch_free (f->scratch);
}

/* The next key lands on @tick. */
static void
approach (Fixture *f, int tick)
{
  anim_playback_seek_take (f->editor->playback, (tick - 1) * ANIM_SECOND + 1);
}

static const char *
get_shown (Fixture *f, int tick)
{
  return anim_playthrough_seek (anim_play_mode_get_take (f->mode)->playthrough, tick * ANIM_SECOND,
                                0)
      .shown->name;
}

static void
assert_outcomes (Fixture *f, const char *expected)
{
  const AnimTake *take = anim_play_mode_get_take (f->mode);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < take->presses->len; i++)
    {
      g_autofree char *outcome =
          anim_take_describe (take, &g_array_index (take->presses, AnimPress, i));

      if (outcome != NULL)
        g_string_append_printf (text, "[%s]", outcome);
    }
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_combo (Fixture *f, gconstpointer data)
{
  GtkWidget *lanes = editor_find (f->editor, ANIM_TYPE_DRAWING, "Timeline");
  g_autoptr (AnimAxis) axis =
      anim_axis_new (anim_playback_get_playthrough (f->editor->playback), 0);
  double cel = (gtk_widget_get_width (lanes) - ANIM_TIMELINE_GUTTER - 26.0) * ANIM_SECOND /
               (double) (axis->length + axis->tail);
  double x = ANIM_TIMELINE_GUTTER + 6 + 4.5 * cel,
         y = FRAME_LANE_HEIGHT + ANIM_CANCEL_LANE_HEIGHT / 2.0;

  approach (f, 1);
  editor_press (f->editor, "j");
  approach (f, 2);
  editor_press (f->editor, "j");
  assert_outcomes (f, "[jab][jab expired]");
  g_assert_cmpstr (get_shown (f, 3), ==, "hero/jab");

  editor_drag (f->editor, lanes, x, y, x - 2 * cel, y);
  assert_outcomes (f, "[jab][jab waited 1t]");
  g_assert_cmpstr (get_shown (f, 3), ==, "hero/cross");
  g_assert_true (anim_playback_get_playing (f->editor->playback));

  /* The keys work with the focus in the lanes, and L, which has no move, makes no loop. */
  approach (f, 9);
  editor_press (f->editor, "l Left j");
  g_assert_cmpstr (get_shown (f, 9), ==, "hero/jab");
  g_assert_true (anim_playback_get_playthrough (f->editor->playback)->first->info.flip_x);
  editor_press (f->editor, "ctrl+z");
  assert_outcomes (f, "[jab][jab expired][jab]");
  g_assert_false (anim_project_is_dirty (f->editor->project));

  editor_click (f->editor, editor_find (f->editor, ANIM_TYPE_DRAWING, "Take"),
                ANIM_TIMELINE_GUTTER + 20, 30);
  g_assert_false (anim_playback_get_playing (f->editor->playback));
  g_assert_cmpint (anim_playback_get_take_time (f->editor->playback), >, 0);
  gtk_widget_activate_action (editor_find (f->editor, ANIM_TYPE_DRAWING, "Take"), "take.replay",
                              NULL);
  g_assert_cmpint (anim_playback_get_take_time (f->editor->playback), ==, 0);
  editor_press (f->editor, "F5");
  editor_find (f->editor, ANIM_TYPE_DRAWING, "Cel Strip");
}

static void
test_focus (Fixture *f, gconstpointer data)
{
  approach (f, 1);
  editor_hold (f->editor, "d", TRUE);
  approach (f, 2);
  editor_hold (f->editor, "k", TRUE);
  approach (f, 5);
  gtk_widget_activate_action (GTK_WIDGET (f->editor->window), "win.search", NULL);
  assert_outcomes (f, "[charge][charge released]");
  editor_hold (f->editor, "k", FALSE);
  editor_hold (f->editor, "d", FALSE);
  g_assert_cmpstr (get_shown (f, 1), ==, "hero/run");
  g_assert_cmpstr (get_shown (f, 9), ==, "hero/idle");

  editor_press (f->editor, "ctrl+a j a");
  g_assert_cmpstr (
      gtk_editable_get_text (GTK_EDITABLE (gtk_window_get_focus (GTK_WINDOW (f->editor->window)))),
      ==, "ja");
  assert_outcomes (f, "[charge][charge released]");
}

static void
test_keys_and_target (Fixture *f, gconstpointer data)
{
  AnimCanvas *stage = editor_find (f->editor, ANIM_TYPE_CANVAS, NULL);
  AnimCamera camera;

  editor_click_middle (f->editor, editor_find (f->editor, GTK_TYPE_LABEL, "No Key"));
  editor_find (f->editor, GTK_TYPE_LABEL, "Play When Idle");
  editor_press (f->editor, "u");
  approach (f, 1);
  editor_press (f->editor, "u");
  assert_outcomes (f, "[cross]");

  editor_click_middle (f->editor, editor_find (f->editor, GTK_TYPE_SWITCH, NULL));
  editor_wait (anim_play_mode_get_opponent (f->mode).playthrough != NULL);
  editor_settle (f->editor);
  g_assert_cmpfloat (anim_play_mode_get_opponent (f->mode).x, ==, 4);
  camera = anim_canvas_get_camera (stage);
  editor_drag (f->editor, stage, camera.origin_x + 4.5 * camera.zoom,
               camera.origin_y - 4 * camera.zoom, camera.origin_x + 1.5 * camera.zoom,
               camera.origin_y - 4 * camera.zoom);
  editor_press (f->editor, "shift+Left shift+Left shift+Up");
  g_assert_cmpfloat (anim_play_mode_get_opponent (f->mode).x, ==, -1);
  g_assert_cmpfloat (anim_play_mode_get_opponent (f->mode).y, ==, -1);
}

static void
test_width (Fixture *f, gconstpointer data)
{
  int playing, editing;

  gtk_widget_measure (GTK_WIDGET (f->editor->window), GTK_ORIENTATION_HORIZONTAL, -1, &playing,
                      NULL, NULL, NULL);
  editor_press (f->editor, "F5");
  gtk_widget_measure (GTK_WIDGET (f->editor->window), GTK_ORIENTATION_HORIZONTAL, -1, &editing,
                      NULL, NULL, NULL);
  g_test_message ("%d pixels wide, and %d in Play mode", editing, playing);
  g_assert_cmpint (playing, <=, editing);
}

int
main (int argc, char **argv)
{
  editor_init (&argc, &argv);
  g_test_add ("/play/combo", Fixture, NULL, set_up, test_combo, tear_down);
  g_test_add ("/play/focus", Fixture, NULL, set_up, test_focus, tear_down);
  g_test_add ("/play/keys-and-target", Fixture, NULL, set_up, test_keys_and_target, tear_down);
  g_test_add ("/play/width", Fixture, NULL, set_up, test_width, tear_down);
  return g_test_run ();
}
