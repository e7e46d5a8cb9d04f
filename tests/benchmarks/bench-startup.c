/* From the start of a process to the first frame that shows the sample, against the first frame of
 * an empty libadwaita window of the same size. Then the same for a real mod's 350 kB artmd.ini,
 * against the sample. The program runs itself for each. */

#include <stdlib.h>

#include "config.h"
#include "support/bench.h"
#include "ui/anim-application.h"
#include "ui/window/anim-window.h"

#define SAMPLE SOURCE_ROOT "/data/sample/sample.animproj"

static void
frame_painted (GtkWindow *window)
{
  if (!ANIM_IS_WINDOW (window) ||
      anim_session_get_animation (anim_window_get_session (ANIM_WINDOW (window))) != NULL)
    _Exit (0);
}

static void
window_realized (GtkWidget *window)
{
  g_signal_connect_swapped (gtk_widget_get_frame_clock (window), "after-paint",
                            G_CALLBACK (frame_painted), window);
}

static void
window_added (GtkApplication *application, GtkWindow *window)
{
  g_signal_connect_after (window, "realize", G_CALLBACK (window_realized), NULL);
}

static void
show_empty_window (GtkApplication *application)
{
  gtk_window_present (
      g_object_new (ADW_TYPE_APPLICATION_WINDOW, "application", application, "default-width", 1360,
                    "default-height", 840, "content",
                    g_object_new (ADW_TYPE_HEADER_BAR, "valign", GTK_ALIGN_START, NULL), NULL));
}

/* An empty @path is for the empty window. */
static int
run_child (const char *path)
{
  const char *arguments[] = { "bench", path, NULL };
  gboolean editor = *path != '\0';
  gpointer application = editor
                             ? (gpointer) anim_application_new (G_APPLICATION_NON_UNIQUE)
                             : adw_application_new ("com.example.Empty", G_APPLICATION_NON_UNIQUE);

  g_signal_connect (application, "window-added", G_CALLBACK (window_added), NULL);
  if (!editor)
    g_signal_connect (application, "activate", G_CALLBACK (show_empty_window), NULL);
  g_application_run (application, editor ? 2 : 1, (char **) arguments);
  return 1;
}

static void
spawn (gpointer path)
{
  const char *argv[] = { "/proc/self/exe", path, NULL };
  int status = 1;

  g_spawn_sync (NULL, (char **) argv, NULL, G_SPAWN_DEFAULT, NULL, NULL, NULL, NULL, &status, NULL);
  g_assert_cmpint (status, ==, 0);
}

static void
measure_mod (const char *corpus)
{
  g_autofree char *path = g_build_filename (corpus, "westwood", "yr-redux", "artmd.ini", NULL);

  bench_expect_at_most (
      "A large mod's first frame, over the sample's",
      bench_compare ((BenchJob){ "The editor, with artmd.ini", spawn, path },
                     (BenchJob){ "The editor, with the sample", spawn, (gpointer) SAMPLE }, 9),
      2);
}

int
main (int argc, char **argv)
{
  const char *corpus = g_getenv ("ANIMEDITOR_CORPUS");

  if (argc > 1)
    return run_child (argv[1]);

  bench_expect_at_most (
      "The sample's first frame, over an empty window's",
      bench_compare ((BenchJob){ "The editor, with the sample", spawn, (gpointer) SAMPLE },
                     (BenchJob){ "An empty libadwaita window", spawn, (gpointer) "" }, 9),
      1.5);

  if (corpus != NULL)
    measure_mod (corpus);
  else
    g_print ("The large mod is skipped: ANIMEDITOR_CORPUS is not set\n");
  return bench_finish ();
}
