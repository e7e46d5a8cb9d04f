/* The real program, ended from outside. It is driven over the private session bus, where this test
 * also plays the desktop's session manager. */

#include <gio/gio.h>
#include <signal.h>

#include "config.h"
#include "model/files/anim-recovery.h"
#include "support/documents.h"
#include "ui/support/editor.h"
#include "ui/support/session-manager.h"

static GDBusConnection *bus;

static GVariant *
ask_bus (const char *method, GVariant *arguments)
{
  return g_dbus_connection_call_sync (bus, "org.freedesktop.DBus", "/org/freedesktop/DBus",
                                      "org.freedesktop.DBus", method, arguments, NULL,
                                      G_DBUS_CALL_FLAGS_NONE, -1, NULL, NULL);
}

static gboolean
is_running (void)
{
  g_autoptr (GVariant) owner = ask_bus ("GetNameOwner", g_variant_new ("(s)", APP_ID));

  return owner != NULL;
}

/* Its output, without the line end. */
static char *
xdotool (const char *arguments)
{
  g_autofree char *line = g_strconcat ("xdotool ", arguments, NULL), *ignored = NULL;
  char *output = NULL;

  g_assert_true (g_spawn_command_line_sync (line, &output, &ignored, NULL, NULL));
  return g_strchomp (output);
}

static gboolean
is_active (const char *pattern)
{
  g_autofree char *title = xdotool ("getactivewindow getwindowname");

  return g_pattern_match_simple (pattern, title);
}

/* Until the window goes: one that has the focus may not be ready for keys yet. */
static void
press (const char *window, const char *key)
{
  g_autofree char *arguments = g_strconcat ("key ", key, NULL);

  editor_wait (is_active (window));
  for (gint64 started = g_get_monotonic_time (), next = started; is_active (window);
       editor_spin (started, key))
    if (g_get_monotonic_time () >= next)
      {
        g_free (xdotool (arguments));
        next = g_get_monotonic_time () + 3 * G_TIME_SPAN_SECOND;
      }
}

static void
activate (const char *action)
{
  g_dbus_connection_call (bus, APP_ID, "/com/example/AnimEditor/window/1", "org.gtk.Actions",
                          "Activate", g_variant_new_parsed ("(%s, @av [], @a{sv} {})", action),
                          NULL, G_DBUS_CALL_FLAGS_NONE, -1, NULL, NULL, NULL);
}

static GSubprocess *
launch (const char *path)
{
  const char *program = g_test_get_filename (G_TEST_BUILT, "../src/ui/animeditor", NULL);

  return g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, NULL, program, path, NULL);
}

static void
wait_for_end (GSubprocess *editor)
{
  editor_wait (g_subprocess_get_identifier (editor) == NULL && !is_running ());
}

static guint
count_recoveries (void)
{
  g_autofree char *folder =
      g_build_filename (g_get_user_data_dir (), "animeditor", "recovery", NULL);
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);
  const char *name;
  guint count = 0;

  while (listing != NULL && (name = g_dir_read_name (listing)) != NULL)
    count += g_str_has_suffix (name, ".recovery");
  return count;
}

static const char *
write_document (Scratch *scratch, const DocumentKind *kind)
{
  scratch_write_sheet (scratch, "s.png", 4);
  return scratch_write (scratch, kind->name, kind->text, -1);
}

/* Deletes the animation "a". */
static GSubprocess *
launch_and_edit (const char *path)
{
  GSubprocess *editor = launch (path);

  editor_wait (is_active ("p") || is_active ("art.ini"));
  activate ("delete");
  editor_wait (is_active ("• *"));
  return editor;
}

static void
close_and_assert_saved (GSubprocess *editor, Scratch *scratch, const DocumentKind *kind)
{
  press ("• *", "ctrl+w");
  g_assert_cmpstr (scratch_read (scratch, kind->name), ==, kind->text);
  press ("Save Changes?", "Return");
  wait_for_end (editor);

  g_assert_true (g_subprocess_get_successful (editor));
  g_assert_null (strstr (scratch_read (scratch, kind->name), "LoopCount=2"));
  g_assert_nonnull (strstr (scratch_read (scratch, kind->name), "LoopCount=3"));
  g_assert_cmpuint (count_recoveries (), ==, 0);
}

static void
test_kill (gconstpointer kind)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  const char *path = write_document (scratch, kind);
  g_autoptr (GSubprocess) first = launch_and_edit (path), second = NULL;
  g_autoptr (GPtrArray) offered = NULL;

  editor_wait (count_recoveries () == 1);
  offered = anim_recovery_claim (NULL);
  g_assert_cmpuint (offered->len, ==, 0);
  g_subprocess_force_exit (first);
  wait_for_end (first);

  second = launch (kind == &document_ini ? path : NULL);
  press ("Restore Unsaved Work?", "Return");
  close_and_assert_saved (second, scratch, kind);
}

static void
test_terminate (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (GSubprocess) first = launch_and_edit (write_document (scratch, &document_project));
  g_autoptr (GSubprocess) second = NULL, third = NULL;

  g_subprocess_send_signal (first, SIGTERM);
  wait_for_end (first);
  g_assert_true (g_subprocess_get_successful (first));

  second = launch (NULL);
  press ("Restore Unsaved Work?", "Escape");
  press ("AnimEditor", "ctrl+q");
  wait_for_end (second);
  g_assert_cmpuint (count_recoveries (), ==, 1);

  third = launch (NULL);
  press ("Restore Unsaved Work?", "alt+d");
  press ("AnimEditor", "ctrl+q");
  wait_for_end (third);
  g_assert_cmpuint (count_recoveries (), ==, 0);
}

static void
test_log_out (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (GSubprocess) editor = launch_and_edit (write_document (scratch, &document_project));

  editor_wait (session_manager_inhibits_logout ());
  activate ("undo");
  editor_wait (!session_manager_inhibits_logout ());
  activate ("redo");
  editor_wait (session_manager_inhibits_logout ());

  session_manager_query_end ();
  editor_wait (is_active ("Save Changes?"));
  g_assert_cmpuint (count_recoveries (), ==, 1);
  press ("Save Changes?", "alt+d");
  wait_for_end (editor);
  g_assert_true (g_subprocess_get_successful (editor));
  editor_wait (!session_manager_inhibits_logout ());
  g_assert_cmpuint (count_recoveries (), ==, 0);
  g_assert_cmpstr (scratch_read (scratch, "p.animproj"), ==, document_project.text);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  /* GTK 4.8 leaks in registering with a session manager, and in saving the recent files. */
  g_setenv ("ASAN_OPTIONS", "detect_leaks=0", TRUE);

  bus = g_bus_get_sync (G_BUS_TYPE_SESSION, NULL, NULL);
  session_manager_start ();

  g_test_add_data_func ("/crash/kill/project", &document_project, test_kill);
  g_test_add_data_func ("/crash/kill/ini", &document_ini, test_kill);
  g_test_add_func ("/crash/terminate", test_terminate);
  g_test_add_func ("/crash/log-out", test_log_out);
  return g_test_run ();
}
