/* A sheet seen along one axis: what each line of pixels (a column, or a row) holds, and how it
 * differs from the line before it. Grids are guessed from these sums, not from the pixels. */

#pragma once

#include "core/anim-image.h"

typedef struct
{
  int length;       /* lines */
  gint64 *ink;      /* length + 1 running totals of the pixels that aren't background */
  int *bridge;      /* ink that has ink beside it in the line before: a cut here severs it */
  int *contrast;    /* the summed difference in colour from the line before */
  int *variety;     /* how often the colour changes along the line */
  double thickness; /* the mean ink of the lines that have any */
} AnimProfile;

/* The background is what is clear. On an opaque sheet it is the colour that fills the most whole
 * lines, if any does. */
void anim_profiles_init (AnimProfile *across, AnimProfile *down, const AnimImage *image);
void anim_profile_clear (AnimProfile *profile);

/* The ink of the lines from..to-1. Those past the end have none. */
static inline gint64
anim_profile_ink (const AnimProfile *profile, int from, int to)
{
  return profile->ink[MIN (to, profile->length)] - profile->ink[MIN (from, profile->length)];
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (AnimProfile, anim_profile_clear)
