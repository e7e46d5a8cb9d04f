#include "formats/export/anim-picture.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/anim-error.h"
#include "document/anim-settings.h"
#include "formats/export/anim-flatten.h"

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

gboolean
anim_picture_fail_at_limit (const AnimPicture *picture, GError **error)
{
  return anim_fail (error, ANIM_ERROR_LIMIT,
                    _ ("“%s” is past the limit of %d cels when its motion is written out"),
                    picture->animation->record.name, ANIM_MAX_UNROLLED_CELS);
}

AnimPlayer
anim_picture_seek (const AnimPicture *picture, const AnimTimedCel *timed, AnimTime time)
{
  const AnimCompiled *swept = picture->swept;
  double parameter = NAN;

  if (swept != NULL && timed->compiled == swept)
    parameter = (timed->cel - swept->info.definition.start + 0.5) / swept->info.definition.end;
  return anim_playthrough_seek (picture->playthrough, time, parameter);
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

/* Whether tweens or attachments can make one pass look unlike another. */
static gboolean
has_motion (const AnimCompiled *compiled)
{
  return compiled->original->tweens != NULL || compiled->info.n_attachments > 0;
}

/* A file can only repeat as a whole, which suits neither an intro nor passes that vary. */
static gboolean
needs_writing_out (const AnimUnrolled *unrolled, const AnimPictureKind *kind)
{
  return unrolled->plays > 1 && (unrolled->n_intro > 0 || unrolled->plays > kind->most_plays ||
                                 has_motion (unrolled->cels->compiled));
}

static gboolean
poses_match (AnimPlayerPose a, AnimPlayerPose b)
{
  return fabs (a.x - b.x) + fabs (a.y - b.y) + fabs (a.scale_x - b.scale_x) +
             fabs (a.scale_y - b.scale_y) + fabs (a.rotation - b.rotation) +
             fabs (a.opacity - b.opacity) + fabs (a.parameter - b.parameter) +
             fabs (a.red - b.red) + fabs (a.green - b.green) + fabs (a.blue - b.blue) <
         1e-3;
}

static AnimPlayerPose
get_pose (const AnimPart *part)
{
  return (AnimPlayerPose){ part->x,       part->y, part->scale_x, part->scale_y, part->angle,
                           part->opacity, 0,       part->red,     part->green,   part->blue };
}

static gboolean
parts_match (const AnimPlayer *one, const AnimPlayer *other)
{
  AnimPart a[ANIM_MAX_PARTS], b[ANIM_MAX_PARTS];
  int count = anim_player_parts (one, a);
  gboolean same = count == anim_player_parts (other, b);

  for (int i = 0; same && i < count; i++)
    same = a[i].frame == b[i].frame && poses_match (get_pose (&a[i]), get_pose (&b[i]));
  return same;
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

      if (!poses_match (anim_player_pose (&now), anim_player_pose (&later)) ||
          (now.shown->n_attachments > 0 && !parts_match (&now, &later)))
        return FALSE;
    }
  return TRUE;
}

/* How long it takes what is attached to @player's animation to show all of its cels and tweens. */
static AnimTime
find_attachments_span (const Builder *builder, const AnimPlayer *player)
{
  const AnimInfo *info = &player->data->animations[player->animation];
  AnimTime span = 0;

  for (int i = 0; i < info->n_attachments; i++)
    {
      const AnimDefinition *definition =
          &player->data->animations[info->attachments[i].animation].definition;
      const AnimTweens *tweens = anim_compiled_of (definition)->original->tweens;

      span = MAX (span, anim_definition_span (definition, 0, definition->n_cels - 1));
      if (tweens != NULL)
        span = MAX (span, ticks_to_time (builder, anim_tweens_get_span (tweens)));
    }
  return span;
}

/* How many passes of an endless loop it takes to show its motion, if possible with no jump. */
static gint64
count_passes (const Builder *builder, const AnimTimedCel *first, AnimTime pass, AnimTime motion_end)
{
  AnimTime start = first->start;
  gint64 least = MAX ((motion_end - start + pass - 1) / pass, 1);
  gint64 most = CLAMP (LONGEST_SEAMLESS_LOOP / pass, least, least + MAX_SEAM_TRIES);

  for (gint64 passes = least; passes <= most; passes++)
    if (motion_repeats (builder->playthrough, start, start + passes * pass, passes * pass))
      return passes;

  if (first->compiled->info.n_attachments > 0)
    anim_export_note (builder->picture->export, builder->picture->animation, "attachments-restart",
                      _ ("What is attached doesn’t repeat in step with the loop, so it starts over "
                         "whenever the picture does"));
  else
    anim_export_note (
        builder->picture->export, builder->picture->animation, "tweens-restart",
        _ ("The tweens don’t repeat in step with the loop, so they start over whenever "
           "the picture does"));
  return least;
}

