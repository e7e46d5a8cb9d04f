#include "render/sheet/anim-paint-sheet.h"

#include <math.h>

#define BADGE_HEIGHT 14
#define DIGIT_WIDTH 7
#define HANDLE_RADIUS 5
#define LABEL_WIDTH 24

/* Lines between smaller cells than this would hide the art. */
#define SMALLEST_OUTLINED 4

/* A sheet that is shrunk is smoothed, unless it has so many pixels that dragging would lag. */
#define MOST_SMOOTHED (1 << 21)

typedef cairo_rectangle_t Box;

static Box
to_screen (const AnimSheetScene *scene, AnimRect area)
{
  double x = round (scene->origin_x + area.x * scene->zoom);
  double y = round (scene->origin_y + area.y * scene->zoom);

  return (Box){ x, y, round (scene->origin_x + (area.x + area.width) * scene->zoom) - x,
                round (scene->origin_y + (area.y + area.height) * scene->zoom) - y };
}

static Box
get_cell (const AnimSheetScene *scene, int frame)
{
  return to_screen (scene, scene->layout->cells[frame].area);
}

static void
add_box (cairo_t *cr, Box box, double inset)
{
  cairo_rectangle (cr, box.x + inset, box.y + inset, box.width - 2 * inset, box.height - 2 * inset);
}

static GArray *
list_visible (cairo_t *cr, const AnimSheetScene *scene)
{
  GArray *frames = g_array_new (FALSE, FALSE, sizeof (int));
  double left, top, right, bottom;

  cairo_clip_extents (cr, &left, &top, &right, &bottom);
  for (int i = 0; i < scene->layout->n_cells; i++)
    {
      Box box = get_cell (scene, i);

      if (box.x <= right && box.y <= bottom && box.x + box.width >= left &&
          box.y + box.height >= top)
        g_array_append_val (frames, i);
    }
  return frames;
}

static void
paint_art_at (cairo_t *cr, const AnimSheetScene *scene, const AnimArt *art, int frame, Box box)
{
  cairo_save (cr);
  add_box (cr, box, 0);
  cairo_clip (cr);
  cairo_translate (cr, box.x, box.y);
  cairo_scale (cr, scene->zoom, scene->zoom);
  cairo_translate (cr, -scene->layout->crop.x, -scene->layout->crop.y);
  if (scene->zoom < 1 && art == scene->layout->picture &&
      (gint64) anim_art_get_width (art) * anim_art_get_height (art) <= MOST_SMOOTHED)
    {
      cairo_set_source_surface (cr, anim_frame_surface (art, frame), 0, 0);
      cairo_paint (cr);
    }
  else
    anim_paint_frame (cr, art, frame, ANIM_FLIP_NONE, 1);
  cairo_restore (cr);
}

static void
paint_art (cairo_t *cr, const AnimTheme *theme, const AnimSheetScene *scene, const GArray *visible)
{
  const AnimSheetLayout *layout = scene->layout;
  Box whole = to_screen (scene, layout->bounds);

  cairo_save (cr);
  if (layout->sheet != NULL)
    add_box (cr, whole, 0);
  else
    for (guint i = 0; i < visible->len; i++)
      add_box (cr, get_cell (scene, g_array_index (visible, int, i)), 0);
  cairo_clip (cr);
  anim_paint_checker (cr, theme);
  cairo_restore (cr);

  if (layout->sheet == NULL)
    {
      for (guint i = 0; i < visible->len; i++)
        paint_art_at (cr, scene, layout->art, g_array_index (visible, int, i),
                      get_cell (scene, g_array_index (visible, int, i)));
      return;
    }

  /* What no cell covers is faded, which shows a wrong grid at a glance. */
  paint_art_at (cr, scene, layout->picture, 0, whole);
  add_box (cr, whole, 0);
  for (guint i = 0; i < visible->len; i++)
    add_box (cr, get_cell (scene, g_array_index (visible, int, i)), 0);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  anim_paint_fill (cr, theme->background, 0.6);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_WINDING);
}

/* A line of both the background and the foreground shows on any art. */
static void
paint_outlines (cairo_t *cr,
                const AnimTheme *theme,
                const AnimSheetScene *scene,
                const GArray *visible)
{
  for (guint i = 0; i < visible->len; i++)
    {
      Box box = get_cell (scene, g_array_index (visible, int, i));

      if (MAX (box.width, box.height) >= SMALLEST_OUTLINED)
        cairo_rectangle (cr, box.x - 0.5, box.y - 0.5, box.width, box.height);
    }
  cairo_set_line_width (cr, 1);
  anim_paint_set_color (cr, theme->background, 0.7);
  cairo_stroke_preserve (cr);
  anim_paint_set_color (cr, theme->foreground, theme->high_contrast ? 1 : 0.45);
  cairo_stroke (cr);
}

static void
paint_number (
    cairo_t *cr, const AnimTheme *theme, const AnimSheetScene *scene, int frame, gboolean picked)
{
  Box box = get_cell (scene, frame);
  char text[16];
  double width =
      g_snprintf (text, sizeof text, "%d", frame + scene->first_number) * DIGIT_WIDTH + 4;

  if (box.width < width + 6 || box.height < 2.5 * BADGE_HEIGHT)
    return;

  cairo_rectangle (cr, box.x, box.y, width, BADGE_HEIGHT);
  anim_paint_fill (cr, picked ? theme->accent : theme->background, picked ? 1 : 0.7);
  anim_paint_set_color (cr, picked ? theme->background : theme->foreground, 1);
  anim_paint_text (cr, theme, text, box.x + width / 2, box.y + BADGE_HEIGHT / 2.0, 0,
                   ANIM_TEXT_CENTER);
}

