#include "ui/widgets/anim-canvas.h"

#include <glib/gi18n.h>
#include <math.h>

#define FIT_MARGIN 8
#define PAN_STEP 40
#define LEAST_LEGIBLE_ZOOM 0.5

struct _AnimCanvas
{
  AdwBin parent_instance;

  const AnimDrawingFuncs *funcs;
  gpointer owner;

  AnimRect bounds;
  int first_row;
  enum
  {
    FIT_NOTHING,
    FIT_ALL,
    FIT_LEGIBLY
  } fit;
  double zoom, centre_x, centre_y; /* the art at the middle of the widget */
  double wheel;                    /* what a touchpad has scrolled towards a zoom step */
  double pan_x, pan_y;             /* the pointer when the pan last moved */
  gboolean panning, space_held, space_used;
  guint announce_source;
};

G_DEFINE_FINAL_TYPE (AnimCanvas, anim_canvas, ADW_TYPE_BIN)

static const double zoom_steps[] = { 1 / 64.0, 1 / 32.0, 1 / 16.0, 1 / 8.0, 1 / 6.0, 1 / 4.0,
                                     1 / 3.0,  1 / 2.0,  1,        2,       3,       4,
                                     5,        6,        8,        10,      12,      16,
                                     24,       32,       48,       64 };
static GParamSpec *zoom_property;

void
anim_canvas_redraw (AnimCanvas *self)
{
  gtk_widget_queue_draw (adw_bin_get_child (ADW_BIN (self)));
}

static void
announce_zoom (gpointer data)
{
  AnimCanvas *self = data;

  self->announce_source = 0;
  g_object_notify_by_pspec (G_OBJECT (self), zoom_property);
}

/* The zoom can change while the window is laid out, when a label that shows it must not. */
static void
set_zoom (AnimCanvas *self, double zoom)
{
  if (self->zoom != zoom && self->announce_source == 0)
    self->announce_source = g_timeout_add_once (0, announce_zoom, self);
  self->zoom = zoom;
}

static void
refit (AnimCanvas *self)
{
  double width = gtk_widget_get_width (GTK_WIDGET (self)) - 2 * FIT_MARGIN;
  double height = gtk_widget_get_height (GTK_WIDGET (self)) - 2 * FIT_MARGIN;
  double zoom = MIN (width / MAX (self->bounds.width, 1), height / MAX (self->bounds.height, 1));

  if (self->fit == FIT_NOTHING || width <= 0 || height <= 0)
    return;

  if (self->fit == FIT_LEGIBLY && zoom < LEAST_LEGIBLE_ZOOM)
    zoom = MIN (width / MAX (self->bounds.width, 1), 1);
  zoom = zoom >= 1 ? floor (zoom) : zoom;
  set_zoom (self, CLAMP (zoom, zoom_steps[0], zoom_steps[G_N_ELEMENTS (zoom_steps) - 1]));
  self->centre_x = self->bounds.x + self->bounds.width / 2.0;
  self->centre_y = self->bounds.y + MIN (self->bounds.height, height / self->zoom) / 2 +
                   CLAMP (self->first_row, 0, MAX (self->bounds.height - height / self->zoom, 0));
}

AnimCamera
anim_canvas_get_camera (AnimCanvas *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  refit (self);
  return (AnimCamera){ round (gtk_widget_get_width (widget) / 2.0 - self->centre_x * self->zoom),
                       round (gtk_widget_get_height (widget) / 2.0 - self->centre_y * self->zoom),
                       self->zoom };
}

void
anim_canvas_set_bounds (AnimCanvas *self, AnimRect bounds)
{
  /* Bounds that only moved mean that the origin did, and the art should stay where it is. */
  if (bounds.width == self->bounds.width && bounds.height == self->bounds.height)
    {
      self->centre_x += bounds.x - self->bounds.x;
      self->centre_y += bounds.y - self->bounds.y;
    }
  self->bounds = bounds;
  anim_canvas_redraw (self);
}

void
anim_canvas_fit (AnimCanvas *self)
{
  self->fit = FIT_ALL;
  anim_canvas_redraw (self);
}

void
anim_canvas_fit_legibly (AnimCanvas *self)
{
  self->fit = FIT_LEGIBLY;
  anim_canvas_redraw (self);
}

void
anim_canvas_set_first_row (AnimCanvas *self, int y)
{
  self->first_row = y;
  anim_canvas_redraw (self);
}

/* Some of the art always stays in reach. */
static void
pan (AnimCanvas *self, double dx, double dy)
{
  AnimRect bounds = self->bounds;
  double reach_x = gtk_widget_get_width (GTK_WIDGET (self)) / 2.0 / self->zoom;
  double reach_y = gtk_widget_get_height (GTK_WIDGET (self)) / 2.0 / self->zoom;

  self->fit = FIT_NOTHING;
  self->centre_x = CLAMP (self->centre_x + dx / self->zoom, bounds.x - reach_x,
                          bounds.x + bounds.width + reach_x);
  self->centre_y = CLAMP (self->centre_y + dy / self->zoom, bounds.y - reach_y,
                          bounds.y + bounds.height + reach_y);
  anim_canvas_redraw (self);
}

