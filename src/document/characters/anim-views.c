#include "document/characters/anim-views.h"

#include <math.h>

#include "document/anim-rules.h"
#include "document/characters/anim-direction-names.h"
#include "document/marks/anim-marks-edit.h"

/* Two facings that are this near in their dot products tie, as in the players. */
#define TIE 1e-6

/* The facings that the rules themselves give it. */
static int
count_ruled_facings (const AnimAnimation *animation, const AnimSnapshot *snapshot)
{
  const AnimRuleSet *rules = anim_snapshot_get_rules (snapshot);

  return rules->count_facings != NULL ? rules->count_facings (animation) : 0;
}

AnimBearing
anim_animation_get_bearing (const AnimAnimation *original, const AnimSnapshot *snapshot)
{
  const AnimCharacter *character = anim_record_get_character (&original->record, snapshot);

  if (original->record.literal)
    return (AnimBearing){ .known = count_ruled_facings (original, snapshot) > 0 };
  if (original->facing.known)
    return original->facing;
  if (character != NULL && character->facing.known)
    return character->facing;
  return original->facings != NULL ? anim_bearing_from_degrees (ANIM_SOUTH) : (AnimBearing){ 0 };
}

gboolean
anim_animation_is_mirrored (const AnimAnimation *original, const AnimSnapshot *snapshot)
{
  const AnimCharacter *character = anim_record_get_character (&original->record, snapshot);

  if (anim_record_is_set (&original->record, ANIM_ANIMATION_FIELD (MIRRORED)))
    return original->mirrored;
  return character != NULL && character->mirrored;
}

int
anim_views_find (const GArray *views, AnimBearing bearing)
{
  for (guint i = 0; i < views->len; i++)
    if (anim_bearing_equal (g_array_index (views, AnimView, i).bearing, bearing))
      return (int) i;
  return -1;
}

guint
anim_views_find_nearest (const GArray *views, AnimBearing bearing)
{
  const AnimView *all = (const AnimView *) views->data;
  guint nearest = 0;

  for (guint i = 1; bearing.known && i < views->len; i++)
    {
      double lead = cos ((all[i].bearing.degrees - bearing.degrees) * G_PI / 180) -
                    cos ((all[nearest].bearing.degrees - bearing.degrees) * G_PI / 180);

      if (fabs (lead) > TIE ? lead > 0 : all[i].bearing.degrees < all[nearest].bearing.degrees)
        nearest = i;
    }
  return nearest;
}

static AnimBearing
flip_bearing (AnimBearing bearing, AnimFlip flip)
{
  double degrees = flip & ANIM_FLIP_HORIZONTAL ? -bearing.degrees : bearing.degrees;

  return anim_bearing_from_degrees (flip & ANIM_FLIP_VERTICAL ? ANIM_SOUTH - degrees : degrees);
}

/* Follows Mirror to the facing that has frames. Fails if there is none, or it goes round. */
static gboolean
follow_mirrors (const AnimAnimation *original, AnimBearing own, AnimView *view)
{
  for (guint steps = 0; view->facing != NULL && view->facing->mirror.known; steps++)
    {
      gboolean is_own = anim_bearing_equal (view->facing->mirror, own);

      view->flip ^= ANIM_FLIP_HORIZONTAL;
      view->facing = is_own ? NULL : anim_animation_get_facing (original, view->facing->mirror);
      if (steps == original->facings->len || (view->facing == NULL && !is_own))
        return FALSE;
    }
  return TRUE;
}

