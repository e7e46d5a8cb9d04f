/* The real application and window, driven by real pointer and key events through xdotool.
 *
 * Input is asynchronous: act, then wait for the result with editor_wait(). */

#pragma once

#include "ui/widgets/anim-drawing.h"
#include "ui/window/anim-window.h"

typedef struct
{
  AnimWindow *window;
  AnimSession *session;
  AnimProject *project;
  AnimPlayback *playback;
} Editor;

/* Call in place of g_test_init(). */
void editor_init (int *argc, char ***argv);

/* A window that is on screen and has the focus, with @path open and paused at its start.
 * With NULL it is empty. */
Editor *editor_new (const char *path);

/* Destroys the window, and asserts that it and its session are finalized. */
void editor_free (Editor *editor);

/* Runs the main loop until @condition holds. It fails the test after a generous while. */
#define editor_wait(condition)                                   \
  for (gint64 started_ = g_get_monotonic_time (); !(condition);) \
  editor_spin (started_, G_STRLOC ": " #condition)
void editor_spin (gint64 started, const char *what);

/* Waits until the window has had all the input sent so far. */
void editor_catch_up (Editor *editor);

/* The same, and then until no job runs, the window is laid out and its toast is still. */
void editor_settle (Editor *editor);

/* The first widget on screen that is of @type and has @name: for a label or a button its text or
 * tooltip, for an AnimDrawing the name that it was made with. NULL matches any. It waits for one.
 */
gpointer editor_find (Editor *editor, GType type, const char *name);

/* The same below @widget, without waiting; NULL if there is none. */
gpointer editor_find_in (gpointer widget, GType type, const char *name);

/* Paints each AnimDrawing that is on screen into memory, which leaves the display's cost out. */
void editor_repaint (Editor *editor);

/* The window that has the focus, or NULL. */
GtkWindow *editor_find_active_window (void);

/* The message dialog with @heading if it has the focus, or NULL. */
GtkWindow *editor_find_dialog (const char *heading);

/* Each of these settles afterwards. Places are in @widget's coordinates. */
void editor_click (Editor *editor, gpointer widget, double x, double y);
void editor_right_click (Editor *editor, gpointer widget, double x, double y);
void editor_click_middle (Editor *editor, gpointer widget);
void editor_drag (Editor *editor, gpointer widget, double x, double y, double to_x, double to_y);

/* A drag in its two parts, to look or press a key in between. */
void
editor_begin_drag (Editor *editor, gpointer widget, double x, double y, double to_x, double to_y);
void editor_end_drag (Editor *editor);

/* @keys as xdotool names them, with spaces between: "ctrl+z Return". */
void editor_press (Editor *editor, const char *keys);
void editor_type (Editor *editor, const char *text);

/* Puts a key such as "shift" down, or lets it up. */
void editor_hold (Editor *editor, const char *key, gboolean down);

/* Gives the NULL-terminated @paths to the first drop target, from @widget up, that takes them. */
void editor_drop (Editor *editor, gpointer widget, const char *const *paths);

/* Activates one of the window's actions, such as "save-to". @parameter may be NULL or floating. */
void editor_activate (Editor *editor, const char *action, GVariant *parameter);

/* Presses Ctrl+S, and asserts that the file is then @text with its first @old replaced. */
void editor_assert_saves (Editor *editor, const char *text, const char *old, const char *new);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Editor, editor_free)
