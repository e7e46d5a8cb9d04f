#include "formats/anim-open.h"

#include "document/reload/anim-reload.h"
#include "formats/project/anim-project-file.h"
#include "formats/volume/anim-volume-jobs.h"

/* Returns the bytes of pixels that it adds. A failure is the sprite's to keep. */
static guint64
read_art (
    AnimDraft *draft, const AnimSprite *sprite, guint64 held, GPtrArray *notes, const AnimJob *job)
{
  g_autoptr (AnimImport) import = anim_import_new (sprite->file, sprite);
  g_autoptr (GError) error = NULL;
  AnimJob quiet = anim_job_quiet (job);

  import->bytes_held = held;
  anim_import_read (import, &quiet, &error);
  anim_import_refresh (import, error, draft, sprite->record.id, notes);
  return error == NULL ? anim_art_get_bytes (import->art) : 0;
}

/* Reads every file that the records of @bare name. Fails only when cancelled. */
static gboolean
read_sources (AnimDraft *draft,
              const AnimSnapshot *bare,
              GPtrArray *notes,
              const AnimJob *job,
              GError **error)
{
  guint done = 0, total = anim_snapshot_count (bare, &anim_sprite_kind);
  const AnimSprite *sprite = NULL;
  const AnimRecord *volume = NULL;
  guint64 held = 0;

  while ((sprite = anim_snapshot_next (bare, &anim_sprite_kind, sprite)) != NULL)
    {
      held += read_art (draft, sprite, held, notes, job);
      if (!anim_job_step (job, ++done, total, error))
        return FALSE;
    }

  while ((volume = anim_snapshot_next (bare, &anim_volume_kind, volume)) != NULL)
    if (!anim_volume_read_model (anim_draft_edit (draft, volume->id), job, error))
      return FALSE;
  return TRUE;
}

static AnimSnapshot *
open_project (const AnimSnapshot *bare,
              const char *path,
              GPtrArray *notes,
              const AnimJob *job,
              GError **error)
{
  g_autoptr (AnimDraft) draft = anim_draft_new (bare);

  if (read_sources (draft, bare, notes, job, error))
    return anim_draft_finish (draft);

  anim_blame_file (error, path);
  return NULL;
}

static AnimSnapshot *
open_art (const char *path,
          const AnimSprite *options,
          GPtrArray *notes,
          const AnimJob *job,
          GError **error)
{
  g_autoptr (AnimImport) import = anim_import_new (path, options);
  g_autoptr (AnimSnapshot) empty = anim_snapshot_new ();
  g_autoptr (AnimDraft) draft = anim_draft_new (empty);

  if (!anim_import_read (import, job, error) || anim_import_apply (import, draft, error) == 0)
    return NULL;

  anim_diagnostics_take (notes, import->notes);
  return anim_draft_finish (draft);
}

/* The content of @path if it is a project. One that is too broken to show it goes by its name, so
 * that its faults are explained as a project's. */
static GBytes *
read_if_project (const char *path, const AnimJob *job)
{
  const AnimFileSource *files = anim_job_get_files (job);
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);
  g_autoptr (GBytes) bytes = files->read (files, absolute, NULL);

  if (bytes == NULL ||
      !(g_str_has_suffix (path, ANIM_PROJECT_SUFFIX) || anim_project_file_recognize (bytes)))
    return NULL;
  return g_steal_pointer (&bytes);
}

gboolean
anim_open_is_document (const char *path, const AnimJob *job)
{
  g_autoptr (GBytes) project = read_if_project (path, job);

  return project != NULL;
}

AnimOpened *
anim_open (const char *path,
           const AnimSprite *options,
           GPtrArray *notes,
           const AnimJob *job,
           GError **error)
{
  return anim_open_with_settings (path, options, NULL, notes, job, error);
}

AnimOpened *
anim_open_with_settings (const char *path,
                         const AnimSprite *options,
                         const char *const *settings,
                         GPtrArray *notes,
                         const AnimJob *job,
                         GError **error)
{
  g_autoptr (GPtrArray) kept_notes = notes ? g_ptr_array_ref (notes) : anim_diagnostics_new ();
  g_autoptr (GBytes) project = read_if_project (path, job);
  g_autoptr (AnimSnapshot) bare =
      project != NULL ? anim_project_file_parse (project, path, kept_notes, error) : NULL;
  AnimOpened opened = { .is_project = project != NULL };

  if (project == NULL)
    opened.snapshot = open_art (path, options, kept_notes, job, error);
  else if (bare != NULL)
    opened.snapshot = open_project (bare, path, kept_notes, job, error);

  if (opened.snapshot == NULL)
    return NULL;

  opened.as_saved = g_steal_pointer (&bare);
  opened.files = anim_blobs_new ();
  if (project != NULL)
    anim_blobs_add (opened.files, g_canonicalize_filename (path, NULL), g_bytes_ref (project));
  return g_memdup2 (&opened, sizeof opened);
}

void
anim_opened_free (AnimOpened *opened)
{
  anim_snapshot_unref (opened->snapshot);
  g_clear_pointer (&opened->as_saved, anim_snapshot_unref);
  g_clear_pointer (&opened->files, g_ptr_array_unref);
  g_free (opened);
}

GPtrArray *
anim_save_format (const AnimSnapshot *snapshot, const char *path, GError **error)
{
  g_autoptr (AnimSnapshot) stamped = anim_reload_stamp (snapshot);
  GBytes *bytes = anim_project_file_format (stamped, path, error);
  GPtrArray *files;

  if (bytes == NULL)
    {
      anim_blame_file (error, path);
      return NULL;
    }

  files = anim_blobs_new ();
  anim_blobs_add (files, g_canonicalize_filename (path, NULL), bytes);
  return files;
}

gboolean
anim_save (const AnimSnapshot *snapshot, const char *path, const AnimJob *job, GError **error)
{
  g_autoptr (GPtrArray) files = anim_save_format (snapshot, path, error);
  g_autoptr (GPtrArray) keep = anim_snapshot_list_art_files (snapshot);

  return files != NULL && anim_write_file (path, ((AnimBlob *) files->pdata[0])->bytes,
                                           (const char *const *) keep->pdata, job, error);
}
