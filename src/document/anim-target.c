#include "document/anim-target.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"
#include "document/anim-animation.h"
#include "document/anim-diagnostic.h"

#define MAX_GAP 64
#define MAX_SCALE 64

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
  [ANIM_TARGET_ON_SAVE] = {
    "OnSave", &anim_boolean_type, offsetof (AnimTarget, on_save),
    N_("Export on Save"), N_("Whenever the project is saved"), .fallback = "false" },
  [ANIM_TARGET_TRIM] = {
    "Trim", &anim_boolean_type, offsetof (AnimTarget, trim),
    N_("Trim"), N_("Leave out clear edges"), .fallback = "true" },
  [ANIM_TARGET_MERGE] = {
    "Merge", &anim_boolean_type, offsetof (AnimTarget, merge),
    N_("Merge"), N_("Store identical frames once"), .fallback = "true" },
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
  [ANIM_TARGET_PALETTE] = {
    "Palette", &anim_text_type, offsetof (AnimTarget, palette),
    N_("Palette"), N_("The colours to match"), .flags = ANIM_FIELD_PATH },
};
/* clang-format on */

static void
check_target (AnimCheck *check, const AnimRecord *record)
{
  const AnimReference *animation = &((const AnimTarget *) record)->animation;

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
