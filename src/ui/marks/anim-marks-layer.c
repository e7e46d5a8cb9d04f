#include "ui/marks/anim-marks-layer.h"

#include "model/marks/anim-mark-drag.h"
#include "ui/marks/anim-mark-actions.h"

/* How near, in the widget's pixels, the pointer must be to take hold. */
#define REACH 7.0
#define LARGE_NUDGE 8

/* The marks of an animation that follows the selected one are faint. */
#define FOLLOWER_ALPHA 0.35

struct _AnimMarksLayer
{
  AnimStageLayer parent_instance;

  AnimMarkEditor *editor;
  AnimMarkDrag *drag;

  /* As at the press: the stage may fit itself again while a mark is dragged. */
  cairo_matrix_t to_canvas;

  GtkAdjustment *cell_size;
};

G_DEFINE_FINAL_TYPE (AnimMarksLayer, anim_marks_layer, ANIM_TYPE_STAGE_LAYER)

static void
paint_over (AnimStageLayer *layer, cairo_t *cr, const AnimScene *scene)
{
  AnimMarksLayer *self = ANIM_MARKS_LAYER (layer);
  const AnimMarkView *view = anim_mark_editor_get_view (self->editor);
  gboolean own = scene->compiled == anim_mark_editor_get_compiled (self->editor);

  if (own)
    anim_paint_marks (cr, scene, view, anim_mark_editor_get_selected (self->editor, NULL));
  else
    {
      cairo_push_group (cr);
      anim_paint_marks (cr, scene, view, -1);
      cairo_pop_group_to_source (cr);
      cairo_paint_with_alpha (cr, FOLLOWER_ALPHA);
    }
  if (self->drag != NULL && anim_mark_drag_get_pivot (self->drag).on)
    anim_paint_loose_pivot (cr, scene, anim_mark_drag_get_pivot (self->drag));
  if (view->visible)
    anim_paint_event_flashes (cr, scene, anim_mark_editor_get_flash_time (self->editor));
}

/* Fails while a tween has scaled the sprite to nothing. */
static gboolean
aim (AnimMarksLayer *self, const AnimScene *scene)
{
  self->to_canvas = scene->canvas;
  return cairo_matrix_invert (&self->to_canvas) == CAIRO_STATUS_SUCCESS;
}

static AnimVec2
locate (AnimMarksLayer *self, const AnimPointer *pointer)
{
  AnimVec2 place = { pointer->x, pointer->y };

  cairo_matrix_transform_point (&self->to_canvas, &place.x, &place.y);
  return place;
}

static gboolean
press (AnimStageLayer *layer, const AnimScene *scene, const AnimPointer *pointer)
{
  AnimMarksLayer *self = ANIM_MARKS_LAYER (layer);

  if (pointer->button != GDK_BUTTON_PRIMARY || !aim (self, scene))
    return FALSE;

  self->drag = anim_mark_drag_begin (self->editor, locate (self, pointer), REACH / scene->zoom);
  return self->drag != NULL;
}

static void
drag (AnimStageLayer *layer, const AnimScene *scene, const AnimPointer *pointer)
{
  AnimMarksLayer *self = ANIM_MARKS_LAYER (layer);

  if (pointer->dragged)
    anim_mark_drag_update (self->drag, locate (self, pointer),
                           (pointer->state & GDK_SHIFT_MASK) != 0);
}

static void
release (AnimStageLayer *layer, const AnimPointer *pointer, gboolean keep)
{
  AnimMarksLayer *self = ANIM_MARKS_LAYER (layer);

  anim_mark_drag_end (g_steal_pointer (&self->drag), keep);
  if (keep)
    anim_mark_editor_reveal (self->editor);
}

static const char *
hover (AnimStageLayer *layer, const AnimScene *scene, const AnimPointer *pointer)
{
  static const char *const cursors[ANIM_GRIP_WHOLE + 1] = {
    [ANIM_GRIP_LEFT] = "ew-resize",
    [ANIM_GRIP_RIGHT] = "ew-resize",
    [ANIM_GRIP_TOP] = "ns-resize",
    [ANIM_GRIP_BOTTOM] = "ns-resize",
    [ANIM_GRIP_LEFT | ANIM_GRIP_TOP] = "nwse-resize",
    [ANIM_GRIP_RIGHT | ANIM_GRIP_BOTTOM] = "nwse-resize",
    [ANIM_GRIP_RIGHT | ANIM_GRIP_TOP] = "nesw-resize",
    [ANIM_GRIP_LEFT | ANIM_GRIP_BOTTOM] = "nesw-resize",
    [ANIM_GRIP_WHOLE] = "move",
  };
  AnimMarksLayer *self = ANIM_MARKS_LAYER (layer);
  AnimTrackInfo info;
  AnimGrip grip;

  if (pointer == NULL || !aim (self, scene))
    return NULL;

  grip = anim_mark_editor_pick (self->editor, locate (self, pointer), REACH / scene->zoom, &info);
  return grip == ANIM_GRIP_NONE && anim_mark_editor_get_tool (self->editor, &info.kind)
             ? "crosshair"
             : cursors[grip];
}

