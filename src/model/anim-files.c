#include "model/anim-files.h"

#include <glib/gi18n.h>

#include "document/anim-slicing.h"
#include "formats/anim-export.h"
#include "formats/anim-open.h"
#include "formats/project/anim-project-file.h"
#include "model/anim-action.h"
#include "model/art/anim-art-messages.h"

/* What a job is given and what it yields. Each uses the members that it needs. */
typedef struct
{
  char *path;
  AnimSnapshot *snapshot;
  AnimSnapshot *unfollowed; /* the same with its animations as they were saved */
  guint generation;
  GPtrArray *notes;
  gboolean keep_path;
  GStrv paths;
  GPtrArray *imports;
  const AnimFormat *format;
  char *folder;
  guint n_files;
  GClosure *then;
} Work;

static void
free_work (gpointer data)
{
  Work *work = data;

  g_free (work->path);
  g_free (work->folder);
  g_strfreev (work->paths);
  anim_snapshot_unref (work->snapshot);
  g_clear_pointer (&work->unfollowed, anim_snapshot_unref);
  g_ptr_array_unref (work->notes);
  g_ptr_array_unref (work->imports);
  g_clear_pointer (&work->then, g_closure_unref);
  g_free (work);
}

static void
start (AnimSession *session, const char *label, const AnimJobFuncs *funcs, Work work)
{
  work.snapshot = anim_snapshot_ref (anim_session_get_snapshot (session));
  work.generation = anim_project_get_generation (anim_session_get_project (session));
  work.notes = anim_diagnostics_new ();
  work.imports = g_ptr_array_new_with_free_func ((GDestroyNotify) anim_import_free);
  anim_jobs_start (anim_session_get_jobs (session), label, funcs, session,
                   g_memdup2 (&work, sizeof work), NULL);
}

/* A toast has room for one note; the list of problems keeps them all. */
static void
show_notes (AnimSession *session, GPtrArray *notes)
{
  g_autofree char *count =
      g_strdup_printf (ngettext ("%u note is in the list of problems",
                                 "%u notes are in the list of problems", notes->len),
                       notes->len);

  anim_problems_add_notes (anim_session_get_problems (session), notes);
  if (notes->len > 0)
    anim_session_tell (session,
                       notes->len == 1 ? ((AnimDiagnostic *) notes->pdata[0])->message : count,
                       NULL, NULL);
}

static gboolean
export_work (gpointer data, GCancellable *cancellable, GError **error)
{
  Work *work = data;
  const AnimJob job = { cancellable };
  g_autoptr (AnimExport) export =
      anim_export_new (work->format, work->snapshot, work->path, 0, &job, error);

  if (export == NULL || !anim_export_write (export, work->folder, &job, error))
    return FALSE;

  work->n_files = export->files->len;
  anim_diagnostics_take (work->notes, export->notes);
  return TRUE;
}

static void
export_done (gpointer session, gpointer data, const GError *error)
{
  Work *work = data;
  g_autofree char *folder = g_filename_display_basename (work->folder);
  g_autofree char *text = g_strdup_printf (
      ngettext ("Exported %u file to “%s”", "Exported %u files to “%s”", work->n_files),
      work->n_files, folder);

  if (error != NULL)
    {
      anim_session_fail (session, _ ("Could Not Export"), error);
      return;
    }

  anim_session_tell (session, text, NULL, NULL);
  if (work->notes->len > 0)
    show_notes (session, work->notes);
}

void
anim_files_export (AnimSession *session, const AnimFormat *format, const char *folder)
{
  static const AnimJobFuncs funcs = { export_work, export_done, free_work };
  const AnimSprite *sprite =
      anim_snapshot_next (anim_session_get_snapshot (session), &anim_sprite_kind, NULL);
  const char *path = anim_project_get_path (anim_session_get_project (session));

  if (path == NULL)
    path = sprite != NULL ? sprite->file : folder;
  start (session, _ ("Exporting…"), &funcs,
         (Work){ .path = g_strdup (path),
                 .format = format,
                 .folder = g_canonicalize_filename (folder, NULL) });
}
