/* Calls that a game might make on its player, each at a time. They name what they want as text, so
 * that the same list can be played against any version of a project. */

#pragma once

#include "document/compile/anim-playthrough.h"

typedef enum
{
  ANIM_CALL_HOLD,
  ANIM_CALL_REQUEST,
  ANIM_CALL_PLAY,
  ANIM_CALL_FACE,
  ANIM_CALL_WEAR,
  ANIM_CALL_TAKE_OFF,
  ANIM_CALL_PARAMETER,
  ANIM_CALL_RELEASE,
  ANIM_CALL_SEED,
} AnimCallKind;

typedef struct
{
  AnimTime time;
  AnimCallKind kind;
  AnimReference named; /* the animation or the skin; in a project, a full name follows renames */
  double numbers[2];   /* the vector to face, the parameter or the seed */
} AnimCall;

/* A GArray of AnimCall, or NULL: "0:hold=run;250:request=jab;". */
extern const AnimFieldType anim_calls_type;

/* An array of AnimCall in order of time, which owns their names. */
GArray *anim_calls_new (void);

/* Adds a copy of @call after all that are no later. A time before 0 counts as 0. */
void anim_calls_add (GArray *calls, AnimCall call);

/* The same for MS:CALL, such as "250:face=1,0". */
gboolean anim_calls_add_text (GArray *calls, const char *text, GError **error);

/* The shortest MS:CALL that reads back as @call. */
char *anim_call_format (const AnimCall *call);

/* Makes the call, which is no earlier than any before. A name is looked up in the player's
 * character first. If the project lacks it, this fails and changes nothing. */
gboolean anim_call_apply (const AnimCall *call, AnimPlaythrough *playthrough, GError **error);

/* Makes each in turn, as far as the first that fails. */
gboolean anim_calls_apply (const GArray *calls, AnimPlaythrough *playthrough, GError **error);

/* The first name that a player made with @first wouldn't know, or NULL. */
const char *anim_calls_find_unknown (const GArray *calls,
                                     const AnimAnimation *first,
                                     const AnimSnapshot *snapshot);

/* A time in ms. */
gboolean anim_call_parse_time (const char *text, AnimTime *time, GError **error);

/* The rules say what infinity and NaN play as, so they are let through. */
gboolean anim_call_parse_parameter (const char *text, double *parameter, GError **error);
