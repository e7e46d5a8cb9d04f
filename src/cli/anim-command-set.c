#include <glib/gi18n.h>

#include "cli/anim-cli.h"
#include "cli/anim-set-groups.h"
#include "core/anim-error.h"
#include "document/anim-backing.h"
#include "document/characters/anim-facing.h"
#include "document/characters/anim-typed-frames.h"
#include "document/marks/anim-sound.h"
#include "document/reload/anim-review.h"
#include "formats/anim-save.h"
#include "formats/anim-sound-file.h"
#include "formats/project/anim-project-paths.h"

#define PARAMETERS "FILE ANIMATION KEY=VALUE…"

/* A key that has no effect may still be taken away. */
static gboolean
check_field (const AnimSnapshot *snapshot,
             const AnimRecord *record,
             const AnimField *field,
             gboolean resets,
             GError **error)
{
  const AnimSettings *settings = anim_snapshot_get_settings (snapshot);
  const AnimBacking *backing = anim_snapshot_get_backing (snapshot);
  const AnimRuleSet *rules = anim_snapshot_get_rules (snapshot);
  gboolean following = (field->flags & ANIM_FIELD_FOLLOWING) != 0;
  gboolean read = following || rules->reads_field (settings, NULL, field);

  if (backing != NULL && read && !following &&
      !anim_animation_field_is_in (field, backing->rules->keys))
    return anim_fail (error, ANIM_ERROR_UNSUPPORTED, _ ("An INI can’t hold %s"), field->key);
  if (!resets && following)
    return anim_fail (error, ANIM_ERROR_UNSUPPORTED,
                      _ ("%s is written by following the art, so it can only be reset"),
                      field->key);
  if (!resets && read && !following &&
      !rules->reads_field (settings, (const AnimAnimation *) record, field))
    return anim_fail (error, ANIM_ERROR_UNSUPPORTED, _ ("%s has no effect on “%s”"), field->key,
                      record->name);
  return resets || read ||
         anim_fail (error, ANIM_ERROR_UNSUPPORTED, _ ("%s has no effect under the rules “%s”"),
                    field->key, ANIM_SETTINGS_FIELD (RULES)->keywords[settings->rules]);
}

static gboolean
assign (const AnimSnapshot *snapshot, AnimRecord *record, const char *assignment, GError **error)
{
  const char *equals = strchr (assignment, '=');
  g_autofree char *key = g_strstrip (g_strndup (assignment, equals - assignment));
  g_autofree char *value = g_strstrip (g_strdup (equals + 1));
  const AnimField *field = anim_kind_find_field (record->kind, key, NULL);
  const AnimRuleSet *rules = anim_snapshot_get_rules (snapshot);
  AnimRecord *part =
      field == NULL && record->kind == &anim_animation_kind && rules->edit_part != NULL
          ? rules->edit_part ((AnimAnimation *) record, key, &field)
          : NULL;

  record = part != NULL ? part : record;
  if (field != NULL &&
      (record->kind == &anim_animation_kind || (field->flags & ANIM_FIELD_FOLLOWING)) &&
      !check_field (snapshot, record, field, *value == '\0', error))
    return FALSE;
  if (field != NULL && *value == '\0' && field->type != &anim_reference_type &&
      ((record->set & ~record->own) >> (field - record->kind->fields) & 1))
    return anim_fail (
        error, ANIM_ERROR_UNSUPPORTED,
        _ ("%s is inherited, so it can’t be reset here; give it a value, or reset it in the base"),
        part != NULL ? key : field->key);
  return anim_record_set (record, part != NULL && field != NULL ? field->key : key, value, error);
}

static GPtrArray *
find_problems (const AnimSnapshot *snapshot, AnimId id)
{
  GPtrArray *problems = anim_diagnostics_new ();

  if (anim_snapshot_get (snapshot, NULL, id) != NULL)
    anim_check_record (snapshot, anim_snapshot_get (snapshot, NULL, id), 0, problems);
  return problems;
}

