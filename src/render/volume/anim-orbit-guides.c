/* The guides of the 3D view. */

#include <glib/gi18n.h>
#include <math.h>

#include "render/volume/anim-volume-guides.h"

#define AXIS_LENGTH 20
#define LABEL_MARGIN 22
#define LEGEND_WIDTH 72
#define MAX_GRID_LINES 64

static void
paint_floor (cairo_t *cr, const AnimGuides *guides, AnimSpan bounds)
{
  AnimSpan ground = anim_span_with (bounds, 1, bounds.min.y, bounds.min.y);

  for (int axis = 0; axis <= 2; axis += 2)
    {
      int min = anim_voxel_get (bounds.min, axis), end = anim_voxel_get (bounds.end, axis);
      int step =
          anim_round_step (fmax (7 / guides->camera->scale, (double) (end - min) / MAX_GRID_LINES));

      for (int at = min + step; at < end; at += step)
        {
          AnimAabb line = anim_span_get_box (anim_span_with (ground, axis, at, at));
          AnimVec2 from = anim_viewpoint_project (guides->camera, line.min),
                   to = anim_viewpoint_project (guides->camera, line.max);

          cairo_move_to (cr, from.x, from.y);
          cairo_line_to (cr, to.x, to.y);
        }
    }
  anim_guides_trace (cr, guides, anim_span_get_box (bounds));
  anim_paint_stroke (cr, guides->theme->foreground, guides->theme->high_contrast ? 0.5 : 0.16, 1);
}

/* Names the sides of the floor that are turned to the camera. */
static void
paint_compass (cairo_t *cr, const AnimGuides *guides, AnimSpan bounds)
{
  AnimAabb ground = anim_span_get_box (anim_span_with (bounds, 1, bounds.min.y, bounds.min.y));
  AnimViewpointAxes axes = anim_viewpoint_get_axes (guides->camera);

  anim_paint_set_dim (cr, guides->theme);
  for (AnimVoxelFacing facing = 0; facing < ANIM_N_VOXEL_FACINGS; facing++)
    {
      AnimVoxel offset = anim_voxel_facing_get_offset (facing);
      AnimVec3 way = { offset.x, 0, offset.z }, far = anim_vec3_scale (way, ANIM_MAX_COORDINATE);
      AnimVec2 edge = anim_viewpoint_project (
          guides->camera,
          anim_aabb_nearest_point (ground, anim_vec3_add (anim_aabb_get_center (ground), far)));
      double x = edge.x + 28 * anim_vec3_dot (way, axes.right);

      if (edge.x > 0 && edge.x < guides->camera->width)
        x = fmax (fmin (x, guides->camera->width - LABEL_MARGIN), LABEL_MARGIN);
      if (anim_vec3_dot (way, axes.forward) < 0)
        anim_paint_text (cr, guides->theme, anim_voxel_facing_get_label (facing), x, edge.y + 14, 0,
                         ANIM_TEXT_CENTER);
    }
}

void
anim_paint_orbit_under (cairo_t *cr, const AnimGuides *guides)
{
  AnimSpan bounds = anim_volume_get_span (guides->volume);

  paint_floor (cr, guides, bounds);
  paint_compass (cr, guides, bounds);
}

static void
paint_axes (cairo_t *cr, const AnimGuides *guides)
{
  AnimViewpoint corner = { .yaw = guides->camera->yaw, .pitch = guides->camera->pitch, .scale = 1 };
  const AnimVec2 middle = { 82, 44 };

  for (int axis = 0; axis < 3; axis++)
    {
      AnimVec2 way =
          anim_viewpoint_project (&corner, (AnimVec3){ axis == 0, axis == 1, axis == 2 });
      AnimVec2 tip = anim_vec2_add (middle, anim_vec2_scale (way, AXIS_LENGTH));
      g_autofree char *label = anim_axis_dup_label (axis);

      /* An axis that points nearly at the camera has no direction to show. */
      if (anim_vec2_length (way) < 0.3)
        continue;

      anim_paint_set_dim (cr, guides->theme);
      cairo_set_line_width (cr, 1.5);
      cairo_move_to (cr, middle.x, middle.y);
      cairo_line_to (cr, tip.x, tip.y);
      cairo_stroke (cr);
      /* Up is always straight up, so the other two keep their labels to either side of it. */
      if (axis == 1)
        anim_paint_text (cr, guides->theme, label, middle.x, middle.y - AXIS_LENGTH - 12, 0,
                         ANIM_TEXT_CENTER);
      else
        anim_paint_text (cr, guides->theme, label, tip.x + copysign (4, way.x), tip.y, 0,
                         way.x < 0 ? ANIM_TEXT_END : ANIM_TEXT_START);
    }
}

static void
paint_legend (cairo_t *cr, const AnimGuides *guides, const AnimFill *fill)
{
  g_autofree char *first = g_strdup_printf (_ ("Depth %d"), fill->first_depth);
  g_autofree char *last = g_strdup_printf ("%d", fill->last_depth);
  double x = 10, y = guides->camera->height - 12;

  anim_paint_set_dim (cr, guides->theme);
  x += anim_paint_text (cr, guides->theme, first, x, y, 0, ANIM_TEXT_START) + 6;
  anim_paint_text (cr, guides->theme, last, x + LEGEND_WIDTH + 6, y, 0, ANIM_TEXT_START);
  for (int i = 0; i < LEGEND_WIDTH; i++)
    {
      cairo_rectangle (cr, x + i, y - 4, 1, 8);
      anim_paint_fill (cr, anim_color_from_rgb (anim_depth_color (i / (LEGEND_WIDTH - 1.0))), 1);
    }
}

void
anim_paint_orbit_over (cairo_t *cr, const AnimGuides *guides)
{
  const int most = ANIM_MAX_COORDINATE + 1;

  anim_guides_trace (cr, guides, anim_span_get_box (guides->layer));
  anim_paint_stroke (cr, guides->theme->accent, 0.55, 1);

  anim_guides_paint_marks (cr, guides, (AnimSpan){ { -most, -most, -most }, { most, most, most } });
  paint_axes (cr, guides);
  if (guides->scene != NULL && guides->scene->fill->last_depth > guides->scene->fill->first_depth)
    paint_legend (cr, guides, guides->scene->fill);
}
