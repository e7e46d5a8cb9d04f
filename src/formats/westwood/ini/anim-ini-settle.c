/* What follows from an edit to an INI's records. */

#include "formats/westwood/ini/anim-ini-backing.h"

#include "formats/westwood/ini/anim-ini-sequences.h"
#include "formats/westwood/ini/anim-ini-value.h"

typedef struct
{
  const AnimIniBacking *backing;
  AnimDraft *draft;
  const AnimSnapshot *before;
  const AnimSlotType *slot; /* whose fields are being inherited; NULL for the section's */
} Settling;

static const AnimRecord *
get_record (const Settling *settling, const AnimIniSection *section)
{
  return anim_ini_get_holder (
      anim_snapshot_get (anim_draft_peek (settling->draft), NULL, section->id), settling->slot);
}

static const AnimIniLine *
find_entry_before (const AnimIniSection *section,
                   const AnimSlotType *slot,
                   const AnimField *field,
                   const AnimIniLine *limit)
{
  const AnimIniLine *found = NULL;

  for (const AnimIniLine *line = section->first_entry; line != NULL; line = line->next_entry)
    if (anim_ini_key_sets (line->key, slot, field) && anim_ini_line_precedes (line, limit))
      found = line;
  return found;
}

/* Whether the base decides @field. If so, @value gets its value, which may be NULL. */
static gboolean
ask_base (const Settling *settling, AnimIniBase base, const AnimField *field, char **value)
{
  const AnimRecord *record;

  while ((record = get_record (settling, base.section)) != NULL)
    {
      const AnimIniLine *entry = anim_ini_section_find_entry (base.section, settling->slot, field);
      gboolean own = anim_record_is_own (record, field);

      /* Ares copies a base as it stands at the child's header, so later entries don't count. */
      if (base.line->kind != ANIM_INI_HEADER || !own ||
          anim_ini_line_precedes (
              entry != NULL ? entry : anim_ini_section_get_header (base.section), base.line))
        {
          *value = anim_ini_value_format (record, field);
          return own || *value != NULL;
        }
      if ((entry = find_entry_before (base.section, settling->slot, field, base.line)) != NULL)
        {
          *value = anim_ini_value_interpret (field, entry->value, NULL);
          return TRUE;
        }
      if (base.section->bases == NULL || base.section->bases->len == 0)
        break;
      base = g_array_index (base.section->bases, AnimIniBase, 0);
    }
  return FALSE;
}

static void
inherit_field (const Settling *settling, const AnimIniSection *heir, const AnimField *field)
{
  const AnimRecord *old = anim_ini_get_holder (
      settling->before ? anim_snapshot_get (settling->before, NULL, heir->id) : NULL,
      settling->slot);
  g_autofree char *held = anim_ini_value_format (get_record (settling, heir), field);
  g_autofree char *value = NULL;
  guint64 bit = anim_record_get_bit (get_record (settling, heir), field);
  AnimRecord *record;

  for (guint i = 0; i < heir->bases->len; i++)
    if (ask_base (settling, g_array_index (heir->bases, AnimIniBase, i), field, &value))
      break;
  if (anim_ini_value_equal (field, held, value))
    return;

  /* Clearing an inherited Next can only mean Next=none. */
  record = anim_draft_edit (settling->draft, heir->id);
  if (settling->slot != NULL)
    record = &anim_slot_edit ((AnimAnimation *) record, settling->slot)->record;
  if (field->type == &anim_reference_type && held == NULL && old != NULL &&
      (old->set & ~old->own & bit))
    record->own |= bit;
  else
    {
      anim_ini_value_read (record, field, value);
      record->own &= ~bit;
    }
}

static void
inherit_slot (Settling settling, const AnimIniSection *heir, const AnimSlotType *slot)
{
  gboolean any;

  settling.slot = slot;
  any = get_record (&settling, heir)->set != 0;
  for (guint i = 0; !any && i < heir->bases->len; i++)
    {
      const AnimRecord *base =
          get_record (&settling, g_array_index (heir->bases, AnimIniBase, i).section);

      any = base != NULL && (base->set | base->own) != 0;
    }

  for (int i = 0; any && i < ANIM_SLOT_N_FIELDS; i++)
    if (!anim_record_is_own (get_record (&settling, heir), &anim_slot_fields[i]))
      inherit_field (&settling, heir, &anim_slot_fields[i]);
}

