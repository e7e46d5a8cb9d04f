/* Volumes in the json export. */

#pragma once

#include <json-glib/json-glib.h>

#include "formats/anim-export.h"

/* Adds "volumes" to the open object, and for each a file of its cells to the export. They are kept
 * apart so that a game that only plays animations needn't read them. An export of one animation
 * has no volumes. */
gboolean anim_json_add_volumes (JsonBuilder *builder, AnimExport *export, GError **error);
