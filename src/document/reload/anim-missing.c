#include "document/reload/anim-missing.h"

#include <glib/gi18n.h>

#include "document/anim-cels.h"
#include "document/control/anim-control.h"
#include "document/marks/anim-marks-edit.h"
#include "document/reload/anim-missing-facings.h"
#include "document/reload/anim-tag-links.h"

#define N_BOUNDS 4
#define STARTS_LATER 1

/* The four loop fields, in the order of their rows in the table. */
static int *
get_bound (AnimBounds *bounds, int index)
{
  return (int *[]){ &bounds->first, &bounds->last, &bounds->loop_first, &bounds->loop_last }[index];
}

static const AnimField *
get_bound_field (int index)
{
  return ANIM_ANIMATION_FIELD (START) + index;
}

static gboolean
is_missing (const GArray *cels, int entry)
{
  return g_array_index (cels, AnimMissingCel, entry).place >= 0;
}

AnimAnimation *
anim_missing_values_new (void)
{
  AnimAnimation *values = anim_record_new (&anim_animation_kind, "");

  values->record.literal = TRUE;
  return values;
}

AnimAnimation *
anim_missing_edit_values (AnimAnimation *animation, int index)
{
  AnimAnimation **values = &g_array_index (animation->missing, AnimMissingCel, index).values;
  g_autoptr (AnimRecord) shared = &(*values)->record;

  return *values = anim_record_copy (shared);
}

static gboolean
wants (GHashTable *keys, const AnimField *field, const char *member)
{
  g_autofree char *key =
      keys != NULL ? anim_field_make_key (field, member, ANIM_TAG_RESERVED) : NULL;

  return keys == NULL || g_hash_table_contains (keys, key);
}

static gboolean
is_one_pivot (const AnimTrackInfo *info)
{
  return info->kind == ANIM_MARK_PIVOT &&
         (info->track == NULL || info->track->n_keys == 0 ||
          (info->track->n_keys == 1 && info->track->keys[0].entry == 0));
}

/* What is said of a box or a window that is off, and of a pivot that the whole animation shares. */
typedef enum
{
  TAKE_OFFS = 1 << 0,
  TAKE_ONE_PIVOT = 1 << 1,
} Take;

static void
take_marks (
    AnimAnimation *values, const AnimAnimation *animation, int entry, GHashTable *keys, Take take)
{
  AnimTrackInfo info;

  for (int i = 0; anim_marks_get_nth (animation, i, &info); i++)
    {
      AnimMark mark = anim_track_get (info.track, entry);
      gboolean pivot = info.kind == ANIM_MARK_PIVOT;

      if (!wants (keys, anim_marks_get_field (info.kind), pivot ? NULL : info.name) ||
          !(mark.on || (take & TAKE_OFFS)) ||
          (is_one_pivot (&info) && !(mark.on && (take & TAKE_ONE_PIVOT))))
        continue;

      mark = pivot && !mark.on ? ANIM_DEFAULT_PIVOT : mark;
      anim_marks_set_track (values, info.kind, info.name, anim_track_new_from_marks (0, &mark, 1));
    }
}

static void
take_windows (
    AnimAnimation *values, const AnimAnimation *animation, int entry, GHashTable *keys, Take take)
{
  for (guint i = 0; animation->cancels != NULL && i < animation->cancels->len; i++)
    {
      const AnimMember *member = animation->cancels->pdata[i];
      const AnimCancelWindow *window = anim_windows_find (member->value, entry);

      if (wants (keys, ANIM_ANIMATION_FIELD (CANCEL), member->name) &&
          (window != NULL || (take & TAKE_OFFS)))
        anim_animation_set_window (values, member->name, 0, window);
    }
}

static AnimAnimation *
take_values (const AnimAnimation *animation,
             const AnimDefinition *definition,
             int entry,
             GHashTable *keys,
             Take take)
{
  AnimAnimation *values = anim_missing_values_new ();
  AnimDuration duration = anim_animation_get_duration (animation, entry);
  AnimBounds bounds = anim_definition_bounds (definition);
  int cel = anim_definition_entry (definition, entry), n_events;
  const AnimEvent *events = anim_events_get (animation->events, entry, &n_events);

  take_marks (values, animation, entry, keys, take);
  take_windows (values, animation, entry, keys, take);
  anim_missing_take_facings (values, animation, entry, (take & TAKE_ONE_PIVOT) != 0);
  if (duration.unit != ANIM_UNIT_DEFAULT && wants (keys, ANIM_ANIMATION_FIELD (DURATIONS), NULL))
    anim_animation_set_durations (values, &duration, 1);
  for (int i = 0; i < n_events && wants (keys, ANIM_ANIMATION_FIELD (EVENTS), NULL); i++)
    anim_marks_add_event (values, 0, events[i].name, events[i].text);

  for (int i = 0; i < N_BOUNDS; i++)
    if (anim_record_is_set (&animation->record, get_bound_field (i)) &&
        wants (keys, get_bound_field (i), NULL))
      {
        /* End is a count, and LoopEnd counts from 1. */
        if (cel == *get_bound (&bounds, i))
          anim_record_set_int (&values->record, get_bound_field (i), i % 2);
        else if (i == 0 && cel < bounds.first)
          anim_record_set_int (&values->record, get_bound_field (i), STARTS_LATER);
      }
  return values;
}

