/* Godot's text resources and scenes (.tres and .tscn), as a tree of JSON nodes. */

#pragma once

#include <json-glib/json-glib.h>

/* A section such as [sub_resource type="AtlasTexture"] is an object with its attributes and the
 * properties below it, and its first word in this member. */
#define ANIM_GODOT_SECTION "@section"

/* A value such as Rect2(0, 0, 8, 8) is an object with these two members. */
#define ANIM_GODOT_CALL "@call"
#define ANIM_GODOT_ARGUMENTS "@arguments"

/* The file's sections, in order. */
JsonArray *anim_godot_parse (GBytes *bytes, GError **error);
