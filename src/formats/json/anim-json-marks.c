#include "formats/json/anim-json-definitions.h"

#include <math.h>

#include "document/marks/anim-frame-data.h"

static JsonNode *
make_number (double value)
{
  return value == floor (value) ? json_node_init_int (json_node_alloc (), (gint64) value)
                                : json_node_init_double (json_node_alloc (), value);
}

static JsonNode *
make_mark (AnimMarkKind kind, AnimPlace mark)
{
  g_autoptr (JsonObject) object = NULL;

  if (!mark.on)
    return json_node_new (JSON_NODE_NULL);

  object = json_object_new ();
  json_object_set_member (object, "x", make_number (mark.x));
  json_object_set_member (object, "y", make_number (mark.y));
  if (kind == ANIM_MARK_BOX)
    {
      json_object_set_member (object, "width", make_number (mark.width));
      json_object_set_member (object, "height", make_number (mark.height));
    }
  if (mark.angle != 0)
    json_object_set_member (object, "angle", make_number (mark.angle));
  return json_node_init_object (json_node_alloc (), object);
}

static gboolean
is_same_place (AnimPlace a, AnimPlace b)
{
  return a.on == b.on && a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height &&
         a.angle == b.angle;
}

static void
add_frame_data (JsonBuilder *builder, AnimFrameData data)
{
  anim_json_put_object (builder, "frameData");
  if (data.measured != ANIM_MEASURED_UNTIMED)
    {
      anim_json_put_int (builder, "startup", data.startup);
      anim_json_put_int (builder, "active", data.active);
      anim_json_put_int (builder, "gaps", data.gaps);
      anim_json_put_int (builder, "recovery", data.recovery);
      anim_json_put_int (builder, "total", data.total);
      anim_json_put_boolean (builder, "onePass", data.measured == ANIM_MEASURED_ONE_PASS);
    }
  if (data.cancel >= 0)
    anim_json_put_int (builder, "cancel", data.cancel);
  json_builder_add_value (json_builder_set_member_name (builder, "reach"),
                          make_number (data.reach));
  json_builder_end_object (builder);
}

/* A mark mostly stays where it is, and a copy of a node shares its object. */
static void
add_marks (JsonBuilder *builder, const AnimInfo *info, AnimMarkKind kind, const AnimPlace *marks)
{
  JsonNode *node = NULL;

  anim_json_put_array (builder, kind == ANIM_MARK_PIVOT ? "pivots" : "cels");
  for (int cel = 0; cel < MAX (info->definition.n_cels, 1); cel++)
    {
      node = cel > 0 && is_same_place (marks[cel], marks[cel - 1]) ? json_node_copy (node)
                                                                   : make_mark (kind, marks[cel]);
      json_builder_add_value (builder, node);
    }
  json_builder_end_array (builder);
}

static void
add_tracks (JsonBuilder *builder,
            const AnimCompiled *compiled,
            AnimMarkKind kind,
            AnimRate tick_rate)
{
  const AnimInfo *info = &compiled->info;
  gboolean boxes = kind == ANIM_MARK_BOX;

  anim_json_put_array (builder, boxes ? "boxes" : "points");
  for (int i = 0; i < (boxes ? info->n_boxes : info->n_points); i++)
    {
      const AnimPlaces *track = boxes ? &info->boxes[i] : &info->points[i];
      AnimRgb rgb = anim_track_get_color (anim_marks_find (compiled->original, kind, track->name),
                                          track->name);
      g_autofree char *color = g_strdup_printf ("#%06x", rgb & 0xFFFFFF);

      json_builder_begin_object (builder);
      anim_json_put_string (builder, "name", track->name);
      anim_json_put_string (builder, "color", color);
      add_marks (builder, info, kind, track->cels);
      if (boxes)
        add_frame_data (builder, anim_frame_data_measure (compiled, track, tick_rate));
      json_builder_end_object (builder);
    }
  json_builder_end_array (builder);
}

void
anim_json_add_marks (JsonBuilder *builder,
                     const AnimCompiled *compiled,
                     const AnimSnapshot *snapshot)
{
  const AnimInfo *info = &compiled->info;

  add_marks (builder, info, ANIM_MARK_PIVOT, info->pivots);
  add_tracks (builder, compiled, ANIM_MARK_BOX, anim_snapshot_get_tick_rate (snapshot));
  add_tracks (builder, compiled, ANIM_MARK_POINT, anim_snapshot_get_tick_rate (snapshot));

  anim_json_put_array (builder, "events");
  for (int i = 0; i < info->n_events; i++)
    {
      json_builder_begin_object (builder);
      anim_json_put_int (builder, "cel", info->events[i].cel);
      anim_json_put_string (builder, "name", info->events[i].name);
      anim_json_put_string (builder, "text", info->events[i].text);
      json_builder_end_object (builder);
    }
  json_builder_end_array (builder);
}
