#include <glib/gi18n.h>
#include <stdio.h>

#include "cli/anim-cli.h"
#include "core/anim-error.h"
#include "core/anim-text.h"
#include "document/volume/anim-volume-fill.h"
#include "formats/anim-save.h"
#include "formats/volume/anim-bake.h"

static char *view, *scale, *colors, *fade;
static gboolean walls;

static const GOptionEntry options[] = {
  { "view", 0, 0, G_OPTION_ARG_FILENAME, &view, N_ ("Where the fill is seen from"),
    "above|south|east|isometric" },
  { "scale", 0, 0, G_OPTION_ARG_FILENAME, &scale, N_ ("Pixels a cell (4)"), "N" },
  { "colors", 0, 0, G_OPTION_ARG_FILENAME, &colors,
    N_ ("Colours from the seeds outwards, such as #fff,#f80,#400"), N_ ("LIST") },
  { "fade", 0, 0, G_OPTION_ARG_FILENAME, &fade, N_ ("Fade each cell out over this many frames"),
    "N" },
  { "walls", 0, 0, G_OPTION_ARG_NONE, &walls, N_ ("Draw the walls") },
  { NULL },
};

static gboolean
parse_ramp (const char *text, AnimRamp *ramp, GError **error)
{
  g_auto (GStrv) words = g_strsplit (text, ",", -1);

  if (*words == NULL || g_strv_length (words) > ANIM_MAX_RAMP_COLORS)
    return anim_fail (error, ANIM_ERROR_INVALID, _ ("Give from 1 to %d colours"),
                      ANIM_MAX_RAMP_COLORS);
  for (char **word = words; *word != NULL; word++)
    if (!anim_parse_color (g_strstrip (*word), &ramp->colors[ramp->count++], error))
      return FALSE;
  return TRUE;
}

/* Returns the name of the option that is wrong, or NULL. */
static const char *
read_options (AnimBakeOptions *chosen, GError **error)
{
  static const char *const views[] = { "above", "south", "east", "isometric", NULL };
  int index = ANIM_BAKE_ABOVE;

  if (view != NULL && !anim_parse_keyword (view, views, &index, error))
    return "view";
  *chosen = (AnimBakeOptions){ index, ANIM_DEFAULT_BAKE_SCALE, .walls = walls };
  if (scale != NULL && !anim_parse_int (scale, 1, ANIM_MAX_BAKE_SCALE, &chosen->scale, error))
    return "scale";
  if (fade != NULL && !anim_parse_int (fade, 0, ANIM_MAX_BAKE_FADE, &chosen->fade, error))
    return "fade";
  return colors != NULL && !parse_ramp (colors, &chosen->ramp, error) ? "colors" : NULL;
}

static AnimBake *
draw (const AnimSnapshot *snapshot,
      const AnimVolume *volume,
      const AnimBakeOptions *chosen,
      GError **error)
{
  AnimFill *fill = anim_volume_fill (volume, snapshot, (AnimWatcher){ 0 }, error);
  g_autoptr (AnimVoxelScene) scene =
      fill != NULL ? anim_voxel_scene_new (fill, (AnimWatcher){ 0 }, error) : NULL;

  return scene != NULL ? anim_bake_new (scene, chosen, snapshot, NULL, error) : NULL;
}

static gboolean
add_to_project (AnimBake *bake,
                const AnimSnapshot *snapshot,
                const char *name,
                const char *path,
                GError **error)
{
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);
  g_autofree char *folder = g_path_get_dirname (absolute);
  g_autoptr (AnimDraft) draft = anim_draft_new (snapshot);
  g_autoptr (AnimSnapshot) baked = NULL;
  const AnimJob *job = anim_cli_start_writing ();
  const AnimRecord *animation;
  AnimId id;

  if (!anim_bake_write (bake, folder, name, snapshot, job, error))
    return FALSE;

  id = anim_bake_apply (bake, draft, name);
  baked = anim_draft_finish (draft);
  if (!anim_save (baked, path, job, error))
    return FALSE;

  animation = anim_snapshot_get (baked, NULL, id);
  printf ("%s\n", animation->name);
  return TRUE;
}

static AnimExit
run_bake (char **arguments)
{
  const char *path = arguments[0];
  g_autoptr (GError) error = NULL;
  AnimBakeOptions chosen;
  const char *wrong = read_options (&chosen, &error);
  g_autoptr (AnimLock) lock = NULL;
  g_autoptr (AnimOpened) opened = NULL;
  g_autoptr (AnimBake) bake = NULL;
  const AnimVolume *volume;

  if (wrong != NULL)
    return anim_cli_misuse ("--%s: %s", wrong, error->message);

  lock = anim_save_lock (path);
  opened = anim_cli_open_project (path);
  volume = opened != NULL ? anim_cli_find (opened, path, &anim_volume_kind, arguments[1]) : NULL;
  if (volume == NULL || !anim_cli_check (opened, path, volume) || volume->model_error != NULL)
    return ANIM_EXIT_FAILED;

  bake = draw (opened->snapshot, volume, &chosen, &error);
  if (bake == NULL || !add_to_project (bake, opened->snapshot, volume->record.name, path, &error))
    return anim_cli_fail (path, error);
  return ANIM_EXIT_DONE;
}

const AnimCommand anim_command_bake = {
  .name = "bake",
  .parameters = "FILE VOLUME",
  .summary = N_ ("Draw a volume’s fill as a sheet, and add it to the project as an animation"),
  .min_arguments = 2,
  .max_arguments = 2,
  .options = options,
  .run = run_bake,
};
