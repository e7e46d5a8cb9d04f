#include "ui/timeline/anim-timeline-private.h"

#include <glib/gi18n.h>
#include <math.h>

#include "render/anim-paint-timeline.h"
#include "ui/marks/anim-lane-grip.h"
#include "ui/timeline/anim-time-zoom.h"

#define LEFT_PADDING 6
#define RIGHT_PADDING 20
#define RULER_HEIGHT 22
#define ZOOM_STEP 1.3

G_DEFINE_FINAL_TYPE (AnimTimeline, anim_timeline, ANIM_TYPE_PANEL)

static AnimPlayback *
get_playback (AnimTimeline *self)
{
  return anim_session_get_playback (anim_panel_get_session (self));
}

static GtkAdjustment *
get_scroll (AnimTimeline *self)
{
  return gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->viewport));
}

static void
redraw (AnimTimeline *self)
{
  gtk_widget_queue_draw (self->ruler);
  gtk_widget_queue_draw (self->body);
}

AnimTimeView
anim_timeline_make_view (AnimTimeline *self, const AnimTheme *theme)
{
  double width =
      MAX (gtk_widget_get_width (GTK_WIDGET (self)) - ANIM_TIMELINE_GUTTER, 2 * RIGHT_PADDING);
  double scale = (width - LEFT_PADDING - RIGHT_PADDING) / gtk_adjustment_get_page_size (self->zoom);

  return (AnimTimeView){
    .playthrough = anim_playback_get_playthrough (get_playback (self)),
    .axis = self->axis,
    .theme = theme,
    .origin = LEFT_PADDING - gtk_adjustment_get_value (self->zoom) * scale,
    .scale = scale,
    .width = width,
    .parameter = anim_playback_get_parameter (get_playback (self)),
    .first_number = anim_session_get_first_number (anim_panel_get_session (self)),
  };
}

static void
enter_lanes (cairo_t *cr, const AnimTimeView *view, double top, double height)
{
  cairo_translate (cr, ANIM_TIMELINE_GUTTER, top);
  cairo_rectangle (cr, 0, 0, view->width, height);
  cairo_clip (cr);
}

static void
paint_ruler (gpointer owner, cairo_t *cr, const AnimTheme *theme, int width, int height)
{
  AnimTimeline *self = owner;
  const GArray *releases = anim_playback_get_releases (get_playback (self));
  AnimTimeView view = anim_timeline_make_view (self, theme);

  if (self->axis == NULL)
    return;

  enter_lanes (cr, &view, 0, height);
  anim_paint_ruler (cr, &view, height);
  for (guint i = 0; i < releases->len; i++)
    anim_paint_release (cr, &view, g_array_index (releases, AnimTime, i), height);
  anim_paint_playhead (cr, &view, anim_playback_get_time (get_playback (self)), height, TRUE);
}

static void
paint_row (
    AnimSession *session, cairo_t *cr, const AnimTimeView *view, const Row *row, gboolean focused)
{
  const char *label = row->lanes->get_label (session, row->index);
  int height = row->lanes->height;

  if (focused)
    {
      anim_paint_rounded (cr, 4, row->top + 1, ANIM_TIMELINE_GUTTER - 6, height - 2, 4);
      anim_paint_fill (cr, view->theme->accent, 0.2);
    }
  anim_paint_set_dim (cr, view->theme);
  anim_paint_text (cr, view->theme, label, 12, row->top + height / 2.0, ANIM_TIMELINE_GUTTER - 16,
                   ANIM_TEXT_BOLD);

  cairo_save (cr);
  enter_lanes (cr, view, row->top, height);
  row->lanes->paint (session, row->index, cr, view);
  cairo_restore (cr);
}

