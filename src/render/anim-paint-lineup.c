#include "render/anim-paint-lineup.h"

#include <math.h>

#define GAP 6
#define PADDING 4
#define CAPTION_HEIGHT 20
#define LEAST_WIDTH 110 /* for a caption, where there is room */
#define LEAST_ZOOM 0.01

typedef struct
{
  int columns, rows;
  double zoom;
} Grid;

static Grid
make_grid (const AnimLineup *lineup, int columns)
{
  Grid grid = { columns, (lineup->count + columns - 1) / columns };
  double width = (double) lineup->area.width / grid.columns - GAP - 2 * PADDING;
  double height = (double) lineup->area.height / grid.rows - GAP - PADDING - CAPTION_HEIGHT;

  grid.zoom = fmin (width / MAX (lineup->bounds.width, 1), height / MAX (lineup->bounds.height, 1));

  /* Enlarge by whole steps, to keep pixels square. */
  grid.zoom = grid.zoom >= 1 ? floor (grid.zoom) : fmax (grid.zoom, LEAST_ZOOM);
  return grid;
}

/* The one that shows the art largest, in the fewest rows and then the fewest columns. */
static Grid
choose_grid (const AnimLineup *lineup)
{
  Grid best = make_grid (lineup, 1);

  for (int columns = 2; columns <= lineup->count; columns++)
    {
      Grid grid = make_grid (lineup, columns);

      if (grid.zoom > best.zoom || (grid.zoom == best.zoom && grid.rows < best.rows))
        best = grid;
    }
  return best;
}

static AnimRect
place_tile (const AnimLineup *lineup, Grid grid, int index)
{
  AnimRect area = lineup->area;
  int width = MAX ((int) ceil (lineup->bounds.width * grid.zoom) + 2 * PADDING,
                   MIN (LEAST_WIDTH, area.width / grid.columns - GAP));
  int height = (int) ceil (lineup->bounds.height * grid.zoom) + PADDING + CAPTION_HEIGHT;
  int left = area.x + (area.width - grid.columns * (width + GAP) + GAP) / 2;
  int top = area.y + (area.height - grid.rows * (height + GAP) + GAP) / 2;

  return (AnimRect){ left + index % grid.columns * (width + GAP),
                     top + index / grid.columns * (height + GAP), width, height };
}

AnimSize
anim_lineup_measure (int count, AnimRect bounds, int zoom)
{
  int rows = (int) fmax (floor (sqrt (count)), 1), columns = (count + rows - 1) / rows;

  return (AnimSize){ columns * (MAX (bounds.width * zoom + 2 * PADDING, LEAST_WIDTH) + GAP),
                     rows * (bounds.height * zoom + PADDING + CAPTION_HEIGHT + GAP) };
}

int
anim_lineup_find_tile (const AnimLineup *lineup, double x, double y)
{
  Grid grid = choose_grid (lineup);

  for (int i = 0; i < lineup->count; i++)
    {
      AnimRect box = place_tile (lineup, grid, i);

      if (x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height)
        return i;
    }
  return -1;
}

static gboolean
captions_fit (cairo_t *cr, const AnimTheme *theme, const AnimLineup *lineup, int width)
{
  cairo_set_source_rgba (cr, 0, 0, 0, 0);
  for (int i = 0; i < lineup->count; i++)
    if (anim_paint_text (cr, theme, lineup->tiles[i].caption, 0, 0, 0, ANIM_TEXT_BOLD) >
        width - 2 * PADDING)
      return FALSE;
  return TRUE;
}

static void
paint_card (cairo_t *cr, const AnimTheme *theme, const AnimTile *tile, AnimRect box, gboolean roomy)
{
  double line = tile->chosen ? 2 : 1;

  cairo_save (cr);
  anim_paint_rounded (cr, box.x, box.y, box.width, box.height, 8);
  cairo_clip (cr);
  cairo_rectangle (cr, box.x, box.y + box.height - CAPTION_HEIGHT, box.width, CAPTION_HEIGHT);
  anim_paint_fill (cr, theme->background, 1);
  cairo_restore (cr);

  anim_paint_rounded (cr, box.x + line / 2, box.y + line / 2, box.width - line, box.height - line,
                      8 - line / 2);
  anim_paint_stroke (cr, tile->chosen ? theme->accent : theme->foreground,
                     tile->chosen || theme->high_contrast ? 1 : 0.25, line);
  anim_paint_set_color (cr, theme->foreground, 1);
  anim_paint_text (
      cr, theme, roomy || tile->short_caption == NULL ? tile->caption : tile->short_caption,
      box.x + box.width / 2.0, box.y + box.height - CAPTION_HEIGHT / 2.0 - 1,
      MAX (box.width - 2 * PADDING, 1), ANIM_TEXT_CENTER | (tile->chosen ? ANIM_TEXT_BOLD : 0));
}

void
anim_paint_lineup (cairo_t *cr,
                   const AnimLineup *lineup,
                   const AnimScene *scene,
                   const AnimMarkView *marks,
                   int first_number)
{
  Grid grid = choose_grid (lineup);
  gboolean roomy = captions_fit (cr, scene->theme, lineup, place_tile (lineup, grid, 0).width);

  for (int i = 0; i < lineup->count; i++)
    {
      AnimRect box = place_tile (lineup, grid, i);
      AnimScene own = *scene;

      own.playthrough = lineup->tiles[i].playthrough;
      own.width = box.width;
      own.height = box.height - CAPTION_HEIGHT;
      own.zoom = grid.zoom;
      cairo_matrix_init (
          &own.world, own.zoom, 0, 0, own.zoom,
          round (box.width / 2.0 - (lineup->bounds.x + lineup->bounds.width / 2.0) * own.zoom),
          round (PADDING - lineup->bounds.y * own.zoom));
      anim_scene_resolve (&own);

      cairo_save (cr);
      cairo_translate (cr, box.x, box.y);
      cairo_save (cr);
      cairo_rectangle (cr, 0, 0, own.width, own.height);
      cairo_clip (cr);
      if (!lineup->art_only || anim_scene_shows_art (&own))
        anim_paint_sprite (cr, &own, first_number);
      cairo_restore (cr);
      paint_card (cr, scene->theme, &lineup->tiles[i], (AnimRect){ 0, 0, box.width, box.height },
                  roomy);

      /* A label or a pivot at the edge reaches past it. */
      anim_paint_marks (cr, &own, marks, -1);
      cairo_restore (cr);
    }
}
