#include "formats/export/anim-film.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/anim-error.h"
#include "document/anim-settings.h"

/* How far a loop is lengthened in search of a time when its cels and tweens start over together. */
#define LONGEST_SEAMLESS_LOOP (20 * ANIM_SECOND)
#define MAX_SEAM_TRIES 1000
#define SEAM_PROBES 256

typedef struct
{
  AnimFilm *film;
  const AnimPlaythrough *playthrough;
  GArray *showings;
  const AnimCompiled *driven; /* the parameterized one, if its own tweens pick its cels */
  int n_pictures;
} Cutter;

static gboolean
fail_at_limit (const AnimFilm *film, GError **error)
{
  return anim_fail (error, ANIM_ERROR_LIMIT,
                    _ ("“%s” is past the limit of %d cels when its motion is written out"),
                    film->animation->record.name, ANIM_MAX_UNROLLED_CELS);
}

static AnimTime
ticks_to_time (const Cutter *cutter, double ticks)
{
  AnimRate rate = anim_snapshot_get_tick_rate (cutter->film->export->snapshot);

  return isfinite (ticks) ? anim_rate_to_time (rate, ticks) : ANIM_FOREVER;
}

static gboolean
tweens_move_parameter (const AnimTweens *tweens)
{
  for (int i = 0; i < anim_tweens_count (tweens); i++)
    if (tweens->tree[i].kind == ANIM_TWEEN_VALUE &&
        tweens->tree[i].channel == ANIM_CHANNEL_PARAMETER)
      return TRUE;
  return FALSE;
}

/* A file's count repeats all of it, and tweens make each pass different. */
static gboolean
needs_writing_out (const AnimUnrolled *unrolled, const AnimFilmLimits *limits)
{
  return unrolled->plays > 1 && (unrolled->n_intro > 0 || unrolled->plays > limits->most_plays ||
                                 unrolled->showings->compiled->original->tweens != NULL);
}

static gboolean
poses_match (AnimPlayerPose a, AnimPlayerPose b)
{
  return fabs (a.x - b.x) + fabs (a.y - b.y) + fabs (a.scale_x - b.scale_x) +
             fabs (a.scale_y - b.scale_y) + fabs (a.rotation - b.rotation) +
             fabs (a.opacity - b.opacity) + fabs (a.parameter - b.parameter) <
         1e-3;
}

/* Whether the motion from @start to @end comes again after @period. */
static gboolean
motion_repeats (const AnimPlaythrough *playthrough, AnimTime start, AnimTime end, AnimTime period)
{
  for (int i = 0; i < SEAM_PROBES; i++)
    {
      /* The odd fraction keeps clear of the instants at which a value jumps. */
      AnimTime time = start + (AnimTime) ((double) (end - start) * (i + G_LN2) / SEAM_PROBES);
      AnimPlayer now = anim_playthrough_seek (playthrough, time, 0);
      AnimPlayer later = anim_playthrough_seek (playthrough, time + period, 0);

      if (!poses_match (anim_player_pose (&now), anim_player_pose (&later)))
        return FALSE;
    }
  return TRUE;
}

/* How many passes of an endless loop it takes to show its tweens, if possible with no jump. */
static gint64
count_passes (const Cutter *cutter, AnimTime start, AnimTime pass, AnimTime motion_end)
{
  gint64 least = MAX ((motion_end - start + pass - 1) / pass, 1);
  gint64 most = CLAMP (LONGEST_SEAMLESS_LOOP / pass, least, least + MAX_SEAM_TRIES);

  for (gint64 passes = least; passes <= most; passes++)
    if (motion_repeats (cutter->playthrough, start, start + passes * pass, passes * pass))
      return passes;

  anim_export_note (cutter->film->export, cutter->film->animation, "tweens-restart",
                    _ ("The tweens don’t repeat in step with the loop, so they start over whenever "
                       "the picture does"));
  return least;
}