/* Tweens and attachments run on through the passes of an endless loop, so one pass may not show
 * them. */
static gboolean
lengthen_loop (Builder *builder, GError **error)
{
  const AnimUnrolled *unrolled = builder->picture->unrolled;
  AnimTimedCel first = unrolled->cels[unrolled->n_intro];
  const AnimTimedCel *last = &unrolled->cels[unrolled->n_cels - 1];
  const AnimTweens *tweens = first.compiled->original->tweens;
  AnimPlayer player = anim_playthrough_seek (builder->playthrough, first.start, 0);
  AnimTime pass = last->start + last->duration - first.start, span;
  int n_loop = unrolled->n_cels - unrolled->n_intro;
  gint64 passes;

  if (!has_motion (first.compiled) || player.turn.clip.duration < ANIM_FOREVER)
    return TRUE;

  span = tweens != NULL ? ticks_to_time (builder, anim_tweens_get_span (tweens)) : 0;
  if (builder->driven != NULL)
    {
      /* Tweens that end leave a last cel, which needs time to be seen. */
      pass = first.duration = isfinite (tweens->tree->length) ? span + last->duration : span;
      n_loop = 1;
      g_array_set_size (builder->cels, unrolled->n_intro);
      g_array_append_val (builder->cels, first);
    }

  span = MAX (span, find_attachments_span (builder, &player));
  passes = count_passes (builder, &first, pass, anim_time_add (player.turn.start, span));
  if (passes > (ANIM_MAX_UNROLLED_CELS - unrolled->n_intro) / n_loop)
    return anim_picture_fail_at_limit (builder->picture, error);
  for (gint64 i = 0; i < (passes - 1) * n_loop; i++)
    {
      AnimTimedCel again = g_array_index (builder->cels, AnimTimedCel, unrolled->n_intro + i);

      again.start += pass;
      g_array_append_val (builder->cels, again);
    }
  return TRUE;
}

/* What shows at @time, in the pose that it has at @posed. */
static AnimPictureFrame
pose_frame (const Builder *builder, const AnimTimedCel *timed, AnimTime time, AnimTime posed)
{
  AnimPlayer player = anim_picture_seek (builder->picture, timed, time);
  AnimPlayer later = posed > time ? anim_picture_seek (builder->picture, timed, posed) : player;

  return anim_picture_pose (builder->picture, &player, anim_player_pose (&later));
}

static gboolean
frames_match (const AnimPictureFrame *a, const AnimPictureFrame *b)
{
  const cairo_matrix_t *m = &a->matrix, *n = &b->matrix;

  return anim_picture_frames_render_alike (a, b) && a->opacity == b->opacity && m->xx == n->xx &&
         m->xy == n->xy && m->x0 == n->x0 && m->yx == n->yx && m->yy == n->yy && m->y0 == n->y0;
}

