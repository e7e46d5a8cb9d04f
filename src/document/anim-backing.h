/* The text behind a snapshot that was opened from a game's INI, and is saved back into it.
 *
 * It never changes. Edits live in the records, and saving works out how the text must differ, so
 * undo needs nothing from it. Only a fix of the text itself gives the settings a new one. */

#pragma once

#include "document/anim-diagnostic.h"

typedef struct AnimBacking AnimBacking;

/* The start of an atomic reference-counted box. */
struct AnimBacking
{
  GDestroyNotify clear;
  void (*settle) (const AnimBacking *backing, AnimDraft *draft, const AnimSnapshot *before);
  void (*check) (const AnimBacking *backing, AnimCheck *check);
};

/* NULL unless the snapshot was opened from an INI. */
const AnimBacking *anim_snapshot_get_backing (const AnimSnapshot *snapshot);

/* Takes @backing, which is NULL to make a project of the draft. */
void anim_draft_set_backing (AnimDraft *draft, AnimBacking *backing);

/* Makes the edits that follow from the draft's own, such as a section's from those of its base. */
void anim_draft_settle (AnimDraft *draft, const AnimSnapshot *before);

void anim_backing_unref (AnimBacking *backing);
