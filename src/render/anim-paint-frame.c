#include "render/anim-paint.h"

#include <math.h>

#include "render/anim-paint-tint.h"
#include "render/anim-paint-worn.h"

/* Looking at more cels than this for a thumbnail's crop isn't worth the wait. */
#define MAX_CROP_CELS 64

/* A part that is scaled to less would leave Cairo a matrix that it can't invert. */
#define MIN_PART_AREA 1e-8

/* Out of 255: art that differs less than this from white or black needs a mat to show on them. */
#define LEAST_CONTRAST 56
#define MAT_COLOR 0x8c8c90
#define MAT_MARGIN 2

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

static gboolean
has_pixels (const AnimArt *art, int frame)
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

static void
paint_filtered (cairo_t *cr,
                const AnimArt *art,
                int frame,
                AnimFlip flip,
                double alpha,
                AnimColor tint,
                cairo_filter_t filter)
{
  if (!has_pixels (art, frame))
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
  paint_filtered (cr, art, frame, flip, alpha, tint, CAIRO_FILTER_NEAREST);
}

void
anim_paint_silhouette (cairo_t *cr, const AnimArt *art, int frame, AnimFlip flip)
{
  cairo_pattern_t *pattern;

  if (!has_pixels (art, frame))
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

  if (compiled->art == NULL || !has_pixels (sprite->art, part->frame) ||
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
    anim_paint_silhouette (cr, sprite->art, part->frame, flip);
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

/* The art to draw for one frame, and where its canvas goes on the animation's own. */
typedef struct
{
  const AnimArt *art;
  int x, y;
} Layer;

static const AnimArt *
find_swapped_art (const AnimSkinInfo *skin, const AnimCompiled *compiled, int frame)
{
  for (const AnimSwap *swap = skin->swaps; swap < skin->swaps + skin->n_swaps; swap++)
    if (swap->sprite == compiled->info.sprite && frame < swap->n_frames)
      return ((const AnimSprite *) swap->owner)->art;
  return NULL;
}

/* Fills @layers from back to front, and returns how many there are. */
static int
list_layers (const AnimPlayer *wearer,
             const AnimCompiled *compiled,
             int frame,
             Layer layers[ANIM_MAX_WORN + 1])
{
  const AnimArt *arts[ANIM_MAX_WORN + 1];
  int n_arts = 0, count = 0;
  gboolean has_body = FALSE;

  if (compiled->art == NULL || frame < 0 || frame >= anim_art_get_n_frames (compiled->art))
    return 0;

  for (int i = 0; wearer != NULL && i < wearer->n_worn; i++)
    {
      const AnimSkinInfo *skin = &wearer->data->skins[wearer->worn[i]];
      const AnimArt *art = find_swapped_art (skin, compiled, frame);

      if (art == NULL)
        continue;
      if (skin->layer > 0 && !has_body)
        arts[n_arts++] = compiled->art;
      arts[n_arts++] = art;
      has_body |= skin->layer >= 0;
    }
  if (!has_body)
    arts[n_arts++] = compiled->art;

  for (int i = 0; i < n_arts; i++)
    if (has_pixels (arts[i], frame))
      {
        const AnimFrame *host = anim_art_get_frame (compiled->art, frame);
        const AnimFrame *own = anim_art_get_frame (arts[i], frame);
        int x, y;

        anim_skin_center_frame (host, own, &x, &y);
        layers[count++] = (Layer){
          arts[i],
          compiled->flip & ANIM_FLIP_HORIZONTAL ? host->width - own->width - x : x,
          compiled->flip & ANIM_FLIP_VERTICAL ? host->height - own->height - y : y,
        };
      }
  return count;
}

static AnimRect
get_content (Layer layer, int index, AnimFlip flip)
{
  const AnimFrame *frame = anim_art_get_frame (layer.art, index);
  const AnimRect *cached =
      cairo_surface_get_user_data (anim_frame_surface (layer.art, index), &content_key);
  AnimRect content = cached != NULL ? *cached : (AnimRect){ 0 };

  if (flip & ANIM_FLIP_HORIZONTAL)
    content.x = frame->width - content.x - content.width;
  if (flip & ANIM_FLIP_VERTICAL)
    content.y = frame->height - content.y - content.height;
  return (AnimRect){ content.x + layer.x, content.y + layer.y, content.width, content.height };
}

AnimRect
anim_worn_find_crop (const AnimPlayer *wearer, const AnimCompiled *compiled)
{
  const AnimDefinition *definition = &compiled->info.definition;
  AnimBounds cels = { 0, definition->n_cels - 1 };
  AnimRect crop = { 0 };

  if (compiled->art == NULL)
    return (AnimRect){ 0, 0, 1, 1 };

  /* A schedule's cels are all of an image's frames, of which it may play only a few. */
  if (definition->schedule != NULL && definition->n_cels > MAX_CROP_CELS)
    cels = anim_definition_bounds (definition);
  for (int cel = cels.first; cel <= cels.last && cels.last - cels.first < MAX_CROP_CELS; cel++)
    {
      Layer layers[ANIM_MAX_WORN + 1];
      int frame = anim_definition_frame (definition, cel);

      for (int i = list_layers (wearer, compiled, frame, layers); i-- > 0;)
        crop = anim_rect_unite (crop, get_content (layers[i], frame, compiled->flip));
    }
  if (crop.width > 0)
    return crop;
  return (AnimRect){ 0, 0, anim_art_get_width (compiled->art),
                     anim_art_get_height (compiled->art) };
}

void
anim_paint_worn_thumbnail (cairo_t *cr,
                           const AnimPlayer *wearer,
                           const AnimCompiled *compiled,
                           int frame,
                           AnimRect crop,
                           AnimRect box)
{
  cairo_filter_t filter = CAIRO_FILTER_NEAREST;
  Layer layers[ANIM_MAX_WORN + 1];
  int count = list_layers (wearer, compiled, frame, layers);
  const AnimFrame *own;
  double scale;

  if (box.width <= 0 || box.height <= 0 || count == 0)
    return;

  /* Frames of different sizes share no canvas, so each is fitted by itself. */
  own = anim_art_get_frame (compiled->art, frame);
  if (own->width != anim_art_get_width (compiled->art) ||
      own->height != anim_art_get_height (compiled->art))
    crop = (AnimRect){ 0, 0, own->width, own->height };
  scale = MIN ((double) box.width / crop.width, (double) box.height / crop.height);

  /* Enlarge by whole steps, to keep pixels square. The good filter's cost grows with the source,
   * so very large frames get the cheap one. */
  if (scale >= 1)
    scale = floor (scale);
  else
    filter = scale > 0.2 ? CAIRO_FILTER_GOOD : CAIRO_FILTER_BILINEAR;

  cairo_save (cr);
  if (compiled->info.definition.schedule != NULL)
    {
      cairo_rectangle (cr, box.x, box.y, box.width, box.height);
      cairo_clip (cr);
    }
  if (cairo_surface_get_user_data (anim_frame_surface (layers[0].art, frame), &vanishes_key))
    {
      double width = MIN (crop.width * scale + 2 * MAT_MARGIN, box.width);
      double height = MIN (crop.height * scale + 2 * MAT_MARGIN, box.height);

      anim_paint_rounded (cr, round (box.x + (box.width - width) / 2),
                          round (box.y + (box.height - height) / 2), round (width), round (height),
                          3);
      anim_paint_fill (cr, anim_color_from_rgb (MAT_COLOR), 1);
    }
  cairo_translate (cr, round (box.x + (box.width - crop.width * scale) / 2),
                   round (box.y + (box.height - crop.height * scale) / 2));
  cairo_scale (cr, scale, scale);
  cairo_translate (cr, -crop.x, -crop.y);
  for (int i = 0; i < count; i++)
    {
      cairo_translate (cr, layers[i].x, layers[i].y);
      paint_filtered (cr, layers[i].art, frame, compiled->flip, 1, ANIM_NO_TINT, filter);
      cairo_translate (cr, -layers[i].x, -layers[i].y);
    }
  cairo_restore (cr);
}

AnimRect
anim_compiled_find_crop (const AnimCompiled *compiled)
{
  return anim_worn_find_crop (NULL, compiled);
}

void
anim_paint_thumbnail (
    cairo_t *cr, const AnimCompiled *compiled, int frame, AnimRect crop, AnimRect box)
{
  anim_paint_worn_thumbnail (cr, NULL, compiled, frame, crop, box);
}
