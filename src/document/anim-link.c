/* Keeping references, characters' members and facings right as records come, go and are renamed. */

#include "document/anim-snapshot-private.h"

#include <string.h>

#include "core/anim-text.h"
#include "document/characters/anim-character.h"
#include "document/characters/anim-facing.h"
#include "document/characters/anim-names.h"

typedef struct
{
  AnimDraft *draft;
  const AnimSnapshot *snapshot, *base;
  GHashTable *by_hash; /* from a name's hash to its last id; made when a name is first looked up */
  AnimId *earlier;     /* for each id, the one before it with the same hash, or 0 */
  gboolean names_changed;

  const AnimCharacter *character; /* the record that is being visited, or its character, or NULL */
  gboolean repair;                /* stale references are to be changed, not only noticed */
  gboolean stale;
} Linker;

static void
index_names (Linker *linker)
{
  linker->by_hash = g_hash_table_new (NULL, NULL);
  linker->earlier = g_new (AnimId, linker->snapshot->next_id);
  for (AnimId id = 0; (id = anim_snapshot_next_id (linker->snapshot, NULL, id)) != 0;)
    {
      gpointer hash = GUINT_TO_POINTER (anim_snapshot_get_digest (linker->snapshot, id).name);

      linker->earlier[id] = GPOINTER_TO_UINT (g_hash_table_lookup (linker->by_hash, hash));
      g_hash_table_insert (linker->by_hash, hash, GUINT_TO_POINTER (id));
    }
}

/* Failing the exact name, it is the first literal record that has it in another case. */
static const AnimRecord *
find_by_name (Linker *linker, const AnimKind *kind, const char *name)
{
  const AnimRecord *folded = NULL;

  if (linker->by_hash == NULL)
    index_names (linker);
  for (AnimId id = GPOINTER_TO_UINT (
           g_hash_table_lookup (linker->by_hash, GUINT_TO_POINTER (anim_hash_any_case (name))));
       id != 0; id = linker->earlier[id])
    {
      const AnimRecord *record = anim_snapshot_get (linker->snapshot, kind, id);

      if (record != NULL && g_str_equal (record->name, name))
        return record;
      if (record != NULL && record->literal && anim_equal_any_case (record->name, name))
        folded = record;
    }
  return folded;
}

/* Outside a character, a record's own name may start with a slash. */
static const AnimRecord *
look_up (Linker *linker, const AnimCharacter *character, const AnimKind *kind, const char *name)
{
  g_autofree char *full = anim_character_qualify (character, name);
  const AnimRecord *found = find_by_name (linker, kind, full);

  if (kind->joins_character && g_str_has_prefix (name, ANIM_OUTSIDE) &&
      (character != NULL || found == NULL))
    {
      found = find_by_name (linker, kind, name + 1);
      return found != NULL && !found->literal ? found : NULL;
    }
  return found != NULL || character == NULL ? found : find_by_name (linker, kind, name);
}

/* Whether @name would lead to a record with another name than @meant has. */
static gboolean
misleads (Linker *linker, const char *name, const AnimRecord *meant)
{
  const AnimRecord *found = look_up (linker, linker->character, meant->kind, name);

  return found != NULL ? !g_str_equal (found->name, meant->name)
                       : anim_snapshot_get (linker->snapshot, NULL, meant->id) != NULL;
}

/* Changes @name as little as will make it mean @meant inside @character, when next opened too. If
 * that has been deleted, the name must not fall to a namesake. */
static char *
spell (Linker *linker, const AnimCharacter *character, const char *name, const AnimRecord *meant)
{
  const char *wanted = name;

  if (character == NULL)
    return g_strdup (meant->name);

  if (!g_str_equal (name + g_str_has_prefix (name, ANIM_OUTSIDE), meant->name))
    wanted = anim_character_shorten (character, meant->name);
  if ((!linker->names_changed && g_str_equal (wanted, name)) || !misleads (linker, wanted, meant))
    return g_strdup (wanted);
  return g_strconcat (misleads (linker, meant->name, meant) ? ANIM_OUTSIDE : "", meant->name, NULL);
}

