#include "document/characters/anim-facing-check.h"

#include <glib/gi18n.h>

#include "document/anim-animation-check.h"
#include "document/anim-rules.h"
#include "document/characters/anim-views.h"
#include "document/reload/anim-missing-facings.h"

static void
check_frames (AnimCheck *check, const AnimAnimation *animation, const AnimFacing *facing)
{
  g_autoptr (AnimRecord) resolved =
      &anim_animation_resolve (animation, facing, check->snapshot)->record;
  AnimDefinition definition = anim_animation_define ((AnimAnimation *) resolved, check->snapshot);
  int count = facing->frames != NULL ? (int) facing->frames->len : definition.n_cels;
  const char *name = facing->record.name;

  if (facing->sprite.name != NULL && facing->sprite.id == 0)
    ANIM_REPORT (ERROR, "sprite-unknown", FACINGS, _ ("Facing %s: there is no sprite called “%s”"),
                 name, facing->sprite.name);
  else if (count != definition.n_cels && definition.n_cels > 0)
    ANIM_REPORT (ERROR, "facing-length", FACINGS,
                 ngettext ("Facing %s has %d frame, but needs one for each of the %d cels",
                           "Facing %s has %d frames, but needs one for each of the %d cels", count),
                 name, count, definition.n_cels);

  /* Under a game's rules, a definition lists no frames. */
  for (int entry = 0;
       definition.frames != NULL && definition.n_frames > 0 && entry < definition.n_cels; entry++)
    if (definition.frames[entry] < 0 || definition.frames[entry] >= definition.n_frames)
      {
        ANIM_REPORT (WARNING, "frame-out-of-range", FACINGS,
                     _ ("Facing %s: the sprite has no frame %d"), name,
                     definition.frames[entry] + check->first_number);
        break;
      }

  for (AnimFacingTrack at = { 0 }; definition.n_cels > 0 && anim_facing_next_track (facing, &at);)
    {
      int entry = anim_track_find_stray_key (*(AnimTrack **) at.value.slot, definition.n_cels);

      if (entry >= 0)
        ANIM_REPORT (WARNING, "key-out-of-range", FACINGS,
                     _ ("Facing %s: there is no cel %d, so the key that “%s” has there is ignored"),
                     name, entry + check->first_number,
                     at.value.member ? at.value.member : _ (at.field->label));
    }
}

static void
check_mirror (AnimCheck *check, const AnimAnimation *animation, const AnimFacing *facing)
{
  g_autoptr (GArray) views = anim_animation_list_views (animation, check->snapshot);
  g_autofree char *source = anim_bearing_format (facing->mirror);
  int place = anim_views_find (views, facing->bearing);
  gboolean has_source = anim_animation_get_facing (animation, facing->mirror) != NULL ||
                        anim_views_find (views, facing->mirror) == 0;

  if (place < 0 || !has_source)
    ANIM_REPORT (ERROR, "mirror-unknown", FACINGS,
                 _ ("Facing %s mirrors %s, but the animation has no frames that face that way"),
                 facing->record.name, source);
  else if ((facing->record.set & ~(1 << ANIM_FACING_DRAWINGS | 1 << ANIM_FACING_MIRROR)) != 0)
    ANIM_REPORT (NOTE, "mirror-ignores-fields", FACINGS,
                 _ ("Facing %s mirrors %s, so its own frames and marks are ignored"),
                 facing->record.name, source);
}

void
anim_facing_check (AnimCheck *check, const AnimAnimation *animation, const AnimFacing *facing)
{
  guint first = check->diagnostics->len;

  if (anim_bearing_equal (facing->bearing, anim_animation_get_bearing (animation, check->snapshot)))
    ANIM_REPORT (ERROR, "facing-twice", FACINGS,
                 _ ("The animation’s own frames face %s, so that facing is never shown"),
                 facing->record.name);
  else if (facing->mirror.known)
    check_mirror (check, animation, facing);
  else
    check_frames (check, animation, facing);

  for (; first < check->diagnostics->len; first++)
    ((AnimDiagnostic *) check->diagnostics->pdata[first])->line = facing->line;
}

void
anim_facings_check (AnimCheck *check, const AnimAnimation *animation)
{
  const AnimCharacter *character = anim_record_get_character (&animation->record, check->snapshot);
  gboolean told = animation->facing.known || (character != NULL && character->facing.known);

  if (!told && animation->facings != NULL)
    ANIM_REPORT (WARNING, "facing-missing", FACING,
                 _ ("The animation has no Facing, so its own frames are taken to face south"));
  else if (!told && animation->mirrored && !(character != NULL && character->mirrored))
    ANIM_REPORT (WARNING, "facing-missing", FACING,
                 _ ("Mirrored does nothing until Facing says which way the frames face"));

  for (guint i = 0; animation->facings != NULL && i < animation->facings->len; i++)
    anim_facing_check (check, animation, animation->facings->pdata[i]);
}

