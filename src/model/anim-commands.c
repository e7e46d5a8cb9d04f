#include "model/anim-commands.h"

#include <glib/gi18n.h>

#include "document/anim-cels.h"
#include "document/volume/anim-volume.h"
#include "model/anim-commands-private.h"
#include "model/library/anim-many.h"
#include "document/characters/anim-names.h"

static AnimDraft *
edit (AnimSession *session)
{
  return anim_project_edit (anim_session_get_project (session));
}

/* Such as “FIRE · Halve Start: Start=2, End=13”. What @label says is not repeated. Either record
 * may be NULL. */
static char *
describe_fix (const char *label, const AnimRecord *before, const AnimRecord *after)
{
  g_autoptr (GString) changes = g_string_new (NULL);
  g_autofree char *name = before != NULL ? anim_name_for_message (before) : NULL;
  GString *text = g_string_new (name);

  for (int i = 0; before != NULL && after != NULL && i < after->kind->n_fields; i++)
    {
      const AnimField *field = &after->kind->fields[i];
      gboolean set = anim_record_is_set (after, field);
      g_autofree char *value = NULL, *stated = g_strconcat (" ", field->key, "=", NULL);

      if ((field->flags & (ANIM_FIELD_FAMILY | ANIM_FIELD_FOLLOWING)) ||
          (set ? strstr (label, stated) != NULL : g_str_has_suffix (label, field->key)) ||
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
  g_string_append_printf (text, "%s%s%s%s", text->len > 0 ? " · " : "", label,
                          changes->len > 0 ? ": " : "", changes->str);
  return g_string_free (text, FALSE);
}

void
anim_commands_fix (AnimSession *session, const AnimDiagnostic *problem, const AnimFix *fix)
{
  g_autoptr (AnimSnapshot) before = anim_snapshot_ref (anim_session_get_snapshot (session));
  g_autoptr (AnimDraft) draft = edit (session);
  g_autofree char *text = NULL;

  /* The problem goes with the edit. */
  g_autofree char *label = g_strdup (fix->label);
  gboolean doubled = g_str_equal (problem->code, "start-doubled");
  AnimId id = problem->record;

  fix->apply (draft, id, fix->argument);
  anim_many_commit_alone (session, draft, label);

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
  const AnimAnimation *animation = anim_session_get_animation (session), *shown;
  g_autofree char *text = NULL;
  AnimSample sample;
  int first, last;

  if (animation == NULL || anim_session_get_cel_range (session, &first, &last))
    return animation != NULL;

  sample = anim_playback_get_sample (anim_session_get_playback (session));
  shown = anim_compiled_of (sample.definition)->animation;
  if (shown->record.id == animation->record.id)
    anim_session_select_cels (session, sample.cel, 1);
  else
    {
      text = g_strdup_printf (_ ("“%s” is on screen. Select a cel of “%s” first."),
                              shown->record.name, animation->record.name);
      anim_session_tell (session, text, NULL, NULL);
    }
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

  return anim_session_commit (session, draft, label);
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

static const AnimDefinition *
get_shown (AnimSession *session)
{
  return &anim_playback_get_playthrough (anim_session_get_playback (session))
              ->first->info.definition;
}

/* Where the cels are the image's frames, each facing has its own. */
void
anim_commands_set_bounds (AnimSession *session, AnimDraft *draft, AnimBounds bounds)
{
  const AnimAnimation *original = anim_session_get_original (session);
  int shift = get_shown (session)->start -
              anim_animation_define (original, anim_session_get_snapshot (session)).start;

  anim_cels_set_bounds (draft, original->record.id,
                        (AnimBounds){ bounds.first - shift, bounds.last - shift,
                                      bounds.loop_first - shift, bounds.loop_last - shift });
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

  definition = *get_shown (session);
  bounds = anim_definition_bounds (&definition);
  anim_commands_set_bounds (session, cels.draft,
                            (AnimBounds){ MIN (bounds.first, cels.first),
                                          MAX (bounds.last, cels.last), cels.first, cels.last });

  record = anim_draft_edit (cels.draft, cels.id);
  anim_record_reset (record, ANIM_ANIMATION_FIELD (MODE));
  if ((definition.loop_count == 0 || definition.loop_count == 1) &&
      anim_session_get_rules (session)->reads_field (
          anim_snapshot_get_settings (anim_session_get_snapshot (session)),
          (const AnimAnimation *) record, ANIM_ANIMATION_FIELD (LOOP_COUNT)))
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
  g_autoptr (GArray) ids = anim_many_list (session, ANIM_ANIMATION_FIELD (DURATIONS));
  const AnimSnapshot *snapshot = anim_session_get_snapshot (session);
  Cels cels = edit_cels (session);

  if (cels.draft == NULL)
    return;

  /* With all cels selected, all of each other animation's are too. */
  anim_cels_set_duration (cels.draft, cels.id, cels.selected, duration);
  for (guint i = 1; i < ids->len; i++)
    {
      AnimId id = g_array_index (ids, AnimId, i);
      int n_cels = anim_animation_define (anim_snapshot_get (snapshot, NULL, id), snapshot).n_cels;
      g_autofree gboolean *selected = g_new (gboolean, n_cels);

      for (int cel = 0; cel < n_cels; cel++)
        selected[cel] = cel < cels.n_cels ? cels.selected[cel] : cels.count == cels.n_cels;
      anim_cels_set_duration (cels.draft, id, selected, duration);
    }
  commit_cels (session, &cels, _ ("Change Duration"));
}

void
anim_commands_show_view (AnimSession *session, const char *view)
{
  static const char *const views[] = { "sprite", "sheet", "easing", "volume", "flow", NULL };
  const AnimRecord *subject = (gconstpointer) anim_session_get_animation (session);
  const AnimKind *kind = &anim_animation_kind;

  if (!g_strv_contains (views, view))
    return;

  /* Art that the rules find can't be selected, so the animation stays. */
  if (anim_session_get_rules (session)->finds_art)
    {
      if (g_str_equal (view, "sprite") || g_str_equal (view, "sheet"))
        anim_session_set_view (session, view);
      return;
    }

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
