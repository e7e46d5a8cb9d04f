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

static const AnimSprite *
find_missing_art (AnimSession *session)
{
  const AnimSprite *sprite = NULL;

  while ((sprite = anim_snapshot_next (anim_session_get_snapshot (session), &anim_sprite_kind,
                                       sprite)) != NULL)
    if (sprite->read_error != NULL)
      break;
  return sprite;
}

static void
reveal_missing_art (AnimSession *session)
{
  const AnimSprite *sprite = find_missing_art (session);

  if (sprite != NULL)
    anim_session_reveal (session, sprite->record.id, ANIM_SPRITE_FIELD (FILE));
}

static void
offer_to_locate (AnimSession *session)
{
  const AnimSprite *sprite = find_missing_art (session);
  g_autofree char *text = NULL;

  if (sprite == NULL)
    return;

  text = g_strdup_printf (_ ("The art of “%s” could not be read"), sprite->record.name);
  anim_session_tell (
      session, text, _ ("_Locate…"),
      g_cclosure_new_object_swap (G_CALLBACK (reveal_missing_art), G_OBJECT (session)));
}

static AnimSnapshot *
with_animations_of (const AnimSnapshot *snapshot, const AnimSnapshot *other)
{
  g_autoptr (AnimDraft) draft = anim_draft_new (snapshot);

  anim_draft_take_kind (draft, other, &anim_animation_kind);
  return anim_draft_finish (draft);
}

/* Following art that changed since the save is the first step, so that it can be undone. */
static void
show_opened (AnimProject *project, const Work *work)
{
  g_autoptr (AnimDraft) draft = NULL;

  anim_project_reset (project, work->unfollowed, work->keep_path ? work->path : NULL);
  draft = anim_project_edit (project);
  anim_draft_take_kind (draft, work->snapshot, &anim_animation_kind);
  anim_project_commit (project, draft, _ ("Follow Changed Art"), NULL);
}

static gboolean
open_work (gpointer data, GCancellable *cancellable, GError **error)
{
  Work *work = data;
  g_autoptr (AnimOpened) opened =
      anim_open (work->path, NULL, work->notes, &(AnimJob){ cancellable }, error);

  if (opened == NULL)
    return FALSE;

  anim_snapshot_unref (work->snapshot);
  work->snapshot = anim_snapshot_ref (opened->snapshot);
  work->unfollowed = with_animations_of (opened->snapshot,
                                         opened->is_project ? opened->as_saved : opened->snapshot);
  work->keep_path &= opened->is_project;
  anim_project_file_note_unknown (work->snapshot, work->notes);
  return TRUE;
}

static void
open_done (gpointer session, gpointer data, const GError *error)
{
  Work *work = data;

  if (error != NULL)
    {
      anim_session_fail (session, _ ("Could Not Open the Project"), error);
      return;
    }

  show_opened (anim_session_get_project (session), work);
  anim_problems_add_notes (anim_session_get_problems (session), work->notes);
  anim_art_tell_changes (session, work->notes,
                         anim_project_is_dirty (anim_session_get_project (session)));
  offer_to_locate (session);
}

void
anim_files_open (AnimSession *session, const char *path, gboolean template)
{
  static const AnimJobFuncs funcs = { open_work, open_done, free_work };

  start (session, _ ("Opening…"), &funcs,
         (Work){ .path = g_canonicalize_filename (path, NULL), .keep_path = !template });
}

static gboolean
import_work (gpointer data, GCancellable *cancellable, GError **error)
{
  Work *work = data;
  g_auto (GStrv) paths = anim_import_group_paths ((const char *const *) work->paths);
  guint64 bytes_held = anim_snapshot_get_art_bytes (work->snapshot);

  for (char **path = paths; *path != NULL; path++)
    {
      AnimImport *import = anim_import_new (*path, NULL);

      g_ptr_array_add (work->imports, import);
      import->bytes_held = bytes_held;
      if (!anim_import_read (import, &(AnimJob){ cancellable }, error))
        return FALSE;

      bytes_held += anim_art_get_bytes (import->art);
      if (anim_sprite_is_sheet (import->sprite) && import->format->picture &&
          anim_art_get_n_layers (import->art) == 0)
        anim_sprite_guess_slicing (import->sprite, ANIM_GUESS_ANY);
      anim_diagnostics_take (work->notes, import->notes);
    }
  return TRUE;
}

/* A sheet opens where it can be sliced; other art opens on its first animation. */
static void
show_import (AnimSession *session, AnimId id)
{
  const AnimSprite *sprite = anim_snapshot_get (anim_session_get_snapshot (session), NULL, id);
  gboolean sheet = anim_sprite_is_sheet (sprite);

  anim_session_select (session, sheet ? id : id + 1);
  if (sheet)
    anim_art_tell_slicing (session, id);
  anim_playback_set_playing (anim_session_get_playback (session), TRUE);
}

static void
import_done (gpointer session, gpointer data, const GError *error)
{
  AnimProject *project = anim_session_get_project (session);
  g_autoptr (AnimDraft) draft = anim_project_edit (project);
  g_autoptr (GError) refusal = NULL;
  Work *work = data;
  AnimId first = 0;

  for (guint i = 0; error == NULL && i < work->imports->len; i++)
    {
      AnimId id = anim_import_apply (work->imports->pdata[i], draft, &refusal);

      first = first != 0 ? first : id;
      error = refusal;
    }
  if (error != NULL)
    anim_session_fail (session, _ ("Could Not Import the Art"), error);
  else if (first != 0)
    {
      anim_project_commit (project, draft, _ ("Import"), NULL);
      show_import (session, first);
      anim_art_offer_ticks (session, work->imports->len == 1 ? first : 0);
      show_notes (session, work->notes);
    }
}

void
anim_files_import (AnimSession *session, const char *const *paths)
{
  static const AnimJobFuncs funcs = { import_work, import_done, free_work };

  start (session, _ ("Importing…"), &funcs, (Work){ .paths = g_strdupv ((char **) paths) });
}

static gboolean
save_work (gpointer data, GCancellable *cancellable, GError **error)
{
  /* Two saves of one file must not overtake each other. */
  static GMutex one_at_a_time;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&one_at_a_time);
  Work *work = data;

  return anim_save (work->snapshot, work->path, &(AnimJob){ cancellable }, error);
}

static void
save_done (gpointer session, gpointer data, const GError *error)
{
  Work *work = data;

  if (error != NULL)
    {
      anim_session_fail (session, _ ("Could Not Save the Project"), error);
      return;
    }

  if (work->generation != anim_project_get_generation (anim_session_get_project (session)))
    return;

  anim_project_mark_saved (anim_session_get_project (session), work->snapshot, work->path);
  if (work->then != NULL)
    anim_action_run (work->then, session);
}

void
anim_files_save (AnimSession *session, const char *path, GClosure *then)
{
  static const AnimJobFuncs funcs = { save_work, save_done, free_work };

  start (session, _ ("Saving…"), &funcs,
         (Work){ .path = g_canonicalize_filename (path, NULL), .then = anim_action_keep (then) });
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
