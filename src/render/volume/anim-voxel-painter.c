#include "render/volume/anim-voxel-painter.h"

#include <math.h>

#define WALL_COLOR 0xff9aa0a8
#define FAINT_ALPHA 56
#define N_COLORS 256

/* Lets neighbouring faces overlap by a hair, so that rounding leaves no pixel between them. */
#define OVERLAP 1e-6

/* Pixels from x0,y0 up to, but not including, x1,y1. */
typedef struct
{
  int x0, y0, x1, y1;
} Area;

/* One of the sides of a cube that face the camera. All cubes look the same, but for their place. */
typedef struct
{
  AnimVoxel outward;
  AnimVec2 corner, low, high; /* its first corner and its bounds, from the cube's first corner */
  AnimVec2 to_u, to_v;        /* from pixels to the face's own coordinates, each from 0 to 1 */
  double line_u, line_v;
  int light; /* out of 256 */
} Face;

/* Cells are counted from the corner of the bounds. */
typedef struct
{
  const AnimVoxelScene *scene;
  const AnimVoxelLook *look;
  AnimSpan clip;
  AnimVoxel flip;            /* 1 on each axis whose far end is the nearer to the camera */
  AnimVec2 origin, steps[3]; /* where cell 0,0,0 is in the picture, and what each axis adds */
  Face faces[3];
  int n_faces;
  guint32 colors[N_COLORS];

  int width, height;
  guint32 *pixels;
  guint64 *covered; /* a bit for each pixel, in rows of whole words */
  int words;
  AnimVoxel last_drawn;
} Walk;

static guint32
dim (guint32 color, int light)
{
  return (color & 0xff000000) | ((color & 0xff00ff) * light >> 8 & 0xff00ff) |
         ((color & 0xff00) * light >> 8 & 0xff00);
}

static inline int
to_pixel (double place, int most)
{
  return place <= 0 ? 0 : place >= most ? most : (int) (place + 0.5);
}

/* The pixels whose centres lie from @low to @high, counted from @at. */
static inline Area
find_area (const Walk *walk, AnimVec2 at, AnimVec2 low, AnimVec2 high)
{
  return (Area){ to_pixel (at.x + low.x - OVERLAP, walk->width),
                 to_pixel (at.y + low.y - OVERLAP, walk->height),
                 to_pixel (at.x + high.x + OVERLAP, walk->width),
                 to_pixel (at.y + high.y + OVERLAP, walk->height) };
}

static inline void
widen (AnimVec2 *low, AnimVec2 *high, AnimVec2 step, int count)
{
  *(step.x < 0 ? &low->x : &high->x) += step.x * count;
  *(step.y < 0 ? &low->y : &high->y) += step.y * count;
}

static inline AnimVec2
locate (const Walk *walk, AnimVoxel cell)
{
  const AnimVec2 *steps = walk->steps;

  return (
      AnimVec2){ walk->origin.x + cell.x * steps[0].x + cell.y * steps[1].x + cell.z * steps[2].x,
                 walk->origin.y + cell.x * steps[0].y + cell.y * steps[1].y + cell.z * steps[2].y };
}

/* Whether any pixel that @span could touch is still clear. */
static gboolean
may_show (const Walk *walk, AnimSpan span)
{
  AnimVoxel size = anim_span_get_size (span);
  AnimVec2 low = { 0 }, high = { 0 };
  Area area;

  widen (&low, &high, walk->steps[0], size.x);
  widen (&low, &high, walk->steps[1], size.y);
  widen (&low, &high, walk->steps[2], size.z);
  area = find_area (walk, locate (walk, span.min), low, high);

  for (int x = area.x0; x < area.x1; x = (x / 64 + 1) * 64)
    {
      guint64 wanted = G_MAXUINT64 >> (64 - MIN (area.x1 - x, 64 - x % 64)) << x % 64;

      for (int y = area.y0; y < area.y1; y++)
        if ((~walk->covered[y * walk->words + x / 64] & wanted) != 0)
          return TRUE;
    }
  return FALSE;
}

