#include "document/anim-transfer.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/anim-error.h"
#include "core/anim-text.h"
#include "document/anim-arrange.h"
#include "document/anim-rules.h"
#include "document/anim-target.h"
#include "document/characters/anim-facing.h"
#include "document/marks/anim-sound.h"
#include "document/tweens/anim-curve.h"

typedef struct
{
  AnimDraft *draft;
  const AnimSnapshot *source;
  gboolean within; /* the source is the draft's own project */
  AnimId character;

  GHashTable *wanted;            /* a set of the source's ids */
  GHashTable *copies;            /* from those to the draft's */
  GHashTable *taken;             /* a set of the draft's names of the kind that is being copied */
  GPtrArray *added;              /* the new records */
  const AnimCharacter *referrer; /* the character of the one whose references are being changed */
} Transfer;

static gboolean
is_same (const AnimRecord *a, const AnimRecord *b)
{
  const AnimKind *kind = a->kind;

  for (const AnimField *field = kind->fields; field < kind->fields + kind->n_fields; field++)
    if (field != ANIM_SPRITE_FIELD (TAGS) && field != ANIM_SPRITE_FIELD (HASHES) &&
        !anim_record_field_equal (a, b, field))
      return FALSE;
  return TRUE;
}

const AnimRecord *
anim_transfer_find_same (const AnimSnapshot *snapshot, const AnimRecord *record)
{
  gboolean sprite = record->kind == &anim_sprite_kind;
  const AnimRecord *other = NULL, *found = NULL;

  /* A sound under another name would not be its events' sound. */
  if (record->kind == &anim_sound_kind)
    return anim_snapshot_find (snapshot, record->kind, record->name);

  /* Curves of one shape are different curves, unless one was renamed to make room. */
  while ((sprite || record->kind == &anim_curve_kind) &&
         (other = anim_snapshot_next (snapshot, record->kind, other)) != NULL)
    if ((found == NULL || g_str_equal (other->name, record->name)) &&
        (sprite || g_str_has_prefix (other->name, record->name)) && is_same (other, record))
      found = other;
  return found;
}

static void want (Transfer *transfer, AnimId id);

static void
want_reference (AnimReference *reference, const AnimKind *kind, gpointer data)
{
  if (kind != &anim_animation_kind)
    want (data, reference->id);
}

static void
want (Transfer *transfer, AnimId id)
{
  const AnimRecord *record;

  while ((record = anim_snapshot_get (transfer->source, NULL, id)) != NULL &&
         !(record->kind == &anim_sprite_kind &&
           anim_sprite_is_found ((gconstpointer) record, transfer->source)) &&
         g_hash_table_add (transfer->wanted, GUINT_TO_POINTER (id)) && !transfer->within)
    {
      anim_record_foreach_reference (record, want_reference, transfer);
      id = record->kind == &anim_animation_kind ? ((const AnimAnimation *) record)->mirror.id : 0;
    }
}

static void
want_sounds (Transfer *transfer)
{
  g_autoptr (GHashTable) events = g_hash_table_new (g_str_hash, g_str_equal);
  const AnimRecord *record = NULL;

  while ((record = anim_snapshot_next (transfer->source, &anim_animation_kind, record)) != NULL)
    if (g_hash_table_contains (transfer->wanted, GUINT_TO_POINTER (record->id)))
      anim_add_event_names (events, (const AnimAnimation *) record);
  while ((record = anim_snapshot_next (transfer->source, &anim_sound_kind, record)) != NULL)
    if (g_hash_table_contains (events, record->name))
      want (transfer, record->id);
}

static const AnimRecord *
get_copy (Transfer *transfer, AnimId id)
{
  return anim_snapshot_get (
      anim_draft_peek (transfer->draft), NULL,
      GPOINTER_TO_UINT (g_hash_table_lookup (transfer->copies, GUINT_TO_POINTER (id))));
}

/* Changes each slash of @name, from @start on, that would put it in one of the draft's characters.
 */
