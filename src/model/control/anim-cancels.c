#include "model/control/anim-cancels.h"

#include <glib/gi18n.h>

#include "core/anim-scalar.h"
#include "document/control/anim-control.h"

#define CANCEL ANIM_ANIMATION_FIELD (CANCEL)

/* Cels and entries turn into each other in the same way. A window past the end stays as it is. */
static void
turn_round (const AnimDefinition *definition, int *first, int *last)
{
  int one, other;

  if (*first >= definition->n_cels)
    return;

  one = anim_definition_entry (definition, *first);
  other = anim_definition_entry (definition, MIN (*last, definition->n_cels - 1));
  *first = MIN (one, other);
  *last = MAX (one, other);
}

GArray *
anim_cancels_list (const AnimSnapshot *snapshot, const AnimAnimation *animation)
{
  GArray *spans = g_array_new (FALSE, FALSE, sizeof (AnimCancelSpan));
  const GPtrArray *members =
      animation != NULL ? anim_animation_find_owner (animation, CANCEL, snapshot)->cancels : NULL;

  for (guint i = 0; members != NULL && i < members->len; i++)
    {
      AnimDefinition definition = anim_animation_define (animation, snapshot);
      const AnimMember *member = members->pdata[i];
      const GArray *windows = member->value;

      for (guint j = 0; j < windows->len; j++)
        {
          const AnimCancelWindow *window = &g_array_index (windows, AnimCancelWindow, j);
          AnimCancelSpan span = { member->name, window->instead.name, window->first, window->last };

          span.starts = span.instead != NULL && member->id != 0 ? window->instead.id : member->id;
          turn_round (&definition, &span.first, &span.last);
          g_array_append_val (spans, span);
        }
    }
  return spans;
}

char *
anim_cancel_span_describe (const AnimCancelSpan *span)
{
  return g_strjoin (" → ", span->wanted, span->instead, NULL);
}

static AnimAnimation *
edit_owner (AnimDraft *draft, AnimId id)
{
  const AnimSnapshot *snapshot = anim_draft_peek (draft);

  return anim_draft_edit (
      draft, anim_animation_find_owner (anim_snapshot_get (snapshot, NULL, id), CANCEL, snapshot)
                 ->record.id);
}

/* Returns the member that it was in, which stays even if it is now empty. */
static AnimMember *
take_out (AnimAnimation *owner, int index)
{
  AnimMember **member = (AnimMember **) owner->cancels->pdata;

  for (; index >= (int) ((GArray *) (*member)->value)->len; member++)
    index -= (int) ((GArray *) (*member)->value)->len;
  g_array_remove_index ((*member)->value, index);
  return *member;
}

static void
drop_if_empty (AnimAnimation *owner, const AnimMember *member)
{
  if (((GArray *) member->value)->len == 0)
    anim_record_set_field (&owner->record, CANCEL, member->name, NULL, NULL);
}

/* @emptied is the member that the window came from, or NULL. */
static int
put_in (AnimDraft *draft, AnimAnimation *owner, AnimCancelSpan span, const AnimMember *emptied)
{
  AnimDefinition definition = anim_animation_define (owner, anim_draft_peek (draft));
  AnimCancelWindow window = { span.first, span.last, { 0, g_strdup (span.instead) } };
  AnimMember *member = anim_animation_ensure_windows (owner, span.wanted);
  GArray *windows = member->value;
  guint index = 0;

  turn_round (&definition, &window.first, &window.last);
  while (index < windows->len &&
         g_array_index (windows, AnimCancelWindow, index).first <= window.first)
    index++;
  g_array_insert_val (windows, index, window);
  if (emptied != NULL)
    drop_if_empty (owner, emptied);

  for (AnimMember **other = (AnimMember **) owner->cancels->pdata; *other != member; other++)
    index += ((GArray *) (*other)->value)->len;
  return (int) index;
}

int
anim_cancels_add (AnimSession *session, AnimId id, AnimCancelSpan span)
{
  AnimProject *project = anim_session_get_project (session);
  g_autoptr (AnimDraft) draft = anim_project_edit (project);
  int index = put_in (draft, edit_owner (draft, id), span, NULL);

  anim_project_commit (project, draft, _ ("Add Cancel Window"), NULL);
  return index;
}

static int
change (AnimProject *project, AnimDraft *draft, AnimId id, int index, AnimCancelSpan span)
{
  AnimAnimation *owner = edit_owner (draft, id);
  g_autofree char *wanted = g_strdup (span.wanted), *instead = g_strdup (span.instead);

  index = put_in (draft, owner, (AnimCancelSpan){ wanted, instead, span.first, span.last },
                  take_out (owner, index));
  anim_project_commit (project, draft, _ ("Change Cancel Window"), NULL);
  return index;
}

int
anim_cancels_change (AnimSession *session, AnimId id, int index, AnimCancelSpan span)
{
  g_autoptr (AnimDraft) draft = anim_project_edit (anim_session_get_project (session));

  return change (anim_session_get_project (session), draft, id, index, span);
}