/* Premultiplied, and 0 if there is nothing to draw. */
static inline guint32
get_color (const Walk *walk, AnimVoxel cell)
{
  const AnimFill *fill = walk->scene->fill;
  const AnimVoxelLook *look = walk->look;
  guint32 index, color;
  int depth;

  if (!anim_span_contains (walk->clip, cell))
    return 0;

  index = (cell.y * fill->walls->size.z + cell.z) * fill->walls->size.x + cell.x;
  depth = anim_fill_get_depth_at (fill, index);
  if (depth != ANIM_FILL_UNREACHED)
    {
      color = walk->colors[(int) (anim_depth_fraction (fill, depth) * (N_COLORS - 1))];
      if (look->newest_only ? depth == look->depth : depth <= look->depth)
        return 0xff000000 | color;
      if (look->faint)
        return FAINT_ALPHA << 24 | dim (color, FAINT_ALPHA);
    }
  return look->walls && anim_bits_get (fill->walls->bits, index) ? WALL_COLOR : 0;
}

static gboolean
draw_face (Walk *walk, const Face *face, AnimVec2 at, guint32 color)
{
  Area area = find_area (walk, at, face->low, face->high);
  guint32 inside = dim (color, face->light), border = dim (inside, 200);
  gboolean drawn = FALSE;

  for (int y = area.y0; y < area.y1; y++)
    {
      guint64 *covered = walk->covered + (gsize) y * walk->words;
      double down = y + 0.5 - at.y - face->corner.y;

      for (int x = area.x0; x < area.x1; x++)
        {
          double across = x + 0.5 - at.x - face->corner.x;
          double u = 0.5 - fabs (across * face->to_u.x + down * face->to_u.y - 0.5);
          double v = 0.5 - fabs (across * face->to_v.x + down * face->to_v.y - 0.5);

          if (u < -OVERLAP || v < -OVERLAP || anim_bits_get (covered, x))
            continue;
          anim_bits_set (covered, x);
          walk->pixels[(gsize) y * walk->width + x] =
              u < face->line_u || v < face->line_v ? border : inside;
          drawn = TRUE;
        }
    }
  return drawn;
}

static void
draw_cell (Walk *walk, AnimVoxel cell)
{
  guint32 color = get_color (walk, cell);

  for (int i = 0; color != 0 && i < walk->n_faces; i++)
    if (get_color (walk, anim_voxel_add (cell, walk->faces[i].outward)) == 0 &&
        draw_face (walk, &walk->faces[i], locate (walk, cell), color))
      walk->last_drawn = cell;
}

static void
draw_leaf (Walk *walk, AnimSpan span)
{
  AnimVoxel size = anim_span_get_size (span);

  for (int y = 0; y < size.y; y++)
    for (int z = 0; z < size.z; z++)
      for (int x = 0; x < size.x; x++)
        draw_cell (walk, (AnimVoxel){ walk->flip.x ? span.end.x - 1 - x : span.min.x + x,
                                      walk->flip.y ? span.end.y - 1 - y : span.min.y + y,
                                      walk->flip.z ? span.end.z - 1 - z : span.min.z + z });
}

static gboolean
has_content (const AnimVoxelLook *look, const AnimVoxelNode *node)
{
  if (look->walls && node->has_walls)
    return TRUE;
  if (look->faint)
    return node->first_depth <= node->last_depth;
  return node->first_depth <= look->depth &&
         (!look->newest_only || node->last_depth >= look->depth);
}

/* The tree is at most 26 levels deep. */
static void
draw_node (Walk *walk, int level, AnimVoxel at) /* NOLINT(misc-no-recursion) */
{
  int side = 1 << (level + ANIM_VOXEL_LEAF_SHIFT);
  AnimVoxel min = { at.x * side, at.y * side, at.z * side };
  AnimSpan span = anim_span_intersect (
      walk->clip, (AnimSpan){ min, anim_voxel_add (min, (AnimVoxel){ side, side, side }) });

  if (anim_span_count (span) == 0 ||
      !has_content (walk->look, anim_voxel_level_get (&walk->scene->levels[level], at)) ||
      !may_show (walk, span))
    return;

  if (level == 0)
    draw_leaf (walk, span);
  for (int i = 0; level > 0 && i < 8; i++)
    draw_node (walk, level - 1,
               (AnimVoxel){ at.x * 2 + ((i & 1) ^ walk->flip.x),
                            at.y * 2 + ((i >> 2) ^ walk->flip.y),
                            at.z * 2 + ((i >> 1 & 1) ^ walk->flip.z) });
}

