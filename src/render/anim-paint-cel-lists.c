#include "render/anim-paint-cel-lists.h"

#include <math.h>

#define THUMBNAIL 30
#define LEAST_PITCH 22
#define BLOCK_HEIGHT 22

/* Past so many entries, a block stands for several. */
#define MOST_BLOCKS 64

void
anim_paint_frame_list (cairo_t *cr, const AnimTheme *theme, const AnimCompiled *compiled, int width)
{
  const AnimDefinition *definition = &compiled->info.definition;
  int count = definition->n_cels;
  gboolean fits = count <= width / LEAST_PITCH;
  int shown = fits ? count : MAX (width / LEAST_PITCH - 2, 0);
  int pitch = fits ? MIN (width / MAX (count, 1), THUMBNAIL + 2) : LEAST_PITCH;
  AnimRect crop = anim_compiled_find_crop (compiled);
  g_autofree char *rest = g_strdup_printf ("+%d", count - shown);

  for (int entry = 0; entry < shown; entry++)
    {
      int frame = anim_definition_frame (definition, anim_definition_entry (definition, entry));
      g_autofree char *number = g_strdup_printf ("%d", frame);

      anim_paint_thumbnail (cr, compiled, frame, crop,
                            (AnimRect){ entry * pitch, 0, pitch - 1, THUMBNAIL });
      anim_paint_set_dim (cr, theme);
      anim_paint_text (cr, theme, number, (entry + 0.5) * pitch,
                       (THUMBNAIL + ANIM_FRAME_LIST_HEIGHT) / 2.0, pitch,
                       ANIM_TEXT_CENTER | ANIM_TEXT_WHOLE);
    }

  anim_paint_set_dim (cr, theme);
  if (!fits)
    anim_paint_text (cr, theme, rest, width, THUMBNAIL / 2.0, 0, ANIM_TEXT_END | ANIM_TEXT_BOLD);
}

/* The time of the entries before @entry. */
static double
measure_before (const AnimDefinition *definition, int entry)
{
  int first = anim_definition_entry (definition, 0);
  int last = anim_definition_entry (definition, entry - 1);

  return entry > 0
             ? (double) anim_definition_span (definition, MIN (first, last), MAX (first, last))
             : 0;
}

void
anim_paint_duration_list (cairo_t *cr,
                          const AnimTheme *theme,
                          const AnimCompiled *compiled,
                          int width)
{
  const AnimDefinition *definition = &compiled->info.definition;
  int count = definition->n_cels, step = (count + MOST_BLOCKS - 1) / MOST_BLOCKS;
  double scale = (width + 1) / MAX (measure_before (definition, count), 1);
  double top = (ANIM_DURATION_LIST_HEIGHT - BLOCK_HEIGHT) / 2.0;

  for (int entry = 0; entry < count; entry += step)
    {
      double left = round (measure_before (definition, entry) * scale);
      double right = round (measure_before (definition, MIN (entry + step, count)) * scale) - 1;
      g_autoptr (GString) typed = g_string_new (NULL);

      anim_duration_append (typed, anim_animation_get_duration (compiled->original, entry));
      anim_paint_rounded (cr, left, top, MAX (right - left, 1), BLOCK_HEIGHT, 3);
      anim_paint_fill (cr, typed->len > 0 ? theme->accent : theme->foreground,
                       (typed->len > 0 ? 0.25 : 0.1) + (theme->high_contrast ? 0.15 : 0));
      anim_paint_set_color (cr, theme->foreground, 1);
      if (step == 1 && typed->len > 0)
        anim_paint_text (cr, theme, typed->str, (left + right) / 2, top + BLOCK_HEIGHT / 2.0,
                         MAX (right - left, 1), ANIM_TEXT_CENTER | ANIM_TEXT_WHOLE);
    }
}