static void
paint_body (gpointer owner, cairo_t *cr, const AnimTheme *theme, int width, int height)
{
  AnimTimeline *self = owner;
  AnimTimeView view = anim_timeline_make_view (self, theme);
  double top = gtk_adjustment_get_value (get_scroll (self));
  double bottom = top + gtk_adjustment_get_page_size (get_scroll (self));

  if (self->axis == NULL)
    return;

  for (guint i = 0; i < self->rows->len; i++)
    {
      const Row *row = &g_array_index (self->rows, Row, i);

      if (row->top < bottom && row->top + row->lanes->height > top)
        paint_row (anim_panel_get_session (self), cr, &view, row,
                   (int) i == self->focused_row && gtk_widget_has_visible_focus (self->body));
    }
  enter_lanes (cr, &view, 0, height);
  anim_paint_playhead (cr, &view, anim_playback_get_time (get_playback (self)), height, FALSE);
}

int
anim_timeline_find_row (AnimTimeline *self, double y)
{
  for (guint i = 0; i < self->rows->len; i++)
    if (y <
        g_array_index (self->rows, Row, i).top + g_array_index (self->rows, Row, i).lanes->height)
      return (int) i;
  return -1;
}

static AnimPointer
localize (const AnimPointer *pointer, const Row *row)
{
  AnimPointer local = *pointer;

  local.x -= ANIM_TIMELINE_GUTTER;
  local.start_x -= ANIM_TIMELINE_GUTTER;
  local.y -= row->top;
  local.start_y -= row->top;
  return local;
}

static void
drag (gpointer owner, const AnimPointer *pointer)
{
  AnimTimeline *self = owner;
  AnimTimeView view = anim_timeline_make_view (self, NULL);
  AnimPointer local = localize (pointer, &self->dragged);

  if (self->axis == NULL)
    return;

  if (self->held != NULL)
    self->dragged.lanes->drag (anim_panel_get_session (self), self->held, &view, &local);
  else if (pointer->button == GDK_BUTTON_MIDDLE)
    anim_time_zoom_pan (self->zoom, (self->last_x - pointer->x) / view.width);
  else
    {
      anim_playback_set_playing (get_playback (self), FALSE);
      anim_playback_seek (get_playback (self), anim_time_view_get_time (&view, local.x));
    }
  self->last_x = pointer->x;
}

static gboolean
press_ruler (gpointer owner, const AnimPointer *pointer)
{
  AnimTimeline *self = owner;

  if (self->axis == NULL || pointer->x < ANIM_TIMELINE_GUTTER ||
      pointer->button == GDK_BUTTON_SECONDARY)
    return FALSE;

  self->dragging = TRUE;
  self->last_x = pointer->x;
  drag (self, pointer);
  return TRUE;
}

static gboolean
press_body (gpointer owner, const AnimPointer *pointer)
{
  AnimTimeline *self = owner;
  AnimSession *session = anim_panel_get_session (self);
  AnimTimeView view = anim_timeline_make_view (self, NULL);
  int index = anim_timeline_find_row (self, pointer->y);

  if (index >= 0 && pointer->button != GDK_BUTTON_MIDDLE)
    {
      Row row = self->dragged = g_array_index (self->rows, Row, index);
      AnimPointer local = localize (pointer, &row);

      self->focused_row = index;
      if (local.x >= 0 && pointer->button == GDK_BUTTON_PRIMARY && row.lanes->press != NULL)
        self->held = row.lanes->press (session, row.index, &view, &local);
    }
  self->dragging = self->held != NULL;
  if (self->dragging)
    anim_project_begin_gesture (anim_session_get_project (session));
  return self->dragging || press_ruler (self, pointer);
}

static void
release (gpointer owner, const AnimPointer *pointer, gboolean keep)
{
  AnimTimeline *self = owner;
  g_autofree gpointer held = g_steal_pointer (&self->held);

  self->dragging = FALSE;
  if (held != NULL)
    anim_project_end_gesture (anim_session_get_project (anim_panel_get_session (self)), keep);
  if (self->axis != NULL)
    anim_time_zoom_set_length (self->zoom, (double) (self->axis->length + self->axis->tail));
}

