#include "formats/aseprite/anim-ase-blend.h"

#include <math.h>

typedef struct
{
  int rgb[3];
  int alpha;
} Color;

/* @part / @whole as a channel, held to 255. Nothing over nothing is 0. */
static int
ratio (int part, int whole)
{
  if (part == 0)
    return 0;
  return part >= whole ? 255 : (part * 255 + whole / 2) / whole;
}

static int
screen (int under, int over)
{
  return under + over - anim_blend_scale (under, over);
}

static int
hard_light (int under, int over)
{
  return over < 128 ? anim_blend_scale (under, 2 * over) : screen (under, 2 * over - 255);
}

/* The formula of the W3C's Compositing and Blending. */
static int
soft_light (int under, int over)
{
  double b = under / 255.0, s = over / 255.0;
  double lightest = b <= 0.25 ? ((16 * b - 12) * b + 4) * b : sqrt (b);
  double result = s <= 0.5 ? b - (1 - 2 * s) * b * (1 - b) : b + (2 * s - 1) * (lightest - b);

  return (int) floor (result * 255 + 0.5);
}

static int
mix_channel (AnimBlendMode mode, int under, int over)
{
  switch (mode)
    {
    case ANIM_BLEND_MULTIPLY:
      return anim_blend_scale (under, over);
    case ANIM_BLEND_SCREEN:
      return screen (under, over);
    case ANIM_BLEND_OVERLAY:
      return hard_light (over, under);
    case ANIM_BLEND_DARKEN:
      return MIN (under, over);
    case ANIM_BLEND_LIGHTEN:
      return MAX (under, over);
    case ANIM_BLEND_COLOR_DODGE:
      return ratio (under, 255 - over);
    case ANIM_BLEND_COLOR_BURN:
      return 255 - ratio (255 - under, over);
    case ANIM_BLEND_HARD_LIGHT:
      return hard_light (under, over);
    case ANIM_BLEND_SOFT_LIGHT:
      return soft_light (under, over);
    case ANIM_BLEND_DIFFERENCE:
      return ABS (under - over);
    case ANIM_BLEND_EXCLUSION:
      return under + over - 2 * anim_blend_scale (under, over);
    case ANIM_BLEND_ADDITION:
      return MIN (under + over, 255);
    case ANIM_BLEND_SUBTRACT:
      return MAX (under - over, 0);
    case ANIM_BLEND_DIVIDE:
      return ratio (under, over);
    default:
      g_assert_not_reached ();
    }
}

static double
get_lowest (const double c[3])
{
  return fmin (c[0], fmin (c[1], c[2]));
}

static double
get_highest (const double c[3])
{
  return fmax (c[0], fmax (c[1], c[2]));
}

static double
get_luminosity (const double c[3])
{
  return 0.3 * c[0] + 0.59 * c[1] + 0.11 * c[2];
}

static double
get_saturation (const double c[3])
{
  return get_highest (c) - get_lowest (c);
}

static void
set_luminosity (double c[3], double wanted)
{
  double shift = wanted - get_luminosity (c), pivot, low, high;

  for (int i = 0; i < 3; i++)
    c[i] += shift;

  pivot = get_luminosity (c);
  low = get_lowest (c);
  high = get_highest (c);
  for (int i = 0; i < 3; i++)
    {
      if (low < 0 && pivot > low)
        c[i] = pivot + (c[i] - pivot) * pivot / (pivot - low);
      if (high > 1 && high > pivot)
        c[i] = pivot + (c[i] - pivot) * (1 - pivot) / (high - pivot);
    }
}

static void
set_saturation (double c[3], double wanted)
{
  double low = get_lowest (c), range = get_saturation (c);

  for (int i = 0; i < 3; i++)
    c[i] = range > 0 ? (c[i] - low) * wanted / range : 0;
}

static gboolean
mixes_whole_colors (AnimBlendMode mode)
{
  return mode >= ANIM_BLEND_HUE && mode <= ANIM_BLEND_LUMINOSITY;
}

static Color
mix_colors (AnimBlendMode mode, Color under, Color over)
{
  const Color *hue = mode == ANIM_BLEND_HUE || mode == ANIM_BLEND_COLOR ? &over : &under;
  double b[3], s[3], result[3];

  for (int i = 0; i < 3; i++)
    {
      b[i] = under.rgb[i] / 255.0;
      s[i] = over.rgb[i] / 255.0;
      result[i] = hue->rgb[i] / 255.0;
    }

  if (mode == ANIM_BLEND_HUE || mode == ANIM_BLEND_SATURATION)
    set_saturation (result, get_saturation (mode == ANIM_BLEND_HUE ? b : s));
  set_luminosity (result, get_luminosity (mode == ANIM_BLEND_LUMINOSITY ? s : b));

  for (int i = 0; i < 3; i++)
    over.rgb[i] = (int) (255 * result[i]);
  return over;
}

static Color
mix (AnimBlendMode mode, Color under, Color over)
{
  if (mixes_whole_colors (mode))
    return mix_colors (mode, under, over);

  for (int i = 0; i < 3; i++)
    over.rgb[i] = mix_channel (mode, under.rgb[i], over.rgb[i]);
  return over;
}

/* Plain "over", on a backdrop that is not clear. */
static inline Color
cover (Color under, Color over)
{
  Color result = { .alpha = screen (under.alpha, over.alpha) };

  for (int i = 0; i < 3; i++)
    result.rgb[i] = under.rgb[i] + (over.rgb[i] - under.rgb[i]) * over.alpha / result.alpha;
  return result;
}

static Color
fade (Color from, Color to, int amount)
{
  for (int i = 0; i < 3; i++)
    from.rgb[i] += anim_blend_scale (to.rgb[i] - from.rgb[i], amount);
  return from;
}

static inline Color
blend (AnimBlendMode mode, Color under, Color over)
{
  Color mixed;

  if (under.alpha == 0)
    return over;
  if (mode == ANIM_BLEND_NORMAL)
    return over.alpha == 255 ? over : cover (under, over);

  /* A mode takes effect as far as there is a backdrop, and then again as far as both overlap. */
  mixed = cover (under, mix (mode, under, over));
  return fade (fade (cover (under, over), mixed, under.alpha), mixed,
               anim_blend_scale (under.alpha, over.alpha));
}

AnimBlendMode
anim_blend_mode_for_grayscale (AnimBlendMode mode)
{
  if (mode == ANIM_BLEND_ADDITION)
    return ANIM_BLEND_EXCLUSION;
  return mixes_whole_colors (mode) ? ANIM_BLEND_NORMAL : mode;
}

void
anim_blend_row (guint8 *backdrop, const guint8 *source, int count, AnimBlendMode mode, int opacity)
{
  for (guint8 *b = backdrop; b < backdrop + (gsize) count * 4; b += 4, source += 4)
    {
      const guint8 *s = source;
      Color result;

      if ((s[0] | s[1] | s[2] | s[3]) == 0)
        continue;

      result = blend (mode, (Color){ { b[0], b[1], b[2] }, b[3] },
                      (Color){ { s[0], s[1], s[2] }, anim_blend_scale (s[3], opacity) });
      for (int i = 0; i < 3; i++)
        b[i] = result.rgb[i];
      b[3] = result.alpha;
    }
}
