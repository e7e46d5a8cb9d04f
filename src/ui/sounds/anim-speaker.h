/* Plays a session's sounds as their events fire. If it can't, it says why, once.
 *
 * Property "muted": playback is silent. */

#pragma once

#include "model/anim-session.h"

#define ANIM_TYPE_SPEAKER (anim_speaker_get_type ())
G_DECLARE_FINAL_TYPE (AnimSpeaker, anim_speaker, ANIM, SPEAKER, GObject)

AnimSpeaker *anim_speaker_new (AnimSession *session);

/* Plays the sound of that name, if there is one, even while it is muted. */
void anim_speaker_play (AnimSpeaker *self, const char *name);
