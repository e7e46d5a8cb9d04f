/* A JSON tree as a Lua module that returns it, which any Lua from 5.1 on can load. */

#pragma once

#include <json-glib/json-glib.h>

/* Lists start at 1, and null is false. */
GBytes *anim_lua_module_new (JsonNode *root);
