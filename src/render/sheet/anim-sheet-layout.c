#include "render/sheet/anim-sheet-layout.h"

#include <math.h>

#include "document/anim-slicing.h"

/* The shape that rows of frames aim for, which is about that of the view. */
#define ASPECT 2.0

/* A found image may have a thousand frames, so its rows are no wider than a view shows whole. */
#define WIDEST_FOUND_ROW 560
#define LEAST_COLUMNS 4

static AnimArt *
make_picture (const AnimSprite *sprite, gboolean cut)
{
  g_autoptr (AnimImage) image = NULL;
  AnimArt *picture;

  if (sprite->recolor == NULL || sprite->art == NULL)
    return anim_art_ref (sprite->sheet);

  image = cut ? anim_image_ref (anim_art_get_frame (sprite->art, 0)->image)
              : anim_frame_flatten (anim_art_get_frame (sprite->art, 0), NULL);
  if (image == NULL)
    return anim_art_ref (sprite->sheet);

  picture = anim_art_new ();
  anim_art_add_image (picture, image);
  return picture;
}

static void
place_on_sheet (AnimSheetLayout *layout, const AnimSprite *sprite)
{
  gboolean cut = sprite->islands || sprite->grid.width > 0;
  int row = -1, bottom = 0;

  layout->sheet = anim_art_ref (sprite->sheet);
  layout->picture = make_picture (sprite, cut);
  layout->bounds = anim_art_get_frame (sprite->sheet, 0)->area;
  layout->columns = cut ? anim_sprite_get_columns (sprite) : 1;

  for (int i = 0; i < layout->n_cells; i++)
    {
      AnimRect area = cut ? anim_art_get_frame (sprite->art, i)->area : layout->bounds;

      if (i == 0 || area.y >= bottom)
        {
          row++;
          bottom = G_MAXINT;
        }
      bottom = MIN (bottom, area.y + area.height);
      layout->cells[i] = (AnimSheetCell){
        area, row, anim_frame_find_content (anim_art_get_frame (sprite->art, i)).width == 0
      };
    }
}

/* A found image's canvas is often far larger than its pixels. */
static AnimRect
find_crop (const AnimSprite *sprite)
{
  AnimRect crop = { 0 };

  for (int i = 0; sprite->automatic && i < anim_art_get_n_frames (sprite->art); i++)
    crop = anim_rect_unite (crop, anim_frame_find_content (anim_art_get_frame (sprite->art, i)));
  return crop.width > 0 ? crop
                        : (AnimRect){ 0, 0, anim_art_get_width (sprite->art),
                                      anim_art_get_height (sprite->art) };
}

static void
place_in_rows (AnimSheetLayout *layout, AnimRect crop, int widest)
{
  int width = crop.width, height = crop.height;
  int gap = MAX (MAX (width, height) / 12, 1), count = layout->n_cells;
  int columns = (int) ceil (sqrt (ASPECT * count * (height + gap) / (width + gap)));

  layout->crop = crop;
  layout->columns = columns =
      CLAMP (MIN (columns, MAX (widest / (width + gap), LEAST_COLUMNS)), 1, count);
  for (int i = 0; i < count; i++)
    layout->cells[i] = (AnimSheetCell){
      { i % columns * (width + gap), i / columns * (height + gap), width, height }, i / columns
    };
  layout->bounds =
      (AnimRect){ 0, 0, columns * (width + gap) - gap, layout->cells[count - 1].area.y + height };
}

AnimSheetLayout *
anim_sheet_layout_new (const AnimSprite *sprite)
{
  int count = sprite != NULL && sprite->art != NULL ? anim_art_get_n_frames (sprite->art) : 0;
  AnimSheetLayout *layout = g_malloc0 (sizeof *layout + count * sizeof (AnimSheetCell));

  layout->n_cells = count;
  if (count > 0)
    layout->art = anim_art_ref (sprite->art);

  if (sprite != NULL && sprite->sheet != NULL)
    place_on_sheet (layout, sprite);
  else if (count > 0)
    place_in_rows (layout, find_crop (sprite), sprite->automatic ? WIDEST_FOUND_ROW : G_MAXINT);
  return layout;
}

void
anim_sheet_layout_free (AnimSheetLayout *layout)
{
  g_clear_pointer (&layout->art, anim_art_unref);
  g_clear_pointer (&layout->sheet, anim_art_unref);
  g_clear_pointer (&layout->picture, anim_art_unref);
  g_free (layout);
}

