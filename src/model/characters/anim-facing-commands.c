#include "model/characters/anim-facing-commands.h"

#include <glib/gi18n.h>
#include <math.h>

#include "document/anim-cels.h"
#include "document/characters/anim-shared-marks.h"
#include "document/marks/anim-marks-read.h"
#include "model/anim-commands-private.h"

static const AnimCompiled *
get_shown (AnimSession *session)
{
  const AnimPlaythrough *playthrough =
      anim_playback_get_playthrough (anim_session_get_playback (session));

  return playthrough != NULL ? playthrough->first : NULL;
}

static int
compare_views (gconstpointer a, gconstpointer b)
{
  const AnimView *first = a, *second = b;

  return (first->bearing.degrees > second->bearing.degrees) -
         (first->bearing.degrees < second->bearing.degrees);
}

GArray *
anim_facings_list (AnimSession *session)
{
  const AnimAnimation *animation = anim_session_get_animation (session);
  GArray *views = animation != NULL
                      ? anim_animation_list_views (animation, anim_session_get_snapshot (session))
                      : g_array_new (FALSE, FALSE, sizeof (AnimView));

  g_array_sort (views, compare_views);
  return views;
}

AnimBearing
anim_facings_find_nearest (AnimSession *session, double degrees)
{
  g_autoptr (GArray) views = anim_facings_list (session);
  AnimBearing best = { 0 };
  double least = G_MAXDOUBLE;

  for (guint i = 0; i < views->len; i++)
    {
      AnimBearing bearing = g_array_index (views, AnimView, i).bearing;
      double apart = fabs (remainder (bearing.degrees - degrees, 360));

      if (apart < least ||
          (apart == least && anim_bearing_equal (bearing, get_shown (session)->bearing)))
        {
          best = bearing;
          least = apart;
        }
    }
  return best;
}

void
anim_facings_turn (AnimSession *session, int direction)
{
  g_autoptr (GArray) views = anim_facings_list (session);
  int count = (int) views->len;

  if (count > 1)
    {
      int next =
          (anim_views_find (views, get_shown (session)->bearing) + direction + count) % count;

      anim_playback_face (anim_session_get_playback (session),
                          g_array_index (views, AnimView, next).bearing);
    }
}

/* NULL, with no draft, when there is no animation. */
static AnimAnimation *
edit (AnimSession *session, AnimDraft **draft)
{
  if (get_shown (session) == NULL)
    return NULL;

  *draft = anim_project_edit (anim_session_get_project (session));
  return anim_draft_edit (*draft, get_shown (session)->original->record.id);
}

/* A mark that was drawn for the animation's own frames alone must not turn up in a new facing. */
static void
hide_own_marks (AnimDraft *draft, const AnimSnapshot *before, AnimId id, AnimBearing bearing)
{
  AnimTrackInfo info;

  for (int i = 0; anim_marks_get_nth (anim_snapshot_get (before, NULL, id), i, &info); i++)
    {
      AnimMarkPlace own = { id, { 0 }, info.kind, info.name };

      if (anim_mark_place_get_holder (&own, before) == ANIM_HOLDER_FACING)
        anim_mark_place_set (&(AnimMarkPlace){ id, bearing, info.kind, info.name }, draft,
                             anim_mark_place_get_inherited (&own, before, ANIM_HOLDER_CHARACTER));
    }
}

void
anim_facings_add (AnimSession *session, AnimBearing bearing)
{
  g_autoptr (AnimDraft) draft = NULL;
  AnimAnimation *animation = edit (session, &draft);
  const AnimCompiled *shown = get_shown (session);
  AnimFacing *facing;

  if (animation == NULL || anim_animation_get_facing (animation, bearing) != NULL)
    return;

  /* Its own frames need a facing of their own to be told from the new ones. */
  if (!shown->bearing.known)
    {
      animation->facing = anim_bearing_from_degrees (bearing.degrees == 180 ? 0 : 180);
      anim_record_touch (&animation->record, ANIM_ANIMATION_FIELD (FACING));
    }

  facing = anim_animation_edit_facing (animation, bearing);
  facing->frames = anim_animation_list_frames (animation, shown->info.definition.n_frames);
  anim_record_touch (&facing->record, ANIM_FACING_FIELD (FRAMES));
  hide_own_marks (draft, anim_session_get_snapshot (session), animation->record.id, bearing);
  if (anim_session_commit (session, draft, _ ("Add Facing")))
    anim_playback_face (anim_session_get_playback (session), bearing);
}

void
anim_facings_remove (AnimSession *session, AnimBearing bearing)
{
  g_autoptr (AnimDraft) draft = NULL;
  AnimAnimation *animation = edit (session, &draft);
  g_autofree char *name = anim_bearing_describe (bearing);
  g_autofree char *text = g_strdup_printf (_ ("Removed the facing “%s”"), name);

  if (animation == NULL)
    return;

  anim_animation_remove_facing (animation, bearing);
  anim_session_commit (session, draft, _ ("Remove Facing"));
  anim_session_tell_undoable (session, text);
}

gboolean
anim_facings_set_field (AnimSession *session,
                        AnimBearing bearing,
                        const AnimField *field,
                        const char *text,
                        GError **error)
{
  g_autoptr (AnimDraft) draft = NULL;
  AnimAnimation *animation = edit (session, &draft);
  AnimFacing *facing;

  if (animation == NULL || anim_animation_get_facing (animation, bearing) == NULL)
    return TRUE;

  facing = anim_animation_edit_facing (animation, bearing);
  if (!anim_record_set_field (&facing->record, field, NULL, text, error))
    return FALSE;

  /* Frames that are only a copy of the animation's are nothing that a mirror need keep. */
  if (facing->mirror.known && facing->frames != NULL)
    {
      g_autofree char *own =
          anim_record_format (&animation->record, ANIM_ANIMATION_FIELD (FRAMES), NULL);
      g_autofree char *frames =
          anim_record_format (&facing->record, ANIM_FACING_FIELD (FRAMES), NULL);

      if (g_str_equal (own, frames))
        anim_record_reset (&facing->record, ANIM_FACING_FIELD (FRAMES));
    }
  anim_session_commit (session, draft, _ ("Change Facing"));
  return TRUE;
}

void
anim_facings_insert_cels (AnimSession *session, int position, const int *frames, int count)
{
  g_autoptr (AnimDraft) draft = NULL;
  AnimAnimation *animation = edit (session, &draft);
  const AnimCompiled *shown = get_shown (session);
  g_autofree int *own_frames = g_new (int, count);
  AnimDefinition own;
  int beside = MAX (position - 1, 0), apart = 0;

  if (animation == NULL)
    return;

  own = anim_animation_define (animation, anim_draft_peek (draft));
  if (shown->facing != NULL && own.n_cels > 0)
    apart = anim_definition_frame (&own, beside) -
            anim_definition_frame (&shown->info.definition, beside);
  for (int i = 0; i < count; i++)
    own_frames[i] = MAX (frames[i] + apart, 0);
  anim_cels_insert (draft, animation->record.id, position, own_frames, count);

  own = anim_animation_define (animation, anim_draft_peek (draft));
  if (shown->facing != NULL && shown->facing->frames != NULL)
    {
      AnimFacing *facing = anim_animation_edit_facing (animation, shown->facing->bearing);
      g_autoptr (GArray) shared = facing->frames;

      facing->frames = g_array_copy (shared);
      for (int i = 0; i < count; i++)
        g_array_index (facing->frames, int, anim_definition_entry (&own, position + i)) = frames[i];
    }
  anim_session_commit (session, draft, _ ("Add Frames"));
}
