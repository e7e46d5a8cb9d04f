#include "render/anim-paint-cels.h"
#include "support/scratch.h"
#include "ui/support/editor.h"
#include "ui/widgets/anim-field-row.h"

#define SPRITE "[Project]\nVersion=1\n\n[Sprite hero]\nFile=hero.png\nGrid=8x8\n\n"
#define WALK "[Animation walk]\nSprite=hero\nFrames=0;1;2;3;\n"

typedef struct
{
  Scratch *scratch;
  Editor *editor;
} Fixture;

static void
set_up (Fixture *fixture, gconstpointer text)
{
  fixture->scratch = scratch_new ();
  scratch_write_sheet (fixture->scratch, "hero.png", 6);
  fixture->editor = editor_new (scratch_write (fixture->scratch, "p.animproj", text, -1));
}

static void
tear_down (Fixture *fixture, gconstpointer text)
{
  editor_free (fixture->editor);
  scratch_free (fixture->scratch);
}

static void
assert_field (Editor *editor, const AnimField *field, const char *expected)
{
  g_autofree char *text =
      anim_record_format (&anim_session_get_animation (editor->session)->record, field, NULL);

  g_assert_cmpstr (text, ==, expected);
}

static void
dismiss_dialog (Editor *editor, const char *heading)
{
  editor_wait (editor_find_dialog (heading) != NULL);
  editor_press (editor, "Escape");
  editor_wait (gtk_window_is_active (GTK_WINDOW (editor->window)));
}

static double
cel_x (int cel)
{
  return (cel + 0.5) * ANIM_STRIP_PITCH;
}

static void
test_cels (Fixture *fixture, gconstpointer text)
{
  Editor *editor = fixture->editor;
  GtkWidget *strip = editor_find (editor, ANIM_TYPE_DRAWING, "Cel Strip");
  const double y = ANIM_STRIP_CELS_TOP + 20;

  editor_drag (editor, strip, cel_x (0), y, 3 * ANIM_STRIP_PITCH, y);
  assert_field (editor, ANIM_ANIMATION_FIELD (FRAMES), "1;2;0;3;");
  editor_press (editor, "ctrl+Left ctrl+d");
  assert_field (editor, ANIM_ANIMATION_FIELD (FRAMES), "1;0;0;2;3;");

  editor_click (editor, strip, cel_x (2), y);
  editor_press (editor, "shift+Right l");
  assert_field (editor, ANIM_ANIMATION_FIELD (LOOP_START), "2");
  assert_field (editor, ANIM_ANIMATION_FIELD (LOOP_END), "4");

  editor_press (editor, "p");
  editor_find (editor, GTK_TYPE_POPOVER, NULL);
  editor_type (editor, "3t");
  editor_press (editor, "Return");
  assert_field (editor, ANIM_ANIMATION_FIELD (DURATIONS), ";;3t;3t;;");

  editor_click (editor, strip, cel_x (0), y);
  editor_press (editor, "Delete");
  assert_field (editor, ANIM_ANIMATION_FIELD (FRAMES), "0;0;2;3;");
  assert_field (editor, ANIM_ANIMATION_FIELD (LOOP_START), "1");

  editor_press (editor, "ctrl+z ctrl+z ctrl+z ctrl+z ctrl+z ctrl+z");
  g_assert_false (anim_project_is_dirty (editor->project));
}

static void
test_drags (Fixture *fixture, gconstpointer text)
{
  Editor *editor = fixture->editor;
  GtkWidget *timeline = editor_find (editor, ANIM_TYPE_DRAWING, "Timeline");
  double cel_width = (gtk_widget_get_width (timeline) - 118) / 4.0;

  editor_begin_drag (editor, editor_find (editor, ANIM_TYPE_DRAWING, "Cel Strip"), 10, 8,
                     2 * ANIM_STRIP_PITCH, 8);
  assert_field (editor, ANIM_ANIMATION_FIELD (START), "2");
  editor_press (editor, "Escape");
  editor_end_drag (editor);
  g_assert_false (anim_project_is_dirty (editor->project));

  /* A cel of 5 ticks, stretched by two fifths. */
  editor_drag (editor, timeline, 98 + cel_width, 36, 98 + 1.4 * cel_width, 36);
  assert_field (editor, ANIM_ANIMATION_FIELD (DURATIONS), "7t;;;;");
  editor_press (editor, "ctrl+z");
  g_assert_false (anim_project_is_dirty (editor->project));
}

static void
test_bare_keys (Fixture *fixture, gconstpointer text)
{
  Editor *editor = fixture->editor;

  editor_press (editor, "End");
  g_assert_cmpint (anim_playback_get_sample (editor->playback).frame, ==, 3);
  editor_press (editor, "Left comma");
  g_assert_cmpint (anim_playback_get_sample (editor->playback).frame, ==, 1);

  editor_press (editor, "F2");
  editor_type (editor, "r l <b>");
  editor_press (editor, "Return");
  g_assert_cmpstr (anim_session_get_animation (editor->session)->record.name, ==, "r l <b>");
  g_assert_false (anim_playback_get_playing (editor->playback));
  g_assert_cmpuint (anim_playback_get_releases (editor->playback)->len, ==, 0);

  editor_press (editor, "space");
  g_assert_true (anim_playback_get_playing (editor->playback));
  editor_press (editor, "Return");
  g_assert_false (anim_playback_get_playing (editor->playback));
}

