/* What exporting the current target would write, worked out in a job without writing anything.
 *
 * Signal "changed": the outlook is another, or work on a new one began.
 * Signal "picture-changed": the picture is another. */

#pragma once

#include "document/compile/anim-playthrough.h"
#include "formats/export/anim-export-plan.h"
#include "model/anim-session.h"

#define ANIM_TYPE_EXPORT_PREVIEW (anim_export_preview_get_type ())
G_DECLARE_FINAL_TYPE (AnimExportPreview, anim_export_preview, ANIM, EXPORT_PREVIEW, GObject)

typedef struct
{
  const AnimExport *export; /* NULL if it fails */
  char *failure;
  AnimExportPlan *plan;
  char *folder;          /* where the target's really leads */
  gboolean outside_game; /* it is for Godot, which can't load files from that folder */
  gboolean trusted;      /* see anim_target_set_trusts() */
} AnimOutlook;

AnimExportPreview *anim_export_preview_new (AnimSession *session);

/* Starts again if the project or the current target has changed, or with @force in any case. */
void anim_export_preview_update (AnimExportPreview *self, gboolean force);

/* The latest, valid until "changed". While an edit to the same target is being worked out it is the
 * one from before; for another target it is NULL. */
const AnimOutlook *anim_export_preview_get_outlook (AnimExportPreview *self);
gboolean anim_export_preview_is_busy (AnimExportPreview *self);

/* Decodes one of the export's files, or with NULL none. */
void anim_export_preview_show_file (AnimExportPreview *self, const AnimBlob *file);

/* That file as it plays, or NULL. */
const AnimPlaythrough *anim_export_preview_get_picture (AnimExportPreview *self);
