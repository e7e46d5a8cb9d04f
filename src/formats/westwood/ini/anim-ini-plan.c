#include "formats/westwood/ini/anim-ini-plan-private.h"

#include "formats/westwood/ini/anim-ini-sequences.h"
#include "formats/westwood/ini/anim-ini-value.h"

static void
replace (AnimIniPlan *plan, const AnimIniLine *line, AnimIniSpan span, const char *string)
{
  anim_ini_patches_add (plan->patches, (AnimIniPatch){ line->text, span }, string);
}

/* A comment at its end stays, on a line of its own. */
static void
remove_entry (AnimIniPlan *plan, const AnimIniLine *line)
{
  const char *data = line->text->data;
  const char *comment =
      memchr (data + line->value_at.end, ';', line->whole.end - line->value_at.end);

  replace (plan, line,
           comment != NULL ? (AnimIniSpan){ line->name_at.start, comment - data } : line->whole,
           "");
}

static void
append_blanks (GString *out, const AnimIniText *text, guint32 start, guint32 end)
{
  for (guint32 at = start; at < end; at++)
    if (strchr (" \t=", text->data[at]) != NULL)
      g_string_append_c (out, text->data[at]);
}

void
anim_ini_plan_add_key (AnimIniPlan *plan,
                       AnimIniSpot spot,
                       const AnimRecord *record,
                       const AnimField *field,
                       const char *key,
                       const char *value)
{
  g_autoptr (GString) line = g_string_new (NULL);
  const AnimIniLine *model = spot.model;

  if (model != NULL)
    append_blanks (line, model->text, model->whole.start, model->name_at.start);
  g_string_append (line, key);
  if (model != NULL)
    append_blanks (line, model->text, model->name_at.end, model->value_at.start);
  g_string_append_printf (line, "%s%s%s", model != NULL ? "" : "=", value, spot.line_end);

  anim_ini_patches_add (
      plan->patches,
      (AnimIniPatch){
          spot.text, { spot.at, spot.at }, TRUE, field != NULL ? record->id : 0, field },
      line->str);
}

/* After the last entry under the header that takes new keys. */
static AnimIniSpot
find_spot (const AnimIniSection *section)
{
  const AnimIniLine *header = anim_ini_section_get_header (section), *last = header;

  for (const AnimIniLine *line = header; (line = anim_ini_line_next (line)) != NULL;)
    if (anim_ini_line_is_entry (line))
      last = line;
  return (AnimIniSpot){ last->text, last->whole.end, last != header ? last : NULL,
                        anim_ini_line_get_end (last) };
}

/* Uses a line that has the key and is not read, if there is one: it has no value, or no end. */
static gboolean
revive_key (AnimIniPlan *plan,
            const AnimIniSection *section,
            const AnimRecord *record,
            const AnimSlotType *slot,
            const AnimField *field,
            const char *value)
{
  const AnimIniLine *line = anim_ini_section_get_header (section);

  while ((line = anim_ini_line_next (line)) != NULL &&
         (line->key == NULL || !anim_ini_key_sets (line->key, slot, field)))
    continue;
  if (line == NULL)
    return FALSE;

  anim_ini_patches_add (
      plan->patches, (AnimIniPatch){ line->text, line->value_at, FALSE, record->id, field }, value);
  if (line->lost)
    replace (plan, line, (AnimIniSpan){ line->whole.end, line->whole.end }, line->text->line_end);
  return TRUE;
}

/* NOLINTBEGIN(misc-no-recursion): no deeper than the limit on nesting */

/* Whether a base, or one of its own, has gained or lost @field. */
static gboolean
has_edited_base (const AnimIniPlan *plan,
                 const AnimIniSection *section,
                 const AnimSlotType *slot,
                 const AnimField *field,
                 GHashTable *seen)
{
  for (guint i = 0; section->bases != NULL && i < section->bases->len; i++)
    {
      const AnimIniSection *base = g_array_index (section->bases, AnimIniBase, i).section;
      const AnimRecord *record =
          anim_ini_get_holder (anim_snapshot_get (plan->snapshot, NULL, base->id), slot);

      if (g_hash_table_add (seen, (gpointer) base) &&
          (record == NULL ||
           anim_record_is_own (record, field) !=
               (anim_ini_section_find_entry (base, slot, field) != NULL) ||
           has_edited_base (plan, base, slot, field, seen)))
        return TRUE;
    }
  return FALSE;
}

/* NOLINTEND(misc-no-recursion) */

/* Whether a later header may now copy something else than it did over the section's earlier keys.
 */
