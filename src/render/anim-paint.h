/* What every painter shares: the colours, text, rounded shapes and sprite frames. */

#pragma once

#include <pango/pangocairo.h>

#include "document/compile/anim-playthrough.h"

typedef struct
{
  double red, green, blue;
} AnimColor;

/* The look to paint in. The window fills it from its style. */
typedef struct
{
  AnimColor foreground, background, accent, warning, error;
  AnimColor intro, loop, outro, next; /* the parts of an animation, everywhere that they appear */
  gboolean dark, high_contrast;
  PangoContext *text; /* borrowed */
} AnimTheme;

typedef enum
{
  ANIM_TEXT_START = 0,
  ANIM_TEXT_CENTER = 1 << 0,
  ANIM_TEXT_END = 1 << 1,
  ANIM_TEXT_BOLD = 1 << 2,
  ANIM_TEXT_WHOLE = 1 << 3, /* left out, not shortened, when it doesn't fit */
} AnimTextStyle;

AnimTheme anim_theme_make (PangoContext *text, gboolean dark, gboolean high_contrast);
AnimColor anim_theme_get_phase (const AnimTheme *theme, AnimPhase phase);

AnimColor anim_color_from_rgb (guint32 rgb);
guint32 anim_color_to_rgb (AnimColor color);
void anim_paint_set_color (cairo_t *cr, AnimColor color, double alpha);

/* Each uses up the path, and leaves the colour and the width set. */
void anim_paint_fill (cairo_t *cr, AnimColor color, double alpha);
void anim_paint_stroke (cairo_t *cr, AnimColor color, double alpha, double width);

/* Sets the foreground, for text that matters less. */
void anim_paint_set_dim (cairo_t *cr, const AnimTheme *theme);

/* Adds a path. */
void
anim_paint_rounded (cairo_t *cr, double x, double y, double width, double height, double radius);

/* One line of small, plain text in the current source, with its middle at @y and its start, centre
 * or end at @x. A @max_width of 0 is no limit. Returns the width drawn. */
double anim_paint_text (cairo_t *cr,
                        const AnimTheme *theme,
                        const char *text,
                        double x,
                        double y,
                        double max_width,
                        AnimTextStyle style);

/* The grey that the checker is made from. */
AnimColor anim_theme_get_checker (const AnimTheme *theme);

/* Fills the clip with squares that mean "clear", in greys on which both white and black show. */
void anim_paint_checker (cairo_t *cr, const AnimTheme *theme);

/* The frame's own pixels (its `area`), premultiplied. The art keeps it. */
cairo_surface_t *anim_frame_surface (const AnimArt *art, int frame);

/* Draws a frame with sharp pixels, with its canvas's top left at the origin. A frame that @art
 * (which may be NULL) lacks draws nothing. */
void anim_paint_frame (cairo_t *cr, const AnimArt *art, int frame, AnimFlip flip, double alpha);

/* Draws what @player shows, in all that it wears, but without its shadow. */
void anim_paint_parts (cairo_t *cr, const AnimPlayer *player, double alpha);

/* Its shadow, if it has one, in the current source. */
void anim_paint_shadow (cairo_t *cr, const AnimPlayer *player);

/* The part of the canvas that an animation's cels use, flip included, for thumbnails. */
AnimRect anim_compiled_find_crop (const AnimCompiled *compiled);

/* Draws the @crop of a frame's canvas, centred and as large as fits in @box. A frame that would
 * vanish on a light or a dark background gets a grey mat. */
void anim_paint_thumbnail (
    cairo_t *cr, const AnimCompiled *compiled, int frame, AnimRect crop, AnimRect box);
