#include "document/westwood/anim-slot.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"
#include "core/anim-text.h"
#include "document/westwood/anim-westwood.h"

/* clang-format off */
const AnimField anim_slot_fields[ANIM_SLOT_N_FIELDS] = {
  [ANIM_SLOT_HEALTHY] = {
    "Anim", &anim_reference_type, offsetof (AnimSlot, healthy),
    "Anim", N_("When healthy"), .target = &anim_animation_kind },
  [ANIM_SLOT_DAMAGED] = {
    "Damaged", &anim_reference_type, offsetof (AnimSlot, damaged),
    "Damaged", N_("When damaged"), .target = &anim_animation_kind },
  [ANIM_SLOT_GARRISONED] = {
    "Garrisoned", &anim_reference_type, offsetof (AnimSlot, garrisoned),
    "Garrisoned", N_("When occupied"), .target = &anim_animation_kind },
  [ANIM_SLOT_X] = {
    "X", &anim_int_type, offsetof (AnimSlot, x),
    "X", N_("Pixels to the right"), .fallback = "0" },
  [ANIM_SLOT_Y] = {
    "Y", &anim_int_type, offsetof (AnimSlot, y),
    "Y", N_("Pixels down"), .fallback = "0" },
  [ANIM_SLOT_Z_ADJUST] = {
    "ZAdjust", &anim_int_type, offsetof (AnimSlot, z_adjust),
    "ZAdjust", N_("Above 0 is behind"), .fallback = "0" },
  [ANIM_SLOT_Y_SORT] = {
    "YSort", &anim_int_type, offsetof (AnimSlot, y_sort),
    "YSort", N_("Higher is drawn later"), .fallback = "0" },
};

#define SLOT(name, in_tiberian_sun) \
  { name, in_tiberian_sun, \
    { name, name "Damaged", name "Garrisoned", name "X", name "Y", name "ZAdjust", name "YSort" } }
#define UPGRADE(stem) \
  { stem "Anim", TRUE, \
    { stem "Anim", stem "DamagedAnim", stem "AnimGarrisoned", stem "LocXX", stem "LocYY", \
      stem "LocZZ", stem "YSort" } }

const AnimSlotType anim_slot_types[ANIM_N_SLOT_TYPES] = {
  UPGRADE ("PowerUp1"), UPGRADE ("PowerUp2"), UPGRADE ("PowerUp3"),
  SLOT ("ActiveAnim", TRUE), SLOT ("ActiveAnimTwo", TRUE),
  SLOT ("ActiveAnimThree", TRUE), SLOT ("ActiveAnimFour", TRUE),
  SLOT ("PreProductionAnim", TRUE), SLOT ("ProductionAnim", TRUE),
  SLOT ("SpecialAnim", TRUE), SLOT ("SpecialAnimTwo", TRUE),
  SLOT ("SpecialAnimThree", TRUE), SLOT ("SpecialAnimFour", FALSE),
  SLOT ("SuperAnim", FALSE), SLOT ("SuperAnimTwo", FALSE),
  SLOT ("SuperAnimThree", FALSE), SLOT ("SuperAnimFour", FALSE),
  SLOT ("IdleAnim", FALSE), SLOT ("LowPower", FALSE), SLOT ("SuperLowPower", FALSE),
};
/* clang-format on */

static const AnimKind slot_kind = { "BuildingSlot", sizeof (AnimSlot), anim_slot_fields,
                                    ANIM_SLOT_N_FIELDS };

static gboolean
parse_slot (const AnimField *field, const char *text, gpointer value, GError **error)
{
  g_auto (GStrv) entries = anim_split_list (text);
  g_autoptr (AnimRecord) slot = anim_record_new (&slot_kind, "");

  slot->literal = TRUE;
  for (char **entry = entries; *entry != NULL; entry++)
    {
      g_auto (GStrv) parts = g_strsplit (*entry, ":", 2);

      if (g_strv_length (parts) == 1)
        return anim_fail (error, ANIM_ERROR_INVALID,
                          _ ("“%s” is not a key and its value, such as X:12"), *entry);
      if (*parts != NULL && !anim_record_set (slot, parts[0], parts[1], error))
        return FALSE;
    }
  *(AnimRecord **) value = g_steal_pointer (&slot);
  return TRUE;
}

