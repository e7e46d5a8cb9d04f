#include "core/space/anim-grid.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"

static gsize
count_words (AnimSpan span)
{
  return anim_span_count (span) / 64 + 1;
}

gboolean
anim_grid_check_size (AnimSpan span, GError **error)
{
  AnimVoxel size = anim_span_get_size (span);

  if (anim_span_count (span) > (gint64) ANIM_MAX_VOLUME_CELLS)
    return anim_fail (error, ANIM_ERROR_LIMIT, _ ("%d×%d×%d cells is past the limit of %d³ cells"),
                      size.x, size.y, size.z, ANIM_MAX_VOLUME_SIDE);
  return TRUE;
}

AnimGrid *
anim_grid_new (AnimSpan span, GError **error)
{
  AnimGrid *grid;

  if (!anim_grid_check_size (span, error))
    return NULL;

  grid = g_atomic_rc_box_new (AnimGrid);
  grid->span = anim_span_count (span) > 0 ? span : (AnimSpan){ span.min, span.min };
  grid->size = anim_span_get_size (grid->span);
  grid->bits = g_new0 (guint64, count_words (span));
  return grid;
}

AnimGrid *
anim_grid_copy (const AnimGrid *grid)
{
  AnimGrid *copy = g_atomic_rc_box_dup (sizeof *grid, (AnimGrid *) grid);

  copy->bits = g_memdup2 (grid->bits, count_words (grid->span) * sizeof (guint64));
  return copy;
}

AnimGrid *
anim_grid_ref (const AnimGrid *grid)
{
  return g_atomic_rc_box_acquire ((AnimGrid *) grid);
}

gboolean
anim_grid_equal (const AnimGrid *a, const AnimGrid *b)
{
  return memcmp (&a->span, &b->span, sizeof a->span) == 0 &&
         memcmp (a->bits, b->bits, count_words (a->span) * sizeof (guint64)) == 0;
}

static void
clear_grid (gpointer grid)
{
  g_free (((AnimGrid *) grid)->bits);
}

void
anim_grid_unref (AnimGrid *grid)
{
  g_atomic_rc_box_release_full (grid, clear_grid);
}

void
anim_grid_add (AnimGrid *grid, AnimVoxel cell)
{
  if (anim_span_contains (grid->span, cell))
    anim_bits_set (grid->bits, anim_grid_index (grid, cell));
}

static void
set_run (guint64 *bits, guint32 index, guint32 count)
{
  while (count > 0)
    {
      guint32 taken = MIN (count, 64 - index % 64);

      bits[index / 64] |= G_MAXUINT64 >> (64 - taken) << index % 64;
      index += taken;
      count -= taken;
    }
}

void
anim_grid_add_span (AnimGrid *grid, AnimSpan span)
{
  AnimSpan part = anim_span_intersect (span, grid->span);

  if (anim_span_count (part) == 0)
    return;
  for (int y = part.min.y; y < part.end.y; y++)
    for (int z = part.min.z; z < part.end.z; z++)
      set_run (grid->bits, anim_grid_index (grid, (AnimVoxel){ part.min.x, y, z }),
               part.end.x - part.min.x);
}

void
anim_grid_add_grid (AnimGrid *grid, const AnimGrid *other, AnimVoxel offset)
{
  gsize n_words = count_words (other->span);

  for (gsize word = 0; word < n_words; word++)
    for (guint64 rest = other->bits[word]; rest != 0; rest &= rest - 1)
      {
        AnimVoxel cell =
            anim_span_get_cell (other->span, (gint64) word * 64 + __builtin_ctzll (rest));

        anim_grid_add (grid, anim_voxel_add (cell, offset));
      }
}
