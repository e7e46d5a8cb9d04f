/* Undo, as a list of snapshots. There are no inverse operations to get wrong. */

#pragma once

#include "document/anim-snapshot.h"

typedef struct AnimHistory AnimHistory;

AnimHistory *anim_history_new (const AnimSnapshot *first);
void anim_history_free (AnimHistory *history);

const AnimSnapshot *anim_history_get_current (const AnimHistory *history);

/* Adds a step and forgets what could be redone. It replaces the latest step instead if both have
 * the same @merge_key, which may be NULL, and nothing has sealed that step. */
void anim_history_push (AnimHistory *history,
                        const AnimSnapshot *snapshot,
                        const char *label,
                        const char *merge_key);

/* Puts @snapshot in the place of the current step's. All the steps stay. */
void anim_history_amend (AnimHistory *history, const AnimSnapshot *snapshot);

/* Unloads the art of the steps farthest from the current one, as anim-art-budget.h says. */
void anim_history_unload_old_art (AnimHistory *history, const AnimSnapshot *saved);

/* Keeps the next step from merging with the latest. */
void anim_history_seal (AnimHistory *history);

/* How many steps can be undone. */
guint anim_history_count_steps (const AnimHistory *history);

/* What undo or redo would be about, or NULL when there is no such step. */
const char *anim_history_get_undo_label (const AnimHistory *history);
const char *anim_history_get_redo_label (const AnimHistory *history);

/* Each does nothing when there is no such step. */
void anim_history_undo (AnimHistory *history);
void anim_history_redo (AnimHistory *history);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AnimHistory, anim_history_free)
