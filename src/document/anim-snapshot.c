#include "document/anim-snapshot-private.h"

#include <string.h>

#include "core/anim-text.h"
#include "document/anim-animation.h"
#include "document/anim-settings.h"
#include "document/anim-sprite.h"
#include "document/anim-target.h"
#include "document/characters/anim-character.h"
#include "document/characters/anim-facing.h"
#include "document/characters/anim-skin.h"
#include "document/marks/anim-sound.h"
#include "document/tweens/anim-curve.h"
#include "document/volume/anim-volume.h"

const AnimKind *const anim_kinds[] = {
  &anim_settings_kind,
  &anim_sprite_kind,
  &anim_curve_kind,
  &anim_character_kind,
  &anim_animation_kind,
  &anim_facing_kind,
  &anim_skin_kind,
  &anim_sound_kind,
  &anim_volume_kind,
  &anim_target_kind,
  NULL,
};

static void
clear_chunk (gpointer data)
{
  AnimChunk *chunk = data;

  for (int i = 0; i < ANIM_CHUNK_SIZE; i++)
    g_clear_pointer (&chunk->records[i], anim_record_unref);
}

static void
unref_chunk (gpointer chunk)
{
  g_atomic_rc_box_release_full (chunk, clear_chunk);
}

static AnimChunk *
get_chunk (const AnimSnapshot *snapshot, guint index)
{
  return snapshot && index < snapshot->chunks->len ? snapshot->chunks->pdata[index] : NULL;
}

AnimSnapshot *
anim_snapshot_share (const AnimSnapshot *base)
{
  static int lineages;
  AnimSnapshot *snapshot = g_atomic_rc_box_new0 (AnimSnapshot);

  snapshot->chunks = g_ptr_array_new_with_free_func (unref_chunk);
  snapshot->next_id = base != NULL ? base->next_id : ANIM_SETTINGS_ID;
  snapshot->lineage = base != NULL ? base->lineage : g_atomic_int_add (&lineages, 1);
  snapshot->successors =
      base != NULL ? g_array_ref (base->successors) : g_array_new (FALSE, FALSE, sizeof (AnimId));
  for (guint i = 0; get_chunk (base, i) != NULL; i++)
    g_ptr_array_add (snapshot->chunks, g_atomic_rc_box_acquire (get_chunk (base, i)));
  return snapshot;
}

AnimRecord **
anim_snapshot_own_slot (AnimSnapshot *snapshot, const AnimSnapshot *base, AnimId id)
{
  guint index = id / ANIM_CHUNK_SIZE;
  AnimChunk *chunk;

  while (index >= snapshot->chunks->len)
    g_ptr_array_add (snapshot->chunks, g_atomic_rc_box_new0 (AnimChunk));

  chunk = snapshot->chunks->pdata[index];
  if (chunk == get_chunk (base, index))
    {
      chunk = g_atomic_rc_box_dup (sizeof (AnimChunk), chunk);
      for (int i = 0; i < ANIM_CHUNK_SIZE; i++)
        if (chunk->records[i] != NULL)
          anim_record_ref (chunk->records[i]);
      unref_chunk (snapshot->chunks->pdata[index]);
      snapshot->chunks->pdata[index] = chunk;
    }
  chunk->digests[id % ANIM_CHUNK_SIZE] = (AnimDigest){ 0 };
  return &chunk->records[id % ANIM_CHUNK_SIZE];
}

/* A prime spreads like names over the bits. */
guint64
anim_name_get_bit (const char *name)
{
  const char *slash = strrchr (name, '/');

  return G_GUINT64_CONSTANT (1) << anim_hash_any_case (slash != NULL ? slash + 1 : name) % 61;
}

static void
note_ending (AnimReference *reference, const AnimKind *kind, gpointer endings)
{
  *(guint64 *) endings |= anim_name_get_bit (reference->name);
}

