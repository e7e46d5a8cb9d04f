#include "document/anim-animation-check.h"

#include <glib/gi18n.h>
#include <math.h>

#include "document/characters/anim-facing-check.h"
#include "document/control/anim-control-check.h"
#include "document/marks/anim-marks-read.h"
#include "document/reload/anim-review.h"

static void
check_mirror (AnimCheck *check, const AnimAnimation *animation)
{
  const guint64 own_fields = ANIM_ANIMATION_BIT (DRAWINGS) | ANIM_ANIMATION_BIT (SPRITE) |
                             ANIM_ANIMATION_BIT (MIRROR) | ANIM_ANIMATION_BIT (FLIP) |
                             ANIM_ANIMATION_BIT (NEXT) | ANIM_ANIMATION_BIT (NEXT_ONE_OF) |
                             ANIM_ANIMATION_BIT (PRIORITY) | ANIM_ANIMATION_BIT (BUFFER) |
                             ANIM_ANIMATION_BIT (CANCEL) | ANIM_ANIMATION_BIT (ATTACH);

  if (animation->mirror.id == 0)
    ANIM_REPORT (ERROR, "mirror-unknown", MIRROR, _ ("There is no animation called “%s” to mirror"),
                 animation->mirror.name);
  else if (anim_animation_get_original (animation, check->snapshot, NULL) == animation)
    ANIM_REPORT (ERROR, "mirror-unresolved", MIRROR,
                 _ ("Mirroring “%s” never leads to an animation with cels of its own"),
                 animation->mirror.name);
  else if ((animation->record.set & ~own_fields) != 0)
    ANIM_REPORT (NOTE, "mirror-ignores-fields", MIRROR,
                 _ ("A mirror plays as “%s” does, so its own cels and timing are ignored"),
                 animation->mirror.name);
}

static void
check_frames (AnimCheck *check, const AnimAnimation *animation, const AnimDefinition *definition)
{
  int base = check->first_number;

  if (animation->sprite.name == NULL)
    ANIM_REPORT (ERROR, "sprite-unknown", SPRITE, _ ("The animation names no sprite"));
  else if (animation->sprite.id == 0)
    ANIM_REPORT (ERROR, "sprite-unknown", SPRITE, _ ("There is no sprite called “%s”"),
                 animation->sprite.name);
  else if (definition->n_cels == 0 &&
           !anim_record_is_set (&animation->record, ANIM_ANIMATION_FIELD (MISSING)) &&
           (animation->frames != NULL || definition->n_frames > 0))
    ANIM_REPORT (WARNING, "no-cels", FRAMES, _ ("There are no cels, so frame %d is shown"), base);

  for (int cel = 0; definition->frames != NULL && cel < definition->n_cels; cel++)
    {
      int frame = definition->frames[anim_definition_entry (definition, cel)];
      int shown = anim_definition_frame (definition, cel);

      if (frame != shown)
        {
          ANIM_REPORT (WARNING, "frame-out-of-range", FRAMES,
                       _ ("The sprite has no frame %d, so cel %d shows frame %d"), frame + base,
                       cel + base, shown + base);
          break;
        }
      if (definition->shadow && definition->n_frames > 0 && frame >= definition->n_frames / 2)
        {
          ANIM_REPORT (WARNING, "frame-is-shadow", SHADOW,
                       _ ("Frame %d is in the sprite’s shadow half, so cel %d has no shadow"),
                       frame + base, cel + base);
          break;
        }
    }
}

static void
check_timing (AnimCheck *check, const AnimAnimation *animation, const AnimDefinition *definition)
{
  int count = anim_record_is_set (&animation->record, ANIM_ANIMATION_FIELD (DURATIONS))
                  ? (int) animation->durations->len
                  : 0;

  if (animation->fps.numerator <= 0)
    ANIM_REPORT (ERROR, "fps-not-positive", FPS, _ ("Frame Rate must be more than 0"));
  if (animation->loop_count < -1)
    ANIM_REPORT (ERROR, "loop-count-negative", LOOP_COUNT,
                 _ ("Loop Count is %d, but only -1, which loops until released, may be below 0"),
                 animation->loop_count);

  for (int entry = 0; entry < count; entry++)
    {
      AnimDuration duration = anim_animation_get_duration (animation, entry);

      if (duration.unit != ANIM_UNIT_DEFAULT && duration.amount <= 0)
        {
          ANIM_REPORT (ERROR, "duration-not-positive", DURATIONS,
                       _ ("The duration of cel %d must be more than 0"),
                       anim_definition_entry (definition, entry) + check->first_number);
          break;
        }
    }

  if (count > 0 && count < definition->n_cels)
    ANIM_REPORT (WARNING, "durations-length", DURATIONS,
                 _ ("Durations covers %d of the %d cels, so the rest use the frame rate"), count,
                 definition->n_cels);
  else if (count > definition->n_cels && definition->n_cels > 0)
    ANIM_REPORT (
        WARNING, "durations-length", DURATIONS,
        _ ("Durations has more entries (%d) than there are cels (%d), so the last are ignored"),
        count, definition->n_cels);
}

