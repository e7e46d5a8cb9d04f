/* The text behind a snapshot that was opened from another program's file, and is saved back into
 * it. The only kind so far is a Westwood INI.
 *
 * It never changes. Edits live in the records, and saving works out how the text must differ, so
 * undo needs nothing from it. The settings get a new one only from a fix of the text itself, and
 * from an edit that adds or removes a unit or a sequence. */

#pragma once

#include "document/anim-rules.h"

typedef struct AnimBacking AnimBacking;

/* The start of an atomic reference-counted box. */
struct AnimBacking
{
  GDestroyNotify clear;
  const char *path;         /* absolute, of the main file */
  const AnimRuleSet *rules; /* the only ones that it can have; it holds their keys and no more */

  /* Makes the edits that follow from the draft's own, such as a section's from its base's. */
  void (*settle) (const AnimBacking *backing, AnimDraft *draft, const AnimSnapshot *before);
  void (*check) (const AnimBacking *backing, AnimCheck *check);

  /* The AnimBlob to save, with the main file at @path. */
  GPtrArray *(*format) (const AnimSnapshot *snapshot, const char *path, GError **error);

  /* Lines are counted as a save of @snapshot would leave them. */
  AnimLocation (*locate) (const AnimSnapshot *snapshot, const AnimDiagnostic *problem);

  /* Fails for an edit that the text has no way to say. */
  gboolean (*allows) (const AnimSnapshot *before, const AnimSnapshot *after, GError **error);
};

/* NULL for a project, and for imported art. */
const AnimBacking *anim_snapshot_get_backing (const AnimSnapshot *snapshot);

/* Takes @backing, which is NULL to make a project of the draft. */
void anim_draft_set_backing (AnimDraft *draft, AnimBacking *backing);
