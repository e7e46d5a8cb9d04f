/* A picture's cels in the skins that it wears. */

#include <math.h>

#include "codecs/anim-pixels.h"
#include "formats/export/anim-picture.h"

typedef struct
{
  const AnimFrame *frame;
  AnimRect place; /* of its canvas, on that of the cel's own frame */
  gboolean shadow;
} Layer;

void
anim_picture_dress (AnimPicture *picture)
{
  const GPtrArray *worn = picture->export->worn;

  for (guint i = 0; i < worn->len; i++)
    anim_playthrough_wear (picture->unrolled->playthrough, 0, worn->pdata[i]);
}

static int
list_layers (const AnimPicture *picture, const AnimTimedCel *timed, Layer *layers)
{
  const AnimCompiled *compiled = timed->compiled;
  AnimPlayer player = anim_playthrough_seek (picture->unrolled->playthrough, 0, 0);
  AnimPart parts[ANIM_MAX_PARTS];
  int count;

  player.shown = &compiled->info;
  player.frame = timed->frame;
  player.sample.shadow_frame = timed->shadow_frame;
  count = anim_player_parts (&player, parts);
  for (int i = 0; i < count; i++)
    {
      const AnimFrame *host = anim_art_get_frame (compiled->art, parts[i].frame);
      const AnimFrame *frame =
          anim_art_get_frame (anim_part_get_sprite (&parts[i])->art, parts[i].frame);
      AnimRect place = { .width = frame->width, .height = frame->height };

      anim_skin_center_frame (host, frame, &place.x, &place.y);
      if (compiled->flip & ANIM_FLIP_HORIZONTAL)
        place.x = host->width - frame->width - place.x;
      if (compiled->flip & ANIM_FLIP_VERTICAL)
        place.y = host->height - frame->height - place.y;
      layers[i] = (Layer){ frame, place, parts[i].shadow };
    }
  return count;
}

AnimRect
anim_picture_find_canvas (const AnimPicture *picture, const AnimTimedCel *timed)
{
  const AnimFrame *own = anim_art_get_frame (timed->compiled->art, timed->frame);
  AnimRect canvas = { 0, 0, own->width, own->height };
  Layer layers[ANIM_MAX_PARTS];

  for (int i = picture->export->worn->len > 0 ? list_layers (picture, timed, layers) : 0; i-- > 0;)
    if (!layers[i].shadow)
      canvas = anim_rect_unite (canvas, layers[i].place);
  return canvas;
}

static void
draw_layer (AnimImage *image, AnimRect canvas, const Layer *layer, AnimFlip flip)
{
  const AnimFrame *frame = layer->frame;

  for (int row = 0; row < frame->area.height; row++)
    for (int column = 0; column < frame->area.width; column++)
      {
        const guint8 *in =
            anim_image_pixel (frame->image, frame->area.x + column, frame->area.y + row);
        const guint8 shade[4] = { 0, 0, 0, (guint8) lround (in[3] * ANIM_SHADOW_OPACITY) };
        int x = frame->x + column, y = frame->y + row;

        x = layer->place.x - canvas.x + (flip & ANIM_FLIP_HORIZONTAL ? frame->width - 1 - x : x);
        y = layer->place.y - canvas.y + (flip & ANIM_FLIP_VERTICAL ? frame->height - 1 - y : y);
        if (x >= 0 && x < image->width && y >= 0 && y < image->height)
          anim_pixel_blend (anim_image_pixel (image, x, y), layer->shadow ? shade : in);
      }
}

AnimImage *
anim_picture_render_cel (const AnimPicture *picture, const AnimTimedCel *timed, GError **error)
{
  AnimRect canvas = anim_picture_find_canvas (picture, timed);
  Layer layers[ANIM_MAX_PARTS];
  AnimImage *image;

  if (picture->export->worn->len == 0)
    return anim_timed_cel_render (timed, error);

  image = anim_image_new (canvas.width, canvas.height, error);
  for (int i = 0, count = image != NULL ? list_layers (picture, timed, layers) : 0; i < count; i++)
    draw_layer (image, canvas, &layers[i], timed->compiled->flip);
  return image;
}
