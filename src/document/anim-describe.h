/* An animation in words, for the library and the inspector. All text is plain and translated. */

#pragma once

#include "document/anim-snapshot.h"
#include "document/compile/anim-playthrough.h"

typedef struct
{
  AnimPhase phase;
  char *text;
} AnimPhrase;

/* The frames that play, such as "19 20", "(21 22 23) ×6" and "24 25": a GArray of AnimPhrase that
 * owns the texts. An endless loop is followed by the outro that a release would play. */
GArray *anim_describe_sequence (const AnimClip *clip, int first_number);

/* What follows: "idle", "idle or yawn" or "one of 3". NULL if nothing does. */
char *anim_describe_next (const AnimAnimation *animation);

/* Such as "Loop ×6 → idle · 1.83 s". */
char *anim_describe_clip (const AnimClip *clip);

/* "5t" for a whole number of ticks, and otherwise such as "83.3ms". */
char *anim_describe_duration (AnimTime duration, AnimRate tick_rate);

/* A field's value as the project file would have it, with a default that depends on other values
 * worked out. */
char *anim_describe_field (const AnimSnapshot *snapshot,
                           const AnimRecord *record,
                           const AnimField *field);
