#include "render/volume/anim-volume-guides.h"

#include <math.h>

#include "document/volume/anim-volume-edits.h"

/* Cairo's coordinates are fixed point, and wrap round not far past this many pixels. */
#define REACH 1e6

/* Past this many, a wall's outline is drawn only while it is selected. */
#define MAX_OUTLINES 400

void
anim_guides_trace (cairo_t *cr, const AnimGuides *guides, AnimAabb box)
{
  double reach = REACH / guides->camera->scale;
  AnimAabb near = anim_aabb_from_center (guides->camera->target, (AnimVec3){ reach, reach, reach });
  AnimVec2 corners[8];

  if (!anim_aabb_intersection (box, near, &box))
    return;

  for (int i = 0; i < 8; i++)
    corners[i] = anim_viewpoint_project (
        guides->camera, (AnimVec3){ i & 1 ? box.max.x : box.min.x, i & 2 ? box.max.y : box.min.y,
                                    i & 4 ? box.max.z : box.min.z });
  for (int i = 0; i < 8; i++)
    for (int bit = 1; bit < 8; bit *= 2)
      if ((i & bit) == 0)
        {
          cairo_move_to (cr, floor (corners[i].x) + 0.5, floor (corners[i].y) + 0.5);
          cairo_line_to (cr, floor (corners[i | bit].x) + 0.5, floor (corners[i | bit].y) + 0.5);
        }
}

/* With a halo, so that it shows on cells of any colour. */
static void
stroke (cairo_t *cr, const AnimTheme *theme, AnimColor color, double width)
{
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  anim_paint_set_color (cr, theme->background, 0.45);
  cairo_set_line_width (cr, width + 2);
  cairo_stroke_preserve (cr);
  anim_paint_stroke (cr, color, 1, width);
}

static void
paint_outlines (cairo_t *cr, const AnimGuides *guides, AnimSpan cells)
{
  const AnimVolume *volume = guides->volume;
  int n_walls = (int) anim_volume_get_n_walls (volume);

  for (int i = ANIM_VOLUME_BOX_BOUNDS, drawn = 0; i < n_walls; i++)
    {
      AnimAabb box = anim_volume_get_box (volume, i);
      AnimSpan reach = anim_aabb_get_span (box, ANIM_EDGES_INCLUSIVE),
               covered = anim_aabb_get_span (box, volume->edges);

      /* A box that covers no cells is shown where it would. */
      if (anim_span_count (
              anim_span_intersect (anim_span_count (covered) > 0 ? covered : reach, cells)) == 0 ||
          (i != guides->box && drawn++ > MAX_OUTLINES))
        continue;

      anim_guides_trace (cr, guides, box);
      if (i == guides->box)
        stroke (cr, guides->theme, guides->theme->accent, 3);
      else
        stroke (cr, guides->theme, i < 0 ? guides->theme->intro : guides->theme->foreground, 1);
    }
}

static void
paint_seed (cairo_t *cr, const AnimGuides *guides, AnimVoxel cell)
{
  AnimVec2 at = anim_viewpoint_project (
      guides->camera, anim_aabb_get_center (anim_span_get_box (anim_span_of_cell (cell))));
  double radius = CLAMP (guides->camera->scale * 0.3, 3.5, 7);

  if (anim_vec2_length (at) > REACH)
    return;

  cairo_new_sub_path (cr);
  cairo_arc (cr, at.x, at.y, radius, 0, 2 * G_PI);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_fill_preserve (cr);
  cairo_set_source_rgb (cr, 0.1, 0.1, 0.1);
  cairo_set_line_width (cr, 2);
  cairo_stroke (cr);
}

void
anim_guides_paint_marks (cairo_t *cr, const AnimGuides *guides, AnimSpan cells)
{
  paint_outlines (cr, guides, cells);
  for (guint i = 0; i < anim_volume_get_n_seeds (guides->volume); i++)
    if (anim_span_contains (cells, g_array_index (guides->volume->seeds, AnimVisit, i).cell))
      paint_seed (cr, guides, g_array_index (guides->volume->seeds, AnimVisit, i).cell);

  if (anim_span_count (anim_span_intersect (guides->pointed, cells)) > 0)
    {
      anim_guides_trace (cr, guides, anim_span_get_box (guides->pointed));
      stroke (cr, guides->theme, guides->theme->foreground, 2);
    }
}

char *
anim_axis_dup_label (int axis)
{
  static const AnimVoxelFacing facings[] = { ANIM_VOXEL_FACING_EAST, ANIM_VOXEL_FACING_UP,
                                             ANIM_VOXEL_FACING_NORTH };

  return g_strdup_printf ("%s +%c", anim_voxel_facing_get_label (facings[axis]), 'x' + axis);
}

int
anim_round_step (double least)
{
  int step = 1;

  for (int i = 0; step < least && step < ANIM_MAX_COORDINATE; i++)
    step = i % 3 == 1 ? step / 2 * 5 : step * 2;
  return step;
}
