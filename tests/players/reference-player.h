/* What a shipped player must print for each call, worked out by seeking as the stage does, one cel
 * after another. It counts time, fires events and reads marks without the player's code. */

#pragma once

#include "reference-looks.h"

typedef struct
{
  const AnimSnapshot *snapshot;
  GString *calls, *expected;

  const AnimAnimation *played;
  AnimPlaythrough *playthrough;
  AnimTime now, released_at;
  long double ahead; /* of now: the flicks that steps have added up to, less those counted */
  double parameter;
  AnimSample fired;

  /* The playthrough is never turned or dressed. */
  Looks looks;
  const AnimAnimation *origin; /* the one played or released last, from which a seek plays on */
} Reference;

/* Each appends the call and what it prints. Numbers are @n divided by @d. */
void reference_play (Reference *self, const char *name);
void reference_advance (Reference *self, gint64 n, gint64 d);
void reference_seek (Reference *self, gint64 n, gint64 d);
void reference_set_parameter (Reference *self, int n, int d);
void reference_release (Reference *self);
void reference_face (Reference *self, int x, int y);
void reference_wear (Reference *self, const char *name);
void reference_take_off (Reference *self, const char *name);

/* A step of 1 / @rate, as a 32-bit float holds it. It counts as the step that was meant. */
void reference_advance_float (Reference *self, int rate);

/* The time until the cel on screen ends, which is ANIM_FOREVER if it doesn't. */
AnimTime reference_get_rest_of_cel (const Reference *self);
