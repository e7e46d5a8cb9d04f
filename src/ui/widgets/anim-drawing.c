#include "ui/widgets/anim-drawing.h"

#define DRAG_THRESHOLD 3
#define PIXELS_PER_WHEEL_STEP 40.0

struct _AnimDrawing
{
  GtkWidget parent_instance;

  const AnimDrawingFuncs *funcs;
  gpointer owner;
  AnimPointer pointer;
  gboolean dragging;
  GtkWidget *popover;
  char *description;
};

G_DEFINE_FINAL_TYPE (AnimDrawing, anim_drawing, GTK_TYPE_WIDGET)

static guint resized_signal;

GtkWidget *
anim_drawing_new (const char *name, const AnimDrawingFuncs *funcs, gpointer owner)
{
  AnimDrawing *self = g_object_new (ANIM_TYPE_DRAWING, NULL);

  self->funcs = funcs;
  self->owner = owner;
  anim_style_name_quietly (self, name);
  gtk_widget_set_name (GTK_WIDGET (self), name);
  return GTK_WIDGET (self);
}

static void
popover_closed (AnimDrawing *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

void
anim_drawing_show_popover (AnimDrawing *self, GtkPopover *popover, const GdkRectangle *area)
{
  g_clear_pointer (&self->popover, gtk_widget_unparent);
  self->popover = GTK_WIDGET (popover);
  gtk_widget_set_parent (self->popover, GTK_WIDGET (self));
  g_signal_connect_swapped (popover, "closed", G_CALLBACK (popover_closed), self);
  gtk_popover_set_pointing_to (popover, area);
  gtk_popover_popup (popover);
}

static void
track (AnimDrawing *self, gpointer controller, double x, double y)
{
  self->pointer.x = x;
  self->pointer.y = y;
  self->pointer.state = gtk_event_controller_get_current_event_state (controller);
}

static void
end_drag (AnimDrawing *self, gboolean keep)
{
  if (!self->dragging)
    return;

  self->dragging = FALSE;
  if (self->funcs->release != NULL)
    self->funcs->release (self->owner, &self->pointer, keep);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
pressed (AnimDrawing *self, int n_press, double x, double y, GtkGestureSingle *gesture)
{
  end_drag (self, FALSE);
  self->pointer = (AnimPointer){ .start_x = x, .start_y = y, .n_press = n_press };
  self->pointer.button = gtk_gesture_single_get_current_button (gesture);
  track (self, gesture, x, y);

  gtk_widget_grab_focus (GTK_WIDGET (self));
  self->dragging = self->funcs->press != NULL && self->funcs->press (self->owner, &self->pointer);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
drag_updated (AnimDrawing *self, double dx, double dy, GtkGesture *gesture)
{
  if (!self->dragging)
    return;

  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  track (self, gesture, self->pointer.start_x + dx, self->pointer.start_y + dy);
  self->pointer.dragged |= ABS (dx) > DRAG_THRESHOLD || ABS (dy) > DRAG_THRESHOLD;
  if (self->funcs->drag != NULL)
    self->funcs->drag (self->owner, &self->pointer);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* A gesture that GTK cancels is kept too. On a busy machine it can take the pointer's grab for
 * broken, and that must not throw the user's click or drag away. */
static void
drag_ended (AnimDrawing *self)
{
  end_drag (self, TRUE);
}

static void
pointer_moved (AnimDrawing *self, double x, double y, GtkEventController *controller)
{
  if (self->dragging)
    return;

  track (self, controller, x, y);
  if (self->funcs->hover != NULL)
    gtk_widget_set_cursor_from_name (GTK_WIDGET (self),
                                     self->funcs->hover (self->owner, &self->pointer));
}

static void
pointer_left (AnimDrawing *self)
{
  if (!self->dragging && self->funcs->hover != NULL && gtk_widget_get_mapped (GTK_WIDGET (self)))
    self->funcs->hover (self->owner, NULL);
}

static gboolean
scrolled (AnimDrawing *self, double dx, double dy, GtkEventControllerScroll *controller)
{
  double step = gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_SURFACE
                    ? PIXELS_PER_WHEEL_STEP
                    : 1;

  track (self, controller, self->pointer.x, self->pointer.y);
  return self->funcs->scroll != NULL &&
         self->funcs->scroll (self->owner, &self->pointer, dx / step, dy / step);
}

/* No key may edit under a drag. */
static gboolean
key_pressed (AnimDrawing *self, guint keyval)
{
  gboolean dragging = self->dragging;

  if (keyval == GDK_KEY_Escape)
    end_drag (self, FALSE);
  return dragging;
}

static void
describe (AnimDrawing *self)
{
  g_autofree char *text = self->funcs->describe (self->owner);

  if (g_strcmp0 (text, self->description) == 0)
    return;

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text != NULL ? text : "", -1);
  g_free (self->description);
  self->description = g_steal_pointer (&text);
}

static void
anim_drawing_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  AnimDrawing *self = ANIM_DRAWING (widget);
  AnimTheme theme = anim_style_get_theme (widget);
  int width = gtk_widget_get_width (widget), height = gtk_widget_get_height (widget);
  cairo_t *cr = gtk_snapshot_append_cairo (
      snapshot, &GRAPHENE_RECT_INIT (0, 0, (float) width, (float) height));

  self->funcs->paint (self->owner, cr, &theme, width, height);
  cairo_destroy (cr);
  if (self->funcs->describe != NULL && !self->dragging)
    describe (self);
}

static void
anim_drawing_unmap (GtkWidget *widget)
{
  end_drag (ANIM_DRAWING (widget), FALSE);

  GTK_WIDGET_CLASS (anim_drawing_parent_class)->unmap (widget);
}

static void
anim_drawing_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  if (ANIM_DRAWING (widget)->popover != NULL)
    gtk_popover_present (GTK_POPOVER (ANIM_DRAWING (widget)->popover));
  g_signal_emit (widget, resized_signal, 0);
}

static void
anim_drawing_dispose (GObject *object)
{
  g_clear_pointer (&ANIM_DRAWING (object)->popover, gtk_widget_unparent);
  g_clear_pointer (&ANIM_DRAWING (object)->description, g_free);

  G_OBJECT_CLASS (anim_drawing_parent_class)->dispose (object);
}

static void
anim_drawing_class_init (AnimDrawingClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  resized_signal = g_signal_new ("resized", ANIM_TYPE_DRAWING, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);

  G_OBJECT_CLASS (klass)->dispose = anim_drawing_dispose;
  widget_class->size_allocate = anim_drawing_size_allocate;
  widget_class->snapshot = anim_drawing_snapshot;
  widget_class->unmap = anim_drawing_unmap;
  gtk_widget_class_set_css_name (widget_class, "drawing");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static gpointer
add_controller (AnimDrawing *self, gpointer controller, const char *signal, GCallback handler)
{
  g_signal_connect_swapped (controller, signal, handler, self);
  gtk_widget_add_controller (GTK_WIDGET (self), controller);
  return controller;
}

static void
anim_drawing_init (AnimDrawing *self)
{
  gpointer drag, click, motion, keys;

  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  drag = add_controller (self, gtk_gesture_drag_new (), "drag-update", G_CALLBACK (drag_updated));
  click = add_controller (self, gtk_gesture_click_new (), "pressed", G_CALLBACK (pressed));
  motion = add_controller (self, gtk_event_controller_motion_new (), "motion",
                           G_CALLBACK (pointer_moved));
  add_controller (self, gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES),
                  "scroll", G_CALLBACK (scrolled));
  keys = add_controller (self, gtk_event_controller_key_new (), "key-pressed",
                         G_CALLBACK (key_pressed));

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_gesture_single_set_button (drag, 0);
  gtk_gesture_single_set_button (click, 0);
  gtk_gesture_group (drag, click);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (drag_ended), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (pointer_left), self);
}
