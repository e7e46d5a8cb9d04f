#include "ui/marks/anim-marks-layer.h"

#include <math.h>

#include "model/anim-spoken.h"
#include "model/marks/anim-mark-commands.h"
#include "model/marks/anim-mark-drag.h"
#include "ui/marks/anim-mark-actions.h"

#define LARGE_NUDGE 8

/* On screen, from the middle to the edge of a box that the menu adds. */
#define NEW_BOX_EXTENT 24

/* The marks of an animation that follows the selected one are faint. */
#define FOLLOWER_ALPHA 0.35

struct _AnimMarksLayer
{
  AnimStageLayer parent_instance;

  AnimMarkEditor *editor;
  AnimMarkDrag *drag;

  /* As at the press: the stage may fit itself again while a mark is dragged. */
  cairo_matrix_t to_canvas;

  gboolean hovered;
  AnimPointer pointer; /* while it is hovered */

  AnimMark offered[2]; /* the box and the point that the menu would add, by their kind */

  GtkAdjustment *cell_size;
};

G_DEFINE_FINAL_TYPE (AnimMarksLayer, anim_marks_layer, ANIM_TYPE_STAGE_LAYER)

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

static void
paint_hint (AnimMarksLayer *self, cairo_t *cr, const AnimScene *scene)
{
  g_autofree char *other = NULL;
  g_autofree char *text = anim_mark_editor_describe_tool (self->editor, &other);
  AnimTrackInfo info;

  if (text != NULL && aim (self, scene) &&
      anim_mark_editor_pick (self->editor, locate (self, &self->pointer),
                             ANIM_MARK_REACH / scene->zoom, &info) == ANIM_GRIP_NONE)
    anim_paint_tool_hint (cr, scene, (AnimVec2){ self->pointer.x, self->pointer.y }, text, other);
}

static void
paint_over (AnimStageLayer *layer, cairo_t *cr, const AnimScene *scene)
{
  AnimMarksLayer *self = ANIM_MARKS_LAYER (layer);
  const AnimMarkView *view = anim_mark_editor_get_view (self->editor);
  gboolean own = scene->compiled == anim_mark_editor_get_compiled (self->editor);

  if (own)
    anim_paint_marks (cr, scene, view, anim_mark_editor_get_selected (self->editor, NULL));
  else
    anim_paint_faint_marks (cr, scene, view, FOLLOWER_ALPHA);
  if (self->drag != NULL && anim_mark_drag_get_pivot (self->drag).on)
    anim_paint_loose_pivot (cr, scene, anim_mark_drag_get_pivot (self->drag));
  if (view->visible)
    anim_paint_event_flashes (cr, scene, anim_mark_editor_get_flash_time (self->editor));
  if (self->hovered && self->drag == NULL)
    paint_hint (self, cr, scene);
}

static gboolean
press (AnimStageLayer *layer, const AnimScene *scene, const AnimPointer *pointer)
{
  AnimMarksLayer *self = ANIM_MARKS_LAYER (layer);

  if (pointer->button != GDK_BUTTON_PRIMARY || !aim (self, scene))
    return FALSE;

  self->drag =
      anim_mark_drag_begin (self->editor, locate (self, pointer), ANIM_MARK_REACH / scene->zoom,
                            (pointer->state & GDK_CONTROL_MASK) != 0);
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

  self->pointer = *pointer;
  anim_mark_drag_end (g_steal_pointer (&self->drag), keep);
  if (keep)
    anim_mark_editor_reveal (self->editor);
}

