/* The data that the players read, as docs/json-format.md describes it. */

#pragma once

#include <json-glib/json-glib.h>

#include "formats/export/anim-atlas.h"
#include "formats/anim-export.h"

/* Adds it to @builder as one object. With a new builder, json_builder_get_root() then gives the
 * tree, and anim_json_finish() the text. @atlas has every frame of the export's sprites. If it is
 * NULL, one is packed, and its pages become files of the export. */
gboolean anim_json_add_definitions (JsonBuilder *builder,
                                    AnimExport *export,
                                    const AnimAtlas *atlas,
                                    GError **error);
