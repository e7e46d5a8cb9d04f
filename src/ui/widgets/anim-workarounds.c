#include "ui/widgets/anim-workarounds.h"

#include <gtk/gtk.h>

/* The surface on which a button is down, for as long as GTK follows that press. It is weak. */
static GdkSurface *pressed;

/* The surface whose latest event was kept from GTK, which is weak, and GTK's handler on it. */
static GdkSurface *muted_surface;
static gulong muted_handler;

/* GTK moves the focus out of a hidden widget only at the next frame. If something else around the
 * focus is hidden before that, it leaks the first, and with it the whole project. */
static gboolean
widget_unmapped (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (&values[0]);
  GtkRoot *root = gtk_widget_get_root (widget);

  if (root != NULL && gtk_root_get_focus (root) == widget)
    gtk_root_set_focus (root, NULL);
  return TRUE;
}

static gboolean
is_pressing_key (guint keyval)
{
  return keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter || keyval == GDK_KEY_ISO_Enter ||
         keyval == GDK_KEY_space || keyval == GDK_KEY_KP_Space;
}

/* A button keeps the focus when it is scrolled away, but a popover can't open from there. */
static void
scroll_to_button (GtkWidget *focus)
{
  GtkWidget *viewport =
      GTK_IS_TOGGLE_BUTTON (focus) ? gtk_widget_get_ancestor (focus, GTK_TYPE_VIEWPORT) : NULL;
  GtkWidget *content = viewport != NULL ? gtk_viewport_get_child (GTK_VIEWPORT (viewport)) : NULL;
  GtkAdjustment *range;
  GtkAllocation place;
  graphene_rect_t area;
  double before;

  if (content == NULL || !gtk_widget_compute_bounds (focus, content, &area))
    return;

  range = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport));
  before = gtk_adjustment_get_value (range);
  gtk_adjustment_clamp_page (range, area.origin.y, area.origin.y + area.size.height);
  if (gtk_adjustment_get_value (range) == before)
    return;

  /* The key can come up before the frame that would move the content. */
  gtk_widget_get_allocation (content, &place);
  place.y = (int) -gtk_adjustment_get_value (range);
  gtk_widget_size_allocate (content, &place, -1);
}

/* A hook can't stop a signal, so GTK's handler is blocked until the next event. */
static void
set_muted (GdkSurface *surface, guint signal, gboolean muted)
{
  if (muted_surface != NULL && g_signal_handler_is_connected (muted_surface, muted_handler))
    g_signal_handler_unblock (muted_surface, muted_handler);

  muted_handler =
      muted ? g_signal_handler_find (surface, G_SIGNAL_MATCH_ID | G_SIGNAL_MATCH_DATA, signal, 0,
                                     NULL, NULL, gtk_native_get_for_surface (surface))
            : 0;
  if (muted_handler != 0)
    g_signal_handler_block (surface, muted_handler);
  g_set_weak_pointer (&muted_surface, muted_handler != 0 ? surface : NULL);
}

/* GDK reports the end of a grab only after the pointer's next event, and GTK then applies it to
 * whatever is under the pointer. GDK also makes up motion over a popover that has closed, and GTK
 * then aims the next press there. Either drops a click that follows a closed menu. */
static gboolean
is_stale (GdkSurface *surface, GdkEventType type)
{
  return (type == GDK_GRAB_BROKEN && surface != pressed) ||
         (type == GDK_MOTION_NOTIFY && !gdk_surface_get_mapped (surface));
}

static gboolean
surface_event (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GdkSurface *surface = g_value_get_object (&values[0]);
  GdkEvent *event = g_value_peek_pointer (&values[1]);
  GdkEventType type = gdk_event_get_event_type (event);
  GtkNative *native = gtk_native_get_for_surface (surface);

  if (type == GDK_BUTTON_PRESS)
    g_set_weak_pointer (&pressed, surface);
  else if (type == GDK_BUTTON_RELEASE ||
           (type == GDK_LEAVE_NOTIFY && gdk_crossing_event_get_mode (event) == GDK_CROSSING_GRAB))
    g_clear_weak_pointer (&pressed);
  else if (type == GDK_KEY_PRESS && native != NULL &&
           is_pressing_key (gdk_key_event_get_keyval (event)))
    scroll_to_button (gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (native))));

  set_muted (surface, hint->signal_id, is_stale (surface, type));
  return TRUE;
}

void
anim_add_hook (GType type, const char *signal, GSignalEmissionHook hook)
{
  g_autoptr (GTypeClass) class = g_type_class_ref (type);

  g_signal_add_emission_hook (g_signal_lookup (signal, type), 0, hook, NULL, NULL);
}

void
anim_workarounds_init (void)
{
  anim_add_hook (GTK_TYPE_WIDGET, "unmap", widget_unmapped);
  anim_add_hook (GDK_TYPE_SURFACE, "event", surface_event);
}
