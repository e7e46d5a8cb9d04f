#include "document/anim-carry.h"

#include "document/anim-cels.h"
#include "document/anim-rules.h"
#include "document/characters/anim-views.h"
#include "document/control/anim-control.h"
#include "document/marks/anim-marks-carry.h"

#define BIT ANIM_ANIMATION_BIT
#define MARKS (BIT (PIVOT) | BIT (BOX) | BIT (POINT) | BIT (FACINGS))

/* These say which drawings an animation has. */
#define DRAWINGS (BIT (SPRITE) | BIT (MIRROR) | BIT (FRAMES) | BIT (FACING))

/* A bit for each field that differs. */
static guint64
compare (const AnimRecord *a, const AnimRecord *b)
{
  guint64 fields = (a->set ^ b->set) | (a->own ^ b->own);

  for (int i = 0; i < ANIM_ANIMATION_N_FIELDS; i++)
    if ((a->set >> i & 1) && !anim_record_field_equal (a, b, &anim_animation_fields[i]))
      fields |= G_GUINT64_CONSTANT (1) << i;
  return fields;
}

static gboolean
have_same_facings (const AnimRecord *a, const AnimRecord *b)
{
  for (guint i = 0;; i++)
    {
      const AnimFacing *first = anim_record_get_facing (a, i),
                       *second = anim_record_get_facing (b, i);

      if (first == NULL || second == NULL)
        return first == second;
      if (!anim_bearing_equal (first->bearing, second->bearing) ||
          first->mirror.known != second->mirror.known)
        return FALSE;
    }
}

gboolean
anim_carry_is_possible (const AnimAnimation *before, const AnimAnimation *after)
{
  return g_str_equal (before->record.name, after->record.name) &&
         have_same_facings (&before->record, &after->record) &&
         (compare (&before->record, &after->record) & DRAWINGS) == 0;
}

gboolean
anim_carry_takes_field (const AnimField *field)
{
  return !anim_animation_field_is_in (field, BIT (FRAMES) | BIT (MIRROR));
}

gboolean
anim_carry_is_mirrors_own (const AnimField *field)
{
  return anim_animation_field_is_in (field, BIT (MIRROR) | BIT (FLIP) | BIT (NEXT) |
                                                BIT (NEXT_ONE_OF) | BIT (PRIORITY) | BIT (BUFFER));
}

static AnimDuration
get_duration (const AnimAnimation *animation, const AnimDefinition *definition, int cel)
{
  return anim_animation_get_duration (animation, anim_definition_entry (definition, cel));
}

static gboolean
are_equal (AnimDuration a, AnimDuration b)
{
  return a.unit == b.unit && a.amount == b.amount;
}

static void
carry_durations (AnimDraft *draft, AnimId id, AnimMarkSource source)
{
  AnimAnimation *target = anim_draft_edit (draft, id);
  AnimDefinition from = anim_animation_define (source.animation, anim_draft_peek (draft));
  AnimDefinition to = anim_animation_define (target, anim_draft_peek (draft));
  g_autofree AnimDuration *durations = g_new (AnimDuration, to.n_cels);

  for (int cel = 0; cel < to.n_cels; cel++)
    {
      int own = cel > 0 && source.cels[cel] == source.cels[cel - 1] ? -1 : source.cels[cel];
      AnimDuration duration = get_duration (target, &to, cel);

      if (own >= 0 &&
          (source.before == NULL || !are_equal (get_duration (source.animation, &from, own),
                                                get_duration (source.before, &from, own))))
        duration = get_duration (source.animation, &from, own);
      durations[anim_definition_entry (&to, cel)] = duration;
    }
  anim_animation_set_durations (target, durations, to.n_cels);
}

void
anim_carry_field (AnimDraft *draft, AnimId id, const AnimAnimation *source, const AnimField *field)
{
  g_autofree char *text = anim_record_is_own (&source->record, field)
                              ? anim_record_format (&source->record, field, NULL)
                              : NULL;
  AnimAnimation *target = anim_draft_edit (draft, id);

  anim_record_set_field (&target->record, field, NULL, text, NULL);
  if (field == ANIM_ANIMATION_FIELD (DURATIONS) && target->durations != NULL)
    {
      guint n_cels = anim_animation_define (target, anim_draft_peek (draft)).n_cels;

      g_array_set_size (target->durations, MIN (target->durations->len, n_cels));
      anim_record_touch (&target->record, field);
    }
}

/* The first of the family's keys in @a that @b lacks, or NULL. */
static const char *
find_extra_key (const AnimAnimation *a, const AnimAnimation *b, const AnimField *field)
{
  for (AnimValue value = { 0 }; anim_record_next_value (&a->record, field, &value);)
    if (anim_record_find_member (&b->record, field, value.member) == NULL)
      return value.member;
  return NULL;
}

