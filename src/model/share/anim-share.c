#include "model/share/anim-share.h"

#include <glib/gi18n.h>

#include "codecs/anim-pixels.h"
#include "core/anim-error.h"

/* In steps. Browsers slow down a frame that is shorter. */
#define SHORTEST_FRAME 2
#define LONGEST_BLANK 30

#define MOST_MEGABYTES 100

const AnimShareFormat anim_share_formats[] = {
  { "GIF", "gif", "image/gif", anim_gif_encode, 1 },
  { "WebP", "webp", "image/webp", anim_webp_encode, 10 },
  { "APNG", "png", "image/png", anim_apng_encode, 10 },
  { 0 },
};

/* A job for the part of another's work that goes from one fraction of it to another. */
typedef struct
{
  AnimJob job;
  const AnimJob *whole;
  double from, to;
} Phase;

typedef struct
{
  AnimEncoding encoding;
  const AnimShot *shot;
  const AnimShare *share;
  const AnimJob *job;
  guint furthest;
} Writer;

static void
report (double fraction, gpointer data)
{
  const Phase *phase = data;

  if (phase->whole != NULL && phase->whole->progress != NULL)
    phase->whole->progress (phase->from + fraction * (phase->to - phase->from),
                            phase->whole->progress_data);
}

static const AnimJob *
begin_phase (Phase *phase, double to)
{
  phase->job = (AnimJob){ phase->whole != NULL ? phase->whole->cancellable : NULL, report, phase };
  phase->from = phase->to;
  phase->to = to;
  return &phase->job;
}

static AnimShareFrame *
get_frame (const AnimShare *self, guint index)
{
  return &g_array_index (self->frames, AnimShareFrame, index);
}

/* A new frame begins wherever the pixels change, as far as the file's delays allow. */
static gboolean
list_frames (AnimShare *self, const AnimShot *shot, const AnimJob *job, GError **error)
{
  int shortest = MAX ((int) (shot->shortest / ANIM_SHARE_STEP), SHORTEST_FRAME);
  int total =
      MAX ((int) ((self->span.end - self->span.start + ANIM_SHARE_STEP / 2) / ANIM_SHARE_STEP),
           shortest);
  g_autoptr (AnimRender) shown = NULL;
  AnimTime still_end = 0;

  for (int step = 0; step < total; step++)
    {
      AnimTime time = self->span.start + step * ANIM_SHARE_STEP + ANIM_SHARE_STEP / 2;
      g_autoptr (AnimRender) now = NULL;

      if (!anim_job_step (job, step, total, error))
        return FALSE;

      if (step == 0 || (time >= still_end && step <= total - shortest &&
                        get_frame (self, self->frames->len - 1)->steps >= shortest))
        {
          now = anim_shot_render (shot, &self->area.view, time);
          still_end = anim_shot_find_still_end (shot, time);
        }
      if (now != NULL && (shown == NULL || !anim_shot_renders_equal (shown, now)))
        {
          g_array_append_vals (self->frames, &(AnimShareFrame){ time }, 1);
          cairo_surface_destroy (shown);
          shown = g_steal_pointer (&now);
        }
      get_frame (self, self->frames->len - 1)->steps++;
    }
  return TRUE;
}

static gboolean
is_blank (const AnimShare *self, const AnimShot *shot, guint index)
{
  g_autoptr (AnimRender) empty = anim_shot_render_empty (shot, &self->area.view);
  g_autoptr (AnimRender) frame =
      anim_shot_render (shot, &self->area.view, get_frame (self, index)->time);

  return anim_shot_renders_equal (empty, frame);
}

/* A chat may show only the first frame until it is clicked, so that must have something on it. In a
 * loop, a gap is part of the rhythm, and only moves to the end. */
