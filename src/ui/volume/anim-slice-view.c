#include "ui/volume/anim-slice-view.h"

#include <glib/gi18n.h>
#include <math.h>

#include "model/volume/anim-spoken-volume.h"
#include "model/volume/anim-volume-grip.h"

#define GRIP_PIXELS 5

typedef enum
{
  DRAG_NONE,
  DRAG_PAN,
  DRAG_MARK, /* out a block of cells for a tool */
  DRAG_GRIP,
} Drag;

struct _AnimSliceView
{
  AnimPanel parent_instance;

  AnimVolumePane pane;
  int axis;

  Drag drag;
  AnimVolumeGrip grip;
  gboolean marking; /* the cells from the anchor to the cursor, by pointer or by keyboard */
  AnimVoxel anchor;
  double wheel;
};

G_DEFINE_FINAL_TYPE (AnimSliceView, anim_slice_view, ANIM_TYPE_PANEL)

AnimVolumePane *
anim_slice_view_get_pane (AnimSliceView *self)
{
  return &self->pane;
}

static AnimVolumeState
get_state (AnimSliceView *self)
{
  return anim_volume_session_get_state (self->pane.volumes);
}

static const AnimVolume *
get_volume (AnimSliceView *self)
{
  return anim_volume_session_get_volume (self->pane.volumes);
}

static AnimProject *
get_project (AnimSliceView *self)
{
  return anim_session_get_project (anim_panel_get_session (self));
}

static AnimSpan
get_marked (AnimSliceView *self)
{
  AnimVoxel cursor = get_state (self).cursor;

  return anim_span_include (anim_span_of_cell (cursor), self->marking ? self->anchor : cursor);
}

static void
paint (gpointer owner, cairo_t *cr, const AnimTheme *theme, int width, int height)
{
  AnimSliceView *self = owner;
  AnimGuides guides;

  if (!anim_volume_pane_prepare (&self->pane, theme, self->drag != DRAG_NONE, &guides))
    return;

  if (self->marking)
    guides.pointed = get_marked (self);
  anim_paint_slice_under (cr, &guides);
  anim_volume_pane_paint_cells (&self->pane, cr,
                                &(AnimVoxelLook){ guides.layer, guides.depth,
                                                  get_state (self).newest_only, .faint = TRUE,
                                                  .walls = TRUE });
  anim_paint_slice_over (cr, &guides);
}

static AnimVec3
find_point (AnimSliceView *self, double x, double y)
{
  return anim_viewpoint_unproject (&self->pane.camera, (AnimVec2){ x, y });
}

static AnimVoxel
in_layer (AnimSliceView *self, AnimVec3 point)
{
  AnimVoxel cell = anim_aabb_get_span ((AnimAabb){ point, point }, ANIM_EDGES_INCLUSIVE).min;

  return anim_voxel_with (cell, self->axis, anim_voxel_get (get_state (self).cursor, self->axis));
}

static AnimVoxel
find_cell (AnimSliceView *self, const AnimPointer *pointer)
{
  return in_layer (self, find_point (self, pointer->x, pointer->y));
}

static AnimVolumeGrip
find_grip (AnimSliceView *self, const AnimPointer *pointer)
{
  return anim_volume_grip_find (self->pane.volumes, find_point (self, pointer->x, pointer->y),
                                fmin (GRIP_PIXELS / self->pane.camera.scale, 0.3));
}

static gboolean
is_ready (AnimSliceView *self)
{
  return get_volume (self) != NULL && self->pane.camera.scale > 0;
}

static void
move_cursor (AnimSliceView *self, AnimVoxel cell)
{
  AnimVolumeState state = get_state (self);

  state.cursor = state.pointed = anim_span_clamp (anim_volume_get_span (get_volume (self)), cell);
  state.pointing = TRUE;
  anim_volume_session_set_state (self->pane.volumes, state);
}

static void
select_box (AnimSliceView *self, int box)
{
  AnimVolumeState state = get_state (self);

  state.box = box;
  anim_volume_session_set_state (self->pane.volumes, state);
}

