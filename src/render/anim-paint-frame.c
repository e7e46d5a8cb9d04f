#include "render/anim-paint-frame-private.h"

#include <math.h>

#include "render/anim-paint-tint.h"

/* A part that is scaled to less would leave Cairo a matrix that it can't invert. */
#define MIN_PART_AREA 1e-8

/* Out of 255: art that differs less than this from white or black needs a mat to show on them. */
#define LEAST_CONTRAST 56

/* A frame is judged by this many of its rows, and of its columns. */
#define JUDGED_LINES 32

static const cairo_user_data_key_t content_key, vanishes_key;

static guint32
premultiply (guint32 channel, guint32 alpha)
{
  return (channel * alpha + 127) / 255;
}

/* Whether under a tenth of what is drawn stands out from white, or from black. */
static gboolean
vanishes (const AnimFrame *frame, AnimRect content)
{
  int drawn = 0, on_white = 0, on_black = 0;

  for (int y = 0; y < content.height; y += content.height / JUDGED_LINES + 1)
    for (int x = 0; x < content.width; x += content.width / JUDGED_LINES + 1)
      {
        const guint8 *pixel =
            anim_image_pixel (frame->image, frame->area.x + content.x - frame->x + x,
                              frame->area.y + content.y - frame->y + y);
        int lightness = (3 * pixel[0] + 6 * pixel[1] + pixel[2]) / 10;

        drawn += pixel[3] > 0;
        on_white += pixel[3] > 0 && 255 - lightness >= LEAST_CONTRAST;
        on_black += pixel[3] > 0 && MAX (pixel[0], MAX (pixel[1], pixel[2])) >= LEAST_CONTRAST;
      }
  return 10 * MIN (on_white, on_black) < drawn;
}

static gpointer
convert_frame (const AnimFrame *frame)
{
  AnimRect area = frame->area, content = anim_frame_find_content (frame);
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, area.width, area.height);
  guchar *data = cairo_image_surface_get_data (surface);

  if (data == NULL)
    return surface;

  for (int y = 0; y < area.height; y++, data += cairo_image_surface_get_stride (surface))
    {
      const guint8 *in = anim_image_pixel (frame->image, area.x, area.y + y);
      guint32 *out = (guint32 *) data;

      for (int x = 0; x < area.width; x++, in += 4)
        out[x] = (guint32) in[3] << 24 | premultiply (in[0], in[3]) << 16 |
                 premultiply (in[1], in[3]) << 8 | premultiply (in[2], in[3]);
    }
  cairo_surface_mark_dirty (surface);
  cairo_surface_set_user_data (surface, &content_key, g_memdup2 (&content, sizeof content), g_free);
  cairo_surface_set_user_data (surface, &vanishes_key, GINT_TO_POINTER (vanishes (frame, content)),
                               NULL);
  return surface;
}

cairo_surface_t *
anim_frame_surface (const AnimArt *art, int frame)
{
  return anim_art_get_cached (art, frame, convert_frame, (GDestroyNotify) cairo_surface_destroy);
}

AnimRect
anim_frame_get_content (const AnimArt *art, int frame)
{
  const AnimRect *content =
      cairo_surface_get_user_data (anim_frame_surface (art, frame), &content_key);

  return content != NULL ? *content : (AnimRect){ 0 };
}

gboolean
anim_frame_vanishes (const AnimArt *art, int frame)
{
  return cairo_surface_get_user_data (anim_frame_surface (art, frame), &vanishes_key) != NULL;
}

gboolean
anim_frame_has_pixels (const AnimArt *art, int frame)
{
  return art != NULL && frame >= 0 && frame < anim_art_get_n_frames (art) &&
         anim_art_get_frame (art, frame)->area.width > 0;
}

/* Moves the origin to the frame's pixels. */
static void
place_frame (cairo_t *cr, const AnimFrame *frame, AnimFlip flip)
{
  gboolean across = (flip & ANIM_FLIP_HORIZONTAL) != 0, down = (flip & ANIM_FLIP_VERTICAL) != 0;

  cairo_translate (cr, across ? frame->width : 0, down ? frame->height : 0);
  cairo_scale (cr, across ? -1 : 1, down ? -1 : 1);
  cairo_translate (cr, frame->x, frame->y);
}

