/* The calls that `trace` makes on its player, as a game would. */

#pragma once

#include "document/compile/anim-playthrough.h"

typedef struct AnimCall AnimCall;

typedef struct
{
  AnimTime time;
  const AnimCall *call;
  const char *argument; /* what follows the "=", in the text that was parsed; or NULL */
  double numbers[2];
} AnimInput;

/* A time in ms. */
gboolean anim_trace_parse_time (const char *text, AnimTime *time, GError **error);

/* The rules say what infinity and NaN play as, so they are let through. */
gboolean anim_trace_parse_parameter (const char *text, double *parameter, GError **error);

/* Adds @call, such as "face=1,0", to an array of AnimInput, after all that are no later. */
gboolean anim_inputs_add (GArray *inputs, const char *time, const char *call, GError **error);

/* Fails if the input names something that the project lacks. */
gboolean anim_input_apply (const AnimInput *input, AnimPlaythrough *playthrough, GError **error);

gboolean anim_input_is_release (const AnimInput *input);

/* The parameter at @time, if it was @initial before any of the inputs. */
double anim_inputs_get_parameter (const GArray *inputs, AnimTime time, double initial);
