#include "formats/json/anim-json-definitions.h"

#include <glib/gi18n.h>

#include "formats/volume/anim-volume-jobs.h"

/* About 300 MB of text, which is built in memory. */
#define MAX_LISTED_CELLS (256 * 256 * 256)

static void
add_ints (JsonBuilder *builder, int count, const int *values)
{
  json_builder_begin_array (builder);
  for (int i = 0; i < count; i++)
    json_builder_add_int_value (builder, values[i]);
  json_builder_end_array (builder);
}

static void
add_corner (JsonBuilder *builder, const char *name, AnimVec3 corner)
{
  anim_json_put_array (builder, name);
  json_builder_add_double_value (builder, corner.x);
  json_builder_add_double_value (builder, corner.y);
  json_builder_add_double_value (builder, corner.z);
  json_builder_end_array (builder);
}

static void
add_box (JsonBuilder *builder, AnimAabb box)
{
  json_builder_begin_object (builder);
  add_corner (builder, "min", box.min);
  add_corner (builder, "max", box.max);
  json_builder_end_object (builder);
}

static void
add_limit (JsonBuilder *builder, const char *name, const AnimVolume *volume, const AnimField *field)
{
  json_builder_set_member_name (builder, name);
  if (anim_record_is_set (&volume->record, field))
    json_builder_add_int_value (builder, *(const int *) anim_record_slot (&volume->record, field));
  else
    json_builder_add_null_value (builder);
}

static void
add_rules (JsonBuilder *builder, const AnimVolume *volume)
{
  AnimOffsets offsets = anim_volume_get_neighbours (volume);

  add_box (json_builder_set_member_name (builder, "bounds"), volume->bounds);
  anim_json_put_string (builder, "edges", ANIM_VOLUME_FIELD (EDGES)->keywords[volume->edges]);

  anim_json_put_array (builder, "walls");
  for (guint i = 0; i < anim_volume_get_n_walls (volume); i++)
    add_box (builder, g_array_index (volume->walls, AnimAabb, i));
  json_builder_end_array (builder);

  anim_json_put_array (builder, "seeds");
  for (guint i = 0; i < anim_volume_get_n_seeds (volume); i++)
    {
      AnimVisit seed = g_array_index (volume->seeds, AnimVisit, i);

      add_ints (builder, 4, (int[]){ seed.cell.x, seed.cell.y, seed.cell.z, seed.depth });
    }
  json_builder_end_array (builder);

  anim_json_put_string (builder, "neighbours",
                        ANIM_VOLUME_FIELD (NEIGHBOURS)->keywords[volume->neighbours]);
  anim_json_put_array (builder, "offsets");
  for (const AnimVoxel *offset = offsets.items; offset < offsets.items + offsets.count; offset++)
    add_ints (builder, 3, (int[]){ offset->x, offset->y, offset->z });
  json_builder_end_array (builder);

  add_limit (builder, "maxCount", volume, ANIM_VOLUME_FIELD (MAX_COUNT));
  add_limit (builder, "maxDepth", volume, ANIM_VOLUME_FIELD (MAX_DEPTH));
}

/* Written directly: as a tree of nodes, each cell would take some 400 bytes. */
static GBytes *
list_cells (const AnimExport *export, const AnimFill *fill, GError **error)
{
  g_autoptr (GString) out = g_string_new (NULL);

  g_string_printf (out, "{\n\"count\": %d,\n\"truncated\": %s,\n\"cells\": [", fill->count,
                   fill->truncated ? "true" : "false");
  for (int i = 0; i < fill->count; i++)
    {
      AnimVisit visit = anim_fill_get_visit (fill, i);
      char line[64];

      if (i % 65536 == 0 && !anim_export_step (export, i, fill->count, error))
        return NULL;
      g_snprintf (line, sizeof line, "%s\n[%d,%d,%d,%d]", i > 0 ? "," : "", visit.cell.x,
                  visit.cell.y, visit.cell.z, visit.depth);
      g_string_append (out, line);
    }
  g_string_append (out, "\n]\n}\n");
  return g_string_free_to_bytes (g_steal_pointer (&out));
}

static gboolean
add_cells_file (JsonBuilder *builder,
                AnimExport *export,
                const char *name,
                const AnimFill *fill,
                GError **error)
{
  g_autofree char *wanted = g_strconcat (name, ".fill", NULL);
  g_autofree char *stem = anim_export_pick_stem (export, wanted);
  g_autofree char *file = g_strconcat (stem, ".json", NULL);
  GBytes *bytes;

  anim_json_put_string (builder, "file", fill->count > MAX_LISTED_CELLS ? NULL : file);
  if (fill->count > MAX_LISTED_CELLS)
    {
      anim_diagnostics_add (export->notes, ANIM_SEVERITY_WARNING, "fill-too-long",
                            _ ("The cells of “%s” are left out: there are more than 256³"), name);
      return TRUE;
    }

  bytes = list_cells (export, fill, error);
  if (bytes == NULL)
    return FALSE;
  anim_export_add_file (export, bytes, "%s", file);
  return TRUE;
}

static gboolean
add_volume (JsonBuilder *builder, AnimExport *export, const AnimVolume *volume, GError **error)
{
  g_autoptr (AnimFill) fill = anim_export_fill (export, volume, error);

  if (fill == NULL)
    return FALSE;

  json_builder_begin_object (builder);
  anim_json_put_string (builder, "name", volume->record.name);
  add_rules (builder, volume);
  anim_json_put_int (builder, "count", fill->count);
  anim_json_put_int (builder, "depth", fill->last_depth);
  anim_json_put_boolean (builder, "truncated", fill->truncated);
  if (!add_cells_file (builder, export, volume->record.name, fill, error))
    return FALSE;
  json_builder_end_object (builder);
  return TRUE;
}

gboolean
anim_json_add_volumes (JsonBuilder *builder, AnimExport *export, GError **error)
{
  const AnimVolume *volume = NULL;

  anim_json_put_array (builder, "volumes");
  while (!export->partial &&
         (volume = anim_snapshot_next (export->snapshot, &anim_volume_kind, volume)) != NULL)
    if (!add_volume (builder, export, volume, error))
      return FALSE;
  json_builder_end_array (builder);
  return TRUE;
}
