#include "ui/widgets/anim-toasts.h"

/* The longest that a toast takes to slide in, and a little more. */
#define SLIDE_IN (550 * G_TIME_SPAN_MILLISECOND)

struct AnimToasts
{
  GtkWidget *overlay;
  GPtrArray *toasts; /* those not yet dismissed, oldest first; the last is the one on show */
  gint64 still_from, last_frame;
  GQueue withdrawn; /* those of the toasts that wait to be dismissed */
  guint tick;       /* 0 unless something is sliding, when no toast may be dismissed */
};

AnimToasts *
anim_toasts_new (AdwToastOverlay *overlay)
{
  AnimToasts *self = g_new0 (AnimToasts, 1);

  self->overlay = GTK_WIDGET (overlay);
  self->toasts = g_ptr_array_new_with_free_func (g_object_unref);
  return self;
}

void
anim_toasts_free (AnimToasts *self)
{
  if (self->tick != 0)
    gtk_widget_remove_tick_callback (self->overlay, self->tick);
  for (guint i = 0; i < self->toasts->len; i++)
    g_signal_handlers_disconnect_by_data (self->toasts->pdata[i], self);
  g_ptr_array_unref (self->toasts);
  g_queue_clear (&self->withdrawn);
  g_free (self);
}

/* It is a frame that ends a slide, so this waits for the frame after that one. */
static gboolean
dismiss_withdrawn (GtkWidget *overlay, GdkFrameClock *clock, gpointer data)
{
  AnimToasts *self = data;
  gboolean still = self->last_frame >= self->still_from;

  self->last_frame = gdk_frame_clock_get_frame_time (clock);
  if (!still)
    return G_SOURCE_CONTINUE;

  /* adw_toast_dismiss() would do nothing to a toast whose first dismissal was held back. */
  self->tick = 0;
  for (guint i = 0; i < self->toasts->len && self->tick == 0;)
    if (g_queue_remove_all (&self->withdrawn, self->toasts->pdata[i]) > 0)
      g_signal_emit_by_name (self->toasts->pdata[i], "dismissed");
    else
      i++;
  return G_SOURCE_REMOVE;
}

static void
wait_until_still (AnimToasts *self)
{
  if (self->tick == 0)
    self->tick = gtk_widget_add_tick_callback (self->overlay, dismiss_withdrawn, self, NULL);
}

static void
begin_slide (AnimToasts *self)
{
  self->still_from = g_get_monotonic_time () + SLIDE_IN;
  wait_until_still (self);
}

/* This runs before the overlay's own handler, whoever dismissed the toast. */
static void
toast_dismissed (AdwToast *toast, AnimToasts *self)
{
  if (self->tick != 0)
    {
      g_signal_stop_emission_by_name (toast, "dismissed");
      anim_toast_withdraw (toast);
      return;
    }

  if (self->toasts->len > 1 && self->toasts->pdata[self->toasts->len - 1] == toast)
    begin_slide (self);
  g_signal_handlers_disconnect_by_data (toast, self);
  g_queue_remove_all (&self->withdrawn, toast);
  g_ptr_array_remove (self->toasts, toast);
}

static void
toast_withdrawn (AdwToast *toast, GParamSpec *pspec, AnimToasts *self)
{
  g_queue_push_tail (&self->withdrawn, toast);
  wait_until_still (self);
}

void
anim_toasts_show (AnimToasts *self, AdwToast *toast)
{
  begin_slide (self);
  g_ptr_array_add (self->toasts, g_object_ref (toast));
  g_signal_connect (toast, "notify::button-label", G_CALLBACK (toast_withdrawn), self);
  g_signal_connect (toast, "dismissed", G_CALLBACK (toast_dismissed), self);
  adw_toast_set_priority (toast, ADW_TOAST_PRIORITY_HIGH);
  adw_toast_overlay_add_toast (ADW_TOAST_OVERLAY (self->overlay), toast);
}

/* A shown toast's button changes for no other reason, so the notification stands for withdrawing.
 */
void
anim_toast_withdraw (AdwToast *toast)
{
  adw_toast_set_button_label (toast, NULL);
  g_object_notify (G_OBJECT (toast), "button-label");
}