static const char *
hover (gpointer owner, const AnimPointer *pointer)
{
  AnimTimeline *self = owner;
  int index = pointer != NULL && pointer->x >= ANIM_TIMELINE_GUTTER
                  ? anim_timeline_find_row (self, pointer->y)
                  : -1;
  AnimTimeView view = anim_timeline_make_view (self, NULL);
  const Row *row;

  if (index < 0)
    return NULL;

  row = &g_array_index (self->rows, Row, index);
  if (row->lanes->get_cursor == NULL)
    return NULL;
  return row->lanes->get_cursor (anim_panel_get_session (self), row->index, &view,
                                 pointer->x - ANIM_TIMELINE_GUTTER);
}

static gboolean
scroll (gpointer owner, const AnimPointer *pointer, double dx, double dy)
{
  AnimTimeline *self = owner;
  double fraction =
      (pointer->x - ANIM_TIMELINE_GUTTER) / anim_timeline_make_view (self, NULL).width;

  if (pointer->state & GDK_CONTROL_MASK)
    anim_time_zoom_by (self->zoom, pow (ZOOM_STEP, -dy), CLAMP (fraction, 0, 1));
  else if ((pointer->state & GDK_SHIFT_MASK) || fabs (dx) > fabs (dy))
    anim_time_zoom_pan (self->zoom, (dx + dy) / 10);
  else
    return FALSE;
  return TRUE;
}

static gboolean
has_rows (gpointer owner, AnimKeyPress *press)
{
  return ANIM_TIMELINE (owner)->rows->len > 0;
}

static gboolean
has_next_row (gpointer owner, AnimKeyPress *press)
{
  AnimTimeline *self = owner;

  return self->focused_row + press->y >= 0 && self->focused_row + press->y < (int) self->rows->len;
}

void
anim_timeline_select_row (AnimTimeline *self, Row row)
{
  if (row.lanes->select_row != NULL)
    row.lanes->select_row (anim_panel_get_session (self), row.index);
}

static void
focus_next_row (AnimTimeline *self, const AnimKeyPress *press)
{
  Row row = g_array_index (self->rows, Row, self->focused_row + press->y);

  self->focused_row += press->y;
  gtk_adjustment_clamp_page (get_scroll (self), row.top, row.top + row.lanes->height);
  anim_timeline_select_row (self, row);
  redraw (self);
}

static void
pan_by_key (AnimTimeline *self, const AnimKeyPress *press)
{
  anim_time_zoom_pan (self->zoom, press->x / 10.0);
}

static void
zoom_by_key (AnimTimeline *self, const AnimKeyPress *press)
{
  anim_time_zoom_by (self->zoom, pow (ZOOM_STEP, press->x), 0.5);
}

static void
fit (AnimTimeline *self)
{
  anim_time_zoom_by (self->zoom, G_MINFLOAT, 0);
}

const AnimShortcut anim_timeline_keys[] = {
  { "<Alt>Left <Alt>Right", .run = G_CALLBACK (pan_by_key) },
  { ANIM_ZOOM_KEYS, .run = G_CALLBACK (zoom_by_key) },
  { "<Control>0", .run = G_CALLBACK (fit) },
  { .group = N_ ("Timeline") },
  { "Up Down", N_ ("Previous or Next Lane"), G_CALLBACK (focus_next_row), has_next_row },
  { 0 },
};

/* Lanes get their keys only while the focused row is one of theirs. */
static gboolean
enter_focused_row (gpointer session, AnimKeyPress *press)
{
  AnimTimeline *self = ANIM_TIMELINE (gtk_widget_get_ancestor (press->widget, ANIM_TYPE_TIMELINE));

  if (self->rows->len == 0 ||
      g_array_index (self->rows, Row, self->focused_row).lanes->keys != press->table)
    return FALSE;

  press->row = g_array_index (self->rows, Row, self->focused_row).index;
  anim_timeline_select_row (self, g_array_index (self->rows, Row, self->focused_row));
  return TRUE;
}

/* Its lanes are NULL when there is no animation. */
static Row
get_focused_row (AnimTimeline *self)
{
  return self->rows->len > 0 ? g_array_index (self->rows, Row, self->focused_row) : (Row){ 0 };
}

