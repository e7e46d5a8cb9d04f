#include "render/anim-paint-stage.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/anim-error.h"
#include "core/space/anim-aabb.h"
#include "document/marks/anim-marks-read.h"

#define ONION_ALPHA 0.3
#define ANCHOR_ARM 8
#define CARD_AREA 256 /* what is fitted when there is no image */

/* A scale of 0 would leave Cairo a matrix that it can't invert, which spoils the whole context. */
#define MIN_SCALE 1e-4
#define MAX_SCALE 1e3

/* Fitting looks at this many cels and this many moments, however long the animation. */
#define FIT_SAMPLES 64

static double
hold_scale (double scale)
{
  return copysign (CLAMP (fabs (scale), MIN_SCALE, MAX_SCALE), scale);
}

static cairo_matrix_t
place_canvas (cairo_matrix_t matrix, AnimPlace pivot, AnimPlayerPose pose)
{
  cairo_matrix_translate (&matrix, pose.x, pose.y);
  cairo_matrix_rotate (&matrix, pose.rotation * G_PI / 180);
  cairo_matrix_scale (&matrix, hold_scale (pose.scale_x), hold_scale (pose.scale_y));
  cairo_matrix_translate (&matrix, -pivot.x, -pivot.y);

  /* A pivot between pixels must not put the art between the display's. */
  matrix.x0 = round (matrix.x0);
  matrix.y0 = round (matrix.y0);
  return matrix;
}

void
anim_scene_resolve (AnimScene *scene)
{
  AnimPlayer player = anim_playthrough_seek (scene->playthrough, scene->time, scene->parameter);
  AnimPlayerPose pose = anim_player_get_drawn_pose (&player);

  scene->player = player;
  scene->sample = player.sample;
  scene->compiled = anim_compiled_of (scene->sample.definition);
  scene->canvas = place_canvas (scene->world, player.pivot, pose);
  scene->opacity = pose.opacity;
}

gboolean
anim_scene_shows_art (const AnimScene *scene)
{
  return scene->compiled->art != NULL && !scene->sample.hidden &&
         !anim_sample_is_outside (&scene->sample);
}

static void
paint_number_card (cairo_t *cr, const AnimScene *scene, int number)
{
  g_autofree char *text = g_strdup_printf ("%d", number);

  cairo_translate (cr, scene->width / 2.0, scene->height / 2.0);
  cairo_scale (cr, 4, 4);
  anim_paint_rounded (cr, -20, -16, 40, 32, 3);
  anim_paint_fill (cr, scene->theme->foreground, 0.1);
  anim_paint_set_dim (cr, scene->theme);
  anim_paint_text (cr, scene->theme, text, 0, 0, 0, ANIM_TEXT_CENTER | ANIM_TEXT_BOLD);
}

/* Says why nothing is drawn, in the stage's corner. */
static void
paint_absence (cairo_t *cr, const AnimScene *scene, int first_number)
{
  g_autofree char *outside =
      g_strdup_printf (_ ("Frame %d is outside the image"), scene->sample.frame + first_number);
  const char *hidden =
      scene->sample.held ? _ ("The animation is gone") : _ ("Hidden between passes");

  anim_paint_set_dim (cr, scene->theme);
  anim_paint_text (cr, scene->theme, scene->sample.hidden ? hidden : outside, 12,
                   scene->height - 16, 0, ANIM_TEXT_BOLD);
}

/* A shadow follows the animation's tweens, but not the offset or opacity that its rules give. */
static void
paint_shadow (cairo_t *cr, const AnimScene *scene)
{
  const AnimCompiled *compiled = scene->compiled;
  double opacity = compiled->rules->get_opacity != NULL ? 1 : scene->opacity;

  cairo_save (cr);
  cairo_translate (cr, 0, -(double) compiled->offset_y);
  cairo_set_source_rgba (cr, 0, 0, 0, ANIM_SHADOW_OPACITY * opacity);
  anim_paint_shadow (cr, &scene->player);
  cairo_restore (cr);
}

void
anim_paint_sprite (cairo_t *cr, const AnimScene *scene, int first_number)
{
  cairo_save (cr);
  if (anim_scene_shows_art (scene))
    {
      cairo_transform (cr, &scene->canvas);
      paint_shadow (cr, scene);
      anim_paint_parts (cr, &scene->player, scene->opacity);
    }
  else if (scene->sample.hidden || scene->compiled->art != NULL)
    paint_absence (cr, scene, first_number);
  else
    paint_number_card (cr, scene, scene->sample.frame + first_number);
  cairo_restore (cr);
}

static void
paint_ghost (cairo_t *cr, AnimScene scene, AnimTime time, double parameter, AnimColor tint)
{
  cairo_pattern_t *ghost;

  scene.time = time;
  scene.parameter = parameter;
  anim_scene_resolve (&scene);
  if (scene.sample.hidden)
    return;

  cairo_save (cr);
  cairo_transform (cr, &scene.canvas);
  cairo_push_group (cr);
  anim_paint_parts (cr, &scene.player, 1);
  ghost = cairo_pop_group (cr);
  cairo_set_source (cr, ghost);
  cairo_paint_with_alpha (cr, ONION_ALPHA);
  anim_paint_set_color (cr, tint, ONION_ALPHA);
  cairo_mask (cr, ghost);
  cairo_pattern_destroy (ghost);
  cairo_restore (cr);
}

