#include "model/export/anim-target-set.h"

#include "io/anim-disk.h"
#include "io/anim-path.h"

void
anim_target_set_free (AnimTargetSet *set)
{
  anim_snapshot_unref (set->snapshot);
  anim_snapshot_unref (set->targets);
  g_free (set->path);
  g_strfreev (set->accepted);
  g_free (set);
}

AnimBatch *
anim_target_set_new_batch (const AnimTargetSet *set)
{
  AnimBatch *batch = anim_batch_new (set->snapshot, set->path);
  const AnimTarget *target = NULL;

  while ((target = anim_snapshot_next (set->targets, &anim_target_kind, target)) != NULL)
    anim_batch_add (batch, target);
  return batch;
}

/* Links are followed, since a project can come with its own. Hidden folders are other programs'
 * settings, and a project that lies directly in the home folder has all else within its own. */
static gboolean
is_near (const AnimTargetSet *set, const AnimTarget *target)
{
  g_autofree char *project = anim_path_resolve (set->path);
  g_autofree char *base = g_path_get_dirname (project);
  g_autofree char *folder = anim_path_resolve (target->output);
  g_autofree char *home = anim_path_resolve (g_get_home_dir ());
  g_autofree char *way = anim_path_make_relative (folder, base);
  g_autofree char *way_home = anim_path_make_relative (home, base);

  return (g_str_equal (way, ".") || (*way != '.' && strstr (way, "/.") == NULL)) &&
         anim_path_count_ups (way_home) > 0;
}

/* An acceptance is a file of the user's, named after the project and the folder that it holds. */
static char *
describe_acceptance (const AnimTargetSet *set, const AnimTarget *target, char **path)
{
  g_autofree char *project = anim_path_resolve (set->path);
  g_autofree char *folder = anim_path_resolve (target->output);
  char *text = g_strdup_printf ("%s\n%s\n", project, folder);
  g_autofree char *name = g_compute_checksum_for_string (G_CHECKSUM_SHA256, text, -1);

  *path = g_build_filename (g_get_user_state_dir (), "animeditor", "export-folders", name, NULL);
  return text;
}

static gboolean
is_accepted (const AnimTargetSet *set, const AnimTarget *target)
{
  return g_strv_contains ((const char *const *) set->accepted, target->output);
}

gboolean
anim_target_set_trusts (const AnimTargetSet *set, const AnimTarget *target)
{
  g_autofree char *path = NULL;

  g_free (describe_acceptance (set, target, &path));
  return is_accepted (set, target) || is_near (set, target) || anim_disk_exists (path);
}

/* If this fails, the user is only asked again. */
void
anim_target_set_remember (const AnimTargetSet *set)
{
  const AnimTarget *target = NULL;

  while ((target = anim_snapshot_next (set->snapshot, &anim_target_kind, target)) != NULL)
    if (is_accepted (set, target) && !is_near (set, target))
      {
        g_autofree char *path = NULL;
        char *text = describe_acceptance (set, target, &path);
        g_autoptr (GBytes) bytes = g_bytes_new_take (text, strlen (text));

        anim_write_file (path, bytes, NULL, NULL);
      }
}

const char *
anim_target_set_find_cause (const AnimTargetSet *set, const GError *error)
{
  g_autofree char *shown = g_filename_display_name (set->path);
  const char *rest;

  if (!g_str_has_prefix (error->message, shown))
    return error->message;

  rest = error->message + strlen (shown);
  rest += strspn (rest, ":0123456789");
  return *rest == ' ' ? rest + 1 : error->message;
}