guint32
anim_hash_cel_keys (const AnimAnimation *animation)
{
  g_autoptr (GPtrArray) keys = anim_record_list_keys (&animation->record, "");
  g_autoptr (GString) text = g_string_new (NULL);
  const AnimFacing *facing;

  for (guint i = 0; i < keys->len; i++)
    if (anim_animation_field_counts_cels (
            anim_kind_find_field (&anim_animation_kind, keys->pdata[i], NULL)))
      {
        g_autofree char *value = anim_record_get (&animation->record, keys->pdata[i]);

        g_string_append_printf (text, "%s=%s\n", (char *) keys->pdata[i], value);
      }
  for (guint i = 0; (facing = anim_record_get_facing (&animation->record, i)) != NULL; i++)
    for (AnimFacingTrack at = { 0 }; anim_facing_next_track (facing, &at);)
      at.field->type->format (at.field, at.value.slot, g_string_append_c (text, '\n'));
  return anim_fingerprint_text (text->str);
}

guint16
anim_missing_hash_cel (const AnimAnimation *animation,
                       const AnimDefinition *definition,
                       int entry,
                       GHashTable *keys)
{
  g_autoptr (AnimRecord) values = &take_values (animation, definition, entry, keys, 0)->record;
  guint32 hash = anim_hash_cel_keys ((AnimAnimation *) values);

  return hash != 0 ? hash % 0xfffe + 2 : 1;
}

/* The entries that are not missing. */
static GArray *
list_present (const AnimDefinition *whole, const GArray *cels)
{
  GArray *entries = g_array_new (FALSE, FALSE, sizeof (AnimCelSource));

  for (int entry = 0; entry < whole->n_cels; entry++)
    if (!is_missing (cels, entry))
      g_array_append_vals (entries, &(AnimCelSource){ entry, whole->frames[entry] }, 1);
  return entries;
}

void
anim_missing_set_aside (AnimAnimation *animation,
                        const AnimSnapshot *snapshot,
                        const GArray *cels,
                        GHashTable *keys)
{
  AnimDefinition whole = anim_animation_define (animation, snapshot);
  g_autoptr (GArray) present = list_present (&whole, cels);
  g_autoptr (GArray) missing = anim_items_new (&anim_missing_type);
  Take take = TAKE_OFFS | (present->len == 0 ? TAKE_ONE_PIVOT : 0);

  for (int entry = 0; entry < whole.n_cels; entry++)
    if (is_missing (cels, entry))
      {
        AnimMissingCel cel = g_array_index (cels, AnimMissingCel, entry);

        cel.place = entry - (int) missing->len;
        cel.values = take_values (animation, &whole, entry, keys, take);
        g_array_append_val (missing, cel);
      }
  if (missing->len == 0)
    return;

  anim_cels_rearrange_entries (animation, &whole, present);
  animation->missing = g_steal_pointer (&missing);
  anim_record_touch (&animation->record, ANIM_ANIMATION_FIELD (MISSING));
}

static const AnimAnimation *
get_values (const GArray *cels, int entry)
{
  return g_array_index (cels, AnimMissingCel, entry).values;
}

/* A track that was made while a cel was away holds over it, as over any new cel. */
static void
put_back_track (AnimAnimation *animation, const GArray *cels, const AnimTrackInfo *info)
{
  const AnimTrack *track = anim_marks_find (animation, info->kind, info->name);
  g_autofree gboolean *selected = g_new0 (gboolean, cels->len);
  g_autofree AnimMark *marks = g_new0 (AnimMark, cels->len);

  for (int entry = 0; entry < (int) cels->len; entry++)
    if (is_missing (cels, entry))
      {
        const AnimTrack *own = anim_marks_find (get_values (cels, entry), info->kind, info->name);

        selected[entry] = own != NULL;
        marks[entry] = anim_track_get (own, 0);
      }
  anim_marks_set_track (animation, info->kind, info->name,
                        anim_track_with_marks (track,
                                               &(AnimDefinition){ .n_cels = (int) cels->len },
                                               selected, marks));
}

/* A key that was deleted while the cel was away stays deleted, unless the cel has a window in it.
 */
