/* One animation as the data formats keep it: a list of cels, each a whole number of some unit long.
 * What that rounds is noted on the export. */

#pragma once

#include "formats/anim-export.h"
#include "formats/export/anim-unroll.h"

typedef struct
{
  const AnimTimedCel *timed;
  gint64 units; /* 1 or more */
} AnimStep;

typedef struct
{
  const AnimAnimation *animation;
  GArray *intro; /* of AnimStep; empty unless the loop is endless */
  GArray *loop;  /* of AnimStep; never empty */
  gint64 plays;  /* of the loop; or ANIM_PLAYS_ENDLESS */

  /* Private. */
  AnimUnrolled *unrolled;
} AnimCelList;

/* One AnimCelList for each of the export's animations, with times in units of @unit_ms. */
GPtrArray *anim_export_make_cel_lists (AnimExport *export, int unit_ms, GError **error);

/* For a format that can only loop: notes the intros that it leaves out. */
void anim_export_note_intros (AnimExport *export, const GPtrArray *lists);

static inline const AnimStep *
anim_steps_get (const GArray *steps, guint index)
{
  return &g_array_index (steps, AnimStep, index);
}

/* What any format holds that plays a cel list's loop, drawn by anim_timed_cel_render(). */
#define ANIM_HOLDS_LOOPS                                                                    \
  (ANIM_HOLDS_ANIMATIONS | ANIM_HOLDS_CEL_TIMES | ANIM_HOLDS_REPEATS | ANIM_HOLDS_MIRRORS | \
   ANIM_HOLDS_SHADOW)
