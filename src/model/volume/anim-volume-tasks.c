#include "model/volume/anim-volume-tasks.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/volume/anim-volume-jobs.h"
#include "model/volume/anim-volume-session.h"

/* A job's result belongs to the project that it began in. */
static GCancellable *
cancel_on_reset (AnimSession *session)
{
  GCancellable *cancellable = g_cancellable_new ();

  g_signal_connect_object (anim_session_get_project (session), "reset",
                           G_CALLBACK (g_cancellable_cancel), cancellable, G_CONNECT_SWAPPED);
  return cancellable;
}

static void
fit_bounds (AnimVolume *volume, const AnimSnapshot *snapshot)
{
  AnimSpan span = anim_volume_get_source_span (volume, snapshot);
  AnimAabb box = anim_aabb_from_span (span, volume->edges);
  gboolean found = anim_span_count (span) > 0;

  for (guint i = 0; i < anim_volume_get_n_walls (volume); i++, found = TRUE)
    box = found ? anim_aabb_union (box, anim_volume_get_box (volume, (int) i))
                : anim_volume_get_box (volume, (int) i);
  if (found)
    anim_volume_set_box (volume, ANIM_VOLUME_BOX_BOUNDS, box);
}

void
anim_volume_fit_bounds (AnimSession *session)
{
  AnimVolumeSession *volumes = anim_session_get_volumes (session);
  g_autoptr (AnimDraft) draft = NULL;

  fit_bounds (anim_volume_session_edit (volumes, &draft), anim_session_get_snapshot (session));
  anim_volume_session_commit (volumes, draft, _ ("Fit Bounds"));
}

typedef struct
{
  GCancellable *cancellable;
  AnimId id;
  char *path;
  AnimGrid *model;
  AnimSession *session; /* with the function, only for a reload */
  AnimReloadFunc func;
} Loading;

static gboolean
load_in_thread (gpointer data, GCancellable *cancellable, GError **error)
{
  Loading *loading = data;

  loading->model = anim_read_model (loading->path, &(AnimJob){ cancellable }, error);
  return loading->model != NULL;
}

static AnimId
add_volume_for (AnimDraft *draft, const char *path)
{
  g_autofree char *stem = g_filename_display_basename (path);
  g_autofree char *name = NULL;
  char *dot = strrchr (stem, '.');
  AnimVolume *volume;

  if (dot != NULL && dot != stem)
    *dot = '\0';
  name = anim_draft_pick_name (draft, &anim_volume_kind, stem);
  volume = anim_record_new (&anim_volume_kind, name);
  anim_volume_set_box (volume, ANIM_VOLUME_BOX_BOUNDS, (AnimAabb){ 0 });
  return anim_draft_add (draft, volume);
}

static void
load_done (gpointer session, gpointer data, const GError *error)
{
  Loading *loading = data;
  AnimProject *project = anim_session_get_project (session);
  g_autoptr (AnimDraft) draft = anim_project_edit (project);
  AnimId id = loading->id;
  AnimVolume *volume;
  gboolean same;

  if (error != NULL)
    anim_session_fail (session, _ ("Could Not Read the Model"), error);
  if (error != NULL || g_cancellable_is_cancelled (loading->cancellable) ||
      (id != 0 && anim_snapshot_get (anim_draft_peek (draft), &anim_volume_kind, id) == NULL))
    return;

  id = id != 0 ? id : add_volume_for (draft, loading->path);
  volume = anim_draft_edit (draft, id);
  same = g_strcmp0 (volume->wall_file, loading->path) == 0;
  anim_record_set_field (&volume->record, ANIM_VOLUME_FIELD (WALL_FILE), NULL, loading->path, NULL);
  anim_volume_set_model (volume, loading->model, NULL);
  if (!same)
    fit_bounds (volume, anim_session_get_snapshot (session));
  anim_project_commit (project, draft, _ ("Load Model"), NULL);
  anim_session_select (session, id);
}

static void
free_loading (gpointer data)
{
  Loading *loading = data;

  g_clear_pointer (&loading->model, anim_grid_unref);
  g_object_unref (loading->cancellable);
  g_free (loading->path);
  g_free (loading);
}

void
anim_volume_load_model (AnimSession *session, AnimId id, const char *path)
{
  static const AnimJobFuncs funcs = { load_in_thread, load_done, free_loading };
  Loading *loading = g_new (Loading, 1);

  *loading = (Loading){ cancel_on_reset (session), id, g_canonicalize_filename (path, NULL) };
  anim_jobs_start (anim_session_get_jobs (session), _ ("Reading the model…"), &funcs, session,
                   loading, loading->cancellable);
}