static void
run_on_row (GtkWidget *widget, const char *action, GVariant *parameter)
{
  Row row = get_focused_row (ANIM_TIMELINE (widget));
  AnimLaneCommand command;

  if (row.lanes == NULL)
    return;

  command = g_str_equal (action, "lane.add")    ? row.lanes->add
            : g_str_equal (action, "lane.edit") ? row.lanes->edit
                                                : row.lanes->remove;
  if (command != NULL)
    command (anim_panel_get_session (widget), row.index);
}

static void
fit_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  fit (ANIM_TIMELINE (widget));
}

static char *
describe (gpointer owner)
{
  AnimTimeline *self = owner;
  Row row = get_focused_row (self);

  if (row.lanes == NULL)
    return NULL;
  if (row.lanes->describe == NULL)
    return g_strdup (row.lanes->get_label (anim_panel_get_session (self), row.index));
  return row.lanes->describe (anim_panel_get_session (self), row.index);
}

/* Lists the rows, and returns how much time they need unfolded. */
static AnimTime
list_rows (AnimTimeline *self, gboolean any)
{
  AnimSession *session = anim_panel_get_session (self);
  AnimTime extent = 0;
  int top = 0;

  g_array_set_size (self->rows, 0);
  for (const AnimLanes *const *lanes = self->lanes; any && *lanes != NULL; lanes++)
    {
      AnimTime needed = (*lanes)->get_extent != NULL ? (*lanes)->get_extent (session) : 0;

      for (int index = 0, count = (*lanes)->count_rows (session); index < count; index++)
        {
          g_array_append_vals (self->rows, &(Row){ *lanes, index, top }, 1);
          top += (*lanes)->height;
        }
      extent = MAX (extent, needed);
    }

  self->focused_row = CLAMP (self->focused_row, 0, MAX ((int) self->rows->len - 1, 0));
  gtk_widget_set_size_request (self->body, -1, top + 4);
  return extent;
}

/* The axis borrows from the playthrough, so it is made anew with each. */
static void
lay_out (AnimTimeline *self)
{
  const AnimPlaythrough *playthrough = anim_playback_get_playthrough (get_playback (self));
  AnimTime extent = list_rows (self, playthrough != NULL);

  g_clear_pointer (&self->axis, anim_axis_free);
  if (playthrough != NULL)
    {
      AnimId id = playthrough->first->animation->record.id;

      self->axis = anim_axis_new (playthrough, extent);
      if (id != self->shown)
        fit (self);
      if (!self->dragging)
        anim_time_zoom_set_length (self->zoom, (double) (self->axis->length + self->axis->tail));
      self->shown = id;
    }
  redraw (self);
}

static void
zoom_changed (AnimTimeline *self)
{
  gtk_widget_set_visible (self->scrollbar, gtk_adjustment_get_page_size (self->zoom) <
                                               gtk_adjustment_get_upper (self->zoom));
  redraw (self);
}

/* A row can come or go with no edit, as the pivot's does. */
static void
lanes_changed (AnimTimeline *self)
{
  guint count = 0;

  for (const AnimLanes *const *lanes = self->lanes; self->axis != NULL && *lanes != NULL; lanes++)
    count += (*lanes)->count_rows (anim_panel_get_session (self));
  if (count != self->rows->len)
    lay_out (self);
  redraw (self);
}

