#include "model/anim-files.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"
#include "document/characters/anim-skinning.h"
#include "formats/anim-import.h"

typedef struct
{
  GStrv paths;
  guint generation;
  AnimId character;
  AnimSnapshot *project;
  GPtrArray *imports;
  GArray *hosts; /* an AnimId for each of those */
  GPtrArray *notes;
} Work;

static void
free_work (gpointer data)
{
  Work *work = data;

  g_strfreev (work->paths);
  anim_snapshot_unref (work->project);
  g_ptr_array_unref (work->imports);
  g_array_unref (work->hosts);
  g_ptr_array_unref (work->notes);
  g_free (work);
}

static gboolean
read_skins (gpointer data, GCancellable *cancellable, GError **error)
{
  Work *work = data;
  const AnimJob job = anim_jobs_get_current ();
  const AnimCharacter *character = anim_snapshot_get (work->project, NULL, work->character);
  g_autoptr (GPtrArray) sprites = anim_character_list_sprites (character, work->project);
  guint64 bytes_held = anim_snapshot_get_art_bytes (work->project);
  g_autoptr (GPtrArray) groups = NULL;

  if (sprites->len == 0)
    return anim_fail (error, ANIM_ERROR_INVALID,
                      _ ("“%s” has no art yet for a skin to take the place of"),
                      character->record.name);

  /* Numbered files are a sheet each if the character's art is one. */
  if (!anim_sprite_is_sheet (sprites->pdata[0]))
    groups = anim_import_group_paths ((const char *const *) work->paths, NULL, work->notes, &job);
  for (guint i = 0; groups != NULL ? i < groups->len : work->paths[i] != NULL; i++)
    {
      AnimImport *import = groups != NULL ? anim_import_new_for_group (groups->pdata[i], NULL)
                                          : anim_import_new (work->paths[i], NULL);
      const AnimSprite *host;

      g_ptr_array_add (work->imports, import);
      import->bytes_held = bytes_held;
      if (!anim_import_read (import, &job, error))
        return FALSE;

      bytes_held += anim_art_get_bytes (import->art);
      host = anim_skin_choose_host (sprites, import->art);
      g_array_append_val (work->hosts, host->record.id);
      anim_sprite_slice_like (import->sprite, host);
      anim_diagnostics_take (work->notes, import->notes);
    }
  return TRUE;
}

static AnimId
add_skin (AnimDraft *draft, const Work *work, guint index, GError **error)
{
  const AnimSnapshot *snapshot = anim_draft_peek (draft);
  const AnimImport *import = work->imports->pdata[index];
  const AnimCharacter *character =
      anim_snapshot_get (snapshot, &anim_character_kind, work->character);
  const AnimSprite *host =
      anim_snapshot_get (snapshot, &anim_sprite_kind, g_array_index (work->hosts, AnimId, index));
  AnimId id;

  if (character == NULL || host == NULL)
    return anim_fail (error, ANIM_ERROR_INVALID,
                      _ ("The character or its art was deleted meanwhile"));

  id = anim_import_apply (import, draft, error);
  if (id == 0)
    return 0;

  for (guint i = 1; i <= import->animations->len; i++)
    anim_draft_remove (draft, id + i);
  return anim_character_add_skin (draft, character, host, anim_snapshot_get (snapshot, NULL, id));
}

static void
skins_read (gpointer session, gpointer data, const GError *error)
{
  AnimProject *project = anim_session_get_project (session);
  g_autoptr (AnimDraft) draft = anim_project_edit (project);
  g_autoptr (GArray) skins = g_array_new (FALSE, FALSE, sizeof (AnimId));
  g_autoptr (GError) refusal = NULL;
  Work *work = data;

  if (error == NULL && work->generation != anim_project_get_generation (project))
    anim_fail (&refusal, ANIM_ERROR_INVALID, _ ("The project was replaced meanwhile"));
  for (guint i = 0; error == NULL && refusal == NULL && i < work->imports->len; i++)
    g_array_append_vals (skins, &(AnimId){ add_skin (draft, work, i, &refusal) }, 1);
  if (error != NULL || refusal != NULL)
    {
      anim_session_fail (session, _ ("Could Not Add the Skin"), error != NULL ? error : refusal);
      return;
    }
  if (skins->len == 0 || !anim_project_commit (project, draft, _ ("Add Skin"), NULL))
    return;

  for (guint i = 0; i < skins->len; i++)
    anim_playback_wear (anim_session_get_playback (session), g_array_index (skins, AnimId, i));
  anim_session_select (session, g_array_index (skins, AnimId, skins->len - 1));
  anim_problems_add_notes (anim_session_get_problems (session), work->notes);
}

void
anim_files_import_skins (AnimSession *session, AnimId character, const char *const *paths)
{
  static const AnimJobFuncs funcs = { read_skins, skins_read, free_work };
  Work *work = g_new0 (Work, 1);

  work->paths = g_strdupv ((char **) paths);
  work->generation = anim_project_get_generation (anim_session_get_project (session));
  work->character = character;
  work->project = anim_snapshot_ref (anim_session_get_snapshot (session));
  work->imports = g_ptr_array_new_with_free_func ((GDestroyNotify) anim_import_free);
  work->hosts = g_array_new (FALSE, FALSE, sizeof (AnimId));
  work->notes = anim_diagnostics_new ();
  anim_jobs_start (anim_session_get_jobs (session), _ ("Importing…"), &funcs, session, work, NULL);
}
