#include "render/anim-paint-cels.h"

#include <glib/gi18n.h>
#include <math.h>

#include "document/anim-describe.h"
#include "document/anim-settings.h"
#include "render/anim-paint-worn.h"

#define CEL_WIDTH (ANIM_STRIP_PITCH - 4)
#define CEL_HEIGHT (ANIM_STRIP_HEIGHT - ANIM_STRIP_CELS_TOP - 4)
#define HANDLE_WIDTH 8
#define HANDLE_REACH 12
#define RANGE_TOP 2
#define LOOP_TOP (RANGE_TOP + ANIM_STRIP_HANDLE_HEIGHT + 1)

static const AnimDefinition *
get_definition (const AnimStrip *strip)
{
  return &strip->playthrough->first->info.definition;
}

static double
get_left (const AnimStrip *strip, int cel)
{
  return strip->origin + (double) cel * ANIM_STRIP_PITCH;
}

/* Where the handles go. A range that is the wrong way round plays as its first cel alone. */
static AnimBounds
get_bounds (const AnimStrip *strip)
{
  AnimBounds bounds = anim_definition_bounds (get_definition (strip));

  bounds.last = MAX (bounds.first, bounds.last);
  bounds.loop_last = MAX (bounds.loop_first, bounds.loop_last);
  return bounds;
}

/* A building stands still, and has no range to move. */
static gboolean
has_handles (const AnimStrip *strip)
{
  return get_definition (strip)->n_cels > 0 &&
         !anim_snapshot_get_listing (strip->playthrough->snapshot,
                                     strip->playthrough->first->animation->record.id)
              .is_building;
}

int
anim_strip_find_cel (const AnimStrip *strip, double x)
{
  return (int) floor ((x - strip->origin) / ANIM_STRIP_PITCH);
}

int
anim_strip_find_gap (const AnimStrip *strip, double x)
{
  return CLAMP (anim_strip_find_cel (strip, x + ANIM_STRIP_PITCH / 2.0), 0,
                get_definition (strip)->n_cels);
}

AnimHandle
anim_strip_find_handle (const AnimStrip *strip, double x, double y)
{
  AnimBounds bounds = get_bounds (strip);
  gboolean loop = y >= LOOP_TOP;
  double left = get_left (strip, loop ? bounds.loop_first : bounds.first) + HANDLE_WIDTH / 2.0;
  double right =
      get_left (strip, loop ? bounds.loop_last : bounds.last) + CEL_WIDTH - HANDLE_WIDTH / 2.0;

  if (y >= ANIM_STRIP_CELS_TOP || !has_handles (strip) ||
      (loop && get_definition (strip)->mode != ANIM_MODE_LOOP))
    return ANIM_HANDLE_NONE;
  if (fabs (x - left) <= HANDLE_REACH)
    return loop ? ANIM_HANDLE_LOOP_START : ANIM_HANDLE_START;
  if (fabs (x - right) <= HANDLE_REACH)
    return loop ? ANIM_HANDLE_LOOP_END : ANIM_HANDLE_END;
  return loop && x > left && x < right ? ANIM_HANDLE_LOOP : ANIM_HANDLE_NONE;
}

static void
paint_handle (cairo_t *cr, double x, double top, AnimColor color)
{
  anim_paint_rounded (cr, x, top, HANDLE_WIDTH, ANIM_STRIP_HANDLE_HEIGHT - 1, 3);
  anim_paint_fill (cr, color, 1);
}

/* Cairo's coordinates are small, so a handle far out of view is brought nearer. */
static double
near_view (const AnimStrip *strip, double x)
{
  return CLAMP (x, -2 * ANIM_STRIP_PITCH, strip->width + 2 * ANIM_STRIP_PITCH);
}

