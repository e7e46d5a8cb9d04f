#include "ui/window/anim-edit-actions.h"

#include "model/anim-commands.h"

static void
toggle_playing (AnimSession *session)
{
  AnimPlayback *playback = anim_session_get_playback (session);

  anim_playback_set_playing (playback, !anim_playback_get_playing (playback));
}

static void
go_to_first (AnimSession *session)
{
  anim_playback_rewind (anim_session_get_playback (session));
}

static void
go_to_last (AnimSession *session)
{
  anim_playback_go_to_last (anim_session_get_playback (session));
}

static void
release (AnimSession *session)
{
  anim_playback_release (anim_session_get_playback (session));
}

static void
step (GSimpleAction *action, GVariant *direction, gpointer session)
{
  anim_playback_step (anim_session_get_playback (session),
                      g_variant_get_int32 (direction) < 0 ? -1 : 1);
}

static void
rename_record (AnimSession *session)
{
  const AnimRecord *record = anim_session_get_selected (session, NULL);

  if (record != NULL)
    anim_session_reveal (session, record->id, NULL);
}

static void
add_mirror (AnimSession *session)
{
  if (anim_session_get_animation (session) != NULL)
    anim_commands_new_mirror (session);
}

static void
add_frames (AnimSession *session)
{
  anim_commands_show_view (session, "sheet");
}

static void
move_cels_left (AnimSession *session)
{
  anim_commands_nudge_cels (session, -1);
}

static void
move_cels_right (AnimSession *session)
{
  anim_commands_nudge_cels (session, 1);
}

static gboolean
is_text (GBinding *binding, const GValue *label, GValue *enabled, gpointer data)
{
  g_value_set_boolean (enabled, g_value_get_string (label) != NULL);
  return TRUE;
}

static void
enable_with (GActionMap *map, const char *action, AnimProject *project, const char *property)
{
  g_object_bind_property_full (project, property, g_action_map_lookup_action (map, action),
                               "enabled", G_BINDING_SYNC_CREATE, is_text, NULL, NULL, NULL);
}

static void
follow_rules (AnimSession *session, GSimpleAction *action)
{
  g_simple_action_set_enabled (action, anim_session_get_rules (session)->editable_cels);
}

void
anim_edit_actions_keep_standard (GActionMap *map, const char *name, AnimSession *session)
{
  g_signal_connect_object (session, "changed", G_CALLBACK (follow_rules),
                           g_action_map_lookup_action (map, name), 0);
}

void
anim_edit_actions_install (GActionMap *map, AnimSession *session)
{
  static const struct
  {
    const char *name;
    void (*run) (AnimSession *session);
    gboolean standard_only;
  } commands[] = {
    { "undo", anim_session_undo },
    { "redo", anim_session_redo },
    { "play", toggle_playing },
    { "first", go_to_first },
    { "last", go_to_last },
    { "release", release, TRUE },
    { "new-animation", anim_commands_new_animation },
    { "new-volume", anim_commands_new_volume, TRUE },
    { "new-mirror", add_mirror, TRUE },
    { "rename", rename_record },
    { "duplicate", anim_commands_duplicate_record },
    { "delete", anim_commands_delete_record },
    { "add-frames", add_frames, TRUE },
    { "duplicate-cels", anim_commands_duplicate_cels, TRUE },
    { "delete-cels", anim_commands_delete_cels, TRUE },
    { "loop-cels", anim_commands_loop_cels },
    { "move-cels-left", move_cels_left, TRUE },
    { "move-cels-right", move_cels_right, TRUE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_autoptr (GSimpleAction) action = g_simple_action_new (commands[i].name, NULL);

      g_signal_connect_swapped (action, "activate", G_CALLBACK (commands[i].run), session);
      g_action_map_add_action (map, G_ACTION (action));
      if (commands[i].standard_only)
        anim_edit_actions_keep_standard (map, commands[i].name, session);
    }
  g_action_map_add_action_entries (map, &(GActionEntry){ "step", step, "i" }, 1, session);

  enable_with (map, "undo", anim_session_get_project (session), "undo-label");
  enable_with (map, "redo", anim_session_get_project (session), "redo-label");
}
