#include "ui/volume/anim-volume-pane.h"

#include <math.h>
#include <string.h>

#define MAX_FIT_SCALE 48
#define MAX_SCALE 160
#define MIN_SCALE 1e-6
#define ZOOM_STEP 1.25
#define PAN_STEP 40

/* The picture has this many pixels to each of the widget's, which smooths its edges. */
#define OVERSAMPLING 2

void
anim_volume_pane_clear (AnimVolumePane *pane)
{
  g_clear_pointer (&pane->picture, cairo_surface_destroy);
  g_clear_pointer (&pane->pictured_scene, anim_voxel_scene_unref);
}

void
anim_volume_pane_update (AnimVolumePane *pane)
{
  if (pane->pictured_scene != anim_volume_session_get_scene (pane->volumes))
    anim_volume_pane_clear (pane);
  gtk_widget_queue_draw (pane->drawing);
}

void
anim_volume_pane_fit (AnimVolumePane *pane)
{
  pane->fitted_volume = 0;
  gtk_widget_queue_draw (pane->drawing);
}

/* Whole pixels a cell, from a whole pixel, keep a slice's grid sharp. */
static void
fit (AnimViewpoint *camera, AnimSpan span, double margin)
{
  AnimVec3 corner = anim_span_get_box (span).min;

  anim_viewpoint_fit (camera, span, margin);
  if (camera->scale >= 4)
    camera->scale = MIN (floor (camera->scale), MAX_FIT_SCALE);
  anim_viewpoint_pin (camera, corner, anim_vec2_floor (anim_viewpoint_project (camera, corner)));
}

gboolean
anim_volume_pane_prepare (AnimVolumePane *pane,
                          const AnimTheme *theme,
                          gboolean dragging,
                          AnimGuides *guides)
{
  const AnimVolume *volume = anim_volume_session_get_volume (pane->volumes);
  AnimVolumeState state = anim_volume_session_get_state (pane->volumes);
  int width = gtk_widget_get_width (pane->drawing), height = gtk_widget_get_height (pane->drawing);
  int layer = anim_voxel_get (state.cursor, state.axis);
  gboolean changed;
  AnimSpan span;

  if (volume == NULL)
    return FALSE;

  span = anim_volume_get_span (volume);
  changed = width != pane->camera.width || height != pane->camera.height ||
            memcmp (&span, &pane->fitted_span, sizeof span) != 0;
  pane->camera.width = width;
  pane->camera.height = height;
  if (pane->fitted_volume != volume->record.id || (changed && !pane->moved && !dragging))
    {
      fit (&pane->camera, span, pane->margin);
      pane->fitted_span = span;
      pane->fitted_volume = volume->record.id;
      pane->moved = FALSE;
    }

  *guides = (AnimGuides){
    theme,
    &pane->camera,
    volume,
    anim_volume_session_get_scene (pane->volumes),
    .shallowest = state.newest_only ? state.depth : G_MININT,
    .depth = state.depth,
    .box = state.box,
    .axis = state.axis,
    .layer = anim_span_with (span, state.axis, layer, layer + 1),
    .pointed =
        state.pointing ? anim_span_of_cell (state.pointed) : (AnimSpan){ span.min, span.min },
  };
  return TRUE;
}

static gboolean
is_pictured (const AnimVolumePane *pane, const AnimVoxelLook *look, const AnimViewpoint *camera)
{
  const AnimVoxelLook *old = &pane->pictured_look;
  const AnimViewpoint *from = &pane->pictured_camera;

  return pane->picture != NULL && memcmp (&look->clip, &old->clip, sizeof look->clip) == 0 &&
         look->depth == old->depth && look->newest_only == old->newest_only &&
         look->walls == old->walls && anim_vec3_equal (camera->target, from->target) &&
         camera->yaw == from->yaw && camera->pitch == from->pitch && camera->scale == from->scale &&
         camera->width == from->width && camera->height == from->height;
}