static const char *
get_grip_cursor (AnimSliceView *self, AnimVolumeGrip grip)
{
  int across = anim_voxel_get (grip.sides, anim_slice_get_across (self->axis));
  int upward = anim_voxel_get (grip.sides, anim_slice_get_upward (self->axis));

  if (across != 0 && upward != 0)
    return across == upward ? "nesw-resize" : "nwse-resize";
  if (across != 0 || upward != 0)
    return across != 0 ? "ew-resize" : "ns-resize";
  return grip.seed >= 0 || grip.box != ANIM_VOLUME_BOX_NONE ? "move" : NULL;
}

static const char *
hover (gpointer owner, const AnimPointer *pointer)
{
  AnimSliceView *self = owner;
  AnimVoxel cell;
  gboolean inside;

  if (pointer == NULL || !is_ready (self))
    {
      anim_volume_session_point (self->pane.volumes, NULL);
      return NULL;
    }

  cell = find_cell (self, pointer);
  inside = anim_span_contains (anim_volume_get_span (get_volume (self)), cell);
  anim_volume_session_point (self->pane.volumes,
                             inside || anim_volume_find_seed (get_volume (self), cell) >= 0 ? &cell
                                                                                            : NULL);
  if (get_state (self).tool == ANIM_VOLUME_TOOL_SELECT)
    return get_grip_cursor (self, find_grip (self, pointer));
  return inside ? "crosshair" : NULL;
}

/* Uses @tool on the marked cells; with Ctrl, on those behind them in every layer too. */
static void
use_tool (AnimSliceView *self, AnimVolumeTool tool, gboolean every_layer)
{
  AnimSpan bounds = anim_volume_get_span (get_volume (self)), span = get_marked (self);
  AnimVoxel cursor = get_state (self).cursor;
  int wall = anim_volume_find_wall (get_volume (self), cursor);

  if (every_layer)
    span = anim_span_with (span, self->axis, anim_voxel_get (bounds.min, self->axis),
                           anim_voxel_get (bounds.end, self->axis));

  self->marking = FALSE;
  if (tool == ANIM_VOLUME_TOOL_SEED)
    anim_volume_session_toggle_seed (self->pane.volumes, cursor);
  else if (tool == ANIM_VOLUME_TOOL_WALL)
    anim_volume_session_add_wall (self->pane.volumes, span);
  else if (tool == ANIM_VOLUME_TOOL_ERASE)
    anim_volume_session_erase (self->pane.volumes, span);
  else
    select_box (self, wall >= 0 ? wall : ANIM_VOLUME_BOX_BOUNDS);
  gtk_widget_queue_draw (self->pane.drawing);
}

static AnimVolumeTool
get_tool (AnimSliceView *self, const AnimPointer *pointer)
{
  return pointer->button == GDK_BUTTON_SECONDARY ? ANIM_VOLUME_TOOL_ERASE : get_state (self).tool;
}

static gboolean
press (gpointer owner, const AnimPointer *pointer)
{
  AnimSliceView *self = owner;

  self->marking = FALSE;
  self->pane.last_pointer = (AnimVec2){ pointer->x, pointer->y };
  if (!is_ready (self))
    return FALSE;

  if (pointer->button == GDK_BUTTON_MIDDLE || (pointer->state & GDK_SHIFT_MASK))
    self->drag = DRAG_PAN;
  else if (get_tool (self, pointer) == ANIM_VOLUME_TOOL_SELECT)
    {
      self->drag = DRAG_GRIP;
      self->grip = find_grip (self, pointer);
      select_box (self, self->grip.box);
      move_cursor (self, find_cell (self, pointer));
      anim_project_begin_gesture (get_project (self));
    }
  else if (anim_span_contains (anim_volume_get_span (get_volume (self)), find_cell (self, pointer)))
    {
      self->drag = DRAG_MARK;
      self->marking = get_tool (self, pointer) != ANIM_VOLUME_TOOL_SEED;
      self->anchor = find_cell (self, pointer);
      move_cursor (self, self->anchor);
    }
  return self->drag != DRAG_NONE;
}

