#include "document/anim-snapshot-private.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"
#include "core/anim-text.h"
#include "document/anim-backing.h"
#include "document/anim-sprite-users.h"
#include "document/characters/anim-character.h"
#include "document/characters/anim-facing.h"
#include "document/reload/anim-reload.h"

struct AnimDraft
{
  AnimSnapshot *base;
  AnimSnapshot *result;

  /* Both are NULL until anim_draft_list_users() is called. */
  GHashTable *users; /* from a sprite's id to a set of animations' ids */
  GArray *touched;   /* the ids of the records that may have changed since the last call */
};

static void
forget_users (AnimDraft *draft)
{
  g_clear_pointer (&draft->users, g_hash_table_unref);
  g_clear_pointer (&draft->touched, g_array_unref);
}

static AnimRecord **
own_slot (AnimDraft *draft, AnimId id)
{
  if (draft->touched != NULL)
    g_array_append_val (draft->touched, id);
  return anim_snapshot_own_slot (draft->result, draft->base, id);
}

static GHashTable *
get_users (AnimDraft *draft, AnimId sprite)
{
  if (!g_hash_table_contains (draft->users, GUINT_TO_POINTER (sprite)))
    g_hash_table_insert (draft->users, GUINT_TO_POINTER (sprite), g_hash_table_new (NULL, NULL));
  return g_hash_table_lookup (draft->users, GUINT_TO_POINTER (sprite));
}

static void
note_user (AnimDraft *draft, AnimId id)
{
  const AnimAnimation *animation = anim_snapshot_get (draft->result, &anim_animation_kind, id);
  const AnimFacing *facing;

  if (animation == NULL)
    return;

  g_hash_table_add (get_users (draft, animation->sprite.id), GUINT_TO_POINTER (id));
  for (guint i = 0; (facing = anim_record_get_facing (&animation->record, i)) != NULL; i++)
    if (facing->sprite.id != 0)
      g_hash_table_add (get_users (draft, facing->sprite.id), GUINT_TO_POINTER (id));
}

GArray *
anim_draft_list_users (AnimDraft *draft, AnimId id)
{
  GArray *ids = g_array_new (FALSE, FALSE, sizeof (AnimId));
  GHashTableIter iter;
  gpointer user;

  if (draft->users == NULL)
    {
      draft->users = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_hash_table_unref);
      draft->touched = g_array_new (FALSE, FALSE, sizeof (AnimId));
      for (AnimId each = ANIM_SETTINGS_ID; each < draft->result->next_id; each++)
        note_user (draft, each);
    }
  for (guint i = 0; i < draft->touched->len; i++)
    note_user (draft, g_array_index (draft->touched, AnimId, i));
  g_array_set_size (draft->touched, 0);

  for (g_hash_table_iter_init (&iter, get_users (draft, id));
       g_hash_table_iter_next (&iter, &user, NULL);)
    g_array_append_vals (ids, &(AnimId){ GPOINTER_TO_UINT (user) }, 1);
  return ids;
}

AnimDraft *
anim_draft_new (const AnimSnapshot *base)
{
  AnimDraft *draft = g_new0 (AnimDraft, 1);

  draft->base = anim_snapshot_ref (base);
  draft->result = anim_snapshot_share (base);
  return draft;
}

void
anim_draft_free (AnimDraft *draft)
{
  anim_snapshot_unref (draft->base);
  g_clear_pointer (&draft->result, anim_snapshot_unref);
  forget_users (draft);
  g_free (draft);
}

const AnimSnapshot *
anim_draft_peek (const AnimDraft *draft)
{
  return draft->result;
}

static gboolean
is_literal (const AnimDraft *draft, const AnimKind *kind)
{
  return kind->follows_rules && anim_snapshot_get_rules (draft->result)->literal;
}

AnimId
anim_draft_add (AnimDraft *draft, gpointer record)
{
  AnimId id = draft->result->next_id++;

  ((AnimRecord *) record)->id = id;
  ((AnimRecord *) record)->literal = is_literal (draft, ((AnimRecord *) record)->kind);
  *own_slot (draft, id) = record;
  return id;
}

gpointer
anim_draft_edit (AnimDraft *draft, AnimId id)
{
  AnimRecord **slot = own_slot (draft, id);
  AnimRecord *record = *slot;

  g_assert (record != NULL);

  if (record == anim_snapshot_get (draft->base, NULL, id))
    {
      *slot = anim_record_copy (record);
      anim_record_unref (record);
    }
  (*slot)->literal = is_literal (draft, (*slot)->kind);
  return *slot;
}

void
anim_draft_replace (AnimDraft *draft, gpointer record)
{
  AnimRecord **slot = own_slot (draft, ((AnimRecord *) record)->id);

  g_clear_pointer (slot, anim_record_unref);
  *slot = record;
}

