#include "document/characters/anim-shared-marks.h"

#include "document/marks/anim-marks-edit.h"

static const AnimAnimation *
get_animation (const AnimMarkPlace *place, const AnimSnapshot *snapshot)
{
  return anim_snapshot_get (snapshot, &anim_animation_kind, place->animation);
}

static const AnimCharacter *
get_character (const AnimMarkPlace *place, const AnimSnapshot *snapshot)
{
  return anim_record_get_character (&get_animation (place, snapshot)->record, snapshot);
}

/* The track that @record, which may be NULL, has itself, or else @inherited. */
static const AnimTrack *
find (const AnimMarkPlace *place, gconstpointer record, const AnimTrack *inherited)
{
  const AnimTrack *track =
      record != NULL ? anim_record_find_track (record, place->kind, place->name) : NULL;

  return track != NULL ? track : inherited;
}

const AnimTrack *
anim_mark_place_get_inherited (const AnimMarkPlace *place,
                               const AnimSnapshot *snapshot,
                               AnimMarkHolder from)
{
  const AnimTrack *track = find (place, get_character (place, snapshot), NULL);

  return from == ANIM_HOLDER_CHARACTER ? track
                                       : find (place, get_animation (place, snapshot), track);
}

static const AnimTrack *
find_shown (const AnimMarkPlace *place, const AnimSnapshot *snapshot)
{
  return find (place, anim_animation_get_facing (get_animation (place, snapshot), place->facing),
               anim_mark_place_get_inherited (place, snapshot, ANIM_HOLDER_ANIMATION));
}

/* A track that looks the same as @track, even if that is NULL. */
static AnimTrack *
copy_track (const AnimMarkPlace *place, const AnimTrack *track, AnimRgb color)
{
  if (track != NULL)
    return anim_track_new (color, track->keys, track->n_keys);
  return anim_track_new (color, &(AnimKey){ 0, ANIM_DEFAULT_PIVOT },
                         place->kind == ANIM_MARK_PIVOT);
}

static gboolean
look_alike (const AnimMarkPlace *place, const AnimTrack *first, const AnimTrack *second)
{
  g_autoptr (AnimTrack) a = copy_track (place, first, 0);
  g_autoptr (AnimTrack) b = copy_track (place, second, 0);
  gboolean alike = a->n_keys == b->n_keys;

  for (int i = 0; alike && i < a->n_keys; i++)
    alike =
        a->keys[i].entry == b->keys[i].entry && anim_mark_equal (a->keys[i].mark, b->keys[i].mark);
  return alike;
}

/* Counts the groups with frames, and those of them that show @track. */
static guint
count_groups (const AnimMarkPlace *place,
              const AnimSnapshot *snapshot,
              const AnimTrack *track,
              guint *n_showing)
{
  const AnimTrack *own = anim_mark_place_get_inherited (place, snapshot, ANIM_HOLDER_ANIMATION);
  const AnimFacing *facing;
  guint count = 0;

  *n_showing = 0;
  for (guint i = 0; (facing = anim_record_get_facing (&get_animation (place, snapshot)->record, i));
       i++)
    if (!facing->mirror.known)
      {
        count++;
        *n_showing += look_alike (place, find (place, facing, own), track);
      }
  return count;
}

AnimMarkHolder
anim_mark_place_get_holder (const AnimMarkPlace *place, const AnimSnapshot *snapshot)
{
  const AnimTrack *usual = anim_mark_place_get_inherited (place, snapshot, ANIM_HOLDER_CHARACTER);
  const AnimTrack *own = anim_mark_place_get_inherited (place, snapshot, ANIM_HOLDER_ANIMATION);
  const AnimTrack *shown = find_shown (place, snapshot);
  guint n_showing, count = count_groups (place, snapshot, shown, &n_showing);

  if (usual != NULL && look_alike (place, shown, usual))
    return ANIM_HOLDER_CHARACTER;
  return look_alike (place, shown, own) && (count == 0 || n_showing > 0) ? ANIM_HOLDER_ANIMATION
                                                                         : ANIM_HOLDER_FACING;
}

gboolean
anim_mark_place_varies (const AnimMarkPlace *place, const AnimSnapshot *snapshot)
{
  const AnimTrack *own = anim_mark_place_get_inherited (place, snapshot, ANIM_HOLDER_ANIMATION);
  guint n_showing, count = count_groups (place, snapshot, own, &n_showing);

  return n_showing < count;
}

static void
put (const AnimMarkPlace *place, gpointer record, const AnimTrack *track)
{
  anim_record_set_track (record, place->kind, place->name,
                         track != NULL ? copy_track (place, track, track->color) : NULL);
}

/* Makes the animation's own frames show @own, and each group its one of @shown. */
static void
write_tracks (const AnimMarkPlace *place,
              AnimDraft *draft,
              const AnimTrack *own,
              const AnimTrack *const *shown)
{
  const AnimTrack *usual = find (place, get_character (place, anim_draft_peek (draft)), NULL);
  AnimAnimation *animation = anim_draft_edit (draft, place->animation);
  const AnimFacing *facing;

  put (place, animation, usual != NULL && look_alike (place, own, usual) ? NULL : own);
  for (guint i = 0; (facing = anim_record_get_facing (&animation->record, i)) != NULL; i++)
    {
      gboolean differs = shown != NULL && !look_alike (place, shown[i], own);

      if (!facing->mirror.known && (differs || find (place, facing, NULL) != NULL))
        put (place, anim_animation_edit_facing (animation, facing->bearing),
             differs ? shown[i] : NULL);
    }
}

