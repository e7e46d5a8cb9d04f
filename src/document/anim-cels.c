#include "document/anim-cels.h"

#include "document/anim-rules.h"
#include "document/characters/anim-facing.h"

/* The state that the edits share: the list as it was, and the one being built. */
typedef struct
{
  AnimAnimation *animation;
  AnimDefinition before;
  GArray *cels;
} Edit;

/* Where the cels *first..*last are now. If none is left, the range closes up where they were. If
 * others have come between them, it goes by its two ends, so that undoing the shuffle restores it.
 */
static void
follow_range (const AnimCelSource *cels, int count, int *first, int *last)
{
  int low = count, high = -1, after = count - 1, first_at = -1, last_at = -1;
  gboolean scattered = *first > *last;

  for (int i = count - 1; i >= 0; i--)
    {
      first_at = cels[i].old_index == *first ? i : first_at;
      last_at = cels[i].old_index == *last ? i : last_at;
      if (cels[i].old_index > MAX (*first, *last))
        after = i;
      else if (cels[i].old_index >= *first)
        {
          low = i;
          high = MAX (high, i);
        }
    }
  for (int i = low; i < high; i++)
    scattered |=
        cels[i].old_index >= 0 && (cels[i].old_index < *first || cels[i].old_index > *last);

  if (scattered && first_at >= 0 && last_at >= 0)
    {
      *first = first_at;
      *last = last_at;
      return;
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

void
anim_cels_move_bounds (AnimAnimation *animation, AnimBounds bounds)
{
  set_if_set (animation, ANIM_ANIMATION_FIELD (START), bounds.first);
  set_if_set (animation, ANIM_ANIMATION_FIELD (END), bounds.last - animation->start + 1);
  set_if_set (animation, ANIM_ANIMATION_FIELD (LOOP_START), bounds.loop_first);
  set_if_set (animation, ANIM_ANIMATION_FIELD (LOOP_END), bounds.loop_last + 1);
}

/* Turns a list of cels into one of entries, or back. */
static GArray *
turn_round (const GArray *list, const AnimDefinition *before)
{
  GArray *turned = g_array_sized_new (FALSE, FALSE, sizeof (AnimCelSource), list->len);
  AnimDefinition after = { .n_cels = (int) list->len, .direction = before->direction };

  for (int i = 0; i < after.n_cels; i++)
    {
      AnimCelSource item = g_array_index (list, AnimCelSource, anim_definition_entry (&after, i));

      item.old_index = item.old_index >= 0 ? anim_definition_entry (before, item.old_index) : -1;
      g_array_append_val (turned, item);
    }
  return turned;
}

AnimBounds
anim_cels_follow_bounds (AnimBounds bounds, const AnimDefinition *before, const GArray *entries)
{
  g_autoptr (GArray) cels = turn_round (entries, before);

  follow_range ((AnimCelSource *) cels->data, (int) cels->len, &bounds.first, &bounds.last);
  follow_range ((AnimCelSource *) cels->data, (int) cels->len, &bounds.loop_first,
                &bounds.loop_last);
  return bounds;
}

static void
replace_entries (AnimAnimation *animation, const AnimDefinition *before, const GArray *entries)
{
  g_autofree int *old_entries = g_new (int, entries->len), *frames = g_new (int, entries->len);
  g_autoptr (GArray) own = animation->frames != NULL ? g_array_copy (animation->frames) : NULL;

  for (guint entry = 0; entry < entries->len; entry++)
    {
      old_entries[entry] = g_array_index (entries, AnimCelSource, entry).old_index;
      frames[entry] = g_array_index (entries, AnimCelSource, entry).frame;
    }
  anim_animation_set_frames (animation, frames, (int) entries->len);
  anim_record_rearrange (&animation->record, before->n_cels, old_entries, (int) entries->len);
  anim_facings_rearrange (animation, before->n_cels, own != NULL ? (int *) own->data : NULL,
                          old_entries);
}

void
anim_cels_rearrange_entries (AnimAnimation *animation,
                             const AnimDefinition *before,
                             const GArray *entries)
{
  AnimBounds bounds = anim_definition_bounds (before);

  replace_entries (animation, before, entries);
  if (entries->len > 0 && before->n_cels > 0)
    anim_cels_move_bounds (animation, anim_cels_follow_bounds (bounds, before, entries));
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

/* The loop fields stay on their cels if @follow is set, and otherwise keep their numbers. */
static void
finish (Edit *edit, gboolean follow)
{
  g_autoptr (GArray) entries = turn_round (edit->cels, &edit->before);

  (follow ? anim_cels_rearrange_entries : replace_entries) (edit->animation, &edit->before,
                                                            entries);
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

void
anim_cels_set_bounds (AnimDraft *draft, AnimId id, AnimBounds bounds)
{
  AnimAnimation *animation = anim_draft_edit (draft, id);
  AnimDefinition before = anim_animation_define (animation, anim_draft_peek (draft));

  anim_snapshot_get_rules (anim_draft_peek (draft))->set_bounds (animation, &before, bounds);
}
