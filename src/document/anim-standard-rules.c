#include <glib/gi18n.h>

#include "document/anim-animation-check.h"
#include "document/compile/anim-compiled.h"

static gboolean
reads_field (const AnimSettings *settings, const AnimAnimation *animation, const AnimField *field)
{
  return field < ANIM_ANIMATION_FIELD (ROLE);
}

static AnimAnimation *
new_animation (const AnimSprite *sprite)
{
  AnimAnimation *animation;

  if (sprite == NULL)
    return NULL;

  animation = anim_record_new (&anim_animation_kind, _ ("animation"));
  anim_record_set_reference (&animation->record, ANIM_ANIMATION_FIELD (SPRITE),
                             sprite->record.name);
  return animation;
}

static void
set_or_reset (AnimAnimation *animation, const AnimField *field, int value, int fallback)
{
  if (value == fallback)
    anim_record_reset (&animation->record, field);
  else
    anim_record_set_int (&animation->record, field, value);
}

static void
set_bounds (AnimAnimation *animation, const AnimDefinition *before, AnimBounds bounds)
{
  set_or_reset (animation, ANIM_ANIMATION_FIELD (START), bounds.first, 0);
  set_or_reset (animation, ANIM_ANIMATION_FIELD (END), bounds.last - bounds.first + 1,
                before->n_cels - bounds.first);
  set_or_reset (animation, ANIM_ANIMATION_FIELD (LOOP_START), bounds.loop_first, bounds.first);
  set_or_reset (animation, ANIM_ANIMATION_FIELD (LOOP_END), bounds.loop_last + 1, bounds.last + 1);
}

static int
get_int (const AnimAnimation *animation, const AnimField *field, gint64 fallback)
{
  if (anim_record_is_set (&animation->record, field))
    return *(const int *) anim_record_slot (&animation->record, field);
  return (int) CLAMP (fallback, G_MININT, G_MAXINT);
}

static AnimDefinition
define (const AnimAnimation *animation, const AnimSnapshot *snapshot)
{
  const AnimAnimation *original = anim_animation_get_original (animation, snapshot, NULL);
  const AnimSprite *sprite = anim_animation_get_sprite (original, snapshot);
  AnimRate fps = original->fps.numerator > 0 ? original->fps : (AnimRate){ ANIM_DEFAULT_FPS, 1 };
  AnimDefinition definition = {
    .n_frames = sprite != NULL ? anim_sprite_get_n_frames (sprite) : 0,
    .cel_duration = anim_rate_to_time (fps, 1),
    .shadow = original->shadow,
    .mode = original->mode,
    .direction = original->direction,
    .start = original->start,
    .loop_count = original->loop_count,
  };

  definition.n_cels = original->shadow ? definition.n_frames / 2 : definition.n_frames;
  if (original->frames != NULL)
    {
      definition.n_cels = (int) original->frames->len;
      definition.frames = (const int32_t *) original->frames->data;
    }

  definition.end =
      get_int (original, ANIM_ANIMATION_FIELD (END), (gint64) definition.n_cels - definition.start);
  definition.loop_start = get_int (original, ANIM_ANIMATION_FIELD (LOOP_START), definition.start);
  definition.loop_end = get_int (original, ANIM_ANIMATION_FIELD (LOOP_END),
                                 (gint64) definition.start + definition.end);
  return definition;
}

static gpointer
compile (AnimCompiled *compiled, const AnimSnapshot *snapshot)
{
  AnimDefinition *definition = &compiled->info.definition;
  AnimRate tick_rate = anim_snapshot_get_tick_rate (snapshot);
  AnimTime *offsets;

  if (compiled->original->durations == NULL)
    return NULL;

  definition->offsets = offsets = g_new0 (AnimTime, definition->n_cels + 1);
  for (int i = 0; i < definition->n_cels; i++)
    {
      AnimDuration duration = anim_animation_get_duration (compiled->original, i);
      AnimTime time = anim_duration_to_time (duration, tick_rate, definition->cel_duration);

      offsets[i + 1] = MIN (offsets[i] + time, ANIM_OFFSET_MAX);
    }
  return offsets;
}

const AnimRuleSet anim_standard_rules = {
  .tick_rate = 60,

  /* Role is allowed, so that a project can change to these rules and back without losing it. */
  .fields = (G_GUINT64_CONSTANT (2) << ANIM_ANIMATION_ROLE) - 1,
  .editable_cels = TRUE,
  .has_marks = TRUE,
  .has_release = TRUE,
  .reads_field = reads_field,
  .new_animation = new_animation,
  .set_bounds = set_bounds,
  .check = anim_animation_check_standard,
  .define = define,
  .compile = compile,
};