static void
check_range (AnimCheck *check, const AnimAnimation *animation, const AnimDefinition *definition)
{
  AnimBounds bounds = anim_definition_bounds (definition);
  int base = check->first_number;

  if (definition->start != bounds.first)
    ANIM_REPORT (WARNING, "start-out-of-range", START,
                 _ ("Start is outside the cels, so the animation starts on cel %d"),
                 bounds.first + base);

  if (!anim_record_is_set (&animation->record, ANIM_ANIMATION_FIELD (END)))
    return;
  if (definition->end < 1)
    ANIM_REPORT (
        WARNING, "end-not-positive", END,
        _ ("End is a count of cels, and %d is none, so it ends on cel %d, where it starts"),
        definition->end, bounds.first + base);
  else if (definition->start + definition->end - 1 != bounds.last)
    ANIM_REPORT (WARNING, "end-out-of-range", END,
                 _ ("End is a count of cels from Start and reaches outside them, so the animation "
                    "ends on cel %d"),
                 bounds.last + base);
}

static void
check_loop_shape (AnimCheck *check, const AnimDefinition *definition)
{
  AnimBounds bounds = anim_definition_bounds (definition);
  int base = check->first_number;

  if (bounds.loop_first > bounds.loop_last)
    ANIM_REPORT (WARNING, "loop-start-past-loop-end", LOOP_START,
                 _ ("Loop Start is past Loop End, so each pass shows only cel %d"),
                 bounds.loop_first + base);
  else if (bounds.first > bounds.loop_last)
    ANIM_REPORT (WARNING, "start-past-loop-end", LOOP_END,
                 _ ("Start is past Loop End, so the first pass shows only cel %d"),
                 bounds.first + base);
  else if (bounds.loop_first < bounds.first)
    ANIM_REPORT (NOTE, "loop-start-before-start", LOOP_START,
                 _ ("Loop Start is before Start, so cel %d first shows in the second pass"),
                 bounds.loop_first + base);

  if (bounds.loop_last > bounds.last)
    ANIM_REPORT (NOTE, "loop-end-past-end", LOOP_END,
                 _ ("Loop End is past the end, so the last pass is cut short at cel %d"),
                 MAX (bounds.last, bounds.loop_first) + base);
}

static void
check_loop (AnimCheck *check, const AnimAnimation *animation, const AnimDefinition *definition)
{
  gboolean has_start = anim_record_is_set (&animation->record, ANIM_ANIMATION_FIELD (LOOP_START));
  gboolean has_end = anim_record_is_set (&animation->record, ANIM_ANIMATION_FIELD (LOOP_END));
  AnimBounds bounds = anim_definition_bounds (definition);
  int base = check->first_number;

  if (definition->mode != ANIM_MODE_LOOP || !(has_start || has_end))
    return;

  if (has_start && definition->loop_start != bounds.loop_first)
    ANIM_REPORT (WARNING, "loop-start-out-of-range", LOOP_START,
                 _ ("Loop Start is outside the cels, so the loop starts on cel %d"),
                 bounds.loop_first + base);
  if (has_end && definition->loop_end - 1 != bounds.loop_last)
    ANIM_REPORT (WARNING, "loop-end-out-of-range", LOOP_END,
                 _ ("Loop End counts from 1 and is outside the cels, so the loop ends on cel %d"),
                 bounds.loop_last + base);

  if (definition->loop_count == 0 || definition->loop_count == 1)
    ANIM_REPORT (NOTE, "loop-unused", LOOP_COUNT,
                 _ ("A Loop Count of %d plays once, so Loop Start and Loop End do nothing"),
                 definition->loop_count);
  else
    check_loop_shape (check, definition);
}

