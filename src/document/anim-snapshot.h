/* A snapshot is a whole project at one moment, and never changes. An edit is a draft: it starts
 * from a snapshot and ends as a new one that shares every record it left alone. */

#pragma once

#include "document/anim-record.h"

typedef struct AnimDraft AnimDraft;

/* Every snapshot has the project's settings as its first record. */
#define ANIM_SETTINGS_ID 1

/* Every kind of record, in the order that the project file has them, then NULL. */
extern const AnimKind *const anim_kinds[];

AnimSnapshot *anim_snapshot_new (void);
AnimSnapshot *anim_snapshot_ref (const AnimSnapshot *snapshot);
void anim_snapshot_unref (AnimSnapshot *snapshot);

/* The record with that id, or NULL if there is none or it is not of @kind. NULL is any kind. */
gconstpointer anim_snapshot_get (const AnimSnapshot *snapshot, const AnimKind *kind, AnimId id);

/* The first record of @kind (NULL for any) after @record (NULL to begin). They come oldest
 * first, unless they have been put in another order. */
gconstpointer
anim_snapshot_next (const AnimSnapshot *snapshot, const AnimKind *kind, gconstpointer record);

/* These two look through every record. */
gconstpointer
anim_snapshot_find (const AnimSnapshot *snapshot, const AnimKind *kind, const char *name);
guint anim_snapshot_count (const AnimSnapshot *snapshot, const AnimKind *kind);

/* Whether any record names @target. */
gboolean anim_snapshot_refers_to (const AnimSnapshot *snapshot, const AnimRecord *target);

typedef enum
{
  ANIM_CACHE_RULES,
  ANIM_CACHE_BACKING,
  ANIM_CACHE_BACKING_NAMES,
  ANIM_N_CACHES,
} AnimCache;

/* Something worked out from the whole of a finished snapshot, which lives as long as it does. The
 * first caller's @make fills the slot. Safe from any thread. */
gpointer anim_snapshot_get_cached (const AnimSnapshot *snapshot,
                                   AnimCache cache,
                                   gpointer (*make) (const AnimSnapshot *snapshot),
                                   GDestroyNotify destroy);

/* A record that differs between two snapshots, with NULL for the side that lacks it. */
typedef struct
{
  const AnimRecord *before, *after;
  AnimId id;
} AnimChange;

/* Steps through those, oldest first, from a zeroed AnimChange. The cost follows their number. */
gboolean anim_snapshot_next_change (const AnimSnapshot *before,
                                    const AnimSnapshot *after,
                                    AnimChange *change);

/* Whether two records of one kind have changed places, which is no change to either. */
gboolean anim_snapshot_is_reordered (const AnimSnapshot *a, const AnimSnapshot *b);

/* Whether they hold the same records with the same values in the same order, shared or not. */
gboolean anim_snapshot_equal (const AnimSnapshot *a, const AnimSnapshot *b);

/* Whether an id means the same record in both. It doesn't if they were read separately. */
gboolean anim_snapshot_shares_ids (const AnimSnapshot *a, const AnimSnapshot *b);

AnimDraft *anim_draft_new (const AnimSnapshot *base);
void anim_draft_free (AnimDraft *draft);

/* The draft's records as they stand, to read. References are not yet up to date. */
const AnimSnapshot *anim_draft_peek (const AnimDraft *draft);

/* Takes a new record and gives it an id. It may still be changed until the draft is finished.
 * The caller keeps names distinct within a kind. */
AnimId anim_draft_add (AnimDraft *draft, gpointer record);

/* The draft's own copy of a record, to change. */
gpointer anim_draft_edit (AnimDraft *draft, AnimId id);

/* Takes @record, a changed copy of one of the draft's, in the place of that one. */
void anim_draft_replace (AnimDraft *draft, gpointer record);

void anim_draft_remove (AnimDraft *draft, AnimId id);

/* Puts the records @ids, a GArray of AnimId, in that order in front of the record @before, which
 * may be one of them, or with 0 at the end. They keep their ids. */
void anim_draft_move (AnimDraft *draft, const GArray *ids, AnimId before);

/* Makes the draft's records of @kind those of @other, another state of the same project that has
 * no later ids than the draft. */
void anim_draft_take_kind (AnimDraft *draft, const AnimSnapshot *other, const AnimKind *kind);

/* Fails for an empty name, or one that another record of the kind has. A character's
 * animations and skins are renamed with it. */
gboolean anim_draft_rename (AnimDraft *draft, AnimId id, const char *name, GError **error);

/* @wanted, or if a record of @kind has that, the first free one of "@wanted 2", "@wanted 3"… A
 * literal record's has no space. */
char *anim_draft_pick_name (const AnimDraft *draft, const AnimKind *kind, const char *wanted);

/* Brings references up to date now, for an edit in two steps of which the second reads them. */
void anim_draft_link (AnimDraft *draft);

/* Brings references and derived members up to date. The draft can then only be freed. */
AnimSnapshot *anim_draft_finish (AnimDraft *draft);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AnimSnapshot, anim_snapshot_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (AnimDraft, anim_draft_free)