static gboolean
same_problem (gconstpointer a, gconstpointer b)
{
  return g_str_equal (((const AnimDiagnostic *) a)->message, ((const AnimDiagnostic *) b)->message);
}

/* Errors that were there before don't count, so that they can be mended one at a time. */
static GPtrArray *
find_new_errors (const AnimSnapshot *before, const AnimSnapshot *after, AnimId id)
{
  g_autoptr (GPtrArray) old = find_problems (before, id);
  GPtrArray *problems = find_problems (after, id);

  for (guint i = problems->len; i-- > 0;)
    if (((const AnimDiagnostic *) problems->pdata[i])->severity != ANIM_SEVERITY_ERROR ||
        g_ptr_array_find_with_equal_func (old, problems->pdata[i], same_problem, NULL))
      g_ptr_array_remove_index (problems, i);
  return problems;
}

static char *
describe (const AnimRecord *record)
{
  return g_strconcat (record->kind->group, " ", record->name, NULL);
}

/* Those of the records that the set @edited describes, and what following the art has left to look
 * at in any other. */
static GPtrArray *
find_problems_to_report (const AnimSnapshot *snapshot, GHashTable *edited)
{
  AnimCheck check = { snapshot, .diagnostics = anim_diagnostics_new () };

  while ((check.record = anim_snapshot_next (snapshot, NULL, check.record)) != NULL)
    {
      g_autofree char *description = describe (check.record);

      if (g_hash_table_contains (edited, description))
        anim_check_record (snapshot, check.record, 0, check.diagnostics);
      else if (check.record->kind == &anim_animation_kind)
        anim_review_check (&check, (const AnimAnimation *) check.record);
    }
  return check.diagnostics;
}

/* Saving has moved a project's lines, so problems are printed from the file as it is now. */
static void
report_saved (const char *path, const AnimSnapshot *snapshot, GHashTable *edited)
{
  g_autoptr (GPtrArray) expected = find_problems_to_report (snapshot, edited);
  g_autoptr (AnimOpened) saved = expected->len > 0 ? anim_cli_open_project (path) : NULL;
  g_autoptr (GPtrArray) problems = saved ? find_problems_to_report (saved->snapshot, edited) : NULL;

  if (problems != NULL)
    anim_cli_report (path, saved->snapshot, problems);
}

static gboolean
assign_all (const AnimSnapshot *snapshot,
            AnimRecord *record,
            AnimBearing facing,
            char **assignments,
            GError **error)
{
  AnimRecord *group = facing.known
                          ? &anim_animation_edit_facing ((AnimAnimation *) record, facing)->record
                          : record;

  for (char **assignment = assignments; *assignment != NULL; assignment++)
    if (!assign (snapshot, group, *assignment, error))
      return FALSE;
  if (facing.known && *assignments != NULL &&
      (group->set & ~(G_GUINT64_CONSTANT (1) << ANIM_FACING_DRAWINGS)) == 0 && !group->annotated)
    anim_animation_remove_facing ((AnimAnimation *) record, facing);
  return TRUE;
}

/* A File is typed as the project at @path would have it, and a sound without one is removed. */
static void
settle_sound (AnimDraft *draft, AnimSound *sound, const char *path, gboolean typed)
{
  g_autofree char *folder = anim_project_get_folder (path);
  g_autofree char *file = sound->file ? anim_project_parse_path (sound->file, folder) : NULL;

  if (file == NULL)
    anim_draft_remove (draft, sound->record.id);
  else if (typed)
    {
      anim_sound_set (draft, sound->record.name, file);
      sound->fault = anim_sound_find_fault (sound, NULL);
    }
}

static gboolean
has_group (const AnimSnapshot *snapshot, AnimId id, AnimBearing facing)
{
  gconstpointer record = anim_snapshot_get (snapshot, NULL, id);

  return record != NULL && (!facing.known || anim_animation_get_facing (record, facing) != NULL);
}

