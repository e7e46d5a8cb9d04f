/* Bringing unsaved edits together with what someone else has saved. */

#pragma once

#include "formats/merge/anim-merge.h"
#include "model/files/anim-loaded.h"

typedef struct
{
  GPtrArray *known;   /* the AnimBlob that both sides started from */
  GPtrArray *theirs;  /* those of them that have changed on the disk */
  AnimSnapshot *mine; /* NULL when there are no edits */
  GStrv previews;
  AnimMergeSide winner;

  /* The results. */
  AnimLoaded *disk;
  AnimLoaded *merged;   /* NULL if the disk has all that there is to keep */
  GPtrArray *conflicts; /* as anim_merge() names them */
} AnimMerging;

/* Blocks. Fails if the disk's version can't be read, or the two make no sense together. */
gboolean anim_merging_run (AnimMerging *merging, GCancellable *cancellable, GError **error);

void anim_merging_clear (AnimMerging *merging);
