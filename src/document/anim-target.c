#include "document/anim-target.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"
#include "core/anim-text.h"
#include "document/anim-animation.h"
#include "document/anim-diagnostic.h"
#include "document/characters/anim-character.h"
#include "document/characters/anim-skin.h"
#include "document/control/anim-calls.h"

#define MAX_GAP 64
#define MAX_SCALE 64

static void
format_names (const AnimField *field, gconstpointer slot, GString *out)
{
  const GArray *list = *(GArray *const *) slot;

  for (guint i = 0; list != NULL && i < list->len; i++)
    {
      anim_append_escaped (out, g_array_index (list, AnimReference, i).name, ";");
      g_string_append_c (out, ';');
    }
}

static void
visit_names (const AnimField *field, gpointer slot, AnimReferenceFunc func, gpointer data)
{
  GArray *list = *(GArray **) slot;

  for (guint i = 0; list != NULL && i < list->len; i++)
    func (&g_array_index (list, AnimReference, i), field->target, data);
}

static const AnimFieldType names_type = {
  sizeof (GArray *),
  anim_items_parse,
  format_names,
  .foreach_reference = visit_names,
  .item = &anim_reference_type,
};

/* clang-format off */
const AnimField anim_target_fields[ANIM_TARGET_N_FIELDS] = {
  [ANIM_TARGET_FORMAT] = {
    "Format", &anim_text_type, offsetof (AnimTarget, format),
    N_("Format"), N_("The engine or kind of file"), .flags = ANIM_FIELD_REQUIRED },
  [ANIM_TARGET_OUTPUT] = {
    "Output", &anim_text_type, offsetof (AnimTarget, output),
    N_("Folder"), N_("Where the files are written"),
    .flags = ANIM_FIELD_REQUIRED | ANIM_FIELD_PATH },
  [ANIM_TARGET_FILE_NAME] = {
    "FileName", &anim_text_type, offsetof (AnimTarget, file_name),
    N_("File Name"), N_("What the files are named after") },
  [ANIM_TARGET_ANIMATION] = {
    "Animation", &anim_reference_type, offsetof (AnimTarget, animation),
    N_("Animation"), N_("Only this one, and what it needs"), .target = &anim_animation_kind },
  [ANIM_TARGET_CHARACTERS] = {
    "Characters", &names_type, offsetof (AnimTarget, characters),
    N_("Characters"), N_("Only these, and what they need"),
    .target = &anim_character_kind },
  [ANIM_TARGET_ON_SAVE] = {
    "OnSave", &anim_boolean_type, offsetof (AnimTarget, on_save),
    N_("Export on Save"), N_("Whenever the project is saved"), .fallback = "false" },
  [ANIM_TARGET_TRIM] = {
    "Trim", &anim_boolean_type, offsetof (AnimTarget, trim),
    N_("Trim"), N_("Leave out clear edges"), .fallback = "true" },
  [ANIM_TARGET_MERGE] = {
    "Merge", &anim_boolean_type, offsetof (AnimTarget, merge),
    N_("Merge"), N_("Store identical frames once"), .fallback = "true" },
  [ANIM_TARGET_USED_ONLY] = {
    "UsedOnly", &anim_boolean_type, offsetof (AnimTarget, used_only),
    N_("Used Frames Only"), N_("Leave out what no cel shows"), .fallback = "false" },
  [ANIM_TARGET_PADDING] = {
    "Padding", &anim_int_type, offsetof (AnimTarget, padding),
    N_("Padding"), N_("Clear pixels round frames"), .fallback = "1", .max = MAX_GAP },
  [ANIM_TARGET_EXTRUDE] = {
    "Extrude", &anim_int_type, offsetof (AnimTarget, extrude),
    N_("Extrude"), N_("Repeat edge pixels"), .fallback = "0", .max = MAX_GAP },
  [ANIM_TARGET_MAX_SIZE] = {
    "MaxSize", &anim_int_type, offsetof (AnimTarget, max_size),
    N_("Largest Page"), N_("Pixels a side"),
    .fallback = "4096", .min = 1, .max = ANIM_MAX_IMAGE_SIDE },
  [ANIM_TARGET_POWER_OF_TWO] = {
    "PowerOfTwo", &anim_boolean_type, offsetof (AnimTarget, power_of_two),
    N_("Powers of Two"), N_("Sides such as 256 or 512"), .fallback = "false" },
  [ANIM_TARGET_SCALE] = {
    "Scale", &anim_int_type, offsetof (AnimTarget, scale),
    N_("Scale"), N_("Times as large"), .fallback = "1", .min = 1, .max = MAX_SCALE },
  [ANIM_TARGET_FACING] = {
    "Facing", &anim_bearing_type, offsetof (AnimTarget, facing),
    N_("Facing"), N_("Only this one, such as SE") },
  [ANIM_TARGET_SKINS] = {
    "Skins", &names_type, offsetof (AnimTarget, skins),
    N_("Skins"), N_("What is worn"), .target = &anim_skin_kind },
  [ANIM_TARGET_INPUT] = {
    "Input", &anim_calls_type, offsetof (AnimTarget, input),
    N_("Calls"), N_("A take, such as 0:hold=run") },
  [ANIM_TARGET_LENGTH] = {
    "Length", &anim_duration_type, offsetof (AnimTarget, length),
    N_("Length"), N_("Of a take, such as 2000ms") },
  [ANIM_TARGET_PALETTE] = {
    "Palette", &anim_text_type, offsetof (AnimTarget, palette),
    N_("Palette"), N_("The colours to match"), .flags = ANIM_FIELD_PATH },
  [ANIM_TARGET_SEPARATE_HURT_BOXES] = {
    "SeparateHurtBoxes", &anim_boolean_type, offsetof (AnimTarget, separate_hurt_boxes),
    N_("Separate Hurt Boxes"), N_("They don’t report each other"), .fallback = "false" },
};
/* clang-format on */

