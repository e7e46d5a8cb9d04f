#include "render/anim-paint-timeline.h"

#include <glib/gi18n.h>
#include <math.h>

#include "document/anim-describe.h"
#include "document/characters/anim-character.h"
#include "render/anim-paint-worn.h"

#define MIN_LABEL_SPACING 72
#define MIN_THUMBNAIL_WIDTH 14
#define CAPTION_HEIGHT 16

typedef struct
{
  cairo_t *cr;
  const AnimTimeView *view;
  double height;

  const AnimCompiled *cropped; /* whose content is in crop */
  AnimRect crop;

  /* The cels that share a caption, which is drawn once its width is known. */
  char *caption;
  AnimColor caption_color;
  double caption_left;
} Row;

static double
get_left (const AnimTimeView *view, const AnimStretch *stretch)
{
  return view->origin + (double) stretch->place * view->scale;
}

/* The smallest of 1, 2 and 5 times a power of ten, in seconds, whose labels don't crowd. */
static double
choose_step (const AnimTimeView *view)
{
  double least = MAX (MIN_LABEL_SPACING / view->scale / ANIM_SECOND, 0.001);
  double power = pow (10, floor (log10 (least)));

  if (power >= least)
    return power;
  if (2 * power >= least)
    return 2 * power;
  return 5 * power >= least ? 5 * power : 10 * power;
}

static void
paint_ruler_stretch (cairo_t *cr,
                     const AnimTimeView *view,
                     const AnimStretch *stretch,
                     double height,
                     double *free_from)
{
  double step = choose_step (view), per_second = view->scale * ANIM_SECOND;
  double left = get_left (view, stretch), start = (double) stretch->time / ANIM_SECOND;
  double right = MIN (left + (double) stretch->length * view->scale, view->width);
  int digits = CLAMP ((int) -floor (log10 (step) + 1e-9), 0, 3);

  for (gint64 i = (gint64) ceil (
           (start + MAX (-left - MIN_LABEL_SPACING, 0) / per_second) / step * 5 - 1e-6);
       ; i++)
    {
      double seconds = (double) i * step / 5, x = round (left + (seconds - start) * per_second);
      g_autofree char *label = NULL;

      if (x >= right)
        break;

      cairo_rectangle (cr, x, height, 1, i % 5 == 0 ? -height + 6 : -4);
      anim_paint_fill (cr, view->theme->foreground, view->theme->high_contrast ? 1 : 0.4);
      if (i % 5 != 0 || x < *free_from)
        continue;

      /* Translators: a time on the ruler, in seconds. */
      label = g_strdup_printf (_ ("%.*f s"), digits, seconds);
      anim_paint_set_dim (cr, view->theme);
      *free_from = x + 8 +
                   anim_paint_text (cr, view->theme, label, x + 4, height / 2 - 1,
                                    view->width - x - 4, ANIM_TEXT_WHOLE);
    }
}

void
anim_paint_ruler (cairo_t *cr, const AnimTimeView *view, double height)
{
  double free_from = -G_MAXDOUBLE;

  for (guint i = 0; i < view->axis->stretches->len; i++)
    {
      const AnimStretch *stretch = &g_array_index (view->axis->stretches, AnimStretch, i);

      if (stretch->kind != ANIM_STRETCH_FOLDED)
        paint_ruler_stretch (cr, view, stretch, height, &free_from);
    }
}

static char *
make_caption (const AnimStretch *stretch, const AnimSample *sample, const char *name)
{
  gboolean endless = stretch->kind == ANIM_STRETCH_ENDLESS;

  if (sample->held)
    return g_strdup (sample->hidden ? _ ("gone") : _ ("held"));
  if (stretch->kind == ANIM_STRETCH_HELD && sample->definition->schedule != NULL)
    return g_strdup (_ ("frozen"));
  if (stretch->turn.start > 0)
    return g_strconcat (name, endless ? " ∞" : NULL, NULL);
  if (sample->definition->mode == ANIM_MODE_PARAMETERIZED)
    return g_strdup (_ ("follows the parameter"));
  if (endless)
    return g_strdup (_ ("loop ∞"));
  if (sample->phase == ANIM_PHASE_LOOP)
    return g_strdup_printf (_ ("pass %.0f"), (double) sample->pass);
  if (sample->phase == ANIM_PHASE_ONCE)
    return g_strdup (name);
  return g_strdup (sample->phase == ANIM_PHASE_INTRO ? _ ("intro") : _ ("outro"));
}