static void
keep_out_of_characters (const AnimSnapshot *snapshot, char *name, gsize start)
{
  for (char *slash = strchr (name + start, '/'); slash != NULL; slash = strchr (slash + 1, '/'))
    {
      *slash = '\0';
      *slash = anim_snapshot_find (snapshot, &anim_character_kind, name) != NULL ? '_' : '/';
    }
}

/* A new character must not take in records whose names only happen to start with its own. */
static void
reserve_prefixes (GHashTable *taken, const AnimSnapshot *snapshot)
{
  const AnimRecord *record = NULL;

  while ((record = anim_snapshot_next (snapshot, NULL, record)) != NULL)
    for (const char *slash = record->kind->joins_character ? strchr (record->name, '/') : NULL;
         slash != NULL; slash = strchr (slash + 1, '/'))
      g_hash_table_add (taken, g_strndup (record->name, slash - record->name));
}

static AnimId
add_copy (Transfer *transfer, const AnimRecord *record)
{
  const AnimSnapshot *snapshot = anim_draft_peek (transfer->draft);
  const AnimCharacter *from = anim_record_get_character (record, transfer->source);
  const AnimCharacter *to = (gconstpointer) get_copy (transfer, record->character);
  AnimRecord *copy = anim_record_copy (record);
  AnimId id = anim_draft_add (transfer->draft, copy);
  g_autofree char *wanted = NULL;

  if (to == NULL && transfer->within)
    to = from;
  else if (to == NULL && record->kind->joins_character)
    {
      to = anim_snapshot_get (snapshot, &anim_character_kind, transfer->character);
      anim_arrange_keep_defaults (copy, from, to);
    }

  wanted = anim_character_qualify (to, anim_character_shorten (from, record->name));
  if (record->kind->joins_character)
    keep_out_of_characters (snapshot, wanted, to != NULL ? strlen (to->record.name) + 1 : 0);
  anim_record_rename (copy, anim_claim_name (transfer->taken, wanted, copy->literal ? "" : " "));
  copy->character = to != NULL ? to->record.id : 0;
  if (transfer->within)
    g_clear_pointer (&copy->layout, g_bytes_unref);
  g_ptr_array_add (transfer->added, copy);
  return id;
}

static void
copy_kind (Transfer *transfer, const AnimKind *kind)
{
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  const AnimRecord *record = NULL;

  transfer->taken = taken;
  while ((record = anim_snapshot_next (anim_draft_peek (transfer->draft), kind, record)) != NULL)
    g_hash_table_add (taken, g_strdup (record->name));
  if (kind == &anim_character_kind)
    reserve_prefixes (taken, anim_draft_peek (transfer->draft));

  for (guint n_added = transfer->added->len;
       (record = anim_snapshot_next (transfer->source, kind, record)) != NULL;)
    if (g_hash_table_contains (transfer->wanted, GUINT_TO_POINTER (record->id)))
      {
        const AnimRecord *same =
            transfer->within ? NULL
                             : anim_transfer_find_same (anim_draft_peek (transfer->draft), record);

        /* Two that are alike in the source stay two. */
        if (same != NULL && transfer->added->len > n_added &&
            same->id >= ((AnimRecord *) transfer->added->pdata[n_added])->id)
          same = NULL;
        g_hash_table_insert (transfer->copies, GUINT_TO_POINTER (record->id),
                             GUINT_TO_POINTER (same ? same->id : add_copy (transfer, record)));
      }
}

/* A reference to a record that was not copied is looked up afresh, by its name. */
static void
redirect (AnimReference *reference, const AnimKind *kind, gpointer data)
{
  Transfer *transfer = data;
  const AnimRecord *copy = get_copy (transfer, reference->id);

  if (copy != NULL)
    {
      const AnimCharacter *character = kind->joins_character ? transfer->referrer : NULL;

      g_free (reference->name);
      *reference =
          (AnimReference){ copy->id, g_strdup (anim_character_shorten (character, copy->name)) };
    }
  else if (!transfer->within)
    reference->id = 0;
}