static void
paint_range (cairo_t *cr, const AnimStrip *strip, AnimBounds bounds)
{
  double left = near_view (strip, get_left (strip, bounds.first));
  double right = near_view (strip, get_left (strip, bounds.last) + CEL_WIDTH);
  double y = RANGE_TOP + ANIM_STRIP_HANDLE_HEIGHT / 2.0,
         room = (right - left) / 2 - HANDLE_WIDTH - 4;

  paint_handle (cr, left, RANGE_TOP, strip->theme->intro);
  anim_paint_text (cr, strip->theme, _ ("Start"), left + HANDLE_WIDTH + 4, y, room,
                   ANIM_TEXT_WHOLE);
  paint_handle (cr, right - HANDLE_WIDTH, RANGE_TOP, strip->theme->outro);
  anim_paint_text (cr, strip->theme, _ ("End"), right - HANDLE_WIDTH - 4, y, room,
                   ANIM_TEXT_END | ANIM_TEXT_WHOLE);
}

static void
paint_loop (cairo_t *cr, const AnimStrip *strip, AnimBounds bounds)
{
  double left = near_view (strip, get_left (strip, bounds.loop_first));
  double right = near_view (strip, get_left (strip, bounds.loop_last) + CEL_WIDTH);
  int count = get_definition (strip)->loop_count;
  g_autofree char *label =
      count < 0 ? g_strdup (_ ("Loop ∞")) : g_strdup_printf (_ ("Loop ×%d"), MAX (count, 1));

  /* One pass makes no use of the loop, so it is faint. */
  cairo_push_group (cr);
  anim_paint_rounded (cr, left, LOOP_TOP, right - left, ANIM_STRIP_HANDLE_HEIGHT - 1, 3);
  anim_paint_fill (cr, strip->theme->loop, 0.3);
  paint_handle (cr, left, LOOP_TOP, strip->theme->loop);
  paint_handle (cr, right - HANDLE_WIDTH, LOOP_TOP, strip->theme->loop);

  anim_paint_set_color (cr, strip->theme->foreground, 1);
  anim_paint_text (cr, strip->theme, label, (MAX (left, 0) + MIN (right, strip->width)) / 2,
                   LOOP_TOP + (ANIM_STRIP_HANDLE_HEIGHT - 1) / 2.0, right - left - 2 * HANDLE_WIDTH,
                   ANIM_TEXT_CENTER | ANIM_TEXT_BOLD);
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, count == 0 || count == 1 ? 0.35 : 1);
}

static void
paint_card (cairo_t *cr, const AnimStrip *strip, double x, gboolean selected)
{
  anim_paint_rounded (cr, x + 1, ANIM_STRIP_CELS_TOP + 1, CEL_WIDTH - 2, CEL_HEIGHT - 2, 6);
  anim_paint_set_color (cr, selected ? strip->theme->accent : strip->theme->foreground,
                        selected ? 0.25 : 0.07);
  cairo_fill_preserve (cr);
  if (selected || strip->theme->high_contrast)
    {
      anim_paint_stroke (cr, selected ? strip->theme->accent : strip->theme->foreground, 1,
                         selected ? 2 : 0.5);
    }
  cairo_new_path (cr);
}

/* A duration of the cel's own is bold and as typed; one from the frame rate is dim. */
static void
paint_duration (cairo_t *cr, const AnimStrip *strip, int cel, double x)
{
  const AnimCompiled *compiled = strip->playthrough->first;
  AnimDuration own = anim_animation_get_duration (
      compiled->original, anim_definition_entry (&compiled->info.definition, cel));
  g_autoptr (GString) typed = g_string_new (NULL);
  g_autofree char *usual =
      anim_describe_duration (compiled->info.definition.cel_duration,
                              anim_snapshot_get_tick_rate (strip->playthrough->snapshot));

  anim_duration_append (typed, own);
  if (typed->len > 0)
    anim_paint_set_color (cr, strip->theme->foreground, 1);
  anim_paint_text (cr, strip->theme, typed->len > 0 ? typed->str : usual, x + CEL_WIDTH - 5,
                   ANIM_STRIP_CELS_TOP + CEL_HEIGHT - 9, CEL_WIDTH - 8,
                   ANIM_TEXT_END | (typed->len > 0 ? ANIM_TEXT_BOLD : 0));
}

