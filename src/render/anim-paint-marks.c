#include "render/anim-paint-marks.h"

#include <math.h>

#define HANDLE 7
#define ARM_IN_REACHES 5
#define TAG_HEIGHT 16
#define TAG_WIDTH 140
#define HINT_DISTANCE 16
#define HINT_PADDING 6
#define HATCH_STEP 6
#define SMALLEST_CELL 4
#define MOST_OVERLAPPING 64

#define FLASH_HEIGHT 22
#define FLASH_MARGIN 8
#define MOST_FLASHES 6
#define MOST_CELS_REMEMBERED 256

static const AnimColor black = { 0, 0, 0 }, white = { 1, 1, 1 };

AnimColor
anim_track_info_get_color (const AnimTrackInfo *info, const AnimTheme *theme)
{
  return info->kind == ANIM_MARK_PIVOT
             ? theme->warning
             : anim_color_from_rgb (anim_track_get_color (info->track, info->name));
}

AnimVec2
anim_mark_find_handle (AnimMark point, double reach)
{
  double arm = ARM_IN_REACHES * reach, radians = point.angle * G_PI / 180;

  return (AnimVec2){ point.x + arm * sin (radians), point.y - arm * cos (radians) };
}

/* On whole pixels of the widget, so that lines are sharp. */
static AnimVec2
locate (const AnimScene *scene, double x, double y)
{
  cairo_matrix_transform_point (&scene->canvas, &x, &y);

  /* Cairo's coordinates wrap round not far past this. */
  return (AnimVec2){ round (CLAMP (x, -4e6, 4e6)), round (CLAMP (y, -4e6, 4e6)) };
}

static void
add_line (cairo_t *cr, AnimVec2 from, AnimVec2 to)
{
  cairo_move_to (cr, from.x, from.y);
  cairo_line_to (cr, to.x, to.y);
}

/* Tweens can turn the canvas, so a box is four corners rather than a rectangle. */
static void
add_box (cairo_t *cr, const AnimScene *scene, AnimMark box)
{
  cairo_new_sub_path (cr);
  for (int i = 0; i < 4; i++)
    {
      AnimVec2 corner = locate (scene, box.x + (i == 1 || i == 2 ? box.width : 0),
                                box.y + (i >= 2 ? box.height : 0));

      cairo_line_to (cr, corner.x, corner.y);
    }
  cairo_close_path (cr);
}

static AnimColor
get_contrast (AnimColor color)
{
  return 0.299 * color.red + 0.587 * color.green + 0.114 * color.blue > 0.5 ? black : white;
}

/* The rim keeps a line clear on art of its own colour. */
static void
stroke_with_rim (cairo_t *cr, AnimColor color, double alpha)
{
  anim_paint_set_color (cr, get_contrast (color), 0.7 * alpha);
  cairo_set_line_width (cr, 4);
  cairo_stroke_preserve (cr);
  anim_paint_stroke (cr, color, alpha, 2);
}

/* Text on a plate that starts at @x. */
static void
paint_tag (cairo_t *cr, const AnimScene *scene, const char *text, AnimVec2 at, AnimColor color)
{
  double width;

  cairo_set_source_rgba (cr, 0, 0, 0, 0);
  width = anim_paint_text (cr, scene->theme, text, 0, 0, TAG_WIDTH, ANIM_TEXT_START) + 8;

  anim_paint_rounded (cr, at.x, at.y, width, TAG_HEIGHT, 3);
  anim_paint_fill (cr, color, 1);
  anim_paint_set_color (cr, get_contrast (color), 1);
  anim_paint_text (cr, scene->theme, text, at.x + 4, at.y + TAG_HEIGHT / 2.0, TAG_WIDTH,
                   ANIM_TEXT_START);
}

static void
paint_handles (cairo_t *cr, const AnimScene *scene, AnimMark box)
{
  gboolean roomy = MIN (box.width, box.height) * scene->zoom > 5 * HANDLE;

  for (int i = 0; box.on && i < 9; i++)
    {
      int column = i % 3, row = i / 3;
      AnimVec2 at = locate (scene, box.x + box.width * column / 2, box.y + box.height * row / 2);

      if (i != 4 && (roomy || i % 2 == 0))
        cairo_rectangle (cr, at.x - HANDLE / 2.0, at.y - HANDLE / 2.0, HANDLE, HANDLE);
    }
  anim_paint_set_color (cr, white, 1);
  cairo_fill_preserve (cr);
  anim_paint_stroke (cr, black, 0.8, 1);
}

