#include "formats/json/anim-json-definitions.h"

#include <math.h>

#include "document/marks/anim-frame-data.h"

static void
add_number (JsonBuilder *builder, const char *name, double value)
{
  json_builder_set_member_name (builder, name);
  if (value == floor (value))
    json_builder_add_int_value (builder, (gint64) value);
  else
    json_builder_add_double_value (builder, value);
}

static void
add_mark (JsonBuilder *builder, AnimMarkKind kind, AnimPlace mark)
{
  if (!mark.on)
    {
      json_builder_add_null_value (builder);
      return;
    }

  json_builder_begin_object (builder);
  add_number (builder, "x", mark.x);
  add_number (builder, "y", mark.y);
  if (kind == ANIM_MARK_BOX)
    {
      add_number (builder, "width", mark.width);
      add_number (builder, "height", mark.height);
    }
  if (mark.angle != 0)
    add_number (builder, "angle", mark.angle);
  json_builder_end_object (builder);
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
  add_number (builder, "reach", data.reach);
  json_builder_end_object (builder);
}

static void
add_marks (JsonBuilder *builder, const AnimInfo *info, AnimMarkKind kind, const AnimPlace *marks)
{
  anim_json_put_array (builder, kind == ANIM_MARK_PIVOT ? "pivots" : "cels");
  for (int cel = 0; cel < MAX (info->definition.n_cels, 1); cel++)
    add_mark (builder, kind, marks[cel]);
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
