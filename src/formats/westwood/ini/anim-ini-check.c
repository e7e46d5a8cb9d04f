/* The problems of a record that come of its being in an INI. */

#include "formats/westwood/ini/anim-ini-plan.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"
#include "core/anim-text.h"
#include "document/westwood/anim-infantry.h"
#include "formats/westwood/ini/anim-ini-sequences.h"
#include "formats/westwood/ini/anim-ini-value.h"

#define UNHELD "ini-cannot-hold"

/* Whether the game would read @string back, from @text. */
static gboolean
is_writable (const AnimIniText *text, const char *string, const char *reserved)
{
  g_autofree char *bytes = anim_ini_text_encode (text, string);

  for (const char *c = string; *c != '\0'; c++)
    if (strchr (reserved, *c) != NULL || ((guchar) *c <= ' ' && (c == string || c[1] == '\0')))
      return FALSE;
  return bytes != NULL;
}

static void
check_name_held (const AnimIniText *text, AnimCheck *check)
{
  const char *name = check->record->name;

  if (!is_writable (text, name, "];\r\n") || strlen (name) + strlen ("[]") > ANIM_INI_LINE_BYTES)
    anim_check_report (check, ANIM_SEVERITY_WARNING, UNHELD, NULL,
                       _ ("The INI can’t be saved with this name. A name must fit a line and the "
                          "file’s encoding, with no “]” or “;”, and no space at either end"));
}

static void
check_value_held (const AnimIniText *text,
                  const AnimIniLine *entry,
                  AnimCheck *check,
                  const AnimField *field)
{
  g_autofree char *value = anim_ini_value_format (check->record, field);

  if (entry != NULL && anim_ini_value_matches (check->record, field, entry->value))
    return;
  if (!is_writable (entry != NULL ? entry->text : text, value, ";\r\n") ||
      strlen (field->key) + strlen ("=") + strlen (value) > ANIM_INI_LINE_BYTES)
    anim_check_report (check, ANIM_SEVERITY_WARNING, UNHELD, field,
                       _ ("The INI can’t be saved with this %s. A value must fit a line and the "
                          "file’s encoding, with no “;”"),
                       field->key);
}

static void
check_animation_held (const AnimIniBacking *self, AnimCheck *check)
{
  const AnimRecord *record = check->record;
  const AnimIniSection *section = anim_ini_backing_find (self, record->id);
  const AnimIniText *text = section != NULL
                                ? ((const AnimIniLine *) section->headers->pdata[0])->text
                                : self->ini->texts->pdata[0];

  if (section == NULL || !g_str_equal (section->name, record->name))
    check_name_held (text, check);

  for (int i = 0; i < ANIM_ANIMATION_N_FIELDS; i++)
    {
      const AnimField *field = &anim_animation_fields[i];

      if (!(record->set & record->own & anim_ini_field_bit (field)) || i == ANIM_ANIMATION_SPRITE ||
          i == ANIM_ANIMATION_ROLE || i == ANIM_ANIMATION_SLOT)
        continue;
      if (!anim_westwood_is_key (field))
        anim_check_report (check, ANIM_SEVERITY_WARNING, UNHELD, field,
                           _ ("An INI can’t hold %s; remove it, or save as a project"), field->key);
      else if (field->type == &anim_text_type || field->type == &anim_reference_type)
        check_value_held (text, section != NULL ? section->entries[i] : NULL, check, field);
    }
}

static void
check_held (const AnimIniBacking *self, AnimCheck *check)
{
  const AnimKind *kind = check->record->kind;
  g_autoptr (GError) error = NULL;

  if (kind == &anim_animation_kind && anim_ini_sequences_concern (self, check->record))
    {
      if (!anim_ini_sequences_hold (self, check->snapshot, check->record, &error))
        anim_check_report (check, ANIM_SEVERITY_WARNING, UNHELD, NULL, "%s", error->message);
    }
  else if (kind == &anim_animation_kind)
    check_animation_held (self, check);
  else if (kind == &anim_settings_kind &&
           anim_snapshot_get_rules (check->snapshot) != &anim_westwood_rules)
    anim_check_report (
        check, ANIM_SEVERITY_WARNING, UNHELD, ANIM_SETTINGS_FIELD (RULES),
        _ ("An INI can’t have the standard rules; choose a game’s, or save as a project"));
  else if (kind != &anim_settings_kind && kind != &anim_sprite_kind)
    anim_check_report (check, ANIM_SEVERITY_WARNING, UNHELD, NULL,
                       _ ("An INI can’t hold a [%s]; delete it, or save as a project"),
                       kind->group);
}

