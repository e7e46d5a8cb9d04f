/* The breadth-first flood fill, on a dense grid at about eight bytes a cell.
 *
 * Seeds go in first, in order, even inside a wall or outside the bounds; of two on one cell the
 * first counts. Every other cell has its discoverer's depth plus one. A fill never changes once it
 * is made, so any thread may read it. */

#pragma once

#include "core/space/anim-grid.h"

#define ANIM_MAX_SEED_DEPTH 1000000

/* For a limit that isn't wanted, and the depth of a cell that was never reached. */
#define ANIM_FILL_UNLIMITED G_MAXINT
#define ANIM_FILL_UNREACHED G_MAXINT

typedef struct
{
  AnimVoxel cell;
  int depth;
} AnimVisit;

/* Hears from long work now and then, and ends it by failing. anim_job_step() is one. */
typedef gboolean (*AnimStepFunc) (gconstpointer data, gint64 done, gint64 total, GError **error);

typedef struct
{
  AnimStepFunc step; /* or NULL */
  gconstpointer data;
} AnimWatcher;

static inline gboolean
anim_watcher_step (AnimWatcher watcher, gint64 done, gint64 total, GError **error)
{
  return watcher.step == NULL || watcher.step (watcher.data, done, total, error);
}

typedef struct
{
  const AnimGrid *walls; /* its span is the bounds */
  const AnimVisit *seeds;
  guint n_seeds;
  AnimOffsets neighbours;
  int max_count, max_depth;
} AnimFillRules;

typedef struct
{
  AnimGrid *walls;
  int count;
  int n_seeds;                 /* the visits that come first are seeds */
  int first_depth, last_depth; /* the least and the greatest; 0 when there are no cells */
  gboolean truncated;          /* the count reached its limit */
  gboolean held_back;          /* the limit on depth kept it out of an open cell */

  /* Private. */
  GArray *seeds;
  guint32 *order; /* the visits after the seeds, as coordinates packed by the shifts */
  int shift_y, shift_z;
  guint32 *depths; /* in the grid's order: depth - base, or 0 if unreached */
  int base;
} AnimFill;

/* Blocks. Fails if @watcher does, or if memory runs out. */
AnimFill *anim_fill_new (const AnimFillRules *rules, AnimWatcher watcher, GError **error);
void anim_fill_free (AnimFill *fill);

/* The cells in the order that they were reached. @index is below the count. */
AnimVisit anim_fill_get_visit (const AnimFill *fill, int index);

/* The depth of a cell within the bounds, by its anim_grid_index() in the walls. */
static inline int
anim_fill_get_depth_at (const AnimFill *fill, guint32 index)
{
  return fill->depths[index] != 0 ? fill->base + (int) fill->depths[index] : ANIM_FILL_UNREACHED;
}

/* The depth of any cell. */
int anim_fill_get_depth (const AnimFill *fill, AnimVoxel cell);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AnimFill, anim_fill_free)
