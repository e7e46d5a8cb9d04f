#include "document/marks/anim-marks-edit.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"

/* A track spelt out for one cel. */
typedef struct
{
  AnimMark mark;
  gboolean keyed;
} Cell;

/* NULL for a character's points. */
static const AnimField *
find_field (const AnimRecord *record, AnimMarkKind kind)
{
  for (int i = 0; i < record->kind->n_fields; i++)
    if (record->kind->fields[i].type == anim_marks_get_field (kind)->type)
      return &record->kind->fields[i];
  return NULL;
}

static AnimMember *
find_member (const AnimRecord *record, AnimMarkKind kind, const char *name)
{
  const AnimField *field = find_field (record, kind);

  return field != NULL ? anim_record_find_member (record, field, name) : NULL;
}

const AnimTrack *
anim_record_find_track (const AnimRecord *record, AnimMarkKind kind, const char *name)
{
  const AnimMember *member;

  if (kind == ANIM_MARK_PIVOT)
    return *(AnimTrack **) anim_record_slot (record, find_field (record, kind));

  member = find_member (record, kind, name);
  return member != NULL ? member->value : NULL;
}

void
anim_record_set_track (AnimRecord *record, AnimMarkKind kind, const char *name, AnimTrack *track)
{
  const AnimField *field = find_field (record, kind);
  const char *member = kind != ANIM_MARK_PIVOT ? name : NULL;
  AnimTrack **slot = anim_record_slot (record, field);

  /* Setting text is what makes or removes a family's member. */
  anim_record_set_field (record, field, member, track != NULL ? "off" : NULL, NULL);
  if (track == NULL)
    return;

  /* Importers pass on what files say, and whatever is saved has to load again. */
  for (int i = 0; i < track->n_keys; i++)
    track->keys[i].mark = anim_mark_constrain (track->keys[i].mark, kind);

  if (member != NULL)
    slot = (AnimTrack **) &anim_record_find_member (record, field, member)->value;
  anim_track_unref (*slot);
  *slot = track;
  anim_record_touch (record, field);
}

void
anim_marks_set_track (AnimAnimation *animation,
                      AnimMarkKind kind,
                      const char *name,
                      AnimTrack *track)
{
  anim_record_set_track (&animation->record, kind, name, track);
}

gboolean
anim_record_rename_track (
    AnimRecord *record, AnimMarkKind kind, const char *name, const char *new_name, GError **error)
{
  AnimMember *member = find_member (record, kind, name);

  if (*new_name == '\0')
    return anim_fail (error, ANIM_ERROR_INVALID, _ ("A name can’t be empty"));
  if (g_str_equal (name, new_name))
    return TRUE;
  if (find_member (record, kind, new_name) != NULL)
    return anim_fail (error, ANIM_ERROR_INVALID, _ ("The name “%s” is already in use"), new_name);
  if (member == NULL)
    return TRUE;

  g_free (member->name);
  member->name = g_strdup (new_name);
  return TRUE;
}

char *
anim_marks_pick_name (const AnimAnimation *animation, AnimMarkKind kind, const char *wanted)
{
  char *name = g_strdup (wanted);

  for (int number = 2; *name == '\0' || anim_marks_find (animation, kind, name) != NULL; number++)
    {
      g_free (name);
      name = g_strdup_printf ("%s %d", wanted, number);
    }
  return name;
}

int
anim_marks_add_event (AnimAnimation *animation, int entry, const char *name, const char *text)
{
  int index = anim_events_add (&animation->events, entry, name, text);

  /* Touching formats the whole list, and only the first event changes the answer. */
  if (animation->events->len == 1)
    anim_record_touch (&animation->record, ANIM_ANIMATION_FIELD (EVENTS));
  return index;
}

int
anim_marks_move_event (AnimAnimation *animation, int index, int entry)
{
  AnimEvent *event = &g_array_index (animation->events, AnimEvent, index);
  g_autofree char *name = g_strdup (event->name);
  g_autofree char *text = g_strdup (event->text);

  if (entry == event->entry)
    return index;

  anim_marks_remove_event (animation, index);
  return anim_marks_add_event (animation, entry, name, text);
}

