/* A mod's files in a scratch folder, and what its animations were given. */

#pragma once

#include "document/anim-animation.h"
#include "support/scratch.h"
#include "support/westwood-writers.h"

/* Takes @content. Returns the path. */
const char *mod_write (Scratch *scratch, const char *name, GByteArray *content);

/* Writes and opens "mod/p.animproj": a [Project] group that goes on with @text. */
AnimSnapshot *mod_open (Scratch *scratch, const char *text);

/* NULL if the animation has none. */
const AnimSprite *mod_get_sprite (const AnimSnapshot *snapshot, const char *animation);

/* 0 if the animation has no art. */
int mod_count_frames (const AnimSnapshot *snapshot, const char *animation);

/* The first pixel of its first frame, as 0xRRGGBBAA. */
guint32 mod_get_color (const AnimSnapshot *snapshot, const char *animation);

/* The codes of the problems of an animation, or with NULL of the project, with spaces between. */
void mod_assert_problems (const AnimSnapshot *snapshot, const char *animation, const char *codes);
