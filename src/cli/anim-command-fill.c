#include <glib/gi18n.h>
#include <stdio.h>

#include "cli/anim-command.h"
#include "document/volume/anim-volume-fill.h"

static gboolean summary;

static const GOptionEntry options[] = {
  { "summary", 0, 0, G_OPTION_ARG_NONE, &summary,
    N_ ("Print only the count, then “truncated” if it was") },
  { NULL },
};

static void
print_cells (const AnimFill *fill)
{
  for (int i = 0; i < fill->count && !ferror (stdout); i++)
    {
      AnimVisit visit = anim_fill_get_visit (fill, i);

      printf ("%d\t%d\t%d\t%d\n", visit.cell.x, visit.cell.y, visit.cell.z, visit.depth);
    }
}

static AnimExit
run_fill (char **arguments)
{
  const char *path = arguments[0];
  g_autoptr (AnimOpened) opened = anim_cli_open (path);
  const AnimVolume *volume =
      opened != NULL ? anim_cli_find (opened, path, &anim_volume_kind, arguments[1]) : NULL;
  g_autoptr (AnimFill) fill = NULL;
  g_autoptr (GError) error = NULL;

  /* Without its model the fill would be wrong, though to the project that is only a warning. */
  if (volume == NULL || !anim_cli_check (opened, path, volume) || volume->model_error != NULL)
    return ANIM_EXIT_FAILED;

  fill = anim_volume_fill (volume, opened->snapshot, (AnimWatcher){ 0 }, &error);
  if (fill == NULL)
    return anim_cli_fail (path, error);

  if (summary)
    printf ("%d\n%s", fill->count, fill->truncated ? "truncated\n" : "");
  else
    print_cells (fill);
  return ANIM_EXIT_DONE;
}

const AnimCommand anim_command_fill = {
  .name = "fill",
  .parameters = "FILE VOLUME",
  .summary = N_ ("List the cells that a volume’s fill reaches, with their depths"),
  .min_arguments = 2,
  .max_arguments = 2,
  .options = options,
  .run = run_fill,
};
