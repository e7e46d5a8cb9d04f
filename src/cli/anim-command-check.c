#include <glib/gi18n.h>

#include "cli/anim-cli.h"
#include "formats/anim-json-out.h"
#include "formats/project/anim-project-file.h"

static gboolean as_json;

static const GOptionEntry options[] = {
  { "json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_ ("Print JSON") },
  { NULL },
};

static void
add_problem (JsonBuilder *builder,
             const char *path,
             const AnimSnapshot *snapshot,
             const AnimDiagnostic *problem)
{
  const AnimRecord *record = snapshot ? anim_snapshot_get (snapshot, NULL, problem->record) : NULL;
  AnimLocation place = anim_locate_problem (snapshot, problem);
  g_autofree char *file = anim_cli_name_file (path, snapshot, place);
  g_autofree char *shown = g_filename_display_name (file);

  json_builder_begin_object (builder);
  anim_json_put_string (builder, "file", shown);
  anim_json_put_int (builder, "line", place.line);
  anim_json_put_string (builder, "severity", anim_cli_name_severity (problem->severity));
  anim_json_put_string (builder, "code", problem->code);
  anim_json_put_string (builder, "group", record != NULL ? record->kind->group : NULL);
  anim_json_put_string (builder, "name", record != NULL ? record->name : NULL);
  anim_json_put_string (builder, "key", problem->field != NULL ? problem->field->key : NULL);
  anim_json_put_string (builder, "message", problem->message);
  anim_json_put_string (builder, "fix", problem->fix.label);
  if (problem->other_fix.label != NULL)
    anim_json_put_string (builder, "other_fix", problem->other_fix.label);
  json_builder_end_object (builder);
}

/* Returns whether no problem is an error. */
static gboolean
print_json (const char *path, const AnimSnapshot *snapshot, const GPtrArray *problems)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();
  g_autofree char *file = g_filename_display_name (path);
  gboolean clean = TRUE;

  json_builder_begin_object (builder);
  anim_json_put_string (builder, "file", file);
  anim_json_put_array (builder, "problems");
  for (guint i = 0; i < problems->len; i++)
    {
      add_problem (builder, path, snapshot, problems->pdata[i]);
      clean &= ((const AnimDiagnostic *) problems->pdata[i])->severity != ANIM_SEVERITY_ERROR;
    }
  json_builder_end_array (builder);
  json_builder_end_object (builder);
  anim_cli_print_json (builder);
  return clean;
}

static AnimExit
run_check (char **arguments)
{
  const char *path = arguments[0];
  g_autoptr (GPtrArray) problems = anim_diagnostics_new ();
  g_autoptr (GError) error = NULL;
  g_autoptr (AnimOpened) opened = anim_cli_open_quietly (path, problems, &error);
  g_autoptr (AnimSnapshot) snapshot =
      opened != NULL ? anim_snapshot_verify_art (opened->snapshot) : NULL;
  gboolean clean;

  if (snapshot != NULL)
    {
      g_ptr_array_extend_and_steal (problems, anim_check_snapshot (snapshot));
      anim_project_file_note_unknown (snapshot, problems);
    }
  else
    anim_cli_note_failure (problems, path, error);

  clean = (as_json ? print_json : anim_cli_report) (path, snapshot, problems);
  return clean ? ANIM_EXIT_DONE : ANIM_EXIT_FAILED;
}

const AnimCommand anim_command_check = {
  .name = "check",
  .parameters = "FILE",
  .summary = N_ ("List every problem, and fail if one is an error"),
  .min_arguments = 1,
  .max_arguments = 1,
  .options = options,
  .shuns_pixels = TRUE,
  .run = run_check,
};
