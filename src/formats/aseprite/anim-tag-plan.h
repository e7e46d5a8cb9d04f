/* What a tag plays, with the tags inside it, said in an animation's terms.
 *
 * A tag is inside another if its frames are some, but not all, of the other's. Tags on the very
 * same frames are alternatives, and those that only overlap leave each other alone. */

#pragma once

#include <glib.h>

#include "runtime/anim-clip.h"

typedef struct
{
  const char *name;
  int from, to;
  AnimDirection direction;
  int repeat; /* one-way trips; 0 for a tag that loops */
} AnimTag;

typedef struct
{
  GArray *frames; /* of int, by entry */
  AnimDirection direction;
  gboolean oneshot;
  int loop_start, loop_end, loop_count; /* as the fields of those names */
  gboolean simplified; /* the tags inside it would unroll past the limit, and were left out */
} AnimTagPlan;

typedef struct AnimTagPlanner AnimTagPlanner;

/* Borrows @tags, an array of AnimTag. */
AnimTagPlanner *anim_tag_planner_new (const GArray *tags);
void anim_tag_planner_free (AnimTagPlanner *planner);

/* @plan borrows from the planner, until the next call. Fails past the limits. */
gboolean anim_tag_planner_plan (AnimTagPlanner *planner,
                                const AnimTag *tag,
                                AnimTagPlan *plan,
                                GError **error);

/* Counts @steps of work against a budget for the whole file, since tags, frames and slices
 * multiply: a small file could otherwise ask for billions of cels. */
gboolean anim_tag_planner_spend (AnimTagPlanner *planner, gint64 steps, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AnimTagPlanner, anim_tag_planner_free)
