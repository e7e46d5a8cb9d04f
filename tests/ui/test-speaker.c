/* Sounds in the window. GTK's media backend is one of this test's, so nothing is heard. */

#include "document/marks/anim-sound.h"
#include "render/anim-paint-cels.h"
#include "support/project-text.h"
#include "support/scratch.h"
#include "ui/anim-preferences.h"
#include "ui/support/editor.h"

#define PROJECT                                                                          \
  PROJECT_TEXT_START "[Sprite s]\nFile=s.png\nGrid=8x8\n"                                \
                     "[Animation walk]\nSprite=s\nFrames=0;1;2\nFps=10\nEvents=0:step\n" \
                     "[Animation jump]\nSprite=s\nEvents=0:stop\n[Sound step]\nFile=step.wav\n"

static const char wav[64] = "RIFF\0\0\0\0WAVEfmt \20\0\0\0\1";

/* A stream that never ends by itself. */
G_DECLARE_FINAL_TYPE (TestMedia, test_media, TEST, MEDIA, GtkMediaFile)
struct _TestMedia
{
  GtkMediaFile parent_instance;
};
G_DEFINE_FINAL_TYPE (TestMedia, test_media, GTK_TYPE_MEDIA_FILE)

static GPtrArray *started;
static guint n_opened;
static gboolean lacks_codec;

static gboolean
start (GtkMediaStream *stream)
{
  if (lacks_codec)
    gtk_media_stream_error (stream, G_IO_ERROR, G_IO_ERROR_FAILED, "No codec\nDetails");
  else
    g_ptr_array_add (started, stream);
  return !lacks_codec;
}

static void
stop (GtkMediaStream *stream)
{
}

static void
open_file (GtkMediaFile *file)
{
  n_opened++;
  gtk_media_stream_stream_prepared (GTK_MEDIA_STREAM (file), TRUE, FALSE, FALSE, 0);
}

static void
test_media_class_init (TestMediaClass *klass)
{
  GTK_MEDIA_FILE_CLASS (klass)->open = open_file;
  GTK_MEDIA_STREAM_CLASS (klass)->play = start;
  GTK_MEDIA_STREAM_CLASS (klass)->pause = stop;
}

static void
test_media_init (TestMedia *self)
{
}

static Editor *
open_project (Scratch *scratch)
{
  Editor *editor;

  scratch_write_sheet (scratch, "s.png", 3);
  scratch_write (scratch, "step.wav", wav, sizeof wav);
  editor = editor_new (scratch_write (scratch, "p.animproj", PROJECT, -1));
  editor_settle (editor);
  g_ptr_array_set_size (started, 0);
  return editor;
}

/* No frame is drawn meanwhile, so no other time passes. */
static void
play (Editor *editor, int ms)
{
  anim_playback_set_playing (editor->playback, TRUE);
  anim_playback_advance (editor->playback, ms * ANIM_MILLISECOND);
  anim_playback_set_playing (editor->playback, FALSE);
}

static void
toggle_mute (Editor *editor)
{
  editor_click_middle (editor, editor_find (editor, GTK_TYPE_TOGGLE_BUTTON, "Mute"));
}

static void
test_playback (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (Editor) editor = open_project (scratch);

  play (editor, 310);
  g_assert_cmpuint (started->len, ==, 0);
  toggle_mute (editor);
  g_assert_false (g_settings_get_boolean (anim_preferences_get (), "muted"));
  g_assert_cmpuint (n_opened, ==, 0);

  /* The second overlaps the first, and the third has the first's stream once that has ended. */
  play (editor, 600);
  g_assert_cmpuint (started->len, ==, 2);
  g_assert_true (started->pdata[0] != started->pdata[1]);
  gtk_media_stream_stream_ended (started->pdata[0]);
  play (editor, 300);
  g_assert_cmpuint (started->len, ==, 3);
  g_assert_true (started->pdata[2] == started->pdata[0]);
}

static void
note_message (GString *messages, const char *text)
{
  g_string_append_printf (messages, "%s;", text);
}

