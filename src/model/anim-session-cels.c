/* The cels that a session has selected, and how they and the playhead follow each other. */

#include "model/anim-session-private.h"

int
anim_session_get_shown_cel (AnimSession *self)
{
  AnimSample sample;

  if (anim_playback_get_playthrough (self->playback) == NULL)
    return -1;

  sample = anim_playback_get_sample (self->playback);
  return anim_compiled_of (sample.definition)->animation->record.id == self->animation ? sample.cel
                                                                                       : -1;
}

/* Whether playback is paused away from the selected cels, of which @first is then the first. */
static gboolean
rests_elsewhere (AnimSession *self, int *first)
{
  int shown, last;

  if (anim_playback_get_playing (self->playback) ||
      !anim_session_get_cel_range (self, first, &last))
    return FALSE;

  shown = anim_session_get_shown_cel (self);
  return shown < *first || shown > last || !g_array_index (self->cels, gboolean, shown);
}

void
anim_session_show_cels (AnimSession *self)
{
  int first;

  self->showing_cels = TRUE;
  if (rests_elsewhere (self, &first))
    anim_playback_show_cel (self->playback, first);
  self->showing_cels = FALSE;
}

void
anim_session_pause_on_cels (AnimSession *self)
{
  self->showing_cels = TRUE;
  anim_playback_set_playing (self->playback, FALSE);
  anim_session_show_cels (self);
}

static void
follow_playhead (AnimSession *self)
{
  int first;

  if (!self->catching_up && !self->showing_cels && rests_elsewhere (self, &first))
    anim_session_select_cels (self, anim_session_get_shown_cel (self), 1);
}

const gboolean *
anim_session_get_cels (AnimSession *self, int *n_cels)
{
  *n_cels = (int) self->cels->len;
  return (const gboolean *) self->cels->data;
}

gboolean
anim_session_get_cel_range (AnimSession *self, int *first, int *last)
{
  *first = *last = -1;
  for (int cel = 0; cel < (int) self->cels->len; cel++)
    if (g_array_index (self->cels, gboolean, cel))
      {
        *first = *first < 0 ? cel : *first;
        *last = cel;
      }
  return *first >= 0;
}

void
anim_session_select_cels (AnimSession *self, int first, int count)
{
  for (int cel = 0; cel < (int) self->cels->len; cel++)
    g_array_index (self->cels, gboolean, cel) = cel >= first && cel - first < count;
  anim_session_show_cels (self);
  g_signal_emit_by_name (self, "cels-selected");
}

void
anim_session_toggle_cel (AnimSession *self, int cel)
{
  g_return_if_fail (cel >= 0 && (guint) cel < self->cels->len);

  g_array_index (self->cels, gboolean, cel) ^= TRUE;
  anim_session_show_cels (self);
  g_signal_emit_by_name (self, "cels-selected");
}

void
anim_session_follow_playback (AnimSession *self)
{
  g_signal_connect_object (self->playback, "moved", G_CALLBACK (follow_playhead), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->playback, "notify::playing", G_CALLBACK (follow_playhead), self,
                           G_CONNECT_SWAPPED);
}