static void
finish_caption (Row *row, double right)
{
  double left = MAX (row->caption_left, 0) + 3;

  if (row->caption != NULL && right - left > 1)
    {
      anim_paint_set_color (row->cr, row->caption_color, 1);
      anim_paint_text (row->cr, row->view->theme, row->caption, left, CAPTION_HEIGHT / 2.0,
                       right - left, ANIM_TEXT_START);
    }
  g_clear_pointer (&row->caption, g_free);
}

static void
paint_block (Row *row, double left, double right, AnimColor color, double alpha)
{
  left = round (MAX (left, -8));
  right = round (MIN (right, row->view->width + 8));
  anim_paint_set_color (row->cr, color, alpha);
  if (right - left > 6)
    anim_paint_rounded (row->cr, left, CAPTION_HEIGHT, right - left - 1,
                        row->height - CAPTION_HEIGHT - 2, 3);
  else
    cairo_rectangle (row->cr, left, CAPTION_HEIGHT, MAX (right - left - 1, 1),
                     row->height - CAPTION_HEIGHT - 2);
  cairo_fill (row->cr);
}

static void
paint_picture (Row *row, const AnimSample *sample, double left, double right)
{
  const AnimCompiled *compiled = anim_compiled_of (sample->definition);
  AnimPlayer wearer = anim_playthrough_seek (row->view->playthrough, 0, NAN);
  g_autofree char *number = NULL;

  left = MAX (left, -row->view->width);
  right = MIN (right, 2 * row->view->width);
  if (compiled->art == NULL || anim_sample_is_outside (sample))
    {
      number = g_strdup_printf ("%d", sample->frame + row->view->first_number);
      anim_paint_set_dim (row->cr, row->view->theme);
      anim_paint_text (row->cr, row->view->theme, number, (left + right) / 2,
                       (row->height + CAPTION_HEIGHT) / 2, right - left,
                       ANIM_TEXT_CENTER | ANIM_TEXT_WHOLE);
      return;
    }

  if (row->cropped != compiled)
    row->crop = anim_worn_find_crop (&wearer, compiled);
  row->cropped = compiled;
  anim_paint_worn_thumbnail (row->cr, &wearer, compiled, sample->frame, row->crop,
                             (AnimRect){ (int) left + 1, CAPTION_HEIGHT + 1,
                                         (int) (right - left) - 2,
                                         (int) row->height - CAPTION_HEIGHT - 4 });
}

static void
paint_cel (
    const AnimStretch *stretch, const AnimSample *sample, double left, double right, gpointer data)
{
  Row *row = data;
  const AnimTheme *theme = row->view->theme;
  AnimColor color =
      stretch->turn.start > 0 ? theme->next : anim_theme_get_phase (theme, sample->phase);
  g_autofree char *caption = make_caption (
      stretch, sample,
      anim_record_get_short_name (&anim_compiled_of (sample->definition)->animation->record,
                                  row->view->playthrough->snapshot));

  if (sample->held)
    color = theme->foreground;
  if (g_strcmp0 (caption, row->caption) != 0)
    {
      finish_caption (row, left);
      row->caption = g_steal_pointer (&caption);
      row->caption_color = color;
      row->caption_left = left;
    }

  if (sample->hidden)
    paint_block (row, left, right, theme->foreground, 0.05);
  else if (anim_sample_is_outside (sample))
    paint_block (row, left, right, theme->error, 0.15);
  else
    paint_block (row, left, right, color, sample->pass % 2 == 0 || sample->held ? 0.15 : 0.27);
  if (right - left >= MIN_THUMBNAIL_WIDTH && !sample->hidden)
    paint_picture (row, sample, left, right);
}

static void
paint_fold (Row *row, const AnimStretch *stretch)
{
  const AnimTheme *theme = row->view->theme;
  AnimColor color = stretch->turn.start > 0 ? theme->next : theme->loop;
  double left = get_left (row->view, stretch),
         right = left + (double) stretch->length * row->view->scale;
  g_autofree char *label = g_strdup_printf ("×%" G_GINT64_FORMAT, stretch->passes);

  left = MAX (left, 0);
  right = MIN (right, row->view->width);
  if (right <= left)
    return;

  paint_block (row, left, right, color, 0.45);
  anim_paint_set_color (row->cr, theme->foreground, 1);
  anim_paint_text (row->cr, theme, label, (left + right) / 2,
                   (row->height + CAPTION_HEIGHT) / 2 - 1, right - left,
                   ANIM_TEXT_CENTER | ANIM_TEXT_BOLD);
}

