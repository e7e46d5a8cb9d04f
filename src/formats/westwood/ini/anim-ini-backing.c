#include "formats/westwood/ini/anim-ini-backing.h"

#include "document/westwood/anim-infantry.h"
#include "formats/westwood/ini/anim-ini-file.h"
#include "formats/westwood/ini/anim-ini-sequences.h"
#include "formats/westwood/ini/anim-ini-value.h"

static void
clear_backing (gpointer data)
{
  AnimIniBacking *self = data;

  anim_ini_free (self->ini);
  g_clear_pointer (&self->lists, anim_ini_lists_unref);
  g_hash_table_unref (self->by_id);
  g_array_unref (self->actions);
}

gboolean
anim_ini_backing_keeps_empty (const AnimIniBacking *self,
                              const AnimIniSection *section,
                              const char *name)
{
  for (guint i = 0; section != NULL && i < section->headers->len; i++)
    if (*((const AnimIniLine *) section->headers->pdata[i])->value != '\0')
      return TRUE;
  return anim_ini_lists_have (self->lists, name) || (section != NULL && section->is_base);
}

static void
read_values (AnimRecord *record, const AnimIniSection *section)
{
  for (int i = 0; i < ANIM_ANIMATION_N_FIELDS; i++)
    {
      const AnimField *field = &anim_animation_fields[i];

      if (section->entries[i] != NULL)
        {
          anim_ini_value_read (record, field, section->entries[i]->value);
          record->own |= anim_ini_field_bit (field);
        }
      else if (((record->set | record->own) & anim_ini_field_bit (field)) &&
               anim_westwood_is_key (field))
        anim_record_reset (record, field);
    }
}

static void
read_slots (AnimRecord *record, const AnimIniSection *section)
{
  anim_record_reset (record, ANIM_ANIMATION_FIELD (SLOT));
  for (const AnimIniLine *line = section->first_entry; line != NULL; line = line->next_entry)
    if (line->key->slot != NULL && line->winner == NULL && !line->replaced)
      {
        AnimRecord *slot = &anim_slot_edit ((AnimAnimation *) record, line->key->slot)->record;

        anim_ini_value_read (slot, line->key->slot_field, line->value);
        slot->own |= anim_record_get_bit (slot, line->key->slot_field);
      }
}

static AnimId
add_record (AnimDraft *draft, const AnimRecord *blank, const AnimIniSection *section, AnimRole role)
{
  AnimRecord *record = anim_record_copy (blank);

  anim_record_rename (record, section->name);

  /* Unless its role is given, a record with these keys is taken for a projectile. */
  if (role != ANIM_ROLE_ANIMATION || (section->traits & ANIM_INI_OF_PROJECTILE))
    anim_record_set_int (record, ANIM_ANIMATION_FIELD (ROLE), (int) role);
  return anim_draft_add (draft, record);
}

static void
read_sections (AnimIniBacking *self, AnimDraft *draft)
{
  g_autoptr (GHashTable) ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (AnimRecord) blank = &anim_westwood_animation_new ("")->record;
  g_autofree AnimRole *roles = anim_ini_assign_roles (self->ini, self->lists);
  const AnimRecord *old = NULL;

  while ((old = anim_snapshot_next (anim_draft_peek (draft), &anim_animation_kind, old)) != NULL)
    if (!anim_is_infantry ((const AnimAnimation *) old))
      g_hash_table_insert (ids, g_strdup (old->name), GUINT_TO_POINTER (old->id));

  for (guint i = 0; i < self->ini->sections->len; i++)
    {
      AnimIniSection *section = self->ini->sections->pdata[i];
      AnimRecord *record;

      if (section->is_list || *section->name == '\0' ||
          !(section->has_entries || anim_ini_backing_keeps_empty (self, section, section->name)))
        continue;

      section->id = GPOINTER_TO_UINT (g_hash_table_lookup (ids, section->name));
      if (section->id == 0)
        section->id = add_record (draft, blank, section, roles[i]);
      g_hash_table_insert (self->by_id, GUINT_TO_POINTER (section->id), section);

      record = anim_draft_edit (draft, section->id);
      record->read_as = section->id;
      read_values (record, section);
      read_slots (record, section);
    }
}

void
anim_ini_backing_install (AnimDraft *draft, AnimIni *ini, AnimIniLists *lists)
{
  AnimIniBacking *self = g_atomic_rc_box_new (AnimIniBacking);

  *self = (AnimIniBacking){
    .backing = { clear_backing, ((AnimIniText *) ini->texts->pdata[0])->path, &anim_westwood_rules,
                 anim_ini_backing_settle, anim_ini_backing_check, anim_ini_file_format,
                 anim_ini_backing_locate, anim_ini_sequences_allow },
    .ini = ini,
    .lists = lists != NULL ? g_atomic_rc_box_acquire (lists) : NULL,
    .by_id = g_hash_table_new (NULL, NULL),
  };
  read_sections (self, draft);
  anim_ini_backing_settle (&self->backing, draft, NULL);
  anim_ini_sequences_read (self, draft);
  anim_draft_set_backing (draft, &self->backing);
}
