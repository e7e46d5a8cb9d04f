#include <math.h>

#include "render/volume/anim-voxel-painter.h"
#include "support/volumes.h"

#define ROOM "Bounds=-3,0,2,17,6,12 Walls=4,0,2,5,4,9;9,2,5,14,2,12 Seeds=0,1,4;16,6,11,5;40,0,0,2"

static AnimVoxelScene *
make_scene (const char *keys)
{
  return anim_voxel_scene_new (make_fill (keys), (AnimWatcher){ 0 }, NULL);
}

static gboolean
is_solid (const AnimFill *fill, const AnimVoxelLook *look, AnimVoxel cell)
{
  int depth = anim_fill_get_depth (fill, cell);

  return anim_span_contains (look->clip, cell) &&
         ((look->newest_only ? depth == look->depth : depth <= look->depth) ||
          (look->walls && anim_grid_contains (fill->walls, cell)));
}

/* The oracle: a ray against every cell's box. */
static gboolean
cast_ray (const AnimFill *fill,
          const AnimVoxelLook *look,
          const AnimViewpoint *camera,
          AnimVec2 place,
          AnimVoxel *hit)
{
  AnimVec3 from = anim_viewpoint_unproject (camera, place),
           way = anim_viewpoint_get_axes (camera).forward;
  double nearest = INFINITY;

  for (int i = 0; i < anim_span_count (fill->walls->span); i++)
    {
      AnimVoxel cell = anim_span_get_cell (fill->walls->span, i);
      AnimVec3 low = { (cell.x - from.x) / way.x, (cell.y - from.y) / way.y,
                       (cell.z - from.z) / way.z };
      AnimAabb times = anim_aabb_from_corners (
          low, anim_vec3_add (low, (AnimVec3){ 1 / way.x, 1 / way.y, 1 / way.z }));
      double in = fmax (fmax (times.min.x, times.min.y), times.min.z);

      if (in < fmin (fmin (times.max.x, times.max.y), times.max.z) && in < nearest &&
          is_solid (fill, look, cell))
        {
          nearest = in;
          *hit = cell;
        }
    }
  return isfinite (nearest);
}

static guint32
pixel_at (cairo_surface_t *surface, int x, int y)
{
  return ((guint32 *) cairo_image_surface_get_data (
      surface))[y * cairo_image_surface_get_width (surface) + x];
}

/* Shading scales the three channels alike. */
static void
assert_shade_of (guint32 pixel, guint32 color)
{
  double light = (double) (pixel >> 16 & 0xff) / (color >> 16);

  g_assert_cmpfloat (light, >, 0.6);
  g_assert_cmpfloat_with_epsilon (pixel >> 8 & 0xff, (color >> 8 & 0xff) * light, 4);
  g_assert_cmpfloat_with_epsilon (pixel & 0xff, (color & 0xff) * light, 4);
}

static void
test_against_rays (void)
{
  g_autoptr (AnimVoxelScene) scene = make_scene (ROOM);
  g_autoptr (GRand) random = g_rand_new_with_seed (7);
  const AnimFill *fill = scene->fill;
  int hits = 0;

  for (int round = 0; round < 24; round++)
    {
      AnimViewpoint camera = {
        .yaw = round * 0.83 + 0.1, .pitch = sin (round + 0.5), .width = 150, .height = 90
      };
      AnimVoxelLook look = { fill->walls->span, 2 + round, .newest_only = round % 3 == 0,
                             .walls = round % 2 };
      cairo_surface_t *surface;

      look.clip.end.y -= round % 4;
      anim_viewpoint_fit (&camera, fill->walls->span, round % 5 == 0 ? -40 : 2);
      surface = anim_render_voxels (scene, &look, &camera);
      for (int i = 0; i < 60; i++)
        {
          int x = g_rand_int_range (random, 0, 150), y = g_rand_int_range (random, 0, 90);
          AnimVec2 place = { x + 0.5, y + 0.5 };
          AnimVoxel expected = { 0 }, picked = { 0 };
          gboolean hit = cast_ray (fill, &look, &camera, place, &expected);

          g_assert_cmpint (anim_pick_voxel (scene, &look, &camera, place, &picked), ==, hit);
          g_assert_true (anim_voxel_equal (picked, expected));
          g_assert_cmpuint (pixel_at (surface, x, y) >> 24, ==, hit ? 255 : 0);
          if (hit && !anim_grid_contains (fill->walls, expected))
            assert_shade_of (pixel_at (surface, x, y),
                             anim_depth_color (
                                 anim_depth_fraction (fill, anim_fill_get_depth (fill, expected))));
          hits += hit;
        }
      cairo_surface_destroy (surface);
    }
  g_assert_cmpint (hits, >, 200);
}

static void
test_compass (void)
{
  AnimViewpoint camera = { .scale = 10, .width = 100, .height = 100 };

  g_assert_cmpfloat (anim_vec2_distance (anim_viewpoint_project (&camera, (AnimVec3){ 1, 2, 3 }),
                                         (AnimVec2){ 60, 30 }),
                     <, 1e-7);
  camera.pitch = G_PI_2;
  g_assert_cmpfloat (anim_vec2_distance (anim_viewpoint_project (&camera, (AnimVec3){ 1, 2, 3 }),
                                         (AnimVec2){ 60, 20 }),
                     <, 1e-7);

  camera.yaw = camera.pitch = 0.7;
  anim_viewpoint_pin (&camera, (AnimVec3){ 1, 2, 3 }, (AnimVec2){ 5, 95 });
  g_assert_cmpfloat (anim_vec2_distance (anim_viewpoint_project (&camera, (AnimVec3){ 1, 2, 3 }),
                                         (AnimVec2){ 5, 95 }),
                     <, 1e-7);
}

static void
test_totals (void)
{
  g_autoptr (AnimVoxelScene) scene = make_scene (ROOM);
  g_autoptr (AnimVoxelScene) flat = make_scene ("Bounds=0,0,0,4,4,0 Edges=half-open Seeds=1,1,0");

  for (int depth = -1; depth <= scene->fill->last_depth + 1; depth++)
    {
      int count = 0;

      for (int i = 0; i < scene->fill->count; i++)
        count += anim_fill_get_visit (scene->fill, i).depth <= depth;
      g_assert_cmpint (anim_voxel_scene_count_to (scene, depth), ==, count);
    }
  g_assert_cmpint (anim_voxel_scene_count_to (flat, 0), ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/voxels/against-rays", test_against_rays);
  g_test_add_func ("/voxels/compass", test_compass);
  g_test_add_func ("/voxels/totals", test_totals);
  return g_test_run ();
}
