#include "render/anim-paint.h"

#include <math.h>

#define CHECKER_SQUARE 12
#define TEXT_SCALE 0.8

AnimColor
anim_color_from_rgb (guint32 rgb)
{
  return (AnimColor){ (rgb >> 16 & 0xff) / 255.0, (rgb >> 8 & 0xff) / 255.0, (rgb & 0xff) / 255.0 };
}

guint32
anim_color_to_rgb (AnimColor color)
{
  return lround (color.red * 255) << 16 | lround (color.green * 255) << 8 |
         lround (color.blue * 255);
}

AnimTheme
anim_theme_make (PangoContext *text, gboolean dark, gboolean high_contrast)
{
  /* Each is dark enough, or light enough, to be read as text on its background. */
  return (AnimTheme){
    .foreground = anim_color_from_rgb (dark ? 0xffffff : 0x2e2e32),
    .background = anim_color_from_rgb (dark ? 0x1e1e1e : 0xffffff),
    .accent = anim_color_from_rgb (dark ? 0x78aeed : 0x1c71d8),
    .warning = anim_color_from_rgb (dark ? 0xf8e45c : 0x9c6e03),
    .error = anim_color_from_rgb (dark ? 0xff7b63 : 0xc01c28),
    .intro = anim_color_from_rgb (dark ? 0x8ff0a4 : 0x15772e),
    .loop = anim_color_from_rgb (dark ? 0x78aeed : 0x1a5fb4),
    .outro = anim_color_from_rgb (dark ? 0xffbe6f : 0xb34c00),
    .next = anim_color_from_rgb (dark ? 0xdc8add : 0x813d9c),
    .dark = dark,
    .high_contrast = high_contrast,
    .text = text,
  };
}

AnimColor
anim_theme_get_phase (const AnimTheme *theme, AnimPhase phase)
{
  if (phase == ANIM_PHASE_LOOP)
    return theme->loop;
  return phase == ANIM_PHASE_OUTRO ? theme->outro : theme->intro;
}

void
anim_paint_set_color (cairo_t *cr, AnimColor color, double alpha)
{
  cairo_set_source_rgba (cr, color.red, color.green, color.blue, alpha);
}

void
anim_paint_fill (cairo_t *cr, AnimColor color, double alpha)
{
  anim_paint_set_color (cr, color, alpha);
  cairo_fill (cr);
}

void
anim_paint_stroke (cairo_t *cr, AnimColor color, double alpha, double width)
{
  anim_paint_set_color (cr, color, alpha);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

void
anim_paint_set_dim (cairo_t *cr, const AnimTheme *theme)
{
  anim_paint_set_color (cr, theme->foreground, theme->high_contrast ? 1 : 0.7);
}

void
anim_paint_rounded (cairo_t *cr, double x, double y, double width, double height, double radius)
{
  radius = MIN (radius, MIN (width, height) / 2);
  cairo_new_sub_path (cr);
  cairo_arc (cr, x + width - radius, y + radius, radius, -G_PI_2, 0);
  cairo_arc (cr, x + width - radius, y + height - radius, radius, 0, G_PI_2);
  cairo_arc (cr, x + radius, y + height - radius, radius, G_PI_2, G_PI);
  cairo_arc (cr, x + radius, y + radius, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

double
anim_paint_text (cairo_t *cr,
                 const AnimTheme *theme,
                 const char *text,
                 double x,
                 double y,
                 double max_width,
                 AnimTextStyle style)
{
  g_autoptr (PangoLayout) layout = pango_layout_new (theme->text);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  int width, height;

  pango_attr_list_insert (attributes, pango_attr_scale_new (TEXT_SCALE));
  if (style & ANIM_TEXT_BOLD)
    pango_attr_list_insert (attributes, pango_attr_weight_new (PANGO_WEIGHT_BOLD));
  pango_layout_set_attributes (layout, attributes);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_layout_set_auto_dir (layout, FALSE);
  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_size (layout, &width, &height);

  if (max_width != 0 && width > max_width)
    {
      if ((style & ANIM_TEXT_WHOLE) || max_width < height)
        return 0;
      pango_layout_set_width (layout, pango_units_from_double (max_width));
      pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
      pango_layout_get_pixel_size (layout, &width, NULL);
    }

  if (style & ANIM_TEXT_CENTER)
    x -= width / 2.0;
  else if (style & ANIM_TEXT_END)
    x -= width;
  cairo_move_to (cr, round (x), round (y - height / 2.0));
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
  return width;
}

AnimColor
anim_theme_get_checker (const AnimTheme *theme)
{
  return anim_color_from_rgb (theme->dark ? 0x48484c : 0xb4b4b8);
}

void
anim_paint_checker (cairo_t *cr, const AnimTheme *theme)
{
  /* One repeating tile is ten times as fast as drawing the squares. */
  const double side = CHECKER_SQUARE;
  cairo_surface_t *tile =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, 2 * CHECKER_SQUARE, 2 * CHECKER_SQUARE);
  cairo_t *tile_cr = cairo_create (tile);

  anim_paint_set_color (tile_cr, anim_theme_get_checker (theme), 1);
  cairo_paint (tile_cr);
  anim_paint_set_color (tile_cr, anim_color_from_rgb (theme->dark ? 0x525256 : 0xa8a8ac), 1);
  cairo_rectangle (tile_cr, 0, 0, side, side);
  cairo_rectangle (tile_cr, side, side, side, side);
  cairo_fill (tile_cr);
  cairo_destroy (tile_cr);

  cairo_save (cr);
  cairo_set_source_surface (cr, tile, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_REPEAT);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_paint (cr);
  cairo_restore (cr);
  cairo_surface_destroy (tile);
}