/* A delay that is too long for the file is shared by copies of the frame. */
static gboolean
add_frame (AnimPicture *picture, AnimPictureFrame frame, gint64 delay, GError **error)
{
  gint64 copies = (delay + picture->kind->longest - 1) / picture->kind->longest;

  if (picture->frames->len + copies > ANIM_MAX_UNROLLED_CELS)
    return anim_picture_fail_at_limit (picture, error);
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

  if (timed->compiled->info.n_attachments > 0)
    return ANIM_FOREVER;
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
  AnimPictureFrame frame =
      pose_frame (builder, timed, time, stays && pieces == 1 ? time + length : time);

  for (gint64 i = 1; i < pieces && time < still; i++)
    {
      gint64 at = (share * i + pieces / 2) / pieces;
      AnimPictureFrame next;

      if (++builder->n_poses > ANIM_MAX_UNROLLED_CELS)
        return anim_picture_fail_at_limit (builder->picture, error);
      time = timed->start + length / pieces * i + length % pieces * i / pieces;
      next = pose_frame (builder, timed, time,
                         stays && i + 1 == pieces ? timed->start + length : time);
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
split_at_attachments (Builder *builder, GError **error)
{
  gsize count;
  g_autofree AnimTimedCel *whole = g_array_steal (builder->cels, &count);

  for (gsize i = 0; i < count; i++)
    if (whole[i].compiled->info.n_attachments == 0)
      g_array_append_val (builder->cels, whole[i]);
    else if (!anim_picture_split (builder->picture, &whole[i], builder->cels, error))
      return FALSE;
  return TRUE;
}

static gboolean
build_frames (AnimPicture *picture, GError **error)
{
  const AnimUnrolled *unrolled = picture->unrolled;
  g_autoptr (GArray) cels = g_array_new (FALSE, FALSE, sizeof (AnimTimedCel));
  Builder builder = { picture, unrolled->playthrough, cels };

  picture->plays = unrolled->plays;
  g_array_append_vals (cels, unrolled->cels, unrolled->n_cels);
  if (unrolled->n_intro > 0)
    anim_export_note (picture->export, picture->animation, "lost-intro",
                      _ ("A picture can only repeat as a whole, so what comes before the endless "
                         "loop plays again each time round"));

  if (unrolled->swept != NULL && tweens_move_parameter (unrolled->swept->original->tweens))
    builder.driven = unrolled->swept;
  else if ((picture->swept = unrolled->swept) != NULL)
    anim_export_note (picture->export, picture->animation, "lost-parameter",
                      _ ("A picture has no parameter, so the cels that it picks play in turn"));

  return (picture->plays != ANIM_PLAYS_ENDLESS || lengthen_loop (&builder, error)) &&
         split_at_attachments (&builder, error) && add_cels (&builder, error);
}

/* The flattened animation gives the picture its name, but the player is the project's own, in which
 * attachments turn with their host. */
static gboolean
build_unrolled (AnimPicture *picture, GError **error)
{
  const AnimExport *export = picture->export;
  const AnimSnapshot *snapshot =
      export->unflattened != NULL ? export->unflattened : export->snapshot;
  AnimBearing bearing;
  const AnimAnimation *animation = anim_export_find_origin (export, picture->animation, &bearing);

  picture->unrolled = anim_unroll (snapshot, animation, ANIM_UNROLL_NEXT, error);
  if (picture->unrolled != NULL && needs_writing_out (picture->unrolled, picture->kind))
    {
      anim_unrolled_free (picture->unrolled);
      picture->unrolled =
          anim_unroll (snapshot, animation, ANIM_UNROLL_NEXT | ANIM_UNROLL_FLAT, error);
    }
  if (picture->unrolled == NULL)
    return FALSE;

  picture->playthrough = picture->unrolled->playthrough;
  anim_picture_dress (export, picture->playthrough,
                      export->target->facing.known ? export->target->facing : bearing);
  return build_frames (picture, error);
}

static gboolean
build_take (AnimPicture *picture, GError **error)
{
  g_autoptr (GArray) cels = g_array_new (FALSE, FALSE, sizeof (AnimTimedCel));
  AnimTimedCel all = { 0 };

  picture->plays = ANIM_PLAYS_ENDLESS;
  if ((picture->playthrough =
           anim_picture_take_play (picture->export, picture->animation, error)) == NULL)
    return FALSE;

  all.duration = anim_picture_take_get_length (picture->export, picture->playthrough);
  return anim_picture_split (picture, &all, cels, error) &&
         add_cels (&(Builder){ picture, picture->playthrough, cels }, error);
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
  picture->layer_lists =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  if (!(anim_export_is_take (export) ? build_take (picture, error)
                                     : build_unrolled (picture, error)) ||
      !anim_picture_fit (picture, error))
    return NULL;
  return g_steal_pointer (&picture);
}

void
anim_picture_free (AnimPicture *picture)
{
  g_clear_pointer (&picture->cel, anim_image_unref);
  if (picture->unrolled != NULL)
    anim_unrolled_free (picture->unrolled);
  else
    g_clear_pointer (&picture->playthrough, anim_playthrough_free);
  g_hash_table_unref (picture->layer_lists);
  g_array_unref (picture->frames);
  g_free (picture);
}
