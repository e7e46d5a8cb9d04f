#include "document/characters/anim-facing-check.h"

#include <glib/gi18n.h>

#include "document/anim-animation-check.h"
#include "document/characters/anim-views.h"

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

  for (int entry = 0; definition.n_frames > 0 && entry < definition.n_cels; entry++)
    if (definition.frames[entry] < 0 || definition.frames[entry] >= definition.n_frames)
      {
        ANIM_REPORT (WARNING, "frame-out-of-range", FACINGS,
                     _ ("Facing %s: the sprite has no frame %d"), name,
                     definition.frames[entry] + check->first_number);
        break;
      }
}

static void
check_mirror (AnimCheck *check, const AnimFacing *facing, const GArray *views)
{
  g_autofree char *source = anim_bearing_format (facing->mirror);
  int place = anim_views_find (views, facing->bearing);
  const AnimAnimation *animation = (const AnimAnimation *) check->record;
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
anim_facings_check (AnimCheck *check, const AnimAnimation *animation)
{
  const AnimCharacter *character = anim_record_get_character (&animation->record, check->snapshot);
  g_autoptr (GArray) views = anim_animation_list_views (animation, check->snapshot);
  gboolean told = animation->facing.known || (character != NULL && character->facing.known);

  if (!told && animation->facings != NULL)
    ANIM_REPORT (WARNING, "facing-missing", FACING,
                 _ ("The animation has no Facing, so its own frames are taken to face south"));
  else if (!told && anim_animation_is_mirrored (animation, check->snapshot))
    ANIM_REPORT (WARNING, "facing-missing", FACING,
                 _ ("Mirrored does nothing until Facing says which way the frames face"));

  for (guint i = 0; animation->facings != NULL && i < animation->facings->len; i++)
    {
      const AnimFacing *facing = animation->facings->pdata[i];
      guint first = check->diagnostics->len;

      if (anim_views_find (views, facing->bearing) == 0)
        ANIM_REPORT (ERROR, "facing-twice", FACINGS,
                     _ ("The animation’s own frames face %s, so that facing is never shown"),
                     facing->record.name);
      else if (facing->mirror.known)
        check_mirror (check, facing, views);
      else
        check_frames (check, animation, facing);

      for (; first < check->diagnostics->len; first++)
        ((AnimDiagnostic *) check->diagnostics->pdata[first])->line = facing->line;
    }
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
  else
    anim_check_report (check, ANIM_SEVERITY_ERROR, "facing-stray", NULL,
                       _ ("Another group gives “%s” this facing, so this one is ignored"), name);
}
