#include "formats/anim-save.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"
#include "document/anim-backing.h"
#include "document/reload/anim-reload.h"
#include "formats/anim-open.h"
#include "formats/anim-sources.h"
#include "formats/project/anim-project-file.h"
#include "io/anim-path.h"

/* The INIs of a folder may include each other, so they have one lock. */
AnimLock *
anim_save_lock (const char *path)
{
  g_autofree char *ini = anim_open_find_ini (path, NULL);
  g_autofree char *real = ini != NULL ? anim_path_resolve (ini) : NULL;
  g_autofree char *folder = real != NULL ? g_path_get_dirname (real) : NULL;
  g_autofree char *all = folder != NULL ? g_build_filename (folder, "*.ini", NULL) : NULL;

  return anim_lock_take (all != NULL ? all : path);
}

static GPtrArray *
format_project (const AnimSnapshot *snapshot, const char *path, GError **error)
{
  g_autoptr (AnimSnapshot) stamped = anim_reload_stamp (snapshot);
  GBytes *bytes = anim_project_file_format (stamped, path, error);
  GPtrArray *files;

  if (bytes == NULL)
    return NULL;

  files = anim_blobs_new ();
  anim_blobs_add (files, g_canonicalize_filename (path, NULL), bytes);
  return files;
}

GPtrArray *
anim_save_format (const AnimSnapshot *snapshot, const char *path, GError **error)
{
  const AnimBacking *backing = anim_snapshot_get_backing (snapshot);
  gboolean as_project = backing == NULL || g_str_has_suffix (path, ANIM_PROJECT_SUFFIX);
  GPtrArray *files = (as_project ? format_project : backing->format) (snapshot, path, error);

  if (files == NULL)
    anim_blame_file (error, path);
  return files;
}

/* A project in the place of a mod's art.ini would be the end of that file. */
static gboolean
check_name (const AnimSnapshot *snapshot, const char *path, const AnimJob *job, GError **error)
{
  g_autofree char *ini =
      anim_snapshot_get_backing (snapshot) == NULL ? anim_open_find_ini (path, job) : NULL;
  g_autoptr (GBytes) project = ini != NULL ? anim_open_read_project (path, job) : NULL;

  if (ini == NULL || project != NULL)
    return TRUE;

  anim_fail (error, ANIM_ERROR_UNSUPPORTED,
             _ ("A project can’t be saved as a game’s INI; export it as “art-ini” instead"));
  return anim_blame_file (error, path);
}

gboolean
anim_save (const AnimSnapshot *snapshot, const char *path, const AnimJob *job, GError **error)
{
  g_autoptr (GPtrArray) files = anim_save_format (snapshot, path, error);
  g_autoptr (AnimSources) sources = anim_sources_new (snapshot);

  for (guint i = 0; files != NULL && i < files->len; i++)
    if (!anim_sources_check_file (sources, ((const AnimBlob *) files->pdata[i])->name, error))
      return FALSE;
  return files != NULL && check_name (snapshot, path, job, error) &&
         anim_write_together (files, job, error);
}
