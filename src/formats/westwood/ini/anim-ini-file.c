#include "formats/westwood/ini/anim-ini-file.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"
#include "document/anim-settings.h"
#include "formats/westwood/ini/anim-ini-plan.h"
#include "formats/westwood/ini/anim-ini-sequences.h"
#include "formats/westwood/ini/anim-ini-value.h"
#include "formats/westwood/ini/anim-mod-files.h"
#include "io/anim-writer.h"

char *
anim_ini_file_find (const char *path, const AnimJob *job)
{
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);
  const char *suffix = strrchr (absolute, '.');

  if (suffix != NULL && g_ascii_strcasecmp (suffix, ".ini") == 0)
    return g_steal_pointer (&absolute);
  return anim_mod_find_art_ini (absolute, job);
}

/* Red Alert 2's file is also called art.ini, so only the files beside it, @names, can tell. */
static AnimRules
guess_rules (const char *path, char **names, const AnimIni *ini)
{
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *lower = g_ascii_strdown (name, -1);

  if (anim_mod_pick_name (names, "Vinifera.dll") != NULL)
    return ANIM_RULES_VINIFERA;
  if (g_str_equal (lower, "art.ini") && anim_mod_pick_name (names, "ra2.mix") != NULL)
    return ANIM_RULES_RED_ALERT_2;
  if (g_strv_contains ((const char *const[]){ "art.ini", "artfs.ini", NULL }, lower))
    return ANIM_RULES_TIBERIAN_SUN;
  if (strstr (lower, "md") != NULL || g_str_equal (lower, "artmo.ini") || ini->extended ||
      g_hash_table_contains (ini->keys, ANIM_ANIMATION_FIELD (SHADOW)->key))
    return ANIM_RULES_YURIS_REVENGE;
  return ANIM_RULES_TIBERIAN_SUN;
}

/* Takes @ini. */
static AnimSnapshot *
make_snapshot (AnimIni *ini, AnimIniLists *lists, AnimRules rules)
{
  g_autoptr (AnimSnapshot) empty = anim_snapshot_new ();
  g_autoptr (AnimDraft) draft = anim_draft_new (empty);

  anim_record_set_int (anim_draft_edit (draft, ANIM_SETTINGS_ID), ANIM_SETTINGS_FIELD (RULES),
                       (int) rules);
  anim_ini_backing_install (draft, ini, lists);
  return anim_draft_finish (draft);
}

AnimSnapshot *
anim_ini_file_read (const char *path, GPtrArray *files, const AnimJob *job, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_auto (GStrv) names = anim_job_list (job, folder, NULL);
  gboolean has_ares = anim_mod_pick_name (names, "Ares.dll") != NULL;
  AnimIni *ini = anim_ini_read (path, has_ares, job, error);
  AnimIniLists *lists;
  AnimSnapshot *snapshot;

  if (ini == NULL)
    return NULL;

  for (guint i = 0; i < ini->texts->len; i++)
    {
      const AnimIniText *text = ini->texts->pdata[i];

      anim_blobs_add (files, g_strdup (text->path), g_bytes_ref (text->bytes));
    }

  lists = anim_ini_lists_read (path, names, has_ares, ini->notes, job);
  snapshot = make_snapshot (ini, lists, guess_rules (path, names, ini));
  g_clear_pointer (&lists, anim_ini_lists_unref);
  return snapshot;
}

static gboolean
reads_the_same (const AnimRecord *wanted, const AnimRecord *read, const AnimField *field)
{
  g_autofree char *a = anim_ini_value_format (wanted, field);
  g_autofree char *b = anim_ini_value_format (read, field);

  return anim_ini_value_equal (field, a, b);
}

