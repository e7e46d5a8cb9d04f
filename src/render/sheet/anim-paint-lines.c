#include "render/sheet/anim-paint-lines.h"

#include <math.h>

#define LABEL_HEIGHT 16
#define GAP 4

/* More than this many would be slow to look through on each step of a drag. */
#define MOST_CROPPED 256

AnimRect
anim_frames_find_crop (const AnimArt *art, const GArray *frames)
{
  AnimRect crop = { 0 };

  if (frames->len > MOST_CROPPED)
    return (AnimRect){ 0, 0, anim_art_get_width (art), anim_art_get_height (art) };

  for (guint i = 0; i < frames->len; i++)
    crop = anim_rect_unite (
        crop, anim_frame_find_content (anim_art_get_frame (art, g_array_index (frames, int, i))));
  return crop;
}

static double
fit (const AnimLinesScene *scene, AnimSize size, int columns)
{
  int rows = ((int) scene->lines->len + columns - 1) / columns;
  int width = size.width / columns - GAP;
  int height = size.height / rows - (scene->order != NULL ? LABEL_HEIGHT : 0);
  double scale = MIN ((double) width / scene->crop.width, (double) height / scene->crop.height);

  return scale >= 1 ? floor (scale) : scale;
}

void
anim_paint_lines (cairo_t *cr, const AnimTheme *theme, const AnimLinesScene *scene, AnimSize size)
{
  g_auto (GStrv) names = scene->order != NULL ? g_strsplit (scene->order->bearings, " ", -1) : NULL;
  int count = (int) scene->lines->len, columns = count, rows, width, height, top;
  double scale;

  if (scene->crop.width == 0)
    return;

  for (int tried = (count + 1) / 2; tried > 1; tried = (tried + 1) / 2)
    if (fit (scene, size, tried) > fit (scene, size, columns))
      columns = tried;
  scale = fit (scene, size, columns);
  rows = (count + columns - 1) / columns;
  width = size.width / columns;
  height = (int) ceil (scene->crop.height * scale) + (names != NULL ? LABEL_HEIGHT : 0);
  top = (size.height - rows * height) / 2;

  for (int i = 0; scale > 0 && i < count; i++)
    {
      const GArray *line = scene->lines->pdata[i];
      int x = i % columns * width + width / 2, y = top + i / columns * height;

      if (line->len == 0)
        continue;

      cairo_save (cr);
      cairo_translate (cr, x - floor (scene->crop.width * scale / 2), y);
      cairo_scale (cr, scale, scale);
      cairo_translate (cr, -scene->crop.x, -scene->crop.y);
      anim_paint_frame (
          cr, scene->art,
          anim_line_get_frame (line, scene->cel % anim_lines_count_cels (scene->lines)),
          ANIM_FLIP_NONE, 1);
      cairo_restore (cr);
      anim_paint_set_dim (cr, theme);
      if (names != NULL)
        anim_paint_text (cr, theme, names[i], x, y + height - LABEL_HEIGHT / 2.0, 0,
                         ANIM_TEXT_CENTER);
    }
}
