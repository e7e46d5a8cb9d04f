#include "document/anim-cels.h"

/* The state that the edits share: the list as it was, and the one being built. */
typedef struct
{
  AnimAnimation *animation;
  AnimDefinition before;
  GArray *cels;
} Edit;

static void
rearrange_slot (const AnimField *field, gpointer slot, gpointer data)
{
  const Edit *edit = data;

  field->type->rearrange (slot, edit->before.n_cels, (const int *) edit->cels->data,
                          (int) edit->cels->len);
}

/* Where the cels *first..*last are now. If none is left, the range closes up where they were. */
static void
follow_range (const AnimCelSource *cels, int count, int *first, int *last)
{
  int low = count, high = -1, after = count - 1;

  for (int i = count - 1; i >= 0; i--)
    if (cels[i].origin > MAX (*first, *last))
      after = i;
    else if (cels[i].origin >= *first)
      {
        low = i;
        high = MAX (high, i);
      }

  *first = high >= 0 ? low : after;
  *last = high >= 0 ? high : after;
}

static void
set_if_set (AnimAnimation *animation, const AnimField *field, int value)
{
  if (anim_record_is_set (&animation->record, field))
    anim_record_set_int (&animation->record, field, value);
}

static void
follow_cels (AnimAnimation *animation, AnimBounds bounds, const AnimCelSource *cels, int count)
{
  follow_range (cels, count, &bounds.first, &bounds.last);
  follow_range (cels, count, &bounds.loop_first, &bounds.loop_last);

  set_if_set (animation, ANIM_ANIMATION_FIELD (START), bounds.first);
  set_if_set (animation, ANIM_ANIMATION_FIELD (END), bounds.last - animation->start + 1);
  set_if_set (animation, ANIM_ANIMATION_FIELD (LOOP_START), bounds.loop_first);
  set_if_set (animation, ANIM_ANIMATION_FIELD (LOOP_END), bounds.loop_last + 1);
}

void
anim_cels_rearrange (AnimAnimation *animation,
                     const AnimDefinition *before,
                     const AnimCelSource *cels,
                     int count,
                     gboolean follow)
{
  g_autoptr (GArray) origins = g_array_sized_new (FALSE, FALSE, sizeof (int), count);
  g_autofree int *frames = g_new (int, count);
  AnimDefinition after = { .n_cels = count, .direction = before->direction };
  AnimBounds bounds = anim_definition_bounds (before);
  Edit edit = { animation, *before, origins };

  for (int entry = 0; entry < count; entry++)
    {
      AnimCelSource cel = cels[anim_definition_entry (&after, entry)];
      int origin = cel.origin >= 0 ? anim_definition_entry (before, cel.origin) : -1;

      g_array_append_val (origins, origin);
      frames[entry] = cel.frame;
    }

  anim_animation_set_frames (animation, frames, count);
  for (int i = 0; i < ANIM_ANIMATION_N_FIELDS; i++)
    if (anim_animation_fields[i].type->rearrange != NULL)
      {
        anim_record_foreach_slot (&animation->record, &anim_animation_fields[i], rearrange_slot,
                                  &edit);
        anim_record_touch (&animation->record, &anim_animation_fields[i]);
      }
  if (follow && count > 0 && edit.before.n_cels > 0)
    follow_cels (animation, bounds, cels, count);
}

static Edit
begin (AnimDraft *draft, AnimId id)
{
  AnimAnimation *animation = anim_draft_edit (draft, id);

  return (Edit){ animation, anim_animation_define (animation, anim_draft_peek (draft)),
                 g_array_new (FALSE, FALSE, sizeof (AnimCelSource)) };
}

/* Adds the old cels from..to-1; with a selection, only those for which it says @wanted. */
static void
take (Edit *edit, int from, int to, const gboolean *selected, gboolean wanted)
{
  for (int cel = from; cel < to; cel++)
    if (selected == NULL || selected[cel] == wanted)
      {
        int entry = anim_definition_entry (&edit->before, cel);
        AnimCelSource source = { cel, edit->before.frames ? edit->before.frames[entry] : entry };

        g_array_append_val (edit->cels, source);
      }
}

static void
finish (Edit *edit, gboolean follow)
{
  anim_cels_rearrange (edit->animation, &edit->before, (AnimCelSource *) edit->cels->data,
                       (int) edit->cels->len, follow);
  g_array_unref (edit->cels);
}

