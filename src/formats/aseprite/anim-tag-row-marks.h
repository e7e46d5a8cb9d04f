/* A row's marks and events, as members of the "meta" of Aseprite's JSON. */

#pragma once

#include "formats/anim-json-out.h"
#include "formats/aseprite/anim-tag-row.h"

/* Events, as the user data of cels. A frame's second event is on a second layer. */
void anim_tag_row_add_layers (JsonBuilder *builder, const AnimTagRow *row, AnimExport *export);

/* The pivot, the boxes and the points, as slices, in the ways that import/aseprite/anim-slices.h
 * reads back. */
void anim_tag_row_add_slices (JsonBuilder *builder, const AnimTagRow *row, AnimExport *export);
