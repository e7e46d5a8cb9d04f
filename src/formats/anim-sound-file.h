/* The files of sounds, which are told by their content and never decoded. These block. */

#pragma once

#include "document/marks/anim-sound.h"
#include "io/anim-job.h"

/* Fails unless it is Ogg Vorbis or WAV, which every engine plays. @suffix, which may be NULL, gets
 * "ogg" or "wav". */
GBytes *
anim_sound_file_read (const char *path, const char **suffix, const AnimJob *job, GError **error);

/* What the sound's fault is now, or NULL. */
char *anim_sound_find_fault (const AnimSound *sound, const AnimJob *job);
