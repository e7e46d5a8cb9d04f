#include "ui/sounds/anim-sound-actions.h"

#include <glib/gi18n.h>

#include "document/marks/anim-sound.h"
#include "model/marks/anim-mark-editor.h"
#include "model/sounds/anim-sound-commands.h"
#include "ui/anim-preferences.h"
#include "ui/dialogs/anim-chooser.h"
#include "ui/sounds/anim-speaker.h"
#include "ui/timeline/anim-cel-strip.h"
#include "ui/timeline/anim-timeline.h"

#define PATTERNS "*.ogg;*.oga;*.wav"

/* Data of the window, while its chooser is open. */
#define CHOSEN_NAME "sound-name"
#define CHOSEN_CEL "sound-cel"

static int
get_shown_cel (AnimWindow *window)
{
  AnimSession *session = anim_window_get_session (window);

  return anim_session_get_animation (session) != NULL
             ? anim_mark_editor_get_cel (anim_session_get_mark_editor (session))
             : -1;
}

static void
sounds_chosen (gpointer window, const char *const *paths)
{
  anim_session_add_sounds (anim_window_get_session (window),
                           GPOINTER_TO_INT (g_object_get_data (window, CHOSEN_CEL)), paths);
}

static void
add_sound (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  int first, last;

  if (!anim_session_get_cel_range (anim_window_get_session (window), &first, &last))
    first = get_shown_cel (window);
  g_object_set_data (window, CHOSEN_CEL, GINT_TO_POINTER (first));
  anim_chooser_run (&(AnimChooser){ _ ("Add a Sound to the Cel"), GTK_FILE_CHOOSER_ACTION_OPEN,
                                    ANIM_CHOOSE_MANY, PATTERNS, anim_window_get_landmark (window) },
                    window, sounds_chosen);
}

static void
sound_chosen (gpointer window, const char *const *paths)
{
  anim_session_set_sound (anim_window_get_session (window), g_object_get_data (window, CHOSEN_NAME),
                          paths[0]);
}

static void
choose_sound (GSimpleAction *action, GVariant *name, gpointer window)
{
  const AnimSound *sound =
      anim_sound_find (anim_session_get_snapshot (anim_window_get_session (window)),
                       g_variant_get_string (name, NULL));

  g_object_set_data_full (window, CHOSEN_NAME, g_variant_dup_string (name, NULL), g_free);
  anim_chooser_run (
      &(AnimChooser){ _ ("Choose a Sound"), GTK_FILE_CHOOSER_ACTION_OPEN, 0, PATTERNS,
                      sound != NULL ? sound->file : anim_window_get_landmark (window) },
      window, sound_chosen);
}

static void
remove_sound (GSimpleAction *action, GVariant *name, gpointer window)
{
  anim_session_remove_sound (anim_window_get_session (window), g_variant_get_string (name, NULL));
}

static void
hear_sound (GSimpleAction *action, GVariant *name, gpointer speaker)
{
  anim_speaker_play (speaker, g_variant_get_string (name, NULL));
}

static void
follow_selection (AnimSession *session, GSimpleAction *action)
{
  g_simple_action_set_enabled (action, anim_session_get_animation (session) != NULL &&
                                           anim_session_get_rules (session)->has_marks);
}

/* The "mute" action owns the speaker. */
static void
silence (GActionMap *window)
{
  g_action_map_remove_action (window, "hear-sound");
  g_action_map_remove_action (window, "mute");
}

void
anim_sound_actions_install (AnimWindow *window)
{
  static const GActionEntry entries[] = { { "add-sound", add_sound },
                                          { "choose-sound", choose_sound, "s" },
                                          { "remove-sound", remove_sound, "s" } };
  static const GActionEntry hear = { "hear-sound", hear_sound, "s" };
  AnimSession *session = anim_window_get_session (window);
  g_autoptr (AnimSpeaker) speaker = anim_speaker_new (session);
  g_autoptr (GPropertyAction) mute = g_property_action_new ("mute", speaker, "muted");
  GActionMap *actions = G_ACTION_MAP (window);
  GAction *add;

  anim_preferences_remember ("muted", speaker, "muted");
  g_action_map_add_action (actions, G_ACTION (mute));
  g_action_map_add_action_entries (actions, &hear, 1, speaker);
  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), window);
  g_signal_connect (window, "unrealize", G_CALLBACK (silence), NULL);

  add = g_action_map_lookup_action (actions, "add-sound");
  g_signal_connect_object (session, "changed", G_CALLBACK (follow_selection), add, 0);
  follow_selection (session, G_SIMPLE_ACTION (add));
}

static int
find_cel (AnimWindow *window, double x, double y)
{
  GtkWidget *widget = gtk_widget_pick (GTK_WIDGET (window), x, y, GTK_PICK_DEFAULT);
  graphene_point_t point;

  while (widget != NULL && !ANIM_IS_CEL_STRIP (widget) && !ANIM_IS_TIMELINE (widget))
    widget = gtk_widget_get_parent (widget);
  if (widget == NULL ||
      !gtk_widget_compute_point (GTK_WIDGET (window), widget,
                                 &GRAPHENE_POINT_INIT ((float) x, (float) y), &point))
    return get_shown_cel (window);
  return ANIM_IS_TIMELINE (widget) ? anim_timeline_find_cel (ANIM_TIMELINE (widget), point.x)
                                   : anim_cel_strip_find_cel (ANIM_CEL_STRIP (widget), point.x);
}

gboolean
anim_sound_actions_take_drop (AnimWindow *window, const char *const *paths, double x, double y)
{
  /* Audio that can't be used is refused as a sound, and not as art. */
  for (const char *const *path = paths; *path != NULL; path++)
    if (!g_regex_match_simple ("\\.(og[ga]|wav|opus|mp3|flac|m4a|aiff?)$", *path,
                               G_REGEX_CASELESS | G_REGEX_RAW, 0))
      return FALSE;

  if (paths[0] != NULL)
    anim_session_add_sounds (anim_window_get_session (window), find_cel (window, x, y), paths);
  return paths[0] != NULL;
}
