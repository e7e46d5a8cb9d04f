#include "core/space/anim-fill.h"

#include <glib/gi18n.h>
#include <stdlib.h>

#include "core/anim-error.h"

/* How many cells are expanded between two calls to the watcher. */
#define BATCH 65536

typedef struct
{
  AnimFill *fill;
  const AnimFillRules *rules;
  AnimGrid *closed; /* walls and visited cells: small enough to stay in the processor's cache */

  /* For cells whose neighbours are all within the bounds: where they are, counted from the
   * bounds' corner, and what each neighbour adds to an index and to packed coordinates. */
  AnimSpan interior;
  guint32 index_steps[27], packed_steps[27];
} Search;

/* The three sides of a grid within the limit take at most 30 bits between them. */
static guint32
pack (const AnimFill *fill, AnimVoxel local)
{
  return (guint32) local.x + ((guint32) local.y << fill->shift_y) +
         ((guint32) local.z << fill->shift_z);
}

static inline AnimVoxel
unpack (const AnimFill *fill, guint32 packed)
{
  return (AnimVoxel){ (int) (packed & ((1U << fill->shift_y) - 1)),
                      (int) ((packed & ((1U << fill->shift_z) - 1)) >> fill->shift_y),
                      (int) (packed >> fill->shift_z) };
}

static inline guint32
index_of (AnimVoxel size, AnimVoxel local)
{
  return ((guint32) local.y * size.z + local.z) * size.x + local.x;
}

static void
prepare (Search *search)
{
  const AnimOffsets *neighbours = &search->rules->neighbours;
  AnimVoxel size = search->closed->size, reach = { 0 };

  for (int i = 0; i < neighbours->count; i++)
    {
      AnimVoxel offset = neighbours->items[i];

      reach = (AnimVoxel){ MAX (reach.x, abs (offset.x)), MAX (reach.y, abs (offset.y)),
                           MAX (reach.z, abs (offset.z)) };
      search->index_steps[i] = index_of (size, offset);
      search->packed_steps[i] = pack (search->fill, offset);
    }
  search->interior = (AnimSpan){ reach, anim_voxel_subtract (size, reach) };
}

static void
enter (Search *search, AnimVoxel cell, int depth)
{
  AnimFill *fill = search->fill;

  if (anim_span_contains (search->closed->span, cell))
    {
      guint32 index = anim_grid_index (search->closed, cell);

      anim_bits_set (search->closed->bits, index);
      fill->depths[index] = depth - fill->base;
    }
  fill->first_depth = fill->count == 0 ? depth : MIN (fill->first_depth, depth);
  fill->last_depth = fill->count == 0 ? depth : MAX (fill->last_depth, depth);
  fill->truncated = ++fill->count >= search->rules->max_count;
}

static void
plant_seeds (Search *search)
{
  g_autoptr (GHashTable) planted = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  AnimFill *fill = search->fill;

  for (guint i = 0; i < search->rules->n_seeds && !fill->truncated; i++)
    {
      AnimVisit seed = search->rules->seeds[i];

      if (g_hash_table_add (planted, anim_voxel_to_key (seed.cell)))
        {
          g_array_append_val (fill->seeds, seed);
          enter (search, seed.cell, seed.depth);
        }
    }
  fill->n_seeds = fill->count;
}

static gboolean
is_open (const Search *search, AnimVoxel cell)
{
  return anim_span_contains (search->closed->span, cell) &&
         !anim_bits_get (search->closed->bits, anim_grid_index (search->closed, cell));
}

/* Works for any cell. */
static void
expand (Search *search, AnimVisit from)
{
  const AnimOffsets *neighbours = &search->rules->neighbours;
  AnimFill *fill = search->fill;

  if (from.depth >= search->rules->max_depth)
    return;
  for (int i = 0; i < neighbours->count && !fill->truncated; i++)
    {
      AnimVoxel cell = anim_voxel_add (from.cell, neighbours->items[i]);

      if (is_open (search, cell))
        {
          fill->order[fill->count - fill->n_seeds] =
              pack (fill, anim_voxel_subtract (cell, search->closed->span.min));
          enter (search, cell, from.depth + 1);
        }
    }
}

/* Does what expand() would for the visits from @next, which is past the seeds, towards @end, for
 * as long as they are clear of the edges and the limits. Returns the first that it left. */
