/* Undo and redo, which also bring what they changed into view. */

#include "model/anim-session-private.h"

#include <glib/gi18n.h>

static gboolean
shows_change (const AnimCompiled *now, const AnimSnapshot *before)
{
  static const AnimAnimationField fields[] = { ANIM_ANIMATION_SPRITE, ANIM_ANIMATION_FRAMES,
                                               ANIM_ANIMATION_PIVOT, ANIM_ANIMATION_BOX,
                                               ANIM_ANIMATION_POINT };
  const AnimAnimation *old =
      anim_snapshot_get (before, &anim_animation_kind, now->original->record.id);
  g_autoptr (AnimRecord) then = NULL;

  if (old == NULL)
    return TRUE;
  then =
      &anim_animation_resolve (
           old, now->facing ? anim_animation_get_facing (old, now->facing->bearing) : NULL, before)
           ->record;
  for (gsize i = 0; i < G_N_ELEMENTS (fields); i++)
    if (!anim_record_field_equal (then, &now->original->record, &anim_animation_fields[fields[i]]))
      return TRUE;
  return FALSE;
}

static gboolean
has_other_character (const AnimPlaythrough *now, const AnimSnapshot *before)
{
  const AnimRecord *original = &now->first->original->record;

  return anim_record_get_character (original, before) !=
         anim_record_get_character (original, now->snapshot);
}

/* Turns to a facing that a step changed, unless the one on screen is such. A step that changed the
 * character is about all of them. */
static void
face_change (AnimSession *self, const AnimSnapshot *before)
{
  const AnimPlaythrough *playthrough = anim_playback_get_playthrough (self->playback);

  if (playthrough == NULL || !anim_snapshot_shares_ids (before, playthrough->snapshot) ||
      shows_change (playthrough->first, before) || has_other_character (playthrough, before))
    return;

  for (int i = -1; i < playthrough->data.animations->n_facings; i++)
    {
      const AnimCompiled *view =
          i < 0 ? playthrough->animations->pdata[0] : playthrough->facings->pdata[i];

      if (shows_change (view, before))
        {
          anim_playback_face (self->playback, view->bearing);
          return;
        }
    }
}

/* Turns to what a step changed, unless the change is in view already. */
static void
travel (AnimSession *self, AnimId (*move) (AnimProject *))
{
  g_autoptr (AnimSnapshot) before = anim_snapshot_ref (anim_session_get_snapshot (self));
  AnimId id = move (self->project);
  const AnimAnimation *original = anim_session_get_original (self);
  gboolean in_view =
      anim_session_get_selected (self, NULL) != anim_snapshot_get (before, NULL, self->selected) ||
      (original != NULL && original->record.id == id) ||
      (anim_session_get_selected (self, &anim_skin_kind) != NULL &&
       anim_snapshot_get (before, &anim_sprite_kind, id) != NULL);

  if (anim_project_find_position (self->project, id) != G_MAXUINT &&
      (!in_view || anim_snapshot_get (before, NULL, id) == NULL))
    anim_session_select (self, id);
  face_change (self, before);
}

void
anim_session_undo (AnimSession *self)
{
  guint generation = anim_project_get_generation (self->project);

  travel (self, anim_project_undo);
  if (generation != anim_project_get_generation (self->project))
    anim_session_tell (self, _ ("The changes that came from the disk were undone"), NULL, NULL);
}

void
anim_session_redo (AnimSession *self)
{
  travel (self, anim_project_redo);
}
