#include "formats/export/anim-json-geometry.h"

#include "formats/anim-json-out.h"

void
anim_json_put_area (JsonBuilder *builder, const char *name, AnimRect rect)
{
  json_builder_begin_object (json_builder_set_member_name (builder, name));
  anim_json_put_int (builder, "x", rect.x);
  anim_json_put_int (builder, "y", rect.y);
  anim_json_put_int (builder, "w", rect.width);
  anim_json_put_int (builder, "h", rect.height);
  json_builder_end_object (builder);
}

void
anim_json_put_size (JsonBuilder *builder, const char *name, int width, int height)
{
  json_builder_begin_object (json_builder_set_member_name (builder, name));
  anim_json_put_int (builder, "w", width);
  anim_json_put_int (builder, "h", height);
  json_builder_end_object (builder);
}