/* Adds the face across @axis, which the camera looks along by @forward. */
static void
add_face (Walk *walk, int axis, double forward)
{
  static const int lights[] = { 178, 256, 212 };
  AnimVec2 u = walk->steps[(axis + 1) % 3], v = walk->steps[(axis + 2) % 3];
  double area = anim_vec2_cross (u, v), line = walk->look->line_width / 2;
  int sign = forward < 0 ? 1 : -1;
  Face *face = &walk->faces[walk->n_faces];

  if (forward == 0 || area == 0)
    return;

  face->outward = (AnimVoxel){ axis == 0 ? sign : 0, axis == 1 ? sign : 0, axis == 2 ? sign : 0 };
  face->corner = face->low = face->high = anim_vec2_scale (walk->steps[axis], forward < 0);
  widen (&face->low, &face->high, u, 1);
  widen (&face->low, &face->high, v, 1);
  face->to_u = (AnimVec2){ v.y / area, -v.x / area };
  face->to_v = (AnimVec2){ -u.y / area, u.x / area };
  face->line_u = line > 0 ? line * anim_vec2_length (face->to_u) : -1;
  face->line_v = line > 0 ? line * anim_vec2_length (face->to_v) : -1;

  /* A face turned squarely to the camera has its true colour, as the legend shows it. */
  face->light = lights[axis] + (int) lround ((256 - lights[axis]) * pow (forward, 8));
  walk->n_faces++;
}

/* Draws the part of the view that starts at @corner into the walk's pixels. */
static void
draw_scene (Walk *walk, const AnimViewpoint *camera, AnimVec2 corner)
{
  AnimSpan bounds = walk->scene->fill->walls->span,
           clip = anim_span_intersect (bounds, walk->look->clip);
  AnimViewpointAxes axes = anim_viewpoint_get_axes (camera);
  AnimVec3 right = anim_vec3_scale (axes.right, camera->scale),
           down = anim_vec3_scale (axes.up, -camera->scale);
  g_autofree guint64 *covered = NULL;

  walk->words = walk->width / 64 + 1;
  walk->covered = covered = g_new0 (guint64, (gsize) walk->words * walk->height);
  walk->clip = (AnimSpan){ anim_voxel_subtract (clip.min, bounds.min),
                           anim_voxel_subtract (clip.end, bounds.min) };
  walk->flip = (AnimVoxel){ axes.forward.x < 0, axes.forward.y < 0, axes.forward.z < 0 };
  walk->origin =
      anim_vec2_subtract (anim_viewpoint_project (camera, anim_span_get_box (bounds).min), corner);
  walk->steps[0] = (AnimVec2){ right.x, down.x };
  walk->steps[1] = (AnimVec2){ right.y, down.y };
  walk->steps[2] = (AnimVec2){ right.z, down.z };
  add_face (walk, 0, axes.forward.x);
  add_face (walk, 1, axes.forward.y);
  add_face (walk, 2, axes.forward.z);
  for (int i = 0; i < N_COLORS; i++)
    walk->colors[i] = anim_ramp_get_color (&walk->look->ramp, i / (N_COLORS - 1.0));

  if (walk->scene->n_levels > 0)
    draw_node (walk, walk->scene->n_levels - 1, (AnimVoxel){ 0 });
  walk->covered = NULL;
}

cairo_surface_t *
anim_render_voxels (const AnimVoxelScene *scene,
                    const AnimVoxelLook *look,
                    const AnimViewpoint *camera)
{
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, camera->width, camera->height);
  Walk walk = { scene, look, .width = camera->width, .height = camera->height };

  cairo_surface_flush (surface);
  walk.pixels = (guint32 *) cairo_image_surface_get_data (surface);
  if (walk.pixels != NULL)
    {
      draw_scene (&walk, camera, (AnimVec2){ 0 });
      cairo_surface_mark_dirty (surface);
    }
  return surface;
}

gboolean
anim_pick_voxel (const AnimVoxelScene *scene,
                 const AnimVoxelLook *look,
                 const AnimViewpoint *camera,
                 AnimVec2 place,
                 AnimVoxel *cell)
{
  guint32 pixel = 0;
  Walk walk = { scene, look, .width = 1, .height = 1, .pixels = &pixel };

  draw_scene (&walk, camera, anim_vec2_subtract (place, (AnimVec2){ 0.5, 0.5 }));
  if (pixel != 0)
    *cell = anim_voxel_add (walk.last_drawn, scene->fill->walls->span.min);
  return pixel != 0;
}
