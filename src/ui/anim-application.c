#include "ui/anim-application.h"

#include <glib/gi18n.h>

#include "config.h"
#include "io/anim-install.h"
#include "io/anim-process.h"
#include "ui/anim-preferences.h"
#include "ui/anim-resources.h"
#include "ui/dialogs/anim-chooser.h"
#include "ui/dialogs/anim-shortcuts.h"
#include "ui/help/anim-help-window.h"
#include "ui/widgets/anim-note.h"
#include "ui/widgets/anim-style.h"
#include "ui/widgets/anim-workarounds.h"
#include "ui/window/anim-file-actions.h"
#include "ui/window/anim-guard.h"
#include "ui/window/anim-offers.h"
#include "ui/window/anim-save-key.h"
#include "ui/window/anim-theme-choice.h"

#define NUMBERING "number-from-one"
#define SAMPLE "sample/sample.animproj"

struct _AnimApplication
{
  AdwApplication parent_instance;

  gboolean running; /* it has had a window to open */
};

G_DEFINE_FINAL_TYPE (AnimApplication, anim_application, ADW_TYPE_APPLICATION)

const AnimShortcut anim_application_keys[] = {
  { .group = N_ ("Files") },
  { "<Control>o", N_ ("Open"), .action = "win.open" },
  { "<Control>i", N_ ("Import Art"), .action = "win.import" },
  { "<Control>s", N_ ("Save"), .action = "win.save" },
  { "<Control><Shift>s", N_ ("Save As"), .action = "win.save-as" },
  { "<Control>e", N_ ("Export"), .action = "win.export" },
  { "<Control><Shift>x", N_ ("Export Again"), .action = "win.export-again" },
  { "<Control><Shift>c", N_ ("Share a Picture"), .action = "win.share" },
  { "<Control>n", N_ ("New Window"), .action = "app.new-window" },
  { "<Control>w", N_ ("Close the Window"), .action = "window.close" },
  { "<Control>q", N_ ("Quit"), .action = "app.quit" },
  { .group = N_ ("Window") },
  { "F8", N_ ("Choose a Divider to Move") },
  { "F9", N_ ("Show or Hide the Panes"), .action = "win.toggle-panes" },
  { "F11", N_ ("Fullscreen"), .action = "win.fullscreen" },
  { "<Alt>1", N_ ("Switch to Another View"), .action = "win.view::sprite" },
  { "<Alt>2", .action = "win.view::sheet" },
  { "<Alt>3", .action = "win.view::easing" },
  { "<Alt>4", .action = "win.view::volume" },
  { "<Alt>5", .action = "win.view::flow" },
  { "<Control>f", N_ ("Search the Library"), .action = "win.search" },
  { "F10", N_ ("Main Menu") },
  { "<Control>question", N_ ("Keyboard Shortcuts"), .action = "app.shortcuts" },
  { "F1", N_ ("Help"), .action = "app.help" },
  { .group = N_ ("Play Mode") },
  { "F5", N_ ("Start or Leave Play Mode"), .action = "win.play-mode" },
  { "<Shift>F5", N_ ("New Take"), .action = "win.new-take" },
  { .group = N_ ("Viewing") },
  { "F3", N_ ("Onion Skin"), .action = "win.onion-skin" },
  { .group = N_ ("Editing") },
  { "<Control>z", N_ ("Undo"), .action = "win.undo" },
  { "<Control><Shift>z <Control>y", N_ ("Redo"), .action = "win.redo" },
  { 0 },
};

AnimApplication *
anim_application_new (GApplicationFlags flags)
{
  return g_object_new (ANIM_TYPE_APPLICATION, "application-id", APP_ID, "flags",
                       flags | G_APPLICATION_HANDLES_OPEN, "register-session", TRUE, NULL);
}

const char *
anim_application_get_sample (void)
{
  return anim_runs_uninstalled () ? SOURCE_ROOT "/data/" SAMPLE : PKGDATADIR "/" SAMPLE;
}

static void
apply_numbering (GtkApplication *application)
{
  g_autoptr (GVariant) state =
      g_action_group_get_action_state (G_ACTION_GROUP (application), NUMBERING);

  for (GList *window = gtk_application_get_windows (application); window != NULL;
       window = window->next)
    if (ANIM_IS_WINDOW (window->data))
      g_object_set (anim_window_get_session (window->data), "first-number",
                    g_variant_get_boolean (state) ? 1 : 0, NULL);
}

static void
new_window_activated (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  g_application_activate (application);
}

/* Each window gets to ask about its unsaved work. */
static void
quit_activated (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  g_autoptr (GList) windows = g_list_copy (gtk_application_get_windows (application));

  for (GList *window = windows; window != NULL; window = window->next)
    if (g_list_find (gtk_application_get_windows (application), window->data) != NULL)
      gtk_window_close (window->data);
}

/* Not GTK's help overlay, which would be built for every window as it opens. */
static void
shortcuts_activated (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  GtkWindow *window = anim_shortcuts_window_new ();

  gtk_window_set_transient_for (window, gtk_application_get_active_window (application));
  gtk_window_present (window);
}

static void
help_activated (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  anim_help_window_show_page (application, NULL);
}