/* Outside a character, "/a" would fall to "a", and "//a" to nothing. */
static char *
spell_deleted (Linker *linker,
               const AnimCharacter *character,
               const char *name,
               const AnimRecord *meant)
{
  GString *spelled;

  if (character != NULL)
    return spell (linker, character, name, meant);

  spelled = g_string_new (name);
  while (misleads (linker, spelled->str, meant))
    g_string_prepend (spelled, ANIM_OUTSIDE);
  return g_string_free (spelled, FALSE);
}

static void
link_reference (AnimReference *reference, const AnimKind *kind, gpointer data)
{
  Linker *linker = data;
  const AnimCharacter *character = kind->joins_character ? linker->character : NULL;
  const AnimRecord *target = anim_snapshot_get (linker->snapshot, kind, reference->id);
  const AnimRecord *deleted =
      target == NULL && (character != NULL || g_str_has_prefix (reference->name, ANIM_OUTSIDE))
          ? anim_snapshot_get (linker->base, kind, reference->id)
          : NULL;
  g_autofree char *name = NULL;

  if (deleted != NULL && misleads (linker, reference->name, deleted))
    name = spell_deleted (linker, character, reference->name, deleted);
  if (target == NULL)
    target = look_up (linker, character, kind, name != NULL ? name : reference->name);
  if (name == NULL)
    name = target ? spell (linker, character, reference->name, target) : g_strdup (reference->name);
  if (reference->id == (target != NULL ? target->id : 0) && g_str_equal (reference->name, name))
    return;

  linker->stale = TRUE;
  if (linker->repair)
    {
      g_autofree char *old = reference->name;

      *reference = (AnimReference){ target != NULL ? target->id : 0, g_steal_pointer (&name) };
    }
}

/* The character with the longest name that fits. */
static AnimId
find_character (Linker *linker, const AnimRecord *record)
{
  const AnimRecord *found = NULL;

  for (const char *slash = record->kind->joins_character ? strchr (record->name, '/') : NULL;
       slash != NULL && slash[1] != '\0'; slash = strchr (slash + 1, '/'))
    {
      g_autofree char *name = g_strndup (record->name, slash - record->name);
      const AnimRecord *character = find_by_name (linker, &anim_character_kind, name);

      found = character != NULL ? character : found;
    }
  return found != NULL ? found->id : 0;
}

/* Two keys of a family may come to have one name, as a record is renamed. The first one stays. */
static void
drop_twin_members (AnimRecord *record, const AnimField *field)
{
  const GPtrArray *members = *(GPtrArray **) anim_record_slot (record, field);

  for (guint i = members != NULL ? members->len : 0; i-- > 0;)
    {
      const AnimMember *member = members->pdata[i];

      if (anim_record_find_member (record, field, member->name) != member)
        anim_record_set_field (record, field, member->name, NULL, NULL);
    }
}

/* Returns whether anything was stale. Only the draft's own records can be repaired. */
static gboolean
visit (Linker *linker, const AnimRecord *record, gboolean repair)
{
  AnimId character = linker->names_changed ? find_character (linker, record) : record->character;

  linker->character = record->kind == &anim_character_kind
                          ? (const AnimCharacter *) record
                          : anim_snapshot_get (linker->snapshot, &anim_character_kind, character);
  linker->repair = repair;
  linker->stale = character != record->character;
  if (repair)
    ((AnimRecord *) record)->character = character;
  anim_record_foreach_reference (record, link_reference, linker);
  for (int i = 0; repair && linker->stale && i < record->kind->n_fields; i++)
    if (record->kind->fields[i].member_target != NULL)
      drop_twin_members ((AnimRecord *) record, &record->kind->fields[i]);
  return linker->stale;
}

