#include "formats/export/anim-unroll.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "codecs/anim-pixels.h"
#include "core/anim-error.h"
#include "document/control/anim-control.h"

/* The list may overshoot the limit, since a loop's first two passes can turn out not to be an
 * intro and be dropped. */
#define MAX_LISTED (3 * ANIM_MAX_UNROLLED_CELS)

typedef struct
{
  AnimUnrolled *unrolled;
  GArray *list;
  AnimUnrollFlags flags;
  gboolean done; /* nothing more can follow */
} Walk;

static void
add_pass (Walk *walk, const AnimCompiled *compiled, const AnimClip *clip, const AnimRun *run)
{
  AnimTime time = run->start;

  for (int left = run->back + run->last - run->first + 1; left > 0 && !walk->done; left--)
    {
      AnimSample sample = anim_clip_seek (clip, time, 0);
      AnimTimedCel timed = {
        compiled, sample.cel, sample.frame, sample.shadow_frame, 0, sample.duration,
      };

      time = anim_time_add (time, sample.duration);
      if (time >= ANIM_FOREVER)
        {
          timed.duration = ANIM_SECOND;
          walk->unrolled->n_intro = 0;
          walk->unrolled->plays = 1;
        }
      g_array_append_val (walk->list, timed);
      walk->done = time >= ANIM_FOREVER || walk->list->len > MAX_LISTED;
    }
}

static void
add_loop (Walk *walk,
          const AnimCompiled *compiled,
          const AnimClip *clip,
          const AnimRun *run,
          gint64 plays)
{
  walk->unrolled->n_intro = (int) walk->list->len;
  walk->unrolled->plays = plays;
  add_pass (walk, compiled, clip, run);
  walk->done = TRUE;
}

/* How many passes there are from @run to the clip's end if they are all alike, or else 0. */
static gint64
count_final_passes (const AnimClip *clip, const AnimRun *run)
{
  gint64 passes = 0;

  for (const AnimRun *other = run; other < clip->runs + clip->n_runs; other++)
    {
      if (other->back != run->back || other->first != run->first || other->last != run->last)
        return 0;
      passes += other->repeats;
    }
  return passes;
}

static void
add_clip (Walk *walk, const AnimCompiled *compiled, const AnimClip *clip, gboolean may_count)
{
  for (const AnimRun *run = clip->runs; run < clip->runs + clip->n_runs && !walk->done; run++)
    {
      gint64 passes = may_count ? count_final_passes (clip, run) : 0;

      if (run->repeats > (ANIM_FOREVER - 1 - run->start) / run->period)
        add_loop (walk, compiled, clip, run, ANIM_PLAYS_ENDLESS);
      else if (passes > 0 && clip->duration < ANIM_FOREVER)
        add_loop (walk, compiled, clip, run, passes);

      for (gint64 i = 0; i < run->repeats && !walk->done; i++)
        add_pass (walk, compiled, clip, run);
    }
}

static void
add_sweep (Walk *walk, const AnimCompiled *compiled, AnimBounds bounds)
{
  AnimDefinition sweep = compiled->info.definition;
  AnimClip clip;

  sweep.mode = ANIM_MODE_LOOP;
  sweep.direction =
      anim_definition_entry (&sweep, 0) == 0 ? ANIM_DIRECTION_FORWARD : ANIM_DIRECTION_REVERSE;
  sweep.loop_start = bounds.first;
  sweep.loop_end = bounds.last + 1;
  sweep.loop_count = -1;
  clip = anim_clip_compile (&sweep);

  walk->unrolled->swept = compiled;
  add_clip (walk, compiled, &clip, FALSE);
}

static void
add_turns (Walk *walk, const AnimPlaythrough *playthrough)
{
  for (guint i = 0; i < playthrough->log->len && !walk->done; i++)
    {
      const AnimTurn *turn = &g_array_index (playthrough->log, AnimPlayer, i).turn;
      const AnimClip *clip = &turn->clip;
      const AnimCompiled *compiled = anim_compiled_of (clip->definition);
      gboolean is_end = playthrough->data.animations[turn->animation].next < 0;

      if (g_array_index (playthrough->log, AnimPlayer, i).now > turn->start)
        continue;
      if (turn->start == playthrough->cycle_start)
        {
          walk->unrolled->n_intro = (int) walk->list->len;
          walk->unrolled->plays = ANIM_PLAYS_ENDLESS;
        }
      if (clip->definition->mode == ANIM_MODE_PARAMETERIZED)
        add_sweep (walk, compiled, clip->bounds);
      else
        add_clip (walk, compiled, clip, is_end && !(walk->flags & ANIM_UNROLL_FLAT));
    }
}

