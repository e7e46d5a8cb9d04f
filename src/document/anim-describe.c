#include "document/anim-describe.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/anim-error.h"
#include "document/anim-settings.h"
#include "document/characters/anim-views.h"
#include "document/control/anim-control.h"

/* A longer list keeps only its two ends. */
#define MAX_LISTED 24
#define MAX_RUN_LISTED 10
#define MAX_RUNS_LISTED 6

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

/* Takes @text, which for a loop has its opening bracket. */
static void
add_phrase (const Spelling *spelling, AnimPhase phase, GString *text, gint64 repeats)
{
  if (phase == ANIM_PHASE_LOOP)
    g_string_append_c (text, ')');
  if (repeats >= ANIM_FOREVER)
    g_string_append (text, "\u00a0∞");
  else if (repeats > 1)
    g_string_append_printf (text, "\u00a0×%" G_GINT64_FORMAT, repeats);
  g_array_append_vals (spelling->phrases, &(AnimPhrase){ phase, g_string_free (text, FALSE) }, 1);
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

  add_phrase (spelling, phase, text, run.repeats);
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

static void
append_frames (GString *text, const AnimRun *run, int first_number)
{
  int step = run->last < run->first ? -1 : 1;
  int count = run->each < ANIM_FOREVER ? ABS (run->last - run->first) + 1 : 1;

  if (run->hidden)
    {
      g_string_append (text, _ ("hidden"));
      return;
    }

  for (int i = 0; i < MIN (count, count > MAX_RUN_LISTED ? 3 : count); i++)
    g_string_append_printf (text, i > 0 ? " %d" : "%d", run->first + i * step + first_number);
  if (count > MAX_RUN_LISTED)
    g_string_append (text, " …");
  if (count > MAX_RUN_LISTED && count <= 2 * ANIM_MAX_FRAMES)
    g_string_append_printf (text, " %d", run->last + first_number);
}

/* Spells @count runs, if there are any, as one phrase. */
static void
spell_runs (
    const Spelling *spelling, AnimPhase phase, const AnimRun *runs, int count, gint64 repeats)
{
  GString *text;

  if (count == 0)
    return;

  text = g_string_new (phase == ANIM_PHASE_LOOP ? "(" : "");
  for (int i = 0; i < MIN (count, MAX_RUNS_LISTED); i++)
    {
      g_string_append (text, i > 0 ? " " : "");
      append_frames (text, &runs[i], spelling->first_number);
    }
  g_string_append (text, count > MAX_RUNS_LISTED ? " …" : "");
  add_phrase (spelling, phase, text, repeats);
}

/* Whether each pass goes forwards through all of one loop, as under the standard rules. */
static gboolean
has_plain_loop (const AnimSchedule *schedule)
{
  const AnimRun *first = schedule->runs, *last = &schedule->runs[schedule->n_runs - 1];

  for (const AnimRun *run = first; run <= last; run++)
    if (run->hidden || (run > first && (run->first != last->first || run->pass == run[-1].pass)) ||
        (run < last && run->last != first->last))
      return FALSE;
  return schedule->passes > 1 && first->first <= last->first && last->first <= first->last &&
         first->last <= last->last;
}

static void
spell_schedule (const Spelling *spelling, const AnimSchedule *schedule)
{
  const AnimRun *runs = schedule->runs, *last = &runs[schedule->n_runs - 1];
  int loop = schedule->cycle, after = schedule->n_runs;

  if (has_plain_loop (schedule))
    {
      spell_runs (spelling, ANIM_PHASE_INTRO,
                  &(AnimRun){ .first = runs->first, .last = last->first - 1 },
                  runs->first < last->first, 1);
      spell_runs (spelling, ANIM_PHASE_LOOP, &(AnimRun){ .first = last->first, .last = runs->last },
                  1, schedule->passes);
      spell_runs (spelling, ANIM_PHASE_OUTRO,
                  &(AnimRun){ .first = runs->last + 1, .last = last->last },
                  runs->last < last->last, 1);
      return;
    }

  for (int i = 0; loop < 0 && i < schedule->n_runs; i++)
    if (runs[i].repeats > 1)
      after = (loop = i) + 1;
  if (loop < 0)
    {
      spell_runs (spelling, ANIM_PHASE_ONCE, runs, schedule->n_runs, 1);
      return;
    }

  spell_runs (spelling, ANIM_PHASE_INTRO, runs, loop, 1);
  spell_runs (spelling, ANIM_PHASE_LOOP, runs + loop, after - loop,
              schedule->cycle >= 0 ? ANIM_FOREVER : runs[loop].repeats);
  spell_runs (spelling, ANIM_PHASE_OUTRO, runs + after, schedule->n_runs - after, 1);
}

GArray *
anim_describe_sequence (const AnimClip *clip, int first_number)
{
  Spelling spelling = { g_array_new (FALSE, FALSE, sizeof (AnimPhrase)), clip->definition,
                        first_number };

  g_array_set_clear_func (spelling.phrases, clear_phrase);
  if (clip->definition->schedule != NULL)
    spell_schedule (&spelling, clip->definition->schedule);
  else if (clip->passes > 1)
    spell_loop (&spelling, clip);
  for (int i = 0; clip->passes == 1 && i < clip->n_runs; i++)
    spell (&spelling, ANIM_PHASE_ONCE, clip->runs[i]);
  return spelling.phrases;
}

/* The whole of it, or once round if it is endless. */
static AnimTime
measure (const AnimClip *clip)
{
  const AnimSchedule *schedule = clip->definition->schedule;

  if (schedule != NULL && schedule->cycle >= 0)
    return (schedule->end - schedule->runs[schedule->cycle].start) /
           MAX (schedule->cycle_passes, 1);
  return clip->passes == ANIM_FOREVER ? clip->runs[clip->n_runs - 1].period : clip->duration;
}

char *
anim_describe_next (const AnimAnimation *animation)
{
  const char *names[2] = { animation->next.name };
  int count = 0;

  for (guint i = 0; animation->next_one_of != NULL && i < animation->next_one_of->len; i++)
    {
      const AnimWeighted *choice = &g_array_index (animation->next_one_of, AnimWeighted, i);

      if (choice->weight > 0 && choice->animation.id != 0)
        names[count++ > 0] = choice->animation.name;
    }
  if (count > 2)
    /* Translators: a random choice among this many animations. */
    return g_strdup_printf (ngettext ("one of %d", "one of %d", count), count);
  return count == 2 ? g_strdup_printf (_ ("%s or %s"), names[0], names[1]) : g_strdup (names[0]);
}

char *
anim_describe_clip (const AnimClip *clip)
{
  const AnimCompiled *compiled = anim_compiled_of (clip->definition);
  const AnimSchedule *schedule = clip->definition->schedule;
  AnimTime length = measure (clip);
  g_autofree char *next = anim_describe_next (compiled->animation);
  GString *text = g_string_new (NULL);

  if (compiled->original->record.id != compiled->animation->record.id)
    g_string_printf (text, _ ("Mirror of %s"), compiled->animation->mirror.name);
  else if (clip->definition->mode == ANIM_MODE_PARAMETERIZED)
    g_string_assign (text, _ ("Parameter"));
  else if (schedule != NULL && schedule->end >= ANIM_FOREVER)
    g_string_assign (text, schedule->runs[0].each >= ANIM_FOREVER ? _ ("Frozen") : _ ("Runs off"));
  else if (schedule != NULL && schedule->cycle >= 0 && schedule->cycle_passes == 0)
    g_string_assign (text, _ ("Ping-Pong ∞"));

  else if (clip->passes == ANIM_FOREVER)
    g_string_assign (text, _ ("Loop ∞"));
  else if (clip->passes > 1)
    g_string_printf (text, _ ("Loop ×%d"), (int) clip->passes);
  else
    g_string_assign (text, _ ("Once"));

  if (next != NULL)
    g_string_append_printf (text, " → %s", next);
  if (length < ANIM_FOREVER && (schedule == NULL || compiled->info.definition.n_frames > 0))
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

char *
anim_describe_field (const AnimSnapshot *snapshot, const AnimRecord *record, const AnimField *field)
{
  if (field->type == &anim_int_type)
    return g_strdup_printf ("%d", anim_record_resolve_int (record, field, snapshot));
  if (field == ANIM_SETTINGS_FIELD (TICK_RATE) && !anim_record_is_set (record, field))
    return g_strdup_printf ("%.0f", anim_snapshot_get_tick_rate (snapshot).numerator);
  if (field == ANIM_ANIMATION_FIELD (FACING))
    return anim_bearing_format (
        anim_animation_get_bearing ((const AnimAnimation *) record, snapshot));
  if (field == ANIM_ANIMATION_FIELD (MIRRORED))
    return g_strdup (
        anim_animation_is_mirrored ((const AnimAnimation *) record, snapshot) ? "true" : "false");
  return anim_record_format (record, field, NULL);
}
