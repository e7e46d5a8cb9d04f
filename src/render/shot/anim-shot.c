#include "render/shot/anim-shot.h"

#include <math.h>
#include <string.h>

/* Bounds stay within this many pixels, so that sums of them fit an int. */
#define FARTHEST 1e6

/* Company is watched for this long to see how far it reaches, at steps that grow from this. */
#define ROOM_TIME (60 * ANIM_SECOND)
#define ROOM_STEP (ANIM_SECOND / 60)

/* A parameterized animation would stand still, unless a tween or a take moves it. */
static AnimTime
find_sweep (const AnimPlaythrough *playthrough)
{
  const AnimClip *clip = anim_playthrough_get_clip (playthrough);

  if (clip->definition->mode != ANIM_MODE_PARAMETERIZED || clip->duration < ANIM_FOREVER ||
      playthrough->first->original->tweens != NULL)
    return 0;
  return anim_definition_span (clip->definition, clip->bounds.first, clip->bounds.last);
}

AnimShot *
anim_shot_new (AnimPlaythrough *playthrough,
               double parameter,
               const AnimBackground *background,
               const AnimMarkView *marks,
               const AnimTheme *theme)
{
  AnimShot *self = g_atomic_rc_box_new (AnimShot);

  *self = (AnimShot){
    playthrough,
    parameter,
    find_sweep (playthrough),
    *background,
    *marks,
    *theme,
    pango_font_description_copy (pango_context_get_font_description (theme->text)),
  };
  self->theme.text = NULL;
  self->background.plain = TRUE;
  if (!background->plain)
    self->background.color = anim_theme_get_checker (theme);
  if (background->backdrop != NULL)
    anim_art_ref (background->backdrop);
  return self;
}

AnimShot *
anim_shot_ref (AnimShot *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  AnimShot *self = data;

  if (self->company != NULL)
    self->company->free (self->company_data);
  g_clear_pointer (&self->background.backdrop, anim_art_unref);
  pango_font_description_free (self->font);
  anim_playthrough_free (self->playthrough);
}

void
anim_shot_unref (AnimShot *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

gboolean
anim_shot_has_marks (const AnimShot *self)
{
  const GPtrArray *animations = self->playthrough->animations;
  AnimTrackInfo info;

  for (guint i = 0; self->marks.visible && i < animations->len; i++)
    {
      const AnimCompiled *compiled = animations->pdata[i];

      if (anim_marks_get_nth (compiled->original, 0, &info) && info.kind != ANIM_MARK_PIVOT)
        return TRUE;
    }
  return FALSE;
}

static AnimScene
make_scene (const AnimShot *self, const AnimShotView *view, AnimTime time)
{
  AnimScene scene = {
    .width = view->area.width,
    .height = view->area.height,
    .zoom = view->zoom,
    .world = { view->zoom, 0, 0, view->zoom, -view->area.x, -view->area.y },
    .playthrough = self->playthrough,
    .time = time,
    .parameter =
        self->sweep > 0 ? (double) (time % self->sweep) / (double) self->sweep : self->parameter,
  };

  anim_scene_resolve (&scene);
  return scene;
}

void
anim_shot_paint_sprite (cairo_t *cr, const AnimScene *scene)
{
  if (anim_scene_shows_art (scene))
    anim_paint_sprite (cr, scene, 0);
}

/* Pango's default font map is the calling thread's own. */
static PangoContext *
make_text_context (const AnimShot *self)
{
  PangoContext *text = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  cairo_font_options_t *options = cairo_font_options_create ();

  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options (text, options);
  cairo_font_options_destroy (options);
  pango_context_set_font_description (text, self->font);
  return text;
}

void
anim_shot_paint (const AnimShot *self, cairo_t *cr, const AnimShotView *view, AnimTime time)
{
  AnimScene scene = make_scene (self, view, time);
  AnimMarkView marks = self->marks;
  AnimTheme theme = self->theme;

  theme.text = make_text_context (self);
  scene.theme = &theme;
  marks.visible = marks.visible && view->marks;
  if (view->background)
    anim_paint_background (cr, &theme, &self->background, &scene.world);

  if (self->company == NULL)
    {
      anim_shot_paint_sprite (cr, &scene);
      anim_paint_marks (cr, &scene, &marks, -1);
    }
  else if (self->company->paint_around != NULL)
    self->company->paint_around (self->company_data, cr, &scene, &marks);
  else
    self->company->paint_instead (self->company_data, cr, &scene, &marks);
  g_object_unref (theme.text);
}

static cairo_t *
begin_render (const AnimShotView *view, cairo_surface_t **surface)
{
  *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, view->area.width, view->area.height);
  return cairo_create (*surface);
}