void
anim_paint_onion_skin (cairo_t *cr, const AnimScene *scene)
{
  AnimSample sample = anim_playthrough_find_cel (scene->playthrough, scene->time, scene->parameter);
  AnimTime before = sample.start - 1, after = sample.start + sample.duration;
  double step = 0;

  if (sample.definition->mode == ANIM_MODE_PARAMETERIZED && sample.duration >= ANIM_FOREVER)
    {
      before = after = scene->time;
      step = 1.0 / MAX (sample.definition->end, 1);
    }
  paint_ghost (cr, *scene, before, scene->parameter - step, scene->theme->error);
  paint_ghost (cr, *scene, after, scene->parameter + step, scene->theme->accent);
}

void
anim_paint_canvas_edge (cairo_t *cr, const AnimScene *scene)
{
  AnimSize size = anim_compiled_get_canvas (scene->compiled, scene->sample.cel);

  if (scene->compiled->art == NULL)
    return;

  cairo_save (cr);
  cairo_transform (cr, &scene->canvas);
  cairo_rectangle (cr, -0.5 / scene->zoom, -0.5 / scene->zoom, size.width + 1 / scene->zoom,
                   size.height + 1 / scene->zoom);
  cairo_restore (cr);

  /* With no pivot to show, a cross marks the point that the offset counts from. */
  if (!scene->compiled->rules->has_marks)
    {
      cairo_move_to (cr, round (scene->world.x0) - ANCHOR_ARM, round (scene->world.y0) + 0.5);
      cairo_rel_line_to (cr, 2 * ANCHOR_ARM + 1, 0);
      cairo_move_to (cr, round (scene->world.x0) + 0.5, round (scene->world.y0) - ANCHOR_ARM);
      cairo_rel_line_to (cr, 0, 2 * ANCHOR_ARM + 1);
    }
  anim_paint_stroke (cr, scene->theme->foreground, scene->theme->high_contrast ? 1 : 0.3, 1);
}

static void
include_canvas (AnimAabb *extent, const AnimCompiled *compiled, int cel, double dx, double dy)
{
  AnimMark pivot = anim_compiled_get_pivot (compiled, cel);
  AnimSize size = anim_compiled_get_canvas (compiled, cel);
  AnimVec3 corner = { dx - pivot.x, dy - pivot.y };

  *extent = anim_aabb_union (
      *extent, (AnimAabb){ corner, { corner.x + size.width, corner.y + size.height } });
}

/* A found image's canvas is often far larger than its pixels, so take only them and the anchor. */
static AnimRect
find_cropped_bounds (const AnimCompiled *compiled)
{
  AnimRect crop = anim_compiled_find_crop (compiled);
  AnimMark pivot = anim_compiled_get_pivot (compiled, 0);
  int offset = CLAMP (compiled->offset_y, -ANIM_MAX_IMAGE_SIDE, ANIM_MAX_IMAGE_SIDE);

  crop.x -= (int) pivot.x;
  crop.y += offset - (int) pivot.y;
  return anim_rect_unite (crop, (AnimRect){ 0, 0, 1, 1 });
}

/* In all of its facings, so that the view holds still as it turns. */
static AnimRect
find_turning_bounds (const AnimPlaythrough *playthrough)
{
  const AnimInfo *info = playthrough->data.animations;
  AnimRect bounds = find_cropped_bounds (anim_compiled_of (&info->definition));

  for (int i = 0; i < info->n_facings; i++)
    bounds = anim_rect_unite (
        bounds, find_cropped_bounds (anim_compiled_of (&info->facings[i].definition)));
  return bounds;
}

AnimRect
anim_stage_find_bounds (const AnimPlaythrough *playthrough)
{
  const AnimCompiled *compiled = playthrough->first;
  AnimPlayer player = anim_playthrough_seek (playthrough, 0, 0);
  const AnimClip *clip = &player.turn.clip;
  AnimTime length = MIN (clip->duration, 4 * ANIM_SECOND);
  const double far = 4 * 16384.0;
  AnimAabb extent = { 0 };
  int left, top;

  if (compiled->rules->finds_art)
    return compiled->art != NULL
               ? find_turning_bounds (playthrough)
               : (AnimRect){ -CARD_AREA / 2, -CARD_AREA / 2, CARD_AREA, CARD_AREA };

  for (int i = 0; i < FIT_SAMPLES; i++)
    {
      AnimTime time = length * i / FIT_SAMPLES;
      AnimPlayerPose pose = anim_player_pose_at (&player, time);

      include_canvas (&extent, compiled,
                      (int) ((gint64) compiled->info.definition.n_cels * i / FIT_SAMPLES), 0, 0);
      include_canvas (&extent, compiled, anim_clip_seek (clip, time, pose.parameter).cel, pose.x,
                      pose.y);
    }

  left = (int) floor (MAX (extent.min.x, -far));
  top = (int) floor (MAX (extent.min.y, -far));
  return (AnimRect){ left, top, (int) ceil (MIN (extent.max.x, far)) - left,
                     (int) ceil (MIN (extent.max.y, far)) - top };
}
