#include "formats/export/anim-picture.h"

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
  AnimPicture *picture;
  const AnimPlaythrough *playthrough;
  GArray *cels;               /* of AnimTimedCel */
  const AnimCompiled *driven; /* the parameterized one, if its own tweens pick its cels */
  int n_poses;
} Builder;

static gboolean
fail_at_limit (const AnimPicture *picture, GError **error)
{
  return anim_fail (error, ANIM_ERROR_LIMIT,
                    _ ("“%s” is past the limit of %d cels when its motion is written out"),
                    picture->animation->record.name, ANIM_MAX_UNROLLED_CELS);
}

static AnimTime
ticks_to_time (const Builder *builder, double ticks)
{
  AnimRate rate = anim_snapshot_get_tick_rate (builder->picture->export->snapshot);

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

/* A file can only repeat as a whole, which suits neither an intro nor passes that tweens vary. */
static gboolean
needs_writing_out (const AnimUnrolled *unrolled, const AnimPictureKind *kind)
{
  return unrolled->plays > 1 && (unrolled->n_intro > 0 || unrolled->plays > kind->most_plays ||
                                 unrolled->cels->compiled->original->tweens != NULL);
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
count_passes (const Builder *builder, AnimTime start, AnimTime pass, AnimTime motion_end)
{
  gint64 least = MAX ((motion_end - start + pass - 1) / pass, 1);
  gint64 most = CLAMP (LONGEST_SEAMLESS_LOOP / pass, least, least + MAX_SEAM_TRIES);

  for (gint64 passes = least; passes <= most; passes++)
    if (motion_repeats (builder->playthrough, start, start + passes * pass, passes * pass))
      return passes;

  anim_export_note (builder->picture->export, builder->picture->animation, "tweens-restart",
                    _ ("The tweens don’t repeat in step with the loop, so they start over whenever "
                       "the picture does"));
  return least;
}

/* Tweens run on through the passes of an endless loop, so one pass may not show them. */
static gboolean
lengthen_loop (Builder *builder, GError **error)
{
  const AnimUnrolled *unrolled = builder->picture->unrolled;
  AnimTimedCel first = unrolled->cels[unrolled->n_intro];
  const AnimTimedCel *last = &unrolled->cels[unrolled->n_cels - 1];
  const AnimTweens *tweens = first.compiled->original->tweens;
  AnimTurn turn = anim_playthrough_seek (builder->playthrough, first.start, 0).turn;
  AnimTime pass = last->start + last->duration - first.start, span;
  int n_loop = unrolled->n_cels - unrolled->n_intro;
  gint64 passes;

  if (tweens == NULL || turn.clip.duration < ANIM_FOREVER)
    return TRUE;

  span = ticks_to_time (builder, anim_tweens_get_span (tweens));
  if (builder->driven != NULL)
    {
      /* Tweens that end leave a last cel, which needs time to be seen. */
      pass = first.duration = isfinite (tweens->tree->length) ? span + last->duration : span;
      n_loop = 1;
      g_array_set_size (builder->cels, unrolled->n_intro);
      g_array_append_val (builder->cels, first);
    }

  passes = count_passes (builder, first.start, pass, turn.start + span);
  if (passes > (ANIM_MAX_UNROLLED_CELS - unrolled->n_intro) / n_loop)
    return fail_at_limit (builder->picture, error);
  for (gint64 i = 0; i < (passes - 1) * n_loop; i++)
    {
      AnimTimedCel again = g_array_index (builder->cels, AnimTimedCel, unrolled->n_intro + i);

      again.start += pass;
      g_array_append_val (builder->cels, again);
    }
  return TRUE;
}

static AnimPictureFrame
pose_frame (const Builder *builder, const AnimTimedCel *timed, AnimTime time)
{
  AnimPlayer player = anim_playthrough_seek (builder->playthrough, time, 0);
  AnimPlayerPose pose = anim_player_pose (&player);
  AnimPictureFrame frame = { .timed = *timed, .opacity = pose.opacity };
  int scale = builder->picture->export->target->scale;
  AnimPlace pivot;

  if (timed->compiled == builder->driven)
    frame.timed =
        (AnimTimedCel){ timed->compiled, player.cel, player.frame, player.sample.shadow_frame };

  frame.canvas = anim_picture_find_canvas (builder->picture, &frame.timed);
  pivot = timed->compiled->info.pivots[frame.timed.cel];
  cairo_matrix_init (&frame.matrix, scale, 0, 0, scale, pose.x * scale, pose.y * scale);
  cairo_matrix_rotate (&frame.matrix, pose.rotation * G_PI / 180);
  cairo_matrix_scale (&frame.matrix, pose.scale_x, pose.scale_y);
  cairo_matrix_translate (&frame.matrix, frame.canvas.x - pivot.x, frame.canvas.y - pivot.y);
  frame.matrix.x0 = floor (frame.matrix.x0 + 0.5);
  frame.matrix.y0 = floor (frame.matrix.y0 + 0.5);
  return frame;
}

static gboolean
frames_match (const AnimPictureFrame *a, const AnimPictureFrame *b)
{
  const cairo_matrix_t *m = &a->matrix, *n = &b->matrix;

  return anim_timed_cel_equal (&a->timed, &b->timed) && a->opacity == b->opacity &&
         m->xx == n->xx && m->xy == n->xy && m->x0 == n->x0 && m->yx == n->yx && m->yy == n->yy &&
         m->y0 == n->y0;
}

/* A delay that is too long for the file is shared by copies of the frame. */
static gboolean
add_frame (AnimPicture *picture, AnimPictureFrame frame, gint64 delay, GError **error)
{
  gint64 copies = (delay + picture->kind->longest - 1) / picture->kind->longest;

  if (picture->frames->len + copies > ANIM_MAX_UNROLLED_CELS)
    return fail_at_limit (picture, error);
  for (; copies > 0; copies--)
    {
      frame.delay = (int) (delay / copies);
      delay -= frame.delay;
      g_array_append_val (picture->frames, frame);
    }
  return TRUE;
}

/* The time after which the tweens of the cel's animation no longer move it. */
static AnimTime
find_tweens_end (const Builder *builder, const AnimTimedCel *timed)
{
  const AnimTweens *tweens = timed->compiled->original->tweens;

  if (tweens == NULL)
    return 0;
  return anim_playthrough_seek (builder->playthrough, timed->start, 0).turn.start +
         ticks_to_time (builder, tweens->tree->length);
}

/* Adds a frame for each pose of a cel that lasts for @share. If the cel @stays up when the picture
 * has finished, its last frame has the pose that the preview holds. */
static gboolean
add_cel (Builder *builder, const AnimTimedCel *timed, gint64 share, gboolean stays, GError **error)
{
  const AnimPictureKind *kind = builder->picture->kind;
  AnimTime step = ANIM_SECOND / kind->tween_rate, length = timed->duration;
  AnimTime still = find_tweens_end (builder, timed), time = timed->start;
  gint64 pieces = CLAMP ((length + step / 2) / step, 1, share / kind->shortest), begun = 0;
  AnimPictureFrame frame = pose_frame (builder, timed, stays && pieces == 1 ? time + length : time);

  for (gint64 i = 1; i < pieces && time < still; i++)
    {
      gint64 at = (share * i + pieces / 2) / pieces;
      AnimPictureFrame next;

      if (++builder->n_poses > ANIM_MAX_UNROLLED_CELS)
        return fail_at_limit (builder->picture, error);
      time = timed->start + length / pieces * i + length % pieces * i / pieces;
      next = pose_frame (builder, timed, stays && i + 1 == pieces ? timed->start + length : time);
      if (frames_match (&frame, &next))
        continue;
      if (!add_frame (builder->picture, frame, at - begun, error))
        return FALSE;
      frame = next;
      begun = at;
    }
  return add_frame (builder->picture, frame, share - begun, error);
}

static void
note_times (const Builder *builder, AnimShared shared)
{
  const AnimPicture *picture = builder->picture;
  AnimTime shortest = picture->kind->shortest * picture->kind->unit;
  gboolean brief = shared == ANIM_SHARED_DROPPED;

  for (guint i = 0; i < builder->cels->len; i++)
    brief |= g_array_index (builder->cels, AnimTimedCel, i).duration < shortest;

  if (brief)
    anim_export_note (picture->export, picture->animation, "short-cels",
                      _ ("Browsers slow a delay under %d ms, so shorter cels are lengthened, and "
                         "some may be left out to keep the total time"),
                      (int) (shortest / ANIM_MILLISECOND));
  else if (shared == ANIM_SHARED_ROUNDED)
    anim_export_note (picture->export, picture->animation, "rounded-times",
                      _ ("Times are rounded to %d ms"),
                      (int) (picture->kind->unit / ANIM_MILLISECOND));
}

static gboolean
add_cels (Builder *builder, GError **error)
{
  const AnimPictureKind *kind = builder->picture->kind;
  const AnimTimedCel *cels = (const AnimTimedCel *) builder->cels->data;
  int count = (int) builder->cels->len;
  g_autofree gint64 *shares = g_new (gint64, count);

  note_times (builder, anim_timed_cels_share (cels, count, kind->unit, kind->shortest, shares));
  for (int i = 0; i < count; i++)
    if (shares[i] > 0 && !add_cel (builder, &cels[i], shares[i],
                                   i + 1 == count && builder->picture->plays == 1, error))
      return FALSE;
  return TRUE;
}

static gboolean
build_frames (AnimPicture *picture, GError **error)
{
  const AnimUnrolled *unrolled = picture->unrolled;
  g_autoptr (GArray) cels = g_array_new (FALSE, FALSE, sizeof (AnimTimedCel));
  Builder builder = { picture, unrolled->playthrough, cels };

  anim_picture_dress (picture);
  picture->plays = unrolled->plays;
  g_array_append_vals (cels, unrolled->cels, unrolled->n_cels);
  if (unrolled->n_intro > 0)
    anim_export_note (picture->export, picture->animation, "lost-intro",
                      _ ("A picture can only repeat as a whole, so what comes before the endless "
                         "loop plays again each time round"));

  if (unrolled->swept != NULL && tweens_move_parameter (unrolled->swept->original->tweens))
    builder.driven = unrolled->swept;
  else if (unrolled->swept != NULL)
    anim_export_note (picture->export, picture->animation, "lost-parameter",
                      _ ("A picture has no parameter, so the cels that it picks play in turn"));

  return (picture->plays != ANIM_PLAYS_ENDLESS || lengthen_loop (&builder, error)) &&
         add_cels (&builder, error);
}

AnimPicture *
anim_picture_new (AnimExport *export,
                  const AnimAnimation *animation,
                  const AnimPictureKind *kind,
                  GError **error)
{
  g_autoptr (AnimPicture) picture = g_new (AnimPicture, 1);

  *picture = (AnimPicture){ export, animation, kind,
                            g_array_new (FALSE, FALSE, sizeof (AnimPictureFrame)) };
  picture->unrolled = anim_unroll (export->snapshot, animation, ANIM_UNROLL_NEXT, error);
  if (picture->unrolled != NULL && needs_writing_out (picture->unrolled, kind))
    {
      anim_unrolled_free (picture->unrolled);
      picture->unrolled =
          anim_unroll (export->snapshot, animation, ANIM_UNROLL_NEXT | ANIM_UNROLL_FLAT, error);
    }

  if (picture->unrolled == NULL || !build_frames (picture, error) ||
      !anim_picture_fit (picture, error))
    return NULL;
  return g_steal_pointer (&picture);
}

void
anim_picture_free (AnimPicture *picture)
{
  g_clear_pointer (&picture->cel, anim_image_unref);
  g_clear_pointer (&picture->unrolled, anim_unrolled_free);
  g_array_unref (picture->frames);
  g_free (picture);
}
