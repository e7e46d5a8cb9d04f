#include "ui/widgets/anim-toasts.h"

/* The longest that a toast takes to slide in, and a little more. */
#define SLIDE_IN (550 * G_TIME_SPAN_MILLISECOND)

#define KEY "anim-toasts"
#define WITHDRAWN "anim-withdrawn"

typedef struct
{
  GtkWidget *overlay;
  GPtrArray *toasts; /* those not yet dismissed, oldest first; the last is the one on show */
  gint64 still_from, last_frame;
  gboolean waiting; /* no toast may be dismissed */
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

/* It is a frame that ends a slide, so this waits for the frame after that one. */
static gboolean
dismiss_withdrawn (GtkWidget *overlay, GdkFrameClock *clock, gpointer data)
{
  Toasts *self = data;
  gboolean still = self->last_frame >= self->still_from;

  self->last_frame = gdk_frame_clock_get_frame_time (clock);
  if (!still)
    return G_SOURCE_CONTINUE;

  /* adw_toast_dismiss() would do nothing to a toast whose first dismissal was held back. */
  self->waiting = FALSE;
  for (guint i = 0; i < self->toasts->len && !self->waiting;)
    if (g_object_steal_data (self->toasts->pdata[i], WITHDRAWN) != NULL)
      g_signal_emit_by_name (self->toasts->pdata[i], "dismissed");
    else
      i++;
  return G_SOURCE_REMOVE;
}

static void
wait_until_still (Toasts *self)
{
  if (!self->waiting)
    gtk_widget_add_tick_callback (self->overlay, dismiss_withdrawn, self, NULL);
  self->waiting = TRUE;
}

static void
begin_slide (Toasts *self)
{
  self->still_from = g_get_monotonic_time () + SLIDE_IN;
  wait_until_still (self);
}

/* This runs before the overlay's own handler, whoever dismissed the toast. */
static void
toast_dismissed (AdwToast *toast, Toasts *self)
{
  if (self->waiting)
    {
      g_signal_stop_emission_by_name (toast, "dismissed");
      anim_toast_withdraw (toast);
      return;
    }

  if (self->toasts->len > 1 && self->toasts->pdata[self->toasts->len - 1] == toast)
    begin_slide (self);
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

  begin_slide (self);
  g_ptr_array_add (self->toasts, g_object_ref (toast));
  g_object_set_data (G_OBJECT (toast), KEY, self);
  g_signal_connect (toast, "dismissed", G_CALLBACK (toast_dismissed), self);
  adw_toast_set_priority (toast, ADW_TOAST_PRIORITY_HIGH);
  adw_toast_overlay_add_toast (overlay, toast);
}

void
anim_toast_withdraw (AdwToast *toast)
{
  Toasts *self = g_object_get_data (G_OBJECT (toast), KEY);

  if (self == NULL)
    return;

  adw_toast_set_button_label (toast, NULL);
  g_object_set_data (G_OBJECT (toast), WITHDRAWN, toast);
  wait_until_still (self);
}
