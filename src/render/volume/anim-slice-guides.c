/* The guides of the slice. */

#include <math.h>

#include "render/volume/anim-volume-guides.h"

/* The least sizes of a cell, in pixels, for a grid and for a depth in each. */
#define GRID_SCALE 6
#define NUMBER_SCALE 17

void
anim_slice_aim (AnimViewpoint *camera, int axis)
{
  camera->yaw = axis == 0 ? -G_PI_2 : 0;
  camera->pitch = axis == 1 ? G_PI_2 : 0;
}

/* The slice's cells that are in view. */
static AnimSpan
find_visible (const AnimGuides *guides)
{
  const AnimViewpoint *camera = guides->camera;
  AnimAabb view = anim_aabb_from_corners (
      anim_viewpoint_unproject (camera, (AnimVec2){ 0 }),
      anim_viewpoint_unproject (camera, (AnimVec2){ camera->width, camera->height }));
  int layer = anim_voxel_get (guides->layer.min, guides->axis);

  return anim_span_intersect (guides->layer,
                              anim_span_with (anim_aabb_get_span (view, ANIM_EDGES_INCLUSIVE),
                                              guides->axis, layer, layer + 1));
}

static AnimVec2
locate (const AnimGuides *guides, AnimVoxel corner)
{
  return anim_viewpoint_project (guides->camera, (AnimVec3){ corner.x, corner.y, corner.z });
}

void
anim_paint_slice_under (cairo_t *cr, const AnimGuides *guides)
{
  AnimSpan visible = find_visible (guides);
  AnimVec2 from = locate (guides, visible.min), to = locate (guides, visible.end);

  cairo_rectangle (cr, from.x, from.y, to.x - from.x, to.y - from.y);
  anim_paint_fill (cr, guides->theme->foreground, 0.06);
}

static void
paint_grid (cairo_t *cr, const AnimGuides *guides, AnimSpan visible)
{
  AnimVec2 from = locate (guides, visible.min), to = locate (guides, visible.end);
  AnimVoxel size = anim_span_get_size (visible);
  double scale = guides->camera->scale;

  for (int i = 0; i <= anim_voxel_get (size, anim_slice_get_across (guides->axis)); i++)
    cairo_rectangle (cr, floor (from.x + i * scale), to.y, 1, from.y - to.y);
  for (int i = 0; i <= anim_voxel_get (size, anim_slice_get_upward (guides->axis)); i++)
    cairo_rectangle (cr, from.x, floor (to.y + i * scale), to.x - from.x, 1);
  anim_paint_fill (cr, guides->theme->background, guides->theme->high_contrast ? 1 : 0.6);
}

static void
paint_depths (cairo_t *cr, const AnimGuides *guides, AnimSpan visible)
{
  const AnimFill *fill = guides->scene->fill;
  double scale = guides->camera->scale;

  for (gint64 i = 0; i < anim_span_count (visible); i++)
    {
      AnimVoxel cell = anim_span_get_cell (visible, i);
      AnimVec2 corner = locate (guides, cell);
      int depth = anim_fill_get_depth (fill, cell);
      char text[16];

      if (depth > guides->depth || depth < guides->shallowest)
        continue;
      g_snprintf (text, sizeof text, "%d", depth);
      anim_paint_set_color (
          cr, anim_color_from_rgb (anim_depth_fraction (fill, depth) < 0.6 ? 0x000000 : 0xffffff),
          0.85);
      anim_paint_text (cr, guides->theme, text, corner.x + scale / 2 + 0.5,
                       corner.y - scale / 2 + 0.5, scale - 1, ANIM_TEXT_CENTER | ANIM_TEXT_WHOLE);
    }
}

/* Numbers the cells along @axis, beside the slice or at the edge of the view. */
static void
paint_ruler (cairo_t *cr, const AnimGuides *guides, AnimSpan visible, int axis, gboolean upward)
{
  int min = anim_voxel_get (visible.min, axis), end = anim_voxel_get (visible.end, axis);
  double scale = guides->camera->scale, digits = log10 (MAX (MAX (ABS (min), ABS (end)), 1)) + 1;
  int step = anim_round_step ((upward ? 22 : 14 + 8 * digits) / scale);

  for (int at = (int) ceil ((double) min / step) * step; at < end; at += step)
    {
      AnimVec2 corner = locate (guides, anim_voxel_with (visible.min, axis, at));
      char text[16];

      g_snprintf (text, sizeof text, "%d", at);
      if (upward)
        anim_paint_text (cr, guides->theme, text, fmax (corner.x - 5, 8 * digits),
                         corner.y - scale / 2, 0, ANIM_TEXT_END);
      else
        anim_paint_text (cr, guides->theme, text, corner.x + scale / 2,
                         fmin (corner.y + 9, guides->camera->height - 24), 0, ANIM_TEXT_CENTER);
    }
}

static void
paint_axes (cairo_t *cr, const AnimGuides *guides, AnimSpan visible)
{
  int across = anim_slice_get_across (guides->axis), upward = anim_slice_get_upward (guides->axis);
  g_autofree char *across_label = anim_axis_dup_label (across),
                  *upward_label = anim_axis_dup_label (upward);
  g_autofree char *across_text = g_strconcat (across_label, " →", NULL),
                  *upward_text = g_strconcat ("↑ ", upward_label, NULL);
  g_autofree char *layer = g_strdup_printf ("%c = %d", 'x' + guides->axis,
                                            anim_voxel_get (guides->layer.min, guides->axis));
  const AnimViewpoint *camera = guides->camera;

  anim_paint_set_dim (cr, guides->theme);
  if (anim_span_count (visible) > 0)
    {
      paint_ruler (cr, guides, visible, across, FALSE);
      paint_ruler (cr, guides, visible, upward, TRUE);
    }
  anim_paint_text (cr, guides->theme, upward_text, 10, 12, 0, ANIM_TEXT_START);
  anim_paint_text (cr, guides->theme, across_text, camera->width - 10, camera->height - 10, 0,
                   ANIM_TEXT_END);
  anim_paint_set_color (cr, guides->theme->accent, 1);
  anim_paint_text (cr, guides->theme, layer, camera->width - 10, 12, 0,
                   ANIM_TEXT_END | ANIM_TEXT_BOLD);
}

void
anim_paint_slice_over (cairo_t *cr, const AnimGuides *guides)
{
  const int most = ANIM_MAX_COORDINATE + 1,
            layer = anim_voxel_get (guides->layer.min, guides->axis);
  AnimSpan visible = find_visible (guides),
           plane = { { -most, -most, -most }, { most, most, most } };

  if (guides->camera->scale >= GRID_SCALE && anim_span_count (visible) > 0)
    paint_grid (cr, guides, visible);
  if (guides->camera->scale >= NUMBER_SCALE && guides->scene != NULL)
    paint_depths (cr, guides, visible);
  anim_guides_paint_marks (cr, guides, anim_span_with (plane, guides->axis, layer, layer + 1));
  paint_axes (cr, guides, visible);
}