void
anim_mark_place_set (const AnimMarkPlace *place, AnimDraft *draft, const AnimTrack *track)
{
  const AnimSnapshot *snapshot = anim_draft_peek (draft);
  const AnimTrack *before = anim_mark_place_get_inherited (place, snapshot, ANIM_HOLDER_ANIMATION);
  g_autoptr (GPtrArray) shown = g_ptr_array_new_with_free_func ((GDestroyNotify) anim_track_unref);
  const AnimTrack *colored = track != NULL ? track : before;
  g_autoptr (AnimTrack) wanted = copy_track (place, track, colored != NULL ? colored->color : 0);
  g_autoptr (AnimTrack) own =
      copy_track (place, before, before != NULL ? before->color : wanted->color);
  const AnimFacing *facing;

  for (guint i = 0; (facing = anim_record_get_facing (&get_animation (place, snapshot)->record, i));
       i++)
    g_ptr_array_add (shown, anim_track_ref (anim_bearing_equal (facing->bearing, place->facing)
                                                ? wanted
                                                : find (place, facing, own)));

  if (place->facing.known && place->kind == ANIM_MARK_PIVOT && before == NULL)
    g_clear_pointer (&own, anim_track_unref);
  write_tracks (place, draft,
                place->facing.known ? own
                : track != NULL     ? wanted
                                    : NULL,
                (const AnimTrack **) shown->pdata);
}

void
anim_mark_place_set_all (const AnimMarkPlace *place, AnimDraft *draft, const AnimTrack *track)
{
  g_autoptr (AnimTrack) kept = track != NULL ? anim_track_ref (track) : NULL;

  write_tracks (place, draft, kept, NULL);
}

typedef struct
{
  const AnimMarkPlace *place;
  const AnimTrack *before, *after;
  const char *name;
  AnimRgb color;
  GError *error;
} Change;

typedef void (*ChangeFunc) (Change *change, AnimRecord *record);

static void
change_animation (AnimDraft *draft, const AnimAnimation *old, ChangeFunc func, Change *change)
{
  AnimAnimation *animation = anim_record_copy (&old->record);
  const AnimFacing *facing;

  func (change, &animation->record);
  for (guint i = 0; (facing = anim_record_get_facing (&old->record, i)) != NULL; i++)
    func (change, &anim_animation_edit_facing (animation, facing->bearing)->record);

  if (anim_record_equal (&animation->record, &old->record))
    anim_record_unref (&animation->record);
  else
    anim_draft_replace (draft, animation);
}

/* Calls @func on the animation and its facings. If the character has the track, it calls it on the
 * character too, and on all of its animations. */
static void
change_everywhere (AnimDraft *draft, ChangeFunc func, Change *change)
{
  const AnimSnapshot *snapshot = anim_draft_peek (draft);
  const AnimCharacter *character = get_character (change->place, snapshot);
  AnimId id = character != NULL ? character->record.id : 0;

  if (find (change->place, character, NULL) == NULL)
    {
      change_animation (draft, get_animation (change->place, snapshot), func, change);
      return;
    }

  for (const AnimAnimation *next = anim_snapshot_next (snapshot, &anim_animation_kind, NULL);
       next != NULL;)
    {
      const AnimAnimation *animation = next;

      next = anim_snapshot_next (snapshot, &anim_animation_kind, animation);
      if (animation->record.character == id)
        change_animation (draft, animation, func, change);
    }
  func (change, anim_draft_edit (draft, id));
}

static void
follow_character (Change *change, AnimRecord *record)
{
  const AnimTrack *track = find (change->place, record, NULL);
  gboolean keeps_off = change->after == NULL && record->kind == &anim_facing_kind;
  g_autoptr (AnimTrack) off = copy_track (change->place, NULL, change->before->color);

  if (track != NULL && look_alike (change->place, track, change->before))
    put (change->place, record, keeps_off ? off : change->after);
}

void
anim_mark_place_set_character (const AnimMarkPlace *place, AnimDraft *draft, const AnimTrack *track)
{
  const AnimCharacter *character = get_character (place, anim_draft_peek (draft));
  const AnimTrack *old = find (place, character, NULL);
  g_autoptr (AnimTrack) before = old != NULL ? anim_track_ref (old) : NULL;

  if (before != NULL)
    change_everywhere (draft, follow_character, &(Change){ place, before, track });
  else
    put (place, anim_draft_edit (draft, character->record.id), track);
}

static void
recolor (Change *change, AnimRecord *record)
{
  const AnimTrack *track = find (change->place, record, NULL);

  if (track != NULL)
    anim_record_set_track (record, change->place->kind, change->place->name,
                           copy_track (change->place, track, change->color));
}

void
anim_mark_place_recolor (const AnimMarkPlace *place, AnimDraft *draft, AnimRgb color)
{
  change_everywhere (draft, recolor, &(Change){ place, .color = color });
}

static void
rename_track (Change *change, AnimRecord *record)
{
  if (change->error == NULL)
    anim_record_rename_track (record, change->place->kind, change->place->name, change->name,
                              &change->error);
}

gboolean
anim_mark_place_rename (const AnimMarkPlace *place,
                        AnimDraft *draft,
                        const char *name,
                        GError **error)
{
  const AnimCharacter *character = get_character (place, anim_draft_peek (draft));
  Change change = { place, .name = name };

  /* The character is not changed, but its names are taken. */
  if (character != NULL && find (place, character, NULL) == NULL)
    rename_track (&change, (AnimRecord *) &character->record);
  change_everywhere (draft, rename_track, &change);
  if (change.error != NULL)
    g_propagate_error (error, change.error);
  return change.error == NULL;
}
