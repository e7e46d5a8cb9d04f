/* Rates and durations as people write them, and what they come to in flicks. */

#pragma once

#include "document/anim-field.h"
#include "runtime/anim-clip.h"

/* So many a second: "12", "29.97" or "30000/1001". One of 0 or less is kept, and is an error. */
typedef struct
{
  double numerator, denominator;
} AnimRate;

typedef enum
{
  ANIM_UNIT_DEFAULT, /* the cel takes its time from the frame rate */
  ANIM_UNIT_MILLISECONDS,
  ANIM_UNIT_TICKS,
} AnimUnit;

typedef struct
{
  double amount;
  AnimUnit unit;
} AnimDuration;

extern const AnimFieldType anim_rate_type;      /* AnimRate */
extern const AnimFieldType anim_duration_type;  /* AnimDuration */
extern const AnimFieldType anim_durations_type; /* a GArray of AnimDuration, or NULL */

/* How long @count beats of a positive @rate take: rounded down once, and from 1 to forever. */
AnimTime anim_rate_to_time (AnimRate rate, double count);

/* How many beats of @rate fit in @time, with the fraction. */
double anim_rate_count (AnimRate rate, AnimTime time);

/* The number of the beat of @rate that is under way at @time, counted from 0. */
gint64 anim_rate_beat_at (AnimRate rate, AnimTime time);

AnimTime anim_time_from_ms (double ms);

/* "100ms", "5t", or nothing for the default. */
gboolean anim_duration_parse (const char *text, AnimDuration *duration, GError **error);
void anim_duration_append (GString *out, AnimDuration duration);

/* @fallback stands in for the default, and for an amount of 0 or less. */
AnimTime anim_duration_to_time (AnimDuration duration, AnimRate tick_rate, AnimTime fallback);
