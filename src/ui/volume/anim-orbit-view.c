#include "ui/volume/anim-orbit-view.h"

#include <glib/gi18n.h>
#include <math.h>

#include "model/volume/anim-spoken-volume.h"

#define RADIANS_A_PIXEL 0.01
#define RADIANS_A_KEY (G_PI / 12)

/* The least size of a cell, in pixels, at which its edges are drawn. */
#define EDGE_SCALE 5

struct _AnimOrbitView
{
  AnimPanel parent_instance;

  AnimVolumePane pane;
  AnimViewpoint before_drag;
};

G_DEFINE_FINAL_TYPE (AnimOrbitView, anim_orbit_view, ANIM_TYPE_PANEL)

AnimVolumePane *
anim_orbit_view_get_pane (AnimOrbitView *self)
{
  return &self->pane;
}

static AnimVoxelLook
get_look (AnimOrbitView *self)
{
  AnimVolumeState state = anim_volume_session_get_state (self->pane.volumes);
  AnimSpan clip = anim_volume_get_span (anim_volume_session_get_volume (self->pane.volumes));
  AnimVec3 forward = anim_viewpoint_get_axes (&self->pane.camera).forward;
  int layer = anim_voxel_get (state.cursor, state.axis);

  /* What is cut away is whatever lies between the camera and the slice. */
  if (state.cutaway && (double[]){ forward.x, forward.y, forward.z }[state.axis] > 0)
    clip.min = anim_voxel_with (clip.min, state.axis, layer);
  else if (state.cutaway)
    clip.end = anim_voxel_with (clip.end, state.axis, layer + 1);

  return (AnimVoxelLook){ clip, state.depth, state.newest_only, .walls = state.walls,
                          .line_width = self->pane.camera.scale >= EDGE_SCALE ? 2 : 0 };
}

static void
paint (gpointer owner, cairo_t *cr, const AnimTheme *theme, int width, int height)
{
  AnimOrbitView *self = owner;
  AnimGuides guides;
  AnimVoxelLook look;

  if (!anim_volume_pane_prepare (&self->pane, theme, FALSE, &guides))
    return;

  look = get_look (self);
  anim_paint_orbit_under (cr, &guides);
  anim_volume_pane_paint_cells (&self->pane, cr, &look);
  anim_paint_orbit_over (cr, &guides);
}

static gboolean
pick (AnimOrbitView *self, const AnimPointer *pointer, AnimVoxel *cell)
{
  const AnimVoxelScene *scene = anim_volume_session_get_scene (self->pane.volumes);
  AnimVoxelLook look;

  if (pointer == NULL || scene == NULL)
    return FALSE;

  look = get_look (self);
  return anim_pick_voxel (scene, &look, &self->pane.camera, (AnimVec2){ pointer->x, pointer->y },
                          cell);
}

static const char *
hover (gpointer owner, const AnimPointer *pointer)
{
  AnimOrbitView *self = owner;
  AnimVoxel cell;

  anim_volume_session_point (self->pane.volumes, pick (self, pointer, &cell) ? &cell : NULL);
  return "grab";
}

static void
orbit (AnimOrbitView *self, const AnimViewpoint *from, double yaw, double pitch)
{
  self->pane.camera.yaw = remainder (from->yaw + yaw, 2 * G_PI);
  self->pane.camera.pitch = CLAMP (from->pitch + pitch, -G_PI_2, G_PI_2);
  gtk_widget_queue_draw (self->pane.drawing);
}

static gboolean
press (gpointer owner, const AnimPointer *pointer)
{
  AnimOrbitView *self = owner;

  self->before_drag = self->pane.camera;
  self->pane.last_pointer = (AnimVec2){ pointer->x, pointer->y };
  return TRUE;
}

