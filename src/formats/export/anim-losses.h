/* The report of what an export's files don't hold. Formats add to it with anim_export_note(). */

#pragma once

#include "formats/anim-export.h"

/* An empty array that owns the AnimLoss put in it. */
GPtrArray *anim_losses_new (void);

/* For a format with no player, before its export is flattened: notes turning and skins. */
void anim_losses_note_characters (AnimExport *export);

/* Adds what the export's records use and its format lacks, unless the format has used the same
 * code to say so in its own words. Then puts the minor ones last, and gives each a line in the
 * export's notes. */
void anim_losses_finish (AnimExport *export);

/* Such as “roll”, “nap” and 3 more, cut off after @limit names unless only one is left. Empty if it
 * names no record. */
char *anim_loss_list_names (const AnimLoss *loss, guint limit);
