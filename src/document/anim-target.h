/* A target: one export that the project remembers, with its format, folder and options. */

#pragma once

#include "document/anim-snapshot.h"

typedef struct
{
  AnimRecord record;
  char *format;            /* an AnimFormat's id, perhaps one of a later release */
  char *output;            /* the folder */
  char *file_name;         /* what its files are named after; NULL for the project */
  AnimReference animation; /* the only one to export; it has no name for the whole project */
  gboolean on_save;

  /* For atlases. */
  gboolean trim, merge;
  int padding, extrude, max_size;
  gboolean power_of_two;

  int scale;     /* for pictures */
  char *palette; /* the file of colours, for indexed art; or NULL */
} AnimTarget;

typedef enum
{
  ANIM_TARGET_FORMAT,
  ANIM_TARGET_OUTPUT,
  ANIM_TARGET_FILE_NAME,
  ANIM_TARGET_ANIMATION,
  ANIM_TARGET_ON_SAVE,
  ANIM_TARGET_TRIM,
  ANIM_TARGET_MERGE,
  ANIM_TARGET_PADDING,
  ANIM_TARGET_EXTRUDE,
  ANIM_TARGET_MAX_SIZE,
  ANIM_TARGET_POWER_OF_TWO,
  ANIM_TARGET_SCALE,
  ANIM_TARGET_PALETTE,
  ANIM_TARGET_N_FIELDS,
} AnimTargetField;

extern const AnimKind anim_target_kind;
extern const AnimField anim_target_fields[ANIM_TARGET_N_FIELDS];

/* The row of the table for a field, such as ANIM_TARGET_FIELD (MAX_SIZE). */
#define ANIM_TARGET_FIELD(name) (&anim_target_fields[ANIM_TARGET_##name])

/* One that is in no project yet, named after its format, with every option at its default. */
AnimTarget *anim_target_new (const char *format_id);

static inline void
anim_target_unref (AnimTarget *target)
{
  anim_record_unref (&target->record);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AnimTarget, anim_target_unref)
