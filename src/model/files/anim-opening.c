#include "model/anim-files.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"
#include "model/files/anim-loaded.h"
#include "model/files/anim-previews.h"
#include "model/library/anim-clipboard.h"
#include "model/volume/anim-volume-tasks.h"

typedef struct
{
  AnimSession *session;
  GStrv paths;
  gboolean template;
  AnimOpener opener; /* all zeros to open in the session itself */

  GPtrArray *documents;               /* of AnimLoaded */
  GPtrArray *art, *models, *projects; /* borrowed paths */
} Opening;

static void
free_opening (gpointer data)
{
  Opening *work = data;

  g_strfreev (work->paths);
  g_clear_pointer (&work->opener.previews, g_variant_unref);
  g_ptr_array_unref (work->documents);
  g_ptr_array_unref (work->art);
  g_ptr_array_unref (work->models);
  g_ptr_array_unref (work->projects);
  g_free (work);
}

static gboolean
has_suffix (const char *path, const char *suffix)
{
  g_autofree char *lower = g_ascii_strdown (path, -1);

  return g_str_has_suffix (lower, suffix);
}

/* A file that can't be read has only its name to go by. */
static gboolean
is_document (const char *path)
{
  return has_suffix (path, ANIM_PROJECT_SUFFIX) || has_suffix (path, ".ini") ||
         anim_open_is_document (path, NULL);
}

static gboolean
sort_path (Opening *work, const char *path, GCancellable *cancellable, GError **error)
{
  g_auto (GStrv) previews = NULL;
  g_autoptr (GBytes) project = work->opener.imports ? anim_open_read_project (path, NULL) : NULL;
  AnimLoaded *loaded;

  if (project != NULL)
    {
      g_ptr_array_add (work->projects, (gpointer) path);
      return TRUE;
    }
  if (work->opener.place != NULL && !is_document (path))
    {
      if (work->opener.mods_only)
        return anim_fail (error, ANIM_ERROR_NOT_FOUND,
                          _ ("There is no art.ini or artmd.ini in this folder")) ||
               anim_blame_file (error, path);

      g_ptr_array_add (has_suffix (path, ".vox") ? work->models : work->art, (gpointer) path);
      return TRUE;
    }

  if (work->opener.previews != NULL)
    previews = anim_previews_find (work->opener.previews, path);
  loaded = anim_loaded_new (path, NULL, (const char *const *) previews, cancellable, error);
  if (loaded != NULL)
    g_ptr_array_add (work->documents, loaded);
  return loaded != NULL;
}

/* One that fails does not keep the others from opening. */
static gboolean
open_work (gpointer data, GCancellable *cancellable, GError **error)
{
  Opening *work = data;

  for (char **path = work->paths; *path != NULL; path++)
    sort_path (work, *path, cancellable, *error == NULL ? error : NULL);
  return *error == NULL && !g_cancellable_set_error_if_cancelled (cancellable, error);
}

static void
open_done (gpointer owner, gpointer data, const GError *error)
{
  Opening *work = data;
  g_autoptr (AnimSession) session = g_object_ref (work->session);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  for (guint i = 0; i < work->models->len; i++)
    anim_volume_load_model (session, 0, work->models->pdata[i]);
  for (guint i = 0; i < work->projects->len; i++)
    anim_clipboard_import (session, work->projects->pdata[i]);
  if (work->art->len > 0)
    anim_files_import (session, (const char *const *) work->art->pdata);

  for (guint i = 0; i < work->documents->len; i++)
    {
      const AnimLoaded *loaded = work->documents->pdata[i];
      AnimSession *place =
          work->opener.place != NULL ? work->opener.place (owner, loaded->real_path) : session;

      if (place != NULL)
        anim_loaded_show (loaded, place, work->template);
    }
  if (error != NULL)
    anim_session_fail (session, _ ("Could Not Open the Project"), error);
}

static void
start (Opening work, const char *const *paths, gpointer owner)
{
  static const AnimJobFuncs funcs = { open_work, open_done, free_opening };
  g_autoptr (GStrvBuilder) absolute = g_strv_builder_new ();

  for (; *paths != NULL; paths++)
    {
      g_autofree char *path = g_canonicalize_filename (*paths, NULL);

      g_strv_builder_add (absolute, path);
    }
  work.paths = g_strv_builder_end (absolute);
  work.documents = g_ptr_array_new_with_free_func ((GDestroyNotify) anim_loaded_free);
  work.art = g_ptr_array_new_null_terminated (0, NULL, TRUE);
  work.models = g_ptr_array_new ();
  work.projects = g_ptr_array_new ();
  anim_jobs_start (anim_session_get_jobs (work.session), _ ("Opening…"), &funcs, owner,
                   g_memdup2 (&work, sizeof work), NULL);
}

void
anim_files_open (AnimSession *session, const char *path, gboolean template)
{
  start ((Opening){ session, .template = template }, (const char *[]){ path, NULL }, session);
}

void
anim_files_open_or_import (AnimSession *session, const char *const *paths, const AnimOpener *opener)
{
  g_variant_ref (opener->previews);
  start ((Opening){ session, .opener = *opener }, paths, opener->owner);
}