cairo_surface_t *
anim_shot_render (const AnimShot *self, const AnimShotView *view, AnimTime time)
{
  cairo_surface_t *surface;
  cairo_t *cr = begin_render (view, &surface);

  anim_shot_paint (self, cr, view, time);
  cairo_destroy (cr);
  return surface;
}

cairo_surface_t *
anim_shot_render_empty (const AnimShot *self, const AnimShotView *view)
{
  AnimScene scene = make_scene (self, view, 0);
  cairo_surface_t *surface;
  cairo_t *cr = begin_render (view, &surface);

  anim_paint_background (cr, &self->theme, &self->background, &scene.world);
  cairo_destroy (cr);
  return surface;
}

gboolean
anim_shot_renders_equal (cairo_surface_t *a, cairo_surface_t *b)
{
  const guchar *one = cairo_image_surface_get_data (a), *other = cairo_image_surface_get_data (b);

  return one != NULL && other != NULL &&
         memcmp (one, other,
                 (gsize) cairo_image_surface_get_stride (a) * cairo_image_surface_get_height (a)) ==
             0;
}

AnimTime
anim_shot_find_still_end (const AnimShot *self, AnimTime time)
{
  AnimPlayer player = anim_playthrough_seek (self->playthrough, time, self->parameter);
  const AnimInfo *info = &player.data->animations[player.animation];

  /* A take's calls can turn the sprite in the middle of a cel. */
  if (self->company != NULL || self->sweep > 0 || self->end > 0 || info->tweens != NULL ||
      info->n_attachments > 0)
    return time;
  return MAX (time, MIN (anim_time_add (player.sample.start, player.sample.duration),
                         anim_playthrough_find_turn_end (self->playthrough, time)));
}

/* However it is turned, a part stays within a circle about its pivot. */
static AnimRect
find_part_bounds (const AnimScene *scene, const AnimPart *part)
{
  const AnimArt *art = anim_part_get_sprite (part)->art;
  const cairo_matrix_t *canvas = &scene->canvas;
  double x = part->x, y = part->y, radius;

  if (art == NULL)
    return (AnimRect){ 0 };

  radius = hypot (fmax (fabs (part->pivot_x), fabs (anim_art_get_width (art) - part->pivot_x)),
                  fmax (fabs (part->pivot_y), fabs (anim_art_get_height (art) - part->pivot_y))) *
           fmax (fabs (part->scale_x), fabs (part->scale_y)) *
           fmax (hypot (canvas->xx, canvas->yx), hypot (canvas->xy, canvas->yy));
  radius = ceil (fmin (radius, FARTHEST)) + 1;
  cairo_matrix_transform_point (canvas, &x, &y);
  return (AnimRect){ (int) (fmax (fmin (x, FARTHEST), -FARTHEST) - radius),
                     (int) (fmax (fmin (y, FARTHEST), -FARTHEST) - radius), 2 * (int) radius,
                     2 * (int) radius };
}

static AnimRect
find_scene_bounds (const AnimScene *scene)
{
  AnimPart parts[ANIM_MAX_PARTS];
  AnimRect bounds = { 0 };

  for (int i = anim_scene_shows_art (scene) ? anim_player_parts (&scene->player, parts) : 0;
       i-- > 0;)
    if (anim_part_get_sprite (&parts[i]) != NULL)
      bounds = anim_rect_unite (bounds, find_part_bounds (scene, &parts[i]));
  return bounds;
}

AnimRect
anim_shot_find_bounds (const AnimShot *self, AnimTime time)
{
  AnimScene scene = make_scene (self, &(AnimShotView){ 1 }, time);

  return find_scene_bounds (&scene);
}

void
anim_shot_make_room (AnimShot *self, const AnimPlaythrough *playthrough, int x, int y)
{
  AnimScene scene = { .world = { 1, 0, 0, 1, x, y }, .playthrough = playthrough };

  for (; scene.time < MIN (playthrough->end, ROOM_TIME); scene.time += ROOM_STEP + scene.time / 16)
    {
      anim_scene_resolve (&scene);
      self->company_bounds = anim_rect_unite (self->company_bounds, find_scene_bounds (&scene));
    }
}
