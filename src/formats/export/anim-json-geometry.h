/* Rectangles, sizes and frames as TexturePacker's JSON has them, added to a builder's open object.
 */

#pragma once

#include <json-glib/json-glib.h>

#include "formats/export/anim-atlas.h"

void anim_json_put_area (JsonBuilder *builder, const char *name, AnimRect rect);
void anim_json_put_size (JsonBuilder *builder, const char *name, int width, int height);

/* The members that say where @frame is on its page, and how it was trimmed. */
void anim_json_put_packing (JsonBuilder *builder, const AnimAtlasFrame *frame);
