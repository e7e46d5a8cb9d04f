#include "document/reload/anim-missing-facings.h"

#include "document/marks/anim-marks-edit.h"
#include "document/reload/anim-facing-cels.h"

gboolean
anim_facing_next_track (const AnimFacing *facing, AnimFacingTrack *track)
{
  track->field = track->field != NULL ? track->field : ANIM_FACING_FIELD (PIVOT);
  for (; track->field <= ANIM_FACING_FIELD (POINT); track->field++, track->value = (AnimValue){ 0 })
    while (anim_record_next_value (&facing->record, track->field, &track->value))
      if (*(AnimTrack **) track->value.slot != NULL)
        return TRUE;
  return FALSE;
}

const AnimTrack *
anim_facing_find_track (const AnimFacing *facing, const AnimFacingTrack *like)
{
  const AnimMember *member;

  if (facing == NULL || like->value.member == NULL)
    return facing != NULL ? facing->pivot : NULL;

  member = anim_record_find_member (&facing->record, like->field, like->value.member);
  return member != NULL ? member->value : NULL;
}

void
anim_missing_take_facings (AnimAnimation *values,
                           const AnimAnimation *animation,
                           int entry,
                           gboolean one_pivot)
{
  const AnimFacing *facing;

  for (guint i = 0; (facing = anim_record_get_facing (&animation->record, i)) != NULL; i++)
    {
      AnimFacing *own = anim_facing_new (facing->bearing);

      if (facing->frames != NULL && (guint) entry < facing->frames->len)
        {
          own->frames = g_array_append_val (anim_items_new (&anim_int_list_type),
                                            g_array_index (facing->frames, int, entry));
          anim_record_touch (&own->record, ANIM_FACING_FIELD (FRAMES));
        }
      if (facing->drawings != NULL && (guint) entry < facing->drawings->len)
        {
          own->drawings =
              g_array_append_val (anim_items_new (&anim_facing_cels_type),
                                  g_array_index (facing->drawings, AnimFacingCel, entry));
          anim_record_touch (&own->record, ANIM_FACING_FIELD (DRAWINGS));
        }
      for (AnimFacingTrack at = { 0 }; anim_facing_next_track (facing, &at);)
        {
          const AnimTrack *track = *(AnimTrack **) at.value.slot;
          AnimMark mark = anim_track_get (track, entry);
          g_autoptr (AnimTrack) single = anim_track_new_from_marks (0, &mark, 1);
          g_autoptr (GString) text = g_string_new (NULL);

          at.field->type->format (at.field, &single, text);
          if (at.value.member != NULL || one_pivot || track->n_keys != 1 ||
              track->keys[0].entry > 0)
            anim_record_set_field (&own->record, at.field, at.value.member, text->str, NULL);
        }
      anim_animation_set_facing (values, own);
    }
}

/* NULL unless the cel at @entry was missing, and has that facing. */
static const AnimFacing *
get_kept (const GArray *cels, guint entry, AnimBearing bearing)
{
  const AnimAnimation *values = g_array_index (cels, AnimMissingCel, entry).values;

  return values != NULL ? anim_animation_get_facing (values, bearing) : NULL;
}

static void
put_back_track (const AnimFacingTrack *at, const GArray *cels, AnimBearing bearing)
{
  g_autoptr (AnimTrack) old = *(AnimTrack **) at->value.slot;
  g_autofree gboolean *selected = g_new0 (gboolean, cels->len);
  g_autofree AnimMark *marks = g_new0 (AnimMark, cels->len);

  for (guint entry = 0; entry < cels->len; entry++)
    {
      const AnimTrack *own = anim_facing_find_track (get_kept (cels, entry, bearing), at);

      selected[entry] = own != NULL;
      marks[entry] = anim_track_get (own, 0);
    }
  *(AnimTrack **) at->value.slot =
      anim_track_with_marks (old, &(AnimDefinition){ .n_cels = (int) cels->len }, selected, marks);
}