void
anim_paint_filtered_frame (cairo_t *cr,
                           const AnimArt *art,
                           int frame,
                           AnimFlip flip,
                           double alpha,
                           AnimColor tint,
                           cairo_filter_t filter)
{
  if (!anim_frame_has_pixels (art, frame))
    return;
  cairo_save (cr);
  place_frame (cr, anim_art_get_frame (art, frame), flip);
  cairo_set_source_surface (cr, anim_frame_surface (art, frame), 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), filter);
  anim_paint_tint_source (cr, tint);
  cairo_paint_with_alpha (cr, alpha);
  cairo_restore (cr);
}

void
anim_paint_frame (cairo_t *cr, const AnimArt *art, int frame, AnimFlip flip, double alpha)
{
  anim_paint_tinted_frame (cr, art, frame, flip, alpha, ANIM_NO_TINT);
}

void
anim_paint_tinted_frame (
    cairo_t *cr, const AnimArt *art, int frame, AnimFlip flip, double alpha, AnimColor tint)
{
  anim_paint_filtered_frame (cr, art, frame, flip, alpha, tint, CAIRO_FILTER_NEAREST);
}

static void
paint_silhouette (cairo_t *cr, const AnimArt *art, int frame, AnimFlip flip)
{
  cairo_pattern_t *pattern;

  if (!anim_frame_has_pixels (art, frame))
    return;

  cairo_save (cr);
  place_frame (cr, anim_art_get_frame (art, frame), flip);
  pattern = cairo_pattern_create_for_surface (anim_frame_surface (art, frame));
  cairo_pattern_set_filter (pattern, CAIRO_FILTER_NEAREST);
  cairo_mask (cr, pattern);
  cairo_pattern_destroy (pattern);
  cairo_restore (cr);
}

static void
paint_part (cairo_t *cr, const AnimPart *part, const AnimPlayerPose *pose, double alpha)
{
  const AnimCompiled *compiled = anim_compiled_of (&part->info->definition);
  AnimFlip flip =
      (part->flip_x ? ANIM_FLIP_HORIZONTAL : 0) | (part->flip_y ? ANIM_FLIP_VERTICAL : 0);
  const AnimSprite *sprite = anim_part_get_sprite (part);
  const AnimFrame *host, *frame;
  int x, y;

  if (compiled->art == NULL || !anim_frame_has_pixels (sprite->art, part->frame) ||
      fabs (part->scale_x * part->scale_y) < MIN_PART_AREA)
    return;

  host = anim_art_get_frame (compiled->art, part->frame);
  frame = anim_art_get_frame (sprite->art, part->frame);
  anim_skin_center_frame (host, frame, &x, &y);
  cairo_save (cr);
  cairo_translate (cr, part->x, part->y);
  cairo_rotate (cr, part->angle * G_PI / 180);
  cairo_scale (cr, part->scale_x, part->scale_y);
  cairo_translate (cr, -part->pivot_x, -part->pivot_y);
  cairo_translate (cr, part->flip_x ? host->width - frame->width - x : x,
                   part->flip_y ? host->height - frame->height - y : y);
  if (part->shadow)
    paint_silhouette (cr, sprite->art, part->frame, flip);
  else
    anim_paint_tinted_frame (
        cr, sprite->art, part->frame, flip, alpha * part->opacity,
        (AnimColor){ part->red * pose->red, part->green * pose->green, part->blue * pose->blue });
  cairo_restore (cr);
}

static void
paint_parts (cairo_t *cr, const AnimPlayer *player, gboolean shadow, double alpha)
{
  AnimPart parts[ANIM_MAX_PARTS];
  int count = anim_player_parts (player, parts);
  AnimPlayerPose pose = anim_player_pose (player);

  for (int i = 0; i < count; i++)
    if (parts[i].shadow == shadow)
      paint_part (cr, &parts[i], &pose, alpha);
}

void
anim_paint_parts (cairo_t *cr, const AnimPlayer *player, double alpha)
{
  paint_parts (cr, player, FALSE, alpha);
}

void
anim_paint_shadow (cairo_t *cr, const AnimPlayer *player)
{
  paint_parts (cr, player, TRUE, 1);
}
