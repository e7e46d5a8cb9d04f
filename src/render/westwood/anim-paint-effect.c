#include "render/westwood/anim-paint-effect.h"

#include <math.h>

#include "core/anim-error.h"
#include "document/marks/anim-marks-read.h"
#include "render/anim-paint-cancels.h"

#define MAX_BOX_CELS 64
#define SMALL_BOX 16
#define NOTCH_HEIGHT 4

static AnimRect
find_frame_box (const AnimCompiled *compiled, int index)
{
  const AnimFrame *frame = anim_art_get_frame (compiled->art, index);
  AnimMark pivot = anim_compiled_get_pivot (compiled, 0);
  int offset = CLAMP (compiled->offset_y, -ANIM_MAX_IMAGE_SIDE, ANIM_MAX_IMAGE_SIDE);

  return (AnimRect){ frame->x - (int) pivot.x, frame->y + offset - (int) pivot.y, frame->area.width,
                     frame->area.height };
}

AnimRect
anim_effect_part_find_box (const AnimEffectPart *part)
{
  AnimRect box = { 0 };
  AnimTime time = 0;

  for (int i = 0; i < MAX_BOX_CELS && time < part->playthrough->end; i++)
    {
      AnimSample sample = anim_playthrough_find_cel (part->playthrough, time, 0);
      const AnimCompiled *compiled = anim_compiled_of (sample.definition);

      if (compiled->art != NULL && !sample.hidden && !anim_sample_is_outside (&sample))
        box = anim_rect_unite (box, find_frame_box (compiled, sample.frame));
      time = anim_time_add (sample.start, sample.duration);
    }

  if (box.width <= 0)
    box = (AnimRect){ -SMALL_BOX / 2, -SMALL_BOX / 2, SMALL_BOX, SMALL_BOX };
  return (AnimRect){ box.x + part->x, box.y + part->y, box.width, box.height };
}

void
anim_effect_adjust_scene (const AnimEffect *effect, AnimScene *scene)
{
  const AnimEffectPart *own = effect->parts->pdata[0];

  cairo_matrix_translate (&scene->world, own->x, own->y);
  anim_scene_resolve (scene);
  if (own->lands && scene->time / effect->tick >= own->life)
    scene->sample.hidden = scene->sample.held = TRUE;
}

void
anim_paint_effect (
    cairo_t *cr, const AnimScene *scene, const AnimEffect *effect, guint32 hidden, gboolean over)
{
  const AnimEffectPart *own = effect->parts->pdata[0];
  g_autoptr (GArray) sprites =
      effect->parts->len > 1 ? anim_effect_list (effect, scene->time) : NULL;

  for (guint i = 0; sprites != NULL && i < sprites->len; i++)
    {
      AnimEffectSprite sprite = g_array_index (sprites, AnimEffectSprite, i);
      const AnimEffectPart *part = sprite.part;
      AnimScene other = *scene;

      if (part == own || (part->depth > own->depth) != over ||
          anim_effect_part_is_hidden (part, hidden))
        continue;

      other.playthrough = part->playthrough;
      other.time = sprite.time;
      cairo_matrix_translate (&other.world, part->x - own->x, part->y - own->y);
      anim_scene_resolve (&other);
      if (anim_scene_shows_art (&other))
        anim_paint_sprite (cr, &other, 0);
    }
}

typedef struct
{
  AnimEffect *effect;
  guint32 hidden;
} Company;

static void
free_company (gpointer data)
{
  anim_effect_free (((Company *) data)->effect);
  g_free (data);
}

static void
paint_company (gpointer data, cairo_t *cr, AnimScene *scene, const AnimMarkView *marks)
{
  const Company *company = data;

  anim_effect_adjust_scene (company->effect, scene);
  anim_paint_effect (cr, scene, company->effect, company->hidden, FALSE);
  anim_shot_paint_sprite (cr, scene);
  anim_paint_effect (cr, scene, company->effect, company->hidden, TRUE);
}

void
anim_shot_add_effect (AnimShot *shot, AnimEffect *effect, guint32 hidden)
{
  static const AnimCompanyFuncs funcs = { free_company, paint_company };

  shot->company = &funcs;
  shot->company_data = g_memdup2 (&(Company){ effect, hidden }, sizeof (Company));
  shot->extent = effect->length;
  for (guint i = 0; i < effect->parts->len; i++)
    {
      const AnimEffectPart *part = effect->parts->pdata[i];

      anim_shot_make_room (shot, part->playthrough, part->x, part->y);
    }
}

/* Times past the axis would wrap round into it, so they stop at its end. */
static double
find_x (const AnimTimeView *view, const AnimEffect *effect, gint64 tick)
{
  AnimTime end = anim_axis_get_time (view->axis, view->axis->length);
  double x = anim_time_view_get_x (view, tick <= end / effect->tick ? tick * effect->tick : end);

  return CLAMP (x, -view->width, 2 * view->width);
}

static const char *
get_key (const AnimEffectPart *part)
{
  if (part->kind == ANIM_EFFECT_TRAILER)
    return ANIM_ANIMATION_FIELD (TRAILER_ANIM)->key;
  return part->kind == ANIM_EFFECT_EXPIRE ? ANIM_ANIMATION_FIELD (EXPIRE_ANIM)->key
                                          : part->slot->name;
}

void
anim_paint_effect_lane (cairo_t *cr,
                        const AnimTimeView *view,
                        const AnimEffect *effect,
                        const AnimEffectPart *part,
                        gboolean shown)
{
  gint64 end = anim_axis_get_time (view->axis, view->axis->length) / effect->tick + 1;

  end = MIN (end, ANIM_EFFECT_TICKS);
  for (gint64 tick = 0; tick < end; tick++)
    if (part->created[tick])
      {
        gint64 first = tick;

        for (gint64 next = tick; next < end && next <= tick + part->life; next++)
          tick = part->created[next] ? next : tick;
        anim_paint_cancel_block (cr, view->theme, find_x (view, effect, first),
                                 find_x (view, effect, tick + part->life), get_key (part), shown);
      }

  for (gint64 tick = 0; anim_effect_part_is_spawned (part) && tick < end; tick++)
    if (part->created[tick])
      cairo_rectangle (cr, round (find_x (view, effect, tick)),
                       ANIM_CANCEL_LANE_HEIGHT - 2 - NOTCH_HEIGHT, 2, NOTCH_HEIGHT);
  anim_paint_fill (cr, view->theme->accent, 1);
}