static void
drag_grip (AnimSliceView *self, const AnimPointer *pointer)
{
  AnimVec3 from = find_point (self, pointer->start_x, pointer->start_y),
           to = find_point (self, pointer->x, pointer->y);

  /* Sides go to the nearest line, and whatever is held whole goes from cell to cell. */
  if (!anim_voxel_equal (self->grip.sides, (AnimVoxel){ 0 }))
    {
      to = anim_vec3_add (anim_vec3_subtract (to, from), (AnimVec3){ 0.5, 0.5, 0.5 });
      from = (AnimVec3){ 0 };
    }
  anim_volume_session_point (self->pane.volumes, NULL);
  anim_volume_grip_move (self->pane.volumes, self->grip,
                         anim_voxel_subtract (in_layer (self, to), in_layer (self, from)));
}

static void
drag (gpointer owner, const AnimPointer *pointer)
{
  AnimSliceView *self = owner;

  if (self->drag == DRAG_PAN)
    anim_volume_pane_pan (&self->pane, pointer);
  else if (self->drag == DRAG_MARK && is_ready (self))
    move_cursor (self, find_cell (self, pointer));
  else if (pointer->dragged && is_ready (self))
    drag_grip (self, pointer);
}

static void
release (gpointer owner, const AnimPointer *pointer, gboolean keep)
{
  AnimSliceView *self = owner;
  Drag finished = self->drag;

  self->drag = DRAG_NONE;
  if (finished == DRAG_GRIP)
    anim_project_end_gesture (get_project (self), keep);
  else if (finished == DRAG_MARK && keep && is_ready (self))
    use_tool (self, get_tool (self, pointer), (pointer->state & GDK_CONTROL_MASK) != 0);
  self->marking = FALSE;
}

static gboolean
scroll (gpointer owner, const AnimPointer *pointer, double dx, double dy)
{
  AnimSliceView *self = owner;

  if (self->drag != DRAG_NONE)
    return TRUE;

  if (pointer->state & GDK_CONTROL_MASK)
    anim_volume_pane_scroll (&self->pane, pointer, dy);
  else if (fabs (self->wheel += dy) >= 1)
    {
      anim_volume_pane_step_layer (&self->pane, self->wheel < 0 ? 1 : -1);
      self->wheel = 0;
    }
  return TRUE;
}

static char *
describe (gpointer owner)
{
  AnimSliceView *self = owner;
  g_autofree char *cell = anim_spoken_cell (self->pane.volumes, get_state (self).cursor);
  AnimVoxel size = anim_span_get_size (get_marked (self));

  if (!self->marking)
    return g_steal_pointer (&cell);

  /* Translators: the cursor's cell, and the size of the block that is marked up to it. */
  return g_strdup_printf (_ ("%s, %d by %d by %d marked"), cell, size.x, size.y, size.z);
}

/* Ctrl moves the selected box, or else the seed at the cursor; with Shift too, it resizes. */
static void
use_arrow (AnimSliceView *self, const AnimKeyPress *press)
{
  AnimVolumeState state = get_state (self);
  AnimVoxel offset = anim_voxel_with (
      anim_voxel_with ((AnimVoxel){ 0 }, anim_slice_get_across (self->axis), press->x),
      anim_slice_get_upward (self->axis), -press->y);
  AnimVolumeGrip grip = { state.box == ANIM_VOLUME_BOX_NONE
                              ? anim_volume_find_seed (get_volume (self), state.cursor)
                              : -1,
                          state.box,
                          { press->shift, press->shift, press->shift } };

  if (press->control)
    anim_volume_grip_move (self->pane.volumes, grip, offset);
  if (!self->marking)
    self->anchor = state.cursor;
  self->marking = press->shift && !press->control;
  move_cursor (self, anim_voxel_add (state.cursor, offset));
  gtk_widget_queue_draw (self->pane.drawing);
}

static void
use_chosen_tool (AnimSliceView *self, const AnimKeyPress *press)
{
  use_tool (self, get_state (self).tool, press->control);
}

