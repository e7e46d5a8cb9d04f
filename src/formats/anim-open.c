#include "formats/anim-open.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"
#include "document/anim-backing.h"
#include "formats/anim-sound-file.h"
#include "formats/import/anim-foreign.h"
#include "formats/project/anim-project-file.h"
#include "formats/volume/anim-volume-jobs.h"
#include "formats/westwood/art/anim-westwood-art.h"
#include "formats/westwood/ini/anim-ini-file.h"

/* What opening was asked for. */
typedef struct
{
  const char *path;
  const AnimSprite *options;
  const char *const *settings;
  GPtrArray *notes;
  const AnimJob *job;
  AnimPixels pixels;
} Request;

/* Returns the bytes of pixels that it adds. A failure is the sprite's to keep. */
static guint64
read_art (AnimDraft *draft, const AnimSprite *sprite, guint64 held, const Request *request)
{
  g_autoptr (AnimImport) import = anim_import_new (sprite->file, sprite);
  g_autoptr (GError) error = NULL;
  AnimJob quiet = anim_job_quiet (request->job);

  import->bytes_held = held;
  anim_import_read_lazily (import, sprite, request->pixels, &quiet, &error);
  anim_import_refresh (import, error, draft, sprite->record.id, request->notes);
  return error == NULL ? anim_art_get_bytes (import->art) : 0;
}

/* Reads every file that the records of @bare name. Fails only when cancelled. */
static gboolean
read_sources (AnimDraft *draft, const AnimSnapshot *bare, const Request *request, GError **error)
{
  const AnimJob *job = request->job;
  guint done = 0, total = anim_snapshot_count (bare, &anim_sprite_kind);
  const AnimSprite *sprite = NULL;
  const AnimSound *sound = NULL;
  const AnimRecord *volume = NULL;
  guint64 held = 0;

  while ((sprite = anim_snapshot_next (bare, &anim_sprite_kind, sprite)) != NULL)
    {
      if (!anim_sprite_is_found (sprite, anim_draft_peek (draft)))
        held += read_art (draft, sprite, held, request);
      if (!anim_job_step (job, ++done, total, error))
        return FALSE;
    }

  while ((sound = anim_snapshot_next (bare, &anim_sound_kind, sound)) != NULL)
    {
      char *fault = anim_sound_find_fault (sound, job);

      if (fault != NULL)
        ((AnimSound *) anim_draft_edit (draft, sound->record.id))->fault = fault;
    }

  while ((volume = anim_snapshot_next (bare, &anim_volume_kind, volume)) != NULL)
    if (!anim_volume_read_model (anim_draft_edit (draft, volume->id), job, error))
      return FALSE;
  return TRUE;
}

