#include "ui/help/anim-help-window.h"

#include "config.h"
#include "io/anim-install.h"
#include "ui/help/anim-help-page.h"
#include "ui/widgets/anim-keys.h"

struct _AnimHelpWindow
{
  AdwWindow parent_instance;

  GPtrArray *trail; /* of GFile: the pages from the contents to the one on show */
  GCancellable *loading;

  GtkScrolledWindow *scroller;
  AdwClamp *clamp;
};

G_DEFINE_FINAL_TYPE (AnimHelpWindow, anim_help_window, ADW_TYPE_WINDOW)

static GFile *
get_page (AnimHelpWindow *self)
{
  return self->trail->pdata[self->trail->len - 1];
}

static void
page_loaded (GObject *file, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL, *valid = NULL;
  AnimHelpWindow *self = data;

  g_file_load_contents_finish (G_FILE (file), result, &text, NULL, NULL, &error);
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  valid = g_utf8_make_valid (error != NULL ? error->message : text, -1);
  gtk_widget_grab_focus (GTK_WIDGET (self->clamp));
  adw_clamp_set_child (self->clamp, anim_help_page_new (G_FILE (file), valid));
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
}

static void
load (AnimHelpWindow *self)
{
  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
  self->loading = g_cancellable_new ();
  g_file_load_contents_async (get_page (self), self->loading, page_loaded, self);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "help.back", self->trail->len > 1);
}

/* Links that lead out of the manual are to the source, which is not installed. */
static void
follow (GtkWidget *widget, const char *action, GVariant *address)
{
  AnimHelpWindow *self = ANIM_HELP_WINDOW (widget);
  g_auto (GStrv) parts = g_strsplit (g_variant_get_string (address, NULL), "#", 2);
  g_autoptr (GFile) folder = g_file_get_parent (get_page (self));

  if (parts[0] == NULL || !g_str_has_suffix (parts[0], ".md"))
    return;

  g_ptr_array_add (self->trail, g_file_resolve_relative_path (folder, parts[0]));
  load (self);
}

static void
go_back (GtkWidget *widget, const char *action, GVariant *parameter)
{
  AnimHelpWindow *self = ANIM_HELP_WINDOW (widget);

  g_ptr_array_remove_index (self->trail, self->trail->len - 1);
  load (self);
}

static AnimHelpWindow *
find_or_make (GtkApplication *application)
{
  g_autoptr (GtkWindowGroup) group = NULL;
  AnimHelpWindow *self;

  for (GList *window = gtk_application_get_windows (application); window != NULL;
       window = window->next)
    if (ANIM_IS_HELP_WINDOW (window->data))
      return window->data;

  /* In a group of its own, it can be read beside a modal dialog. */
  self = g_object_new (ANIM_TYPE_HELP_WINDOW, "application", application, NULL);
  group = gtk_window_group_new ();
  gtk_window_group_add_window (group, GTK_WINDOW (self));
  return self;
}

void
anim_help_window_show_page (GtkApplication *application, const char *page)
{
  const char *manual = anim_runs_uninstalled () ? SOURCE_ROOT "/docs" : PKGDATADIR "/docs";
  AnimHelpWindow *self = find_or_make (application);
  gboolean is_new = self->trail->len == 0;

  if (is_new)
    g_ptr_array_add (self->trail, g_file_new_build_filename (manual, "README.md", NULL));
  if (page != NULL)
    g_ptr_array_add (self->trail, g_file_new_build_filename (manual, page, NULL));
  if (is_new || page != NULL)
    load (self);
  gtk_window_present (GTK_WINDOW (self));
}

static void
anim_help_window_dispose (GObject *object)
{
  AnimHelpWindow *self = ANIM_HELP_WINDOW (object);

  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
  g_clear_pointer (&self->trail, g_ptr_array_unref);

  G_OBJECT_CLASS (anim_help_window_parent_class)->dispose (object);
}

const AnimShortcut anim_help_keys[] = {
  { "Escape", .action = "window.close" },
  { .group = N_ ("Window") },
  { "<Alt>Left", N_ ("Back, in Help"), .action = "help.back" },
  { 0 },
};

static void
anim_help_window_class_init (AnimHelpWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = anim_help_window_dispose;

  gtk_widget_class_install_action (widget_class, "help.follow", "s", follow);
  gtk_widget_class_install_action (widget_class, "help.back", NULL, go_back);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/com/example/AnimEditor/help/anim-help-window.ui");
  gtk_widget_class_bind_template_child (widget_class, AnimHelpWindow, scroller);
  gtk_widget_class_bind_template_child (widget_class, AnimHelpWindow, clamp);
}

static void
anim_help_window_init (AnimHelpWindow *self)
{
  self->trail = g_ptr_array_new_with_free_func (g_object_unref);
  gtk_widget_init_template (GTK_WIDGET (self));
  anim_keys_add (self, anim_help_keys, self, NULL);
}