/* How many of the intro's last cels are what the loop would show if it had begun sooner. */
static int
count_early_cels (const AnimUnrolled *unrolled)
{
  const AnimTimedCel *intro = unrolled->cels + unrolled->n_intro - 1;
  const AnimTimedCel *loop = unrolled->cels + unrolled->n_cels - 1;
  int count = 0;

  while (count < unrolled->n_intro && intro[-count].compiled == loop[-count].compiled &&
         intro[-count].cel == loop[-count].cel)
    count++;
  return count;
}

static void
shorten_intro (AnimUnrolled *unrolled)
{
  int n_loop = unrolled->n_cels - unrolled->n_intro;
  int early = unrolled->n_intro > 0 ? count_early_cels (unrolled) : 0;

  if (unrolled->plays != ANIM_PLAYS_ENDLESS)
    {
      early -= early % n_loop;
      unrolled->plays += early / n_loop;
    }
  unrolled->n_cels -= early;
  unrolled->n_intro = unrolled->plays == 1 ? 0 : unrolled->n_intro - early;
}

AnimId
anim_animation_get_likeliest_next (const AnimAnimation *animation)
{
  AnimWeighted best = { 0, animation->next };

  for (guint i = 0; animation->next_one_of != NULL && i < animation->next_one_of->len; i++)
    {
      AnimWeighted choice = g_array_index (animation->next_one_of, AnimWeighted, i);

      best = choice.animation.id != 0 && choice.weight > best.weight ? choice : best;
    }
  return best.animation.id;
}

/* Plays @first in a version of the project where nothing that it leads to is left to chance. */
static AnimPlaythrough *
play_likeliest (const AnimSnapshot *snapshot, const AnimAnimation *first)
{
  g_autoptr (AnimPlaythrough) playthrough = anim_playthrough_new (snapshot, first);
  g_autoptr (AnimDraft) draft = NULL;
  g_autoptr (AnimSnapshot) settled = NULL;

  for (guint i = 0; i < playthrough->animations->len; i++)
    {
      const AnimCompiled *compiled = playthrough->animations->pdata[i];
      const AnimRecord *next = anim_snapshot_get (
          snapshot, NULL, anim_animation_get_likeliest_next (compiled->animation));
      AnimRecord *record;

      if (compiled->info.n_choices == 0)
        continue;
      draft = draft != NULL ? draft : anim_draft_new (snapshot);
      record = anim_draft_edit (draft, compiled->animation->record.id);
      anim_record_reset (record, ANIM_ANIMATION_FIELD (NEXT_ONE_OF));
      anim_record_set_reference (record, ANIM_ANIMATION_FIELD (NEXT), next->name);
      ((AnimAnimation *) record)->next.id = next->id; /* a member may have the same name */
    }
  if (draft == NULL)
    return g_steal_pointer (&playthrough);

  settled = anim_draft_finish (draft);
  return anim_playthrough_new (settled, anim_snapshot_get (settled, NULL, first->record.id));
}

/* NOLINTBEGIN(misc-no-recursion): a flat result is never unrolled again */
AnimUnrolled *
anim_unroll (const AnimSnapshot *snapshot,
             const AnimAnimation *animation,
             AnimUnrollFlags flags,
             GError **error)
{
  g_autoptr (AnimUnrolled) unrolled = g_new0 (AnimUnrolled, 1);
  Walk walk = { unrolled, g_array_new (FALSE, FALSE, sizeof (AnimTimedCel)), flags };
  AnimTime time = 0;

  unrolled->plays = 1;
  unrolled->playthrough = flags & ANIM_UNROLL_NEXT
                              ? play_likeliest (snapshot, animation)
                              : anim_playthrough_new_single (snapshot, animation);
  add_turns (&walk, unrolled->playthrough);
  unrolled->n_cels = (int) walk.list->len;
  unrolled->cels = (AnimTimedCel *) g_array_free (walk.list, FALSE);

  if (unrolled->n_cels <= MAX_LISTED)
    shorten_intro (unrolled);
  if (unrolled->n_cels > ANIM_MAX_UNROLLED_CELS)
    {
      anim_fail (error, ANIM_ERROR_LIMIT,
                 _ ("“%s” is past the limit of %d cels when its loops are written out"),
                 animation->record.name, ANIM_MAX_UNROLLED_CELS);
      return NULL;
    }
  if ((flags & ANIM_UNROLL_FLAT_AFTER_INTRO) && unrolled->n_intro > 0 && unrolled->plays > 1)
    return anim_unroll (snapshot, animation, (flags & ANIM_UNROLL_NEXT) | ANIM_UNROLL_FLAT, error);

  for (int i = 0; i < unrolled->n_cels; i++)
    {
      unrolled->cels[i].start = time;
      time = anim_time_add (time, unrolled->cels[i].duration);
    }
  return g_steal_pointer (&unrolled);
}
/* NOLINTEND(misc-no-recursion) */