/* How far to move for what lies from @start to @end to be in a view that is @room long. */
static double
measure_overhang (double start, double end, int room)
{
  return start < 0 ? start - FIT_MARGIN : end > room ? MIN (end - room + FIT_MARGIN, start) : 0;
}

void
anim_canvas_reveal (AnimCanvas *self, AnimRect area)
{
  AnimCamera camera = anim_canvas_get_camera (self);
  double left = camera.origin_x + area.x * camera.zoom,
         top = camera.origin_y + area.y * camera.zoom;
  double dx = measure_overhang (left, left + area.width * camera.zoom,
                                gtk_widget_get_width (GTK_WIDGET (self)));
  double dy = measure_overhang (top, top + area.height * camera.zoom,
                                gtk_widget_get_height (GTK_WIDGET (self)));

  if (dx != 0 || dy != 0)
    pan (self, dx, dy);
}

/* Keeps the art that is @dx, @dy from the middle where it is. */
static void
zoom_about (AnimCanvas *self, double zoom, double dx, double dy)
{
  double growth = zoom / self->zoom - 1;

  set_zoom (self, zoom);
  pan (self, dx * growth, dy * growth);
}

static double
next_zoom (const AnimCanvas *self, int direction)
{
  int count = G_N_ELEMENTS (zoom_steps);

  for (int i = direction > 0 ? 0 : count - 1; i >= 0 && i < count; i += direction)
    if ((zoom_steps[i] - self->zoom) * direction > 0)
      return zoom_steps[i];
  return self->zoom;
}

static void
zoom_to_digit (AnimCanvas *self, const AnimKeyPress *press)
{
  zoom_about (self, 1 << (press->keyval - GDK_KEY_1), 0, 0);
}

static void
zoom_by_key (AnimCanvas *self, const AnimKeyPress *press)
{
  zoom_about (self, next_zoom (self, press->x), 0, 0);
}

const AnimShortcut anim_canvas_zoom_keys[] = {
  { .group = N_ ("Viewing") },
  { "1 2 3 4 5 6", N_ ("Zoom"), G_CALLBACK (zoom_to_digit) },
  { ANIM_ZOOM_KEYS, N_ ("Zoom In or Out"), G_CALLBACK (zoom_by_key) },
  { "<Control>0", N_ ("Fit"), G_CALLBACK (anim_canvas_fit) },
  { 0 },
};

gboolean
anim_canvas_hold_space (AnimCanvas *self, gboolean held)
{
  gboolean used = self->space_used;

  self->space_held = held;
  self->space_used = FALSE;
  gtk_widget_set_cursor_from_name (adw_bin_get_child (ADW_BIN (self)), held ? "grab" : NULL);
  return used;
}

static void
paint (gpointer data, cairo_t *cr, const AnimTheme *theme, int width, int height)
{
  AnimCanvas *self = data;

  self->funcs->paint (self->owner, cr, theme, width, height);
}

static gboolean
press (gpointer data, const AnimPointer *pointer)
{
  AnimCanvas *self = data;

  self->panning = self->space_held || pointer->button == GDK_BUTTON_MIDDLE;
  self->space_used |= self->space_held;
  self->pan_x = pointer->x;
  self->pan_y = pointer->y;
  return self->panning || (self->funcs->press != NULL && self->funcs->press (self->owner, pointer));
}

static void
drag (gpointer data, const AnimPointer *pointer)
{
  AnimCanvas *self = data;

  if (self->panning)
    pan (self, self->pan_x - pointer->x, self->pan_y - pointer->y);
  else if (self->funcs->drag != NULL)
    self->funcs->drag (self->owner, pointer);
  self->pan_x = pointer->x;
  self->pan_y = pointer->y;
}

static void
release (gpointer data, const AnimPointer *pointer, gboolean keep)
{
  AnimCanvas *self = data;

  if (!self->panning && self->funcs->release != NULL)
    self->funcs->release (self->owner, pointer, keep);
}

static const char *
hover (gpointer data, const AnimPointer *pointer)
{
  AnimCanvas *self = data;

  if (self->space_held)
    return "grab";
  return self->funcs->hover != NULL ? self->funcs->hover (self->owner, pointer) : NULL;
}

/* As much of @step as leaves the edges of the art, from @start to @end, near those of a view that
 * is @room long. */
static double
limit_step (double step, double start, double end, int room)
{
  double to_start = start - PAN_STEP, to_end = end + PAN_STEP - room;

  return CLAMP (step, MIN (MIN (to_start, to_end), 0), MAX (MAX (to_start, to_end), 0));
}

static void
pan_by_wheel (AnimCanvas *self, double dx, double dy)
{
  AnimCamera camera = anim_canvas_get_camera (self);
  double left = camera.origin_x + self->bounds.x * camera.zoom;
  double top = camera.origin_y + self->bounds.y * camera.zoom;

  pan (self,
       limit_step (dx * PAN_STEP, left, left + self->bounds.width * camera.zoom,
                   gtk_widget_get_width (GTK_WIDGET (self))),
       limit_step (dy * PAN_STEP, top, top + self->bounds.height * camera.zoom,
                   gtk_widget_get_height (GTK_WIDGET (self))));
}