static gconstpointer
find_skin (const AnimTarget *target, const AnimSnapshot *snapshot, const char *name)
{
  const AnimRecord *animation =
      target->animation.name != NULL
          ? anim_snapshot_find (snapshot, &anim_animation_kind, target->animation.name)
          : NULL;
  gconstpointer character = animation ? anim_record_get_character (animation, snapshot) : NULL;

  if (character == NULL && target->characters != NULL && target->characters->len == 1)
    character = anim_target_look_up (target, snapshot, ANIM_TARGET_FIELD (CHARACTERS), 0, NULL);
  return anim_character_look_up (character, snapshot, &anim_skin_kind, name);
}

/* The first skin that is called @name inside its character. */
static const AnimRecord *
find_short_name (const AnimSnapshot *snapshot, const char *name)
{
  const AnimRecord *skin = NULL;

  while ((skin = anim_snapshot_next (snapshot, &anim_skin_kind, skin)) != NULL)
    if (g_str_equal (anim_record_get_short_name (skin, snapshot), name))
      break;
  return skin;
}

gconstpointer
anim_target_look_up (const AnimTarget *target,
                     const AnimSnapshot *snapshot,
                     const AnimField *field,
                     guint index,
                     GError **error)
{
  gboolean is_skin = field == ANIM_TARGET_FIELD (SKINS);
  const char *name =
      g_array_index (is_skin ? target->skins : target->characters, AnimReference, index).name;
  gconstpointer found = is_skin ? find_skin (target, snapshot, name)
                                : anim_snapshot_find (snapshot, field->target, name);

  if (found == NULL && is_skin && find_short_name (snapshot, name) != NULL)
    anim_fail (error, ANIM_ERROR_NOT_FOUND,
               _ ("There is no skin called “%s” to wear. Did you mean “%s”?"), name,
               find_short_name (snapshot, name)->name);
  else if (found == NULL)
    anim_fail (error, ANIM_ERROR_NOT_FOUND,
               is_skin ? _ ("There is no skin called “%s” to wear")
                       : _ ("There is no character called “%s” to export"),
               name);
  return found;
}

void
anim_target_set_names (AnimTarget *target, const AnimField *field, const char *const *names)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (; *names != NULL; names++)
    {
      anim_append_escaped (text, *names, ";");
      g_string_append_c (text, ';');
    }
  anim_record_set_field (&target->record, field, NULL, text->str, NULL);
}

static void
check_names (AnimCheck *check, const AnimTarget *target, const AnimField *field, const char *code)
{
  const GArray *list = *(GArray **) anim_record_slot (&target->record, field);

  for (guint i = 0; list != NULL && i < list->len; i++)
    {
      g_autoptr (GError) error = NULL;

      if (anim_target_look_up (target, check->snapshot, field, i, &error) == NULL)
        anim_check_report (check, ANIM_SEVERITY_WARNING, code, field, "%s", error->message);
    }
}

static void
check_target (AnimCheck *check, const AnimRecord *record)
{
  const AnimTarget *target = (const AnimTarget *) record;
  const AnimReference *animation = &target->animation;
  const AnimAnimation *first =
      anim_snapshot_get (check->snapshot, &anim_animation_kind, animation->id);
  const char *unknown = first != NULL && target->input != NULL
                            ? anim_calls_find_unknown (target->input, first, check->snapshot)
                            : NULL;

  if (unknown != NULL)
    anim_check_report (check, ANIM_SEVERITY_WARNING, "target-input-missing",
                       ANIM_TARGET_FIELD (INPUT),
                       _ ("A call names “%s”, which the project doesn’t have"), unknown);
  check_names (check, target, ANIM_TARGET_FIELD (CHARACTERS), "target-character-missing");
  check_names (check, target, ANIM_TARGET_FIELD (SKINS), "target-skin-missing");
  if (animation->name != NULL && animation->id == 0)
    anim_check_report (check, ANIM_SEVERITY_WARNING, "target-animation-missing",
                       ANIM_TARGET_FIELD (ANIMATION),
                       _ ("There is no animation called “%s” to export"), animation->name);
}

const AnimKind anim_target_kind = {
  .group = "Target",
  .size = sizeof (AnimTarget),
  .fields = anim_target_fields,
  .n_fields = ANIM_TARGET_N_FIELDS,
  .check = check_target,
};

AnimTarget *
anim_target_new (const char *format_id)
{
  AnimTarget *target = anim_record_new (&anim_target_kind, format_id);

  anim_record_set_field (&target->record, ANIM_TARGET_FIELD (FORMAT), NULL, format_id, NULL);
  return target;
}
