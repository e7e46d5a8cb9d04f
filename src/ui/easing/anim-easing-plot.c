#include "ui/easing/anim-easing-plot.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/anim-easing-text.h"
#include "core/anim-scalar.h"
#include "model/anim-tweening.h"
#include "render/anim-paint-easing.h"
#include "ui/widgets/anim-drawing.h"

#define REACH 14
#define HANDLE_STEP 0.01
#define LOWEST_HANDLE (-2)
#define HIGHEST_HANDLE 3

struct _AnimEasingPlot
{
  AnimPanel parent_instance;

  AnimTweening *tweening;
  GtkWidget *drawing;
  AnimEasingGraph graph; /* borrows the next four */
  AnimEasing easing, other;
  char *name, *other_name;

  gboolean shaping; /* a handle is being dragged */
  AnimEasing before;
};

G_DEFINE_FINAL_TYPE (AnimEasingPlot, anim_easing_plot, ANIM_TYPE_PANEL)

static char *
name_easing (const AnimEasing *easing, const AnimCurve *curve)
{
  GString *text = g_string_new (NULL);

  if (curve != NULL)
    g_string_printf (text, "%s · ", curve->record.name);
  anim_easing_append (text, easing);
  return g_string_free (text, FALSE);
}

static void
update (AnimEasingPlot *self)
{
  gboolean comparing =
      self->other_name != NULL &&
      anim_curve_resolve (anim_session_get_snapshot (anim_panel_get_session (self)),
                          self->other_name, &self->other, NULL);

  g_free (self->name);
  self->easing = anim_tweening_get_easing (self->tweening);
  self->name = name_easing (&self->easing, anim_tweening_get_curve (self->tweening));
  self->graph.easing = &self->easing;
  self->graph.other = comparing ? &self->other : NULL;
  self->graph.name = self->name;
  self->graph.other_name = self->other_name;
  self->graph.tween = anim_tweening_get_subject (self->tweening);

  /* A scale that followed the handle would slide it out from under the pointer. */
  if (!self->shaping)
    self->graph.range = anim_easing_graph_fit (&self->graph);
  gtk_widget_queue_draw (self->drawing);
}

void
anim_easing_plot_compare (AnimEasingPlot *self, const char *text)
{
  g_free (self->other_name);
  self->other_name = g_strdup (text);
  update (self);
}

const char *
anim_easing_plot_get_compared (AnimEasingPlot *self)
{
  return self->other_name;
}

void
anim_easing_plot_show_velocity (AnimEasingPlot *self, gboolean velocity)
{
  self->graph.velocity = velocity;
  update (self);
}

static void
paint (gpointer owner, cairo_t *cr, const AnimTheme *theme, int width, int height)
{
  AnimEasingPlot *self = owner;
  AnimPlayback *playback = anim_session_get_playback (anim_panel_get_session (self));
  AnimEasingGraph graph;
  AnimPlayer player;

  self->graph.width = width;
  self->graph.height = height;
  graph = self->graph;
  graph.progress = anim_tweening_get_progress (self->tweening);
  if (anim_playback_get_playthrough (playback) != NULL)
    {
      const AnimPlaythrough *playthrough = anim_playback_get_playthrough (playback);

      player = anim_playthrough_seek (playthrough, anim_playback_get_time (playback),
                                      anim_playback_get_parameter (playback));
      graph.player = &player;
    }
  anim_paint_easing_graph (cr, theme, &graph);
}

/* The nearest handle within reach, or -1. */
static int
find_handle (AnimEasingPlot *self, const AnimPointer *pointer)
{
  double best = REACH;
  int found = -1;

  for (int i = 0; i < 2 && self->easing.kind == ANIM_EASING_BEZIER; i++)
    {
      AnimVec2 at =
          anim_easing_graph_place (&self->graph, anim_easing_get_handle (&self->easing, i));
      double distance = hypot (at.x - pointer->x, at.y - pointer->y);

      if (distance < best)
        {
          best = distance;
          found = i;
        }
    }
  return found;
}

static void
move_handle (AnimEasingPlot *self, AnimEasing easing, double dx, double dy)
{
  double *x = self->graph.handle == 0 ? &easing.bezier.x1 : &easing.bezier.x2;
  double *y = self->graph.handle == 0 ? &easing.bezier.y1 : &easing.bezier.y2;

  *x = anim_clamp (anim_quantize (*x + dx, HANDLE_STEP), 0, 1);
  *y = anim_clamp (anim_quantize (*y + dy, HANDLE_STEP), fmin (*y, LOWEST_HANDLE),
                   fmax (*y, HIGHEST_HANDLE));
  anim_tweening_shape_easing (self->tweening, &easing);
}

static void
drag (gpointer owner, const AnimPointer *pointer)
{
  AnimEasingPlot *self = owner;
  AnimVec2 now = anim_easing_graph_read (&self->graph, (AnimVec2){ pointer->x, pointer->y });
  AnimVec2 start =
      anim_easing_graph_read (&self->graph, (AnimVec2){ pointer->start_x, pointer->start_y });

  if (!self->shaping)
    anim_tweening_seek (self->tweening, now.x);
  else if (pointer->dragged)
    move_handle (self, self->before, now.x - start.x, now.y - start.y);
}