/* Tweens run on through the passes of an endless loop, so one pass may not show them. */
static gboolean
lengthen_loop (Cutter *cutter, GError **error)
{
  const AnimUnrolled *unrolled = cutter->film->unrolled;
  AnimShowing first = unrolled->showings[unrolled->n_intro];
  const AnimShowing *last = &unrolled->showings[unrolled->n_showings - 1];
  const AnimTweens *tweens = first.compiled->original->tweens;
  AnimTurn turn = anim_playthrough_seek (cutter->playthrough, first.start, 0).turn;
  AnimTime pass = last->start + last->duration - first.start, span;
  int n_loop = unrolled->n_showings - unrolled->n_intro;
  gint64 passes;

  if (tweens == NULL || turn.clip.duration < ANIM_FOREVER)
    return TRUE;

  span = ticks_to_time (cutter, anim_tweens_get_span (tweens));
  if (cutter->driven != NULL)
    {
      /* Tweens that end leave a last cel, which needs time to be seen. */
      pass = first.duration = isfinite (tweens->tree->length) ? span + last->duration : span;
      n_loop = 1;
      g_array_set_size (cutter->showings, unrolled->n_intro);
      g_array_append_val (cutter->showings, first);
    }

  passes = count_passes (cutter, first.start, pass, turn.start + span);
  if (passes > (ANIM_MAX_UNROLLED_CELS - unrolled->n_intro) / n_loop)
    return fail_at_limit (cutter->film, error);
  for (gint64 i = 0; i < (passes - 1) * n_loop; i++)
    {
      AnimShowing again = g_array_index (cutter->showings, AnimShowing, unrolled->n_intro + i);

      again.start += pass;
      g_array_append_val (cutter->showings, again);
    }
  return TRUE;
}

static AnimShot
take_shot (const Cutter *cutter, const AnimShowing *showing, AnimTime time)
{
  AnimPlayer player = anim_playthrough_seek (cutter->playthrough, time, 0);
  AnimPlayerPose pose = anim_player_pose (&player);
  AnimShot shot = { .showing = *showing, .opacity = pose.opacity };
  int scale = cutter->film->export->target->scale;
  AnimPlace pivot;

  if (showing->compiled == cutter->driven)
    shot.showing =
        (AnimShowing){ showing->compiled, player.cel, player.frame, player.sample.shadow_frame };

  pivot = showing->compiled->info.pivots[shot.showing.cel];
  cairo_matrix_init (&shot.matrix, scale, 0, 0, scale, pose.x * scale, pose.y * scale);
  cairo_matrix_rotate (&shot.matrix, pose.rotation * G_PI / 180);
  cairo_matrix_scale (&shot.matrix, pose.scale_x, pose.scale_y);
  cairo_matrix_translate (&shot.matrix, -pivot.x, -pivot.y);
  shot.matrix.x0 = floor (shot.matrix.x0 + 0.5);
  shot.matrix.y0 = floor (shot.matrix.y0 + 0.5);
  return shot;
}

static gboolean
shots_match (const AnimShot *a, const AnimShot *b)
{
  const cairo_matrix_t *m = &a->matrix, *n = &b->matrix;

  return anim_showing_equal (&a->showing, &b->showing) && a->opacity == b->opacity &&
         m->xx == n->xx && m->xy == n->xy && m->x0 == n->x0 && m->yx == n->yx && m->yy == n->yy &&
         m->y0 == n->y0;
}

/* A delay that is too long for the file is shared by copies of the shot. */
static gboolean
add_shot (AnimFilm *film, AnimShot shot, gint64 delay, GError **error)
{
  gint64 copies = (delay + film->limits->longest - 1) / film->limits->longest;

  if (film->shots->len + copies > ANIM_MAX_UNROLLED_CELS)
    return fail_at_limit (film, error);
  for (; copies > 0; copies--)
    {
      shot.delay = (int) (delay / copies);
      delay -= shot.delay;
      g_array_append_val (film->shots, shot);
    }
  return TRUE;
}

/* From when on the showing's tweens have nothing left to do. */
static AnimTime
find_stillness (const Cutter *cutter, const AnimShowing *showing)
{
  const AnimTweens *tweens = showing->compiled->original->tweens;

  if (tweens == NULL)
    return 0;
  return anim_playthrough_seek (cutter->playthrough, showing->start, 0).turn.start +
         ticks_to_time (cutter, tweens->tree->length);
}

/* Adds a shot for each pose of a showing that lasts for @share. If it @stays up once the film is
 * over, its last one has the pose that the preview holds. */
static gboolean
cut_showing (
    Cutter *cutter, const AnimShowing *showing, gint64 share, gboolean stays, GError **error)
{
  const AnimFilmLimits *limits = cutter->film->limits;
  AnimTime step = ANIM_SECOND / limits->tween_rate, length = showing->duration;
  AnimTime still = find_stillness (cutter, showing), time = showing->start;
  gint64 pieces = CLAMP ((length + step / 2) / step, 1, share / limits->shortest), begun = 0;
  AnimShot shot = take_shot (cutter, showing, stays && pieces == 1 ? time + length : time);

  for (gint64 i = 1; i < pieces && time < still; i++)
    {
      gint64 at = (share * i + pieces / 2) / pieces;
      AnimShot next;

      if (++cutter->n_pictures > ANIM_MAX_UNROLLED_CELS)
        return fail_at_limit (cutter->film, error);
      time = showing->start + length / pieces * i + length % pieces * i / pieces;
      next = take_shot (cutter, showing, stays && i + 1 == pieces ? showing->start + length : time);
      if (shots_match (&shot, &next))
        continue;
      if (!add_shot (cutter->film, shot, at - begun, error))
        return FALSE;
      shot = next;
      begun = at;
    }
  return add_shot (cutter->film, shot, share - begun, error);
}