static const char *
hover (AnimStageLayer *layer, const AnimScene *scene, const AnimPointer *pointer)
{
  static const char *const cursors[ANIM_GRIP_ANGLE + 1] = {
    [ANIM_GRIP_LEFT] = "ew-resize",
    [ANIM_GRIP_RIGHT] = "ew-resize",
    [ANIM_GRIP_TOP] = "ns-resize",
    [ANIM_GRIP_BOTTOM] = "ns-resize",
    [ANIM_GRIP_LEFT | ANIM_GRIP_TOP] = "nwse-resize",
    [ANIM_GRIP_RIGHT | ANIM_GRIP_BOTTOM] = "nwse-resize",
    [ANIM_GRIP_RIGHT | ANIM_GRIP_TOP] = "nesw-resize",
    [ANIM_GRIP_LEFT | ANIM_GRIP_BOTTOM] = "nesw-resize",
    [ANIM_GRIP_WHOLE] = "move",
    [ANIM_GRIP_ANGLE] = "grab",
  };
  AnimMarksLayer *self = ANIM_MARKS_LAYER (layer);
  AnimTrackInfo info;
  AnimGrip grip;

  self->hovered = pointer != NULL;
  if (anim_mark_editor_get_tool (self->editor, &info.kind))
    anim_stage_layer_redraw (self);
  if (pointer == NULL || !aim (self, scene))
    return NULL;

  self->pointer = *pointer;
  grip = anim_mark_editor_pick (self->editor, locate (self, pointer), ANIM_MARK_REACH / scene->zoom,
                                &info);
  return grip == ANIM_GRIP_NONE && anim_mark_editor_get_tool (self->editor, &info.kind)
             ? "crosshair"
             : cursors[grip];
}

static void
add_offered (GSimpleAction *action, GVariant *name, gpointer layer)
{
  AnimMarksLayer *self = layer;
  AnimMarkKind kind =
      g_str_equal (g_variant_get_string (name, NULL), "box") ? ANIM_MARK_BOX : ANIM_MARK_POINT;

  anim_mark_editor_add (self->editor, kind, NULL, self->offered[kind]);
  anim_mark_editor_reveal (self->editor);
}

/* A new mark goes under the pointer, or by keyboard on the cel's opaque pixels. */
static const char *
offer_marks (AnimMarksLayer *self, gboolean by_pointer, AnimVec2 place, double zoom)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  double x = round (place.x), y = round (place.y), extent = ceil (NEW_BOX_EXTENT / zoom);

  self->offered[ANIM_MARK_BOX] =
      (AnimMark){ by_pointer, x - extent, y - extent, .width = 2 * extent, .height = 2 * extent };
  self->offered[ANIM_MARK_POINT] = (AnimMark){ by_pointer, x, y };
  g_action_map_add_action_entries (G_ACTION_MAP (actions),
                                   &(GActionEntry){ "add", add_offered, "s" }, 1, self);
  gtk_widget_insert_action_group (GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self))), "here",
                                  G_ACTION_GROUP (actions));
  return "new-mark stage";
}

static const char *
choose_menu (AnimStageLayer *layer,
             const AnimScene *scene,
             gboolean by_pointer,
             graphene_point_t *place)
{
  AnimMarksLayer *self = ANIM_MARKS_LAYER (layer);
  AnimMark mark = anim_mark_editor_get_mark (self->editor);
  AnimPointer at = { mark.x + mark.width / 2, mark.y + mark.height / 2 };
  AnimVec2 clicked;

  if (!anim_mark_editor_get_view (self->editor)->visible || !aim (self, scene))
    return NULL;

  clicked = locate (self, &(AnimPointer){ place->x, place->y });
  if ((by_pointer &&
       !anim_mark_editor_select_at (self->editor, clicked, ANIM_MARK_REACH / scene->zoom)) ||
      anim_mark_editor_get_selected (self->editor, NULL) < 0)
    return offer_marks (self, by_pointer, clicked, scene->zoom);

  if (!by_pointer && mark.on)
    {
      cairo_matrix_transform_point (&scene->canvas, &at.x, &at.y);
      graphene_point_init (place, (float) at.x, (float) at.y);
    }
  anim_playback_show_cel (anim_session_get_playback (anim_panel_get_session (self)),
                          anim_mark_editor_get_cel (self->editor));
  return anim_mark_actions_choose_menu (self->editor, "key switch name mark");
}

static char *
describe (AnimStageLayer *layer)
{
  int index = anim_mark_editor_get_selected (ANIM_MARKS_LAYER (layer)->editor, NULL);

  return index >= 0 ? anim_spoken_mark (anim_panel_get_session (layer), index) : NULL;
}

static gboolean
takes_keys (gpointer owner, AnimKeyPress *press)
{
  AnimSession *session = anim_panel_get_session (owner);

  return anim_session_get_animation (session) != NULL &&
         anim_session_get_rules (session)->has_marks &&
         anim_mark_editor_get_view (ANIM_MARKS_LAYER (owner)->editor)->visible;
}

