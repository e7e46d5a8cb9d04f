#include "document/volume/anim-volume.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"
#include "core/anim-text.h"
#include "document/anim-diagnostic.h"
#include "document/anim-sprite.h"

void
anim_seed_append (GString *out, AnimVisit seed)
{
  g_autofree char *key = anim_voxel_to_key (seed.cell);

  g_string_append (out, key);
  if (seed.depth != 0)
    g_string_append_printf (out, ",%d", seed.depth);
}

gboolean
anim_seed_parse (const char *text, AnimVisit *seed, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (text, ",", -1);
  guint count = g_strv_length (parts);
  g_autofree char *key = NULL;
  AnimVisit parsed = { 0 };

  if (count != 3 && count != 4)
    return anim_fail (error, ANIM_ERROR_INVALID, _ ("“%s” is neither x,y,z nor x,y,z,depth"), text);

  key = g_strjoin (",", parts[0], parts[1], parts[2], NULL);
  if (!anim_voxel_parse_key (key, &parsed.cell, error) ||
      (count == 4 &&
       !anim_parse_int (parts[3], -ANIM_MAX_SEED_DEPTH, ANIM_MAX_SEED_DEPTH, &parsed.depth, error)))
    return FALSE;

  *seed = parsed;
  return TRUE;
}

static gboolean
parse_box (const AnimField *field, const char *text, gpointer slot, GError **error)
{
  return anim_aabb_parse (text, slot, error);
}

static void
format_box (const AnimField *field, gconstpointer slot, GString *out)
{
  anim_aabb_append (out, *(const AnimAabb *) slot);
}

static gboolean
parse_cell (const AnimField *field, const char *text, gpointer slot, GError **error)
{
  return anim_voxel_parse_key (text, slot, error);
}

static void
format_cell (const AnimField *field, gconstpointer slot, GString *out)
{
  anim_seed_append (out, (AnimVisit){ *(const AnimVoxel *) slot });
}

static gboolean
parse_seed (const AnimField *field, const char *text, gpointer slot, GError **error)
{
  return anim_seed_parse (text, slot, error);
}

static void
format_seed (const AnimField *field, gconstpointer slot, GString *out)
{
  anim_seed_append (out, *(const AnimVisit *) slot);
}

static const AnimFieldType box_type = { sizeof (AnimAabb), parse_box, format_box };
static const AnimFieldType cell_type = { sizeof (AnimVoxel), parse_cell, format_cell };
static const AnimFieldType seed_type = { sizeof (AnimVisit), parse_seed, format_seed };

static const AnimFieldType walls_type = { sizeof (GArray *), anim_items_parse, anim_items_format,
                                          .item = &box_type };
static const AnimFieldType seeds_type = { sizeof (GArray *), anim_items_parse, anim_items_format,
                                          .item = &seed_type };

static const char *const edges[] = { "inclusive", "half-open", NULL };
static const char *const planes[] = { "upright", "floor", NULL };
static const char *const neighbours[] = {
  "faces", "horizontal", "vertical", "surrounding", "down", "east",
  "north", "south",      "up",       "west",        NULL,
};

static const char *const edge_labels[] = { N_ ("Inclusive"), N_ ("Half-Open") };
static const char *const plane_labels[] = { N_ ("Upright"), N_ ("Floor") };
static const char *const neighbour_labels[] = {
  N_ ("Faces"),    N_ ("Horizontal"), N_ ("Vertical"),  N_ ("Surrounding"), N_ ("Down 3×3"),
  N_ ("East 3×3"), N_ ("North 3×3"),  N_ ("South 3×3"), N_ ("Up 3×3"),      N_ ("West 3×3"),
};

