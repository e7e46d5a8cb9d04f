/* A session's targets at one moment, for a job. The functions block, and suit any thread. */

#pragma once

#include "formats/export/anim-batch.h"

typedef struct
{
  AnimSnapshot *snapshot; /* what to export */
  AnimSnapshot *targets;  /* what holds the targets; usually the same */
  char *path;             /* as for anim_export_new() */
  GStrv accepted;         /* the folders that the user has chosen or confirmed in this window */
} AnimTargetSet;

void anim_target_set_free (AnimTargetSet *set);

/* One with all the targets. */
AnimBatch *anim_target_set_new_batch (const AnimTargetSet *set);

/* Whether the target may be run without showing the user its folder, which whoever made the
 * project chose. It may if that lies within the project's own, or the user has accepted it. */
gboolean anim_target_set_trusts (const AnimTargetSet *set, const AnimTarget *target);

/* Keeps the user's acceptances for later sessions with this project. */
void anim_target_set_remember (const AnimTargetSet *set);

/* A job's message without the project's path in front, which the window doesn't need. */
const char *anim_target_set_find_cause (const AnimTargetSet *set, const GError *error);
