#include "ui/window/anim-edit-actions.h"

#include "model/anim-commands.h"
#include "model/control/anim-cancels.h"

static void
toggle_playing (AnimPlayback *playback)
{
  anim_playback_set_playing (playback, !anim_playback_get_playing (playback));
}

static void
step (GSimpleAction *action, GVariant *direction, gpointer session)
{
  anim_playback_step (anim_session_get_playback (session),
                      g_variant_get_int32 (direction) < 0 ? -1 : 1);
}

static void
move_up (AnimSession *session)
{
  anim_commands_nudge_records (session, -1);
}

static void
move_down (AnimSession *session)
{
  anim_commands_nudge_records (session, 1);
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

static void
enable_gathering (GSimpleAction *action, AnimSession *session)
{
  g_autoptr (GArray) ids = anim_session_list_selected (session);
  const AnimRecord *first = anim_session_get_selected (session, &anim_animation_kind);

  g_simple_action_set_enabled (action,
                               ids->len > 1 && first != NULL && first->character == 0 &&
                                   anim_session_get_rules (session) == &anim_standard_rules);
}

/* New Character, for a menu that offers it only to several animations that have none. */
static void
add_gathering (GActionMap *map, AnimSession *session)
{
  g_autoptr (GSimpleAction) action = g_simple_action_new ("gather-character", NULL);

  g_signal_connect_swapped (action, "activate", G_CALLBACK (anim_commands_new_character), session);
  g_signal_connect_object (session, "changed", G_CALLBACK (enable_gathering), action,
                           G_CONNECT_SWAPPED);
  enable_gathering (action, session);
  g_action_map_add_action (map, G_ACTION (action));
}

void
anim_edit_actions_install (GActionMap *map, AnimSession *session)
{
  AnimPlayback *playback = anim_session_get_playback (session);
  const struct
  {
    const char *name;
    GCallback run;
    gpointer subject;
    gboolean standard_only;
  } commands[] = {
    { "undo", G_CALLBACK (anim_session_undo), session },
    { "redo", G_CALLBACK (anim_session_redo), session },
    { "play", G_CALLBACK (toggle_playing), playback },
    { "first", G_CALLBACK (anim_playback_rewind), playback },
    { "last", G_CALLBACK (anim_playback_go_to_last), playback },
    { "release", G_CALLBACK (anim_playback_release), playback, TRUE },
    { "new-animation", G_CALLBACK (anim_commands_new_animation), session },
    { "new-character", G_CALLBACK (anim_commands_new_character), session, TRUE },
    { "new-volume", G_CALLBACK (anim_commands_new_volume), session, TRUE },
    { "new-mirror", G_CALLBACK (add_mirror), session, TRUE },
    { "move-up", G_CALLBACK (move_up), session },
    { "move-down", G_CALLBACK (move_down), session },
    { "duplicate", G_CALLBACK (anim_commands_duplicate_record), session },
    { "delete", G_CALLBACK (anim_commands_delete_record), session },
    { "add-frames", G_CALLBACK (add_frames), session, TRUE },
    { "duplicate-cels", G_CALLBACK (anim_commands_duplicate_cels), session, TRUE },
    { "delete-cels", G_CALLBACK (anim_commands_delete_cels), session, TRUE },
    { "loop-cels", G_CALLBACK (anim_commands_loop_cels), session },
    { "add-cancel", G_CALLBACK (anim_cancels_add_here), session, TRUE },
    { "move-cels-left", G_CALLBACK (move_cels_left), session, TRUE },
    { "move-cels-right", G_CALLBACK (move_cels_right), session, TRUE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_autoptr (GSimpleAction) action = g_simple_action_new (commands[i].name, NULL);

      g_signal_connect_swapped (action, "activate", commands[i].run, commands[i].subject);
      g_action_map_add_action (map, G_ACTION (action));
      if (commands[i].standard_only)
        anim_edit_actions_keep_standard (map, commands[i].name, session);
    }
  g_action_map_add_action_entries (map, &(GActionEntry){ "step", step, "i" }, 1, session);
  add_gathering (map, session);

  enable_with (map, "undo", anim_session_get_project (session), "undo-label");
  enable_with (map, "redo", anim_session_get_project (session), "redo-label");
}
