#include <glib/gi18n.h>

#include "cli/anim-cli.h"
#include "core/anim-error.h"
#include "document/anim-backing.h"
#include "formats/anim-save.h"
#include "formats/project/anim-project-import.h"
#include "io/anim-disk.h"

static char *output;
static gboolean as_characters;

static const GOptionEntry options[] = {
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_ ("The project to make, or to add to"),
    N_ ("PROJECT") },
  { "characters", 0, 0, G_OPTION_ARG_NONE, &as_characters,
    N_ ("Make a character of each file, and join walk_down, walk_up and the like into facings") },
  { NULL },
};

static AnimOpened *
open_or_start (const char *path)
{
  AnimOpened *project;

  if (anim_disk_exists (path))
    return anim_cli_open_project (path);

  project = g_new (AnimOpened, 1);
  *project = (AnimOpened){ anim_snapshot_new (), .is_project = TRUE };
  return project;
}

/* Without its backing, a snapshot is saved as a project under any name. */
static AnimExit
save_as_project (const AnimSnapshot *snapshot)
{
  g_autoptr (AnimDraft) draft = anim_draft_new (snapshot);
  g_autoptr (AnimSnapshot) project = NULL;
  g_autoptr (GError) error = NULL;

  anim_draft_set_backing (draft, NULL);
  project = anim_draft_finish (draft);
  if (!anim_save (project, output, anim_cli_start_writing (), &error))
    return anim_cli_fail (output, error);
  return ANIM_EXIT_DONE;
}

static AnimExit
import_ini (const char *path, gboolean alone)
{
  g_autoptr (AnimOpened) opened = NULL;

  if (!alone || anim_disk_exists (output))
    return anim_cli_refuse (path,
                            _ ("An INI makes a new project by itself, and can’t be added to one"));

  opened = anim_cli_open (path);
  if (opened == NULL)
    return ANIM_EXIT_FAILED;

  anim_cli_check (opened, path, anim_snapshot_get (opened->snapshot, NULL, ANIM_SETTINGS_ID));
  return save_as_project (opened->snapshot);
}

static gboolean
import_project (AnimOpened *project, const char *path, GBytes *text)
{
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);
  g_autoptr (AnimDraft) draft = anim_draft_new (project->snapshot);
  g_autoptr (GPtrArray) notes = anim_diagnostics_new ();
  g_autoptr (GError) error = NULL;
  g_autoptr (AnimSnapshot) other = anim_open_text (text, absolute, NULL, &error);
  g_autoptr (GArray) copies =
      other != NULL ? anim_project_import (draft, other, 0, notes, &error) : NULL;

  if (copies == NULL)
    {
      anim_cli_fail (path, error);
      return FALSE;
    }

  anim_cli_report (path, NULL, notes);
  anim_snapshot_unref (project->snapshot);
  project->snapshot = anim_draft_finish (draft);
  return TRUE;
}

/* The projects come first, and then the art all together, since numbered files make one sprite. */
static gboolean
import_all (AnimOpened *project, char **paths)
{
  g_autoptr (GPtrArray) art = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  for (char **path = paths; *path != NULL; path++)
    {
      g_autoptr (GBytes) text = anim_open_read_project (*path, NULL);

      if (text == NULL)
        g_ptr_array_add (art, *path);
      else if (!import_project (project, *path, text))
        return FALSE;
    }
  return art->len == 0 || anim_cli_import (project, (char **) art->pdata, as_characters);
}

static AnimExit
run_import (char **arguments)
{
  g_autoptr (AnimLock) lock = output != NULL ? anim_save_lock (output) : NULL;
  g_autoptr (AnimOpened) project = NULL;

  if (output == NULL)
    return anim_cli_misuse (_ ("“%s” needs %s"), "import", "--output PROJECT");

  for (char **path = arguments; *path != NULL; path++)
    {
      g_autofree char *ini = anim_open_find_ini (*path, NULL);

      if (ini != NULL)
        return import_ini (*path, arguments[1] == NULL);
    }

  project = open_or_start (output);
  if (project == NULL || !import_all (project, arguments))
    return ANIM_EXIT_FAILED;

  return save_as_project (project->snapshot);
}

const AnimCommand anim_command_import = {
  .name = "import",
  .parameters = "FILE… --output PROJECT",
  .summary = N_ ("Make a project from art, or add art or other projects to one"),
  .min_arguments = 1,
  .max_arguments = G_MAXINT,
  .options = options,
  .run = run_import,
};