static void
test_no_codec (void)
{
  g_autoptr (GString) messages = g_string_new (NULL);
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (Editor) editor = open_project (scratch);

  g_signal_connect_swapped (editor->session, "message", G_CALLBACK (note_message), messages);
  lacks_codec = TRUE;
  toggle_mute (editor);
  play (editor, 1000);
  g_assert_cmpstr (messages->str, ==, "Sounds can’t be played: No codec;");
  g_assert_cmpint (anim_playback_get_time (editor->playback), ==, ANIM_SECOND);
  lacks_codec = FALSE;
}

static void
assert_events (Editor *editor, const char *expected)
{
  g_autofree char *events =
      anim_record_get (&anim_session_get_original (editor->session)->record, "Events");

  g_assert_cmpstr (events, ==, expected);
}

static void
drop (Editor *editor, const char *drawing, float x, const char *path)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (GTK_WIDGET (editor->window));
  g_auto (GValue) files = G_VALUE_INIT;
  gboolean taken = FALSE;
  graphene_point_t place;

  g_assert_true (gtk_widget_compute_point (editor_find (editor, ANIM_TYPE_DRAWING, drawing),
                                           GTK_WIDGET (editor->window),
                                           &GRAPHENE_POINT_INIT (x, 10), &place));
  g_value_take_boxed (g_value_init (&files, GDK_TYPE_FILE_LIST),
                      g_slist_prepend (NULL, g_file_new_for_path (path)));
  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_DROP_TARGET (controller))
        g_signal_emit_by_name (controller, "drop", &files, place.x, place.y, &taken);
    }
  g_assert_true (taken);
  editor_settle (editor);
}

static void
test_drop (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (Editor) editor = open_project (scratch);
  const char *path = scratch_write (scratch, "thud.WAV", wav, sizeof wav);

  drop (editor, "Cel Strip", 2.5f * ANIM_STRIP_PITCH, path);
  assert_events (editor, "0:step;2:thud;");
  editor_activate (editor, "undo", NULL);
  g_assert_null (anim_sound_find (anim_session_get_snapshot (editor->session), "thud"));

  anim_playback_show_cel (editor->playback, 1);
  drop (editor, "Timeline", 110, path);
  assert_events (editor, "0:step;0:thud;");
}

static void
test_row (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (Editor) editor = open_project (scratch);

  editor_click_middle (editor, editor_find (editor, GTK_TYPE_TOGGLE_BUTTON, "Events"));
  editor_click_middle (editor, editor_find (editor, GTK_TYPE_ENTRY, "step"));

  /* What is offered counts only once it is chosen. */
  editor_press (editor, "ctrl+a s t");
  editor_find (editor, GTK_TYPE_LABEL, "stop");
  editor_press (editor, "Return");
  assert_events (editor, "0:st;");
  editor_activate (editor, "undo", NULL);
  editor_press (editor, "ctrl+a s t Down Down Return");
  assert_events (editor, "0:stop;");

  editor_click_middle (editor, editor_find (editor, GTK_TYPE_MENU_BUTTON, "Sound: step.wav"));
  editor_find (editor, GTK_TYPE_LABEL, "Listen");
  editor_press (editor, "Return");
  editor_wait (started->len == 1);
  editor_click_middle (editor, editor_find (editor, GTK_TYPE_MENU_BUTTON, "Sound: step.wav"));
  editor_find (editor, GTK_TYPE_LABEL, "Remove Sound");
  editor_press (editor, "Down Down Return");
  editor_find (editor, GTK_TYPE_MENU_BUTTON, "No Sound");
}

int
main (int argc, char **argv)
{
  g_setenv ("GTK_MEDIA", "test", TRUE);

  /* This passes for a device, and nothing connects to it. */
  g_setenv ("PULSE_SERVER", "", TRUE);
  editor_init (&argc, &argv);
  g_io_extension_point_implement (GTK_MEDIA_FILE_EXTENSION_POINT_NAME, test_media_get_type (),
                                  "test", 0);
  started = g_ptr_array_new ();

  g_test_add_func ("/speaker/playback", test_playback);
  g_test_add_func ("/speaker/no-codec", test_no_codec);
  g_test_add_func ("/speaker/drop", test_drop);
  g_test_add_func ("/speaker/row", test_row);
  return g_test_run ();
}