void
anim_snapshot_digest (AnimSnapshot *snapshot, const AnimSnapshot *base)
{
  for (AnimChange change = { 0 }; anim_snapshot_next_change (base, snapshot, &change);)
    if (change.after != NULL)
      {
        AnimDigest digest = { change.after->kind, anim_hash_any_case (change.after->name) };

        anim_record_foreach_reference (change.after, note_ending, &digest.endings);
        get_chunk (snapshot, change.id / ANIM_CHUNK_SIZE)->digests[change.id % ANIM_CHUNK_SIZE] =
            digest;
      }
}

AnimDigest
anim_snapshot_get_digest (const AnimSnapshot *snapshot, AnimId id)
{
  const AnimChunk *chunk = snapshot->chunks->pdata[id / ANIM_CHUNK_SIZE];
  const AnimRecord *record = chunk->records[id % ANIM_CHUNK_SIZE];
  AnimDigest digest = chunk->digests[id % ANIM_CHUNK_SIZE];

  return digest.kind != NULL
             ? digest
             : (AnimDigest){ record->kind, anim_hash_any_case (record->name), G_MAXUINT64 };
}

AnimSnapshot *
anim_snapshot_new (void)
{
  AnimSnapshot *snapshot = anim_snapshot_share (NULL);
  AnimRecord *settings = anim_record_new (&anim_settings_kind, "");

  settings->id = snapshot->next_id++;
  *anim_snapshot_own_slot (snapshot, NULL, settings->id) = settings;
  return snapshot;
}

AnimSnapshot *
anim_snapshot_ref (const AnimSnapshot *snapshot)
{
  return g_atomic_rc_box_acquire ((AnimSnapshot *) snapshot);
}

static void
clear_snapshot (gpointer data)
{
  AnimSnapshot *snapshot = data;

  for (int i = 0; i < ANIM_N_CACHES; i++)
    g_clear_pointer (&snapshot->cached[i], snapshot->destroy_cached[i]);
  g_ptr_array_unref (snapshot->chunks);
  g_array_unref (snapshot->successors);
}

void
anim_snapshot_unref (AnimSnapshot *snapshot)
{
  g_atomic_rc_box_release_full (snapshot, clear_snapshot);
}

gconstpointer
anim_snapshot_get (const AnimSnapshot *snapshot, const AnimKind *kind, AnimId id)
{
  const AnimChunk *chunk = get_chunk (snapshot, id / ANIM_CHUNK_SIZE);
  const AnimRecord *record = chunk != NULL ? chunk->records[id % ANIM_CHUNK_SIZE] : NULL;
  const AnimKind *known = record != NULL ? chunk->digests[id % ANIM_CHUNK_SIZE].kind : NULL;

  return record != NULL && (kind == NULL || (known != NULL ? known : record->kind) == kind) ? record
                                                                                            : NULL;
}

static AnimId
get_successor (const AnimSnapshot *snapshot, AnimId id)
{
  return id < snapshot->successors->len ? g_array_index (snapshot->successors, AnimId, id) : id + 1;
}

AnimId
anim_snapshot_next_id (const AnimSnapshot *snapshot, const AnimKind *kind, AnimId id)
{
  while ((id = get_successor (snapshot, id)) < snapshot->next_id)
    if (anim_snapshot_get (snapshot, kind, id) != NULL)
      return id;
  return 0;
}

gconstpointer
anim_snapshot_next (const AnimSnapshot *snapshot, const AnimKind *kind, gconstpointer record)
{
  AnimId id = record != NULL ? ((const AnimRecord *) record)->id : 0;

  return anim_snapshot_get (snapshot, NULL, anim_snapshot_next_id (snapshot, kind, id));
}

