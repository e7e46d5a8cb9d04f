/* The json export's part for pivots, boxes, points, events and frame data. */

#pragma once

#include <json-glib/json-glib.h>

#include "document/compile/anim-compiled.h"

/* Adds members to the animation's open object. Lists have an item a cel, in playing order. */
void anim_json_add_marks (JsonBuilder *builder,
                          const AnimCompiled *compiled,
                          const AnimSnapshot *snapshot);