static void
paint_point (cairo_t *cr, AnimVec2 at, AnimColor color, gboolean selected)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, at.x, at.y, selected ? 7 : 5, 0, 2 * G_PI);
  stroke_with_rim (cr, color, 1);
  cairo_arc (cr, at.x, at.y, selected ? 3 : 1.5, 0, 2 * G_PI);
  anim_paint_fill (cr, selected ? white : color, 1);
}

static void
paint_angle (cairo_t *cr, const AnimScene *scene, AnimMark point, AnimColor color)
{
  AnimVec2 handle = anim_mark_find_handle (point, ANIM_MARK_REACH / scene->zoom);

  handle = locate (scene, handle.x, handle.y);
  add_line (cr, locate (scene, point.x, point.y), handle);
  stroke_with_rim (cr, color, 1);
  cairo_arc (cr, handle.x, handle.y, 4.5, 0, 2 * G_PI);
  anim_paint_set_color (cr, white, 1);
  cairo_fill_preserve (cr);
  anim_paint_stroke (cr, black, 0.8, 1);
}

static void
paint_pivot (cairo_t *cr, AnimVec2 at, AnimColor color, double alpha, gboolean selected)
{
  const double arm = 11;

  add_line (cr, (AnimVec2){ at.x - arm, at.y }, (AnimVec2){ at.x + arm, at.y });
  add_line (cr, (AnimVec2){ at.x, at.y - arm }, (AnimVec2){ at.x, at.y + arm });
  cairo_new_sub_path (cr);
  if (selected)
    cairo_arc (cr, at.x, at.y, 7, 0, 2 * G_PI);
  stroke_with_rim (cr, color, alpha);
}

/* The pivot has none. */
static void
paint_name (cairo_t *cr, const AnimScene *scene, const AnimTrackInfo *info)
{
  AnimMark mark = anim_compiled_show_track (scene->compiled, info, scene->sample.cel);
  AnimVec2 offset = info->kind == ANIM_MARK_BOX ? (AnimVec2){ -1, -TAG_HEIGHT - 4 }
                                                : (AnimVec2){ 11, -TAG_HEIGHT / 2.0 };

  if (mark.on && info->kind != ANIM_MARK_PIVOT)
    paint_tag (cr, scene, info->name, anim_vec2_add (locate (scene, mark.x, mark.y), offset),
               anim_track_info_get_color (info, scene->theme));
  cairo_new_path (cr);
}

static void
paint_mark (cairo_t *cr, const AnimScene *scene, const AnimTrackInfo *info, gboolean selected)
{
  AnimMark mark = anim_compiled_show_track (scene->compiled, info, scene->sample.cel);
  AnimColor color = anim_track_info_get_color (info, scene->theme);
  AnimVec2 at = locate (scene, mark.x, mark.y);

  if (!mark.on)
    return;

  if (info->kind == ANIM_MARK_BOX)
    {
      add_box (cr, scene, mark);
      anim_paint_set_color (cr, color, selected ? 0.15 : 0);
      cairo_fill_preserve (cr);
      stroke_with_rim (cr, color, 1);
      paint_name (cr, scene, info);
    }
  else if (info->kind == ANIM_MARK_POINT)
    {
      paint_name (cr, scene, info);
      if (selected)
        paint_angle (cr, scene, mark, color);
      paint_point (cr, at, color, selected);
    }
  else
    paint_pivot (cr, at, color, info->track != NULL || selected ? 1 : 0.5, selected);
}

void
anim_paint_tool_hint (
    cairo_t *cr, const AnimScene *scene, AnimVec2 pointer, const char *text, const char *other)
{
  const char *const lines[] = { text, other };
  double room = scene->width - 2 * HINT_PADDING, width = 0;
  int count = other != NULL ? 2 : 1, height = count * TAG_HEIGHT + HINT_PADDING;
  AnimVec2 at = { round (pointer.x) + HINT_DISTANCE, round (pointer.y) + HINT_DISTANCE };

  cairo_set_source_rgba (cr, 0, 0, 0, 0);
  for (int i = 0; i < count; i++)
    width = fmax (width, anim_paint_text (cr, scene->theme, lines[i], 0, 0, room,
                                          i == 0 ? ANIM_TEXT_BOLD : ANIM_TEXT_START));
  width += 2 * HINT_PADDING;
  at.x = fmax (fmin (at.x, scene->width - width), 0);
  if (at.y + height > scene->height)
    at.y -= 2 * HINT_DISTANCE + height;

  anim_paint_rounded (cr, at.x, at.y, width, height, 4);
  anim_paint_fill (cr, black, 0.8);
  anim_paint_set_color (cr, white, 1);
  for (int i = 0; i < count; i++)
    anim_paint_text (cr, scene->theme, lines[i], at.x + HINT_PADDING,
                     at.y + HINT_PADDING / 2.0 + (i + 0.5) * TAG_HEIGHT, room,
                     i == 0 ? ANIM_TEXT_BOLD : ANIM_TEXT_START);
}