void
anim_cels_insert (AnimDraft *draft, AnimId id, int position, const int *frames, int count)
{
  Edit edit = begin (draft, id);

  take (&edit, 0, position, NULL, TRUE);
  for (int i = 0; i < count; i++)
    g_array_append_vals (edit.cels, &(AnimCelSource){ -1, frames[i] }, 1);
  take (&edit, position, edit.before.n_cels, NULL, TRUE);
  finish (&edit, TRUE);
}

void
anim_cels_delete (AnimDraft *draft, AnimId id, const gboolean *selected)
{
  Edit edit = begin (draft, id);

  take (&edit, 0, edit.before.n_cels, selected, FALSE);
  finish (&edit, TRUE);
}

int
anim_cels_duplicate (AnimDraft *draft, AnimId id, const gboolean *selected)
{
  Edit edit = begin (draft, id);
  int position = edit.before.n_cels;

  while (position > 0 && !selected[position - 1])
    position--;

  take (&edit, 0, position, NULL, TRUE);
  take (&edit, 0, position, selected, TRUE);
  take (&edit, position, edit.before.n_cels, NULL, TRUE);
  finish (&edit, TRUE);
  return position;
}

int
anim_cels_move (AnimDraft *draft, AnimId id, const gboolean *selected, int position)
{
  Edit edit = begin (draft, id);
  int start;

  take (&edit, 0, position, selected, FALSE);
  start = (int) edit.cels->len;
  take (&edit, 0, edit.before.n_cels, selected, TRUE);
  take (&edit, position, edit.before.n_cels, selected, FALSE);
  finish (&edit, FALSE);
  return start;
}

void
anim_cels_set_duration (AnimDraft *draft,
                        AnimId id,
                        const gboolean *selected,
                        AnimDuration duration)
{
  AnimAnimation *animation = anim_draft_edit (draft, id);
  AnimDefinition definition = anim_animation_define (animation, anim_draft_peek (draft));
  g_autofree AnimDuration *durations = g_new (AnimDuration, definition.n_cels);

  for (int entry = 0; entry < definition.n_cels; entry++)
    durations[entry] = selected[anim_definition_entry (&definition, entry)]
                           ? duration
                           : anim_animation_get_duration (animation, entry);
  anim_animation_set_durations (animation, durations, definition.n_cels);
}

static void
set_or_reset (AnimAnimation *animation, const AnimField *field, int value, int fallback)
{
  if (value == fallback)
    anim_record_reset (&animation->record, field);
  else
    anim_record_set_int (&animation->record, field, value);
}

/* A game's defaults are not the standard ones, and a line that need not change is left alone. */
static void
set_game_bounds (AnimAnimation *animation, const AnimDefinition *before, AnimBounds bounds)
{
  AnimBounds old = anim_definition_bounds (before);
  AnimRecord *record = &animation->record;

  if (bounds.first != old.first)
    anim_record_set_int (record, ANIM_ANIMATION_FIELD (START), bounds.first);
  if (bounds.first != old.first || bounds.last != old.last)
    anim_record_set_int (record, ANIM_ANIMATION_FIELD (END), bounds.last - bounds.first + 1);
  if (bounds.loop_first != old.loop_first)
    anim_record_set_int (record, ANIM_ANIMATION_FIELD (LOOP_START), bounds.loop_first);
  if (bounds.loop_last != old.loop_last)
    anim_record_set_int (record, ANIM_ANIMATION_FIELD (LOOP_END), bounds.loop_last + 1);
}

void
anim_cels_set_bounds (AnimDraft *draft, AnimId id, AnimBounds bounds)
{
  AnimAnimation *animation = anim_draft_edit (draft, id);
  AnimDefinition before = anim_animation_define (animation, anim_draft_peek (draft));

  if (animation->record.literal)
    {
      set_game_bounds (animation, &before, bounds);
      return;
    }

  set_or_reset (animation, ANIM_ANIMATION_FIELD (START), bounds.first, 0);
  set_or_reset (animation, ANIM_ANIMATION_FIELD (END), bounds.last - bounds.first + 1,
                before.n_cels - bounds.first);
  set_or_reset (animation, ANIM_ANIMATION_FIELD (LOOP_START), bounds.loop_first, bounds.first);
  set_or_reset (animation, ANIM_ANIMATION_FIELD (LOOP_END), bounds.loop_last + 1, bounds.last + 1);
}