static void
erase (AnimSliceView *self, const AnimKeyPress *press)
{
  if (get_state (self).box >= 0 && !self->marking)
    anim_volume_session_remove_wall (self->pane.volumes, get_state (self).box);
  else
    use_tool (self, ANIM_VOLUME_TOOL_ERASE, press->control);
}

static gboolean
has_selection (gpointer owner, AnimKeyPress *press)
{
  return ANIM_SLICE_VIEW (owner)->marking || get_state (owner).box != ANIM_VOLUME_BOX_NONE;
}

static void
select_none (AnimSliceView *self)
{
  self->marking = FALSE;
  select_box (self, ANIM_VOLUME_BOX_NONE);
  gtk_widget_queue_draw (self->pane.drawing);
}

static gboolean
takes_keys (gpointer owner, AnimKeyPress *press)
{
  return is_ready (owner);
}

const AnimShortcut anim_slice_view_keys[] = {
  { ANIM_ARROWS ("") " " ANIM_ARROWS ("<Shift>"), .run = G_CALLBACK (use_arrow) },
  { "Escape", .run = G_CALLBACK (select_none), has_selection },
  { .group = N_ ("Volumes") },
  { "Return|<Shift>Return", N_ ("Use the Tool"), G_CALLBACK (use_chosen_tool) },
  { "<Control>Return|<Control><Shift>Return", N_ ("Use It Through Every Layer"),
    G_CALLBACK (use_chosen_tool) },
  { ANIM_ARROWS ("<Control>"), N_ ("Move a Wall or a Seed"), G_CALLBACK (use_arrow) },
  { "<Control><Shift>Right|<Control><Shift>Left <Control><Shift>Up <Control><Shift>Down",
    N_ ("Resize a Wall"), G_CALLBACK (use_arrow) },
  { "Delete|<Shift>Delete <Control>Delete", N_ ("Erase"), G_CALLBACK (erase) },
  { 0 },
};

static void
volume_changed (AnimSliceView *self)
{
  if (self->axis != get_state (self).axis)
    {
      self->axis = get_state (self).axis;
      self->marking = FALSE;
      anim_slice_aim (&self->pane.camera, self->axis);
      anim_volume_pane_fit (&self->pane);
    }
  anim_volume_pane_update (&self->pane);
}

/* The keyboard's user needs to see where the cursor is. */
static void
focus_changed (AnimSliceView *self)
{
  if (self->drag != DRAG_NONE)
    return;

  self->marking = FALSE;
  if (gtk_widget_has_visible_focus (self->pane.drawing) && is_ready (self))
    move_cursor (self, get_state (self).cursor);
}

static void
anim_slice_view_setup (AnimPanel *panel, AnimSession *session)
{
  static const AnimDrawingFuncs funcs = { paint, press, drag, release, hover, scroll, describe };
  AnimSliceView *self = ANIM_SLICE_VIEW (panel);

  self->pane.volumes = anim_session_get_volumes (session);
  self->pane.drawing = anim_drawing_new (_ ("Slice"), &funcs, self);
  adw_bin_set_child (ADW_BIN (self), self->pane.drawing);
  anim_panel_connect (self, self->pane.volumes, "changed", G_CALLBACK (volume_changed));
  anim_panel_connect (self, self->pane.drawing, "notify::has-focus", G_CALLBACK (focus_changed));
  volume_changed (self);
}

static void
anim_slice_view_finalize (GObject *object)
{
  anim_volume_pane_clear (&ANIM_SLICE_VIEW (object)->pane);

  G_OBJECT_CLASS (anim_slice_view_parent_class)->finalize (object);
}

static void
anim_slice_view_class_init (AnimSliceViewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = anim_slice_view_finalize;
  ANIM_PANEL_CLASS (klass)->setup = anim_slice_view_setup;
}

static void
anim_slice_view_init (AnimSliceView *self)
{
  self->axis = -1;
  self->pane.margin = 32;
  anim_keys_add (self, anim_volume_pane_keys, &self->pane, NULL);
  anim_keys_add (self, anim_slice_view_keys, self, takes_keys);
}
