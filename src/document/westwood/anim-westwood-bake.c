#include "document/westwood/anim-westwood.h"

#include <math.h>

#include "core/anim-error.h"

static AnimRect
find_place (const AnimFrame *frame, int top)
{
  return (AnimRect){ frame->x, top + frame->y, frame->area.width, frame->area.height };
}

/* Lays @frame over what @baked has, which is clear or black. A shadow is black itself. */
static void
draw (const AnimFrame *baked, const AnimFrame *frame, int top, double opacity, gboolean shadow)
{
  for (int y = 0; y < frame->area.height; y++)
    for (int x = 0; x < frame->area.width; x++)
      {
        const guint8 *in = anim_image_pixel (frame->image, frame->area.x + x, frame->area.y + y);
        guint8 *out =
            anim_image_pixel (baked->image, frame->x - baked->x + x, top + frame->y - baked->y + y);
        double over = in[3] * opacity, alpha = over + out[3] * (1 - over / 255);

        for (int channel = 0; channel < 3 && over > 0 && !shadow; channel++)
          out[channel] = (guint8) lround (in[channel] * over / alpha);
        out[3] = (guint8) lround (alpha);
      }
}

AnimArt *
anim_westwood_bake (const AnimAnimation *animation,
                    const AnimSnapshot *snapshot,
                    gboolean blank,
                    int *anchor_y,
                    GError **error)
{
  AnimArt *plain = anim_animation_get_sprite (animation, snapshot)->art;
  AnimDefinition definition = anim_animation_define (animation, snapshot);
  int count = definition.n_frames, width = anim_art_get_width (plain);
  int offset = CLAMP (animation->westwood.y_draw_offset, -ANIM_MAX_IMAGE_SIDE, ANIM_MAX_IMAGE_SIDE);
  gboolean redrawn =
      definition.shadow || anim_westwood_rules.get_opacity (animation, &definition, G_MAXINT) < 1;

  /* The offset leaves the shadow behind, so the canvas grows to hold both. */
  int apart = definition.shadow ? offset : 0, height = anim_art_get_height (plain) + ABS (apart);
  g_autoptr (AnimArt) art = anim_art_new ();

  *anchor_y = anim_art_get_height (plain) / 2 + MAX (apart, 0) - offset;
  if (!redrawn && !blank)
    return anim_art_ref (plain);
  if (redrawn && !anim_image_check_size (width, height, count, error))
    return NULL;

  for (int i = 0; i < count; i++)
    {
      const AnimFrame *frame = anim_art_get_frame (plain, i);
      const AnimFrame *shadow =
          definition.shadow && i < count / 2 ? anim_art_get_frame (plain, i + count / 2) : NULL;
      AnimRect place = find_place (frame, MAX (apart, 0));
      g_autoptr (AnimImage) image = NULL;
      AnimFrame baked;

      if (!redrawn)
        {
          anim_art_add_frame (art, frame);
          continue;
        }

      if (shadow != NULL)
        place = anim_rect_unite (place, find_place (shadow, MAX (-apart, 0)));
      image = anim_image_new (MAX (place.width, 1), MAX (place.height, 1), error);
      if (image == NULL)
        return NULL;

      baked = (AnimFrame){ image, { 0, 0, place.width, place.height }, place.x, place.y, width,
                           height };
      if (shadow != NULL)
        draw (&baked, shadow, MAX (-apart, 0), ANIM_SHADOW_OPACITY, TRUE);
      draw (&baked, frame, MAX (apart, 0),
            anim_westwood_rules.get_opacity (animation, &definition, i), FALSE);
      anim_art_add_frame (art, &baked);
    }

  if (blank)
    anim_art_add_frame (art, &(AnimFrame){ anim_art_get_frame (plain, 0)->image, .width = width,
                                           .height = height });
  return g_steal_pointer (&art);
}
