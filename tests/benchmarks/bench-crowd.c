/* 10,000 instances of a 64×64 effect, resolved, tweened and drawn offscreen, beside bare Cairo
 * paints of the same frames from a list made beforehand. The frames have no clear edges, so the
 * crowd gains nothing by trimming them. */

#include <math.h>
#include <string.h>

#include "render/anim-crowd.h"
#include "support/bench.h"

#define SIDE 64
#define N_FRAMES 12

typedef struct
{
  AnimCrowd *crowd;
  AnimCrowdView view;
  cairo_t *cr;
  AnimInstance list[ANIM_MAX_CROWD];
  cairo_surface_t *frames[N_FRAMES];
} Scene;

static AnimSprite *
make_effect (void)
{
  AnimSprite *sprite = anim_record_new (&anim_sprite_kind, "effect");
  g_autoptr (AnimArt) art = anim_art_new ();

  for (int frame = 0; frame < N_FRAMES; frame++)
    {
      g_autoptr (AnimImage) image = anim_image_new (SIDE, SIDE, NULL);

      for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
          {
            guint8 glow = (guint8) (128 + 120 * sin (hypot (x - 32, y - 32) / 4 - frame));

            memcpy (anim_image_pixel (image, x, y), (guint8[]){ 255, glow, 40, glow }, 4);
          }
      anim_art_add_image (art, image);
    }
  anim_sprite_set_source (sprite, art, NULL);
  return sprite;
}

static void
paint_crowd (gpointer data)
{
  Scene *scene = data;

  anim_crowd_paint (scene->crowd, scene->cr, &scene->view);
}

static void
paint_plain (gpointer data)
{
  Scene *scene = data;

  for (const AnimInstance *it = scene->list; it < scene->list + ANIM_MAX_CROWD; it++)
    {
      cairo_set_source_surface (scene->cr, scene->frames[it->frame], it->matrix.x0, it->matrix.y0);
      cairo_paint (scene->cr);
    }
}

static void
paint_transformed (gpointer data)
{
  Scene *scene = data;

  for (const AnimInstance *it = scene->list; it < scene->list + ANIM_MAX_CROWD; it++)
    {
      cairo_set_matrix (scene->cr, &it->matrix);
      cairo_set_source_surface (scene->cr, scene->frames[it->frame], 0, 0);
      cairo_pattern_set_filter (cairo_get_source (scene->cr), CAIRO_FILTER_NEAREST);
      cairo_paint_with_alpha (scene->cr, it->opacity);
    }
}

static void
compare (const char *label, const char *tweens, void (*bare) (gpointer data), int rounds)
{
  g_autoptr (AnimSnapshot) empty = anim_snapshot_new ();
  g_autoptr (AnimDraft) draft = anim_draft_new (empty);
  g_autoptr (AnimSnapshot) snapshot = NULL;
  g_autofree Scene *scene = g_new (Scene, 1);
  AnimRecord *animation = anim_record_new (&anim_animation_kind, "burst");
  cairo_surface_t *field = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 1280, 720);

  anim_record_set (animation, "Sprite", "effect", NULL);
  anim_record_set (animation, "Mode", "oneshot", NULL);
  g_assert_true (anim_record_set (animation, "Tweens", tweens, NULL));
  anim_draft_add (draft, make_effect ());
  anim_draft_add (draft, animation);
  snapshot = anim_draft_finish (draft);

  scene->crowd =
      anim_crowd_new (snapshot, &(AnimCrowdMember){ animation->id, 1 }, 1, ANIM_MAX_CROWD, 1);
  scene->view = (AnimCrowdView){ 1280, 720, 1, ANIM_SECOND };
  scene->cr = cairo_create (field);
  for (int i = 0; i < ANIM_MAX_CROWD; i++)
    scene->list[i] = anim_crowd_resolve (scene->crowd, &scene->view, i);
  for (int i = 0; i < N_FRAMES; i++)
    scene->frames[i] = anim_frame_surface (scene->list[0].compiled->art, i);

  bench_expect_at_most (label,
                        bench_compare ((BenchJob){ "the crowd", paint_crowd, scene },
                                       (BenchJob){ "bare Cairo", bare, scene }, rounds),
                        1.2);
  anim_crowd_free (scene->crowd);
  cairo_destroy (scene->cr);
  cairo_surface_destroy (field);
}

int
main (void)
{
  compare ("10,000 moving, over plain paints",
           "x 0 to 24 over 60t ease; y 0 to -30 over 30t outQuad yoyo", paint_plain, 30);
  compare ("10,000 moving, growing, turning and fading, over the same",
           "y 0 to -30 over 60t ease; scale 0.5 to 1 over 60t outBack; rotation 0 to 90 over 60t "
           "spring(1,100,10); opacity 1 to 0.2 over 60t inQuad",
           paint_transformed, 5);
  return bench_finish ();
}
