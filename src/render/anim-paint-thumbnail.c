#include "render/anim-paint-worn.h"

#include <math.h>

#include "render/anim-paint-frame-private.h"
#include "render/anim-paint-tint.h"

/* Looking at more cels than this for a thumbnail's crop isn't worth the wait. */
#define MAX_CROP_CELS 64

#define MAT_COLOR 0x8c8c90
#define MAT_MARGIN 2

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
    if (anim_frame_has_pixels (arts[i], frame))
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
  AnimRect content = anim_frame_get_content (layer.art, index);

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
  if (anim_frame_vanishes (layers[0].art, frame))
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
      anim_paint_filtered_frame (cr, layers[i].art, frame, compiled->flip, 1, ANIM_NO_TINT, filter);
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
