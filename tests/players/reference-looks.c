#include "reference-looks.h"

#include <math.h>

#define TIE 1e-6
#define N_STEPS 16

void
looks_face (Looks *self, int x, int y)
{
  if (x != 0 || y != 0)
    self->wanted = (AnimBearing){ TRUE, atan2 (x, -y) * 180 / G_PI };
}

void
looks_wear (Looks *self, const AnimSkin *skin)
{
  self->worn[skin->layer + LOOKS_MOST_LAYER] = skin;
}

void
looks_take_off (Looks *self, const AnimSkin *skin)
{
  if (self->worn[skin->layer + LOOKS_MOST_LAYER] == skin)
    self->worn[skin->layer + LOOKS_MOST_LAYER] = NULL;
}

/* A facing that the project file gives, by the animation's own key or by a group. */
static gboolean
find_given (const AnimAnimation *original, AnimBearing own, double degrees, AnimView *view)
{
  AnimBearing bearing = anim_bearing_from_degrees (degrees);

  view->facing = anim_animation_get_facing (original, bearing);
  if (view->facing == NULL || !view->facing->mirror.known)
    return view->facing != NULL || anim_bearing_equal (bearing, own);

  view->flip ^= ANIM_FLIP_HORIZONTAL;
  return find_given (original, own, view->facing->mirror.degrees, view);
}

static AnimBearing
reflect (double degrees, AnimFlip flip)
{
  degrees = flip & ANIM_FLIP_HORIZONTAL ? 360 - degrees : degrees;
  return anim_bearing_from_degrees (flip & ANIM_FLIP_VERTICAL ? 180 - degrees : degrees);
}

/* Keeps only the @views that are nearest to @bearing, if that is known. */
static void
keep_nearest (GArray *views, AnimBearing bearing)
{
  double dots[N_STEPS], best = -1;

  for (guint i = 0; i < views->len; i++)
    {
      double between = g_array_index (views, AnimView, i).bearing.degrees - bearing.degrees;

      dots[i] = bearing.known ? cos (between * G_PI / 180) : 0;
      best = fmax (best, dots[i]);
    }
  for (guint i = views->len; i-- > 0;)
    if (dots[i] < best - TIE)
      g_array_remove_index (views, i);
}

AnimView
looks_show (Looks *self, const AnimSnapshot *snapshot, const AnimAnimation *animation)
{
  AnimFlip flip;
  const AnimAnimation *original = anim_animation_get_original (animation, snapshot, &flip);
  AnimBearing own = anim_animation_get_bearing (original, snapshot);
  g_autoptr (GArray) views = g_array_new (FALSE, FALSE, sizeof (AnimView));

  if (!own.known)
    return (AnimView){ .flip = flip };

  for (int step = 0; step < N_STEPS; step++)
    {
      double degrees = reflect (step * LOOKS_STEP, flip).degrees;
      AnimView given = { { TRUE, step * LOOKS_STEP }, NULL, flip };
      AnimView opposite = { given.bearing, NULL, flip ^ ANIM_FLIP_HORIZONTAL };

      if (find_given (original, own, degrees, &given))
        g_array_append_val (views, given);
      else if (anim_animation_is_mirrored (original, snapshot) &&
               find_given (original, own, 360 - degrees, &opposite))
        g_array_append_val (views, opposite);
    }

  keep_nearest (views, self->wanted.known ? self->wanted : reflect (own.degrees, flip));
  keep_nearest (views, self->last);
  self->last = g_array_index (views, AnimView, 0).bearing;
  return g_array_index (views, AnimView, 0);
}

/* What the skin on @layer draws for a frame of @host, or NULL. */
static const AnimFrame *
find_drawing (
    const Looks *self, const AnimSnapshot *snapshot, int layer, const AnimSprite *host, int frame)
{
  const AnimSkin *skin = self->worn[layer + LOOKS_MOST_LAYER];
  const AnimMember *member =
      skin ? anim_record_find_member (&skin->record, ANIM_SKIN_FIELD (SPRITE), host->record.name)
           : NULL;
  const AnimSprite *sprite =
      member ? anim_snapshot_find (snapshot, &anim_sprite_kind,
                                   ((const AnimReference *) member->value)->name)
             : NULL;

  if (sprite != NULL && frame < anim_sprite_get_n_frames (sprite))
    return anim_art_get_frame (sprite->art, frame);
  return layer == 0 ? anim_art_get_frame (host->art, frame) : NULL;
}

static void
append_part (const AnimFrame *drawing,
             const AnimCompiled *shown,
             int frame,
             gboolean shadow,
             AnimMark pivot,
             GString *out)
{
  const AnimFrame *host = anim_art_get_frame (shown->art, frame);
  AnimRect content;

  if (drawing == NULL)
    return;
  content = anim_frame_find_content (drawing);
  g_string_append_printf (
      out, " %d %d %d %d %g %g %d %d", shadow, (shown->flip & ANIM_FLIP_HORIZONTAL) != 0,
      (shown->flip & ANIM_FLIP_VERTICAL) != 0, frame,
      content.x + floor ((host->width - drawing->width) / 2.0),
      content.y + floor ((host->height - drawing->height) / 2.0), content.width, host->width);
  g_string_append_printf (out, " %g %g %g %g 1 1 0 1 1 1 1", pivot.x, pivot.y, pivot.x, pivot.y);
}

void
looks_append (const Looks *self,
              const AnimSnapshot *snapshot,
              const AnimCompiled *shown,
              int frame,
              int shadow_frame,
              AnimMark pivot,
              GString *out)
{
  g_autofree char *name = anim_bearing_format (self->last);

  g_string_append_printf (out, " %s", self->last.known ? name : "-");
  if (shadow_frame >= 0)
    append_part (find_drawing (self, snapshot, 0, shown->sprite, shadow_frame), shown, shadow_frame,
                 TRUE, pivot, out);
  for (int layer = -LOOKS_MOST_LAYER; layer <= LOOKS_MOST_LAYER; layer++)
    append_part (find_drawing (self, snapshot, layer, shown->sprite, frame), shown, frame, FALSE,
                 pivot, out);
}