static int
expand_interior (const Search *search, int next, int end)
{
  AnimFill *fill = search->fill;
  const int n_neighbours = search->rules->neighbours.count, n_seeds = fill->n_seeds;
  const int most = search->rules->max_count - n_neighbours;
  const gint64 deepest = (gint64) search->rules->max_depth - fill->base;
  const AnimVoxel size = search->closed->size;
  guint32 *restrict order = fill->order, *restrict depths = fill->depths;
  guint64 *restrict closed = search->closed->bits;
  guint32 last = fill->last_depth - fill->base;
  int count = fill->count;

  for (; next < end && next < count && count < most; next++)
    {
      guint32 packed = order[next - n_seeds];
      AnimVoxel local = unpack (fill, packed);
      guint32 index = index_of (size, local), depth = depths[index] + 1;

      if (depth > deepest || !anim_span_contains (search->interior, local))
        break;
      for (int i = 0; i < n_neighbours; i++)
        {
          guint32 neighbour = index + search->index_steps[i];

          if (anim_bits_get (closed, neighbour))
            continue;
          anim_bits_set (closed, neighbour);
          depths[neighbour] = depth;
          order[count++ - n_seeds] = packed + search->packed_steps[i];
          last = MAX (last, depth);
        }
    }
  fill->count = count;
  fill->last_depth = fill->base + (int) last;
  return next;
}

static gboolean
spread (Search *search, AnimWatcher watcher, GError **error)
{
  AnimFill *fill = search->fill;
  gint64 total = fill->n_seeds + anim_span_count (search->closed->span);

  for (int next = 0, pause = 0; next < fill->count && !fill->truncated;)
    {
      if (next >= pause)
        {
          if (!anim_watcher_step (watcher, next, total, error))
            return FALSE;
          pause = next + BATCH;
        }
      if (next >= fill->n_seeds)
        next = expand_interior (search, next, pause);
      if (next < fill->count)
        expand (search, anim_fill_get_visit (fill, next++));
    }
  return TRUE;
}

/* Asked afterwards, since a shallower seed may yet reach a cell that was too deep for another. */
static gboolean
was_held_back (const Search *search)
{
  const AnimOffsets *neighbours = &search->rules->neighbours;
  const AnimFill *fill = search->fill;

  if (fill->truncated || fill->last_depth < search->rules->max_depth)
    return FALSE;
  for (int index = fill->count - 1; index >= 0; index--)
    {
      AnimVisit visit = anim_fill_get_visit (fill, index);

      for (int i = 0; visit.depth >= search->rules->max_depth && i < neighbours->count; i++)
        if (is_open (search, anim_voxel_add (visit.cell, neighbours->items[i])))
          return TRUE;
    }
  return FALSE;
}

static int
count_bits (int side)
{
  return side > 1 ? (int) g_bit_storage (side - 1) : 0;
}

AnimFill *
anim_fill_new (const AnimFillRules *rules, AnimWatcher watcher, GError **error)
{
  gint64 n_cells = anim_span_count (rules->walls->span);
  g_autoptr (AnimGrid) closed = anim_grid_copy (rules->walls);
  g_autoptr (AnimFill) fill = g_new0 (AnimFill, 1);
  Search search = { fill, rules, closed };

  fill->walls = anim_grid_ref (rules->walls);
  fill->seeds = g_array_new (FALSE, FALSE, sizeof (AnimVisit));
  fill->shift_y = count_bits (closed->size.x);
  fill->shift_z = fill->shift_y + count_bits (closed->size.y);
  fill->base = -ANIM_MAX_SEED_DEPTH - 1;
  fill->order = g_try_new (guint32, MIN (n_cells, MAX (rules->max_count, 0)) + 1);
  fill->depths = g_try_new0 (guint32, n_cells + 1);
  if (fill->order == NULL || fill->depths == NULL)
    {
      anim_fail (error, ANIM_ERROR_LIMIT, _ ("There is not enough memory to fill %d×%d×%d cells"),
                 closed->size.x, closed->size.y, closed->size.z);
      return NULL;
    }

  prepare (&search);
  plant_seeds (&search);
  if (!spread (&search, watcher, error))
    return NULL;

  fill->held_back = was_held_back (&search);
  return g_steal_pointer (&fill);
}

void
anim_fill_free (AnimFill *fill)
{
  anim_grid_unref (fill->walls);
  g_array_unref (fill->seeds);
  g_free (fill->order);
  g_free (fill->depths);
  g_free (fill);
}

AnimVisit
anim_fill_get_visit (const AnimFill *fill, int index)
{
  AnimVoxel local;

  if (index < fill->n_seeds)
    return g_array_index (fill->seeds, AnimVisit, index);

  local = unpack (fill, fill->order[index - fill->n_seeds]);
  return (AnimVisit){ anim_voxel_add (local, fill->walls->span.min),
                      anim_fill_get_depth_at (fill, index_of (fill->walls->size, local)) };
}

int
anim_fill_get_depth (const AnimFill *fill, AnimVoxel cell)
{
  if (anim_span_contains (fill->walls->span, cell))
    return anim_fill_get_depth_at (fill, anim_grid_index (fill->walls, cell));

  for (int i = 0; i < fill->n_seeds; i++)
    if (anim_voxel_equal (anim_fill_get_visit (fill, i).cell, cell))
      return anim_fill_get_visit (fill, i).depth;
  return ANIM_FILL_UNREACHED;
}
