/* What a player shows, as a frame of a picture: its pose, its skins and its attachments. */

#include <math.h>

#include "codecs/anim-pixels.h"
#include "formats/export/anim-picture.h"

/* Further out than any picture reaches, and still an int. */
#define FAR 1e8

/* It has no padding, so lists of it are compared as bytes. */
typedef struct
{
  const AnimFrame *frame;
  cairo_matrix_t matrix; /* from its canvas to that of the cel's own frame, zoomed */
  double opacity, tint[3];
  AnimFlip flip;
  gboolean shadow;
} Layer;

static void
snap_to_pixels (cairo_matrix_t *matrix)
{
  matrix->x0 = floor (matrix->x0 + 0.5);
  matrix->y0 = floor (matrix->y0 + 0.5);
}

static Layer
make_layer (const AnimPart *part, const AnimPlayerPose *pose, int zoom)
{
  const AnimFrame *host =
      anim_art_get_frame (anim_compiled_of (&part->info->definition)->art, part->frame);
  const AnimFrame *frame = anim_art_get_frame (anim_part_get_sprite (part)->art, part->frame);
  Layer layer = {
    .frame = frame,
    .opacity = part->shadow ? part->opacity * ANIM_SHADOW_OPACITY : part->opacity,
    .tint = { part->red * pose->red, part->green * pose->green, part->blue * pose->blue },
    .flip = (part->flip_x ? ANIM_FLIP_HORIZONTAL : 0) | (part->flip_y ? ANIM_FLIP_VERTICAL : 0),
    .shadow = part->shadow,
  };
  int x, y;

  anim_skin_center_frame (host, frame, &x, &y);
  cairo_matrix_init (&layer.matrix, zoom, 0, 0, zoom, part->x * zoom, part->y * zoom);
  cairo_matrix_rotate (&layer.matrix, part->angle * G_PI / 180);
  cairo_matrix_scale (&layer.matrix, part->scale_x, part->scale_y);
  cairo_matrix_translate (&layer.matrix,
                          (part->flip_x ? host->width - frame->width - x : x) - part->pivot_x,
                          (part->flip_y ? host->height - frame->height - y : y) - part->pivot_y);
  snap_to_pixels (&layer.matrix);
  return layer;
}

static int
keep_near (double place)
{
  return (int) fmax (fmin (place, FAR), -FAR);
}

static AnimRect
find_area (const Layer *layer)
{
  AnimExtent extent = anim_extent_include (ANIM_NO_EXTENT, &layer->matrix, layer->frame->width,
                                           layer->frame->height);
  int x = keep_near (extent.left), y = keep_near (extent.top);

  return (AnimRect){ x, y, keep_near (extent.right) - x, keep_near (extent.bottom) - y };
}

/* Lists the frame's layers, and grows its canvas to hold them. */
static void
add_layers (AnimPicture *picture,
            AnimPictureFrame *frame,
            const AnimPlayer *player,
            const AnimPlayerPose *pose,
            int zoom)
{
  AnimPart parts[ANIM_MAX_PARTS];
  Layer layers[ANIM_MAX_PARTS];
  int count = anim_player_parts (player, parts);
  g_autoptr (GBytes) list = NULL;

  for (int i = 0; i < count; i++)
    {
      layers[i] = make_layer (&parts[i], pose, zoom);
      if (!layers[i].shadow)
        frame->canvas = anim_rect_unite (frame->canvas, find_area (&layers[i]));
    }

  list = g_bytes_new (layers, count * sizeof *layers);
  if ((frame->layers = g_hash_table_lookup (picture->layer_lists, list)) == NULL)
    g_hash_table_add (picture->layer_lists, frame->layers = g_steal_pointer (&list));
}

