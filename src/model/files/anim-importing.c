#include "model/anim-files.h"

#include <glib/gi18n.h>

#include "document/anim-slicing.h"
#include "formats/anim-import.h"
#include "formats/import/anim-slicing-guess.h"
#include "model/art/anim-art-messages.h"
#include "model/art/anim-placeholder.h"

typedef struct
{
  GStrv paths;
  guint generation;
  AnimSnapshot *project;
  char *slicing; /* what the guess made of the first import, or NULL */
  GPtrArray *imports;
  GPtrArray *notes;
} Importing;

static void
free_importing (gpointer data)
{
  Importing *work = data;

  g_strfreev (work->paths);
  anim_snapshot_unref (work->project);
  g_free (work->slicing);
  g_ptr_array_unref (work->imports);
  g_ptr_array_unref (work->notes);
  g_free (work);
}

/* A toast tells of the first sheet. Doubts about the others are noted. */
static void
slice (Importing *work, AnimImport *import, const AnimJob *job)
{
  g_autofree char *done =
      anim_sprite_guess_slicing (import->sprite, ANIM_GUESS_ANY, work->project, job);

  anim_sprite_slice (import->sprite);

  if (work->imports->len == 1)
    work->slicing = g_steal_pointer (&done);
  else if (anim_sprite_is_in_doubt (import->sprite))
    anim_import_note (import, ANIM_SEVERITY_WARNING, "grid-unsure",
                      _ ("The grid of “%s” is unsure: select the sprite to see the others"),
                      import->sprite->record.name);
}

static gboolean
import_work (gpointer data, GCancellable *cancellable, GError **error)
{
  Importing *work = data;
  const AnimJob job = anim_jobs_get_current ();
  g_autoptr (GPtrArray) groups =
      anim_import_group_paths ((const char *const *) work->paths, NULL, work->notes, &job);
  guint64 bytes_held = anim_snapshot_get_art_bytes (work->project);

  for (guint i = 0; i < groups->len; i++)
    {
      AnimImport *import = anim_import_new_for_group (groups->pdata[i], NULL);

      g_ptr_array_add (work->imports, import);
      import->bytes_held = bytes_held;
      if (!anim_import_read (import, &job, error))
        return FALSE;

      bytes_held += anim_art_get_bytes (import->art);
      if (anim_sprite_is_sheet (import->sprite) && (import->format->traits & ANIM_TRAIT_PICTURE) &&
          anim_art_get_n_layers (import->art) == 0)
        slice (work, import, &job);
      anim_diagnostics_take (work->notes, import->notes);
    }
  return TRUE;
}

/* A sheet opens where it can be sliced; other art opens on its first animation. */
static void
show_import (AnimSession *session, AnimId id, const char *slicing)
{
  const AnimSprite *sprite = anim_snapshot_get (anim_session_get_snapshot (session), NULL, id);
  gboolean sheet = anim_sprite_is_sheet (sprite);

  anim_session_select (session, sheet ? id : id + 1);
  if (slicing != NULL)
    anim_art_tell_slicing (session, id, slicing);
  anim_playback_set_playing (anim_session_get_playback (session), TRUE);
}

/* This comes after the import is applied, so that the art is not thought to have such a tag. */
static void
fill_placeholder (AnimDraft *draft, AnimId id)
{
  const AnimSprite *sprite = anim_snapshot_get (anim_draft_peek (draft), NULL, id);

  if (anim_sprite_is_sheet (sprite) && sprite->tag_links == NULL)
    anim_placeholder_fill (anim_draft_edit (draft, id + 1), sprite);
}

static void
import_done (gpointer session, gpointer data, const GError *error)
{
  AnimProject *project = anim_session_get_project (session);
  g_autoptr (AnimDraft) draft = anim_project_edit (project);
  g_autoptr (GError) refusal = NULL;
  Importing *work = data;
  AnimId first = 0;

  if (error == NULL && work->generation != anim_project_get_generation (project))
    {
      anim_session_tell (session,
                         _ ("The art was not imported, because the project was replaced meanwhile"),
                         NULL, NULL);
      return;
    }

  for (guint i = 0; error == NULL && i < work->imports->len; i++)
    {
      AnimImport *import = work->imports->pdata[i];
      AnimId id;

      anim_record_set_field (&import->sprite->record, ANIM_SPRITE_FIELD (WHOLE_PIVOT), NULL, "true",
                             NULL);
      id = anim_import_apply (import, draft, &refusal);
      if (id != 0)
        fill_placeholder (draft, id);
      first = first != 0 ? first : id;
      error = refusal;
    }
  if (error != NULL)
    anim_session_fail (session, _ ("Could Not Import the Art"), error);
  else if (first != 0 && anim_project_commit (project, draft, _ ("Import"), NULL))
    {
      show_import (session, first, work->slicing);
      anim_art_offer_ticks (session, work->imports->len == 1 ? first : 0);
      anim_art_offer_facings (session, first);
      anim_art_tell_notes (session, work->notes);
    }
}

void
anim_files_import (AnimSession *session, const char *const *paths)
{
  static const AnimJobFuncs funcs = { import_work, import_done, free_importing };
  Importing *work = g_new0 (Importing, 1);

  work->paths = g_strdupv ((char **) paths);
  work->generation = anim_project_get_generation (anim_session_get_project (session));
  work->project = anim_snapshot_ref (anim_session_get_snapshot (session));
  work->imports = g_ptr_array_new_with_free_func ((GDestroyNotify) anim_import_free);
  work->notes = anim_diagnostics_new ();
  anim_jobs_start (anim_session_get_jobs (session), _ ("Importing…"), &funcs, session, work, NULL);
}