static gboolean
apply_settings (AnimDraft *draft, const char *const *settings, GError **error)
{
  for (; settings != NULL && *settings != NULL; settings++)
    {
      g_auto (GStrv) sides = g_strsplit (*settings, "=", 2);

      if (!anim_record_set (anim_draft_edit (draft, ANIM_SETTINGS_ID), sides[0], sides[1], error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
find_art (AnimDraft *draft, const char *path, const Request *request, GError **error)
{
  const char *palette = request->options != NULL ? request->options->palette : NULL;

  if (!anim_snapshot_get_rules (anim_draft_peek (draft))->finds_art)
    return anim_snapshot_get_backing (anim_draft_peek (draft)) == NULL ||
           anim_fail (error, ANIM_ERROR_UNSUPPORTED,
                      _ ("An INI’s rules are a game’s, such as “tiberian-sun”, never “standard”"));

  return anim_westwood_art_resolve (draft, path, NULL, request->job, error) &&
         (palette == NULL || anim_westwood_art_use_palette (draft, palette, request->job, error));
}

/* Gives @bare, the records of the file at the absolute @path, their art. */
static AnimSnapshot *
complete (const AnimSnapshot *bare, const char *path, const Request *request, GError **error)
{
  g_autoptr (AnimDraft) draft = anim_draft_new (bare);

  if (apply_settings (draft, request->settings, error) &&
      read_sources (draft, bare, request, error) && find_art (draft, path, request, error))
    return anim_draft_finish (draft);

  anim_blame_file (error, request->path);
  return NULL;
}

/* Art that the rules find is no edit, so finding it again is not a step to undo. */
static void
keep_as_saved (AnimOpened *opened, const AnimSnapshot *bare)
{
  if (opened->snapshot != NULL)
    opened->as_saved = anim_snapshot_ref (
        anim_snapshot_get_rules (opened->snapshot)->finds_art ? opened->snapshot : bare);
}

static void
open_project (AnimOpened *opened, GBytes *bytes, const Request *request, GError **error)
{
  g_autoptr (AnimSnapshot) bare =
      anim_project_file_parse (bytes, request->path, request->notes, error);
  char *path = g_canonicalize_filename (request->path, NULL);

  if (bare == NULL && anim_explain_foreign_file (path, bytes, error))
    anim_blame_file (error, request->path);
  anim_blobs_add (opened->files, path, g_bytes_ref (bytes));
  opened->snapshot = bare != NULL ? complete (bare, path, request, error) : NULL;
  keep_as_saved (opened, bare);
}

static void
open_ini (AnimOpened *opened, const char *path, const Request *request, GError **error)
{
  AnimJob quiet = anim_job_quiet (request->job);
  g_autoptr (AnimSnapshot) bare = anim_ini_file_read (path, opened->files, &quiet, error);

  /* Any text passes for an INI. */
  if (bare != NULL &&
      anim_explain_foreign_file (path, ((AnimBlob *) opened->files->pdata[0])->bytes, error))
    {
      anim_blame_file (error, request->path);
      return;
    }
  opened->snapshot = bare != NULL ? complete (bare, path, request, error) : NULL;
  keep_as_saved (opened, bare);
}

static void
open_art (AnimOpened *opened, const Request *request, GError **error)
{
  g_autoptr (GPtrArray) groups = anim_import_group_paths (
      (const char *const[]){ request->path, NULL }, request->options, request->notes, request->job);
  g_autoptr (AnimSnapshot) empty = anim_snapshot_new ();
  g_autoptr (AnimDraft) draft = anim_draft_new (empty);

  for (guint i = 0; i < groups->len; i++)
    {
      g_autoptr (AnimImport) import =
          anim_import_new_for_group (groups->pdata[i], request->options);

      if (!anim_import_read (import, request->job, error) ||
          anim_import_apply (import, draft, error) == 0)
        return;
      anim_diagnostics_take (request->notes, import->notes);
    }
  if (apply_settings (draft, request->settings, error))
    opened->snapshot = anim_draft_finish (draft);
}

/* One that is too broken to show what it is goes by its name, so that its faults are explained as a
 * project's. */
GBytes *
anim_open_read_project (const char *path, const AnimJob *job)
{
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);
  g_autoptr (GBytes) bytes = anim_job_read (job, absolute, NULL);

  if (bytes == NULL ||
      !(g_str_has_suffix (path, ANIM_PROJECT_SUFFIX) || anim_project_file_recognize (bytes)))
    return NULL;
  return g_steal_pointer (&bytes);
}

char *
anim_open_find_ini (const char *path, const AnimJob *job)
{
  return anim_ini_file_find (path, job);
}

gboolean
anim_open_is_document (const char *path, const AnimJob *job)
{
  g_autofree char *ini = anim_ini_file_find (path, job);
  g_autoptr (GBytes) project = ini == NULL ? anim_open_read_project (path, job) : NULL;

  return ini != NULL || project != NULL;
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
  return anim_open_lazily (path, options, settings, ANIM_PIXELS_NOW, notes, job, error);
}

AnimOpened *
anim_open_lazily (const char *path,
                  const AnimSprite *options,
                  const char *const *settings,
                  AnimPixels pixels,
                  GPtrArray *notes,
                  const AnimJob *job,
                  GError **error)
{
  g_autoptr (GPtrArray) kept_notes = notes ? g_ptr_array_ref (notes) : anim_diagnostics_new ();
  g_autoptr (GBytes) project = anim_open_read_project (path, job);
  g_autofree char *ini = project == NULL ? anim_ini_file_find (path, job) : NULL;
  g_autoptr (AnimOpened) opened = g_new0 (AnimOpened, 1);
  const Request request = { path, options, settings, kept_notes, job, pixels };

  opened->files = anim_blobs_new ();
  opened->is_project = project != NULL || ini != NULL;
  if (project != NULL)
    open_project (opened, project, &request, error);
  else if (ini != NULL)
    open_ini (opened, ini, &request, error);
  else
    open_art (opened, &request, error);
  return opened->snapshot != NULL ? g_steal_pointer (&opened) : NULL;
}

AnimSnapshot *
anim_open_text (GBytes *bytes, const char *path, const AnimJob *job, GError **error)
{
  g_autoptr (GPtrArray) notes = anim_diagnostics_new ();
  g_autoptr (AnimSnapshot) bare = anim_project_file_parse (bytes, path, NULL, error);

  return bare != NULL ? complete (bare, path, &(Request){ path, .notes = notes, .job = job }, error)
                      : NULL;
}

void
anim_opened_free (AnimOpened *opened)
{
  g_clear_pointer (&opened->snapshot, anim_snapshot_unref);
  g_clear_pointer (&opened->as_saved, anim_snapshot_unref);
  g_clear_pointer (&opened->files, g_ptr_array_unref);
  g_free (opened);
}

AnimLocation
anim_locate_problem (const AnimSnapshot *snapshot, const AnimDiagnostic *problem)
{
  if (snapshot == NULL)
    return (AnimLocation){ problem->file, problem->line };
  if (anim_snapshot_get_backing (snapshot) != NULL)
    return anim_snapshot_get_backing (snapshot)->locate (snapshot, problem);
  return (AnimLocation){ NULL, anim_project_file_find_line (snapshot, problem) };
}
