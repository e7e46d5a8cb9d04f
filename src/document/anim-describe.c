#include "document/anim-describe.h"

#include <glib/gi18n.h>
#include <math.h>

/* A longer list keeps only its two ends. */
#define MAX_LISTED 24

typedef struct
{
  GArray *phrases;
  const AnimDefinition *definition;
  int first_number;
} Spelling;

static void
clear_phrase (gpointer data)
{
  g_free (((AnimPhrase *) data)->text);
}

static void
spell (const Spelling *spelling, AnimPhase phase, AnimRun run)
{
  int count = run.back + run.last - run.first + 1;
  GString *text;

  if (run.repeats == 0 || run.last < run.first)
    return;

  text = g_string_new (phase == ANIM_PHASE_LOOP ? "(" : "");
  for (int i = 0; i < count; i++)
    {
      int cel = run.first + ABS (i - run.back);

      g_string_append_printf (text, i > 0 ? " %d" : "%d",
                              anim_definition_frame (spelling->definition, cel) +
                                  spelling->first_number);
      if (count > MAX_LISTED && i == MAX_LISTED / 2)
        {
          g_string_append (text, " …");
          i = count - MAX_LISTED / 4;
        }
    }

  if (phase == ANIM_PHASE_LOOP)
    g_string_append_c (text, ')');
  if (run.repeats >= ANIM_FOREVER)
    g_string_append (text, "\u00a0∞");
  else if (run.repeats > 1)
    g_string_append_printf (text, "\u00a0×%" G_GINT64_FORMAT, (gint64) run.repeats);
  g_array_append_vals (spelling->phrases, &(AnimPhrase){ phase, g_string_free (text, FALSE) }, 1);
}

static void
spell_loop (const Spelling *spelling, const AnimClip *clip)
{
  AnimBounds bounds = clip->bounds;
  int loop_last = MAX (bounds.loop_first, bounds.loop_last);
  AnimRun pending = clip->runs[0];

  pending.first = CLAMP (bounds.loop_first, pending.first, pending.last + 1);
  spell (spelling, ANIM_PHASE_INTRO,
         (AnimRun){ .first = bounds.first, .last = pending.first - 1, .repeats = 1 });

  for (int i = 1; i < clip->n_runs; i++)
    {
      AnimRun run = clip->runs[i];

      run.last = MIN (run.last, loop_last);
      if (run.first == pending.first && run.last == pending.last && run.back == pending.back)
        run.repeats += pending.repeats;
      else
        spell (spelling, ANIM_PHASE_LOOP, pending);
      pending = run;
    }

  spell (spelling, ANIM_PHASE_LOOP, pending);
  spell (spelling, ANIM_PHASE_OUTRO,
         (AnimRun){ .first = loop_last + 1, .last = bounds.last, .repeats = 1 });
}

GArray *
anim_describe_sequence (const AnimClip *clip, int first_number)
{
  Spelling spelling = { g_array_new (FALSE, FALSE, sizeof (AnimPhrase)), clip->definition,
                        first_number };

  g_array_set_clear_func (spelling.phrases, clear_phrase);
  if (clip->passes > 1)
    spell_loop (&spelling, clip);
  for (int i = 0; clip->passes == 1 && i < clip->n_runs; i++)
    spell (&spelling, ANIM_PHASE_ONCE, clip->runs[i]);
  return spelling.phrases;
}

char *
anim_describe_clip (const AnimClip *clip)
{
  const AnimPart *part = anim_part_of (clip->definition);
  AnimTime length =
      clip->passes == ANIM_FOREVER ? clip->runs[clip->n_runs - 1].period : clip->duration;
  GString *text = g_string_new (NULL);

  if (part->original != part->animation)
    g_string_printf (text, _ ("Mirror of %s"), part->animation->mirror.name);
  else if (clip->definition->mode == ANIM_MODE_PARAMETERIZED)
    g_string_assign (text, _ ("Parameter"));
  else if (clip->passes == ANIM_FOREVER)
    g_string_assign (text, _ ("Loop ∞"));
  else if (clip->passes > 1)
    g_string_printf (text, _ ("Loop ×%d"), (int) clip->passes);
  else
    g_string_assign (text, _ ("Once"));

  if (part->animation->next.name != NULL)
    g_string_append_printf (text, " → %s", part->animation->next.name);
  if (length < ANIM_FOREVER)
    {
      g_string_append (text, " · ");
      /* Translators: a length of time, in seconds. */
      g_string_append_printf (text, _ ("%.2f s"), (double) length / ANIM_SECOND);
    }
  return g_string_free (text, FALSE);
}

char *
anim_describe_duration (AnimTime duration, AnimRate tick_rate)
{
  double ticks = round (anim_rate_count (tick_rate, duration));
  AnimDuration shown = { ticks, ANIM_UNIT_TICKS };
  GString *text = g_string_new (NULL);

  if (ticks < 1 || anim_rate_to_time (tick_rate, ticks) != duration)
    shown = (AnimDuration){ round ((double) duration / ANIM_MILLISECOND * 10) / 10,
                            ANIM_UNIT_MILLISECONDS };
  anim_duration_append (text, shown);
  return g_string_free (text, FALSE);
}
