#include "document/marks/anim-marks-carry.h"

#include "document/characters/anim-views.h"
#include "document/control/anim-attachments.h"
#include "document/marks/anim-marks-edit.h"

/* One facing of each animation, with the tracks that it shows whether or not they are its own. */
typedef struct
{
  AnimDefinition from, to;
  const int *cels;
  AnimRecord *after, *before; /* of the source; the second may be NULL */
  AnimRecord *old;            /* of the target, before any of this */
  AnimRecord *now;            /* and with what it inherits by now */
} Carry;

static void
carry_clear (Carry *carry)
{
  g_clear_pointer (&carry->after, anim_record_unref);
  g_clear_pointer (&carry->before, anim_record_unref);
  g_clear_pointer (&carry->old, anim_record_unref);
  g_clear_pointer (&carry->now, anim_record_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Carry, carry_clear)

static AnimRecord *
resolve (const AnimAnimation *animation, AnimBearing bearing, const AnimSnapshot *snapshot)
{
  const AnimFacing *facing =
      animation != NULL ? anim_animation_get_facing (animation, bearing) : NULL;

  if (animation == NULL)
    return NULL;
  return (AnimRecord *) anim_animation_resolve (
      animation, facing != NULL && !facing->mirror.known ? facing : NULL, snapshot);
}

static const AnimTrack *
find (const AnimRecord *record, const AnimTrackInfo *info)
{
  return record != NULL ? anim_record_find_track (record, info->kind, info->name) : NULL;
}

static AnimMark
get_mark (const AnimTrack *track, const AnimDefinition *definition, int cel)
{
  return anim_track_get (track, anim_definition_entry (definition, cel));
}

/* What the target is to show, or NULL if that is what it shows now. A track that is new to it comes
 * whole. */
static AnimTrack *
follow_track (const Carry *carry, const AnimTrackInfo *info)
{
  const AnimTrack *after = find (carry->after, info), *before = find (carry->before, info);
  const AnimTrack *old = find (carry->old, info), *now = find (carry->now, info);
  g_autofree AnimMark *marks = g_new0 (AnimMark, carry->to.n_cels + 1);
  AnimRgb color = old != NULL ? old->color : 0;
  gboolean changed = carry->before == NULL || (after != NULL && before == NULL), differs;

  for (int cel = 0; cel < carry->from.n_cels; cel++)
    changed |= !anim_mark_equal (get_mark (after, &carry->from, cel),
                                 get_mark (before, &carry->from, cel));
  if (after != NULL && (old == NULL ? changed : before != NULL && before->color != after->color))
    color = after->color;
  differs = now != NULL ? now->color != color : changed && after != NULL && carry->before != NULL;

  for (int cel = 0; cel < carry->to.n_cels; cel++)
    {
      int source = carry->cels[cel];
      AnimMark mark = get_mark (old, &carry->to, cel);

      if (changed && source >= 0 &&
          (old == NULL || carry->before == NULL ||
           !anim_mark_equal (get_mark (after, &carry->from, source),
                             get_mark (before, &carry->from, source))))
        mark = get_mark (after, &carry->from, source);
      marks[anim_definition_entry (&carry->to, cel)] = mark;
      differs |= !anim_mark_equal (mark, get_mark (now, &carry->to, cel));
    }
  return differs ? anim_track_new_from_marks (color, marks, carry->to.n_cels) : NULL;
}

/* @facing is unknown for the animation's own frames. */
static void
carry_tracks (const Carry *carry, AnimAnimation *target, AnimBearing facing)
{
  const AnimRecord *const lists[] = { carry->after, carry->old };
  AnimTrackInfo info;

  for (gsize list = 0; list < G_N_ELEMENTS (lists); list++)
    for (int i = 0; anim_marks_get_nth ((gconstpointer) lists[list], i, &info); i++)
      {
        AnimTrack *track = follow_track (carry, &info);

        if (track != NULL)
          anim_record_set_track (facing.known ? &anim_animation_edit_facing (target, facing)->record
                                              : &target->record,
                                 info.kind, info.name, track);
      }
}

/* Gives a track @name in the animation and its facings, or with NULL removes it. */
static void
rename_track (AnimAnimation *target, const AnimTrackInfo *info, const char *name)
{
  const AnimFacing *facing = NULL;
  guint i = 0;

  do
    if (find (facing != NULL ? &facing->record : &target->record, info) != NULL)
      {
        AnimRecord *record = facing != NULL
                                 ? &anim_animation_edit_facing (target, facing->bearing)->record
                                 : &target->record;

        if (name != NULL)
          anim_record_rename_track (record, info->kind, info->name, name, NULL);
        else
          anim_record_set_track (record, info->kind, info->name, NULL);
      }
  while ((facing = anim_record_get_facing (&target->record, i++)) != NULL);
}

/* A renamed track keeps its place among the others. Returns whether there was one. */
static gboolean
carry_names (AnimDraft *draft, AnimAnimation *target, AnimMarkSource source)
{
  AnimTrackInfo old, new;

  for (int i = 0; source.before != NULL && anim_marks_get_nth (source.before, i, &old); i++)
    if (old.track != NULL && find (&source.animation->record, &old) == NULL)
      {
        gboolean renamed =
            anim_marks_get_nth (source.animation, i, &new) &&
            new.kind == old.kind &&new.track != NULL &&find (&source.before->record, &new) == NULL;

        rename_track (target, &old, renamed ? new.name : NULL);
        if (old.kind == ANIM_MARK_POINT)
          anim_attachments_follow_point (draft, target->record.id, old.name,
                                         renamed ? new.name : NULL);
        return TRUE;
      }
  return FALSE;
}

void
anim_marks_carry (AnimDraft *draft, AnimId id, AnimMarkSource source)
{
  const AnimSnapshot *snapshot = anim_draft_peek (draft);
  AnimAnimation *target = anim_draft_edit (draft, id);
  g_autoptr (AnimRecord) old = anim_record_copy (&target->record);
  const AnimFacing *facing = NULL;
  guint i = 0;

  if (carry_names (draft, target, source))
    return;

  do
    if (facing == NULL || !facing->mirror.known)
      {
        AnimBearing own = facing != NULL ? facing->bearing : (AnimBearing){ 0 };
        AnimBearing bearing = facing != NULL ? own : anim_animation_get_bearing (target, snapshot);
        g_autoptr (AnimRecord) now = anim_record_copy (&target->record);
        g_auto (Carry) carry = {
          anim_animation_define (source.animation, snapshot),
          anim_animation_define (target, snapshot),
          source.cels,
          resolve (source.animation, bearing, snapshot),
          resolve (source.before, bearing, snapshot),
          resolve ((AnimAnimation *) old, own, snapshot),
          resolve ((AnimAnimation *) now, own, snapshot),
        };

        carry_tracks (&carry, target, own);
      }
  while ((facing = anim_record_get_facing (old, i++)) != NULL);
}

/* The index of an event like @event on @entry of @animation, which may be NULL; or -1. */
static int
find_event (const AnimAnimation *animation, int entry, const AnimEvent *event)
{
  int count = 0;
  const AnimEvent *events =
      animation != NULL ? anim_events_get (animation->events, entry, &count) : NULL;

  for (int i = 0; i < count; i++)
    if (g_str_equal (events[i].name, event->name) && g_str_equal (events[i].text, event->text))
      return anim_events_count_before (animation->events, entry) + i;
  return -1;
}

void
anim_events_carry (AnimDraft *draft, AnimId id, AnimMarkSource source)
{
  AnimAnimation *target = anim_draft_edit (draft, id);
  AnimDefinition from = anim_animation_define (source.animation, anim_draft_peek (draft));
  AnimDefinition to = anim_animation_define (target, anim_draft_peek (draft));

  for (int cel = 0; cel < to.n_cels; cel++)
    {
      int entry = anim_definition_entry (&to, cel), own, count = 0;
      const AnimEvent *events = NULL;

      if (source.cels[cel] < 0 || (cel > 0 && source.cels[cel] == source.cels[cel - 1]))
        continue;

      own = anim_definition_entry (&from, source.cels[cel]);
      if (source.before != NULL)
        events = anim_events_get (source.before->events, own, &count);
      for (int i = 0; i < count; i++)
        if (find_event (source.animation, own, &events[i]) < 0 &&
            find_event (target, entry, &events[i]) >= 0)
          anim_marks_remove_event (target, find_event (target, entry, &events[i]));

      events = anim_events_get (source.animation->events, own, &count);
      for (int i = 0; i < count; i++)
        if (find_event (source.before, own, &events[i]) < 0 &&
            find_event (target, entry, &events[i]) < 0)
          anim_marks_add_event (target, entry, events[i].name, events[i].text);
    }
}