static gboolean
press (gpointer owner, const AnimPointer *pointer)
{
  AnimEasingPlot *self = owner;
  int handle = find_handle (self, pointer);

  if (pointer->button != GDK_BUTTON_PRIMARY)
    return FALSE;

  self->shaping = handle >= 0;
  if (self->shaping)
    {
      self->graph.handle = handle;
      self->before = self->easing;
      anim_project_begin_gesture (anim_session_get_project (anim_panel_get_session (self)));
    }
  drag (self, pointer);
  return TRUE;
}

static void
release (gpointer owner, const AnimPointer *pointer, gboolean keep)
{
  AnimEasingPlot *self = owner;

  if (!self->shaping)
    return;

  /* A sketch is no part of the project, which would not put it back. */
  if (!keep)
    anim_tweening_shape_easing (self->tweening, &self->before);
  self->shaping = FALSE;
  anim_project_end_gesture (anim_session_get_project (anim_panel_get_session (self)), keep);
  update (self);
}

static const char *
hover (gpointer owner, const AnimPointer *pointer)
{
  return pointer != NULL && find_handle (owner, pointer) >= 0 ? "move" : NULL;
}

/* The arrows move a Bézier curve's handle, and on any other they step through it. */
static char *
describe (gpointer owner)
{
  AnimEasingPlot *self = owner;
  double progress = anim_tweening_get_progress (self->tweening);

  if (self->easing.kind == ANIM_EASING_BEZIER)
    {
      AnimVec2 at = anim_easing_get_handle (&self->easing, self->graph.handle);

      return g_strdup_printf (_ ("Bézier handle %d of 2, x %g, y %g"), self->graph.handle + 1, at.x,
                              at.y);
    }
  if (anim_playback_get_playing (anim_session_get_playback (anim_panel_get_session (self))))
    return g_strjoin (", ", self->name, _ ("playing"), NULL);

  /* Translators: an easing, such as “outQuad, progress 0.50, value 0.75”. */
  return g_strdup_printf (_ ("%s, progress %.2f, value %.2f"), self->name, progress,
                          anim_easing_at (&self->easing, progress));
}

static gboolean
has_handles (gpointer owner, AnimKeyPress *press)
{
  return ANIM_EASING_PLOT (owner)->easing.kind == ANIM_EASING_BEZIER;
}

static void
choose_handle (AnimEasingPlot *self, const AnimKeyPress *press)
{
  self->graph.handle = (int) (press->keyval - GDK_KEY_1);
  gtk_widget_queue_draw (self->drawing);
}

static void
nudge_handle (AnimEasingPlot *self, const AnimKeyPress *press)
{
  double step = press->shift ? 10 * HANDLE_STEP : HANDLE_STEP;

  move_handle (self, self->easing, press->x * step, -press->y * step);
}

const AnimShortcut anim_easing_plot_keys[] = {
  { .group = N_ ("Tweens") },
  { "1 2", N_ ("Choose a Curve’s Handle"), G_CALLBACK (choose_handle) },
  { ANIM_ARROWS (""), N_ ("Move the Handle"), G_CALLBACK (nudge_handle) },
  { ANIM_ARROWS ("<Shift>"), N_ ("Move It Further"), G_CALLBACK (nudge_handle) },
  { 0 },
};

static void
anim_easing_plot_setup (AnimPanel *panel, AnimSession *session)
{
  static const AnimDrawingFuncs funcs = { paint, press, drag, release, hover, NULL, describe };
  AnimEasingPlot *self = ANIM_EASING_PLOT (panel);

  self->tweening = anim_session_get_tweening (session);
  self->drawing = anim_drawing_new (_ ("Easing Graph"), &funcs, self);
  adw_bin_set_child (ADW_BIN (self), self->drawing);
  anim_panel_connect (self, self->tweening, "changed", G_CALLBACK (update));
  update (self);
}

static void
anim_easing_plot_moved (AnimPanel *panel, AnimSession *session)
{
  gtk_widget_queue_draw (ANIM_EASING_PLOT (panel)->drawing);
}

static void
anim_easing_plot_finalize (GObject *object)
{
  g_free (ANIM_EASING_PLOT (object)->name);
  g_free (ANIM_EASING_PLOT (object)->other_name);

  G_OBJECT_CLASS (anim_easing_plot_parent_class)->finalize (object);
}

static void
anim_easing_plot_class_init (AnimEasingPlotClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = anim_easing_plot_finalize;
  ANIM_PANEL_CLASS (klass)->setup = anim_easing_plot_setup;
  ANIM_PANEL_CLASS (klass)->moved = anim_easing_plot_moved;
}

static void
anim_easing_plot_init (AnimEasingPlot *self)
{
  gtk_widget_set_vexpand (GTK_WIDGET (self), TRUE);
  anim_keys_add (self, anim_easing_plot_keys, self, has_handles);
}