void
anim_unrolled_free (AnimUnrolled *unrolled)
{
  anim_playthrough_free (unrolled->playthrough);
  g_free (unrolled->cels);
  g_free (unrolled);
}

AnimShared
anim_timed_cels_share (
    const AnimTimedCel *cels, int count, AnimTime unit, int least, gint64 *shares)
{
  AnimShared shared = ANIM_SHARED_EXACTLY;
  AnimTime time = 0;
  gint64 total, at = 0;

  for (int i = 0; i < count; i++)
    time = anim_time_add (time, cels[i].duration);
  total = MAX ((time + unit / 2) / unit, least);

  time = 0;
  for (int i = 0; i < count; i++)
    {
      gint64 end = total;

      time = anim_time_add (time, cels[i].duration);
      if (i + 1 < count)
        end = MIN (MAX ((time + unit / 2) / unit, at + least), total - least);
      shares[i] = i + 1 == count || (time > at * unit && end - at >= least) ? end - at : 0;
      at += shares[i];

      if (shares[i] == 0)
        shared = ANIM_SHARED_DROPPED;
      else if (shares[i] * unit != cels[i].duration)
        shared = MAX (shared, ANIM_SHARED_ROUNDED);
    }
  return shared;
}

/* Each draws @count pixels, moving @out by @step bytes. */
typedef void (*RowFunc) (guint8 *out, gssize step, const guint8 *in, int count);

static void
draw_row_alone (guint8 *out, gssize step, const guint8 *in, int count)
{
  for (; count > 0; count--, in += 4, out += step)
    {
      guint32 pixel;

      memcpy (&pixel, in, 4);
      pixel = in[3] > 0 ? pixel : 0;
      memcpy (out, &pixel, 4);
    }
}

static void
draw_row_as_shadow (guint8 *out, gssize step, const guint8 *in, int count)
{
  for (; count > 0; count--, in += 4, out += step)
    out[3] = (guint8) lround (in[3] * ANIM_SHADOW_OPACITY);
}

static void
draw_row_over_shadow (guint8 *out, gssize step, const guint8 *in, int count)
{
  for (; count > 0; count--, in += 4, out += step)
    anim_pixel_blend (out, in);
}

static void
draw_frame (AnimImage *image, const AnimFrame *frame, AnimFlip flip, RowFunc draw_row)
{
  gboolean across = (flip & ANIM_FLIP_HORIZONTAL) != 0;
  int x = across ? frame->width - 1 - frame->x : frame->x; /* of the area's first column */
  int skipped = MAX (across ? x - (image->width - 1) : -x, 0);
  int count = MIN (across ? x + 1 : image->width - x, frame->area.width) - skipped;

  for (int row = 0; row < frame->area.height && count > 0; row++)
    {
      int y = flip & ANIM_FLIP_VERTICAL ? frame->height - 1 - frame->y - row : frame->y + row;

      if (y >= 0 && y < image->height)
        draw_row (anim_image_pixel (image, across ? x - skipped : x + skipped, y), across ? -4 : 4,
                  anim_image_pixel (frame->image, frame->area.x + skipped, frame->area.y + row),
                  count);
    }
}

AnimImage *
anim_timed_cel_render (const AnimTimedCel *timed, GError **error)
{
  const AnimCompiled *compiled = timed->compiled;
  const AnimFrame *frame = anim_art_get_frame (compiled->art, timed->frame);
  AnimImage *image = anim_image_new (frame->width, frame->height, error);

  if (image == NULL)
    return NULL;
  if (timed->shadow_frame >= 0)
    draw_frame (image, anim_art_get_frame (compiled->art, timed->shadow_frame), compiled->flip,
                draw_row_as_shadow);
  draw_frame (image, frame, compiled->flip,
              timed->shadow_frame >= 0 ? draw_row_over_shadow : draw_row_alone);
  return image;
}

guint
anim_timed_cel_hash (gconstpointer timed)
{
  const AnimTimedCel *own = timed;

  return g_direct_hash (own->compiled->art) + (guint) own->frame * 4 + own->compiled->flip;
}

gboolean
anim_timed_cel_equal (gconstpointer a, gconstpointer b)
{
  const AnimTimedCel *one = a, *other = b;

  return one->compiled->art == other->compiled->art &&
         one->compiled->flip == other->compiled->flip && one->frame == other->frame &&
         one->shadow_frame == other->shadow_frame;
}
