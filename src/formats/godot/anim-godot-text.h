/* Godot's text resources and scenes (.tres and .tscn), as a tree of JSON nodes. */

#pragma once

#include <json-glib/json-glib.h>

/* A section such as [sub_resource type="AtlasTexture"] is an object with the properties below it,
 * its attributes with an "@" before their names, and its first word in this member. */
#define ANIM_GODOT_SECTION "@section"

/* A value such as Rect2(0, 0, 8, 8) is an object with these members. The last is the path of the
 * file that it was written in. */
#define ANIM_GODOT_CALL "@call"
#define ANIM_GODOT_ARGUMENTS "@arguments"
#define ANIM_GODOT_FILE "@file"

/* The sections of the file at @path, in order. */
JsonArray *anim_godot_parse (GBytes *bytes, const char *path, GError **error);

/* A script may give a property of any name any type, so these take NULL or a value of another type
 * for absent. A number is held within a million of 0. */
const char *anim_godot_as_text (JsonNode *node);
JsonObject *anim_godot_as_object (JsonNode *node);
double anim_godot_as_number (JsonNode *node, double fallback);

/* An element of a list, or an argument of a call. */
JsonNode *anim_godot_get_item (JsonNode *list, guint index);

/* Empty when the member is absent. */
const char *anim_godot_get_text (JsonObject *object, const char *key);