static void
test_problem_jumps_to_field (Fixture *fixture, gconstpointer text)
{
  Editor *editor = fixture->editor;
  GtkWidget *row;

  editor_click_middle (editor, editor_find (editor, GTK_TYPE_MENU_BUTTON, "Problems"));
  row = editor_find (editor, GTK_TYPE_LABEL,
                     "Loop Start is past Loop End, so each pass shows only cel 4");
  editor_click_middle (editor, row);

  g_assert_cmpstr (anim_session_get_animation (editor->session)->record.name, ==, "odd");
  row = editor_find (editor, ANIM_TYPE_FIELD_ROW, "Loop Start");
  editor_wait (gtk_widget_is_ancestor (gtk_window_get_focus (GTK_WINDOW (editor->window)), row));

  /* Looking at values that are out of range changes nothing, and neither does a refused one. */
  editor_type (editor, "4 5");
  editor_press (editor, "Return");
  editor_find (editor, GTK_TYPE_LABEL, "“4 5” is not a whole number");
  g_assert_false (anim_project_is_dirty (editor->project));
}

static void
test_failures_keep_work (Fixture *fixture, gconstpointer text)
{
  Editor *editor = fixture->editor;

  editor_press (editor, "ctrl+d");
  editor_activate (
      editor, "open-path",
      g_variant_new_string (scratch_write (fixture->scratch, "cut.png", "\x89PNG\r\n\x1a\n", -1)));
  dismiss_dialog (editor, "Could Not Import the Art");
  editor_activate (editor, "save-to",
                   g_variant_new_string (scratch_path (fixture->scratch, "hero.png/p.animproj")));
  dismiss_dialog (editor, "Could Not Save the Project");
  editor_press (editor, "ctrl+w");
  dismiss_dialog (editor, "Save Changes?");

  assert_field (editor, ANIM_ANIMATION_FIELD (FRAMES), "0;0;1;2;3;");
  g_assert_cmpstr (scratch_read (fixture->scratch, "p.animproj"), ==, text);
  editor_press (editor, "ctrl+s");
  g_assert_true (
      g_str_has_suffix (scratch_read (fixture->scratch, "p.animproj"), "Frames=0;0;1;2;3;\n"));
}

static void
test_missing_art (Fixture *fixture, gconstpointer text)
{
  Editor *editor = fixture->editor;

  editor_press (editor, "ctrl+d ctrl+s");
  g_assert_nonnull (strstr (scratch_read (fixture->scratch, "p.animproj"), "File=gone.png\n"));
  g_assert_false (anim_project_is_dirty (editor->project));
  editor_click_middle (editor, editor_find (editor, GTK_TYPE_BUTTON, "Locate…"));
  g_assert_nonnull (anim_session_get_selected (editor->session, &anim_sprite_kind));
}

static void
set_flag (gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

/* Whether a quarter of a second passes without a frame. */
static gboolean
stays_still (GdkFrameClock *clock)
{
  gint64 before = gdk_frame_clock_get_frame_counter (clock);
  gboolean over = FALSE;

  g_timeout_add_once (250, set_flag, &over);
  editor_wait (over);
  return gdk_frame_clock_get_frame_counter (clock) == before;
}

static void
test_paused_draws_nothing (Fixture *fixture, gconstpointer text)
{
  Editor *editor = fixture->editor;
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (editor->window));

  editor_press (editor, "space");
  editor_wait (anim_playback_get_sample (editor->playback).cel > 0);
  editor_press (editor, "space");
  editor_wait (stays_still (clock));
}

static void
test_small_screen (Fixture *fixture, gconstpointer text)
{
  static const char *const views[] = { "sprite", "sheet", "easing", "volume" };
  GtkWidget *window = GTK_WIDGET (fixture->editor->window);
  int width, height;

  for (gsize i = 0; i < G_N_ELEMENTS (views); i++)
    {
      editor_activate (fixture->editor, "view", g_variant_new_string (views[i]));
      gtk_widget_measure (window, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
      gtk_widget_measure (window, GTK_ORIENTATION_VERTICAL, 1024, &height, NULL, NULL, NULL);
      g_assert_cmpint (width, <=, 1024);
      g_assert_cmpint (height, <=, 600);
    }
}

static void
add (const char *name, const char *project, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (name, Fixture, project, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  editor_init (&argc, &argv);
  add ("/window/cels", SPRITE WALK, test_cels);
  add ("/window/drags", SPRITE WALK, test_drags);
  add ("/window/bare-keys", SPRITE WALK, test_bare_keys);
  add ("/window/problem-jumps-to-field",
       SPRITE WALK "[Animation odd]\nSprite=hero\nLoopStart=4\nLoopEnd=2\nEnd=99\n",
       test_problem_jumps_to_field);
  add ("/window/failures-keep-work", SPRITE WALK, test_failures_keep_work);
  add ("/window/missing-art", "[Project]\nVersion=1\n[Sprite hero]\nFile=gone.png\n" WALK,
       test_missing_art);
  add ("/window/paused-draws-nothing", SPRITE WALK, test_paused_draws_nothing);
  add ("/window/small-screen", SPRITE WALK "[Volume v]\nBounds=0,0,0,3,3,3\n", test_small_screen);
  return g_test_run ();
}
