#include "model/anim-commands.h"

#include <glib/gi18n.h>

#include "document/anim-cels.h"
#include "document/anim-outline.h"
#include "document/volume/anim-volume-edits.h"

static AnimDraft *
edit (AnimSession *session)
{
  return anim_project_edit (anim_session_get_project (session));
}

static gboolean
commit (AnimSession *session, AnimDraft *draft, const char *label)
{
  return anim_project_commit (anim_session_get_project (session), draft, label, NULL);
}

/* Takes @record, and adds it under its name or one like it. */
static void
add_record (AnimSession *session, AnimRecord *record, const char *label)
{
  g_autoptr (AnimDraft) draft = edit (session);
  g_autofree char *name = anim_draft_pick_name (draft, record->kind, record->name);
  AnimId id = anim_draft_add (draft, record);

  anim_record_rename (record, name);
  if (commit (session, draft, label))
    anim_session_reveal (session, id, NULL);
}

void
anim_commands_new_animation (AnimSession *session)
{
  AnimAnimation *animation =
      anim_session_get_rules (session)->new_animation (anim_session_get_sprite (session));

  if (animation != NULL)
    add_record (session, &animation->record, _ ("New Animation"));
}

static const char *
find_mirrored_next (const AnimSnapshot *snapshot, const AnimAnimation *animation)
{
  const AnimAnimation *other = NULL;

  while (animation->next.id != 0 &&
         (other = anim_snapshot_next (snapshot, &anim_animation_kind, other)) != NULL)
    if (other->mirror.id == animation->next.id && other->flip + 1 == ANIM_FLIP_HORIZONTAL)
      return other->record.name;
  return NULL;
}

void
anim_commands_new_mirror (AnimSession *session)
{
  const AnimAnimation *animation = anim_session_get_animation (session);
  g_autoptr (AnimDraft) draft = edit (session);
  g_autofree char *wanted = g_strconcat (animation->record.name, " mirror", NULL);
  g_autofree char *name = anim_draft_pick_name (draft, &anim_animation_kind, wanted);
  AnimRecord *mirror = anim_record_new (&anim_animation_kind, name);
  AnimId id;

  anim_record_set_reference (mirror, ANIM_ANIMATION_FIELD (MIRROR), animation->record.name);
  anim_record_set_reference (mirror, ANIM_ANIMATION_FIELD (NEXT),
                             find_mirrored_next (anim_session_get_snapshot (session), animation));
  id = anim_draft_add (draft, mirror);
  commit (session, draft, _ ("Add Mirror"));
  anim_session_select (session, id);
}

void
anim_commands_new_volume (AnimSession *session)
{
  g_autoptr (AnimDraft) draft = edit (session);
  AnimId id = anim_volume_add_new (draft);

  commit (session, draft, _ ("New Volume"));
  anim_session_reveal (session, id, NULL);
}

void
anim_commands_duplicate_record (AnimSession *session)
{
  const AnimRecord *record = anim_session_get_selected (session, NULL);
  AnimRecord *copy;

  if (record == NULL)
    return;

  copy = anim_record_copy (record);
  g_clear_pointer (&copy->layout, g_bytes_unref);
  add_record (session, copy, _ ("Duplicate"));
}

/* The record of the same kind that the library lists just after @record, or else just before. */
static AnimId
find_neighbour (const AnimSnapshot *snapshot, const AnimRecord *record)
{
  g_autoptr (GArray) outline = anim_outline_list (snapshot);
  const AnimId *ids = (const AnimId *) outline->data;
  guint at = 0;

  while (at < outline->len && ids[at] != record->id)
    at++;
  if (at + 1 < outline->len && anim_snapshot_get (snapshot, record->kind, ids[at + 1]) != NULL)
    return ids[at + 1];
  return at > 0 && anim_snapshot_get (snapshot, record->kind, ids[at - 1]) != NULL ? ids[at - 1]
                                                                                   : 0;
}