void
anim_volume_pane_paint_cells (AnimVolumePane *pane, cairo_t *cr, const AnimVoxelLook *look)
{
  const AnimVoxelScene *scene = anim_volume_session_get_scene (pane->volumes);
  AnimViewpoint camera = pane->camera;

  if (scene == NULL)
    return;

  camera.width *= OVERSAMPLING;
  camera.height *= OVERSAMPLING;
  camera.scale *= OVERSAMPLING;
  if (scene != pane->pictured_scene || !is_pictured (pane, look, &camera))
    {
      anim_volume_pane_clear (pane);
      pane->picture = anim_render_voxels (scene, look, &camera);
      pane->pictured_scene = anim_voxel_scene_ref (scene);
      pane->pictured_look = *look;
      pane->pictured_camera = camera;
    }

  cairo_save (cr);
  cairo_scale (cr, 1.0 / OVERSAMPLING, 1.0 / OVERSAMPLING);
  cairo_set_source_surface (cr, pane->picture, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_paint (cr);
  cairo_restore (cr);
}

static AnimVec2
get_middle (const AnimVolumePane *pane)
{
  return (AnimVec2){ pane->camera.width / 2.0, pane->camera.height / 2.0 };
}

/* Takes what is at @from to @to, while zooming by @factor. The bounds always stay in reach. */
static void
move (AnimVolumePane *pane, AnimVec2 from, AnimVec2 to, double factor)
{
  AnimViewpoint *camera = &pane->camera;
  AnimVec3 point;
  double reach;

  if (camera->scale == 0)
    return;

  point = anim_viewpoint_unproject (camera, from);
  camera->scale = CLAMP (camera->scale * factor, MIN_SCALE, MAX_SCALE);
  anim_viewpoint_pin (camera, point, to);

  reach = MAX (camera->width, camera->height) / camera->scale / 2;
  camera->target = anim_aabb_nearest_point (
      anim_aabb_expand (anim_span_get_box (pane->fitted_span), (AnimVec3){ reach, reach, reach }),
      camera->target);
  pane->moved = TRUE;
  gtk_widget_queue_draw (pane->drawing);
}

void
anim_volume_pane_pan (AnimVolumePane *pane, const AnimPointer *pointer)
{
  move (pane, pane->last_pointer, (AnimVec2){ pointer->x, pointer->y }, 1);
  pane->last_pointer = (AnimVec2){ pointer->x, pointer->y };
}

void
anim_volume_pane_scroll (AnimVolumePane *pane, const AnimPointer *pointer, double steps)
{
  AnimVec2 place = { pointer->x, pointer->y };

  move (pane, place, place, pow (ZOOM_STEP, -steps));
}

void
anim_volume_pane_step_layer (AnimVolumePane *pane, int count)
{
  AnimVolumeState state = anim_volume_session_get_state (pane->volumes);
  const AnimVolume *volume = anim_volume_session_get_volume (pane->volumes);

  if (volume == NULL)
    return;

  state.cursor = anim_span_clamp (
      anim_volume_get_span (volume),
      anim_voxel_add (state.cursor, anim_voxel_with ((AnimVoxel){ 0 }, state.axis, count)));
  state.pointed =
      anim_voxel_with (state.pointed, state.axis, anim_voxel_get (state.cursor, state.axis));
  anim_volume_session_set_state (pane->volumes, state);
}

static void
zoom_by_key (AnimVolumePane *pane, const AnimKeyPress *press)
{
  move (pane, get_middle (pane), get_middle (pane), pow (ZOOM_STEP, press->x));
}

static void
pan_by_key (AnimVolumePane *pane, const AnimKeyPress *press)
{
  AnimVec2 from = get_middle (pane);

  move (pane, from, (AnimVec2){ from.x - press->x * PAN_STEP, from.y - press->y * PAN_STEP }, 1);
}

static void
change_layer (AnimVolumePane *pane, const AnimKeyPress *press)
{
  anim_volume_pane_step_layer (pane, -press->y);
}

const AnimShortcut anim_volume_pane_keys[] = {
  { ANIM_ZOOM_KEYS, .run = G_CALLBACK (zoom_by_key) },
  { "<Control>0", .run = G_CALLBACK (anim_volume_pane_fit) },
  { ANIM_ARROWS ("<Alt>"), .run = G_CALLBACK (pan_by_key) },
  { .group = N_ ("Volumes") },
  { "Page_Up Page_Down", N_ ("Change Layer"), G_CALLBACK (change_layer) },
  { 0 },
};
