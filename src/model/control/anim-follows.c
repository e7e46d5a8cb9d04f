#include "model/control/anim-follows.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"
#include "core/anim-text.h"
#include "document/control/anim-control.h"
#include "model/library/anim-many.h"

/* What was there before the first random choice stays the likeliest. */
#define USUAL_WEIGHT 4
#define PASSES 3

GArray *
anim_follows_list (const AnimAnimation *animation)
{
  GArray *follows = g_array_new (FALSE, FALSE, sizeof (AnimWeighted));

  if (animation != NULL && animation->next_one_of != NULL && animation->next_one_of->len > 0)
    g_array_append_vals (follows, animation->next_one_of->data, animation->next_one_of->len);
  else if (animation != NULL && animation->next.name != NULL)
    g_array_append_vals (follows, &(AnimWeighted){ USUAL_WEIGHT, animation->next }, 1);
  return follows;
}

static double
get_weight (const GArray *follows, guint index)
{
  const AnimWeighted *weighted = &g_array_index (follows, AnimWeighted, index);

  return weighted->animation.id != 0 ? weighted->weight : 0;
}

char *
anim_follows_describe_share (const GArray *follows, guint index)
{
  double total = 0, share;
  g_autofree char *number = NULL;

  for (guint i = 0; i < follows->len; i++)
    total += get_weight (follows, i);
  share = total > 0 ? 100 * get_weight (follows, index) / total : 0;
  number = share > 0 && share < 0.1 ? g_strdup_printf ("<%.1f", 0.1)
                                    : g_strdup_printf ("%.*g",
                                                       share < 1    ? 1
                                                       : share < 10 ? 2
                                                                    : 3,
                                                       share);
  /* Translators: a percentage. */
  return g_strdup_printf (_ ("%s%%"), number);
}

/* Returns whether it had to. */
static gboolean
make_yielding (AnimDraft *draft, const AnimAnimation *host, const char *name)
{
  const AnimSnapshot *snapshot = anim_draft_peek (draft);
  const AnimAnimation *added = anim_character_look_up (
      anim_record_get_character (&host->record, snapshot), snapshot, &anim_animation_kind, name);

  if (added == NULL || anim_animation_get_priority (added, snapshot) == 0)
    return FALSE;

  anim_record_set_field (anim_draft_edit (draft, added->record.id), ANIM_ANIMATION_FIELD (PRIORITY),
                         NULL, "0", NULL);
  return TRUE;
}

gboolean
anim_follows_write (AnimRecord *record, GArray *follows, GError **error)
{
  const AnimField *field = ANIM_ANIMATION_FIELD (NEXT_ONE_OF);
  g_autoptr (GString) text = g_string_new (NULL);

  if (follows->len > 1)
    field->type->format (field, &follows, text);
  anim_record_set_reference (
      record, ANIM_ANIMATION_FIELD (NEXT),
      follows->len == 1 ? g_array_index (follows, AnimWeighted, 0).animation.name : NULL);
  return anim_record_set_field (record, field, NULL, text->str, error);
}

/* @added is the name that is new to the list, or NULL. */
static gboolean
commit (AnimSession *session,
        GArray *follows,
        const char *added,
        gboolean counts_passes,
        const char *label,
        GError **error)
{
  g_autoptr (AnimDraft) draft = anim_project_edit (anim_session_get_project (session));
  AnimAnimation *animation =
      anim_draft_edit (draft, anim_session_get_animation (session)->record.id);
  g_autoptr (GString) news = g_string_new (NULL);

  if (!anim_follows_write (&animation->record, follows, error))
    return FALSE;

  if (counts_passes)
    {
      anim_record_set_int (&animation->record, ANIM_ANIMATION_FIELD (LOOP_COUNT), PASSES);
      g_string_printf (news, _ ("The loop now ends after %d passes."), PASSES);
    }
  if (added != NULL && follows->len > 1 && make_yielding (draft, animation, added))
    g_string_append_printf (g_string_append_c (news, ' '), _ ("“%s” now has priority 0."), added);

  anim_many_commit_alone (session, draft, label);
  if (news->len > 0)
    anim_session_tell_undoable (session, g_strchug (news->str));
  return TRUE;
}