void
anim_commands_delete_record (AnimSession *session)
{
  const AnimSnapshot *snapshot = anim_session_get_snapshot (session);
  const AnimRecord *record = anim_session_get_selected (session, NULL);
  g_autoptr (AnimDraft) draft = edit (session);
  const AnimAnimation *animation = NULL;
  g_autofree char *text = NULL;
  AnimId neighbour;

  if (record == NULL)
    return;

  while ((animation = anim_snapshot_next (snapshot, &anim_animation_kind, animation)) != NULL)
    if (anim_animation_get_sprite (animation, snapshot) == (gconstpointer) record)
      anim_draft_remove (draft, animation->record.id);
  anim_draft_remove (draft, record->id);

  text = g_strdup_printf (_ ("Deleted “%s”"), record->name);
  neighbour = find_neighbour (snapshot, record);
  if (commit (session, draft, _ ("Delete")) && neighbour != 0)
    anim_session_select (session, neighbour);
  anim_session_tell_undoable (session, text);
}

/* Such as “Halve Start: Start=2, End=13”. Either record may be NULL. */
static char *
describe_fix (const char *label, const AnimRecord *before, const AnimRecord *after)
{
  g_autoptr (GString) changes = g_string_new (NULL);

  for (int i = 0; before != NULL && after != NULL && i < after->kind->n_fields; i++)
    {
      const AnimField *field = &after->kind->fields[i];
      gboolean set = anim_record_is_set (after, field);
      g_autofree char *value = NULL;

      if ((field->flags & (ANIM_FIELD_FAMILY | ANIM_FIELD_FOLLOWING)) ||
          (set == anim_record_is_set (before, field) &&
           anim_record_field_equal (before, after, field)))
        continue;

      g_string_append (changes, changes->len > 0 ? ", " : "");
      value = set ? anim_record_format (after, field, NULL) : NULL;
      if (set)
        g_string_append_printf (changes, "%s=%s", field->key, value);
      else
        /* Translators: a key that was removed, such as “no LoopEnd”. */
        g_string_append_printf (changes, _ ("no %s"), field->key);
    }
  return changes->len > 0 ? g_strdup_printf ("%s: %s", label, changes->str) : g_strdup (label);
}

void
anim_commands_fix (AnimSession *session, const AnimDiagnostic *problem)
{
  g_autoptr (AnimSnapshot) before = anim_snapshot_ref (anim_session_get_snapshot (session));
  g_autoptr (AnimDraft) draft = edit (session);
  g_autofree char *text = NULL;

  /* The problem goes with the edit. */
  g_autofree char *label = g_strdup (problem->fix.label);
  gboolean doubled = g_str_equal (problem->code, "start-doubled");
  AnimId id = problem->record;

  problem->fix.apply (draft, id, problem->fix.argument);
  commit (session, draft, label);

  /* That fault shows only after Next, and so does its fix. */
  if (doubled)
    {
      anim_session_select (session, id);
      g_object_set (anim_session_get_playback (session), "entered", TRUE, NULL);
    }
  text = describe_fix (label, anim_snapshot_get (before, NULL, id),
                       anim_snapshot_get (anim_session_get_snapshot (session), NULL, id));
  anim_session_tell_undoable (session, text);
}

gboolean
anim_commands_ensure_cels (AnimSession *session)
{
  const AnimAnimation *animation = anim_session_get_animation (session);
  AnimSample sample;
  int first, last;

  if (animation == NULL || anim_session_get_cel_range (session, &first, &last))
    return animation != NULL;

  sample = anim_playback_get_sample (anim_session_get_playback (session));
  if (anim_compiled_of (sample.definition)->animation == animation)
    anim_session_select_cels (session, sample.cel, 1);
  return anim_session_get_cel_range (session, &first, &last);
}

/* The selected cels, as an edit to them needs them. */
typedef struct
{
  AnimDraft *draft; /* NULL when none is selected */
  AnimId id;
  const gboolean *selected;
  int n_cels, count, first, last;
} Cels;

static Cels
edit_cels (AnimSession *session)
{
  Cels cels = { 0 };

  if (!anim_commands_ensure_cels (session))
    return cels;

  cels.draft = edit (session);
  cels.id = anim_session_get_original (session)->record.id;
  cels.selected = anim_session_get_cels (session, &cels.n_cels);
  anim_session_get_cel_range (session, &cels.first, &cels.last);
  for (int cel = cels.first; cel <= cels.last; cel++)
    cels.count += cels.selected[cel];
  return cels;
}