GtkWidget *
anim_timeline_new (AnimSession *session, const AnimLanes *const *lanes)
{
  AnimTimeline *self = g_object_new (ANIM_TYPE_TIMELINE, "session", session, NULL);

  for (self->lanes = lanes; *lanes != NULL; lanes++)
    if ((*lanes)->keys != NULL)
      {
        anim_keys_add (self->ruler, (*lanes)->keys, session, enter_focused_row);
        anim_keys_add (self->body, (*lanes)->keys, session, enter_focused_row);
      }

  anim_panel_connect (self, get_playback (self), "compiled", G_CALLBACK (lay_out));
  anim_panel_connect (self, anim_session_get_mark_editor (session), "changed",
                      G_CALLBACK (lanes_changed));
  anim_panel_connect (self, anim_session_get_tweening (session), "changed", G_CALLBACK (redraw));
  anim_panel_connect (self, get_playback (self), "notify::playing", G_CALLBACK (redraw));
  anim_panel_connect (self, session, "cels-selected", G_CALLBACK (redraw));
  anim_panel_connect (self, self->zoom, "changed", G_CALLBACK (zoom_changed));
  anim_panel_connect (self, self->zoom, "value-changed", G_CALLBACK (redraw));
  anim_panel_connect (self, get_scroll (self), "changed", G_CALLBACK (redraw));
  anim_panel_connect (self, get_scroll (self), "value-changed", G_CALLBACK (redraw));
  lay_out (self);
  return GTK_WIDGET (self);
}

int
anim_timeline_find_cel (AnimTimeline *self, double x)
{
  AnimTimeView view = anim_timeline_make_view (self, NULL);

  return self->axis != NULL && x >= ANIM_TIMELINE_GUTTER
             ? anim_lane_grip_get_cel (&view, x - ANIM_TIMELINE_GUTTER)
             : -1;
}

static void
anim_timeline_moved (AnimPanel *panel, AnimSession *session)
{
  AnimTimeline *self = ANIM_TIMELINE (panel);

  if (self->axis != NULL && !self->dragging)
    anim_time_zoom_follow (
        self->zoom,
        (double) anim_axis_get_place (self->axis, anim_playback_get_time (get_playback (self))));
  redraw (self);
}

static void
anim_timeline_finalize (GObject *object)
{
  AnimTimeline *self = ANIM_TIMELINE (object);

  g_clear_pointer (&self->axis, anim_axis_free);
  g_array_unref (self->rows);

  G_OBJECT_CLASS (anim_timeline_parent_class)->finalize (object);
}

static void
anim_timeline_class_init (AnimTimelineClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = anim_timeline_finalize;
  ANIM_PANEL_CLASS (klass)->moved = anim_timeline_moved;

  gtk_widget_class_install_action (widget_class, "lane.add", NULL, run_on_row);
  gtk_widget_class_install_action (widget_class, "lane.edit", NULL, run_on_row);
  gtk_widget_class_install_action (widget_class, "lane.remove", NULL, run_on_row);
  gtk_widget_class_install_action (widget_class, "lane.fit", NULL, fit_activated);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/com/example/AnimEditor/timeline/anim-timeline.ui");
  gtk_widget_class_bind_template_child (widget_class, AnimTimeline, column);
  gtk_widget_class_bind_template_child (widget_class, AnimTimeline, viewport);
  gtk_widget_class_bind_template_child (widget_class, AnimTimeline, scrollbar);
  gtk_widget_class_bind_template_child (widget_class, AnimTimeline, zoom);
}

static void
anim_timeline_init (AnimTimeline *self)
{
  static const AnimDrawingFuncs ruler = { paint_ruler, press_ruler, drag,    release,
                                          NULL,        scroll,      describe };
  static const AnimDrawingFuncs body = { paint_body, press_body, drag,    release,
                                         hover,      scroll,     describe };

  gtk_widget_init_template (GTK_WIDGET (self));
  self->rows = g_array_new (FALSE, FALSE, sizeof (Row));
  self->ruler = anim_drawing_new (_ ("Ruler"), &ruler, self);
  self->body = anim_drawing_new (_ ("Timeline"), &body, self);

  gtk_widget_set_size_request (self->ruler, -1, RULER_HEIGHT);
  gtk_box_prepend (self->column, self->ruler);
  gtk_viewport_set_child (self->viewport, self->body);
  anim_timeline_attach_menus (self);
  anim_keys_add (self->ruler, anim_timeline_keys, self, has_rows);
  anim_keys_add (self->body, anim_timeline_keys, self, has_rows);
}