gconstpointer
anim_snapshot_find (const AnimSnapshot *snapshot, const AnimKind *kind, const char *name)
{
  guint hash = anim_hash_any_case (name);

  for (AnimId id = 0; (id = anim_snapshot_next_id (snapshot, kind, id)) != 0;)
    {
      const AnimDigest *digest =
          &get_chunk (snapshot, id / ANIM_CHUNK_SIZE)->digests[id % ANIM_CHUNK_SIZE];
      const AnimRecord *record = anim_snapshot_get (snapshot, NULL, id);

      if ((digest->kind == NULL || digest->name == hash) && g_str_equal (record->name, name))
        return record;
    }
  return NULL;
}

guint
anim_snapshot_count (const AnimSnapshot *snapshot, const AnimKind *kind)
{
  gconstpointer record = NULL;
  guint count = 0;

  while ((record = anim_snapshot_next (snapshot, kind, record)) != NULL)
    count++;
  return count;
}

gpointer
anim_snapshot_get_cached (const AnimSnapshot *snapshot,
                          AnimCache cache,
                          gpointer (*make) (const AnimSnapshot *snapshot),
                          GDestroyNotify destroy)
{
  AnimSnapshot *own = (AnimSnapshot *) snapshot;

  if (g_once_init_enter (&own->cached[cache]))
    {
      own->destroy_cached[cache] = destroy;
      g_once_init_leave (&own->cached[cache], make (snapshot));
    }
  return own->cached[cache];
}

gboolean
anim_snapshot_next_change (const AnimSnapshot *before,
                           const AnimSnapshot *after,
                           AnimChange *change)
{
  while (++change->id < MAX (before->next_id, after->next_id))
    {
      guint chunk = change->id / ANIM_CHUNK_SIZE;

      change->before = anim_snapshot_get (before, NULL, change->id);
      change->after = anim_snapshot_get (after, NULL, change->id);
      if (change->before != change->after)
        return TRUE;
      if (get_chunk (before, chunk) == get_chunk (after, chunk))
        change->id = (chunk + 1) * ANIM_CHUNK_SIZE - 1;
    }
  return FALSE;
}

static const AnimRecord *
next_common (const AnimSnapshot *snapshot,
             const AnimSnapshot *other,
             const AnimKind *kind,
             const AnimRecord *record)
{
  do
    record = anim_snapshot_next (snapshot, kind, record);
  while (record != NULL && anim_snapshot_get (other, kind, record->id) == NULL);
  return record;
}

gboolean
anim_snapshot_is_reordered (const AnimSnapshot *a, const AnimSnapshot *b)
{
  for (const AnimKind *const *kind = anim_kinds; a->successors != b->successors && *kind; kind++)
    for (const AnimRecord *first = NULL, *second = NULL;
         (first = next_common (a, b, *kind, first)) &&
         (second = next_common (b, a, *kind, second));)
      if (first->id != second->id)
        return TRUE;
  return FALSE;
}

gboolean
anim_snapshot_equal (const AnimSnapshot *a, const AnimSnapshot *b)
{
  for (AnimChange change = { 0 }; anim_snapshot_next_change (a, b, &change);)
    if (change.before == NULL || change.after == NULL ||
        !anim_record_equal (change.before, change.after))
      return FALSE;
  return !anim_snapshot_is_reordered (a, b);
}

/* Clears *@data, which is an id, if @reference has it. */
static void
strike_id (AnimReference *reference, const AnimKind *kind, gpointer data)
{
  if (reference->id == *(AnimId *) data)
    *(AnimId *) data = 0;
}

/* A sprite only remembers what became of its tags, which is no use of them. */
gboolean
anim_snapshot_refers_to (const AnimSnapshot *snapshot, const AnimRecord *target)
{
  const AnimRecord *record = NULL;
  AnimId wanted = target->id;

  while (wanted != 0 && (record = anim_snapshot_next (snapshot, NULL, record)) != NULL)
    if (record->kind != &anim_sprite_kind)
      anim_record_foreach_reference (record, strike_id, &wanted);
  return wanted == 0;
}

gboolean
anim_snapshot_shares_ids (const AnimSnapshot *a, const AnimSnapshot *b)
{
  return a->lineage == b->lineage;
}
