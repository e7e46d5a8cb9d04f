/* A target: one export that the project remembers, with its format, folder and options. */

#pragma once

#include "document/anim-snapshot.h"
#include "document/anim-timing.h"
#include "document/characters/anim-bearing.h"

typedef struct
{
  AnimRecord record;
  char *format;            /* an AnimFormat's id, perhaps one of a later release */
  char *output;            /* the folder */
  char *file_name;         /* what its files are named after; NULL for the project */
  AnimReference animation; /* the only one to export; it has no name for the whole project */
  GArray *characters;      /* of AnimReference: the only ones to export; or NULL */
  gboolean on_save;

  /* For atlases. */
  gboolean trim, merge, used_only;
  int padding, extrude, max_size;
  gboolean power_of_two;

  /* For pictures. */
  int scale;
  AnimBearing facing;  /* the only one to draw, if it is known */
  GArray *skins;       /* of AnimReference: those to wear; or NULL */
  GArray *input;       /* of AnimCall: those of a take; or NULL */
  AnimDuration length; /* of a take */

  char *palette; /* the file of colours, for indexed art; or NULL */
  gboolean separate_hurt_boxes;
} AnimTarget;

typedef enum
{
  ANIM_TARGET_FORMAT,
  ANIM_TARGET_OUTPUT,
  ANIM_TARGET_FILE_NAME,
  ANIM_TARGET_ANIMATION,
  ANIM_TARGET_CHARACTERS,
  ANIM_TARGET_ON_SAVE,
  ANIM_TARGET_TRIM,
  ANIM_TARGET_MERGE,
  ANIM_TARGET_USED_ONLY,
  ANIM_TARGET_PADDING,
  ANIM_TARGET_EXTRUDE,
  ANIM_TARGET_MAX_SIZE,
  ANIM_TARGET_POWER_OF_TWO,
  ANIM_TARGET_SCALE,
  ANIM_TARGET_FACING,
  ANIM_TARGET_SKINS,
  ANIM_TARGET_INPUT,
  ANIM_TARGET_LENGTH,
  ANIM_TARGET_PALETTE,
  ANIM_TARGET_SEPARATE_HURT_BOXES,
  ANIM_TARGET_N_FIELDS,
} AnimTargetField;

extern const AnimKind anim_target_kind;
extern const AnimField anim_target_fields[ANIM_TARGET_N_FIELDS];

/* The row of the table for a field, such as ANIM_TARGET_FIELD (MAX_SIZE). */
#define ANIM_TARGET_FIELD(name) (&anim_target_fields[ANIM_TARGET_##name])

/* One that is in no project yet, named after its format, with every option at its default. */
AnimTarget *anim_target_new (const char *format_id);

/* The record that an entry of the target's Characters or Skins names. A skin is looked for in the
 * characters that the target exports, and then by its full name. */
gconstpointer anim_target_look_up (const AnimTarget *target,
                                   const AnimSnapshot *snapshot,
                                   const AnimField *field,
                                   guint index,
                                   GError **error);

/* Sets its Characters or Skins to the NULL-terminated @names. */
void anim_target_set_names (AnimTarget *target, const AnimField *field, const char *const *names);

static inline void
anim_target_unref (AnimTarget *target)
{
  anim_record_unref (&target->record);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AnimTarget, anim_target_unref)