static void
about_activated (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  adw_show_about_window (gtk_application_get_active_window (application), "application-name",
                         _ ("AnimEditor"), "application-icon", APP_ID, "version", PACKAGE_VERSION,
                         "license-type", GTK_LICENSE_MIT_X11, "comments",
                         _ ("Say how sprite animations play, and ship that to an engine"),
                         /* Translators: your name, to be shown in the About window. */
                         "translator-credits", _ ("translator-credits"), NULL);
}

static void
query_end (GtkApplication *application)
{
  for (GList *window = gtk_application_get_windows (application); window != NULL;
       window = window->next)
    if (ANIM_IS_WINDOW (window->data))
      anim_guard_query_end (anim_window_get_guard (window->data));
}

static void
anim_application_startup (GApplication *application)
{
  static const GActionEntry entries[] = {
    { "new-window", new_window_activated },
    { "quit", quit_activated },
    { "help", help_activated },
    { "about", about_activated },
    { "shortcuts", shortcuts_activated },
  };
  g_autoptr (GAction) preference = g_settings_create_action (anim_preferences_get (), NUMBERING);

  anim_register_resource ();
  G_APPLICATION_CLASS (anim_application_parent_class)->startup (application);
  g_type_ensure (ANIM_TYPE_NOTE);
  anim_theme_choice_install (GTK_APPLICATION (application));
  anim_style_init ();
  anim_workarounds_init ();
  anim_save_key_init ();

  g_action_map_add_action_entries (G_ACTION_MAP (application), entries, G_N_ELEMENTS (entries),
                                   application);
  g_action_map_add_action (G_ACTION_MAP (application), preference);
  g_signal_connect_swapped (preference, "notify::state", G_CALLBACK (apply_numbering), application);
  g_signal_connect (application, "query-end", G_CALLBACK (query_end), NULL);
  g_signal_connect_after (application, "window-added", G_CALLBACK (apply_numbering), NULL);
  anim_keys_add_to_application (GTK_APPLICATION (application), anim_application_keys);
}

static gboolean
end_signalled (gpointer application)
{
  g_application_quit (application);
  return G_SOURCE_CONTINUE;
}

/* Returns whether this was the first time. */
static gboolean
start_running (AnimApplication *self)
{
  if (self->running)
    return FALSE;

  self->running = TRUE;
  anim_on_termination (end_signalled, self);
  return TRUE;
}

static void
anim_application_activate (GApplication *application)
{
  AnimWindow *window = anim_window_new (GTK_APPLICATION (application));

  start_running (ANIM_APPLICATION (application));
  anim_offers_start (window, NULL);
  gtk_window_present (GTK_WINDOW (window));
}

static AnimWindow *
present_blank_window (GtkApplication *application)
{
  AnimWindow *window;

  for (GList *other = gtk_application_get_windows (application); other != NULL; other = other->next)
    if (ANIM_IS_WINDOW (other->data) && gtk_widget_get_visible (other->data) &&
        anim_window_is_blank (other->data))
      {
        window = other->data;
        gtk_window_present (GTK_WINDOW (window));
        return window;
      }

  window = anim_window_new (application);
  anim_window_present_when_ready (window);
  return window;
}

static void
anim_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  AnimWindow *window = present_blank_window (GTK_APPLICATION (application));
  g_autoptr (GListStore) list = g_list_store_new (G_TYPE_FILE);
  g_auto (GStrv) paths = NULL;

  g_list_store_splice (list, 0, 0, (gpointer *) files, n_files);
  paths = anim_paths_from_files (G_LIST_MODEL (list));
  anim_file_actions_take (window, (const char *const *) paths);
  if (start_running (ANIM_APPLICATION (application)))
    anim_offers_start (window, NULL);
}

/* Windows are still open only if a signal or the end of the desktop's session brought us here. */
static void
anim_application_shutdown (GApplication *application)
{
  for (GList *window = gtk_application_get_windows (GTK_APPLICATION (application)); window != NULL;
       window = window->next)
    if (ANIM_IS_WINDOW (window->data))
      anim_window_abandon (window->data);

  G_APPLICATION_CLASS (anim_application_parent_class)->shutdown (application);
}

static int
anim_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  if (!g_variant_dict_contains (options, "version"))
    return -1;

  g_print ("animeditor %s\n", PACKAGE_VERSION);
  return 0;
}

static void
anim_application_class_init (AnimApplicationClass *klass)
{
  G_APPLICATION_CLASS (klass)->startup = anim_application_startup;
  G_APPLICATION_CLASS (klass)->activate = anim_application_activate;
  G_APPLICATION_CLASS (klass)->shutdown = anim_application_shutdown;
  G_APPLICATION_CLASS (klass)->handle_local_options = anim_application_handle_local_options;
  G_APPLICATION_CLASS (klass)->open = anim_application_open;
}

static void
anim_application_init (AnimApplication *self)
{
  g_application_set_option_context_parameter_string (G_APPLICATION (self), _ ("[FILE…]"));
  g_application_add_main_option (G_APPLICATION (self), "version", 0, G_OPTION_FLAG_NONE,
                                 G_OPTION_ARG_NONE, _ ("Show the version"), NULL);
}
