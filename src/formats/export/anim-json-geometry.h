/* Rectangles and sizes as TexturePacker's JSON has them, added to a builder's open object. */

#pragma once

#include <json-glib/json-glib.h>

#include "core/anim-image.h"

void anim_json_put_area (JsonBuilder *builder, const char *name, AnimRect rect);
void anim_json_put_size (JsonBuilder *builder, const char *name, int width, int height);
