#include <glib/gi18n.h>

#include "cli/anim-cli.h"
#include "core/anim-error.h"
#include "formats/anim-export.h"

static char *format_id, *output, *animation_name;

static const GOptionEntry options[] = {
  { "format", 'f', 0, G_OPTION_ARG_FILENAME, &format_id, N_ ("One that “formats” lists as written"),
    N_ ("ID") },
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_ ("The folder to write to"), N_ ("DIR") },
  { "animation", 0, 0, G_OPTION_ARG_FILENAME, &animation_name,
    N_ ("Export only this one, and what it needs"), N_ ("NAME") },
  { NULL },
};

static AnimExit
export_to_folder (const AnimOpened *opened, const char *path, const AnimFormat *format, AnimId only)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (AnimExport) export = NULL;

  if (format != NULL)
    export = anim_export_new (format, opened->snapshot, path, only, NULL, &error);
  else
    anim_fail (&error, ANIM_ERROR_NOT_FOUND,
               _ ("There are no saved targets; give --format and --output"));
  if (export == NULL)
    return anim_cli_fail (path, error);

  anim_cli_report (path, opened->snapshot, export->notes);
  if (!anim_export_write (export, output, anim_cli_start_writing (), &error))
    return anim_cli_fail (path, error);
  return ANIM_EXIT_DONE;
}

static AnimExit
run_export (char **arguments)
{
  const char *path = arguments[0];
  const AnimFormat *format = format_id != NULL ? anim_format_find (format_id) : NULL;
  g_autoptr (AnimOpened) opened = NULL;
  const AnimRecord *only;

  if (format_id != NULL && (format == NULL || format->write == NULL))
    return anim_cli_misuse (_ ("“%s” is not a format that can be written; “formats” lists them"),
                            format_id);
  if ((format_id != NULL) != (output != NULL && *output != '\0'))
    return anim_cli_misuse (_ ("--format and --output go together"));

  opened = anim_cli_open (path);
  if (opened == NULL)
    return ANIM_EXIT_FAILED;
  if (animation_name == NULL)
    return export_to_folder (opened, path, format, 0);

  only = anim_cli_find (opened, path, &anim_animation_kind, animation_name);
  return only != NULL ? export_to_folder (opened, path, format, only->id) : ANIM_EXIT_FAILED;
}

const AnimCommand anim_command_export = {
  .name = "export",
  .parameters = "FILE --format ID --output DIR",
  .summary = N_ ("Write the art and its animations for a game"),
  .min_arguments = 1,
  .max_arguments = 1,
  .options = options,
  .run = run_export,
};
