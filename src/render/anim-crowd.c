#include "render/anim-crowd.h"

#include <math.h>

#include "core/anim-scalar.h"
#include "core/space/anim-vector.h"
#include "document/anim-settings.h"
#include "document/marks/anim-marks-read.h"
#include "render/anim-paint-tint.h"

/* How many times over the instances may cover the field before the zoom gives way, and how many
 * pixels they may have in all before it goes below 1. */
#define MAX_COVER 1.5
#define MAX_PIXELS 64e6

/* Smaller than this, Cairo can't invert a matrix, and nothing would show. */
#define MIN_AREA_SCALE 1e-6

/* A frame without its clear edges, which cost as much to draw as the rest. */
typedef struct
{
  gboolean made;
  cairo_pattern_t *pattern; /* NULL when it is all clear */
} Cutout;

typedef struct
{
  AnimPlaythrough *playthrough;
  AnimTime life;   /* after which it starts again; ANIM_FOREVER for an endless loop */
  AnimTime spread; /* of the ages */
  AnimVec2 offset; /* from the middle of its first cel to the pivot, so that it sits on its seat */
  Cutout *cutouts; /* one for each frame of its art */
  int n_cutouts;
} Species;

typedef struct
{
  Species *species;
  double x, y; /* as shares of the field */
  AnimTime age;
} Seat;

struct AnimCrowd
{
  GArray *species, *seats;
  double area; /* of all the instances' canvases */
};

static AnimPlaythrough *
play_facing (const AnimSnapshot *snapshot, const AnimAnimation *animation, AnimBearing facing)
{
  AnimPlaythrough *playthrough = anim_playthrough_new_single (snapshot, animation);
  double x, y;

  anim_bearing_to_vector (facing, &x, &y);
  if (facing.known)
    anim_playthrough_face (playthrough, 0, x, y);
  return playthrough;
}

static Species
make_species (const AnimSnapshot *snapshot, const AnimAnimation *animation, AnimBearing facing)
{
  Species species = { play_facing (snapshot, animation, facing) };
  const AnimClip *clip = anim_playthrough_get_clip (species.playthrough);
  const AnimCompiled *compiled = species.playthrough->first;
  AnimSize canvas = anim_compiled_get_canvas (compiled, clip->bounds.first);
  AnimMark pivot = anim_compiled_get_pivot (compiled, clip->bounds.first);
  double ticks = compiled->original->tweens != NULL ? compiled->original->tweens->tree->length : 0;
  AnimTime tweens = ticks > 0 ? anim_snapshot_measure_ticks (snapshot, ticks) : 0;

  species.offset = (AnimVec2){ pivot.x - canvas.width / 2.0, pivot.y - canvas.height / 2.0 };
  species.life = clip->duration;
  if (clip->definition->mode == ANIM_MODE_PARAMETERIZED && tweens > 0)
    species.life = tweens;
  species.spread = species.life;
  if (species.life == ANIM_FOREVER)
    species.spread = clip->runs[clip->n_runs - 1].period;

  /* Endless tweens have periods of their own, which one pass may be too short to scatter. */
  if (species.life == ANIM_FOREVER && tweens == ANIM_FOREVER)
    species.spread = MAX (species.spread, 60 * ANIM_SECOND);

  species.n_cutouts = compiled->art != NULL ? anim_art_get_n_frames (compiled->art) : 0;
  species.cutouts = g_new0 (Cutout, species.n_cutouts);
  return species;
}

static void
clear_species (gpointer data)
{
  Species *species = data;

  for (int i = 0; i < species->n_cutouts; i++)
    cairo_pattern_destroy (species->cutouts[i].pattern);
  g_free (species->cutouts);
  anim_playthrough_free (species->playthrough);
}

static double
roll (gpointer generator)
{
  return g_rand_double (generator);
}

static int
compare_depths (gconstpointer a, gconstpointer b)
{
  const Seat *first = a, *second = b;

  return (first->y > second->y) - (first->y < second->y);
}