static GArray *
run (Transfer transfer, const GArray *ids)
{
  g_autoptr (GHashTable) wanted = transfer.wanted = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) copies = transfer.copies = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) added = transfer.added = g_ptr_array_new ();
  GArray *result = g_array_new (FALSE, FALSE, sizeof (AnimId));
  const AnimRecord *record = NULL;

  for (guint i = 0; i < ids->len; i++)
    want (&transfer, g_array_index (ids, AnimId, i));
  while ((record = anim_snapshot_next (transfer.source, NULL, record)) != NULL)
    if (g_hash_table_contains (wanted, GUINT_TO_POINTER (record->character)))
      want (&transfer, record->id);
  if (!transfer.within)
    want_sounds (&transfer);

  for (const AnimKind *const *kind = anim_kinds; *kind != NULL; kind++)
    copy_kind (&transfer, *kind);
  for (guint i = 0; i < added->len; i++)
    {
      transfer.referrer =
          anim_record_get_character (added->pdata[i], anim_draft_peek (transfer.draft));
      anim_record_foreach_reference (added->pdata[i], redirect, &transfer);
    }

  for (guint i = 0; i < ids->len; i++)
    if ((record = get_copy (&transfer, g_array_index (ids, AnimId, i))) != NULL)
      g_array_append_val (result, record->id);
  return result;
}

GArray *
anim_transfer (AnimDraft *draft, const AnimSnapshot *source, const GArray *ids, AnimId character)
{
  return run ((Transfer){ draft, source, .character = character }, ids);
}

GArray *
anim_transfer_duplicate (AnimDraft *draft, const AnimSnapshot *source, const GArray *ids)
{
  return run ((Transfer){ draft, source, .within = TRUE }, ids);
}

void
anim_transfer_settings (AnimDraft *draft, const AnimSnapshot *source)
{
  const AnimRecord *settings = anim_snapshot_get (source, NULL, ANIM_SETTINGS_ID);
  g_autoptr (GPtrArray) keys = anim_record_list_keys (settings, "");

  for (guint i = 0; i < keys->len; i++)
    {
      g_autofree char *value = anim_record_get (settings, keys->pdata[i]);

      anim_record_set (anim_draft_edit (draft, ANIM_SETTINGS_ID), keys->pdata[i], value, NULL);
    }
}

static void
note_other_sounds (const AnimSnapshot *snapshot, const AnimSnapshot *source, GPtrArray *notes)
{
  const AnimSound *sound = NULL, *own;

  while ((sound = anim_snapshot_next (source, &anim_sound_kind, sound)) != NULL)
    if ((own = anim_sound_find (snapshot, sound->record.name)) != NULL &&
        !g_str_equal (own->file, sound->file))
      anim_diagnostics_add (notes, ANIM_SEVERITY_NOTE, "sound-differs",
                            _ ("Events called “%s” play this project’s sound, and not %s"),
                            sound->record.name, sound->file);
}

GArray *
anim_transfer_all (AnimDraft *draft,
                   const AnimSnapshot *source,
                   AnimId character,
                   GPtrArray *notes,
                   GError **error)
{
  g_autoptr (GArray) ids = g_array_new (FALSE, FALSE, sizeof (AnimId));
  const AnimSnapshot *snapshot = anim_draft_peek (draft);
  const AnimRecord *record = anim_snapshot_get (source, NULL, ANIM_SETTINGS_ID);

  if (anim_snapshot_count (snapshot, NULL) == 1)
    anim_transfer_settings (draft, source);
  if (anim_snapshot_get_rules (snapshot) != anim_snapshot_get_rules (source))
    {
      anim_fail (error, ANIM_ERROR_UNSUPPORTED,
                 _ ("Its animations follow other rules than this project’s"));
      return NULL;
    }
  if (anim_snapshot_measure_ticks (snapshot, 1) != anim_snapshot_measure_ticks (source, 1))
    anim_diagnostics_add (notes, ANIM_SEVERITY_WARNING, "tick-rate-differs",
                          _ ("The other project has another tick rate, so what it timed in ticks "
                             "now plays at another speed"));
  note_other_sounds (snapshot, source, notes);

  while ((record = anim_snapshot_next (source, NULL, record)) != NULL)
    if (record->kind != &anim_target_kind && record->kind != &anim_facing_kind)
      g_array_append_val (ids, record->id);
  return anim_transfer (draft, source, ids, character);
}
