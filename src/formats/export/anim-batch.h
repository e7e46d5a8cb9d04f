/* A project's targets, exported side by side so that none writes over another's files. Every
 * function here blocks, and may be called on any thread. */

#pragma once

#include "formats/anim-export.h"

typedef struct AnimBatch AnimBatch;

/* @path is as for anim_export_new(). */
AnimBatch *anim_batch_new (const AnimSnapshot *snapshot, const char *path);
void anim_batch_free (AnimBatch *batch);

/* Add every target, even those that won't be run this time: their files are on the disk too. */
void anim_batch_add (AnimBatch *batch, const AnimTarget *target);

/* The files of a target that was added, in memory; the batch owns them. It fails if another target
 * has different content for one of them. Files that are the same in both are shared. */
const AnimExport *
anim_batch_prepare (AnimBatch *batch, const AnimTarget *target, const AnimJob *job, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AnimBatch, anim_batch_free)