static void
fill_seats (AnimCrowd *crowd, const double *weights, int count, guint32 seed)
{
  g_autoptr (GRand) generator = g_rand_new_with_seed (seed);
  AnimRandom random = { roll, generator };

  for (int i = 0; i < count; i++)
    {
      int chosen = anim_choose_weighted (random, weights, (int) crowd->species->len);
      const AnimArt *art;
      Seat seat;

      if (chosen < 0)
        return;

      seat.species = &g_array_index (crowd->species, Species, chosen);
      seat.x = anim_random_float (random, 0, 1);
      seat.y = anim_random_float (random, 0, 1);
      seat.age = (AnimTime) anim_random_float (random, 0, (double) seat.species->spread);
      g_array_append_val (crowd->seats, seat);

      art = seat.species->playthrough->first->art;
      if (art != NULL)
        crowd->area += (double) anim_art_get_width (art) * anim_art_get_height (art);
    }
  g_array_sort (crowd->seats, compare_depths);
}

AnimCrowd *
anim_crowd_new (const AnimSnapshot *snapshot,
                const AnimCrowdMember *members,
                int n_members,
                int count,
                guint32 seed)
{
  AnimCrowd *crowd = g_new0 (AnimCrowd, 1);
  g_autofree double *weights = g_new (double, n_members);

  crowd->species = g_array_new (FALSE, FALSE, sizeof (Species));
  crowd->seats = g_array_sized_new (FALSE, FALSE, sizeof (Seat), count);
  g_array_set_clear_func (crowd->species, clear_species);
  for (int i = 0; i < n_members; i++)
    {
      const AnimAnimation *animation =
          anim_snapshot_get (snapshot, &anim_animation_kind, members[i].animation);
      Species species;

      if (animation == NULL)
        continue;
      species = make_species (snapshot, animation, members[i].facing);
      weights[crowd->species->len] = members[i].weight;
      g_array_append_val (crowd->species, species);
    }
  fill_seats (crowd, weights, count, seed);
  return crowd;
}

void
anim_crowd_free (AnimCrowd *crowd)
{
  g_array_unref (crowd->seats);
  g_array_unref (crowd->species);
  g_free (crowd);
}

int
anim_crowd_get_count (const AnimCrowd *crowd)
{
  return (int) crowd->seats->len;
}

AnimTime
anim_crowd_find_round (const AnimCrowd *crowd, AnimTime most)
{
  AnimTime round = 0;

  for (guint i = 0; i < crowd->species->len; i++)
    {
      AnimTime own = MAX (g_array_index (crowd->species, Species, i).spread, 1);
      AnimTime step = i > 0 ? MAX (round, own) : own, other = i > 0 ? MIN (round, own) : own;

      for (round = step; round <= most && round % other != 0;)
        round += step;
      if (round > most)
        return 0;
    }
  return round;
}

guint64
anim_crowd_get_texture_bytes (const AnimCrowd *crowd)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  guint64 bytes = 0;

  for (guint i = 0; i < crowd->species->len; i++)
    {
      const AnimArt *art = g_array_index (crowd->species, Species, i).playthrough->first->art;

      if (art != NULL && g_hash_table_add (seen, (gpointer) art))
        bytes += anim_art_get_bytes (art);
    }
  return bytes;
}

double
anim_crowd_fit_zoom (const AnimCrowd *crowd, const AnimCrowdView *view)
{
  double area = MAX (crowd->area, 1);
  double roomy = floor (sqrt (MAX_COVER * view->width * view->height / area));

  return fmin (fmin (view->zoom, fmax (roomy, 1)), sqrt (MAX_PIXELS / area));
}