static gboolean
nudge (AnimMarksLayer *self, guint keyval, GdkModifierType state)
{
  int step = state & GDK_CONTROL_MASK ? LARGE_NUDGE : 1;
  int dx = (keyval == GDK_KEY_Right) - (keyval == GDK_KEY_Left);
  int dy = (keyval == GDK_KEY_Down) - (keyval == GDK_KEY_Up);

  if ((dx == 0 && dy == 0) || (state & ~(GDK_CONTROL_MASK | GDK_SHIFT_MASK)) != 0 ||
      !anim_mark_editor_get_mark (self->editor).on)
    return FALSE;

  anim_mark_editor_nudge (self->editor, dx * step, dy * step, (state & GDK_SHIFT_MASK) != 0);
  return TRUE;
}

static gboolean
key (AnimStageLayer *layer, guint keyval, GdkModifierType state)
{
  AnimMarksLayer *self = ANIM_MARKS_LAYER (layer);
  AnimMarkKind kind;
  gboolean has_tool = anim_mark_editor_get_tool (self->editor, &kind);
  gboolean enter = keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter;

  if (!anim_mark_editor_get_view (self->editor)->visible)
    return FALSE;

  if (keyval == GDK_KEY_Escape && has_tool)
    g_object_set (self->editor, "tool", "select", NULL);
  else if (keyval == GDK_KEY_Escape && anim_mark_editor_get_selected (self->editor, NULL) >= 0)
    anim_mark_editor_unselect (self->editor);
  else if (state == 0 && (keyval == GDK_KEY_Page_Down || keyval == GDK_KEY_Page_Up))
    anim_mark_editor_select_next (self->editor, keyval == GDK_KEY_Page_Down ? 1 : -1);
  else if (state == 0 && enter && has_tool && kind != ANIM_MARK_PIVOT)
    {
      anim_mark_editor_add (self->editor, kind, NULL, (AnimMark){ 0 });
      anim_mark_editor_set_tool_used (self->editor);
      anim_mark_editor_reveal (self->editor);
    }
  else
    return nudge (self, keyval, state) || anim_mark_actions_take_key (self->editor, keyval, state);
  return TRUE;
}

/* They work wherever the focus is, unless that is a field, which takes letters first. */
static void
add_tool_keys (AnimMarksLayer *self)
{
  static const struct
  {
    guint keyval;
    const char *tool;
  } keys[] = {
    { GDK_KEY_v, "select" },
    { GDK_KEY_b, "box" },
    { GDK_KEY_n, "point" },
    { GDK_KEY_t, "pivot" },
  };
  GtkShortcutController *controller = GTK_SHORTCUT_CONTROLLER (gtk_shortcut_controller_new ());

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    gtk_shortcut_controller_add_shortcut (
        controller,
        gtk_shortcut_new_with_arguments (gtk_keyval_trigger_new (keys[i].keyval, 0),
                                         gtk_named_action_new ("marks.tool"), "s", keys[i].tool));
  gtk_shortcut_controller_set_scope (controller, GTK_SHORTCUT_SCOPE_GLOBAL);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (controller));
}

static void
setup (AnimPanel *panel, AnimSession *session)
{
  AnimMarksLayer *self = ANIM_MARKS_LAYER (panel);

  self->editor = anim_mark_editor_of (session);
  anim_mark_actions_attach (GTK_WIDGET (self), self->editor);
  add_tool_keys (self);
  g_object_bind_property (self->editor, "cell-size", self->cell_size, "value",
                          G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL);
  anim_panel_connect (self, self->editor, "changed", G_CALLBACK (anim_stage_layer_redraw));
  anim_panel_connect (self, anim_session_get_playback (session), "notify::playing",
                      G_CALLBACK (anim_stage_layer_redraw));
}

static void
anim_marks_layer_class_init (AnimMarksLayerClass *klass)
{
  AnimStageLayerClass *layer_class = ANIM_STAGE_LAYER_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ANIM_PANEL_CLASS (klass)->setup = setup;
  layer_class->paint_over = paint_over;
  layer_class->press = press;
  layer_class->drag = drag;
  layer_class->release = release;
  layer_class->hover = hover;
  layer_class->key = key;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/com/example/AnimEditor/marks/anim-marks-layer.ui");
  gtk_widget_class_bind_template_child (widget_class, AnimMarksLayer, cell_size);
}

static void
anim_marks_layer_init (AnimMarksLayer *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
