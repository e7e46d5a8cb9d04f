#include "ui/monkey/monkey.h"

/* A fade moves nothing, and neither does a toast that is about to go. Both end within this time. */
#define STILL (300 * G_TIME_SPAN_MILLISECOND)

/* Some previews never stand still. */
#define LONGEST (3 * G_TIME_SPAN_SECOND)

/* Longer than the window waits before it takes a changed file for finished. */
#define QUIET_MS 400

gboolean hurried;

/* The linker puts this in the place of adw_toast_set_timeout(). */
// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
void __real_adw_toast_set_timeout (AdwToast *toast, guint seconds);
void __wrap_adw_toast_set_timeout (AdwToast *toast, guint seconds);

void
__wrap_adw_toast_set_timeout (AdwToast *toast, guint seconds)
{
  __real_adw_toast_set_timeout (toast, hurried ? seconds : 0);
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

static guint
hash_places (GtkWidget *widget)
{
  graphene_rect_t place;
  guint hash;

  if (!gtk_widget_get_mapped (widget) ||
      g_str_equal (G_OBJECT_TYPE_NAME (widget), "GtkTooltipWindow") ||
      !gtk_widget_compute_bounds (widget, GTK_WIDGET (gtk_widget_get_native (widget)), &place))
    return 0;

  hash = g_double_hash (&(double){ place.origin.x + 3e3 * place.origin.y + 7 * place.size.width +
                                   11e3 * place.size.height });
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    hash = hash * 31 + hash_places (child);
  return hash;
}

static guint
hash_windows (void)
{
  GListModel *windows = gtk_window_get_toplevels ();
  guint hash = 0;

  for (guint i = 0; i < g_list_model_get_n_items (windows); i++)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i);

      hash = hash * 31 + hash_places (GTK_WIDGET (window)) + gtk_window_is_active (window);
    }
  return hash;
}

static void
stop_playing (Editor *editor, AnimTime time)
{
  if (!anim_playback_get_playing (editor->playback))
    return;

  anim_playback_set_playing (editor->playback, FALSE);
  anim_playback_seek (editor->playback, time);
}

void
rest_until_still (Editor *editor)
{
  static guint places;
  AnimTime time = g_rand_int_range (dice, 0, 30) * (ANIM_SECOND / 60);
  gint64 started = g_get_monotonic_time (), until = 0, now;

  do
    {
      guint before = places;

      now = g_get_monotonic_time ();
      stop_playing (editor, time);
      editor_settle (editor);
      places = hash_windows ();
      if (places != before)
        until = MIN (g_get_monotonic_time () + STILL, started + LONGEST);
    }
  while (now < until);
}

static void
set_flag (gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

/* Changes to files are reported in order, and so are timers, however slow the machine is. */
void
rest_until_reloaded (Editor *editor)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (GFile) folder = g_file_new_for_path (scratch->folder);
  g_autoptr (GFileMonitor) monitor = g_file_monitor_directory (folder, 0, NULL, NULL);
  gboolean reported = FALSE, quiet = FALSE;

  g_signal_connect_swapped (monitor, "changed", G_CALLBACK (set_flag), &reported);
  scratch_write (scratch, "last", "", 0);
  editor_wait (reported);
  g_signal_handlers_disconnect_by_data (monitor, &reported);

  g_timeout_add_once (QUIET_MS, set_flag, &quiet);
  editor_wait (quiet);
  editor_settle (editor);
}
