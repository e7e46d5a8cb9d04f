#include "model/anim-files.h"

#include <glib/gi18n.h>

#include "document/anim-backing.h"
#include "formats/anim-open.h"
#include "formats/anim-save.h"
#include "io/anim-path.h"
#include "model/anim-action.h"
#include "model/export/anim-exports.h"
#include "model/files/anim-disk-changes.h"
#include "model/files/anim-disk-state.h"

/* Each save expects to find what the last one wrote. */
#define QUEUE "saves"

typedef struct
{
  char *path;
  GClosure *then;

  /* These two are taken when the save begins. */
  AnimSnapshot *snapshot;
  GPtrArray *known; /* the disk state's files */

  GPtrArray *files, *theirs;
  char *real_path;
} Saving;

static void
free_saving (gpointer data)
{
  Saving *work = data;

  g_free (work->path);
  g_free (work->real_path);
  g_clear_pointer (&work->snapshot, anim_snapshot_unref);
  g_clear_pointer (&work->then, g_closure_unref);
  g_clear_pointer (&work->known, g_ptr_array_unref);
  g_clear_pointer (&work->files, g_ptr_array_unref);
  g_clear_pointer (&work->theirs, g_ptr_array_unref);
  g_free (work);
}

/* What writing the files would destroy, that the project has not seen. */
static GPtrArray *
find_theirs (const Saving *work, GError **error)
{
  g_autoptr (GPtrArray) replaced = anim_blobs_new ();
  GPtrArray *theirs;

  for (guint i = 0; i < work->files->len; i++)
    {
      const char *path = ((const AnimBlob *) work->files->pdata[i])->name;

      if (anim_disk_lookup (work->known, path) != NULL)
        anim_blobs_add (replaced, g_strdup (path),
                        g_bytes_ref (anim_disk_lookup (work->known, path)));
    }

  theirs = anim_disk_read_changes (replaced, NULL, error);
  for (guint i = theirs != NULL ? theirs->len : 0; i-- > 0;)
    {
      const AnimBlob *file = theirs->pdata[i];

      if (g_bytes_equal (file->bytes, anim_disk_lookup (work->files, file->name)))
        g_ptr_array_remove_index (theirs, i);
    }
  return theirs;
}

static gboolean
save_work (gpointer data, GCancellable *cancellable, GError **error)
{
  Saving *work = data;
  g_autoptr (AnimLock) lock = anim_save_lock (work->path);

  work->real_path = anim_path_resolve (work->path);
  work->files = anim_save_format (work->snapshot, work->path, error);
  work->theirs = work->files != NULL ? find_theirs (work, error) : NULL;
  return work->theirs != NULL &&
         (work->theirs->len > 0 ||
          anim_save (work->snapshot, work->path, &(AnimJob){ cancellable }, error));
}

/* The history is the INI's, so it can't come along. */
static void
become_project (AnimSession *session, const Saving *work)
{
  gboolean edited = anim_session_get_snapshot (session) != work->snapshot;
  g_autoptr (AnimDraft) draft = anim_draft_new (anim_session_get_snapshot (session));
  g_autoptr (AnimSnapshot) project = NULL;

  anim_draft_set_backing (draft, NULL);
  project = anim_draft_finish (draft);
  anim_project_reset (anim_session_get_project (session), project, work->path);
  anim_disk_state_set (anim_session_get_disk_state (session), work->files, work->real_path,
                       edited ? NULL : project);
}

static void
finish (AnimSession *session, const Saving *work)
{
  AnimDiskState *disk_state = anim_session_get_disk_state (session);

  if (work->theirs->len > 0)
    {
      anim_disk_state_report_overtaken (disk_state,
                                        &(AnimConflict){ work->theirs, work->path, work->then });
      return;
    }

  if (anim_snapshot_get_backing (work->snapshot) != NULL &&
      g_str_has_suffix (work->path, ANIM_PROJECT_SUFFIX))
    become_project (session, work);
  else
    {
      anim_project_mark_saved (anim_session_get_project (session), work->snapshot, work->path);
      anim_disk_state_set (disk_state, work->files, work->real_path, work->snapshot);
    }
  anim_exports_after_save (session, work->snapshot);
  if (work->then != NULL)
    anim_action_run (work->then, session);
}

static void
save_done (gpointer session, gpointer data, const GError *error)
{
  const Saving *work = data;

  if (error != NULL)
    anim_session_fail (session, _ ("Could Not Save the Project"), error);
  else if (work->known == anim_disk_state_get_files (anim_session_get_disk_state (session)))
    finish (session, work);
}

static gboolean
begin_save (gpointer session, gpointer data)
{
  Saving *work = data;

  work->snapshot = anim_snapshot_ref (anim_session_get_snapshot (session));
  work->known = g_ptr_array_ref (anim_disk_state_get_files (anim_session_get_disk_state (session)));
  return TRUE;
}

void
anim_files_save (AnimSession *session, const char *path, GClosure *then)
{
  static const AnimJobFuncs funcs = { save_work, save_done, free_saving, QUEUE, begin_save };
  AnimDiskState *disk_state = anim_session_get_disk_state (session);
  GPtrArray *files = anim_disk_state_get_files (disk_state);
  Saving *work = g_new0 (Saving, 1);

  work->path = g_canonicalize_filename (path, NULL);
  work->then = anim_action_keep (then);

  /* Undoing an edit of one's own means undoing a later merge first, which is easily overlooked. */
  if (anim_disk_state_is_undone (disk_state) && anim_disk_lookup (files, work->path) != NULL)
    {
      anim_disk_state_report_conflict (
          disk_state, &(AnimConflict){ files, work->path, work->then, .undone = TRUE });
      free_saving (work);
      return;
    }

  anim_jobs_start (anim_session_get_jobs (session), _ ("Saving…"), &funcs, session, work, NULL);
}

gboolean
anim_files_is_saving (AnimSession *session)
{
  return anim_jobs_is_busy (anim_session_get_jobs (session), QUEUE);
}
