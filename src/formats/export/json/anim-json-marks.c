#include "formats/export/json/anim-json-marks.h"

#include <math.h>

#include "document/anim-settings.h"
#include "document/marks/anim-frame-data.h"
#include "formats/anim-json-out.h"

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
add_mark (JsonBuilder *builder, AnimMarkKind kind, AnimMark mark)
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
  json_builder_end_object (builder);
}

static void
add_frame_data (JsonBuilder *builder, AnimFrameData data)
{
  json_builder_set_member_name (builder, "frameData");
  json_builder_begin_object (builder);
  if (data.measured != ANIM_MEASURED_UNTIMED)
    {
      anim_json_put_int (builder, "startup", data.startup);
      anim_json_put_int (builder, "active", data.active);
      anim_json_put_int (builder, "gaps", data.gaps);
      anim_json_put_int (builder, "recovery", data.recovery);
      anim_json_put_int (builder, "total", data.total);
      anim_json_put_boolean (builder, "onePass", data.measured == ANIM_MEASURED_ONE_PASS);
    }
  add_number (builder, "reach", data.reach);
  json_builder_end_object (builder);
}

static void
add_track (JsonBuilder *builder,
           const AnimPart *part,
           const AnimTrackInfo *info,
           AnimRate tick_rate)
{
  g_autofree char *color =
      g_strdup_printf ("#%06x", anim_track_get_color (info->track, info->name) & 0xFFFFFF);

  json_builder_begin_object (builder);
  anim_json_put_string (builder, "name", info->name);
  anim_json_put_string (builder, "color", color);
  anim_json_put_array (builder, "cels");
  for (int cel = 0; cel < MAX (part->definition.n_cels, 1); cel++)
    add_mark (builder, info->kind, anim_part_get_mark (part, info->track, cel));
  json_builder_end_array (builder);
  if (info->kind == ANIM_MARK_BOX)
    add_frame_data (builder, anim_frame_data_measure (part, info->track, tick_rate));
  json_builder_end_object (builder);
}

static void
add_tracks (JsonBuilder *builder, const AnimPart *part, AnimMarkKind kind, AnimRate tick_rate)
{
  AnimTrackInfo info;

  anim_json_put_array (builder, kind == ANIM_MARK_BOX ? "boxes" : "points");
  for (int i = 0; anim_marks_get_nth (part->original, i, &info); i++)
    if (info.kind == kind)
      add_track (builder, part, &info, tick_rate);
  json_builder_end_array (builder);
}

static void
add_events (JsonBuilder *builder, const AnimPart *part)
{
  anim_json_put_array (builder, "events");
  for (int cel = 0; cel < part->definition.n_cels; cel++)
    {
      int count;
      const AnimEvent *events = anim_part_get_events (part, cel, &count);

      for (int i = 0; i < count; i++)
        {
          json_builder_begin_object (builder);
          anim_json_put_int (builder, "cel", cel);
          anim_json_put_string (builder, "name", events[i].name);
          anim_json_put_string (builder, "text", events[i].text);
          json_builder_end_object (builder);
        }
    }
  json_builder_end_array (builder);
}

void
anim_json_add_marks (JsonBuilder *builder, const AnimPart *part, const AnimSnapshot *snapshot)
{
  AnimRate tick_rate = anim_snapshot_get_tick_rate (snapshot);

  anim_json_put_array (builder, "pivots");
  for (int cel = 0; cel < MAX (part->definition.n_cels, 1); cel++)
    add_mark (builder, ANIM_MARK_PIVOT, anim_part_get_pivot (part, cel));
  json_builder_end_array (builder);

  add_tracks (builder, part, ANIM_MARK_BOX, tick_rate);
  add_tracks (builder, part, ANIM_MARK_POINT, tick_rate);
  add_events (builder, part);
}