/* Faint, since it plays only after a release. */
static void
paint_tail (Row *row, double left)
{
  const AnimAxis *axis = row->view->axis;
  const AnimTheme *theme = row->view->theme;
  const AnimTurn *turn =
      &g_array_index (axis->stretches, AnimStretch, axis->stretches->len - 1).turn;
  const AnimInfo *info = &row->view->playthrough->data.animations[turn->animation];
  const AnimClip *clip = &turn->clip;
  const AnimDefinition *definition = clip->definition;
  double end = MIN (left + (double) axis->tail * row->view->scale, row->view->width);
  int cel = MAX (clip->bounds.loop_first, clip->bounds.loop_last) + 1;

  row->caption = g_strdup (_ ("after Release"));
  row->caption_color = theme->outro;
  row->caption_left = left;
  finish_caption (row, end);

  for (; cel <= clip->bounds.last && left < end; cel++)
    {
      double right = left + (double) anim_definition_span (definition, cel, cel) * row->view->scale;
      AnimSample sample = { definition, .frame = anim_definition_frame (definition, cel) };

      if (right > 0)
        paint_block (row, left, right, theme->outro, 0.12);
      if (right > 0 && right - left >= MIN_THUMBNAIL_WIDTH)
        paint_picture (row, &sample, left, right);
      left = right;
    }

  if ((info->next >= 0 || info->n_choices > 0) && end - left > 1)
    {
      g_autofree char *next = anim_describe_next (anim_compiled_of (definition)->animation);
      g_autofree char *label = g_strconcat ("→ ", next, NULL);

      paint_block (row, left, end, theme->next, 0.12);
      anim_paint_set_color (row->cr, theme->next, 1);
      anim_paint_text (row->cr, theme, label, (MAX (left, 0) + end) / 2,
                       (row->height + CAPTION_HEIGHT) / 2 - 1, end - left, ANIM_TEXT_CENTER);
    }
}

void
anim_paint_frames_row (cairo_t *cr, const AnimTimeView *view, double height)
{
  double end = view->origin + (double) view->axis->length * view->scale;
  Row row = { cr, view, height };

  anim_time_view_foreach_cel (view, paint_cel, &row);
  finish_caption (&row, MIN (end, view->width));
  if (view->axis->tail > 0 && end < view->width)
    paint_tail (&row, end);

  for (guint i = 0; i < view->axis->stretches->len; i++)
    if (g_array_index (view->axis->stretches, AnimStretch, i).kind == ANIM_STRETCH_FOLDED)
      paint_fold (&row, &g_array_index (view->axis->stretches, AnimStretch, i));

  if (view->axis->ending != ANIM_AXIS_STOPS && end < view->width)
    {
      anim_paint_set_color (cr, view->theme->next, 1);
      anim_paint_text (cr, view->theme, view->axis->ending == ANIM_AXIS_CYCLES ? "↺" : "…", end + 3,
                       (height + CAPTION_HEIGHT) / 2, 0, ANIM_TEXT_BOLD);
    }
}

void
anim_paint_playhead (
    cairo_t *cr, const AnimTimeView *view, AnimTime time, double height, gboolean knob)
{
  double x = round (anim_time_view_get_x (view, time));

  if (x < 0 || x > view->width)
    return;

  anim_paint_set_color (cr, view->theme->foreground, 1);
  cairo_rectangle (cr, x - 1, knob ? 4 : 0, 2, height);
  if (knob)
    anim_paint_rounded (cr, x - 5, 2, 10, 13, 3);
  cairo_fill (cr);
}

void
anim_paint_release (cairo_t *cr, const AnimTimeView *view, AnimTime time, double height)
{
  double x = round (anim_time_view_get_x (view, time));

  if (x < 0 || x > view->width)
    return;

  cairo_move_to (cr, x, height);
  cairo_line_to (cr, x - 6, height - 8);
  cairo_line_to (cr, x + 6, height - 8);
  anim_paint_fill (cr, view->theme->outro, 1);
}