static void
format_slot (const AnimField *family, gconstpointer value, GString *out)
{
  const AnimRecord *slot = *(AnimRecord *const *) value;

  for (const AnimField *field = anim_slot_fields; field < anim_slot_fields + ANIM_SLOT_N_FIELDS;
       field++)
    if (anim_record_is_set (slot, field))
      {
        g_autofree char *text = anim_record_format (slot, field, NULL);
        g_autoptr (GString) escaped = g_string_new (text);

        g_string_replace (escaped, ";", "%3B", 0);
        g_string_append_printf (out, "%s:%s;", field->key, escaped->str);
      }
  if (slot->set == 0)
    g_string_append_c (out, ';');
}

static void
visit_slot (const AnimField *field, gpointer value, AnimReferenceFunc func, gpointer data)
{
  anim_record_foreach_reference (*(AnimRecord **) value, func, data);
}

const AnimFieldType anim_slot_field_type = {
  .size = sizeof (AnimSlot *),
  .parse = parse_slot,
  .format = format_slot,
  .dup = (AnimDupFunc) anim_record_copy,
  .free = (GDestroyNotify) anim_record_unref,
  .foreach_reference = visit_slot,
};

const AnimSlotType *
anim_slot_find_key (const char *key, const AnimField **field)
{
  for (const AnimSlotType *type = anim_slot_types; type < anim_slot_types + ANIM_N_SLOT_TYPES;
       type++)
    for (int i = 0; g_ascii_toupper (*key) == *type->name && i < ANIM_SLOT_N_FIELDS; i++)
      if (g_ascii_strcasecmp (key, type->keys[i]) == 0)
        {
          *field = &anim_slot_fields[i];
          return type;
        }
  return NULL;
}

static AnimMember *
find_member (const AnimAnimation *building, const AnimSlotType *type)
{
  return anim_record_find_member (&building->record, ANIM_ANIMATION_FIELD (SLOT), type->name);
}

const AnimSlot *
anim_slot_get (const AnimAnimation *building, const AnimSlotType *type)
{
  static const AnimSlot blank = { { &slot_kind, .literal = TRUE } };
  const AnimMember *member = find_member (building, type);

  return member != NULL ? member->value : &blank;
}

AnimSlot *
anim_slot_edit (AnimAnimation *building, const AnimSlotType *type)
{
  if (find_member (building, type) == NULL)
    anim_record_set_field (&building->record, ANIM_ANIMATION_FIELD (SLOT), type->name, ";", NULL);
  return find_member (building, type)->value;
}

gboolean
anim_westwood_is_building (const AnimAnimation *section)
{
  const GPtrArray *slots = section->westwood.slots;

  for (guint i = 0; slots != NULL && section->westwood.role == ANIM_ROLE_OTHER && i < slots->len;
       i++)
    if (anim_slot_is_filled (((const AnimMember *) slots->pdata[i])->value))
      return TRUE;
  return FALSE;
}

/* With @id 0, for any animation. */
static void
add_uses (GArray *uses, const AnimSnapshot *snapshot, const AnimAnimation *building, AnimId id)
{
  for (const AnimSlotType *type = anim_slot_types; type < anim_slot_types + ANIM_N_SLOT_TYPES;
       type++)
    {
      const AnimSlot *slot = anim_slot_get (building, type);

      if (anim_slot_is_filled (slot) &&
          (type->in_tiberian_sun ||
           !anim_westwood_is_tiberian_sun (anim_snapshot_get_settings (snapshot))) &&
          (id == 0 || slot->healthy.id == id || slot->damaged.id == id ||
           slot->garrisoned.id == id))
        g_array_append_vals (uses, &(AnimSlotUse){ building, type }, 1);
    }
}

GArray *
anim_slot_list_uses (const AnimSnapshot *snapshot, const AnimAnimation *section)
{
  GArray *uses = g_array_new (FALSE, FALSE, sizeof (AnimSlotUse));
  const AnimAnimation *other = NULL;

  if (anim_westwood_is_building (section))
    add_uses (uses, snapshot, section, 0);
  else
    while ((other = anim_snapshot_next (snapshot, &anim_animation_kind, other)) != NULL)
      if (anim_westwood_is_building (other))
        add_uses (uses, snapshot, other, section->record.id);
  return uses;
}