/* Returns whether the edit only gave one key another name, as @target's then has too. */
static gboolean
carry_key_name (AnimRecord *target, AnimMarkSource source, const AnimField *field)
{
  const char *old = find_extra_key (source.before, source.animation, field);
  const char *new = find_extra_key (source.animation, source.before, field);
  g_autofree char *text = old && new ? anim_record_format (target, field, old) : NULL;

  if (text != NULL && *text != '\0' && anim_record_find_member (target, field, new) == NULL)
    {
      anim_record_set_field (target, field, old, NULL, NULL);
      anim_record_set_field (target, field, new, text, NULL);
    }
  return text != NULL;
}

static gboolean
are_alike (const AnimCancelWindow *a, const AnimCancelWindow *b)
{
  return a != NULL && b != NULL ? g_strcmp0 (a->instead.name, b->instead.name) == 0 : a == b;
}

/* A key that is new to the target comes whole, as a box does. */
static void
carry_key_windows (AnimDraft *draft, AnimId id, AnimMarkSource source, const char *name)
{
  const AnimField *field = ANIM_ANIMATION_FIELD (CANCEL);
  AnimAnimation *target = anim_draft_edit (draft, id);
  AnimDefinition from = anim_animation_define (source.animation, anim_draft_peek (draft));
  AnimDefinition to = anim_animation_define (target, anim_draft_peek (draft));
  const AnimMember *old = anim_record_find_member (&source.before->record, field, name);
  const AnimMember *new = anim_record_find_member (&source.animation->record, field, name);
  gboolean whole = anim_record_find_member (&target->record, field, name) == NULL;

  for (int cel = 0; cel < MIN (from.n_cels, to.n_cels); cel++)
    {
      int entry = anim_definition_entry (&from, cel);
      const AnimCancelWindow *window = anim_windows_find (new->value, entry);

      if (whole || !are_alike (window, anim_windows_find (old ? old->value : NULL, entry)))
        anim_animation_set_window (target, name, anim_definition_entry (&to, cel), window);
    }
}

/* For Cancel and Attach. */
static void
carry_family (AnimDraft *draft, AnimId id, AnimMarkSource source, const AnimField *field)
{
  const AnimRecord *before = &source.before->record, *after = &source.animation->record;
  AnimRecord *target = anim_draft_edit (draft, id);

  if (carry_key_name (target, source, field))
    return;

  for (AnimValue value = { 0 }; anim_record_next_value (before, field, &value);)
    if (anim_record_find_member (after, field, value.member) == NULL)
      anim_record_set_field (target, field, value.member, NULL, NULL);
  for (AnimValue value = { 0 }; anim_record_next_value (after, field, &value);)
    {
      g_autofree char *old = anim_record_format (before, field, value.member);
      g_autofree char *new = anim_record_format (after, field, value.member);

      if (g_str_equal (old, new))
        continue;
      if (field == ANIM_ANIMATION_FIELD (CANCEL))
        carry_key_windows (draft, id, source, value.member);
      else
        anim_record_set_field (target, field, value.member, new, NULL);
    }
}

void
anim_carry_edit (AnimDraft *draft,
                 AnimId id,
                 const AnimAnimation *before,
                 const AnimAnimation *after)
{
  const AnimSnapshot *snapshot = anim_draft_peek (draft);
  guint64 fields = compare (&before->record, &after->record);
  int last = anim_animation_define (after, snapshot).n_cels - 1;
  int n_cels = anim_animation_define (anim_snapshot_get (snapshot, NULL, id), snapshot).n_cels;
  g_autofree int *cels = g_new0 (int, n_cels);
  AnimMarkSource source = { after, before, cels };

  /* A mark on the last cel holds over any more that the other has. */
  for (int cel = 0; cel < n_cels; cel++)
    cels[cel] = MIN (cel, last);
  if (fields & MARKS)
    anim_marks_carry (draft, id, source);
  if (fields & BIT (EVENTS))
    anim_events_carry (draft, id, source);
  if (fields & BIT (DURATIONS))
    carry_durations (draft, id, source);
  if (fields & BIT (CANCEL))
    carry_family (draft, id, source, ANIM_ANIMATION_FIELD (CANCEL));
  if (fields & BIT (ATTACH))
    carry_family (draft, id, source, ANIM_ANIMATION_FIELD (ATTACH));

  fields &= ~(MARKS | BIT (EVENTS) | BIT (DURATIONS));
  for (const AnimField *field = anim_animation_fields;
       field < anim_animation_fields + ANIM_ANIMATION_N_FIELDS; field++)
    if (anim_animation_field_is_in (field, fields) &&
        !(field->flags & (ANIM_FIELD_FOLLOWING | ANIM_FIELD_FAMILY)))
      anim_carry_field (draft, id, after, field);
}