/* clang-format off */
const AnimField anim_volume_fields[ANIM_VOLUME_N_FIELDS] = {
  [ANIM_VOLUME_BOUNDS] = {
    "Bounds", &box_type, offsetof (AnimVolume, bounds),
    N_("Bounds"), N_("Two opposite corners"),
    .flags = ANIM_FIELD_REQUIRED },
  [ANIM_VOLUME_EDGES] = {
    "Edges", &anim_keyword_type, offsetof (AnimVolume, edges),
    N_("Edges"), N_("Whether a box has the cell at its far corner"),
    .fallback = "inclusive", .keywords = edges, .choices = edge_labels },
  [ANIM_VOLUME_WALLS] = {
    "Walls", &walls_type, offsetof (AnimVolume, walls),
    N_("Walls"), N_("Boxes that the fill may not enter") },
  [ANIM_VOLUME_SEEDS] = {
    "Seeds", &seeds_type, offsetof (AnimVolume, seeds),
    N_("Seeds"), N_("Where the fill starts, as x,y,z or x,y,z,depth") },
  [ANIM_VOLUME_NEIGHBOURS] = {
    "Neighbours", &anim_keyword_type, offsetof (AnimVolume, neighbours),
    N_("Neighbours"), N_("Where the fill can go from a cell"),
    .fallback = "faces", .keywords = neighbours, .choices = neighbour_labels },
  [ANIM_VOLUME_STEP] = {
    "Step", &anim_int_type, offsetof (AnimVolume, step),
    N_("Step"), N_("How far away the surrounding cells are"),
    .fallback = "1", .min = 1, .max = ANIM_MAX_VOLUME_SIDE },
  [ANIM_VOLUME_MAX_COUNT] = {
    "MaxCount", &anim_optional_int_type, offsetof (AnimVolume, max_count),
    N_("Max Count"), N_("Empty for no limit; seeds count"),
    .max = G_MAXINT - 1 },
  [ANIM_VOLUME_MAX_DEPTH] = {
    "MaxDepth", &anim_optional_int_type, offsetof (AnimVolume, max_depth),
    N_("Max Depth"), N_("Empty for no limit"),
    .min = -ANIM_MAX_SEED_DEPTH, .max = G_MAXINT - 1 },
  [ANIM_VOLUME_WALL_FILE] = {
    "WallFile", &anim_text_type, offsetof (AnimVolume, wall_file),
    N_("Model"), N_("A MagicaVoxel file whose voxels are walls"),
    .flags = ANIM_FIELD_PATH },
  [ANIM_VOLUME_WALL_SPRITE] = {
    "WallSprite", &anim_reference_type, offsetof (AnimVolume, wall_sprite),
    N_("Sprite"), N_("Its opaque pixels are walls"),
    .target = &anim_sprite_kind },
  [ANIM_VOLUME_WALL_FRAME] = {
    "WallFrame", &anim_int_type, offsetof (AnimVolume, wall_frame),
    N_("Frame"), N_("Counted from 0"),
    .fallback = "0", .max = ANIM_MAX_FRAMES - 1 },
  [ANIM_VOLUME_WALL_PLANE] = {
    "WallPlane", &anim_keyword_type, offsetof (AnimVolume, wall_plane),
    N_("Plane"), N_("Whether the frame is a side view or a plan"),
    .fallback = "upright", .keywords = planes, .choices = plane_labels },
  [ANIM_VOLUME_WALL_OFFSET] = {
    "WallOffset", &cell_type, offsetof (AnimVolume, wall_offset),
    N_("Offset"), N_("Moves the model and the frame, as x,y,z"),
    .fallback = "0,0,0" },
};
/* clang-format on */

static void
copy_volume (AnimRecord *record)
{
  AnimVolume *volume = (AnimVolume *) record;

  volume->model_file = g_strdup (volume->model_file);
  volume->model = volume->model != NULL ? anim_grid_ref (volume->model) : NULL;
  volume->model_error = volume->model_error != NULL ? g_error_copy (volume->model_error) : NULL;
}

static void
drop_model (AnimRecord *record)
{
  AnimVolume *volume = (AnimVolume *) record;

  g_clear_pointer (&volume->model_file, g_free);
  g_clear_pointer (&volume->model, anim_grid_unref);
  g_clear_error (&volume->model_error);
}

static void
update_volume (AnimRecord *record, const AnimRecord *before)
{
  const AnimVolume *volume = (const AnimVolume *) record;

  if (g_strcmp0 (volume->model_file, volume->wall_file) != 0)
    drop_model (record);
}

