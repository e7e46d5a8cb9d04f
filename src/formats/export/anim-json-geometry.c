#include "formats/export/anim-json-geometry.h"

#include "formats/anim-json-out.h"

void
anim_json_put_area (JsonBuilder *builder, const char *name, AnimRect rect)
{
  anim_json_put_object (builder, name);
  anim_json_put_int (builder, "x", rect.x);
  anim_json_put_int (builder, "y", rect.y);
  anim_json_put_int (builder, "w", rect.width);
  anim_json_put_int (builder, "h", rect.height);
  json_builder_end_object (builder);
}

void
anim_json_put_size (JsonBuilder *builder, const char *name, int width, int height)
{
  anim_json_put_object (builder, name);
  anim_json_put_int (builder, "w", width);
  anim_json_put_int (builder, "h", height);
  json_builder_end_object (builder);
}

void
anim_json_put_packing (JsonBuilder *builder, const AnimAtlasFrame *frame)
{
  AnimRect part = { frame->x, frame->y, frame->area.width, frame->area.height };

  anim_json_put_area (builder, "frame", frame->area);
  anim_json_put_boolean (builder, "rotated", FALSE);
  anim_json_put_boolean (builder, "trimmed",
                         part.width != frame->width || part.height != frame->height);
  anim_json_put_area (builder, "spriteSourceSize", part);
  anim_json_put_size (builder, "sourceSize", frame->width, frame->height);
}
