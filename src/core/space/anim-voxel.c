#include "core/space/anim-voxel.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"
#include "core/anim-text.h"

static const struct
{
  const char *label;
  AnimVoxel offset;
} facings[ANIM_N_VOXEL_FACINGS] = {
  { N_ ("Down"), { 0, -1, 0 } },  { N_ ("East"), { 1, 0, 0 } }, { N_ ("North"), { 0, 0, 1 } },
  { N_ ("South"), { 0, 0, -1 } }, { N_ ("Up"), { 0, 1, 0 } },   { N_ ("West"), { -1, 0, 0 } },
};

char *
anim_voxel_to_key (AnimVoxel cell)
{
  return g_strdup_printf ("%d,%d,%d", cell.x, cell.y, cell.z);
}

gboolean
anim_voxel_parse_key (const char *key, AnimVoxel *cell, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (key, ",", -1);
  int n[3];

  if (g_strv_length (parts) != 3)
    return anim_fail (error, ANIM_ERROR_INVALID, _ ("“%s” is not a cell such as 4,0,-2"), key);
  for (int i = 0; i < 3; i++)
    if (!anim_parse_int (parts[i], -ANIM_MAX_COORDINATE, ANIM_MAX_COORDINATE, &n[i], error))
      return FALSE;

  *cell = (AnimVoxel){ n[0], n[1], n[2] };
  return TRUE;
}

gint64
anim_span_count (AnimSpan span)
{
  AnimVoxel size = anim_span_get_size (span);
  gint64 layer = (gint64) size.x * size.z;

  return size.y > 0 && layer > G_MAXINT64 / size.y ? G_MAXINT64 : layer * size.y;
}

AnimVoxel
anim_span_get_cell (AnimSpan span, gint64 index)
{
  AnimVoxel size = anim_span_get_size (span);
  gint64 row = index / size.x;

  return anim_voxel_add (
      span.min, (AnimVoxel){ (int) (index % size.x), (int) (row / size.z), (int) (row % size.z) });
}

static AnimVoxel
lowest (AnimVoxel a, AnimVoxel b)
{
  return (AnimVoxel){ MIN (a.x, b.x), MIN (a.y, b.y), MIN (a.z, b.z) };
}

static AnimVoxel
highest (AnimVoxel a, AnimVoxel b)
{
  return (AnimVoxel){ MAX (a.x, b.x), MAX (a.y, b.y), MAX (a.z, b.z) };
}

AnimSpan
anim_span_intersect (AnimSpan a, AnimSpan b)
{
  AnimVoxel min = highest (a.min, b.min);

  return (AnimSpan){ min, highest (min, lowest (a.end, b.end)) };
}

AnimSpan
anim_span_include (AnimSpan span, AnimVoxel cell)
{
  AnimVoxel end = anim_voxel_add (cell, (AnimVoxel){ 1, 1, 1 });

  if (anim_span_count (span) == 0)
    return (AnimSpan){ cell, end };
  return (AnimSpan){ lowest (span.min, cell), highest (span.end, end) };
}

AnimVoxel
anim_span_clamp (AnimSpan span, AnimVoxel cell)
{
  return highest (span.min, lowest (cell, anim_voxel_subtract (span.end, (AnimVoxel){ 1, 1, 1 })));
}

AnimVoxel
anim_voxel_facing_get_offset (AnimVoxelFacing facing)
{
  return facings[facing].offset;
}

const char *
anim_voxel_facing_get_label (AnimVoxelFacing facing)
{
  return _ (facings[facing].label);
}

static AnimOffsets
collect_facings (gboolean horizontal, gboolean vertical)
{
  AnimOffsets offsets = { 0 };

  for (int i = 0; i < ANIM_N_VOXEL_FACINGS; i++)
    if (facings[i].offset.y == 0 ? horizontal : vertical)
      offsets.items[offsets.count++] = facings[i].offset;
  return offsets;
}

AnimOffsets
anim_offsets_faces (void)
{
  return collect_facings (TRUE, TRUE);
}

AnimOffsets
anim_offsets_horizontal (void)
{
  return collect_facings (TRUE, FALSE);
}

AnimOffsets
anim_offsets_vertical (void)
{
  return collect_facings (FALSE, TRUE);
}

AnimOffsets
anim_offsets_surrounding (int step, gboolean with_origin)
{
  AnimOffsets offsets = { 0 };

  for (int x = -1; x <= 1; x++)
    for (int y = -1; y <= 1; y++)
      for (int z = -1; z <= 1; z++)
        if (with_origin || x != 0 || y != 0 || z != 0)
          offsets.items[offsets.count++] = (AnimVoxel){ x * step, y * step, z * step };
  return offsets;
}

AnimOffsets
anim_offsets_towards (AnimVoxelFacing facing)
{
  AnimOffsets all = anim_offsets_surrounding (1, FALSE), face = { 0 };
  AnimVoxel way = facings[facing].offset;

  for (const AnimVoxel *cell = all.items; cell < all.items + all.count; cell++)
    if (cell->x * way.x + cell->y * way.y + cell->z * way.z == 1)
      face.items[face.count++] = *cell;
  return face;
}