static void
put_back_windows (AnimAnimation *animation, int entry, const AnimAnimation *values)
{
  for (guint i = 0; values->cancels != NULL && i < values->cancels->len; i++)
    {
      const AnimMember *member = values->cancels->pdata[i];
      const AnimCancelWindow *window = anim_windows_find (member->value, 0);

      if (window != NULL ||
          anim_record_find_member (&animation->record, ANIM_ANIMATION_FIELD (CANCEL), member->name))
        anim_animation_set_window (animation, member->name, entry, window);
    }
}

static void
put_back_values (AnimAnimation *animation, const GArray *cels)
{
  g_autoptr (GHashTable) done = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autofree AnimDuration *durations = g_new (AnimDuration, cels->len);
  gboolean timed = FALSE;
  AnimTrackInfo info;

  for (int entry = 0; entry < (int) cels->len; entry++)
    {
      const AnimAnimation *values = get_values (cels, entry);
      const AnimEvent *events;
      int n_events;

      durations[entry] =
          anim_animation_get_duration (values ? values : animation, values ? 0 : entry);
      timed |= durations[entry].unit != ANIM_UNIT_DEFAULT;
      if (values == NULL)
        continue;

      put_back_windows (animation, entry, values);
      events = anim_events_get (values->events, 0, &n_events);
      for (int i = 0; i < n_events; i++)
        anim_marks_add_event (animation, entry, events[i].name, events[i].text);
      for (int i = 0; anim_marks_get_nth (values, i, &info); i++)
        if (info.track != NULL &&
            g_hash_table_add (done, g_strdup_printf ("%d %s", info.kind, info.name)))
          put_back_track (animation, cels, &info);
    }
  if (timed)
    anim_animation_set_durations (animation, durations, (int) cels->len);
}

/* The bounds of @whole, with each that a missing cel had given back to it. */
static AnimBounds
claim_bounds (const AnimDefinition *whole, const GArray *cels)
{
  AnimBounds bounds = anim_definition_bounds (whole);

  for (int cel = 0; cel < whole->n_cels; cel++)
    {
      const AnimAnimation *values = get_values (cels, anim_definition_entry (whole, cel));

      for (int i = 0; values != NULL && i < N_BOUNDS; i++)
        if (!anim_record_is_set (&values->record, get_bound_field (i)))
          continue;
        else if (i > 0 || values->start != STARTS_LATER)
          *get_bound (&bounds, i) = cel;
        else
          bounds.first = MAX (bounds.first, MIN (cel + 1, whole->n_cels - 1));
    }
  return bounds;
}

/* @present is the animation without its missing cels. A bound that the user has moved since they
 * were set aside stays where it is. */
static void
put_back_bounds (AnimAnimation *animation,
                 const AnimSnapshot *snapshot,
                 const GArray *cels,
                 AnimBounds present)
{
  AnimDefinition whole = anim_animation_define (animation, snapshot);
  g_autoptr (GArray) entries = list_present (&whole, cels);
  AnimBounds bounds = anim_definition_bounds (&whole), claimed = claim_bounds (&whole, cels);
  AnimBounds without = anim_cels_follow_bounds (claimed, &whole, entries);
  gboolean changed = FALSE;

  for (int i = 0; i < N_BOUNDS; i++)
    if (entries->len == 0 || *get_bound (&without, i) == *get_bound (&present, i))
      {
        changed |= *get_bound (&bounds, i) != *get_bound (&claimed, i);
        *get_bound (&bounds, i) = *get_bound (&claimed, i);
      }
  if (!changed && entries->len > 0)
    return;

  anim_record_set_int (&animation->record, ANIM_ANIMATION_FIELD (START), bounds.first);
  anim_cels_move_bounds (animation, bounds);
}

GArray *
anim_missing_put_back (AnimAnimation *animation, const AnimSnapshot *snapshot)
{
  AnimDefinition before = anim_animation_define (animation, snapshot);
  AnimBounds bounds = anim_definition_bounds (&before);
  g_autoptr (GArray) missing = g_steal_pointer (&animation->missing);
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (AnimCelSource));
  GArray *cels = g_array_new (FALSE, FALSE, sizeof (AnimMissingCel));
  guint next = 0;

  anim_record_reset (&animation->record, ANIM_ANIMATION_FIELD (MISSING));
  for (int entry = 0; entry <= before.n_cels; entry++)
    {
      for (; missing != NULL && next < missing->len; next++)
        {
          const AnimMissingCel *cel = &g_array_index (missing, AnimMissingCel, next);

          if (cel->place > entry && entry < before.n_cels)
            break;
          g_array_append_vals (cels, cel, 1);
          g_array_append_vals (entries, &(AnimCelSource){ -1, cel->history.seen[0].frame }, 1);
        }
      if (entry < before.n_cels)
        {
          g_array_append_vals (cels, &(AnimMissingCel){ .place = -1 }, 1);
          g_array_append_vals (entries, &(AnimCelSource){ entry, before.frames[entry] }, 1);
        }
    }
  if (next == 0)
    return cels;

  anim_cels_rearrange_entries (animation, &before, entries);
  put_back_values (animation, cels);
  anim_missing_put_back_facings (animation, cels);
  put_back_bounds (animation, snapshot, cels, bounds);
  for (guint i = 0; i < cels->len; i++)
    g_array_index (cels, AnimMissingCel, i).values = NULL;
  return cels;
}

