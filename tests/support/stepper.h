/* Random projects, and a player for them that follows the written rules one cel at a time and
 * shares no code with the real one. */

#pragma once

#include "document/compile/anim-playthrough.h"

#define STEPPER_PARAMETER 0.625

typedef struct
{
  AnimTime start,
      duration;         /* the duration is ANIM_FOREVER for a parameter that is never released */
  int animation, frame; /* animation n is called by that digit */
  gint64 pass;
} Showing;

typedef struct
{
  char *text;                   /* the project, for a failure's log */
  AnimPlaythrough *playthrough; /* of animation 0, with its releases */
  AnimTime last_release;
  GArray *showings; /* of Showing */
  gboolean ends;    /* nothing follows them */
} Stepped;

Stepped *stepped_new (guint32 seed);
void stepped_free (Stepped *stepped);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Stepped, stepped_free)
