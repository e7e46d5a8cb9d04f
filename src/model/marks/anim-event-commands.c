#include "model/marks/anim-event-commands.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"
#include "document/marks/anim-marks-edit.h"
#include "document/marks/anim-sound.h"
#include "model/anim-commands-private.h"

static AnimAnimation *
begin (AnimSession *self, AnimDraft **draft)
{
  *draft = anim_project_edit (anim_session_get_project (self));
  return anim_draft_edit (*draft, anim_session_get_original (self)->record.id);
}

static int
find_entry (AnimSession *self, int cel)
{
  AnimDefinition definition =
      anim_animation_define (anim_session_get_animation (self), anim_session_get_snapshot (self));

  return anim_definition_entry (&definition, cel);
}

int
anim_session_add_event (AnimSession *self, int cel)
{
  g_autoptr (AnimDraft) draft = NULL;
  int index = anim_marks_add_event (begin (self, &draft), find_entry (self, cel), "event", NULL);

  anim_session_commit (self, draft, _ ("Add Event"));
  return index;
}

/* The last event of a name takes its sound along, unless the new name has one. */
static void
carry_sound (AnimDraft *draft, const char *old_name, const char *name)
{
  const AnimSound *sound = anim_sound_find (anim_draft_peek (draft), old_name);
  g_autoptr (GHashTable) used = sound ? anim_list_event_names (anim_draft_peek (draft)) : NULL;

  if (sound != NULL && !g_hash_table_contains (used, old_name))
    anim_draft_rename (draft, sound->record.id, name, NULL);
}

gboolean
anim_session_change_event (
    AnimSession *self, int index, const char *name, const char *text, GError **error)
{
  const AnimEvents *before = anim_session_get_original (self)->events;
  g_autoptr (AnimDraft) draft = NULL;

  if (*name == '\0')
    return anim_fail (error, ANIM_ERROR_INVALID, _ ("A name can’t be empty"));

  anim_marks_change_event (begin (self, &draft), index, name, text);
  carry_sound (draft, g_array_index (before, AnimEvent, index).name, name);
  anim_session_commit (self, draft, _ ("Change Event"));
  return TRUE;
}

int
anim_session_move_events (AnimSession *self, int index, int count, int cel)
{
  g_autoptr (AnimDraft) draft = NULL;
  AnimAnimation *animation = begin (self, &draft);
  int entry = find_entry (self, cel), moved = index;
  gboolean later = entry > g_array_index (animation->events, AnimEvent, index).entry;

  /* When one goes later in the list, the next takes its index. */
  for (int i = 0; i < count; i++)
    moved = anim_marks_move_event (animation, later ? index : index + i, entry);
  anim_session_commit (self, draft, _ ("Move Event"));
  return moved;
}

void
anim_session_delete_events (AnimSession *self, int index, int count)
{
  g_autoptr (AnimDraft) draft = NULL;
  AnimAnimation *animation = begin (self, &draft);

  for (int i = 0; i < count; i++)
    anim_marks_remove_event (animation, index);
  anim_session_commit (self, draft, _ ("Delete Event"));
  anim_session_tell_undoable (self, ngettext ("Event deleted", "Events deleted", count));
}