/* A mistyped name makes a group too. */
static void
tell_of_new_group (const char *path, const char *header)
{
  g_autofree char *text = g_strdup_printf (_ ("%s is a new group"), header);

  anim_cli_print_message (path, 0, ANIM_SEVERITY_NOTE, text);
}

static AnimExit
edit (const AnimOpened *project, const char *path, const char *what, char **assignments)
{
  g_autoptr (AnimDraft) draft = anim_draft_new (project->snapshot);
  g_autoptr (AnimSnapshot) edited = NULL;
  g_autoptr (GPtrArray) errors = anim_diagnostics_new ();
  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GError) error = NULL;
  const AnimBacking *backing = anim_snapshot_get_backing (project->snapshot);
  AnimBearing facing = { 0 };
  g_autoptr (GPtrArray) records = anim_set_find_groups (project, path, what, draft, &facing);
  AnimRecord **record = records != NULL ? (AnimRecord **) records->pdata : NULL;
  g_autoptr (GArray) ids = g_array_new (FALSE, FALSE, sizeof (AnimId));

  if (records == NULL)
    return ANIM_EXIT_FAILED;
  for (guint i = 0; i < records->len; i++)
    {
      g_array_append_val (ids, record[i]->id);
      g_hash_table_add (names, describe (record[i]));
      if (!assign_all (project->snapshot, record[i], facing, assignments, &error))
        return anim_cli_fail (path, error);
      anim_typed_frames_follow (draft, project->snapshot, record[i]->id);
      if (record[i]->kind == &anim_sound_kind)
        settle_sound (draft, (AnimSound *) record[i], path, *assignments != NULL);
    }

  edited = anim_draft_finish (draft);
  for (guint i = 0; i < ids->len; i++)
    g_ptr_array_extend_and_steal (
        errors, find_new_errors (project->snapshot, edited, g_array_index (ids, AnimId, i)));
  if (!anim_cli_report (path, edited, errors))
    return ANIM_EXIT_FAILED;
  if (!anim_save (edited, backing != NULL ? backing->path : path, anim_cli_start_writing (),
                  &error))
    return anim_cli_fail (path, error);

  if (has_group (edited, g_array_index (ids, AnimId, 0), facing) &&
      !has_group (project->snapshot, g_array_index (ids, AnimId, 0), facing))
    tell_of_new_group (path, what);
  for (guint i = 0; backing != NULL && i < ids->len; i++)
    anim_cli_check (&(AnimOpened){ edited }, path,
                    anim_snapshot_get (edited, NULL, g_array_index (ids, AnimId, i)));
  if (backing == NULL)
    report_saved (path, edited, names);
  return ANIM_EXIT_DONE;
}

static AnimExit
run_set (char **arguments)
{
  const char *path = arguments[0];
  g_autoptr (AnimLock) lock = anim_save_lock (path);
  g_autoptr (AnimOpened) project = NULL;

  if (arguments[2] == NULL && *arguments[1] != '[')
    return anim_cli_misuse (_ ("“%s” needs %s"), "set", PARAMETERS);
  for (char **assignment = arguments + 2; *assignment != NULL; assignment++)
    if (strchr (*assignment, '=') == NULL || !g_utf8_validate (*assignment, -1, NULL))
      return anim_cli_misuse (_ ("“%s” is not KEY=VALUE"), *assignment);

  project = anim_cli_open_project (path);
  return project != NULL ? edit (project, path, arguments[1], arguments + 2) : ANIM_EXIT_FAILED;
}

const AnimCommand anim_command_set = {
  .name = "set",
  .parameters = PARAMETERS,
  .summary = N_ ("Edit an animation, a pattern such as hero/*, or a [Group]; KEY= resets"),
  .min_arguments = 2,
  .max_arguments = G_MAXINT,
  .shuns_pixels = TRUE,
  .run = run_set,
};