void
anim_missing_list_keys (const AnimAnimation *animation, GHashTable *keys)
{
  for (guint i = 0; animation->missing != NULL && i < animation->missing->len; i++)
    {
      const AnimMissingCel *cel = &g_array_index (animation->missing, AnimMissingCel, i);
      g_autoptr (GPtrArray) own = anim_record_list_keys (&cel->values->record, ANIM_TAG_RESERVED);

      for (guint k = 0; k < own->len; k++)
        g_hash_table_add (keys, g_strdup (own->pdata[k]));
      if (cel->chosen)
        g_hash_table_add (keys, g_strdup (ANIM_ANIMATION_FIELD (FRAMES)->key));
    }
}

static void
add_once (GPtrArray *phrases, char *phrase)
{
  if (g_ptr_array_find_with_equal_func (phrases, phrase, g_str_equal, NULL))
    g_free (phrase);
  else
    g_ptr_array_add (phrases, phrase);
}

static char *
describe_track (const AnimTrackInfo *info)
{
  if (info->kind == ANIM_MARK_PIVOT)
    return g_strdup (_ ("a pivot"));
  return g_strdup_printf (info->kind == ANIM_MARK_BOX ? _ ("box “%s”") : _ ("point “%s”"),
                          info->name);
}

char *
anim_missing_describe_marks (const AnimAnimation *animation)
{
  g_autoptr (GPtrArray) phrases = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  const AnimFacing *facing;
  AnimTrackInfo info;

  for (guint i = 0; animation->missing != NULL && i < animation->missing->len; i++)
    {
      const AnimAnimation *values = get_values (animation->missing, (int) i);

      for (int t = 0; anim_marks_get_nth (values, t, &info); t++)
        if (anim_track_get (info.track, 0).on)
          add_once (phrases, describe_track (&info));
      for (guint f = 0; (facing = anim_record_get_facing (&values->record, f)) != NULL; f++)
        for (AnimFacingTrack at = { 0 }; anim_facing_next_track (facing, &at);)
          if (anim_track_get (*(AnimTrack **) at.value.slot, 0).on)
            add_once (phrases, g_strdup_printf (_ ("marks in facing %s"), facing->record.name));
      for (guint w = 0; values->cancels != NULL && w < values->cancels->len; w++)
        {
          const AnimMember *member = values->cancels->pdata[w];

          if (anim_windows_find (member->value, 0) != NULL)
            add_once (phrases, g_strdup_printf (_ ("a window for “%s”"), member->name));
        }
      for (guint e = 0; values->events != NULL && e < values->events->len; e++)
        add_once (phrases, g_strdup_printf (_ ("event “%s”"),
                                            g_array_index (values->events, AnimEvent, e).name));
    }
  return g_strjoinv (", ", (char **) phrases->pdata);
}

/* @new_name is NULL for a track that was deleted. */
static void
rename_track (AnimAnimation *animation, const AnimTrackInfo *info, const char *new_name)
{
  for (guint i = 0; i < animation->missing->len; i++)
    {
      AnimAnimation *values = anim_missing_edit_values (animation, (int) i);

      if (anim_marks_find (values, info->kind, info->name) == NULL)
        continue;

      if (new_name == NULL)
        anim_marks_set_track (values, info->kind, info->name, NULL);
      else
        anim_record_rename_track (&values->record, info->kind, info->name, new_name, NULL);
    }
}

void
anim_missing_follow_tracks (AnimAnimation *animation, const AnimAnimation *before)
{
  AnimTrackInfo old, now;

  for (int i = 0; animation->missing != NULL && anim_marks_get_nth (before, i, &old); i++)
    if (old.kind != ANIM_MARK_PIVOT && anim_marks_find (animation, old.kind, old.name) == NULL)
      {
        gboolean renamed = anim_marks_get_nth (animation, i, &now) && now.kind == old.kind &&
                           anim_marks_find (before, now.kind, now.name) == NULL;

        rename_track (animation, &old, renamed ? now.name : NULL);
      }
}
