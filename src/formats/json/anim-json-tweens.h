/* The parts of the json export that are about tweens and curves. Each adds to the open object. */

#pragma once

#include <json-glib/json-glib.h>

#include "document/compile/anim-compiled.h"

/* An animation's "snap" and "tweens", with curves written out and a mirror's values mirrored. */
void anim_json_add_tweens (JsonBuilder *builder, const AnimCompiled *compiled);

/* The project's "curves". */
void anim_json_add_curves (JsonBuilder *builder, const AnimSnapshot *snapshot);
