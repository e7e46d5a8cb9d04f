/* Pieces of Godot's text resources. */

#pragma once

#include "formats/export/anim-atlas.h"

/* Between quotes. */
void anim_godot_append_string (GString *out, const char *text);

/* A line such as "size = Vector2(4, 2)". */
void anim_godot_put_numbers (
    GString *out, const char *key, const char *type, int count, const double *values);

/* Declares the file at @path, which is relative to the resource. */
void anim_godot_put_file (GString *out, const char *type, const char *path, const char *id);

/* Declares each page of @atlas, as "page0" and so on. */
void anim_godot_put_pages (GString *out, const AnimAtlas *atlas);

/* Adds @name to the set @taken, which owns its keys, or if it is there, the name with a number.
 * Returns what was added. */
const char *anim_godot_pick_name (GHashTable *taken, const char *name);