/* The part of the canvas that the widget shows, or a little more. */
static AnimAabb
find_visible (const AnimScene *scene)
{
  cairo_matrix_t inverse = scene->canvas;
  AnimAabb visible = { 0 };

  if (cairo_matrix_invert (&inverse) != CAIRO_STATUS_SUCCESS)
    return visible;

  for (int i = 0; i < 4; i++)
    {
      AnimVec3 corner = { i & 1 ? scene->width : 0, i & 2 ? scene->height : 0, 0 };

      cairo_matrix_transform_point (&inverse, &corner.x, &corner.y);
      visible = anim_aabb_union (i > 0 ? visible : (AnimAabb){ corner, corner },
                                 (AnimAabb){ corner, corner });
    }
  return visible;
}

static void
add_cell_lines (cairo_t *cr, const AnimScene *scene, AnimSpan cells, double size)
{
  AnimAabb visible = find_visible (scene);
  AnimVec2 half = { 0.5, 0.5 };
  double left = cells.min.x * size, right = cells.end.x * size;
  double top = cells.min.y * size, bottom = cells.end.y * size;

  if ((visible.max.x - visible.min.x) / size * SMALLEST_CELL > scene->width + scene->height ||
      (visible.max.y - visible.min.y) / size * SMALLEST_CELL > scene->width + scene->height ||
      size * scene->zoom < SMALLEST_CELL)
    return;

  for (int x = (int) CLAMP (visible.min.x / size, cells.min.x, cells.end.x);
       x <= cells.end.x && x * size <= visible.max.x; x++)
    add_line (cr, anim_vec2_add (locate (scene, x * size, top), half),
              anim_vec2_add (locate (scene, x * size, bottom), half));
  for (int y = (int) CLAMP (visible.min.y / size, cells.min.y, cells.end.y);
       y <= cells.end.y && y * size <= visible.max.y; y++)
    add_line (cr, anim_vec2_add (locate (scene, left, y * size), half),
              anim_vec2_add (locate (scene, right, y * size), half));
}

static void
paint_cells (cairo_t *cr,
             const AnimScene *scene,
             const AnimMarkView *view,
             const AnimTrackInfo *info)
{
  AnimMark box = anim_compiled_get_mark (scene->compiled, info->track, scene->sample.cel);
  AnimSpan cells = anim_mark_get_cells (box, view->cell_size, anim_mark_view_get_edges (view));
  AnimVoxel count = anim_span_get_size (cells);
  double size = view->cell_size;

  if (!box.on)
    return;

  add_box (
      cr, scene,
      (AnimMark){ TRUE, cells.min.x * size, cells.min.y * size, count.x * size, count.y * size });
  anim_paint_fill (cr, anim_track_info_get_color (info, scene->theme), 0.2);

  add_cell_lines (cr, scene, cells, size);
  anim_paint_stroke (cr, scene->theme->foreground, 0.55, 1);
}

static void
paint_hatched (cairo_t *cr, const AnimScene *scene, AnimMark shared)
{
  double left, top, right, bottom;

  cairo_save (cr);
  add_box (cr, scene, shared);
  cairo_clip (cr);
  cairo_rectangle (cr, 0, 0, scene->width, scene->height);
  cairo_clip (cr);
  cairo_clip_extents (cr, &left, &top, &right, &bottom);
  anim_paint_set_color (cr, black, 0.35);
  cairo_paint (cr);
  for (int x = (int) (left - (bottom - top)); x < right; x += HATCH_STEP)
    add_line (cr, (AnimVec2){ x, bottom }, (AnimVec2){ x + bottom - top, top });
  anim_paint_stroke (cr, white, 0.9, 1.5);
  cairo_restore (cr);

  /* Boxes that only touch share nothing but this line, which shows beside their own. */
  add_box (cr, scene, shared);
  anim_paint_stroke (cr, scene->theme->foreground, 1, shared.width * shared.height > 0 ? 0 : 8);
}

static void
paint_overlaps (cairo_t *cr, const AnimScene *scene, AnimEdges edges)
{
  AnimMark boxes[MOST_OVERLAPPING], shared;
  AnimTrackInfo info;
  int count = 0;

  for (int i = 0;
       count < MOST_OVERLAPPING && anim_marks_get_nth (scene->compiled->original, i, &info) &&
       info.kind == ANIM_MARK_BOX;
       i++)
    {
      boxes[count] = anim_compiled_get_mark (scene->compiled, info.track, scene->sample.cel);
      for (int other = 0; other < count; other++)
        if (anim_mark_overlap (boxes[other], boxes[count], edges, &shared))
          paint_hatched (cr, scene, shared);
      count += boxes[count].on;
    }
}