static void
trim_blanks (AnimShare *self, const AnimShot *shot)
{
  AnimShareFrame first = *get_frame (self, 0), *last;

  if (self->frames->len > 1 && is_blank (self, shot, 0))
    {
      g_array_remove_index (self->frames, 0);
      if (self->span.joins)
        g_array_append_val (self->frames, first);
    }

  last = get_frame (self, self->frames->len - 1);
  if (!self->span.joins && is_blank (self, shot, self->frames->len - 1))
    last->steps = MIN (last->steps, LONGEST_BLANK);
}

static gboolean
draw_frame (AnimEncoding *encoding, guint index, AnimImage *image, GError **error)
{
  Writer *writer = (Writer *) encoding;
  g_autoptr (AnimRender) render = NULL;
  guint32 *out = anim_pixels_row (image, 0);
  const guint32 *in;

  if (encoding->out->len > MOST_MEGABYTES * 1000 * 1000)
    return anim_fail (error, ANIM_ERROR_LIMIT,
                      _ ("The picture is past the limit of %d MB. Try a smaller scale."),
                      MOST_MEGABYTES);

  writer->furthest = MAX (writer->furthest, index);
  if (!anim_job_step (writer->job, writer->furthest, encoding->n_frames, error))
    return FALSE;

  render = anim_shot_render (writer->shot, &writer->share->area.view,
                             get_frame (writer->share, index)->time);
  if ((in = (const guint32 *) cairo_image_surface_get_data (render)) == NULL)
    return anim_fail (error, ANIM_ERROR_LIMIT, _ ("There is not enough memory for a %d×%d image"),
                      image->width, image->height);

  /* The background makes every pixel solid, so Cairo's premultiplying has changed none. */
  for (int i = 0; i < image->width * image->height; i++)
    out[i] = GUINT32_TO_BE (in[i] << 8 | 0xFF);
  return TRUE;
}

static gboolean
encode (AnimShare *self, const AnimShot *shot, const AnimJob *job, GError **error)
{
  g_autofree int *delays = g_new (int, self->frames->len);
  AnimRect area = self->area.view.area;
  Writer writer = {
    { area.width, area.height, self->frames->len, delays, 0, draw_frame }, shot, self, job
  };

  for (guint i = 0; i < self->frames->len; i++)
    {
      delays[i] = get_frame (self, i)->steps * self->format->step;
      self->steps += get_frame (self, i)->steps;
    }
  self->file = anim_encoding_run (&writer.encoding, self->format->encode, error);
  self->lost_colors = writer.encoding.lost_colors;
  return self->file != NULL;
}

AnimShare *
anim_share_new (const AnimShot *shot,
                const AnimShareOptions *options,
                const AnimJob *job,
                GError **error)
{
  g_autoptr (AnimShare) self = g_new0 (AnimShare, 1);
  Phase phase = { .whole = job };

  self->format = options->format;
  self->frames = g_array_new (FALSE, FALSE, sizeof (AnimShareFrame));
  self->area.view = (AnimShotView){ options->zoom, .marks = options->marks };
  if (!anim_share_find_span (shot, options->intro, &self->span, begin_phase (&phase, 0.05),
                             error) ||
      !anim_share_find_area (shot, self->span.start, self->span.end, &self->area,
                             begin_phase (&phase, 0.15), error) ||
      !list_frames (self, shot, begin_phase (&phase, 0.4), error))
    return NULL;

  trim_blanks (self, shot);
  return encode (self, shot, begin_phase (&phase, 1), error) ? g_steal_pointer (&self) : NULL;
}

void
anim_share_free (AnimShare *self)
{
  g_clear_pointer (&self->file, g_bytes_unref);
  g_array_unref (self->frames);
  g_free (self);
}

const AnimShareFrame *
anim_share_find_frame (const AnimShare *self, AnimTime elapsed)
{
  const AnimShareFrame *frame = get_frame (self, 0);

  for (gint64 step = elapsed / ANIM_SHARE_STEP % self->steps; step >= frame->steps; frame++)
    step -= frame->steps;
  return frame;
}
