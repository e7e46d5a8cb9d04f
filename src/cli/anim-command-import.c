#include <glib/gi18n.h>

#include "cli/anim-cli.h"

static char *output;

static const GOptionEntry options[] = {
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_ ("The project to make, or to add to"),
    N_ ("PROJECT") },
  { NULL },
};

static AnimOpened *
open_or_start (const char *path)
{
  AnimOpened *project;

  if (g_file_test (path, G_FILE_TEST_EXISTS))
    return anim_cli_open_project (path);

  project = g_new (AnimOpened, 1);
  *project = (AnimOpened){ anim_snapshot_new (), .is_project = TRUE };
  return project;
}

static AnimExit
run_import (char **arguments)
{
  g_auto (GStrv) paths = anim_import_group_paths ((const char *const *) arguments);
  g_autoptr (AnimOpened) project = NULL;
  g_autoptr (GError) error = NULL;

  if (output == NULL)
    return anim_cli_misuse (_ ("“%s” needs %s"), "import", "--output PROJECT");

  project = open_or_start (output);
  if (project == NULL)
    return ANIM_EXIT_FAILED;
  for (char **path = paths; *path != NULL; path++)
    if (!anim_cli_import (project, *path))
      return ANIM_EXIT_FAILED;

  if (!anim_save (project->snapshot, output, anim_cli_start_writing (), &error))
    return anim_cli_fail (output, error);
  return ANIM_EXIT_DONE;
}

const AnimCommand anim_command_import = {
  .name = "import",
  .parameters = "FILE… --output PROJECT",
  .summary = N_ ("Make a project from art, or add art to one"),
  .min_arguments = 1,
  .max_arguments = G_MAXINT,
  .options = options,
  .run = run_import,
};