static guint
count_facings (const AnimRecord *record)
{
  const AnimAnimation *animation = (const AnimAnimation *) record;

  return record->kind == &anim_animation_kind && animation->facings ? animation->facings->len : 0;
}

/* Gives a facing that is still a record of the snapshot to its animation, if it has room. */
static void
adopt_facing (Linker *linker, const AnimFacing *stray)
{
  AnimBearing bearing;
  const char *name = anim_facing_parse_name (stray->record.name, &bearing, NULL);
  const AnimAnimation *animation =
      name ? (gconstpointer) find_by_name (linker, &anim_animation_kind, name) : NULL;
  g_autofree char *word = g_strndup (stray->record.name, strcspn (stray->record.name, " \t"));
  AnimFacing *facing;

  if (animation == NULL || anim_animation_get_facing (animation, bearing) != NULL ||
      count_facings (&animation->record) >= ANIM_MAX_FACINGS)
    return;

  facing = anim_record_copy (&stray->record);
  anim_record_rename (&facing->record, word);
  facing->record.id = 0;
  facing->bearing = bearing;
  anim_animation_set_facing (anim_draft_edit (linker->draft, animation->record.id), facing);
  anim_draft_remove (linker->draft, stray->record.id);
}

static void
adopt_facings (Linker *linker)
{
  g_autoptr (GPtrArray) strays = g_ptr_array_new ();
  const AnimRecord *record = NULL;

  while ((record = anim_snapshot_next (linker->snapshot, &anim_facing_kind, record)) != NULL)
    g_ptr_array_add (strays, (gpointer) record);
  for (guint i = 0; i < strays->len; i++)
    adopt_facing (linker, strays->pdata[i]);
}

static gboolean
changes_names (AnimChange change)
{
  return change.before == NULL || change.after == NULL ||
         !g_str_equal (change.before->name, change.after->name);
}

/* Visits the unchanged records that may mention a name which has come or gone. Any record may have
 * joined or left a character that has. */
static void
visit_others (Linker *linker, gboolean all)
{
  guint64 endings = 0;

  for (AnimChange change = { 0 };
       anim_snapshot_next_change (linker->base, linker->snapshot, &change);)
    if (changes_names (change))
      for (int i = 0; i < 2; i++)
        {
          const AnimRecord *record = i == 0 ? change.before : change.after;

          all |= record != NULL && record->kind == &anim_character_kind;
          endings |= record != NULL ? anim_name_get_bit (record->name) : 0;
        }

  for (AnimId id = 0; (id = anim_snapshot_next_id (linker->snapshot, NULL, id)) != 0;)
    {
      const AnimRecord *record = anim_snapshot_get (linker->snapshot, NULL, id);

      if (record == anim_snapshot_get (linker->base, NULL, id) &&
          (all || (anim_snapshot_get_digest (linker->snapshot, id).endings & endings) != 0) &&
          visit (linker, record, FALSE))
        visit (linker, anim_draft_edit (linker->draft, id), TRUE);
    }
}

void
anim_link_records (AnimDraft *draft, const AnimSnapshot *base, gboolean all)
{
  Linker linker = { draft, anim_draft_peek (draft), base, .names_changed = all };

  for (AnimChange change = { 0 }; anim_snapshot_next_change (base, linker.snapshot, &change);)
    linker.names_changed |=
        changes_names (change) || count_facings (change.before) != count_facings (change.after);
  if (linker.names_changed)
    adopt_facings (&linker);

  for (AnimChange change = { 0 }; anim_snapshot_next_change (base, linker.snapshot, &change);)
    if (change.after != NULL)
      visit (&linker, change.after, TRUE);
  if (linker.names_changed)
    visit_others (&linker, all);

  g_clear_pointer (&linker.by_hash, g_hash_table_unref);
  g_free (linker.earlier);
}
