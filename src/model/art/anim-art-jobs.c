#include "model/art/anim-art-jobs.h"

#include <glib/gi18n.h>

#include "document/anim-slicing.h"
#include "document/reload/anim-reload.h"
#include "formats/anim-import.h"
#include "model/art/anim-art-messages.h"

typedef struct
{
  AnimSession *session;
  AnimSnapshot *base;
  AnimId id;
  const AnimField *field; /* that is being set; NULL for a plain reload */
  AnimImport *import;
  GCancellable *cancellable;
  AnimReloadFunc func;

  /* The edit that the art makes to the base; NULL if it makes none. */
  AnimDraft *draft;
  GPtrArray *notes;
} Job;

static const AnimSprite *
get_sprite (const AnimSnapshot *snapshot, AnimId id)
{
  return anim_snapshot_get (snapshot, &anim_sprite_kind, id);
}

static Job *
job_new (AnimSession *session, AnimId id)
{
  Job *job = g_new0 (Job, 1);

  job->session = session;
  job->base = anim_snapshot_ref (anim_session_get_snapshot (session));
  job->id = id;
  job->notes = anim_diagnostics_new ();
  return job;
}

static void
job_free (gpointer data)
{
  Job *job = data;

  anim_snapshot_unref (job->base);
  g_clear_pointer (&job->import, anim_import_free);
  g_clear_pointer (&job->draft, anim_draft_free);
  g_clear_object (&job->cancellable);
  g_ptr_array_unref (job->notes);
  g_free (job);
}

/* Other layers or colours are other pixels, though no drawing has moved. */
static gboolean
only_repaints (const AnimField *field)
{
  return field == ANIM_SPRITE_FIELD (LAYERS) || field == ANIM_SPRITE_FIELD (PALETTE);
}

static void
prepare_edit (Job *job, const AnimSnapshot *snapshot)
{
  g_autoptr (AnimDraft) draft = anim_draft_new (snapshot);
  AnimSprite *sprite = anim_draft_edit (draft, job->id);
  const AnimImport *import = job->import;
  gboolean changed = job->field != NULL || sprite->source == NULL;

  g_clear_pointer (&job->draft, anim_draft_free);
  g_ptr_array_set_size (job->notes, 0);

  if (job->field != NULL)
    {
      g_autofree char *text = anim_record_format (&import->sprite->record, job->field, NULL);

      anim_record_set_field (&sprite->record, job->field, NULL, text, NULL);
    }

  if (only_repaints (job->field))
    {
      anim_sprite_set_source (sprite, import->art, NULL);
      g_strfreev (sprite->source_files);
      sprite->source_files = g_strdupv (import->sprite->source_files);
    }
  else
    changed |= anim_import_refresh (import, NULL, draft, job->id, job->notes);
  if (changed)
    job->draft = g_steal_pointer (&draft);
}

static gboolean
read_art (gpointer data, GCancellable *cancellable, GError **error)
{
  Job *job = data;
  const AnimSprite *sprite = get_sprite (job->base, job->id);

  job->import->bytes_held = anim_snapshot_get_art_bytes (job->base) -
                            (sprite->source != NULL ? anim_art_get_bytes (sprite->source) : 0);
  if (!anim_import_read (job->import, &(AnimJob){ cancellable }, error))
    return FALSE;

  prepare_edit (job, job->base);
  return TRUE;
}

/* Whether the sprite is still the one that the job began with, and is still read the same way. */
static gboolean
still_applies (const Job *job)
{
  const AnimSprite *then = get_sprite (job->base, job->id);
  const AnimSprite *now = get_sprite (anim_session_get_snapshot (job->session), job->id);

  return now != NULL && g_strcmp0 (now->file, then->file) == 0 &&
         (only_repaints (job->field) || (g_strcmp0 (now->layers, then->layers) == 0 &&
                                         g_strcmp0 (now->palette, then->palette) == 0));
}