static void
check_track (AnimCheck *check, const AnimTrackInfo *info, int n_cels)
{
  int entry = anim_track_find_stray_key (info->track, n_cels);

  if (entry >= 0)
    anim_check_report (check, ANIM_SEVERITY_WARNING, "key-out-of-range",
                       anim_marks_get_field (info->kind),
                       _ ("There is no cel %d, so the key that “%s” has there is ignored"),
                       entry + check->first_number, info->name);
}

static void
check_events (AnimCheck *check, const AnimEvents *events, int n_cels)
{
  const AnimEvent *last;

  if (events == NULL || events->len == 0)
    return;

  last = &g_array_index (events, AnimEvent, events->len - 1);
  if (last->entry >= n_cels)
    ANIM_REPORT (WARNING, "event-out-of-range", EVENTS,
                 _ ("There is no cel %d, so the event “%s” never fires"),
                 last->entry + check->first_number, last->name);
}

static void
check_length (AnimCheck *check, const AnimAnimation *animation)
{
  g_autoptr (AnimPlaythrough) playthrough =
      anim_playthrough_new_single (check->snapshot, animation);
  AnimTime end = playthrough->end;
  double ticks = (double) anim_rate_beat_at (anim_snapshot_get_tick_rate (check->snapshot), end);
  double length = animation->tweens->tree->length;

  if (end < ANIM_FOREVER && isfinite (length) && length > ticks)
    ANIM_REPORT (NOTE, "tweens-cut-short", TWEENS,
                 _ ("The tweens last until tick %.0f, but the animation ends them at tick %.0f"),
                 length, ticks);
}

static void
check_tweens (AnimCheck *check, const AnimAnimation *animation)
{
  const AnimTweens *tweens = animation->tweens;
  gboolean unreached = FALSE, has_parameter = FALSE;

  if (tweens == NULL)
    return;

  for (int i = 0; i < anim_tweens_count (tweens); i++)
    {
      unreached |= isinf (tweens->tree[i].start) != 0;
      has_parameter |= tweens->tree[i].channel == ANIM_CHANNEL_PARAMETER;
      if (tweens->curves[i].name != NULL && tweens->curves[i].id == 0)
        ANIM_REPORT (ERROR, "curve-unknown", TWEENS, _ ("There is no curve called “%s”"),
                     tweens->curves[i].name);
    }

  if (unreached)
    ANIM_REPORT (WARNING, "tween-unreached", TWEENS,
                 _ ("A step of a sequence repeats forever, so those after it never start"));
  if (has_parameter && animation->mode != ANIM_MODE_PARAMETERIZED)
    ANIM_REPORT (WARNING, "tween-parameter-unused", TWEENS,
                 _ ("A tween of the parameter does nothing unless the animation is parameterized"));
  check_length (check, animation);
}

void
anim_animation_check_standard (AnimCheck *check, const AnimAnimation *animation)
{
  AnimDefinition definition;
  AnimTrackInfo info;

  if (animation->next.name != NULL && animation->next.id == 0)
    ANIM_REPORT (WARNING, "next-missing", NEXT,
                 _ ("There is no animation called “%s” to follow, so the last cel is held"),
                 animation->next.name);
  anim_control_check (check, animation);
  if (animation->mirror.name != NULL)
    {
      check_mirror (check, animation);
      return;
    }

  definition = anim_animation_define (animation, check->snapshot);
  anim_review_check (check, animation);
  check_frames (check, animation, &definition);
  check_timing (check, animation, &definition);
  if (definition.n_cels > 0)
    {
      check_range (check, animation, &definition);
      check_loop (check, animation, &definition);
      for (int i = 0; anim_marks_get_nth (animation, i, &info); i++)
        check_track (check, &info, definition.n_cels);
      check_events (check, animation->events, definition.n_cels);
    }
  anim_facings_check (check, animation);
  check_tweens (check, animation);
}

void
anim_animation_check (AnimCheck *check, const AnimRecord *record)
{
  const AnimRuleSet *rules = anim_snapshot_get_rules (check->snapshot);

  for (const AnimField *field = anim_animation_fields;
       field < anim_animation_fields + ANIM_ANIMATION_N_FIELDS; field++)
    if (anim_record_is_set (record, field) && !anim_animation_field_is_in (field, rules->fields))
      anim_diagnostic_offer_value (
          anim_check_report (check, ANIM_SEVERITY_WARNING, "key-not-in-rules", field,
                             _ ("%s does nothing under the project’s rules"), field->key),
          field, NULL);
  rules->check (check, (const AnimAnimation *) record);
}
