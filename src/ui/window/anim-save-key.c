#include "ui/window/anim-save-key.h"

#include "ui/export/anim-export-dialog.h"
#include "ui/widgets/anim-popup.h"
#include "ui/widgets/anim-workarounds.h"
#include "ui/window/anim-window.h"

/* The field in an open popover whose text the user changed last. It is weak. */
static GtkWidget *typed;

static gboolean
widget_unmapped (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  if (g_value_get_object (&values[0]) == typed)
    g_clear_weak_pointer (&typed);
  return TRUE;
}

/* What is typed into a search is no value. */
static gboolean
text_changed (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (&values[0]);

  if (gtk_widget_is_focus (widget) && GTK_IS_POPOVER (gtk_widget_get_native (widget)) &&
      !GTK_IS_SEARCH_ENTRY (gtk_widget_get_parent (widget)))
    g_set_weak_pointer (&typed, widget);
  return TRUE;
}

static gboolean
shows_error (GtkWidget *widget)
{
  gboolean found = gtk_widget_has_css_class (widget, "error");

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && !found;
       child = gtk_widget_get_next_sibling (child))
    found = shows_error (child);
  return found && gtk_widget_get_mapped (widget);
}

static gboolean
is_saving_key (GdkEvent *event)
{
  return gdk_key_event_matches (event, GDK_KEY_s, GDK_CONTROL_MASK) != GDK_KEY_MATCH_NONE ||
         gdk_key_event_matches (event, GDK_KEY_s, GDK_CONTROL_MASK | GDK_SHIFT_MASK) !=
             GDK_KEY_MATCH_NONE;
}

/* A popover keeps the keys from its window's shortcuts, so it closes before GTK gets a key that
 * saves. Typed text is entered first, and if that is refused the popover stays to say why. */
static void
make_way_for_saving (GtkRoot *root)
{
  g_autoptr (GtkWidget) field = NULL;

  if (typed != NULL && typed == gtk_root_get_focus (root))
    {
      field = g_object_ref (typed);
      g_signal_emit_by_name (field, "activate");
    }
  if (field == NULL || !gtk_widget_get_mapped (field) ||
      !shows_error (GTK_WIDGET (gtk_widget_get_native (field))))
    anim_popup_close_all (GTK_WIDGET (root));
  g_clear_weak_pointer (&typed);
}

/* In any other window, such as a file chooser, the key saves nothing and so must enter nothing. */
static gboolean
surface_event (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GdkEvent *event = g_value_peek_pointer (&values[1]);
  GtkNative *native = gtk_native_get_for_surface (g_value_get_object (&values[0]));
  GtkRoot *root = native != NULL ? gtk_widget_get_root (GTK_WIDGET (native)) : NULL;

  if (gdk_event_get_event_type (event) == GDK_KEY_PRESS && is_saving_key (event) &&
      (ANIM_IS_WINDOW (root) || ANIM_IS_EXPORT_DIALOG (root)))
    make_way_for_saving (root);
  return TRUE;
}

void
anim_save_key_init (void)
{
  anim_add_hook (GTK_TYPE_WIDGET, "unmap", widget_unmapped);
  anim_add_hook (GTK_TYPE_TEXT, "changed", text_changed);
  anim_add_hook (GDK_TYPE_SURFACE, "event", surface_event);
}