static void
paint_cel (cairo_t *cr,
           const AnimStrip *strip,
           const AnimPlayer *wearer,
           int cel,
           AnimRect crop,
           gboolean played)
{
  const AnimCompiled *compiled = strip->playthrough->first;
  g_autofree char *number = g_strdup_printf ("%d", cel + strip->first_number);
  double x = get_left (strip, cel);

  paint_card (cr, strip, x, strip->selected[cel]);
  anim_paint_worn_thumbnail (
      cr, wearer, compiled, anim_definition_frame (&compiled->info.definition, cel), crop,
      (AnimRect){ (int) x + 8, ANIM_STRIP_CELS_TOP + 2, CEL_WIDTH - 16, CEL_HEIGHT - 17 });
  if (!played)
    {
      anim_paint_rounded (cr, x + 2, ANIM_STRIP_CELS_TOP + 2, CEL_WIDTH - 4, CEL_HEIGHT - 4, 5);
      anim_paint_fill (cr, strip->theme->background, 0.65);
    }

  anim_paint_set_dim (cr, strip->theme);
  anim_paint_text (cr, strip->theme, number, x + 5, ANIM_STRIP_CELS_TOP + 10, 0, ANIM_TEXT_START);
  if (compiled->info.definition.mode != ANIM_MODE_PARAMETERIZED && compiled->rules->editable_cels)
    paint_duration (cr, strip, cel, x);

  if (cel == strip->on_screen)
    {
      anim_paint_rounded (cr, x + 6, ANIM_STRIP_CELS_TOP + CEL_HEIGHT + 1, CEL_WIDTH - 12, 2, 1);
      anim_paint_fill (cr, strip->theme->foreground, 1);
    }
}

static void
paint_add_button (cairo_t *cr, const AnimStrip *strip, double x)
{
  double middle_x = x + CEL_WIDTH / 2.0, middle_y = ANIM_STRIP_CELS_TOP + CEL_HEIGHT / 2.0;

  paint_card (cr, strip, x, FALSE);
  anim_paint_set_dim (cr, strip->theme);
  cairo_rectangle (cr, middle_x - 7, middle_y - 1, 14, 2);
  cairo_rectangle (cr, middle_x - 1, middle_y - 7, 2, 14);
  cairo_fill (cr);
}

static gboolean
plays (const AnimDefinition *definition, AnimBounds bounds, int cel)
{
  const AnimSchedule *schedule = definition->schedule;
  gboolean loops = anim_clip_compile (definition).passes > 1;

  if (schedule == NULL)
    return cel >= MIN (bounds.first, loops ? bounds.loop_first : cel + 1) &&
           cel <= MAX (bounds.last, loops ? bounds.loop_last : -1);

  for (const AnimRun *run = schedule->runs; run < schedule->runs + schedule->n_runs; run++)
    if (anim_run_find_frame (run, cel) < ANIM_FOREVER)
      return TRUE;
  return FALSE;
}

void
anim_paint_strip (cairo_t *cr, const AnimStrip *strip)
{
  const AnimDefinition *definition = get_definition (strip);
  AnimPlayer wearer = anim_playthrough_seek (strip->playthrough, 0, NAN);
  AnimRect crop = anim_worn_find_crop (&wearer, strip->playthrough->first);
  AnimBounds bounds = get_bounds (strip);
  int last = MIN (anim_strip_find_cel (strip, strip->width),
                  definition->n_cels - !strip->playthrough->first->rules->editable_cels);

  for (int cel = MAX (anim_strip_find_cel (strip, 0), 0); cel <= last; cel++)
    if (cel == definition->n_cels)
      paint_add_button (cr, strip, get_left (strip, cel));
    else
      paint_cel (cr, strip, &wearer, cel, crop, plays (definition, bounds, cel));

  if (has_handles (strip))
    paint_range (cr, strip, bounds);
  if (has_handles (strip) && definition->mode == ANIM_MODE_LOOP)
    paint_loop (cr, strip, bounds);
  if (strip->drop_gap >= 0)
    {
      cairo_rectangle (cr, get_left (strip, strip->drop_gap) - 4, ANIM_STRIP_CELS_TOP, 4,
                       CEL_HEIGHT);
      anim_paint_fill (cr, strip->theme->accent, 1);
    }
}
