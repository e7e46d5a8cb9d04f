/* A session's shot, and the files that its picture goes into. */

#pragma once

#include "model/anim-session.h"
#include "render/shot/anim-shot.h"

/* The selected animation, with its facing, skins and releases. There must be one. */
AnimShot *
anim_sharing_shoot (AnimSession *session, const AnimBackground *background, const AnimTheme *theme);

/* If Play mode's take is on the stage, puts it and its opponent in the place of the animation, in a
 * @shot that has no company yet. */
void anim_sharing_add_take (AnimSession *session, AnimShot *shot);

/* A file name for it, with no suffix. */
char *anim_sharing_name (const AnimShot *shot);

/* Keeps @bytes as a file called @name, where other programs can read it, and returns its path. It
 * also removes such files that are over a day old. It blocks. */
char *anim_sharing_keep (const char *name, GBytes *bytes, GError **error);