/* The last key that differs, or NULL. */
static const char *
compare_slots (const AnimRecord *wanted, const AnimRecord *read)
{
  const char *key = NULL;

  for (const AnimSlotType *slot = anim_slot_types;
       ((wanted->set | read->set) & ANIM_ANIMATION_BIT (SLOT)) &&
       slot < anim_slot_types + ANIM_N_SLOT_TYPES;
       slot++)
    for (int i = 0; i < ANIM_SLOT_N_FIELDS; i++)
      if (!reads_the_same (anim_ini_get_holder (wanted, slot), anim_ini_get_holder (read, slot),
                           &anim_slot_fields[i]))
        key = slot->keys[i];
  return key;
}

static gboolean
compare_record (const AnimIniBacking *backing,
                const AnimRecord *wanted,
                const AnimRecord *read,
                GError **error)
{
  const char *key;

  if (read == NULL)
    return anim_fail (error, ANIM_ERROR_UNSUPPORTED,
                      _ ("[%s] can’t be written so that the game finds it"), wanted->name);

  key = compare_slots (wanted, read);
  for (const AnimField *field = NULL; key == NULL && (field = anim_ini_next_field (field)) != NULL;)
    if (!reads_the_same (wanted, read, field) &&
        !(field == ANIM_ANIMATION_FIELD (IMAGE) && anim_ini_plan_needs_filler (backing, wanted)))
      key = field->key;
  return key == NULL ||
         anim_fail (error, ANIM_ERROR_UNSUPPORTED,
                    _ ("%s of [%s] can’t be written so that the game reads the same value"), key,
                    wanted->name);
}

/* Reads the new text as the game would, which finds whatever else an edit would disturb. */
static gboolean
verify (const AnimIniBacking *backing,
        const AnimSnapshot *snapshot,
        const GPtrArray *files,
        GError **error)
{
  AnimIni *ini = anim_ini_read_again (backing->ini, files, error);
  g_autoptr (AnimSnapshot) read =
      ini != NULL ? make_snapshot (ini, backing->lists, ANIM_RULES_YURIS_REVENGE) : NULL;
  const AnimRecord *record = NULL;

  if (read == NULL)
    return FALSE;

  while ((record = anim_snapshot_next (snapshot, &anim_animation_kind, record)) != NULL)
    {
      const AnimIniSection *section = g_hash_table_lookup (ini->by_name, record->name);

      if (anim_ini_sequences_find (backing, record->id) == NULL &&
          !compare_record (backing, record,
                           section ? anim_snapshot_get (read, NULL, section->id) : NULL, error))
        return FALSE;
    }
  return anim_ini_sequences_verify (snapshot, read, error);
}

static gboolean
move_main_file (GPtrArray *files, const char *path, GError **error)
{
  AnimBlob *top = files->pdata[0];
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);
  g_autofree char *old_folder = g_path_get_dirname (top->name);
  g_autofree char *new_folder = g_path_get_dirname (absolute);

  if (files->len > 1 && !g_str_equal (old_folder, new_folder))
    return anim_fail (error, ANIM_ERROR_UNSUPPORTED,
                      _ ("An INI that includes other files can be saved only in its own folder, or "
                         "as a project"));
  for (guint i = 1; i < files->len; i++)
    if (g_str_equal (((const AnimBlob *) files->pdata[i])->name, absolute))
      return anim_fail (error, ANIM_ERROR_INVALID,
                        _ ("This is one of the files that the INI includes"));

  g_free (top->name);
  top->name = g_steal_pointer (&absolute);
  return TRUE;
}

GPtrArray *
anim_ini_file_format (const AnimSnapshot *snapshot, const char *path, GError **error)
{
  const AnimIniBacking *backing = anim_ini_backing_of (snapshot);
  g_autoptr (GArray) patches = anim_ini_patches_new ();
  g_autoptr (GPtrArray) files = NULL;

  if (!anim_ini_backing_holds (snapshot, NULL, error))
    return NULL;

  files = anim_ini_patches_apply (anim_ini_plan (snapshot, patches), backing->ini);
  if ((patches->len > 0 && !verify (backing, snapshot, files, error)) ||
      !move_main_file (files, path, error))
    return NULL;
  return g_steal_pointer (&files);
}