void
anim_marks_change_event (AnimAnimation *animation, int index, const char *name, const char *text)
{
  AnimEvent *event = &g_array_index (animation->events, AnimEvent, index);
  AnimEvent old = *event;

  *event = (AnimEvent){ old.entry, g_strdup (name), g_strdup (text) };
  g_free (old.name);
  g_free (old.text);
}

void
anim_marks_remove_event (AnimAnimation *animation, int index)
{
  g_array_remove_index (animation->events, index);
  anim_record_touch (&animation->record, ANIM_ANIMATION_FIELD (EVENTS));
}

/* An animation with no cels still shows one. */
static int
count_cels (const AnimDefinition *definition)
{
  return MAX (definition->n_cels, 1);
}

static Cell *
spell_out (const AnimTrack *track, const AnimDefinition *definition)
{
  Cell *cells = g_new (Cell, count_cels (definition));

  for (int cel = 0; cel < count_cels (definition); cel++)
    cells[cel] = (Cell){ anim_track_get (track, anim_definition_entry (definition, cel)),
                         anim_track_has_key (track, definition, cel) };
  return cells;
}

static AnimTrack *
gather (const Cell *cells, const AnimTrack *track, const AnimDefinition *definition)
{
  g_autoptr (GArray) keys = g_array_new (FALSE, FALSE, sizeof (AnimKey));
  int count = count_cels (definition);
  int past = anim_track_find_key (track, count - 1) + 1;

  for (int entry = 0; entry < count; entry++)
    {
      int cel = anim_definition_entry (definition, entry);
      int later = MAX (cel, anim_definition_entry (definition, entry - 1));

      if (entry == 0 || cells[later].keyed)
        g_array_append_vals (keys, &(AnimKey){ entry, cells[cel].mark }, 1);
    }

  if (track != NULL)
    g_array_append_vals (keys, track->keys + past, track->n_keys - past);
  return anim_track_new (track != NULL ? track->color : 0, (AnimKey *) keys->data, (int) keys->len);
}

static void
hold_from (Cell *cells, int count, int cel, AnimMark mark)
{
  do
    cells[cel++].mark = mark;
  while (cel < count && !cells[cel].keyed);
}

AnimTrack *
anim_track_with_key (const AnimTrack *track,
                     const AnimDefinition *definition,
                     int cel,
                     AnimMark mark)
{
  g_autofree Cell *cells = spell_out (track, definition);

  cells[cel].keyed = TRUE;
  hold_from (cells, count_cels (definition), cel, mark);
  return gather (cells, track, definition);
}

AnimTrack *
anim_track_without_key (const AnimTrack *track, const AnimDefinition *definition, int cel)
{
  g_autofree Cell *cells = spell_out (track, definition);

  cells[cel].keyed = FALSE;
  hold_from (cells, count_cels (definition), cel, cel > 0 ? cells[cel - 1].mark : (AnimMark){ 0 });
  return gather (cells, track, definition);
}

AnimTrack *
anim_track_with_key_moved (const AnimTrack *track,
                           const AnimDefinition *definition,
                           int from,
                           int to)
{
  g_autofree Cell *cells = spell_out (track, definition);
  int count = count_cels (definition);
  AnimMark before = from > 0 ? cells[from - 1].mark : (AnimMark){ 0 };
  AnimMark after = from < count ? cells[from].mark : (AnimMark){ 0 };

  for (int cel = MIN (from, to); cel <= MAX (from, to) && cel < count; cel++)
    cells[cel].keyed = cel == to;
  for (int cel = from; cel < to; cel++)
    cells[cel].mark = before;
  for (int cel = to; cel < from; cel++)
    cells[cel].mark = after;
  return gather (cells, track, definition);
}

AnimTrack *
anim_track_with_marks (const AnimTrack *track,
                       const AnimDefinition *definition,
                       const gboolean *selected,
                       const AnimMark *marks)
{
  g_autofree Cell *cells = spell_out (track, definition);

  for (int cel = 0; cel < count_cels (definition); cel++)
    {
      if (selected[cel])
        cells[cel].mark = marks[cel];
      if (cel > 0 && (selected[cel] || selected[cel - 1]))
        cells[cel].keyed = !anim_mark_equal (cells[cel].mark, cells[cel - 1].mark);
    }
  return gather (cells, track, definition);
}
