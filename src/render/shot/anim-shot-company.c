#include "render/shot/anim-shot-company.h"

#include <math.h>

#include "render/anim-paint-take.h"

#define LINEUP_MARGIN 8

/* A crowd is shown when every instance is past its intro, and until all have come round. */
#define CROWD_START (60 * ANIM_SECOND)
#define LONGEST_CROWD (6 * ANIM_SECOND)
#define CROWD_FRAME (40 * ANIM_MILLISECOND)
#define LARGEST_FIELD 960

static void
free_opponent (gpointer data)
{
  anim_playthrough_free ((AnimPlaythrough *) ((AnimOpponent *) data)->playthrough);
  g_free (data);
}

static void
paint_opponent (gpointer data, cairo_t *cr, AnimScene *scene, const AnimMarkView *marks)
{
  const AnimOpponent *opponent = data;
  AnimScene other = anim_scene_of_opponent (scene, opponent);

  if (!anim_opponent_is_in_front (opponent))
    anim_paint_opponent (cr, scene, opponent, FALSE);
  anim_shot_paint_sprite (cr, scene);
  if (anim_opponent_is_in_front (opponent))
    anim_paint_opponent (cr, scene, opponent, FALSE);

  anim_paint_marks (cr, &other, marks, -1);
  if (marks->visible)
    anim_paint_contacts (cr, scene, opponent);
  anim_paint_marks (cr, scene, marks, -1);
}

void
anim_shot_add_opponent (AnimShot *self, AnimOpponent opponent)
{
  static const AnimCompanyFuncs funcs = { free_opponent, paint_opponent };

  self->company = &funcs;
  self->company_data = g_memdup2 (&opponent, sizeof opponent);
  anim_shot_make_room (self, opponent.playthrough, (int) opponent.x, (int) opponent.y);
}

typedef struct
{
  GArray *tiles;
  AnimRect bounds;
} Lineup;

static void
free_lineup (gpointer data)
{
  g_array_unref (((Lineup *) data)->tiles);
  g_free (data);
}

static AnimSize
measure_lineup (gpointer data, int zoom)
{
  const Lineup *lineup = data;
  AnimSize size = anim_lineup_measure ((int) lineup->tiles->len, lineup->bounds, zoom);

  return (AnimSize){ size.width + 2 * LINEUP_MARGIN, size.height + 2 * LINEUP_MARGIN };
}

static void
paint_lineup (gpointer data, cairo_t *cr, AnimScene *scene, const AnimMarkView *marks)
{
  const Lineup *lineup = data;
  AnimRect area = { LINEUP_MARGIN, LINEUP_MARGIN, scene->width - 2 * LINEUP_MARGIN,
                    scene->height - 2 * LINEUP_MARGIN };

  anim_paint_lineup (cr,
                     &(AnimLineup){ (AnimTile *) lineup->tiles->data, (int) lineup->tiles->len,
                                    area, lineup->bounds, .art_only = TRUE },
                     scene, marks, 0);
}

void
anim_shot_add_lineup (AnimShot *self, GArray *tiles, AnimRect bounds)
{
  static const AnimCompanyFuncs funcs = { free_lineup, NULL, paint_lineup, measure_lineup };

  for (guint i = 0; i < tiles->len; i++)
    g_array_index (tiles, AnimTile, i).chosen = FALSE;
  self->company = &funcs;
  self->company_data = g_memdup2 (&(Lineup){ tiles, bounds }, sizeof (Lineup));
}

typedef struct
{
  AnimCrowd *crowd;
  AnimCrowdView view; /* at a picture's own zoom of 1 */
} Field;

static void
free_field (gpointer data)
{
  anim_crowd_free (((Field *) data)->crowd);
  g_free (data);
}

static AnimSize
measure_field (gpointer data, int zoom)
{
  const Field *field = data;

  return (AnimSize){ field->view.width * zoom, field->view.height * zoom };
}

static void
paint_field (gpointer data, cairo_t *cr, AnimScene *scene, const AnimMarkView *marks)
{
  const Field *field = data;

  anim_crowd_paint (field->crowd, cr,
                    &(AnimCrowdView){ scene->width, scene->height, field->view.zoom * scene->zoom,
                                      scene->time, scene->parameter });
}

void
anim_shot_add_crowd (AnimShot *self, AnimCrowd *crowd, const AnimCrowdView *view)
{
  static const AnimCompanyFuncs funcs = { free_field, NULL, paint_field, measure_field };
  double zoom = anim_crowd_fit_zoom (crowd, view), enlarged = fmax (zoom, 1);
  Field field = { crowd,
                  { (int) CLAMP (view->width / enlarged, 1, LARGEST_FIELD),
                    (int) CLAMP (view->height / enlarged, 1, LARGEST_FIELD), zoom / enlarged } };
  AnimTime round = anim_crowd_find_round (crowd, LONGEST_CROWD);

  self->company = &funcs;
  self->company_data = g_memdup2 (&field, sizeof field);
  self->marks.visible = FALSE;
  self->shortest = CROWD_FRAME;
  self->joins = round > 0 && (self->sweep == 0 || round % self->sweep == 0);
  self->jumps = !self->joins;
  self->start = CROWD_START;
  self->end = CROWD_START + (round > 0 ? round : LONGEST_CROWD / 2);
}