static gboolean
has_changed (const Settling *settling, const AnimIniSection *section)
{
  return settling->before == NULL ||
         anim_snapshot_get (settling->before, NULL, section->id) != get_record (settling, section);
}

static void
inherit (const Settling *settling, const AnimIniSection *heir)
{
  gboolean changed = has_changed (settling, heir);

  for (guint i = 0; !changed && i < heir->bases->len; i++)
    changed = has_changed (settling, g_array_index (heir->bases, AnimIniBase, i).section);
  if (!changed || get_record (settling, heir) == NULL)
    return;

  for (const AnimField *field = NULL; (field = anim_ini_next_field (field)) != NULL;)
    if (!anim_record_is_own (get_record (settling, heir), field))
      inherit_field (settling, heir, field);
  for (int i = 0; i < ANIM_N_SLOT_TYPES; i++)
    inherit_slot (*settling, heir, &anim_slot_types[i]);
}

/* A section's name is its image's too, unless it has an Image. A base gets none, because its heirs
 * would take it. */
static void
keep_image (AnimAnimation *animation, const AnimIniSection *section, const char *old_name)
{
  const AnimField *field = ANIM_ANIMATION_FIELD (IMAGE);
  AnimRecord *record = &animation->record;
  gboolean is_itself = section != NULL && section->id == record->id;

  if ((animation->westwood.role == ANIM_ROLE_OTHER && !anim_westwood_is_building (animation)) ||
      (is_itself && section->is_base) || (section == NULL && animation->sprite.name == NULL))
    return;

  if (animation->westwood.image == NULL)
    anim_record_set_field (record, field, NULL, old_name, NULL);
  else if (is_itself && section->entries[ANIM_ANIMATION_IMAGE] == NULL &&
           g_str_equal (animation->westwood.image, record->name))
    anim_record_reset (record, field);
}

/* A record that differs is the draft's own, so it may be changed where it is. */
static void
settle_record (const Settling *settling, const AnimRecord *before, AnimRecord *record)
{
  const AnimIniSection *section = anim_ini_backing_find (settling->backing, record->read_as);

  if (before == NULL && record->read_as != record->id)
    {
      before = anim_snapshot_get (settling->before, NULL, record->read_as);
      record->own = record->set;
    }
  if (before != NULL && !g_str_equal (before->name, record->name))
    keep_image ((AnimAnimation *) record, section, before->name);

  for (const AnimField *field = NULL; (field = anim_ini_next_field (field)) != NULL;)
    if (field->type == &anim_reference_type && anim_record_is_set (record, field))
      {
        g_autofree char *name = anim_ini_value_format (record, field);

        if (!anim_ini_value_matches (record, field, name))
          {
            anim_record_reset (record, field);
            record->own |= anim_ini_field_bit (field);
          }
      }
}

/* The edits so far go into the text, which becomes the backing. */
static void
read_afresh (const AnimIniBacking *backing, AnimDraft *draft)
{
  g_autoptr (GPtrArray) files = NULL;
  AnimIni *ini;

  anim_draft_link (draft);
  files = backing->backing.format (anim_draft_peek (draft), backing->backing.path, NULL);
  if (files != NULL && (ini = anim_ini_read_again (backing->ini, files, NULL)) != NULL)
    anim_ini_backing_install (draft, ini, backing->lists);
}

void
anim_ini_backing_settle (const AnimBacking *backing, AnimDraft *draft, const AnimSnapshot *before)
{
  Settling settling = { (const AnimIniBacking *) backing, draft, before };
  const GPtrArray *heirs = settling.backing->ini->heirs;

  /* A backing that is new to the draft was settled when it was installed. */
  if (before != NULL && anim_snapshot_get_backing (before) != backing)
    return;

  for (AnimChange change = { 0 };
       before != NULL && anim_snapshot_next_change (before, anim_draft_peek (draft), &change);)
    if (change.after != NULL && change.after->kind == &anim_animation_kind)
      settle_record (&settling, change.before, (AnimRecord *) change.after);
  for (guint i = 0; i < heirs->len; i++)
    inherit (&settling, heirs->pdata[i]);
  if (before == NULL)
    return;

  anim_ini_sequences_settle (settling.backing, draft, before);
  if (anim_ini_sequences_are_outdated (before, anim_draft_peek (draft)))
    read_afresh (settling.backing, draft);
}
