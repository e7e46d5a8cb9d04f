/* The json export's part for one animation. */

#pragma once

#include <json-glib/json-glib.h>

#include "document/anim-animation.h"

/* Adds an object to the open array, with every default, direction and mirror worked out. */
void anim_json_add_animation (JsonBuilder *builder,
                              const AnimAnimation *animation,
                              const AnimSnapshot *snapshot);
