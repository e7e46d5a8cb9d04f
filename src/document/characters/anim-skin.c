#include "document/characters/anim-skin.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/anim-text.h"
#include "document/characters/anim-facing-check.h"
#include "document/reload/anim-lineup.h"
#include "document/characters/anim-facing.h"

/* clang-format off */
const AnimField anim_skin_fields[ANIM_SKIN_N_FIELDS] = {
  [ANIM_SKIN_ALIGNED] = {
    "Aligned", &anim_text_type, offsetof (AnimSkin, aligned),
    N_("Fingerprints"), N_("Of two sprites, from when they last lined up"),
    .flags = ANIM_FIELD_FAMILY | ANIM_FIELD_FOLLOWING, .member_target = &anim_sprite_kind },
  [ANIM_SKIN_LENGTHS] = {
    "Lengths", &anim_int_list_type, offsetof (AnimSkin, lengths),
    N_("Lengths"), N_("Two numbers of frames that differ on purpose"),
    .flags = ANIM_FIELD_FAMILY, .member_target = &anim_sprite_kind },
  [ANIM_SKIN_LAYER] = {
    "Layer", &anim_int_type, offsetof (AnimSkin, layer),
    N_("Layer"), N_("0 replaces the art; higher is drawn over it"), .fallback = "0" },
  [ANIM_SKIN_SPRITE] = {
    "Sprite", &anim_reference_pointer_type, offsetof (AnimSkin, sprites),
    N_("Sprite"), N_("What is drawn in the place of a sprite"),
    .flags = ANIM_FIELD_FAMILY, .target = &anim_sprite_kind, .member_target = &anim_sprite_kind },
};
/* clang-format on */

static void
check_pair (AnimCheck *check, const AnimMember *member)
{
  const AnimReference *to = member->value;
  const AnimSprite *host = anim_snapshot_get (check->snapshot, &anim_sprite_kind, member->id);
  const AnimSprite *sprite = anim_snapshot_get (check->snapshot, &anim_sprite_kind, to->id);

  if (host == NULL || sprite == NULL)
    anim_check_report (check, ANIM_SEVERITY_ERROR, "sprite-unknown", ANIM_SKIN_FIELD (SPRITE),
                       _ ("There is no sprite called “%s”"), host ? to->name : member->name);
  else
    anim_lineup_check (check, host, sprite);
}

static void
check_skin (AnimCheck *check, const AnimRecord *record)
{
  const AnimSkin *skin = (const AnimSkin *) record;

  if (!anim_character_check_rules (check))
    return;

  if (!anim_record_is_set (record, ANIM_SKIN_FIELD (SPRITE)))
    anim_check_report (check, ANIM_SEVERITY_WARNING, "skin-empty", ANIM_SKIN_FIELD (SPRITE),
                       _ ("The skin names no sprite, so wearing it changes nothing"));
  for (guint i = 0; skin->sprites != NULL && i < skin->sprites->len; i++)
    check_pair (check, skin->sprites->pdata[i]);
}

/* The sprite that @skin draws for the one that @member is named after, or 0. */
static AnimId
find_drawn (const AnimRecord *skin, const AnimMember *member)
{
  const GPtrArray *pairs = ((const AnimSkin *) skin)->sprites;

  for (guint i = 0; pairs != NULL && i < pairs->len; i++)
    if (((const AnimMember *) pairs->pdata[i])->id == member->id)
      return ((const AnimReference *) ((const AnimMember *) pairs->pdata[i])->value)->id;
  return 0;
}

/* What is noted of two sprites goes when the skin pairs them no longer. */
static void
update_skin (AnimRecord *record, const AnimRecord *before)
{
  for (const AnimField *field = anim_skin_fields; field < anim_skin_fields + ANIM_SKIN_N_FIELDS;
       field++)
    {
      const GPtrArray *members =
          field->member_target != NULL ? *(GPtrArray **) anim_record_slot (record, field) : NULL;

      for (guint i = members != NULL ? members->len : 0; i-- > 0;)
        {
          const AnimMember *member = members->pdata[i];
          AnimId then = before != NULL ? find_drawn (before, member) : 0;

          if (field != ANIM_SKIN_FIELD (SPRITE) && then != 0 && then != find_drawn (record, member))
            anim_record_set_field (record, field, member->name, NULL, NULL);
        }
    }
}

const AnimKind anim_skin_kind = {
  .group = "Skin",
  .size = sizeof (AnimSkin),
  .fields = anim_skin_fields,
  .n_fields = ANIM_SKIN_N_FIELDS,
  .joins_character = TRUE,
  .update = update_skin,
  .check = check_skin,
};

void
anim_skin_set_sprite (AnimSkin *skin, const char *from, const char *to)
{
  g_autoptr (GString) text = g_string_new (NULL);

  anim_append_escaped (text, to != NULL ? to : "", "");
  anim_record_set_field (&skin->record, ANIM_SKIN_FIELD (SPRITE), from, text->str, NULL);
}

gboolean
anim_skin_fits (const AnimSkin *skin, const AnimAnimation *animation, const AnimSnapshot *snapshot)
{
  const AnimAnimation *original = anim_animation_get_original (animation, snapshot, NULL);
  const AnimFacing *facing;

  if (skin->record.character != 0)
    return skin->record.character == animation->record.character;

  for (guint i = 0; skin->sprites != NULL && i < skin->sprites->len; i++)
    {
      AnimId sprite = ((const AnimMember *) skin->sprites->pdata[i])->id;

      if (sprite != 0 && sprite == original->sprite.id)
        return TRUE;
      for (guint k = 0; sprite != 0 && (facing = anim_record_get_facing (&original->record, k));
           k++)
        if (sprite == facing->sprite.id)
          return TRUE;
    }
  return FALSE;
}

void
anim_skin_center_frame (const AnimFrame *host, const AnimFrame *frame, int *x, int *y)
{
  *x = (int) floor ((host->width - frame->width) / 2.0);
  *y = (int) floor ((host->height - frame->height) / 2.0);
}