gboolean
anim_ini_backing_holds (const AnimSnapshot *snapshot, const AnimKind *kind, GError **error)
{
  g_autoptr (GPtrArray) problems = anim_diagnostics_new ();
  const AnimRecord *record = NULL;

  while (problems->len == 0 && (record = anim_snapshot_next (snapshot, kind, record)) != NULL)
    check_held (anim_ini_backing_of (snapshot), &(AnimCheck){ snapshot, record, 0, problems });
  if (record == NULL)
    return TRUE;
  return anim_fail (error, ANIM_ERROR_UNSUPPORTED, "%s%s%s", record->name,
                    *record->name != '\0' ? ": " : "",
                    ((const AnimDiagnostic *) problems->pdata[0])->message);
}

static void
check_files (const AnimIni *ini, AnimCheck *check)
{
  anim_check_add_notes (check, ini->notes);
  for (guint i = 0; i < ini->texts->len; i++)
    anim_ini_check_top (check, ini->texts->pdata[i]);
  for (guint i = 0; i < ini->sections->len; i++)
    if (((const AnimIniSection *) ini->sections->pdata[i])->id == 0)
      anim_ini_check_section (check, ini, ini->sections->pdata[i]);
}

/* Red Alert 2's file has the same name as Tiberian Sun's. */
static void
check_rules (const AnimIni *ini, AnimCheck *check)
{
  if (anim_snapshot_get_settings (check->snapshot)->rules == ANIM_RULES_TIBERIAN_SUN &&
      g_hash_table_contains (ini->keys, ANIM_ANIMATION_FIELD (SHADOW)->key))
    anim_check_report (check, ANIM_SEVERITY_NOTE, "rules-doubtful", ANIM_SETTINGS_FIELD (RULES),
                       _ ("Tiberian Sun does not read this file’s Shadow keys. If it is for Red "
                          "Alert 2 or for Vinifera, choose those rules"));
}

static void
check_bases (const AnimIniSection *section, AnimCheck *check)
{
  for (guint i = 0; section->bases != NULL && i < section->bases->len; i++)
    {
      const AnimIniSection *base = g_array_index (section->bases, AnimIniBase, i).section;

      if (anim_snapshot_get (check->snapshot, NULL, base->id) == NULL)
        anim_check_report (check, ANIM_SEVERITY_WARNING, "base-missing", NULL,
                           _ ("It inherited from [%s], which has been deleted"), base->name);
    }
}

/* Of the animations and their sections, in any letter case. */
static gpointer
list_names (const AnimSnapshot *snapshot)
{
  GHashTable *names = g_hash_table_new (anim_hash_any_case, anim_equal_any_case);
  const AnimRecord *record = NULL;

  while ((record = anim_snapshot_next (snapshot, &anim_animation_kind, record)) != NULL)
    {
      const AnimIniSection *section =
          anim_ini_backing_find (anim_ini_backing_of (snapshot), record->id);

      g_hash_table_add (names, record->name);
      if (section != NULL)
        g_hash_table_add (names, (gpointer) section->name);
    }
  return names;
}

/* An animation is found in any letter case, and needs no section if the rules list it. */
static gboolean
is_animation (const AnimIniBacking *self, const AnimSnapshot *snapshot, const char *name)
{
  return anim_ini_value_equal (ANIM_ANIMATION_FIELD (NEXT), name, "none") ||
         anim_ini_value_equal (ANIM_ANIMATION_FIELD (NEXT), name, "<none>") ||
         anim_ini_lists_have (self->lists, name) ||
         g_hash_table_contains (anim_snapshot_get_cached (snapshot, ANIM_CACHE_BACKING_NAMES,
                                                          list_names,
                                                          (GDestroyNotify) g_hash_table_unref),
                                name);
}

/* Returns the problem, or NULL. */
static AnimDiagnostic *
check_mention (const AnimIniBacking *self,
               const char *key,
               const AnimIniLine *line,
               const char *name,
               AnimCheck *check)
{
  const AnimIniSection *named = g_hash_table_lookup (self->ini->by_name, name);
  AnimDiagnostic *problem = NULL;

  if (*name == '\0' ||
      (named != NULL && anim_snapshot_get (check->snapshot, NULL, named->id) != NULL))
    return NULL;

  if (named != NULL && named->id != 0)
    problem = anim_check_report (check, ANIM_SEVERITY_WARNING, "mention-deleted", NULL,
                                 _ ("Its %s names [%s], which has been deleted"), key, name);
  else if ((line != NULL && (line->key->traits & ANIM_INI_NAMES_SEQUENCE)) ||
           !is_animation (self, check->snapshot, name))
    {
      problem =
          anim_check_report (check, ANIM_SEVERITY_WARNING, "mention-missing", NULL,
                             _ ("Its %s names [%s], and there is no such section"), key, name);
      problem->file = line != NULL ? g_strdup (line->text->path) : NULL;
      problem->line = line != NULL ? line->number : 0;
    }
  return problem;
}