GArray *
anim_animation_list_views (const AnimAnimation *animation, const AnimSnapshot *snapshot)
{
  AnimFlip flip;
  const AnimAnimation *original = anim_animation_get_original (animation, snapshot, &flip);
  AnimBearing own = anim_animation_get_bearing (original, snapshot);
  GArray *views = g_array_new (FALSE, FALSE, sizeof (AnimView));

  g_array_append_vals (views, &(AnimView){ own }, 1);
  for (int i = 1, count = count_ruled_facings (original, snapshot); i < count; i++)
    g_array_append_vals (views, &(AnimView){ anim_bearing_from_degrees (360.0 * i / count) }, 1);
  if (original->record.literal)
    return views;

  for (guint i = 0; own.known && original->facings != NULL && i < original->facings->len; i++)
    {
      const AnimFacing *facing = original->facings->pdata[i];
      AnimView view = { facing->bearing, facing };

      if (!anim_bearing_equal (view.bearing, own) && follow_mirrors (original, own, &view))
        g_array_append_val (views, view);
    }

  for (guint i = 0; own.known && anim_animation_is_mirrored (original, snapshot) && i < views->len;
       i++)
    {
      AnimView view = g_array_index (views, AnimView, i);

      view.bearing = flip_bearing (view.bearing, ANIM_FLIP_HORIZONTAL);
      view.flip ^= ANIM_FLIP_HORIZONTAL;
      if (anim_views_find (views, view.bearing) < 0)
        g_array_append_val (views, view);
    }

  for (guint i = 0; i < views->len; i++)
    {
      AnimView *view = &g_array_index (views, AnimView, i);

      view->bearing = own.known ? flip_bearing (view->bearing, flip) : own;
      view->flip ^= flip;
    }
  return views;
}

static void
take_track (AnimAnimation *animation, AnimMarkKind kind, const char *name, const AnimTrack *track)
{
  if (track != NULL)
    anim_marks_set_track (animation, kind, name,
                          anim_track_new (track->color, track->keys, track->n_keys));
}

static void
take_tracks (AnimAnimation *animation, AnimMarkKind kind, const GPtrArray *members, gboolean over)
{
  for (guint i = 0; members != NULL && i < members->len; i++)
    {
      const AnimMember *member = members->pdata[i];

      if (over || anim_marks_find (animation, kind, member->name) == NULL)
        take_track (animation, kind, member->name, member->value);
    }
}

/* The cels are always the animation's, however many frames the facing has. */
static void
take_frames (AnimAnimation *animation, const AnimFacing *facing, const AnimSnapshot *snapshot)
{
  const AnimSprite *sprite = anim_animation_get_sprite (animation, snapshot);
  g_autoptr (GArray) frames =
      anim_animation_list_frames (animation, sprite ? anim_sprite_get_n_frames (sprite) : 0);

  for (guint i = 0; facing->frames != NULL && i < MIN (frames->len, facing->frames->len); i++)
    g_array_index (frames, int, i) = g_array_index (facing->frames, int, i);
  anim_animation_set_frames (animation, (const int *) frames->data, (int) frames->len);

  if (facing->sprite.name != NULL)
    {
      anim_record_set_reference (&animation->record, ANIM_ANIMATION_FIELD (SPRITE),
                                 facing->sprite.name);
      animation->sprite.id = facing->sprite.id;
    }
}

AnimAnimation *
anim_animation_resolve (const AnimAnimation *original,
                        const AnimFacing *facing,
                        const AnimSnapshot *snapshot)
{
  const AnimCharacter *character = anim_record_get_character (&original->record, snapshot);
  gboolean has_defaults = character != NULL && !original->record.literal &&
                          (character->pivot != NULL || character->boxes != NULL);
  AnimAnimation *resolved;

  if (facing == NULL && !has_defaults)
    return (AnimAnimation *) anim_record_ref (&original->record);

  resolved = anim_record_copy (&original->record);
  if (has_defaults)
    {
      if (!anim_record_is_set (&resolved->record, ANIM_ANIMATION_FIELD (PIVOT)))
        take_track (resolved, ANIM_MARK_PIVOT, NULL, character->pivot);
      take_tracks (resolved, ANIM_MARK_BOX, character->boxes, FALSE);
    }
  if (facing != NULL)
    {
      take_frames (resolved, facing, snapshot);
      take_track (resolved, ANIM_MARK_PIVOT, NULL, facing->pivot);
      take_tracks (resolved, ANIM_MARK_BOX, facing->boxes, TRUE);
      take_tracks (resolved, ANIM_MARK_POINT, facing->points, TRUE);
    }
  return resolved;
}