static void
paint_picked (cairo_t *cr, const AnimTheme *theme, Box box)
{
  double line = MIN (box.width, box.height) < 2 * BADGE_HEIGHT ? 1 : 2;

  add_box (cr, (Box){ box.x - 1, box.y - 1, box.width + 1, box.height + 1 }, line / 2);
  anim_paint_set_color (cr, theme->accent, 0.2);
  cairo_fill_preserve (cr);
  anim_paint_stroke (cr, theme->accent, 1, line);
}

static void
paint_cursor (cairo_t *cr, const AnimTheme *theme, Box box)
{
  cairo_save (cr);
  add_box (cr, box, -2);
  cairo_set_dash (cr, (double[]){ 4, 3 }, 2, 0);
  anim_paint_stroke (cr, theme->foreground, 1, 2);
  cairo_restore (cr);
}

static void
paint_handle (cairo_t *cr, const AnimTheme *theme, Box box)
{
  cairo_arc (cr, box.x + box.width - 0.5, box.y + box.height - 0.5,
             CLAMP (MIN (box.width, box.height) / 5, 3, HANDLE_RADIUS), 0, 2 * G_PI);
  anim_paint_set_color (cr, theme->accent, 1);
  cairo_fill_preserve (cr);
  anim_paint_stroke (cr, theme->background, 1, 1.5);
}

void
anim_paint_frame_use (cairo_t *cr, const AnimTheme *theme, AnimFrameUse use, cairo_rectangle_t cell)
{
  double side = MIN (cell.width, cell.height), bar = CLAMP (floor (side / 8), 2, 4);
  double corner = CLAMP (floor (side / 3), 3, 10), right = cell.x + cell.width - 1;

  cairo_new_path (cr);
  if (use == ANIM_FRAME_CURRENT)
    cairo_rectangle (cr, cell.x, cell.y + cell.height - bar, cell.width, bar);
  else if (use == ANIM_FRAME_UNUSED)
    {
      cairo_move_to (cr, right - corner, cell.y);
      cairo_line_to (cr, right, cell.y);
      cairo_line_to (cr, right, cell.y + corner);
    }
  anim_paint_fill (cr, use == ANIM_FRAME_CURRENT ? theme->accent : theme->warning, 1);
}

static void
paint_use (cairo_t *cr, const AnimTheme *theme, const AnimSheetScene *scene, int frame)
{
  Box box = get_cell (scene, frame);

  if (MIN (box.width, box.height) > SMALLEST_OUTLINED &&
      (scene->uses[frame] == ANIM_FRAME_CURRENT || !scene->layout->cells[frame].empty))
    anim_paint_frame_use (cr, theme, scene->uses[frame], box);
}

/* Each line's facing stands before it. Where lines are too close for that, the preview has them. */
static void
paint_facings (cairo_t *cr, const AnimTheme *theme, const AnimSheetScene *scene)
{
  g_auto (GStrv) names = g_strsplit (scene->order->bearings, " ", -1);
  Box block = to_screen (scene, scene->block);

  for (guint i = 0; i < scene->lines->len && names[i] != NULL; i++)
    {
      const GArray *line = scene->lines->pdata[i];
      Box cell = line->len > 0 ? get_cell (scene, g_array_index (line, int, 0)) : (Box){ 0 };
      double width = scene->by_columns ? MIN (LABEL_WIDTH, cell.width - 1) : LABEL_WIDTH;
      double height = scene->by_columns ? BADGE_HEIGHT : MIN (BADGE_HEIGHT, cell.height - 1);
      double x = scene->by_columns ? cell.x + cell.width / 2 : block.x - width / 2 - 3;
      double y = scene->by_columns ? block.y - height / 2 - 3 : cell.y + cell.height / 2;

      if (line->len == 0 || MIN (width, height) < BADGE_HEIGHT - 5)
        continue;

      x = round (block.x >= 0 ? MAX (x, width / 2) : x);
      y = round (block.y >= 0 ? MAX (y, height / 2) : y);
      anim_paint_rounded (cr, x - width / 2, y - height / 2, width, height, 4);
      anim_paint_fill (cr, theme->accent, 1);
      anim_paint_set_color (cr, theme->background, 1);
      anim_paint_text (cr, theme, names[i], x, y, 0, ANIM_TEXT_CENTER | ANIM_TEXT_BOLD);
    }
}

void
anim_paint_sheet (cairo_t *cr, const AnimTheme *theme, const AnimSheetScene *scene)
{
  g_autoptr (GArray) visible = list_visible (cr, scene);
  g_autofree gboolean *picked = g_new0 (gboolean, scene->layout->n_cells + 1);

  for (guint i = 0; i < scene->picked->len; i++)
    picked[g_array_index (scene->picked, int, i)] = TRUE;

  paint_art (cr, theme, scene, visible);
  paint_outlines (cr, theme, scene, visible);
  for (guint i = 0; i < visible->len; i++)
    {
      int frame = g_array_index (visible, int, i);

      if (picked[frame])
        paint_picked (cr, theme, get_cell (scene, frame));
      paint_number (cr, theme, scene, frame, picked[frame]);
      if (scene->uses != NULL && !picked[frame])
        paint_use (cr, theme, scene, frame);
    }

  if (scene->block.width > 0)
    {
      add_box (cr, to_screen (scene, scene->block), -0.5);
      anim_paint_stroke (cr, theme->accent, 1, 1);
    }
  if (scene->block.width > 0 && scene->order != NULL)
    paint_facings (cr, theme, scene);

  if (scene->cursor >= 0)
    paint_cursor (cr, theme, get_cell (scene, scene->cursor));
  if (scene->has_handle)
    paint_handle (cr, theme, get_cell (scene, 0));
}
