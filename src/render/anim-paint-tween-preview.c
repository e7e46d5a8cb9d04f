#include "render/anim-paint-tween-preview.h"

#include <math.h>

#include "core/anim-scalar.h"
#include "core/space/anim-aabb.h"
#include "document/marks/anim-marks-read.h"
#include "render/anim-paint-tint.h"

#define MARGIN 8
#define FIT_SAMPLES 48

/* Smaller than this, Cairo can't invert a matrix. */
#define MIN_AREA_SCALE 1e-8

/* Dots nearer together than this, on average, would run into a line. */
#define MIN_DOT_SPACING 3

/* Places are in the widget, for the two ends of the travel. */
typedef struct
{
  double zoom;
  AnimVec2 pivots[2], dots[2];
} Layout;

AnimVec2
anim_tween_get_move (const AnimTween *tween)
{
  double move[2] = { 0 };

  for (int i = 0; anim_tween_is_move (tween) && i <= tween->vector; i++)
    move[tween->channel + i] = tween->to[i] - tween->from[i];
  return (AnimVec2){ move[0], move[1] };
}

/* NULL unless it has art. */
static const AnimCompiled *
get_compiled (const AnimTweenPreview *preview)
{
  const AnimCompiled *compiled =
      preview->player != NULL ? anim_compiled_of (preview->player->sample.definition) : NULL;

  return compiled != NULL && compiled->art != NULL ? compiled : NULL;
}

static AnimFlip
get_flip (const AnimTweenPreview *preview)
{
  return get_compiled (preview) != NULL ? get_compiled (preview)->flip : 0;
}

static double
read_channel (const AnimTweenPreview *preview, double eased, AnimChannel channel, double rest)
{
  const AnimTween *tween = &preview->tween;
  int side = (int) channel - (int) tween->channel;

  if (side < 0 || side > tween->vector)
    return rest;
  return anim_lerp (tween->from[side], tween->to[side], eased) *
         anim_flip_sign (get_flip (preview), channel);
}

/* From the sprite's canvas to its pivot, turned and scaled. */
static cairo_matrix_t
place_canvas (const AnimTweenPreview *preview, double eased)
{
  AnimMark pivot = anim_compiled_get_pivot (get_compiled (preview), 0);
  cairo_matrix_t matrix;

  cairo_matrix_init_rotate (&matrix,
                            read_channel (preview, eased, ANIM_CHANNEL_ROTATION, 0) * G_PI / 180);
  cairo_matrix_scale (&matrix, read_channel (preview, eased, ANIM_CHANNEL_SCALE_X, 1),
                      read_channel (preview, eased, ANIM_CHANNEL_SCALE_Y, 1));
  cairo_matrix_translate (&matrix, -pivot.x, -pivot.y);
  return matrix;
}

/* All that the sprite covers as it turns or grows, in its own pixels from its pivot. */
static AnimAabb
find_extent (const AnimTweenPreview *preview)
{
  AnimAabb extent = { 0 };
  AnimRect crop;

  if (get_compiled (preview) == NULL)
    return extent;

  crop = anim_compiled_find_crop (get_compiled (preview));
  for (int i = 0; i <= FIT_SAMPLES; i++)
    {
      cairo_matrix_t matrix = place_canvas (
          preview, anim_lerp (preview->travel.low, preview->travel.high, (double) i / FIT_SAMPLES));

      for (int corner = 0; corner < 4; corner++)
        {
          AnimVec3 at = { crop.x + crop.width * (corner & 1),
                          crop.y + crop.height * (corner >> 1) };

          cairo_matrix_transform_point (&matrix, &at.x, &at.y);
          extent = anim_aabb_union (extent, (AnimAabb){ at, at });
        }
    }
  return extent;
}

