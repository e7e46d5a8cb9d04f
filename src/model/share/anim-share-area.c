#include "model/share/anim-share-area.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"

/* How far past the art a box is looked for, in the world; and past that its name, in pixels. */
#define MARKS_REACH 64
#define LABELS_REACH 160
#define LABELS_MARGIN 6

static AnimRect
grow (AnimRect rect, int by)
{
  return (AnimRect){ rect.x - by, rect.y - by, rect.width + 2 * by, rect.height + 2 * by };
}

static AnimRect
enlarge (AnimRect rect, int zoom)
{
  return (AnimRect){ rect.x * zoom, rect.y * zoom, rect.width * zoom, rect.height * zoom };
}

/* What is left of @rect is as near to the origin as it can be. */
static AnimRect
crop (AnimRect rect, int side)
{
  int width = CLAMP (rect.width, 1, side), height = CLAMP (rect.height, 1, side);

  return (AnimRect){ CLAMP (-width / 2, rect.x, MAX (rect.x + rect.width - width, rect.x)),
                     CLAMP (-height / 2, rect.y, MAX (rect.y + rect.height - height, rect.y)),
                     width, height };
}

static gboolean
has_field (const AnimShot *shot)
{
  return shot->company != NULL && shot->company->measure != NULL;
}

/* A backdrop is placed by the world's origin, so that is in the middle. */
static AnimRect
get_field (const AnimShot *shot, int zoom)
{
  AnimSize size = shot->company->measure (shot->company_data, zoom);

  return (AnimRect){ -size.width / 2, -size.height / 2, size.width, size.height };
}

/* The first step after that of @time in which something may have changed. */
static AnimTime
skip (const AnimShot *shot, AnimTime time)
{
  AnimTime still = anim_shot_find_still_end (shot, time) - time;

  return time + MAX (still / ANIM_SHARE_STEP, 1) * ANIM_SHARE_STEP;
}

AnimRect
anim_share_guess_area (const AnimShot *shot, AnimTime start, AnimTime end)
{
  AnimRect bounds = shot->company_bounds;

  if (has_field (shot))
    return crop (get_field (shot, 1), ANIM_SHARE_MOST_SIDE);

  for (AnimTime time = start + ANIM_SHARE_STEP / 2; time < MAX (end, start + ANIM_SHARE_STEP);
       time = skip (shot, time))
    bounds = anim_rect_unite (bounds, anim_shot_find_bounds (shot, time));
  return crop (bounds, ANIM_SHARE_MOST_SIDE);
}

static AnimRect
find_ink (cairo_surface_t *mask)
{
  const guchar *row = cairo_image_surface_get_data (mask);
  int width = cairo_image_surface_get_width (mask);
  AnimRect ink = { 0 };

  for (int y = 0; row != NULL && y < cairo_image_surface_get_height (mask);
       y++, row += cairo_image_surface_get_stride (mask))
    {
      int left = 0, right = width;

      while (left < right && row[left] == 0)
        left++;
      while (left < right && row[right - 1] == 0)
        right--;
      ink = anim_rect_unite (ink, (AnimRect){ left, y, right - left, 1 });
    }
  return ink;
}

/* Paints every moment over the last, and gives the part of @view's area that has been painted. */
static gboolean
trace (const AnimShot *shot,
       AnimShotView view,
       AnimTime start,
       AnimTime end,
       AnimRect *ink,
       const AnimJob *job,
       GError **error)
{
  g_autoptr (AnimRender) mask =
      cairo_image_surface_create (CAIRO_FORMAT_A8, view.area.width, view.area.height);
  cairo_t *cr = cairo_create (mask);
  gboolean going = TRUE;

  for (AnimTime time = start + ANIM_SHARE_STEP / 2;
       going && time < MAX (end, start + ANIM_SHARE_STEP); time = skip (shot, time))
    if ((going = anim_job_step (job, time - start, end - start + ANIM_SHARE_STEP, error)))
      anim_shot_paint (shot, cr, &view, time);
  cairo_destroy (cr);

  *ink = find_ink (mask);
  ink->x += view.area.x;
  ink->y += view.area.y;
  return going;
}