void
anim_paint_marks (cairo_t *cr, const AnimScene *scene, const AnimMarkView *view, int selected)
{
  const AnimAnimation *animation = scene->compiled->original;
  AnimTrackInfo info, chosen = { ANIM_MARK_PIVOT };

  if (!view->visible)
    return;
  if (selected >= 0)
    anim_marks_get_nth (animation, selected, &chosen);

  for (int i = 0; view->show_cells && anim_marks_get_nth (animation, i, &info); i++)
    if (info.kind == ANIM_MARK_BOX && (i == selected || chosen.kind != ANIM_MARK_BOX))
      paint_cells (cr, scene, view, &info);
  if (view->show_overlaps)
    paint_overlaps (cr, scene, anim_mark_view_get_edges (view));
  for (int i = 0; anim_marks_get_nth (animation, i, &info); i++)
    paint_mark (cr, scene, &info, i == selected);
  if (chosen.kind == ANIM_MARK_BOX)
    paint_handles (cr, scene,
                   anim_compiled_get_mark (scene->compiled, chosen.track, scene->sample.cel));
}

void
anim_paint_faint_marks (cairo_t *cr, const AnimScene *scene, const AnimMarkView *view, double alpha)
{
  AnimTrackInfo info;

  cairo_push_group (cr);
  anim_paint_marks (cr, scene, view, -1);
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, alpha);
  for (int i = 0; view->visible && anim_marks_get_nth (scene->compiled->original, i, &info); i++)
    paint_name (cr, scene, &info);
}

void
anim_paint_mark_symbol (cairo_t *cr, const AnimTheme *theme, const AnimTrackInfo *info, AnimVec2 at)
{
  AnimColor color = anim_track_info_get_color (info, theme);

  if (info->kind == ANIM_MARK_BOX)
    {
      cairo_rectangle (cr, at.x - 6, at.y - 6, 12, 12);
      stroke_with_rim (cr, color, 1);
    }
  else if (info->kind == ANIM_MARK_POINT)
    paint_point (cr, at, color, FALSE);
  else
    paint_pivot (cr, at, color, 1, FALSE);
}

void
anim_paint_loose_pivot (cairo_t *cr, const AnimScene *scene, AnimMark pivot)
{
  paint_pivot (cr, locate (scene, pivot.x, pivot.y), scene->theme->accent, 1, TRUE);
}

static void
paint_flash (cairo_t *cr, const AnimScene *scene, const AnimEvent *event, int row, double alpha)
{
  g_autofree char *text = g_strconcat (event->name, *event->text ? " · " : "", event->text, NULL);
  double top = FLASH_MARGIN + row * (FLASH_HEIGHT + 4), room = scene->width / 3.0, width;

  cairo_set_source_rgba (cr, 0, 0, 0, 0);
  width = anim_paint_text (cr, scene->theme, text, 0, 0, room, ANIM_TEXT_BOLD);

  anim_paint_rounded (cr, FLASH_MARGIN, top, width + 20, FLASH_HEIGHT, FLASH_HEIGHT);
  anim_paint_fill (cr, scene->theme->warning, alpha);
  anim_paint_set_color (cr, get_contrast (scene->theme->warning), alpha);
  anim_paint_text (cr, scene->theme, text, FLASH_MARGIN + 10, top + FLASH_HEIGHT / 2.0, room,
                   ANIM_TEXT_BOLD);
}

/* The cels are walked backwards from the playhead, so the latest events come first. */
void
anim_paint_event_flashes (cairo_t *cr, const AnimScene *scene, AnimTime memory)
{
  AnimSample sample = scene->sample;
  int row = 0;

  for (int n = 0; n < MOST_CELS_REMEMBERED && row < MOST_FLASHES; n++)
    {
      gboolean timeless = memory == 0 || sample.duration == ANIM_FOREVER;
      double age = timeless ? 0 : (double) (scene->time - sample.start) / (double) memory;
      int count;
      const AnimEvent *events =
          anim_compiled_get_events (anim_compiled_of (sample.definition), sample.cel, &count);

      for (int i = 0; age < 1 && i < count && row < MOST_FLASHES; i++)
        paint_flash (cr, scene, &events[i], row++, MIN (2 - 2 * age, 1));
      if (timeless || age >= 1 || sample.start <= 0)
        break;
      sample =
          anim_playthrough_seek (scene->playthrough, sample.start - 1, scene->parameter).sample;
    }
}