void
anim_draft_remove (AnimDraft *draft, AnimId id)
{
  g_assert (id != ANIM_SETTINGS_ID);

  g_clear_pointer (own_slot (draft, id), anim_record_unref);
}

void
anim_draft_move (AnimDraft *draft, const GArray *ids, AnimId before)
{
  AnimSnapshot *snapshot = draft->result;
  g_autofree gboolean *moves = g_new0 (gboolean, snapshot->next_id);
  g_autoptr (GArray) order = g_array_new (FALSE, FALSE, sizeof (AnimId));
  GArray *successors = g_array_new (FALSE, FALSE, sizeof (AnimId));
  const AnimRecord *record = NULL;

  for (guint i = 0; i < ids->len; i++)
    moves[g_array_index (ids, AnimId, i)] = TRUE;
  do
    {
      record = anim_snapshot_next (snapshot, NULL, record);
      if (before == (record != NULL ? record->id : 0))
        g_array_append_vals (order, ids->data, ids->len);
      if (record != NULL && !moves[record->id])
        g_array_append_val (order, record->id);
    }
  while (record != NULL);

  /* An id that is free now keeps a place, since a record may be put back under it. */
  for (AnimId id = ANIM_SETTINGS_ID; id < snapshot->next_id; id++)
    if (anim_snapshot_get (snapshot, NULL, id) == NULL)
      g_array_append_val (order, id);
  g_array_append_val (order, snapshot->next_id);

  g_array_set_size (successors, snapshot->next_id);
  for (guint i = 0; i < order->len; i++)
    g_array_index (successors, AnimId, i > 0 ? g_array_index (order, AnimId, i - 1) : 0) =
        g_array_index (order, AnimId, i);
  g_array_unref (snapshot->successors);
  snapshot->successors = successors;
}

void
anim_draft_take_kind (AnimDraft *draft, const AnimSnapshot *other, const AnimKind *kind)
{
  for (AnimId id = ANIM_SETTINGS_ID; id < draft->result->next_id; id++)
    {
      const AnimRecord *record = anim_snapshot_get (other, kind, id);

      if (record == anim_snapshot_get (draft->result, kind, id))
        continue;

      if (record != NULL)
        anim_draft_replace (draft, anim_record_copy (record));
      else
        anim_draft_remove (draft, id);
    }
}

gboolean
anim_draft_rename (AnimDraft *draft, AnimId id, const char *name, GError **error)
{
  const AnimRecord *record = anim_snapshot_get (draft->result, NULL, id);
  const AnimRecord *other = anim_snapshot_find (draft->result, record->kind, name);

  if (*name == '\0')
    return anim_fail (error, ANIM_ERROR_INVALID, _ ("A name can’t be empty"));
  if (other != NULL && other != record)
    return anim_fail (error, ANIM_ERROR_INVALID, _ ("The name “%s” is already in use"), name);

  if (other != NULL)
    return TRUE;
  if (record->kind == &anim_character_kind &&
      !anim_character_rename_members (draft, id, name, error))
    return FALSE;
  anim_record_rename (anim_draft_edit (draft, id), name);
  return TRUE;
}

char *
anim_draft_pick_name (const AnimDraft *draft, const AnimKind *kind, const char *wanted)
{
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  const AnimRecord *record = NULL;

  g_hash_table_add (taken, g_strdup (""));
  while ((record = anim_snapshot_next (draft->result, kind, record)) != NULL)
    if (g_str_has_prefix (record->name, wanted))
      g_hash_table_add (taken, g_strdup (record->name));
  return g_strdup (anim_claim_name (taken, wanted, is_literal (draft, kind) ? "" : " "));
}

void
anim_draft_link (AnimDraft *draft)
{
  anim_link_records (draft, draft->base, TRUE);
  forget_users (draft);
}

static void
follow_settings (AnimDraft *draft)
{
  const AnimRecord *record = NULL;

  while ((record = anim_snapshot_next (draft->result, NULL, record)) != NULL)
    if (record->literal != is_literal (draft, record->kind))
      record = anim_draft_edit (draft, record->id);
}

AnimSnapshot *
anim_draft_finish (AnimDraft *draft)
{
  const AnimBacking *backing = anim_snapshot_get_backing (draft->result);

  if (anim_snapshot_get (draft->base, NULL, ANIM_SETTINGS_ID) !=
      anim_snapshot_get (draft->result, NULL, ANIM_SETTINGS_ID))
    follow_settings (draft);
  if (backing != NULL)
    backing->settle (backing, draft, draft->base);
  anim_link_records (draft, draft->base, FALSE);
  forget_users (draft);
  for (AnimChange change = { 0 }; anim_snapshot_next_change (draft->base, draft->result, &change);)
    if (change.after != NULL && change.after->kind->update != NULL)
      change.after->kind->update ((AnimRecord *) change.after, change.before);
  anim_reload_follow_slicing (draft, draft->base);
  anim_snapshot_digest (draft->result, draft->base);
  return g_steal_pointer (&draft->result);
}