static gboolean
can_add (gpointer owner, AnimKeyPress *press)
{
  AnimMarkKind kind;

  return anim_mark_editor_get_tool (ANIM_MARKS_LAYER (owner)->editor, &kind) &&
         kind != ANIM_MARK_PIVOT;
}

static void
add_mark (AnimMarksLayer *self)
{
  AnimMarkKind kind;

  anim_mark_editor_get_tool (self->editor, &kind);
  anim_mark_editor_add (self->editor, kind, NULL, (AnimMark){ 0 });
  anim_mark_editor_set_tool_used (self->editor);
  anim_mark_editor_reveal (self->editor);
}

static gboolean
can_let_go (gpointer owner, AnimKeyPress *press)
{
  AnimMarkEditor *editor = ANIM_MARKS_LAYER (owner)->editor;
  AnimMarkKind kind;

  return anim_mark_editor_get_tool (editor, &kind) ||
         anim_mark_editor_get_selected (editor, NULL) >= 0;
}

static void
let_go (AnimMarksLayer *self)
{
  AnimMarkKind kind;

  if (anim_mark_editor_get_tool (self->editor, &kind))
    g_object_set (self->editor, "tool", "select", NULL);
  else
    anim_mark_editor_unselect (self->editor);
}

static void
select_next (AnimMarksLayer *self, const AnimKeyPress *press)
{
  anim_mark_editor_select_next (self->editor, press->y);
}

static gboolean
is_on (gpointer owner, AnimKeyPress *press)
{
  return anim_mark_editor_get_mark (ANIM_MARKS_LAYER (owner)->editor).on;
}

static void
nudge (AnimMarksLayer *self, const AnimKeyPress *press)
{
  int step = press->control ? LARGE_NUDGE : 1;

  anim_mark_editor_nudge (self->editor, press->x * step, press->y * step, press->shift);
}

const AnimShortcut anim_marks_layer_keys[] = {
  { "Escape", .run = G_CALLBACK (let_go), can_let_go },
  { ANIM_ARROWS ("<Control><Shift>"), .run = G_CALLBACK (nudge), is_on },
  { .group = N_ ("Boxes and Points") },
  { "Return", N_ ("Add With the Tool"), G_CALLBACK (add_mark), can_add },
  { "Page_Up Page_Down", N_ ("Previous or Next Mark"), G_CALLBACK (select_next) },
  { ANIM_ARROWS (""), N_ ("Nudge"), G_CALLBACK (nudge), is_on },
  { ANIM_ARROWS ("<Control>"), N_ ("Nudge by 8"), G_CALLBACK (nudge), is_on },
  { ANIM_ARROWS ("<Shift>"), N_ ("Resize"), G_CALLBACK (nudge), is_on },
  { .include = anim_mark_keys },
  { 0 },
};

/* They work wherever the focus is, unless that is a field, which takes letters first. */
const AnimShortcut anim_mark_tool_keys[] = {
  { .group = N_ ("Boxes and Points") },
  { "v", N_ ("Select, Box, Point or Pivot Tool"), .action = "marks.tool::select" },
  { "b", .action = "marks.tool::box" },
  { "n", .action = "marks.tool::point" },
  { "t", .action = "marks.tool::pivot" },
  { 0 },
};

static void
setup (AnimPanel *panel, AnimSession *session)
{
  AnimMarksLayer *self = ANIM_MARKS_LAYER (panel);

  self->editor = anim_session_get_mark_editor (session);
  gtk_shortcut_controller_set_scope (anim_keys_add (self, anim_mark_tool_keys, self, NULL),
                                     GTK_SHORTCUT_SCOPE_GLOBAL);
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
  layer_class->choose_menu = choose_menu;
  layer_class->describe = describe;
  layer_class->keys = anim_marks_layer_keys;
  layer_class->takes_keys = takes_keys;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/com/example/AnimEditor/marks/anim-marks-layer.ui");
  gtk_widget_class_bind_template_child (widget_class, AnimMarksLayer, cell_size);
}

static void
anim_marks_layer_init (AnimMarksLayer *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