static void
put_back_cel (AnimFacing *facing, guint entry, const AnimFacing *kept)
{
  if (facing->frames == NULL || kept->frames == NULL || kept->frames->len == 0)
    return;

  g_array_index (facing->frames, int, entry) = g_array_index (kept->frames, int, 0);
  if (kept->drawings == NULL || kept->drawings->len == 0)
    return;

  if (facing->drawings == NULL)
    facing->drawings = anim_items_new (&anim_facing_cels_type);
  g_array_set_size (facing->drawings, facing->frames->len);
  g_array_index (facing->drawings, AnimFacingCel, entry) =
      g_array_index (kept->drawings, AnimFacingCel, 0);
}

void
anim_missing_put_back_facings (AnimAnimation *animation, const GArray *cels)
{
  const AnimFacing *shared;

  for (guint i = 0; (shared = anim_record_get_facing (&animation->record, i)) != NULL; i++)
    {
      AnimFacing *facing = anim_animation_edit_facing (animation, shared->bearing);

      for (guint entry = 0; entry < cels->len; entry++)
        if (get_kept (cels, entry, facing->bearing) != NULL)
          put_back_cel (facing, entry, get_kept (cels, entry, facing->bearing));
      for (AnimFacingTrack at = { 0 }; anim_facing_next_track (facing, &at);)
        put_back_track (&at, cels, facing->bearing);
      anim_record_touch (&facing->record, ANIM_FACING_FIELD (DRAWINGS));
      anim_record_touch (&facing->record, ANIM_FACING_FIELD (PIVOT));
    }
}

/* @old became @now. A track has been renamed if a new name stands in its place. */
static void
follow_facing (AnimAnimation *values, const AnimFacing *old, const AnimFacing *now)
{
  const AnimFacing *kept = anim_animation_get_facing (values, old->bearing);
  AnimFacing *copy = kept != NULL ? anim_record_copy (&kept->record) : NULL;
  AnimFacingTrack from = { 0 }, to = { 0 };

  if (copy == NULL)
    return;

  while (anim_facing_next_track (old, &from) && anim_facing_next_track (now, &to))
    if (from.field == to.field && anim_facing_find_track (now, &from) == NULL &&
        anim_facing_find_track (old, &to) == NULL && anim_facing_find_track (copy, &from) != NULL)
      {
        AnimMember *member;

        anim_record_set_field (&copy->record, to.field, to.value.member, NULL, NULL);
        member = anim_record_find_member (&copy->record, from.field, from.value.member);
        g_free (member->name);
        member->name = g_strdup (to.value.member);
      }

  copy->bearing = now->bearing;
  anim_record_rename (&copy->record, now->record.name);
  if (!anim_bearing_equal (old->bearing, now->bearing))
    anim_animation_remove_facing (values, old->bearing);
  anim_animation_set_facing (values, copy);
}

/* The facing of @animation that @before lacks, if there is one. */
static const AnimFacing *
find_new_facing (const AnimAnimation *animation, const AnimAnimation *before)
{
  const AnimFacing *facing;

  for (guint i = 0; (facing = anim_record_get_facing (&animation->record, i)) != NULL; i++)
    if (anim_animation_get_facing (before, facing->bearing) == NULL)
      break;
  return facing;
}

void
anim_missing_follow_facings (AnimAnimation *animation, const AnimAnimation *before)
{
  const AnimFacing *old;

  for (guint i = 0; animation->missing && (old = anim_record_get_facing (&before->record, i)); i++)
    {
      const AnimFacing *now = anim_animation_get_facing (animation, old->bearing);

      now = now != NULL ? now : find_new_facing (animation, before);
      for (guint cel = 0; now != old && cel < animation->missing->len; cel++)
        if (now != NULL)
          follow_facing (anim_missing_edit_values (animation, (int) cel), old, now);
        else
          anim_animation_remove_facing (anim_missing_edit_values (animation, (int) cel),
                                        old->bearing);
    }
}