static double
get_distance (AnimRect area, double x, double y)
{
  return hypot (x - CLAMP (x, area.x, area.x + area.width),
                y - CLAMP (y, area.y, area.y + area.height));
}

int
anim_sheet_layout_find (const AnimSheetLayout *layout, double x, double y, gboolean *inside)
{
  double least = INFINITY;
  int nearest = -1;

  for (int i = 0; i < layout->n_cells && least > 0; i++)
    if (get_distance (layout->cells[i].area, x, y) < least)
      {
        least = get_distance (layout->cells[i].area, x, y);
        nearest = i;
      }
  *inside = least == 0;
  return nearest;
}

int
anim_sheet_layout_step_row (const AnimSheetLayout *layout, int frame, int direction)
{
  AnimSheetCell from = layout->cells[frame];
  int least = G_MAXINT, nearest = frame;

  for (int i = 0; i < layout->n_cells; i++)
    {
      AnimSheetCell cell = layout->cells[i];
      int offset = ABS (2 * (cell.area.x - from.area.x) + cell.area.width - from.area.width);

      if (cell.row == from.row + direction && offset < least)
        {
          least = offset;
          nearest = i;
        }
    }
  return nearest;
}

GArray *
anim_sheet_layout_get_run (const AnimSheetLayout *layout, int from, int to, gboolean by_columns)
{
  GArray *frames = g_array_new (FALSE, FALSE, sizeof (int));

  /* Along the rows is the same as down one long column. */
  int columns = by_columns ? MAX (layout->columns, 1) : 1;
  int rows = (layout->n_cells + columns - 1) / columns;
  int first = from % columns * rows + from / columns, last = to % columns * rows + to / columns;

  for (int i = 0; i <= ABS (last - first); i++)
    {
      int place = last >= first ? first + i : first - i;
      int frame = place % rows * columns + place / rows;

      if (frame < layout->n_cells)
        g_array_append_val (frames, frame);
    }
  return frames;
}

static void
trim (const AnimSheetLayout *layout, GArray *line)
{
  while (line->len > 0 && layout->cells[g_array_index (line, int, line->len - 1)].empty)
    g_array_set_size (line, line->len - 1);
}

/* The lines of the cells in the rows from @top to @bottom whose middles are within @span. */
static GPtrArray *
list_lines (const AnimSheetLayout *layout, int top, int bottom, AnimRect span, gboolean by_columns)
{
  GPtrArray *lines = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  gboolean drawn = FALSE;
  int row = -1;
  guint column = 0;

  for (int i = 0; i < layout->n_cells; i++)
    {
      AnimSheetCell cell = layout->cells[i];
      int middle = cell.area.x + cell.area.width / 2;
      guint line;

      if (cell.row < top || cell.row > bottom || middle < span.x || middle >= span.x + span.width)
        continue;

      column = cell.row == row ? column + 1 : 0;
      row = cell.row;
      line = by_columns && layout->columns > 0 ? column : (guint) (row - top);
      while (line >= lines->len)
        g_ptr_array_add (lines, g_array_new (FALSE, FALSE, sizeof (int)));
      g_array_append_val (lines->pdata[line], i);
      drawn |= !cell.empty;
    }

  for (guint i = 0; drawn && i < lines->len; i++)
    trim (layout, lines->pdata[i]);
  return lines;
}

GPtrArray *
anim_sheet_layout_get_lines (const AnimSheetLayout *layout, gboolean by_columns)
{
  return list_lines (layout, 0, G_MAXINT, layout->bounds, by_columns);
}

GPtrArray *
anim_sheet_layout_get_block (const AnimSheetLayout *layout, int from, int to, gboolean by_columns)
{
  AnimSheetCell first = layout->cells[from], last = layout->cells[to];
  GPtrArray *lines = list_lines (layout, MIN (first.row, last.row), MAX (first.row, last.row),
                                 anim_rect_unite (first.area, last.area), by_columns);
  GArray *line = lines->pdata[0];

  for (guint i = 0; lines->len == 1 && from > to && i < line->len / 2; i++)
    {
      int frame = g_array_index (line, int, i);

      g_array_index (line, int, i) = g_array_index (line, int, line->len - 1 - i);
      g_array_index (line, int, line->len - 1 - i) = frame;
    }
  return lines;
}
