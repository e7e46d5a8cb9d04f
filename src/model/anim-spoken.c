#include "model/anim-spoken.h"

#include <glib/gi18n.h>

#include "model/marks/anim-mark-editor.h"

char *
anim_spoken_place (AnimSession *session)
{
  AnimPlayback *playback = anim_session_get_playback (session);
  AnimSample sample = anim_playback_get_sample (playback);
  const AnimRecord *shown = &anim_compiled_of (sample.definition)->animation->record;
  int number = sample.cel + anim_session_get_first_number (session);

  if (anim_playback_get_playing (playback))
    return g_strdup (_ ("playing"));
  if (sample.hidden)
    return g_strdup (_ ("hidden"));
  return shown->id == anim_session_get_animation (session)->record.id
             ? g_strdup_printf (_ ("cel %d"), number)
             : g_strdup_printf (_ ("cel %d of “%s”"), number, shown->name);
}

static void G_GNUC_PRINTF (2, 3) add (GString *text, const char *format, ...)
{
  va_list arguments;

  g_string_append (text, text->len > 0 ? ", " : "");
  va_start (arguments, format);
  g_string_append_vprintf (text, format, arguments);
  va_end (arguments);
}

static void
add_part (GString *text, const AnimDefinition *definition, int cel)
{
  AnimClip clip = anim_clip_compile (definition);

  if (cel < clip.bounds.first || cel > clip.bounds.last)
    add (text, _ ("not played"));
  else if (clip.passes > 1)
    add (text, "%s",
         cel < clip.bounds.loop_first  ? _ ("intro")
         : cel > clip.bounds.loop_last ? _ ("outro")
                                       : _ ("loop"));
}

static void
add_selection (GString *text, AnimSession *session)
{
  int n_cels, count = 0;
  const gboolean *selected = anim_session_get_cels (session, &n_cels);

  for (int cel = 0; cel < n_cels; cel++)
    count += selected[cel];
  if (count > 0)
    add (text, ngettext ("%d cel selected", "%d cels selected", count), count);
}

char *
anim_spoken_cel (AnimSession *session, int cel)
{
  AnimPlayback *playback = anim_session_get_playback (session);
  const AnimCompiled *compiled = anim_playback_get_playthrough (playback)->first;
  const AnimDefinition *definition = &compiled->info.definition;
  int base = anim_session_get_first_number (session);
  GString *text;

  cel = cel >= 0 ? cel : anim_session_get_shown_cel (session);
  if (anim_playback_get_playing (playback) || cel < 0 || cel >= definition->n_cels)
    return anim_spoken_place (session);

  text = g_string_new (NULL);
  if (compiled->rules->editable_cels)
    add (text, _ ("cel %d"), cel + base);
  add (text, _ ("frame %d"), anim_definition_frame (definition, cel) + base);
  if (definition->schedule == NULL && definition->mode != ANIM_MODE_PARAMETERIZED)
    {
      add (text, _ ("%.0f milliseconds"),
           (double) anim_definition_span (definition, cel, cel) / ANIM_MILLISECOND);
      add_part (text, definition, cel);
    }
  add_selection (text, session);
  return g_string_free (text, FALSE);
}

static void
add_mark (GString *text, AnimMarkKind kind, AnimMark mark)
{
  if (!mark.on)
    {
      add (text, _ ("off"));
      return;
    }

  add (text, _ ("x %.10g, y %.10g"), mark.x, mark.y);
  if (kind == ANIM_MARK_BOX)
    add (text, _ ("%.0f wide, %.0f high"), mark.width, mark.height);
  if (mark.angle != 0)
    add (text, _ ("turned by %g degrees"), mark.angle);
}

char *
anim_spoken_mark (AnimSession *session, int index)
{
  AnimPlayback *playback = anim_session_get_playback (session);
  const AnimCompiled *compiled = anim_playback_get_playthrough (playback)->first;
  g_autofree char *place = anim_spoken_place (session);
  int cel = anim_session_get_shown_cel (session);
  GString *text = g_string_new (NULL);
  AnimTrackInfo info;

  anim_marks_get_nth (compiled->original, index, &info);
  if (info.kind == ANIM_MARK_PIVOT)
    add (text, _ ("Pivot"));
  else
    add (text, info.kind == ANIM_MARK_BOX ? _ ("Box “%s”") : _ ("Point “%s”"), info.name);
  add (text, "%s", place);
  if (cel >= 0 && !anim_playback_get_playing (playback))
    {
      if (anim_track_has_key (info.track, &compiled->info.definition, cel))
        add (text, _ ("key"));
      add_mark (text, info.kind, anim_compiled_show_track (compiled, &info, cel));
    }
  return g_string_free (text, FALSE);
}