static void
commit_art (Job *job, const char *label)
{
  const AnimSnapshot *current = anim_session_get_snapshot (job->session);

  if (!still_applies (job))
    return;
  if (current != job->base)
    prepare_edit (job, current);
  if (job->draft == NULL)
    return;

  anim_project_commit (anim_session_get_project (job->session), job->draft, label, NULL);
  if (job->notes->len == 0)
    return;

  anim_diagnostics_take (job->notes, job->import->notes);
  anim_problems_add_notes (anim_session_get_problems (job->session), job->notes);
  anim_art_tell_changes (job->session, job->notes, TRUE);
}

static void
reloaded (gpointer owner, gpointer data, const GError *error)
{
  Job *job = data;

  if (g_cancellable_is_cancelled (job->cancellable))
    return;

  if (error == NULL)
    commit_art (job, _ ("Reload Art"));
  job->func (owner, job->id, error);
}

void
anim_art_reload (
    AnimSession *session, AnimId id, GCancellable *cancellable, AnimReloadFunc func, gpointer owner)
{
  static const AnimJobFuncs funcs = { read_art, reloaded, job_free };
  Job *job = job_new (session, id);
  const AnimSprite *sprite = get_sprite (job->base, id);

  job->import = anim_import_new (sprite->file, sprite);
  job->cancellable = g_object_ref (cancellable);
  job->func = func;
  anim_jobs_start (anim_session_get_jobs (session), _ ("Reloading…"), &funcs, owner, job,
                   cancellable);
}

static void
field_read (gpointer session, gpointer data, const GError *error)
{
  Job *job = data;

  if (error != NULL)
    anim_session_fail (session, _ ("Could Not Read the Art"), error);
  else if (job->field == ANIM_SPRITE_FIELD (FILE))
    commit_art (job, _ ("Change Art File"));
  else
    commit_art (job, job->field == ANIM_SPRITE_FIELD (LAYERS) ? _ ("Change Layers")
                                                              : _ ("Change Palette"));
}

void
anim_art_set_field (AnimSession *session, AnimId id, const AnimField *field, const char *text)
{
  static const AnimJobFuncs funcs = { read_art, field_read, job_free };
  Job *job = job_new (session, id);
  AnimSprite *options = anim_record_copy (&get_sprite (job->base, id)->record);

  anim_record_set_field (&options->record, field, NULL, text, NULL);
  job->import = anim_import_new (options->file, options);
  job->field = field;
  anim_record_unref (&options->record);
  anim_jobs_start (anim_session_get_jobs (session), _ ("Reading…"), &funcs, session, job, NULL);
}

static gboolean
guess (gpointer data, GCancellable *cancellable, GError **error)
{
  Job *job = data;
  AnimSprite *sprite;

  job->draft = anim_draft_new (job->base);
  sprite = anim_draft_edit (job->draft, job->id);
  if (anim_sprite_guess_slicing (sprite, sprite->islands ? ANIM_GUESS_ISLANDS : ANIM_GUESS_ANY))
    anim_sprite_slice (sprite);
  else
    g_clear_pointer (&job->draft, anim_draft_free);
  return !g_cancellable_set_error_if_cancelled (cancellable, error);
}

static void
guessed (gpointer session, gpointer data, const GError *error)
{
  Job *job = data;

  if (error != NULL || !still_applies (job))
    return;

  if (anim_session_get_snapshot (session) != job->base)
    anim_art_guess_slicing (session, job->id);
  else if (job->draft == NULL)
    anim_session_tell (session, _ ("No grid or islands were found"), NULL, NULL);
  else
    {
      anim_project_commit (anim_session_get_project (session), job->draft, _ ("Guess Slicing"),
                           NULL);
      anim_art_tell_slicing (session, job->id);
    }
}

void
anim_art_guess_slicing (AnimSession *session, AnimId id)
{
  static const AnimJobFuncs funcs = { guess, guessed, job_free };

  anim_jobs_start (anim_session_get_jobs (session), _ ("Looking for frames…"), &funcs, session,
                   job_new (session, id), NULL);
}