/* Fields, such as Next and TrailerAnim, have checks of their own. */
static void
check_mentions (const AnimIniBacking *self, const AnimIniSection *section, AnimCheck *check)
{
  for (const AnimIniLine *line = section->first_entry; line != NULL; line = line->next_entry)
    if (anim_ini_key_is_foreign (line->key) && line->winner == NULL &&
        (line->key->traits & (ANIM_INI_NAMES_ANIMATIONS | ANIM_INI_NAMES_SEQUENCE)))
      {
        g_auto (GStrv) names = g_strsplit (line->value, ",", -1);

        for (char **name = names; *name != NULL; name++)
          check_mention (self, line->name, line, g_strstrip (*name), check);
      }
}

static void
clear_slot (AnimDraft *draft, AnimId id, const char *key)
{
  const AnimField *field = NULL;
  const AnimSlotType *type = anim_slot_find_key (key, &field);

  anim_record_set_field (&anim_slot_edit (anim_draft_edit (draft, id), type)->record, field, NULL,
                         NULL, NULL);
}

/* @section is NULL for a building that is new. */
static void
check_slots (const AnimIniBacking *self, const AnimIniSection *section, AnimCheck *check)
{
  for (const AnimSlotType *type = anim_slot_types;
       (check->record->set & ANIM_ANIMATION_BIT (SLOT)) &&
       type < anim_slot_types + ANIM_N_SLOT_TYPES;
       type++)
    for (const AnimField *field = ANIM_SLOT_FIELD (HEALTHY); field <= ANIM_SLOT_FIELD (GARRISONED);
         field++)
      {
        const AnimRecord *slot = anim_ini_get_holder (check->record, type);
        const char *name = ((const AnimReference *) anim_record_slot (slot, field))->name;
        const char *key = anim_slot_get_key (type, field);
        g_autofree char *label = NULL;
        AnimDiagnostic *problem;

        if (name == NULL || !anim_record_is_own (slot, field))
          continue;

        problem = check_mention (
            self, key, section != NULL ? anim_ini_section_find_entry (section, type, field) : NULL,
            name, check);
        if (problem == NULL)
          continue;

        /* The window finds the slot by the fix's argument. */
        label = g_strdup_printf (_ ("Remove %s"), key);
        anim_diagnostic_offer_fix (problem, label, clear_slot, key);
      }
}

/* The rules file is only ever read, so a new name is the user's to put there. */
static void
check_listed (const AnimIniBacking *self, const AnimIniSection *section, AnimCheck *check)
{
  const AnimAnimation *animation = (const AnimAnimation *) check->record;

  if (self->lists == NULL || anim_ini_lists_have (self->lists, animation->record.name))
    return;

  if (animation->westwood.role > ANIM_ROLE_BUILDING)
    {
      if (section != NULL && animation->westwood.role == ANIM_ROLE_OTHER &&
          anim_ini_guess_role (section) == ANIM_ROLE_ANIMATION)
        anim_check_report (check, ANIM_SEVERITY_NOTE, "not-listed", NULL,
                           _ ("It looks like an animation, but [Animations] in %s lacks it"),
                           self->lists->name);
    }
  else if (section == NULL)
    anim_check_report (check, ANIM_SEVERITY_WARNING, "not-listed", NULL,
                       _ ("Add it to [Animations] in %s, which is not edited here"),
                       self->lists->name);
  else if (anim_ini_lists_have (self->lists, section->name))
    anim_check_report (check, ANIM_SEVERITY_WARNING, "not-listed", NULL,
                       _ ("%s still calls it %s, and is not edited here"), self->lists->name,
                       section->name);
}

void
anim_ini_backing_check (const AnimBacking *backing, AnimCheck *check)
{
  const AnimIniBacking *self = (const AnimIniBacking *) backing;
  const AnimRecord *record = check->record;
  const AnimIniSection *section = anim_ini_backing_find (self, record->id);

  check_held (self, check);
  if (record->kind == &anim_settings_kind)
    {
      check_files (self->ini, check);
      check_rules (self->ini, check);
    }
  if (record->kind != &anim_animation_kind || anim_is_infantry ((const AnimAnimation *) record))
    return;

  if (section != NULL)
    {
      anim_ini_check_section (check, self->ini, section);
      check_bases (section, check);
      check_mentions (self, section, check);
      anim_ini_sequences_check (section, check);
    }
  check_slots (self, section, check);
  check_listed (self, section, check);
  if (anim_ini_plan_needs_filler (self, record))
    anim_check_report (
        check, ANIM_SEVERITY_NOTE, "section-empty", NULL,
        _ ("A section with no keys does not exist for the game, so it is saved with Image=%s"),
        record->name);
}
