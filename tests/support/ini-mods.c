#include "support/ini-mods.h"

#include "document/westwood/anim-westwood.h"
#include "formats/anim-open.h"
#include "formats/anim-save.h"
#include "support/memory-files.h"

#define FOLDER "/mod/"

AnimOpened *
ini_mod_try (const char *text, GError **error)
{
  g_autoptr (MemoryFiles) files = memory_files_new ();
  g_auto (GStrv) parts = g_strsplit (text, "@", -1);

  memory_files_add (files, INI_MOD_PATH, parts[0] != NULL ? parts[0] : "", -1);
  for (guint i = 1; i < g_strv_length (parts); i++)
    {
      g_auto (GStrv) sides = g_strsplit (parts[i], "\n", 2);
      g_autofree char *path = g_strconcat (FOLDER, sides[0], NULL);

      memory_files_add (files, path, sides[1], -1);
    }
  return anim_open (INI_MOD_PATH, NULL, NULL, &files->job, error);
}

AnimSnapshot *
ini_mod_open (const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (AnimOpened) opened = ini_mod_try (text, &error);

  g_assert_no_error (error);
  return anim_snapshot_ref (opened->snapshot);
}

char *
ini_mod_format (const AnimSnapshot *snapshot, GError **error)
{
  g_autoptr (GPtrArray) files = anim_save_format (snapshot, INI_MOD_PATH, error);
  GString *text = files != NULL ? g_string_new (NULL) : NULL;

  for (guint i = 0; files != NULL && i < files->len; i++)
    {
      const AnimBlob *file = files->pdata[i];

      if (i > 0)
        g_string_append_printf (text, "@%s\n", file->name + strlen (FOLDER));
      g_string_append_len (text, g_bytes_get_data (file->bytes, NULL),
                           (gssize) g_bytes_get_size (file->bytes));
    }
  return text != NULL ? g_string_free (text, FALSE) : NULL;
}

static const AnimRecord *
find (AnimDraft *draft, const char *name)
{
  return anim_snapshot_find (anim_draft_peek (draft), &anim_animation_kind, name);
}

static void
take_step (AnimDraft *draft, const char *step)
{
  g_auto (GStrv) words = g_strsplit (step, " ", 3);
  const AnimRecord *record = find (draft, words[1]);

  if (strchr (words[1], '=') != NULL && (record = find (draft, words[0])) != NULL)
    {
      g_auto (GStrv) sides = g_strsplit (step + strlen (words[0]) + 1, "=", 2);
      gpointer edited = anim_draft_edit (draft, record->id);
      const AnimField *field;
      AnimRecord *slot = anim_westwood_rules.edit_part (edited, sides[0], &field);

      g_assert_true (slot != NULL ? anim_record_set_field (slot, field, NULL, sides[1], NULL)
                                  : anim_record_set (edited, sides[0], sides[1], NULL));
    }
  else if (g_str_equal (words[0], "add") && record == NULL)
    anim_draft_add (draft, anim_westwood_animation_new (words[1]));
  else if (g_str_equal (words[0], "delete") && record != NULL)
    anim_draft_remove (draft, record->id);
  else if (g_str_equal (words[0], "rename") && record != NULL)
    anim_draft_rename (draft, record->id, words[2], NULL);
  else if (g_str_equal (words[0], "copy") && record != NULL && find (draft, words[2]) == NULL)
    {
      AnimRecord *copy = anim_record_copy (record);

      anim_record_rename (copy, words[2]);
      anim_draft_add (draft, copy);
    }
}

AnimSnapshot *
ini_mod_edit (const AnimSnapshot *snapshot, const char *steps)
{
  g_auto (GStrv) list = g_strsplit (steps, "|", -1);
  AnimSnapshot *edited = anim_snapshot_ref (snapshot);

  for (char **step = list; *step != NULL; step++)
    {
      g_autoptr (AnimDraft) draft = anim_draft_new (edited);

      take_step (draft, *step);
      anim_snapshot_unref (edited);
      edited = anim_draft_finish (draft);
    }
  return edited;
}

char *
ini_mod_describe (const AnimSnapshot *snapshot)
{
  GString *text = g_string_new (NULL);
  const AnimRecord *record = NULL;

  while ((record = anim_snapshot_next (snapshot, &anim_animation_kind, record)) != NULL)
    {
      g_string_append_printf (text, "%s%s", text->len > 0 ? "|" : "", record->name);
      for (int i = 0; i < ANIM_ANIMATION_N_FIELDS; i++)
        {
          const AnimField *field = &anim_animation_fields[i];

          if (anim_record_is_set (record, field) && anim_westwood_is_key (field))
            {
              g_autofree char *value = anim_record_format (record, field, NULL);

              g_string_append_printf (text, " %s=%s", field->key, value);
            }
        }
    }
  return g_string_free (text, FALSE);
}

char *
ini_mod_list_problems (const AnimSnapshot *snapshot)
{
  g_autoptr (GPtrArray) problems = anim_check_snapshot (snapshot);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < problems->len; i++)
    {
      const AnimDiagnostic *problem = problems->pdata[i];
      AnimLocation place = anim_locate_problem (snapshot, problem);

      if (place.line > 0)
        g_string_append_printf (text, "%s%s%s%d:%s", text->len > 0 ? " " : "",
                                place.file ? place.file + strlen (FOLDER) : "",
                                place.file ? ":" : "", place.line, problem->code);
    }
  return g_string_free (text, FALSE);
}

AnimSnapshot *
ini_mod_fix (const AnimSnapshot *snapshot, const char *code)
{
  g_autoptr (GPtrArray) problems = anim_check_snapshot (snapshot);
  g_autoptr (AnimDraft) draft = anim_draft_new (snapshot);

  for (guint i = 0; i < problems->len; i++)
    {
      const AnimDiagnostic *problem = problems->pdata[i];

      if (g_str_equal (problem->code, code) && problem->fix.label != NULL)
        {
          problem->fix.apply (draft, problem->record, problem->fix.argument);
          break;
        }
    }
  return anim_draft_finish (draft);
}
