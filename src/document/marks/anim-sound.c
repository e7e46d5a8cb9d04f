#include "document/marks/anim-sound.h"

#include <glib/gi18n.h>

#include "document/anim-diagnostic.h"
#include "document/marks/anim-events.h"

/* clang-format off */
static const AnimField file_field = {
  "File", &anim_text_type, offsetof (AnimSound, file),
  N_("File"), N_("An Ogg Vorbis or WAV file"), .flags = ANIM_FIELD_REQUIRED | ANIM_FIELD_PATH
};
/* clang-format on */

static void
copy_sound (AnimRecord *record)
{
  ((AnimSound *) record)->fault = g_strdup (((AnimSound *) record)->fault);
}

static void
clear_sound (AnimRecord *record)
{
  g_free (((AnimSound *) record)->fault);
}

static void
remove_sound (AnimDraft *draft, AnimId id, const char *argument)
{
  anim_draft_remove (draft, id);
}

static void
check_sound (AnimCheck *check, const AnimRecord *record)
{
  const char *fault = ((const AnimSound *) record)->fault;

  if (fault != NULL)
    anim_diagnostic_offer_fix (anim_check_report (check, ANIM_SEVERITY_WARNING, "sound-unreadable",
                                                  &file_field, "%s", fault),
                               _ ("Remove the Sound"), remove_sound, NULL);
}

const AnimKind anim_sound_kind = {
  .group = "Sound",
  .size = sizeof (AnimSound),
  .fields = &file_field,
  .n_fields = 1,
  .copy = copy_sound,
  .clear = clear_sound,
  .check = check_sound,
};

const AnimSound *
anim_sound_find (const AnimSnapshot *snapshot, const char *name)
{
  return anim_snapshot_find (snapshot, &anim_sound_kind, name);
}

void
anim_sound_set (AnimDraft *draft, const char *name, const char *path)
{
  const AnimSound *old = anim_sound_find (anim_draft_peek (draft), name);
  AnimId id = old != NULL ? old->record.id
                          : anim_draft_add (draft, anim_record_new (&anim_sound_kind, name));
  AnimSound *sound = anim_draft_edit (draft, id);

  anim_record_set_field (&sound->record, &file_field, NULL, path, NULL);
  g_clear_pointer (&sound->fault, g_free);
}

void
anim_add_event_names (GHashTable *names, const AnimAnimation *animation)
{
  for (guint i = 0; animation->events != NULL && i < animation->events->len; i++)
    g_hash_table_add (names, g_array_index (animation->events, AnimEvent, i).name);
}

GHashTable *
anim_list_event_names (const AnimSnapshot *snapshot)
{
  GHashTable *names = g_hash_table_new (g_str_hash, g_str_equal);
  const AnimAnimation *animation = NULL;

  while ((animation = anim_snapshot_next (snapshot, &anim_animation_kind, animation)) != NULL)
    anim_add_event_names (names, animation);
  return names;
}