static void
reload_done (gpointer owner, gpointer data, const GError *error)
{
  Loading *loading = data;
  AnimProject *project = anim_session_get_project (loading->session);
  const AnimVolume *volume =
      anim_snapshot_get (anim_project_get_snapshot (project), &anim_volume_kind, loading->id);

  if (g_cancellable_is_cancelled (loading->cancellable) || volume == NULL ||
      g_strcmp0 (volume->wall_file, loading->path) != 0)
    return;

  if (error == NULL && (volume->model == NULL || !anim_grid_equal (volume->model, loading->model)))
    {
      g_autoptr (AnimDraft) draft = anim_project_edit (project);
      g_autofree char *text =
          g_strdup_printf (_ ("The model of “%s” changed"), volume->record.name);

      anim_volume_set_model (anim_draft_edit (draft, loading->id), loading->model, NULL);
      anim_project_commit (project, draft, _ ("Reload Model"), NULL);
      anim_session_tell_undoable (loading->session, text);
    }
  loading->func (owner, loading->id, NULL, error);
}

void
anim_volume_reload_model (AnimSession *session,
                          const AnimVolume *volume,
                          GCancellable *cancellable,
                          AnimReloadFunc func,
                          gpointer owner)
{
  static const AnimJobFuncs funcs = { load_in_thread, reload_done, free_loading };
  Loading *loading = g_new (Loading, 1);

  *loading = (Loading){
    g_object_ref (cancellable), volume->record.id, g_strdup (volume->wall_file), NULL, session, func
  };
  anim_jobs_start (anim_session_get_jobs (session), _ ("Reloading…"), &funcs, owner, loading,
                   cancellable);
}

typedef struct
{
  GCancellable *cancellable;
  AnimSnapshot *snapshot;
  const AnimVolume *volume;
  AnimVoxelScene *scene;
  AnimBakeOptions options;
  char *folder;
  AnimBake *bake;
} Baking;

static gboolean
bake_in_thread (gpointer data, GCancellable *cancellable, GError **error)
{
  Baking *baking = data;
  AnimJob job = { cancellable };

  baking->bake = anim_bake_new (baking->scene, &baking->options, baking->snapshot, &job, error);
  return baking->bake != NULL &&
         anim_bake_write (baking->bake, baking->folder, baking->volume->record.name,
                          baking->snapshot, &job, error);
}

static void
bake_done (gpointer session, gpointer data, const GError *error)
{
  Baking *baking = data;
  AnimProject *project = anim_session_get_project (session);
  g_autoptr (AnimDraft) draft = anim_project_edit (project);
  g_autofree char *file = NULL, *message = NULL;
  AnimId id;

  if (error != NULL)
    anim_session_fail (session, _ ("Could Not Bake"), error);
  if (error != NULL || g_cancellable_is_cancelled (baking->cancellable))
    return;

  id = anim_bake_apply (baking->bake, draft, baking->volume->record.name);
  anim_project_commit (project, draft, _ ("Bake"), NULL);
  anim_session_select (session, id);
  anim_playback_set_playing (anim_session_get_playback (session), TRUE);

  file = g_filename_display_basename (baking->bake->path);
  message = g_strdup_printf (_ ("Baked to “%s”"), file);
  anim_session_tell_undoable (session, message);
}

static void
free_baking (gpointer data)
{
  Baking *baking = data;

  g_clear_pointer (&baking->bake, anim_bake_free);
  anim_voxel_scene_unref (baking->scene);
  anim_snapshot_unref (baking->snapshot);
  g_object_unref (baking->cancellable);
  g_free (baking->folder);
  g_free (baking);
}

void
anim_volume_bake (AnimSession *session, const AnimBakeOptions *options, const char *folder)
{
  static const AnimJobFuncs funcs = { bake_in_thread, bake_done, free_baking };
  Baking *baking;

  if (!anim_fills_is_current (anim_session_get_fills (session)))
    {
      anim_session_tell (session, _ ("The volume has changed: bake it again once it is filled"),
                         NULL, NULL);
      return;
    }

  baking = g_new (Baking, 1);
  *baking = (Baking){
    .cancellable = cancel_on_reset (session),
    .snapshot = anim_snapshot_ref (anim_session_get_snapshot (session)),
    .volume = anim_session_get_selected (session, &anim_volume_kind),
    .scene = anim_voxel_scene_ref (anim_fills_get_scene (anim_session_get_fills (session))),
    .options = *options,
    .folder = g_canonicalize_filename (folder, NULL),
  };
  anim_jobs_start (anim_session_get_jobs (session), _ ("Baking…"), &funcs, session, baking,
                   baking->cancellable);
}