static void
delete_group (AnimDraft *draft, AnimId id, const char *argument)
{
  anim_draft_remove (draft, id);
}

void
anim_facing_check_stray (AnimCheck *check, const AnimRecord *record)
{
  g_autoptr (GError) error = NULL;
  AnimBearing bearing;
  const char *name = anim_facing_parse_name (record->name, &bearing, &error);

  if (name == NULL)
    anim_check_report (check, ANIM_SEVERITY_ERROR, "facing-stray", NULL, "%s", error->message);
  else if (anim_snapshot_find (check->snapshot, &anim_animation_kind, name) == NULL)
    anim_check_report (check, ANIM_SEVERITY_ERROR, "facing-stray", NULL,
                       _ ("There is no animation called “%s” for it to be a facing of"), name);
  else if (anim_animation_get_facing (
               anim_snapshot_find (check->snapshot, &anim_animation_kind, name), bearing) == NULL)
    anim_check_report (check, ANIM_SEVERITY_ERROR, "facing-stray", NULL,
                       _ ("“%s” is at the limit of %d facings, so this one is ignored"), name,
                       ANIM_MAX_FACINGS);
  else
    anim_check_report (check, ANIM_SEVERITY_ERROR, "facing-stray", NULL,
                       _ ("Another group gives “%s” this facing, so this one is ignored"), name);
  anim_diagnostic_offer_fix (check->diagnostics->pdata[check->diagnostics->len - 1],
                             _ ("Delete Group"), delete_group, NULL);
}

gboolean
anim_character_check_rules (AnimCheck *check)
{
  gboolean count = !anim_snapshot_get_rules (check->snapshot)->literal;

  if (!count)
    anim_check_report (check, ANIM_SEVERITY_WARNING, "key-not-in-rules", NULL,
                       _ ("%s does nothing under the project’s rules"), check->record->kind->group);
  return count;
}

/* The most cels that an animation of the character has, or 0 if that is not known. */
static int
count_most_cels (const AnimCheck *check)
{
  const AnimAnimation *animation = NULL;
  int most = 0;

  while ((animation = anim_snapshot_next (check->snapshot, &anim_animation_kind, animation)))
    if (animation->record.character == check->record->id)
      most = MAX (most, anim_animation_define (animation, check->snapshot).n_cels);
  return most;
}

/* It is a warning only if Mirrored does nothing at all. */
static void
check_mirrored (AnimCheck *check)
{
  const AnimAnimation *animation = NULL, *first = NULL;
  gboolean works = FALSE;

  while ((animation = anim_snapshot_next (check->snapshot, &anim_animation_kind, animation)))
    if (animation->record.character == check->record->id && animation->mirror.name == NULL &&
        anim_animation_is_mirrored (animation, check->snapshot))
      {
        gboolean faces = anim_animation_get_bearing (animation, check->snapshot).known;

        works |= faces;
        first = first == NULL && !faces ? animation : first;
      }
  if (first != NULL)
    anim_check_report (check, works ? ANIM_SEVERITY_NOTE : ANIM_SEVERITY_WARNING, "facing-missing",
                       ANIM_CHARACTER_FIELD (FACING),
                       _ ("Mirrored does nothing for an animation with no Facing, such as “%s”"),
                       anim_record_get_short_name (&first->record, check->snapshot));
}

void
anim_character_check (AnimCheck *check, const AnimRecord *record)
{
  const AnimCharacter *character = (const AnimCharacter *) record;

  if (!anim_character_check_rules (check))
    return;
  if (character->mirrored && !character->facing.known)
    check_mirrored (check);

  for (const AnimField *field = ANIM_CHARACTER_FIELD (PIVOT); field <= ANIM_CHARACTER_FIELD (BOX);
       field++)
    for (AnimValue value = { 0 }; anim_record_next_value (record, field, &value);)
      {
        const AnimTrack *track = *(AnimTrack **) value.slot;
        int most = anim_track_find_stray_key (track, 1) >= 0 ? count_most_cels (check) : 0;
        int entry = most > 0 ? anim_track_find_stray_key (track, most) : -1;

        if (entry >= 0)
          anim_check_report (check, ANIM_SEVERITY_WARNING, "key-out-of-range", field,
                             _ ("There is no cel %d, so the key that “%s” has there is ignored"),
                             entry + check->first_number,
                             value.member ? value.member : _ (field->label));
      }
}
