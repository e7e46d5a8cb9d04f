/* The copying half of anim-clipboard.h. */

#include "model/library/anim-clipboard.h"

#include "document/anim-cels.h"
#include "document/anim-outline.h"
#include "document/anim-transfer.h"
#include "document/marks/anim-marks-edit.h"
#include "formats/anim-save.h"
#include "io/anim-writer.h"
#include "model/anim-commands.h"
#include "model/anim-tweening.h"
#include "model/marks/anim-event-commands.h"
#include "model/marks/anim-mark-editor.h"

const char *const anim_clipboard_headings[] = {
  [ANIM_COPY_RECORDS] = "",
  [ANIM_COPY_CELS] = "# Cels\n",
  [ANIM_COPY_EVENTS] = "# Events\n",
  [ANIM_COPY_TWEEN] = "# Tweens\n",
};

/* Each of these makes in @draft, an edit of the project, what is to be copied, and adds it to @ids.
 */

static void
choose_records (AnimSession *session, AnimDraft *draft, GArray *ids)
{
  const AnimSnapshot *snapshot = anim_session_get_snapshot (session);
  g_autoptr (GArray) selected = anim_session_list_selected (session);
  g_autoptr (GArray) all = anim_outline_with_children (snapshot, selected);

  g_array_append_vals (ids, all->data, all->len);
}

static void
choose_cels (AnimSession *session, AnimDraft *draft, GArray *ids)
{
  static const AnimAnimationField others[] = {
    ANIM_ANIMATION_START,    ANIM_ANIMATION_END,  ANIM_ANIMATION_LOOP_START,
    ANIM_ANIMATION_LOOP_END, ANIM_ANIMATION_NEXT, ANIM_ANIMATION_NEXT_ONE_OF,
    ANIM_ANIMATION_TWEENS
  };
  g_autofree gboolean *rest = NULL;
  const gboolean *selected;
  int n_cels;
  AnimId id;

  if (!anim_session_get_rules (session)->editable_cels || !anim_commands_ensure_cels (session))
    return;

  id = anim_session_get_original (session)->record.id;
  selected = anim_session_get_cels (session, &n_cels);
  rest = g_new (gboolean, n_cels);
  for (int cel = 0; cel < n_cels; cel++)
    rest[cel] = !selected[cel];
  anim_cels_delete (draft, id, rest);
  for (gsize i = 0; i < G_N_ELEMENTS (others); i++)
    anim_record_reset (anim_draft_edit (draft, id), &anim_animation_fields[others[i]]);
  g_array_append_val (ids, id);
}

/* The index of the first event of the cel on screen. */
static int
find_events (AnimSession *session, int *count)
{
  const AnimAnimation *original = anim_session_get_original (session);
  AnimDefinition definition;
  int entry;

  *count = 0;
  if (original == NULL)
    return 0;

  definition = anim_animation_define (original, anim_session_get_snapshot (session));
  entry = anim_definition_entry (&definition,
                                 anim_mark_editor_get_cel (anim_session_get_mark_editor (session)));
  anim_events_get (original->events, entry, count);
  return anim_events_count_before (original->events, entry);
}

/* An animation with no art, to hold events or tweens. */
static AnimAnimation *
add_holder (AnimDraft *draft, GArray *ids)
{
  g_autofree char *name = anim_draft_pick_name (draft, &anim_animation_kind, "copied");
  AnimAnimation *holder = anim_record_new (&anim_animation_kind, name);
  AnimId id = anim_draft_add (draft, holder);

  g_array_append_val (ids, id);
  return holder;
}

static void
choose_events (AnimSession *session, AnimDraft *draft, GArray *ids)
{
  int count, first = find_events (session, &count);
  AnimAnimation *holder = count > 0 ? add_holder (draft, ids) : NULL;

  for (int i = first; i < first + count; i++)
    {
      const AnimEvent *event =
          &g_array_index (anim_session_get_original (session)->events, AnimEvent, i);

      anim_marks_add_event (holder, 0, event->name, event->text);
    }
}

static void
choose_tween (AnimSession *session, AnimDraft *draft, GArray *ids)
{
  AnimTweening *tweening = anim_session_get_tweening (session);
  const AnimTweens *tweens = anim_tweening_get_tweens (tweening);
  int index = anim_tweening_get_selected (tweening), count;
  g_autofree AnimTween *tree = NULL;
  g_autofree char *text = NULL;

  if (anim_tweening_get_tween (tweening) == NULL)
    return;

  /* The place before the tween becomes a root that holds it alone. */
  count = tweens->tree[index].n_inside + 1;
  tree = g_memdup2 (&tweens->tree[index - 1], (count + 1) * sizeof *tree);
  tree[0] = (AnimTween){ ANIM_TWEEN_PARALLEL, .n_inside = count };
  text = anim_tweens_to_string (&(AnimTweens){ tree, &tweens->curves[index - 1] });
  anim_record_set_field (&add_holder (draft, ids)->record, ANIM_ANIMATION_FIELD (TWEENS), NULL,
                         text, NULL);
}

static void
delete_events (AnimSession *session)
{
  int count, first = find_events (session, &count);

  anim_session_delete_events (session, first, count);
}

static void
delete_tween (AnimSession *session)
{
  anim_tweening_remove (anim_session_get_tweening (session));
}

static char *
format_copies (const AnimSnapshot *source, const GArray *ids, const char *heading, GError **error)
{
  g_autoptr (AnimSnapshot) empty = anim_snapshot_new (), copied = NULL;
  g_autoptr (AnimDraft) draft = anim_draft_new (empty);
  g_autoptr (GPtrArray) files = NULL;
  GBytes *bytes;

  anim_transfer_settings (draft, source);
  g_array_unref (anim_transfer (draft, source, ids, 0));
  copied = anim_draft_finish (draft);
  files = anim_save_format (copied, ANIM_CLIPBOARD_PATH, error);
  if (files == NULL)
    return NULL;

  bytes = ((const AnimBlob *) files->pdata[0])->bytes;
  return g_strdup_printf ("%s%.*s", heading, (int) g_bytes_get_size (bytes),
                          (const char *) g_bytes_get_data (bytes, NULL));
}

char *
anim_clipboard_copy (AnimSession *session, AnimCopied what, gboolean cut)
{
  static const struct
  {
    void (*choose) (AnimSession *session, AnimDraft *draft, GArray *ids);
    void (*delete) (AnimSession *session);
  } sorts[] = {
    [ANIM_COPY_RECORDS] = { choose_records, anim_commands_delete_record },
    [ANIM_COPY_CELS] = { choose_cels, anim_commands_delete_cels },
    [ANIM_COPY_EVENTS] = { choose_events, delete_events },
    [ANIM_COPY_TWEEN] = { choose_tween, delete_tween },
  };
  g_autoptr (AnimDraft) draft = anim_draft_new (anim_session_get_snapshot (session));
  g_autoptr (GArray) ids = g_array_new (FALSE, FALSE, sizeof (AnimId));
  g_autoptr (GError) error = NULL;
  char *text;

  sorts[what].choose (session, draft, ids);
  if (ids->len == 0)
    return NULL;

  anim_draft_link (draft);
  text = format_copies (anim_draft_peek (draft), ids, anim_clipboard_headings[what], &error);
  if (text == NULL)
    anim_session_tell (session, error->message, NULL, NULL);
  else if (cut)
    sorts[what].delete(session);
  return text;
}
