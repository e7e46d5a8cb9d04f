#include "model/art/anim-art-jobs.h"

#include <glib/gi18n.h>

#include "document/anim-slicing.h"
#include "document/reload/anim-reload.h"
#include "formats/anim-import.h"
#include "formats/import/anim-slicing-guess.h"
#include "model/art/anim-art-budget.h"
#include "model/art/anim-art-messages.h"

typedef struct
{
  AnimSession *session;
  guint generation;
  AnimId id;
  const AnimField *field; /* that is being set; NULL for a plain reload */
  char *text;             /* that it is set to, or what a guess found */
  GCancellable *cancellable;
  AnimReloadFunc func;

  AnimSnapshot *base;    /* the project when the job's turn came */
  AnimImport *followed;  /* the art that the cels follow, or NULL */
  AnimImport *repainted; /* the same frames with other layers or colours, or NULL */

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
  job->generation = anim_project_get_generation (anim_session_get_project (session));
  job->id = id;
  job->notes = anim_diagnostics_new ();
  return job;
}

static void
job_free (gpointer data)
{
  Job *job = data;

  g_clear_pointer (&job->base, anim_snapshot_unref);
  g_clear_pointer (&job->followed, anim_import_free);
  g_clear_pointer (&job->repainted, anim_import_free);
  g_clear_pointer (&job->draft, anim_draft_free);
  g_clear_object (&job->cancellable);
  g_ptr_array_unref (job->notes);
  g_free (job->text);
  g_free (job);
}

/* A plain reload does no harm to whichever sprite has the id in another project. */
static gboolean
is_wanted (const Job *job)
{
  AnimProject *project = anim_session_get_project (job->session);

  return !g_cancellable_is_cancelled (job->cancellable) &&
         (job->func != NULL || anim_project_get_generation (project) == job->generation) &&
         get_sprite (anim_project_get_snapshot (project), job->id) != NULL;
}

static gboolean
begin (gpointer owner, gpointer data)
{
  Job *job = data;

  if (is_wanted (job))
    job->base = anim_snapshot_ref (anim_session_get_snapshot (job->session));
  return job->base != NULL;
}

static void
prepare_edit (Job *job, const AnimSnapshot *snapshot)
{
  g_autoptr (AnimDraft) draft = anim_draft_new (snapshot);
  AnimSprite *sprite = anim_draft_edit (draft, job->id);
  gboolean changed = job->field != NULL || sprite->source == NULL;

  g_clear_pointer (&job->draft, anim_draft_free);
  g_ptr_array_set_size (job->notes, 0);

  if (job->followed != NULL)
    changed |= anim_import_refresh (job->followed, NULL, draft, job->id, job->notes);
  if (job->field != NULL)
    anim_record_set_field (&sprite->record, job->field, NULL, job->text, NULL);
  if (job->repainted != NULL)
    {
      anim_sprite_set_source (sprite, job->repainted->art, NULL);
      g_strfreev (sprite->source_files);
      sprite->source_files = g_strdupv (job->repainted->sprite->source_files);
    }
  if (changed)
    job->draft = g_steal_pointer (&draft);
}

/* Reads the art into @import, with the job's text in @field unless that is NULL. */
static gboolean
read_with (const Job *job, const AnimField *field, AnimImport **import, GError **error)
{
  const AnimSprite *sprite = get_sprite (job->base, job->id);
  g_autoptr (AnimRecord) options = anim_record_copy (&sprite->record);
  AnimJob current = anim_jobs_get_current ();

  if (field != NULL)
    anim_record_set_field (options, field, NULL, job->text, NULL);
  *import = anim_import_new (((AnimSprite *) options)->file, (AnimSprite *) options);
  (*import)->bytes_held = anim_snapshot_get_art_bytes (job->base) -
                          (sprite->source != NULL ? anim_art_get_bytes (sprite->source) : 0);
  (*import)->earlier = sprite->source;
  return anim_import_read (*import, &current, error);
}

/* Other layers or colours are other pixels, though no drawing has moved. The file may have changed
 * as well, so it is first read in the old way, for the cels to follow. */
static gboolean
read_art (gpointer data, GCancellable *cancellable, GError **error)
{
  Job *job = data;
  gboolean repaints = job->field != NULL && job->field != ANIM_SPRITE_FIELD (FILE);

  if (repaints && !read_with (job, NULL, &job->followed, NULL))
    g_clear_pointer (&job->followed, anim_import_free);
  if (!read_with (job, job->field, repaints ? &job->repainted : &job->followed, error))
    return FALSE;

  prepare_edit (job, job->base);
  return TRUE;
}

/* An undo while the job ran may have changed how the sprite is to be read. */
static gboolean
is_read_alike (const Job *job)
{
  const AnimSprite *then = get_sprite (job->base, job->id);
  const AnimSprite *now = get_sprite (anim_session_get_snapshot (job->session), job->id);

  return g_strcmp0 (now->file, then->file) == 0 && g_strcmp0 (now->layers, then->layers) == 0 &&
         g_strcmp0 (now->palette, then->palette) == 0;
}

