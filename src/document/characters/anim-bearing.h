/* The way that something faces: degrees clockwise from north, which is up the screen. */

#pragma once

#include "document/anim-field.h"

typedef struct
{
  gboolean known;
  double degrees; /* from 0, and under 360 */
} AnimBearing;

/* The degrees from one named point to the next. */
#define ANIM_COMPASS_POINT 45

/* As text it is N, NE, E, SE, S, SW, W, NW or a number. */
extern const AnimFieldType anim_bearing_type;

gboolean anim_bearing_parse (const char *text, AnimBearing *bearing, GError **error);
char *anim_bearing_format (AnimBearing bearing);

/* For people, such as "North-East". */
char *anim_bearing_describe (AnimBearing bearing);

AnimBearing anim_bearing_from_degrees (double degrees);
gboolean anim_bearing_equal (AnimBearing a, AnimBearing b);

/* A vector of length 1, with y down. */
void anim_bearing_to_vector (AnimBearing bearing, double *x, double *y);
