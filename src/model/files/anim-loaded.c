#include "model/files/anim-loaded.h"

#include <glib/gi18n.h>

#include "formats/project/anim-project-file.h"
#include "io/anim-path.h"
#include "model/art/anim-art-messages.h"
#include "model/files/anim-disk-changes.h"
#include "model/files/anim-disk-state.h"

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

static const char *
get_path (const AnimOpened *opened)
{
  return opened->files->len > 0 ? ((const AnimBlob *) opened->files->pdata[0])->name : NULL;
}

AnimLoaded *
anim_loaded_new (const char *path,
                 const GPtrArray *overlay,
                 const char *const *settings,
                 GCancellable *cancellable,
                 GError **error)
{
  const AnimOverlay files = anim_overlay_make (overlay);
  const AnimJob job = { cancellable, .files = overlay != NULL ? &files.source : NULL };
  g_autoptr (GPtrArray) notes = anim_diagnostics_new ();
  AnimOpened *opened = anim_open_with_settings (path, NULL, settings, notes, &job, error);
  AnimLoaded *loaded;

  if (opened == NULL)
    return NULL;

  anim_project_file_note_unknown (opened->snapshot, notes);
  loaded = g_new0 (AnimLoaded, 1);
  loaded->opened = opened;
  loaded->notes = g_steal_pointer (&notes);
  loaded->unfollowed = opened->as_saved != NULL
                           ? with_animations_of (opened->snapshot, opened->as_saved)
                           : anim_snapshot_ref (opened->snapshot);
  loaded->real_path = get_path (opened) != NULL ? anim_path_resolve (get_path (opened)) : NULL;
  return loaded;
}

void
anim_loaded_free (AnimLoaded *loaded)
{
  anim_opened_free (loaded->opened);
  anim_snapshot_unref (loaded->unfollowed);
  g_ptr_array_unref (loaded->notes);
  g_free (loaded->real_path);
  g_free (loaded);
}

/* Following art that changed since the save is the first step, so that it can be undone. */
static void
follow_art (AnimProject *project, const AnimSnapshot *followed)
{
  g_autoptr (AnimDraft) draft = anim_project_edit (project);

  anim_draft_take_kind (draft, followed, &anim_animation_kind);
  anim_project_commit (project, draft, _ ("Follow Changed Art"), NULL);
}

void
anim_loaded_show (const AnimLoaded *loaded, AnimSession *session, gboolean template)
{
  AnimProject *project = anim_session_get_project (session);
  AnimDiskState *disk_state = anim_session_get_disk_state (session);
  const char *path = template ? NULL : get_path (loaded->opened);
  g_autoptr (GPtrArray) none = anim_blobs_new ();

  anim_project_reset (project, loaded->unfollowed, path);
  anim_disk_state_set (disk_state, path != NULL ? loaded->opened->files : none, loaded->real_path,
                       loaded->unfollowed);
  follow_art (project, loaded->opened->snapshot);
  anim_disk_state_excuse_step (disk_state);

  anim_problems_add_notes (anim_session_get_problems (session), loaded->notes);
  anim_art_tell_changes (session, loaded->notes, anim_project_is_dirty (project));
  offer_to_locate (session);
}

void
anim_loaded_show_again (const AnimLoaded *loaded, const AnimLoaded *merged, AnimSession *session)
{
  AnimDiskState *disk_state = anim_session_get_disk_state (session);
  const AnimSnapshot *snapshot = (merged != NULL ? merged : loaded)->opened->snapshot;
  gboolean as_saved = merged == NULL && anim_snapshot_equal (loaded->unfollowed, snapshot);

  anim_project_commit_version (anim_session_get_project (session), snapshot,
                               merged != NULL ? _ ("Merge Changes on Disk") : _ ("Reload"));
  anim_disk_state_set (disk_state, loaded->opened->files, loaded->real_path,
                       as_saved         ? snapshot
                       : merged == NULL ? loaded->unfollowed
                                        : NULL);
  if (merged == NULL)
    anim_disk_state_excuse_step (disk_state);

  anim_problems_add_notes (anim_session_get_problems (session),
                           (merged != NULL ? merged : loaded)->notes);
  offer_to_locate (session);
}
