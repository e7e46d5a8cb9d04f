#include "model/library/anim-many.h"

#include "document/anim-carry.h"
#include "document/characters/anim-views.h"
#include "document/tweens/anim-curve.h"

static gboolean
has_many (AnimSession *session)
{
  return g_list_model_get_n_items (anim_session_get_selection (session)) > 1 &&
         anim_session_get_selected (session, &anim_animation_kind) != NULL;
}

GArray *
anim_many_list (AnimSession *session, const AnimField *field)
{
  const AnimSnapshot *snapshot = anim_session_get_snapshot (session);
  g_autoptr (GArray) selected = anim_session_list_selected (session);
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  GArray *ids = g_array_new (FALSE, FALSE, sizeof (AnimId));

  for (guint i = 0; has_many (session) && i < selected->len; i++)
    {
      const AnimAnimation *animation =
          anim_snapshot_get (snapshot, &anim_animation_kind, g_array_index (selected, AnimId, i));

      if (animation != NULL && !anim_carry_is_mirrors_own (field))
        animation = anim_animation_get_original (animation, snapshot, NULL);
      if (animation != NULL && g_hash_table_add (seen, (gpointer) animation))
        g_array_append_val (ids, animation->record.id);
    }
  return ids;
}

static AnimRecord *
resolve (const AnimSnapshot *snapshot, AnimId id, const AnimField *field)
{
  const AnimAnimation *animation = anim_snapshot_get (snapshot, NULL, id);

  if (field == ANIM_ANIMATION_FIELD (PIVOT) || field == ANIM_ANIMATION_FIELD (BOX))
    return (AnimRecord *) anim_animation_resolve (animation, NULL, snapshot);
  return anim_record_ref (&animation->record);
}

gboolean
anim_many_is_mixed (AnimSession *session, const AnimField *field)
{
  const AnimSnapshot *snapshot = anim_session_get_snapshot (session);
  g_autoptr (GArray) ids =
      has_many (session) && anim_carry_takes_field (field) ? anim_many_list (session, field) : NULL;
  g_autoptr (AnimRecord) first =
      ids != NULL ? resolve (snapshot, g_array_index (ids, AnimId, 0), field) : NULL;

  for (guint i = 1; ids != NULL && i < ids->len; i++)
    {
      g_autoptr (AnimRecord) other = resolve (snapshot, g_array_index (ids, AnimId, i), field);

      if ((anim_record_is_set (first, field) || anim_record_is_set (other, field)) &&
          !anim_record_field_equal (first, other, field))
        return TRUE;
    }
  return FALSE;
}

gboolean
anim_many_edit_every_facing (AnimSession *session,
                             const AnimMarkPlace *place,
                             const AnimSnapshot *snapshot)
{
  return place->kind == ANIM_MARK_PIVOT && has_many (session) &&
         !anim_mark_place_varies (place, snapshot);
}

/* The one animation that the draft changes, if it changes nothing else but curves. */
static AnimChange
find_only_change (const AnimSnapshot *base, const AnimDraft *draft)
{
  AnimChange found = { 0 };

  for (AnimChange change = { 0 };
       anim_snapshot_next_change (base, anim_draft_peek (draft), &change);)
    {
      if (change.after != NULL && change.after->kind == &anim_curve_kind)
        continue;
      if (found.id != 0 || change.before == NULL || change.after == NULL ||
          change.after->kind != &anim_animation_kind)
        return (AnimChange){ 0 };
      found = change;
    }
  return found;
}

/* A value that was typed or picked goes to all, even if the first had it already. */
static void
carry (AnimSession *session, AnimDraft *draft, const AnimSnapshot *base, const AnimField *stated)
{
  AnimChange change = has_many (session) ? find_only_change (base, draft) : (AnimChange){ 0 };
  const AnimAnimation *before = (gconstpointer) change.before,
                      *after = (gconstpointer) change.after;
  g_autoptr (GArray) ids = NULL;

  if (change.id == 0 ||
      !(stated != NULL ? anim_carry_takes_field (stated) : anim_carry_is_possible (before, after)))
    return;

  ids = anim_many_list (session, stated != NULL ? stated : ANIM_ANIMATION_FIELD (MODE));
  for (guint i = 1; g_array_index (ids, AnimId, 0) == change.id && i < ids->len; i++)
    if (stated != NULL)
      anim_carry_field (draft, g_array_index (ids, AnimId, i), after, stated);
    else
      anim_carry_edit (draft, g_array_index (ids, AnimId, i), before, after);
}

void
anim_many_follow (AnimSession *session)
{
  g_signal_connect_object (anim_session_get_project (session), "committing", G_CALLBACK (carry),
                           session, G_CONNECT_SWAPPED);
}

gboolean
anim_many_commit_alone (AnimSession *session, AnimDraft *draft, const char *label)
{
  AnimProject *project = anim_session_get_project (session);
  gboolean done;

  g_signal_handlers_block_by_func (project, carry, session);
  done = anim_project_commit (project, draft, label, NULL);
  g_signal_handlers_unblock_by_func (project, carry, session);
  return done;
}