AnimInstance
anim_crowd_resolve (const AnimCrowd *crowd, const AnimCrowdView *view, int index)
{
  const Seat *seat = &g_array_index (crowd->seats, Seat, index);
  const AnimPlaythrough *playthrough = seat->species->playthrough;
  AnimTime life = seat->species->life, time = ((view->time + seat->age) % life + life) % life;
  AnimPlayer player = anim_playthrough_seek (playthrough, time, view->parameter);
  AnimPlayerPose pose = anim_player_get_drawn_pose (&player);
  const AnimCompiled *compiled = playthrough->first;
  AnimInstance instance = { compiled, player.frame, player.sample.shadow_frame,
                            .opacity = pose.opacity, .tint = { pose.red, pose.green, pose.blue } };
  AnimSize canvas = anim_compiled_get_canvas (compiled, player.cel);
  cairo_matrix_t *matrix = &instance.matrix;

  cairo_matrix_init (matrix, view->zoom, 0, 0, view->zoom, seat->x * view->width,
                     seat->y * view->height);
  cairo_matrix_translate (matrix, seat->species->offset.x + pose.x,
                          seat->species->offset.y + pose.y);
  if (pose.rotation != 0)
    cairo_matrix_rotate (matrix, pose.rotation * G_PI / 180);
  cairo_matrix_scale (matrix, pose.scale_x, pose.scale_y);
  cairo_matrix_translate (matrix, -player.pivot.x, -player.pivot.y);
  if (compiled->flip & ANIM_FLIP_HORIZONTAL)
    cairo_matrix_multiply (matrix, &(cairo_matrix_t){ -1, 0, 0, 1, canvas.width, 0 }, matrix);
  if (compiled->flip & ANIM_FLIP_VERTICAL)
    cairo_matrix_multiply (matrix, &(cairo_matrix_t){ 1, 0, 0, -1, 0, canvas.height }, matrix);

  /* On whole pixels of the display, an unscaled frame is a plain blend. */
  matrix->x0 = round (matrix->x0);
  matrix->y0 = round (matrix->y0);
  return instance;
}

/* It shares the pixels of the art's own surface, which the playthrough keeps alive. */
static cairo_pattern_t *
cut_out (const AnimArt *art, int index)
{
  const AnimFrame *frame = anim_art_get_frame (art, index);
  AnimRect content = anim_frame_find_content (frame);
  cairo_surface_t *whole = anim_frame_surface (art, index), *cutout;
  guchar *pixels = cairo_image_surface_get_data (whole);
  int stride = cairo_image_surface_get_stride (whole);
  cairo_pattern_t *pattern;

  if (content.width <= 0 || content.height <= 0 || pixels == NULL)
    return NULL;

  pixels += (gsize) (content.y - frame->y) * stride + (content.x - frame->x) * 4;
  cutout = cairo_image_surface_create_for_data (pixels, CAIRO_FORMAT_ARGB32, content.width,
                                                content.height, stride);
  pattern = cairo_pattern_create_for_surface (cutout);
  cairo_pattern_set_filter (pattern, CAIRO_FILTER_NEAREST);
  cairo_pattern_set_matrix (pattern, &(cairo_matrix_t){ 1, 0, 0, 1, -content.x, -content.y });
  cairo_surface_destroy (cutout);
  return pattern;
}

static cairo_pattern_t *
get_cutout (Species *species, const AnimArt *art, int frame)
{
  if (frame < 0 || frame >= species->n_cutouts)
    return NULL;

  if (!species->cutouts[frame].made)
    species->cutouts[frame] = (Cutout){ TRUE, cut_out (art, frame) };
  return species->cutouts[frame].pattern;
}

int
anim_crowd_paint (AnimCrowd *crowd, cairo_t *cr, const AnimCrowdView *view)
{
  int draws = 0;

  cairo_save (cr);
  for (int i = 0; i < anim_crowd_get_count (crowd); i++)
    {
      Species *species = g_array_index (crowd->seats, Seat, i).species;
      AnimInstance instance = anim_crowd_resolve (crowd, view, i);
      const cairo_matrix_t *m = &instance.matrix;
      cairo_pattern_t *shadow = get_cutout (species, instance.compiled->art, instance.shadow_frame);
      cairo_pattern_t *frame = get_cutout (species, instance.compiled->art, instance.frame);

      if (instance.opacity <= 0 || fabs (m->xx * m->yy - m->xy * m->yx) < MIN_AREA_SCALE)
        continue;

      cairo_set_matrix (cr, m);
      if (shadow != NULL)
        {
          cairo_set_source_rgba (cr, 0, 0, 0, ANIM_SHADOW_OPACITY * instance.opacity);
          cairo_mask (cr, shadow);
        }
      if (frame != NULL)
        {
          cairo_set_source (cr, frame);
          anim_paint_tint_source (cr, instance.tint);
          cairo_paint_with_alpha (cr, instance.opacity);
        }
      draws += (shadow != NULL) + (frame != NULL);
    }
  cairo_restore (cr);
  return draws;
}