void
anim_follows_add (AnimSession *session, const char *name)
{
  const AnimAnimation *animation = anim_session_get_animation (session);
  const AnimSnapshot *snapshot = anim_session_get_snapshot (session);
  g_autoptr (GArray) follows = anim_follows_list (animation);
  AnimDefinition definition = anim_animation_define (animation, snapshot);
  const char *own = anim_record_get_short_name (&animation->record, snapshot);

  /* A mirror's count is its original's, which must go on looping. */
  gboolean endless = definition.mode == ANIM_MODE_LOOP && definition.loop_count < 0 &&
                     anim_session_get_original (session) == animation;

  if (endless && follows->len == 0 && !g_str_equal (name, own))
    g_array_append_vals (follows, &(AnimWeighted){ USUAL_WEIGHT, { 0, (char *) own } }, 1);
  g_array_append_vals (follows, &(AnimWeighted){ 1, { 0, (char *) name } }, 1);
  commit (session, follows, name, endless, _ ("Add Choice"), NULL);
}

void
anim_follows_replace (AnimSession *session, int index, const char *name)
{
  g_autoptr (GArray) follows = anim_follows_list (anim_session_get_animation (session));
  AnimReference *chosen = &g_array_index (follows, AnimWeighted, index).animation;

  if (g_str_equal (chosen->name, name))
    return;

  *chosen = (AnimReference){ 0, (char *) name };
  commit (session, follows, name, FALSE, _ ("Change Choice"), NULL);
}

void
anim_follows_delete (AnimSession *session, int index)
{
  g_autoptr (GArray) follows = anim_follows_list (anim_session_get_animation (session));

  commit (session, g_array_remove_index (follows, index), NULL, FALSE, _ ("Delete Choice"), NULL);
}

gboolean
anim_follows_weigh (AnimSession *session, int index, const char *text, GError **error)
{
  g_autoptr (GArray) follows = anim_follows_list (anim_session_get_animation (session));
  double *weight = &g_array_index (follows, AnimWeighted, index).weight;

  if (!anim_parse_double (text, weight, error))
    return FALSE;
  if (*weight < 0)
    return anim_fail (error, ANIM_ERROR_INVALID, _ ("A weight can’t be less than 0"));
  return commit (session, follows, NULL, FALSE, _ ("Change Weight"), error);
}

static guint
count_follows (gpointer session)
{
  g_autoptr (GArray) follows = anim_follows_list (anim_session_get_animation (session));

  return follows->len;
}

static void
fill_follow (gpointer session, guint position, GObject *item)
{
  g_autoptr (GArray) follows = anim_follows_list (anim_session_get_animation (session));
  const AnimWeighted *weighted = &g_array_index (follows, AnimWeighted, position);
  g_autofree char *share = anim_follows_describe_share (follows, position);
  g_autoptr (GString) weight = g_string_new (NULL);

  anim_append_double (weight, weighted->weight);
  g_object_set (item, "name", weighted->animation.name, "weight", weight->str, "share", share,
                "random", follows->len > 1, "faulty", weighted->animation.id == 0, NULL);
}

AnimList *
anim_follows_new_list (AnimSession *session)
{
  static const AnimListSource source = {
    "AnimFollowItem",
    count_follows,
    fill_follow,
    { { "name", G_TYPE_STRING },
      { "weight", G_TYPE_STRING },
      { "share", G_TYPE_STRING },
      { "random", G_TYPE_BOOLEAN },
      { "faulty", G_TYPE_BOOLEAN } },
  };

  return anim_list_follow (anim_list_new (&source, session), session);
}