static AnimRect
place (const AnimShot *shot, AnimRect world, int zoom)
{
  return has_field (shot) ? get_field (shot, zoom) : enlarge (world, zoom);
}

static int
fit_zoom (const AnimShot *shot, AnimRect world, int width, int height)
{
  int zoom = ANIM_SHARE_MOST_ZOOM;

  while (zoom > 1 &&
         (place (shot, world, zoom).width > width || place (shot, world, zoom).height > height))
    zoom--;
  return zoom;
}

/* Art that only just misses being doubled is better a little large than small. */
static int
choose_zoom (const AnimShot *shot, AnimRect world)
{
  return MAX (fit_zoom (shot, world, ANIM_SHARE_WIDTH, ANIM_SHARE_HEIGHT),
              MIN (fit_zoom (shot, world, ANIM_SHARE_WIDTH * 4 / 3, ANIM_SHARE_HEIGHT * 4 / 3), 2));
}

/* Of no size if they don't meet. */
static AnimRect
intersect (AnimRect a, AnimRect b)
{
  int left = MAX (a.x, b.x), right = MIN (a.x + a.width, b.x + b.width);
  int top = MAX (a.y, b.y), bottom = MIN (a.y + a.height, b.y + b.height);

  return left < right && top < bottom ? (AnimRect){ left, top, right - left, bottom - top }
                                      : (AnimRect){ 0 };
}

/* A backdrop is there to be seen, so it gets more room, as far as its edges. */
static AnimRect
add_margin (const AnimShot *shot, AnimRect ink)
{
  int side = MAX (ink.width, ink.height);
  AnimRect seen = { 0 };

  if (shot->background.backdrop != NULL)
    seen = intersect (grow (ink, CLAMP (side / 3, 12, 48)),
                      anim_background_get_area (&shot->background));
  return seen.width > 0 ? anim_rect_unite (seen, ink) : grow (ink, CLAMP (side / 8, 2, 16));
}

gboolean
anim_share_find_area (const AnimShot *shot,
                      AnimTime start,
                      AnimTime end,
                      AnimShareArea *area,
                      const AnimJob *job,
                      GError **error)
{
  AnimShotView *view = &area->view;
  AnimJob quiet = anim_job_quiet (job);
  AnimRect world = { 0 }, marked, whole;

  if (!has_field (shot))
    {
      if (!trace (shot, (AnimShotView){ 1, anim_share_guess_area (shot, start, end) }, start, end,
                  &world, job, error))
        return FALSE;
      if (world.width == 0)
        return anim_fail (error, ANIM_ERROR_NOT_FOUND, _ ("This animation shows no art"));
      world = add_margin (shot, world);
    }

  area->most_zoom = fit_zoom (shot, world, ANIM_SHARE_MOST_SIDE, ANIM_SHARE_MOST_SIDE);
  view->zoom = view->zoom > 0 ? MIN (view->zoom, area->most_zoom) : choose_zoom (shot, world);
  view->background = TRUE;
  whole = place (shot, world, view->zoom);
  if (view->marks && !has_field (shot))
    {
      AnimRect reach = grow (whole, MARKS_REACH * view->zoom + LABELS_REACH);

      if (!trace (shot, (AnimShotView){ view->zoom, crop (reach, 2 * ANIM_SHARE_MOST_SIDE), TRUE },
                  start, end, &marked, &quiet, error))
        return FALSE;
      whole = anim_rect_unite (whole, grow (marked, LABELS_MARGIN));
    }

  view->area = crop (whole, ANIM_SHARE_MOST_SIDE);
  area->cropped = view->area.width < whole.width || view->area.height < whole.height;
  return TRUE;
}