static Layout
lay_out (const AnimTweenPreview *preview, AnimRect area)
{
  AnimVec2 move = anim_tween_get_move (&preview->tween);
  gboolean stays = move.x == 0 && move.y == 0;
  AnimAabb extent = find_extent (preview);
  AnimVec2 size = { extent.max.x - extent.min.x, extent.max.y - extent.min.y };

  /* A sprite that stays has its dots beside it, and one that moves leaves half of the way free. */
  AnimVec2 room = { MAX (area.width - (2 + stays) * MARGIN, 1), MAX (area.height - 2 * MARGIN, 1) };
  AnimVec2 middle = { area.x + (area.width + stays * MARGIN) / 2.0, area.y + area.height / 2.0 };
  Layout layout = { fmin (room.x / (move.x != 0 ? 2 : 1) / fmax (size.x, 1),
                          room.y / (move.y != 0 ? 2 : 1) / fmax (size.y, 1)) };

  if (layout.zoom > 1)
    layout.zoom = floor (layout.zoom);
  if (!stays)
    move = anim_vec2_scale (
        move, fmin (move.x != 0 ? (room.x - size.x * layout.zoom) / fabs (move.x) : INFINITY,
                    move.y != 0 ? (room.y - size.y * layout.zoom) / fabs (move.y) : INFINITY));
  move.x *= anim_flip_sign (get_flip (preview), ANIM_CHANNEL_X);
  move.y *= anim_flip_sign (get_flip (preview), ANIM_CHANNEL_Y);
  middle.x -= (extent.min.x + size.x / 2) * layout.zoom;
  middle.y -= (extent.min.y + size.y / 2) * layout.zoom;
  for (int i = 0; i < 2; i++)
    {
      layout.pivots[i] = anim_vec2_add (middle, anim_vec2_scale (move, i - 0.5));
      layout.dots[i] = stays ? (AnimVec2){ area.x + MARGIN, area.y + MARGIN + room.y * (1 - i) }
                             : layout.pivots[i];
    }
  return layout;
}

static AnimVec2
find_place (const AnimTweenPreview *preview, const AnimVec2 ends[2], double eased)
{
  double share = anim_inverse_lerp (preview->travel.low, preview->travel.high, eased);

  return (AnimVec2){ anim_lerp (ends[0].x, ends[1].x, share),
                     anim_lerp (ends[0].y, ends[1].y, share) };
}

static void
paint_dot (cairo_t *cr, AnimVec2 at, double radius)
{
  cairo_arc (cr, at.x, at.y, radius, 0, 2 * G_PI);
  cairo_fill (cr);
}

static void
paint_sprite (cairo_t *cr, const AnimTweenPreview *preview, const Layout *layout, double eased)
{
  const AnimCompiled *compiled = get_compiled (preview);
  AnimVec2 at = find_place (preview, layout->pivots, eased);
  cairo_matrix_t matrix = place_canvas (preview, eased);
  double amount = read_channel (preview, eased, ANIM_CHANNEL_TINT, 0);
  guint32 color = preview->tween.color;
  int frame = preview->player->frame;

  cairo_matrix_multiply (&matrix, &matrix,
                         &(cairo_matrix_t){ layout->zoom, 0, 0, layout->zoom, at.x, at.y });
  if (fabs (matrix.xx * matrix.yy - matrix.xy * matrix.yx) < MIN_AREA_SCALE)
    return;
  if (preview->tween.channel == ANIM_CHANNEL_PARAMETER &&
      compiled->info.definition.mode == ANIM_MODE_PARAMETERIZED)
    frame = anim_clip_seek (&preview->player->turn.clip, 0,
                            read_channel (preview, eased, ANIM_CHANNEL_PARAMETER, 0))
                .frame;

  matrix.x0 = round (matrix.x0);
  matrix.y0 = round (matrix.y0);
  cairo_save (cr);
  cairo_transform (cr, &matrix);
  anim_paint_tinted_frame (
      cr, compiled->art, frame, compiled->flip,
      anim_clamp (read_channel (preview, eased, ANIM_CHANNEL_OPACITY, 1), 0, 1),
      (AnimColor){ anim_tint_factor (color >> 16, amount), anim_tint_factor (color >> 8, amount),
                   anim_tint_factor (color, amount) });
  cairo_restore (cr);
}

void
anim_paint_tween_preview (cairo_t *cr, const AnimTweenPreview *preview, AnimRect area)
{
  const AnimTween *tween = &preview->tween;
  Layout layout = lay_out (preview, area);
  double length = anim_vec2_length (anim_vec2_subtract (layout.dots[1], layout.dots[0]));
  int stride = (int) ceil (tween->ticks * MIN_DOT_SPACING / fmax (length, 1));
  double eased = anim_easing_at (&tween->easing, preview->progress);

  for (int tick = 0; tick <= tween->ticks && stride > 0; tick += stride)
    paint_dot (cr,
               find_place (preview, layout.dots,
                           anim_easing_at (&tween->easing, (double) tick / tween->ticks)),
               1.75);
  if (get_compiled (preview) != NULL)
    paint_sprite (cr, preview, &layout, eased);
  paint_dot (cr, find_place (preview, layout.dots, eased), 4);
}
