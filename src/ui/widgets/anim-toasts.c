#include "ui/widgets/anim-toasts.h"

/* The longest that a toast takes to slide in, and a little more. */
#define SLIDE_IN (550 * G_TIME_SPAN_MILLISECOND)

#define KEY "anim-toasts"
#define WITHDRAWN "anim-withdrawn"

typedef struct
{
  GtkWidget *overlay;
  GPtrArray *toasts; /* those not yet dismissed, oldest first; the last is the one on show */
  gint64 still_from;
  gboolean waiting;
} Toasts;

static void
free_toasts (gpointer data)
{
  Toasts *self = data;

  for (guint i = 0; i < self->toasts->len; i++)
    {
      g_signal_handlers_disconnect_by_data (self->toasts->pdata[i], self);
      g_object_set_data (self->toasts->pdata[i], KEY, NULL);
    }
  g_ptr_array_unref (self->toasts);
  g_free (self);
}

/* One that was waiting behind it slides in now. */
static void
toast_dismissed (AdwToast *toast, Toasts *self)
{
  self->still_from = g_get_monotonic_time () + SLIDE_IN;
  g_signal_handlers_disconnect_by_data (toast, self);
  g_object_set_data (G_OBJECT (toast), KEY, NULL);
  g_ptr_array_remove (self->toasts, toast);
}

void
anim_toast_show (AdwToastOverlay *overlay, AdwToast *toast)
{
  Toasts *self = g_object_get_data (G_OBJECT (overlay), KEY);

  if (self == NULL)
    {
      self = g_new (Toasts, 1);
      *self = (Toasts){ GTK_WIDGET (overlay), g_ptr_array_new_with_free_func (g_object_unref) };
      g_object_set_data_full (G_OBJECT (overlay), KEY, self, free_toasts);
    }

  self->still_from = g_get_monotonic_time () + SLIDE_IN;
  g_ptr_array_add (self->toasts, g_object_ref (toast));
  g_object_set_data (G_OBJECT (toast), KEY, self);
  g_signal_connect (toast, "dismissed", G_CALLBACK (toast_dismissed), self);
  adw_toast_set_priority (toast, ADW_TOAST_PRIORITY_HIGH);
  adw_toast_overlay_add_toast (overlay, toast);
}

/* By the frame clock, since it is a frame that ends the slide. */
static gboolean
dismiss_withdrawn (GtkWidget *overlay, GdkFrameClock *clock, gpointer data)
{
  Toasts *self = data;

  if (gdk_frame_clock_get_frame_time (clock) < self->still_from)
    return G_SOURCE_CONTINUE;

  self->waiting = FALSE;
  for (guint i = 0; i < self->toasts->len;)
    if (g_object_steal_data (self->toasts->pdata[i], WITHDRAWN) != NULL)
      adw_toast_dismiss (self->toasts->pdata[i]);
    else
      i++;
  return G_SOURCE_REMOVE;
}

void
anim_toast_withdraw (AdwToast *toast)
{
  Toasts *self = g_object_get_data (G_OBJECT (toast), KEY);

  if (self == NULL)
    return;

  adw_toast_set_button_label (toast, NULL);
  g_object_set_data (G_OBJECT (toast), WITHDRAWN, toast);
  if (!self->waiting)
    gtk_widget_add_tick_callback (self->overlay, dismiss_withdrawn, self, NULL);
  self->waiting = TRUE;
}