AnimPictureFrame
anim_picture_pose (AnimPicture *picture, const AnimPlayer *player, AnimPlayerPose pose)
{
  const AnimCompiled *compiled = anim_compiled_of (&player->shown->definition);
  const AnimFrame *own = anim_art_get_frame (compiled->art, player->frame);
  AnimPlace pivot = compiled->info.pivots[player->cel];
  int scale = picture->export->target->scale;

  /* What is attached may turn, and move by less than one of the art's pixels. */
  int zoom = compiled->info.n_attachments > 0 ? scale : 1;
  AnimPictureFrame frame = {
    .timed = { compiled, player->cel, player->frame, player->sample.shadow_frame },
    .canvas = { 0, 0, own->width * zoom, own->height * zoom },
    .enlargement = scale / zoom,
    .opacity = pose.opacity,
  };

  if (player->n_worn > 0 || compiled->info.n_attachments > 0 ||
      pose.red * pose.green * pose.blue < 1)
    add_layers (picture, &frame, player, &pose, zoom);

  cairo_matrix_init (&frame.matrix, frame.enlargement, 0, 0, frame.enlargement, pose.x * scale,
                     pose.y * scale);
  cairo_matrix_rotate (&frame.matrix, pose.rotation * G_PI / 180);
  cairo_matrix_scale (&frame.matrix, pose.scale_x, pose.scale_y);
  cairo_matrix_translate (&frame.matrix, frame.canvas.x - pivot.x * zoom,
                          frame.canvas.y - pivot.y * zoom);
  snap_to_pixels (&frame.matrix);
  return frame;
}

/* The pixel of the layer's frame at a place on its flipped canvas, or NULL. */
static const guint8 *
find_pixel (const Layer *layer, double u, double v)
{
  const AnimFrame *frame = layer->frame;
  int x = keep_near (floor (u)), y = keep_near (floor (v));

  x = (layer->flip & ANIM_FLIP_HORIZONTAL ? frame->width - 1 - x : x) - frame->x;
  y = (layer->flip & ANIM_FLIP_VERTICAL ? frame->height - 1 - y : y) - frame->y;
  if (x < 0 || x >= frame->area.width || y < 0 || y >= frame->area.height)
    return NULL;
  return anim_image_pixel (frame->image, frame->area.x + x, frame->area.y + y);
}

static void
draw_layer (AnimImage *image, AnimRect canvas, const Layer *layer)
{
  AnimRect area = find_area (layer);
  cairo_matrix_t back = layer->matrix;

  if (cairo_matrix_invert (&back) != CAIRO_STATUS_SUCCESS)
    return;

  for (int y = MAX (area.y, canvas.y); y < MIN (area.y + area.height, canvas.y + canvas.height);
       y++)
    for (int x = MAX (area.x, canvas.x); x < MIN (area.x + area.width, canvas.x + canvas.width);
         x++)
      {
        const guint8 *in = find_pixel (layer, back.xx * (x + 0.5) + back.xy * (y + 0.5) + back.x0,
                                       back.yx * (x + 0.5) + back.yy * (y + 0.5) + back.y0);
        guint8 over[4] = { 0 };

        if (in == NULL)
          continue;
        for (int i = 0; i < 3 && !layer->shadow; i++)
          over[i] = (guint8) (in[i] * layer->tint[i] + 0.5);
        over[3] = (guint8) lround (in[3] * layer->opacity);
        anim_pixel_blend (anim_image_pixel (image, x - canvas.x, y - canvas.y), over);
      }
}

AnimImage *
anim_picture_frame_render (const AnimPictureFrame *frame, GError **error)
{
  const Layer *layers;
  AnimImage *image;
  gsize size;

  if (frame->layers == NULL)
    return anim_timed_cel_render (&frame->timed, error);

  layers = g_bytes_get_data (frame->layers, &size);
  image = anim_image_new (frame->canvas.width, frame->canvas.height, error);
  for (gsize i = 0; image != NULL && i < size / sizeof *layers; i++)
    draw_layer (image, frame->canvas, &layers[i]);
  return image;
}
