/* How snapshots are stored, for drafts and snapshots alone. */

#pragma once

#include "document/anim-snapshot.h"

/* A record's id is its place in a table that is shared chunk by chunk, so an edit or a comparison
 * touches a chunk or two, however large the project. */
#define ANIM_CHUNK_SIZE 128

typedef struct
{
  AnimRecord *records[ANIM_CHUNK_SIZE];
} AnimChunk;

struct AnimSnapshot
{
  GPtrArray *chunks;
  AnimId next_id;
  GArray *successors; /* for each id, the next in order; ids past its end follow one another */
  int lineage;        /* the same for all that were edited from one new snapshot */
  gpointer cached[ANIM_N_CACHES];
  GDestroyNotify destroy_cached[ANIM_N_CACHES];
};

/* A snapshot that shares all of @base's chunks. @base may be NULL. */
AnimSnapshot *anim_snapshot_share (const AnimSnapshot *base);

/* Where record @id is kept, in a chunk that @snapshot does not share with @base. */
AnimRecord **anim_snapshot_own_slot (AnimSnapshot *snapshot, const AnimSnapshot *base, AnimId id);

/* Brings up to date what the records of @draft, which began as @base, say of each other. Without
 * @all, unchanged records are looked at only if one came, went or changed its name. */
void anim_link_records (AnimDraft *draft, const AnimSnapshot *base, gboolean all);
