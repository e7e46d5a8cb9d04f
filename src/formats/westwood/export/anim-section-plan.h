/* How a section of art.ini plays what a standard animation does.
 *
 * The games have one rate, one direction and one loop, so all else is written out in the frames of
 * the section's own SHP. Those start at frame 0, the one Start that Next can't double. */

#pragma once

#include "formats/export/anim-unroll.h"

typedef struct
{
  AnimCompiled *compiled;

  GArray *cels; /* of AnimTimedCel: the intro, the loop once, and the outro, in whole ticks */
  AnimTime frame_time; /* of each frame of the SHP; a cel lasts for a whole number of them */

  /* The keys. */
  int end, loop_start, loop_end;
  int loop_count; /* 1 without a loop, and -1 when endless */
  int rate;
  gboolean shadow;

  gboolean rounded; /* a cel is not a whole number of ticks long */
  gboolean dropped; /* a cel is too short to get a tick */
  gboolean drifts;  /* the loop slowly gains or loses time */
} AnimSectionPlan;

/* Fails when one SHP can't hold the frames. */
AnimSectionPlan *anim_section_plan_new (const AnimSnapshot *snapshot,
                                        const AnimAnimation *animation,
                                        GError **error);
void anim_section_plan_free (AnimSectionPlan *plan);

static inline AnimTimedCel *
anim_section_plan_get (const AnimSectionPlan *plan, guint index)
{
  return &g_array_index (plan->cels, AnimTimedCel, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AnimSectionPlan, anim_section_plan_free)
