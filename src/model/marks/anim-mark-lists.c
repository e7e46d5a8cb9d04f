#include "model/marks/anim-mark-lists.h"

#include <glib/gi18n.h>

#include "core/anim-text.h"
#include "document/marks/anim-sound.h"

static char *
describe (AnimMark mark)
{
  GString *place;

  if (!mark.on)
    return g_strdup (_ ("Off"));
  if (mark.width > 0)
    return g_strdup_printf ("%d × %d", (int) mark.width, (int) mark.height);

  place = g_string_new (NULL);
  anim_append_double (place, mark.x);
  anim_append_double (g_string_append (place, ", "), mark.y);
  return g_string_free (place, FALSE);
}

/* The pivot is the track after the boxes and the points. */
static guint
count_tracks (gpointer editor)
{
  const AnimCompiled *compiled = anim_mark_editor_get_compiled (editor);

  return compiled != NULL ? compiled->info.n_boxes + compiled->info.n_points + 1 : 0;
}

/* Says that a track is not the facing's own, where that could be so. */
static const char *
name_holder (AnimMarkEditor *editor, const AnimTrackInfo *info)
{
  AnimSession *session = anim_mark_editor_get_session (editor);
  AnimMarkPlace place = anim_mark_editor_locate (editor, info->kind, info->name);
  AnimMarkHolder holder = anim_mark_place_get_holder (&place, anim_session_get_snapshot (session));

  if (holder == ANIM_HOLDER_CHARACTER)
    return anim_mark_editor_get_character (editor) == NULL ? _ ("Character") : "";
  return holder == ANIM_HOLDER_ANIMATION && info->track != NULL && info->track->n_keys > 0 &&
                 (anim_mark_editor_get_compiled (editor)->original->facings != NULL ||
                  anim_mark_editor_get_character (editor) != NULL)
             ? _ ("Animation")
             : "";
}

static void
fill_track (gpointer editor, guint position, GObject *item)
{
  const AnimCompiled *compiled = anim_mark_editor_get_compiled (editor);
  g_autofree char *summary = NULL;
  AnimTrackInfo info;

  anim_marks_get_nth (compiled->original, (int) position, &info);
  summary =
      describe (anim_compiled_show_track (compiled, &info, anim_mark_editor_get_cel (editor)));
  g_object_set (item, "name", info.name, "kind", info.kind, "color",
                anim_track_get_color (info.track, info.name), "summary", summary, "holder",
                name_holder (editor, &info), NULL);
}

AnimList *
anim_mark_editor_list_tracks (AnimMarkEditor *self)
{
  static const AnimListSource source = {
    "AnimTrackItem",
    count_tracks,
    fill_track,
    { { "name", G_TYPE_STRING },
      { "kind", G_TYPE_INT },
      { "color", G_TYPE_INT },
      { "summary", G_TYPE_STRING },
      { "holder", G_TYPE_STRING } },
  };

  return anim_list_follow (anim_list_new (&source, self), self);
}

static guint
count_events (gpointer editor)
{
  const AnimCompiled *compiled = anim_mark_editor_get_compiled (editor);

  return compiled != NULL && compiled->original->events != NULL ? compiled->original->events->len
                                                                : 0;
}

static void
fill_event (gpointer editor, guint position, GObject *item)
{
  const AnimCompiled *compiled = anim_mark_editor_get_compiled (editor);
  const AnimDefinition *definition = &compiled->info.definition;
  const AnimEvent *event = &g_array_index (compiled->original->events, AnimEvent, position);
  int cel = event->entry < definition->n_cels ? anim_definition_entry (definition, event->entry)
                                              : event->entry;
  const AnimSound *sound = anim_sound_find (
      anim_session_get_snapshot (anim_mark_editor_get_session (editor)), event->name);
  g_autofree char *file = sound != NULL ? g_filename_display_basename (sound->file) : g_strdup ("");

  g_object_set (item, "cel",
                cel + anim_session_get_first_number (anim_mark_editor_get_session (editor)), "name",
                event->name, "text", event->text, "sound", file, "sound-faulty",
                sound != NULL && sound->fault != NULL, NULL);
}

AnimList *
anim_mark_editor_list_events (AnimMarkEditor *self)
{
  static const AnimListSource source = {
    "AnimEventItem",
    count_events,
    fill_event,
    { { "cel", G_TYPE_INT },
      { "name", G_TYPE_STRING },
      { "text", G_TYPE_STRING },
      { "sound", G_TYPE_STRING },
      { "sound-faulty", G_TYPE_BOOLEAN } },
  };

  return anim_list_follow (anim_list_new (&source, self), anim_mark_editor_get_session (self));
}
