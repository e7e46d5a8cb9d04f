/* Short ways to add a member to a JsonBuilder's open object, and the text of what was built. */

#pragma once

#include <json-glib/json-glib.h>

void anim_json_put_int (JsonBuilder *builder, const char *name, gint64 value);
void anim_json_put_double (JsonBuilder *builder, const char *name, double value);
void anim_json_put_boolean (JsonBuilder *builder, const char *name, gboolean value);

/* NULL is written as null. */
void anim_json_put_string (JsonBuilder *builder, const char *name, const char *value);

/* Each opens one, for json_builder_end_array() or json_builder_end_object() to close. */
void anim_json_put_array (JsonBuilder *builder, const char *name);
void anim_json_put_object (JsonBuilder *builder, const char *name);

/* Indented, and with a final line end. */
GBytes *anim_json_finish (JsonBuilder *builder);