static void
note_times (const Cutter *cutter, AnimShared shared)
{
  const AnimFilm *film = cutter->film;
  AnimTime shortest = film->limits->shortest * film->limits->unit;
  gboolean brief = shared == ANIM_SHARED_DROPPED;

  for (guint i = 0; i < cutter->showings->len; i++)
    brief |= g_array_index (cutter->showings, AnimShowing, i).duration < shortest;

  if (brief)
    anim_export_note (film->export, film->animation, "short-cels",
                      _ ("Browsers slow a delay under %d ms, so shorter cels are lengthened, and "
                         "some may be left out to keep the total time"),
                      (int) (shortest / ANIM_MILLISECOND));
  else if (shared == ANIM_SHARED_ROUNDED)
    anim_export_note (film->export, film->animation, "rounded-times",
                      _ ("Times are rounded to %d ms"),
                      (int) (film->limits->unit / ANIM_MILLISECOND));
}

static gboolean
cut_showings (Cutter *cutter, GError **error)
{
  const AnimFilmLimits *limits = cutter->film->limits;
  const AnimShowing *showings = (const AnimShowing *) cutter->showings->data;
  int count = (int) cutter->showings->len;
  g_autofree gint64 *shares = g_new (gint64, count);

  note_times (cutter,
              anim_showings_share (showings, count, limits->unit, limits->shortest, shares));
  for (int i = 0; i < count; i++)
    if (shares[i] > 0 && !cut_showing (cutter, &showings[i], shares[i],
                                       i + 1 == count && cutter->film->plays == 1, error))
      return FALSE;
  return TRUE;
}

static gboolean
cut_film (AnimFilm *film, GError **error)
{
  const AnimUnrolled *unrolled = film->unrolled;
  g_autoptr (GArray) showings = g_array_new (FALSE, FALSE, sizeof (AnimShowing));
  Cutter cutter = { film, unrolled->playthrough, showings };

  film->plays = unrolled->plays;
  g_array_append_vals (showings, unrolled->showings, unrolled->n_showings);
  if (unrolled->n_intro > 0)
    anim_export_note (film->export, film->animation, "lost-intro",
                      _ ("A picture can only repeat as a whole, so what comes before the endless "
                         "loop plays again each time round"));

  if (unrolled->swept != NULL && tweens_move_parameter (unrolled->swept->original->tweens))
    cutter.driven = unrolled->swept;
  else if (unrolled->swept != NULL)
    anim_export_note (film->export, film->animation, "lost-parameter",
                      _ ("A picture has no parameter, so the cels that it picks play in turn"));

  return (film->plays != ANIM_PLAYS_ENDLESS || lengthen_loop (&cutter, error)) &&
         cut_showings (&cutter, error);
}

AnimFilm *
anim_film_new (AnimExport *export,
               const AnimAnimation *animation,
               const AnimFilmLimits *limits,
               GError **error)
{
  g_autoptr (AnimFilm) film = g_new (AnimFilm, 1);

  *film = (AnimFilm){ export, animation, limits, g_array_new (FALSE, FALSE, sizeof (AnimShot)) };
  film->unrolled = anim_unroll (export->snapshot, animation, ANIM_UNROLL_NEXT, error);
  if (film->unrolled != NULL && needs_writing_out (film->unrolled, limits))
    {
      anim_unrolled_free (film->unrolled);
      film->unrolled =
          anim_unroll (export->snapshot, animation, ANIM_UNROLL_NEXT | ANIM_UNROLL_FLAT, error);
    }

  if (film->unrolled == NULL || !cut_film (film, error) || !anim_film_fit (film, error))
    return NULL;
  return g_steal_pointer (&film);
}

void
anim_film_free (AnimFilm *film)
{
  g_clear_pointer (&film->cel, anim_image_unref);
  g_clear_pointer (&film->unrolled, anim_unrolled_free);
  g_array_unref (film->shots);
  g_free (film);
}
