/* What writing an export would do to its folder. Finding out blocks, and suits any thread. */

#pragma once

#include "formats/anim-export.h"
#include "formats/export/anim-export-record.h"

typedef enum
{
  ANIM_FILE_CURRENT,
  ANIM_FILE_STALE,
  ANIM_FILE_MISSING,
  ANIM_FILE_FOREIGN, /* something is there that this project did not write */
} AnimFileState;

/* Names are relative to the folder. */
typedef struct
{
  GArray *states;     /* an AnimFileState for each of the export's files */
  guint n_changes;    /* how many of those are not current */
  GPtrArray *foreign; /* the names of those that are foreign */
  GPtrArray *kept_as; /* what each of these is called after the export */
  GPtrArray *tail;    /* files of this project past the end of a numbered run, which are removed */
  GPtrArray *strays;  /* files there that no project is known to have written, which stay */

  /* For anim_export_write(). */
  char *folder;
  AnimExportRecord *record;
} AnimExportPlan;

/* Writes nothing. Fails if a file would land on, or among, what the project reads. */
AnimExportPlan *anim_export_plan_new (const AnimExport *export, const char *folder, GError **error);
void anim_export_plan_free (AnimExportPlan *plan);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AnimExportPlan, anim_export_plan_free)
