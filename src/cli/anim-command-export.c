#include <glib/gi18n.h>

#include "cli/anim-cli.h"
#include "cli/anim-export-options.h"
#include "cli/anim-export-run.h"
#include "cli/anim-export-watch.h"
#include "document/anim-backing.h"
#include "formats/anim-save.h"
#include "io/anim-disk.h"
#include "io/anim-path.h"

static const AnimExportRequest *const request = &anim_export_request;

/* What the command line says of a target that it describes in full. */
static void
describe (AnimTarget *target, const char *folder)
{
  anim_record_set_field (&target->record, ANIM_TARGET_FIELD (FORMAT), NULL, request->format_id,
                         NULL);
  anim_record_set_field (&target->record, ANIM_TARGET_FIELD (ON_SAVE), NULL,
                         request->on_save ? "true" : NULL, NULL);
  anim_export_options_apply (target, NULL);
  g_free (target->output);
  target->output = g_strdup (folder);
  anim_record_touch (&target->record, ANIM_TARGET_FIELD (OUTPUT));
}

static gboolean
export_opened (const AnimOpened *opened, const char *path, const AnimJob *job)
{
  if (request->format_id != NULL)
    {
      g_autoptr (AnimTarget) target = anim_target_new (request->format_id);

      describe (target, request->output);
      return (target->animation.name == NULL ||
              anim_cli_find (opened, path, &anim_animation_kind, target->animation.name) != NULL) &&
             anim_export_run (opened, path, target, NULL, job);
    }

  for (char **name = request->names; name != NULL && *name != NULL; name++)
    if (anim_cli_find (opened, path, &anim_target_kind, *name) == NULL)
      return FALSE;
  if (anim_snapshot_next (opened->snapshot, &anim_target_kind, NULL) != NULL)
    return anim_export_run (opened, path, NULL, request->names, job);
  anim_cli_refuse (path, _ ("There are no saved targets; give --format and --output"));
  return FALSE;
}

static AnimOpened *
open_and_export (const char *path, const AnimJob *job)
{
  AnimOpened *opened = anim_cli_open (path);

  if (opened != NULL)
    export_opened (opened, path, job);
  return opened;
}

/* One of that name is replaced, and keeps its place, its comments and its files' name. */
static void
put_target (AnimOpened *project, const char *path)
{
  g_autoptr (AnimDraft) draft = anim_draft_new (project->snapshot);
  g_autofree char *folder = g_canonicalize_filename (request->output, NULL);
  const AnimRecord *old =
      anim_snapshot_find (project->snapshot, &anim_target_kind, request->name_to_save);
  AnimId id =
      old != NULL
          ? old->id
          : anim_draft_add (draft, anim_record_new (&anim_target_kind, request->name_to_save));
  AnimTarget *target = anim_draft_edit (draft, id);
  g_autofree char *stem =
      target->file_name != NULL ? g_strdup (target->file_name) : anim_path_get_stem (path);

  for (int i = 0; i < ANIM_TARGET_N_FIELDS; i++)
    anim_record_reset (&target->record, &anim_target_fields[i]);
  if (anim_format_find (request->format_id)->uses & ANIM_USES_FILE_NAME)
    anim_record_set_field (&target->record, ANIM_TARGET_FIELD (FILE_NAME), NULL, g_strstrip (stem),
                           NULL);
  describe (target, folder);
  anim_snapshot_unref (project->snapshot);
  project->snapshot = anim_draft_finish (draft);
}

/* A target that can't be exported is not saved. */
static AnimExit
save_target (const char *path)
{
  g_autoptr (AnimLock) lock = anim_save_lock (path);
  g_autoptr (AnimOpened) project = anim_cli_open_project (path);
  g_autoptr (GError) error = NULL;
  const AnimJob *job;

  if (project == NULL)
    return ANIM_EXIT_FAILED;
  if (anim_snapshot_get_backing (project->snapshot) != NULL)
    return anim_cli_refuse (path, _ ("An INI file has no place for targets"));

  put_target (project, path);

  job = anim_cli_start_writing ();
  if (!anim_export_run (project, path, NULL, (char *[]){ request->name_to_save, NULL }, job))
    return ANIM_EXIT_FAILED;
  return anim_save (project->snapshot, path, job, &error) ? ANIM_EXIT_DONE
                                                          : anim_cli_fail (path, error);
}

/* What is wrong with the options taken together, or NULL. */
static const char *
find_misuse (void)
{
  if ((request->format_id != NULL) != (request->output != NULL && *request->output != '\0'))
    return _ ("--format and --output go together");
  if (request->format_id != NULL && request->names != NULL)
    return _ ("--target is for a saved target, which has its own --format and --output");
  if (request->name_to_save != NULL && request->format_id == NULL)
    return _ ("--save-target needs --format and --output");
  if (request->name_to_save != NULL &&
      (*request->name_to_save == '\0' || !g_utf8_validate (request->name_to_save, -1, NULL)))
    return _ ("--save-target needs a name");
  if (request->on_save && request->name_to_save == NULL)
    return _ ("--on-save goes with --save-target");
  if (request->check + request->watch + (request->name_to_save != NULL) > 1)
    return _ ("Give only one of --check, --watch and --save-target");
  return NULL;
}

static AnimExit
run_export (char **arguments)
{
  const char *path = arguments[0];
  const AnimFormat *format =
      request->format_id != NULL ? anim_format_find (request->format_id) : NULL;
  g_autoptr (AnimTarget) trial = anim_target_new ("");
  g_autoptr (AnimOpened) opened = NULL;
  g_autoptr (GError) error = NULL;

  if (request->format_id != NULL && (format == NULL || format->write == NULL))
    return anim_cli_misuse (_ ("“%s” is not a format that can be written; “formats” lists them"),
                            request->format_id);
  if (find_misuse () != NULL)
    return anim_cli_misuse ("%s", find_misuse ());
  if (!anim_export_options_apply (trial, &error))
    return anim_cli_misuse ("%s", error->message);

  if (request->name_to_save != NULL)
    return save_target (path);
  if (request->watch && anim_disk_exists (path))
    {
      anim_export_watch (path, open_and_export);
      return ANIM_EXIT_DONE;
    }

  opened = anim_cli_open (path);
  return opened != NULL &&
                 export_opened (opened, path, request->check ? NULL : anim_cli_start_writing ())
             ? ANIM_EXIT_DONE
             : ANIM_EXIT_FAILED;
}

const AnimCommand anim_command_export = {
  .name = "export",
  .parameters = "FILE [--format ID --output DIR]",
  .summary = N_ ("Write the art and its animations for a game"),
  .min_arguments = 1,
  .max_arguments = 1,
  .options = anim_export_options,
  .run = run_export,
};
