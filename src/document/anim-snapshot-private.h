/* How snapshots are stored, for drafts and snapshots alone. */

#pragma once

#include "document/anim-snapshot.h"

/* A record's id is its place in a table that is shared chunk by chunk, so an edit or a comparison
 * touches a chunk or two, however large the project. */
#define ANIM_CHUNK_SIZE 128

/* What lets a search pass over a record without reading it, which is slow in a large project. */
typedef struct
{
  const AnimKind *kind;
  guint name;      /* its anim_hash_any_case() */
  guint64 endings; /* anim_name_get_bit() of each name that it mentions */
} AnimDigest;

typedef struct
{
  AnimRecord *records[ANIM_CHUNK_SIZE];
  AnimDigest digests[ANIM_CHUNK_SIZE]; /* zeroed for a record that a draft may yet change */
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

/* A bit that stands for what follows the last slash, which is the same however a name is spelled.
 */
guint64 anim_name_get_bit (const char *name);

/* Notes the digests of the records that differ from @base's, once they will change no more. */
void anim_snapshot_digest (AnimSnapshot *snapshot, const AnimSnapshot *base);

/* That of a record that exists. One that may yet change has every ending. */
AnimDigest anim_snapshot_get_digest (const AnimSnapshot *snapshot, AnimId id);

/* The id of the next record of @kind, or of any, after @id, or first after 0. At the end it is 0.
 */
AnimId anim_snapshot_next_id (const AnimSnapshot *snapshot, const AnimKind *kind, AnimId id);

/* Brings up to date what the records of @draft, which began as @base, say of each other. Without
 * @all, unchanged records are looked at only if one came, went or changed its name. */
void anim_link_records (AnimDraft *draft, const AnimSnapshot *base, gboolean all);