static gboolean
commit_cels (AnimSession *session, const Cels *cels, const char *label)
{
  g_autoptr (AnimDraft) draft = cels->draft;

  return commit (session, draft, label);
}

void
anim_commands_duplicate_cels (AnimSession *session)
{
  Cels cels = edit_cels (session);
  int position;

  if (cels.draft == NULL)
    return;

  position = anim_cels_duplicate (cels.draft, cels.id, cels.selected);
  if (commit_cels (session, &cels, _ ("Duplicate Cels")))
    anim_session_select_cels (session, position, cels.count);
}

void
anim_commands_delete_cels (AnimSession *session)
{
  Cels cels = edit_cels (session);
  g_autofree char *text = NULL;

  if (cels.draft == NULL)
    return;

  anim_cels_delete (cels.draft, cels.id, cels.selected);
  if (commit_cels (session, &cels, _ ("Delete Cels")))
    anim_session_select_cels (session, MIN (cels.first, cels.n_cels - cels.count - 1), 1);

  text = g_strdup_printf (ngettext ("Deleted %d cel", "Deleted %d cels", cels.count), cels.count);
  anim_session_tell_undoable (session, text);
}

void
anim_commands_loop_cels (AnimSession *session)
{
  Cels cels = edit_cels (session);
  AnimDefinition definition;
  AnimBounds bounds;
  AnimRecord *record;

  if (cels.draft == NULL)
    return;

  definition = anim_animation_define (anim_session_get_original (session),
                                      anim_session_get_snapshot (session));
  bounds = anim_definition_bounds (&definition);
  anim_cels_set_bounds (cels.draft, cels.id,
                        (AnimBounds){ MIN (bounds.first, cels.first), MAX (bounds.last, cels.last),
                                      cels.first, cels.last });

  record = anim_draft_edit (cels.draft, cels.id);
  anim_record_reset (record, ANIM_ANIMATION_FIELD (MODE));
  if (definition.loop_count == 0 || definition.loop_count == 1)
    anim_record_set_int (record, ANIM_ANIMATION_FIELD (LOOP_COUNT), -1);
  commit_cels (session, &cels, _ ("Set the Loop"));
}

void
anim_commands_move_cels (AnimSession *session, int gap)
{
  Cels cels = edit_cels (session);
  int position;

  if (cels.draft == NULL)
    return;

  position = anim_cels_move (cels.draft, cels.id, cels.selected, CLAMP (gap, 0, cels.n_cels));
  if (commit_cels (session, &cels, _ ("Move Cels")))
    anim_session_select_cels (session, position, cels.count);
}

void
anim_commands_nudge_cels (AnimSession *session, int direction)
{
  int first, last;

  if (anim_commands_ensure_cels (session) && anim_session_get_cel_range (session, &first, &last))
    anim_commands_move_cels (session, direction < 0 ? first - 1 : last + 2);
}

void
anim_commands_time_cels (AnimSession *session, AnimDuration duration)
{
  Cels cels = edit_cels (session);

  if (cels.draft == NULL)
    return;

  anim_cels_set_duration (cels.draft, cels.id, cels.selected, duration);
  commit_cels (session, &cels, _ ("Change Duration"));
}

void
anim_commands_show_view (AnimSession *session, const char *view)
{
  static const char *const views[] = { "sprite", "sheet", "easing", "volume", NULL };
  const AnimRecord *subject = (gconstpointer) anim_session_get_animation (session);
  const AnimKind *kind = &anim_animation_kind;

  if (!g_strv_contains (views, view) || anim_session_get_rules (session)->finds_art)
    return;

  if (g_str_equal (view, "sheet"))
    {
      subject = (gconstpointer) anim_session_get_sprite (session);
      kind = &anim_sprite_kind;
    }
  else if (g_str_equal (view, "volume"))
    {
      subject = anim_session_get_selected (session, &anim_volume_kind);
      kind = &anim_volume_kind;
    }

  if (subject == NULL)
    subject = anim_snapshot_next (anim_session_get_snapshot (session), kind, NULL);
  if (subject != NULL)
    anim_session_select (session, subject->id);
  anim_session_set_view (session, view);
}