static gboolean
equal_models (const AnimRecord *a, const AnimRecord *b)
{
  return ((const AnimVolume *) a)->model == ((const AnimVolume *) b)->model;
}

static void
check_wall_sources (AnimCheck *check, const AnimVolume *volume)
{
  const AnimSprite *sprite =
      anim_snapshot_get (check->snapshot, &anim_sprite_kind, volume->wall_sprite.id);

  if (volume->model_error != NULL)
    {
      gboolean missing = g_error_matches (volume->model_error, ANIM_ERROR, ANIM_ERROR_NOT_FOUND);

      anim_check_report (check, missing ? ANIM_SEVERITY_WARNING : ANIM_SEVERITY_ERROR,
                         missing ? "model-missing" : "model-unreadable",
                         ANIM_VOLUME_FIELD (WALL_FILE), "%s", volume->model_error->message);
    }
  if (volume->wall_sprite.name != NULL && sprite == NULL)
    anim_check_report (check, ANIM_SEVERITY_ERROR, "wall-sprite-unknown",
                       ANIM_VOLUME_FIELD (WALL_SPRITE), _ ("There is no sprite called “%s”"),
                       volume->wall_sprite.name);
  if (sprite != NULL && sprite->art != NULL &&
      volume->wall_frame >= anim_sprite_get_n_frames (sprite))
    anim_check_report (check, ANIM_SEVERITY_WARNING, "wall-frame-range",
                       ANIM_VOLUME_FIELD (WALL_FRAME),
                       _ ("“%s” has no frame %d, so its last is used"), sprite->record.name,
                       volume->wall_frame + check->first_number);
}

static void
check_volume (AnimCheck *check, const AnimRecord *record)
{
  const AnimVolume *volume = (const AnimVolume *) record;
  g_autoptr (GError) error = NULL;

  if (!anim_record_is_set (record, ANIM_VOLUME_FIELD (BOUNDS)))
    anim_check_report (check, ANIM_SEVERITY_ERROR, "bounds-missing", ANIM_VOLUME_FIELD (BOUNDS),
                       _ ("A volume needs Bounds"));
  else if (!anim_grid_check_size (anim_volume_get_span (volume), &error))
    anim_check_report (check, ANIM_SEVERITY_ERROR, "volume-too-large", ANIM_VOLUME_FIELD (BOUNDS),
                       "%s", error->message);
  else if (anim_span_count (anim_volume_get_span (volume)) == 0)
    anim_check_report (check, ANIM_SEVERITY_WARNING, "bounds-empty", ANIM_VOLUME_FIELD (BOUNDS),
                       _ ("With half-open edges, flat bounds cover no cells"));

  for (guint i = 0; i < anim_volume_get_n_walls (volume); i++)
    if (anim_span_count (anim_volume_get_wall_span (volume, i)) == 0)
      {
        anim_check_report (check, ANIM_SEVERITY_WARNING, "wall-empty", ANIM_VOLUME_FIELD (WALLS),
                           _ ("With half-open edges, wall %u is flat and covers no cells"), i + 1);
        break;
      }
  check_wall_sources (check, volume);
}

const AnimKind anim_volume_kind = {
  .group = "Volume",
  .size = sizeof (AnimVolume),
  .fields = anim_volume_fields,
  .n_fields = ANIM_VOLUME_N_FIELDS,
  .copy = copy_volume,
  .clear = drop_model,
  .update = update_volume,
  .equal = equal_models,
  .check = check_volume,
};

AnimSpan
anim_volume_get_span (const AnimVolume *volume)
{
  return anim_aabb_get_span (volume->bounds, volume->edges);
}

AnimSpan
anim_volume_get_wall_span (const AnimVolume *volume, guint index)
{
  return anim_aabb_get_span (g_array_index (volume->walls, AnimAabb, index), volume->edges);
}

void
anim_volume_set_model (AnimVolume *volume, const AnimGrid *model, const GError *error)
{
  AnimGrid *kept = model != NULL ? anim_grid_ref (model) : NULL;
  GError *reason = error != NULL ? g_error_copy (error) : NULL;

  drop_model (&volume->record);
  volume->model_file = g_strdup (volume->wall_file);
  volume->model = kept;
  volume->model_error = reason;
}
