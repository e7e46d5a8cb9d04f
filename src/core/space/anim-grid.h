/* A set of cells within a span, at one bit a cell.
 *
 * Whoever makes a grid fills it. Once shared it never changes, so any thread may read it. */

#pragma once

#include "core/space/anim-voxel.h"

#define ANIM_MAX_VOLUME_SIDE 512
#define ANIM_MAX_VOLUME_CELLS (ANIM_MAX_VOLUME_SIDE * ANIM_MAX_VOLUME_SIDE * ANIM_MAX_VOLUME_SIDE)

typedef struct
{
  AnimSpan span;
  AnimVoxel size; /* 0 on every axis if the span is empty */
  guint64 *bits;  /* in the span's order */
} AnimGrid;

/* Fails, naming the limit, if @span has too many cells. */
gboolean anim_grid_check_size (AnimSpan span, GError **error);

/* An empty set. Fails past the limit. */
AnimGrid *anim_grid_new (AnimSpan span, GError **error);
AnimGrid *anim_grid_copy (const AnimGrid *grid);
AnimGrid *anim_grid_ref (const AnimGrid *grid);
void anim_grid_unref (AnimGrid *grid);

gboolean anim_grid_equal (const AnimGrid *a, const AnimGrid *b);

/* The place in the span's order of a cell that is within it. */
static inline guint32
anim_grid_index (const AnimGrid *grid, AnimVoxel cell)
{
  AnimVoxel at = anim_voxel_subtract (cell, grid->span.min);

  return (at.y * grid->size.z + at.z) * grid->size.x + at.x;
}

static inline gboolean
anim_bits_get (const guint64 *bits, guint32 index)
{
  return (bits[index / 64] >> index % 64 & 1) != 0;
}

static inline void
anim_bits_set (guint64 *bits, guint32 index)
{
  bits[index / 64] |= G_GUINT64_CONSTANT (1) << index % 64;
}

static inline gboolean
anim_grid_contains (const AnimGrid *grid, AnimVoxel cell)
{
  return anim_span_contains (grid->span, cell) &&
         anim_bits_get (grid->bits, anim_grid_index (grid, cell));
}

/* These leave out whatever falls outside the grid's span. */
void anim_grid_add (AnimGrid *grid, AnimVoxel cell);
void anim_grid_add_span (AnimGrid *grid, AnimSpan span);
void anim_grid_add_grid (AnimGrid *grid, const AnimGrid *other, AnimVoxel offset);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AnimGrid, anim_grid_unref)