void
anim_cancels_delete (AnimSession *session, AnimId id, int index)
{
  AnimProject *project = anim_session_get_project (session);
  g_autoptr (AnimDraft) draft = anim_project_edit (project);
  AnimAnimation *owner = edit_owner (draft, id);

  drop_if_empty (owner, take_out (owner, index));
  anim_project_commit (project, draft, _ ("Delete Cancel Window"), NULL);
  anim_session_tell_undoable (session, _ ("Cancel window deleted"));
}

/* In a drag, the draft is of the project as it was when that began. */
void
anim_cancels_move (AnimSession *session, AnimId id, int index, AnimCancelEnds ends, int cels)
{
  g_autoptr (AnimDraft) draft = anim_project_edit (anim_session_get_project (session));
  const AnimSnapshot *snapshot = anim_draft_peek (draft);
  const AnimAnimation *animation = anim_snapshot_get (snapshot, &anim_animation_kind, id);
  g_autoptr (GArray) spans = anim_cancels_list (snapshot, animation);
  AnimCancelSpan span;
  int low = 0, high;

  if (index >= (int) spans->len)
    return;

  span = g_array_index (spans, AnimCancelSpan, index);
  high = MAX (anim_animation_define (animation, snapshot).n_cels - 1, span.last);
  for (guint i = 0; i < spans->len; i++)
    {
      const AnimCancelSpan *other = &g_array_index (spans, AnimCancelSpan, i);

      if (other->wanted == span.wanted && other->last < span.first)
        low = MAX (low, other->last + 1);
      if (other->wanted == span.wanted && other->first > span.last)
        high = MIN (high, other->first - 1);
    }

  cels = (int) anim_clamp (cels,
                           (ends & ANIM_CANCEL_FIRST ? low : span.first) -
                               (ends & ANIM_CANCEL_FIRST ? span.first : span.last),
                           (ends & ANIM_CANCEL_LAST ? high : span.last) -
                               (ends & ANIM_CANCEL_LAST ? span.last : span.first));
  span.first += ends & ANIM_CANCEL_FIRST ? cels : 0;
  span.last += ends & ANIM_CANCEL_LAST ? cels : 0;
  change (anim_session_get_project (session), draft, id, index, span);
}

static const char *
suggest_wanted (const AnimSnapshot *snapshot, const AnimAnimation *animation)
{
  const AnimRecord *owner = &anim_animation_find_owner (animation, CANCEL, snapshot)->record;
  const char *own = anim_record_get_short_name (owner, snapshot);
  const AnimRecord *other = NULL;

  if (anim_record_find_member (owner, CANCEL, own) == NULL)
    return own;
  while ((other = anim_snapshot_next (snapshot, &anim_animation_kind, other)) != NULL)
    if (other->character == owner->character &&
        !anim_record_find_member (owner, CANCEL, anim_record_get_short_name (other, snapshot)))
      return anim_record_get_short_name (other, snapshot);
  return own;
}

void
anim_cancels_add_here (AnimSession *session)
{
  const AnimAnimation *animation = anim_session_get_animation (session);
  AnimCancelSpan span = { 0 };
  AnimId id;

  if (animation == NULL)
    return;

  id = animation->record.id;
  span.wanted = suggest_wanted (anim_session_get_snapshot (session), animation);
  if (!anim_session_get_cel_range (session, &span.first, &span.last))
    {
      AnimPlayback *playback = anim_session_get_playback (session);
      AnimSample sample = anim_playback_get_sample (playback);
      gboolean paused_here = !anim_playback_get_playing (playback) &&
                             anim_compiled_of (sample.definition)->animation->record.id == id;
      int n_cels;

      anim_session_get_cels (session, &n_cels);
      span.first = span.last = MAX (paused_here ? sample.cel : n_cels - 1, 0);
    }
  anim_session_reveal_item (session, id, CANCEL, anim_cancels_add (session, id, span));
}

static GArray *
list_shown (AnimSession *session)
{
  return anim_cancels_list (anim_session_get_snapshot (session),
                            anim_session_get_animation (session));
}

static guint
count_spans (gpointer session)
{
  g_autoptr (GArray) spans = list_shown (session);

  return spans->len;
}

static void
fill_span (gpointer session, guint position, GObject *item)
{
  g_autoptr (GArray) spans = list_shown (session);
  const AnimCancelSpan *span = &g_array_index (spans, AnimCancelSpan, position);
  int base = anim_session_get_first_number (session), n_cels;

  anim_session_get_cels (session, &n_cels);
  g_object_set (item, "wanted", span->wanted, "instead", span->instead, "first", span->first + base,
                "last", span->last + base, "faulty", span->starts == 0 || span->first >= n_cels,
                NULL);
}

AnimList *
anim_cancels_follow (AnimSession *session)
{
  static const AnimListSource source = {
    "AnimCancelItem",
    count_spans,
    fill_span,
    { { "wanted", G_TYPE_STRING },
      { "instead", G_TYPE_STRING },
      { "first", G_TYPE_INT },
      { "last", G_TYPE_INT },
      { "faulty", G_TYPE_BOOLEAN } },
  };

  return anim_list_follow (anim_list_new (&source, session), session);
}

void
anim_session_reveal_item (AnimSession *self, AnimId id, const AnimField *field, int index)
{
  anim_session_reveal (self, id, field);
  g_signal_emit_by_name (self, "reveal-item", field, index);
}