static gboolean
is_copied_anew (const AnimIniPlan *plan,
                const AnimIniSection *section,
                const AnimSlotType *slot,
                const AnimField *field)
{
  g_autoptr (GHashTable) seen = NULL;

  if (anim_ini_section_get_header (section) == section->headers->pdata[0])
    return FALSE;

  seen = g_hash_table_new (NULL, NULL);
  return has_edited_base (plan, section, slot, field, seen);
}

/* @record is the section's, or that of its @slot. */
static void
plan_field (AnimIniPlan *plan,
            const AnimIniSection *section,
            const AnimRecord *record,
            const AnimSlotType *slot,
            const AnimField *field)
{
  const AnimIniLine *line = anim_ini_section_find_entry (section, slot, field);
  gboolean copied = is_copied_anew (plan, section, slot, field);
  g_autofree char *value = NULL;

  /* Every duplicate goes, or the next one would take over. */
  if (!anim_record_is_own (record, field))
    {
      for (line = line != NULL || copied ? section->first_entry : NULL; line != NULL;
           line = line->next_entry)
        if (anim_ini_key_sets (line->key, slot, field))
          remove_entry (plan, line);
      return;
    }
  if (line != NULL && copied &&
      anim_ini_line_precedes (line, anim_ini_section_get_header (section)))
    line = NULL;
  if (line != NULL && anim_ini_value_matches (record, field, line->value))
    return;

  value = anim_ini_value_spell (record, field, line != NULL ? line->value : "");
  if (line != NULL)
    replace (plan, line, line->value_at, value);
  else if (!revive_key (plan, section, record, slot, field, value))
    anim_ini_plan_add_key (plan, find_spot (section), record, field,
                           slot != NULL ? anim_slot_get_key (slot, field) : field->key, value);
}

static void
plan_slots (AnimIniPlan *plan, const AnimIniSection *section, const AnimRecord *record)
{
  gboolean any = anim_record_is_set (record, ANIM_ANIMATION_FIELD (SLOT));

  for (const AnimIniLine *line = section->first_entry; !any && line != NULL;
       line = line->next_entry)
    any = line->key->slot != NULL;
  for (const AnimSlotType *slot = anim_slot_types;
       any && slot < anim_slot_types + ANIM_N_SLOT_TYPES; slot++)
    for (int i = 0; i < ANIM_SLOT_N_FIELDS; i++)
      plan_field (plan, section, anim_ini_get_holder (record, slot), slot, &anim_slot_fields[i]);
}

/* A base is named in its exact letter case, and an animation in any. */
static const char *
find_new_name (const AnimIniPlan *plan, const char *name, gboolean exact)
{
  const AnimIniSection *section = g_hash_table_lookup (plan->backing->ini->by_name, name);
  const AnimRecord *record =
      section != NULL ? anim_snapshot_get (plan->snapshot, NULL, section->id) : NULL;
  g_autofree char *upper = NULL;

  if (record != NULL || exact)
    return record != NULL && !g_str_equal (record->name, name) ? record->name : NULL;

  upper = g_ascii_strup (name, -1);
  return g_hash_table_lookup (plan->renamed, upper);
}

char *
anim_ini_plan_follow_renames (const AnimIniPlan *plan, const AnimIniLine *entry)
{
  g_auto (GStrv) items = g_strsplit (entry->value, ",", -1);

  for (char **item = items; (entry->key->traits & ANIM_INI_NAMES_SECTIONS) && *item != NULL; item++)
    {
      g_autofree char *name = g_strstrip (g_strdup (*item));
      const char *new_name =
          find_new_name (plan, name, !(entry->key->traits & ANIM_INI_NAMES_ANIMATIONS));

      if (new_name != NULL)
        {
          GString *spaced = g_string_new (*item);

          g_string_replace (spaced, name, new_name, 1);
          g_free (*item);
          *item = g_string_free (spaced, FALSE);
        }
    }
  return g_strjoinv (",", items);
}

/* Fields look after their own references, and this after those of all other keys. */
static void
plan_mentions (AnimIniPlan *plan, const AnimIniSection *section)
{
  for (const AnimIniLine *line = section->first_entry; line != NULL; line = line->next_entry)
    if ((line->key->traits & ANIM_INI_NAMES_SECTIONS) &&
        (anim_ini_key_is_foreign (line->key) || line->winner != NULL))
      {
        g_autofree char *value = anim_ini_plan_follow_renames (plan, line);

        if (!g_str_equal (value, line->value))
          replace (plan, line, line->value_at, value);
      }
}

static void
plan_header (AnimIniPlan *plan, const AnimIniLine *header, const AnimRecord *record)
{
  const char *base = *header->value != '\0' ? find_new_name (plan, header->value, TRUE) : NULL;

  if (!g_str_equal (header->name, record->name))
    replace (plan, header, header->name_at, record->name);
  if (base != NULL)
    replace (plan, header, header->value_at, base);
}