static AnimId
get_sprite_id (const AnimAnimation *animation, const AnimFacing *facing)
{
  return facing != NULL && facing->sprite.name != NULL ? facing->sprite.id : animation->sprite.id;
}

/* The frames of the cels as @source shows them for @bearing, or NULL unless it has such a facing
 * on the sprite @sprite. */
static const GArray *
find_frames (const AnimAnimation *source,
             AnimBearing bearing,
             AnimId sprite,
             const AnimSnapshot *snapshot)
{
  const AnimFacing *facing = anim_animation_get_facing (source, bearing);

  if (get_sprite_id (source, facing) != sprite ||
      (facing != NULL
           ? facing->mirror.known
           : !anim_bearing_equal (anim_animation_get_bearing (source, snapshot), bearing)))
    return NULL;
  return facing != NULL && facing->frames != NULL ? facing->frames : source->frames;
}

/* A facing that the source lacks keeps the frames that inserting guessed. */
static void
carry_facings (AnimDraft *draft, AnimId id, AnimMarkSource source)
{
  const AnimSnapshot *snapshot = anim_draft_peek (draft);
  AnimAnimation *target = anim_draft_edit (draft, id);
  AnimDefinition from = anim_animation_define (source.animation, snapshot);
  AnimDefinition to = anim_animation_define (target, snapshot);
  const AnimFacing *facing;

  for (guint i = 0; (facing = anim_record_get_facing (&target->record, i)) != NULL; i++)
    {
      const GArray *frames =
          find_frames (source.animation, facing->bearing, get_sprite_id (target, facing), snapshot);
      GArray *own;

      if (facing->frames == NULL || frames == NULL || (int) frames->len < from.n_cels)
        continue;

      own = anim_animation_edit_facing (target, facing->bearing)->frames;
      for (int cel = 0; cel < to.n_cels; cel++)
        if (source.cels[cel] >= 0)
          g_array_index (own, int, anim_definition_entry (&to, cel)) =
              g_array_index (frames, int, anim_definition_entry (&from, source.cels[cel]));
    }
}

/* The cels from @position on are those of @source. A window for that becomes one for the target. */
static void
carry_windows (AnimDraft *draft, AnimId id, int position, const AnimAnimation *source)
{
  const AnimSnapshot *snapshot = anim_draft_peek (draft);
  AnimAnimation *target = anim_draft_edit (draft, id);
  AnimDefinition from = anim_animation_define (source, snapshot);
  AnimDefinition to = anim_animation_define (target, snapshot);

  for (int cel = 0; cel < from.n_cels; cel++)
    {
      int entry = anim_definition_entry (&to, position + cel);

      for (guint i = 0; target->cancels != NULL && i < target->cancels->len; i++)
        anim_animation_set_window (target, ((AnimMember *) target->cancels->pdata[i])->name, entry,
                                   NULL);
      for (guint i = 0; source->cancels != NULL && i < source->cancels->len; i++)
        {
          const AnimMember *member = source->cancels->pdata[i];
          const AnimCancelWindow *window =
              anim_windows_find (member->value, anim_definition_entry (&from, cel));
          const char *name = member->id == source->record.id
                                 ? anim_record_get_short_name (&target->record, snapshot)
                                 : member->name;

          if (window != NULL)
            anim_animation_set_window (target, name, entry, window);
        }
    }
}

int
anim_carry_cels (AnimDraft *draft, AnimId id, int position, const AnimAnimation *source)
{
  const AnimSnapshot *snapshot = anim_draft_peek (draft);
  const AnimAnimation *target = anim_snapshot_get (snapshot, NULL, id);
  const GArray *turned = find_frames (source, anim_animation_get_bearing (target, snapshot),
                                      target->sprite.id, snapshot);
  AnimDefinition from = anim_animation_define (source, snapshot);
  int n_cels = anim_animation_define (target, snapshot).n_cels + from.n_cels;
  g_autofree int *frames = g_new (int, from.n_cels), *cels = g_new0 (int, n_cels);
  AnimMarkSource marks = { source, NULL, cels };

  if (turned != NULL && (int) turned->len >= from.n_cels)
    from.frames = (const int *) turned->data;
  for (int cel = 0; cel < from.n_cels; cel++)
    frames[cel] = from.frames != NULL ? from.frames[anim_definition_entry (&from, cel)]
                                      : anim_definition_entry (&from, cel);
  for (int cel = 0; cel < n_cels; cel++)
    cels[cel] = cel >= position && cel < position + from.n_cels ? cel - position : -1;

  anim_cels_insert (draft, id, position, frames, from.n_cels);
  carry_facings (draft, id, marks);
  carry_durations (draft, id, marks);
  anim_marks_carry (draft, id, marks);
  anim_events_carry (draft, id, marks);
  carry_windows (draft, id, position, source);
  return from.n_cels;
}
