/* The questions that stand between the user and lost work. Each is on screen when it is returned,
 * and answers with its "response" signal: "close" if it is dismissed, or one of those named here.
 */

#pragma once

#include <adwaita.h>

#include "model/files/anim-disk-state.h"
#include "model/files/anim-recovery.h"

/* "save" or "discard". */
GtkWindow *anim_question_unsaved (GtkWindow *parent, const char *title);

/* "mine" or "theirs"; or for versions that can't be merged, "overwrite" or "save-as". */
GtkWindow *anim_question_conflict (GtkWindow *parent, const AnimConflict *conflict);

/* "restore" or "discard". */
GtkWindow *anim_question_recovery (GtkWindow *parent, const AnimRecovery *recovery);