/* From the header to its last key, with one blank line after it. Comments around it stay, since
 * they may speak of its neighbours too. */
static void
remove_header (AnimIniPlan *plan, const AnimIniLine *header)
{
  const AnimIniText *text = header->text;
  AnimIniSpan span = header->whole;
  guint32 blank;

  for (const AnimIniLine *line = header; (line = anim_ini_line_next (line)) != NULL;)
    if (line->key != NULL)
      span.end = line->whole.end;

  for (blank = span.end;
       blank < text->size && text->data[blank] != '\n' && g_ascii_isspace (text->data[blank]);)
    blank++;
  if (blank < text->size && text->data[blank] == '\n')
    span.end = blank + 1;
  replace (plan, header, span, "");
}

static void
plan_headers (AnimIniPlan *plan, const GPtrArray *headers, const AnimRecord *record)
{
  for (guint i = 0; headers != NULL && i < headers->len; i++)
    if (record != NULL)
      plan_header (plan, headers->pdata[i], record);
    else
      remove_header (plan, headers->pdata[i]);
}

static void
plan_section (AnimIniPlan *plan, const AnimIniSection *section)
{
  const AnimRecord *record = anim_snapshot_get (plan->snapshot, NULL, section->id);
  const AnimField *image = ANIM_ANIMATION_FIELD (IMAGE);

  plan_headers (plan, section->headers, record);
  plan_headers (plan, section->ignored, record);
  if (record == NULL)
    return;

  for (const AnimField *field = NULL; (field = anim_ini_next_field (field)) != NULL;)
    plan_field (plan, section, record, NULL, field);
  plan_slots (plan, section, record);
  if (anim_ini_plan_needs_filler (plan->backing, record))
    anim_ini_plan_add_key (plan, find_spot (section), record, image, image->key, record->name);
  if (g_hash_table_size (plan->renamed) > 0)
    plan_mentions (plan, section);
}

gboolean
anim_ini_plan_needs_filler (const AnimIniBacking *backing, const AnimRecord *record)
{
  const AnimIniSection *section = anim_ini_backing_find (backing, record->read_as);
  const AnimIniLine *line = section != NULL ? section->first_entry : NULL;
  g_autoptr (GPtrArray) copied =
      section != NULL && section->id != record->id ? anim_ini_section_flatten (section) : NULL;

  for (const AnimField *field = NULL; (field = anim_ini_next_field (field)) != NULL;)
    if (anim_record_is_own (record, field))
      return FALSE;
  for (int i = 0; anim_record_is_set (record, ANIM_ANIMATION_FIELD (SLOT)) && i < ANIM_N_SLOT_TYPES;
       i++)
    {
      const AnimRecord *slot = anim_ini_get_holder (record, &anim_slot_types[i]);

      if ((copied != NULL ? slot->set : slot->own) != 0)
        return FALSE;
    }
  for (guint i = 0; copied != NULL && i < copied->len; i++)
    if (anim_ini_key_is_foreign (((const AnimIniLine *) copied->pdata[i])->key))
      return FALSE;
  for (; line != NULL; line = line->next_entry)
    if (anim_ini_key_is_foreign (line->key) && line != section->inherits)
      return FALSE;
  if (section != NULL && section->id == record->id && section->inherits != NULL)
    return FALSE;
  return !anim_ini_backing_keeps_empty (backing, record->read_as == record->id ? section : NULL,
                                        record->name);
}

GArray *
anim_ini_plan (const AnimSnapshot *snapshot, GArray *patches)
{
  g_autoptr (GHashTable) renamed = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  AnimIniPlan plan = { anim_ini_backing_of (snapshot), snapshot, patches, renamed };
  const GPtrArray *sections = plan.backing->ini->sections;

  for (guint i = sections->len; i-- > 0;)
    {
      const AnimIniSection *section = sections->pdata[i];
      const AnimRecord *record = anim_snapshot_get (snapshot, NULL, section->id);

      if (record != NULL && !g_str_equal (record->name, section->name))
        g_hash_table_insert (renamed, g_ascii_strup (section->name, -1), record->name);
    }

  for (guint i = 0; i < sections->len; i++)
    if (((const AnimIniSection *) sections->pdata[i])->id != 0)
      plan_section (&plan, sections->pdata[i]);
  anim_ini_sequences_plan (plan.backing, snapshot, patches);
  anim_ini_plan_new_sections (&plan);
  anim_ini_patches_finish (patches);
  return patches;
}