static void
commit_art (Job *job, const char *label)
{
  const AnimSnapshot *current = anim_session_get_snapshot (job->session);

  if (current != job->base)
    prepare_edit (job, current);
  if (job->draft == NULL)
    return;

  anim_project_commit (anim_session_get_project (job->session), job->draft, label, NULL);
  if (job->notes->len == 0)
    return;

  anim_diagnostics_take (job->notes, job->followed->notes);
  anim_problems_add_notes (anim_session_get_problems (job->session), job->notes);
  anim_art_tell_changes (job->session, job->notes, TRUE);
}

static void
reloaded (gpointer owner, gpointer data, const GError *error)
{
  Job *job = data;

  if (!is_wanted (job))
    return;
  if (!is_read_alike (job))
    {
      anim_art_reload (job->session, job->id, job->cancellable, job->func, owner);
      return;
    }

  if (error == NULL)
    commit_art (job, _ ("Reload Art"));
  job->func (owner, job->id, job->followed->files, error);
}

void
anim_art_reload (
    AnimSession *session, AnimId id, GCancellable *cancellable, AnimReloadFunc func, gpointer owner)
{
  static const AnimJobFuncs funcs = { read_art, reloaded, job_free, ANIM_ART_QUEUE, begin };
  Job *job = job_new (session, id);

  job->cancellable = g_object_ref (cancellable);
  job->func = func;
  anim_jobs_start (anim_session_get_jobs (session), _ ("Reloading…"), &funcs, owner, job,
                   cancellable);
}

static gboolean
begin_restoring (gpointer session, gpointer data)
{
  Job *job = data;

  if (begin (session, job) && anim_art_is_unloaded (&get_sprite (job->base, job->id)->record))
    job->draft = anim_project_begin_amendment (anim_session_get_project (session));
  return job->draft != NULL;
}

static gboolean
restore (gpointer data, GCancellable *cancellable, GError **error)
{
  Job *job = data;
  gboolean done = read_with (job, NULL, &job->followed, error);

  anim_import_refresh (job->followed, *error, job->draft, job->id, NULL);
  return done;
}

static void
restored (gpointer session, gpointer data, const GError *error)
{
  Job *job = data;
  g_autoptr (AnimSnapshot) snapshot = NULL;

  if (anim_session_get_snapshot (session) != job->base)
    {
      anim_art_restore (session, job->id);
      return;
    }

  snapshot = anim_draft_finish (job->draft);
  anim_project_amend (anim_session_get_project (session), snapshot);
}

/* The job has no label, and so no Cancel button, which would leave the step without its art. */
void
anim_art_restore (AnimSession *session, AnimId id)
{
  static const AnimJobFuncs funcs = { restore, restored, job_free, ANIM_ART_QUEUE,
                                      begin_restoring };

  anim_jobs_start (anim_session_get_jobs (session), NULL, &funcs, session, job_new (session, id),
                   NULL);
}

static void
field_read (gpointer session, gpointer data, const GError *error)
{
  Job *job = data;

  if (!is_wanted (job) || !is_read_alike (job))
    return;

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
  static const AnimJobFuncs funcs = { read_art, field_read, job_free, ANIM_ART_QUEUE, begin };
  Job *job = job_new (session, id);

  job->field = field;
  job->text = g_strdup (text);
  anim_jobs_start (anim_session_get_jobs (session), _ ("Reading…"), &funcs, session, job, NULL);
}

static gboolean
guess (gpointer data, GCancellable *cancellable, GError **error)
{
  Job *job = data;
  const AnimJob current = anim_jobs_get_current ();
  AnimSprite *sprite;

  job->draft = anim_draft_new (job->base);
  sprite = anim_draft_edit (job->draft, job->id);
  job->text = anim_sprite_guess_slicing (
      sprite, sprite->islands ? ANIM_GUESS_ISLANDS : ANIM_GUESS_ANY, job->base, &current);
  anim_sprite_slice (sprite);
  return !g_cancellable_set_error_if_cancelled (cancellable, error);
}

static void
guessed (gpointer session, gpointer data, const GError *error)
{
  Job *job = data;

  if (error != NULL || !is_wanted (job))
    return;

  if (anim_session_get_snapshot (session) != job->base)
    anim_art_guess_slicing (session, job->id);
  else if (job->text == NULL)
    anim_session_tell (session, _ ("No grid or islands were found"), NULL, NULL);
  else
    {
      anim_project_commit (anim_session_get_project (session), job->draft, _ ("Guess Slicing"),
                           NULL);
      anim_art_tell_slicing (session, job->id, job->text);
    }
}

void
anim_art_guess_slicing (AnimSession *session, AnimId id)
{
  static const AnimJobFuncs funcs = { guess, guessed, job_free, ANIM_ART_QUEUE, begin };

  anim_jobs_start (anim_session_get_jobs (session), _ ("Looking for frames…"), &funcs, session,
                   job_new (session, id), NULL);
}