static void
drag (gpointer owner, const AnimPointer *pointer)
{
  AnimOrbitView *self = owner;

  if (pointer->button == GDK_BUTTON_MIDDLE || (pointer->state & GDK_SHIFT_MASK))
    anim_volume_pane_pan (&self->pane, pointer);
  else if (pointer->dragged)
    orbit (self, &self->before_drag, (pointer->x - pointer->start_x) * RADIANS_A_PIXEL,
           (pointer->y - pointer->start_y) * RADIANS_A_PIXEL);
  self->pane.last_pointer = (AnimVec2){ pointer->x, pointer->y };
}

/* A click takes the slice to the cell. */
static void
release (gpointer owner, const AnimPointer *pointer, gboolean keep)
{
  AnimOrbitView *self = owner;
  AnimVolumeState state = anim_volume_session_get_state (self->pane.volumes);

  if (!keep)
    self->pane.camera = self->before_drag;
  else if (!pointer->dragged && pick (self, pointer, &state.cursor))
    {
      state.box =
          anim_volume_find_wall (anim_volume_session_get_volume (self->pane.volumes), state.cursor);
      state.box = state.box >= 0 ? state.box : ANIM_VOLUME_BOX_NONE;
      anim_volume_session_set_state (self->pane.volumes, state);
    }
}

static gboolean
scroll (gpointer owner, const AnimPointer *pointer, double dx, double dy)
{
  anim_volume_pane_scroll (&ANIM_ORBIT_VIEW (owner)->pane, pointer, dy);
  return TRUE;
}

static char *
describe (gpointer owner)
{
  const AnimVolumePane *pane = &ANIM_ORBIT_VIEW (owner)->pane;
  g_autofree char *depth = anim_spoken_depth (pane->volumes);

  /* Translators: the 3D view, such as “depth 2 of 9, 25 cells, turned 30°, tilted 30°”. */
  return g_strdup_printf (_ ("%s, turned %ld°, tilted %ld°"), depth,
                          lround (pane->camera.yaw * 180 / G_PI),
                          lround (pane->camera.pitch * 180 / G_PI));
}

static void
orbit_by_key (AnimOrbitView *self, const AnimKeyPress *press)
{
  orbit (self, &self->pane.camera, press->x * RADIANS_A_KEY, -press->y * RADIANS_A_KEY);
}

/* Left and Right alone still step through the fill. */
const AnimShortcut anim_orbit_view_keys[] = {
  { .group = N_ ("Volumes") },
  { ANIM_ARROWS ("<Shift>"), N_ ("Orbit, or Mark Cells"), G_CALLBACK (orbit_by_key) },
  { 0 },
};

static void
volume_changed (AnimOrbitView *self)
{
  anim_volume_pane_update (&self->pane);
}

static void
anim_orbit_view_setup (AnimPanel *panel, AnimSession *session)
{
  static const AnimDrawingFuncs funcs = { paint, press, drag, release, hover, scroll, describe };
  AnimOrbitView *self = ANIM_ORBIT_VIEW (panel);

  self->pane.volumes = anim_session_get_volumes (session);
  self->pane.drawing = anim_drawing_new (_ ("3D View"), &funcs, self);
  adw_bin_set_child (ADW_BIN (self), self->pane.drawing);
  anim_panel_connect (self, self->pane.volumes, "changed", G_CALLBACK (volume_changed));
}

static void
anim_orbit_view_finalize (GObject *object)
{
  anim_volume_pane_clear (&ANIM_ORBIT_VIEW (object)->pane);

  G_OBJECT_CLASS (anim_orbit_view_parent_class)->finalize (object);
}

static void
anim_orbit_view_class_init (AnimOrbitViewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = anim_orbit_view_finalize;
  ANIM_PANEL_CLASS (klass)->setup = anim_orbit_view_setup;
}

static void
anim_orbit_view_init (AnimOrbitView *self)
{
  self->pane.camera.yaw = self->pane.camera.pitch = G_PI / 6;
  self->pane.margin = 12;
  anim_keys_add (self, anim_volume_pane_keys, &self->pane, NULL);
  anim_keys_add (self, anim_orbit_view_keys, self, NULL);
}
