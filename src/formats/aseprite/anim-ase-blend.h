/* Aseprite's blend modes, with its integer rounding and its quirks, so that a flattened frame is
 * what Aseprite exports. */

#pragma once

#include <glib.h>

/* Numbered as in the file. */
typedef enum
{
  ANIM_BLEND_NORMAL,
  ANIM_BLEND_MULTIPLY,
  ANIM_BLEND_SCREEN,
  ANIM_BLEND_OVERLAY,
  ANIM_BLEND_DARKEN,
  ANIM_BLEND_LIGHTEN,
  ANIM_BLEND_COLOR_DODGE,
  ANIM_BLEND_COLOR_BURN,
  ANIM_BLEND_HARD_LIGHT,
  ANIM_BLEND_SOFT_LIGHT,
  ANIM_BLEND_DIFFERENCE,
  ANIM_BLEND_EXCLUSION,
  ANIM_BLEND_HUE,
  ANIM_BLEND_SATURATION,
  ANIM_BLEND_COLOR,
  ANIM_BLEND_LUMINOSITY,
  ANIM_BLEND_ADDITION,
  ANIM_BLEND_SUBTRACT,
  ANIM_BLEND_DIVIDE,
  ANIM_N_BLEND_MODES,
} AnimBlendMode;

/* a × b / 255, rounded. One of them may be negative. */
static inline int
anim_blend_scale (int a, int b)
{
  int product = a * b + 128;

  return (product + (product >> 8)) >> 8;
}

/* The mode that Aseprite really applies for @mode when it exports a grayscale sprite. */
AnimBlendMode anim_blend_mode_for_grayscale (AnimBlendMode mode);

/* Lays @count straight RGBA pixels of @source on @backdrop. @opacity is from 0 to 255. */
void
anim_blend_row (guint8 *backdrop, const guint8 *source, int count, AnimBlendMode mode, int opacity);