static gboolean
scroll (gpointer data, const AnimPointer *pointer, double dx, double dy)
{
  AnimCanvas *self = data;

  if (pointer->state & GDK_SHIFT_MASK)
    pan_by_wheel (self, dx + dy, 0);
  else if (!(pointer->state & GDK_CONTROL_MASK))
    pan_by_wheel (self, dx, dy);
  else if (fabs (self->wheel += dy) >= 1)
    {
      zoom_about (self, next_zoom (self, self->wheel < 0 ? 1 : -1),
                  pointer->x - gtk_widget_get_width (data) / 2.0,
                  pointer->y - gtk_widget_get_height (data) / 2.0);
      self->wheel = 0;
    }
  return TRUE;
}

static char *
describe (gpointer data)
{
  AnimCanvas *self = data;

  return self->funcs->describe != NULL ? self->funcs->describe (self->owner) : NULL;
}

static void
pan_by_key (AnimCanvas *self, const AnimKeyPress *press)
{
  pan (self, press->x * PAN_STEP, press->y * PAN_STEP);
}

const AnimShortcut anim_canvas_pan_keys[] = {
  { .group = N_ ("Viewing") },
  { ANIM_ARROWS ("<Alt>"), N_ ("Pan"), G_CALLBACK (pan_by_key) },
  { 0 },
};

AnimCanvas *
anim_canvas_new (const char *name, const AnimDrawingFuncs *funcs, gpointer owner)
{
  static const AnimDrawingFuncs own = { paint, press, drag, release, hover, scroll, describe };
  AnimCanvas *self = g_object_new (ANIM_TYPE_CANVAS, "hexpand", TRUE, "vexpand", TRUE, NULL);

  self->funcs = funcs;
  self->owner = owner;
  adw_bin_set_child (ADW_BIN (self), anim_drawing_new (name, &own, self));
  return self;
}

static gboolean
format_zoom (GBinding *binding, const GValue *zoom, GValue *label, gpointer data)
{
  /* Translators: the zoom, such as “600%”. */
  g_value_take_string (label, g_strdup_printf (_ ("%.0f%%"), g_value_get_double (zoom) * 100));
  return TRUE;
}

/* A zoom of 0 is Fit. */
static void
zoom_chosen (GSimpleAction *action, GVariant *parameter, AnimCanvas *self)
{
  if (g_variant_get_int32 (parameter) > 0)
    zoom_about (self, g_variant_get_int32 (parameter), 0, 0);
  else
    anim_canvas_fit (self);
}

static void
make_zoom_menu (GtkMenuButton *button, gpointer data)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  if (gtk_menu_button_get_popover (button) != NULL)
    return;

  g_menu_append (menu, _ ("_Fit"), "zoom.set(0)");
  for (int zoom = 1; zoom <= 32; zoom *= 2)
    {
      g_autofree char *label = g_strdup_printf (_ ("%.0f%%"), zoom * 100.0);
      g_autofree char *name = g_strdup_printf ("zoom.set(%d)", zoom);

      g_menu_append (menu, label, name);
    }
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

GtkWidget *
anim_canvas_new_zoom_button (AnimCanvas *self)
{
  g_autoptr (GSimpleAction) action = g_simple_action_new ("set", G_VARIANT_TYPE_INT32);
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  GtkWidget *button = gtk_menu_button_new ();

  g_signal_connect_object (action, "activate", G_CALLBACK (zoom_chosen), self, 0);
  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (action));
  gtk_widget_insert_action_group (button, "zoom", G_ACTION_GROUP (actions));
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (button), make_zoom_menu, NULL, NULL);
  gtk_menu_button_set_has_frame (GTK_MENU_BUTTON (button), FALSE);
  g_object_bind_property_full (self, "zoom", button, "label", G_BINDING_SYNC_CREATE, format_zoom,
                               NULL, NULL, NULL);
  gtk_widget_add_css_class (button, "numeric");
  anim_style_name (button, _ ("Zoom"));
  return button;
}

static void
anim_canvas_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_double (value, ANIM_CANVAS (object)->zoom);
}

static void
anim_canvas_dispose (GObject *object)
{
  G_OBJECT_CLASS (anim_canvas_parent_class)->dispose (object);

  g_clear_handle_id (&ANIM_CANVAS (object)->announce_source, g_source_remove);
}

static void
anim_canvas_class_init (AnimCanvasClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = anim_canvas_get_property;
  object_class->dispose = anim_canvas_dispose;
  zoom_property = g_param_spec_double ("zoom", NULL, NULL, 0, G_MAXDOUBLE, 1,
                                       G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, 1, zoom_property);
}

static void
anim_canvas_init (AnimCanvas *self)
{
  self->zoom = 1;
  self->fit = FIT_ALL;
  anim_keys_add (self, anim_canvas_pan_keys, self, NULL);
  gtk_shortcut_controller_set_scope (
      anim_keys_add (self, anim_canvas_zoom_keys, self, anim_keys_not_typing),
      GTK_SHORTCUT_SCOPE_GLOBAL);
}
